//! Runs a program for the sake of its explanation.

use nthly_lang::{
    ErrorKind, Event, Header, Input, Output, Problem, Recording, Result, Session, Source, TextInput,
};
use nthly_text::{Message, message};

use super::fold::Detail;
use super::narrator::Narrator;
use super::printout::Printout;
use super::rulebook::Rulebook;
use super::{bounds, notation, plot, steps};
use crate::explanation::{Explanation, Paragraph, Section};
use crate::words::{in_both, prose};

/// A program that is to be explained.
#[derive(Clone, Debug)]
pub struct Lesson {
    sources: Vec<Source>,
    /// That of a problem, whose reader did not write the program.
    header: Option<Header>,
    detail: Detail,
}

impl Lesson {
    /// A program made of `sources`, which has no statement.
    pub fn of_program(sources: Vec<Source>, detail: Detail) -> Self {
        Self { sources, header: None, detail }
    }

    /// A problem, under its title, task and idea.
    pub fn of_problem(problem: &Problem, detail: Detail) -> Result<Self> {
        Ok(Self {
            sources: vec![problem.source().clone()],
            header: Some(problem.header()?),
            detail,
        })
    }

    /// The input that the problem has for its lesson.
    pub fn own_input(&self) -> Option<&str> {
        self.header.as_ref()?.lesson.as_deref()
    }

    /// Runs it on `input`, and leaves its names in `session`.
    pub fn explain(&self, session: &mut Session, input: &mut dyn Input) -> Result<Explanation> {
        self.explain_after(None, session, input)
    }

    /// Runs it on `text`, or on its own input if it has one and `text` is blank.
    pub fn explain_text(&self, session: &mut Session, text: &str) -> Result<Explanation> {
        let mut input = TextInput::new(text);
        if self.own_input().is_some() && input.is_at_end() {
            return self.explain_own_input(session);
        }
        self.explain(session, &mut input)
    }

    /// Runs it on [`own_input`](Self::own_input), and says so.
    pub fn explain_own_input(&self, session: &mut Session) -> Result<Explanation> {
        let mut input = TextInput::new(self.own_input().unwrap_or_default());
        self.explain_after(Some(message!(input_is_own)), session, &mut input)
    }

    fn explain_after(
        &self,
        remark: Option<Message>,
        session: &mut Session,
        input: &mut dyn Input,
    ) -> Result<Explanation> {
        let mut printout = Printout::new(self.detail);
        let mut recording = record(session, &self.sources, input, &mut printout)?;
        let answer = printout.finish();
        let blank = Header::default();
        let Header { title, task, ko, upward, steps, .. } = self.header.as_ref().unwrap_or(&blank);
        let mut remarks = Vec::from_iter(remark);
        let worked =
            match steps::work(steps, &recording.events, answer.as_ref(), self.detail, session) {
                Err(error) if error.kind() != ErrorKind::Cancelled => {
                    remarks.push(message!(steps_failed, reason = error.message().clone()));
                    Vec::new()
                }
                worked => worked?,
            };
        if self.header.is_some() {
            plot::drop_assertions(&mut recording.events);
        }
        let bounds = bounds::section(&recording, worked.is_empty(), session.engine().budget());
        if !worked.is_empty() {
            recording.events.retain(|event| matches!(event, Event::Read { .. }));
        }

        let rulebook = Rulebook::new(&recording);
        let scenes = plot::scenes(&recording.events, &rulebook);
        let definition = rulebook.section(plot::names_in(&scenes));
        let mut narrator = Narrator::new(self.detail, rulebook, session.engine());
        narrator.is_upward = *upward;
        let mut working = narrator.sections(&scenes)?;
        working.extend(narrator.steps(&worked)?);

        let opening = self.opening(bounds, definition, remarks, &working);
        Ok(Explanation {
            title: in_both(title.as_deref(), ko.title.as_deref()),
            task: in_both(task.as_deref(), ko.task.as_deref()),
            sources: narrator.rulebook.into_sources(),
            sections: opening.into_iter().chain(working).collect(),
            answer,
        })
    }

    /// The sections that come before `working`.
    fn opening(
        &self,
        bounds: Option<Section>,
        definition: Option<Section>,
        remarks: Vec<Message>,
        working: &[Section],
    ) -> Vec<Section> {
        let header = self.header.as_ref();
        let idea = header.and_then(|it| prose(it.idea.as_deref(), it.ko.idea.as_deref()));
        let idea = topic(message!(idea_heading), idea);
        let signs =
            header.and_then(|_| notation::of(idea.iter().chain(&definition).chain(working)));
        let (signs, remarks) =
            (topic(message!(notation_heading), signs), topic(message!(input_heading), remarks));
        [idea, bounds, signs, definition, remarks].into_iter().flatten().collect()
    }
}

fn topic(heading: Message, notes: impl IntoIterator<Item = Message>) -> Option<Section> {
    let notes = Vec::from_iter(notes.into_iter().map(Paragraph::Note));
    (!notes.is_empty()).then(|| Section::of_topic(heading, notes))
}

pub(super) fn record(
    session: &mut Session,
    sources: &[Source],
    input: &mut dyn Input,
    output: &mut dyn Output,
) -> Result<Recording> {
    session.record(true);
    let ran = session.run(sources, input, output);
    let recording = session.take_recording();
    ran.map(|()| recording)
}
