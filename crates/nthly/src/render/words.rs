//! Numbers and users' text, made fit for a line.

use nthly_core::Int;
use unicode_width::{UnicodeWidthChar, UnicodeWidthStr};

/// The most digits that are shown in full. Three such numbers and a name fit a line.
const DIGITS_SHOWN: usize = 24;
/// The digits at each end of a longer number.
const END_DIGITS: usize = 4;

/// An integer, or its ends and its number of digits.
pub(super) fn number(integer: &Int) -> String {
    let full = integer.to_string();
    let digits = full.trim_start_matches('-').len();
    if digits <= DIGITS_SHOWN {
        return full;
    }
    let (head, tail) =
        (&full[..full.len() - digits + END_DIGITS], &full[full.len() - END_DIGITS..]);
    format!("{head}…{tail} ({digits} digits)")
}

/// `text` with its control characters, other than line ends, written as escapes.
pub(crate) fn visible(text: &str) -> String {
    let is_hidden =
        |it: char| it != '\n' && it.is_control() || matches!(it, '\u{fffe}' | '\u{ffff}');
    let show =
        |it: char| if is_hidden(it) { it.escape_default().collect() } else { it.to_string() };
    text.chars().map(show).collect()
}

/// `text`, or as much of it as fits `columns` with an ellipsis.
pub(super) fn clipped(text: &str, columns: usize) -> String {
    if text.width() <= columns {
        return text.to_owned();
    }
    let mut used = 0;
    let fits = |letter: &char| {
        used += letter.width().unwrap_or(1);
        used < columns
    };
    text.chars().take_while(fits).chain(['…']).collect()
}
