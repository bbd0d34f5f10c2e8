//! What became of a solution, as data for a terminal or a page.

use nthly_text::{Message, message};
use serde::Serialize;

use crate::causes::Cause;
use crate::compare::{Difference, excerpt, tidy};
use crate::host::Run;
use crate::inputs::{Mismatch, Obstacle, Shortfall};
use crate::stage::TestStage;
use crate::verdict::{FailedRun, Verdict};

/// What became of a solution. Its texts have no spaces at the ends of lines, and no last line end.
#[derive(Clone, Debug, Serialize)]
#[cfg_attr(feature = "ts", derive(ts_rs::TS))]
#[non_exhaustive]
pub struct Report {
    /// The verdict.
    pub verdict: Verdict,
    /// The verdict in words, with the test that it is about.
    pub headline: Message,
    /// For `none`, why there is no verdict, and the way round.
    pub reason: Option<Message>,
    /// What else a person should know.
    pub notes: Vec<Message>,
    /// The tests before the first that failed, or else all.
    pub counts: TestCounts,
    /// If every test was passed, the most that a test took.
    pub usage: Option<PeakUsage>,
    /// The smallest failing input that was found. With `none`, the input that could not be judged.
    pub counterexample: Option<Counterexample>,
    /// What was seen to go wrong on it, the most telling first.
    pub causes: Vec<Cause>,
    /// For CE, what the compiler said.
    pub compiler_messages: Option<String>,
}

/// How many tests came to what.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "ts", derive(ts_rs::TS))]
#[non_exhaustive]
pub struct TestCounts {
    /// Those that were passed, or written.
    pub done: usize,
    /// Those that the program which gives the right answers could not answer within its limits.
    pub unanswered: usize,
    /// Inputs whose answers are past nthly's own limits. Other inputs took their places.
    pub refused: usize,
}

/// The most that any one test took.
#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize)]
#[cfg_attr(feature = "ts", derive(ts_rs::TS))]
#[non_exhaustive]
pub struct PeakUsage {
    /// The time.
    pub seconds: f64,
    /// The memory, rounded up, if the host measures it.
    pub megabytes: Option<u64>,
}

/// An input on which a solution fails.
#[derive(Clone, Debug, Serialize)]
#[cfg_attr(feature = "ts", derive(ts_rs::TS))]
#[non_exhaustive]
pub struct Counterexample {
    /// The place in the suite, from 1, of the first test that failed.
    pub number: usize,
    /// Where that test is from.
    pub stage: TestStage,
    /// Whether this input is a smaller one than that test's.
    pub is_shrunk: bool,
    /// The input.
    pub input: String,
    /// A right answer. There is none if it is past a limit, and the run itself failed.
    pub expected: Option<String>,
    /// What the solution printed.
    pub got: String,
    /// Its messages.
    pub stderr: String,
    /// Where the two outputs part, if that is what is wrong.
    pub difference: Option<Difference>,
    /// Why the problem's `judge` block rejects the output, if that is what is wrong.
    pub rejection: Option<Message>,
}

impl Report {
    /// The report on a source that does not compile.
    pub(crate) fn not_compiled(messages: &str) -> Self {
        let headline = message!(judge_compile_error);
        let report = Self::new(Verdict::CompileError, headline, TestCounts::default());
        Self { compiler_messages: Some(tidy(messages)), ..report }
    }

    pub(crate) fn no_verdict(reason: Message) -> Self {
        Self::new(Verdict::None, message!(judge_no_verdict), TestCounts::default()).withheld(reason)
    }

    /// The same with no verdict.
    pub(crate) fn withheld(self, reason: Message) -> Self {
        let headline = message!(judge_no_verdict);
        Self { verdict: Verdict::None, headline, reason: Some(reason), causes: Vec::new(), ..self }
    }

