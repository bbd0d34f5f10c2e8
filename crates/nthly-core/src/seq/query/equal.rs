//! Exact equality, by comparing overlapping parts.
//!
//! Two parts at one shift are compared once, however often they meet. Definitions that are built
//! alike meet at few shifts; others run out of budget, and are refused.

use rustc_hash::FxHashSet;

use crate::seq::engine::Engine;
use crate::seq::graph::Seq;
use crate::seq::walk::{Id, Opened};
use crate::{Error, Int, Question, Result};

/// How far two infinite words are compared in the hope of a difference.
const LETTERS_TRIED: u64 = 1 << 16;

impl Engine {
    /// Whether two sequences have the same letters. The answer is exact, or the query is refused.
    ///
    /// ```
    /// # use nthly_core::{Engine, Seq};
    /// let left = Seq::from("ab").repeat(u64::MAX) + Seq::from("a");
    /// let right = Seq::from("a") + Seq::from("ba").repeat(u64::MAX);
    /// assert!(Engine::default().equal(&left, &right)?);
    /// # Ok::<(), nthly_core::Error>(())
    /// ```
    pub fn equal(&mut self, left: &Seq, right: &Seq) -> Result<bool> {
        use crate::seq::graph::SeqForm::Letters;
        if let (Letters(left), Letters(right)) = (left.bare().form(), right.bare().form()) {
            self.walker.budget.spend(left.len() as u64 / 4)?;
            return Ok(left == right);
        }
        if left.is_finite() != right.is_finite() {
            return Ok(false);
        }
        let pair = [self.root(left), self.walker.terms.of(right)];
        let [left, right] = [self.unwrapped(pair[0])?, self.unwrapped(pair[1])?];
        if left == right {
            return Ok(true);
        }
        let enough = Int::from(LETTERS_TRIED);
        let lens =
            [self.walker.length_up_to(left, &enough)?, self.walker.length_up_to(right, &enough)?];
        if lens[0] != lens[1] || !self.prefixes_agree(left, right, &lens[0])? {
            return Ok(false);
        }
        if self.walker.terms.is_infinite(left) {
            return self.endless_agree(left, right);
        }
        Ok(self.walker.length(left)? == self.walker.length(right)?
            && self.overlaps_agree(left, right)?)
    }

    /// The first term on the way down that is more than a wrapper of another.
    fn unwrapped(&mut self, mut id: Id) -> Result<Id> {
        while let Opened::Parts(span) = self.walker.open(id)?
            && let &[only] = self.walker.terms.parts(span)
        {
            id = only;
        }
        Ok(id)
    }

    fn endless_agree(&mut self, left: Id, right: Id) -> Result<bool> {
        let (first, second) = (self.walker.ending(left)?, self.walker.ending(right)?);
        if first.endless == second.endless && first.start == second.start {
            return self.prefixes_agree(left, right, &first.start);
        }
        let mut enough = first.start.max(second.start);
        for endless in [first.endless, second.endless] {
            let endless = self.unwrapped(endless)?;
            let Opened::Repeat(lap) = self.walker.open(endless)? else {
                return Err(Error::Unsettled(Question::Difference));
            };
            enough += &self.walker.length(lap)?;
        }
        // Periodic words that agree for the sum of their periods agree for ever (Fine and Wilf).
        self.prefixes_agree(left, right, &enough)
    }

    fn prefixes_agree(&mut self, left: Id, right: Id, len: &Int) -> Result<bool> {
        let (left, right) = (
            self.walker.cover(left, &Int::ZERO, Some(len))?,
            self.walker.cover(right, &Int::ZERO, Some(len))?,
        );
        let (left, right) = (self.walker.terms.group(left), self.walker.terms.group(right));
        self.overlaps_agree(left, right)
    }

    /// Whether two finite terms that start together agree wherever both have a letter.
    fn overlaps_agree(&mut self, left: Id, right: Id) -> Result<bool> {
        // In each task, the second term starts `shift` letters after the first.
        let (mut done, mut pending) = (FxHashSet::default(), vec![(left, right, Int::ZERO)]);
        while let Some((first, second, shift)) = pending.pop() {
            self.walker.budget.spend(30)?;
            self.walker.budget.reserve(64)?;
            self.walker.budget.spend_on(&shift)?;
            if first == second && shift.is_zero() || !done.insert((first, second, shift.clone())) {
                continue;
            }
            let (first_len, second_len) = (self.walker.length(first)?, self.walker.length(second)?);
            let first_is_letter = self.walker.terms.as_letter(first).is_some();
            if first_is_letter && self.walker.terms.as_letter(second).is_some() {
                return Ok(false);
            }
            let splits_first =
                first_len > second_len || first_len == second_len && !first_is_letter;
            let (long, short, short_len, mut shift) = if splits_first {
                (first, second, second_len, shift)
            } else {
                (second, first, first_len, -shift)
            };
            let mut tasks = Vec::new();
            for part in self.walker.split(long)? {
                let len = self.walker.length(part)?;
                if (&shift + &short_len).min(len.clone()) > shift.clone().max(Int::ZERO) {
                    tasks.push((part, short, shift.clone()));
                }
                shift -= &len;
            }
            pending.extend(tasks.into_iter().rev());
        }
        Ok(true)
    }
}
