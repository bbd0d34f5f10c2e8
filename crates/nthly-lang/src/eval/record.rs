//! Records events, in the program's own words.

use std::rc::Rc;

use nthly_core::event::Event as Step;
use nthly_core::{Int, Morphism};

use super::code::Op;
use super::machine::Machine;
use super::val::Val;
use crate::syntax::Span;
use crate::syntax::ast::Comparison;
use crate::{Event, Result};

/// The most events that one run records. No reader wants more.
const EVENTS: usize = 2000;

/// The most parts and steps that the engine's events may hold before recording ends, about 50 MB.
const STEPS: usize = 200_000;

/// Working out an integer's digits takes about as long as squaring it this many times.
const PRODUCTS_PER_NUMERAL: usize = 4;

/// The events of a run.
#[derive(Default)]
pub(super) struct Record {
    events: Vec<Event>,
    steps: usize,
}

impl Record {
    pub(super) fn take(&mut self) -> Vec<Event> {
        std::mem::take(self).events
    }

    fn is_open(&self) -> bool {
        !matches!(self.events.last(), Some(Event::Overflow))
    }

    fn is_full(&self) -> bool {
        self.events.len() >= EVENTS || self.steps >= STEPS
    }

    fn push(&mut self, event: Event) {
        if let Event::Query { steps, .. } = &event {
            let size = |step: &Step| if let Step::Descent(it) = step { it.parts.len() } else { 1 };
            self.steps += steps.iter().map(size).sum::<usize>();
        }
        self.events.push(event);
    }
}

