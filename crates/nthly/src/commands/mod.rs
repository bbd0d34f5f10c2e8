//! The command line. Each command is one file, with its arguments and its `run`.

mod check;
mod completions;
mod draw;
mod eval;
mod explain;
mod generate;
mod list;
mod options;
mod repl;
mod show;
mod solve;
mod terms;

use std::io::{self, IsTerminal};
use std::process::ExitCode;

use clap::{Parser, Subcommand};
use nthly_lang::Result;

/// Answers questions about recursively defined sequences and grids too large to build.
///
/// With no command, opens a REPL on a terminal, and otherwise runs standard input as a program.
#[derive(Parser)]
#[command(name = "nthly", version, after_help = EXAMPLE)]
pub(crate) struct Cli {
    #[command(subcommand)]
    command: Option<Command>,
    #[command(flatten)]
    limits: options::Limits,
}

const EXAMPLE: &str = "Example:
  nthly solve burger 50 4321098765432109

Exit status: 0 done, 1 the checked solution is wrong, 2 a mistake, 3 past a limit.";

#[derive(Subcommand)]
enum Command {
    Eval(eval::Eval),
    Solve(solve::Solve),
    Explain(explain::Explain),
    Check(check::Check),
    Gen(generate::Generate),
    List(list::List),
    Show(show::Show),
    Terms(terms::Terms),
    Draw(draw::Draw),
    Completions(completions::Completions),
}

impl Cli {
    pub(crate) fn run(self) -> Result<ExitCode> {
        let budget = self.limits.budget();
        match self.command {
            None if io::stdin().is_terminal() => repl::run(budget)?,
            None => eval::run_stdin(budget)?,
            Some(Command::Eval(command)) => command.run(budget)?,
            Some(Command::Solve(command)) => command.run(budget)?,
            Some(Command::Explain(command)) => command.run(budget)?,
            Some(Command::Check(command)) => return command.run(budget),
            Some(Command::Gen(command)) => command.run(budget)?,
            Some(Command::List(command)) => command.run()?,
            Some(Command::Show(command)) => command.run()?,
            Some(Command::Terms(command)) => command.run(budget)?,
            Some(Command::Draw(command)) => command.run(budget)?,
            Some(Command::Completions(command)) => command.run()?,
        }
        Ok(ExitCode::SUCCESS)
    }
}
