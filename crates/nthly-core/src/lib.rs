//! Exact queries on recursively defined sequences and grids too large to build.

mod budget;
pub mod curve;
mod engine;
mod error;
pub mod event;
pub mod grid;
mod int;
mod letter;
pub mod limits;
mod seq;

pub use budget::Budget;
pub use engine::Engine;
pub use error::{Error, Result};
pub use grid::Grid;
pub use int::{Int, ParseIntError};
pub use letter::Letter;
pub use seq::Seq;
pub use seq::index::RankIndex;
pub use seq::query::Measure;
pub use seq::substitution::Morphism;
