//! Where the right answers come from: the problem's own program, or another.

use std::path::Path;
use std::sync::Mutex;
use std::time::Duration;

use nthly_lang::{Error, ErrorKind, Result};

use super::inputs::{MOST_ANSWER_BYTES, Test};
use super::programs::{Allowed, Built, Ending, Limits, Program, Submission};
use super::text::{excerpt, tidy};
use super::verdict::Verdict;
use crate::files::mistake;

/// After running out of time this often, a program is taken for a brute force. Waiting out its limit
/// on every large test would take minutes, so from then on it gets little more than its fastest run.
const TIMEOUTS: usize = 2;
const BRIEF_TIME: Duration = Duration::from_millis(100);
/// The lines of a program's messages that an error quotes.
const QUOTED_LINES: usize = 12;

pub(super) enum Reference {
    Problem,
    Other(Box<Other>),
}

pub(super) struct Other {
    name: String,
    program: Program,
    pace: Mutex<Pace>,
}

#[derive(Clone, Copy, Default)]
struct Pace {
    timeouts: usize,
    fastest: Option<Duration>,
}

impl Reference {
    pub(super) fn build(
        source: &Path,
        allowed: Allowed,
        should_stop: &dyn Fn() -> bool,
    ) -> Result<Self> {
        let name = source.display().to_string();
        match Program::build(&Submission::Source(source.to_owned()), allowed, should_stop)? {
            Built::Ready(program) => {
                Ok(Self::Other(Other { name, program, pace: Mutex::default() }.into()))
            }
            Built::Failed(messages) => Err(broken(&name, "does not compile", &messages)),
        }
    }

    /// The answer to `test`, or `None` if it is past the limits of the other program.
    pub(super) fn answer(
        &self,
        test: &mut Test,
        should_stop: &dyn Fn() -> bool,
    ) -> Result<Option<String>> {
        match self {
            Self::Problem => Ok(Some(test.answer.take().unwrap_or_default())),
            Self::Other(other) => other.answer(&test.input, should_stop),
        }
    }

    /// The error for a suite of which no test was answered.
    pub(super) fn answered_nothing(&self) -> Error {
        let name = if let Self::Other(other) = self { &other.name } else { "the problem" };
        Error::new(ErrorKind::Refusal, format!("{name} answered no test within the limits"))
            .with_help("raise `seconds` or `megabytes` in the problem's header")
    }
}

impl Other {
    fn answer(&self, input: &str, should_stop: &dyn Fn() -> bool) -> Result<Option<String>> {
        let pace = || self.pace.lock().expect("no thread panics");
        let (Program { time, megabytes, .. }, Pace { timeouts, fastest }) =
            (&self.program, *pace());
        let brief = 2 * fastest.unwrap_or_default() + BRIEF_TIME;
        let time = if timeouts < TIMEOUTS { *time } else { brief.min(*time) };
        let limits = Limits { time, megabytes: *megabytes, output_bytes: MOST_ANSWER_BYTES as u64 };
        let run = self.program.run(input, limits, should_stop)?;
        match (Verdict::of_ending(&run), run.ending) {
            (Verdict::Accepted, _) => {
                let mut pace = pace();
                pace.fastest = Some(pace.fastest.map_or(run.time, |it| it.min(run.time)));
                return Ok(Some(run.stdout));
            }
            (Verdict::RuntimeError, Ending::Exited(status)) => {
                let fault = format!("fails on the input `{}` ({status})", excerpt(input));
                return Err(broken(&self.name, &fault, &run.stderr));
            }
            (Verdict::TimeLimitExceeded, _) => pace().timeouts += 1,
            _ => {}
        }
        Ok(None)
    }
}

fn broken(name: &str, fault: &str, messages: &str) -> Error {
    let error = mistake(format!("{name}, which is to give the right answers, {fault}"));
    let quoted = tidy(messages).lines().take(QUOTED_LINES).collect::<Vec<_>>().join("\n");
    if quoted.is_empty() { error } else { error.with_help(format!("it says:\n{quoted}")) }
}
