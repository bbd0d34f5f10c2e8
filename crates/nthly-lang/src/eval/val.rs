//! The values on the machine's stack.

use std::cell::RefCell;
use std::collections::BTreeMap;
use std::rc::Rc;

use nthly_core::{Engine, Grid, Int, Letter, Morphism, Seq};

use super::builtins::{Builtin, Tabulated};
use super::limit::Limit;
use crate::error::excerpt;
use crate::syntax::ast::Literal;
use crate::{CurveWindow, Error, Result};

/// The most letters of a sequence that a message shows.
const LETTERS_SHOWN: i64 = 20;

/// Whether letters are characters or integers. The empty sequence passes for either.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(super) enum Kind {
    Text,
    List,
}

#[derive(Clone)]
pub(super) enum Val {
    None,
    Bool(bool),
    Int(Int),
    Inf,
    /// A huge length plus an offset, which stays inexact while it is only compared.
    Len(Rc<(Seq, Int)>),
    Seq(Seq, Kind),
    Limit(Rc<Limit>),
    Grid(Rc<Grid>, Kind),
    Curve(Rc<CurveWindow>),
    Rule(RuleRef),
    Builtin(&'static Builtin),
    Morphism(Rc<Pasted>),
}

/// A rule, as it stands in one round of its block.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(super) struct RuleRef {
    pub(super) rule: usize,
    pub(super) round: u64,
}

/// A rule from pasted notation.
pub(super) struct Pasted {
    pub(super) notation: String,
    pub(super) morphism: Morphism,
    pub(super) first: Letter,
    /// The kind of each letter's image.
    pub(super) kinds: BTreeMap<Letter, Kind>,
    /// The last table that `iterate` made of it.
    pub(super) tabulated: RefCell<Option<Rc<Tabulated>>>,
}

impl Kind {
    pub(super) fn of(letter: &Letter) -> Self {
        if letter.as_int().is_some() { Self::List } else { Self::Text }
    }

    pub(super) fn noun(self) -> &'static str {
        if self == Self::Text { "text" } else { "a list" }
    }

    /// The kind of two sequences together, each given with whether it is empty.
    pub(super) fn shared(left: (Self, bool), right: (Self, bool), verb: &str) -> Result<Self> {
        match (left, right) {
            ((_, true), (kind, _)) | ((kind, _), (_, true)) => Ok(kind),
            ((left, _), (right, _)) if left == right => Ok(left),
            ((left, _), (right, _)) => Err(Error::mistake(format!(
                "cannot {verb} {} and {}",
                left.noun(),
                right.noun()
            ))
            .with_help(
                "`join(list, \"\")` makes text of a list, and `apply(int, text)` a list of digits",
            )),
        }
    }
}

impl From<Int> for Val {
    fn from(integer: Int) -> Self {
        Self::Int(integer)
    }
}

impl From<Letter> for Val {
    fn from(letter: Letter) -> Self {
        match letter.as_int() {
            Some(integer) => Self::Int(integer.clone()),
            None => Self::Seq(letter.into(), Kind::Text),
        }
    }
}

impl<T: Into<Self>> From<Option<T>> for Val {
    fn from(value: Option<T>) -> Self {
        value.map_or(Self::None, Into::into)
    }
}

impl From<&Literal> for Val {
    fn from(literal: &Literal) -> Self {
        match literal {
            Literal::Int(integer) => Self::Int(integer.clone()),
            Literal::Text(text) => Self::text(text),
            Literal::Bool(truth) => Self::Bool(*truth),
            Literal::None => Self::None,
            Literal::Inf => Self::Inf,
        }
    }
}

impl Val {
    pub(super) fn text(text: &str) -> Self {
        Self::Seq(text.into(), Kind::Text)
    }

