//! Which tests a problem gets, and in what order.
//!
//! The stages run twice. The first pass has what matters most in each, and the second has the rest,
//! so a check that has to stop early has still left out no stage.

use std::sync::Arc;

use fastrand::Rng;
use nthly_core::Int;
use nthly_lang::Result;

use super::author::{Author, Outcome};
use super::case::{Case, Keep, Slot};
use super::intake::{Intake, Take};
use super::layout::{Layout, Room};
use super::recipes::{Shortlist, near_bound, near_powers, spread, uniform};
use super::smallest::Smallest;
use super::{example, seams};

/// The tests of the first pass: enough for the inner joins of 50 levels, and few enough for a JVM,
/// which can take a quarter of a second to start.
pub(crate) const FIRST_PASS: usize = 160;
/// The names whose bounds are tried in every combination. Further names go with these.
const CORNER_NAMES: usize = 4;

/// The part of the suite that a test is from, in the order that they run.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Stage {
    Example,
    Small,
    Bound,
    Seam,
    Power,
    Random,
}

/// Fixes the tests of a problem.
#[derive(Clone, Copy)]
pub(crate) struct Plan {
    pub(crate) seed: u64,
    /// How many there are, unless the problem has fewer inputs.
    pub(crate) tests: usize,
}

pub(crate) struct Suite<'a> {
    author: &'a Author<'a>,
    intake: Intake<'a>,
    rng: Rng,
    smallest: Smallest,
    /// These are worked out when they are first needed. Most wrong solutions fail before that.
    layout: Option<Layout>,
    seams: Option<Shortlist<Case>>,
    powers: Option<Shortlist<(Int, Arc<str>)>>,
}

impl<'a> Suite<'a> {
    /// Hands the tests to `take`, and returns how many were skipped for being past a limit.
    /// It is an error if there is not one test.
    pub(crate) fn make(author: &'a Author, plan: Plan, take: Take<'a>) -> Result<usize> {
        let (intake, rng, smallest) =
            (Intake::new(take), Rng::with_seed(plan.seed), Smallest::new());
        let mut suite =
            Self { author, intake, rng, smallest, layout: None, seams: None, powers: None };
        suite.examples(plan.tests)?;
        suite.pass(plan.tests.min(FIRST_PASS))?;
        suite.pass(plan.tests)?;
        // Where chance finds no more, there are few inputs, and the rest can be listed.
        suite.smallest(suite.intake.short_of(plan.tests))?;
        suite.intake.finish(author.problem.id())
    }

    /// Runs the stages until there are `total` tests. What one does not use goes to the later.
    fn pass(&mut self, total: usize) -> Result<()> {
        let tests = self.intake.short_of(total);
        self.smallest(tests.div_ceil(10))?;
        if self.smallest.has_made_all() || self.intake.short_of(total) == 0 {
            return Ok(());
        }
        let known = self.layout.take();
        let is_first = known.is_none();
        let layout = known.map_or_else(|| Layout::discover(self.author, &mut self.rng), Ok)?;
        if is_first {
            self.corners(&layout, tests.div_ceil(8).min(self.intake.short_of(total)))?;
            self.longest(&layout, self.intake.short_of(total))?;
        }
        self.near_bounds(&layout, (tests / 32).min(self.intake.short_of(total)))?;
        self.seams(&layout, self.intake.short_of(total).saturating_sub(tests / 6))?;
        self.powers(&layout, self.intake.short_of(total) / 2)?;
        self.random(&layout, total)?;
        self.layout = Some(layout);
        Ok(())
    }

    fn examples(&mut self, tests: usize) -> Result<()> {
        self.intake.begin(Stage::Example, tests);
        for (place, example) in self.author.problem.header()?.examples.iter().enumerate() {
            if self.intake.wants_more() {
                self.intake.offer(Outcome::Made(example::test_of(
                    self.author,
                    example,
                    place + 1,
                )?));
            }
        }
        Ok(())
    }

    fn smallest(&mut self, tests: usize) -> Result<()> {
        self.intake.begin(Stage::Small, tests);
        while self.intake.wants_more()
            && let Some(outcome) = self.smallest.next(self.author)?
        {
            self.intake.offer(outcome);
        }
        Ok(())
    }

    fn corners(&mut self, layout: &Layout, tests: usize) -> Result<()> {
        self.intake.begin(Stage::Bound, tests);
        (0..1_usize << layout.fields.len().min(CORNER_NAMES)).rev().try_for_each(|corner| {
            self.try_recipe(layout, Room::SHORT, |slot, _| {
                let bit = layout.place_of(slot.name).unwrap_or(0) % CORNER_NAMES;
                (if corner >> bit & 1 == 1 { &slot.bounds.high } else { &slot.bounds.low }).clone()
            })
        })
    }

