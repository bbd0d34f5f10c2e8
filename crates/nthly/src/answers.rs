//! What a program prints, on standard output.

use std::io::{self, BufWriter, IsTerminal, StdoutLock, Write};

use nthly_core::Engine;
use nthly_lang::{ErrorKind, Output, Plain, Result, Value};
use nthly_render::{brief, write_json_line};

use crate::locale::say;

/// The size of a pipe's buffer.
const BUFFER_BYTES: usize = 1 << 16;

#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) enum AnswerStyle {
    /// In full, as a judge expects.
    Plain,
    /// A huge value as its head, tail and length.
    Brief,
    Json,
}

impl AnswerStyle {
    pub(crate) fn for_stdout() -> Self {
        if io::stdout().is_terminal() { Self::Brief } else { Self::Plain }
    }
}

pub(crate) struct Answers {
    out: BufWriter<StdoutLock<'static>>,
    format: AnswerStyle,
}

impl Answers {
    /// Lets `run` print. If its input turns out to be bad, the answers still held back are dropped.
    pub(crate) fn print(
        format: AnswerStyle,
        run: impl FnOnce(&mut dyn Output) -> Result<()>,
    ) -> Result<()> {
        let out = BufWriter::with_capacity(BUFFER_BYTES, io::stdout().lock());
        let mut answers = Self { out, format };
        let result = run(&mut answers);
        if result.as_ref().is_err_and(|error| error.kind() == ErrorKind::Input) {
            drop(answers.out.into_parts());
            return result;
        }
        let flushed = answers.out.flush();
        result.and(flushed.map_err(Into::into))
    }
}

impl Output for Answers {
    fn print(&mut self, values: &[Value], end: &str, engine: &mut Engine) -> Result<()> {
        match self.format {
            AnswerStyle::Plain => Plain(&mut self.out).print(values, end, engine),
            AnswerStyle::Json => write_json_line(values, &mut self.out, engine),
            AnswerStyle::Brief => {
                write!(self.out, "{}{end}", say(&brief(values, engine)?))?;
                Ok(self.out.flush()?)
            }
        }
    }
}
