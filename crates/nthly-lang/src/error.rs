//! Mistakes and refusals, with their place and the likely fix.

use std::ops::Range;
use std::{fmt, io};

use nthly_text::{Language, Message};

use crate::Source;

/// The result of parsing or running a program.
pub type Result<T, E = Error> = std::result::Result<T, E>;

/// Whose fault an [`Error`] is.
///
/// ```
/// # use nthly_lang::ErrorKind;
/// assert_eq!(nthly_lang::eval("10^10^7").unwrap_err().kind(), ErrorKind::Refusal);
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum ErrorKind {
    /// A mistake in the program.
    Program,
    /// The input does not meet the program's `read` and `require` lines.
    Input,
    /// The work was past a limit, or the question is one that the engine cannot settle.
    Refusal,
    /// The budget's cancel flag was set.
    Cancelled,
    /// The output could not be written.
    Output(io::ErrorKind),
}

/// Why a program stopped.
///
/// ```
/// let error = nthly_lang::eval("5 / 2").unwrap_err();
/// assert_eq!(error.to_string(), "5 / 2 is not a whole number");
/// assert_eq!(error.place().unwrap().1, 2..3);
/// assert!(error.help().unwrap().say(Default::default()).contains("ceil_div"));
/// ```
#[derive(Clone, Debug)]
pub struct Error(Box<Details>);

#[derive(Clone, Debug)]
struct Details {
    kind: ErrorKind,
    message: Message,
    label: Option<Message>,
    help: Option<Message>,
    place: Option<(Source, Range<usize>)>,
    /// The program's source ended in the middle of something.
    is_unfinished: bool,
}

impl Error {
    /// An error with no place yet.
    ///
    /// ```
    /// # use nthly_lang::{Error, ErrorKind, Input};
    /// assert_eq!(Error::new(ErrorKind::Input, "too short").to_string(), "too short");
    /// ```
    pub fn new(kind: ErrorKind, message: impl Into<Message>) -> Self {
        let message = message.into();
        Self(Box::new(Details {
            kind,
            message,
            label: None,
            help: None,
            place: None,
            is_unfinished: false,
        }))
    }

    /// A mistake in a program, or in how one was asked for.
    pub fn mistake(message: impl Into<Message>) -> Self {
        Self::new(ErrorKind::Program, message)
    }

    /// Work that is past a limit.
    pub fn refusal(message: impl Into<Message>) -> Self {
        Self::new(ErrorKind::Refusal, message)
    }

    /// Adds the likely fix, or the way round.
    ///
    /// ```
    /// # use nthly_lang::{Error, ErrorKind, Input};
    /// let error = Error::new(ErrorKind::Input, "too short").with_help("add a line");
    /// assert_eq!(error.help().unwrap().say(Default::default()), "add a line");
    /// ```
    #[must_use]
    pub fn with_help(mut self, help: impl Into<Message>) -> Self {
        self.0.help = Some(help.into());
        self
    }

    pub(crate) fn with_label(mut self, label: impl Into<Message>) -> Self {
        self.0.label = Some(label.into());
        self
    }

    pub(crate) fn at(mut self, source: &Source, span: Range<usize>) -> Self {
        self.0.place = Some((source.clone(), span));
        self
    }

    pub(crate) fn unfinished_if(mut self, is_unfinished: bool) -> Self {
        self.0.is_unfinished = is_unfinished;
        self
    }

    /// Whose fault it is.
    ///
    /// ```
    /// # use nthly_lang::{ErrorKind, Input};
    /// assert_eq!(nthly_lang::eval("read n").unwrap_err().kind(), ErrorKind::Input);
    /// ```
    pub fn kind(&self) -> ErrorKind {
        self.0.kind
    }

    /// What went wrong. `Display` says it in English.
    pub fn message(&self) -> &Message {
        &self.0.message
    }

    /// The source and the bytes of it that are at fault.
    ///
    /// ```
    /// let error = nthly_lang::eval("7 / 2").unwrap_err();
    /// let (source, span) = error.place().unwrap();
    /// assert_eq!(&source.text()[span], "/");
    /// ```
    pub fn place(&self) -> Option<(&Source, Range<usize>)> {
        self.0.place.as_ref().map(|(source, span)| (source, span.clone()))
    }

