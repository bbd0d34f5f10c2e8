//! The clauses that a run used, and the places in its sources that steps cite.

use std::collections::{BTreeSet, HashMap};
use std::ops::Range;
use std::sync::Arc;

use nthly_core::event::{EngineEvent, Part, PartName};
use nthly_lang::{Call, Definition, Event, Form, Formula, Session, Source};
use nthly_text::{Message, message};

use crate::explanation::{Citation, CitedSource, Paragraph, Section};

pub(super) struct Rulebook {
    definitions: Vec<Definition>,
    /// The clause that took each call through which a descent went.
    by_label: HashMap<Arc<str>, usize>,
    /// The names of the pasted morphisms that change lengths.
    stretching: Vec<String>,
    /// The sources that have been cited.
    sources: Vec<Source>,
}

impl Rulebook {
    pub(super) fn new(session: &Session, events: &[Event]) -> Self {
        let steps = events
            .iter()
            .flat_map(|it| if let Event::Query { steps, .. } = it { &steps[..] } else { &[] });
        let parts = steps.flat_map(|it| {
            if let EngineEvent::Descent(descent) = it { &descent.parts[..] } else { &[] }
        });
        let labels = parts.filter_map(label);
        let by_label =
            labels.filter_map(|it| Some((it.clone(), session.definition_of(it)?))).collect();
        let stretching = session
            .names()
            .filter(|name| session.changes_lengths(name))
            .map(str::to_owned)
            .collect();
        Self {
            definitions: session.definitions().to_vec(),
            by_label,
            stretching,
            sources: Vec::new(),
        }
    }

    pub(super) fn of_rule(&self, rule: &str) -> impl Iterator<Item = &Definition> {
        self.definitions.iter().filter(move |clause| clause.rule == rule)
    }

    /// Whether this code is part of a rule, whose calls tell of it.
    pub(super) fn enclose(&self, source: &Source, span: &Range<usize>) -> bool {
        let holds = |it: &Definition| it.span.contains(&span.start) && is_same(&it.source, source);
        self.definitions.iter().any(holds)
    }

    pub(super) fn cite(&mut self, source: &Source, span: &Range<usize>) -> Citation {
        let place = self.sources.iter().position(|it| is_same(it, source)).unwrap_or_else(|| {
            self.sources.push(source.clone());
            self.sources.len() - 1
        });
        Citation {
            source: place,
            start: span.start,
            end: span.end,
            line: source.line_of(span.start),
        }
    }

    pub(super) fn cite_call(&mut self, call: &Call) -> Option<Citation> {
        self.cite_clause(call.definition?)
    }

    pub(super) fn cite_part(&mut self, part: &Part) -> Option<Citation> {
        self.cite_clause(*self.by_label.get(label(part)?)?)
    }

    fn cite_clause(&mut self, clause: usize) -> Option<Citation> {
        let Definition { source, span, .. } = self.definitions.get(clause)?;
        Some(self.cite(&source.clone(), &span.clone()))
    }

    /// Whether the clauses or the images of a rule show that it may give other than one letter.
    pub(super) fn changes_lengths(&self, rule: &str) -> bool {
        self.stretching.iter().any(|it| it == rule)
            || self.of_rule(rule).any(|clause| is_other_than_a_letter(&clause.body))
    }

    /// The clauses of the rules among these names, and of those that they use.
    pub(super) fn section(&self, names: &BTreeSet<String>) -> Option<Section> {
        let (mut is_used, mut waiting) = (vec![false; self.definitions.len()], vec![names]);
        while let Some(names) = waiting.pop() {
            for (clause, is_used) in self.definitions.iter().zip(&mut is_used) {
                if !*is_used && names.contains(&clause.rule) {
                    *is_used = true;
                    waiting.push(&clause.body.names);
                }
            }
        }
        let used = self.definitions.iter().zip(is_used).filter(|(_, is_used)| *is_used);
        let lines: Vec<_> = used.map(|(clause, _)| Message::verbatim(&clause.text)).collect();
        let paragraphs = vec![Paragraph::Formula(Message::joined(lines.clone(), "\n"))];
        (!lines.is_empty()).then(|| Section::of_topic(message!(definition_heading), paragraphs))
    }

    pub(super) fn into_sources(self) -> Vec<CitedSource> {
        let cited = |it: &Source| CitedSource {
            name: it.name().map(str::to_owned),
            text: it.text().to_owned(),
        };
        self.sources.iter().map(cited).collect()
    }
}

fn is_other_than_a_letter(image: &Formula) -> bool {
    let is_literal_word = |it: &Formula| matches!(it.form, Form::Text(_) | Form::List(_));
    match &image.form {
        Form::Text(text) => text.chars().count() != 1,
        Form::List(items) => items.len() != 1,
        Form::Sum(parts) | Form::Product(parts) => parts.iter().any(is_literal_word),
        Form::Cases { arms, otherwise } => {
            arms.iter().map(|(_, value)| value).chain([&**otherwise]).any(is_other_than_a_letter)
        }
        _ => false,
    }
}

fn label(part: &Part) -> Option<&Arc<str>> {
    if let Some(PartName::Call(label)) = &part.known_as { Some(label) } else { None }
}

/// Clones of a source share their text.
pub(super) fn is_same(left: &Source, right: &Source) -> bool {
    std::ptr::eq(left.text(), right.text())
}
