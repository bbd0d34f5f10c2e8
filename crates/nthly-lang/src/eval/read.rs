//! `read`: takes tokens from the input, and checks them against their domain.

use std::rc::Rc;

use nthly_core::{Grid, Int, Letter, Seq};

use super::machine::Machine;
use super::val::{Kind, Val};
use crate::error::{counted, excerpt};
use crate::{Domain, Error, ErrorKind, Event, Result};

/// The bits to which a huge length is cut, as a bound that a generator is told of.
const BOUND_BITS: i64 = 4096;

#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum DomainKind {
    Any,
    Int,
    OneOf,
    Ints,
    Text,
    Cells,
}

const DOMAINS: [(DomainKind, &str); 5] = [
    (DomainKind::Int, "int(lo, hi)"),
    (DomainKind::OneOf, "one_of(list)"),
    (DomainKind::Ints, "ints(n, lo, hi)"),
    (DomainKind::Text, "text(letters, min_len, max_len)"),
    (DomainKind::Cells, "cells(letters, h, w)"),
];

impl DomainKind {
    pub(super) fn named(name: &str, bounds: usize) -> Result<Self> {
        match DOMAINS.iter().find(|(_, form)| form.split('(').next() == Some(name)) {
            Some((Self::Int, _)) if bounds == 0 => Ok(Self::Any),
            Some((kind, _)) if kind.bounds() == bounds => Ok(*kind),
            Some((kind, form)) => {
                let error = Error::mistake(format!(
                    "`{name}` takes {}, but is given {bounds}",
                    counted(kind.bounds(), "argument")
                ));
                Err(error.with_help(format!("it reads `{form}`")))
            }
            None => {
                let forms = DOMAINS.map(|(_, form)| format!("`{form}`")).join(", ");
                Err(Error::mistake(format!("`{name}` is no kind of input"))
                    .with_help(format!("the kinds are {forms}")))
            }
        }
    }

    fn bounds(self) -> usize {
        match self {
            Self::Any => 0,
            Self::OneOf => 1,
            Self::Int => 2,
            Self::Ints | Self::Text | Self::Cells => 3,
        }
    }

    /// The place of the bound that `--no-limits` may lift.
    pub(super) fn upper_bound(self) -> Option<usize> {
        matches!(self, Self::Int | Self::Ints | Self::Text).then(|| self.bounds() - 1)
    }
}

/// One name of a `read` line, as it stands when it is read.
struct Field {
    name: Rc<str>,
    domain: Domain,
    /// The upper bound of an integer as it was given, which may be a huge length.
    ceiling: Val,
}