    /// A few words to stand beside the place.
    ///
    /// ```
    /// let error = nthly_lang::eval("7 / 2").unwrap_err();
    /// assert_eq!(error.label().unwrap().say(Default::default()), "leaves a remainder of 1");
    /// ```
    pub fn label(&self) -> Option<&Message> {
        self.0.label.as_ref()
    }

    /// The likely fix, or the way round.
    ///
    /// ```
    /// assert_eq!(nthly_lang::eval("True").unwrap_err().help().unwrap().say(Default::default()), "write `true`");
    /// ```
    pub fn help(&self) -> Option<&Message> {
        self.0.help.as_ref()
    }

    /// Whether more lines could complete the program, as after an open bracket.
    ///
    /// ```
    /// assert!(nthly_lang::eval("max(1,").unwrap_err().is_unfinished());
    /// ```
    pub fn is_unfinished(&self) -> bool {
        self.0.is_unfinished
    }
}

impl fmt::Display for Error {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        formatter.write_str(&self.0.message.say(Language::English))
    }
}

impl std::error::Error for Error {}

impl From<io::Error> for Error {
    fn from(error: io::Error) -> Self {
        Self::new(ErrorKind::Output(error.kind()), format!("cannot write the output: {error}"))
    }
}

impl From<nthly_core::Error> for Error {
    fn from(error: nthly_core::Error) -> Self {
        use nthly_core::Error as Core;
        let kind = match error {
            Core::Cancelled => ErrorKind::Cancelled,
            _ if error.is_refusal() => ErrorKind::Refusal,
            _ => ErrorKind::Program,
        };
        let mut converted = Self::new(kind, error.to_string());
        let help = match error {
            Core::OutOfSteps { .. } => {
                "raise the limit with `--max-steps`, or ask about a shorter part"
            }
            Core::OutOfMemory { .. } => {
                "raise the limit with `--max-memory`, or ask about a shorter part"
            }
            Core::TooManyDigits => {
                "`len`, `count` and `sum` of a sequence take `mod=m`, and a length can be compared without being exact"
            }
            Core::PatternTooLong => "search for a shorter part of the pattern",
            Core::TooManyLetters => {
                "iterate fewer levels, or keep the letters in a finite set, as with `%`"
            }
            Core::TooManyRuns => "`ranges(window, max=1000)` covers the window with fewer runs",
            Core::Undecided { advice, .. } => advice,
            Core::OutOfRange { .. } => {
                "positions count from 0, and `get(s, i)` gives `none` past the end"
            }
            Core::Infinite { .. } => "take a prefix first, as in `s[:1000]`",
            Core::NotAnInteger(_) => "give each letter a number first, with `apply`",
            Core::NoLimit { .. } => {
                "iterate to a finite level, or start from a letter whose image starts with it"
            }
            _ => return converted,
        };
        converted.0.help = Some(help.into());
        converted
    }
}

/// The name that `typed` is most likely a slip for.
pub(crate) fn nearest<'a>(
    typed: &str,
    names: impl IntoIterator<Item = &'a str>,
) -> Option<(usize, &'a str)> {
    let typed = typed.to_lowercase();
    names
        .into_iter()
        .map(|name| (strsim::damerau_levenshtein(&typed, &name.to_lowercase()), name))
        .min()
}

/// Text cut to fit a message, with control characters made visible.
pub(crate) fn excerpt(text: &str) -> String {
    const LONGEST: usize = 40;
    let visible =
        |it: char| if it.is_control() { it.escape_default().to_string() } else { it.to_string() };
    let start: String = text.chars().take(LONGEST).map(visible).collect();
    if text.chars().nth(LONGEST).is_some() { start + "…" } else { start }
}

/// A number with its noun, as in "1 value" and "2 values".
pub(crate) fn counted(number: usize, noun: &str) -> String {
    format!("{number} {noun}{}", if number == 1 { "" } else { "s" })
}
