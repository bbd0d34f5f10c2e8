//! What a run of a solution comes to.

use nthly_lang::Result;
use nthly_text::{Message, message};
use serde::{Serialize, Serializer};

use crate::compare::last_words;
use crate::gaps::missing_library;
use crate::host::{Run, RunEnd};
use crate::inputs::{Mismatch, TestMaker};
use crate::limits::RunLimits;

/// How runtimes say that they could get no more memory, which is then no mere crash.
const OUT_OF_MEMORY: [&str; 4] =
    ["MemoryError", "bad_alloc", "out of memory", "memory allocation of"];

/// What a judge says of a solution. It serialises as its [`code`](Self::code).
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[cfg_attr(feature = "ts", derive(ts_rs::TS))]
pub enum Verdict {
    /// AC.
    #[cfg_attr(feature = "ts", ts(rename = "AC"))]
    Accepted,
    /// WA.
    #[cfg_attr(feature = "ts", ts(rename = "WA"))]
    WrongAnswer,
    /// RE.
    #[cfg_attr(feature = "ts", ts(rename = "RE"))]
    RuntimeError,
    /// TLE.
    #[cfg_attr(feature = "ts", ts(rename = "TLE"))]
    TimeLimitExceeded,
    /// MLE.
    #[cfg_attr(feature = "ts", ts(rename = "MLE"))]
    MemoryLimitExceeded,
    /// CE.
    #[cfg_attr(feature = "ts", ts(rename = "CE"))]
    CompileError,
    /// No verdict, since something that nthly lacks may be at fault and not the solution.
    #[cfg_attr(feature = "ts", ts(rename = "none"))]
    None,
}

impl Verdict {
    /// Its letters, which are the same in every language.
    pub fn code(self) -> &'static str {
        match self {
            Self::Accepted => "AC",
            Self::WrongAnswer => "WA",
            Self::RuntimeError => "RE",
            Self::TimeLimitExceeded => "TLE",
            Self::MemoryLimitExceeded => "MLE",
            Self::CompileError => "CE",
            Self::None => "none",
        }
    }
}

impl Serialize for Verdict {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.serialize_str(self.code())
    }
}

/// How a run ended, where a crash for want of memory or of a judge's library counts as that.
pub(crate) fn true_end(run: &Run) -> RunEnd {
    match &run.end {
        RunEnd::Crashed(_) if OUT_OF_MEMORY.iter().any(|it| run.stderr.contains(it)) => {
            RunEnd::OutOfMemory
        }
        RunEnd::Crashed(_) if let Some(reason) = missing_library(last_words(&run.stderr)) => {
            RunEnd::Gap(reason)
        }
        end => end.clone(),
    }
}

/// A run that fails its test.
#[derive(Clone)]
pub(crate) struct FailedRun {
    pub(crate) verdict: Verdict,
    /// What happened, in a few words, or else why there is no verdict.
    pub(crate) what: Message,
    pub(crate) mismatch: Option<Mismatch>,
    pub(crate) expected: Option<String>,
    pub(crate) run: Run,
    /// Then it has yet to be repeated in a process of its own.
    pub(crate) is_warm: bool,
}

impl FailedRun {
    /// How `run` fails on `input`, if it does.
    pub(crate) fn of(
        run: Run,
        limits: RunLimits,
        maker: &TestMaker,
        input: &str,
        expected: Option<&str>,
    ) -> Result<Option<Self>> {
        let mut mismatch = None;
        let (verdict, what) = match &true_end(&run) {
            RunEnd::Finished | RunEnd::TooMuchOutput if expected.is_none() => return Ok(None),
            RunEnd::Finished => {
                mismatch = maker.mismatch(input, expected.unwrap_or_default(), &run.stdout)?;
                if mismatch.is_none() {
                    return Ok(None);
                }
                (Verdict::WrongAnswer, message!(judge_wrong_answer))
            }
            RunEnd::Gap(reason) => (Verdict::None, reason.clone()),
            RunEnd::TooMuchOutput => (Verdict::WrongAnswer, message!(judge_too_much_output)),
            RunEnd::Crashed(status) => {
                (Verdict::RuntimeError, message!(judge_runtime_error, status))
            }
            RunEnd::OutOfTime => {
                let seconds = limits.time.as_secs_f64();
                (Verdict::TimeLimitExceeded, message!(judge_out_of_time, seconds))
            }
            RunEnd::OutOfMemory => {
                let megabytes = limits.megabytes;
                (Verdict::MemoryLimitExceeded, message!(judge_out_of_memory, megabytes))
            }
        };
        let expected = expected.map(str::to_owned);
        Ok(Some(Self { verdict, what, mismatch, expected, run, is_warm: false }))
    }
}
