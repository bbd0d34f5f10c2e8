//! A descent's moves, grouped by the part that they are made in, with their running totals.

use nthly_core::Int;
use nthly_core::event::{Descent, Move};

/// What has been passed so far. `None` is too large to state, or was not asked for.
#[derive(Clone)]
pub(super) struct Tally {
    pub(super) letters: Option<Int>,
    pub(super) total: Option<Int>,
    /// The parts with names that have been entered.
    pub(super) calls: usize,
}

/// The stay in one part.
pub(super) struct Stage<'a> {
    pub(super) whole: usize,
    /// The part that has this stage's `parts`: `whole`, or one without a name that is all of it.
    pub(super) inner: usize,
    /// Empty for a repeat.
    pub(super) parts: &'a [usize],
    /// The tally on entering, which counts this part among the calls.
    pub(super) start: Tally,
    pub(super) passes: Vec<Pass<'a>>,
}

pub(super) struct Pass<'a> {
    pub(super) part: usize,
    pub(super) copies: &'a Int,
    pub(super) after: Tally,
}

pub(super) struct Route<'a> {
    pub(super) stages: Vec<Stage<'a>>,
    /// The part that starts at the stop, if there is one.
    pub(super) stop: Option<usize>,
    pub(super) end: Tally,
}

impl Tally {
    pub(super) const START: Self =
        Self { letters: Some(Int::ZERO), total: Some(Int::ZERO), calls: 0 };

    /// The tally after `copies` of `part` as well.
    pub(super) fn passing(&self, descent: &Descent, part: usize, copies: &Int) -> Self {
        let add = |so_far: &Option<Int>, each: &Option<Int>| {
            Some(so_far.as_ref()? + each.as_ref()? * copies)
        };
        let mut total = add(&self.total, &descent.parts[part].total);
        if let Some(modulus) = &descent.modulus {
            total = total.and_then(|total| total.div_mod(modulus)).map(|(_, rest)| rest);
        }
        Self { letters: add(&self.letters, &descent.parts[part].len), total, calls: self.calls }
    }
}

impl Stage<'_> {
    pub(super) fn end(&self) -> &Tally {
        self.passes.last().map_or(&self.start, |pass| &pass.after)
    }
}

impl<'a> Route<'a> {
    pub(super) fn new(descent: &'a Descent) -> Self {
        let mut route = Self { stages: Vec::new(), stop: None, end: Tally::START };
        for step in &descent.moves {
            match step {
                // A wrapper without a name says nothing that its one part does not.
                Move::Enter { part, parts }
                    if parts.len() == 1 && descent.parts[*part].name.is_none() => {}
                Move::Enter { part, parts } if descent.parts[*part].name.is_some() => {
                    route.end.calls += 1;
                    route.begin_stage(*part, parts);
                }
                Move::Enter { part, parts } => match route.stages.last_mut() {
                    Some(stage) if stage.parts.len() == 1 && stage.passes.is_empty() => {
                        (stage.inner, stage.parts) = (*part, parts);
                    }
                    _ => route.begin_stage(*part, parts),
                },
                Move::Pass { part, copies } => {
                    if route.stages.is_empty() {
                        route.begin_stage(*part, std::slice::from_ref(part));
                    }
                    route.end = route.end.passing(descent, *part, copies);
                    if let Some(stage) = route.stages.last_mut() {
                        stage.passes.push(Pass { part: *part, copies, after: route.end.clone() });
                    }
                }
                Move::Stop { part } => route.stop = Some(*part),
                _ => {}
            }
        }
        route
    }

    fn begin_stage(&mut self, whole: usize, parts: &'a [usize]) {
        let (start, passes) = (self.end.clone(), Vec::new());
        self.stages.push(Stage { whole, inner: whole, parts, start, passes });
    }
}
