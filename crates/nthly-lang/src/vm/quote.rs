//! Quotes the program with the values that it is working on.

use super::machine::Machine;
use crate::operation::describe::written;
use crate::source::{Span, one_line};
use crate::value::Object;

impl Machine<'_> {
    /// The source of `whole` on one line: with each name that stands for an integer replaced by it,
    /// and then also with each recorded answer in place of its question.
    pub(super) fn quotes(&mut self, whole: &Span) -> [String; 2] {
        let code = self.code_of(self.frame());
        let is_inside = |span: &Span| whole.start <= span.start && span.end <= whole.end;
        let names = &code.names[code.names.partition_point(|it| it.span.start < whole.start)..];
        let mut changes = Vec::new();
        for name in names.iter().take_while(|name| is_inside(&name.span)) {
            if name.bound_at.is_none_or(|at| !whole.contains(&at))
                && let number @ (Object::Small(_) | Object::Big(_)) = self.value_at(name.place)
            {
                changes.push((name.span.clone(), written(&number, self.context)));
            }
        }
        let with_numbers = spliced(code.source.text(), whole, &changes);
        let answers = self.recorder.iter().flat_map(|recorder| &recorder.answers);
        let answers =
            answers.filter(|(depth, span, _)| *depth == self.frames.len() && is_inside(span));
        changes.extend(answers.map(|(_, span, answer)| (span.clone(), answer.clone())));
        changes.sort_by_key(|(span, _)| (span.start, std::cmp::Reverse(span.end)));
        [with_numbers, spliced(code.source.text(), whole, &changes)]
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
