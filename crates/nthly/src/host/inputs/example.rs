//! The examples of a problem's header, as tests.

use nthly_core::{Int, Letter};
use nthly_lang::{Domain, Example, Result};

use super::author::{Author, Test, with_context};
use super::case::{Case, Kind, Slot};
use super::generator::{MOST_ROUNDS, visible};
use crate::files::mistake;
use crate::host::text::{excerpt, first_difference, tidy};

/// The test of example `number`. One that the problem's own program disagrees with is an error.
pub(super) fn test_of(author: &Author, example: &Example, number: usize) -> Result<Test> {
    let place = format!("example {number} of {}", author.problem.id());
    let input = tidy(&example.input) + "\n";
    let answer = author
        .solve(&input)
        .map_err(|error| with_context(error, &format!("this is in {place}")))?;
    if let Some(answer) =
        answer.as_ref().filter(|it| first_difference(it, &example.output).is_some())
    {
        let [stated, printed] = [&example.output, answer].map(|text| excerpt(text));
        let message =
            format!("{place} has the answer `{stated}`, but its program prints `{printed}`");
        return Err(mistake(message));
    }
    Ok(Test { case: case_of(author, &input)?, input, answer })
}

/// The choices that make `input`, so that it can be shrunk. There are none if no generated input
/// could be this one.
fn case_of(author: &Author, input: &str) -> Result<Case> {
    // The rounds of `repeat { … }` are chosen before they are read, so each number is tried.
    for rounds in 1..=MOST_ROUNDS {
        let mut rest = input;
        let mut choose = |slot: Slot| {
            let value =
                slot.domain.map_or(Some(rounds.into()), |it| take(&mut rest, slot.kind, it));
            value.unwrap_or_default() - &slot.bounds.origin
        };
        let test = author.make(&mut choose)?.test();
        if let Some(test) =
            test.filter(|it| it.input.split_whitespace().eq(input.split_whitespace()))
        {
            return Ok(test.case);
        }
    }
    Ok(Case::default())
}

/// Takes the value of one choice off the front of `rest`.
fn take(rest: &mut &str, kind: Kind, domain: &Domain) -> Option<Int> {
    *rest = rest.trim_start();
    if let (Kind::Items, Domain::Text { letters, .. } | Domain::Cells { letters, .. }) =
        (kind, domain)
    {
        let mut characters = rest.chars();
        let letter = characters.next()?;
        *rest = characters.as_str();
        return visible(letters).position(|it| it == letter).map(Int::from);
    }
    let token = rest.split_whitespace().next()?;
    if kind == Kind::Count {
        return Some(token.chars().count().into());
    }
    *rest = &rest[token.len()..];
    let number = token.parse::<Int>().ok();
    let Domain::OneOf(choices) = domain else { return number };
    let mut readings = number.map(Letter::from).into_iter().chain(token.chars().map(Letter::from));
    readings.find_map(|letter| choices.find(letter, 0).ok()?)
}
