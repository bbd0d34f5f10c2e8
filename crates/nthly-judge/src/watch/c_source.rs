//! Puts checks into C and C++ where no sanitizer looks: conversions, and shifts such as `1 << 31`.
//!
//! The compiler's warnings say where a value is converted, and the tokens around say how far its
//! expression goes. A check keeps its value, so one in the wrong place changes no run.

use std::ops::Range;

use crate::source::{SourceCode, pattern};

const TOKEN: &str = r"\w+(?:\.\w*)?|<<=|>>=|->|::|&&|\|\||\+\+|--|<<|>>|[-+*/%&|^<>=!]=|\S";
const TYPE: &str = r"[‘'][^’']+[’'](?: \{aka [‘'][^’']+[’']\})?";
/// The words of the types that are watched.
const TYPE_WORDS: [&str; 6] = ["int", "long", "short", "unsigned", "float", "double"];
/// What binds less tightly than a shift.
const LOOSER: [&str; 13] = ["<", ">", "<=", ">=", "==", "!=", "&", "^", "|", "&&", "||", "?", ":"];
const TAB_WIDTH: usize = 8;

/// Text to put around some tokens.
struct Check {
    tokens: Range<usize>,
    before: String,
    after: &'static str,
}

struct Tokens<'a> {
    text: &'a str,
    spans: Vec<Range<usize>>,
}

pub(super) fn with_checks(source: &SourceCode, file_name: &str, warnings: &str) -> String {
    let bare = source.bare().without(r"(?m)^\s*#(?:.*\\\r?\n)*.*");
    let spans = pattern(TOKEN).find_iter(bare.text()).map(|it| it.range()).collect();
    let tokens = Tokens { text: &source.text, spans };
    let mut text = source.text.clone();
    let mut checks = tokens.conversions(file_name, warnings, &mut text);
    checks.extend(
        (0..tokens.spans.len())
            .filter_map(|at| tokens.cast(at).or_else(|| tokens.shift(at, &mut text))),
    );
    checks.sort_by_key(|it| (it.tokens.start, usize::MAX - it.tokens.end));
    checks.dedup_by(|one, other| one.tokens == other.tokens && one.before == other.before);

    let opens = checks.iter().map(|it| (tokens.spans[it.tokens.start].start, &*it.before));
    let closes = checks.iter().rev().map(|it| (tokens.spans[it.tokens.end - 1].end, it.after));
    let mut insertions = Vec::from_iter(closes.chain(opens));
    insertions.sort_by_key(|(place, _)| *place);
    insertions.into_iter().rev().for_each(|(place, more)| text.insert_str(place, more));
    text
}

