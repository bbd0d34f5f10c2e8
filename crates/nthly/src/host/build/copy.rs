//! A source, and its copy in a temporary folder.

use std::ffi::OsString;
use std::path::{Path, PathBuf};
use std::{env, fs};

use nthly_judge::{FunctionCall, JAVA_DRIVER_CLASS, SourceLanguage, uncalled_function};
use nthly_lang::{Error, Problem, Result};

use super::java;
use super::toolchain::Toolchain;
use crate::files::{unreadable, unwritable};
use crate::host::command_line::CommandLine;

/// Plain, since compilers each refuse some names, and unlike any that the source may import.
const STEM: &str = "nthly_solution";

pub(crate) struct SourceFile {
    path: PathBuf,
    pub(super) toolchain: &'static Toolchain,
    text: String,
    /// Whether some bytes were not UTF-8, and were replaced. That harms no comment.
    pub(crate) is_malformed: bool,
}

impl SourceFile {
    pub(crate) fn read(path: &Path) -> Result<Self> {
        let bytes = fs::read(path).map_err(|error| unreadable(path, &error))?;
        let (text, _, is_malformed) = encoding_rs::UTF_8.decode(&bytes);
        let toolchain = Toolchain::of(path)?;
        Ok(Self { path: path.to_owned(), toolchain, text: text.into_owned(), is_malformed })
    }

    pub(crate) fn name(&self) -> String {
        self.path.display().to_string()
    }

    /// The mistake, if this is only a function, and `problem` calls none of its name.
    pub(crate) fn uncalled_function(&self, problem: &Problem) -> Option<Error> {
        uncalled_function(problem, &self.text, self.toolchain.language?, &self.name())
    }

    /// Writes all that the build needs into `folder`.
    pub(super) fn copy_to(&self, folder: &Path, call: Option<&FunctionCall>) -> Result<SourceCopy> {
        let Self { path, toolchain, text, .. } = self;
        let classes = match toolchain.language {
            Some(SourceLanguage::Java) => java::names(text),
            _ => java::JavaNames::default(),
        };
        let stem = classes.public.as_deref().unwrap_or(STEM);
        let file_name = format!("{stem}.{}", toolchain.extensions[0]);
        let source = folder.join(&file_name);
        let around = call.zip(toolchain.language).and_then(|(call, language)| {
            call.program_around(text, language, &source.to_string_lossy())
        });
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

        // The longer names come first, and only the last gives way to the user's, which may hold
        // any.
        let in_full = [&whole, &source].map(|it| (it.display().to_string(), file_name.clone()));
        let aliases = in_full.into_iter().chain([(file_name.clone(), self.name())]).collect();
        let home = std::path::absolute(path).map_err(|error| unreadable(path, &error))?;
        let values = vec![
            ("{folder}", folder.into()),
            ("{source}", source.into()),
            ("{whole}", whole.into()),
            ("{home}", home.parent().unwrap_or(&home).into()),
            ("{program}", folder.join(STEM).with_extension(env::consts::EXE_EXTENSION).into()),
            ("{main}", main.into()),
        ];
        Ok(SourceCopy { toolchain, values, aliases, is_function: around.is_some() })
    }
}

pub(super) struct SourceCopy {
    toolchain: &'static Toolchain,
    /// The values of the names in the toolchain's commands.
    values: Vec<(&'static str, OsString)>,
    /// What messages call it, each with what to put in its place.
    pub(super) aliases: Vec<(String, String)>,
    pub(super) is_function: bool,
}

impl SourceCopy {
    pub(super) fn define(&mut self, name: &'static str, value: impl ToString) {
        self.values.push((name, value.to_string().into()));
    }

    /// The command of these words, with `flags` in their place.
    pub(super) fn command_line(&self, words: &[&[&str]], flags: &[String]) -> CommandLine {
        let words = words.concat().into_iter().flat_map(|word| match word {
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
