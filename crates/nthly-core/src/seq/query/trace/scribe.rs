//! Describes the terms that a descent met, each once.

use rustc_hash::FxHashMap;

use crate::event::{Goal, Part};
use crate::seq::engine::Engine;
use crate::seq::graph::SeqForm;
use crate::seq::levels::Ring;
use crate::seq::walk::fold::PlainFold;
use crate::seq::walk::{Climbs, Id, Opened, Tally, Term, Walker, Weight};
use crate::{Int, Letter, Result};

/// The widest length or total that a [`Part`] states, unless the query's own numbers are wider.
const STATED_BITS: usize = 1 << 10;

/// The most letters that [`Part::letters`] holds.
const LETTERS_SHOWN: i64 = 24;

/// The most nameless terms that are opened to say what one part is made of.
const TERMS_OPENED: usize = 12;

/// The steps that describing a term costs: some allocations and a few lookups.
const STEPS_PER_PART: u64 = 20;

/// Gives a number of a term, where it has one.
type PartGauge = Box<dyn FnMut(&mut Walker, Id) -> Result<Option<Int>>>;

pub(super) struct Scribe {
    lengths: Tally,
    totals: Option<PartGauge>,
    peaks: Option<PartGauge>,
    parts: Vec<Part>,
    places: FxHashMap<Id, usize>,
}

impl Scribe {
    pub(super) fn new(goal: &Goal, modulus: Option<&Int>, engine: &mut Engine) -> Result<Self> {
        let capped = Ring::Capped(Ring::cap_for(bits(goal).max(STATED_BITS - 1)));
        let lengths = engine.walker.tallies.get(Weight::Length, capped.clone());
        let ring = modulus.cloned().map_or(capped, Ring::Modulo);
        let mut by_weight = |weight| -> PartGauge {
            let mut tally = engine.walker.tallies.get(weight, ring.clone());
            Box::new(move |walker, id| walker.fold(&mut tally, id))
        };
        let totals = match goal {
            Goal::Letter { .. } | Goal::Cut { .. } => None,
            Goal::Length => Some(by_weight(Weight::Length)),
            Goal::Sum { .. } | Goal::Reach { .. } => Some(by_weight(Weight::Value)),
            Goal::Count { pattern, .. } | Goal::Find { pattern, .. } => match pattern.as_slice() {
                [letter] => Some(by_weight(Weight::Count(letter.clone()))),
                _ => Some(where_foldable(engine.walker.word_counter(pattern)?)),
            },
        };
        let peaks = matches!(goal, Goal::Reach { .. }).then(|| {
            let mut climbs = PlainFold::new(Climbs);
            where_foldable(move |walker, id| Ok(walker.fold(&mut climbs, id)?.peak))
        });
        Ok(Self { lengths, totals, peaks, parts: Vec::new(), places: FxHashMap::default() })
    }

    pub(super) fn into_parts(self) -> Vec<Part> {
        self.parts
    }

    pub(super) fn place_all(&mut self, ids: Vec<Id>, engine: &mut Engine) -> Result<Vec<usize>> {
        ids.into_iter().map(|id| self.place(id, engine)).collect()
    }

    /// The place of a term's description.
    pub(super) fn place(&mut self, id: Id, engine: &mut Engine) -> Result<usize> {
        let (place, mut pending, mut opened) = (self.place_alone(id, engine)?, vec![id], 0);
        while let Some(id) = pending.pop().filter(|_| opened < TERMS_OPENED) {
            let whole = self.place_alone(id, engine)?;
            if self.parts[whole].known_as.is_some() || self.parts[whole].numerals.is_some() {
                continue;
            }
            if let Some((body, _)) = engine.repeat_behind(id)? {
                pending.push(body);
            } else if let Opened::Parts(span) = engine.walker.open(id)? {
                let parts = engine.walker.terms.parts(span).to_vec();
                let places = parts.iter().map(|&part| self.place_alone(part, engine));
                self.parts[whole].parts = places.collect::<Result<_>>()?;
                pending.extend(parts.into_iter().rev());
                opened += 1;
            }
        }
        Ok(place)
    }

