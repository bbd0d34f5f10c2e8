//! Turns values, errors and steps into what a person sees.

pub(crate) mod answers;
pub(crate) mod brief;
pub(crate) mod error;
mod json;
pub(crate) mod progress;
pub(crate) mod report;
