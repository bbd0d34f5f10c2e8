//! The public queries, each a fold or a descent.

mod alphabet;
mod equal;
mod height;
mod position;
mod search;
mod shorthand;
mod stream;
mod total;
pub(crate) mod trace;
mod word;

pub(crate) use self::alphabet::Alphabets;
pub use self::search::Measure;
