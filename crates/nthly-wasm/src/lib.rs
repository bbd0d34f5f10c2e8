//! nthly for its playground in `web/`, which calls it in a worker.
//!
//! Each function returns JSON, or throws a mistake as JSON. `web/src/engine/types.ts` has the
//! shapes. Messages come in both languages, and spans count UTF-16 units, as JavaScript does.

pub mod editing;
pub mod judging;
pub mod lesson;
pub mod problems;
pub mod reply;
pub mod scratchpad;

use std::alloc::System;

use cap::Cap;
use nthly_core::Budget;

#[global_allocator]
static ALLOCATOR: Cap<System> = Cap::new(System, usize::MAX);

/// A phone ends a page that takes much more.
const MOST_BYTES: u64 = 1_000_000_000;

fn budget() -> Budget {
    Budget::default().with_max_bytes(MOST_BYTES).with_gauge(|| ALLOCATOR.allocated())
}
