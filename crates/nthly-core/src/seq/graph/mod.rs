//! The shared, immutable graph behind a sequence.

mod build;
mod extent;
mod listed;
mod node;
mod numerals;
mod progression;

pub(crate) use self::extent::Extent;
pub(crate) use self::listed::Listed;
pub use self::node::Seq;
pub(crate) use self::node::{Digits, Seeded, SeqForm, Slice};
pub(crate) use self::progression::Progression;
