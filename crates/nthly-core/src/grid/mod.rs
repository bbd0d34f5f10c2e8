//! Grids too large to build.
//!
//! A [`Grid`] is a graph of shared nodes. Every query opens pieces of it with the one function in
//! `walk.rs`, and meets each distinct piece, a block and a clipped rectangle, only once.

mod blocks;
mod build;
mod count;
mod equals;
mod node;
mod piece;
mod read;
mod shade;
mod walk;

use std::fmt;
use std::sync::Arc;

pub use blocks::Blocks;
pub(crate) use build::clip;

pub use crate::error::GridError;
pub use crate::event::grid::GridStep;
use crate::{Int, error};

/// One value for each axis: that for rows, then that for columns.
type Pair<T> = [T; 2];

const ROWS: usize = 0;
const COLS: usize = 1;

/// A rectangle of letters, held as its definition. Cloning one takes constant time.
///
/// Rows and columns count from 0, at the top left.
///
/// ```
/// # use nthly_core::{Engine, Grid, Letter, grid::Blocks};
/// let engine = &mut Engine::default();
/// let ring = ["###", "#.#", "###"].map(|row| row.chars().map(Letter::from).collect());
/// let blocks = Blocks::new([('#'.into(), Grid::from_rows(ring)?)])?;
/// let carpet = Grid::from_rows([vec!['#'.into()]])?.iterate(&blocks, &20.into(), engine)?;
/// assert_eq!(carpet.count(&'#'.into(), engine)?, 8_i64.pow(20));
/// assert_eq!(carpet.cell(&1.into(), &3_000_000_001_u64.into(), engine)?, '.'.into());
/// # Ok::<(), nthly_core::Error>(())
/// ```
#[derive(Clone)]
pub struct Grid(Arc<node::Node>);

impl Grid {
    /// The number of rows, in constant time.
    ///
    /// ```
    /// assert_eq!(*nthly_core::Grid::fill('.'.into(), &2.into(), &3.into())?.rows(), 2);
    /// # Ok::<(), nthly_core::Error>(())
    /// ```
    pub fn rows(&self) -> &Int {
        &self.0.size[ROWS]
    }

    /// The number of columns, in constant time.
    ///
    /// ```
    /// assert_eq!(*nthly_core::Grid::fill('.'.into(), &2.into(), &3.into())?.cols(), 3);
    /// # Ok::<(), nthly_core::Error>(())
    /// ```
    pub fn cols(&self) -> &Int {
        &self.0.size[COLS]
    }

    fn is_empty(&self) -> bool {
        self.0.size.iter().any(Int::is_zero)
    }
}

impl fmt::Debug for Grid {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(formatter, "Grid({})", error::shape(&self.0.size))
    }
}