    /// The two inputs of full length: one of the greatest values, and one of random ones.
    fn longest(&mut self, layout: &Layout, tests: usize) -> Result<()> {
        if !layout.fields.iter().any(|field| field.is_length) {
            return Ok(());
        }
        self.intake.begin(Stage::Bound, tests);
        self.try_recipe(layout, Room::FULL, |slot, _| slot.bounds.high.clone())?;
        self.try_recipe(layout, Room::FULL, |slot, rng| {
            if layout.is_length(slot) {
                slot.bounds.high.clone()
            } else {
                uniform(slot.bounds, rng)
            }
        })
    }

    fn near_bounds(&mut self, layout: &Layout, tests: usize) -> Result<()> {
        self.intake.begin(Stage::Bound, tests);
        (0..tests).try_for_each(|_| {
            self.try_recipe(layout, Room::SHORT, |slot, rng| near_bound(slot.bounds, rng))
        })
    }

    fn seams(&mut self, layout: &Layout, tests: usize) -> Result<()> {
        self.intake.begin(Stage::Seam, tests);
        if self.seams.is_none() && tests > 0 {
            let seams = seams::find(self.author, layout, &mut self.rng)?;
            self.seams = Some(Shortlist::new(seams, &mut self.rng));
        }
        for case in self.seams.as_mut().map(|seams| seams.take(tests)).unwrap_or_default() {
            let mut replay = case.replay(Keep::Offsets);
            self.try_recipe(layout, Room::FULL, |slot, _| replay(slot))?;
        }
        Ok(())
    }

    fn powers(&mut self, layout: &Layout, tests: usize) -> Result<()> {
        self.intake.begin(Stage::Power, tests);
        if self.powers.is_none() && tests > 0 {
            let mut targets = Vec::new();
            for (field, bits) in layout.fields.iter().zip(layout.widths(self.author)?) {
                let values = near_powers(bits).filter(|_| !field.is_length);
                targets.extend(values.map(|(rank, value)| (rank, (value, field.name.clone()))));
            }
            targets.sort_by(|(_, left), (_, right)| left.cmp(right));
            self.powers = Some(Shortlist::new(targets, &mut self.rng));
        }
        let targets = self.powers.as_mut().map(|powers| powers.take(tests)).unwrap_or_default();
        targets.iter().try_for_each(|(value, name)| self.aim(layout, name, value))
    }

    /// Offers an input in which `name` is `value` or its negative, if the other values can allow it.
    fn aim(&mut self, layout: &Layout, name: &str, value: &Int) -> Result<()> {
        let rng = &mut self.rng;
        let mut others: [fn(Slot, &Int, &mut Rng) -> Int; 4] = [
            |slot, _, _| slot.bounds.high.clone(),
            |_, _, rng| rng.u8(..3).into(),
            |slot, _, rng| spread(slot, usize::MAX, rng),
            |slot, value, rng| value - &slot.bounds.origin + rng.i64(-1..=1),
        ];
        rng.shuffle(&mut others);
        for other in others {
            if !self.intake.wants_more() {
                break;
            }
            let mut is_hit = false;
            let outcome = layout.make(self.author, Room::FEW, &mut |slot| {
                if slot.name != name {
                    return other(slot, value, rng);
                }
                let is_negative = slot.bounds.low.is_negative() && rng.bool();
                let offset =
                    (if is_negative { -value } else { value.clone() }) - &slot.bounds.origin;
                is_hit |= slot.bounds.contains(&offset);
                offset
            })?;
            if (is_hit || !matches!(outcome, Outcome::Made(_))) && self.intake.offer(outcome) {
                break;
            }
        }
        Ok(())
    }

    fn random(&mut self, layout: &Layout, total: usize) -> Result<()> {
        // Where large values are past a limit, smaller ones still make tests.
        for most_bits in [usize::MAX, 16, 8, 4] {
            self.intake.begin(Stage::Random, self.intake.short_of(total));
            while self.intake.wants_more() {
                // Some tests have only small values, so that equal ones meet.
                let bits = if self.rng.u8(..4) == 0 { 1 << self.rng.u8(..5) } else { most_bits };
                let room = if self.rng.u8(..16) == 0 { Room::MEDIUM } else { Room::SHORT };
                self.try_recipe(layout, room, |slot, rng| {
                    spread(
                        slot,
                        if layout.is_length(slot) { most_bits } else { bits.min(most_bits) },
                        rng,
                    )
                })?;
            }
            if !self.intake.is_past_limits() {
                break;
            }
        }
        Ok(())
    }

    fn try_recipe(
        &mut self,
        layout: &Layout,
        room: Room,
        mut recipe: impl FnMut(Slot, &mut Rng) -> Int,
    ) -> Result<()> {
        if self.intake.wants_more() {
            self.intake
                .offer(layout.make(self.author, room, &mut |slot| recipe(slot, &mut self.rng))?);
        }
        Ok(())
    }
}
