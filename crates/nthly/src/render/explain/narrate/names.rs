//! The parts of a descent, written as the user would write them.

use nthly_core::event::{Descent, Part};
use nthly_core::{Int, Letter};

use crate::render::words::{clipped, number};

/// The columns to which a part without a name is cut.
const COLUMNS: usize = 44;

/// The most parts without names that are looked into for one description.
const PARTS_OPENED: usize = 16;

/// A length or a total, which the engine leaves out where it is far larger than the question.
pub(super) fn amount(amount: Option<&Int>) -> String {
    amount.map_or("huge".to_owned(), number)
}

/// Text in quotes, or a list in square brackets.
pub(super) fn literal(letters: &[Letter]) -> String {
    match letters.iter().map(Letter::as_char).collect::<Option<String>>() {
        Some(text) => format!("{text:?}"),
        None => format!("{letters:?}"),
    }
}

pub(super) fn of_part(descent: &Descent, part: usize) -> String {
    match &descent.parts[part] {
        named @ Part { name: Some(name), .. } => viewed(named, name),
        _ => clipped(&of_row(descent, &[part]), COLUMNS),
    }
}

/// `copies` of a part in a row.
pub(super) fn of_copies(descent: &Descent, part: usize, copies: &Int) -> String {
    let name = of_part(descent, part);
    if *copies == 1 { name } else { repeated(&name, &number(copies)) }
}

/// Parts one after another, joined by `+`.
pub(super) fn of_row(descent: &Descent, parts: &[usize]) -> String {
    Speller { descent, allowance: PARTS_OPENED }.row(parts)
}

/// What a repeat is made of, even if it has a name.
pub(super) fn of_repeat(descent: &Descent, repeat: &Part) -> Option<String> {
    Speller { descent, allowance: PARTS_OPENED }.repeat(repeat)
}

/// Says how to read the names that the engine gives to the levels of a substitution.
pub(super) fn legend(descent: &Descent) -> Option<String> {
    let names = descent.parts.iter().filter_map(|part| part.name.as_deref());
    let (rule, _) = names.clone().find_map(|name| {
        name.trim_start_matches('(').split_once('(').and_then(|(head, _)| head.split_once('^'))
    })?;
    let mut legend = format!("{rule}^n(c) is what the letter c grows into in n levels.");
    if names.into_iter().any(|name| name.starts_with('(')) {
        legend += " (x after y) is all of x that follows its part y, and (x before y) \
                   all that precedes it.";
    }
    Some(legend)
}

fn viewed(part: &Part, name: &str) -> String {
    let name = if part.reversed { format!("reverse({name})") } else { name.to_owned() };
    let mapping = part.mapping.as_deref().unwrap_or("…");
    if part.mapped { format!("apply({mapping}, {name})") } else { name }
}

fn repeated(body: &str, copies: &str) -> String {
    if body.contains(" + ") { format!("({body}) * {copies}") } else { format!("{body} * {copies}") }
}

/// Opens parts without names until it comes to names or letters.
struct Speller<'a> {
    descent: &'a Descent,
    allowance: usize,
}

enum Term {
    Letters(Vec<Letter>),
    Other(String),
}

impl Speller<'_> {
    fn row(&mut self, parts: &[usize]) -> String {
        let mut terms = Vec::new();
        self.spell_all(parts, &mut terms);
        let mut texts: Vec<_> = terms
            .into_iter()
            .map(|term| match term {
                Term::Letters(letters) => clipped(&literal(&letters), 2 * COLUMNS),
                Term::Other(text) => text,
            })
            .collect();
        texts.dedup_by(|later, earlier| later == "…" && earlier == "…");
        if texts.is_empty() { literal(&[]) } else { texts.join(" + ") }
    }

    fn repeat(&mut self, repeat: &Part) -> Option<String> {
        let copies = repeat.copies.as_ref().map_or("inf".to_owned(), number);
        Some(repeated(&self.row(&[repeat.body?]), &copies))
    }

    /// Letters that stand side by side run together, as they did in the source.
    fn spell_all(&mut self, parts: &[usize], terms: &mut Vec<Term>) {
        for &part in parts {
            let part = &self.descent.parts[part];
            let may_open = part.name.is_none() && self.allowance > 0;
            if may_open && (part.body.is_some() || !part.parts.is_empty()) {
                self.allowance -= 1;
                match self.repeat(part) {
                    Some(repeat) => terms.push(Term::Other(repeat)),
                    None => self.spell_all(&part.parts, terms),
                }
                continue;
            }
            match (&part.name, &part.letters, terms.last_mut()) {
                (Some(name), ..) => terms.push(Term::Other(viewed(part, name))),
                (_, Some(letters), Some(Term::Letters(earlier))) => {
                    earlier.extend_from_slice(letters)
                }
                (_, Some(letters), _) => terms.push(Term::Letters(letters.clone())),
                _ => terms.push(Term::Other("…".to_owned())),
            }
        }
    }
}
