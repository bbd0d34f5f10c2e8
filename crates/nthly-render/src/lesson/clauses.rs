//! The clauses that a run used, and the places in its sources that steps cite.

use std::collections::HashMap;
use std::ops::Range;
use std::sync::Arc;

use nthly_core::event::{EngineEvent, Part, PartName};
use nthly_lang::{Call, Definition, Event, Session, Source};
use nthly_text::{Message, message};

use crate::explanation::{Citation, CitedSource, Paragraph, Section};

pub(super) struct Rulebook {
    definitions: Vec<Definition>,
    /// The clause that took each call through which a descent went.
    by_label: HashMap<Arc<str>, usize>,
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
        Self { definitions: session.definitions().to_vec(), by_label, sources: Vec::new() }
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
        let line = 1 + source.text()[..span.start].matches('\n').count();
        Citation { source: place, start: span.start, end: span.end, line }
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

    /// The clauses of the rules that this code uses, directly or through others.
    pub(super) fn section<'a>(&'a self, mut code: Vec<&'a str>) -> Option<Section> {
        let mut is_used = vec![false; self.definitions.len()];
        while let Some(text) = code.pop() {
            for (clause, is_used) in self.definitions.iter().zip(&mut is_used) {
                if !*is_used && mentions(text, &clause.rule) {
                    *is_used = true;
                    code.push(&clause.body.text);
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

/// Whether `name` stands in `code` as a whole word, outside quotes.
pub(super) fn mentions(code: &str, name: &str) -> bool {
    let (mut quote, mut is_escaped) = (None, false);
    let is_between_words = |letter: char| {
        match quote {
            Some(_) if std::mem::take(&mut is_escaped) => {}
            Some(own) if own == letter => quote = None,
            Some(_) => is_escaped = letter == '\\',
            None => quote = Some(letter).filter(|it| matches!(it, '"' | '\'')),
        }
        quote.is_some() || !letter.is_alphanumeric() && letter != '_'
    };
    code.split(is_between_words).any(|word| word == name)
}

fn label(part: &Part) -> Option<&Arc<str>> {
    if let Some(PartName::Call(label)) = &part.known_as { Some(label) } else { None }
}

/// Clones of a source share their text.
pub(super) fn is_same(left: &Source, right: &Source) -> bool {
    std::ptr::eq(left.text(), right.text())
}
