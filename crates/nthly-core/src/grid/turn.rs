//! The axes of a grid, and the eight ways to turn or mirror one.

use std::ops::Range;

use crate::Int;

/// One value for each axis: that for rows, then that for columns.
pub(super) type Pair<T> = [T; 2];

pub(super) const ROWS: usize = 0;
pub(super) const COLS: usize = 1;

/// How a grid is shown: perhaps transposed, and then perhaps flipped along each axis.
#[derive(Clone, Copy, Default, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub(super) struct GridTurn {
    pub(super) is_transposed: bool,
    pub(super) flips: Pair<bool>,
}

impl GridTurn {
    /// The axis of the grid that is shown along `axis`, and the other way round.
    pub(super) fn axis(self, axis: usize) -> usize {
        axis ^ usize::from(self.is_transposed)
    }

    /// The values of the grid's axes in the order shown, and the other way round.
    pub(super) fn pair<T>(self, [rows, cols]: Pair<T>) -> Pair<T> {
        if self.is_transposed { [cols, rows] } else { [rows, cols] }
    }

    /// This turn of a grid that is turned by `inner` already.
    pub(super) fn after(self, inner: Self) -> Self {
        let flips = [ROWS, COLS].map(|axis| self.flips[axis] != inner.flips[self.axis(axis)]);
        Self { is_transposed: self.is_transposed != inner.is_transposed, flips }
    }

    /// The turn that takes this one back.
    pub(super) fn undone(self) -> Self {
        Self { flips: self.pair(self.flips), ..self }
    }

    /// Where `len` cells from `start`, of `whole` in all, are shown along `axis`.
    pub(super) fn start(self, axis: usize, start: &Int, len: &Int, whole: &Int) -> Int {
        if self.flips[axis] { whole - start - len } else { start.clone() }
    }

    /// The rectangle of a grid of `size` that is shown at `shown`.
    pub(super) fn source(self, shown: Pair<Range<usize>>, size: Pair<usize>) -> Pair<Range<usize>> {
        self.pair([ROWS, COLS].map(|axis| {
            let (Range { start, end }, len) = (shown[axis].clone(), size[self.axis(axis)]);
            if self.flips[axis] { len - end..len - start } else { start..end }
        }))
    }
}
