//! The events that are worth a section, with the arithmetic that leads from one to the next.

use nthly_core::event::Event as Step;
use nthly_lang::{Event, Probe, Value};
use nthly_text::{Message, message};

/// A section whose tables are yet to be made, since it may be folded away.
pub(super) enum Act<'a> {
    Line(Message),
    Query { expression: &'a str, subject: &'a Value, steps: &'a [Step], value: &'a str },
    Least { expression: &'a str, name: &'a str, probes: &'a [Probe] },
    Assert { claim: &'a str, sides: Vec<Message> },
    Print { expression: String, values: &'a [Value] },
}

/// The questions of the statement in hand, each with its answer.
#[derive(Default)]
struct Answered<'a>(Vec<(&'a str, String)>);

pub(super) fn acts(events: &[Event]) -> Vec<Act<'_>> {
    let (mut acts, mut answered) = (Vec::new(), Answered::default());
    let are_reads = |left: &Event, right: &Event| reading(left).and(reading(right)).is_some();
    for group in events.chunk_by(are_reads) {
        acts.extend(match &group[0] {
            Event::Read { .. } => Some(Act::Line(Message::verbatim(
                group.iter().filter_map(reading).collect::<Vec<_>>().join(", "),
            ))),
            Event::Query { expression, subject, steps, value, .. } => {
                answered.0.push((expression, value.clone()));
                Some(Act::Query { expression, subject, steps, value })
            }
            Event::Search { expression, name, probes, .. } => {
                let least = probes.iter().rfind(|probe| probe.holds);
                answered.0.extend(least.map(|it| (expression.as_str(), it.value.abridged())));
                Some(Act::Least { expression, name, probes })
            }
            statement => std::mem::take(&mut answered).statement(statement),
        });
    }
    acts
}

fn reading(event: &Event) -> Option<String> {
    let Event::Read { name, value, .. } = event else { return None };
    Some(format!("{name} = {value}"))
}

impl Answered<'_> {
    fn statement<'a>(&self, event: &'a Event) -> Option<Act<'a>> {
        Some(match event {
            Event::Bind { name, expression, value, .. } => {
                let mut forms = vec![name.clone(), self.filled_in(expression)];
                let is_cut_short = |it: &&String| it.starts_with(['"', '[']) && it.contains('…');
                forms.extend(value.as_ref().filter(|it| !is_cut_short(it)).cloned());
                Act::Line(equation(forms))
            }
            Event::Assert { claim, sides: None, .. } => Act::Line(message!(assertion_holds, claim)),
            Event::Assert { claim, sides: Some(sides), .. } => {
                let side = |(expression, value): &(String, String)| {
                    let forms = vec![expression.clone(), self.filled_in(expression), value.clone()];
                    equation(forms)
                };
                let [left, right] = sides.each_ref().map(side);
                let sides = vec![message!(assertion_left, left), message!(assertion_right, right)];
                Act::Assert { claim, sides }
            }
            Event::Print { expression, values, .. } => {
                let expression = self.filled_in(expression);
                (!self.is_evident(&expression)).then_some(Act::Print { expression, values })?
            }
            Event::Overflow => Act::Line(message!(too_many_steps)),
            _ => return None,
        })
    }

    /// `expression` with each question replaced by its answer, the outermost first.
    fn filled_in(&self, expression: &str) -> String {
        let mut text = expression.to_owned();
        for (question, answer) in self.0.iter().rev() {
            let is_in_name = |it: char| it.is_alphanumeric() || it == '_';
            let mut starts = text.match_indices(question).map(|(start, _)| start);
            if let Some(start) = starts.find(|&start| !text[..start].ends_with(is_in_name)) {
                let end = start + question.len();
                let needs_brackets =
                    answer.starts_with('-') && text[end..].trim_start().starts_with(['^', '*']);
                let answer = if needs_brackets { &format!("({answer})") } else { answer };
                text.replace_range(start..end, answer);
            }
        }
        text
    }

    /// Whether what is printed is only numbers, or an answer that has just been given.
    fn is_evident(&self, printed: &str) -> bool {
        let values = printed.strip_prefix("print(").and_then(|it| it.strip_suffix(')'));
        let values = values.unwrap_or(printed);
        let values = values.split_once(", end=").map_or(values, |(values, _)| values);
        values.chars().all(|it| it.is_ascii_digit() || it == ',' || it == ' ')
            || self.0.iter().any(|(_, answer)| answer == values)
    }
}

fn equation(mut forms: Vec<String>) -> Message {
    forms.dedup();
    Message::verbatim(forms.join(" = "))
}
