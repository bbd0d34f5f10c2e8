//! The second speed: flat tables compiled from a sequence, for many queries at `u64` positions.

mod auto;
mod compile;
mod layout;
mod levels;
mod rank;

pub(crate) use self::auto::Indexes;
pub use self::rank::RankIndex;
