//! `nthly solve`.

use std::path::PathBuf;

use clap::Args;
use nthly_core::Budget;
use nthly_lang::{Input, Result, Session, TextInput};

use super::options::until_exit;
use crate::files::load_problem;
use crate::render::answers::{Answers, Format};
use crate::stdin::Stdin;

/// Print a problem's answer, as its judge expects it
#[derive(Args)]
#[command(after_help = "Example:\n  nthly solve snail 100 99 1000000000")]
pub(super) struct Solve {
    /// An id or a name from `nthly list`, or the path of a .nth file
    problem: PathBuf,
    /// The input's values. Without any, they are read from standard input
    #[arg(value_name = "VALUE", allow_negative_numbers = true)]
    values: Vec<String>,
    /// Lift the upper bounds that are constants
    #[arg(long)]
    no_limits: bool,
}

impl Solve {
    pub(super) fn run(self, budget: Budget) -> Result<()> {
        let source = load_problem(&self.problem)?.source().clone();
        let session = Session::new(budget);
        let mut session =
            until_exit(if self.no_limits { session.without_limits() } else { session });
        Answers::print(Format::for_stdout(), |output| {
            feed_values(&self.values, |input| session.run(&[source], input, output))
        })
    }
}

/// Lets `run` read `values`, or standard input if there are none.
pub(super) fn feed_values(
    values: &[String],
    run: impl FnOnce(&mut dyn Input) -> Result<()>,
) -> Result<()> {
    if values.is_empty() { Stdin::feed(run) } else { run(&mut TextInput::new(&values.join(" "))) }
}
