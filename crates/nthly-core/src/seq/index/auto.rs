//! Switches to an index by itself, once a sequence has been asked often enough to pay for one.

use rustc_hash::FxHashMap;

use super::compile::{Leaves, compile};
use super::layout::Layout;
use super::levels::LevelIndex;
use super::rank::RankIndex;
use crate::seq::node::{Iterated, Kind};
use crate::seq::walk::{Id, SystemId};
use crate::{Budget, Engine, Int, Letter, Result, Seq};

/// The queries after which an index is first tried. They cost about as much as a small index.
const FIRST_ATTEMPT: u64 = 256;

/// The queries after which a seed's levels are indexed. Each new level folds the whole seed, which
/// costs more than the index.
const LEVELS_ATTEMPT: u64 = 4;

/// The longest seed that is written out for that.
const LONGEST_SEED: u64 = 1 << 22;

/// The work that an attempt may do for each query so far: about that of one descent.
const STEPS_PER_QUERY: u64 = 1000;

#[derive(Default)]
pub(crate) struct Indexes {
    letters: FxHashMap<Id, Demand<(Layout, Vec<Letter>)>>,
    ranks: FxHashMap<(Id, Letter), Demand<RankIndex>>,
    /// By substitution and seed.
    levels: FxHashMap<(SystemId, Id), Demand<LevelIndex>>,
}

struct Demand<T> {
    queries: u64,
    index: Option<T>,
}

impl<T> Default for Demand<T> {
    fn default() -> Self {
        Self { queries: 0, index: None }
    }
}

impl<T> Demand<T> {
    /// Counts a query without an index. Each time the count has grown fourfold, gives the work
    /// that an attempt may do, so that failed attempts cost a fixed share of the queries.
    fn allowance(&mut self) -> Option<u64> {
        self.queries += 1;
        let is_due = self.queries.is_power_of_two() && self.queries.ilog2().is_multiple_of(2);
        (is_due && self.queries >= FIRST_ATTEMPT).then_some(self.queries * STEPS_PER_QUERY)
    }
}

impl Leaves for Vec<Letter> {
    const LONGEST_BITS: u32 = 11;

    fn counted(&self) -> Option<&Letter> {
        None
    }

    fn push(&mut self, letter: &Letter) {
        self.push(letter.clone());
    }

    fn push_copy(&mut self, start: usize, len: usize) {
        self.extend_from_within(start..start + len);
    }

    fn len(&self) -> usize {
        self.len()
    }

    fn rank(&self) -> u64 {
        0
    }

    fn bytes(&self) -> usize {
        size_of_val(self.as_slice())
    }
}

impl Engine {
    /// The letter at `position`, if an index has it.
    pub(crate) fn indexed_letter(&mut self, root: Id, position: &Int) -> Result<Option<Letter>> {
        let Some(position) = position.to_u64().filter(|_| !self.is_recording()) else {
            return Ok(None);
        };
        let demand = self.indexes.letters.entry(root).or_default();
        if let Some((layout, letters)) = &demand.index {
            self.budget.spend(4)?;
            return Ok((position < layout.len)
                .then(|| letters[layout.locate(position).position as usize].clone()));
        }
        if let Some(steps) = demand.allowance() {
            let index = compile(self, root, &Vec::new(), steps)?;
            self.indexes.letters.entry(root).or_default().index = index;
        }
        Ok(None)
    }

    /// The letter at `position`, if `seq` is a level of a substitution and an index has it.
    pub(crate) fn letter_of_level(&mut self, seq: &Seq, position: &Int) -> Result<Option<Letter>> {
        let Some(position) = position.to_u64() else { return Ok(None) };
        self.ask_levels(seq, |index, level, budget| index.letter(level, position, budget))
    }

    /// The length up to `cap`, if `seq` is a level of a substitution and an index has it.
    pub(crate) fn len_of_level(&mut self, seq: &Seq, cap: &Int) -> Result<Option<Int>> {
        let Some(cap) = cap.to_u64() else { return Ok(None) };
        Ok(self.ask_levels(seq, LevelIndex::len)?.map(|len| len.min(cap).into()))
    }

    fn ask_levels<T>(
        &mut self,
        seq: &Seq,
        ask: impl FnOnce(&mut LevelIndex, &Int, &mut Budget) -> Result<Option<T>>,
    ) -> Result<Option<T>> {
        let (Kind::Iterate(iterated), false) = (seq.bare().kind(), self.is_recording()) else {
            return Ok(None);
        };
        let Iterated { system, seed, level, .. } = &**iterated;
        let (seed_id, size) = (self.root(seed), seed.size());
        let key = (self.terms.system_id(system), seed_id);
        let demand = self.indexes.levels.entry(key).or_default();
        if let Some(index) = &mut demand.index {
            return ask(index, level, &mut self.budget);
        }
        demand.queries += 1;
        if demand.queries == LEVELS_ATTEMPT && size.exact && size.at_least <= LONGEST_SEED {
            let index = LevelIndex::new(system.clone(), self.letters(seed)?, &mut self.budget)?;
            // Writing the seed out is a query, which may have dropped the terms in the key.
            let (seed_id, system) = (self.root(seed), self.terms.system_id(system));
            self.indexes.levels.entry((system, seed_id)).or_default().index = Some(index);
        }
        Ok(None)
    }

    /// How often `letter` occurs before `position`, if an index has it.
    pub(crate) fn indexed_rank(
        &mut self,
        root: Id,
        letter: &Letter,
        position: &Int,
    ) -> Result<Option<Int>> {
        let Some(position) = position.to_u64().filter(|_| !self.is_recording()) else {
            return Ok(None);
        };
        let demand = self.indexes.ranks.entry((root, letter.clone())).or_default();
        if let Some(index) = &demand.index {
            self.budget.spend(4)?;
            return Ok(index.rank(position).ok().map(Int::from));
        }
        if let Some(steps) = demand.allowance() {
            let index = RankIndex::compile(self, root, letter.clone(), steps)?;
            self.indexes.ranks.entry((root, letter.clone())).or_default().index = index;
        }
        Ok(None)
    }
}
