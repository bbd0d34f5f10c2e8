//! The stack machine's loop.

use std::rc::Rc;

use nthly_core::{Engine, Letter, Seq};

use super::State;
use super::call::Pending;
use super::code::{Code, Definition, Op, Program};
use super::flow::{Rounds, Search};
use super::rule::Key;
use super::val::{Kind, RuleRef, Val};
use crate::{Error, Input, Output, Result};

pub(crate) struct Io<'a> {
    pub(crate) input: &'a mut dyn Input,
    pub(crate) output: &'a mut dyn Output,
}

pub(super) struct Frame {
    pub(super) code: Rc<Code>,
    /// The place of the next instruction.
    pub(super) next: usize,
    /// Where its arguments start on the stack.
    pub(super) base: usize,
    /// The rule and the arguments that its result is kept under.
    pub(super) call: Option<(usize, Key)>,
}

/// One run of a program.
pub(crate) struct Machine<'a> {
    pub(super) state: &'a mut State,
    pub(super) io: Io<'a>,
    pub(super) stack: Vec<Val>,
    /// Room for a builtin's arguments, kept so that a call allocates nothing.
    pub(super) spare: Vec<Val>,
    pub(super) frames: Vec<Frame>,
    pub(super) searches: Vec<Search>,
    pub(super) rounds: Vec<Rounds>,
    /// How many builtins are in the middle of calling a rule, each inside the last.
    pub(super) nested_calls: usize,
    pub(super) put_off: Option<Pending>,
    /// The values read so far, and the name of the last.
    pub(super) reads: Option<(u64, Rc<str>)>,
}

impl State {
    pub(super) fn define(&mut self, definitions: &[Definition]) {
        for &Definition { slot, rule, ref clauses } in definitions {
            self.rules[rule].define(clauses);
            self.slots[slot] = Some(Val::Rule(RuleRef { rule, round: self.rules[rule].round }));
        }
    }

    pub(crate) fn forget_memos(&mut self) {
        self.rules.iter_mut().for_each(super::rule::Rule::forget);
    }
}

impl<'a> Machine<'a> {
    pub(crate) fn new(state: &'a mut State, io: Io<'a>) -> Self {
        let (stack, spare, frames, searches, rounds) = Default::default();
        Self {
            state,
            io,
            stack,
            spare,
            frames,
            searches,
            rounds,
            nested_calls: 0,
            put_off: None,
            reads: None,
        }
    }

    pub(super) fn engine(&mut self) -> &mut Engine {
        &mut self.state.engine
    }

    pub(crate) fn run_program(&mut self, program: &Program) -> Result<()> {
        self.result_of(program)?;
        self.require_input_used_up()
    }

    pub(super) fn result_of(&mut self, program: &Program) -> Result<Val> {
        self.engine().budget().refill();
        if program.definitions.iter().any(|definition| self.state.slots[definition.slot].is_some())
        {
            self.state.forget_memos();
        }
        self.state.define(&program.definitions);
        program.codes.iter().try_fold(Val::None, |_, code| {
            self.stack.push(Val::None);
            self.frames.push(Frame {
                code: code.clone(),
                next: 0,
                base: self.stack.len(),
                call: None,
            });
            self.run(0)
        })
    }

    /// Runs until only `floor` frames are left, and takes the result. After an error the frames
    /// above the floor are gone, and so are the marks of their unfinished calls.
    pub(super) fn run(&mut self, floor: usize) -> Result<Val> {
        let (values, searches) = (self.frames[floor].base - 1, self.searches.len());
        while let Some(frame) = self.frames.get(floor..).and_then(<[Frame]>::last) {
            if let Err(error) = self.run_frame(&frame.code.clone()) {
                let error = self.blame_recursion(self.located(error));
                for (rule, key) in self.frames.drain(floor..).filter_map(|frame| frame.call) {
                    self.state.rules[rule].memo.remove(&key);
                }
                self.stack.truncate(values);
                self.searches.truncate(searches);
                return Err(error);
            }
        }
        Ok(self.pop())
    }

    /// Gives an error without a place that of the innermost instruction outside the prelude.
    pub(super) fn located(&self, error: Error) -> Error {
        match self.frames.iter().rev().find(|frame| !frame.code.is_prelude) {
            Some(Frame { code, next, .. }) if error.place().is_none() => {
                error.at(&code.source, code.spans[next.saturating_sub(1)].clone())
            }
            _ => error,
        }
    }

    /// Runs the top frame until it calls a rule or returns.
    fn run_frame(&mut self, code: &Code) -> Result<()> {
        let depth = self.frames.len();
        while self.frames.len() == depth {
            let frame = &mut self.frames[depth - 1];
            let (op, base) = (&code.ops[frame.next], frame.base);
            frame.next += 1;
            self.state.engine.budget().spend(2)?;
            if let Some(target) = self.step(op, base)? {
                self.frames[depth - 1].next = target;
            }
        }
        Ok(())
    }

