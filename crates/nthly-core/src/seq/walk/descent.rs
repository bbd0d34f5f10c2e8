//! The one descent: pass whole parts while the stop lies beyond them, and enter the one that has it.

use super::open::{Shape, Span};
use super::tally::{Tally, Weight};
use super::term::{Id, Terms};
use crate::{Engine, Int, Result};

pub(crate) enum Verdict {
    /// The stop lies beyond this part, which the guide has now counted.
    Pass,
    /// The stop may lie in this part. If it is a letter, it is the stop.
    Enter,
    /// The stop is where this part starts.
    Halt,
    /// This part is infinite, and the stop is proved not to come.
    Never,
}

/// Knows where a descent stops.
pub(crate) trait Guide {
    fn judge(&mut self, engine: &mut Engine, part: Id) -> Result<Verdict>;

    /// Passes as many whole copies of `body` as it can, up to `most`, and returns how many.
    /// `None` proves that the stop never comes.
    fn pass_copies(
        &mut self,
        engine: &mut Engine,
        body: Id,
        most: Option<&Int>,
    ) -> Result<Option<Int>>;

    /// Roughly the bits of the distance to the stop.
    fn scale(&self) -> usize;
}

pub(crate) enum Step {
    Enter(Id, Option<Span>),
    Pass(Id, Int),
}

/// What a descent has yet to look at.
enum Ahead {
    Parts(Span),
    Copies(Id, Option<Int>),
}

/// The way that a descent took.
#[derive(Default)]
pub(crate) struct Trail {
    pub(crate) steps: Vec<Step>,
    /// The term that starts at the stop, if there is one.
    pub(crate) stop: Option<Id>,
    ahead: Vec<Ahead>,
}

impl Trail {
    /// The parts before the stop, each with its number of copies.
    pub(crate) fn passed(&self) -> impl Iterator<Item = (Id, &Int)> + Clone {
        self.steps.iter().filter_map(|step| match step {
            Step::Pass(part, times) => Some((*part, times)),
            Step::Enter(..) => None,
        })
    }

    /// The parts from the stop on.
    pub(crate) fn rest(self, terms: &mut Terms) -> Vec<Id> {
        let mut rest = Vec::from_iter(self.stop);
        for ahead in self.ahead.into_iter().rev() {
            match ahead {
                Ahead::Parts(span) => rest.extend(terms.parts(span)),
                Ahead::Copies(body, times) => rest.push(terms.repeat(body, times)),
            }
        }
        rest
    }
}

impl Engine {
    pub(crate) fn descend(&mut self, root: Id, guide: &mut impl Guide) -> Result<Trail> {
        let (mut trail, mut part) = (Trail::default(), root);
        loop {
            self.budget.spend(3)?;
            match guide.judge(self, part)? {
                Verdict::Pass => trail.steps.push(Step::Pass(part, Int::ONE)),
                Verdict::Never => return Ok(Trail { ahead: Vec::new(), ..trail }),
                Verdict::Halt => return Ok(Trail { stop: Some(part), ..trail }),
                Verdict::Enter => {
                    let leap = self.terms.leap(part, guide.scale());
                    match leap.map_or_else(|| self.open(part), |span| Ok(Shape::Parts(span)))? {
                        Shape::Letter => return Ok(Trail { stop: Some(part), ..trail }),
                        Shape::Parts(span) => {
                            trail.steps.push(Step::Enter(part, Some(span)));
                            trail.ahead.push(Ahead::Parts(span));
                        }
                        Shape::Repeat(body) => {
                            trail.steps.push(Step::Enter(part, None));
                            trail.ahead.push(Ahead::Copies(body, self.terms.times(part).cloned()));
                        }
                    }
                }
            }
            match self.next_part(&mut trail, guide)? {
                Some(next) => part = next,
                None => return Ok(Trail { ahead: Vec::new(), ..trail }),
            }
        }
    }

    fn next_part(&mut self, trail: &mut Trail, guide: &mut impl Guide) -> Result<Option<Id>> {
        while let Some(ahead) = trail.ahead.last_mut() {
            match ahead {
                Ahead::Parts(span) => {
                    if let Some(part) = self.terms.take_first(span) {
                        return Ok(Some(part));
                    }
                }
                Ahead::Copies(body, left) => {
                    let Some(passed) = guide.pass_copies(self, *body, left.as_ref())? else {
                        break;
                    };
                    let is_spent = left.as_ref() == Some(&passed);
                    *left = left.take().map(|left| left - &passed - 1);
                    if !passed.is_zero() {
                        trail.steps.push(Step::Pass(*body, passed));
                    }
                    if !is_spent {
                        return Ok(Some(*body));
                    }
                }
            }
            trail.ahead.pop();
        }
        Ok(None)
    }

    /// Descends past the first `letters` letters, and enters no part that starts there.
    pub(crate) fn skip(&mut self, root: Id, letters: &Int) -> Result<Trail> {
        let mut guide = Countdown::new(self, Weight::Length, letters);
        guide.halts_at_zero = true;
        self.descend(root, &mut guide)
    }
}

/// Stops at the letter that takes a length or a count past a number.
pub(crate) struct Countdown {
    weight: Weight,
    tally: Tally,
    left: Int,
    halts_at_zero: bool,
}

impl Countdown {
    pub(crate) fn new(engine: &mut Engine, weight: Weight, left: &Int) -> Self {
        let tally = engine.tallies.up_to(weight.clone(), left);
        Self { weight, tally, left: left.clone(), halts_at_zero: false }
    }

    /// Whether an infinite term is proved to add nothing.
    fn adds_nothing(&self, engine: &mut Engine, part: Id) -> Result<bool> {
        match &self.weight {
            Weight::Count(letter) if engine.terms.as_tail(part).is_some() => {
                Ok(!engine.alphabet_of(part)?.contains(letter))
            }
            _ => Ok(false),
        }
    }
}

impl Guide for Countdown {
    #[inline]
    fn judge(&mut self, engine: &mut Engine, part: Id) -> Result<Verdict> {
        if self.halts_at_zero && self.left.is_zero() {
            return Ok(Verdict::Halt);
        }
        if engine.tallies.known(&self.tally, part).is_none() {
            engine.fold(&mut self.tally, part)?;
        }
        match engine.tallies.known(&self.tally, part) {
            Some(Some(amount)) if *amount <= self.left => {
                self.left -= amount;
                engine.budget.spend_on(&self.left)?;
                Ok(Verdict::Pass)
            }
            Some(Some(_)) => Ok(Verdict::Enter),
            _ => Ok(if self.adds_nothing(engine, part)? { Verdict::Never } else { Verdict::Enter }),
        }
    }

    fn pass_copies(
        &mut self,
        engine: &mut Engine,
        body: Id,
        most: Option<&Int>,
    ) -> Result<Option<Int>> {
        let Some(amount) = engine.fold(&mut self.tally, body)? else { return Ok(Some(Int::ZERO)) };
        engine.budget.spend_on_product(&self.left, &amount)?;
        let Some((copies, _)) = self.left.div_mod(&amount) else { return Ok(most.cloned()) };
        let copies = most.map_or(&copies, |most| most.min(&copies)).clone();
        self.left -= &(amount * &copies);
        Ok(Some(copies))
    }

    fn scale(&self) -> usize {
        self.left.bit_len()
    }
}
