//! What queries share: a budget, caches and the record of events.

use crate::event::Event;
use crate::seq::index::Indexes;
use crate::seq::query::Alphabets;
use crate::seq::query::trace::MorphismNames;
use crate::seq::walk::tally::Tallies;
use crate::seq::walk::{Id, Terms};
use crate::{Budget, Seq};

/// The terms that an engine keeps in any case, about 20 MB of them.
const TERMS_KEPT: usize = 1 << 17;

/// The tallies that it keeps: one for each letter counted, modulus and width of integer.
const TALLIES_KEPT: usize = 1 << 12;

/// Runs queries within a [`Budget`], and keeps what they measure for the next ones.
///
/// Sequences and grids hold no caches, so threads share them freely, with an engine each. An engine
/// that is asked about one sequence many times compiles an index by itself.
///
/// ```
/// # use nthly_core::{Engine, Seq};
/// let mut engine = Engine::default();
/// let week = Seq::from("MTWTFSS").cycle();
/// assert_eq!(engine.find(&week, &"SS".into(), 1_000_000)?, Some(7_000_005.into()));
/// # Ok::<(), nthly_core::Error>(())
/// ```
#[derive(Default)]
pub struct Engine {
    pub(crate) budget: Budget,
    events: Option<Vec<Event>>,
    pub(crate) morphism_names: MorphismNames,
    pub(crate) terms: Terms,
    pub(crate) tallies: Tallies,
    pub(crate) alphabets: Alphabets,
    pub(crate) indexes: Indexes,
    /// The number of terms when the last query began, and the most that one query has added.
    terms_before: usize,
    most_terms_added: usize,
    pub(crate) nested_slices: u32,
    pub(crate) put_off: Option<Id>,
}

impl Engine {
    /// An engine that works within `budget`.
    ///
    /// ```
    /// # use nthly_core::{Budget, Engine, Seq};
    /// let mut engine = Engine::new(Budget::default().with_max_steps(1));
    /// assert!(engine.sum(&Seq::from([1, 2]).repeat(9)).is_err());
    /// ```
    pub fn new(budget: Budget) -> Self {
        Self { budget, ..Self::default() }
    }

    /// The budget, for a caller that refills it or charges its own work to it.
    ///
    /// ```
    /// # use nthly_core::{Engine, Seq};
    /// let mut engine = Engine::default();
    /// engine.sum(&Seq::from([1, 2]))?;
    /// assert!(engine.budget().spent() > 0);
    /// # Ok::<(), nthly_core::Error>(())
    /// ```
    pub fn budget(&mut self) -> &mut Budget {
        &mut self.budget
    }

    /// Starts or stops recording events.
    ///
    /// ```
    /// # use nthly_core::{Engine, Seq};
    /// let mut engine = Engine::default();
    /// engine.record(true);
    /// engine.get(&Seq::from("ab").cycle(), 7)?;
    /// assert_eq!(engine.take_events().len(), 1);
    /// # Ok::<(), nthly_core::Error>(())
    /// ```
    pub fn record(&mut self, on: bool) {
        self.events = on.then(Vec::new);
    }

    /// The events since the last call.
    ///
    /// ```
    /// # use nthly_core::Engine;
    /// assert!(Engine::default().take_events().is_empty());
    /// ```
    pub fn take_events(&mut self) -> Vec<Event> {
        self.events.as_mut().map(std::mem::take).unwrap_or_default()
    }

    /// Drops all that has been measured, and so frees its memory.
    ///
    /// ```
    /// # use nthly_core::{Engine, Seq};
    /// let (mut engine, seq) = (Engine::default(), Seq::range(0, 10));
    /// let sum = engine.sum(&seq)?;
    /// engine.forget();
    /// assert_eq!(engine.sum(&seq)?, sum);
    /// # Ok::<(), nthly_core::Error>(())
    /// ```
    pub fn forget(&mut self) {
        let base_level = self.terms.base_level;
        let (events, morphism_names) = (self.events.take(), self.morphism_names.clone());
        *self = Self { events, morphism_names, ..Self::new(self.budget.clone()) };
        self.terms.base_level = base_level;
    }

    pub(crate) fn is_recording(&self) -> bool {
        self.events.is_some()
    }

    pub(crate) fn emit(&mut self, event: impl FnOnce() -> Event) {
        if let Some(events) = &mut self.events {
            events.push(event());
        }
    }

    /// Runs queries that are no part of any explanation.
    pub(crate) fn unrecorded<T>(&mut self, run: impl FnOnce(&mut Self) -> T) -> T {
        let events = self.events.take();
        let result = run(self);
        self.events = events;
        result
    }

    /// Begins a query on `seq`. Earlier terms may be dropped here, so no [`Id`] may be held across.
    pub(crate) fn root(&mut self, seq: &Seq) -> Id {
        self.most_terms_added = self.most_terms_added.max(self.terms.len() - self.terms_before);
        // The multiple keeps what a large definition needs, so that it is not measured anew.
        if self.terms.len() > TERMS_KEPT + 8 * self.most_terms_added
            || self.tallies.len() > TALLIES_KEPT
        {
            self.forget();
        }
        self.terms_before = self.terms.len();
        self.terms.of(seq)
    }
}
