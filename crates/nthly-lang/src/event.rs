//! The steps that a program takes, recorded for explanations.

use nthly_core::Int;

use crate::Value;

/// One step of a program.
///
/// An expression is given as it was written, but with its integer names replaced by their values.
/// A value is given as it would be written, shortened where long.
///
/// ```
/// # use nthly_lang::{Event, Session, Source, TextInput, Value};
/// let (mut session, mut output) = (Session::default().recording(), Vec::<Value>::new());
/// let program = Source::new("read n; moo(inf)[n-1]");
/// session.run(&[program], &mut TextInput::new("11"), &mut output)?;
/// let Event::Query { expression, value, .. } = &session.take_events()[1] else { unreachable!() };
/// assert_eq!([expression, value], ["moo(inf)[11-1]", "\"m\""]);
/// # Ok::<(), nthly_lang::Error>(())
/// ```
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
        /// Its value, unless that is a rule, or is infinite and so has no short form.
        value: Option<String>,
    },
    /// The engine answered a question, outside the bounds and conditions on the input.
    #[non_exhaustive]
    Query {
        /// The expression.
        expression: String,
        /// The sequence, grid or curve that was asked about.
        subject: Value,
        /// The engine's steps, if it recorded any.
        steps: Vec<nthly_core::event::Event>,
        /// The answer.
        value: String,
    },
    /// `least` found its value.
    #[non_exhaustive]
    Least {
        /// The expression.
        expression: String,
        /// The name that was searched over.
        name: String,
        /// Each value tried, in order. The least that held is the answer.
        probes: Vec<Probe>,
    },
    /// An `assert` held.
    #[non_exhaustive]
    Assert {
        /// The claim, as written.
        claim: String,
        /// If the claim is one comparison, the expression on each side, and its value.
        sides: Option<[(String, String); 2]>,
    },
    /// Values were printed.
    #[non_exhaustive]
    Print {
        /// The call of `print`, or the bare expression.
        expression: String,
        /// The values.
        values: Vec<Value>,
    },
    /// There were so many steps that the later ones were not recorded.
    Overflow,
}

/// One value that a `least` tried.
///
/// ```
/// # use nthly_lang::{Event, Session, Source, TextInput, Value};
/// let (mut session, mut output) = (Session::default().recording(), Vec::<Value>::new());
/// let program = Source::new("least n from 3 where n * n >= 50");
/// session.run(&[program], &mut TextInput::default(), &mut output)?;
/// let Event::Least { probes, .. } = &session.take_events()[0] else { unreachable!() };
/// assert_eq!((probes[0].test.as_deref(), probes[0].holds), (Some("9 >= 50"), false));
/// # Ok::<(), nthly_lang::Error>(())
/// ```
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct Probe {
    /// The value.
    pub value: Int,
    /// The comparison that the condition ended with, with both sides worked out.
    pub test: Option<String>,
    /// Whether the condition held.
    pub holds: bool,
}
