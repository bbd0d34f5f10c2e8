//! Grids too large to build.

/// A grid.
pub struct Grid;

/// A mistake in a query on a grid.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum GridError {}

/// A step of a query on a grid.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub enum GridStep {}
