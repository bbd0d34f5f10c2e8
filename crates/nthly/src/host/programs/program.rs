//! A solution that is ready to run, in a temporary folder of its own.

use std::borrow::Cow;
use std::ffi::OsString;
use std::path::{Path, PathBuf};
use std::process::Command;
use std::time::Duration;
use std::{fs, io};

use nthly_lang::{Error, ErrorKind, Result};
use tempfile::TempDir;

use super::java;
use super::language::{Allowed, Language, NATIVE};
use super::process::{self, Ending, Limits, Run};
use crate::files::{mistake, unreadable};

/// Ample for any compiler, so that only a source that never compiles meets them.
const BUILD_LIMITS: Limits =
    Limits { time: Duration::from_secs(120), megabytes: 4096, output_bytes: 16 << 20 };

/// A program as the user names it.
pub(crate) enum Submission {
    Source(PathBuf),
    /// A program and its arguments, which run in the user's folder.
    Command(Vec<OsString>),
}

pub(crate) enum Built {
    Ready(Program),
    /// What the compiler said.
    Failed(String),
}

pub(crate) struct Program {
    folder: TempDir,
    words: Vec<OsString>,
    copy: Option<SourceCopy>,
    pub(crate) time: Duration,
    pub(crate) megabytes: u64,
}

/// A source file in the temporary folder.
struct SourceCopy {
    language: &'static Language,
    original: PathBuf,
    file_name: String,
    /// The values of the names in the language's commands.
    names: Vec<(&'static str, OsString)>,
}

impl Program {
    pub(crate) fn build(
        submission: &Submission,
        allowed: Allowed,
        should_stop: &dyn Fn() -> bool,
    ) -> Result<Built> {
        let folder = tempfile::Builder::new().prefix("nthly-").tempdir();
        let folder =
            folder.map_err(|error| mistake(format!("cannot make a temporary folder: {error}")))?;
        let (words, copy) = match submission {
            Submission::Command(words) => (words.clone(), None),
            Submission::Source(path) => (Vec::new(), Some(SourceCopy::new(path, folder.path())?)),
        };
        let allowance = copy.as_ref().map_or(NATIVE, |copy| copy.language.allowance);
        let (time, megabytes) = (allowed.time(allowance), allowed.megabytes(allowance));
        Self { folder, words, copy, time, megabytes }.compile(should_stop)
    }

    fn compile(mut self, should_stop: &dyn Fn() -> bool) -> Result<Built> {
        let Some(copy) = &self.copy else { return Ok(Built::Ready(self)) };
        self.words = copy.expand_all(copy.language.build);
        let Run { ending, stdout, stderr, .. } = self.run("", BUILD_LIMITS, should_stop)?;
        match ending {
            Ending::Exited(status) if status.success() => {}
            Ending::Exited(_) => return Ok(Built::Failed(stdout + &stderr)),
            _ => return Ok(Built::Failed(stderr + "\nthe compiler ran out of time or memory")),
        }
        if let Some(copy) = &mut self.copy {
            copy.names.push(("{printed}", stdout.lines().last().unwrap_or_default().into()));
            copy.names.push(("{megabytes}", self.megabytes.to_string().into()));
            self.words = copy.expand_all(copy.language.run);
        }
        Ok(Built::Ready(self))
    }

    /// Runs it once. Being stopped is an error of the kind `Cancelled`.
    pub(crate) fn run(
        &self,
        input: &str,
        limits: Limits,
        should_stop: &dyn Fn() -> bool,
    ) -> Result<Run> {
        let folder = self.folder.path();
        let mut command = Command::new(&self.words[0]);
        command.args(&self.words[1..]);
        if let Some(copy) = &self.copy {
            let environment = copy.language.environment.iter();
            command.envs(environment.map(|(name, value)| (name, copy.expand(value))));
            command.current_dir(folder).env("TMPDIR", folder);
        }
        let mut run = process::run(command, input, limits, folder, should_stop)
            .map_err(|error| self.cannot_run(&error))?;
        if let Ending::Stopped = run.ending {
            return Err(Error::new(ErrorKind::Cancelled, "stopped"));
        }
        if let Some(copy) = &self.copy {
            run.stderr = copy.in_terms_of_original(&run.stderr, folder);
        }
        Ok(run)
    }

    fn cannot_run(&self, error: &io::Error) -> Error {
        let tool = self.words[0].display();
        match (&self.copy, error.kind()) {
            (Some(SourceCopy { language, original, .. }), io::ErrorKind::NotFound) => {
                let (language, original) = (language.name, original.display());
                mistake(format!("cannot find `{tool}`, which {original} needs as {language}"))
                    .with_help("install it, or put its folder in PATH")
            }
            _ => mistake(format!("cannot run `{tool}`: {error}")),
        }
    }
}

impl SourceCopy {
    /// The copy has a plain name, since compilers each refuse some others.
    fn new(original: &Path, folder: &Path) -> Result<Self> {
        let bytes = fs::read(original).map_err(|error| unreadable(original, &error))?;
        let (language, bytes) = (Language::of(original)?, as_utf8(&bytes));
        let classes = match language.extensions[0] {
            "java" => java::names(&String::from_utf8_lossy(&bytes)),
            _ => java::Names::default(),
        };
        let stem = classes.public.as_deref().unwrap_or("solution");
        let file_name = format!("{stem}.{}", language.extensions[0]);
        fs::write(folder.join(&file_name), bytes)
            .map_err(|error| mistake(format!("cannot copy {}: {error}", original.display())))?;

        let home = std::path::absolute(original).map_err(|error| unreadable(original, &error))?;
        let program = folder.join("solution").with_extension(std::env::consts::EXE_EXTENSION);
        let names = vec![
            ("{source}", (&file_name).into()),
            ("{home}", home.parent().unwrap_or(&home).into()),
            ("{program}", program.into()),
            ("{main}", classes.main.as_deref().unwrap_or(stem).into()),
        ];
        Ok(Self { language, original: original.to_owned(), file_name, names })
    }

    fn expand_all(&self, words: &[&str]) -> Vec<OsString> {
        words.iter().map(|word| self.expand(word)).collect()
    }

    fn expand(&self, word: &str) -> OsString {
        let expanded = self.names.iter().find_map(|(name, value)| {
            let (before, after) = word.split_once(name)?;
            Some([before.as_ref(), value.as_os_str(), after.as_ref()].into_iter().collect())
        });
        expanded.unwrap_or_else(|| word.into())
    }

    /// Makes messages name the user's file.
    fn in_terms_of_original(&self, messages: &str, folder: &Path) -> String {
        let in_folder = folder.join(&self.file_name).display().to_string();
        let original = self.original.display().to_string();
        messages.replace(&in_folder, &self.file_name).replace(&self.file_name, &original)
    }
}

/// A source as UTF-8 without a byte order mark, which is all that every compiler takes.
///
/// What is neither UTF-8 nor UTF-16 is read as code page 949, as Korean Windows saves it, unless it
/// declares its encoding in Python's way. Other encodings lose only the text of their comments.
fn as_utf8(bytes: &[u8]) -> Cow<'_, [u8]> {
    let (text, _, is_malformed) = encoding_rs::UTF_8.decode(bytes);
    let declares = |line: &str| line.starts_with('#') && line.contains("coding");
    if is_malformed && text.lines().take(2).any(declares) {
        return bytes.into();
    }
    let text = if is_malformed { encoding_rs::EUC_KR.decode(bytes).0 } else { text };
    text.into_owned().into_bytes().into()
}
