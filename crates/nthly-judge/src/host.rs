//! What the judge asks of the world around it.

use std::time::Duration;

use nthly_lang::Result;
use nthly_text::{Message, message};
use serde::Serialize;

use crate::limits::RunLimits;
use crate::report::Report;

/// Runs programs and tells the time: an operating system, a browser, or a test.
pub trait Host {
    /// A program that is ready to run. Building it is the host's own business.
    type Executable;

    /// Runs `executable` once on `input`, with no state from any other run.
    ///
    /// The run begins when the future is first polled, and must go on while the judge makes the
    /// next test. Dropping the future stops it. An error ends the whole check.
    fn run(
        &self,
        executable: &Self::Executable,
        input: &str,
        limits: RunLimits,
    ) -> impl Future<Output = Result<Run>>;

    /// A cheaper run, if the host has one for this input, such as in a runtime that is kept going.
    /// It can pass a test, and guide shrinking. Only [`run`](Self::run) can fail one.
    fn run_warm(
        &self,
        _executable: &Self::Executable,
        _input: &str,
        _limits: RunLimits,
    ) -> impl Future<Output = Option<Run>> {
        async { None }
    }

    /// Builds the [watched copy](crate::watch_files) of a program, and returns whether there is one.
    /// This goes on while the judge shrinks the failing test.
    fn prepare_watch(&self, _executable: &Self::Executable) -> impl Future<Output = bool> {
        async { false }
    }

    /// Runs that copy, with `orders` as the variable [`WATCH_ORDERS`](crate::WATCH_ORDERS). It can
    /// show a cause, and changes no verdict.
    fn run_watched(
        &self,
        _executable: &Self::Executable,
        _input: &str,
        _limits: RunLimits,
        _orders: &str,
    ) -> impl Future<Output = Option<Run>> {
        async { None }
    }

    /// What is taken off the time of each run, for the start of its runtime.
    fn start_up(&self, _executable: &Self::Executable) -> Duration {
        Duration::ZERO
    }

    /// Measures that anew, since a machine that has become busy starts a runtime more slowly.
    fn measure_start_up(&self, _executable: &Self::Executable) -> impl Future<Output = ()> {
        async {}
    }

    /// The time since any fixed moment.
    fn now(&self) -> Duration;

    /// How many runs may go on together.
    fn runs_at_once(&self) -> usize;

    /// The bits of a `long` in C and C++. Judges have 64.
    fn long_bits(&self) -> u32 {
        64
    }

    /// Hears what the judge is doing, to show it.
    fn show(&self, _activity: Activity) {}

    /// Hears of the first test that fails, before it is shrunk.
    fn show_failure(&self, _report: &Report) {}
}

/// One run of a program.
#[derive(Clone, Debug)]
pub struct Run {
    /// How it ended.
    pub end: RunEnd,
    /// What it printed, up to the limit.
    pub stdout: String,
    /// Its messages.
    pub stderr: String,
    /// Its time, without its runtime's start-up.
    pub time: Duration,
    /// The most memory that it held, if the host can tell.
    pub peak_bytes: Option<u64>,
}

/// How a run ended.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum RunEnd {
    /// By itself, and well.
    Finished,
    /// By itself, with this exit status, signal or exception.
    Crashed(Message),
    /// It passed the limit on time.
    OutOfTime,
    /// It passed the limit on memory.
    OutOfMemory,
    /// It passed the limit on output.
    TooMuchOutput,
    /// It met something that this host lacks and a judge has, such as a module. The check then ends
    /// with no verdict, and this is its reason.
    Gap(Message),
}

/// What the judge is doing.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Activity {
    /// Working through the tests.
    Testing {
        /// How many are behind it.
        done: usize,
        /// How many there are at most.
        total: usize,
    },
    /// Looking for a smaller input that fails.
    Shrinking,
    /// Looking for the causes.
    Watching,
}

impl Activity {
    /// A few words for a progress line.
    pub fn label(self) -> Message {
        match self {
            Self::Testing { .. } => message!(judge_testing),
            Self::Shrinking => message!(judge_shrinking),
            Self::Watching => message!(judge_watching),
        }
    }
}

/// How far a check has come, for a page to show.
#[derive(Clone, Debug, Serialize)]
#[cfg_attr(feature = "ts", derive(ts_rs::TS))]
pub struct Progress {
    label: Message,
    /// Those that are done, and all.
    tests: Option<[usize; 2]>,
    /// The first input that failed, while the judge looks closer.
    failing: Option<String>,
}

impl Progress {
    /// `failing` is the input of the report that [`Host::show_failure`] has heard, if any.
    pub fn new(activity: Activity, failing: Option<String>) -> Self {
        let tests = match activity {
            Activity::Testing { done, total } => Some([done, total]),
            Activity::Shrinking | Activity::Watching => None,
        };
        Self { label: activity.label(), tests, failing }
    }
}
