//! Lengths, counts and sums, and the search for one letter.

use super::trace::Goal;
use crate::seq::node::Kind;
use crate::seq::walk::Id;
use crate::seq::walk::Ring;
use crate::seq::walk::descent::Countdown;
use crate::seq::walk::tally::Weight;
use crate::{Engine, Error, Int, Lack, Letter, Quantity, Result, Seq};

impl Engine {
    /// The number of letters. An infinite sequence is an error.
    ///
    /// ```
    /// # use nthly_core::{Engine, Seq};
    /// assert_eq!(Engine::default().len(&Seq::range(-5, 5))?, 10);
    /// # Ok::<(), nthly_core::Error>(())
    /// ```
    pub fn len(&mut self, seq: &Seq) -> Result<Int> {
        seq.require_finite(Lack::Length)?;
        if seq.size().exact && !self.is_recording() {
            return Ok(seq.size().at_least.into());
        }
        let word = Int::from(i64::MAX);
        if let Some(len) = self.len_of_level(seq, &word)?.filter(|len| *len < word) {
            return Ok(len);
        }
        let root = self.root(seq);
        let len = self.length(root)?;
        self.trace_whole(root, &Weight::Length, None)?;
        Ok(len)
    }

    /// The length, or `cap` if that is less. It needs no integer much larger than `cap`, so it
    /// works on lengths past the limit on integers, and on infinite sequences.
    ///
    /// ```
    /// # use nthly_core::{Engine, Seq};
    /// assert_eq!(Engine::default().len_at_most(&Seq::from("ab").cycle(), 5)?, 5);
    /// # Ok::<(), nthly_core::Error>(())
    /// ```
    pub fn len_at_most(&mut self, seq: &Seq, cap: impl Into<Int>) -> Result<Int> {
        let (cap, size) = (cap.into(), seq.size());
        let at_least = Int::from(size.at_least);
        if size.infinite || at_least >= cap {
            Ok(cap)
        } else if size.exact {
            Ok(at_least)
        } else if let Some(len) = self.len_of_level(seq, &cap)? {
            Ok(len)
        } else {
            let root = self.root(seq);
            self.length_up_to(root, &cap)
        }
    }

    /// The length modulo a positive number, with no integer larger than its square.
    ///
    /// ```
    /// # use nthly_core::{Engine, Seq};
    /// assert_eq!(Engine::default().len_mod(&Seq::from("ab").repeat(u64::MAX), 100)?, 30);
    /// # Ok::<(), nthly_core::Error>(())
    /// ```
    pub fn len_mod(&mut self, seq: &Seq, modulus: impl Into<Int>) -> Result<Int> {
        seq.require_finite(Lack::Length)?;
        self.tally(seq, Weight::Length, Some(modulus.into()))
    }

    /// How often `pattern` occurs, overlaps included.
    ///
    /// A letter takes O(depth) steps once the parts are counted. A word takes time in its length
    /// for each distinct part.
    ///
    /// ```
    /// # use nthly_core::{Engine, Seq};
    /// assert_eq!(Engine::default().count(&Seq::from("ab").repeat(1000), &"aba".into())?, 999);
    /// # Ok::<(), nthly_core::Error>(())
    /// ```
    pub fn count(&mut self, seq: &Seq, pattern: &Seq) -> Result<Int> {
        self.count_in_ring(seq, pattern, None)
    }

    /// [`count`](Self::count) modulo a positive number.
    ///
    /// ```
    /// # use nthly_core::{Engine, Seq};
    /// assert_eq!(Engine::default().count_mod(&Seq::from("ab").repeat(1000), &"aba".into(), 10)?, 9);
    /// # Ok::<(), nthly_core::Error>(())
    /// ```
    pub fn count_mod(&mut self, seq: &Seq, pattern: &Seq, modulus: impl Into<Int>) -> Result<Int> {
        self.count_in_ring(seq, pattern, Some(modulus.into()))
    }

    /// The sum of the letters, which must be integers.
    ///
    /// ```
    /// # use nthly_core::{Engine, Seq};
    /// assert_eq!(Engine::default().sum(&Seq::from([5, -1]).repeat(1000))?, 4000);
    /// # Ok::<(), nthly_core::Error>(())
    /// ```
    pub fn sum(&mut self, seq: &Seq) -> Result<Int> {
        self.sum_in_ring(seq, None)
    }

    /// [`sum`](Self::sum) modulo a positive number, from 0 up.
    ///
    /// ```
    /// # use nthly_core::{Engine, Seq};
    /// assert_eq!(Engine::default().sum_mod(&Seq::from([-1]), 7)?, 6);
    /// # Ok::<(), nthly_core::Error>(())
    /// ```
    pub fn sum_mod(&mut self, seq: &Seq, modulus: impl Into<Int>) -> Result<Int> {
        self.sum_in_ring(seq, Some(modulus.into()))
    }

