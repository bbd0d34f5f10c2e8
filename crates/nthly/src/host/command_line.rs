//! How a program is started.

use std::ffi::OsString;
use std::io;
use std::path::Path;
use std::process::Command;
use std::time::Duration;

use nthly_judge::{Run, RunLimits};
use nthly_lang::Error;
use nthly_text::message;

use super::ShouldStop;
use super::process::Launch;
use crate::files::reason;

/// Ample for any compiler or runtime, so that only a source that never compiles meets them.
pub(super) const TOOL_LIMITS: RunLimits =
    RunLimits { time: Duration::from_secs(120), megabytes: 4096, output_bytes: 16 << 20 };

/// A program with its arguments, and the variables that it gets besides ours.
#[derive(Clone, Default)]
pub(super) struct CommandLine {
    pub(super) words: Vec<OsString>,
    pub(super) environment: Vec<(&'static str, OsString)>,
}

impl CommandLine {
    pub(super) fn command(&self) -> Command {
        let mut command = Command::new(&self.words[0]);
        command.args(&self.words[1..]).env("ONLINE_JUDGE", "true").envs(self.environment.clone());
        command
    }

    /// Runs it as a tool that keeps its files in `folder`, in `place` or else here. There is no run
    /// if it is stopped.
    pub(super) fn run_tool(
        &self,
        folder: &Path,
        place: Option<&Path>,
        limits: RunLimits,
        should_stop: ShouldStop,
    ) -> io::Result<Option<Run>> {
        let mut command = self.command();
        command.env("TMPDIR", folder);
        if let Some(place) = place {
            command.current_dir(place);
        }
        Launch { command, input: "", limits, folder, output_file: None }.run(should_stop)
    }

    pub(super) fn cannot_run(&self, error: &io::Error) -> Error {
        let tool = self.words[0].display().to_string();
        let mistake = Error::mistake(message!(judge_cannot_run, tool, reason = reason(error)));
        match error.kind() == io::ErrorKind::NotFound && self.words.len() == 1 && tool.contains(' ')
        {
            true => mistake.with_help(message!(judge_command_in_quotes, command = tool)),
            false => mistake,
        }
    }
}
