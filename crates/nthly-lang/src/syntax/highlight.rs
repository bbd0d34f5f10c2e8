//! Classes a program's tokens, for an editor to colour.

use std::ops::Range;

use super::lexer::{KEYWORDS, Lexer, SOFT_KEYWORDS, Token, header_span};
use crate::source::Source;

/// What a stretch of a program is.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum TokenClass {
    /// The header of a problem, with its `---` lines.
    Header,
    /// From `#` to the end of the line.
    Comment,
    /// A word of the grammar.
    Keyword,
    /// An integer, `true`, `false`, `none` or `inf`.
    Constant,
    /// Text in quotes.
    Text,
    /// A name that is called or defined as a rule.
    Rule,
    /// Any other name.
    Name,
    /// An operator, a bracket or a separator.
    Symbol,
    /// What is no token.
    Mistake,
}

/// The bytes and the class of each token, in order. The program need not be right.
///
/// ```
/// # use nthly_lang::{Source, TokenClass::*, highlight};
/// let classes: Vec<_> = highlight(&Source::new("for x in f(1 $ # no")).into_iter().map(|it| it.1).collect();
/// assert_eq!(classes, [Keyword, Name, Keyword, Rule, Symbol, Constant, Mistake, Comment]);
/// ```
pub fn highlight(source: &Source) -> Vec<(Range<usize>, TokenClass)> {
    let start = header_span(source).ok().flatten().map_or(0, |(_, start)| start);
    let tokens = Lexer::new(source, start).filter_map(|(token, span)| {
        let class = match token {
            Ok(Token::LineEnd | Token::End) => return None,
            Ok(Token::Comment) => TokenClass::Comment,
            Ok(Token::Int(_) | Token::Fixed("true" | "false" | "none" | "inf")) => {
                TokenClass::Constant
            }
            Ok(Token::Text(_)) => TokenClass::Text,
            Ok(Token::Fixed(word)) if KEYWORDS.contains(&word) => TokenClass::Keyword,
            Ok(Token::Fixed(_)) => TokenClass::Symbol,
            Ok(Token::Name(_)) if source.text()[span.end..].starts_with('(') => TokenClass::Rule,
            Ok(Token::Name(name)) if SOFT_KEYWORDS.contains(&name.as_str()) => TokenClass::Keyword,
            Ok(Token::Name(_)) => TokenClass::Name,
            Err(_) => TokenClass::Mistake,
        };
        Some((span, class))
    });
    (start > 0).then_some((0..start, TokenClass::Header)).into_iter().chain(tokens).collect()
}
