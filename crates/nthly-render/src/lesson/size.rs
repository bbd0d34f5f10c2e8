//! Why not build it: how large things get at the bounds of the input, and which integers they need.
//!
//! The program is run on an input of its upper bounds. Where that is an easy case, as a snail that
//! climbs as far as it has to go, each of the first values is tried at its lower bound too. Where
//! equal bounds may cancel, as a base and its modulus do, each is tried one lower.

use nthly_core::event::{EngineEvent, Goal};
use nthly_core::{Budget, Engine, Int};
use nthly_lang::{Call, Event, Output, Result, SearchMethod, Session, Source, Value, names_in};
use nthly_text::{Message, message};

use super::extremes::{ExtremeInput, Lowering};
use super::plot::descents;
use super::route::Route;
use super::values::{is_text, magnitude};
use crate::explanation::{Paragraph, Section};
use crate::words::number;
use nthly_core::grid::Assembly;

/// The letters or tries that a plain program gets through in about a second.
const FEASIBLE: i64 = 100_000_000;
/// The power of ten past which a length is not worked out.
const DIGITS: i64 = 100;
/// The steps that a run at the bounds may take between two `read`s.
const STEPS: u64 = 10_000_000;
/// The values that are tried at their lower bounds.
const VALUES_LOWERED: usize = 3;
/// The values that the sentence on the bounds names.
const VALUES_NAMED: usize = 4;

/// What the obvious way would go through one by one.
#[derive(Clone, Copy, PartialEq)]
enum Labour {
    Letters,
    /// Those of an infinite sequence, as far as the question goes.
    Prefix,
    Cells,
    Tries,
    /// Those of a recursion, if repeated ones were made again.
    Calls {
        distinct: usize,
    },
}

/// What one run at the bounds met.
struct Survey {
    bounds: Message,
    /// The greatest labour.
    labour: Option<(Labour, Int)>,
    /// The largest number that a solution holds.
    largest: Int,
    /// The largest integer of the input.
    widest_input: Int,
    /// Whether it came as far as an answer.
    is_complete: bool,
    values: usize,
}

/// What the run that is explained did, which a run at the bounds may not get as far as.
#[derive(Clone, Copy)]
struct Habits {
    /// It adds up values, so that those of a list may be added.
    sums: bool,
    bisects: bool,
    looks_up_positions: bool,
}

/// `events` are those of the run that is explained.
pub(super) fn section(sources: &[Source], events: &[Event], budget: &Budget) -> Option<Section> {
    events.iter().find(|event| matches!(event, Event::Read { .. }))?;
    let is_lookup = |steps| descents(steps).any(|it| matches!(it.goal, Goal::Letter { .. }));
    let habits = Habits {
        sums: sources.iter().any(|source| names_in(source, 0..source.text().len()).contains("sum")),
        bisects: events
            .iter()
            .any(|it| matches!(it, Event::Search { method: SearchMethod::Bisect, .. })),
        looks_up_positions: events
            .iter()
            .any(|it| matches!(it, Event::Query { steps, .. } if is_lookup(steps))),
    };
    let survey = |lowered| Survey::new(sources, budget, lowered, habits);
    let mut worst = survey(None)?;
    for lowered in 0..worst.values.min(VALUES_LOWERED) {
        if worst.is_complete && worst.values > 1 && worst.amount() <= FEASIBLE {
            worst = survey(Some(Lowering::ToBound(lowered)))
                .filter(|it| it.is_complete && it.amount() > worst.amount())
                .unwrap_or(worst);
        }
    }
    for lowered in 0..worst.values.min(VALUES_LOWERED) {
        if worst.is_complete && worst.computes() && worst.fits_int() {
            let nudged = survey(Some(Lowering::ByOne(lowered)));
            worst = nudged.filter(|it| it.is_complete && !it.fits_int()).unwrap_or(worst);
        }
    }
    let findings: Vec<_> = worst.effort(habits).into_iter().chain(worst.integers(habits)).collect();
    let is_hard = worst.amount() > FEASIBLE
        || !worst.is_complete && habits.bisects && worst.widest_input > FEASIBLE;
    let heading = if is_hard { message!(size_heading_too_large) } else { message!(size_heading) };
    let notes = [message!(size_bounds, bounds = worst.bounds)].into_iter().chain(findings.clone());
    (!findings.is_empty()).then(|| Section::of_topic(heading, notes.map(Paragraph::Note).collect()))
}

