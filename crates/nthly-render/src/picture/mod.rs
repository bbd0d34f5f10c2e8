//! Pictures: each kind is laid out as shapes on a [`canvas`], which [`svg`] and [`png`] render.

pub(crate) mod bars;
mod canvas;
pub(crate) mod curve;
mod grid;
mod png;
mod portrait;
pub(crate) mod quarters;
mod strip;
pub(crate) mod sums;
mod svg;
pub(crate) mod tiles;

pub use canvas::Picture;
pub(crate) use canvas::fraction;
