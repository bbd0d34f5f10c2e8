//! `nthly gen`.

use std::fs;
use std::io::{self, Write};
use std::path::{Path, PathBuf};

use clap::Args;
use nthly_core::Budget;
use nthly_lang::{Error, Result};

use super::check::Tests;
use crate::files::{load_problem, mistake};
use crate::host::Answered;
use crate::host::report;

/// Write the tests that `check` would run, as NAME.in and NAME.out
#[derive(Args)]
#[command(after_help = "Example:\n  nthly gen snail tests --tests 50")]
pub(super) struct Generate {
    /// An id or a name from `nthly list`, or the path of a .nth file
    problem: PathBuf,
    /// The folder to write to, which is made if it is missing
    dir: PathBuf,
    #[command(flatten)]
    tests: Tests,
    /// Replace files of the same names
    #[arg(long)]
    force: bool,
}

impl Generate {
    pub(super) fn run(self, budget: Budget) -> Result<()> {
        let problem = load_problem(&self.problem)?;
        let judge = self.tests.judge(&problem, budget)?;
        let unwritable = |error| self.unwritable(&error);
        fs::create_dir_all(&self.dir).map_err(unwritable)?;
        // The tests gather here, so that an error or Ctrl-C leaves none of them.
        let drafts = tempfile::tempdir_in(&self.dir).map_err(unwritable)?;
        let digits = self.tests.count().to_string().len().max(3);
        let tally = judge.for_each_test(|Answered { number, stage, test, expected }| {
            for (extension, text) in [("in", test.input), ("out", expected)] {
                let name = format!("{number:0digits$}-{}.{extension}", report::stage_name(stage));
                self.require_free(&self.dir.join(&name))?;
                fs::write(drafts.path().join(name), text).map_err(unwritable)?;
            }
            Ok(())
        })?;
        self.publish(drafts.path()).map_err(unwritable)?;
        let (tests, skipped) = (report::tests(tally.done), report::skipped(tally));
        Ok(writeln!(io::stderr(), "wrote {tests} to {}{skipped}", self.dir.display())?)
    }

    fn require_free(&self, path: &Path) -> Result<()> {
        if self.force || path.symlink_metadata().is_err() {
            return Ok(());
        }
        let error = mistake(format!("{} is there already, so nothing was written", path.display()));
        Err(error.with_help("choose another folder, or replace the files with `--force`"))
    }

    fn publish(&self, drafts: &Path) -> io::Result<()> {
        let drafts = fs::read_dir(drafts)?.collect::<io::Result<Vec<_>>>()?;
        drafts.iter().try_for_each(|it| fs::rename(it.path(), self.dir.join(it.file_name())))
    }

    fn unwritable(&self, error: &io::Error) -> Error {
        mistake(format!("cannot write to the folder {}: {}", self.dir.display(), error.kind()))
    }
}
