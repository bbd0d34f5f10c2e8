//! The longest run of one letter.

use crate::seq::graph::Progression;
use crate::seq::walk::fold::{Monoid, PlainFold};
use crate::seq::walk::{Id, Walker};
use crate::{Budget, Int, Letter, Result};

/// The runs of the letter at a part's start and end, and the longest anywhere in it.
#[derive(Clone, Default)]
struct RunLengths {
    first: Int,
    last: Int,
    longest: Int,
    has_other_letters: bool,
}

struct RunsOf<'a>(&'a Letter);

impl RunLengths {
    fn unbroken(len: Int) -> Self {
        Self { first: len.clone(), last: len.clone(), longest: len, has_other_letters: false }
    }

    fn none() -> Self {
        Self { has_other_letters: true, ..Self::default() }
    }
}

impl Monoid for RunsOf<'_> {
    type Value = RunLengths;

    fn empty(&self) -> RunLengths {
        RunLengths::default()
    }

    fn letter(&self, letter: &Letter) -> Result<RunLengths> {
        Ok(if letter == self.0 { RunLengths::unbroken(Int::ONE) } else { RunLengths::none() })
    }

    fn join(
        &self,
        left: &RunLengths,
        right: &RunLengths,
        budget: &mut Budget,
    ) -> Result<RunLengths> {
        let across = (&left.last + &right.first).within_limit()?;
        budget.spend_on(&across)?;
        Ok(RunLengths {
            first: if left.has_other_letters { &left.first } else { &across }.clone(),
            last: if right.has_other_letters { &right.last } else { &across }.clone(),
            longest: (&across).max(&left.longest).max(&right.longest).clone(),
            has_other_letters: left.has_other_letters || right.has_other_letters,
        })
    }

    fn repeat(&self, lap: &RunLengths, times: &Int, budget: &mut Budget) -> Result<RunLengths> {
        if lap.has_other_letters {
            return self.join(lap, lap, budget);
        }
        budget.spend_on_product(&lap.longest, times)?;
        Ok(RunLengths::unbroken((&lap.longest * times).within_limit()?))
    }

    fn range(&self, range: &Progression, _: bool) -> Option<RunLengths> {
        self.0.as_int().is_none_or(|it| !range.contains(it)).then(RunLengths::none)
    }
}

impl Walker {
    pub(crate) fn longest_run(&mut self, root: Id, letter: &Letter) -> Result<Int> {
        Ok(self.fold_once(&mut PlainFold::new(RunsOf(letter)), root)?.longest)
    }
}
