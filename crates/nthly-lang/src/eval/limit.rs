//! `f(inf)`: the limit of a rule whose levels each start with the one before.
//!
//! Only the evaluator can make another level, so a limit is no sequence of the engine's. It builds
//! levels until one is long enough, and never concludes that there is nothing more to come.

use std::cell::RefCell;
use std::rc::Rc;

use nthly_core::{Int, Seq};

use super::machine::Machine;
use super::rule::Key;
use super::val::{Kind, RuleRef, Val};
use crate::{Error, ErrorKind, Result};

/// How far two limits are compared in the hope of a difference.
const LETTERS_COMPARED: i64 = 1 << 12;

pub(super) struct Limit {
    rule: RuleRef,
    arguments: Vec<Val>,
    /// The place of the level among the arguments.
    growing: usize,
    changes: Vec<Change>,
    known: RefCell<Known>,
}

/// What has been done to a limit, and so must be done to each of its levels.
#[derive(Clone)]
pub(super) enum Change {
    Prepend(Seq, Kind),
    Drop(Int),
    Iterate(Val, Int),
    /// Each letter as text, after this separator.
    Spell(Rc<str>),
}

#[derive(Clone)]
struct Known {
    level: Int,
    /// That level with the changes made, once it is worked out.
    prefix: Option<(Seq, Kind)>,
}

impl Machine<'_> {
    /// The limit that a call stands for, if it has `inf` where the rule grows.
    pub(super) fn limit_of_call(
        &mut self,
        rule: RuleRef,
        base: usize,
        key: &Key,
    ) -> Result<Option<Val>> {
        let (arguments, clauses) = (&self.stack[base..], &self.state.rules[rule.rule].clauses);
        let Some(growing) = arguments.iter().position(|argument| matches!(argument, Val::Inf))
        else {
            return Ok(None);
        };
        let mut general = clauses.iter().filter(|clause| {
            clause.pattern.len() == arguments.len() && clause.pattern[growing].is_none()
        });
        if general.clone().next().is_none()
            || !general.all(|clause| clause.growing == Some(growing))
        {
            return Ok(None);
        }
        let levels = clauses.iter().filter_map(|clause| match &clause.pattern[growing] {
            Some(Key::Int(level)) => Some(level),
            _ => None,
        });
        let level = levels.max().cloned().ok_or_else(|| {
            Error::mistake("this limit has no level to start from")
                .with_help("add a base case, such as `f(0) = \"a\"`")
        })?;
        let known = RefCell::new(Known { level, prefix: None });
        let limit = Val::Limit(Rc::new(Limit {
            rule,
            arguments: arguments.to_vec(),
            growing,
            changes: Vec::new(),
            known,
        }));
        self.state.rules[rule.rule].memo.insert(key.clone(), Some(limit.clone()));
        Ok(Some(limit))
    }

    pub(super) fn changed(&mut self, limit: &Limit, change: Change) -> Result<Val> {
        self.engine().budget().spend(10 + 4 * limit.changes.len() as u64)?;
        let mut changes = limit.changes.clone();
        match (changes.last_mut(), change) {
            (Some(Change::Drop(earlier)), Change::Drop(more)) => *earlier += &more,
            (Some(Change::Prepend(rest, kind)), Change::Prepend(start, same)) if *kind == same => {
                *rest = start + rest.clone()
            }
            (_, change) => changes.push(change),
        }
        let known = RefCell::new(Known { prefix: None, ..limit.known.borrow().clone() });
        let changed = Limit { arguments: limit.arguments.clone(), changes, known, ..*limit };
        self.known_part_of(&changed)?;
        Ok(Val::Limit(Rc::new(changed)))
    }

    /// As much of the limit as has been worked out.
    pub(super) fn known_part_of(&mut self, limit: &Limit) -> Result<(Seq, Kind)> {
        let Known { level, prefix } = limit.known.borrow().clone();
        if let Some(prefix) = prefix {
            return Ok(prefix);
        }
        let mut arguments = limit.arguments.clone();
        arguments[limit.growing] = level.into();
        let mut value = self.call(&Val::Rule(limit.rule), arguments)?;
        for change in &limit.changes {
            let (seq, kind) = value.to_seq("a level of a limit", "next level")?;
            value = match change {
                Change::Prepend(start, first) => Val::Seq(
                    start.clone() + seq.clone(),
                    Kind::shared((*first, start.is_empty()), (kind, seq.is_empty()), "join")?,
                ),
                Change::Drop(letters) => self.slice(&value, Some(letters.clone()), None)?,
                Change::Iterate(rule, level) => self.iterate_seq(rule, &value, Some(level))?,
                Change::Spell(separator) => self.spelled(seq, separator)?,
            };
        }
        let (seq, kind) = value.to_seq("a level of a limit", "next level")?;
        limit.known.borrow_mut().prefix = Some((seq.clone(), kind));
        Ok((seq.clone(), kind))
    }

    /// A prefix of `len` letters or more.
    pub(super) fn prefix_of(&mut self, limit: &Limit, len: &Int) -> Result<(Seq, Kind)> {
        self.grow_until(
            limit,
            |_| Int::ONE,
            |machine, prefix| {
                Ok((machine.engine().len_at_most(&prefix.0, len)? == *len).then(|| prefix.clone()))
            },
        )
    }

    /// The first answer that `ask` gives of a prefix. Each try is a whole descent, so the levels
    /// grow by an eighth between tries.
    pub(super) fn search_limit<T>(
        &mut self,
        limit: &Limit,
        ask: impl FnMut(&mut Self, &(Seq, Kind)) -> Result<Option<T>>,
    ) -> Result<T> {
        self.grow_until(limit, |levels_tried| Int::from(1 + levels_tried / 8), ask)
    }

    fn grow_until<T>(
        &mut self,
        limit: &Limit,
        stride: impl Fn(u64) -> Int,
        mut ask: impl FnMut(&mut Self, &(Seq, Kind)) -> Result<Option<T>>,
    ) -> Result<T> {
        let first = limit.known.borrow().level.clone();
        loop {
            let answer = self.known_part_of(limit).and_then(|prefix| ask(self, &prefix));
            let level = limit.known.borrow().level.clone();
            match answer {
                Ok(Some(answer)) => return Ok(answer),
                Ok(None) => self.engine().budget().spend(100)?,
                Err(error) if error.kind() == ErrorKind::Refusal && &level - &first > 1000 => {
                    let advice = "a limit takes one call a level, and may have nothing more to give; a substitution, with `iterate(f, s, inf)`, skips levels and proves `none`";
                    return Err(error.with_help(advice));
                }
                Err(error) => return Err(error),
            }
            let tried = (&level - &first).to_u64().unwrap_or(0);
            *limit.known.borrow_mut() = Known { level: level + stride(tried), prefix: None };
        }
    }

    /// A limit can be shown to differ from a sequence, but never to equal it.
    pub(super) fn limits_equal(&mut self, left: &Val, right: &Val) -> Result<bool> {
        let mut len = Int::from(LETTERS_COMPARED);
        for side in [left, right] {
            if let Val::Seq(seq, _) = side {
                len = len.min(self.engine().len_at_most(seq, LETTERS_COMPARED)? + 1);
            }
        }
        let (left, right) =
            (self.slice(left, None, Some(len.clone()))?, self.slice(right, None, Some(len))?);
        if self.compare(crate::syntax::ast::Comparison::Unequal, &left, &right)? {
            return Ok(false);
        }
        let error = Error::refusal("cannot settle whether a limit equals another sequence");
        Err(error.with_help("compare prefixes, as in `s[:10^6] == t[:10^6]`"))
    }
}
