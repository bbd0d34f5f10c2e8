//! `nthly solve`.

use std::path::PathBuf;

use clap::Args;
use nthly_core::Budget;
use nthly_lang::{Input, Result, Session, TextInput};

use super::options::until_exit;
use super::usage::{examples, help};
use crate::files::load_problem;
use crate::render::answers::{Answers, Format};
use crate::stdin::Stdin;

#[derive(Args)]
#[command(about = help!(about_solve))]
#[command(after_help = examples(&["nthly solve snail 100 99 1000000000"]))]
pub(super) struct Solve {
    #[arg(help = help!(help_problem))]
    problem: PathBuf,
    #[arg(value_name = "VALUE", allow_negative_numbers = true, help = help!(help_values))]
    values: Vec<String>,
    #[arg(long, help = help!(help_no_limits))]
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
