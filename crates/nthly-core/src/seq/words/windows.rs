//! The distinct windows of one length in some written-out texts, in order.
//!
//! Short windows are ranked, and a longer one is then a few ranks packed in a word (Karp, Miller and
//! Rosenberg), so a few sorts reach any length.

use std::ops::Range;

use crate::{Budget, Result};

/// The steps that sorting costs for each window.
const STEPS_PER_SORT: u64 = 5;

/// Where each distinct window of `len` starts, from the least window to the greatest. `ranks` are
/// the letters, numbered in their order, and each window lies within one of `texts`.
pub(super) fn distinct_windows(
    mut ranks: Vec<u32>,
    texts: &[Range<usize>],
    len: usize,
    budget: &mut Budget,
) -> Result<Vec<usize>> {
    let (mut ranked, mut keys) = (1, Vec::<(u64, u32)>::new());
    budget.allocate(&mut keys, ranks.len())?;
    loop {
        let bits = ranks.iter().max().map_or(1, |greatest| (greatest | 1).ilog2() + 1);
        let longer = len.min(ranked * (u64::BITS / bits) as usize);
        let offsets = Vec::from_iter(
            (0..longer.div_ceil(ranked)).map(|part| (part * ranked).min(longer - ranked)),
        );
        let starts = texts.iter().flat_map(|text| text.start..text.end + 1 - longer);
        let key = |start: usize| {
            offsets.iter().fold(0, |key, offset| key << bits | u64::from(ranks[start + offset]))
        };
        budget.spend(ranks.len() as u64 * (STEPS_PER_SORT + offsets.len() as u64 / 8))?;
        keys.clear();
        keys.extend(starts.map(|start| (key(start), start as u32)));
        keys.sort_unstable_by_key(|&(key, _)| key);
        let alike = keys.chunk_by(|left, right| left.0 == right.0);
        if longer == len {
            return Ok(alike.map(|same| same[0].1 as usize).collect());
        }
        for (rank, same) in (0..).zip(alike) {
            same.iter().for_each(|&(_, start)| ranks[start as usize] = rank);
        }
        ranked = longer;
    }
}
