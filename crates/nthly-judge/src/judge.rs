//! Takes a solution through a problem's tests.

use std::ops::ControlFlow;
use std::rc::Rc;

use nthly_core::Budget;
use nthly_lang::{Error, Problem, Result};
use nthly_text::message;

use crate::examiner::{Examiner, TestResult, WarmTrust};
use crate::failure::Failure;
use crate::function::uncalled_function;
use crate::gaps::narrow_long;
use crate::host::{Activity, Host};
use crate::inputs::{Extents, Suite, TestCase, TestMaker, TestPlan};
use crate::reference::Reference;
use crate::report::{PeakUsage, Report, TestCounts};
use crate::schedule::Schedule;
use crate::solution::{Compiler, Solution, Unbuilt};
use crate::source::SourceCode;
use crate::stage::TestStage;
use crate::verdict::Verdict;

/// A problem's tests with their answers, and a host to run solutions on them.
pub struct Judge<'a, H: Host> {
    examiner: Examiner<'a, H>,
    plan: TestPlan,
    wants_causes: bool,
}

/// A test with its right answer.
#[derive(Clone, Copy, Debug)]
#[non_exhaustive]
pub struct AnsweredTest<'a> {
    /// Its place in the suite, from 1.
    pub number: usize,
    /// Where it is from.
    pub stage: TestStage,
    /// The input.
    pub input: &'a str,
    /// The answer.
    pub expected: &'a str,
}

impl<'a, H: Host> Judge<'a, H> {
    /// The answers come from the program `against`, or else from the problem, which has `budget`
    /// for each. It must then print an answer, or have a `judge` block.
    pub fn new(
        host: &'a H,
        problem: &'a Problem,
        plan: TestPlan,
        budget: Budget,
        against: Option<Solution<H::Executable>>,
    ) -> Result<Self> {
        let maker = TestMaker::new(problem, budget, against.is_none())?;
        if against.is_none() && !maker.has_judge_block {
            require_answers(&maker, plan)?;
        }
        Ok(Self {
            examiner: Examiner {
                host,
                maker,
                reference: against.map(Reference::new),
                trials: Default::default(),
            },
            plan,
            wants_causes: true,
        })
    }

    /// Leaves the causes out of its reports, and so runs no watch.
    #[must_use]
    pub fn without_causes(self) -> Self {
        Self { wants_causes: false, ..self }
    }

    /// Builds `source` as the problem calls it, and [checks](Self::check) that.
    pub async fn check_source(
        &self,
        source: &SourceCode,
        compiler: &impl Compiler<Executable = H::Executable>,
    ) -> Result<Report> {
        let Examiner { host, maker, .. } = &self.examiner;
        let built = Solution::build(source, compiler, maker.problem, maker.budget.clone()).await?;
        let uncalled = uncalled_function(maker.problem, source);
        let mut report = match built {
            Ok(solution) => self.run_tests(&solution, uncalled.is_none()).await?,
            Err(Unbuilt::Failed(messages)) => Report::not_compiled(&messages),
            Err(Unbuilt::Gap(reason)) => return Ok(Report::no_verdict(reason)),
        };
        if matches!(report.verdict, Verdict::Accepted | Verdict::None) {
            report.notes.extend(source.is_misnamed_java().then(|| message!(judge_not_main)));
            return Ok(report);
        }
        if let Some(mistake) = uncalled {
            return Err(mistake);
        }
        if source.is_malformed {
            report.notes.push(message!(judge_not_utf8, file = source.name));
        }
        let doubt = report.counterexample.as_ref().and(narrow_long(source, host.long_bits()));
        Ok(doubt.into_iter().fold(report, Report::withheld))
    }

    /// Runs `solution` on every test, up to the first that it fails, shrinks that one, and looks for
    /// the causes.
    ///
    /// Several tests run at once, but the report is the one that running them in turn would give.
    pub async fn check(&self, solution: &Solution<H::Executable>) -> Result<Report> {
        self.run_tests(solution, true).await
    }

