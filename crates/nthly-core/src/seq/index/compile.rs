//! Compiles any sequence into a [`IndexTables`].

use rustc_hash::FxHashMap;

use super::tables::{IndexPiece, IndexTables, Link};
use crate::seq::levels::Ring;
use crate::seq::walk::{Id, Tally, Walker, Weight};
use crate::{Letter, Result};

/// The size that an index aims to stay under, so that it fits a second-level cache.
const AIMED_BYTES: usize = 900_000;

/// The bits of a position that a node takes, in the order tried. More bits mean fewer levels, but
/// each distinct piece needs a node of its own.
const FAN_OUT_BITS: [u32; 6] = [10, 9, 8, 6, 4, 2];

/// A slot's anchor lies this fraction of it after its start. Lengths are often a little under a power
/// of two, and such pieces would fall between the starts of two slots.
const ANCHOR_FRACTION: u64 = 32;

/// What the row of leaves holds for each letter.
pub(super) trait Leaves: Clone {
    /// The bits of the longest leaf, where a node takes ten.
    const LONGEST_BITS: u32;

    /// The letter whose rank the pieces hold.
    fn counted(&self) -> Option<&Letter>;
    fn push(&mut self, letter: &Letter);
    /// Appends `len` letters that the row has from `start` on.
    fn push_copy(&mut self, start: usize, len: usize);
    fn len(&self) -> usize;
    /// The rank at the end of the row.
    fn rank(&self) -> u64;
    fn bytes(&self) -> usize;
}

struct IndexCompiler<'a, L> {
    walker: &'a mut Walker,
    fan_out_bits: u32,
    max_bytes: usize,
    max_spent: u64,
    lengths: Tally,
    counts: Option<Tally>,
    tables: IndexTables,
    leaves: L,
    /// Each part that has a node or is written out, as a piece that starts at 0.
    placed: FxHashMap<Id, IndexPiece>,
    /// Nodes whose slots are reserved but not filled.
    unfilled: Vec<(Id, usize, u32)>,
}

/// An index of the first 2^64 − 1 letters of `root`, or `None` if it takes over `steps` of work.
pub(super) fn compile<L: Leaves>(
    walker: &mut Walker,
    root: Id,
    leaves: &L,
    steps: u64,
) -> Result<Option<(IndexTables, L)>> {
    let max_spent = walker.budget.spent().saturating_add(steps);
    let root = walker.prefix(root, &u64::MAX.into())?;
    for (attempt, fan_out_bits) in FAN_OUT_BITS.into_iter().chain([4]).enumerate() {
        let mut tally = |weight| walker.tallies.get(weight, Ring::Capped(Ring::cap_for(64)));
        let mut compiler = IndexCompiler {
            fan_out_bits,
            // The last attempt takes the room that it needs.
            max_bytes: if attempt < FAN_OUT_BITS.len() { AIMED_BYTES } else { Link::SLOTS * 4 },
            max_spent,
            lengths: tally(Weight::Length),
            counts: leaves.counted().map(|letter| tally(Weight::Count(letter.clone()))),
            tables: IndexTables::new(),
            leaves: leaves.clone(),
            placed: FxHashMap::default(),
            unfilled: Vec::new(),
            walker,
        };
        if compiler.run(root)? {
            return Ok(Some((compiler.tables, compiler.leaves)));
        }
    }
    Ok(None)
}

