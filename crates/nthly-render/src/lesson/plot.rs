//! Picks the events that a reader needs, and leaves out the engine's bookkeeping.

use std::collections::{HashMap, HashSet};
use std::ops::Range;

use nthly_core::event::{Descent, EngineEvent, Goal};
use nthly_lang::{Call, Event, Source, Value};

use super::clauses::{Rulebook, is_same};
use super::goal;
use super::recurrence::{Additive, Derivation};
use super::values::identity;

/// The events of one section: one, or several `read`s in a row.
pub(super) type Scene<'e> = &'e [Event];

pub(super) fn scenes<'e>(events: &'e [Event], clauses: &Rulebook) -> Vec<Scene<'e>> {
    let printed = events
        .iter()
        .flat_map(|it| if let Event::Print { values, .. } = it { &values[..] } else { &[] });
    let printed: HashSet<_> = printed.filter_map(identity).collect();
    let examples = examples(events);
    let descended = descended_rules(events, clauses);
    let (mut calls_told, mut questions_told) = (HashSet::new(), HashSet::new());
    let mut is_told = |event: &'e Event| match event {
        Event::Query { depth: 1.., .. } => false,
        Event::Query { source, span, expression, builtin, subject, steps, value, .. } => {
            let is_lookup =
                builtin.is_none() && steps.is_empty() && !matches!(subject, Value::Text(_));
            let pattern = descents(steps).find_map(|it| {
                if let Goal::Count { pattern, .. } = &it.goal { Some(pattern) } else { None }
            });
            !is_lookup
                && examples
                    .get(&(source.text().as_ptr(), span))
                    .is_none_or(|it| std::ptr::eq(*it, event))
                && questions_told.insert((expression, value, identity(subject), pattern))
        }
        Event::Search { source, span, .. } | Event::Comprehension { source, span, .. } => {
            !clauses.enclose(source, span)
        }
        Event::Calls { calls, .. } => {
            let Call { rule, text, value, .. } = &calls[0];
            let is_printed =
                value.as_ref().and_then(identity).is_some_and(|it| printed.contains(&it));
            let is_endless = value.as_ref().is_some_and(|it| {
                matches!(it, Value::Limit(_)) || it.seq().is_some_and(|it| !it.is_finite())
            });
            (if is_printed {
                calls.len() > 1 || !matches!(value, Some(Value::Grid(_)))
            } else {
                !is_endless && !descended.contains(&**rule)
            }) && calls_told.insert(text)
        }
        _ => true,
    };
    let is_read = |event: &Event| matches!(event, Event::Read { .. });
    events
        .chunk_by(|left, right| is_read(left) && is_read(right))
        .filter(|scene| is_told(&scene[0]))
        .collect()
}

/// A comprehension's table has all its answers, so each question in one is told once: the time that
/// it went furthest. A question is known by its source's address and its span.
fn examples(events: &[Event]) -> HashMap<(*const u8, &Range<usize>), &Event> {
    let comprehensions = events.iter().filter(|it| matches!(it, Event::Comprehension { .. }));
    let comprehensions: Vec<_> = comprehensions.filter_map(place).collect();
    let mut questions = Vec::new();
    for event in events {
        let Event::Query { source, span, steps, .. } = event else { continue };
        if comprehensions
            .iter()
            .any(|(own, whole)| is_same(own, source) && whole.contains(&span.start))
        {
            let levels: usize = descents(steps).map(|descent| descent.levels.len()).sum();
            questions.push((levels, (source.text().as_ptr(), span), event));
        }
    }
    // The last to be put in stays, which among equals is the first asked.
    questions.reverse();
    questions.sort_by_key(|(levels, ..)| *levels);
    questions.into_iter().map(|(_, key, event)| (key, event)).collect()
}

/// The rules whose levels a descent shows, better than the tree of their calls would.
fn descended_rules<'e>(events: &'e [Event], clauses: &Rulebook) -> HashSet<&'e str> {
    let mut rules = HashSet::new();
    for event in events {
        let Event::Query { depth: 0, steps, .. } = event else { continue };
        for descent in descents(steps).filter(|descent| follows_levels(descent, clauses)) {
            rules.extend(descent.parts.iter().filter_map(|part| part.rule.as_deref()));
        }
    }
    rules
}

/// Whether a descent is worth its tables. A total over calls that are no plain joins is not.
pub(super) fn follows_levels(descent: &Descent, clauses: &Rulebook) -> bool {
    let rule = descent.parts[0].rule.as_deref().filter(|_| descent.images.is_empty());
    !goal::is_whole(&descent.goal)
        || rule.is_none_or(|rule| {
            clauses.of_rule(rule).next().is_none()
                || Derivation::of(Additive::Length, rule, clauses, Some(descent)).is_some()
        })
}

pub(super) fn descents(steps: &[EngineEvent]) -> impl Iterator<Item = &Descent> {
    steps.iter().filter_map(|step| {
        if let EngineEvent::Descent(descent) = step { Some(&**descent) } else { None }
    })
}

/// The code that an event comes from.
pub(super) fn place(event: &Event) -> Option<(&Source, &Range<usize>)> {
    match event {
        Event::Read { source, span, .. }
        | Event::Bind { source, span, .. }
        | Event::Query { source, span, .. }
        | Event::Search { source, span, .. }
        | Event::Comprehension { source, span, .. }
        | Event::Calls { source, span, .. }
        | Event::Assert { source, span, .. }
        | Event::Print { source, span, .. } => Some((source, span)),
        _ => None,
    }
}
