//! The watched copy of a solution, which is built only once a test has failed.

use std::fs;
use std::path::{Path, PathBuf};
use std::sync::OnceLock;
use std::time::Duration;

use nthly_judge::{RunEnd, RunLimits};

use super::ShouldStop;
use super::command_line::{CommandLine, TOOL_LIMITS};

/// A cause is not worth a longer wait.
const BUILD_LIMITS: RunLimits = RunLimits { time: Duration::from_secs(20), ..TOOL_LIMITS };

pub(super) struct WatchedCopy {
    pub(super) folder: PathBuf,
    pub(super) files: Vec<(&'static str, String)>,
    /// These are tried in turn until one ends well. An interpreter has none.
    pub(super) builds: Vec<CommandLine>,
    /// Where they run, if not in the user's folder.
    pub(super) place: Option<PathBuf>,
    pub(super) line: CommandLine,
    pub(super) is_built: OnceLock<bool>,
}

impl WatchedCopy {
    /// Returns whether it can be run. Whatever goes wrong only leaves the watch out.
    pub(super) fn build(&self, should_stop: ShouldStop) -> bool {
        *self.is_built.get_or_init(|| {
            let is_written = fs::create_dir_all(&self.folder).is_ok()
                && self
                    .files
                    .iter()
                    .all(|(name, text)| fs::write(self.folder.join(name), text).is_ok());
            let ends_well =
                |line| ends_well(line, &self.folder, self.place.as_deref(), should_stop);
            is_written && (self.builds.is_empty() || self.builds.iter().any(ends_well))
        })
    }
}

fn ends_well(
    line: &CommandLine,
    folder: &Path,
    place: Option<&Path>,
    should_stop: ShouldStop,
) -> bool {
    let run = line.run_tool(folder, place, BUILD_LIMITS, should_stop);
    run.ok().flatten().is_some_and(|run| run.end == RunEnd::Finished)
}
