//! The line editor, with its history and its completion of names.

use std::collections::BTreeSet;
use std::path::PathBuf;
use std::{fs, io};

use etcetera::BaseStrategy;
use nthly_lang::{Error, Help, Result};
use nthly_text::message;
use rustyline::completion::Completer;
use rustyline::error::ReadlineError;
use rustyline::history::FileHistory;
use rustyline::{CompletionType, Config, Context, Helper, Highlighter, Hinter, Validator};

use super::request::WORDS;
use crate::locale::report;

const ENTRIES_REMEMBERED: usize = 1000;

pub(super) enum Typed {
    Line(String),
    /// Ctrl-C.
    Interrupt,
    /// Ctrl-D.
    End,
}

pub(super) struct Editor {
    editor: rustyline::Editor<Names, FileHistory>,
    /// `None` if there is nowhere to keep the history, which then lasts for this session.
    history: Option<PathBuf>,
}

impl Editor {
    pub(super) fn new() -> Result<Self> {
        let config = Config::builder().completion_type(CompletionType::List);
        let config = config.max_history_size(ENTRIES_REMEMBERED).map_err(unusable)?.build();
        let mut editor = rustyline::Editor::with_config(config).map_err(unusable)?;
        let history = history_file();
        if let Some(path) = &history {
            // There is no file at first, and the REPL is of use without one.
            let _ = editor.load_history(path);
        }
        Ok(Self { editor, history })
    }

    /// Reads a line, in which Tab completes the language's names and the `defined` ones.
    pub(super) fn read<'a>(
        &mut self,
        prompt: &str,
        defined: impl Iterator<Item = &'a str>,
    ) -> Result<Typed> {
        let built_in = Help::all().map(|help| help.name).chain(Help::keywords());
        let built_in = built_in.chain(["help"]).chain(WORDS).map(str::to_owned);
        self.editor.set_helper(Some(Names(built_in.chain(defined.map(str::to_owned)).collect())));
        match self.editor.readline(prompt) {
            Ok(line) => Ok(Typed::Line(line)),
            Err(ReadlineError::Interrupted) => Ok(Typed::Interrupt),
            Err(ReadlineError::Eof) => Ok(Typed::End),
            Err(ReadlineError::Io(error)) if error.kind() == io::ErrorKind::InvalidData => {
                report(&Error::mistake(message!(repl_not_text)));
                Ok(Typed::Interrupt)
            }
            Err(error) => Err(unusable(error)),
        }
    }

    /// Adds to the history, and to its file at once, so that a closed terminal loses nothing.
    pub(super) fn remember(&mut self, entry: &str) {
        let is_new = self.editor.add_history_entry(entry).unwrap_or(false);
        if is_new && self.history.as_ref().is_some_and(|it| self.editor.append_history(it).is_err())
        {
            self.history = None;
        }
    }
}

/// `nthly/history` in the user's folder for state, or for data on a system without one.
fn history_file() -> Option<PathBuf> {
    let folders = etcetera::choose_base_strategy().ok()?;
    let folder = folders.state_dir().unwrap_or_else(|| folders.data_dir()).join("nthly");
    fs::create_dir_all(&folder).ok()?;
    Some(folder.join("history"))
}

fn unusable(error: ReadlineError) -> Error {
    Error::mistake(message!(repl_no_terminal, reason = error))
}

#[derive(Helper, Highlighter, Hinter, Validator)]
struct Names(BTreeSet<String>);

impl Completer for Names {
    type Candidate = String;

    fn complete(
        &self,
        line: &str,
        cursor: usize,
        _: &Context<'_>,
    ) -> rustyline::Result<(usize, Vec<String>)> {
        let start = line[..cursor].trim_end_matches(is_in_name).len();
        let matches = self.0.iter().filter(|name| name.starts_with(&line[start..cursor]));
        Ok((start, matches.cloned().collect()))
    }
}

pub(super) fn is_in_name(letter: char) -> bool {
    letter.is_alphanumeric() || letter == '_'
}
