//! The steps that a program takes, recorded for explanations.

use nthly_core::Int;

use crate::Value;

/// One step of a program. Values are given as they would be written, shortened where long.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub enum Event {
    /// A name got its value from the input.
    #[non_exhaustive]
    Read {
        /// The name.
        name: String,
        /// The value.
        value: String,
    },
    /// A statement outside any rule named a value.
    #[non_exhaustive]
    Bind {
        /// The name.
        name: String,
        /// The expression.
        expression: String,
        /// Its value.
        value: String,
    },
    /// The engine answered a question.
    #[non_exhaustive]
    Query {
        /// The expression, with the numbers that its names stood for.
        expression: String,
        /// The sequence, grid or curve that was asked about.
        subject: Value,
        /// The engine's steps.
        steps: Vec<nthly_core::event::Event>,
        /// The answer.
        value: String,
    },
    /// `least` found its value.
    #[non_exhaustive]
    Least {
        /// The expression, with the numbers that its names stood for.
        expression: String,
        /// The name that was searched over.
        name: String,
        /// Each value tried, in order, and whether the condition held. The least that held is the answer.
        probes: Vec<(Int, bool)>,
    },
    /// An `assert` held.
    #[non_exhaustive]
    Assert {
        /// The claim, as written.
        claim: String,
        /// If the claim is one comparison, each side as written, and its value.
        sides: Option<[(String, String); 2]>,
    },
    /// Values were printed.
    Print(Vec<Value>),
    /// There were so many steps that the later ones were not recorded.
    Overflow,
}
