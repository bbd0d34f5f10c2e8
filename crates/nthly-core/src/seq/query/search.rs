//! Measures, and the descent that stops where a test on a measure turns true.

use crate::seq::substitution::Side;
use crate::seq::walk::Id;
use crate::seq::walk::descent::{Guide, Trail, Verdict};
use crate::seq::walk::fold::{Monoid, Plain};
use crate::seq::walk::tally::Weight;
use crate::{Budget, Engine, Error, Int, Lack, Letter, Question, Result, Seq};

/// The most levels over which a proof of absence waits for a measure to repeat, per doubling of the
/// levels searched.
const LEVELS_WATCHED: usize = 1 << 12;

/// The most parts that a search enters without having measured them.
const VAST_PARTS: usize = 1 << 16;

/// A summary of sequences that can be worked out from the summaries of their parts.
///
/// `join` must be associative, with `empty` as its identity. It need not commute.
///
/// ```
/// # use nthly_core::{Letter, Measure, Seq};
/// struct Largest;
///
/// impl Measure for Largest {
///     type Value = Option<Letter>;
///     fn empty(&self) -> Self::Value { None }
///     fn letter(&self, letter: &Letter) -> Self::Value { Some(letter.clone()) }
///     fn join(&self, left: &Self::Value, right: &Self::Value) -> Self::Value { left.max(right).clone() }
/// }
///
/// assert_eq!(Seq::from("moo").repeat(u64::MAX).measure(&Largest)?, Some('o'.into()));
/// # Ok::<(), nthly_core::Error>(())
/// ```
pub trait Measure {
    /// The summary.
    type Value: Clone;

    /// The summary of no letters.
    fn empty(&self) -> Self::Value;
    /// The summary of one letter.
    fn letter(&self, letter: &Letter) -> Self::Value;
    /// The summary of one sequence followed by another.
    fn join(&self, left: &Self::Value, right: &Self::Value) -> Self::Value;
}

/// A caller's measure, charged a flat rate.
struct Metered<'a, M>(&'a M);

impl<M: Measure> Monoid for Metered<'_, M> {
    type Value = M::Value;

    fn empty(&self) -> M::Value {
        self.0.empty()
    }

    fn letter(&self, letter: &Letter) -> Result<M::Value> {
        Ok(self.0.letter(letter))
    }

    fn join(&self, left: &M::Value, right: &M::Value, budget: &mut Budget) -> Result<M::Value> {
        budget.spend(4)?;
        Ok(self.0.join(left, right))
    }
}

/// A test on the measure of a prefix that stays true once true, with what proves it never will be.
pub(super) trait Target<M: Monoid> {
    fn is_met(&self, prefix: &M::Value) -> bool;

    /// Whether, if `prefix` falls short, so does `prefix` followed by `lap` again and again.
    fn escapes(&self, _: &M, _prefix: &M::Value, _lap: &M::Value, _: &mut Budget) -> Result<bool> {
        Ok(false)
    }

    /// Whether two parts act alike wherever they stand.
    fn is_same_part(&self, _: &M::Value, _: &M::Value) -> bool {
        false
    }

    /// Whether the `later` prefix is no nearer to the target than the `earlier`.
    fn is_no_nearer(&self, _earlier: &M::Value, _later: &M::Value) -> bool {
        false
    }

    /// Whether no word of these letters can ever meet the target.
    fn is_out_of_reach(&self, _alphabet: &[Letter], _prefix: &M::Value) -> bool {
        false
    }
}

struct Test<F>(F);

impl<M: Monoid, F: Fn(&M::Value) -> bool> Target<M> for Test<F> {
    fn is_met(&self, prefix: &M::Value) -> bool {
        self.0(prefix)
    }
}

pub(super) struct Search<M: Monoid, T> {
    fold: Plain<M>,
    target: T,
    prefix: M::Value,
    vast_parts_entered: usize,
}

