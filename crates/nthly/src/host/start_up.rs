//! The time that a runtime takes to start, which no solution is charged.

use std::path::Path;
use std::sync::Mutex;
use std::time::Duration;

use nthly_judge::RunEnd;

use super::ShouldStop;
use super::command_line::{CommandLine, TOOL_LIMITS};

/// The starts in one measurement.
const RUNS: usize = 2;

/// By default there is no runtime.
#[derive(Default)]
pub(super) struct StartUp {
    /// What starts the runtime and does nothing.
    line: Option<CommandLine>,
    time: Mutex<Duration>,
}

impl StartUp {
    /// The fastest start counts, since the first may have to read the runtime from the disk.
    pub(super) fn measure(line: CommandLine, folder: &Path, should_stop: ShouldStop) -> Self {
        let time = times(&line, folder, should_stop).min().unwrap_or_default();
        Self { line: Some(line), time: time.into() }
    }

    /// Now the slowest counts, since a verdict rests on it.
    pub(super) fn measure_again(&self, folder: &Path, should_stop: ShouldStop) {
        if let Some(time) = self.line.as_ref().and_then(|it| times(it, folder, should_stop).max()) {
            *self.time.lock().expect("no thread panics") = time;
        }
    }

    pub(super) fn time(&self) -> Duration {
        *self.time.lock().expect("no thread panics")
    }
}

/// A start that does not end well is left out. Running the solution then shows why.
fn times(
    line: &CommandLine,
    folder: &Path,
    should_stop: ShouldStop,
) -> impl Iterator<Item = Duration> {
    (0..RUNS).filter_map(move |_| {
        let run = line.run_tool(folder, None, TOOL_LIMITS, should_stop).ok()??;
        (run.end == RunEnd::Finished).then_some(run.time)
    })
}
