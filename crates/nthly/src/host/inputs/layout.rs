//! What a problem's input is made of, found by trying, and how to keep an input short.
//!
//! Most tests need large values, but not 10^5 of them. So the values that set an input's length
//! are told from the others, and are held down in all but a few tests.

use std::sync::Arc;

use fastrand::Rng;
use nthly_core::Int;
use nthly_lang::Result;

use super::author::{Author, MOST_CHOICES, Outcome};
use super::case::{Bounds, Case, Keep, Kind, Slot};
use super::generator::Choose;

/// The inputs that are tried for one that the `require` lines let through.
const TRIES: usize = 200;
/// The changes to a value that are tried for one that they let through.
const NUDGES: [i64; 6] = [1, 2, 3, 4, 6, -1];
/// The choices in the inputs that are tried first.
const SAMPLE_CHOICES: usize = 200_000;
/// The choices in a short input, unless the problem's shortest come near that.
const SHORT_CHOICES: usize = 2000;
/// The choices after which a long input's further lists and rounds are as short as they can be,
/// as where a problem bounds the sum of their lengths.
const LONG_CHOICES: usize = 500_000;

/// How far above their least the values that set an input's length may go.
#[derive(Clone, Copy)]
pub(super) struct Room(pub(super) u64);

impl Room {
    pub(super) const FEW: Self = Self(4);
    /// Enough for a length that is also a level, such as 64 binary digits.
    pub(super) const SHORT: Self = Self(64);
    pub(super) const MEDIUM: Self = Self(2000);
    pub(super) const FULL: Self = Self(MOST_CHOICES as u64);
}

/// One name of the `read` lines.
pub(super) struct Field {
    pub(super) name: Arc<str>,
    pub(super) kind: Kind,
    /// Whether it sets the number of later values.
    pub(super) is_length: bool,
}

#[derive(Default)]
pub(super) struct Layout {
    pub(super) fields: Vec<Field>,
    sample_choices: usize,
}

impl Layout {
    pub(super) fn discover(author: &Author, rng: &mut Rng) -> Result<Self> {
        let Some(sample) = sample(author, rng)? else { return Ok(Self::default()) };
        let mut layout = Self { fields: Vec::new(), sample_choices: sample.choices().count() };
        for (place, read) in sample.reads.iter().enumerate() {
            if layout.place_of(&read.name).is_none() {
                let is_length = match read.kind {
                    Kind::Number => sets_length(author, &sample, place)?,
                    kind => kind == Kind::Count,
                };
                layout.fields.push(Field { name: read.name.clone(), kind: read.kind, is_length });
            }
        }
        Ok(layout)
    }

    pub(super) fn place_of(&self, name: &str) -> Option<usize> {
        self.fields.iter().position(|field| *field.name == *name)
    }

    pub(super) fn is_length(&self, slot: Slot) -> bool {
        slot.kind == Kind::Count
            || self.place_of(slot.name).is_some_and(|place| self.fields[place].is_length)
    }

    pub(super) fn short_choices(&self) -> usize {
        SHORT_CHOICES.max(4 * self.sample_choices)
    }

    /// The bits of each field's widest bound, with the values before it all least or all greatest.
    pub(super) fn widths(&self, author: &Author) -> Result<Vec<usize>> {
        let mut widths = vec![0; self.fields.len()];
        for is_high in [false, true] {
            self.make(author, Room::FEW, &mut |slot| {
                let Bounds { origin, low, high } = slot.bounds;
                if let Some(place) = self.place_of(slot.name) {
                    let widest = (origin + low).abs().max((origin + high).abs());
                    widths[place] = widths[place].max(widest.bit_len());
                }
                (if is_high { high } else { low }).clone()
            })?;
        }
        Ok(widths)
    }

    /// Makes an input with its lengths within `room`, or within less if it then is too long.
    pub(super) fn make(&self, author: &Author, room: Room, choose: Choose) -> Result<Outcome> {
        let most_choices =
            if room.0 <= Room::SHORT.0 { self.short_choices() } else { MOST_CHOICES };
        let mut room = room.0;
        loop {
            let mut longest = 0;
            let outcome = author.make_within(most_choices, &mut |slot| {
                if !self.is_length(slot) {
                    return choose(slot);
                }
                let room = if slot.place < LONG_CHOICES { room } else { 0 };
                let high = slot.bounds.high.clone().min(room.into());
                let bounds = Bounds { high, ..slot.bounds.clone() };
                let offset = choose(Slot { bounds: &bounds, ..slot }).min(bounds.high.clone());
                longest = longest.max(offset.to_u64().unwrap_or(0));
                offset
            })?;
            match outcome {
                Outcome::Overfull if longest > 0 => room = longest / 2,
                _ => return Ok(outcome),
            }
        }
    }
}

/// A small case in which no list is empty and no loop is skipped, so that every name is read.
fn sample(author: &Author, rng: &mut Rng) -> Result<Option<Case>> {
    for tries in 0..TRIES {
        let offsets = usize::from(tries < TRIES / 2)..=1 + tries % 16;
        match author.make_within(SAMPLE_CHOICES, &mut |_| rng.usize(offsets.clone()).into())? {
            Outcome::Made(test) => return Ok(Some(test.case)),
            Outcome::Rejected(_) => {}
            Outcome::Overfull | Outcome::Refused(_) => break,
        }
    }
    Ok(None)
}

fn sets_length(author: &Author, sample: &Case, place: usize) -> Result<bool> {
    for nudge in NUDGES {
        let mut case = sample.clone();
        case.reads[place].offsets[0] += &Int::from(nudge);
        if !case.reads[place].bounds.contains(&case.reads[place].offsets[0]) {
            continue;
        }
        match author.make_within(SAMPLE_CHOICES, &mut case.replay(Keep::Offsets))? {
            Outcome::Made(test) if test.case.choices().count() != sample.choices().count() => {
                return Ok(true);
            }
            Outcome::Overfull => return Ok(true),
            Outcome::Refused(_) => break,
            _ => {}
        }
    }
    Ok(false)
}