    /// Describes a term without its parts. A repeat refers to its body, which comes right after it.
    fn place_alone(&mut self, id: Id, engine: &mut Engine) -> Result<usize> {
        let mut next = Some(id);
        while let Some(id) = next.filter(|id| !self.places.contains_key(id)) {
            let mut part = self.describe(id, engine)?;
            self.places.insert(id, self.parts.len());
            let repeat = engine.repeat_behind(id)?;
            next = repeat.as_ref().map(|(body, _)| *body);
            if let Some((body, copies)) = repeat {
                part.body = Some(self.places.get(&body).copied().unwrap_or(self.parts.len() + 1));
                part.copies = copies;
            }
            self.parts.push(part);
        }
        Ok(self.places[&id])
    }

    fn describe(&mut self, id: Id, engine: &mut Engine) -> Result<Part> {
        engine.walker.budget.spend(STEPS_PER_PART)?;
        engine.walker.budget.reserve(size_of::<Part>() as u64)?;
        let (view, len) = (engine.view(id), engine.walker.fold(&mut self.lengths, id)?);
        let is_spelled = view.name.is_none() && len.as_ref().is_some_and(|it| *it <= LETTERS_SHOWN);
        let [total, peak] = [&mut self.totals, &mut self.peaks]
            .map(|gauge| gauge.as_mut().map_or(Ok(None), |gauge| gauge(&mut engine.walker, id)));
        Ok(Part {
            numerals: engine.integers_of_numerals(id)?,
            rule: engine.rule_of(id),
            known_as: view.name,
            reversed: view.reversed,
            mapped: view.mapped,
            mapping: view.mapping,
            letters: is_spelled.then(|| engine.spell_out(id)).transpose()?,
            parts: Vec::new(),
            body: None,
            copies: None,
            infinite: engine.walker.terms.is_infinite(id),
            len,
            total: total?,
            peak: peak?,
        })
    }
}

/// The width of the number that a query came with.
fn bits(goal: &Goal) -> usize {
    match goal {
        Goal::Letter { position: number }
        | Goal::Cut { position: number }
        | Goal::Find { occurrence: number, .. }
        | Goal::Reach { height: number } => number.bit_len(),
        Goal::Count { prefix, .. } | Goal::Sum { prefix } => {
            prefix.as_ref().map_or(0, Int::bit_len)
        }
        Goal::Length => 0,
    }
}

/// A gauge for a measure that is not linear, and so has no value on the largest terms.
fn where_foldable(mut fold: impl FnMut(&mut Walker, Id) -> Result<Int> + 'static) -> PartGauge {
    Box::new(move |walker, id| {
        let is_foldable = !walker.terms.is_infinite(id) && !walker.terms.is_vast(id);
        is_foldable.then(|| fold(walker, id)).transpose()
    })
}

impl Engine {
    /// The body and copies of a repeat, or of a node that is one.
    fn repeat_behind(&mut self, mut id: Id) -> Result<Option<(Id, Option<Int>)>> {
        if let Term::Node(node) = self.walker.terms[self.walker.terms.viewed(id).0]
            && matches!(self.walker.terms.node(node).form(), SeqForm::Repeat { .. })
        {
            while let Opened::Parts(span) = self.walker.open(id)?
                && let &[only] = self.walker.terms.parts(span)
            {
                id = only;
            }
        }
        Ok(if let Term::Repeat(body, copies) = &self.walker.terms[id] {
            Some((*body, copies.clone()))
        } else {
            None
        })
    }

    fn spell_out(&mut self, id: Id) -> Result<Vec<Letter>> {
        let mut letters = Vec::new();
        self.walker.write_out(id, &mut letters)?;
        Ok(letters)
    }
}
