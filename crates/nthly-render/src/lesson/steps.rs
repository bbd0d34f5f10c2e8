//! The method that a problem spells out in its header, run on the input in hand.
//!
//! It is told only if it ends on the definition's answer.

use std::collections::BTreeMap;

use nthly_core::Engine;
use nthly_lang::{
    Error, Event, Output, Recording, Result, Session, Source, Step, TextInput, Value,
};
use nthly_text::{Language, Message, message};

use super::fold::{self, Detail, Shown};
use super::narrator::Narrator;
use super::plot;
use super::printout::Printout;
use super::run::record;
use super::values::in_columns;
use crate::explanation::{Paragraph, Section, StepTable, TableColumn, TableRow};
use crate::words::{clipped, in_both, number, prose};

/// The rows of a table that are kept, and those at each end of it that stay unfolded.
const ROWS: usize = 1000;
const ROWS_KEPT: usize = 13;
/// The columns to which a line of a cell is cut.
const CELL_COLUMNS: usize = 72;

/// A step that has been run.
pub(super) struct Worked<'h> {
    step: &'h Step,
    outcome: Outcome,
    drawn: Option<Value>,
}

enum Outcome {
    Nothing,
    Rows(Rows),
    Run(Box<Recording>),
}

impl Outcome {
    /// Whether it is of a step of words alone, or of one that gives the answer.
    fn is_always_told(&self) -> bool {
        match self {
            Self::Nothing => true,
            Self::Rows(_) => false,
            Self::Run(recording) => {
                recording.events.iter().any(|it| matches!(it, Event::Print { .. }))
            }
        }
    }
}

/// Takes each `print` as a row.
struct Rows {
    kept: Vec<Vec<Message>>,
    count: usize,
    /// For each column, whether it has had only numbers and blanks.
    are_numbers: Vec<bool>,
}

/// `events` and `answer` are those of the definition's run.
pub(super) fn work<'h>(
    steps: &'h [Step],
    events: &[Event],
    answer: Option<&Message>,
    detail: Detail,
    session: &mut Session,
) -> Result<Vec<Worked<'h>>> {
    if steps.is_empty() || answer.is_none() || !name_rounds(events, session)? {
        return Ok(Vec::new());
    }
    let (mut printout, mut worked) = (Printout::new(detail), Vec::new());
    for (place, step) in (1..).zip(steps) {
        worked.push(Worked::new(step, &mut printout, session).map_err(|error| {
            Error::new(error.kind(), message!(step_failed, place, reason = error.message().clone()))
        })?);
    }
    let own = printout.finish();
    let [expected, found] =
        [answer, own.as_ref()].map(|it| it.map(|it| it.say(Language::English)).unwrap_or_default());
    if expected.split_whitespace().eq(found.split_whitespace()) {
        return Ok(worked);
    }
    let found = own.map_or_else(
        || message!(answer_is_empty),
        |_| Message::verbatim(clipped(&found.replace('\n', " "), CELL_COLUMNS)),
    );
    Err(Error::mistake(message!(steps_disagree, found)))
}

/// Gives each name that was read in a loop the tuple of its values, unless some were not recorded.
fn name_rounds(events: &[Event], session: &mut Session) -> Result<bool> {
    let mut rounds = BTreeMap::<&str, Vec<Value>>::new();
    for event in events {
        if let Event::Read { field, held: Some(value), .. } = event {
            rounds.entry(field.symbol.name()).or_default().push(value.clone());
        }
    }
    rounds.retain(|name, _| session.names().all(|own| own != *name));
    if !rounds.is_empty() && matches!(events.last(), Some(Event::Overflow)) {
        return Ok(false);
    }
    rounds.into_iter().try_for_each(|(name, values)| session.set(name, &Value::Tuple(values)))?;
    Ok(true)
}

impl<'h> Worked<'h> {
    fn new(step: &'h Step, printout: &mut Printout, session: &mut Session) -> Result<Self> {
        let outcome = run(step, printout, session)?;
        let drawn = step.draw.as_ref().map(|subject| {
            session.value_of(&[Source::new(subject)], &mut TextInput::default(), printout)
        });
        Ok(Self { step, outcome, drawn: drawn.transpose()? })
    }
}