impl Tokens<'_> {
    /// Is empty outside the text.
    fn get(&self, at: usize) -> &str {
        self.spans.get(at).map_or("", |span| &self.text[span.clone()])
    }

    /// A check for each conversion that the compiler warns of. A `+=` in `text` becomes `=`.
    fn conversions(&self, file_name: &str, warnings: &str, text: &mut String) -> Vec<Check> {
        // The compiler may have been given the name alone, or write a folder in a code page.
        let file_name =
            regex_lite::escape(file_name.rsplit(['/', '\\']).next().unwrap_or_default());
        let warning = pattern(&format!(
            r"{file_name}:(\d+):(\d+): warning: conversion from {TYPE} to ({TYPE}) may"
        ));
        let check = |found: regex_lite::Captures| {
            let anchor = self.at_place(found[1].parse().ok()?, found[2].parse().ok()?)?;
            let name = found[3].split(['‘', '’', '\'']).rev().nth(1)?.replace("long int", "long");
            name.split(' ').all(|word| TYPE_WORDS.contains(&word)).then_some(())?;
            let before = format!("NTHLY_AS({name}, ");
            if name == "float" || name == "double" {
                let tokens = if is_name(self.get(anchor)) {
                    anchor..self.operand_end(anchor)?
                } else {
                    self.expression_at(anchor, false)?
                };
                return Some(Check { tokens, before, after: ")" });
            }
            let tokens =
                self.expression_at(anchor + usize::from(is_assignment(self.get(anchor))), true)?;
            let assignment = tokens.start.checked_sub(1)?;
            let Some(sign @ ("+" | "-" | "*")) = self.get(assignment).strip_suffix('=') else {
                let is_compound =
                    is_assignment(self.get(assignment)) && self.get(assignment) != "=";
                return (!is_compound).then_some(Check { tokens, before, after: ")" });
            };
            let target = self.target_of(assignment)?;
            text.replace_range(self.spans[assignment].clone(), " =");
            Some(Check { tokens, before: format!("{before}{target} {sign} ("), after: "))" })
        };
        warning.captures_iter(warnings).filter_map(check).collect()
    }

    /// The check of a cast such as `(int)` that opens here.
    fn cast(&self, at: usize) -> Option<Check> {
        let words = (at + 1..).map(|it| self.get(it)).take_while(|it| TYPE_WORDS.contains(it));
        let words = Vec::from_iter(words);
        let (start, previous) = (at + words.len() + 2, self.get(at.wrapping_sub(1)));
        let is_cast = self.get(at) == "("
            && !words.is_empty()
            && self.get(start - 1) == ")"
            && !is_name(previous);
        let tokens = start..self.operand_end(start).filter(|_| is_cast)?;
        Some(Check { tokens, before: format!("NTHLY_AS({}, ", words.join(" ")), after: ")" })
    }

    /// The check of a signed literal that is shifted here. Its `<<` in `text` becomes a comma.
    fn shift(&self, at: usize, text: &mut String) -> Option<Check> {
        let is_literal = self.get(at).trim_end_matches(['l', 'L']).parse::<u32>().is_ok();
        let previous = self.get(at.wrapping_sub(1));
        let is_whole = is_delimiter(previous) || LOOSER.contains(&previous);
        (is_literal && is_whole && self.get(at + 1) == "<<").then_some(())?;
        let end = self.end_from(at + 2, |it| LOOSER.contains(&it) || it == "<<" || it == ">>");
        text.replace_range(self.spans[at + 1].clone(), ", ");
        Some(Check { tokens: at..end, before: "NTHLY_SHIFT(".into(), after: ")" })
    }

    /// The token that starts at a place as GCC counts it.
    fn at_place(&self, line: usize, column: usize) -> Option<usize> {
        let start: usize =
            self.text.split_inclusive('\n').take(line.checked_sub(1)?).map(str::len).sum();
        let mut shown = 1;
        let offset = self.text[start..].bytes().position(|byte| {
            let is_reached = shown >= column;
            shown += if byte == b'\t' { TAB_WIDTH - (shown - 1) % TAB_WIDTH } else { 1 };
            is_reached
        })?;
        self.spans.binary_search_by_key(&(start + offset), |span| span.start).ok()
    }

    /// The argument, initialiser or assigned value that holds a token. Unless `is_whole`, a pair of
    /// brackets around the token ends it too.
    fn expression_at(&self, anchor: usize, is_whole: bool) -> Option<Range<usize>> {
        let (mut start, mut depth) = (anchor, usize::from(matches!(self.get(anchor), ")" | "]")));
        loop {
            let (token, previous) =
                (self.get(start.checked_sub(1)?), self.get(start.wrapping_sub(2)));
            match token {
                ")" | "]" => depth += 1,
                "(" | "[" if depth > 0 => depth -= 1,
                "(" if is_whole && !is_name(previous) && previous != ">" => {}
                _ if depth == 0 && is_delimiter(token) => break,
                _ => {}
            }
            start -= 1;
        }
        Some(start..self.end_from(start, |_| false)).filter(|it| it.contains(&anchor))
    }

    /// The first delimiter or other stop from `start` on that is in no bracket.
    fn end_from(&self, start: usize, is_stop: impl Fn(&str) -> bool) -> usize {
        let mut depth = 0;
        let is_end = |at: &usize| {
            let token = self.get(*at);
            depth += i32::from(matches!(token, "(" | "[" | "{"))
                - i32::from(matches!(token, ")" | "]" | "}"));
            depth < 0 || depth == 0 && (matches!(token, "," | ";") || is_stop(token))
        };
        (start..self.spans.len()).find(is_end).unwrap_or(self.spans.len())
    }

    /// The end of a name or a bracket, with the calls, subscripts and members that follow it.
    fn operand_end(&self, start: usize) -> Option<usize> {
        let mut end = start + usize::from(is_name(self.get(start)));
        loop {
            match self.get(end) {
                "(" | "[" => {
                    end = self.end_from(end + 1, |_| false);
                    while self.get(end) == "," {
                        end = self.end_from(end + 1, |_| false);
                    }
                    end += 1;
                }
                "." | "->" | "::" => end += 2,
                "++" | "--" => return None,
                _ => return (start < end && end <= self.spans.len()).then_some(end),
            }
        }
    }

    /// What the compound assignment here assigns to, if evaluating that twice changes nothing.
    fn target_of(&self, assignment: usize) -> Option<&str> {
        let start = (assignment.saturating_sub(16)..assignment)
            .find(|at| is_name(self.get(*at)) && self.operand_end(*at) == Some(assignment))?;
        let target = &self.text[self.spans[start].start..self.spans[assignment - 1].end];
        let has_effect = ["(", "++", "--", "=", "\n"].iter().any(|it| target.contains(it));
        (!has_effect && self.get(start.wrapping_sub(1)) != "*").then_some(target)
    }
}