impl<M: Monoid, T: Target<M>> Search<M, T> {
    /// Descends to the letter at which `target` is first met.
    pub(super) fn run(engine: &mut Engine, root: Id, monoid: M, target: T) -> Result<Trail> {
        let prefix = monoid.empty();
        engine.descend(
            root,
            &mut Self { fold: Plain::new(monoid), target, prefix, vast_parts_entered: 0 },
        )
    }

    /// Adds `value` to the prefix, unless that meets the target.
    fn try_pass(&mut self, value: &M::Value, budget: &mut Budget) -> Result<bool> {
        let longer = self.fold.monoid.join(&self.prefix, value, budget)?;
        let falls_short = !self.target.is_met(&longer);
        if falls_short {
            self.prefix = longer;
        }
        Ok(falls_short)
    }

    /// Follows a tail level by level. Each level's measures fix the next's, so once they repeat
    /// with the target no nearer, it is never met.
    fn never_met_in_tail(&mut self, engine: &mut Engine, part: Id) -> Result<bool> {
        let Some(tail) = engine.terms.as_tail(part).cloned() else { return Ok(false) };
        if self.target.is_out_of_reach(&engine.alphabet_of(part)?, &self.prefix) {
            return Ok(true);
        }
        let (system, lens) =
            (engine.terms.system(tail.system).clone(), engine.terms.viewed(part).1);
        let shed = system.side(tail.letter, Side::Right);
        let (letters, mut values) =
            (system.reachable(shed), vec![self.fold.monoid.empty(); system.len()]);
        for &letter in &letters {
            let power = engine.terms.power(tail.system, letter, tail.level.clone());
            let power = engine.terms.under(power, lens);
            if engine.terms.is_vast(power) {
                return Ok(false);
            }
            // A letter that the tail holds at no level may be one that the measure rejects.
            let Ok(value) = engine.fold(&mut self.fold, power) else { return Ok(false) };
            values[letter as usize] = value;
        }
        let monoid = &self.fold.monoid;
        let mut join_all = |start: M::Value, word: &[u32], values: &[M::Value]| {
            word.iter().try_fold(start, |total, &it| {
                monoid.join(&total, &values[it as usize], &mut engine.budget)
            })
        };
        let mut prefix = self.prefix.clone();
        let mut checkpoint = (prefix.clone(), values.clone());
        let watched =
            tail.level.to_usize().map_or(LEVELS_WATCHED, |level| level.min(LEVELS_WATCHED));
        for level in 1..=watched {
            prefix = join_all(prefix, shed, &values)?;
            if self.target.is_met(&prefix) {
                break;
            }
            let mut raised = values.clone();
            for &letter in &letters {
                raised[letter as usize] = join_all(monoid.empty(), system.image(letter), &values)?;
            }
            values = raised;
            let mut pairs =
                letters.iter().map(|&it| (&checkpoint.1[it as usize], &values[it as usize]));
            if self.target.is_no_nearer(&checkpoint.0, &prefix)
                && pairs.all(|(earlier, later)| self.target.is_same_part(earlier, later))
            {
                return Ok(true);
            }
            if level.is_power_of_two() {
                checkpoint = (prefix.clone(), values.clone());
            }
        }
        Ok(false)
    }
}

impl<M: Monoid, T: Target<M>> Guide for Search<M, T> {
    fn judge(&mut self, engine: &mut Engine, part: Id) -> Result<Verdict> {
        if engine.terms.is_infinite(part) {
            return Ok(if self.never_met_in_tail(engine, part)? {
                Verdict::Never
            } else {
                Verdict::Enter
            });
        }
        // What cannot be folded is entered on the chance that the stop comes early.
        if engine.terms.is_vast(part) {
            self.vast_parts_entered += 1;
            return if self.vast_parts_entered > VAST_PARTS {
                Err(Error::Unsettled(Question::HighLevel))
            } else {
                Ok(Verdict::Enter)
            };
        }
        let value = engine.fold(&mut self.fold, part)?;
        Ok(if self.try_pass(&value, &mut engine.budget)? { Verdict::Pass } else { Verdict::Enter })
    }

