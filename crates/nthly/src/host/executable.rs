//! A program that is ready to run, with a temporary folder of its own.

use std::{fs, io};

use nthly_judge::{Run, RunLimits, WATCH_ORDERS};
use nthly_lang::{Result, StreamFiles};
use tempfile::TempDir;

use super::command_line::CommandLine;
use super::process::Launch;
use super::start_up::StartUp;
use super::warm::WarmRuntimes;
use super::watch::WatchedCopy;
use super::{ShouldStop, cancelled};

/// Where a program runs.
pub(super) enum Workplace {
    /// In the user's folder, as a command does.
    Current,
    /// In a new folder for each run, with the input also in a file if the problem names one.
    Fresh(Option<StreamFiles>),
}

pub(crate) struct Executable {
    pub(super) line: CommandLine,
    pub(super) workplace: Workplace,
    pub(super) start_up: StartUp,
    /// What its messages call the source, each with the user's name for it.
    pub(super) aliases: Vec<(String, String)>,
    pub(super) warm: Option<WarmRuntimes>,
    pub(super) watch: Option<WatchedCopy>,
    /// Last, so that it is removed after all that runs in it has ended.
    pub(super) folder: TempDir,
}

impl Executable {
    /// Runs it once. Being stopped is an error of the kind `Cancelled`.
    pub(super) fn run(
        &self,
        input: &str,
        limits: RunLimits,
        should_stop: ShouldStop,
    ) -> Result<Run> {
        self.run_line(&self.line, input, limits, should_stop)
    }

    /// Runs its watched copy, which must have been built.
    pub(super) fn run_watched(
        &self,
        input: &str,
        limits: RunLimits,
        orders: &str,
        should_stop: ShouldStop,
    ) -> Option<Run> {
        let mut line = self.watch.as_ref()?.line.clone();
        line.environment.push((WATCH_ORDERS, orders.into()));
        self.run_line(&line, input, limits, should_stop).ok()
    }

    fn run_line(
        &self,
        line: &CommandLine,
        input: &str,
        limits: RunLimits,
        should_stop: ShouldStop,
    ) -> Result<Run> {
        let start_up = self.start_up.time();
        let limits = RunLimits { time: limits.time.saturating_add(start_up), ..limits };
        let run =
            self.launch(line, input, limits, should_stop).map_err(|it| line.cannot_run(&it))?;
        let run = run.ok_or_else(cancelled)?;
        let stderr = in_users_terms(run.stderr, &self.aliases);
        Ok(Run { stderr, time: run.time.saturating_sub(start_up), ..run })
    }

    fn launch(
        &self,
        line: &CommandLine,
        input: &str,
        limits: RunLimits,
        should_stop: ShouldStop,
    ) -> io::Result<Option<Run>> {
        let (mut command, folder) = (line.command(), self.folder.path());
        let Workplace::Fresh(files) = &self.workplace else {
            return Launch { command, input, limits, folder, output_file: None }.run(should_stop);
        };
        let fresh = tempfile::tempdir_in(folder)?;
        command.current_dir(&fresh).env("TMPDIR", fresh.path());
        if let Some(files) = files {
            fs::write(fresh.path().join(&files.input), input)?;
        }
        let output_file = files.as_ref().map(|files| fresh.path().join(&files.output));
        Launch { command, input, limits, folder, output_file: output_file.as_deref() }
            .run(should_stop)
    }
}

/// Makes messages name the user's file, and not its copy.
pub(super) fn in_users_terms(messages: String, aliases: &[(String, String)]) -> String {
    aliases.iter().fold(messages, |messages, (alias, name)| messages.replace(alias, name))
}
