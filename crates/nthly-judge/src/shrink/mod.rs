//! Makes a failing input smaller, for as long as it gets the same verdict.
//!
//! Every candidate is edited [`Choices`] that are replayed through the problem, so it is a valid
//! input and has its right answer.

mod counted;

use std::borrow::Cow;
use std::collections::HashSet;
use std::ops::Range;
use std::time::Duration;

use nthly_core::Int;
use nthly_lang::Result;

use self::counted::Counted;
use crate::examiner::{Examiner, TestResult, WarmTrust};
use crate::host::{Activity, Host};
use crate::inputs::{ChoiceKind, Choices, Crop, Preserve, SmallestInputs, TestCase, between};
use crate::solution::Solution;
use crate::stage::TestStage;
use crate::verdict::{FailedRun, Verdict};

/// No candidate is started after this long.
const TIME: Duration = Duration::from_secs(8);
/// How many of the smallest inputs are tried before the other passes, and after them, for a test
/// from the header, which fails before the suite gets to any.
const SMALLEST: [usize; 2] = [8, 40];
/// A failure that needs an even number, say, hides from a plain bisection. Each period costs a run
/// for each value, so an input of more than a few values gets only the first three.
const PERIODS: [i64; 13] = [1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 12, 16, 26];
const FEW_VALUES: usize = 8;
const UNCROPPED: [Crop; 2] = [Crop::First; 2];
/// In the search for an endless run, the part of the limit that a run gets, and that all get.
const GLANCE: u32 = 40;
const SHORTEST_GLANCE: Duration = Duration::from_millis(50);
const ALL_GLANCES: u32 = 4;
const LEAST_TIME: Duration = Duration::from_secs(1);

/// The smallest input that was found to fail as a test does.
pub(crate) struct Shrunk<'a> {
    pub(crate) test: Cow<'a, TestCase>,
    pub(crate) failed: FailedRun,
    /// Whether it runs out of time, although every smaller input that was tried ends at once.
    pub(crate) is_sudden: bool,
}

pub(crate) async fn shrink<'a, H: Host>(
    examiner: &'a Examiner<'a, H>,
    solution: &'a Solution<H::Executable>,
    stage: TestStage,
    test: &'a TestCase,
    failed: FailedRun,
) -> Result<Shrunk<'a>> {
    // Bisection would end at an input that takes just the limit, and fails only now and then.
    let margin = if failed.verdict == Verdict::TimeLimitExceeded { 2 } else { 1 };
    let times = [solution.limits.time.saturating_mul(margin), TIME];
    let shrinker = |trust| Shrinker::new(examiner, solution, test, failed.clone(), times, trust);
    let trials = examiner.trials.borrow().len();
    let mut least = shrinker(WarmTrust::Failures).run(stage).await?;
    if least.failed.is_warm {
        match examiner.repeat(solution, &least.test, &least.failed).await? {
            TestResult::Failed(again)
                if again.verdict == failed.verdict
                    && again.run.stdout == least.failed.run.stdout =>
            {
                least.failed = *again;
            }
            // Warm runs are not like this solution's own, so nothing that they showed is kept.
            _ => {
                examiner.trials.borrow_mut().truncate(trials);
                least = shrinker(WarmTrust::Passes).run(stage).await?;
            }
        }
    }
    // A smaller input may have an answer, unless it still takes the solution too long.
    if let Cow::Owned(test @ TestCase { is_unanswered: true, .. }) = &least.test
        && least.failed.verdict != Verdict::TimeLimitExceeded
    {
        let answered = examiner.maker.make(&mut test.choices.replay(Preserve::Offsets))?.test();
        least.failed.expected = answered.and_then(|it| it.answer);
    }
    Ok(Shrunk { is_sudden: false, ..least })
}

/// Shrinks a test that ran out of time as if the solution never ended, where a glance at each
/// candidate tells as much as the whole limit. The result has yet to be run in full.
pub(crate) async fn shrink_endless<'a, H: Host>(
    examiner: &'a Examiner<'a, H>,
    solution: &'a Solution<H::Executable>,
    stage: TestStage,
    test: &'a TestCase,
    failed: FailedRun,
) -> Result<Shrunk<'a>> {
    let limit = solution.limits.time;
    let times = [
        (limit / GLANCE).max(SHORTEST_GLANCE).min(limit),
        (limit / ALL_GLANCES).clamp(LEAST_TIME, TIME),
    ];
    Shrinker::new(examiner, solution, test, failed, times, WarmTrust::Passes).run(stage).await
}

/// A pass changes nothing before the read that it is given, but may remove later ones.
#[derive(Clone, Copy)]
enum ShrinkPass {
    CropGrids,
    DeleteCounted,
    ClearItems,
    LowerEach,
}

