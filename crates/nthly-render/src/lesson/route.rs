//! A descent's moves, grouped by the part that they are made in, with their running totals.

use nthly_core::Int;
use nthly_core::event::{Descent, Move};

/// The legs at each end of a long route that stay unfolded.
pub(super) const LEGS_KEPT: usize = 4;

/// What has been passed so far. `None` is too large to state, or was not asked for.
#[derive(Clone)]
pub(super) struct Odometer {
    pub(super) letters: Option<Int>,
    pub(super) total: Option<Int>,
    /// The parts with names that have been entered.
    pub(super) calls: usize,
}

/// The stay in one part.
pub(super) struct Leg<'a> {
    pub(super) whole: usize,
    /// The part that has this leg's `parts`: `whole`, or one without a name that is all of it.
    pub(super) inner: usize,
    /// Empty for a repeat.
    pub(super) parts: &'a [usize],
    /// The reading on entering, which counts this part among the calls.
    pub(super) start: Odometer,
    pub(super) passes: Vec<Stride<'a>>,
}

pub(super) struct Stride<'a> {
    pub(super) part: usize,
    pub(super) copies: &'a Int,
    pub(super) after: Odometer,
}

pub(super) struct Route<'a> {
    pub(super) descent: &'a Descent,
    pub(super) legs: Vec<Leg<'a>>,
    /// The part that starts at the stop, if there is one.
    pub(super) stop: Option<usize>,
    pub(super) end: Odometer,
}

impl Odometer {
    pub(super) const START: Self =
        Self { letters: Some(Int::ZERO), total: Some(Int::ZERO), calls: 0 };

    /// The reading after `copies` of `part` as well.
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

impl Leg<'_> {
    pub(super) fn end(&self) -> &Odometer {
        self.passes.last().map_or(&self.start, |pass| &pass.after)
    }
}

impl<'a> Route<'a> {
    pub(super) fn new(descent: &'a Descent) -> Self {
        let mut route = Self { descent, legs: Vec::new(), stop: None, end: Odometer::START };
        for step in &descent.moves {
            match step {
                // A wrapper without a name says nothing that its one part does not.
                Move::Enter { part, parts }
                    if parts.len() == 1 && descent.parts[*part].known_as.is_none() => {}
                Move::Enter { part, parts } if descent.parts[*part].known_as.is_some() => {
                    route.end.calls += 1;
                    route.begin_leg(*part, parts);
                }
                Move::Enter { part, parts } => match route.legs.last_mut() {
                    Some(leg) if leg.parts.len() == 1 && leg.passes.is_empty() => {
                        (leg.inner, leg.parts) = (*part, parts);
                    }
                    _ => route.begin_leg(*part, parts),
                },
                Move::Pass { part, copies } => {
                    if route.legs.is_empty() {
                        route.begin_leg(*part, std::slice::from_ref(part));
                    }
                    route.end = route.end.passing(descent, *part, copies);
                    if let Some(leg) = route.legs.last_mut() {
                        leg.passes.push(Stride { part: *part, copies, after: route.end.clone() });
                    }
                }
                Move::Stop { part } => route.stop = Some(*part),
                _ => {}
            }
        }
        route
    }

    fn begin_leg(&mut self, whole: usize, parts: &'a [usize]) {
        let (start, passes) = (self.end.clone(), Vec::new());
        self.legs.push(Leg { whole, inner: whole, parts, start, passes });
    }
}
