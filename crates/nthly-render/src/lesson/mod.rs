//! From a run of a program to its [`Explanation`](crate::Explanation).
//!
//! [`run`] runs the program, and [`sections`] hands each of its events to the file that tells of
//! that kind. All of those write through the one [`narrator`].

mod curve;
mod descent;
mod figures;
mod fold;
mod goal;
mod grid;
mod levels;
mod names;
mod narrator;
mod route;
mod run;
mod search;
mod sections;
mod statements;

pub use fold::{Detail, Pictures};
pub use run::Lesson;