impl Machine<'_> {
    /// Whether what happens now is recorded. What a search tries on its way is not.
    #[inline]
    pub(super) fn is_recording(&self) -> bool {
        self.state.record.is_some() && self.searches.is_empty() && self.is_in_view()
    }

    /// Whether the instruction in hand is the user's own, and works towards the answer.
    fn is_in_view(&self) -> bool {
        self.state.record.as_ref().is_some_and(Record::is_open)
            && self.nested_calls == 0
            && self.frames.last().is_some_and(|frame| !frame.code.is_prelude)
            && !self.is_checking_input()
    }

    /// Whether the statement in hand is on its way to a `read` or a `require`.
    fn is_checking_input(&self) -> bool {
        let Some(frame) = self.frames.first() else { return false };
        let mut ahead = frame.code.ops[frame.next - 1..].iter().enumerate();
        let verdict = ahead.find_map(|(distance, op)| match op {
            Op::Read(..) | Op::Require => Some(distance > 0),
            Op::Store(..) | Op::Print(..) | Op::BeginRepeat(_) => Some(false),
            Op::Assert | Op::AssertComparison(..) => Some(false),
            _ => None,
        });
        verdict.unwrap_or(false)
    }

    pub(super) fn record(&mut self, event: impl FnOnce(&mut Self) -> Event) {
        if self.is_recording() {
            let event = event(self);
            if let Some(record) = &mut self.state.record {
                // A query is on its way to the statement that uses it, which takes little room.
                let is_small =
                    record.events.len() < EVENTS && !matches!(event, Event::Query { .. });
                record.push(if is_small || !record.is_full() { event } else { Event::Overflow });
            }
        }
    }

    /// Runs a builtin or a subscript on `subject`. If that is a question, records the engine's steps.
    #[inline]
    pub(super) fn recorded(
        &mut self,
        subject: Option<&Val>,
        ask: impl FnOnce(&mut Self) -> Result<Val>,
    ) -> Result<Val> {
        let Some(subject @ (Val::Seq(..) | Val::Limit(_) | Val::Grid(..) | Val::Curve(_))) =
            subject.filter(|_| self.is_recording())
        else {
            return ask(self);
        };
        self.engine().record(true);
        let answer = ask(self);
        let mut steps = self.engine().take_events();
        self.engine().record(false);
        let answer = answer?;
        let is_question = match (&answer, subject) {
            (Val::Int(_) | Val::None, _) => true,
            (Val::Seq(letter, _), Val::Seq(..)) if steps.is_empty() => {
                self.engine().len_at_most(letter, 2)? == 1 && self.is_at_subscript()
            }
            (Val::Seq(..), _) => !steps.is_empty(),
            _ => false,
        };
        if !is_question {
            return Ok(answer);
        }
        let subject = match subject {
            Val::Limit(limit) => {
                // Earlier descents were into levels that turned out too short, or made those levels.
                steps.drain(..steps.len().saturating_sub(1));
                self.known_part_of(limit).map(|(seq, kind)| Val::Seq(seq, kind))?
            }
            _ => subject.clone(),
        };
        let subject = self.export(&subject)?;
        self.record(|machine| Event::Query {
            expression: machine.with_numbers(None),
            subject,
            steps,
            value: machine.described(&answer),
        });
        Ok(answer)
    }

    fn is_at_subscript(&self) -> bool {
        self.frames.last().is_some_and(|it| matches!(it.code.ops[it.next - 1], Op::Subscript(..)))
    }

    pub(super) fn record_bind(&mut self, slot: usize, span: &Span, value: &Val) {
        if self.state.record.is_none() {
            return;
        }
        let has_short_form = match value {
            Val::Seq(seq, _) => seq.is_finite(),
            Val::Limit(_) | Val::Rule(_) | Val::Builtin(_) | Val::Morphism(_) => false,
            _ => true,
        };
        self.record(|machine| Event::Bind {
            name: machine.state.slot_names[slot].to_string(),
            expression: machine.with_numbers(Some(span)),
            value: has_short_form.then(|| machine.described(value)),
        });
    }

    /// Keeps the sides of a comparison, if the condition of a `least` ends with it.
    #[inline]
    pub(super) fn record_test(&mut self, comparison: Comparison, sides: [&Val; 2]) {
        if self.state.record.is_none() || self.searches.len() != 1 || !self.is_in_view() {
            return;
        }
        if self.frames.last().is_some_and(|it| matches!(it.code.ops[it.next], Op::TestLeast(..))) {
            let [left, right] = sides.map(|side| self.described(side));
            self.searches[0].test = Some(format!("{left} {} {right}", comparison.symbol()));
        }
    }

    /// Tells the engine what the program calls `rule`, of which `morphism` is the table.
    /// One without a name is `f` if it is iterated, and goes unnamed if it is applied once.
    pub(super) fn record_name(&mut self, rule: &Val, morphism: &Morphism, level: Option<&Int>) {
        let super::State { record: Some(_), rules, slots, slot_names, engine, .. } = self.state
        else {
            return;
        };
        let name = match rule {
            Val::Rule(rule) => Some(&*rules[rule.rule].name),
            Val::Builtin(builtin) => Some(builtin.name()),
            Val::Morphism(pasted) => {
                let holds_it = |slot: &Option<Val>| match slot {
                    Some(Val::Morphism(own)) => Rc::ptr_eq(own, pasted),
                    _ => false,
                };
                slots.iter().position(holds_it).map(|slot| &*slot_names[slot])
            }
            _ => None,
        };
        if let Some(name) = name.or((level != Some(&Int::ONE)).then_some("f")) {
            engine.name_morphism(morphism, name);
        }
    }

    /// The source of `span`, or else of the instruction in hand, on one line.
    pub(super) fn text_in_hand(&self, span: Option<&Span>) -> String {
        let Some(frame) = self.frames.last() else { return String::new() };
        one_line(
            &frame.code.source.text()[span.unwrap_or(&frame.code.spans[frame.next - 1]).clone()],
        )
    }

    /// [`Self::text_in_hand`], with each name that stands for an integer replaced by it.
    pub(super) fn with_numbers(&mut self, span: Option<&Span>) -> String {
        let Some(frame) = self.frames.last() else { return String::new() };
        let (code, next, base) = (frame.code.clone(), frame.next, frame.base);
        let (text, whole) = (code.source.text(), span.unwrap_or(&code.spans[next - 1]));
        let (mut written, mut at) = (String::new(), whole.start);
        for (op, span) in code.ops[..next].iter().zip(&code.spans) {
            let value = match op {
                _ if span.start < at || span.end > whole.end => None,
                Op::Load(slot) => self.state.slots[*slot].as_ref(),
                Op::Parameter(place) => self.stack.get(base + place),
                _ => None,
            };
            if let Some(number @ Val::Int(_)) = value.cloned() {
                let digits = self.described(&number);
                written += &text[at..span.start];
                written += &if digits.starts_with('-') { format!("({digits})") } else { digits };
                at = span.end;
            }
        }
        one_line(&(written + &text[at..whole.end]))
    }

    /// [`Val::describe`], at a price, since the digits of a huge integer take long to work out.
    pub(super) fn described(&mut self, value: &Val) -> String {
        if let Val::Int(integer) = value {
            // If this is past the budget, the next instruction says so.
            let _ = (0..PRODUCTS_PER_NUMERAL)
                .try_for_each(|_| self.engine().budget().spend_on_product(integer, integer));
        }
        value.describe(self.engine())
    }
}

fn one_line(text: &str) -> String {
    text.lines().map(str::trim).collect::<Vec<_>>().join(" ")
}
