//! Pieces of a program, read with the lexer so that text and comments are never taken for code.

use std::collections::BTreeSet;
use std::ops::Range;

use super::lexer::{Lexer, Token, header_span};
use crate::source::{Source, Span};

fn tokens_in<'a>(
    source: &'a Source,
    whole: &Span,
) -> impl Iterator<Item = (Option<Token>, Span)> + 'a {
    let end = whole.end;
    let tokens = Lexer::new(source, whole.start).take_while(move |(_, span)| span.start < end);
    tokens.map(|(token, span)| (token.ok(), span))
}

/// The names in some bytes of a program. Its header has none.
///
/// ```
/// # use nthly_lang::{Source, names_in};
/// let source = Source::new("f(n, 'g') # h");
/// assert!(names_in(&source, 0..source.text().len()).iter().eq(["f", "n"]));
/// ```
pub fn names_in(source: &Source, bytes: Range<usize>) -> BTreeSet<String> {
    let header = (bytes.start == 0).then(|| header_span(source).ok().flatten()).flatten();
    let start = header.map_or(bytes.start, |(_, start)| start);
    let name = |(token, _)| if let Some(Token::Name(name)) = token { Some(name) } else { None };
    tokens_in(source, &(start..bytes.end)).filter_map(name).collect()
}

/// Code that may run over several lines, on one and without its comments.
pub(crate) fn one_line(code: &str) -> String {
    if !code.contains('\n') {
        return code.trim().to_owned();
    }
    let (source, mut line, mut end) = (Source::already_tidy("", code), String::new(), 0);
    for (token, span) in tokens_in(&source, &(0..code.len())) {
        if !matches!(token, Some(Token::Comment | Token::LineEnd)) {
            let gap = &code[end..span.start];
            line += if gap.contains('\n') { " " } else { gap };
            end = span.end;
            line += &code[span];
        }
    }
    line
}

/// Whether a `print` or a bare expression has only literals outside the places that are `known`.
pub(crate) fn is_evident(source: &Source, whole: &Span, known: &[Span]) -> bool {
    let is_known = |span: &Span| known.iter().any(|it| it.contains(&span.start));
    tokens_in(source, whole).filter(|(_, span)| !is_known(span)).all(|(token, _)| match token {
        Some(Token::Name(name)) => name == "print" || name == "end",
        Some(Token::Fixed(word)) => matches!(word, "(" | ")" | "[" | "]" | "," | "="),
        _ => true,
    })
}
