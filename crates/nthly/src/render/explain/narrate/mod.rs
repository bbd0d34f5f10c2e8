//! From a run's events to the sections of its explanation.

mod curve;
mod descent;
mod figures;
mod fold;
mod goal;
mod grid;
mod least;
mod levels;
mod names;
mod route;
mod statements;

use std::collections::HashSet;

use nthly_core::Engine;
use nthly_core::event::Event as Step;
use nthly_lang::{Event, Result, Value};

use self::fold::Shown;
use self::statements::Entry;
use super::{Block, Section, Table};
use crate::render::words::number;

/// The sections at each end of a long run that stay unfolded.
const SECTIONS_KEPT: usize = 8;

/// The steps that one picture or table may take when it only adds to an explanation.
const STEPS_FOR_EXTRAS: u64 = 20_000_000;

#[derive(Clone, Copy)]
pub(crate) struct Detail {
    /// Nothing is folded.
    pub(crate) is_unfolded: bool,
    pub(crate) has_figures: bool,
}

struct Narrator<'a> {
    detail: Detail,
    engine: &'a mut Engine,
    /// The tables of levels, the notes and the questions so far, none of which is given twice.
    levels_shown: Vec<Table>,
    notes_shown: HashSet<String>,
    questions_shown: HashSet<(&'a str, &'a str)>,
}

/// `engine` is the one that the run used.
pub(crate) fn sections(
    events: &[Event],
    detail: Detail,
    engine: &mut Engine,
) -> Result<Vec<Section>> {
    let entries = statements::entries(events);
    let (levels_shown, notes_shown, questions_shown) = Default::default();
    let mut narrator = Narrator { detail, engine, levels_shown, notes_shown, questions_shown };
    let sections = detail.fold(&entries, SECTIONS_KEPT).map(|shown| match shown {
        Shown::Item(entry) => narrator.section(entry),
        Shown::Gap(gap) => Ok(Section::line(fold::label(gap, "steps") + " (--all shows them)")),
    });
    sections.collect()
}

impl<'a> Narrator<'a> {
    fn section(&mut self, entry: &Entry<'a>) -> Result<Section> {
        let (heading, blocks) = match *entry {
            Entry::Line(ref line) => (line.clone(), Vec::new()),
            Entry::Assert { claim, ref sides } => {
                (format!("assert {claim}"), sides.iter().cloned().map(Block::Sum).collect())
            }
            Entry::Least { expression, name, probes } => {
                (expression.to_owned(), self.least(name, probes))
            }
            Entry::Print { ref expression, values } => {
                (expression.clone(), values.iter().flat_map(|it| self.printed(it)).collect())
            }
            Entry::Query { expression, subject, steps, value } => {
                let is_new = self.questions_shown.insert((expression, value));
                let mut blocks = if is_new { self.query(subject, steps, value)? } else { vec![] };
                if blocks.is_empty() {
                    return Ok(Section::line(format!("{expression} = {value}")));
                }
                blocks.push(Block::Sum(format!("= {value}")));
                (expression.to_owned(), blocks)
            }
        };
        Ok(Section { heading, blocks })
    }

    fn query(&mut self, subject: &Value, steps: &[Step], value: &str) -> Result<Vec<Block>> {
        match subject {
            Value::Text(seq) | Value::List(seq) => {
                let descents = steps.iter().filter_map(|step| match step {
                    Step::Descent(descent) => Some(&**descent),
                    _ => None,
                });
                self.descents(seq, &descents.collect::<Vec<_>>(), value)
            }
            Value::Curve(window) => Ok(self.curve(window, steps, value)),
            Value::Grid(_) => {
                Ok([self.grid(steps), self.portrait(subject)].into_iter().flatten().collect())
            }
            _ => Ok(Vec::new()),
        }
    }

    /// What there is to say of a value that is printed whole, and not asked about.
    fn printed(&mut self, value: &Value) -> Vec<Block> {
        let mut blocks = Vec::new();
        match value {
            Value::Text(seq) | Value::List(seq) if seq.is_finite() => {
                let steps = self.extra(|engine| {
                    engine.record(true);
                    engine.len(seq)?;
                    Ok(engine.take_events())
                });
                self.engine.record(false);
                if let Some([Step::Descent(descent)]) = steps.as_deref() {
                    blocks.extend(self.levels(descent));
                }
            }
            Value::Grid(grid) => {
                let [rows, cols] = [grid.rows(), grid.cols()].map(number);
                blocks.push(Block::Note(format!("A grid of {rows} by {cols}.")));
            }
            _ => {}
        }
        blocks.extend(self.portrait(value));
        blocks
    }

    fn note_once(&mut self, note: String) -> Option<Block> {
        self.notes_shown.insert(note.clone()).then_some(Block::Note(note))
    }

    /// Does work that the explanation can do without, if it takes few steps.
    fn extra<T>(&mut self, work: impl FnOnce(&mut Engine) -> Result<T>) -> Option<T> {
        let whole = self.engine.budget().clone();
        *self.engine.budget() = whole.clone().with_max_steps(STEPS_FOR_EXTRAS);
        self.engine.budget().refill();
        let result = work(self.engine);
        *self.engine.budget() = whole;
        result.ok()
    }
}
