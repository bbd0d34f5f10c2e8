//! Space-filling curves.

/// A mistake in a query on a curve.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum CurveError {}

/// A step of a query on a curve.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct CurveStep {}
