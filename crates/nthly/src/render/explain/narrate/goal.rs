//! What each goal of a descent keeps track of, and why it passes a part.

use nthly_core::Int;
use nthly_core::event::{Descent, Goal, Part};

use super::names::amount;
use super::route::Tally;
use crate::render::explain::Column;
use crate::render::words::number;

/// A column of a descent's table.
#[derive(Clone, Copy)]
pub(super) enum Gauge<'a> {
    /// The letters that a step passes.
    Length,
    /// The letters passed so far.
    Letters,
    /// What remains of this many letters.
    Left(&'static str, &'a Int),
    Adds,
    Total(&'static str),
    Calls,
}

impl Gauge<'_> {
    pub(super) fn column(self) -> Column {
        Column::numbers(match self {
            Self::Length => "length",
            Self::Letters => "letters",
            Self::Adds => "adds",
            Self::Calls => "calls cut",
            Self::Left(title, _) | Self::Total(title) => title,
        })
    }

    /// Whether it measures one step, and not all so far.
    pub(super) fn is_change(self) -> bool {
        matches!(self, Self::Length | Self::Adds)
    }

    /// Its cell for a step from `before` to `after`.
    pub(super) fn read(self, before: &Tally, after: &Tally, modulus: Option<&Int>) -> String {
        let change =
            |before: &Option<Int>, after: &Option<Int>| Some(after.as_ref()? - before.as_ref()?);
        match self {
            Self::Length => amount(change(&before.letters, &after.letters).as_ref()),
            Self::Letters => amount(after.letters.as_ref()),
            Self::Left(_, all) => amount(after.letters.as_ref().map(|it| all - it).as_ref()),
            Self::Adds => match (change(&before.total, &after.total), modulus) {
                (Some(adds), Some(modulus)) if adds.is_negative() => {
                    format!("+{}", number(&(adds + modulus)))
                }
                (Some(adds), _) if !adds.is_negative() => format!("+{}", number(&adds)),
                (adds, _) => amount(adds.as_ref()),
            },
            Self::Total(_) => amount(after.total.as_ref()),
            Self::Calls => after.calls.to_string(),
        }
    }
}

pub(super) fn gauges(goal: &Goal) -> Vec<Gauge<'_>> {
    match goal {
        Goal::Letter { position } => vec![Gauge::Length, Gauge::Left("position", position)],
        Goal::Cut { position } => {
            vec![Gauge::Length, Gauge::Left("letters left", position), Gauge::Calls]
        }
        Goal::Count { prefix: Some(prefix), .. } | Goal::Sum { prefix: Some(prefix) } => {
            vec![Gauge::Adds, Gauge::Total("total"), Gauge::Left("letters left", prefix)]
        }
        Goal::Find { .. } => vec![Gauge::Adds, Gauge::Total("seen"), Gauge::Letters],
        Goal::Reach { .. } => vec![Gauge::Adds, Gauge::Total("sum"), Gauge::Letters],
        _ => vec![Gauge::Adds, Gauge::Total("total")],
    }
}

/// Whether the goal is a total of the whole sequence, which has no stop.
pub(super) fn is_whole(goal: &Goal) -> bool {
    matches!(goal, Goal::Length | Goal::Count { prefix: None, .. } | Goal::Sum { prefix: None })
}

/// What passing a part is called.
pub(super) fn verb(goal: &Goal) -> &'static str {
    if matches!(goal, Goal::Letter { .. } | Goal::Cut { .. } | Goal::Find { .. }) {
        "skip"
    } else {
        "take"
    }
}

/// The rule by which a reader makes each step.
pub(super) fn method(descent: &Descent) -> String {
    let (test, ending) = match &descent.goal {
        Goal::Letter { .. } => (
            "Positions count from 0. Skip each part that is no longer than the position".to_owned(),
            "go into the first that is longer",
        ),
        Goal::Cut { .. } => (
            "Skip each part that fits in the letters left".to_owned(),
            "while any are left, cut through the next part",
        ),
        Goal::Count { prefix: Some(_), .. } | Goal::Sum { prefix: Some(_) } => (
            "Take each part that fits in the letters left".to_owned(),
            "go into the first that does not",
        ),
        Goal::Find { occurrence, pattern } => (
            format!(
                "Skip each part after which no more than {} have been seen",
                number(occurrence)
            ),
            match pattern.len() {
                1 => "go into the next",
                _ => "go into the next. A word is seen in the part where it ends",
            },
        ),
        Goal::Reach { height } => (
            format!("Take each part in which the running sum stays below {}", number(height)),
            "go into the next",
        ),
        _ => {
            let modulo = descent.modulus.as_ref().map(|it| format!(", modulo {}", number(it)));
            return format!("Add up the parts{}.", modulo.unwrap_or_default());
        }
    };
    format!("{test}, and {ending}.")
}

/// The division that says how many copies of `body` are passed after `start`, if that is `copies`.
pub(super) fn division(goal: &Goal, body: &Part, start: &Tally, copies: &Int) -> Option<String> {
    let (letters, total) = (start.letters.as_ref(), start.total.as_ref());
    let (each, room, size) = match goal {
        Goal::Letter { position: all }
        | Goal::Cut { position: all }
        | Goal::Count { prefix: Some(all), .. }
        | Goal::Sum { prefix: Some(all) } => ("is", all - letters?, body.len.as_ref()?),
        Goal::Find { occurrence, .. } => ("holds", occurrence - total?, body.total.as_ref()?),
        Goal::Reach { height } => return climb(&(height - total?), body, copies),
        _ => return None,
    };
    let (quotient, _) = room.div_mod(size).filter(|(quotient, _)| quotient == copies)?;
    let [room, size, quotient] = [&room, size, &quotient].map(number);
    let unit = if each == "is" { " long" } else { "" };
    Some(format!("a copy {each} {size}{unit}, so whole copies = {room} // {size} = {quotient}"))
}

fn climb(rise: &Int, body: &Part, copies: &Int) -> Option<String> {
    let (sum, peak) = (body.total.as_ref()?, body.peak.as_ref()?);
    let copy = format!("a copy adds {} and peaks at {}", number(sum), number(peak));
    if copies.is_zero() || *sum <= 0 {
        return Some(copy);
    }
    let [rise, peak, sum, copies] = [rise, peak, sum, copies].map(number);
    Some(format!("{copy}, so whole copies = ceil_div({rise} - {peak}, {sum}) = {copies}"))
}