    pub(crate) fn accepted(counts: TestCounts, usage: PeakUsage) -> Self {
        let (tests, milliseconds) = (counts.done, (usage.seconds * 1000.0).ceil());
        let headline = message!(judge_accepted, tests);
        let mut report =
            Self { usage: Some(usage), ..Self::new(Verdict::Accepted, headline, counts) };
        let used = match usage.megabytes {
            Some(megabytes) => message!(judge_time_and_memory, milliseconds, megabytes),
            None => message!(judge_time_only, milliseconds),
        };
        report.notes.insert(0, used);
        report
    }

    /// Says how far the tests went. If that is nthly's fault, and `is_strict`, there is no verdict.
    pub(crate) fn short_of(mut self, shortfalls: &[Shortfall], is_strict: bool) -> Self {
        let mut reasons = Vec::new();
        for Shortfall { name, extent, obstacle } in shortfalls {
            let (reached, bound) =
                (excerpt(&extent.reached.to_string()), excerpt(&extent.bound.to_string()));
            let far = message!(judge_short_of_bound, name, reached, bound);
            match obstacle.filter(|_| is_strict) {
                Some(Obstacle::Length) => reasons.push(message!(judge_no_long_input, far)),
                Some(Obstacle::Answer) => reasons.push(message!(judge_no_large_answer, far)),
                None => self.notes.push(far),
            }
        }
        if reasons.is_empty() {
            return self;
        }
        let headline = message!(judge_passed_without_verdict, tests = self.counts.done);
        Self { headline, ..self.withheld(Message::joined(reasons, "\n")) }
    }

    pub(crate) fn failed(
        counts: TestCounts,
        stage: TestStage,
        input: &str,
        is_shrunk: bool,
        FailedRun { verdict, what, mismatch, expected, run, .. }: FailedRun,
    ) -> Self {
        let number = counts.done + counts.unanswered + 1;
        let headline = match is_shrunk {
            true => message!(judge_failed_and_shrunk, what, number, stage = stage.name()),
            false => message!(judge_failed, what, number, stage = stage.name()),
        };
        let mut report = Self::new(verdict, headline, counts);
        if verdict == Verdict::None {
            report = report.withheld(what);
        }
        let (difference, rejection) = match mismatch {
            Some(Mismatch::Differs(difference)) => (Some(difference), None),
            Some(Mismatch::Rejected(reason)) => (None, Some(reason.message().clone())),
            None => (None, None),
        };
        let expected = expected.as_deref().map(tidy);
        let [input, got, stderr] = [input, &run.stdout, &run.stderr].map(tidy);
        report.counterexample = Some(Counterexample {
            number,
            stage,
            is_shrunk,
            input,
            expected,
            got,
            stderr,
            difference,
            rejection,
        });
        report
    }

    fn new(verdict: Verdict, headline: Message, counts: TestCounts) -> Self {
        Self {
            verdict,
            headline,
            reason: None,
            notes: counts.notes(),
            counts,
            usage: None,
            counterexample: None,
            causes: Vec::new(),
            compiler_messages: None,
        }
    }
}

impl TestCounts {
    /// A sentence for each reason that some inputs were not tried.
    pub fn notes(self) -> Vec<Message> {
        let Self { unanswered, refused, .. } = self;
        let unanswered = (unanswered > 0).then(|| message!(judge_unanswered, tests = unanswered));
        let refused = (refused > 0).then(|| message!(judge_refused, inputs = refused));
        unanswered.into_iter().chain(refused).collect()
    }
}

impl PeakUsage {
    pub(crate) fn of(run: &Run) -> Self {
        let megabytes = run.peak_bytes.map(|bytes| bytes.div_ceil(1 << 20));
        Self { seconds: run.time.as_secs_f64(), megabytes }
    }

    pub(crate) fn max(self, other: Self) -> Self {
        Self {
            seconds: self.seconds.max(other.seconds),
            megabytes: self.megabytes.max(other.megabytes),
        }
    }
}
