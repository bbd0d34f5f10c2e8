//! What all parts of one explanation share: its detail, its engine and what it has said.

use nthly_core::Engine;
use nthly_core::event::EngineEvent;
use nthly_lang::Result;
use nthly_text::Message;

use super::fold::{Detail, Pictures};
use super::rulebook::Rulebook;
use crate::explanation::{Figure, Paragraph, StepTable};
use crate::picture::Picture;

/// The width of a picture. Its labels are legible when it is scaled to a phone's.
pub(super) const WIDTH: u16 = 400;

/// The steps that one picture or table may take when it only adds to an explanation.
const STEPS_FOR_EXTRAS: u64 = 20_000_000;

/// The most steps that get a picture of their own, at a few kilobytes each.
const STEPS_PICTURED: usize = 2000;

pub(super) struct Narrator<'a> {
    pub(super) detail: Detail,
    pub(super) engine: &'a mut Engine,
    pub(super) rulebook: Rulebook<'a>,
    /// Whether rows count from the bottom, as the statement's y does.
    pub(super) is_upward: bool,
    notes_shown: Vec<Message>,
    tables_shown: Vec<StepTable>,
    steps_pictured: usize,
}

impl<'a> Narrator<'a> {
    /// `engine` is the one that the run used.
    pub(super) fn new(detail: Detail, rulebook: Rulebook<'a>, engine: &'a mut Engine) -> Self {
        let (notes_shown, tables_shown, steps_pictured) = Default::default();
        Self {
            detail,
            engine,
            rulebook,
            is_upward: false,
            notes_shown,
            tables_shown,
            steps_pictured,
        }
    }

    pub(super) fn note_once(&mut self, note: Message) -> Option<Paragraph> {
        is_new(&note, &mut self.notes_shown).then_some(Paragraph::Note(note))
    }

    /// A sentence and its equations.
    pub(super) fn recurrence_once(&mut self, recurrence: Option<[Message; 2]>) -> Vec<Paragraph> {
        let is_told =
            |both: &[Message; 2]| is_new(&Message::joined(both.clone(), ""), &mut self.notes_shown);
        let Some([sentence, equations]) = recurrence.filter(is_told) else { return Vec::new() };
        vec![Paragraph::Note(sentence), Paragraph::Formula(equations)]
    }

    pub(super) fn table_once(&mut self, table: StepTable) -> Option<Paragraph> {
        is_new(&table, &mut self.tables_shown).then_some(Paragraph::Table(table))
    }

    /// Does work that the explanation can do without, if it takes few steps.
    pub(super) fn extra<T>(&mut self, work: impl FnOnce(&mut Engine) -> Result<T>) -> Option<T> {
        let whole = self.engine.budget().clone();
        *self.engine.budget() = whole.clone().with_max_steps(STEPS_FOR_EXTRAS);
        self.engine.budget().refill();
        let result = work(self.engine);
        *self.engine.budget() = whole;
        result.ok()
    }

    /// An extra question, with the steps that the engine took for it.
    pub(super) fn traced<T>(
        &mut self,
        ask: impl FnOnce(&mut Engine) -> Result<T>,
    ) -> Option<(T, Vec<EngineEvent>)> {
        self.engine.record(true);
        let answer = self.extra(ask);
        let steps = self.engine.take_events();
        self.engine.record(false);
        Some((answer?, steps))
    }

    pub(super) fn figure(
        &mut self,
        caption: Message,
        draw: impl FnOnce(&mut Engine) -> Result<Picture>,
    ) -> Option<Paragraph> {
        let picture = (self.detail.pictures != Pictures::None).then(|| self.extra(draw))??;
        let caption = Message::joined([caption].iter().chain(picture.remarks()).cloned(), " ");
        Some(Paragraph::Figure(Figure { picture, caption }))
    }

    pub(super) fn step_picture(
        &mut self,
        draw: impl FnOnce(&mut Engine) -> Result<Picture>,
    ) -> Option<Picture> {
        self.steps_pictured += 1;
        let is_wanted = self.detail.pictures == Pictures::OfEachStep;
        (is_wanted && self.steps_pictured <= STEPS_PICTURED).then(|| self.extra(draw))?
    }
}

fn is_new<T: Clone + PartialEq>(item: &T, shown: &mut Vec<T>) -> bool {
    let is_new = !shown.contains(item);
    shown.extend(is_new.then(|| item.clone()));
    is_new
}
