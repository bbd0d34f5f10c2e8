//! The running sum of a list: how high it gets, and when it first gets somewhere.

use super::search::{Search, Target};
use super::trace::Goal;
use crate::seq::walk::fold::{Monoid, Plain};
use crate::{Budget, Engine, Error, Int, Lack, Letter, Result, Seq};

/// Where a running sum from 0 ends, and the highest that it has been, 0 included.
#[derive(Clone, Default, PartialEq)]
pub(super) struct Climb {
    pub(super) sum: Int,
    pub(super) peak: Int,
}

pub(super) struct Climbs;

impl Monoid for Climbs {
    type Value = Climb;

    fn empty(&self) -> Climb {
        Climb::default()
    }

    fn letter(&self, letter: &Letter) -> Result<Climb> {
        let sum = letter.as_int().ok_or_else(|| Error::NotAnInteger(letter.clone()))?.clone();
        Ok(Climb { peak: sum.clone().max(Int::ZERO), sum })
    }

    fn join(&self, left: &Climb, right: &Climb, budget: &mut Budget) -> Result<Climb> {
        let (sum, peak) =
            (&left.sum + &right.sum, (&left.sum + &right.peak).max(left.peak.clone()));
        budget.spend_on(&sum)?;
        budget.spend_on(&peak)?;
        Ok(Climb { sum: sum.within_limit()?, peak })
    }

    fn repeat(&self, lap: &Climb, times: &Int, budget: &mut Budget) -> Result<Climb> {
        budget.spend_on_product(&lap.sum, times)?;
        let sum = (&lap.sum * times).within_limit()?;
        Ok(Climb { peak: (&sum - &lap.sum).max(Int::ZERO) + &lap.peak, sum })
    }

    /// Going up, the sum is highest at one end. Going down, it is highest after the last positive letter.
    fn range(&self, start: &Int, len: &Int, is_reversed: bool) -> Option<Climb> {
        let (end, skipped) = (start + len, (-start).clamp(Int::ZERO, len.clone()));
        let from = |first: &Int| ((first + &end - 1) * (&end - first)).divide(&2.into()).0;
        let peak = if is_reversed { from(&(start + skipped)) } else { from(start).max(Int::ZERO) };
        Some(Climb { sum: from(start), peak })
    }
}

struct Height<'a>(&'a Int);

impl Target<Climbs> for Height<'_> {
    fn is_met(&self, prefix: &Climb) -> bool {
        prefix.peak >= *self.0
    }

    fn escapes(&self, _: &Climbs, prefix: &Climb, lap: &Climb, _: &mut Budget) -> Result<bool> {
        Ok(lap.sum <= 0 && &prefix.sum + &lap.peak < *self.0)
    }

    fn is_same_part(&self, earlier: &Climb, later: &Climb) -> bool {
        earlier == later
    }

    fn is_no_nearer(&self, earlier: &Climb, later: &Climb) -> bool {
        later.sum <= earlier.sum
    }

    fn is_out_of_reach(&self, alphabet: &[Letter], _: &Climb) -> bool {
        alphabet.iter().all(|letter| letter.as_int().is_some_and(|step| *step <= 0))
    }
}

impl Engine {
    /// The smallest `n` for which the first `n` letters sum to at least `height`, or `None` if it
    /// is proved that there is none.
    ///
    /// Takes O(depth) steps once the sums are folded.
    ///
    /// ```
    /// # use nthly_core::{Engine, Seq};
    /// assert_eq!(Engine::default().reach(&Seq::from([3, -3]).cycle(), 4)?, None);
    /// # Ok::<(), nthly_core::Error>(())
    /// ```
    pub fn reach(&mut self, seq: &Seq, height: impl Into<Int>) -> Result<Option<Int>> {
        let height = height.into();
        if height <= 0 {
            return Ok(Some(Int::ZERO));
        }
        let root = self.root(seq);
        let trail = Search::run(self, root, Climbs, Height(&height))?;
        self.trace(root, &trail, || Goal::Reach { height })?;
        self.length_through_stop(&trail)
    }

    /// The largest sum of a prefix, the empty one included.
    ///
    /// ```
    /// # use nthly_core::{Engine, Seq};
    /// assert_eq!(Engine::default().peak(&Seq::from([5, -1]).repeat(3))?, 13);
    /// # Ok::<(), nthly_core::Error>(())
    /// ```
    pub fn peak(&mut self, seq: &Seq) -> Result<Int> {
        seq.require_finite(Lack::Peak)?;
        let root = self.root(seq);
        self.fold_once(&mut Plain::new(Climbs), root)?.peak.within_limit()
    }
}
