//! Runs programs, and keeps their names for the next.

use nthly_core::{Budget, Engine, Int};

use crate::eval::{Io, Machine, Mode, State};
use crate::{Event, Input, Output, Plain, Result, Source, TextInput, Value};

/// Runs programs one after another. A later one sees the names of the earlier, and may replace them.
///
/// ```
/// # use nthly_lang::{Plain, Session, Source, TextInput};
/// let (mut session, mut output) = (Session::default(), Plain(Vec::new()));
/// let program = Source::new("read n: int(1, 10^9); moo(inf)[n-1]");
/// session.run(&[program], &mut TextInput::new("11"), &mut output)?;
/// assert_eq!(output.0, b"m\n");
/// # Ok::<(), nthly_lang::Error>(())
/// ```
#[derive(Default)]
pub struct Session {
    state: State,
    mode: Mode,
}

impl Session {
    /// A session that works within `budget`, which is refilled at each run and each `read`.
    ///
    /// ```
    /// # use nthly_core::Budget;
    /// # use nthly_lang::{Session, Source, TextInput};
    /// let mut session = Session::new(Budget::default().with_max_steps(100));
    /// assert!(session.run(&[Source::new("burger(99)[0]")], &mut TextInput::default(), &mut Vec::new()).is_err());
    /// ```
    pub fn new(budget: Budget) -> Self {
        Self { state: State::new(budget), mode: Mode::default() }
    }

    /// Lifts the upper bounds of `read` lines that are constants.
    ///
    /// ```
    /// # use nthly_lang::{Session, Source, TextInput};
    /// let mut session = Session::default().without_limits();
    /// session.run(&[Source::new("read n: int(1, 9)")], &mut TextInput::new("10"), &mut Vec::new())?;
    /// # Ok::<(), nthly_lang::Error>(())
    /// ```
    #[must_use]
    pub fn without_limits(mut self) -> Self {
        self.mode.lifts_limits = true;
        self
    }

    /// Lets a rule use a name that only a later run defines, as lines typed one by one do.
    ///
    /// ```
    /// # use nthly_lang::{Session, Source, TextInput};
    /// let mut session = Session::default().interactive();
    /// session.run(&[Source::new("f(n) = later + n")], &mut TextInput::default(), &mut Vec::new())?;
    /// # Ok::<(), nthly_lang::Error>(())
    /// ```
    #[must_use]
    pub fn interactive(mut self) -> Self {
        self.mode.binds_late = true;
        self
    }

    /// Records the steps of each run, for [`take_events`](Self::take_events).
    ///
    /// ```
    /// # use nthly_lang::{Session, Source, TextInput};
    /// let mut session = Session::default().recording();
    /// session.run(&[Source::new("moo(3)[10]")], &mut TextInput::default(), &mut Vec::new())?;
    /// assert!(!session.take_events().is_empty());
    /// # Ok::<(), nthly_lang::Error>(())
    /// ```
    #[must_use]
    pub fn recording(mut self) -> Self {
        self.state.record();
        self
    }

    /// Runs `sources` as one program. Nothing runs unless all of them compile. If the program reads,
    /// input that is left over is an error.
    ///
    /// ```
    /// # use nthly_lang::{Plain, Session, Source, TextInput};
    /// let (sources, mut output) = ([Source::new("read n"), Source::new("n * n")], Plain(Vec::new()));
    /// Session::default().run(&sources, &mut TextInput::new("12"), &mut output)?;
    /// assert_eq!(output.0, b"144\n");
    /// # Ok::<(), nthly_lang::Error>(())
    /// ```
    pub fn run(
        &mut self,
        sources: &[Source],
        input: &mut dyn Input,
        output: &mut dyn Output,
    ) -> Result<()> {
        let program = self.state.compile(sources, self.mode)?;
        Machine::new(&mut self.state, Io { input, output }).run_program(&program)
    }

    /// Hands `visit` up to `count` terms `(n, a(n))`, from `n = from` on. A finite sequence may have fewer.
    ///
    /// The program ends in a sequence, whose first letter is `a(offset)`, or in a rule `a(n) = …`.
    /// Whatever else it prints is dropped. Each term has a whole budget.
    ///
    /// ```
    /// # use nthly_lang::{Session, Source};
    /// let (program, mut terms) = ([Source::new("a(n) = n * n")], Vec::new());
    /// let mut keep = |_: &_, term: &str| Ok(terms.push(term.to_owned()));
    /// Session::default().terms(&program, [&0.into(), &3.into()], 2, &mut keep)?;
    /// assert_eq!(terms, ["9", "16"]);
    /// # Ok::<(), nthly_lang::Error>(())
    /// ```
    pub fn terms(
        &mut self,
        sources: &[Source],
        [offset, from]: [&Int; 2],
        count: u64,
        visit: &mut dyn FnMut(&Int, &str) -> Result<()>,
    ) -> Result<()> {
        let program = self.state.compile(sources, Mode { keeps_last: true, ..self.mode })?;
        let io = Io { input: &mut TextInput::default(), output: &mut Vec::<Value>::new() };
        Machine::new(&mut self.state, io).terms(&program, offset, from, count, visit)
    }

    /// Drops all memos and measurements, and so frees their memory, as after a refusal. Names stay.
    ///
    /// ```
    /// # use nthly_lang::{Session, Source, TextInput};
    /// let mut session = Session::default();
    /// session.run(&[Source::new("s = burger(9)")], &mut TextInput::default(), &mut Vec::new())?;
    /// session.forget();
    /// session.run(&[Source::new("len(s)")], &mut TextInput::default(), &mut Vec::new())?;
    /// # Ok::<(), nthly_lang::Error>(())
    /// ```
    pub fn forget(&mut self) {
        self.state.forget_memos();
        self.state.engine.forget();
    }

    /// The events since the last call.
    ///
    /// ```
    /// # use nthly_lang::Session;
    /// assert!(Session::default().recording().take_events().is_empty());
    /// ```
    pub fn take_events(&mut self) -> Vec<Event> {
        self.state.take_events()
    }

    /// The names that the runs so far have defined.
    ///
    /// ```
    /// # use nthly_lang::{Session, Source, TextInput};
    /// let mut session = Session::default();
    /// session.run(&[Source::new("answer = 42")], &mut TextInput::default(), &mut Vec::new())?;
    /// assert!(session.names().eq(["answer"]));
    /// # Ok::<(), nthly_lang::Error>(())
    /// ```
    pub fn names(&self) -> impl Iterator<Item = &str> {
        self.state.names()
    }

    /// The engine, for asking more about the values that were printed.
    ///
    /// ```
    /// # use nthly_lang::Session;
    /// assert_eq!(Session::default().engine().len(&"moo".into())?, 3);
    /// # Ok::<(), nthly_lang::Error>(())
    /// ```
    pub fn engine(&mut self) -> &mut Engine {
        &mut self.state.engine
    }
}

/// What a program with no input prints.
///
/// ```
/// assert_eq!(nthly_lang::eval(r#"count(burger(2)[:7], "P")"#)?, "4\n");
/// # Ok::<(), nthly_lang::Error>(())
/// ```
pub fn eval(program: &str) -> Result<String> {
    let mut output = Plain(Vec::new());
    Session::default().run(&[Source::new(program)], &mut TextInput::default(), &mut output)?;
    Ok(String::from_utf8_lossy(&output.0).into_owned())
}
