//! The text of a program, and where it came from.

use std::sync::Arc;

use unicode_normalization::UnicodeNormalization;

/// A program's text, with a name for messages. A clone is cheap.
#[derive(Clone, Debug)]
pub struct Source(Arc<(Option<String>, String)>);

impl Source {
    /// Text with no name, such as a line that was typed.
    ///
    /// A byte order mark is dropped, and letters are composed, so that Hangul is the same however
    /// it was saved.
    pub fn new(text: &str) -> Self {
        Self(Arc::new((None, tidy(text))))
    }

    /// Text from a file, or from anything else that has a name.
    pub fn named(name: impl Into<String>, text: &str) -> Self {
        Self(Arc::new((Some(name.into()), tidy(text))))
    }

    /// The name, if it has one.
    pub fn name(&self) -> Option<&str> {
        self.0.0.as_deref()
    }

    /// The text, to which the spans of errors refer.
    pub fn text(&self) -> &str {
        &self.0.1
    }
}

/// `text` without a byte order mark, with composed letters, and with `\n` for each line end.
pub(crate) fn tidy(text: &str) -> String {
    let text = text.trim_start_matches('\u{feff}');
    let text = if text.is_ascii() { text.to_owned() } else { text.nfc().collect() };
    if text.contains('\r') { text.replace("\r\n", "\n").replace('\r', "\n") } else { text }
}
