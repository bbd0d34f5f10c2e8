//! Every query against the naive twin, on random definitions.

mod queries;
mod substitutions;
mod twin;
