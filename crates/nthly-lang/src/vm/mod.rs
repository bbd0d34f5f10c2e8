//! The register machine. Its frames are on the heap, so recursion takes no machine stack.
//!
//! [`machine`] is the state. [`sprint`] runs the instructions on machine words, and [`run`] hands each
//! other one to the module of its kind.

mod blame;
mod call;
mod collector;
mod estimate;
mod forecast;
mod local_rules;
mod loops;
mod machine;
mod polynomial;
mod quote;
mod reader;
mod record;
mod recorder;
mod rule;
mod run;
mod search;
mod searcher;
mod sprint;
mod statement;
mod terms;

pub(crate) use self::machine::{Machine, Streams};
pub(crate) use self::recorder::Recorder;