fn run(step: &Step, printout: &mut Printout, session: &mut Session) -> Result<Outcome> {
    let Some(program) = &step.run else { return Ok(Outcome::Nothing) };
    let (sources, mut input) = ([Source::new(program)], TextInput::default());
    let width = titles(step).count();
    if width == 0 {
        return Ok(Outcome::Run(record(session, &sources, &mut input, printout)?.into()));
    }
    let mut rows = Rows { kept: Vec::new(), count: 0, are_numbers: vec![true; width] };
    session.run(&sources, &mut input, &mut rows)?;
    Ok(Outcome::Rows(rows))
}

fn titles(step: &Step) -> impl Iterator<Item = Message> {
    (0..).map_while(|place| {
        let [english, korean] =
            [&step.wording, &step.ko].map(|it| it.columns.get(place).map(String::as_str));
        in_both(english, korean)
    })
}

impl Output for Rows {
    fn print(&mut self, values: &[Value], _: &str, engine: &mut Engine) -> Result<()> {
        let (found, width) = (values.len(), self.are_numbers.len());
        if found != width {
            return Err(Error::mistake(message!(step_row_is_unequal, found, width)));
        }
        self.count += 1;
        if self.count > ROWS {
            return Ok(());
        }
        let mut cells = Vec::new();
        for (value, are_numbers) in values.iter().zip(&mut self.are_numbers) {
            cells.push(if let Value::Int(integer) = value {
                number(integer)
            } else {
                let text = in_columns(value, engine)?;
                *are_numbers &= text.is_empty();
                let lines = text.lines().map(|line| Message::verbatim(clipped(line, CELL_COLUMNS)));
                Message::joined(lines, "\n")
            });
        }
        self.kept.push(cells);
        Ok(())
    }
}

impl<'a> Narrator<'a> {
    /// A section for each step, but for those whose programs had nothing to show on this input.
    pub(super) fn steps(&mut self, worked: &'a [Worked<'_>]) -> Result<Vec<Section>> {
        let mut sections = Vec::new();
        for Worked { step, outcome, drawn } in worked {
            let mut paragraphs = Vec::new();
            match outcome {
                Outcome::Nothing => {}
                Outcome::Rows(rows) => paragraphs = self.table_of_rows(step, rows),
                Outcome::Run(recording) => {
                    for section in self.sections_of(recording)? {
                        paragraphs
                            .extend(section.is_code.then_some(Paragraph::Formula(section.heading)));
                        paragraphs.extend(section.paragraphs);
                    }
                }
            }
            if paragraphs.is_empty() && !outcome.is_always_told() {
                continue;
            }
            paragraphs.extend(drawn.as_ref().and_then(|value| self.portrait(value)));
            let words = prose(step.wording.say.as_deref(), step.ko.say.as_deref());
            paragraphs.splice(..0, words.map(Paragraph::Note));
            let heading = message!(step_heading, place = sections.len() + 1);
            sections.push(Section::of_topic(heading, paragraphs));
        }
        Ok(sections)
    }

    /// Those of one step's run, after the rules that it is the first to use.
    fn sections_of(&mut self, recording: &'a Recording) -> Result<Vec<Section>> {
        self.rulebook.recording = recording;
        let scenes = plot::scenes(&recording.events, &self.rulebook);
        let definition = self.rulebook.section(plot::names_in(&scenes)).filter(|section| {
            matches!(&section.paragraphs[..], [Paragraph::Formula(clauses)] if self.note_once(clauses.clone()).is_some())
        });
        Ok(definition.into_iter().chain(self.sections(&scenes)?).collect())
    }

    fn table_of_rows(
        &self,
        step: &Step,
        Rows { kept, count, are_numbers }: &Rows,
    ) -> Vec<Paragraph> {
        let column = |(title, &is_numeric)| TableColumn { title, is_numeric, is_tree: false };
        let columns = Vec::from_iter(titles(step).zip(are_numbers).map(column));
        let row = |shown: Shown<'_, Vec<Message>>| match shown {
            Shown::Item(cells) => TableRow::of(cells.clone()),
            Shown::Gap(gap) => {
                fold::row(message!(fold_rows, count = gap.len()), columns.len(), &[])
            }
        };
        let rest = (*count > ROWS).then(|| TableRow::remark(message!(too_many_steps)));
        let rows = self.detail.fold(kept, ROWS_KEPT).map(row).chain(rest);
        let steps = Vec::from_iter(rows.map(Into::into));
        if steps.is_empty() {
            return Vec::new();
        }
        self.detail.with_hint(StepTable { columns, steps }).collect()
    }
}
