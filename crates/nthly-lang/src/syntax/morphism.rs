//! Reads a substitution as Sage, Walnut, the OEIS or Mathematica write it.
//!
//! The notations differ in what parts the rules, and in the OEIS a comma parts letters too. So the
//! text is cut at its arrows: the last item before each is a letter, and the rest is an image.

use std::collections::BTreeSet;

use nthly_core::{Int, Letter};

use super::Span;

/// Longer arrows come first.
const ARROWS: [&str; 6] = ["-->", "|->", "->", ":>", "→", "↦"];

/// What is wrong, and where in the text.
pub(crate) type Slip = (String, Span);

pub(crate) type Rules = Vec<(Letter, Vec<Letter>)>;

/// A stretch of the text with no separator in it.
#[derive(Clone, Copy)]
struct Item<'a> {
    text: &'a str,
    start: usize,
    is_in_braces: bool,
}

impl Item<'_> {
    fn slip(self, message: String) -> Slip {
        (message, self.start..self.start + self.text.len())
    }

    fn unquoted(&self) -> &str {
        let inner = |quote: char| self.text.strip_prefix(quote)?.strip_suffix(quote);
        inner('"').or(inner('\'')).unwrap_or(self.text)
    }

    /// The one letter that the whole item names.
    fn letter(self) -> Result<Letter, Slip> {
        let text = self.unquoted();
        let number = text.strip_prefix('[').and_then(|rest| rest.strip_suffix(']')).unwrap_or(text);
        let mut characters = text.chars();
        match (number.parse::<Int>(), characters.next(), characters.next()) {
            (Ok(number), ..) => Ok(number.into()),
            (_, Some(only), None) => Ok(only.into()),
            _ if text.contains(['>', '=', '-']) => {
                Err(self.slip(format!("`{text}` has no arrow `->`")))
            }
            _ => Err(self.slip(format!("`{text}` is not one letter"))),
        }
    }

    /// The letters of an image that is written without separators.
    fn letters(self) -> Result<Vec<Letter>, Slip> {
        if self.is_in_braces && self.letter().is_ok()
            || self.text.starts_with('-') && self.text.parse::<Int>().is_ok()
        {
            return Ok(vec![self.letter()?]);
        }
        let (mut rest, mut letters) = (self.unquoted(), Vec::new());
        let end = self.start + (self.text.len() + rest.len()) / 2;
        while let Some(first) = rest.chars().next() {
            let bracketed = rest.strip_prefix('[').and_then(|inner| inner.split_once(']'));
            let len = match bracketed {
                Some((number, _)) if number.parse::<Int>().is_ok() => number.len() + 2,
                _ if first == '-' && rest[1..].starts_with(|it: char| it.is_ascii_digit()) => 2,
                _ => first.len_utf8(),
            };
            let item = Item { text: &rest[..len], start: end - rest.len(), ..self };
            if first == '>' {
                return Err(item.slip("this `>` is not part of an arrow `->`".to_owned()));
            }
            letters.push(item.letter()?);
            rest = &rest[len..];
        }
        Ok(letters)
    }
}

/// The rules in written order. Digits are integers, unless an image mixes them with characters.
pub(crate) fn parse(text: &str) -> Result<Rules, Slip> {
    let (stretches, arrows) = cut_at_arrows(text)?;
    let Some(first_arrow) = arrows.first() else {
        return Err(("there is no arrow `->`".to_owned(), 0..text.len()));
    };
    if let [stray, _, ..] = stretches[0][..] {
        stray.letter()?;
        return Err(stray.slip(format!("`{}` has no arrow `->`", stray.text)));
    }
    let sentence = text.trim_end().strip_suffix('.').filter(|it| it.ends_with(char::is_alphabetic));
    if let Some(sentence) = sentence.filter(|it| !it.contains('.')) {
        let message = "this `.` may end a sentence: drop it, or add `.->.` to make it a letter";
        return Err((message.to_owned(), sentence.len()..sentence.len() + 1));
    }
    // A number that has a rule of its own, written the same way, is one letter.
    let written: BTreeSet<_> =
        stretches[..arrows.len()].iter().filter_map(|items| Some(items.last()?.text)).collect();
    let is_key = |text: &str| written.contains(text) && text.parse::<Int>().is_ok();
    let mut rules = Rules::new();
    let mut keys = BTreeSet::new();
    for (place, arrow) in arrows.iter().enumerate() {
        let Some(&key) = stretches[place].last() else {
            return Err(("this arrow has no letter before it".to_owned(), arrow.clone()));
        };
        if arrow != first_arrow
            && stretches[place].len() == 1
            && !text[arrows[place - 1].end..key.start].contains([',', ';', '}', ' ', '\n'])
        {
            return Err(key.slip("a `,` must part one rule from the next".to_owned()));
        }
        let after = &stretches[place + 1];
        let image = match after[..after.len().saturating_sub(usize::from(place + 1 < arrows.len()))]
        {
            [only] if is_key(only.text) => vec![only.letter()?],
            [only] => only.letters()?,
            ref items => {
                // A rule with a broken arrow looks like more of the image before it.
                items
                    .iter()
                    .filter(|item| item.text.contains(['>', '=', '-']))
                    .try_for_each(|item| item.letter().map(drop))?;
                items.iter().map(|item| item.letter()).collect::<Result<_, _>>()?
            }
        };
        let letter = key.letter()?;
        if !keys.insert(letter.clone()) {
            return Err(key.slip(format!("`{letter}` has two images")));
        }
        rules.push((letter, image));
    }
    let is_mixed = |image: &[Letter]| {
        image.windows(2).any(|pair| pair[0].as_int().is_some() != pair[1].as_int().is_some())
    };
    if rules.iter().any(|(_, image)| is_mixed(image)) {
        return as_text(&rules)
            .ok_or_else(|| ("an image mixes characters with numbers".to_owned(), 0..text.len()));
    }
    Ok(rules)
}

