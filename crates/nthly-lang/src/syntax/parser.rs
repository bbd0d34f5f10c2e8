//! The parser's state, and how it reports what it did not expect.

use super::ast::{Name, Statement};
use super::lexer::{Token, tokens};
use super::{Span, habits};
use crate::error::excerpt;
use crate::{Error, Result, Source};

/// The most brackets that may be open at once. It bounds the machine stack.
const BRACKETS: usize = 250;

/// The most expressions that may be open at once, with or without brackets.
const EXPRESSIONS: usize = 4 * BRACKETS;

pub(super) struct Parser<'a> {
    pub(super) source: &'a Source,
    tokens: Vec<(Token, Span)>,
    pub(super) at: usize,
    /// The open brackets, with their places.
    brackets: Vec<(&'static str, Span)>,
    expressions: usize,
    /// Where the last token that was taken ends.
    pub(super) end: usize,
    /// The first token of the statement in hand.
    pub(super) statement_start: usize,
}

pub(crate) fn parse(source: &Source) -> Result<Vec<Statement>> {
    let tokens = tokens(source)?;
    let mut parser = Parser {
        source,
        tokens,
        at: 0,
        brackets: Vec::new(),
        expressions: 0,
        end: 0,
        statement_start: 0,
    };
    let statements = parser.statements()?;
    if *parser.peek() == Token::End {
        Ok(statements)
    } else {
        Err(parser.unexpected("a statement"))
    }
}

impl Parser<'_> {
    /// The next token. Inside round and square brackets, line ends do not count.
    pub(super) fn peek(&mut self) -> &Token {
        if self.brackets.last().is_some_and(|(bracket, _)| *bracket != "{") {
            self.skip_line_ends();
        }
        &self.tokens[self.at].0
    }

    /// The tokens from the next on, line ends included.
    pub(super) fn ahead(&self) -> impl Iterator<Item = &Token> {
        self.tokens[self.at..].iter().map(|(token, _)| token)
    }

    pub(super) fn span(&mut self) -> Span {
        self.peek();
        self.tokens[self.at].1.clone()
    }

    pub(super) fn advance(&mut self) -> Span {
        let span = self.span();
        (self.at, self.end) = ((self.at + 1).min(self.tokens.len() - 1), span.end);
        span
    }

    pub(super) fn skip_line_ends(&mut self) {
        while self.tokens[self.at].0 == Token::LineEnd {
            self.at += 1;
        }
    }

    pub(super) fn sees(&mut self, fixed: &'static str) -> bool {
        *self.peek() == Token::Fixed(fixed)
    }

    pub(super) fn take(&mut self, fixed: &'static str) -> bool {
        let is_there = self.sees(fixed);
        if is_there {
            self.advance();
        }
        is_there
    }

    /// Takes a word that must come, on this line or a later one.
    pub(super) fn expect(&mut self, fixed: &'static str, help: &'static str) -> Result<()> {
        let at = self.at;
        self.skip_line_ends();
        if self.take(fixed) {
            return Ok(());
        }
        let is_unfinished = *self.peek() == Token::End;
        self.at = at;
        let error = self.unexpected(&format!("`{fixed}`")).unfinished_if(is_unfinished);
        Err(if error.help().is_some() { error } else { error.with_help(help) })
    }

    pub(super) fn name(&mut self) -> Result<Name> {
        match self.peek().clone() {
            Token::Name(text) => Ok(Name { text, span: self.advance() }),
            Token::Fixed(word) if super::KEYWORDS.contains(&word) => Err(self
                .unexpected("a name")
                .with_help(format!("`{word}` is a keyword: choose another name"))),
            _ => Err(self.unexpected("a name")),
        }
    }

    /// Takes the opening `bracket`, which is next.
    pub(super) fn open(&mut self, bracket: &'static str) -> Result<()> {
        let span = self.advance();
        if self.brackets.len() == BRACKETS {
            let error = Error::refusal(format!("brackets are nested past the limit of {BRACKETS}"));
            return Err(error
                .with_help("name an inner part on a line of its own")
                .at(self.source, span));
        }
        self.brackets.push((bracket, span));
        Ok(())
    }

    pub(super) fn close(&mut self, bracket: &'static str) -> Result<()> {
        if !self.sees(bracket) {
            return Err(self.unexpected(&format!("`{bracket}`")));
        }
        self.brackets.pop();
        self.advance();
        Ok(())
    }

    /// Items with commas between them, in the brackets that open next.
    pub(super) fn listed<T>(
        &mut self,
        [opening, closing]: [&'static str; 2],
        mut item: impl FnMut(&mut Self) -> Result<T>,
    ) -> Result<Vec<T>> {
        self.open(opening)?;
        let mut items = Vec::new();
        while !self.sees(closing) {
            items.push(item(self)?);
            if !self.take(",") && !self.sees(closing) {
                return Err(self.unexpected(&format!("`,` or `{closing}`")));
            }
        }
        self.close(closing)?;
        Ok(items)
    }

    pub(super) fn nested<T>(&mut self, parse: impl FnOnce(&mut Self) -> Result<T>) -> Result<T> {
        if self.expressions == EXPRESSIONS {
            let error =
                Error::refusal(format!("expressions are nested past the limit of {EXPRESSIONS}"));
            return Err(error
                .with_help("name an inner part on a line of its own")
                .at(self.source, self.span()));
        }
        self.expressions += 1;
        let parsed = parse(self);
        self.expressions -= 1;
        parsed
    }

    #[cold]
    pub(super) fn unexpected(&mut self, expected: &str) -> Error {
        let (token, span) = (self.peek().clone(), self.span());
        if let (Token::End, Some((bracket, span))) = (&token, self.brackets.last()) {
            let error = Error::mistake(format!("this `{bracket}` is never closed"));
            return error.at(self.source, span.clone()).unfinished_if(true);
        }
        let written = &self.source.text()[span.clone()];
        let (found, span) = match token {
            Token::End => ("the end of the program".to_owned(), span),
            Token::LineEnd => ("the end of the line".to_owned(), self.end..self.end),
            _ => (format!("`{}`", excerpt(written)), span),
        };
        let error = Error::mistake(format!("expected {expected}, found {found}"));
        let before = self.tokens[self.statement_start..self.at].iter();
        let before: Vec<_> = before.map(|(_, span)| &self.source.text()[span.clone()]).collect();
        let help = habits::misplaced(&before, written);
        help.into_iter()
            .fold(error, Error::with_help)
            .at(self.source, span)
            .unfinished_if(token == Token::End)
    }
}
