//! Calls of rules, builtins and morphisms, and the operations that wait for them.

use std::cell::RefCell;
use std::rc::Rc;

use nthly_core::{Int, Label};
use nthly_text::message;

use super::machine::{Frame, Machine};
use crate::builtins::{self, Builtin};
use crate::code::{CallSite, LocalRules, Op, Operand};
use crate::error::{Error, Result};
use crate::operation::convert::CHECKED;
use crate::operation::describe::{self, noun};
use crate::operation::iterate::iterate;
use crate::operation::limit;
use crate::value::{
    CodeId, Environment, Key, Memoised, Object, RuleId, SuspendedComprehension, Task,
};

/// The steps that a new call costs: two lookups in a memo that may be far larger than the cache.
const STEPS_PER_CALL: usize = 12;

/// The depth of calls at which a rule is checked for having no way out of its recursion.
pub(super) const DEEP: usize = 10_000;

impl Machine<'_> {
    /// Puts the result of the instruction in hand in `to`, at once if it needs no call.
    #[inline(always)]
    pub(super) fn settle_in(&mut self, to: Operand, task: Task<Object>) -> Result<()> {
        match task {
            Task::Done(value) if self.recorder.is_none() => {
                self.set(to, value);
                Ok(())
            }
            task => self.settle(task),
        }
    }

    /// Carries `task` on until a rule's frame has to run, or until the instruction in hand has its result.
    pub(super) fn settle(&mut self, mut task: Task<Object>) -> Result<()> {
        loop {
            let depth = self.frames.len();
            task = match task {
                Task::Waiting(mut request) => {
                    self.pause_query();
                    let (callee, arguments) = (
                        std::mem::take(&mut request.callee),
                        std::mem::take(&mut request.arguments),
                    );
                    self.waiting.push((depth, *request));
                    let base = self.registers.len();
                    self.registers.extend(arguments);
                    match self.begin_call(&callee, base, &[])? {
                        Some(task) => task,
                        None => return Ok(()),
                    }
                }
                Task::Done(value) => match self.waiting.pop_if(|(own, _)| *own == depth) {
                    Some((_, request)) => {
                        self.resume_query();
                        let advise = |error: Error| {
                            if error.is_past_budget() {
                                error.with_any_help(request.advice.map(|it| it()))
                            } else {
                                error
                            }
                        };
                        (request.resume)(self.context, value).map_err(advise)?
                    }
                    None => return self.deliver(value),
                },
            };
        }
    }

    #[inline]
    fn deliver(&mut self, value: Object) -> Result<()> {
        if self.frames.is_empty() {
            self.result = value;
            return Ok(());
        }
        if self.recorder.is_some() {
            self.record_result(&value)?;
        }
        if let Some(to) = self.op_in_hand().destination() {
            self.set(to, value);
        }
        Ok(())
    }

    #[inline(never)]
    pub(super) fn call(&mut self, to: Operand, callee: Operand, site: &CallSite) -> Result<()> {
        let (callee, base, own) =
            (self.get(callee).copied(), self.registers.len(), self.frame().base as usize);
        for argument in &site.arguments {
            self.registers.push(self.registers[argument.address(own)].copied());
        }
        self.begin_call(&callee, base, &site.names)?.map_or(Ok(()), |task| self.settle_in(to, task))
    }

    #[inline(never)]
    pub(super) fn call_builtin(
        &mut self,
        to: Operand,
        builtin: &'static Builtin,
        arguments: &[Operand],
    ) -> Result<()> {
        if self.recorder.is_some() {
            self.begin_query(Some(&self.get(arguments[0]).clone()), builtin.signature.name());
        }
        let base = self.frame().base as usize;
        let value = |argument: &Operand| &self.registers[argument.address(base)];
        let task = match arguments {
            [first, second] => builtin.call(&[first, second].map(value), self.context),
            [first, second, third] => {
                builtin.call(&[first, second, third].map(value), self.context)
            }
            [only] => builtin.call(&[value(only)], self.context),
            _ => builtin.call(&arguments.iter().map(value).collect::<Vec<_>>(), self.context),
        }?;
        self.settle_in(to, task)
    }

    /// Calls a value with the registers from `base` on, of which the last have `names`. `None` if
    /// that has pushed a frame.
    #[inline]
    fn begin_call(
        &mut self,
        callee: &Object,
        base: usize,
        names: &[String],
    ) -> Result<Option<Task<Object>>> {
        match (callee, names) {
            (Object::Rule(rule), []) => Ok(self.enter(*rule, base)?.map(Task::Done)),
            _ => {
                let arguments = self.registers.split_off(base);
                self.begin_other_call(callee, arguments, names)
            }
        }
    }

    fn begin_other_call(
        &mut self,
        callee: &Object,
        mut arguments: Vec<Object>,
        names: &[String],
    ) -> Result<Option<Task<Object>>> {
        self.context.spend(STEPS_PER_CALL)?;
        match (callee, &arguments[..], names) {
            (Object::Builtin(signature), ..)
                if let Some(builtin) = builtins::named(signature.name()) =>
            {
                let named = names
                    .iter()
                    .map(String::as_str)
                    .zip(arguments.split_off(arguments.len() - names.len()));
                let values: Vec<_> = signature
                    .arrange(arguments, named.collect())?
                    .into_iter()
                    .map(Object::from)
                    .collect();
                builtin.call(&values.iter().collect::<Vec<_>>(), self.context).map(Some)
            }
            (Object::Rule(_) | Object::Morphism(_), _, [name, ..]) => {
                Err(Error::mistake(message!(rule_takes_no_name, name)))
            }
            (Object::Morphism(_), [subject], _) => {
                iterate(callee, subject, Some(Int::ONE), self.context).map(Some)
            }
            (Object::Morphism(_), ..) => Err(Error::mistake(message!(morphism_arity))),
            (Object::Comprehension(suspended), [items], _) => {
                self.resume_comprehension(suspended, items).map(|()| None)
            }
            _ => Err(not_callable(callee)),
        }
    }

    fn resume_comprehension(
        &mut self,
        suspended: &SuspendedComprehension,
        items: &Object,
    ) -> Result<()> {
        let SuspendedComprehension { code, start, rule, .. } = *suspended;
        let base = self.registers.len();
        self.registers.extend_from_slice(&suspended.registers);
        self.push_frame(code, base, rule)?;
        self.jump(start + 1);
        let Op::BeginComprehension(site) = self.op_in_hand() else { return Ok(()) };
        self.begin_comprehension(site, items, true).map(drop)
    }

    #[inline]
    pub(super) fn push_frame(
        &mut self,
        code: CodeId,
        base: usize,
        rule: Option<RuleId>,
    ) -> Result<()> {
        let own = &self.codes[code.0 as usize];
        self.context.spend(10 + own.ops.len() / 4 + own.registers / 4)?;
        self.context.hold(if own.is_cheap { 0 } else { 2 + own.registers })?;
        let limit = || nthly_core::Error::OutOfMemory {
            limit: u64::from(u32::MAX) * size_of::<Object>() as u64,
        };
        self.frames.push(Frame {
            code,
            next: 0,
            base: base.try_into().map_err(|_| limit())?,
            rule,
        });
        self.registers.resize(base + own.registers, Object::Unset);
        Ok(())
    }

    /// Gives a known result, or else pushes a frame whose first registers are the arguments.
    #[inline]
    fn enter(&mut self, id: RuleId, base: usize) -> Result<Option<Object>> {
        let (arguments, rule) = (&self.registers[base..], &self.context.rules[id]);
        if rule.clauses.arity() != arguments.len() {
            let (name, wanted, given) = (&rule.clauses.name, rule.clauses.arity(), arguments.len());
            return Err(Error::mistake(message!(argument_count, name, wanted, given)));
        }
        let key = Key::of_all(arguments, &mut self.context.engine)?;
        let known = match rule.memo.get(&key) {
            Some(Memoised::Known(value)) => Some(value.copied()),
            Some(Memoised::Running) => return Err(self.needs_own_value(id, base)),
            None if arguments.iter().any(|it| matches!(it, Object::Inf)) => {
                let limit = limit::of_call(id, arguments, self.context)?;
                limit.inspect(|it| {
                    self.context.rules[id].memo.set(key.clone(), Memoised::Known(it.clone()))
                })
            }
            None => None,
        };
        if let Some(value) = known {
            if self.recorder.is_some() {
                self.record_known_call(id, key, base, &value);
            }
            self.registers.truncate(base);
            return self.context.spend(6).map(|()| Some(value));
        }
        let rule = &mut self.context.rules[id];
        let Some(clause) = rule.clauses.select(arguments, &mut self.context.engine)? else {
            return Err(self.no_clause(id, base));
        };
        let (code, own) = (clause.code, &self.codes[clause.code.0 as usize]);
        if own.always_recurs && self.frames.len() >= DEEP && rule.clauses.all.len() == 1 {
            let name = &rule.clauses.name;
            let error = Error::refusal(message!(endless_rule, name));
            return Err(error.with_help(message!(endless_rule_help, name)));
        }
        if !own.is_cheap {
            rule.memo.set(key.clone(), Memoised::Running);
        }
        if !matches!(arguments, [Object::Small(_)]) {
            self.keys.push(key);
        }
        self.push_frame(code, base, Some(id))?;
        if self.recorder.is_some() {
            self.record_new_call();
        }
        Ok(None)
    }

    fn call_text(&mut self, rule: RuleId, base: usize) -> String {
        let clauses = self.context.rules[rule].clauses.clone();
        describe::call(&clauses.name, &self.registers[base..][..clauses.arity()], self.context)
    }

    #[cold]
    fn needs_own_value(&mut self, rule: RuleId, base: usize) -> Error {
        Error::mistake(message!(needs_own_value, call = self.call_text(rule, base)))
            .with_help(message!(needs_own_value_help))
    }

    #[cold]
    fn no_clause(&mut self, rule: RuleId, base: usize) -> Error {
        Error::mistake(message!(no_clause, call = self.call_text(rule, base)))
            .with_help(message!(no_clause_help))
    }

    /// Ends the innermost frame with the value of a register.
    #[inline(never)]
    pub(super) fn finish_call(&mut self, result: Operand) -> Result<()> {
        let (frame, mut value) = (self.frame(), self.get(result).copied());
        let Some(id) = frame.rule else { return self.leave_frame(value) };
        let (base, arity) = (frame.base as usize, self.context.rules[id].clauses.arity());
        let key = match self.registers[base..][..arity] {
            [Object::Small(small)] => Key::Small(small),
            _ => self.keys.pop().unwrap_or(Key::None),
        };
        let label = (self.context.is_labelling && (value.is_sequence() || self.recorder.is_some()))
            .then(|| self.call_text(id, base));
        if let (Some(_), Some(label)) = (&self.recorder, &label) {
            self.record_finished_call(id, &key, label, &value);
        }
        // With the registers gone, a sequence that was just built is marked in place.
        self.registers.truncate(base);
        value = match (value, label) {
            (value @ (Object::Seq(..) | Object::Character(_)), Some(label)) => {
                let own = value.to_sequence(self.context, CHECKED, nthly_core::Lack::End)?;
                drop(value);
                Object::Seq(
                    own.seq.labelled(Label::of_call(&*self.context.rules[id].clauses.name, label)),
                    own.kind,
                )
            }
            (Object::Seq(seq, kind), None) => Object::Seq(seq.called(), kind),
            (value, _) => value,
        };
        let is_word = matches!(value, Object::Small(_) | Object::Truth(_) | Object::Character(_));
        if !(is_word
            && self.code_of(frame).is_cheap
            && matches!(key, Key::Small(_) | Key::Smalls(..) | Key::Character(_)))
        {
            self.context.spend(if matches!(key, Key::Small(_)) {
                STEPS_PER_CALL
            } else {
                4 * STEPS_PER_CALL
            })?;
            self.context.hold(4)?;
            self.context.rules[id].memo.set(key, Memoised::Known(value.clone()));
        }
        self.leave_frame(value)
    }

    pub(super) fn leave_frame(&mut self, value: Object) -> Result<()> {
        if let Some(frame) = self.frames.pop() {
            self.registers.truncate(frame.base as usize);
        }
        // What a deep recursion builds on its way back may have the room that its calls took.
        if self.frames.capacity() > 1 << 16 && self.frames.len() < self.frames.capacity() / 4 {
            self.frames.shrink_to_fit();
            self.registers.shrink_to_fit();
        }
        self.settle(Task::Done(value))
    }

    pub(super) fn open_rules(&mut self, LocalRules { rules, unset }: &LocalRules) -> Result<()> {
        let frame = self.frame();
        let outer = frame.rule.and_then(|rule| self.context.rules[rule].environment.clone());
        let environment = Rc::new(Environment { registers: RefCell::default(), outer });
        unset.iter().for_each(|name| self.set(*name, Object::Unset));
        for (register, clauses) in rules {
            let rule = self.context.rules.add(clauses.clone(), Some(environment.clone()));
            self.set(*register, Object::Rule(rule));
        }
        let registers = self.registers[frame.base as usize..].to_vec();
        self.context.hold(registers.len() + 16 * rules.len())?;
        self.context.spend(registers.len() + 10 * rules.len())?;
        environment.registers.replace(registers);
        Ok(())
    }

    pub(super) fn share(&mut self, name: Operand, rule: Operand) {
        if let Object::Rule(rule) = self.get(rule)
            && let Some(environment) = &self.context.rules[*rule].environment
        {
            environment.registers.borrow_mut()[name.address(0)] = self.get(name).clone();
        }
    }

    /// Only a block's value can take one of its rules out: lists hold none, and a memo outside has
    /// them only under keys that can no longer be asked.
    pub(super) fn close_rules(&mut self, rules: &[Operand], value: Operand) {
        if !self.get(value).holds_code() {
            for register in rules {
                if let Object::Rule(rule) = *self.get(*register) {
                    self.context.rules.remove(rule);
                }
            }
        }
    }

    pub(super) fn note_copies(&mut self, copies: Operand, level: usize) -> Result<()> {
        let frame = self.frame();
        let (Some(rule), true) = (frame.rule, self.get(copies).as_int().is_some_and(|it| it < 1))
        else {
            return Ok(());
        };
        let mut arguments = self.registers[frame.base as usize..]
            [..self.context.rules[rule].clauses.arity()]
            .to_vec();
        let Some(level) = std::mem::replace(&mut arguments[level], Object::Inf).as_int() else {
            return Ok(());
        };
        let key = Key::of_all(&arguments, &mut self.context.engine)?;
        let highest = self.context.rules[rule].restarts.entry(key).or_insert_with(|| level.clone());
        *highest = level.max(highest.clone());
        Ok(())
    }
}

#[cold]
fn not_callable(callee: &Object) -> Error {
    let error = Error::mistake(message!(not_callable, found = noun(callee)));
    error.with_any_help(match callee {
        _ if callee.is_integer() => Some(message!(habit_product)),
        Object::None | Object::Inf => None,
        _ => Some(message!(index_with_brackets)),
    })
}
