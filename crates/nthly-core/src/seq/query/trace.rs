//! Turns the trail of a descent into an event, in the names that the caller gave.

use rustc_hash::{FxHashMap, FxHashSet};

use crate::event::Event;
use crate::seq::node::Kind;
use crate::seq::walk::descent::{Step, Trail};
use crate::seq::walk::tally::Weight;
use crate::seq::walk::{Id, Ring, Shape, Term};
use crate::{Engine, Int, Letter, Result};

/// The widest length or total that a [`Part`] states, unless the query's own numbers are wider.
const STATED_BITS: usize = 1 << 10;

/// The most terms that are searched for [`Descent::levels`].
const TERMS_SEARCHED: usize = 1 << 12;

/// The most letters that [`Part::letters`] holds.
const LETTERS_SHOWN: usize = 24;

/// What a descent was looking for.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub enum Goal {
    /// The letter at a position.
    Letter {
        /// The position, from 0.
        position: Int,
    },
    /// How often a pattern occurs.
    Count {
        /// The pattern.
        pattern: Vec<Letter>,
        /// The length of the prefix that is counted, or `None` for the whole sequence.
        prefix: Option<Int>,
    },
    /// A sum of letters.
    Sum {
        /// The length of the prefix that is summed, or `None` for the whole sequence.
        prefix: Option<Int>,
    },
    /// The last letter of an occurrence of a pattern.
    Find {
        /// The pattern.
        pattern: Vec<Letter>,
        /// The number of the occurrence, from 0.
        occurrence: Int,
    },
    /// The letter at which the running sum first reaches a height.
    Reach {
        /// The height.
        height: Int,
    },
    /// The calls that a cut goes through.
    Cut {
        /// How many letters come before the cut.
        position: Int,
    },
}

/// A part of a sequence that a descent met.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct Part {
    /// Its label, or for a level of a substitution a name such as `f^3("a")`.
    pub name: Option<String>,
    /// Whether it is seen from last to first.
    pub reversed: bool,
    /// Whether its letters are seen through a substitution.
    pub mapped: bool,
    /// Its letters, if it is short and has no name.
    pub letters: Option<Vec<Letter>>,
    /// If it is a repeat, the place of its body in [`Descent::parts`].
    pub body: Option<usize>,
    /// If it is a finite repeat, the number of copies.
    pub copies: Option<Int>,
    /// Whether it goes on for ever.
    pub infinite: bool,
    /// Its length, unless that is far larger than the query needs.
    pub len: Option<Int>,
    /// Its count or sum, where the goal has one.
    pub total: Option<Int>,
}

/// One move of a descent. Its numbers are places in [`Descent::parts`].
#[derive(Clone, Debug)]
#[non_exhaustive]
pub enum Move {
    /// The stop lies inside this part, or may.
    Enter {
        /// The part.
        part: usize,
        /// What it is made of, in order. For a repeat this is empty.
        parts: Vec<usize>,
    },
    /// The stop lies beyond these copies of a part.
    Pass {
        /// The part.
        part: usize,
        /// One, except in a repeat.
        copies: Int,
    },
    /// The stop is where this part starts.
    Stop {
        /// The part: a letter, unless the goal is a prefix or a cut.
        part: usize,
    },
}

/// The way that one query took through a sequence.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct Descent {
    /// What it was looking for.
    pub goal: Goal,
    /// The parts that the other fields refer to. The first is the whole sequence.
    pub parts: Vec<Part>,
    /// The named parts, each after those that it is made of. Of very many, only those near the top.
    pub levels: Vec<usize>,
    /// Its moves, in order. Without a [`Move::Stop`], it ran off the end or proved there is no stop.
    pub moves: Vec<Move>,
}

impl Goal {
    pub(super) fn of_total(weight: &Weight, prefix: Option<Int>) -> Self {
        match weight {
            Weight::Count(letter) => Self::Count { pattern: vec![letter.clone()], prefix },
            Weight::Length | Weight::Value => Self::Sum { prefix },
        }
    }

    fn bits(&self) -> usize {
        match self {
            Self::Letter { position: number }
            | Self::Cut { position: number }
            | Self::Find { occurrence: number, .. }
            | Self::Reach { height: number } => number.bit_len(),
            Self::Count { prefix, .. } | Self::Sum { prefix } => {
                prefix.as_ref().map_or(0, Int::bit_len)
            }
        }
    }
}

type Totals = Box<dyn FnMut(&mut Engine, Id) -> Result<Option<Int>>>;

/// Describes each term once.
struct Scribe {
    ring: Ring,
    totals: Totals,
    parts: Vec<Part>,
    places: FxHashMap<Id, usize>,
}

impl Engine {
    pub(super) fn trace(
        &mut self,
        root: Id,
        trail: &Trail,
        goal: impl FnOnce() -> Goal,
    ) -> Result<()> {
        if !self.is_recording() {
            return Ok(());
        }
        let goal = goal();
        let mut scribe = Scribe::new(&goal, self)?;
        scribe.place(root, self)?;
        let mut moves = Vec::new();
        for step in &trail.steps {
            moves.push(match step {
                Step::Pass(part, copies) => {
                    Move::Pass { part: scribe.place(*part, self)?, copies: copies.clone() }
                }
                Step::Enter(part, span) => {
                    let parts = span.map_or(Vec::new(), |span| self.terms.parts(span).to_vec());
                    let parts = parts
                        .into_iter()
                        .map(|part| scribe.place(part, self))
                        .collect::<Result<_>>()?;
                    Move::Enter { part: scribe.place(*part, self)?, parts }
                }
            });
        }
        if let Some(stop) = trail.stop {
            moves.push(Move::Stop { part: scribe.place(stop, self)? });
        }
        let levels = self
            .named_terms(root)?
            .into_iter()
            .map(|id| scribe.place(id, self))
            .collect::<Result<_>>()?;
        self.emit(|| {
            Event::Descent(Box::new(Descent { goal, parts: scribe.parts, levels, moves }))
        });
        Ok(())
    }

