//! The second speed: flat tables for many queries, which the engine makes once they pay.

mod auto;
mod compile;
mod far;
mod levels;
mod list;
mod range_extremes;
mod rank;
mod seeds;
mod tables;

pub(crate) use self::auto::Indexes;
pub(crate) use self::far::FarTails;
pub(crate) use self::list::Lists;
pub use self::rank::RankIndex;
pub(crate) use self::seeds::Seeds;