impl Survey {
    /// `None` if the program reads nothing that has a bound.
    fn new(
        sources: &[Source],
        budget: &Budget,
        lowered: Option<Lowering>,
        habits: Habits,
    ) -> Option<Self> {
        let mut session = Session::new(budget.clone().with_max_steps(STEPS));
        session.record(true);
        let (mut input, mut first) = (ExtremeInput::lowering(lowered), FirstPrint(None));
        // A run that stops early, at a `require` or a limit, still shows what it had come to.
        let _ = session.run(sources, &mut input, &mut first);
        let named = input.given.iter().take(VALUES_NAMED).map(|it| it.description.clone());
        let mut survey = Self {
            bounds: Message::joined(named, ", "),
            labour: None,
            largest: input
                .given
                .iter()
                .map(|it| if habits.sums { &it.total } else { &it.largest })
                .max()?
                .clone(),
            widest_input: input.given.iter().map(|it| &it.largest).max()?.clone(),
            is_complete: first.0.is_some(),
            values: input.given.len(),
        };
        let events = session.take_events();
        let engine = session.engine();
        events.iter().for_each(|event| survey.note_event(event, engine));
        first.0.iter().flatten().for_each(|value| drop(survey.note_value(value, engine)));
        Some(survey)
    }

    fn amount(&self) -> Int {
        self.labour.as_ref().map(|(_, amount)| amount.clone()).unwrap_or_default()
    }

    fn computes(&self) -> bool {
        matches!(self.labour, Some((Labour::Calls { .. }, _)))
    }

    fn fits_int(&self) -> bool {
        self.largest.bit_len() < 32
    }

    fn note_labour(&mut self, labour: Labour, amount: Int) {
        if amount > self.amount().max(Int::ONE) {
            self.labour = Some((labour, amount));
        }
    }

    fn note_number(&mut self, number: Int) {
        self.largest = number.max(self.largest.clone());
    }

    /// Returns its size, if it is a finite sequence or a grid.
    fn note_value(&mut self, value: &Value, engine: &mut Engine) -> Option<Int> {
        self.note_number(magnitude(value));
        engine.budget().refill();
        let (labour, amount) = match value {
            Value::Grid(grid) => match grid.assembly() {
                Assembly::Window { whole, .. } => (Labour::Cells, whole.rows() * whole.cols()),
                _ => (Labour::Cells, grid.rows() * grid.cols()),
            },
            Value::Curve(window) => {
                (Labour::Cells, window.shape().into_iter().reduce(|rows, cols| rows * cols)?)
            }
            Value::Limit(_) => return None,
            _ => (
                Labour::Letters,
                engine.len_at_most(value.seq().filter(|it| it.is_finite())?, cap()).ok()?,
            ),
        };
        self.note_labour(labour, amount.clone());
        Some(amount)
    }

    fn note_event(&mut self, event: &Event, engine: &mut Engine) {
        match event {
            Event::Bind { held: Some(value), .. } => self.note_number(magnitude(value)),
            Event::Query { subject, steps, answer, .. } => {
                self.note_number(magnitude(answer));
                let size = self.note_value(subject, engine);
                steps.iter().for_each(|step| self.note_step(step, size.as_ref()));
            }
            Event::Search { probes, .. } => {
                let tried = probes.iter().map(|probe| &probe.value);
                if let Some((first, found)) = probes.first().zip(probes.iter().rfind(|it| it.holds))
                {
                    self.note_labour(Labour::Tries, &found.value - &first.value + 1);
                }
                self.note_number(tried.map(Int::abs).max().unwrap_or_default());
            }
            Event::Calls { calls, .. } => {
                calls
                    .iter()
                    .flat_map(|call| &call.value)
                    .for_each(|it| self.note_number(magnitude(it)));
                let locals = calls.iter().flat_map(|call| &call.locals);
                locals.flat_map(|it| &it.integer).for_each(|it| self.note_number(it.abs()));
                let size = calls[0].value.as_ref().and_then(|value| self.note_value(value, engine));
                let is_picture = size.is_some()
                    && !matches!(&calls[0].value, Some(Value::Grid(it)) if !is_text(it));
                if !is_picture && !calls.iter().any(|call| call.is_cut) {
                    self.note_labour(Labour::Calls { distinct: calls.len() }, unfolded(calls));
                }
            }
            _ => {}
        }
    }

