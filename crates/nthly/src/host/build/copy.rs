//! A source, and its copy in a temporary folder.

use std::ffi::OsString;
use std::path::Path;
use std::{env, fs};

use nthly_judge::{FunctionCall, JAVA_DRIVER_CLASS, SourceCode, SourceLanguage};
use nthly_lang::Result;

use super::java;
use super::toolchain::Toolchain;
use crate::files::{unreadable, unwritable};
use crate::host::command_line::CommandLine;

/// Plain, since compilers each refuse some names, and unlike any that the source may import.
const STEM: &str = "nthly_solution";

pub(crate) fn is_solution(path: &Path) -> bool {
    Toolchain::of(path).is_ok() && path.is_file()
}

/// The source in a file, whose extension tells its language.
pub(crate) fn read_solution(path: &Path) -> Result<SourceCode> {
    let bytes = fs::read(path).map_err(|error| unreadable(path, &error))?;
    let (text, _, is_malformed) = encoding_rs::UTF_8.decode(&bytes);
    let source = SourceCode::new(path.display().to_string(), text, Toolchain::of(path)?.language);
    Ok(SourceCode { is_malformed, ..source })
}

pub(super) struct SourceCopy {
    pub(super) toolchain: &'static Toolchain,
    /// The values of the names in the toolchain's commands.
    values: Vec<(&'static str, OsString)>,
    /// The tool and the variant that compiled it, once one has.
    pub(super) compiler: Vec<&'static str>,
    /// What the compiler and the program call it.
    pub(super) path: String,
    /// What messages call it, each with what to put in its place.
    pub(super) aliases: Vec<(String, String)>,
}

impl SourceCopy {
    /// Writes all that the build needs into `folder`. The compiler runs in `place`, if there is one.
    pub(super) fn new(
        code: &SourceCode,
        folder: &Path,
        place: Option<&Path>,
        call: Option<&FunctionCall>,
    ) -> Result<Self> {
        let (path, text) = (Path::new(&code.name), &code.text);
        let toolchain = Toolchain::for_language(code.language);
        let classes = match toolchain.language {
            SourceLanguage::Java => java::names(text),
            _ => java::JavaNames::default(),
        };
        let stem = classes.public.as_deref().unwrap_or(STEM);
        let file_name = format!("{stem}.{}", toolchain.extensions[0]);
        let source = folder.join(&file_name);
        let around = call.and_then(|call| call.program_around(code, &source.to_string_lossy()));
        let (whole, main) = match &around {
            Some(_) => (folder.join("whole").join(&file_name), JAVA_DRIVER_CLASS),
            None => (source.clone(), classes.main.as_deref().unwrap_or(stem)),
        };
        let helpers = toolchain.helpers.iter().map(|(name, text)| (folder.join(name), *text));
        let copies = [(source.clone(), &**text), (whole.clone(), around.as_ref().unwrap_or(text))];
        for (path, text) in helpers.chain(copies) {
            let written = fs::create_dir_all(path.parent().unwrap_or(folder));
            written
                .and_then(|()| fs::write(&path, text))
                .map_err(|error| unwritable(&path, &error))?;
        }

        let compiled =
            place.and_then(|it| whole.strip_prefix(it).ok()).unwrap_or(&whole).to_owned();
        // The longer names come first, and only the last gives way to the user's, which may hold
        // any.
        let in_full =
            [&whole, &source, &compiled].map(|it| (it.display().to_string(), file_name.clone()));
        let aliases = in_full.into_iter().chain([(file_name.clone(), code.name.clone())]).collect();
        let home = std::path::absolute(path).map_err(|error| unreadable(path, &error))?;
        let path = source.to_string_lossy().into_owned();
        let c_language = if code.language == SourceLanguage::C { "c" } else { "c++" };
        let values = vec![
            ("{c_language}", c_language.into()),
            ("{folder}", folder.into()),
            ("{source}", source.into()),
            ("{whole}", whole.into()),
            ("{compiled}", compiled.into()),
            ("{home}", home.parent().unwrap_or(&home).into()),
            ("{program}", folder.join(STEM).with_extension(env::consts::EXE_EXTENSION).into()),
            ("{main}", main.into()),
        ];
        Ok(Self { toolchain, values, compiler: Vec::new(), path, aliases })
    }

    pub(super) fn define(&mut self, name: &'static str, value: impl ToString) {
        self.values.push((name, value.to_string().into()));
    }

    /// The command of these words, with `flags` in their place.
    pub(super) fn command_line(&self, words: &[&[&str]], flags: &[String]) -> CommandLine {
        let words = words.concat().into_iter().flat_map(|word| match word {
            "{compiler}" => self.compiler.iter().map(OsString::from).collect(),
            "{flags}" => flags.iter().map(OsString::from).collect(),
            _ => vec![self.expand(word).unwrap_or_default()],
        });
        let environment = self.toolchain.environment.iter();
        CommandLine {
            words: words.collect(),
            environment: environment
                .filter_map(|(name, value)| Some((*name, self.expand(value)?)))
                .collect(),
        }
    }

    fn expand(&self, word: &str) -> Option<OsString> {
        let expanded = self.values.iter().find_map(|(name, value)| {
            let (before, after) = word.split_once(name)?;
            Some([before.as_ref(), value.as_os_str(), after.as_ref()].into_iter().collect())
        });
        expanded.or_else(|| (!word.contains('{')).then(|| word.into()))
    }
}
