//! Builds and runs other people's programs, within limits on time, memory and output.

mod java;
mod language;
mod process;
mod program;
mod usage;

pub(crate) use language::Allowed;
pub(super) use process::{Ending, Limits, Run};
pub(crate) use program::Submission;
pub(super) use program::{Built, Program};
