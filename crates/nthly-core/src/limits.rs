//! The sizes past which a query is refused. Work and memory are set on a [`Budget`](crate::Budget).

/// The most decimal digits that an integer may have.
pub const DIGITS: usize = 1_000_000;

/// The most letters of a pattern that is replaced, or is counted or proved absent in an infinite
/// sequence or a level past 100,000.
pub const PATTERN_LETTERS: usize = 1_000_000;

/// The most runs that a window of a curve may be split into.
pub const RUNS: usize = 1_000_000;

/// The most distinct letters that an iterated substitution may reach.
pub const ITERATED_LETTERS: usize = 10_000;
