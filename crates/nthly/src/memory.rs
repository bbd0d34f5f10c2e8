//! Counts the heap, so that the limit on memory is one on what is really in use.

use std::alloc::System;

use cap::Cap;

#[global_allocator]
static ALLOCATOR: Cap<System> = Cap::new(System, usize::MAX);

pub(crate) fn bytes_in_use() -> usize {
    ALLOCATOR.allocated()
}
