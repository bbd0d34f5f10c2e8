//! A header's TOML values, each with its place, so that a mistake points at it.

use std::ops::Range;

use nthly_text::{Message, message};
use toml::Spanned;
use toml::de::{DeTable, DeValue};

use crate::error::{excerpt, nearest};
use crate::{Error, Result, Source};

/// The part of a source that is TOML.
#[derive(Clone, Copy)]
struct Toml<'a> {
    source: &'a Source,
    start: usize,
}

/// A value, and the key that it stands under.
pub(super) struct Entry<'a> {
    toml: Toml<'a>,
    key: &'static str,
    value: &'a Spanned<DeValue<'a>>,
}

/// A table that notes the keys asked for, so that any other is a mistake.
pub(super) struct Keys<'a> {
    toml: Toml<'a>,
    table: &'a DeTable<'a>,
    known: Vec<&'static str>,
}

/// Parses `span` of `source`, and gives its root to `read`.
pub(super) fn parse<T>(
    source: &Source,
    span: Range<usize>,
    read: impl FnOnce(&Entry) -> Result<T>,
) -> Result<T> {
    let toml = Toml { source, start: span.start };
    let root = DeTable::parse(&source.text()[span]).map_err(|error| {
        let what = message!(header_not_toml, reason = error.message().trim_end());
        toml.mistake(what, error.span().unwrap_or(0..0)).with_help(message!(header_not_toml_help))
    })?;
    let value = Spanned::new(root.span(), DeValue::Table(root.into_inner()));
    read(&Entry { toml, key: "", value: &value })
}

impl Toml<'_> {
    fn mistake(self, what: Message, within: Range<usize>) -> Error {
        let [start, end] = [within.start, within.end]
            .map(|at| self.source.text().floor_char_boundary(self.start + at));
        Error::mistake(what).at(self.source, start..end)
    }
}

impl<'a> Entry<'a> {
    pub(super) fn mistake(&self, what: Message) -> Error {
        self.toml.mistake(message!(in_header, what), self.value.span())
    }

    pub(super) fn text(&self) -> Result<String> {
        let text = self.value.get_ref().as_str().map(str::to_owned);
        text.ok_or_else(|| self.mistake(message!(header_needs_text, key = self.key)))
    }

    pub(super) fn boolean(&self) -> Result<bool> {
        let truth = self.value.get_ref().as_bool();
        truth.ok_or_else(|| self.mistake(message!(header_needs_truth, key = self.key)))
    }

    pub(super) fn integer<T: TryFrom<i64>>(&self) -> Option<T> {
        let integer = self.value.get_ref().as_integer()?;
        i64::from_str_radix(integer.as_str(), integer.radix()).ok()?.try_into().ok()
    }

    /// A finite number, with a decimal point or not.
    pub(super) fn number(&self) -> Option<f64> {
        match self.value.get_ref().as_float() {
            Some(float) => float.as_str().parse().ok().filter(|it: &f64| it.is_finite()),
            None => self.integer().map(|it: i64| it as f64),
        }
    }

    pub(super) fn list<T>(&self, read: impl Fn(&Self) -> Result<T>) -> Result<Vec<T>> {
        let Some(items) = self.value.get_ref().as_array() else {
            return Err(self.mistake(message!(header_needs_list, key = self.key)));
        };
        items.iter().map(|value| read(&Self { value, ..*self })).collect()
    }

    pub(super) fn table(&self) -> Result<Keys<'a>> {
        let Some(table) = self.value.get_ref().as_table() else {
            return Err(self.mistake(message!(header_needs_table, key = self.key)));
        };
        Ok(Keys { toml: self.toml, table, known: Vec::new() })
    }
}

impl<'a> Keys<'a> {
    pub(super) fn optional<T>(
        &mut self,
        key: &'static str,
        read: impl FnOnce(&Entry<'a>) -> Result<T>,
    ) -> Result<Option<T>> {
        self.known.push(key);
        self.table.get(key).map(|value| read(&Entry { toml: self.toml, key, value })).transpose()
    }

    /// The items under `key`, which are none if it is missing.
    pub(super) fn list<T>(
        &mut self,
        key: &'static str,
        read: impl Fn(&Entry<'a>) -> Result<T>,
    ) -> Result<Vec<T>> {
        Ok(self.optional(key, |entry| entry.list(read))?.unwrap_or_default())
    }

    /// Fails at the first key that was not asked for.
    pub(super) fn finish(self) -> Result<()> {
        let unknown = self.table.keys().filter(|key| !self.known.contains(&&**key.get_ref()));
        let Some(key) = unknown.min_by_key(|key| key.span().start) else { return Ok(()) };
        let typed = excerpt(key.get_ref());
        let help = match nearest(&typed, self.known.iter().copied()) {
            Some((..=2, known)) => message!(header_nearest_key, key = known),
            _ => message!(header_known_keys, keys = self.known.join(", ")),
        };
        let what = message!(header_unknown_key, key = typed);
        Err(self.toml.mistake(message!(in_header, what), key.span()).with_help(help))
    }
}
