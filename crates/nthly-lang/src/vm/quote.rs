//! Quotes the program with the values that it is working on.

use super::machine::Machine;
use crate::operation::describe::written;
use crate::source::Span;
use crate::syntax::quotation::{is_evident, one_line};
use crate::value::Object;

impl Machine<'_> {
    /// The source of `whole` on one line: with each name that stands for an integer or a letter
    /// replaced by it, and then also with each recorded answer in place of its question.
    pub(super) fn quotes(&mut self, whole: &Span) -> [String; 2] {
        let (text, mut changes) =
            (self.code_of(self.frame()).source.text(), self.known_names(whole));
        let with_names = spliced(text, whole, &changes);
        changes.extend(self.answers(whole));
        changes.sort_by_key(|(span, _)| (span.start, std::cmp::Reverse(span.end)));
        [with_names, spliced(text, whole, &changes)]
    }

    /// Whether the second of those quotes leaves nothing to work out.
    pub(super) fn is_evident(&mut self, whole: &Span) -> bool {
        let changes = self.known_names(whole).into_iter().chain(self.answers(whole));
        let known: Vec<_> = changes.map(|(span, _)| span).collect();
        is_evident(&self.code_of(self.frame()).source, whole, &known)
    }

    fn known_names(&mut self, whole: &Span) -> Vec<(Span, String)> {
        let code = self.code_of(self.frame());
        let names = &code.names[code.names.partition_point(|it| it.span.start < whole.start)..];
        let mut changes = Vec::new();
        for name in names.iter().take_while(|name| name.span.end <= whole.end) {
            if name.bound_at.is_none_or(|at| !whole.contains(&at))
                && let value @ (Object::Small(_) | Object::Big(_) | Object::Character(_)) =
                    self.value_at(name.place)
            {
                changes.push((name.span.clone(), written(&value, self.context)));
            }
        }
        changes
    }

    fn answers(&self, whole: &Span) -> Vec<(Span, String)> {
        let is_inside = |span: &Span| whole.start <= span.start && span.end <= whole.end;
        let answers = self.recorder.iter().flat_map(|recorder| &recorder.answers);
        let answers =
            answers.filter(|(depth, span, _)| *depth == self.frames.len() && is_inside(span));
        answers.map(|(_, span, answer)| (span.clone(), answer.clone())).collect()
    }
}

/// The changes are in order, and one inside an earlier one is passed over.
fn spliced(text: &str, whole: &Span, changes: &[(Span, String)]) -> String {
    let (mut result, mut at) = (String::new(), whole.start);
    for (span, value) in changes {
        if span.start >= at {
            result += &text[at..span.start];
            let (before, after) =
                (text[whole.start..span.start].trim_end(), text[span.end..whole.end].trim_start());
            let stands_alone = (before.is_empty() || before.ends_with(['(', '[', ',']))
                && (after.is_empty() || after.starts_with([')', ']', ',']));
            result += &if value.starts_with('-') && !stands_alone {
                format!("({value})")
            } else {
                value.clone()
            };
            at = span.end;
        }
    }
    one_line(&(result + &text[at..whole.end]))
}
