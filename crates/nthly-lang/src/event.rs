//! The steps that a program takes, recorded for explanations.

use std::ops::Range;

use nthly_core::Int;

use crate::output::Value;
use crate::source::Source;

/// One step of a program.
///
/// Its strings are code and numbers, in no human language. An `expression` is given as it was
/// written, but with its integer names replaced by their values. `worked` is the same with each
/// query, search and call replaced by its answer. A `value` is given as it would be written,
/// shortened where long. A `span` is in bytes of the source.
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
        /// The name and its domain.
        span: Range<usize>,
        /// The source that this is in.
        source: Source,
        /// The name.
        name: String,
        /// The value.
        value: String,
        /// The value itself.
        held: Option<Value>,
    },
    /// A statement outside any rule named a value.
    #[non_exhaustive]
    Bind {
        /// The statement.
        span: Range<usize>,
        /// The source that this is in.
        source: Source,
        /// The name, or the names that unpack the value.
        name: String,
        /// The expression with its answers.
        worked: String,
        /// Its value, unless that is a rule, or is infinite and so has no short form.
        value: Option<String>,
        /// The value itself, unless it is too large to work out.
        held: Option<Value>,
    },
    /// The engine answered a question, outside the bounds and conditions on the input.
    #[non_exhaustive]
    Query {
        /// The expression's place.
        span: Range<usize>,
        /// The source that this is in.
        source: Source,
        /// The expression.
        expression: String,
        /// The builtin that asked, unless a subscript did.
        builtin: Option<&'static str>,
        /// How many calls of rules it is inside.
        depth: usize,
        /// The sequence, grid or curve that was asked about.
        subject: Value,
        /// The engine's steps, if it recorded any.
        steps: Vec<nthly_core::event::EngineEvent>,
        /// The answer, as written.
        value: String,
        /// The answer itself.
        answer: Value,
    },
    /// `least` or `bisect` ended.
    #[non_exhaustive]
    Search {
        /// The expression's place.
        span: Range<usize>,
        /// The source that this is in.
        source: Source,
        /// The expression.
        expression: String,
        /// The name that was searched over.
        name: String,
        /// Which search it was.
        method: SearchMethod,
        /// The first value that it might have tried, and the last.
        range: (Int, Option<Int>),
        /// The values tried, in order. Of very many, the first and the last.
        probes: Vec<Probe>,
        /// The answer.
        value: String,
    },
    /// A comprehension ended.
    #[non_exhaustive]
    Comprehension {
        /// Its place, or that of the `sum`, `min`, `max`, `any` or `all` around it.
        span: Range<usize>,
        /// The source that this is in.
        source: Source,
        /// The expression at that place.
        expression: String,
        /// The names of its innermost `for`.
        name: String,
        /// The first values of those, each with its item, or `None` if it was filtered out.
        rows: Vec<(String, Option<String>)>,
        /// How many values they took. Of a huge sequence, each distinct letter is taken once.
        len: u64,
        /// The value of the expression.
        value: String,
    },
    /// A rule was called from outside any rule.
    #[non_exhaustive]
    Calls {
        /// The call's place.
        span: Range<usize>,
        /// The source that this is in.
        source: Source,
        /// That call, and then each distinct one that it led to.
        calls: Vec<Call>,
    },
    /// An `assert` held.
    #[non_exhaustive]
    Assert {
        /// The claim's place.
        span: Range<usize>,
        /// The source that this is in.
        source: Source,
        /// The claim, as written.
        claim: String,
        /// If the claim is one comparison, its sides.
        compared: Option<Box<[ComparedSide; 2]>>,
    },
    /// Values were printed.
    #[non_exhaustive]
    Print {
        /// The expression's place.
        span: Range<usize>,
        /// The source that this is in.
        source: Source,
        /// The call of `print`, or the bare expression.
        expression: String,
        /// The expression with its answers.
        worked: String,
        /// Whether that leaves nothing to work out.
        is_evident: bool,
        /// The values.
        values: Vec<Value>,
    },
    /// There were so many steps that the later ones were not recorded.
    Overflow,
}

/// How a search picks the values that it tries.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum SearchMethod {
    /// In order, jumping over those that it has proved false.
    Least,
    /// By doubling and halving.
    Bisect,
}

/// One value that a search tried.
///
/// ```
/// # use nthly_lang::{Event, Session, Source, TextInput, Value};
/// let (mut session, mut output) = (Session::default().recording(), Vec::<Value>::new());
/// let program = Source::new("least n from 3 where n * n >= 50");
/// session.run(&[program], &mut TextInput::default(), &mut output)?;
/// let Event::Search { probes, .. } = &session.take_events()[0] else { unreachable!() };
/// assert_eq!((probes[0].test.as_deref(), probes[0].holds), (Some("9 >= 50"), false));
/// # Ok::<(), nthly_lang::Error>(())
/// ```
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct Probe {
    /// The value.
    pub value: Int,
    /// If the condition is one comparison, that with both sides worked out.
    pub test: Option<String>,
    /// Whether the condition held.
    pub holds: bool,
}

/// One side of an asserted comparison.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct ComparedSide {
    /// The expression.
    pub expression: String,
    /// The expression with its answers.
    pub worked: String,
    /// Its value.
    pub value: String,
}

/// One call in a recursion.
///
/// ```
/// # use nthly_lang::{Event, Session, Source, TextInput, Value};
/// let (mut session, mut output) = (Session::default(), Vec::<Value>::new());
/// session.record(true);
/// let program = Source::new("f(0) = 1; f(n) = f(n-1) + f(n // 2); f(2)");
/// session.run(&[program], &mut TextInput::default(), &mut output)?;
/// let Event::Calls { calls, .. } = &session.take_events()[0] else { unreachable!() };
/// assert_eq!([&calls[0].text, &calls[0].worked, &calls[0].written], ["f(2)", "2 + 2", "4"]);
/// assert_eq!((calls.len(), &calls[0].children[..]), (3, &[1, 1][..]));
/// # Ok::<(), nthly_lang::Error>(())
/// ```
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct Call {
    /// The rule's name.
    pub rule: String,
    /// The call, such as `fib(5)`. A sequence that it gives has this as its label.
    pub text: String,
    /// The clause that took it, among the session's [`definitions`](crate::Session::definitions).
    pub definition: Option<usize>,
    /// The clause's body, or the last line of its block.
    pub expression: String,
    /// The same with its answers.
    pub worked: String,
    /// The names of the clause's block.
    pub locals: Vec<Local>,
    /// The value, as written.
    pub written: String,
    /// The value itself, unless it is too large to work out.
    pub value: Option<Value>,
    /// The calls that it made, in order, by their places in the list.
    pub children: Vec<usize>,
    /// Whether it made calls that were not recorded.
    pub is_cut: bool,
}

/// A name in the block of a [`Call`].
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct Local {
    /// The name.
    pub name: String,
    /// Its value, as written.
    pub written: String,
    /// The value itself, if it is an integer.
    pub integer: Option<Int>,
}
