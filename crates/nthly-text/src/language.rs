//! The languages that nthly speaks.

use std::str::FromStr;

use crate::{Message, message};

/// A language for a person to read.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub enum Language {
    /// `en`.
    #[default]
    English,
    /// `ko`.
    Korean,
}

impl Language {
    /// Every language.
    pub const ALL: [Self; 2] = [Self::English, Self::Korean];

    /// The code of two letters that `--lang` and HTML take.
    pub fn code(self) -> &'static str {
        match self {
            Self::English => "en",
            Self::Korean => "ko",
        }
    }

    /// The language of a system's or a browser's locale. An unknown one gives English.
    ///
    /// ```
    /// # use nthly_text::Language;
    /// assert_eq!(Language::of_locale("ko_KR.UTF-8"), Language::Korean);
    /// assert_eq!(Language::of_locale("kok-IN"), Language::English);
    /// ```
    pub fn of_locale(locale: &str) -> Self {
        locale.split(['-', '_', '.', '@']).next().and_then(|it| it.parse().ok()).unwrap_or_default()
    }
}

impl FromStr for Language {
    type Err = Message;

    fn from_str(typed: &str) -> Result<Self, Message> {
        let named = Self::ALL.into_iter().find(|it| it.code().eq_ignore_ascii_case(typed.trim()));
        named.ok_or_else(|| message!(unknown_language, typed))
    }
}
