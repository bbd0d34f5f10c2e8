//! Makes a failing input smaller, for as long as it gets the same verdict.
//!
//! Every candidate is an edited [`Case`] that is replayed through the problem, so it is a valid
//! input and has its right answer.

use std::collections::{HashMap, HashSet};
use std::ops::Range;
use std::time::{Duration, Instant};

use nthly_core::Int;
use nthly_lang::Result;

use super::inputs::{Author, Case, Keep, Kind, Smallest, Stage, Test, power_of_two};
use super::verdict::Failure;

/// No candidate is started after this long.
const TIME: Duration = Duration::from_secs(8);
/// How many of the smallest inputs are tried before the other passes, and after them, for an
/// example, which fails before the suite gets to any.
const SMALLEST: [usize; 2] = [8, 40];

/// Judges a candidate.
type Try<'a> = &'a dyn Fn(Test) -> Result<Option<Failure>>;

/// Returns the failure on the smallest input that was found. `stage` is where `failure` is from.
pub(super) fn shrink(
    author: &Author,
    judge: Try,
    stage: Stage,
    failure: Failure,
) -> Result<Failure> {
    let (deadline, tried) = (Instant::now() + TIME, HashSet::new());
    let mut shrinker =
        Shrinker { author, judge, deadline, tried, best: failure, has_shrunk: false };
    match stage {
        // All smaller inputs have passed.
        Stage::Small => {}
        Stage::Example if shrinker.try_smallest(SMALLEST[0])? => {}
        Stage::Example => {
            shrinker.reduce()?;
            shrinker.try_smallest(SMALLEST[1])?;
        }
        _ => shrinker.reduce()?,
    }
    Ok(shrinker.best)
}

struct Shrinker<'a> {
    author: &'a Author<'a>,
    judge: Try<'a>,
    deadline: Instant,
    tried: HashSet<u64>,
    best: Failure,
    has_shrunk: bool,
}

