//! Which tests a problem gets, and in what order.

use std::collections::HashSet;
use std::ops::ControlFlow;

use fastrand::Rng;
use nthly_core::Int;
use nthly_lang::{Error, ErrorKind, Result};

use super::author::{Author, MOST_CHOICES, Outcome, Test};
use super::case::{Keep, Slot};
use super::layout::{Layout, Room};
use super::recipes::{near_bound, near_powers, spread, thin, uniform};
use super::smallest::Smallest;
use super::{example, seams};

/// What a stage puts up with between two tests, in inputs that a `require` line rejects.
const PATIENCE: usize = 2000;
/// What an input that was made before takes of that. It may have cost a long answer.
const REPEAT_COST: usize = 50;
/// The inputs past a limit after which a stage ends. Each may have cost seconds.
const REFUSALS: usize = 2;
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

/// Takes each test as it is made, and may end the suite.
type Take<'a> = &'a mut dyn FnMut(Stage, Test) -> ControlFlow<()>;

pub(crate) struct Suite<'a> {
    author: &'a Author<'a>,
    take: Take<'a>,
    /// The tests that are still wanted.
    left: usize,
    seen: HashSet<u64>,
    skipped: usize,
    last_refusal: Option<Error>,
    turn: Turn,
}

/// How the stage in hand is doing.
struct Turn {
    stage: Stage,
    left: usize,
    patience: usize,
    refusals: usize,
}

impl Turn {
    fn new(stage: Stage, left: usize) -> Self {
        Self { stage, left, patience: PATIENCE, refusals: 0 }
    }
}

impl<'a> Suite<'a> {
    /// Hands the tests to `take`, and returns how many were skipped for being past a limit.
    /// It is an error if there is not one test.
    pub(crate) fn make(author: &'a Author, plan: Plan, take: Take<'a>) -> Result<usize> {
        let (left, turn) = (plan.tests, Turn::new(Stage::Example, plan.tests));
        let mut suite =
            Self { author, take, left, seen: HashSet::new(), skipped: 0, last_refusal: None, turn };
        suite.stages(plan)?;
        if suite.seen.is_empty() {
            return Err(suite.last_refusal.unwrap_or_else(|| {
                let id = author.problem.id();
                Error::new(ErrorKind::Program, format!("found no input that {id} accepts"))
                    .with_help(
                        "check its bounds, and state what you can in them and not in `require`",
                    )
            }));
        }
        Ok(suite.skipped)
    }

    fn stages(&mut self, Plan { seed, tests }: Plan) -> Result<()> {
        let (rng, mut smallest) = (&mut Rng::with_seed(seed), Smallest::new());
        self.examples()?;
        self.smallest(&mut smallest, tests.div_ceil(10))?;
        if smallest.has_made_all() || self.left == 0 {
            return Ok(());
        }
        let layout = Layout::discover(self.author, rng)?;
        self.bounds(&layout, tests.div_ceil(16), rng)?;
        self.seams(&layout, self.left.saturating_sub(tests / 5), rng)?;
        self.powers(&layout, self.left / 2, rng)?;
        self.random(&layout, rng)?;
        // Where chance finds no more, there are few inputs, and the rest can be listed.
        self.smallest(&mut smallest, self.left)
    }

    fn examples(&mut self) -> Result<()> {
        for (place, example) in self.author.problem.header()?.examples.iter().enumerate() {
            if self.wants_more() {
                self.offer(Outcome::Made(example::test_of(self.author, example, place + 1)?));
            }
        }
        Ok(())
    }

    fn smallest(&mut self, smallest: &mut Smallest, share: usize) -> Result<()> {
        self.turn = Turn::new(Stage::Small, share);
        while self.wants_more()
            && let Some(outcome) = smallest.next(self.author)?
        {
            // The search meets each input once, so one that other stages made is no sign of the end.
            if !matches!(&outcome, Outcome::Made(test) if self.seen.contains(&test.digest())) {
                self.offer(outcome);
            }
        }
        Ok(())
    }

    fn bounds(&mut self, layout: &Layout, share: usize, rng: &mut Rng) -> Result<()> {
        self.turn = Turn::new(Stage::Bound, share.saturating_sub(2).max(1));
        for corner in (0..1_usize << layout.fields.len().min(CORNER_NAMES)).rev() {
            self.try_recipe(layout, Room::SHORT, |slot| {
                let bit = layout.place_of(slot.name).unwrap_or(0) % CORNER_NAMES;
                (if corner >> bit & 1 == 1 { &slot.bounds.high } else { &slot.bounds.low }).clone()
            })?;
        }
        for _ in 0..share {
            self.try_recipe(layout, Room::SHORT, |slot| near_bound(slot.bounds, rng))?;
        }
        if layout.fields.iter().any(|field| field.is_length) {
            self.turn = Turn::new(Stage::Bound, 2);
            self.try_recipe(layout, Room::FULL, |slot| slot.bounds.high.clone())?;
            self.try_recipe(layout, Room::FULL, |slot| {
                if layout.is_length(slot) {
                    slot.bounds.high.clone()
                } else {
                    uniform(slot.bounds, rng)
                }
            })?;
        }
        Ok(())
    }

