//! Runs one solution on one test.

use std::cell::RefCell;
use std::time::Duration;

use nthly_lang::Result;

use crate::host::{Host, Run, RunEnd};
use crate::inputs::{TestCase, TestMaker};
use crate::limits::RunLimits;
use crate::reference::Reference;
use crate::report::PeakUsage;
use crate::solution::Solution;
use crate::verdict::{FailedRun, Verdict};

/// What a solution may print beyond twice the answer's length before it is cut off.
const SPARE_OUTPUT_BYTES: u64 = 1 << 20;

pub(crate) enum TestResult {
    Passed(PeakUsage),
    /// The run ended well, but the right answer is not known.
    Unanswered,
    Failed(Box<FailedRun>),
}

/// How far the result of a [warm run](Host::run_warm) is believed.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) enum WarmTrust {
    Passes,
    /// Those too, for a caller that repeats the one that it reports.
    Failures,
}

/// A run on a short test, kept for the search for causes.
pub(crate) struct Trial {
    pub(crate) input: String,
    pub(crate) expected: String,
    /// There is none if the run did not end well.
    pub(crate) got: Option<String>,
    pub(crate) has_passed: bool,
}

impl Trial {
    /// Whether an input or an output is short enough to keep.
    pub(crate) fn suits(text: &str) -> bool {
        text.len() <= 4000
    }
}

/// Knows the right answers, and has a host to run solutions.
pub(crate) struct Examiner<'a, H: Host> {
    pub(crate) host: &'a H,
    pub(crate) maker: TestMaker<'a>,
    /// Where the answers come from, if not from the problem.
    pub(crate) reference: Option<Reference<H::Executable>>,
    /// Those of the solution in hand.
    pub(crate) trials: RefCell<Vec<Trial>>,
}

impl<H: Host> Examiner<'_, H> {
    pub(crate) async fn answer(&self, test: &TestCase) -> Result<Option<String>> {
        match &self.reference {
            Some(reference) => reference.answer(self.host, &self.maker, &test.input).await,
            None => Ok((!test.is_unanswered).then(|| test.answer.clone().unwrap_or_default())),
        }
    }

    /// The solution gets `time`, whatever its limit is.
    pub(crate) async fn examine(
        &self,
        solution: &Solution<H::Executable>,
        test: &TestCase,
        time: Duration,
        trust: WarmTrust,
    ) -> Result<TestResult> {
        let expected = self.answer(test).await?;
        let expected = expected.as_deref();
        let input = solution.input_for(&self.maker, &test.input)?;
        let limits = RunLimits { time, ..self.limits(solution, expected) };
        let warm = self.host.run_warm(&solution.executable, &input, limits).await;
        let result = match warm.map(|run| self.assess(solution, run, test, expected)).transpose()? {
            Some(passed @ TestResult::Passed(_)) => passed,
            Some(TestResult::Failed(failed)) if trust == WarmTrust::Failures => {
                TestResult::Failed(FailedRun { is_warm: true, ..*failed }.into())
            }
            _ => {
                let run = self.host.run(&solution.executable, &input, limits).await?;
                self.assess(solution, run, test, expected)?
            }
        };
        if let Some(expected) = expected.filter(|it| Trial::suits(it) && Trial::suits(&test.input))
        {
            self.note(&test.input, expected, &result);
        }
        Ok(result)
    }

    /// Runs a failed test again, with the whole limit and no warm run.
    pub(crate) async fn repeat(
        &self,
        solution: &Solution<H::Executable>,
        test: &TestCase,
        failed: &FailedRun,
    ) -> Result<TestResult> {
        if failed.verdict == Verdict::TimeLimitExceeded {
            self.host.measure_start_up(&solution.executable).await;
        }
        let (input, expected) =
            (solution.input_for(&self.maker, &test.input)?, failed.expected.as_deref());
        let run =
            self.host.run(&solution.executable, &input, self.limits(solution, expected)).await?;
        self.assess(solution, run, test, expected)
    }

    /// The first and the longest of the tests that were passed, each with its answer.
    pub(crate) fn some_passed(&self) -> Vec<(String, String)> {
        let trials = self.trials.borrow();
        let passed = || trials.iter().filter(|it| it.has_passed);
        let mut some =
            Vec::from_iter(passed().take(1).chain(passed().max_by_key(|it| it.input.len())));
        some.dedup_by_key(|it| &it.input);
        some.into_iter().map(|it| (it.input.clone(), it.expected.clone())).collect()
    }

    fn note(&self, input: &str, expected: &str, result: &TestResult) {
        let (got, has_passed) = match result {
            TestResult::Failed(failed) => {
                let Run { end, stdout, .. } = &failed.run;
                ((*end == RunEnd::Finished && Trial::suits(stdout)).then(|| stdout.clone()), false)
            }
            _ => (Some(expected.to_owned()), true),
        };
        self.trials.borrow_mut().push(Trial {
            input: input.into(),
            expected: expected.into(),
            got,
            has_passed,
        });
    }

    fn assess(
        &self,
        solution: &Solution<H::Executable>,
        run: Run,
        test: &TestCase,
        expected: Option<&str>,
    ) -> Result<TestResult> {
        let (usage, run) = (PeakUsage::of(&run), solution.answer_of(run));
        let failed = FailedRun::of(run, solution.limits, &self.maker, &test.input, expected)?;
        Ok(match (failed, expected) {
            (Some(failed), _) => TestResult::Failed(failed.into()),
            (None, Some(_)) => TestResult::Passed(usage),
            (None, None) => TestResult::Unanswered,
        })
    }

    /// Where there are many right answers, another may be far longer than the expected one.
    fn limits(&self, solution: &Solution<H::Executable>, expected: Option<&str>) -> RunLimits {
        let Some(expected) = expected else { return solution.limits };
        let least = if self.maker.has_judge_block { solution.limits.output_bytes } else { 0 };
        let output_bytes = (2 * expected.len() as u64 + SPARE_OUTPUT_BYTES).max(least);
        RunLimits { output_bytes, ..solution.limits }
    }
}