    /// `size` is that of the question's subject, if it is finite.
    fn note_step(&mut self, step: &EngineEvent, size: Option<&Int>) {
        let EngineEvent::Descent(descent) = step else { return };
        match (&descent.goal, size) {
            (Goal::Letter { .. }, Some(size)) if size.bit_len() < 64 => {
                self.note_number(size.clone())
            }
            // Another input may make the count as large as the sequence.
            (Goal::Count { .. }, Some(size)) if descent.modulus.is_none() => {
                self.note_number(size.clone())
            }
            (_, None) => {
                let letters = Route::new(descent).end.letters.unwrap_or_default() + 1;
                self.note_labour(Labour::Prefix, letters);
                // The level that holds the position is longer than it.
                let levels =
                    descent.levels.iter().filter_map(|&level| descent.parts[level].len.clone());
                self.note_number(levels.max().filter(|len| len.bit_len() < 64).unwrap_or_default());
            }
            _ => {}
        }
    }

    fn effort(&self, habits: Habits) -> Option<Message> {
        if habits.bisects && !self.is_complete {
            let (size, halvings) = (roughly(&self.widest_input), self.widest_input.bit_len());
            return Some(message!(size_of_search, size, halvings));
        }
        self.labour.as_ref().and_then(|(labour, amount)| labour.sentence(amount))
    }

    fn integers(&self, habits: Habits) -> Vec<Message> {
        let (largest, bits) = (roughly(&self.largest), self.largest.bit_len());

        let width = match bits {
            64.. => Some(message!(size_needs_big, largest)),
            32.. => Some(message!(size_needs_long, largest)),
            30.. => Some(message!(size_needs_int_barely, largest)),
            16.. if self.computes() => Some(message!(size_needs_int_barely, largest)),
            // The rest of a run that stopped early may have needed more.
            _ => self.is_complete.then(|| message!(size_needs_int)),
        };
        let overflows = matches!(&self.labour, Some((Labour::Letters, len)) if len.bit_len() >= 64);
        width
            .into_iter()
            .chain((overflows && habits.looks_up_positions).then(|| message!(size_caps_lengths)))
            .collect()
    }
}

impl Labour {
    fn sentence(self, amount: &Int) -> Option<Message> {
        let size = roughly(amount);
        Some(match (self, *amount > FEASIBLE) {
            (Self::Letters, true) => message!(size_too_many_letters, size),
            (Self::Prefix, true) => message!(size_too_far, size),
            // Another input may well go further.
            (Self::Prefix, false) => return None,
            (Self::Letters, false) => message!(size_few_letters, size),
            (Self::Cells, true) => message!(size_too_many_cells, size),
            (Self::Cells, false) => message!(size_few_cells, size),
            (Self::Tries, true) => message!(size_too_many_tries, size),
            (Self::Tries, false) => message!(size_few_tries, size),
            (Self::Calls { distinct }, true) => message!(size_too_many_calls, size, distinct),
            (Self::Calls { distinct }, false) => message!(size_few_calls, distinct),
        })
    }
}

/// The calls that would be made if none were remembered, up to the [`cap`].
fn unfolded(calls: &[Call]) -> Int {
    let (mut counts, mut waiting): (Vec<Option<Int>>, _) = (vec![None; calls.len()], vec![0]);
    while let Some(&call) = waiting.last() {
        let children = &calls[call].children;
        match children.iter().find(|&&child| counts[child].is_none()) {
            Some(&child) => waiting.push(child),
            None => {
                let all =
                    children.iter().flat_map(|&it| &counts[it]).fold(Int::ONE, |sum, it| sum + it);
                counts[call] = Some(all.min(cap()));
                waiting.pop();
            }
        }
    }
    counts.swap_remove(0).unwrap_or_default()
}

fn cap() -> Int {
    Int::from(10).pow(&DIGITS.into()).unwrap_or_default()
}

/// A short number in full, and a long one to two digits.
fn roughly(amount: &Int) -> Message {
    if *amount >= cap() {
        return message!(size_beyond, power = DIGITS);
    }
    if *amount < 10_000_000 {
        return number(amount);
    }
    let written = format!("{:.1e}", amount.to_f64());
    message!(
        size_about,
        amount = written.replace('e', "×10^").replace("1.0×", "").replace(".0", "")
    )
}

/// Keeps the values of the first `print`, and ends the run there.
struct FirstPrint(Option<Vec<Value>>);

impl Output for FirstPrint {
    fn print(&mut self, values: &[Value], _: &str, _: &mut Engine) -> Result<()> {
        self.0 = Some(values.to_vec());
        Err(nthly_core::Error::Cancelled.into())
    }
}