    pub(super) fn noun(&self) -> &'static str {
        match self {
            Self::None => "`none`",
            Self::Bool(_) => "a truth value",
            Self::Int(_) | Self::Len(_) => "an integer",
            Self::Inf => "`inf`",
            Self::Seq(_, kind) => kind.noun(),
            Self::Limit(_) => "an infinite sequence",
            Self::Grid(..) => "a grid",
            Self::Curve(_) => "a curve",
            Self::Rule(_) | Self::Builtin(_) | Self::Morphism(_) => "a rule",
        }
    }

    /// The error for this value where `role` must be `wanted`.
    #[cold]
    pub(super) fn is_not(&self, wanted: &str, role: &str) -> Error {
        let error = Error::mistake(format!("{role} must be {wanted}, but is {}", self.noun()));
        match self {
            Self::None => error.with_help("`x ?? y` gives y where x is `none`"),
            Self::Rule(_) | Self::Builtin(_) | Self::Morphism(_) => {
                error.with_help("call the rule, as in `f(3)`")
            }
            Self::Seq(_, Kind::Text) if wanted == "an integer" => {
                error.with_help("`int(text)` reads digits, and `ord(letter)` gives a code")
            }
            Self::Int(_) if wanted == "a sequence" => {
                error.with_help("`[n]` is a list of one integer, and `str(n)` its digits")
            }
            _ => error,
        }
    }

    #[inline]
    pub(super) fn to_int(&self, role: &str, engine: &mut Engine) -> Result<Int> {
        match self {
            Self::Int(integer) => Ok(integer.clone()),
            Self::Bool(truth) => Ok(u8::from(*truth).into()),
            Self::Len(len) => Ok(engine.len(&len.0)? + &len.1),
            _ => Err(self.is_not("an integer", role)),
        }
    }

    /// A sequence that the engine holds whole. `what` is what an infinite one lacks for the purpose.
    pub(super) fn to_seq(&self, role: &str, what: &'static str) -> Result<(&Seq, Kind)> {
        match self {
            Self::Seq(seq, kind) => Ok((seq, *kind)),
            Self::Limit(_) => Err(nthly_core::Error::Infinite { what }.into()),
            _ => Err(self.is_not("a sequence", role)),
        }
    }

    pub(super) fn to_text(&self, role: &str, engine: &mut Engine) -> Result<String> {
        match self {
            Self::Seq(seq, kind) if *kind == Kind::Text || seq.is_empty() => {
                Ok(engine.letters(seq)?.iter().filter_map(Letter::as_char).collect())
            }
            _ => Err(self.is_not("text", role)),
        }
    }

    /// An integer, or a sequence of one letter.
    pub(super) fn to_letter(&self, role: &str, engine: &mut Engine) -> Result<Letter> {
        match self {
            Self::Seq(seq, _) => match (engine.len_at_most(seq, 2)? == 1, engine.get(seq, 0)?) {
                (true, Some(letter)) => Ok(letter),
                _ => Err(Error::mistake(format!(
                    "{role} must be one letter, but is {}",
                    self.describe(engine)
                ))),
            },
            Self::Int(_) | Self::Bool(_) | Self::Len(_) => Ok(self.to_int(role, engine)?.into()),
            _ => Err(self.is_not("a letter", role)),
        }
    }

    /// The value as it would be written, shortened to fit a line.
    pub(super) fn describe(&self, engine: &mut Engine) -> String {
        match self {
            Self::None => "none".to_owned(),
            Self::Bool(truth) => truth.to_string(),
            Self::Int(integer) => integer.abridged(),
            Self::Inf => "inf".to_owned(),
            Self::Len(_) => "a huge length".to_owned(),
            Self::Seq(seq, kind) => {
                describe_seq(seq, *kind, engine).unwrap_or_else(|_| kind.noun().to_owned())
            }
            Self::Grid(grid, _) => {
                format!("a grid of {} by {}", grid.rows().abridged(), grid.cols().abridged())
            }
            Self::Curve(window) => format!("{}({})", window.curve.name(), window.curve.order()),
            Self::Builtin(builtin) => builtin.name().to_owned(),
            Self::Morphism(pasted) => format!("morphism({:?})", excerpt(&pasted.notation)),
            Self::Limit(_) | Self::Rule(_) => self.noun().to_owned(),
        }
    }
}

fn describe_seq(seq: &Seq, kind: Kind, engine: &mut Engine) -> Result<String> {
    let is_long = engine.len_at_most(seq, LETTERS_SHOWN + 1)? > LETTERS_SHOWN;
    if let Some(label) = seq.label().filter(|_| is_long) {
        return Ok(label.to_owned());
    }
    let start =
        if is_long { engine.slice(seq, None, Some(LETTERS_SHOWN.into()))? } else { seq.clone() };
    let letters = engine.letters(&start)?;
    let more = is_long.then(|| "…".to_owned());
    Ok(match kind {
        Kind::Text => {
            format!("{:?}", letters.iter().map(Letter::to_string).chain(more).collect::<String>())
        }
        Kind::List => format!(
            "[{}]",
            letters.iter().map(|it| format!("{it:?}")).chain(more).collect::<Vec<_>>().join(", ")
        ),
    })
}
