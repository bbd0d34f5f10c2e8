//! The programs that make a value.
//!
//! A rule, or a limit such as `moo(inf)`, lives only inside a session, and a session cannot move
//! between threads as Python's objects do. So such a value is kept as the way to make it again.

use std::collections::BTreeMap;
use std::io::{self, Write};
use std::mem::swap;
use std::sync::Arc;
use std::sync::atomic::{AtomicU64, Ordering};

use nthly_core::Engine;
use nthly_lang::{Plain, Result, Session, Source, TextInput, Value};

use crate::error::METHOD;

/// How the name of each step's result starts.
const KEPT: &str = "_nthly_step_";

/// Steps by the order of their making, so that each comes after those that it uses.
#[derive(Clone, Default)]
pub(crate) struct Replay(BTreeMap<u64, Arc<Step>>);

struct Step {
    program: Source,
    input: String,
    names: Vec<(String, Value)>,
}

impl Replay {
    /// Adds a program, whose last value becomes the replay's.
    pub(crate) fn then(
        mut self,
        program: Source,
        input: &str,
        names: Vec<(String, Value)>,
    ) -> Self {
        static STEPS: AtomicU64 = AtomicU64::new(0);
        let step = Step { program, input: input.to_owned(), names };
        self.0.insert(STEPS.fetch_add(1, Ordering::Relaxed), Arc::new(step));
        self
    }

    /// The replay of an item of the tuple that this one makes.
    pub(crate) fn item(&self, place: usize) -> Self {
        let program = Source::named(METHOD, &format!("{}[{place}]", self.name()));
        self.clone().then(program, "", Vec::new())
    }

    /// Takes in the steps of another, and returns what stands for its value in later ones.
    pub(crate) fn include(&mut self, other: &Self) -> Value {
        self.0.extend(other.0.clone());
        Value::Named(other.name())
    }

    fn name(&self) -> String {
        format!("{KEPT}{}", self.0.keys().next_back().unwrap_or(&0))
    }

    /// Makes the value. What the last step prints goes to `printed`.
    pub(crate) fn make(&self, engine: &mut Engine, printed: &mut dyn Write) -> Result<Value> {
        let mut session = Session::default();
        swap(session.engine(), engine);
        let made = self.0.iter().enumerate().try_fold(Value::None, |_, (place, (number, step))| {
            let out = if place + 1 == self.0.len() { &mut *printed } else { &mut io::sink() };
            // No program may replace the rules of another.
            session.retain_names(|name| name.starts_with(KEPT));
            step.names.iter().try_for_each(|(name, value)| session.set(name, value))?;
            session.value_of(
                std::slice::from_ref(&step.program),
                &mut TextInput::new(&step.input),
                &mut Plain(out),
                &format!("{KEPT}{number}"),
            )
        });
        swap(session.engine(), engine);
        made
    }
}