    fn pass_copies(
        &mut self,
        engine: &mut Engine,
        body: Id,
        most: Option<&Int>,
    ) -> Result<Option<Int>> {
        if engine.terms.is_vast(body) {
            return Ok(Some(Int::ZERO));
        }
        let lap = engine.fold(&mut self.fold, body)?;
        let budget = &mut engine.budget;
        if most.is_none() && self.target.escapes(&self.fold.monoid, &self.prefix, &lap, budget)? {
            return Ok(None);
        }
        // Strides double while they pass, and then halve.
        let (mut passed, mut strides, mut is_growing) = (Int::ZERO, vec![(Int::ONE, lap)], true);
        while let Some((copies, value)) = strides.pop() {
            let further = (&passed + &copies).within_limit()?;
            budget.spend_on(&further)?;
            let fits = most.is_none_or(|most| further <= *most) && self.try_pass(&value, budget)?;
            is_growing &= fits;
            if fits {
                passed = further;
            }
            if is_growing {
                let doubled = (&copies * 2, self.fold.monoid.join(&value, &value, budget)?);
                strides.extend([(copies, value), doubled]);
            }
        }
        Ok(Some(passed))
    }

    fn scale(&self) -> usize {
        64
    }
}

impl Engine {
    /// The value of `measure` on a finite sequence. Each distinct part is measured once, and its
    /// value is freed after its last use.
    ///
    /// ```
    /// # use nthly_core::{Engine, Letter, Measure, Seq};
    /// struct Parity;
    /// impl Measure for Parity {
    ///     type Value = bool;
    ///     fn empty(&self) -> bool { false }
    ///     fn letter(&self, _: &Letter) -> bool { true }
    ///     fn join(&self, left: &bool, right: &bool) -> bool { left != right }
    /// }
    /// assert!(Engine::default().measure(&Seq::from("moo").repeat(u64::MAX), &Parity)?);
    /// # Ok::<(), nthly_core::Error>(())
    /// ```
    pub fn measure<M: Measure>(&mut self, seq: &Seq, measure: &M) -> Result<M::Value> {
        seq.require_finite(Lack::End)?;
        let root = self.root(seq);
        self.fold_once(&mut Plain::new(Metered(measure)), root)
    }

    /// The length of the shortest prefix on whose measure `test` is true, or `None` if a finite
    /// sequence has none. Once true, `test` must stay true for longer prefixes.
    ///
    /// ```
    /// # use nthly_core::{Engine, Letter, Measure, Seq};
    /// struct Vowels;
    ///
    /// impl Measure for Vowels {
    ///     type Value = u64;
    ///     fn empty(&self) -> u64 { 0 }
    ///     fn letter(&self, letter: &Letter) -> u64 { (*letter == 'o'.into()).into() }
    ///     fn join(&self, left: &u64, right: &u64) -> u64 { left + right }
    /// }
    ///
    /// let moos = Seq::from("moo").cycle();
    /// assert_eq!(Engine::default().search(&moos, &Vowels, |&vowels| vowels >= 101)?, Some(152.into()));
    /// # Ok::<(), nthly_core::Error>(())
    /// ```
    pub fn search<M: Measure>(
        &mut self,
        seq: &Seq,
        measure: &M,
        test: impl Fn(&M::Value) -> bool,
    ) -> Result<Option<Int>> {
        if test(&measure.empty()) {
            return Ok(Some(Int::ZERO));
        }
        let root = self.root(seq);
        let trail = Search::run(self, root, Metered(measure), Test(test))?;
        self.length_through_stop(&trail)
    }

    pub(super) fn length_through_stop(&mut self, trail: &Trail) -> Result<Option<Int>> {
        trail.stop.map(|_| Ok(self.total(&Weight::Length, trail.passed(), 0)? + 1)).transpose()
    }
}
