//! A descent's moves, grouped by the part that they are made in, with their running totals.

use nthly_core::Int;
use nthly_core::event::{Descent, Goal, Move, Part};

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
pub(super) struct Leg {
    pub(super) whole: usize,
    /// The repeat that it goes through: `whole`, or one without a name that is all of it.
    pub(super) repeat: Option<usize>,
    /// Otherwise, what it is made of.
    pub(super) parts: Vec<usize>,
    /// Those of them that are not passed, with each group that was entered replaced by its members.
    pub(super) ahead: Vec<usize>,
    /// The reading on entering, which counts this part among the calls.
    pub(super) start: Odometer,
    pub(super) passes: Vec<PassedRun>,
}

/// What is passed in one row: copies of a part, or several runs of plain letters.
pub(super) struct PassedRun {
    pub(super) parts: Vec<usize>,
    pub(super) copies: Int,
    pub(super) after: Odometer,
}

pub(super) struct Route<'a> {
    pub(super) descent: &'a Descent,
    pub(super) legs: Vec<Leg>,
    /// The block of numerals in which a division finds the position, after the last leg.
    pub(super) numerals: Option<usize>,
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

impl Leg {
    pub(super) fn end(&self) -> &Odometer {
        self.passes.last().map_or(&self.start, |pass| &pass.after)
    }
}

impl<'a> Route<'a> {
    pub(super) fn new(descent: &'a Descent) -> Self {
        let mut route =
            Self { descent, legs: Vec::new(), numerals: None, stop: None, end: Odometer::START };
        for step in &descent.moves {
            match step {
                Move::Enter { part, parts } if route.numerals.is_none() => {
                    route.enter(*part, parts)
                }
                Move::Pass { part, copies } => route.pass(*part, copies),
                Move::Stop { part } => route.stop = Some(*part),
                _ => {}
            }
        }
        route
    }

    fn enter(&mut self, whole: usize, parts: &[usize]) {
        let part = &self.descent.parts[whole];
        if matches!(self.descent.goal, Goal::Letter { .. }) && width_of_numerals(part).is_some() {
            self.numerals = Some(whole);
            return;
        }
        self.end.calls += usize::from(part.known_as.is_some());
        match self
            .legs
            .last_mut()
            .filter(|leg| part.known_as.is_none() && leg.ahead.first() == Some(&whole))
        {
            // The engine's groups of a long join or a long literal are nothing to a reader.
            Some(leg) if !parts.is_empty() => drop(leg.ahead.splice(..1, parts.iter().copied())),
            Some(leg) if leg.ahead.len() == 1 && leg.passes.is_empty() => {
                (leg.repeat, leg.ahead) = (Some(whole), Vec::new());
            }
            _ => self.begin_leg(whole, parts),
        }
    }

    fn pass(&mut self, part: usize, copies: &Int) {
        if self.legs.is_empty() && self.numerals.is_none() {
            self.begin_leg(part, &[part]);
        }
        self.end = self.end.passing(self.descent, part, copies);
        let Some(leg) = self.legs.last_mut().filter(|_| self.numerals.is_none()) else { return };
        leg.ahead.drain(..leg.ahead.len().min(1));
        let is_plain = |part: &usize| {
            let Part { letters, numerals, .. } = &self.descent.parts[*part];
            letters.is_some() && numerals.is_none() && leg.repeat.is_none()
        };
        let is_continued =
            is_plain(&part) && leg.passes.last().is_some_and(|last| is_plain(&last.parts[0]));
        let mut parts =
            leg.passes.pop_if(|_| is_continued).map_or_else(Vec::new, |last| last.parts);
        parts.push(part);
        leg.passes.push(PassedRun { parts, copies: copies.clone(), after: self.end.clone() });
    }

    fn begin_leg(&mut self, whole: usize, parts: &[usize]) {
        let (repeat, start) = (parts.is_empty().then_some(whole), self.end.clone());
        self.legs.push(Leg {
            whole,
            repeat,
            parts: parts.to_vec(),
            ahead: parts.to_vec(),
            start,
            passes: Vec::new(),
        });
    }
}

/// The digits of each number in a block of numerals that holds nothing but digits.
pub(super) fn width_of_numerals(part: &Part) -> Option<Int> {
    let numbers = part.numerals.as_ref().filter(|numbers| !numbers.start.is_negative())?;
    let width = Int::from(numbers.start.to_string().len());
    (part.len == Some((&numbers.end - &numbers.start) * &width)).then_some(width)
}
