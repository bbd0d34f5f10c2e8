//! Calls of rules and builtins.

use std::fmt::Write;
use std::rc::Rc;

use nthly_core::Int;

use super::code::Op;
use super::machine::{Frame, Machine};
use super::rule::{Key, Rule};
use super::val::{RuleRef, Val};
use crate::error::counted;
use crate::{Error, ErrorKind, Result};

/// How many builtins may be in the middle of calling a rule before the innermost call is put off.
/// It bounds the machine stack.
const NESTED_CALLS: usize = 24;

/// The steps that a new call costs: two lookups in a memo that may be far larger than the cache.
const STEPS_PER_CALL: u64 = 40;

/// The depth of calls from which a refusal is blamed on the recursion, and at which a rule is
/// checked for having no way out of it.
const DEEP: usize = 10_000;

/// The longest sequence that the text of a call spells out.
const SPELLED: i64 = 20;

/// A call that was put off.
pub(super) type Pending = (RuleRef, Vec<Val>);

impl Machine<'_> {
    /// Calls the value that lies under `count` arguments. A rule's result comes when its frame returns.
    pub(super) fn call_from_stack(&mut self, count: usize, name: Option<&str>) -> Result<()> {
        let base = self.stack.len() - count;
        if let (&Val::Rule(rule), None) = (&self.stack[base - 1], name) {
            return self.enter(rule, base);
        }
        let mut arguments = std::mem::take(&mut self.spare);
        arguments.extend(self.stack.drain(base..));
        let named = name.zip(name.and_then(|_| arguments.pop()));
        let result = match self.pop() {
            Val::Builtin(builtin) => self
                .recorded(arguments.first(), |machine| builtin.call(machine, &arguments, named))?,
            callee @ (Val::Rule(_) | Val::Morphism(_)) => match name {
                Some(name) => {
                    return Err(Error::mistake(format!(
                        "a rule takes no argument by name, such as `{name}=`"
                    )));
                }
                None => self.call(&callee, arguments.clone())?,
            },
            other => return Err(not_callable(&other)),
        };
        arguments.clear();
        self.spare = arguments;
        self.stack.push(result);
        Ok(())
    }

    /// Calls a value from inside a builtin, and waits for the result.
    pub(super) fn call(&mut self, callee: &Val, arguments: Vec<Val>) -> Result<Val> {
        match (callee, arguments.as_slice()) {
            (Val::Rule(rule), _) => self.call_nested((*rule, arguments)),
            (Val::Builtin(builtin), _) => builtin.call(self, &arguments, None),
            (Val::Morphism(_), [Val::Int(letter)]) => {
                self.apply(callee, &Val::Seq([letter].into(), super::val::Kind::List))
            }
            (Val::Morphism(_), [word]) => self.apply(callee, word),
            (Val::Morphism(_), _) => Err(Error::mistake("a morphism takes one letter or sequence")),
            _ => Err(not_callable(callee)),
        }
    }

    /// Waiting takes machine stack. Past a fixed depth the call is put off: all the waiting calls
    /// unwind, and the outermost makes that call first, and then finds it in the memo.
    fn call_nested(&mut self, call: Pending) -> Result<Val> {
        if self.nested_calls == NESTED_CALLS && !self.is_known(&call)? {
            self.put_off = Some(call);
            return Err(Error::mistake(""));
        }
        self.nested_calls += 1;
        let mut waiting = vec![call];
        let result = loop {
            let Some((rule, arguments)) = waiting.last() else { break Ok(Val::None) };
            match self.call_now(*rule, arguments) {
                Ok(value) if waiting.len() == 1 => break Ok(value),
                Ok(_) => drop(waiting.pop()),
                Err(error) if self.nested_calls > 1 || self.put_off.is_none() => break Err(error),
                Err(_) => waiting.extend(self.put_off.take()),
            }
        };
        self.nested_calls -= 1;
        result
    }

    fn is_known(&mut self, (rule, arguments): &Pending) -> Result<bool> {
        let key = Key::of_all(arguments, &mut self.state.engine)?;
        Ok(self.state.rules[rule.rule].memo.contains_key(&key))
    }

    fn call_now(&mut self, rule: RuleRef, arguments: &[Val]) -> Result<Val> {
        let (floor, base) = (self.frames.len(), self.stack.len() + 1);
        self.stack.push(Val::Rule(rule));
        self.stack.extend_from_slice(arguments);
        if let Err(error) = self.enter(rule, base) {
            self.stack.truncate(base - 1);
            return Err(error);
        }
        if self.frames.len() > floor { self.run(floor) } else { Ok(self.pop()) }
    }

    /// Whether some clause of `rule` takes `arguments`.
    pub(super) fn has_clause_for(&mut self, rule: RuleRef, arguments: &[Val]) -> Result<bool> {
        let key = Key::of_all(arguments, &mut self.state.engine)?;
        self.require_arity(rule.rule, arguments.len())?;
        Ok(self.state.rules[rule.rule]
            .clause_for(&key, arguments, &mut self.state.engine)?
            .is_some())
    }

    fn require_arity(&self, rule: usize, given: usize) -> Result<()> {
        let rule = &self.state.rules[rule];
        if rule.arity() == given {
            return Ok(());
        }
        Err(Error::mistake(format!(
            "`{}` takes {}, but is given {given}",
            rule.name,
            counted(rule.arity(), "argument")
        )))
    }

    /// Replaces the callee and its arguments by a known result, or else pushes a frame.
    fn enter(&mut self, rule: RuleRef, base: usize) -> Result<()> {
        let key = Key::of_all(&self.stack[base..], &mut self.state.engine)?;
        let known = match self.state.rules[rule.rule].memo.get(&key) {
            Some(Some(value)) => Some(value.clone()),
            Some(None) => {
                let error = Error::mistake(format!(
                    "`{}` needs its own value",
                    self.call_text(rule.rule, base)
                ));
                return Err(error.with_help(
                    "a recursive call must get nearer to a base case, as `f(n-1)` does to `f(0)`",
                ));
            }
            None => self.limit_of_call(rule, base, &key)?,
        };
        if let Some(value) = known {
            self.stack.truncate(base - 1);
            self.stack.push(value);
            return Ok(self.engine().budget().spend(4)?);
        }
        self.require_arity(rule.rule, self.stack.len() - base)?;
        if self.frames.len() == DEEP {
            self.require_way_out(rule.rule, base)?;
        }
        let super::State { rules, engine, .. } = &mut *self.state;
        engine.budget().spend(STEPS_PER_CALL)?;
        engine.budget().reserve(200)?;
        let Some(clause) = rules[rule.rule].clause_for(&key, &self.stack[base..], engine)? else {
            let error =
                Error::mistake(format!("no clause matches `{}`", self.call_text(rule.rule, base)));
            return Err(error
                .with_help("add a clause for it, or a general one with a name as its parameter"));
        };
        self.frames.push(Frame {
            code: clause.code.clone(),
            next: 0,
            base,
            call: Some((rule.rule, key.clone())),
        });
        rules[rule.rule].memo.insert(key, None);
        Ok(())
    }

    /// Refuses at once a rule that is calling itself, and no other, from its only clause, which has
    /// no branch: it would do so for ever.
    #[cold]
    fn require_way_out(&self, rule: usize, base: usize) -> Result<()> {
        let Rule { name, clauses, slot, .. } = &self.state.rules[rule];
        let [only] = clauses.as_slice() else { return Ok(()) };
        let is_endless = only.literals() == 0
            && !only.code.ops.iter().any(Op::may_jump)
            && only.code.ops.iter().all(|op| match op {
                Op::Load(other) => {
                    other == slot
                        || matches!(self.state.slots[*other], Some(Val::Int(_) | Val::Seq(..)))
                }
                _ => true,
            })
            && self.stack[base..]
                .iter()
                .all(|argument| matches!(argument, Val::Int(_) | Val::Seq(..)))
            && self.frames.last().is_some_and(|frame| Rc::ptr_eq(&frame.code, &only.code));
        if !is_endless {
            return Ok(());
        }
        let error = Error::refusal(format!("`{name}` calls itself for ever, past any limit"));
        Err(error.with_help(format!("add a base clause, such as `{name}(0) = …`")))
    }

    /// Adds to a refusal deep in a recursion where that had got to.
    pub(super) fn blame_recursion(&mut self, error: Error) -> Error {
        let depth = self.frames.len();
        let Some(&Frame { base, call: Some((rule, _)), .. }) = self.frames.last() else {
            return error;
        };
        if depth <= DEEP || error.kind() != ErrorKind::Refusal || error.label().is_some() {
            return error;
        }
        self.stack.truncate(base + self.state.rules[rule].arity());
        let call = self.call_text(rule, base);
        error.with_label(format!("{depth} calls deep, at `{call}`: does it miss its base clause?"))
    }

    pub(super) fn finish_frame(&mut self) -> Result<()> {
        let mut value = self.pop();
        let Some(Frame { base, call, .. }) = self.frames.pop() else { return Ok(()) };
        if let Some((rule, key)) = call {
            if let Val::Seq(seq, kind) = value {
                value = Val::Seq(seq.labelled(self.call_text(rule, base)), kind);
            }
            self.state.rules[rule].memo.insert(key, Some(value.clone()));
        }
        self.stack.truncate(base - 1);
        self.stack.push(value);
        Ok(())
    }

    /// The call whose arguments start at `base`, as it would be written.
    fn call_text(&mut self, rule: usize, base: usize) -> String {
        let super::State { rules, engine, .. } = &mut *self.state;
        let mut text = String::with_capacity(24) + &rules[rule].name;
        for (place, argument) in self.stack[base..].iter().enumerate() {
            text += if place == 0 { "(" } else { ", " };
            match argument {
                Val::Rule(rule) => text += &rules[rule.rule].name,
                // Digits of a huge integer take time, and a label inside a label could double at each level.
                Val::Int(integer) if integer.bit_len() > 256 => text += "…",
                Val::Int(integer) if integer.to_i64().is_some() => {
                    write!(text, "{integer}").unwrap_or(())
                }
                Val::Int(integer) => text += &Int::abridged(integer),
                // The start of a long sequence may lie a whole descent away.
                Val::Seq(seq, _)
                    if !engine.len_at_most(seq, SPELLED + 1).is_ok_and(|len| len <= SPELLED) =>
                {
                    text += &seq.label().map_or("…".to_owned(), crate::error::excerpt);
                }
                _ => text += &crate::error::excerpt(&argument.describe(engine)),
            }
        }
        if self.stack.len() > base { text + ")" } else { text }
    }
}

fn not_callable(callee: &Val) -> Error {
    let error = Error::mistake(format!("{} cannot be called", callee.noun()));
    match callee {
        Val::Int(_) => error.with_help("a product needs its `*`, as in `2 * (n + 1)`"),
        Val::Seq(..) | Val::Limit(_) | Val::Grid(..) | Val::Curve(_) => {
            error.with_help("index with square brackets, as in `s[3]`")
        }
        _ => error,
    }
}
