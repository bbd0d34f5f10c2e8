//! `nthly show`.

use std::io::Write;
use std::path::PathBuf;

use clap::Args;
use nthly_lang::Result;

use crate::files::load_problem;

/// Print a problem's file: its task, examples and program
///
/// Saved as a .nth file, the output is a start for a problem of your own.
#[derive(Args)]
#[command(after_help = "Example:\n  nthly show snail")]
pub(super) struct Show {
    /// An id or a name from `nthly list`, or the path of a .nth file
    problem: PathBuf,
}

impl Show {
    pub(super) fn run(self) -> Result<()> {
        let problem = load_problem(&self.problem)?;
        Ok(writeln!(std::io::stdout(), "{}", problem.source().text().trim_end())?)
    }
}
