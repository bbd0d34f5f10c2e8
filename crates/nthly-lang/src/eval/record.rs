//! Records events, in the program's own words.

use super::code::Op;
use super::machine::Machine;
use super::val::Val;
use crate::syntax::Span;
use crate::{Event, Result, Value};

/// The most events that one run records. No reader wants more, and each may hold a whole descent.
const EVENTS: usize = 2000;

impl Machine<'_> {
    /// Whether what happens now is recorded. What a search tries on its way is not.
    pub(super) fn is_recording(&self) -> bool {
        self.state.events.as_ref().is_some_and(|events| events.len() <= EVENTS)
            && self.searches.is_empty()
            && self.nested_calls == 0
            && self.frames.last().is_some_and(|frame| !frame.code.is_prelude)
    }

    pub(super) fn record(&mut self, event: impl FnOnce(&mut Self) -> Event) {
        if self.is_recording() {
            let event = event(self);
            if let Some(events) = &mut self.state.events {
                events.push(if events.len() < EVENTS { event } else { Event::Overflow });
            }
        }
    }

    /// Runs a question about `subject`, and records the steps that the engine takes for it.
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
        if let Val::Limit(_) = subject {
            // Earlier descents were into levels that turned out too short, or made those levels.
            steps.drain(..steps.len().saturating_sub(1));
        }
        if !steps.is_empty() {
            let subject = match subject {
                Val::Limit(limit) => {
                    self.known_part_of(limit).map(|(seq, kind)| Val::Seq(seq, kind))?
                }
                _ => subject.clone(),
            };
            let subject: Value = self.export(&subject)?;
            let (expression, value) = (self.expression_in_hand(), answer.describe(self.engine()));
            self.record(|_| Event::Query { expression, subject, steps, value });
        }
        Ok(answer)
    }

    pub(super) fn record_bind(&mut self, slot: usize, span: &Span, value: &Val) {
        self.record(|machine| Event::Bind {
            name: machine.state.slot_names[slot].to_string(),
            expression: machine.text_in_hand(Some(span)),
            value: value.describe(machine.engine()),
        });
    }

    /// The source of `span`, or else of the instruction in hand, on one line.
    pub(super) fn text_in_hand(&self, span: Option<&Span>) -> String {
        let Some(frame) = self.frames.last() else { return String::new() };
        one_line(
            &frame.code.source.text()[span.unwrap_or(&frame.code.spans[frame.next - 1]).clone()],
        )
    }

    /// [`Self::with_numbers`], where it will be recorded.
    pub(super) fn expression_in_hand(&self) -> String {
        if self.is_recording() { self.with_numbers() } else { String::new() }
    }

    /// The source of the instruction in hand, with each name that stands for an integer replaced by it.
    pub(super) fn with_numbers(&self) -> String {
        let Some(frame) = self.frames.last() else { return String::new() };
        let (code, text) = (&frame.code, frame.code.source.text());
        let whole = &code.spans[frame.next - 1];
        let is_inside = |span: &Span| whole.start <= span.start && span.end <= whole.end;
        let first = code.spans[..frame.next]
            .iter()
            .rposition(|span| !is_inside(span))
            .map_or(0, |place| place + 1);
        let (mut written, mut at) = (String::new(), whole.start);
        for (op, span) in code.ops[first..frame.next].iter().zip(&code.spans[first..]) {
            let value = match op {
                Op::Load(slot) => self.state.slots[*slot].as_ref(),
                Op::Parameter(place) => self.stack.get(frame.base + place),
                _ => None,
            };
            if let Some(Val::Int(number)) = value.filter(|_| span.start >= at) {
                let digits = number.abridged();
                written += &text[at..span.start];
                written += &if number.is_negative() { format!("({digits})") } else { digits };
                at = span.end;
            }
        }
        one_line(&(written + &text[at..whole.end]))
    }
}

fn one_line(text: &str) -> String {
    text.lines().map(str::trim).collect::<Vec<_>>().join(" ")
}
