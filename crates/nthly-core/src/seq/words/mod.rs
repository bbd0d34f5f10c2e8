//! Questions about words.

mod occurrences;
