//! `nthly eval`, and a program on standard input.

use clap::Args;
use nthly_core::Budget;
use nthly_lang::{Result, Session, Source, TextInput};

use super::options::{Program, until_exit};
use super::usage::{examples, help};
use crate::answers::{AnswerStyle, Answers};
use crate::stdin::{self, Stdin};

#[derive(Args)]
#[command(about = help!(about_eval))]
#[command(after_help = examples(&["nthly eval 'count(burger(50)[:10^15], \"P\")'"]))]
pub(super) struct Eval {
    #[command(flatten)]
    program: Program,
    #[arg(long, help = help!(help_eval_json))]
    json: bool,
}

impl Eval {
    pub(super) fn run(self, budget: Budget) -> Result<()> {
        let (sources, mut session) = (self.program.sources()?, until_exit(Session::new(budget)));
        let format = if self.json { AnswerStyle::Json } else { AnswerStyle::for_stdout() };
        Answers::print(format, |output| Stdin::feed(|input| session.run(&sources, input, output)))
    }
}

pub(super) fn run_stdin(budget: Budget) -> Result<()> {
    let (source, mut session) =
        (Source::new(&stdin::read_all()?), until_exit(Session::new(budget)));
    Answers::print(AnswerStyle::for_stdout(), |output| {
        session.run(&[source], &mut TextInput::default(), output)
    })
}
