//! What sequences and grids are made of.

use std::fmt;

use crate::Int;

/// A character or an integer.
///
/// ```
/// # use nthly_core::Letter;
/// assert_eq!(Letter::from('P').as_char(), Some('P'));
/// assert_ne!(Letter::from('7'), Letter::from(7));
/// ```
#[derive(Clone, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Letter(LetterRepr);

#[derive(Clone, PartialEq, Eq, PartialOrd, Ord, Hash)]
enum LetterRepr {
    Char(char),
    Int(Int),
}

impl Letter {
    /// The character, if this letter is one.
    ///
    /// ```
    /// assert_eq!(nthly_core::Letter::from(7).as_char(), None);
    /// ```
    #[inline]
    pub fn as_char(&self) -> Option<char> {
        match self.0 {
            LetterRepr::Char(character) => Some(character),
            LetterRepr::Int(_) => None,
        }
    }

    /// The integer, if this letter is one.
    ///
    /// ```
    /// assert_eq!(nthly_core::Letter::from(7).as_int(), Some(&7.into()));
    /// ```
    #[inline]
    pub fn as_int(&self) -> Option<&Int> {
        match &self.0 {
            LetterRepr::Char(_) => None,
            LetterRepr::Int(integer) => Some(integer),
        }
    }
}

impl From<char> for Letter {
    #[inline]
    fn from(character: char) -> Self {
        Self(LetterRepr::Char(character))
    }
}

impl<T: Into<Int>> From<T> for Letter {
    #[inline]
    fn from(integer: T) -> Self {
        Self(LetterRepr::Int(integer.into()))
    }
}

impl fmt::Display for Letter {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        match &self.0 {
            LetterRepr::Char(character) => character.fmt(formatter),
            LetterRepr::Int(integer) => integer.fmt(formatter),
        }
    }
}

/// Shows a character in quotes, so that `"7"` and `7` differ.
impl fmt::Debug for Letter {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        match &self.0 {
            LetterRepr::Char(character) => write!(formatter, "{:?}", character.to_string()),
            LetterRepr::Int(integer) => formatter.write_str(&integer.abridged()),
        }
    }
}