fn is_name(token: &str) -> bool {
    token.starts_with(|it: char| it.is_alphabetic() || it == '_') && !is_delimiter(token)
}

fn is_assignment(token: &str) -> bool {
    token.ends_with('=') && !LOOSER.contains(&token)
}

/// Whether a whole expression may start after the token.
fn is_delimiter(token: &str) -> bool {
    matches!(token, "(" | "[" | "{" | "}" | "," | ";" | "return" | "else") || is_assignment(token)
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::SourceLanguage;

    /// `text` with its checks, if a conversion to `to` is reported at its `$`.
    fn checked(text: &str, to: &str) -> String {
        let column = text.find('$').map_or(0, |it| it + 1);
        let warning = format!(
            "a.c:1:{column}: warning: conversion from ‘ll’ {{aka ‘long’}} to ‘{to}’ may change"
        );
        with_checks(
            &SourceCode::new("a.c", text.replace('$', ""), SourceLanguage::C),
            "a.c",
            &warning,
        )
    }

    #[test]
    fn a_narrowing_takes_the_whole_value() {
        assert_eq!(
            checked("x = ($a + b) % f(c, d), y;", "int"),
            "x = NTHLY_AS(int, (a + b) % f(c, d)), y;"
        );
        assert_eq!(checked("; f(1, a $* b);", "int"), "; f(1, NTHLY_AS(int, a * b));");
        assert_eq!(checked("; t[i] $+= a;", "int"), "; t[i]  = NTHLY_AS(int, t[i] + (a));");
        assert_eq!(checked("; t[i++] += $a;", "int"), "; t[i++] += a;");
    }

    #[test]
    fn a_conversion_to_a_float_or_a_cast_takes_one_operand() {
        assert_eq!(checked("if ($k[0] == m)", "double"), "if (NTHLY_AS(double, k[0]) == m)");
        assert_eq!(
            checked("x = (int) f(a, b) + sizeof (int) * 2;", ""),
            "x = (int) NTHLY_AS(int, f(a, b)) + sizeof (int) * 2;"
        );
    }

    #[test]
    fn only_a_literal_that_is_itself_shifted_is_checked() {
        assert_eq!(
            checked("x = 1 << n - 1 | 2; cout << 1 << n;", ""),
            "x = NTHLY_SHIFT(1 ,  n - 1) | 2; cout << 1 << n;"
        );
    }
}
