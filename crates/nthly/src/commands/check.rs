//! `nthly check`.

use std::ffi::OsString;
use std::io::Write;
use std::path::PathBuf;
use std::process::ExitCode;
use std::time::{Duration, Instant};

use clap::Args;
use nthly_core::Budget;
use nthly_lang::{Problem, Result};

use crate::files::load_problem;
use crate::host::interrupt;
use crate::host::report;
use crate::host::{Allowed, Judge, Plan, Report, Submission};

const DEFAULT_TESTS: usize = 400;
/// How long a check goes on, unless the user asks for a number of tests.
const DEFAULT_TIME: Duration = Duration::from_secs(20);

/// Judge a solution, and find a smallest input on which it fails
///
/// The solution runs with your rights: this is no sandbox.
#[derive(Args)]
#[command(
    override_usage = "nthly check [OPTIONS] <PROBLEM> <SOURCE>\n       \
                      nthly check [OPTIONS] <PROBLEM> -- <COMMAND>...",
    after_help = "Example:\n  nthly check snail Main.java\n  nthly check snail -- ruby snail.rb"
)]
pub(super) struct Check {
    /// An id or a name from `nthly list`, or the path of a .nth file
    problem: PathBuf,
    /// The solution, in C, C++, Go, Java, JavaScript, Kotlin, Python or Rust
    #[arg(required_unless_present = "command", conflicts_with = "command")]
    source: Option<PathBuf>,
    /// A command that runs the solution, in place of a source
    #[arg(last = true)]
    command: Vec<OsString>,
    #[command(flatten)]
    tests: Tests,
    /// The time for one test [default: the problem's, with an allowance for the language]
    #[arg(long, value_name = "S", value_parser = seconds)]
    seconds: Option<f64>,
    /// The memory for one test [default: the problem's, with an allowance for the language]
    #[arg(long, value_name = "M", value_parser = clap::value_parser!(u64).range(1..=1 << 30))]
    megabytes: Option<u64>,
    /// Print the report as one JSON object
    #[arg(long)]
    json: bool,
}

/// Which tests there are, and where their answers come from.
#[derive(Args)]
pub(super) struct Tests {
    /// Take the right answers from this program, and not from the problem
    #[arg(long, value_name = "SOURCE")]
    against: Option<PathBuf>,
    /// How many tests [default: 400, of which a slow solution gets fewer]
    #[arg(long, value_name = "N", value_parser = clap::value_parser!(u32).range(1..))]
    tests: Option<u32>,
    /// The same seed gives the same tests
    #[arg(long, value_name = "N", default_value_t = 0)]
    seed: u64,
}

impl Tests {
    pub(super) fn count(&self) -> usize {
        self.tests.map_or(DEFAULT_TESTS, |tests| tests as usize)
    }

    pub(super) fn judge<'a>(&self, problem: &'a Problem, budget: Budget) -> Result<Judge<'a>> {
        let plan = Plan { seed: self.seed, tests: self.count() };
        Judge::new(problem, plan, self.against.as_deref(), budget, interrupt::catch()?)
    }
}

impl Check {
    pub(super) fn run(self, budget: Budget) -> Result<ExitCode> {
        if self.source.as_ref().is_some_and(|source| source.extension() == Some("nth".as_ref())) {
            let error = crate::files::mistake("the solution is a .nth file");
            return Err(error.with_help("the problem comes first: `nthly check PROBLEM SOURCE`"));
        }
        let problem = load_problem(&self.problem)?;
        let Self { seconds, megabytes, .. } = self;
        let allowed = Allowed { header: &problem.header()?, seconds, megabytes };
        let submission = self.source.map_or(Submission::Command(self.command), Submission::Source);
        let deadline = self.tests.tests.is_none().then(|| Instant::now() + DEFAULT_TIME);
        let report = self.tests.judge(&problem, budget)?.check(&submission, allowed, deadline)?;

        // Only a problem's own answers can be explained.
        let name = self.problem.to_string_lossy();
        let explained = self.tests.against.is_none().then_some(&*name);
        let render = if self.json { report::json } else { report::text };
        let written = writeln!(anstream::stdout(), "{}", render(&report, explained));
        match report {
            Report::Accepted(_) => Ok(written.map(|()| ExitCode::SUCCESS)?),
            // A closed pipe must not turn a wrong solution into a success.
            _ => Ok(ExitCode::FAILURE),
        }
    }
}

fn seconds(text: &str) -> Result<f64, &'static str> {
    let seconds = text.parse().ok().filter(|it: &f64| *it > 0.0 && it.is_finite());
    seconds.ok_or("expected a positive number, such as 2 or 0.5")
}
