//! Opens the levels of a substitution, and skips them where there are too many.
//!
//! A letter at a high level is its spine at a low level, between two *flanks*: all that the levels
//! in between put to its left and right. A flank is halved by levels, so a descent through 10^18
//! levels is a bisection, and one whose sides never grow is a plain repeat.

use super::store::TermStore;
use super::term::{Flank, Id, OpenedParts, Power, SystemId, Term};
use crate::seq::graph::Seeded;
use crate::seq::levels::{Growth, Side, wrap};
use crate::{Int, Letter};

/// The levels past which no budget could pay for a part of each.
const HOPELESS_LEVELS: i64 = 1 << 30;

/// The free digits past which no budget could pay for each numeral.
const HOPELESS_PLACES: u32 = 9;

impl TermStore {
    /// Whether the term is a level or a flank with distinct parts at each of over `levels` levels.
    pub(crate) fn spans_over(&self, id: Id, levels: i64) -> bool {
        match &self[self.viewed(id).0] {
            Term::Power(power) => {
                power.level > levels
                    && self.system(power.system).growth(power.letter) > Growth::Polynomial(1)
            }
            Term::Flank(flank) => {
                let cycle = self.system(flank.top.system).cycle(flank.top.letter, flank.side);
                cycle.is_some_and(|(_, growth)| growth > Growth::BOUNDED)
                    && &flank.top.level - &flank.bottom > levels
            }
            _ => false,
        }
    }

    /// Whether the term is sure to have more distinct parts than any budget could open.
    pub(crate) fn is_hopeless(&self, id: Id) -> bool {
        self.spans_over(id, HOPELESS_LEVELS)
            || matches!(self[self.viewed(id).0], Term::Numerals(_, digits) if digits.places > HOPELESS_PLACES)
    }

    pub(crate) fn power(&mut self, id: SystemId, letter: u32, level: Int) -> Id {
        let system = self.system(id);
        let level = system.reduce(letter, level);
        if system.is_dead(letter, &level) {
            Id::EMPTY
        } else if level.is_zero() {
            self.intern(Term::Letter(system.letters()[letter as usize].clone()))
        } else {
            self.intern(Term::Power(Power { system: id, letter, level }))
        }
    }

    /// What each letter of the seed has become.
    pub(crate) fn images_at_level(&mut self, seeded: &Seeded, level: &Int) -> Vec<(Letter, Id)> {
        let system = self.system_id(&seeded.system);
        let with_image = |letter: &Letter| match seeded.system.number(letter) {
            Some(number) => (letter.clone(), self.power(system, number, level.clone())),
            None => (letter.clone(), self.letter(letter)),
        };
        seeded.alphabet.iter().map(with_image).collect()
    }

    pub(super) fn tail(&mut self, system: SystemId, letter: u32, level: Int) -> Id {
        self.intern(Term::Tail(Power { system, letter, level }))
    }

    /// The tail that a term is a view of, if it is.
    pub(crate) fn as_tail(&self, id: Id) -> Option<&Power> {
        if let Term::Tail(tail) = &self[self.viewed(id).0] { Some(tail) } else { None }
    }

    fn flank(&mut self, mut top: Power, mut bottom: Int, side: Side) -> Id {
        let system = self.system(top.system);
        match system.cycle(top.letter, side) {
            _ if top.level == bottom => return Id::EMPTY,
            Some((_, Growth::Mortal(levels))) if bottom >= i64::from(levels) => return Id::EMPTY,
            Some((_, Growth::BOUNDED)) => {
                let lowest = wrap(bottom.clone(), &system.settled(), &system.period_with(1));
                top.level -= &(&bottom - &lowest);
                bottom = lowest;
            }
            _ => {}
        }
        self.intern(Term::Flank(Box::new(Flank { top, bottom, side })))
    }

    /// The spine of `top` when it has come down to `level`.
    fn lowered(&self, top: &Power, level: Int) -> Power {
        let letter = self.system(top.system).advance(top.letter, &(&top.level - &level));
        Power { system: top.system, letter, level }
    }

    fn powers(&mut self, system: SystemId, letters: &[u32], level: &Int) -> Vec<Id> {
        letters.iter().map(|&letter| self.power(system, letter, level.clone())).collect()
    }

