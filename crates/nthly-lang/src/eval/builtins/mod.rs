//! The builtins. Each is one entry: its signature, description and example, and its code.
//!
//! The signature is also the rule for its arguments. One with `=` may be left out or given by name,
//! and `…` allows any number more.

mod grids;
mod integers;
mod sequences;
mod substitutions;

use nthly_core::Int;

pub(super) use self::substitutions::Tabulated;
use super::machine::Machine;
use super::val::Val;
use crate::error::counted;
use crate::{Error, Result};

/// Every builtin, by topic.
pub(crate) static BUILTINS: [(&str, &[Builtin]); 4] = [
    ("Integers and text", integers::ALL),
    ("Sequences", sequences::ALL),
    ("Substitutions", substitutions::ALL),
    ("Grids and curves", grids::ALL),
];

pub(crate) struct Builtin {
    pub(crate) signature: &'static str,
    pub(crate) description: &'static str,
    /// A program, and what it prints.
    pub(crate) example: (&'static str, &'static str),
    run: fn(&mut Machine<'_>, &Arguments<'_>) -> Result<Val>,
}

/// The arguments of a call, whose number has been checked.
struct Arguments<'a> {
    builtin: &'static Builtin,
    values: &'a [Val],
    /// The one that may be left out.
    optional: Option<Val>,
}

impl Builtin {
    pub(crate) fn name(&self) -> &'static str {
        self.signature.split_once('(').map_or(self.signature, |(name, _)| name)
    }

    pub(super) fn named(name: &str) -> Option<&'static Self> {
        BUILTINS.iter().flat_map(|(_, builtins)| *builtins).find(|builtin| builtin.name() == name)
    }

    fn parameters(&self) -> impl Iterator<Item = &'static str> {
        self.signature[self.name().len() + 1..self.signature.len() - 1]
            .split(',')
            .map(str::trim_ascii_start)
    }

    pub(super) fn call(
        &'static self,
        machine: &mut Machine<'_>,
        values: &[Val],
        named: Option<(&str, Val)>,
    ) -> Result<Val> {
        machine.engine().budget().spend(20)?;
        let (has_optional, takes_more) =
            (self.signature.as_bytes().contains(&b'='), !self.signature.is_ascii());
        let commas = self.signature.bytes().filter(|&byte| byte == b',').count();
        let needed = commas + 1 - usize::from(has_optional) - usize::from(takes_more);
        let misuse = |message: String| {
            Err(Error::mistake(message).with_help(format!("it reads `{}`", self.signature)))
        };
        let (values, optional) = match (values.split_last(), named) {
            (_, Some((name, _))) if self.optional_name() != Some(name) => {
                return misuse(format!("`{}` has no argument `{name}`", self.name()));
            }
            (Some((last, rest)), None)
                if has_optional && rest.len() == needed && self.takes_optional_by_place() =>
            {
                (rest, Some(last.clone()))
            }
            (_, named) => (values, named.map(|(_, value)| value)),
        };
        if values.len() < needed || values.len() > needed && !takes_more {
            return misuse(format!(
                "`{}` takes {}, but is given {}",
                self.name(),
                counted(needed, "argument"),
                values.len()
            ));
        }
        (self.run)(
            machine,
            &Arguments {
                builtin: self,
                values,
                optional: optional.filter(|it| !matches!(it, Val::None)),
            },
        )
    }

    fn optional_name(&self) -> Option<&'static str> {
        self.parameters().find_map(|parameter| Some(parameter.split_once('=')?.0))
    }

    /// An option such as `mod=none` needs its name, so that a stray argument is not taken for it.
    fn takes_optional_by_place(&self) -> bool {
        !self.signature.ends_with("=none)")
    }
}

impl Arguments<'_> {
    /// How messages call the argument at `place`.
    fn role(&self, place: usize) -> String {
        let name = self.builtin.parameters().nth(place).filter(|name| *name != "…");
        match name.and_then(|name| name.split('=').next()) {
            Some(name) => format!("`{name}` in `{}`", self.builtin.signature),
            None => format!("argument {} of `{}`", place + 1, self.builtin.name()),
        }
    }

    /// Converts an argument. Its role is only spelled out once the conversion has failed.
    fn convert<'a, T>(
        &'a self,
        place: usize,
        mut convert: impl FnMut(&'a Val, &str) -> Result<T>,
    ) -> Result<T> {
        let value = self.values.get(place).or(self.optional.as_ref()).unwrap_or(&Val::None);
        convert(value, "").or_else(|error| match error.kind() {
            crate::ErrorKind::Program => convert(value, &self.role(place)),
            _ => Err(error),
        })
    }

    fn int(&self, place: usize, machine: &mut Machine<'_>) -> Result<Int> {
        let integer = self.convert(place, |value, role| value.to_int(role, machine.engine()))?;
        machine.engine().budget().spend_on(&integer)?;
        Ok(integer)
    }

    fn optional_int(&self, machine: &mut Machine<'_>) -> Result<Option<Int>> {
        self.optional.as_ref().map(|_| self.int(self.values.len(), machine)).transpose()
    }

    fn text(&self, place: usize, machine: &mut Machine<'_>) -> Result<String> {
        self.convert(place, |value, role| value.to_text(role, machine.engine()))
    }

    /// `what` is what an infinite sequence lacks for this builtin.
    fn seq(
        &self,
        place: usize,
        what: &'static str,
    ) -> Result<(&nthly_core::Seq, super::val::Kind)> {
        self.convert(place, |value, role| value.to_seq(role, what))
    }
}