impl<L: Leaves> IndexCompiler<'_, L> {
    /// Fills the tables, unless they outgrow what this attempt may take.
    fn run(&mut self, root: Id) -> Result<bool> {
        self.tables.len = self.len(root)?;
        if self.tables.len > 0 {
            self.tables.root = self.place(root)?;
        }
        while self.fits()
            && let Some((part, first_slot, shift)) = self.unfilled.pop()
        {
            self.fill(part, first_slot, shift)?;
        }
        self.tables.crumbs.sort_by_key(|(node, piece)| (*node, piece.start));
        Ok(self.fits())
    }

    fn fits(&self) -> bool {
        self.tables.bytes() + self.leaves.bytes() <= self.max_bytes
            && self.walker.budget.spent() <= self.max_spent
    }

    fn len(&mut self, part: Id) -> Result<u64> {
        Ok(self.walker.fold(&mut self.lengths, part)?.and_then(|len| len.to_u64()).unwrap_or(0))
    }

    fn count(&mut self, part: Id) -> Result<u64> {
        let Some(counts) = &mut self.counts else { return Ok(0) };
        Ok(self.walker.fold(counts, part)?.and_then(|count| count.to_u64()).unwrap_or(0))
    }

    fn leaf_bits(&self) -> u32 {
        (L::LONGEST_BITS + self.fan_out_bits).saturating_sub(10).max(4)
    }

    /// Gives a part that is not empty its node or its leaf.
    fn place(&mut self, part: Id) -> Result<IndexPiece> {
        if let Some(&piece) = self.placed.get(&part) {
            return Ok(piece);
        }
        let last = self.len(part)? - 1;
        let bits = u64::BITS - last.leading_zeros();
        if bits <= self.leaf_bits() {
            self.write_out(part)?;
            return Ok(self.placed[&part]);
        }
        // Pieces come out up to four slots long, and the levels that are left share the bits evenly.
        let bits_left = bits + 2 - self.leaf_bits();
        let levels = (bits_left - 1).div_ceil(self.fan_out_bits - 1).max(1);
        let shift = bits - (bits_left + levels - 1).div_ceil(levels).min(self.fan_out_bits);
        let (first_slot, slots) = (self.tables.slots.len(), (last >> shift) as usize + 2);
        let piece =
            IndexPiece { start: 0, last, rank: 0, offset: 0, child: Link::new(first_slot, shift) };
        self.walker.budget.reserve((slots * size_of::<IndexPiece>()) as u64)?;
        self.tables.slots.resize(first_slot + slots, IndexPiece::NONE);
        self.placed.insert(part, piece);
        self.unfilled.push((part, first_slot, shift));
        self.walker.budget.spend(slots as u64)?;
        Ok(piece)
    }

    /// Appends a short part to the row of leaves, which places all its own parts too.
    fn write_out(&mut self, part: Id) -> Result<()> {
        let mut pending = vec![part];
        while let Some(part) = pending.pop() {
            let len = self.len(part)?;
            self.walker.budget.spend(4 + len / 4)?;
            if let Some(piece) = self.placed.get(&part) {
                self.leaves.push_copy(piece.offset as usize, len as usize);
            } else if len > 0 {
                let (offset, rank) = (self.leaves.len() as u32, self.leaves.rank().wrapping_neg());
                self.placed.insert(
                    part,
                    IndexPiece { start: 0, last: len - 1, rank, offset, child: Link::LEAVES },
                );
                match self.walker.terms.as_letter(part) {
                    Some(letter) => self.leaves.push(letter),
                    None => pending.extend(self.walker.split(part)?.into_iter().rev()),
                }
            }
        }
        Ok(())
    }

    fn fill(&mut self, whole: Id, first_slot: usize, shift: u32) -> Result<()> {
        let (mut start, mut rank, mut next_slot) = (0, 0_u64, 0);
        let mut pending = vec![whole];
        while self.fits()
            && let Some(part) = pending.pop()
        {
            self.walker.budget.spend(8)?;
            let len = self.len(part)?;
            if len == 0 {
                continue;
            }
            let parts = self.walker.split(part)?;
            let is_whole = len > self.placed[&whole].last;
            if is_whole || self.is_worth_cutting(len, &parts, 1 << shift)? {
                pending.extend(parts.into_iter().rev());
                continue;
            }
            let piece = self.place(part)?;
            let piece = IndexPiece { start, rank: rank.wrapping_add(piece.rank), ..piece };
            let past_anchor = (start + piece.last).checked_sub((1 << shift) / ANCHOR_FRACTION);
            let end_slot = past_anchor.map_or(0, |letters| (letters >> shift) as usize + 1);
            if end_slot == next_slot {
                self.tables.crumbs.push((first_slot, piece));
            }
            self.tables.slots[first_slot + next_slot..first_slot + end_slot].fill(piece);
            next_slot = end_slot;
            (start, rank) = (start + len, rank + self.count(part)?);
        }
        Ok(())
    }

    /// Whether nearly all of a piece would still lie in pieces of a slot or more, or it is so long
    /// that the level would be wasted.
    fn is_worth_cutting(&mut self, len: u64, parts: &[Id], slot: u64) -> Result<bool> {
        if len <= slot || len <= 1 << self.leaf_bits() && len <= 4 * slot {
            return Ok(false);
        }
        let mut crumbs = 0;
        for &part in parts {
            crumbs += Some(self.len(part)?).filter(|&len| len < slot / 8 * 7).unwrap_or(0);
        }
        Ok(crumbs <= len / 32 || len / 8 > slot)
    }
}