impl Shrinker<'_> {
    /// Tries the smallest inputs in order, and returns whether one fails, which is then the least.
    fn try_smallest(&mut self, count: usize) -> Result<bool> {
        let mut smallest = Smallest::new();
        for _ in 0..count {
            let Some(outcome) = smallest.next(self.author)? else { break };
            if self.has_time() && self.consider(outcome.test())? {
                return Ok(true);
            }
        }
        Ok(false)
    }

    /// Deletes and lowers until neither helps, or the time is up.
    fn reduce(&mut self) -> Result<()> {
        self.has_shrunk = true;
        while std::mem::take(&mut self.has_shrunk) {
            self.for_each_read(Self::delete_counted)?;
            self.for_each_read(Self::clear_items)?;
            self.for_each_read(Self::lower_each)?;
        }
        Ok(())
    }

    fn has_time(&self) -> bool {
        Instant::now() < self.deadline
    }

    fn case(&self) -> &Case {
        &self.best.test.case
    }

    /// A pass changes nothing before the read that it is given, but may remove later ones.
    fn for_each_read(&mut self, pass: fn(&mut Self, usize) -> Result<()>) -> Result<()> {
        let mut read = 0;
        while read < self.case().reads.len() && self.has_time() {
            pass(self, read)?;
            read += 1;
        }
        Ok(())
    }

    /// If the read counts items or rounds, deletes chunks of them, and lowers it to match.
    fn delete_counted(&mut self, read: usize) -> Result<()> {
        self.for_each_chunk(
            |case| Counted::by(case, read).map_or(0, |counted| counted.len),
            |case, chunk| {
                if let Some(counted) = Counted::by(case, read) {
                    counted.delete(case, chunk);
                }
            },
        )
    }

    /// Gives chunks of a list or a text their simplest value.
    fn clear_items(&mut self, read: usize) -> Result<()> {
        self.for_each_chunk(
            |case| case.reads[read].offsets.len(),
            |case, chunk| case.reads[read].offsets[chunk].fill(Int::ZERO),
        )
    }

    /// Tries `edit` on the whole, then on each half, each quarter and so on, from the end.
    fn for_each_chunk(
        &mut self,
        len: impl Fn(&Case) -> usize,
        edit: impl Fn(&mut Case, Range<usize>),
    ) -> Result<()> {
        let mut width = len(self.case());
        while width > 0 {
            let mut end = len(self.case());
            while end > 0 && self.has_time() {
                let start = end.saturating_sub(width);
                self.try_edit(|case| edit(case, start..end))?;
                end = start.min(len(self.case()));
            }
            width = if width == 1 { 0 } else { width.min(len(self.case())).div_ceil(2) };
        }
        Ok(())
    }

    fn lower_each(&mut self, read: usize) -> Result<()> {
        (0..self.case().reads[read].offsets.len()).try_for_each(|item| self.lower(read, item))
    }

    /// Bisects an offset's number of bits, and then its value.
    fn lower(&mut self, read: usize, item: usize) -> Result<()> {
        let offset = |this: &Self| this.case().reads[read].offsets[item].clone();
        let sign = if offset(self).is_negative() { -1 } else { 1 };
        let fails_at = |this: &mut Self, magnitude: &Int| {
            this.try_edit(|case| case.reads[read].offsets[item] = magnitude * sign)
        };
        let mut passing = Int::ZERO;
        if offset(self).is_zero() || fails_at(self, &passing)? {
            return Ok(());
        }
        while self.has_time() {
            let failing = offset(self).abs();
            let middle = match (passing.bit_len(), failing.bit_len()) {
                (low, high) if low + 1 < high => {
                    power_of_two((low + high) / 2 - 1).max(&passing * 2)
                }
                _ => (&passing + &failing).div_mod(&2.into()).unwrap_or_default().0,
            };
            if middle <= passing || middle >= failing {
                break;
            }
            if !fails_at(self, &middle)? {
                passing = middle;
            }
        }
        // A failure that needs an even number, say, hides from a bisection.
        for step in [2, 3] {
            while offset(self).abs() > step && fails_at(self, &(offset(self).abs() - step))? {}
        }
        Ok(())
    }

    /// Returns whether the edited case is smaller and fails alike, and is therefore the new best.
    fn try_edit(&mut self, edit: impl FnOnce(&mut Case)) -> Result<bool> {
        if !self.has_time() {
            return Ok(false);
        }
        let mut case = self.case().clone();
        edit(&mut case);
        if !case.is_within_bounds() || case.size() >= self.case().size() {
            return Ok(false);
        }
        for keep in [Keep::Offsets, Keep::Values] {
            let test = self.author.make(&mut case.replay(keep))?.test();
            let has_moved = test.as_ref().is_none_or(|test| !test.case.has_origins_of(&case));
            if self.consider(test)? {
                return Ok(true);
            }
            if !has_moved || !self.has_time() {
                break;
            }
        }
        Ok(false)
    }

    fn consider(&mut self, test: Option<Test>) -> Result<bool> {
        let Some(test) = test else { return Ok(false) };
        let best = &self.best.test;
        // An example that no case could make is known only by its text.
        let is_smaller = match best.case.reads.is_empty() {
            true => test.input.len() < best.input.len(),
            false => test.case.size() < best.case.size(),
        };
        if !is_smaller || !self.tried.insert(test.digest()) {
            return Ok(false);
        }
        let failure = (self.judge)(test)?.filter(|it| it.verdict == self.best.verdict);
        let Some(failure) = failure else { return Ok(false) };
        (self.best, self.has_shrunk) = (failure, true);
        Ok(true)
    }
}

/// The later lists and rounds of which there are as many as some read says.
struct Counted {
    count: usize,
    len: usize,
    /// The reads that have `len` items.
    lists: Vec<usize>,
    /// The read that starts each of `len` rounds, or else none.
    rounds: Vec<usize>,
}

impl Counted {
    fn by(case: &Case, count: usize) -> Option<Self> {
        let counter = case.reads.get(count).filter(|read| read.kind != Kind::Items)?;
        let len = counter.values().next()?.to_usize().filter(|len| *len > 1)?;
        let scope =
            (count + 1..case.reads.len()).take_while(|it| case.reads[*it].name != counter.name);
        let (mut lists, mut places) = (Vec::new(), HashMap::<&str, Vec<usize>>::new());
        for place in scope {
            let read = &case.reads[place];
            places.entry(&read.name).or_default().push(place);
            if read.kind == Kind::Items && read.offsets.len() == len {
                lists.push(place);
            }
        }
        let rounds = places.into_values().filter(|it| it.len() == len).min().unwrap_or_default();
        if !rounds.is_empty() {
            lists.retain(|list| *list < rounds[0]);
        }
        (!lists.is_empty() || !rounds.is_empty()).then_some(Self { count, len, lists, rounds })
    }

    fn delete(&self, case: &mut Case, chunk: Range<usize>) {
        case.reads[self.count].offsets[0] -= &Int::from(chunk.len());
        for list in &self.lists {
            case.reads[*list].offsets.drain(chunk.clone());
        }
        // The last rounds need no deleting: with the lower count, they are not replayed.
        if let Some(end) = self.rounds.get(chunk.end) {
            case.reads.drain(self.rounds[chunk.start]..*end);
        }
    }
}
