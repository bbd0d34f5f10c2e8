//! What queries share: a budget, caches and the record of events.

use crate::Budget;
use crate::event::Event;

/// Runs queries.
#[derive(Default)]
pub struct Engine {
    pub(crate) budget: Budget,
    events: Option<Vec<Event>>,
}

impl Engine {
    /// An engine that works within `budget`.
    pub fn new(budget: Budget) -> Self {
        Self { budget, events: None }
    }

    /// The budget, for a caller that charges its own work to it.
    pub fn budget(&mut self) -> &mut Budget {
        &mut self.budget
    }

    /// Starts or stops recording events.
    pub fn record(&mut self, on: bool) {
        self.events = on.then(Vec::new);
    }

    /// The events since the last call.
    pub fn take_events(&mut self) -> Vec<Event> {
        self.events.as_mut().map(std::mem::take).unwrap_or_default()
    }

    pub(crate) fn is_recording(&self) -> bool {
        self.events.is_some()
    }

    pub(crate) fn emit(&mut self, event: impl FnOnce() -> Event) {
        if let Some(events) = &mut self.events {
            events.push(event());
        }
    }
}