    /// Records a total that needed no descent.
    pub(super) fn trace_whole(&mut self, root: Id, weight: &Weight) -> Result<()> {
        self.trace(root, &Trail::default(), || Goal::of_total(weight, None))
    }

    pub(super) fn trace_word(&mut self, root: Id, pattern: Vec<Letter>) -> Result<()> {
        self.trace(root, &Trail::default(), || Goal::Count { pattern, prefix: None })
    }

    /// The named terms below `root`, each after its parts.
    fn named_terms(&mut self, root: Id) -> Result<Vec<Id>> {
        let (mut named, mut seen, mut pending) =
            (Vec::new(), FxHashSet::default(), vec![(root, false)]);
        while let Some((id, is_finished)) = pending.pop() {
            if is_finished {
                named.extend(self.name(id).map(|_| id));
            } else if seen.len() < TERMS_SEARCHED
                && seen.insert(id)
                && self.terms.as_tail(id).is_none()
            {
                pending.push((id, true));
                match self.open(id)? {
                    Shape::Parts(span) => {
                        pending.extend(self.terms.parts(span).iter().rev().map(|&it| (it, false)))
                    }
                    Shape::Repeat(body) => pending.push((body, false)),
                    Shape::Letter => {}
                }
            }
        }
        Ok(named)
    }

    fn name(&self, id: Id) -> Option<String> {
        match &self.terms[self.terms.viewed(id).0] {
            Term::Node(node) => self.terms.node(*node).label().map(str::to_owned),
            Term::Power(power) => {
                let letter = &self.terms.system(power.system).letters()[power.letter as usize];
                Some(format!("f^{}({letter:?})", power.level.abridged()))
            }
            _ => None,
        }
    }
}

impl Scribe {
    fn new(goal: &Goal, engine: &mut Engine) -> Result<Self> {
        let ring = Ring::Capped(Ring::cap_for(goal.bits().max(STATED_BITS - 1)));
        let mut by_weight = |weight| -> Totals {
            let mut tally = engine.tallies.get(weight, ring.clone());
            Box::new(move |engine, id| engine.fold(&mut tally, id))
        };
        let totals = match goal {
            Goal::Letter { .. } | Goal::Cut { .. } => Box::new(|_: &mut Engine, _| Ok(None)),
            Goal::Sum { .. } | Goal::Reach { .. } => by_weight(Weight::Value),
            Goal::Count { pattern, .. } | Goal::Find { pattern, .. } => match pattern.as_slice() {
                [letter] => by_weight(Weight::Count(letter.clone())),
                _ => {
                    let mut count = engine.word_counter(pattern)?;
                    Box::new(move |engine: &mut Engine, id| {
                        let is_foldable =
                            !engine.terms.is_infinite(id) && !engine.terms.is_vast(id);
                        is_foldable.then(|| count(engine, id)).transpose()
                    })
                }
            },
        };
        Ok(Self { ring, totals, parts: Vec::new(), places: FxHashMap::default() })
    }

    fn place(&mut self, id: Id, engine: &mut Engine) -> Result<usize> {
        // A repeat refers to its body, which is described right after it.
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
        engine.budget.spend(20)?;
        let mut lengths = engine.tallies.get(Weight::Length, self.ring.clone());
        let (name, len, lens) =
            (engine.name(id), engine.fold(&mut lengths, id)?, engine.terms.viewed(id).1);
        let is_short = len.as_ref().is_some_and(|len| *len <= LETTERS_SHOWN as i64);
        Ok(Part {
            letters: (is_short && name.is_none()).then(|| engine.spell_out(id)).transpose()?,
            total: (self.totals)(engine, id)?,
            reversed: lens.reversed,
            mapped: lens.table.is_some(),
            infinite: engine.terms.is_infinite(id),
            body: None,
            copies: None,
            name,
            len,
        })
    }
}

impl Engine {
    /// The body and copies of a repeat, or of a node that is one.
    fn repeat_behind(&mut self, mut id: Id) -> Result<Option<(Id, Option<Int>)>> {
        if let Term::Node(node) = self.terms[self.terms.viewed(id).0]
            && matches!(self.terms.node(node).kind(), Kind::Repeat { .. })
        {
            while let Shape::Parts(span) = self.open(id)?
                && let &[only] = self.terms.parts(span)
            {
                id = only;
            }
        }
        Ok(if let Term::Repeat(body, copies) = &self.terms[id] {
            Some((*body, copies.clone()))
        } else {
            None
        })
    }

    fn spell_out(&mut self, id: Id) -> Result<Vec<Letter>> {
        let (mut letters, mut pending) = (Vec::new(), vec![id]);
        while let Some(id) = pending.pop() {
            letters.extend(self.terms.as_letter(id).cloned());
            if !self.length_up_to(id, &Int::ONE)?.is_zero() {
                pending.extend(self.split(id)?.into_iter().rev());
            }
        }
        Ok(letters)
    }
}
