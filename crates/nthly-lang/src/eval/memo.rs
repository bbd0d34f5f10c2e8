//! The results of a rule's calls, in a table that keeps near arguments near each other.
//!
//! A deep recursion goes through n, n − 1, n − 2 and so on. A usual hash would scatter those, and
//! each call would wait for memory.

use std::collections::HashMap;
use std::hash::{BuildHasherDefault, Hasher};

use rustc_hash::FxHasher;

use super::rule::Key;
use super::val::Val;

/// The consecutive integers that get consecutive buckets. Longer runs would collide more.
const RUN: u64 = 32;

/// `None` marks a call that has not finished.
pub(super) type Memo = HashMap<Key, Option<Val>, BuildHasherDefault<RunHasher>>;

/// Hashes all but the low bits of the last word, and adds those bits.
#[derive(Default)]
pub(super) struct RunHasher {
    earlier: FxHasher,
    last: u64,
}

impl Hasher for RunHasher {
    fn write(&mut self, bytes: &[u8]) {
        self.earlier.write(bytes);
    }

    fn write_u64(&mut self, word: u64) {
        self.earlier.write_u64(std::mem::replace(&mut self.last, word));
    }

    fn write_usize(&mut self, word: usize) {
        self.earlier.write_usize(word);
    }

    fn finish(&self) -> u64 {
        let mut run = self.earlier.clone();
        run.write_u64(self.last / RUN);
        // The table takes a bucket from the low bits, and tells neighbours apart by the top seven.
        run.finish().wrapping_add(self.last % RUN * (1 | 1 << 57))
    }
}
