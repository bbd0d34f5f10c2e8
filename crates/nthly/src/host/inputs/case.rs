//! An input as the choices that made it.
//!
//! Each choice is an offset from the simplest value that its bounds allow. Bounds may depend on
//! earlier values, so a case stays valid when an offset is changed and the rest are replayed.

use std::collections::HashMap;
use std::sync::Arc;

use nthly_core::Int;
use nthly_lang::Domain;

/// The offsets that one choice may take.
#[derive(Clone, Debug)]
pub(crate) struct Bounds {
    /// The value at offset 0: the one nearest to zero, which is most often the lower bound.
    pub(crate) origin: Int,
    /// The least offset, 0 or less.
    pub(crate) low: Int,
    /// The greatest offset, 0 or more.
    pub(crate) high: Int,
}

impl Bounds {
    /// The values from `min` to `max`, if there are any.
    pub(super) fn new(min: Int, max: Int) -> Option<Self> {
        (min <= max).then(|| {
            let origin = Int::ZERO.clamp(min.clone(), max.clone());
            Self { low: min - &origin, high: max - &origin, origin }
        })
    }

    pub(super) fn contains(&self, offset: &Int) -> bool {
        (&self.low..=&self.high).contains(&offset)
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Kind {
    /// An integer, or the place of a choice of `one_of`.
    Number,
    /// A count that the input does not state: a text's length, or the rounds of `repeat { … }`.
    Count,
    /// The items of a list, or the letters of a text or a grid.
    Items,
}

/// The choices for one value of a `read` line.
#[derive(Clone, Debug)]
pub(crate) struct Read {
    pub(crate) name: Arc<str>,
    pub(crate) kind: Kind,
    pub(crate) bounds: Bounds,
    pub(crate) offsets: Vec<Int>,
}

impl Read {
    pub(crate) fn values(&self) -> impl Iterator<Item = Int> {
        self.offsets.iter().map(|offset| offset + &self.bounds.origin)
    }
}

/// A choice that is about to be made.
#[derive(Clone, Copy)]
pub(crate) struct Slot<'a> {
    pub(super) name: &'a str,
    pub(super) kind: Kind,
    /// What the program asks for. The rounds of `repeat { … }` have none.
    pub(super) domain: Option<&'a Domain>,
    pub(super) bounds: &'a Bounds,
    /// How often the name has been read before.
    pub(super) round: usize,
    /// The place in its list or text.
    pub(super) item: usize,
    /// How many choices have been made before.
    pub(super) place: usize,
}

/// What a replay holds on to where a bound has moved.
#[derive(Clone, Copy)]
pub(crate) enum Keep {
    Offsets,
    Values,
}

#[derive(Clone, Debug, Default)]
pub(crate) struct Case {
    pub(crate) reads: Vec<Read>,
}

impl Case {
    /// Each choice, in order.
    pub(super) fn choices(&self) -> impl Iterator<Item = (&Bounds, &Int)> {
        self.reads.iter().flat_map(|read| read.offsets.iter().map(|offset| (&read.bounds, offset)))
    }

    pub(crate) fn size(&self) -> Size {
        Size::of(self.choices().map(|(_, offset)| offset))
    }

    pub(crate) fn is_within_bounds(&self) -> bool {
        self.choices().all(|(bounds, offset)| bounds.contains(offset))
    }

    /// Whether equal offsets mean equal values, as far as both cases go.
    pub(crate) fn has_origins_of(&self, other: &Self) -> bool {
        self.reads
            .iter()
            .zip(&other.reads)
            .all(|(ours, theirs)| ours.bounds.origin == theirs.bounds.origin)
    }

    /// Makes the same choices again, and the simplest where it has none. They are matched by name,
    /// so that fewer items or rounds do not shift the values after them.
    pub(crate) fn replay(&self, keep: Keep) -> impl FnMut(Slot) -> Int {
        let mut rounds = HashMap::<&str, Vec<&Read>>::new();
        for read in &self.reads {
            rounds.entry(&read.name).or_default().push(read);
        }
        move |slot| {
            let recall = || {
                let read = rounds.get(slot.name)?.get(slot.round)?;
                let offset = read.offsets.get(slot.item)?;
                Some(match keep {
                    Keep::Offsets => offset.clone(),
                    Keep::Values => offset + &read.bounds.origin - &slot.bounds.origin,
                })
            };
            recall().unwrap_or_default()
        }
    }
}

/// Orders cases: by the sum of their offsets' magnitudes, then offset by offset, positive first.
#[derive(Clone, Debug, Default, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) struct Size {
    sum: Int,
    offsets: Vec<(Int, bool)>,
}

impl Size {
    pub(super) fn of<'a>(offsets: impl IntoIterator<Item = &'a Int>) -> Self {
        let offsets: Vec<_> = offsets.into_iter().map(|it| (it.abs(), it.is_negative())).collect();
        Self { sum: offsets.iter().fold(Int::ZERO, |sum, (it, _)| sum + it), offsets }
    }
}