    fn seams(&mut self, layout: &Layout, share: usize, rng: &mut Rng) -> Result<()> {
        self.turn = Turn::new(Stage::Seam, share);
        if self.wants_more() {
            for case in thin(seams::find(self.author, layout, rng)?, share, rng) {
                self.turn.patience = PATIENCE;
                self.try_recipe(layout, Room::FULL, case.replay(Keep::Offsets))?;
            }
        }
        Ok(())
    }

    fn powers(&mut self, layout: &Layout, share: usize, rng: &mut Rng) -> Result<()> {
        self.turn = Turn::new(Stage::Power, share);
        if !self.wants_more() {
            return Ok(());
        }
        let mut targets = Vec::new();
        for (field, bits) in layout.fields.iter().zip(layout.widths(self.author)?) {
            if !field.is_length {
                targets
                    .extend(near_powers(bits).map(|(rank, value)| (rank, (value, &*field.name))));
            }
        }
        targets.sort_by(|(_, left), (_, right)| left.cmp(right));
        for (value, name) in thin(targets, share, rng) {
            self.turn.patience = PATIENCE;
            self.aim(layout, name, &value, rng)?;
        }
        Ok(())
    }

    /// Offers an input in which `name` is `value` or its negative, if the other values can allow it.
    fn aim(&mut self, layout: &Layout, name: &str, value: &Int, rng: &mut Rng) -> Result<()> {
        let mut others: [fn(Slot, &Int, &mut Rng) -> Int; 4] = [
            |slot, _, _| slot.bounds.high.clone(),
            |_, _, rng| rng.u8(..3).into(),
            |slot, _, rng| spread(slot, usize::MAX, rng),
            |slot, value, rng| value - &slot.bounds.origin + rng.i64(-1..=1),
        ];
        rng.shuffle(&mut others);
        for other in others {
            if !self.wants_more() {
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
            if (is_hit || !matches!(outcome, Outcome::Made(_))) && self.offer(outcome) {
                break;
            }
        }
        Ok(())
    }

    fn random(&mut self, layout: &Layout, rng: &mut Rng) -> Result<()> {
        // Where large values are past a limit, smaller ones still make tests.
        for most_bits in [usize::MAX, 16, 8, 4] {
            self.turn = Turn::new(Stage::Random, self.left);
            while self.wants_more() {
                // Some tests have only small values, so that equal ones meet.
                let bits =
                    most_bits.min(if rng.u8(..4) == 0 { 1 << rng.u8(..5) } else { most_bits });
                let room = if rng.u8(..16) == 0 { Room::MEDIUM } else { Room::SHORT };
                self.try_recipe(layout, room, |slot| {
                    spread(slot, if layout.is_length(slot) { most_bits } else { bits }, rng)
                })?;
            }
            if self.turn.refusals < REFUSALS {
                break;
            }
        }
        Ok(())
    }

    fn try_recipe(
        &mut self,
        layout: &Layout,
        room: Room,
        mut choose: impl FnMut(Slot) -> Int,
    ) -> Result<()> {
        if self.wants_more() {
            self.offer(layout.make(self.author, room, &mut choose)?);
        }
        Ok(())
    }

    fn wants_more(&self) -> bool {
        let Turn { left, patience, refusals, .. } = self.turn;
        self.left.min(left).min(patience) > 0 && refusals < REFUSALS
    }

    /// Hands on the test, if it is one and is new, and returns whether it was.
    fn offer(&mut self, outcome: Outcome) -> bool {
        let turn = &mut self.turn;
        let refusal = match outcome {
            Outcome::Made(test) if self.seen.insert(test.digest()) => {
                (turn.left, turn.patience) = (turn.left - 1, PATIENCE);
                let is_over = (self.take)(turn.stage, test).is_break();
                self.left = if is_over { 0 } else { self.left - 1 };
                return true;
            }
            Outcome::Made(_) | Outcome::Rejected(_) => {
                let cost = if let Outcome::Made(_) = outcome { REPEAT_COST } else { 1 };
                turn.patience = turn.patience.saturating_sub(cost);
                return false;
            }
            Outcome::Overfull => Error::new(
                ErrorKind::Refusal,
                format!("the input is past the limit of {MOST_CHOICES} integers and letters"),
            ),
            Outcome::Refused(error) => error,
        };
        turn.refusals += 1;
        self.skipped += 1;
        self.last_refusal = Some(refusal);
        false
    }
}