/// The same rules on characters, if every number in them is one digit.
pub(crate) fn as_text(rules: &Rules) -> Option<Rules> {
    let character = |letter: &Letter| match letter.as_int() {
        Some(number) => char::from_digit(number.to_u64()?.try_into().ok()?, 10).map(Letter::from),
        None => Some(letter.clone()),
    };
    rules
        .iter()
        .map(|(letter, image)| {
            Some((character(letter)?, image.iter().map(character).collect::<Option<_>>()?))
        })
        .collect()
}

/// The items before, between and after the arrows, and the arrows' places.
fn cut_at_arrows(text: &str) -> Result<(Vec<Vec<Item<'_>>>, Vec<Span>), Slip> {
    let (mut stretches, mut items, mut arrows) = (Vec::new(), Vec::new(), Vec::new());
    let (mut braces, mut start, mut at) = (Vec::<usize>::new(), 0, 0);
    loop {
        let rest = &text[at..];
        let (arrow, next) =
            (ARROWS.into_iter().find(|arrow| rest.starts_with(arrow)), rest.chars().next());
        // The OEIS ends a morphism with a full stop.
        let is_full_stop =
            rest.trim_end() == "." && text[..at].ends_with(|it: char| it.is_ascii_digit());
        let len = arrow.map_or(next.map_or(0, char::len_utf8), str::len);
        if arrow.is_some()
            || is_full_stop
            || next.is_none_or(|it| it.is_whitespace() || ",;{}".contains(it))
        {
            let is_in_braces = braces
                .last()
                .zip(arrows.last())
                .is_some_and(|(brace, arrow): (_, &Span)| *brace >= arrow.end);
            items.extend((start < at).then(|| Item {
                text: &text[start..at],
                start,
                is_in_braces,
            }));
            start = at + len;
        }
        match next {
            _ if arrow.is_some() => {
                arrows.push(at..at + len);
                stretches.push(std::mem::take(&mut items));
            }
            Some('{') => braces.push(at),
            Some('}') if braces.pop().is_none() => {
                return Err(("this `}` closes nothing".to_owned(), at..at + 1));
            }
            Some(_) => {}
            None => break,
        }
        at += len;
    }
    stretches.push(items);
    match braces.pop() {
        Some(brace) => Err(("this `{` is never closed".to_owned(), brace..brace + 1)),
        None => Ok((stretches, arrows)),
    }
}

#[cfg(test)]
mod tests {
    use super::parse;

    #[test]
    fn every_notation_gives_its_rules() {
        let cases = [
            ("a->ab,b->", r#"[("a", ["a", "b"]), ("b", [])]"#),
            ("b->,a->b", r#"[("b", []), ("a", ["b"])]"#),
            ("0->0[10] [10]->10", "[(0, [0, 10]), (10, [1, 0])]"),
            ("0 -> 0, 1; 1 -> 10, -2.", "[(0, [0, 1]), (1, [10, -2])]"),
            ("0 --> 01, 1 --> 0", "[(0, [0, 1]), (1, [0])]"),
            ("{0->{0,1},1->{10}, 10 -> {}}", "[(0, [0, 1]), (1, [10]), (10, [])]"),
            ("1 -> 1, 10; 10 -> 10", "[(1, [1, 10]), (10, [10])]"),
            (".->.,a->a.", r#"[(".", ["."]), ("a", ["a", "."])]"#),
            ("{0->01,1->10}", "[(0, [0, 1]), (1, [1, 0])]"),
            ("c->-1,-1->1-1", r#"[("c", [-1]), (-1, [1, -1])]"#),
            ("F->F+F-F", r#"[("F", ["F", "+", "F", "-", "F"])]"#),
            ("가→가1, 1→가", r#"[("가", ["가", "1"]), ("1", ["가"])]"#),
        ];
        for (text, rules) in cases {
            assert_eq!(format!("{:?}", parse(text).unwrap()), rules, "{text}");
        }
    }

    #[test]
    fn a_slip_is_pointed_at() {
        let cases = [
            ("a->ab,b>a", "b>a"),
            ("a->ab,b-a", "b-a"),
            ("a-ab,b->a", "a-ab"),
            ("a->b->c", "b"),
            ("ab->c", "ab"),
            ("a->b,a->c", "a"),
            ("{0->{0,1}", "{"),
            ("->a", "->"),
            ("a -> ab, b -> a.", "."),
        ];
        for (text, at_fault) in cases {
            assert_eq!(&text[parse(text).unwrap_err().1], at_fault, "{text}");
        }
    }
}
