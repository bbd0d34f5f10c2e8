//! The register machine. Its frames are on the heap, so recursion takes no machine stack.
//!
//! [`sprint`] runs the instructions on machine words, and [`run`] all others, with the help of the
//! modules that [`machine`] has no need of.

mod blame;
mod call;
mod collector;
mod forecast;
mod loops;
mod machine;
mod polynomial;
mod quote;
mod reader;
mod record;
mod recorder;
mod run;
mod search;
mod searcher;
mod sprint;
mod statement;
mod terms;

pub(crate) use self::machine::{Machine, Streams};
pub(crate) use self::recorder::Recorder;
