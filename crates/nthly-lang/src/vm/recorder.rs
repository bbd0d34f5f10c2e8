//! What has been recorded of a run.

use nthly_core::event::EngineEvent;
use rustc_hash::FxHashMap;

use super::collector::CollectorLog;
use crate::event::{Call, Event};
use crate::source::Span;
use crate::value::{Key, Object, RuleId};

/// The most events that one run records. No reader wants more.
const EVENTS: usize = 2000;

/// The most parts and steps that the engine's events may hold before recording ends, about 50 MB.
const STEPS: usize = 200_000;

#[derive(Default)]
pub(crate) struct Recorder {
    events: Vec<Event>,
    steps: usize,
    /// How many statements that are left out are open.
    mutes: usize,
    /// The builtin, if any, that the engine is answering, with its subject and its number of frames.
    pub(super) query: Option<(Option<&'static str>, Object, usize)>,
    /// A comprehension whose `sum`, `min`, `max`, `any` or `all` comes next.
    pub(super) reduced: Option<Box<CollectorLog>>,
    /// The answers in the statements and calls in hand, each with its number of frames and its place.
    pub(super) answers: Vec<(usize, Span, String)>,
    pub(super) tree: Option<CallTree>,
    /// The clause that made each labelled sequence, among the session's definitions.
    pub(crate) definitions: FxHashMap<String, usize>,
}

/// The calls of the run so far, each once.
#[derive(Default)]
pub(super) struct CallTree {
    pub(super) calls: Vec<Call>,
    pub(super) places: FxHashMap<(RuleId, Key), usize>,
    /// The calls in hand, each with its number of frames and the calls that it has made. `None` is
    /// one that was not kept.
    pub(super) open: Vec<(usize, Vec<Option<usize>>)>,
    /// The call that has just given its value to a statement.
    pub(super) root: Option<usize>,
}

impl Recorder {
    pub(crate) fn with_calls() -> Self {
        Self { tree: Some(CallTree::default()), ..Self::default() }
    }

    /// Drops what a run that failed has left open.
    pub(crate) fn begin_run(&mut self) {
        (self.mutes, self.query, self.reduced, self.answers) = Default::default();
        self.tree = self.tree.as_ref().map(|_| CallTree::default());
    }

    pub(crate) fn take_events(&mut self) -> Vec<Event> {
        self.steps = 0;
        std::mem::take(&mut self.events)
    }

    pub(super) fn mute(&mut self, is_muted: bool) {
        self.mutes = if is_muted { self.mutes + 1 } else { self.mutes - 1 };
    }

    pub(super) fn is_open(&self) -> bool {
        self.mutes == 0 && !matches!(self.events.last(), Some(Event::Overflow))
    }

    pub(super) fn has_room_for_detail(&self) -> bool {
        self.events.len() < EVENTS / 2
    }

    pub(super) fn push(&mut self, event: Event) {
        let size = match &event {
            Event::Query { steps, .. } => steps
                .iter()
                .map(|step| if let EngineEvent::Descent(it) = step { it.parts.len() } else { 1 })
                .sum(),
            Event::Calls { calls, .. } => calls.len(),
            _ => 0,
        };
        // A statement takes little room, and finishes what the last query was for.
        let fits = self.events.len() < EVENTS && (size == 0 || self.steps < STEPS);
        self.steps += size;
        self.events.push(if fits { event } else { Event::Overflow });
    }
}

impl CallTree {
    /// The call at `root` and those that it led to, numbered anew in the order that they are met.
    pub(super) fn reached_from(&self, root: usize) -> Vec<Call> {
        let (mut calls, mut numbers) =
            (vec![self.calls[root].clone()], FxHashMap::from_iter([(root, 0)]));
        let mut done = 0;
        while done < calls.len() {
            for place in 0..calls[done].children.len() {
                let child = calls[done].children[place];
                calls[done].children[place] = *numbers.entry(child).or_insert_with(|| {
                    calls.push(self.calls[child].clone());
                    calls.len() - 1
                });
            }
            done += 1;
        }
        calls
    }
}
