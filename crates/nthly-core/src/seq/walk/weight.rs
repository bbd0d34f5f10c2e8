//! What a tally counts, and where its values are kept.

use rustc_hash::FxHashMap;

use super::memo::TermMemo;
use super::term::{Id, SystemId, TableId};
use crate::seq::levels::{Amount, LevelTallies, Ring};
use crate::{Int, Letter};

/// What each letter adds to a tally.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub(crate) enum Weight {
    Length,
    Count(Letter),
    Value,
}

/// A weight in a ring, and the place of its values in [`Tallies`].
#[derive(Clone)]
pub(crate) struct Tally {
    pub(super) weight: Weight,
    pub(super) ring: Ring,
    pub(super) slot: usize,
}

#[derive(Default)]
pub(super) struct TallyValues {
    pub(super) terms: TermMemo<Amount>,
    pub(super) levels: FxHashMap<(SystemId, Option<TableId>), LevelTallies>,
}

/// Every tally that an engine has folded.
#[derive(Default)]
pub(crate) struct Tallies {
    slots: FxHashMap<(Weight, Ring), usize>,
    pub(super) values: Vec<TallyValues>,
    pub(super) wide_totals: FxHashMap<(Weight, Id), Int>,
}

impl Tallies {
    pub(crate) fn get(&mut self, weight: Weight, ring: Ring) -> Tally {
        let slot = *self.slots.entry((weight.clone(), ring.clone())).or_insert_with(|| {
            self.values.push(TallyValues::default());
            self.values.len() - 1
        });
        Tally { weight, ring, slot }
    }

    /// A tally that is exact up to `bound` at least.
    pub(crate) fn up_to(&mut self, weight: Weight, bound: &Int) -> Tally {
        self.get(weight, Ring::Capped(Ring::cap_for(bound.bit_len())))
    }

    pub(crate) fn len(&self) -> usize {
        self.values.len()
    }

    #[inline]
    pub(crate) fn known(&self, tally: &Tally, id: Id) -> Option<&Amount> {
        self.values[tally.slot].terms.get(id)
    }
}
