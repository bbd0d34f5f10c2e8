//! A program to judge, or to take right answers from.

use std::borrow::Cow;

use nthly_lang::Result;

use crate::function::FunctionCall;
use crate::host::Run;
use crate::inputs::TestMaker;
use crate::limits::RunLimits;

/// A program that a [`Host`](crate::Host) has made ready, and how it is to be run.
#[derive(Debug)]
pub struct Solution<E> {
    /// What messages call it, such as its path.
    pub name: String,
    /// What the host runs.
    pub executable: E,
    /// What one run may use.
    pub limits: RunLimits,
    /// The call that it makes, if it was built from [`FunctionCall::program_around`].
    pub call: Option<FunctionCall>,
}

impl<E> Solution<E> {
    /// What it reads for a test.
    pub(crate) fn input_for<'a>(&self, maker: &TestMaker, input: &'a str) -> Result<Cow<'a, str>> {
        self.call
            .as_ref()
            .map_or(Ok(input.into()), |call| call.arguments(maker, input).map(Cow::from))
    }

    /// A run of it, with only its answer as the output.
    pub(crate) fn answer_of(&self, run: Run) -> Run {
        if self.call.is_some() { FunctionCall::result_of(run) } else { run }
    }
}
