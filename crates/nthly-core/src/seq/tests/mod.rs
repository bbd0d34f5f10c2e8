//! Every query against the naive twin, on random definitions.

mod lists;
mod queries;
mod substitutions;
mod twin;
mod words;
