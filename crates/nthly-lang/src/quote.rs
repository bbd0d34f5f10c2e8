//! Code, with the values that a run had when it came to it.

use crate::hir::{Expr, Printer, Symbol};
use crate::source::Source;

/// A node of the program, and what was known of its parts.
///
/// ```
/// # use nthly_lang::{Event, Session, Source, TextInput, Value};
/// let (mut session, mut output) = (Session::default().recording(), Vec::<Value>::new());
/// session.run(&[Source::new("n = 2; x = n + len(moo(n))")], &mut TextInput::default(), &mut output)?;
/// let Some(Event::Bind { quote, .. }) = session.take_events().pop() else { unreachable!() };
/// assert_eq!([quote.with_values(), quote.worked()], ["2 + len(moo(2))", "2 + 25"]);
/// # Ok::<(), nthly_lang::Error>(())
/// ```
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct Quote<Code = Expr> {
    /// The node.
    pub code: Code,
    /// The source that it is in.
    pub source: Source,
    /// Each name from outside it that held an integer or a letter, with that as it would be written.
    pub names: Vec<(Symbol, String)>,
    /// Each query, search and call in it that was recorded, with its answer.
    pub answers: Vec<(Expr, String)>,
}

impl<Code> Quote<Code> {
    /// The value of a part that is a name.
    pub fn value_of(&self, part: &Expr) -> Option<String> {
        let name = part.as_name()?;
        self.names.iter().find(|(own, _)| own == name).map(|(_, value)| value.clone())
    }

    /// The value of a part that is a name or has an answer.
    pub fn answer_of(&self, part: &Expr) -> Option<String> {
        let answer = self.answers.iter().find(|(own, _)| own.is(part));
        answer.map(|(_, answer)| answer.clone()).or_else(|| self.value_of(part))
    }

    /// A part, with values in place of names.
    pub fn part_with_values(&self, part: &Expr) -> String {
        Printer::with_stand_ins(&|it| self.value_of(it)).expr(part)
    }

    /// The same, with answers in place of questions.
    pub fn part_worked(&self, part: &Expr) -> String {
        Printer::with_stand_ins(&|it| self.answer_of(it)).expr(part)
    }
}

impl Quote {
    /// The code, with values in place of names.
    pub fn with_values(&self) -> String {
        self.part_with_values(&self.code)
    }

    /// The same, with answers in place of questions.
    pub fn worked(&self) -> String {
        self.part_worked(&self.code)
    }
}
