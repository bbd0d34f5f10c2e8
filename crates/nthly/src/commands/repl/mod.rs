//! `nthly` on a terminal: runs each line as it is typed, and keeps its names for the next.

mod editor;
mod help;
mod request;

use std::io::{self, Write};
use std::sync::atomic::Ordering;

use nthly_core::{Budget, Engine};
use nthly_lang::{Error, ErrorKind, Output, Result, Session, Source, Value};
use nthly_text::message;

use self::editor::{Editor, Typed};
use self::request::ReplCommand;
use super::options::until_exit;
use crate::answers::{AnswerStyle, Answers};
use crate::host::interrupt;
use crate::locale::{report, say};
use crate::stdin::Stdin;

pub(super) fn run(budget: Budget) -> Result<()> {
    let cancel = interrupt::catch()?;
    let mut session =
        until_exit(Session::new(budget.with_cancel_flag(cancel.clone())).interactive());
    let mut editor = Editor::new()?;
    writeln!(
        io::stderr(),
        "{}",
        say(&message!(repl_greeting, version = env!("CARGO_PKG_VERSION")))
    )?;
    // The lines of a statement that is not complete yet.
    let mut entry = String::new();
    loop {
        match editor.read(if entry.is_empty() { ">>> " } else { "... " }, session.names())? {
            Typed::Line(line) => entry += &line,
            Typed::Interrupt => entry.clear(),
            Typed::End => return Ok(()),
        }
        cancel.store(false, Ordering::Relaxed);
        let is_own_name = session.names().any(|name| name == entry.trim());
        let result = match help::request(&entry).filter(|_| !is_own_name) {
            Some(topic) => help::show(topic, &session),
            None if matches!(entry.trim(), "exit" | "quit") && !is_own_name => return Ok(()),
            None => match ReplCommand::parse(&entry, &session) {
                Some(request) => request.run(&mut session, evaluate),
                None => evaluate(Source::new(&entry), &mut session),
            },
        };
        // More lines can complete what was typed, but not a file.
        let is_typed =
            |error: &Error| error.place().is_none_or(|(source, _)| source.name().is_none());
        if result.as_ref().is_err_and(|error| error.is_unfinished() && is_typed(error)) {
            entry.push('\n');
            continue;
        }
        editor.remember(&std::mem::take(&mut entry));
        let Err(error) = result else { continue };
        match error.kind() {
            ErrorKind::Output(_) => return Err(error),
            ErrorKind::Cancelled => writeln!(io::stderr(), "\n{}", say(&message!(repl_cancelled)))?,
            _ => report(&error),
        }
        if matches!(error.kind(), ErrorKind::Cancelled | ErrorKind::Refusal) {
            // What a runaway query has measured would count against the next one's memory.
            session.forget();
        }
    }
}

fn evaluate(source: Source, session: &mut Session) -> Result<()> {
    Answers::print(AnswerStyle::for_stdout(), |output| {
        let mut output = WholeLines { output, is_mid_line: false };
        let result = Stdin::feed(|input| session.run(&[source], input, &mut output));
        if output.is_mid_line {
            output.print(&[], "\n", session.engine())?;
        }
        result
    })
}

/// Notes whether a line is left open, since the prompt would be drawn over it.
struct WholeLines<'a> {
    output: &'a mut dyn Output,
    is_mid_line: bool,
}

impl Output for WholeLines<'_> {
    fn print(&mut self, values: &[Value], end: &str, engine: &mut Engine) -> Result<()> {
        self.output.print(values, end, engine)?;
        self.is_mid_line = !end.ends_with('\n');
        Ok(())
    }
}
