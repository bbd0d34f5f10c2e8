//! An input that gives every value its upper bound, or one of them less.

use nthly_core::{Engine, Int};
use nthly_lang::{Domain, Input};
use nthly_text::{Message, message};

use crate::words::{formula, number};

/// The most tokens of one value that are made up, and the most letters of one token.
const LONGEST: usize = 200_000;
/// The most values that are made up. Each line of them gets a budget of its own.
const VALUES: usize = 12;

/// The place of the value that is not at its upper bound.
#[derive(Clone, Copy, PartialEq)]
pub(super) enum Lowering {
    ToBound(usize),
    ByOne(usize),
}

#[derive(Default)]
pub(super) struct ExtremeInput {
    lowered: Option<Lowering>,
    /// The tokens of the value in hand: this one, so many times.
    token: String,
    copies: usize,
    pub(super) given: Vec<Extreme>,
}

/// A value that was asked for.
pub(super) struct Extreme {
    name: String,
    /// Such as `n = 50`.
    pub(super) description: Message,
    /// The size of each of its integers, and of their sum.
    pub(super) largest: Int,
    pub(super) total: Int,
}

impl ExtremeInput {
    pub(super) fn lowering(lowered: Option<Lowering>) -> Self {
        Self { lowered, ..Self::default() }
    }

    /// `None` if the domain has no bound.
    fn make_up(&mut self, name: &str, domain: &Domain) -> Option<Extreme> {
        let is_low = self.lowered == Some(Lowering::ToBound(self.given.len()));
        let is_nudged = self.lowered == Some(Lowering::ByOne(self.given.len()));
        let bound = |min: &Option<Int>, max: &Option<Int>| if is_low { min } else { max }.clone();
        let (each, copies) = match domain {
            Domain::Int { min, max } => (bound(min, max)? - i64::from(is_nudged), None),
            // A list is lowered no further than -1, at which its sums fall slowest.
            Domain::Ints { len, min, max, .. } => {
                let floor = max.clone().min(Some((-1).into()));
                (bound(&min.clone().max(floor), max)?, Some(*len))
            }
            Domain::Table { rows, cols, min, max } => (bound(min, max)?, rows.checked_mul(*cols)),
            Domain::OneOf(choices) => {
                let choices = Engine::default().alphabet(choices).ok()?.into_iter();
                let choice = if is_low { choices.min() } else { choices.max() }?;
                let Some(integer) = choice.as_int() else {
                    return self.text(name, &[choice.as_char()?], 1, 1);
                };
                (integer.clone(), None)
            }
            Domain::Text { letters, min_len, max_len } => {
                return self.text(name, letters, if is_low { *min_len } else { (*max_len)? }, 1);
            }
            Domain::Cells { letters, rows, cols } => return self.text(name, letters, *cols, *rows),
            _ => return None,
        };
        let description = match copies {
            Some(count) => message!(bound_of_list, name, count, each = as_bound(&each)),
            None => formula![name, " = ", as_bound(&each)],
        };
        let copies = copies.unwrap_or(1);
        (self.token, self.copies) = (each.to_string(), if copies <= LONGEST { copies } else { 0 });
        let (largest, total) = (each.abs(), each.abs() * Int::from(copies));
        Some(Extreme { name: name.to_owned(), description, largest, total })
    }

    fn text(&mut self, name: &str, letters: &[char], len: usize, rows: usize) -> Option<Extreme> {
        let count = len.checked_mul(rows)?;
        if count <= LONGEST {
            (self.token, self.copies) = (letters.iter().rev().cycle().take(len).collect(), rows);
        }
        let description = message!(bound_of_text, name, count);
        Some(Extreme { name: name.to_owned(), description, largest: Int::ZERO, total: Int::ZERO })
    }
}

impl Input for ExtremeInput {
    /// A name that comes again is read in a loop, which goes on too long: the input ends there.
    fn begin(&mut self, name: &str, domain: &Domain) {
        self.copies = 0;
        if self.given.len() < VALUES && self.given.iter().all(|given| given.name != name) {
            let extreme = self.make_up(name, domain);
            self.given.extend(extreme);
        }
    }

    fn token(&mut self) -> Option<&str> {
        self.copies = self.copies.checked_sub(1)?;
        Some(&self.token)
    }

    /// An open `repeat` gets one round.
    fn is_at_end(&mut self) -> bool {
        !self.given.is_empty()
    }
}

/// A large power of ten as statements write it.
fn as_bound(bound: &Int) -> Message {
    let digits = bound.to_string();
    match digits.trim_end_matches('0') {
        "1" if digits.len() > 6 => formula!["10^", digits.len() - 1],
        _ => number(bound),
    }
}