    /// Where `pattern` starts for the time numbered `occurrence`, from 0. `None` is a proof that
    /// there is no such place; without an answer or a proof, the query is refused.
    ///
    /// ```
    /// # use nthly_core::{Engine, Seq};
    /// assert_eq!(Engine::default().find(&Seq::from("ab").cycle(), &"aa".into(), 0)?, None);
    /// # Ok::<(), nthly_core::Error>(())
    /// ```
    pub fn find(
        &mut self,
        seq: &Seq,
        pattern: &Seq,
        occurrence: impl Into<Int>,
    ) -> Result<Option<Int>> {
        let occurrence = occurrence.into();
        occurrence.require_natural(Quantity::Occurrence)?;
        let letters = self.pattern(pattern)?;
        let root = self.root(seq);
        let trail = match letters.as_slice() {
            [letter] => {
                let mut guide = Countdown::new(self, Weight::Count(letter.clone()), &occurrence);
                self.descend(root, &mut guide)?
            }
            _ => self.find_word(root, &letters, &occurrence)?,
        };
        let overhang = Int::from(letters.len() - 1);
        let bits = occurrence.bit_len();
        self.trace(root, &trail, || Goal::Find { pattern: letters, occurrence })?;
        trail
            .stop
            .map(|_| Ok(self.total(&Weight::Length, trail.passed(), bits)? - overhang))
            .transpose()
    }

    fn count_in_ring(&mut self, seq: &Seq, pattern: &Seq, modulus: Option<Int>) -> Result<Int> {
        seq.require_finite(Lack::Count)?;
        let letters = self.pattern(pattern)?;
        match letters.as_slice() {
            [letter] => self.tally(seq, Weight::Count(letter.clone()), modulus),
            _ => {
                require_modulus(modulus.as_ref())?;
                let root = self.root(seq);
                self.count_word(root, letters, modulus)
            }
        }
    }

    fn sum_in_ring(&mut self, seq: &Seq, modulus: Option<Int>) -> Result<Int> {
        seq.require_finite(Lack::Sum)?;
        match self.tally(seq, Weight::Value, modulus) {
            // A character in a substitution shows as a sum that never fits.
            Err(Error::TooManyDigits) => {
                let character = self.alphabet(seq)?.into_iter().find(|it| it.as_int().is_none());
                Err(character.map_or(Error::TooManyDigits, Error::NotAnInteger))
            }
            result => result,
        }
    }

    fn tally(&mut self, seq: &Seq, weight: Weight, modulus: Option<Int>) -> Result<Int> {
        require_modulus(modulus.as_ref())?;
        // A count in a slice is the difference of two prefixes, which leaves no new terms behind.
        if let Kind::Slice { of, start, len: Some(len) } = seq.bare().kind()
            && modulus.is_none()
            && weight != Weight::Length
            && (start.is_zero() || weight != Weight::Value)
        {
            let root = self.root(of);
            let end = self.tally_of_prefix(root, start + len, &weight)?;
            return Ok(end - self.tally_of_prefix(root, start.clone(), &weight)?);
        }
        let root = self.root(seq);
        let whole = [(root, &Int::ONE)].into_iter();
        match modulus {
            None => {
                let total = self.total(&weight, whole, 0)?;
                self.trace_whole(root, &weight, None)?;
                Ok(total)
            }
            Some(modulus) => {
                let mut tally = self.tallies.get(weight.clone(), Ring::Modulo(modulus.clone()));
                let total = self.add_up(&mut tally, whole)?.ok_or(Error::TooManyDigits)?;
                self.trace_whole(root, &weight, Some(modulus))?;
                Ok(total)
            }
        }
    }

    fn tally_of_prefix(&mut self, root: Id, len: Int, weight: &Weight) -> Result<Int> {
        if len.is_zero() {
            return Ok(len);
        }
        if let Weight::Count(letter) = weight
            && let Some(rank) = self.indexed_rank(root, letter, &len)?
        {
            return Ok(rank);
        }
        let trail = self.skip(root, &len)?;
        let total = self.total(weight, trail.passed(), len.bit_len())?;
        self.trace(root, &trail, || Goal::of_total(weight, Some(len)))?;
        Ok(total)
    }

    fn pattern(&mut self, pattern: &Seq) -> Result<Vec<Letter>> {
        let most = crate::limits::PATTERN_LETTERS;
        pattern.require_finite(Lack::EndOfPattern)?;
        match self.len_at_most(pattern, most + 1)?.to_usize() {
            Some(0) => Err(Error::EmptyPattern),
            Some(len) if len <= most => self.letters(pattern),
            _ => Err(Error::PatternTooLong),
        }
    }
}

fn require_modulus(modulus: Option<&Int>) -> Result<()> {
    match modulus {
        Some(modulus) if *modulus <= 0 => Err(Error::BadModulus(modulus.clone())),
        _ => Ok(()),
    }
}