struct Shrinker<'a, H: Host> {
    examiner: &'a Examiner<'a, H>,
    solution: &'a Solution<H::Executable>,
    /// What each candidate gets.
    time: Duration,
    trust: WarmTrust,
    deadline: Duration,
    tried: HashSet<u64>,
    best: Cow<'a, TestCase>,
    failed: FailedRun,
    has_shrunk: bool,
}

impl<'a, H: Host> Shrinker<'a, H> {
    fn new(
        examiner: &'a Examiner<'a, H>,
        solution: &'a Solution<H::Executable>,
        test: &'a TestCase,
        failed: FailedRun,
        [time, all_time]: [Duration; 2],
        trust: WarmTrust,
    ) -> Self {
        let (deadline, tried, best) =
            (examiner.host.now() + all_time, HashSet::new(), Cow::Borrowed(test));
        Self { examiner, solution, time, trust, deadline, tried, best, failed, has_shrunk: false }
    }

    async fn run(mut self, stage: TestStage) -> Result<Shrunk<'a>> {
        self.examiner.host.show(Activity::Shrinking);
        match stage {
            // All smaller inputs have passed.
            TestStage::Small => {}
            TestStage::Example | TestStage::Given => {
                if !self.try_smallest(SMALLEST[0]).await? {
                    self.reduce().await?;
                    self.try_smallest(SMALLEST[1]).await?;
                }
            }
            _ => self.reduce().await?,
        }
        let is_sudden = stage != TestStage::Small && self.has_time();
        Ok(Shrunk { test: self.best, failed: self.failed, is_sudden })
    }

    /// Tries the smallest inputs in order, and returns whether one fails, which is then the least.
    async fn try_smallest(&mut self, count: usize) -> Result<bool> {
        let mut smallest = SmallestInputs::new();
        for _ in 0..count {
            let is_past_best =
                !self.choices().reads.is_empty() && !smallest.has_any_below(&self.choices().size());
            if is_past_best || !self.has_time() {
                break;
            }
            let Some(attempt) = smallest.next(&self.examiner.maker)? else { break };
            if self.consider(attempt.test()).await? {
                return Ok(true);
            }
        }
        Ok(false)
    }

    /// Deletes and lowers until neither helps, or the time is up.
    async fn reduce(&mut self) -> Result<()> {
        use ShrinkPass::*;
        self.has_shrunk = true;
        while std::mem::take(&mut self.has_shrunk) {
            for pass in [DeleteCounted, CropGrids, ClearItems, LowerEach] {
                let mut read = 0;
                while read < self.choices().reads.len() && self.has_time() {
                    match pass {
                        CropGrids => self.crop_grids(read).await?,
                        DeleteCounted => self.delete_counted(read).await?,
                        ClearItems => self.clear_items(read).await?,
                        LowerEach => self.lower_each(read).await?,
                    }
                    read += 1;
                }
            }
        }
        Ok(())
    }

    fn has_time(&self) -> bool {
        self.examiner.host.now() < self.deadline
    }

    fn choices(&self) -> &Choices {
        &self.best.choices
    }

    /// If the read may set a grid's size, lowers it step by step, and tries each part of the grid.
    async fn crop_grids(&mut self, read: usize) -> Result<()> {
        let reads = &self.choices().reads[read..];
        if reads[0].kind != ChoiceKind::Number || reads.iter().all(|it| it.cols.is_none()) {
            return Ok(());
        }
        let sides = [Crop::First, Crop::Last, Crop::Middle];
        let windows = sides.iter().flat_map(|down| sides.map(|across| [*down, across]));
        let crops: Vec<_> = windows.chain([[Crop::Spaced; 2]]).collect();
        let cells = |this: &Self| this.choices().each().count();
        'lowered: loop {
            let before = cells(self);
            for crop in &crops {
                if self.try_edit(*crop, |it| it.reads[read].offsets[0] -= &Int::ONE).await? {
                    if cells(self) < before {
                        continue 'lowered;
                    }
                    break;
                }
            }
            return Ok(());
        }
    }

    /// If the read counts items or rounds, deletes chunks of them, and lowers it to match.
    async fn delete_counted(&mut self, read: usize) -> Result<()> {
        let len = |choices: &Choices| Counted::by(choices, read).map_or(0, |counted| counted.len);
        let delete = |choices: &mut Choices, chunk| {
            if let Some(counted) = Counted::by(choices, read) {
                counted.delete(choices, chunk);
            }
        };
        self.for_each_chunk(len, delete).await
    }

    /// Gives chunks of a list, a text or a grid their simplest value.
    async fn clear_items(&mut self, read: usize) -> Result<()> {
        let len = |choices: &Choices| choices.reads[read].offsets.len();
        self.for_each_chunk(len, |it, chunk| it.reads[read].offsets[chunk].fill(Int::ZERO)).await
    }

    /// Tries `edit` on the whole, then on each half, each quarter and so on, from the end.
    async fn for_each_chunk(
        &mut self,
        len: impl Fn(&Choices) -> usize,
        edit: impl Fn(&mut Choices, Range<usize>),
    ) -> Result<()> {
        let mut width = len(self.choices());
        while width > 0 {
            let mut end = len(self.choices());
            while end > 0 && self.has_time() {
                let start = end.saturating_sub(width);
                self.try_edit(UNCROPPED, |choices| edit(choices, start..end)).await?;
                end = start.min(len(self.choices()));
            }
            width = if width == 1 { 0 } else { width.min(len(self.choices())).div_ceil(2) };
        }
        Ok(())
    }

    async fn lower_each(&mut self, read: usize) -> Result<()> {
        for item in 0..self.choices().reads[read].offsets.len() {
            self.lower(read, item).await?;
        }
        Ok(())
    }

    /// Bisects an offset, and then again among the offsets that leave its remainder by some period.
    async fn lower(&mut self, read: usize, item: usize) -> Result<()> {
        let magnitude = |this: &Self| this.choices().reads[read].offsets[item].abs();
        let sign = if self.choices().reads[read].offsets[item].is_negative() { -1 } else { 1 };
        let fails_at = async |this: &mut Self, magnitude: Int| {
            this.try_edit(UNCROPPED, |it| it.reads[read].offsets[item] = magnitude * sign).await
        };
        let periods =
            if self.choices().each().nth(FEW_VALUES).is_some() { &PERIODS[..3] } else { &PERIODS };
        for &period in periods {
            let (mut failing, rest) = magnitude(self).div_mod(&period.into()).unwrap_or_default();
            let at = |steps: &Int| steps * period + &rest;
            if failing.is_zero() || period > 1 && !fails_at(self, at(&(&failing - 1))).await? {
                continue;
            }
            let mut passing = Int::ZERO;
            if fails_at(self, at(&passing)).await? {
                continue;
            }
            failing -= &Int::from(i64::from(period > 1));
            while let Some(middle) = between(&passing, &failing).filter(|_| self.has_time()) {
                if fails_at(self, at(&middle)).await? {
                    failing = middle;
                } else {
                    passing = middle;
                }
            }
        }
        Ok(())
    }

    /// Returns whether the edited input is smaller and fails alike, and is therefore the new best.
    async fn try_edit(&mut self, crop: [Crop; 2], edit: impl FnOnce(&mut Choices)) -> Result<bool> {
        if !self.has_time() {
            return Ok(false);
        }
        let mut edited = self.choices().clone();
        edit(&mut edited);
        if !edited.is_within_bounds() || edited.size() >= self.choices().size() {
            return Ok(false);
        }
        for keep in [Preserve::Offsets, Preserve::Values] {
            let (maker, choose) = (&self.examiner.maker, &mut edited.replay_cropped(keep, crop));
            let attempt = if self.best.is_unanswered {
                maker.make_unanswered(choose)
            } else {
                maker.make(choose)
            };
            let test = attempt?.test();
            let has_moved = test.as_ref().is_none_or(|test| !test.choices.has_origins_of(&edited));
            if self.consider(test).await? {
                return Ok(true);
            }
            if !has_moved || !self.has_time() {
                break;
            }
        }
        Ok(false)
    }

    async fn consider(&mut self, test: Option<TestCase>) -> Result<bool> {
        let Some(test) = test else { return Ok(false) };
        // A test from the header that no choices could make is known only by its text.
        let is_smaller = match self.choices().reads.is_empty() {
            true => test.input.len() < self.best.input.len(),
            false => test.choices.size() < self.choices().size(),
        };
        if !is_smaller {
            return Ok(false);
        }
        // Other choices can make the same input, as they do a sorted list.
        if test.input != self.best.input {
            let Some(failed) = self.failure_on(&test).await? else { return Ok(false) };
            self.failed = failed;
        }
        (self.best, self.has_shrunk) = (Cow::Owned(test), true);
        Ok(true)
    }

    async fn failure_on(&mut self, test: &TestCase) -> Result<Option<FailedRun>> {
        if !self.tried.insert(test.digest()) {
            return Ok(None);
        }
        Ok(match self.examiner.examine(self.solution, test, self.time, self.trust).await? {
            TestResult::Failed(failed) if failed.verdict == self.failed.verdict => Some(*failed),
            _ => None,
        })
    }
}
