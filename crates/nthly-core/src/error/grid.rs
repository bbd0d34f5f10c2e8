//! Mistakes in building or reading a grid.

use crate::{Int, Letter};

/// A mistake in building or reading a grid.
///
/// ```
/// let ragged = nthly_core::Grid::from_rows([vec![1.into(), 2.into()], vec![3.into()]]);
/// assert_eq!(ragged.unwrap_err().to_string(), "row 1 has length 1, but row 0 has length 2");
/// ```
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub enum GridError {
    /// A row differs in length from the first.
    #[error("row {row} has length {len}, but row 0 has length {first_len}")]
    RaggedRows {
        /// The row that differs.
        row: usize,
        /// Its length.
        len: usize,
        /// The length of the first row.
        first_len: usize,
    },
    /// Grids side by side differ in height.
    #[error("a grid of height {} cannot go beside one of height {}", .0[1].abridged(), .0[0].abridged())]
    UnequalHeights([Int; 2]),
    /// Stacked grids differ in width.
    #[error("a grid of width {} cannot go above one of width {}", .0[0].abridged(), .0[1].abridged())]
    UnequalWidths([Int; 2]),
    /// Two blocks of a substitution differ in shape.
    #[error(
        "the block of {:?} is {}, but the block of {:?} is {}",
        letters[0], shape(&shapes[0]), letters[1], shape(&shapes[1])
    )]
    UnequalBlocks {
        /// The letters that the blocks replace.
        letters: [Letter; 2],
        /// The rows and columns of each block.
        shapes: [[Int; 2]; 2],
    },
    /// A row lies outside the grid.
    #[error("row {} is outside a grid of height {}", row.abridged(), rows.abridged())]
    RowOutside {
        /// The row asked for.
        row: Int,
        /// The height of the grid.
        rows: Int,
    },
    /// A column lies outside the grid.
    #[error("column {} is outside a grid of width {}", col.abridged(), cols.abridged())]
    ColOutside {
        /// The column asked for.
        col: Int,
        /// The width of the grid.
        cols: Int,
    },
}

pub(crate) fn shape([rows, cols]: &[Int; 2]) -> String {
    format!("{} by {}", rows.abridged(), cols.abridged())
}