impl Machine<'_> {
    pub(super) fn read(&mut self, slot: usize, kind: DomainKind) -> Result<()> {
        let (name, mut bounds) =
            (self.state.slot_names[slot].clone(), self.pop_many(kind.bounds()));
        let domain = self.domain(kind, &bounds)?;
        let field = Field { name, domain, ceiling: bounds.pop().unwrap_or(Val::Inf) };
        self.io.input.begin(&field.name, &field.domain);
        self.engine().budget().refill();
        let value = self.value_of(&field)?;
        self.record(|machine| Event::Read {
            name: field.name.to_string(),
            value: value.describe(machine.engine()),
        });
        self.reads = Some((self.reads.as_ref().map_or(1, |(count, _)| count + 1), field.name));
        self.store(slot, value);
        Ok(())
    }

    pub(super) fn require_input_used_up(&mut self) -> Result<()> {
        let Some((_, last)) = &self.reads else { return Ok(()) };
        let Some(extra) = self.io.input.token().map(excerpt) else { return Ok(()) };
        let message =
            format!("{}`{extra}` is left over after the last value, `{last}`", self.input_place());
        Err(Error::new(ErrorKind::Input, message))
    }

    fn domain(&mut self, kind: DomainKind, bounds: &[Val]) -> Result<Domain> {
        Ok(match (kind, bounds) {
            (DomainKind::Int, [min, max]) => {
                Domain::Int { min: Some(self.lower(min)?), max: self.upper(max)? }
            }
            (DomainKind::OneOf, [choices]) => {
                let (choices, _) = choices.to_seq("the argument of `one_of`", "last choice")?;
                self.engine().len(choices)?;
                Domain::OneOf(choices.clone())
            }
            (DomainKind::Ints, [len, min, max]) => Domain::Ints {
                len: self.size(len)?,
                min: Some(self.lower(min)?),
                max: self.upper(max)?,
            },
            (DomainKind::Text, [letters, min_len, max_len]) => Domain::Text {
                letters: self.characters(letters)?,
                min_len: self.size(min_len)?.max(1),
                max_len: self.upper(max_len)?.and_then(|max| max.max(Int::ZERO).to_usize()),
            },
            (DomainKind::Cells, [letters, rows, cols]) => Domain::Cells {
                letters: self.characters(letters)?,
                rows: self.size(rows)?,
                cols: self.size(cols)?,
            },
            _ => Domain::Int { min: None, max: None },
        })
    }

    fn lower(&mut self, bound: &Val) -> Result<Int> {
        bound.to_int("a lower bound", self.engine())
    }

    fn upper(&mut self, bound: &Val) -> Result<Option<Int>> {
        match bound {
            Val::Inf => Ok(None),
            Val::Len(len) => Ok(Some(
                self.engine().len_at_most(&len.0, Int::from(2).pow(&BOUND_BITS.into())?)? + &len.1,
            )),
            _ => bound.to_int("an upper bound", self.engine()).map(Some),
        }
    }

    fn size(&mut self, size: &Val) -> Result<usize> {
        let size = size.to_int("a size", self.engine())?;
        size.to_usize().ok_or_else(|| {
            Error::new(ErrorKind::Input, format!("no input has {} items", size.abridged()))
        })
    }

    fn characters(&mut self, letters: &Val) -> Result<Vec<char>> {
        let mut seen = std::collections::BTreeSet::new();
        Ok(letters
            .to_text("the letters allowed", self.engine())?
            .chars()
            .filter(|it| seen.insert(*it))
            .collect())
    }

    fn value_of(&mut self, field: &Field) -> Result<Val> {
        Ok(match &field.domain {
            Domain::Int { min, .. } => self.integer(field, None, min.as_ref())?.into(),
            Domain::Ints { len, min, .. } => {
                let items = (1..=*len).map(|item| self.integer(field, Some(item), min.as_ref()));
                Val::Seq(items.collect::<Result<Seq>>()?, Kind::List)
            }
            Domain::OneOf(choices) => {
                let token = self.token(field, None)?;
                let mut characters = token.chars();
                let character =
                    characters.next().filter(|_| characters.next().is_none()).map(Letter::from);
                for letter in
                    token.parse::<Int>().ok().map(Letter::from).into_iter().chain(character)
                {
                    if !self.engine().count(choices, &letter.clone().into())?.is_zero() {
                        return Ok(letter.into());
                    }
                }
                return Err(self.rejected(field, None, &format!("is `{}`", excerpt(&token))));
            }
            Domain::Text { letters, min_len, max_len } => {
                let lens = *min_len..=max_len.unwrap_or(usize::MAX);
                Val::Seq(self.word(field, None, letters, lens)?.into_iter().collect(), Kind::Text)
            }
            Domain::Cells { letters, rows, cols } => {
                let grid = if *rows == 0 || *cols == 0 {
                    Grid::fill(' '.into(), &(*rows).into(), &(*cols).into())?
                } else {
                    let rows =
                        (1..=*rows).map(|row| self.word(field, Some(row), letters, *cols..=*cols));
                    Grid::from_rows(rows.collect::<Result<Vec<_>>>()?)?
                };
                Val::Grid(Rc::new(grid), Kind::Text)
            }
        })
    }

    fn token(&mut self, field: &Field, item: Option<usize>) -> Result<String> {
        self.engine().budget().spend(8)?;
        let token = self.io.input.token().map(str::to_owned);
        token.ok_or_else(|| self.missing(field, item))
    }

    #[cold]
    fn missing(&mut self, field: &Field, item: Option<usize>) -> Error {
        let (subject, allowed) = (field.subject(item), self.allowed(field));
        Error::new(ErrorKind::Input, format!("{subject} is missing: it must be {allowed}"))
    }

    fn integer(&mut self, field: &Field, item: Option<usize>, min: Option<&Int>) -> Result<Int> {
        self.engine().budget().spend(8)?;
        let Some(token) = self.io.input.token() else { return Err(self.missing(field, item)) };
        if token.len() > nthly_core::limits::DIGITS + 1 {
            return Err(nthly_core::Error::TooManyDigits.into());
        }
        let Ok(value) = token.parse::<Int>() else {
            let token = token.to_owned();
            let error = self.rejected(field, item, &format!("is `{}`", excerpt(&token)));
            let has_digit = token.contains(|it: char| it.is_numeric());
            return Err(if has_digit {
                error.with_help("write it in plain digits, as a judge would")
            } else {
                error
            });
        };
        let is_too_small = min.is_some_and(|min| value < *min);
        if is_too_small || self.order(&value.clone().into(), &field.ceiling)?.is_gt() {
            return Err(self.rejected(field, item, &format!("is {}", value.abridged())));
        }
        Ok(value)
    }

    fn word(
        &mut self,
        field: &Field,
        row: Option<usize>,
        letters: &[char],
        lens: std::ops::RangeInclusive<usize>,
    ) -> Result<Vec<Letter>> {
        let token = self.token(field, row)?;
        if let Some((place, stray)) =
            token.chars().enumerate().find(|(_, it)| !letters.contains(it))
        {
            return Err(self.rejected(
                field,
                row,
                &format!("has `{}` as letter {}", stray.escape_debug(), place + 1),
            ));
        }
        let word: Vec<Letter> = token.chars().map(Letter::from).collect();
        if lens.contains(&word.len()) {
            Ok(word)
        } else {
            Err(self.rejected(field, row, &format!("has {}", counted(word.len(), "letter"))))
        }
    }

    fn input_place(&self) -> String {
        self.io.input.line().map_or(String::new(), |line| format!("input line {line}: "))
    }

    #[cold]
    fn rejected(&mut self, field: &Field, item: Option<usize>, fault: &str) -> Error {
        let (place, allowed) = (self.input_place(), self.allowed(field));
        Error::new(
            ErrorKind::Input,
            format!("{place}{} {fault}, but must be {allowed}", field.subject(item)),
        )
    }

    fn allowed(&mut self, field: &Field) -> String {
        let among =
            |letters: &[char]| format!("{:?}", excerpt(&letters.iter().collect::<String>()));
        match &field.domain {
            Domain::Int { min, max } | Domain::Ints { min, max, .. } => match (min, max) {
                (Some(min), Some(max)) if max.bit_len() < BOUND_BITS as usize => {
                    format!("an integer from {} to {}", min.abridged(), max.abridged())
                }
                (Some(min), Some(_)) => {
                    format!("an integer from {} to its upper bound", min.abridged())
                }
                (Some(min), None) => format!("an integer of {} or more", min.abridged()),
                (None, _) => "an integer".to_owned(),
            },
            Domain::OneOf(_) => format!("one of {}", field.ceiling.describe(self.engine())),
            Domain::Text { letters, min_len, max_len: Some(max_len) } => {
                format!("{min_len} to {max_len} letters of {}", among(letters))
            }
            Domain::Text { letters, min_len, .. } => {
                format!("{min_len} or more letters of {}", among(letters))
            }
            Domain::Cells { letters, cols, .. } => {
                format!("{} of {}", counted(*cols, "letter"), among(letters))
            }
        }
    }
}

impl Field {
    fn subject(&self, item: Option<usize>) -> String {
        match (item, &self.domain) {
            (Some(row), Domain::Cells { .. }) => format!("row {row} of `{}`", self.name),
            (Some(item), _) => format!("item {item} of `{}`", self.name),
            (None, _) => format!("`{}`", self.name),
        }
    }
}
