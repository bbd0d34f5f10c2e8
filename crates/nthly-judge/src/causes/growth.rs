//! Finds a value of the input with which a solution's time grows.
//!
//! With that value at its least the solution is quick, and somewhere on the way up it takes a time
//! that can be measured. A loop that never ends has no such middle.

use std::cell::Cell;
use std::sync::Arc;
use std::time::Duration;

use nthly_core::Int;
use nthly_lang::Result;

use crate::examiner::Examiner;
use crate::host::{Host, RunEnd};
use crate::inputs::{ChoiceKind, Choices, Preserve, between};
use crate::limits::RunLimits;
use crate::shrink::Shrunk;
use crate::solution::Solution;
use crate::verdict::Verdict;

/// No run is started once they have been charged this long, each at least what is measurable. By the
/// clock, a busy machine would lose the cause.
const TIME: Duration = Duration::from_secs(3);
/// What each run gets, and the least that is clearly more than noise.
const CUT_OFF: Duration = Duration::from_millis(200);
const LAST_CUT_OFF: Duration = Duration::from_secs(1);
const MEASURABLE: Duration = Duration::from_millis(40);
/// The values that are tried, from the start of the input.
const VALUES: usize = 6;

/// A value of the input, and the time that a run took with it.
pub(super) type Point = (Int, Duration);

pub(super) enum Growth {
    /// With the value at its least, further up, and as in the counterexample.
    Seen {
        name: Arc<str>,
        points: [Point; 2],
        failing: Int,
    },
    /// Each smaller input that was tried either ended at once, or not at all.
    Absent,
    Unknown,
}

pub(super) async fn measure<H: Host>(
    examiner: &Examiner<'_, H>,
    solution: &Solution<H::Executable>,
    least: &Shrunk<'_>,
) -> Result<Growth> {
    if least.failed.verdict != Verdict::TimeLimitExceeded || least.is_sudden {
        return Ok(Growth::Absent);
    }
    let (choices, spent) = (&least.test.choices, &Cell::default());
    let singles =
        choices.reads.iter().enumerate().filter(|(_, read)| read.kind != ChoiceKind::Items);
    for (place, read) in singles.filter(|(_, read)| read.offsets[0] > 0).take(VALUES) {
        if let Some(points) = (Dial { examiner, solution, choices, place, spent }).points().await? {
            return Ok(Growth::Seen { name: read.name.clone(), points, failing: read.value() });
        }
    }
    Ok(if spent.get() < TIME { Growth::Absent } else { Growth::Unknown })
}

/// One value of the counterexample, which is turned down.
struct Dial<'a, H: Host> {
    examiner: &'a Examiner<'a, H>,
    solution: &'a Solution<H::Executable>,
    choices: &'a Choices,
    place: usize,
    spent: &'a Cell<Duration>,
}

impl<H: Host> Dial<'_, H> {
    async fn points(&self) -> Result<Option<[Point; 2]>> {
        let failing = &self.choices.reads[self.place].offsets[0];
        let (mut quick, mut slow) = (Int::ZERO, failing.clone());
        let Some(start) = self.best_time(&quick, MEASURABLE).await? else { return Ok(None) };
        let measurable = (MEASURABLE + 2 * start.1).max(start.1 + self.jitter());
        while let Some(middle) = between(&quick, &slow).filter(|_| self.has_time()) {
            match self.best_time(&middle, measurable).await? {
                Some(point) if point.1 >= measurable => return Ok(Some([start, point])),
                Some(_) => quick = middle,
                None => slow = middle,
            }
        }
        // One step, as to the next level of a fractal, may take many times as long.
        let point = if slow < *failing { self.timed(&slow, LAST_CUT_OFF).await? } else { None };
        Ok(point.filter(|it| it.1 >= measurable).map(|point| [start, point]))
    }

    /// One run can be slow by bad luck, so one that takes `notable` or longer is repeated.
    async fn best_time(&self, offset: &Int, notable: Duration) -> Result<Option<Point>> {
        match self.timed(offset, CUT_OFF).await? {
            Some(point) if point.1 >= notable => {
                let again = self.timed(offset, CUT_OFF).await?;
                Ok(again.filter(|it| it.1 < point.1).or(Some(point)))
            }
            point => Ok(point),
        }
    }

    /// There is none if the input is invalid, or the run does not end well within `time`.
    async fn timed(&self, offset: &Int, time: Duration) -> Result<Option<Point>> {
        let (Examiner { host, maker, .. }, solution) = (self.examiner, self.solution);
        let mut edited = self.choices.clone();
        edited.reads[self.place].offsets[0] = offset.clone();
        if !self.has_time() {
            return Ok(None);
        }
        let test = maker.make_unanswered(&mut edited.replay(Preserve::Values))?.test();
        let Some(test) = test else { return Ok(None) };
        let input = solution.input_for(maker, &test.input)?;
        let limits = RunLimits { time: time + self.jitter(), ..solution.limits };
        let run = host.run(&solution.executable, &input, limits).await?;
        self.spent.update(|it| it + run.time.clamp(MEASURABLE, time));
        let read = test.choices.reads.get(self.place).filter(|_| run.end == RunEnd::Finished);
        Ok(read.map(|it| (it.value(), run.time)))
    }

    /// A runtime's start varies by this much from the one that is taken off a run's time.
    fn jitter(&self) -> Duration {
        self.examiner.host.start_up(&self.solution.executable) / 2
    }

    fn has_time(&self) -> bool {
        self.spent.get() < TIME
    }
}
