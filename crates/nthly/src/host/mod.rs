//! The offline judge: makes a problem's tests, runs a solution on them, and shrinks a failure.
//!
//! [`inputs`] knows problems and starts no process. [`programs`] starts processes and knows no
//! problem. The files beside them join the two.

mod inputs;
pub(crate) mod interrupt;
mod pool;
mod programs;
pub(crate) mod progress;
mod reference;
pub(crate) mod report;
mod shrink;
pub(crate) mod text;
mod verdict;

use std::ops::ControlFlow;
use std::path::Path;
use std::sync::Arc;
use std::sync::atomic::{AtomicBool, Ordering};
use std::time::Instant;

use nthly_core::Budget;
use nthly_lang::{Error, ErrorKind, Problem, Result};

use self::inputs::{Author, Suite, Test};
pub(crate) use self::inputs::{Plan, Stage};
pub(crate) use self::pool::{Answered, Tally};
pub(crate) use self::programs::{Allowed, Submission};
use self::programs::{Built, Program};
use self::reference::Reference;
pub(crate) use self::verdict::{Failure, Verdict};
use crate::files::mistake;

/// What became of a solution.
pub(crate) enum Report {
    Accepted(Tally),
    /// What the compiler said.
    NotCompiled(String),
    Failed {
        /// The tests before the first that failed.
        tally: Tally,
        /// Where that one is from.
        stage: Stage,
        /// Whether `failure` is on a smaller input than that one.
        is_shrunk: bool,
        failure: Box<Failure>,
    },
}

/// A problem's tests, with their answers.
pub(crate) struct Judge<'a> {
    author: Author<'a>,
    reference: Reference,
    plan: Plan,
    interrupt: Arc<AtomicBool>,
}

impl<'a> Judge<'a> {
    /// The answers come from the source `against`, or else from the problem. Setting `interrupt`
    /// ends any work with an error of the kind `Cancelled`.
    pub(crate) fn new(
        problem: &'a Problem,
        plan: Plan,
        against: Option<&Path>,
        budget: Budget,
        interrupt: Arc<AtomicBool>,
    ) -> Result<Self> {
        let budget = budget.with_cancel_flag(Arc::clone(&interrupt));
        let author = Author { problem, budget, answers: against.is_none() };
        let mut judge = Self { author, reference: Reference::Problem, plan, interrupt };
        if let Some(source) = against {
            let allowed = Allowed { header: &problem.header()?, seconds: None, megabytes: None };
            judge.reference = Reference::build(source, allowed, &|| judge.is_interrupted())?;
        } else {
            judge.require_answers()?;
        }
        Ok(judge)
    }

    /// Past the `deadline`, if there is one, no test is started that is not in the first pass.
    pub(crate) fn check(
        &self,
        submission: &Submission,
        allowed: Allowed,
        deadline: Option<Instant>,
    ) -> Result<Report> {
        let solution = match Program::build(submission, allowed, &|| self.is_interrupted())? {
            Built::Ready(program) => program,
            Built::Failed(messages) => return Ok(Report::NotCompiled(messages)),
        };
        let (tally, failed) = pool::first_result(self, deadline, &|answered, should_stop| {
            let Answered { stage, test, expected, .. } = answered;
            Ok(verdict::judge(&solution, test, expected, should_stop)?.map(|it| (stage, it)))
        })?;
        let Some((stage, failure)) = failed else { return Ok(Report::Accepted(tally)) };
        let first_input = failure.test.digest();
        let failure = Box::new(self.shrink(&solution, stage, failure)?);
        Ok(Report::Failed {
            tally,
            stage,
            is_shrunk: failure.test.digest() != first_input,
            failure,
        })
    }

    /// Hands each test to `take`, from several threads and in no fixed order.
    pub(crate) fn for_each_test(
        &self,
        take: impl Fn(Answered) -> Result<()> + Sync,
    ) -> Result<Tally> {
        Ok(pool::first_result::<()>(self, None, &|answered, _| take(answered).map(|()| None))?.0)
    }

    fn shrink(&self, solution: &Program, stage: Stage, failure: Failure) -> Result<Failure> {
        let should_stop = || self.is_interrupted();
        let judge = |mut test: Test| match self.reference.answer(&mut test, &should_stop)? {
            Some(expected) => verdict::judge(solution, test, expected, &should_stop),
            None => Ok(None),
        };
        shrink::shrink(&self.author, &judge, stage, failure)
    }

    /// A problem that never prints would accept only silence, or any solution that is silent.
    fn require_answers(&self) -> Result<()> {
        let mut has_printed = false;
        Suite::make(&self.author, self.plan, &mut |_, test| {
            has_printed = test.answer.is_some();
            if has_printed { ControlFlow::Break(()) } else { ControlFlow::Continue(()) }
        })?;
        if has_printed {
            return Ok(());
        }
        let error = mistake(format!("{} prints no answer", self.author.problem.id()));
        Err(error
            .with_help("take the answers from a program that is right, with `--against SOURCE`"))
    }

    fn is_interrupted(&self) -> bool {
        self.interrupt.load(Ordering::Relaxed)
    }

    fn require_uninterrupted(&self) -> Result<()> {
        if self.is_interrupted() {
            Err(Error::new(ErrorKind::Cancelled, "interrupted"))
        } else {
            Ok(())
        }
    }
}
