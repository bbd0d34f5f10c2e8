//! Finds the values of an input that move the position of a query, by nudging each in turn.

use std::sync::Arc;

use fastrand::Rng;
use nthly_core::Int;
use nthly_lang::Result;

use super::author::{Author, Outcome};
use super::case::{Case, Keep, Kind, Slot};
use super::generator::Choose;
use super::layout::Layout;
use super::recipes::uniform;
use super::walk::{Walk, walks};

/// The values that are nudged, from the first on.
const NUDGED_READS: usize = 12;
/// The offsets at which values are nudged. The first is cheap as a level. The others are for a
/// position that it leaves in a base case, where there is no walk.
const MODEST: [i64; 3] = [10, 101, 10_000];
/// The work of all probes, in levels walked. It is counted and not timed, so a seed fixes the tests.
const WORK: usize = 200_000;
/// What a run of the problem counts as, besides its levels.
const WORK_PER_RUN: usize = 100;

/// A run of the problem.
pub(super) struct Probe {
    case: Case,
    pub(super) walks: Vec<Walk>,
}

/// The numbers in an input that has one query and short texts.
#[derive(Clone, Copy)]
pub(super) enum Base<'a> {
    Modest,
    /// This name has this offset, and the others are modest.
    Level(&'a str, u64),
    /// Most of the way up their bounds, which leaves later values some room.
    Large,
}

pub(super) struct Prober<'a> {
    author: &'a Author<'a>,
    layout: &'a Layout,
    seed: u64,
    modest: i64,
    work: usize,
}

impl<'a> Prober<'a> {
    pub(super) fn new(author: &'a Author, layout: &'a Layout, seed: u64) -> Self {
        Self { author, layout, seed, modest: MODEST[0], work: 0 }
    }

    pub(super) fn base(&mut self, base: Base) -> Result<Option<Probe>> {
        let (mut rng, layout, modest) = (Rng::with_seed(self.seed), self.layout, self.modest);
        self.run(&mut |slot: Slot| match (base, slot.kind) {
            (Base::Level(name, level), _) if name == slot.name => level.into(),
            (_, Kind::Count) if slot.domain.is_some() => 2.into(),
            _ if layout.is_length(slot) => Int::ONE - &slot.bounds.origin,
            (_, Kind::Items) => uniform(slot.bounds, &mut rng),
            (Base::Large, _) => (&slot.bounds.high * 5).div_mod(&7.into()).unwrap_or_default().0,
            _ => modest.into(),
        })
    }

    pub(super) fn replay(&mut self, case: &Case) -> Result<Option<Probe>> {
        self.run(&mut case.replay(Keep::Offsets))
    }

    pub(super) fn levers(&mut self) -> Result<Vec<Lever>> {
        for modest in MODEST {
            self.modest = modest;
            let levers = self.nudge_each()?;
            if !levers.is_empty() {
                return Ok(levers);
            }
        }
        Ok(Vec::new())
    }

    fn nudge_each(&mut self) -> Result<Vec<Lever>> {
        let mut levers = Vec::<Lever>::new();
        let base = self.base(Base::Modest)?;
        let Some(base) = base.filter(|base| !base.walks.is_empty()) else { return Ok(levers) };
        // Of two values that move one position, the later is the one that is meant to.
        for (place, read) in base.case.reads.iter().enumerate().take(NUDGED_READS).rev() {
            let Some(offset) = read.offsets.first() else { continue };
            let step = if read.bounds.contains(&(offset + 2)) { 1 } else { -1 };
            let mut nudged = |by: i64| self.replay(&moved(&base.case, place, offset + by));
            let Some((near, far)) = nudged(step)?.zip(nudged(2 * step)?) else { continue };
            let runs = base.walks.iter().zip(&near.walks).zip(&far.walks);
            let lever = runs.enumerate().find_map(|(walk, ((base, near), far))| {
                let shift = &near.position - &base.position;
                let is_even = !shift.is_zero() && &far.position - &near.position == shift;
                let is_new = levers.iter().all(|lever| lever.walk != walk);
                (is_even && is_new).then(|| Lever {
                    name: read.name.clone(),
                    walk,
                    slope: shift * step,
                })
            });
            levers.extend(lever);
        }
        Ok(levers)
    }

    /// Gives nothing for an input that the problem does not answer, or once the work is used up.
    fn run(&mut self, choose: Choose) -> Result<Option<Probe>> {
        if self.work >= WORK {
            return Ok(None);
        }
        let (outcome, events) = self.author.trace(self.layout.short_choices(), choose)?;
        let walks = walks(&events);
        self.work += WORK_PER_RUN + walks.iter().map(|walk| walk.levels.len()).sum::<usize>();
        if let Outcome::Refused(_) = outcome {
            self.work += WORK / 2;
        }
        Ok(outcome.test().map(|test| Probe { case: test.case, walks }))
    }
}

/// A name whose first value moves the position of a walk by `slope` for each step.
pub(super) struct Lever {
    pub(super) name: Arc<str>,
    /// The walk's place among those of a run.
    walk: usize,
    slope: Int,
}

impl Lever {
    pub(super) fn grip<'a>(&'a self, Probe { case, walks }: &'a Probe) -> Option<Grip<'a>> {
        let read =
            case.reads.iter().position(|it| it.name == self.name && !it.offsets.is_empty())?;
        Some(Grip { slope: &self.slope, case, read, position: &walks.get(self.walk)?.position })
    }

    pub(super) fn walk_of(&self, probe: Probe) -> Option<Walk> {
        probe.walks.into_iter().nth(self.walk)
    }
}

/// A lever in one input.
pub(super) struct Grip<'a> {
    slope: &'a Int,
    case: &'a Case,
    read: usize,
    position: &'a Int,
}

impl Grip<'_> {
    /// The input with the lever at each of its ends, and where it is.
    pub(super) fn first_cases(&self) -> [Case; 3] {
        let read = &self.case.reads[self.read];
        let offsets = [&read.bounds.high, &read.bounds.low, &read.offsets[0]];
        offsets.map(|offset| moved(self.case, self.read, offset.clone()))
    }

    pub(super) fn reaches(&self, position: &Int) -> bool {
        self.case.reads[self.read].bounds.contains(&self.offset_for(position))
    }

    /// The input that puts the walk at `position`, or as near as the lever can.
    pub(super) fn case_at(&self, position: &Int) -> Case {
        moved(self.case, self.read, self.offset_for(position))
    }

    fn offset_for(&self, position: &Int) -> Int {
        let steps = (position - self.position).div_mod(self.slope).unwrap_or_default().0;
        steps + &self.case.reads[self.read].offsets[0]
    }
}

fn moved(case: &Case, read: usize, offset: Int) -> Case {
    let mut case = case.clone();
    case.reads[read].offsets[0] = offset;
    case
}
