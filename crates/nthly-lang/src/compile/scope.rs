//! The names of one file, block, clause or comprehension.

use std::rc::Rc;

use rustc_hash::FxHashMap;

use crate::code::Operand;
use crate::value::{Clause, Key};

#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum ScopeKind {
    Global,
    /// One file of the prelude.
    Prelude,
    /// A clause's parameters, or the variables of a comprehension or a search.
    Variables,
    /// The block of a `repeat` or a `judge`, which may hide an outer name.
    Rounds,
    /// The block of a `for` or an `if`, where that would look like changing it.
    Statements,
    /// A block whose last line is its value.
    Value,
}

pub(super) struct Scope {
    pub(super) kind: ScopeKind,
    /// How many clauses it lies in.
    pub(super) depth: usize,
    pub(super) names: FxHashMap<String, Binding>,
    pub(super) rules: Vec<RuleDraft>,
}

#[derive(Clone)]
pub(super) struct Binding {
    pub(super) register: Operand,
    pub(super) depth: usize,
    pub(super) meaning: Meaning,
    pub(super) bound_at: usize,
    /// The outer names that its value was made from, of those that a block goes on to hide.
    pub(super) made_from: Vec<String>,
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Meaning {
    /// A value whose statement is yet to come.
    Later,
    /// A constant is one that does not depend on the input.
    Value { is_constant: bool },
    /// A rule, by its place among the scope's.
    Rule(usize),
    /// A value of the prelude, as a rule without parameters.
    Lazy(usize),
}

pub(super) struct RuleDraft {
    pub(super) register: Operand,
    pub(super) name: Rc<str>,
    /// Each clause, with the number of its source if it replaces one of an earlier source.
    pub(super) clauses: Vec<(Clause, Option<usize>)>,
    /// The last source that has a clause with each pattern, and that clause's place here.
    pub(super) patterns: FxHashMap<Vec<Option<Key>>, (usize, usize)>,
}

impl Scope {
    pub(super) fn new(kind: ScopeKind, depth: usize) -> Self {
        Self { kind, depth, names: FxHashMap::default(), rules: Vec::new() }
    }
}

impl RuleDraft {
    /// The clauses that source `replacing` replaces others with, or for `None` all the rest.
    pub(super) fn clauses_of(&self, replacing: Option<usize>) -> Vec<Clause> {
        self.clauses.iter().filter(|(_, own)| *own == replacing).map(|(it, _)| it.clone()).collect()
    }
}
