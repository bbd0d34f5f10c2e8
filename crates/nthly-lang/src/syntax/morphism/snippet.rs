//! Cuts a morphism at its arrows and separators, and reads the letters of each piece.

use nthly_core::{Int, Letter};
use nthly_text::{Message, message};

use super::dialect::Normalised;
use crate::source::Span;

/// What is wrong, where in the text, and the fix if it is a particular one.
#[derive(Debug)]
pub(crate) struct Slip {
    pub(crate) fault: Message,
    pub(crate) span: Span,
    pub(crate) fix: Option<Message>,
}

impl Slip {
    pub(super) fn new(fault: Message, span: Span) -> Box<Self> {
        Box::new(Self { fault, span, fix: None })
    }

    pub(super) fn with_fix(mut self: Box<Self>, fix: Message) -> Box<Self> {
        self.fix = Some(fix);
        self
    }
}

pub(super) type Parsed<T> = Result<T, Box<Slip>>;

/// A stretch of the text with no separator in it.
#[derive(Clone, Copy)]
pub(super) struct Snippet<'a> {
    pub(super) text: &'a str,
    pub(super) start: usize,
    is_in_braces: bool,
}

/// The number in Walnut's brackets that `text` starts with.
pub(super) fn bracketed_number(text: &str) -> Option<&str> {
    let inner = text.strip_prefix('[')?;
    let len = inner.find(|it: char| it != '-' && !it.is_ascii_digit())?;
    (inner[len..].starts_with(']') && inner[..len].parse::<Int>().is_ok()).then(|| &inner[..len])
}

impl Snippet<'_> {
    pub(super) fn slip(self, fault: Message) -> Box<Slip> {
        Slip::new(fault, self.start..self.start + self.text.len())
    }

    pub(super) fn lacks_arrow(self) -> Box<Slip> {
        self.slip(message!(morphism_lacks_arrow, text = self.text))
    }

    /// Sage prints a long image as its first letters and three dots.
    pub(super) fn require_whole(self) -> Parsed<()> {
        let dotted = self.text.strip_suffix("...").filter(|it| it.ends_with(char::is_alphanumeric));
        let Some(kept) = dotted.or(self.text.strip_suffix('…')) else { return Ok(()) };
        let dots = self.start + kept.len()..self.start + self.text.len();
        Err(Slip::new(message!(morphism_cut_short), dots)
            .with_fix(message!(morphism_cut_short_help)))
    }

    pub(super) fn unquoted(&self) -> &str {
        let inner = |quote: char| self.text.strip_prefix(quote)?.strip_suffix(quote);
        inner('"').or(inner('\'')).unwrap_or(self.text)
    }

    /// The one letter that the whole snippet names.
    pub(super) fn letter(self) -> Parsed<Letter> {
        let text = self.unquoted();
        let number = text.strip_prefix('[').and_then(|rest| rest.strip_suffix(']')).unwrap_or(text);
        let mut characters = text.chars();
        match (number.parse::<Int>(), characters.next(), characters.next()) {
            (Ok(number), ..) => Ok(number.into()),
            (_, Some(only), None) => Ok(only.into()),
            _ if text.contains(['>', '=', '-']) => Err(self.lacks_arrow()),
            _ => Err(self.slip(message!(morphism_not_one_letter, text))),
        }
    }

    /// The letters of an image that is written without separators. Unless the morphism `is_walnut`,
    /// a digit in square brackets may be one letter or three.
    pub(super) fn letters(self, is_walnut: bool) -> Parsed<Vec<Letter>> {
        if self.is_in_braces && self.letter().is_ok()
            || self.text.starts_with('-') && self.text.parse::<Int>().is_ok()
        {
            return Ok(vec![self.letter()?]);
        }
        let (mut rest, mut letters) = (self.unquoted(), Vec::new());
        let end = self.start + (self.text.len() + rest.len()) / 2;
        while let Some(first) = rest.chars().next() {
            let number = bracketed_number(rest);
            let len = match number {
                Some(number) => number.len() + 2,
                _ if first == '-' && rest[1..].starts_with(|it: char| it.is_ascii_digit()) => 2,
                _ => first.len_utf8(),
            };
            let part = Snippet { text: &rest[..len], start: end - rest.len(), ..self };
            if first == '>' {
                return Err(part.slip(message!(morphism_stray_angle)));
            }
            let is_caret = first == '^' && rest[1..].starts_with(|it: char| it.is_ascii_digit());
            if !letters.is_empty() && (is_caret || "⁰¹²³⁴⁵⁶⁷⁸⁹".contains(first)) {
                let fault = message!(morphism_power, sign = first);
                return Err(part.slip(fault).with_fix(message!(morphism_power_help)));
            }
            if let Some(digit) = number.filter(|_| !is_walnut && len < self.unquoted().len()) {
                let fault = message!(morphism_brackets, digit);
                let fix = message!(morphism_brackets_help, digit);
                return Err(part.slip(fault).with_fix(fix));
            }
            letters.push(part.letter()?);
            rest = &rest[len..];
        }
        Ok(letters)
    }
}

/// The snippets before, between and after the arrows, and the arrows' places.
pub(super) fn cut_at_arrows(normalised: &Normalised) -> Parsed<(Vec<Vec<Snippet<'_>>>, Vec<Span>)> {
    let text = normalised.text.as_str();
    let (mut stretches, mut snippets, mut arrows) = (Vec::new(), Vec::new(), Vec::<Span>::new());
    let (mut braces, mut start, mut at) = (Vec::<usize>::new(), 0, 0);
    loop {
        let rest = &text[at..];
        let arrow = normalised.arrows.iter().find(|arrow| rest.starts_with(**arrow));
        let next = rest.chars().next();
        let len = arrow.map_or(next.map_or(0, char::len_utf8), |arrow| arrow.len());
        if arrow.is_some() || next.is_none_or(|it| it.is_whitespace() || ",;{}".contains(it)) {
            let is_in_braces =
                braces.last().zip(arrows.last()).is_some_and(|(brace, arrow)| *brace >= arrow.end);
            let snippet = Snippet { text: &text[start..at], start, is_in_braces };
            snippets.extend((start < at).then_some(snippet));
            start = at + len;
        }
        match next {
            _ if arrow.is_some() => {
                arrows.push(at..at + len);
                stretches.push(std::mem::take(&mut snippets));
            }
            Some('{') => braces.push(at),
            Some('}') if braces.pop().is_none() => {
                return Err(Slip::new(message!(morphism_closes_nothing), at..at + 1));
            }
            Some(_) => {}
            None => break,
        }
        at += len;
    }
    stretches.push(snippets);
    match braces.pop() {
        Some(brace) => Err(Slip::new(message!(morphism_never_closed), brace..brace + 1)),
        None => Ok((stretches, arrows)),
    }
}
