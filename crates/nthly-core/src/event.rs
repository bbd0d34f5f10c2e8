//! The steps that queries take, recorded for explanations.

use crate::curve::CurveStep;
use crate::grid::GridStep;

/// One step of a query.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub enum Event {
    /// A step of a query on a curve.
    Curve(CurveStep),
    /// A step of a query on a grid.
    Grid(GridStep),
}
