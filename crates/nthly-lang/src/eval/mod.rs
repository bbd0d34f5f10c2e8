//! The evaluator: a compiler to enum instructions, and a stack machine with its frames on the heap.

mod builtins;
mod call;
mod code;
mod compile;
mod flow;
mod limit;
mod machine;
mod memo;
mod operators;
mod read;
mod record;
mod rule;
mod subscript;
mod terms;
mod val;

use std::rc::Rc;

use nthly_core::{Budget, Engine};
use rustc_hash::FxHashMap;

pub(crate) use self::builtins::BUILTINS;
pub(crate) use self::machine::{Io, Machine};
use self::record::Record;
use self::rule::Rule;
use self::val::Val;
use crate::Event;

/// Each name of the prelude and its file, which the build script lists.
pub(crate) const PRELUDE: &[(&str, &str)] = include!(concat!(env!("OUT_DIR"), "/prelude.rs"));

/// How a program is compiled.
#[derive(Clone, Copy, Default)]
pub(crate) struct Mode {
    pub(crate) lifts_limits: bool,
    pub(crate) binds_late: bool,
    /// The last expression or rule is the program's result, and is not printed.
    pub(crate) keeps_last: bool,
}

/// All that outlasts a run.
#[derive(Default)]
pub(crate) struct State {
    pub(crate) engine: Engine,
    /// The value of each name. Blocks cannot recurse, so a name needs only one slot.
    slots: Vec<Option<Val>>,
    slot_names: Vec<Rc<str>>,
    rules: Vec<Rule>,
    globals: FxHashMap<String, usize>,
    /// The names of the prelude that have been compiled.
    prelude: FxHashMap<&'static str, compile::Binding>,
    record: Option<Record>,
}

impl State {
    pub(crate) fn new(budget: Budget) -> Self {
        Self { engine: Engine::new(budget), ..Self::default() }
    }

    pub(crate) fn record(&mut self) {
        self.record = Some(Record::default());
    }

    pub(crate) fn take_events(&mut self) -> Vec<Event> {
        self.record.as_mut().map(Record::take).unwrap_or_default()
    }

    pub(crate) fn names(&self) -> impl Iterator<Item = &str> {
        self.globals
            .iter()
            .filter(|(_, slot)| self.slots[**slot].is_some())
            .map(|(name, _)| name.as_str())
    }
}