    /// Unless `follows_up`, only the verdict is wanted.
    async fn run_tests(
        &self,
        solution: &Solution<H::Executable>,
        follows_up: bool,
    ) -> Result<Report> {
        let examiner = &self.examiner;
        let mut schedule = self.schedule(|test| async move {
            examiner.examine(solution, &test, solution.limits.time, WarmTrust::Passes).await
        });
        let (mut counts, mut usage) = (TestCounts::default(), PeakUsage::default());
        examiner.trials.take();
        let mut passed = Extents::default();
        while let Some((stage, test, result)) = schedule.next().await? {
            let mut result = result?;
            if let TestResult::Failed(failed) = result {
                if !follows_up {
                    return Ok(Report::failed(counts, stage, &test.input, false, *failed));
                }
                schedule.pause();
                let Self { plan, wants_causes, .. } = *self;
                let failure =
                    Failure { examiner, solution, plan, wants_causes, counts, stage, test: &test };
                match failure.follow_up(*failed).await? {
                    ControlFlow::Break(report) => return Ok(report),
                    ControlFlow::Continue(repeated) => result = repeated,
                }
            }
            match result {
                TestResult::Passed(used) => {
                    (counts.done, usage) = (counts.done + 1, usage.max(used));
                    passed.add(&test.choices);
                }
                // The suite counts it as refused, and makes another in its place.
                _ if test.is_unanswered => continue,
                _ => counts.unanswered += 1,
            }
            self.show(counts);
        }
        let is_strict =
            examiner.reference.is_none() && self.plan.tests >= TestPlan::default().tests;
        let report = Report::accepted(self.finish(counts, &schedule.suite)?, usage);
        Ok(report.short_of(&schedule.suite.shortfalls(&passed), is_strict))
    }

    /// Hands each test that has an answer to `take`, in order.
    pub async fn for_each_test(
        &self,
        mut take: impl FnMut(AnsweredTest) -> Result<()>,
    ) -> Result<TestCounts> {
        let examiner = &self.examiner;
        let mut schedule = self.schedule(|test| async move { examiner.answer(&test).await });
        let mut counts = TestCounts::default();
        while let Some((stage, test, answer)) = schedule.next().await? {
            if test.is_unanswered {
                continue;
            }
            if let Some(expected) = &answer? {
                counts.done += 1;
                let number = counts.done + counts.unanswered;
                take(AnsweredTest { number, stage, input: &test.input, expected })?;
            } else {
                counts.unanswered += 1;
            }
            self.show(counts);
        }
        self.finish(counts, &schedule.suite)
    }

    fn schedule<W: Fn(Rc<TestCase>) -> F, F: Future>(&self, work: W) -> Schedule<'_, W, F> {
        self.show(TestCounts::default());
        let Examiner { host, maker, .. } = &self.examiner;
        Schedule::new(Suite::new(maker, self.plan), host.runs_at_once(), work)
    }

    fn show(&self, counts: TestCounts) {
        let done = counts.done + counts.unanswered;
        self.examiner.host.show(Activity::Testing { done, total: self.plan.tests });
    }

    fn finish(&self, counts: TestCounts, suite: &Suite) -> Result<TestCounts> {
        match &self.examiner.reference {
            Some(reference) if counts.done == 0 => Err(reference.answered_nothing()),
            _ => Ok(TestCounts { refused: suite.refused(), ..counts }),
        }
    }
}

/// A problem that never prints would accept only silence, or any solution that is silent.
fn require_answers(maker: &TestMaker, plan: TestPlan) -> Result<()> {
    let mut suite = Suite::new(maker, plan);
    while let Some((_, test)) = suite.next()? {
        if test.answer.is_some() {
            return Ok(());
        }
    }
    let error = Error::mistake(message!(judge_prints_no_answer, problem = maker.problem.id()));
    Err(error.with_help(message!(judge_prints_no_answer_help)))
}
