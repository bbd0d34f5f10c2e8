//! `nthly completions`.

use std::io::Write;

use clap::{Args, CommandFactory};
use clap_complete::Shell;
use nthly_lang::Result;

use super::Cli;

/// Print a script that completes nthly's commands in a shell
#[derive(Args)]
#[command(after_help = "Example:\n  nthly completions bash")]
pub(super) struct Completions {
    /// The shell that is to load the script
    shell: Shell,
}

impl Completions {
    pub(super) fn run(self) -> Result<()> {
        // The generator panics if it cannot write, as on a closed pipe.
        let mut script = Vec::new();
        clap_complete::generate(self.shell, &mut Cli::command(), "nthly", &mut script);
        Ok(std::io::stdout().write_all(&script)?)
    }
}
