//! Counts and finds a word across joins.
//!
//! A part is summed up by its count, the longest start of the pattern that ends it, and the longest
//! end of the pattern that starts it. The occurrences across a join are then the pairs of borders,
//! one from each side, that make up the pattern. A join takes O(pattern) steps at worst, and no
//! part needs a table.

use std::collections::BTreeMap;
use std::rc::Rc;

use crate::seq::graph::Progression;
use crate::seq::walk::descent::Trail;
use crate::seq::walk::fold::{Monoid, PlainFold};
use crate::seq::walk::search::Target;
use crate::seq::walk::{Id, Walker};
use crate::{Budget, Int, Letter, Result};

/// The number of a letter that the pattern lacks.
const FOREIGN: u32 = u32::MAX;

/// Knuth, Morris and Pratt's matcher. A state is the length of a proper prefix of the pattern.
struct Matcher {
    pattern: Vec<u32>,
    /// The longest proper border of each prefix.
    border: Vec<u32>,
    /// The longest border that goes on with another letter, which bounds a step by O(log).
    retry: Vec<u32>,
}

impl Matcher {
    fn new(pattern: Vec<u32>) -> Self {
        let mut matcher = Self { border: vec![0, 0], retry: vec![0], pattern };
        for len in 1..matcher.pattern.len() {
            let (border, letter) = (matcher.border[len] as usize, matcher.pattern[len]);
            let goes_on_alike = matcher.pattern[border] == letter;
            matcher.retry.push(if goes_on_alike { matcher.retry[border] } else { border as u32 });
            matcher.border.push(matcher.step(border as u32, letter));
        }
        matcher
    }

    fn step(&self, mut state: u32, letter: u32) -> u32 {
        while state > 0 && self.pattern[state as usize] != letter {
            state = self.retry[state as usize];
        }
        state += u32::from(self.pattern[state as usize] == letter);
        if state as usize == self.pattern.len() { self.border[state as usize] } else { state }
    }
}

#[derive(Clone)]
pub(super) struct Occurrences {
    count: Int,
    /// The state of the backward matcher at the part's start, and of the forward one at its end.
    head: u32,
    tail: u32,
    /// The letters, if the pattern could lie across the whole part.
    short: Option<Rc<[u32]>>,
}

pub(super) struct Word {
    numbers: BTreeMap<Letter, u32>,
    forward: Matcher,
    backward: Matcher,
    modulus: Option<Int>,
}

impl Word {
    /// `letters` are two or more.
    fn new(letters: &[Letter], modulus: Option<Int>, budget: &mut Budget) -> Result<Self> {
        budget.spend(6 * letters.len() as u64)?;
        let mut numbers = BTreeMap::new();
        let number = |letter: &Letter| {
            let next = numbers.len() as u32;
            *numbers.entry(letter.clone()).or_insert(next)
        };
        let pattern: Vec<u32> = letters.iter().map(number).collect();
        let backward = Matcher::new(pattern.iter().rev().copied().collect());
        Ok(Self { numbers, forward: Matcher::new(pattern), backward, modulus })
    }

    fn len(&self) -> usize {
        self.forward.pattern.len()
    }

    fn crossings(&self, tail: u32, head: u32, budget: &mut Budget) -> Result<usize> {
        let len = self.len() as u32;
        let borders = |matcher: &Matcher, longest: u32, least: u32| -> Vec<u32> {
            let chain =
                std::iter::successors(Some(longest), |&it| Some(matcher.border[it as usize]));
            chain.take_while(|&border| border >= least).collect()
        };
        if tail + head < len {
            return Ok(0);
        }
        let (tails, heads) =
            (borders(&self.forward, tail, len - head), borders(&self.backward, head, len - tail));
        budget.spend((tails.len() + heads.len()) as u64 / 2)?;
        let mut heads = heads.into_iter().rev().peekable();
        let completes = |&tail: &u32| {
            while heads.next_if(|&head| head + tail < len).is_some() {}
            heads.peek() == Some(&(len - tail))
        };
        Ok(tails.into_iter().filter(completes).count())
    }
}

impl Monoid for Word {
    type Value = Occurrences;

    fn empty(&self) -> Occurrences {
        Occurrences { count: Int::ZERO, head: 0, tail: 0, short: Some([].into()) }
    }

    fn letter(&self, letter: &Letter) -> Result<Occurrences> {
        let letter = self.numbers.get(letter).copied().unwrap_or(FOREIGN);
        let (head, tail) = (self.backward.step(0, letter), self.forward.step(0, letter));
        let short = (letter != FOREIGN).then(|| [letter].into());
        Ok(Occurrences { count: Int::ZERO, head, tail, short })
    }

