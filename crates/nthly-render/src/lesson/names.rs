//! The parts of a descent, written as the user would write them.

use nthly_core::event::{Descent, Grown, Part, PartName};
use nthly_core::{Int, Letter};
use nthly_text::{Message, message};

use crate::words::{clipped, formula, number};

/// The columns to which letters are cut where they name a part. In a row of parts they get twice that.
const COLUMNS: usize = 44;

/// The most parts without names that are looked into for one description.
const PARTS_OPENED: usize = 16;

/// The most terms of a part that is named by what it is made of.
const TERMS_IN_A_NAME: usize = 4;

/// A length or a total, which the engine leaves out where it is far larger than the question.
pub(super) fn amount(amount: Option<&Int>) -> Message {
    amount.map_or_else(|| message!(huge_amount), number)
}

/// Text in quotes, or a list in square brackets.
pub(super) fn literal(letters: &[Letter]) -> String {
    match letters.iter().map(Letter::as_char).collect::<Option<String>>() {
        Some(text) => format!("{text:?}"),
        None => format!("{letters:?}"),
    }
}

pub(super) fn of_part(descent: &Descent, part: usize) -> Message {
    Message::joined(terms_of(descent, part), " + ")
}

/// `copies` of a part in a row.
pub(super) fn of_copies(descent: &Descent, part: usize, copies: &Int) -> Message {
    if *copies == 1 {
        of_part(descent, part)
    } else {
        repeated(terms_of(descent, part), Some(copies))
    }
}

/// Parts one after another, joined by `+`.
pub(super) fn of_row(descent: &Descent, parts: &[usize]) -> Message {
    Message::joined(Speller::new(descent, 2 * COLUMNS).terms(parts), " + ")
}

/// What a repeat is made of, even if it has a name.
pub(super) fn of_repeat(descent: &Descent, repeat: &Part) -> Option<Message> {
    Speller::new(descent, 2 * COLUMNS).repeat(repeat)
}

/// Says how to read the names that the engine gives to the levels of a substitution.
pub(super) fn legends(descent: &Descent) -> impl Iterator<Item = Message> {
    let mut names = descent.parts.iter().filter_map(|part| part.known_as.as_ref());
    let level = names.clone().find_map(|name| match name {
        PartName::Level(grown) | PartName::Stretch { whole: grown, .. } => Some(grown),
        _ => None,
    });
    let stretch = names.find(|name| matches!(name, PartName::Stretch { .. }));
    let level = level.map(|grown| message!(legend_of_levels, rule = rule_of(grown)));
    level.into_iter().chain(stretch.map(|_| message!(legend_of_stretches)))
}

fn terms_of(descent: &Descent, part: usize) -> Vec<Message> {
    let mut terms = Speller::new(descent, COLUMNS).terms(&[part]);
    if terms.len() > TERMS_IN_A_NAME {
        terms.splice(TERMS_IN_A_NAME - 1.., [Message::verbatim('…')]);
    }
    terms
}

fn rule_of(grown: &Grown) -> &str {
    grown.rule.as_deref().unwrap_or("f")
}

fn of_grown(grown: &Grown) -> Message {
    formula![rule_of(grown), "^", or_inf(grown.level.as_ref()), format!("({:?})", grown.letter)]
}

fn or_inf(count: Option<&Int>) -> Message {
    count.map_or_else(|| Message::verbatim("inf"), number)
}

fn viewed(part: &Part, name: &PartName) -> Message {
    let name = match name {
        PartName::Call(label) => Message::verbatim(label),
        PartName::Slice { of, start, end } => {
            let end = end.as_ref().map_or(Message::verbatim(""), number);
            formula![of, "[", number(start), ":", end, "]"]
        }
        PartName::Level(grown) => of_grown(grown),
        PartName::Stretch { whole, is_after, inner } => {
            let [whole, inner] = [whole, inner].map(of_grown);
            match is_after {
                true => message!(stretch_after, whole, inner),
                false => message!(stretch_before, whole, inner),
            }
        }
    };
    let name = if part.reversed { formula!["reverse(", name, ")"] } else { name };
    let mapping = part.mapping.as_deref().unwrap_or("…");
    if part.mapped { formula!["apply(", mapping, ", ", name, ")"] } else { name }
}

fn repeated(terms: Vec<Message>, copies: Option<&Int>) -> Message {
    let [open, close] = if terms.len() > 1 { ["(", ")"] } else { ["", ""] };
    formula![open, Message::joined(terms, " + "), close, " * ", or_inf(copies)]
}

/// Opens parts without names until it comes to names or letters.
struct Speller<'a> {
    descent: &'a Descent,
    allowance: usize,
    columns: usize,
}

enum Spelling {
    Letters(Vec<Letter>),
    Code(Message),
    Unopened,
}

impl<'a> Speller<'a> {
    fn new(descent: &'a Descent, columns: usize) -> Self {
        Self { descent, allowance: PARTS_OPENED, columns }
    }

    fn terms(&mut self, parts: &[usize]) -> Vec<Message> {
        let mut spellings = Vec::new();
        self.spell_all(parts, &mut spellings);
        if spellings.is_empty() {
            spellings.push(Spelling::Letters(Vec::new()));
        }
        let term = |spelling| match spelling {
            Spelling::Letters(letters) => {
                Message::verbatim(clipped(&literal(&letters), self.columns))
            }
            Spelling::Code(code) => code,
            Spelling::Unopened => Message::verbatim('…'),
        };
        spellings.into_iter().map(term).collect()
    }

    fn repeat(&mut self, repeat: &Part) -> Option<Message> {
        Some(repeated(self.terms(&[repeat.body?]), repeat.copies.as_ref()))
    }

    /// Letters that stand side by side run together, as they did in the source.
    fn spell_all(&mut self, parts: &[usize], spellings: &mut Vec<Spelling>) {
        for &part in parts {
            let part = &self.descent.parts[part];
            let may_open = part.known_as.is_none() && self.allowance > 0;
            if may_open && (part.body.is_some() || !part.parts.is_empty()) {
                self.allowance -= 1;
                match self.repeat(part) {
                    Some(repeat) => spellings.push(Spelling::Code(repeat)),
                    None => self.spell_all(&part.parts, spellings),
                }
                continue;
            }
            match (&part.known_as, &part.letters, spellings.last_mut()) {
                (Some(name), ..) => spellings.push(Spelling::Code(viewed(part, name))),
                (_, Some(letters), Some(Spelling::Letters(earlier))) => {
                    earlier.extend_from_slice(letters)
                }
                (_, Some(letters), _) => spellings.push(Spelling::Letters(letters.clone())),
                (.., Some(Spelling::Unopened)) => {}
                _ => spellings.push(Spelling::Unopened),
            }
        }
    }
}
