//! The languages that nthly speaks.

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

    /// The language with this code, in any letter case.
    pub fn of_code(code: &str) -> Option<Self> {
        Self::ALL.into_iter().find(|it| it.code().eq_ignore_ascii_case(code.trim()))
    }

    /// The language of a system's or a browser's locale. An unknown one gives English.
    ///
    /// ```
    /// # use nthly_text::Language;
    /// assert_eq!(Language::of_locale("ko_KR.UTF-8"), Language::Korean);
    /// assert_eq!(Language::of_locale("kok-IN"), Language::English);
    /// ```
    pub fn of_locale(locale: &str) -> Self {
        locale.split(['-', '_', '.', '@']).next().and_then(Self::of_code).unwrap_or_default()
    }
}
