//! `nthly completions`.

use std::io::Write;

use clap::{Args, Command};
use clap_complete::Shell;
use nthly_lang::Result;

use super::usage::{examples, help};

#[derive(Args)]
#[command(about = help!(about_completions))]
#[command(after_help = examples(&["nthly completions bash"]))]
pub(super) struct Completions {
    #[arg(help = help!(help_completions_shell))]
    shell: Shell,
}

impl Completions {
    pub(super) fn run(self, mut program: Command) -> Result<()> {
        // The generator panics if it cannot write, as on a closed pipe.
        let mut script = Vec::new();
        clap_complete::generate(self.shell, &mut program, "nthly", &mut script);
        Ok(std::io::stdout().write_all(&script)?)
    }
}
