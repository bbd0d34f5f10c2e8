//! Text as judges compare it: trailing spaces, trailing blank lines and CRLF do not count.

/// The characters of an input or an answer that a message quotes.
const EXCERPT: usize = 60;

fn lines(text: &str) -> impl Iterator<Item = &str> {
    text.trim_start_matches('\u{feff}').trim_ascii_end().lines().map(str::trim_ascii_end)
}

/// `text` without what does not count, and with no line end after it.
pub(crate) fn tidy(text: &str) -> String {
    lines(text).collect::<Vec<_>>().join("\n")
}

/// The first line, from 0, in which two outputs differ.
pub(crate) fn first_difference(left: &str, right: &str) -> Option<usize> {
    let [left, right] = [left, right].map(|text| lines(text).map(Some).chain([None]));
    left.zip(right).position(|(left, right)| left != right)
}

/// The start of `text`, on one line.
pub(super) fn excerpt(text: &str) -> String {
    let line = text.split_whitespace().take(EXCERPT).collect::<Vec<_>>().join(" ");
    match line.char_indices().nth(EXCERPT) {
        Some((end, _)) => format!("{}…", &line[..end]),
        None => line,
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn only_the_ends_of_lines_and_of_the_text_are_free() {
        assert_eq!(first_difference("1 2\n3\n", "1 2 \t\r\n3\r\n\r\n \n"), None);
        assert_eq!(first_difference("", "\n"), None);
        assert_eq!(first_difference("1 2", "1  2"), Some(0));
        assert_eq!(first_difference("1\n2", "1\n 2"), Some(1));
        assert_eq!(first_difference("1\n2", "1\n\n2"), Some(1));
        assert_eq!(first_difference("1\n2", "1"), Some(1));
        assert_eq!(first_difference("1", "\n1"), Some(0));
    }
}
