//! A section for each thing that the program did.

use std::collections::HashSet;

use nthly_core::Engine;
use nthly_core::event::Event as Step;
use nthly_lang::{Event, Result, Value};
use nthly_text::{Message, message};

use super::fold::{Detail, Shown};
use super::narrator::Narrator;
use super::statements::{self, Act};
use crate::explanation::{Passage, Section};
use crate::words::{formula, number};

/// The sections at each end of a long run that stay unfolded.
const SECTIONS_KEPT: usize = 8;

pub(super) fn sections(
    events: &[Event],
    detail: Detail,
    engine: &mut Engine,
) -> Result<Vec<Section>> {
    let (acts, mut narrator) = (statements::acts(events), Narrator::new(detail, engine));
    let mut asked = HashSet::new();
    let sections = detail.fold(&acts, SECTIONS_KEPT).map(|shown| match shown {
        Shown::Item(act) => narrator.section(act, &mut asked),
        Shown::Gap(gap) => Ok(Section::of_topic(message!(fold_steps, count = gap.len()), vec![])),
    });
    sections.collect()
}

impl Narrator<'_> {
    fn section<'e>(
        &mut self,
        act: &Act<'e>,
        asked: &mut HashSet<(&'e str, &'e str)>,
    ) -> Result<Section> {
        let (heading, passages) = match *act {
            Act::Line(ref line) => (line.clone(), Vec::new()),
            Act::Assert { claim, ref sides } => {
                (formula!["assert ", claim], sides.iter().cloned().map(Passage::Formula).collect())
            }
            Act::Least { expression, name, probes } => {
                (Message::verbatim(expression), self.search(name, probes))
            }
            Act::Print { ref expression, values } => (
                Message::verbatim(expression),
                values.iter().flat_map(|it| self.printed(it)).collect(),
            ),
            Act::Query { expression, subject, steps, value } => {
                let is_new = asked.insert((expression, value));
                let answer = value.parse().ok();
                let mut passages =
                    if is_new { self.query(subject, steps, answer.as_ref())? } else { vec![] };
                if passages.is_empty() {
                    return Ok(Section::of_code(formula![expression, " = ", value], passages));
                }
                passages.push(Passage::Formula(formula!["= ", value]));
                (Message::verbatim(expression), passages)
            }
        };
        Ok(Section::of_code(heading, passages))
    }

    /// `answer` is there if it is an integer.
    fn query(
        &mut self,
        subject: &Value,
        steps: &[Step],
        answer: Option<&nthly_core::Int>,
    ) -> Result<Vec<Passage>> {
        match subject {
            Value::Text(seq) | Value::List(seq) => {
                let descents = steps.iter().filter_map(|step| match step {
                    Step::Descent(descent) => Some(&**descent),
                    _ => None,
                });
                self.descents(seq, &descents.collect::<Vec<_>>(), answer)
            }
            Value::Curve(window) => Ok(self.curve(window, steps, answer.is_some())),
            Value::Grid(_) => {
                Ok(self.grid(steps).into_iter().chain(self.portrait(subject)).collect())
            }
            _ => Ok(Vec::new()),
        }
    }

    /// What there is to say of a value that is printed whole, and not asked about.
    fn printed(&mut self, value: &Value) -> Vec<Passage> {
        let mut passages = Vec::new();
        match value {
            Value::Text(seq) | Value::List(seq) if seq.is_finite() => {
                let steps = self.extra(|engine| {
                    engine.record(true);
                    engine.len(seq)?;
                    Ok(engine.take_events())
                });
                self.engine.record(false);
                if let Some([Step::Descent(descent)]) = steps.as_deref() {
                    passages.extend(self.levels(descent));
                }
            }
            Value::Grid(grid) => {
                let [rows, cols] = [grid.rows(), grid.cols()].map(number);
                passages.push(Passage::Note(message!(grid_size, rows, cols)));
            }
            _ => {}
        }
        passages.extend(self.portrait(value));
        passages
    }
}