    fn join(
        &self,
        left: &Occurrences,
        right: &Occurrences,
        budget: &mut Budget,
    ) -> Result<Occurrences> {
        let mut count =
            &left.count + &right.count + Int::from(self.crossings(left.tail, right.head, budget)?);
        budget.spend_on(&count)?;
        if let Some(modulus) = &self.modulus {
            count = count.divide(modulus).1;
        }
        let mut joined = Occurrences {
            count: count.within_limit()?,
            head: left.head,
            tail: right.tail,
            short: None,
        };
        if let Some(letters) = right.short.as_ref().filter(|_| left.tail > 0) {
            budget.spend(letters.len() as u64 / 4)?;
            joined.tail = letters.iter().fold(left.tail, |state, &it| self.forward.step(state, it));
        }
        if let Some(letters) = left.short.as_ref().filter(|_| right.head > 0) {
            budget.spend(letters.len() as u64 / 4)?;
            joined.head =
                letters.iter().rfold(right.head, |state, &it| self.backward.step(state, it));
        }
        if let (Some(left), Some(right)) = (&left.short, &right.short)
            && left.len() + right.len() < self.len()
        {
            let len = (left.len() + right.len()) as u64;
            budget.reserve(4 * len)?;
            budget.spend(4 + len / 16)?;
            joined.short = Some(left.iter().chain(right.iter()).copied().collect());
        }
        Ok(joined)
    }

    fn range(&self, range: &Progression, _: bool) -> Option<Occurrences> {
        let mut between =
            self.numbers.range(Letter::from(&range.start)..=Letter::from(range.last()));
        let is_foreign =
            !between.any(|(letter, _)| letter.as_int().is_some_and(|it| range.contains(it)));
        is_foreign.then_some(Occurrences { count: Int::ZERO, head: 0, tail: 0, short: None })
    }
}

/// Met at the last letter of the occurrence with this number.
struct Occurrence<'a>(&'a Int, &'a [Letter]);

impl Target<Word> for Occurrence<'_> {
    fn is_met(&self, prefix: &Occurrences) -> bool {
        prefix.count > *self.0
    }

    /// After as many laps as the pattern has letters, each lap adds what the last one did.
    fn escapes(
        &self,
        word: &Word,
        prefix: &Occurrences,
        lap: &Occurrences,
        budget: &mut Budget,
    ) -> Result<bool> {
        let laps = word.repeat(lap, &word.len().into(), budget)?;
        let settled = word.join(prefix, &laps, budget)?;
        Ok(!self.is_met(&settled) && word.join(&settled, lap, budget)?.count == settled.count)
    }

    fn is_same_part(&self, earlier: &Occurrences, later: &Occurrences) -> bool {
        (earlier.head, earlier.tail, earlier.count.is_zero(), &earlier.short)
            == (later.head, later.tail, later.count.is_zero(), &later.short)
    }

    fn is_no_nearer(&self, earlier: &Occurrences, later: &Occurrences) -> bool {
        (earlier.tail, &earlier.count) == (later.tail, &later.count)
    }

    /// An occurrence under way has at most `tail` letters behind it, and needs all the others.
    fn is_out_of_reach(&self, alphabet: &[Letter], prefix: &Occurrences) -> bool {
        self.1[prefix.tail as usize..].iter().any(|letter| alphabet.binary_search(letter).is_err())
    }
}

impl Walker {
    pub(crate) fn count_word(
        &mut self,
        root: Id,
        letters: &[Letter],
        modulus: Option<Int>,
    ) -> Result<Int> {
        let word = Word::new(letters, modulus, &mut self.budget)?;
        Ok(self.fold_once(&mut PlainFold::new(word), root)?.count)
    }

    /// Descends to the last letter of an occurrence.
    pub(crate) fn find_word(
        &mut self,
        root: Id,
        letters: &[Letter],
        occurrence: &Int,
    ) -> Result<Trail> {
        let word = Word::new(letters, None, &mut self.budget)?;
        self.search(root, &mut PlainFold::new(word), Occurrence(occurrence, letters))
    }

    /// Counts a word in one part after another, for explanations.
    pub(crate) fn word_counter(
        &mut self,
        letters: &[Letter],
    ) -> Result<impl FnMut(&mut Self, Id) -> Result<Int> + use<>> {
        let mut fold = PlainFold::new(Word::new(letters, None, &mut self.budget)?);
        Ok(move |walker: &mut Self, part| Ok(walker.fold(&mut fold, part)?.count))
    }
}
