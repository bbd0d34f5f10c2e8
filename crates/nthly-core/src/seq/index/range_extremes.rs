//! The least and the greatest of any stretch of a list, in O(1) steps: a sparse table over blocks.

use std::ops::Range;

/// The values of a block. The ends of a stretch are scanned, and the table is this much smaller.
const BLOCK: usize = 8;

/// At `k` and then `i`, the places of the least and the greatest in the `2^k` blocks from `i` on.
pub(super) struct RangeExtremes(Vec<Vec<[u32; 2]>>);

impl RangeExtremes {
    /// There are fewer than 2^32 `values`.
    pub(super) fn new<T: Ord>(values: &[T]) -> Self {
        let blocks = (0..values.len() / BLOCK)
            .filter_map(|block| merged(values, each(block * BLOCK..(block + 1) * BLOCK)));
        let mut rows = vec![Vec::from_iter(blocks)];
        for half in (0..).map(|k| 1 << k).take_while(|half| 2 * half <= values.len() / BLOCK) {
            let below = &rows[rows.len() - 1];
            let pairs = below.iter().zip(&below[half..]);
            rows.push(
                pairs
                    .filter_map(|(&left, &right)| merged(values, [left, right].into_iter()))
                    .collect(),
            );
        }
        Self(rows)
    }

    /// `values` are those that the table was made of.
    pub(super) fn of<'a, T: Ord>(
        &self,
        values: &'a [T],
        range: Range<usize>,
    ) -> Option<[&'a T; 2]> {
        let (first, end) = (range.start.div_ceil(BLOCK), range.end / BLOCK);
        if first >= end {
            return scan(&values[range]);
        }
        let k = (end - first).ilog2();
        let row = &self.0[k as usize];
        let ends = each(range.start..first * BLOCK).chain(each(end * BLOCK..range.end));
        let places = merged(values, ends.chain([row[first], row[end - (1 << k)]]))?;
        Some(places.map(|place| &values[place as usize]))
    }
}

pub(super) fn scan<T: Ord>(values: &[T]) -> Option<[&T; 2]> {
    Some([values.iter().min()?, values.iter().max()?])
}

fn each(places: Range<usize>) -> impl Iterator<Item = [u32; 2]> {
    places.map(|place| [place as u32; 2])
}

fn merged<T: Ord>(values: &[T], pairs: impl Iterator<Item = [u32; 2]>) -> Option<[u32; 2]> {
    let value = |place: &u32| &values[*place as usize];
    pairs.reduce(|left, right| {
        [
            std::cmp::min_by_key(left[0], right[0], value),
            std::cmp::max_by_key(left[1], right[1], value),
        ]
    })
}
