//! Terms: the interned parts of sequences that a walk moves between.

use std::sync::Arc;

use rustc_hash::FxHashMap;

use super::lens::{Lens, Tables};
use super::open::{Shape, Span};
use super::power::{Flank, Power, is_vast};
use crate::seq::node::Kind;
use crate::seq::substitution::System;
use crate::{Int, Letter, Seq};

/// The most parts that a term opens into. A longer list becomes a tree, so that a descent adds up
/// few parts at each level; a narrower one would make more terms.
pub(super) const FAN_OUT: usize = 8;

/// A term's place in [`Terms`].
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, PartialOrd, Ord)]
pub(crate) struct Id(u32);

impl Id {
    pub(crate) const EMPTY: Self = Self(0);

    pub(crate) fn index(self) -> usize {
        self.0 as usize
    }
}

/// A system's place in [`Terms`].
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(crate) struct SystemId(u32);

#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub(crate) enum Term {
    Letter(Letter),
    /// A node of the graph, by its place in [`Terms::nodes`].
    Node(u32),
    /// Some consecutive letters or parts of a wide node.
    Run {
        node: u32,
        start: usize,
        end: usize,
    },
    Range {
        start: Int,
        len: Int,
    },
    Group(Box<[Id]>),
    /// `None` repeats for ever.
    Repeat(Id, Option<Int>),
    Under(Id, Lens),
    Power(Power),
    Flank(Box<Flank>),
    /// What a letter that starts its own image sheds to its right, from this level on for ever.
    Tail(Power),
}

pub(super) struct Entry {
    term: Term,
    pub(super) shape: Option<Shape>,
    infinite: bool,
    vast: bool,
}

/// Every term that an engine has met.
pub(crate) struct Terms {
    pub(super) entries: Vec<Entry>,
    interned: FxHashMap<Term, Id>,
    nodes: Vec<Seq>,
    node_terms: FxHashMap<usize, Id>,
    systems: Vec<Arc<System>>,
    system_ids: FxHashMap<usize, SystemId>,
    /// The parts of all opened terms, end to end.
    pub(super) parts: Vec<Id>,
    pub(super) tables: Tables,
    pub(super) leaps: FxHashMap<Id, Span>,
    /// Levels up to this are opened one at a time. Tests lower it to force skipping.
    pub(crate) base_level: i64,
}

impl Default for Terms {
    fn default() -> Self {
        let shape = Some(Shape::Parts(Span::default()));
        let empty = Entry { term: Term::Group([].into()), shape, infinite: false, vast: false };
        Self {
            entries: vec![empty],
            interned: FxHashMap::default(),
            nodes: Vec::new(),
            node_terms: FxHashMap::default(),
            systems: Vec::new(),
            system_ids: FxHashMap::default(),
            parts: Vec::new(),
            tables: Tables::default(),
            leaps: FxHashMap::default(),
            base_level: 64,
        }
    }
}

impl std::ops::Index<Id> for Terms {
    type Output = Term;

    fn index(&self, id: Id) -> &Term {
        &self.entries[id.index()].term
    }
}

impl Terms {
    pub(crate) fn len(&self) -> usize {
        self.entries.len()
    }

    pub(crate) fn is_infinite(&self, id: Id) -> bool {
        self.entries[id.index()].infinite
    }

    /// Whether the term holds a level too high to open level by level.
    pub(crate) fn is_vast(&self, id: Id) -> bool {
        self.entries[id.index()].vast
    }

    pub(crate) fn node(&self, node: u32) -> &Seq {
        &self.nodes[node as usize]
    }

    pub(crate) fn system(&self, system: SystemId) -> &Arc<System> {
        &self.systems[system.0 as usize]
    }

    pub(crate) fn system_id(&mut self, system: &Arc<System>) -> SystemId {
        *self.system_ids.entry(Arc::as_ptr(system) as usize).or_insert_with(|| {
            self.systems.push(system.clone());
            SystemId(self.systems.len() as u32 - 1)
        })
    }