    pub(super) fn pop(&mut self) -> Val {
        self.stack.pop().unwrap_or(Val::None)
    }

    pub(super) fn pop_many(&mut self, count: usize) -> Vec<Val> {
        self.stack.split_off(self.stack.len() - count)
    }

    fn pop_two(&mut self) -> (Val, Val) {
        let right = self.pop();
        (self.pop(), right)
    }

    /// Carries out one instruction, and returns where it jumps to, if it does.
    #[inline]
    fn step(&mut self, op: &Op, base: usize) -> Result<Option<usize>> {
        let value = match op {
            Op::Push(value) => value.clone(),
            Op::Load(slot) => self.load(*slot)?,
            Op::Parameter(place) => self.stack[base + place].clone(),
            Op::Probe(depth) => self.searches[self.searches.len() - 1 - depth].probe.clone().into(),
            Op::List(len) => self.list(*len)?,
            Op::Unary(operator) => {
                let operand = self.pop();
                self.unary(*operator, &operand)?
            }
            Op::Arithmetic(operator) => {
                let (left, right) = self.pop_two();
                self.arithmetic(*operator, left, right)?
            }
            Op::Compare(comparison) => {
                let (left, right) = self.pop_two();
                self.record_test(*comparison, [&left, &right]);
                Val::Bool(self.compare(*comparison, &left, &right)?)
            }
            Op::CompareInChain(comparison, exit) => {
                let (left, right) = self.pop_two();
                let holds = self.compare(*comparison, &left, &right)?;
                self.stack.push(if holds { right } else { Val::Bool(false) });
                return Ok((!holds).then_some(*exit));
            }
            Op::Subscript(first, second) => self.subscript(*first, *second)?,
            Op::Jump(target) => return Ok(Some(*target)),
            Op::JumpUnless(target) => return Ok((!self.pop_truth()?).then_some(*target)),
            Op::KeepIf(wanted, target) => {
                let top = self.pop();
                let keeps = self.truth(&top)? == *wanted;
                self.stack.extend(keeps.then_some(top));
                return Ok(keeps.then_some(*target));
            }
            Op::KeepUnlessNone(target) => {
                return Ok(self
                    .stack
                    .pop_if(|top| matches!(top, Val::None))
                    .is_none()
                    .then_some(*target));
            }
            Op::TestLeast(name, again) => return Ok(self.test_least(name)?.then_some(*again)),
            Op::NextRound(block, exit) => return Ok((!self.next_round(block)?).then_some(*exit)),
            _ => return self.effect(op).map(|()| None),
        };
        self.stack.push(value);
        Ok(None)
    }

    /// Carries out an instruction that neither jumps nor simply leaves a value.
    fn effect(&mut self, op: &Op) -> Result<()> {
        match op {
            Op::Call(count, name) => self.call_from_stack(*count, name.as_deref()),
            Op::Return => self.finish_frame(),
            Op::Store(slot, span) => {
                let value = self.pop();
                self.record_bind(*slot, span, &value);
                self.store(*slot, value);
                Ok(())
            }
            Op::BeginLeast => self.begin_least(),
            Op::BeginRepeat(is_counted) => self.begin_repeat(*is_counted),
            Op::Print(count, has_end) => self.print(*count, *has_end),
            Op::Read(slot, kind) => self.read(*slot, *kind),
            Op::EndLine => {
                self.io.input.end_line();
                Ok(())
            }
            Op::Require => self.require(),
            Op::Assert => self.assert(),
            Op::AssertComparison(comparison, sides) => self.assert_comparison(*comparison, sides),
            _ => Ok(()),
        }
    }

    fn load(&self, slot: usize) -> Result<Val> {
        self.state.slots[slot].clone().ok_or_else(|| {
            let error = Error::mistake(format!(
                "`{}` is used before it has a value",
                self.state.slot_names[slot]
            ));
            error.with_help("define it before the line that calls this rule")
        })
    }

    pub(super) fn store(&mut self, slot: usize, value: Val) {
        // Only a later run can fill a slot twice, and memos may rest on the value that it had.
        if self.state.slots[slot].replace(value).is_some() {
            self.state.forget_memos();
        }
    }

    fn list(&mut self, len: usize) -> Result<Val> {
        self.engine().budget().spend(8)?;
        let item = |item: Val| match item {
            Val::Seq(..) => Err(Error::mistake(format!(
                "a list holds integers, but this item is {}",
                item.noun()
            ))
            .with_help("join sequences with `+`, and make a grid with `grid(row, row, …)`")),
            _ => Ok(Letter::from(item.to_int("an item of a list", &mut self.state.engine)?)),
        };
        let items = self.stack.split_off(self.stack.len() - len);
        Ok(Val::Seq(items.into_iter().map(item).collect::<Result<Seq>>()?, Kind::List))
    }
}
