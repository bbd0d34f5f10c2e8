//! Brings the ways of writing a morphism to one: arrows between items, with lists in braces.
//!
//! Each change keeps every byte's place, so that a slip is shown where it was written.

/// Longer arrows come first.
const ARROWS: [&str; 7] = ["\\mapsto", "-->", "|->", "->", ":>", "→", "↦"];

pub(super) struct Normalised {
    pub(super) text: String,
    pub(super) arrows: &'static [&'static str],
}

impl Normalised {
    pub(super) fn of(written: &str) -> Self {
        let mut normalised = Self { text: written.to_owned(), arrows: &ARROWS };
        normalised.drop_sage_name();
        normalised.drop_full_stop();
        normalised.plain_signs();
        if normalised.first_arrow(&normalised.text).is_some() {
            normalised.drop_enclosures();
            normalised.brace_lists();
        } else if normalised.text.contains([':', '=']) {
            // Sage's dictionary or Maple's equations, in which every bracket holds a list.
            normalised.arrows = if normalised.text.contains(':') { &[":"] } else { &["="] };
            normalised.brace_all();
        }
        normalised
    }

    fn first_arrow(&self, text: &str) -> Option<usize> {
        self.arrows.iter().filter_map(|arrow| text.find(arrow)).min()
    }

    fn put(&mut self, at: usize, ascii: &str) {
        self.text.replace_range(at..at + ascii.len(), ascii);
    }

    /// `WordMorphism: …` as Sage prints it, or `WordMorphism(…)` as it is typed.
    fn drop_sage_name(&mut self) {
        let (text, end) = (self.text.trim(), self.text.trim_end().len());
        let wrappers = [(":", ""), ("('", "')"), ("(\"", "\")"), ("(", ")")];
        let Some(rest) = text.strip_prefix("WordMorphism") else { return };
        let inner = wrappers.into_iter().find_map(|(opening, closing)| {
            Some((rest.strip_prefix(opening)?.strip_suffix(closing)?.len(), closing.len()))
        });
        if let Some((len, closing)) = inner {
            self.put(0, &" ".repeat(end - closing - len));
            self.put(end - closing, &" ".repeat(closing));
        }
    }

    /// The OEIS ends a morphism as it ends a sentence.
    fn drop_full_stop(&mut self) {
        let Some(rest) = self.text.trim_end().strip_suffix('.') else { return };
        let is_closed = rest.ends_with(['}', ')', ']']) && !rest.contains('.');
        if is_closed || rest.ends_with(|it: char| it.is_ascii_digit()) {
            self.put(rest.len(), " ");
        }
    }

    /// The minus sign of a paper, where it starts a number.
    fn plain_signs(&mut self) {
        let is_sign = |(at, sign): &(usize, &str)| {
            !self.text[..*at].ends_with(char::is_alphanumeric)
                && self.text[at + sign.len()..].starts_with(|it: char| it.is_ascii_digit())
        };
        let places: Vec<_> =
            self.text.match_indices('−').filter(is_sign).map(|(at, _)| at).collect();
        places.into_iter().for_each(|at| self.put(at, "  -"));
    }

    /// `(A → AB), (B → A)`, where every rule is so enclosed.
    fn drop_enclosures(&mut self) {
        let (mut groups, mut depth) = (Vec::new(), 0_usize);
        for (at, character) in self.text.char_indices() {
            match (character, depth) {
                ('(', 0) => groups.push(at..at),
                (_, 0) if !character.is_whitespace() && !",;".contains(character) => return,
                _ => {}
            }
            depth = depth + usize::from(character == '(') - usize::from(character == ')');
            if let (')', 0, Some(group)) = (character, depth, groups.last_mut()) {
                group.end = at;
            }
        }
        let has_rule = |inner: &str| self.first_arrow(inner.trim_start()).is_some_and(|at| at > 0);
        if depth == 0 && groups.iter().all(|it| has_rule(&self.text[it.start + 1..it.end])) {
            for group in groups {
                self.put(group.start, " ");
                self.put(group.end, ",");
            }
        }
    }

    /// `0 -> [0,1]`. Only a comma or a space inside tells such a list from an L-system's brackets.
    fn brace_lists(&mut self) {
        let mut lists = Vec::new();
        for (open, _) in self.text.match_indices('[') {
            let before = self.text[..open].trim_end();
            let Some(len) = self.text[open + 1..].find(['[', ']']) else { return };
            let (close, after) = (open + 1 + len, &self.text[open + 2 + len..]);
            if self.arrows.iter().any(|arrow| before.ends_with(arrow))
                && self.text[close..].starts_with(']')
                && after.chars().next().is_none_or(|it| it.is_whitespace() || ",;}".contains(it))
                && self.first_arrow(&self.text[open..close]).is_none()
            {
                lists.push(open..close);
            }
        }
        if lists.iter().any(|list| self.text[list.clone()].contains([',', ' '])) {
            for list in lists {
                self.put(list.start, "{");
                self.put(list.end, "}");
            }
        }
    }

    fn brace_all(&mut self) {
        let mut quote = None;
        let braced = self.text.chars().map(|character| {
            match (character, quote) {
                ('[' | '(', None) => return '{',
                (']' | ')', None) => return '}',
                ('"' | '\'', None) => quote = Some(character),
                _ if quote == Some(character) => quote = None,
                _ => {}
            }
            character
        });
        self.text = braced.collect();
    }
}
