//! The ways in which a suite asks for an input that it makes up.

use std::sync::Arc;

use fastrand::Rng;
use nthly_core::Int;
use nthly_lang::Result;

use super::choices::{Choices, NextChoice, Preserve};
use super::draw::{below, near_bound, shuffle, spread, uniform};
use super::maker::{Attempt, TestMaker};
use super::patterns::PatternedInput;
use super::shape::{InputShape, LengthCap};

/// The names whose bounds are tried in every combination. Further names go with these.
pub(super) const CORNER_NAMES: usize = 4;

#[derive(Clone)]
pub(super) enum Recipe {
    /// Each name is at a bound: the upper one where its bit is set.
    Corner(usize),
    /// Of full length, with the greatest values.
    Greatest,
    /// Of full length, with random values.
    Longest,
    NearBounds,
    /// With the pattern whose turn it is.
    Patterned(usize),
    Replay(Choices),
    /// These choices, with a few of them made at random. That often keeps to a grammar.
    Varied(Choices),
    /// The name has this value or its negative, if the other values can allow it.
    Aimed(Int, Arc<str>),
    /// With offsets of up to this many bits.
    Random(usize),
}

impl Recipe {
    /// Gives nothing if no input is as the recipe says.
    pub(super) fn follow(
        &self,
        maker: &TestMaker,
        shape: &InputShape,
        rng: &mut Rng,
    ) -> Result<Option<Attempt>> {
        let attempt = match self {
            Self::Corner(corner) => shape.make(maker, LengthCap::SHORT, &mut |slot| {
                let bit = shape.place_of(slot.name).unwrap_or(0) % CORNER_NAMES;
                (if corner >> bit & 1 == 1 { &slot.bounds.high } else { &slot.bounds.low }).clone()
            }),
            Self::Greatest => {
                shape.make(maker, LengthCap::FULL, &mut |slot| slot.bounds.high.clone())
            }
            Self::Longest => shape.make(maker, LengthCap::FULL, &mut |slot| {
                if shape.is_length(slot) {
                    slot.bounds.high.clone()
                } else {
                    uniform(slot.bounds, rng)
                }
            }),
            Self::NearBounds => {
                shape.make(maker, LengthCap::SHORT, &mut |slot| near_bound(slot.bounds, rng))
            }
            Self::Patterned(turn) => {
                let caps = [LengthCap::MEDIUM, LengthCap::FEW, LengthCap::FEW];
                let cap = caps.get(below(16, rng)).copied().unwrap_or(LengthCap::PICTURE);
                let mut input = PatternedInput::new(shape, *turn);
                shape.make(maker, cap, &mut |slot| input.choose(slot, rng))
            }
            Self::Replay(choices) => {
                shape.make(maker, LengthCap::FULL, &mut choices.replay(Preserve::Offsets))
            }
            Self::Varied(choices) => {
                let (count, changes) = (choices.each().count(), 1 + below(4, rng));
                let mut replay = choices.replay(Preserve::Offsets);
                shape.make(maker, LengthCap::MEDIUM, &mut |slot| {
                    let is_changed = !shape.is_length(slot) && below(count, rng) < changes;
                    if is_changed { spread(slot, usize::MAX, rng) } else { replay(slot) }
                })
            }
            Self::Aimed(value, name) => return aim(maker, shape, name, value, rng),
            Self::Random(most_bits) => {
                // Some tests have only small values, so that equal ones meet.
                let bits = if below(4, rng) == 0 { 1 << below(5, rng) } else { *most_bits };
                let cap = if below(16, rng) == 0 { LengthCap::MEDIUM } else { LengthCap::SHORT };
                shape.make(maker, cap, &mut |slot| {
                    let bits =
                        if shape.is_length(slot) { *most_bits } else { bits.min(*most_bits) };
                    spread(slot, bits, rng)
                })
            }
        };
        attempt.map(Some)
    }
}

fn aim(
    maker: &TestMaker,
    shape: &InputShape,
    name: &str,
    value: &Int,
    rng: &mut Rng,
) -> Result<Option<Attempt>> {
    let mut others: [fn(NextChoice, &Int, &mut Rng) -> Int; 4] = [
        |slot, _, _| slot.bounds.high.clone(),
        |_, _, rng| rng.u8(..3).into(),
        |slot, _, rng| spread(slot, usize::MAX, rng),
        |slot, value, rng| value - &slot.bounds.origin + rng.i64(-1..=1),
    ];
    shuffle(&mut others, rng);
    for other in others {
        let mut is_hit = false;
        let attempt = shape.make(maker, LengthCap::FEW, &mut |slot| {
            if slot.name != name {
                return other(slot, value, rng);
            }
            let is_negative = slot.bounds.low.is_negative() && rng.bool();
            let offset = (if is_negative { -value } else { value.clone() }) - &slot.bounds.origin;
            is_hit |= slot.bounds.contains(&offset);
            offset
        })?;
        match attempt {
            Attempt::Made(_) if !is_hit => {}
            Attempt::Rejected(_) => {}
            _ => return Ok(Some(attempt)),
        }
    }
    Ok(None)
}
