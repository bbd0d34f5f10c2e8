//! Runs a problem on a made-up input, which validates and answers it in one go.

use std::hash::{BuildHasher, BuildHasherDefault, DefaultHasher};
use std::io::{self, Write};

use nthly_core::{Budget, Engine};
use nthly_lang::{
    Error, ErrorKind, Event, Input, Output, Plain, Problem, Result, Session, TextInput, Value,
};

use super::case::Case;
use super::generator::{Choose, Generator};
use crate::host::text::excerpt;

/// The most integers and letters in one input: a grid of side 2000 fits.
pub(super) const MOST_CHOICES: usize = 5_000_000;
/// The longest answer, in bytes.
pub(crate) const MOST_ANSWER_BYTES: usize = 32 << 20;

/// An input that the problem accepts.
#[derive(Clone)]
pub(crate) struct Test {
    pub(crate) input: String,
    /// What the problem printed, unless it printed nothing at all or was not asked.
    pub(crate) answer: Option<String>,
    pub(crate) case: Case,
}

impl Test {
    /// Tells inputs apart without keeping them.
    pub(crate) fn digest(&self) -> u64 {
        BuildHasherDefault::<DefaultHasher>::default().hash_one(&self.input)
    }
}

pub(crate) enum Outcome {
    Made(Test),
    /// A `require` line does not hold, or some bounds leave no value. The case is as far as it got.
    Rejected(Case),
    /// The input has more values than were allowed.
    Overfull,
    /// The answer is past a limit.
    Refused(Error),
}

impl Outcome {
    pub(crate) fn test(self) -> Option<Test> {
        if let Self::Made(test) = self { Some(test) } else { None }
    }
}

pub(crate) struct Author<'a> {
    pub(crate) problem: &'a Problem,
    pub(crate) budget: Budget,
    /// Whether the answers are wanted, and not only the inputs.
    pub(crate) answers: bool,
}

impl Author<'_> {
    /// Makes the input that `choose` describes. A mistake in the problem's file is an error.
    pub(crate) fn make(&self, choose: Choose) -> Result<Outcome> {
        self.make_within(MOST_CHOICES, choose)
    }

    pub(super) fn make_within(&self, most_choices: usize, choose: Choose) -> Result<Outcome> {
        let generator = Generator::new(most_choices, choose);
        self.generate(&mut Session::new(self.budget.clone()), generator)
    }

    /// Also returns the steps that the problem took.
    pub(super) fn trace(
        &self,
        most_choices: usize,
        choose: Choose,
    ) -> Result<(Outcome, Vec<Event>)> {
        let mut session = Session::new(self.budget.clone()).recording();
        let outcome = self.generate(&mut session, Generator::new(most_choices, choose))?;
        Ok((outcome, session.take_events()))
    }

    /// The answer to an input that is given.
    pub(super) fn solve(&self, input: &str) -> Result<Option<String>> {
        self.run(&mut Session::new(self.budget.clone()), &mut TextInput::new(input))
    }

    fn generate(&self, session: &mut Session, mut generator: Generator) -> Result<Outcome> {
        let result = self.run(session, &mut generator);
        let Generator { case, text: input, is_overfull, .. } = generator;
        let error = match result {
            _ if is_overfull => return Ok(Outcome::Overfull),
            Ok(answer) => return Ok(Outcome::Made(Test { input, answer, case })),
            Err(error) => error,
        };
        match error.kind() {
            ErrorKind::Input => Ok(Outcome::Rejected(case)),
            ErrorKind::Refusal => Ok(Outcome::Refused(error)),
            ErrorKind::Program if !input.is_empty() => {
                let allowed = format!("the `read` lines allow the input `{}`", excerpt(&input));
                Err(with_context(error, &format!("{allowed}, which leads here")))
            }
            _ => Err(error),
        }
    }

    fn run(&self, session: &mut Session, input: &mut dyn Input) -> Result<Option<String>> {
        let mut answer = Answer { is_wanted: self.answers, bytes: None };
        session.run(std::slice::from_ref(self.problem.source()), input, &mut answer)?;
        Ok(answer.bytes.map(|bytes| String::from_utf8_lossy(&bytes).into_owned()))
    }
}

/// Says which input an error is about, and keeps the help that it has.
pub(super) fn with_context(error: Error, context: &str) -> Error {
    let help = error
        .help()
        .map_or(context.to_owned(), |help| format!("{context}\n{}", help.say(Default::default())));
    error.with_help(help)
}

struct Answer {
    is_wanted: bool,
    bytes: Option<Vec<u8>>,
}

impl Output for Answer {
    fn print(&mut self, values: &[Value], end: &str, engine: &mut Engine) -> Result<()> {
        if !self.is_wanted {
            return Ok(());
        }
        let printed = Plain(Capped(self.bytes.get_or_insert_default())).print(values, end, engine);
        printed.map_err(|error| match error.kind() {
            ErrorKind::Output(_) => {
                let most = MOST_ANSWER_BYTES >> 20;
                Error::new(ErrorKind::Refusal, format!("the answer is past the limit of {most} MB"))
            }
            _ => error,
        })
    }
}

struct Capped<'a>(&'a mut Vec<u8>);

impl Write for Capped<'_> {
    fn write(&mut self, bytes: &[u8]) -> io::Result<usize> {
        if self.0.len() + bytes.len() > MOST_ANSWER_BYTES {
            return Err(io::ErrorKind::FileTooLarge.into());
        }
        self.0.write(bytes)
    }

    fn flush(&mut self) -> io::Result<()> {
        Ok(())
    }
}
