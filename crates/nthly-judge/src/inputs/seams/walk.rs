//! Reads the engine's steps as walks along a line: a position, and the parts that hold it.
//!
//! A descent through a sequence is one walk. A cell of a grid is two, down and across, and a cell
//! of a curve has a third, along the curve.

use std::sync::Arc;

use nthly_core::Int;
use nthly_core::curve::CurveStep;
use nthly_core::event::{Descent, EngineEvent, Goal, Move, Part};
use nthly_core::grid::GridStep;
use nthly_lang::Event;

/// The copies that are looked at, at the start of a repeat.
const COPIES: usize = 2;

pub(super) struct QueryWalk {
    /// The letter that the query is about, from 0.
    pub(super) position: Int,
    /// The parts that it entered.
    pub(super) levels: Vec<OpenedPart>,
}

/// What parts of one shape have in common: the rule that made them, and their length.
pub(super) type PartShape = (Option<Arc<str>>, Option<Int>);

#[derive(Clone)]
pub(super) struct PlacedPart {
    pub(super) shape: PartShape,
    pub(super) start: Int,
    /// Where the next part starts, unless that is out of reach.
    pub(super) end: Option<Int>,
}

/// A part, and what it is made of.
pub(super) struct OpenedPart {
    pub(super) whole: PlacedPart,
    pub(super) parts: Vec<PlacedPart>,
}

/// The walks of all queries, in order.
pub(super) fn walks(events: &[Event]) -> Vec<QueryWalk> {
    let mut walks = Vec::new();
    for event in events {
        let Event::Query { steps, .. } = event else { continue };
        let (mut curve, mut grid) = (Vec::new(), Vec::new());
        for step in steps {
            match step {
                EngineEvent::Descent(descent) => walks.extend(through_sequence(descent)),
                EngineEvent::Curve(step) => curve.push(step),
                EngineEvent::Grid(step) => grid.push(step),
                _ => {}
            }
        }
        if !curve.is_empty() {
            walks.extend(through_curve(&curve));
        }
        if !grid.is_empty() {
            walks.push(through_grid(&grid, |step| (&step.row, &step.rows)));
            walks.push(through_grid(&grid, |step| (&step.col, &step.cols)));
        }
    }
    walks
}

fn through_sequence(descent: &Descent) -> Option<QueryWalk> {
    // A search moves along a count or a sum, as the other queries move along the length.
    let (position, is_search) = match &descent.goal {
        Goal::Letter { position } => (position.clone(), false),
        Goal::Cut { position } => (position - 1, false),
        Goal::Count { prefix, .. } | Goal::Sum { prefix } => (prefix.as_ref()? - 1, false),
        Goal::Find { occurrence, .. } => (occurrence.clone(), true),
        Goal::Reach { height } => (height - 1, true),
        _ => return None,
    };
    let line = LaidOutParts { parts: &descent.parts, is_search };
    let (mut levels, mut start) = (Vec::new(), Int::ZERO);
    for step in &descent.moves {
        match step {
            Move::Pass { part, copies } => start += &(line.width(*part)? * copies),
            Move::Enter { part, parts } => levels.extend(line.level(*part, parts, &start)),
            _ => {}
        }
    }
    Some(QueryWalk { position, levels })
}

/// The parts of a descent, laid end to end.
struct LaidOutParts<'a> {
    parts: &'a [Part],
    is_search: bool,
}

impl LaidOutParts<'_> {
    fn width(&self, part: usize) -> Option<&Int> {
        let Part { total, len, .. } = &self.parts[part];
        if self.is_search { total.as_ref() } else { len.as_ref() }
    }

    fn span(&self, part: usize, start: Int) -> PlacedPart {
        let Part { rule, len, .. } = &self.parts[part];
        PlacedPart {
            shape: (rule.clone(), len.clone()),
            end: self.width(part).map(|it| it + &start),
            start,
        }
    }

    fn level(&self, part: usize, parts: &[usize], start: &Int) -> Option<OpenedPart> {
        let Part { body, copies, .. } = &self.parts[part];
        let whole = self.span(part, start.clone());
        let repeated = body.filter(|_| parts.is_empty());
        let parts = repeated.map_or(parts.to_vec(), |body| vec![body; COPIES]);
        // The letters of plain text are no joins of the definition.
        if !self.is_search && parts.iter().all(|part| self.width(*part) == Some(&Int::ONE)) {
            return None;
        }
        let mut next = Some(start.clone());
        let lay = |part: &usize| {
            let span = self.span(*part, next.take()?);
            next.clone_from(&span.end);
            Some(span)
        };
        let mut parts: Vec<PlacedPart> = parts.iter().map_while(lay).collect();
        if let Some((body, copies)) = repeated.zip(copies.as_ref())
            && let Some(width) = self.width(body)
        {
            parts.push(self.span(body, width * (copies - 1) + start));
        }
        Some(OpenedPart { whole, parts })
    }
}

fn through_curve(steps: &[&CurveStep]) -> [QueryWalk; 3] {
    let along = |digit: fn(&CurveStep) -> (u8, u8, Int)| {
        let digits = || steps.iter().map(|step| digit(step));
        QueryWalk {
            position: digits().fold(Int::ZERO, |sum, (at, _, width)| sum + width * i64::from(at)),
            levels: digits()
                .map(|(_, base, width)| evenly(&width * i64::from(base), &width))
                .collect(),
        }
    };
    [
        along(|step| (step.row, step.base, step.side.clone())),
        along(|step| (step.col, step.base, step.side.clone())),
        along(|step| (step.place, step.base * step.base, &step.side * &step.side)),
    ]
}

/// `axis` gives a cell's place in a block, and the block's size.
fn through_grid(steps: &[&GridStep], axis: fn(&GridStep) -> (&Int, &Int)) -> QueryWalk {
    let sizes: Vec<Int> = steps.iter().map(|step| axis(step).1.clone()).chain([Int::ONE]).collect();
    let levels = sizes.windows(2).map(|pair| evenly(pair[0].clone(), &pair[1]));
    QueryWalk { position: axis(steps[0]).0.clone(), levels: levels.collect() }
}

/// The first block of `size`, in parts of `width`.
fn evenly(size: Int, width: &Int) -> OpenedPart {
    /// As many as a Peano curve has.
    const MOST_PARTS: i64 = 9;
    let span = |start: Int, len: &Int| PlacedPart {
        shape: (None, Some(len.clone())),
        end: Some(&start + len),
        start,
    };
    let starts = (0..MOST_PARTS).map(|place| width * place).take_while(|start| *start < size);
    OpenedPart {
        parts: starts.map(|start| span(start, width)).collect(),
        whole: span(Int::ZERO, &size),
    }
}
