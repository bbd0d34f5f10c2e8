//! Makes tests from a problem's `read` lines.
//!
//! An [`Author`] runs the problem on an input that is made up as it is read. The choices made on
//! the way are a [`Case`], which can be edited and replayed. [`Suite`] decides which cases to make.

mod author;
mod case;
mod example;
mod generator;
mod intake;
mod layout;
mod lever;
mod recipes;
mod seams;
mod smallest;
mod suite;
mod walk;

pub(super) use author::{Author, MOST_ANSWER_BYTES, Test};
pub(super) use case::{Case, Keep, Kind};
pub(super) use recipes::power_of_two;
pub(super) use smallest::Smallest;
pub(super) use suite::{FIRST_PASS, Suite};
pub(crate) use suite::{Plan, Stage};
