//! Queries by position: a letter, a slice, a cut.

use super::trace::Goal;
use crate::seq::node::{Kind, Size};
use crate::seq::walk::descent::{Countdown, Step};
use crate::seq::walk::tally::Weight;
use crate::seq::walk::{Id, Term};
use crate::{Engine, Error, Int, Lack, Letter, Quantity, Result, Seq};

impl Engine {
    /// The letter at `position`, or `None` outside the sequence. Positions count from 0, and
    /// negative ones from the end.
    ///
    /// Takes O(depth) steps on integers no larger than the position.
    ///
    /// ```
    /// # use nthly_core::Engine;
    /// assert_eq!(Engine::default().get(&"abc".into(), -1)?, Some('c'.into()));
    /// # Ok::<(), nthly_core::Error>(())
    /// ```
    pub fn get(&mut self, seq: &Seq, position: impl Into<Int>) -> Result<Option<Letter>> {
        let position = position.into();
        if position.is_negative() {
            seq.require_finite(Lack::LastLetter)?;
            return self.get(&seq.reverse()?, -position - 1);
        }
        if let Kind::Letters(letters) = seq.bare().kind()
            && !(self.is_recording() && seq.label().is_some())
        {
            return Ok(position.to_usize().and_then(|place| letters.get(place)).cloned());
        }
        if let Some(letter) = self.letter_of_level(seq, &position)? {
            return Ok(Some(letter));
        }
        let root = self.root(seq);
        if let Some(letter) = self.indexed_letter(root, &position)? {
            return Ok(Some(letter));
        }
        let mut guide = Countdown::new(self, Weight::Length, &position);
        let trail = self.descend(root, &mut guide)?;
        self.trace(root, &trail, || Goal::Letter { position })?;
        Ok(trail.stop.and_then(|stop| self.terms.as_letter(stop)).cloned())
    }

    /// The letters from `start` up to `end`, as in Python: a negative bound counts from the end,
    /// and a bound outside the sequence is clipped. Nothing is copied.
    ///
    /// ```
    /// # use nthly_core::{Engine, Seq};
    /// let mut engine = Engine::default();
    /// let end = engine.slice(&Seq::from("abcde"), Some((-2).into()), None)?;
    /// assert!(engine.equal(&end, &"de".into())?);
    /// # Ok::<(), nthly_core::Error>(())
    /// ```
    pub fn slice(&mut self, seq: &Seq, start: Option<Int>, end: Option<Int>) -> Result<Seq> {
        let start = start.unwrap_or_default();
        if start.is_negative() || end.as_ref().is_some_and(Int::is_negative) {
            seq.require_finite(Lack::EndToCountFrom)?;
        }
        // Counting from the far end needs no length, which may be past the limit on integers.
        match end {
            None if start.is_negative() => {
                self.window(&seq.reverse()?, Int::ZERO, Some(-start))?.reverse()
            }
            Some(end) if end.is_negative() => {
                let rest = self.slice(seq, Some(start), None)?;
                self.window(&rest.reverse()?, -end, None)?.reverse()
            }
            Some(end) if start.is_negative() => {
                let len = self.len_at_most(seq, &end - &start)?;
                self.window(seq, (len + start).max(Int::ZERO), Some(end))
            }
            end => self.window(seq, start, end),
        }
    }

    /// A slice with bounds that are not negative.
    fn window(&mut self, seq: &Seq, start: Int, end: Option<Int>) -> Result<Seq> {
        self.budget.spend(10)?;
        let size = seq.size();
        let end = match end {
            Some(end) => Some(self.len_at_most(seq, end)?),
            None if size.exact => Some(size.at_least.into()),
            None if self.len_at_most(seq, &start + 1)? <= start => return Ok(Seq::default()),
            None => None,
        };
        let len = end.map(|end| end - &start);
        let size = match &len {
            Some(len) if *len <= 0 => return Ok(Seq::default()),
            Some(len) => Size::of(len).vast_if(size.vast),
            None if size.infinite => size,
            None => Size::SOME.vast_if(size.vast),
        };
        Ok(match seq.bare().kind() {
            Kind::Slice { of, start: offset, len: whole } => {
                let len = len.or_else(|| Some(whole.as_ref()? - &start));
                Seq::new(Kind::Slice { of: of.clone(), start: start + offset, len }, size)
            }
            Kind::Reverse(inner) => match (inner.bare().kind(), len) {
                (Kind::Slice { of, start: offset, len: Some(whole) }, Some(len)) => {
                    let start = offset + whole - start - &len;
                    Seq::new(Kind::Slice { of: of.clone(), start, len: Some(len) }, size)
                        .reverse()?
                }
                (_, len) => Seq::new(Kind::Slice { of: seq.clone(), start, len }, size),
            },
            _ => Seq::new(Kind::Slice { of: seq.clone(), start, len }, size),
        })
    }

    /// How many [labelled](Seq::labelled) parts a cut after `letters` letters goes through. A cut at
    /// the edge of a part is outside it.
    ///
    /// ```
    /// # use nthly_core::{Engine, Seq};
    /// let half = Seq::from("##").labelled("half");
    /// let bar = (half.clone() + half).labelled("bar");
    /// assert_eq!(Engine::default().cuts(&bar, 3)?, 2);
    /// # Ok::<(), nthly_core::Error>(())
    /// ```
    pub fn cuts(&mut self, seq: &Seq, letters: impl Into<Int>) -> Result<Int> {
        let position = letters.into();
        position.require_natural(Quantity::Cut)?;
        let len = self.len_at_most(seq, &position)?;
        if len < position {
            return Err(Error::OutOfRange { position, len });
        }
        let root = self.root(seq);
        let trail = self.skip(root, &position)?;
        let mut cuts = 0;
        for step in &trail.steps {
            if let Step::Enter(part, _) = step {
                cuts += usize::from(self.is_call(*part)?);
            }
        }
        self.trace(root, &trail, || Goal::Cut { position })?;
        Ok(cuts.into())
    }

    fn is_call(&self, part: Id) -> Result<bool> {
        match &self.terms[part] {
            Term::Node(node) => match self.terms.node(*node).kind() {
                Kind::Letters(_) | Kind::Range { .. } | Kind::Join(_) | Kind::Repeat { .. } => {
                    Ok(self.terms.node(*node).label().is_some())
                }
                _ => Err(Error::NotMadeOfJoins),
            },
            Term::Power(_) => Err(Error::NotMadeOfJoins),
            _ => Ok(false),
        }
    }
}
