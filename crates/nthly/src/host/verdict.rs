//! What a run of a solution comes to.

use nthly_lang::Result;

use super::inputs::Test;
use super::programs::{Ending, Limits, Program, Run};
use super::text::first_difference;

/// What a solution may print beyond twice the answer's length before it is cut off.
const SPARE_OUTPUT_BYTES: u64 = 1 << 20;

/// How runtimes say that they could get no more memory, which is then no mere crash.
const OUT_OF_MEMORY: [&str; 4] =
    ["MemoryError", "bad_alloc", "out of memory", "memory allocation of"];

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Verdict {
    Accepted,
    WrongAnswer,
    RuntimeError,
    TimeLimitExceeded,
    MemoryLimitExceeded,
    CompileError,
}

impl Verdict {
    pub(crate) fn code(self) -> &'static str {
        match self {
            Self::Accepted => "AC",
            Self::WrongAnswer => "WA",
            Self::RuntimeError => "RE",
            Self::TimeLimitExceeded => "TLE",
            Self::MemoryLimitExceeded => "MLE",
            Self::CompileError => "CE",
        }
    }

    /// The verdict on how a run ended, whatever it printed.
    pub(super) fn of_ending(run: &Run) -> Self {
        match run.ending {
            Ending::Exited(status) if status.success() => Self::Accepted,
            Ending::Exited(_) if !OUT_OF_MEMORY.iter().any(|it| run.stderr.contains(it)) => {
                Self::RuntimeError
            }
            Ending::Exited(_) | Ending::OutOfMemory => Self::MemoryLimitExceeded,
            Ending::OutOfTime | Ending::Stopped => Self::TimeLimitExceeded,
            Ending::TooMuchOutput => Self::WrongAnswer,
        }
    }
}

/// A test that a solution fails.
pub(crate) struct Failure {
    pub(crate) verdict: Verdict,
    /// What happened, in a few words.
    pub(crate) cause: String,
    pub(crate) test: Test,
    pub(crate) expected: String,
    pub(crate) got: String,
    pub(crate) stderr: String,
}

/// Runs `solution` on `test`, and returns how it fails, if it does.
pub(super) fn judge(
    solution: &Program,
    test: Test,
    expected: String,
    should_stop: &dyn Fn() -> bool,
) -> Result<Option<Failure>> {
    let Program { time, megabytes, .. } = *solution;
    let output_bytes = 2 * expected.len() as u64 + SPARE_OUTPUT_BYTES;
    let run = solution.run(&test.input, Limits { time, megabytes, output_bytes }, should_stop)?;
    let verdict = match Verdict::of_ending(&run) {
        Verdict::Accepted if first_difference(&expected, &run.stdout).is_none() => return Ok(None),
        Verdict::Accepted => Verdict::WrongAnswer,
        verdict => verdict,
    };
    let cause = match (verdict, run.ending) {
        (Verdict::RuntimeError, Ending::Exited(status)) => format!("runtime error ({status})"),
        (Verdict::TimeLimitExceeded, _) => format!("time limit exceeded ({time:?})"),
        (Verdict::MemoryLimitExceeded, _) => format!("memory limit exceeded ({megabytes} MB)"),
        (_, Ending::TooMuchOutput) => "wrong answer (far too long, and cut off)".to_owned(),
        _ => "wrong answer".to_owned(),
    };
    Ok(Some(Failure { verdict, cause, test, expected, got: run.stdout, stderr: run.stderr }))
}