    /// The term for a whole sequence.
    pub(crate) fn of(&mut self, seq: &Seq) -> Id {
        match seq.kind() {
            _ if seq.is_empty() => return Id::EMPTY,
            _ if seq.label().is_some() => {}
            Kind::Letters(letters) if letters.len() == 1 => return self.letter(&letters[0]),
            Kind::Power { system, letter, level } => {
                let system = self.system_id(system);
                return self.power(system, *letter, level.clone());
            }
            _ => {}
        }
        *self.node_terms.entry(seq.identity()).or_insert_with(|| {
            let (term, size) = (Term::Node(self.nodes.len() as u32), seq.size());
            self.nodes.push(seq.clone());
            self.entries.push(Entry {
                term,
                shape: None,
                infinite: size.infinite,
                vast: size.vast,
            });
            Id(self.entries.len() as u32 - 1)
        })
    }

    pub(crate) fn letter(&mut self, letter: &Letter) -> Id {
        self.intern(Term::Letter(letter.clone()))
    }

    pub(super) fn range(&mut self, start: Int, len: Int) -> Id {
        self.intern(if len == 1 { Term::Letter(start.into()) } else { Term::Range { start, len } })
    }

    pub(crate) fn repeat(&mut self, body: Id, times: Option<Int>) -> Id {
        match &times {
            _ if body == Id::EMPTY => body,
            Some(times) if times.is_zero() => Id::EMPTY,
            Some(times) if *times == 1 => body,
            _ => self.intern(Term::Repeat(body, times)),
        }
    }

    /// One term for `parts` in a row.
    pub(crate) fn group(&mut self, parts: Vec<Id>) -> Id {
        match *self.narrow(parts) {
            [] => Id::EMPTY,
            [only] => only,
            ref parts => self.intern(Term::Group(parts.into())),
        }
    }

    /// The same letters in at most [`FAN_OUT`] parts, with no evidently empty one.
    pub(super) fn narrow(&mut self, mut parts: Vec<Id>) -> Vec<Id> {
        parts.retain(|&part| part != Id::EMPTY);
        while parts.len() > FAN_OUT {
            parts = parts.chunks(FAN_OUT).map(|chunk| self.group(chunk.to_vec())).collect();
        }
        parts
    }

    pub(super) fn intern(&mut self, term: Term) -> Id {
        if let Some(&id) = self.interned.get(&term) {
            return id;
        }
        let (infinite, vast) = self.extent(&term);
        let id = Id(self.entries.len() as u32);
        self.interned.insert(term.clone(), id);
        self.entries.push(Entry { term, shape: None, infinite, vast });
        id
    }

    /// Whether a new term is infinite, and whether it is vast.
    fn extent(&self, term: &Term) -> (bool, bool) {
        match term {
            Term::Letter(_) | Term::Range { .. } => (false, false),
            Term::Node(node) => (!self.node(*node).is_finite(), self.node(*node).size().vast),
            Term::Run { node, end, .. } => match self.node(*node).kind() {
                Kind::Join(parts) => (!parts[end - 1].is_finite(), self.node(*node).size().vast),
                _ => (false, false),
            },
            Term::Group(parts) => (
                parts.iter().any(|&part| self.is_infinite(part)),
                parts.iter().any(|&part| self.is_vast(part)),
            ),
            Term::Repeat(body, times) => (times.is_none(), self.is_vast(*body)),
            Term::Under(inner, lens) => {
                (self.is_infinite(*inner), self.is_vast(*inner) || self.tables.is_vast(*lens))
            }
            Term::Power(power) => {
                (false, is_vast(self.system(power.system), power.letter, &power.level))
            }
            Term::Flank(flank) => {
                (false, is_vast(self.system(flank.top.system), flank.top.letter, &flank.top.level))
            }
            Term::Tail(_) => (true, false),
        }
    }
}