    pub(super) fn parts_of_power(&mut self, power: &Power) -> Vec<Id> {
        let system = self.system(power.system).clone();
        let highest_stepped = match system.growth(power.letter) {
            Growth::Exponential => Growth::HIGHEST_STEPPED,
            Growth::Polynomial(1..) => self.base_level,
            _ => return self.powers(power.system, system.image(power.letter), &(&power.level - 1)),
        };
        if power.level > highest_stepped {
            return self.spine_between_flanks(power);
        }
        self.powers(power.system, system.image(power.letter), &(&power.level - 1))
    }

    fn spine_between_flanks(&mut self, top: &Power) -> Vec<Id> {
        let base = self.lowered(top, self.base_level.into());
        vec![
            self.flank(top.clone(), base.level.clone(), Side::Left),
            self.power(base.system, base.letter, base.level.clone()),
            self.flank(top.clone(), base.level, Side::Right),
        ]
    }

    /// Other parts for a level so high that a stop within `bits` bits lies far below it.
    pub(super) fn leap(&mut self, id: Id, bits: usize) -> Option<OpenedParts> {
        let (inner, lens) = self.viewed(id);
        let Term::Power(power) = &self[inner] else { return None };
        if power.level <= self.base_level + self.base_level / 16 * bits as i64
            || self.system(power.system).growth(power.letter) != Growth::Exponential
        {
            return None;
        }
        if let Some(&span) = self.leaps.get(&id) {
            return Some(span);
        }
        let parts = self.spine_between_flanks(&power.clone());
        let parts = self.all_under(parts, lens);
        let span = self.store(parts);
        self.leaps.insert(id, span);
        Some(span)
    }

    pub(super) fn parts_of_flank(&mut self, flank: &Flank) -> Vec<Id> {
        let Flank { top, bottom, side } = flank;
        let (system, levels) = (self.system(top.system).clone(), &top.level - bottom);
        if levels == 1 {
            return self.powers(top.system, system.side(top.letter, *side), bottom);
        }
        let (middle, laps) = match system.cycle(top.letter, *side) {
            None => (&top.level - 1, None),
            Some((cycle, Growth::BOUNDED)) if *bottom >= system.settled() => {
                let period = system.period_with(cycle);
                match levels.divide(&period) {
                    (laps, rest) if laps > 1 => (bottom + rest, Some((laps, period))),
                    _ => (roundest_between(bottom, &top.level), None),
                }
            }
            Some((_, growth)) if growth <= Growth::BOUNDED && top.level > system.settled() => {
                (system.settled(), None)
            }
            Some(_) => (roundest_between(bottom, &top.level), None),
        };
        let high = match laps {
            Some((laps, period)) => {
                let lap = self.flank(top.clone(), &top.level - period, *side);
                self.repeat(lap, Some(laps))
            }
            None => self.flank(top.clone(), middle.clone(), *side),
        };
        let low = self.flank(self.lowered(top, middle), bottom.clone(), *side);
        if *side == Side::Left { vec![high, low] } else { vec![low, high] }
    }

    pub(super) fn parts_of_tail(&mut self, tail: &Power) -> Vec<Id> {
        let system = self.system(tail.system);
        let is_bounded =
            matches!(system.cycle(tail.letter, Side::Right), Some((_, Growth::BOUNDED)));
        if is_bounded && tail.level >= system.settled() {
            let top = Power { level: &tail.level + system.period_with(1), ..*tail };
            let lap = self.flank(top, tail.level.clone(), Side::Right);
            return vec![self.repeat(lap, None)];
        }
        let level = (&tail.level * 2).max(Int::ONE);
        let top = Power { level: level.clone(), ..*tail };
        vec![
            self.flank(top, tail.level.clone(), Side::Right),
            self.tail(tail.system, tail.letter, level),
        ]
    }
}

/// The level strictly between two others that has the most trailing zeros. Halves that end there
/// span powers of two, for which the tallies have matrices.
fn roundest_between(low: &Int, high: &Int) -> Int {
    let last = high - 1;
    let place = (low ^ &last).bit_len() - 1;
    Int::from_big(last.with_big(|last| (last >> place) << place))
}
