//! Turns values, errors and steps into what a person sees.

pub(crate) mod answers;
pub(crate) mod brief;
pub(crate) mod error;
pub(crate) mod explain;
mod json;
pub(crate) mod picture;
pub(crate) mod words;
