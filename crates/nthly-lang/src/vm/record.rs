//! Records the events of a run.

use super::collector::CollectorLog;
use super::machine::Machine;
use super::recorder::CallTree;
use super::searcher::Searcher;
use crate::code::{Op, Operand};
use crate::error::Result;
use crate::event::{Call, Event, Local, SearchMethod};
use crate::operation::describe::{self, written};
use crate::operation::export::export;
use crate::output::Value;
use crate::source::{Source, Span};
use crate::value::{Key, Object, RuleId};

/// The calls that are kept, and how deep. Those near the top have as much room again.
const CALLS: usize = 5000;
const DEPTH: usize = 128;
const TOP: usize = 5;

/// The most labels whose clauses are kept.
const LABELS: usize = 200_000;

impl Machine<'_> {
    /// Whether the work in hand is on the way to the answer, unlike what a search merely tries.
    fn is_of_interest(&self) -> bool {
        self.waiting.is_empty()
            && self.searches.is_empty()
            && self.collectors.iter().all(|it| it.end == 0 || it.is_watched())
    }

    /// Whether what the instruction in hand does is recorded.
    #[inline]
    pub(super) fn is_in_view(&self) -> bool {
        self.recorder.as_ref().is_some_and(|it| it.is_open())
            && self.frames.last().is_some_and(|frame| !self.code_of(*frame).is_prelude)
            && self.is_of_interest()
    }

    fn record(&mut self, event: impl FnOnce(&mut Self, Span, Source) -> Event) {
        let event =
            event(self, self.span_in_hand().clone(), self.code_of(self.frame()).source.clone());
        self.recorder.iter_mut().zip([event]).for_each(|(recorder, event)| recorder.push(event));
    }

    #[inline]
    pub(super) fn record_statement(
        &mut self,
        event: impl FnOnce(&mut Self, Span, Source) -> Event,
    ) {
        if self.is_in_view() {
            self.record(event);
            let depth = self.frames.len();
            self.recorder.iter_mut().for_each(|it| it.answers.retain(|(own, ..)| *own < depth));
        }
    }

    /// Keeps the value of the instruction in hand, for quotes of the expression around it.
    fn note_answer(&mut self, value: &str) {
        let (depth, span) = (self.frames.len(), self.span_in_hand());
        if let Some(recorder) = self.recorder.as_mut().filter(|_| depth <= DEPTH) {
            recorder.answers.retain(|(own, place, _)| (*own, place) != (depth, span));
            recorder.answers.push((depth, span.clone(), value.to_owned()));
        }
    }

    /// The value for an event, unless that would take long to work out.
    pub(super) fn shown(&mut self, value: &Object) -> Option<Value> {
        let is_costly = match value {
            Object::Length(length) => !self
                .context
                .engine
                .len_at_most(&length.of, u128::MAX)
                .is_ok_and(|it| it < nthly_core::Int::from(u128::MAX)),
            Object::CurveLine(_) => true,
            _ => false,
        };
        (!is_costly).then(|| export(value, self.context).ok()).flatten()
    }

    pub(super) fn record_bind(&mut self, value: Operand, [names, expression]: &[Span; 2]) {
        let value = self.get(value).clone();
        self.record_statement(|machine, span, source| {
            let (name, [_, worked]) =
                (source.text()[names.clone()].to_owned(), machine.quotes(expression));
            let has_short_form =
                !value.holds_code() && !matches!(&value, Object::Seq(seq, _) if !seq.is_finite());
            let (text, held) =
                (has_short_form.then(|| written(&value, machine.context)), machine.shown(&value));
            if let Object::Morphism(rule) = &value {
                rule.name.get_or_init(|| name.as_str().into());
            }
            Event::Bind { span, source, name, worked, value: text, held }
        });
    }

    /// Has the engine record its steps, if the instruction in hand may be a question about `subject`.
    pub(super) fn begin_query(&mut self, subject: Option<&Object>, builtin: Option<&'static str>) {
        let (is_in_view, depth) = (self.is_in_view(), self.frames.len());
        if let Some(subject) = subject.filter(|it| is_in_view && (it.is_sequence() || it.is_grid()))
            && let Some(recorder) = self.recorder.as_mut().filter(|it| it.reduced.is_none())
            && (depth == 1 || recorder.has_room_for_detail())
        {
            recorder.query = Some((builtin, subject.clone(), depth));
            self.context.engine.record(true);
        }
    }

    /// The steps of the rules that a question calls are not its own.
    pub(super) fn pause_query(&mut self) {
        self.context.engine.record(false);
    }

    pub(super) fn resume_query(&mut self) {
        if self
            .recorder
            .as_ref()
            .is_some_and(|it| it.query.as_ref().is_some_and(|query| query.2 == self.frames.len()))
        {
            self.context.engine.record(true);
        }
    }

    /// Records what the instruction in hand has worked out.
    pub(super) fn record_result(&mut self, value: &Object) -> Result<()> {
        let depth = self.frames.len();
        let Some(recorder) = &mut self.recorder else { return Ok(()) };
        if let Some(log) = recorder.reduced.take() {
            self.record_comprehension(log, Some(value));
        } else if let Some((builtin, subject, _)) = recorder.query.take_if(|query| query.2 == depth)
        {
            return self.end_query(builtin, subject, value);
        } else if matches!(self.op_in_hand(), Op::Call { site, .. } if !site.arguments.is_empty())
            && self.tree().is_some()
        {
            if !value.holds_code() && depth <= DEPTH {
                let answer = written(value, self.context);
                self.note_answer(&answer);
            }
            let root = self.tree().and_then(|tree| tree.root.take());
            if let Some(root) = root.filter(|_| self.is_in_view()) {
                let calls = self.tree().map(|tree| tree.reached_from(root)).unwrap_or_default();
                self.record(|_, span, source| Event::Calls { span, source, calls });
            }
        }
        Ok(())
    }

    fn end_query(
        &mut self,
        builtin: Option<&'static str>,
        subject: Object,
        result: &Object,
    ) -> Result<()> {
        let mut steps = self.context.engine.take_events();
        self.context.engine.record(false);
        let is_letter = builtin.map_or(!subject.is_grid(), |name| name == "get");
        let is_question = match result {
            Object::Small(_) | Object::Big(_) | Object::None | Object::Character(_) => true,
            Object::Seq(..) | Object::Tuple(_) => is_letter || !steps.is_empty(),
            Object::Truth(_) => is_letter,
            _ => false,
        };
        if !is_question {
            return Ok(());
        }
        let subject = match &subject {
            Object::Limit(limit) => {
                // Earlier descents were into levels that turned out too short.
                steps.drain(..steps.len().saturating_sub(1));
                limit.known.borrow().prefix.clone().into()
            }
            Object::CurveLine(line) => Object::Curve(line.clone()),
            _ => subject,
        };
        let (subject, answer) = (export(&subject, self.context)?, export(result, self.context)?);
        let (value, depth) = (written(result, self.context), self.frames.len() - 1);
        self.record(|machine, span, source| {
            let [expression, _] = machine.quotes(&span);
            machine.note_answer(&value);
            Event::Query { span, source, expression, builtin, depth, subject, steps, value, answer }
        });
        Ok(())
    }

    pub(super) fn record_search(
        &mut self,
        Searcher { site, from, end, log, .. }: Searcher,
        found: &Object,
    ) {
        let Some(probes) = log.filter(|_| self.is_in_view()) else { return };
        let method = if site.is_bisection { SearchMethod::Bisect } else { SearchMethod::Least };
        self.record(|machine, span, source| {
            let ([expression, _], value) = (machine.quotes(&span), written(found, machine.context));
            machine.note_answer(&value);
            Event::Search {
                span,
                source,
                expression,
                name: site.name.clone(),
                method,
                range: (from, end),
                probes,
                value,
            }
        });
    }

    /// With no `value`, it waits for that of the builtin around it.
    pub(super) fn record_comprehension(&mut self, log: Box<CollectorLog>, value: Option<&Object>) {
        let Some(value) = value else {
            return self
                .recorder
                .iter_mut()
                .zip([log])
                .for_each(|(it, log)| it.reduced = Some(log));
        };
        if self.is_in_view() {
            let CollectorLog { name, rows, len, .. } = *log;
            self.record(|machine, span, source| {
                let ([expression, _], value) =
                    (machine.quotes(&span), written(value, machine.context));
                machine.note_answer(&value);
                Event::Comprehension { span, source, expression, name, rows, len, value }
            });
        }
    }

    /// The calls so far, if calls are recorded and those in hand are of interest.
    fn tree(&mut self) -> Option<&mut CallTree> {
        let is_of_interest = self.is_of_interest();
        self.recorder.as_mut()?.tree.as_mut().filter(|_| is_of_interest)
    }

    /// Tells the caller, which has `depth` frames, of a call that it has made.
    fn link_call(&mut self, call: Option<usize>, depth: usize) {
        let Some(tree) = self.tree() else { return };
        match tree.open.last_mut() {
            Some((own, children)) if *own == depth && children.len() < CALLS => children.push(call),
            _ => tree.root = call.filter(|_| depth == 1),
        }
    }

    pub(super) fn record_new_call(&mut self) {
        let depth = self.frames.len();
        if let Some(tree) = self.tree().filter(|it| {
            depth <= DEPTH && it.calls.len() < if depth <= TOP { 2 * CALLS } else { CALLS }
        }) {
            tree.open.push((depth, Vec::new()));
        }
    }

    pub(super) fn record_known_call(
        &mut self,
        rule: RuleId,
        key: Key,
        base: usize,
        value: &Object,
    ) {
        let (depth, key) = (self.frames.len(), (rule, key));
        let Some(tree) = self.tree().filter(|_| depth <= DEPTH && !value.holds_code()) else {
            return;
        };
        let mut place = tree.places.get(&key).copied();
        if place.is_none() && tree.calls.len() < CALLS {
            // It was worked out where nothing is recorded, so only its value is known.
            let name = self.context.rules[rule].clauses.name.clone();
            let text = describe::call(&name, &self.registers[base..], self.context);
            let call = Call { is_cut: true, ..self.bare_call(rule, text, value) };
            place = self.keep_call(key, call);
        }
        self.link_call(place, depth);
    }

    pub(super) fn record_finished_call(
        &mut self,
        rule: RuleId,
        key: &Key,
        text: &str,
        value: &Object,
    ) {
        let (depth, code, key) =
            (self.frames.len(), self.code_of(self.frame()), (rule, key.clone()));
        if let (Some(recorder), Some(definition), true) =
            (&mut self.recorder, code.definition, value.is_sequence())
            && recorder.definitions.len() < LABELS
        {
            recorder.definitions.insert(text.to_owned(), definition);
        }
        let Some(tree) = self.tree() else { return };
        let (known, open) =
            (tree.places.get(&key).copied(), tree.open.pop_if(|(own, _)| *own == depth));
        let place = known.or_else(|| {
            let ((_, children), [expression, worked]) = (open?, self.quotes(&code.last_line));
            let local = |(name, register): &(String, Operand)| {
                let value = self.get(*register).clone();
                Local {
                    name: name.clone(),
                    written: written(&value, self.context),
                    integer: value.as_int(),
                }
            };
            let (locals, is_cut) =
                (code.locals.iter().map(local).collect(), children.contains(&None));
            let (children, definition) =
                (children.into_iter().flatten().collect(), code.definition);
            let call = Call {
                definition,
                expression,
                worked,
                locals,
                children,
                is_cut,
                ..self.bare_call(rule, text.to_owned(), value)
            };
            self.keep_call(key, call)
        });
        self.recorder.iter_mut().for_each(|it| it.answers.retain(|(own, ..)| *own < depth));
        self.link_call(place, depth - 1);
    }

    fn bare_call(&mut self, rule: RuleId, text: String, value: &Object) -> Call {
        let (definition, expression, worked, locals, children, is_cut) = Default::default();
        // The start of a long sequence may lie a whole descent away, and its call says more.
        let is_long =
            matches!(value, Object::Seq(seq, _) if seq.known_len().is_none_or(|len| len > 64));
        let written = if is_long { text.clone() } else { written(value, self.context) };
        let (rule, value) = (self.context.rules[rule].clauses.name.to_string(), self.shown(value));
        Call {
            rule,
            text,
            definition,
            expression,
            worked,
            locals,
            written,
            value,
            children,
            is_cut,
        }
    }

    fn keep_call(&mut self, key: (RuleId, Key), call: Call) -> Option<usize> {
        let tree = self.tree()?;
        tree.places.insert(key, tree.calls.len());
        tree.calls.push(call);
        Some(tree.calls.len() - 1)
    }
}
