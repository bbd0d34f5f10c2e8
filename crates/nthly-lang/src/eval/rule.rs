//! Rules: their clauses, and their memos.

use std::hash::{Hash, Hasher};
use std::rc::Rc;

use nthly_core::{Engine, Int, Letter};

use super::builtins::Tabulated;
use super::code::Code;
use super::memo::Memo;
use super::val::{Kind, RuleRef, Val};
use crate::Result;

/// The longest sequence that a memo knows by its letters. A longer one is known by its handle, so an
/// equal one that was built anew is a new call.
const LETTERS_IN_KEY: i64 = 64;

pub(super) struct Rule {
    pub(super) name: Rc<str>,
    /// The slot that it was defined in.
    pub(super) slot: usize,
    /// In the order that they are tried.
    pub(super) clauses: Vec<Clause>,
    pub(super) memo: Memo,
    pub(super) round: u64,
    /// The last table that `iterate` made of it.
    pub(super) tabulated: Option<Rc<Tabulated>>,
}

#[derive(Clone)]
pub(super) struct Clause {
    /// The literal that each argument must equal, if any.
    pub(super) pattern: Vec<Option<Key>>,
    pub(super) code: Rc<Code>,
    /// The parameter `n`, if the body is the rule's own call at `n-1` with something joined on.
    pub(super) growing: Option<usize>,
}

/// Arguments, as a memo and a literal parameter tell them apart.
#[derive(Clone, PartialEq, Eq, Hash)]
pub(super) enum Key {
    None,
    Inf,
    Bool(bool),
    Int(Int),
    EmptyList,
    Letter(char),
    Letters(Rc<[Letter]>),
    Rule(RuleRef),
    Handle(Rc<Handle>),
    Many(Rc<[Key]>),
}

/// A value that is known by its address, which holding the value keeps unique.
pub(super) struct Handle {
    address: usize,
    _held: Val,
}

impl PartialEq for Handle {
    fn eq(&self, other: &Self) -> bool {
        self.address == other.address
    }
}

impl Eq for Handle {}

impl Hash for Handle {
    fn hash<H: Hasher>(&self, hasher: &mut H) {
        self.address.hash(hasher);
    }
}

impl Key {
    pub(super) fn of(value: &Val, engine: &mut Engine) -> Result<Self> {
        let address = match value {
            Val::None => return Ok(Self::None),
            Val::Inf => return Ok(Self::Inf),
            Val::Bool(truth) => return Ok(Self::Bool(*truth)),
            Val::Int(_) | Val::Len(_) => return Ok(Self::Int(value.to_int("", engine)?)),
            Val::Seq(seq, Kind::List) if seq.is_empty() => return Ok(Self::EmptyList),
            Val::Rule(rule) => return Ok(Self::Rule(*rule)),
            Val::Seq(seq, _) if engine.len_at_most(seq, LETTERS_IN_KEY + 1)? <= LETTERS_IN_KEY => {
                return Ok(Self::of_letters(engine.letters(seq)?));
            }
            Val::Seq(seq, _) => seq.identity(),
            Val::Limit(limit) => Rc::as_ptr(limit).addr(),
            Val::Grid(grid, _) => Rc::as_ptr(grid).addr(),
            Val::Curve(curve) => Rc::as_ptr(curve).addr(),
            Val::Morphism(pasted) => Rc::as_ptr(pasted).addr(),
            Val::Builtin(builtin) => builtin.signature.as_ptr().addr(),
        };
        Ok(Self::Handle(Rc::new(Handle { address, _held: value.clone() })))
    }

    pub(super) fn of_letters(letters: Vec<Letter>) -> Self {
        match letters.first().and_then(Letter::as_char) {
            Some(only) if letters.len() == 1 => Self::Letter(only),
            _ => Self::Letters(letters.into()),
        }
    }

    pub(super) fn of_all(arguments: &[Val], engine: &mut Engine) -> Result<Self> {
        match arguments {
            [only] => Self::of(only, engine),
            _ => Ok(Self::Many(
                arguments.iter().map(|it| Self::of(it, engine)).collect::<Result<_>>()?,
            )),
        }
    }

    pub(super) fn as_letter(&self) -> Option<Letter> {
        match self {
            Self::Int(integer) => Some(integer.into()),
            Self::Letter(character) => Some((*character).into()),
            _ => None,
        }
    }

    fn each(&self) -> &[Self] {
        if let Self::Many(keys) = self { keys } else { std::slice::from_ref(self) }
    }
}

impl Clause {
    pub(super) fn literals(&self) -> usize {
        self.pattern.iter().flatten().count()
    }

    fn matches(&self, key: &Key, arguments: &[Val], engine: &mut Engine) -> Result<bool> {
        for ((literal, key), argument) in self.pattern.iter().zip(key.each()).zip(arguments) {
            let is_match = match (literal, key, argument) {
                (Some(Key::Letters(letters)), Key::Handle(_), Val::Seq(seq, _)) => {
                    engine.equal(&letters.iter().cloned().collect(), seq)?
                }
                // These are equal, but a memo tells them apart, since they print differently.
                (Some(Key::Int(number)), Key::Bool(truth), _)
                | (Some(Key::Bool(truth)), Key::Int(number), _) => *number == i64::from(*truth),
                (Some(Key::Letters(letters)), Key::EmptyList, _) => letters.is_empty(),
                _ => literal.as_ref().is_none_or(|literal| literal == key),
            };
            if !is_match {
                return Ok(false);
            }
        }
        Ok(self.pattern.len() == arguments.len())
    }
}

impl Rule {
    pub(super) fn new(name: &str, slot: usize) -> Self {
        Self {
            name: name.into(),
            slot,
            clauses: Vec::new(),
            memo: Memo::default(),
            round: 0,
            tabulated: None,
        }
    }

    /// Adds clauses. One replaces an earlier one with the same literals, and another number of
    /// parameters replaces them all.
    pub(super) fn define(&mut self, clauses: &[Clause]) {
        let stays = |old: &Clause| {
            clauses
                .iter()
                .all(|new| new.pattern.len() == old.pattern.len() && new.pattern != old.pattern)
        };
        self.clauses.retain(stays);
        self.clauses.extend_from_slice(clauses);
        self.clauses.sort_by_key(|clause| std::cmp::Reverse(clause.literals()));
    }

    pub(super) fn forget(&mut self) {
        if !self.memo.is_empty() {
            self.memo = Memo::default();
        }
        (self.round, self.tabulated) = (self.round + 1, None);
    }

    pub(super) fn arity(&self) -> usize {
        self.clauses.first().map_or(0, |clause| clause.pattern.len())
    }

    pub(super) fn clause_for(
        &self,
        key: &Key,
        arguments: &[Val],
        engine: &mut Engine,
    ) -> Result<Option<&Clause>> {
        engine.budget().spend(self.clauses.len() as u64 / 2)?;
        for clause in &self.clauses {
            if clause.matches(key, arguments, engine)? {
                return Ok(Some(clause));
            }
        }
        Ok(None)
    }
}
