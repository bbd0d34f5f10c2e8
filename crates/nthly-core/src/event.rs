//! The steps that queries take, recorded for explanations.

use crate::curve::CurveStep;
use crate::grid::GridStep;
pub use crate::seq::query::trace::{Descent, Goal, Move, Part};

/// One step of a query.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub enum Event {
    /// A whole descent through a sequence.
    Descent(Box<Descent>),
    /// A step of a query on a curve.
    Curve(CurveStep),
    /// A step of a query on a grid.
    Grid(GridStep),
}
