//! Where two sequences first differ, exactly.

use super::grammar::GrammarBuilder;
use super::recompress::Recompression;
use super::symbols::Reading;
use crate::seq::walk::{Id, Opened, Walker};
use crate::{Error, Int, Question, Result};

/// The letters that are compared one by one, before any grammar is made.
const LETTERS_READ: i64 = 1 << 9;

/// The bits of the lengths of the prefixes that are tried, where a whole is out of reach.
pub(crate) const PREFIX_BITS: [usize; 3] = [62, 254, 1022];

pub(crate) enum Agreement {
    Equal,
    /// They differ after so many letters, or just one of them ends there.
    Until(Int),
}

impl Walker {
    pub(crate) fn agreement(&mut self, left: Id, right: Id) -> Result<Agreement> {
        let (left, right) = (self.unwrapped(left)?, self.unwrapped(right)?);
        if left == right {
            return Ok(Agreement::Equal);
        }
        let [mut first, mut second] = [Vec::new(), Vec::new()];
        for (whole, letters) in [(left, &mut first), (right, &mut second)] {
            let prefix = self.prefix(whole, &LETTERS_READ.into())?;
            self.write_out(prefix, letters)?;
        }
        if first != second {
            return Ok(Agreement::Until(
                first.iter().zip(&second).take_while(|(a, b)| a == b).count().into(),
            ));
        }
        if (first.len() as i64) < LETTERS_READ {
            return Ok(Agreement::Equal);
        }
        let decisive = self.decisive_prefixes(left, right)?;
        if let Some([left, right]) = decisive {
            let mut builder = GrammarBuilder::default();
            if builder.add(self, left)? == builder.add(self, right)? {
                return Ok(Agreement::Equal);
            }
        }
        let [left, right] = decisive.unwrap_or([left, right]);
        for len in PREFIX_BITS.map(Int::power_of_two) {
            if self.length_up_to(left, &len)? < len && self.length_up_to(right, &len)? < len {
                break;
            }
            let prefixes = [self.prefix(left, &len)?, self.prefix(right, &len)?];
            if let until @ Agreement::Until(_) = self.finite_agreement(prefixes)? {
                return Ok(until);
            }
        }
        self.finite_agreement(decisive.ok_or(Error::Unsettled(Question::Difference))?)
    }

    /// The first term on the way down that is more than a wrapper of another.
    fn unwrapped(&mut self, mut id: Id) -> Result<Id> {
        while let Opened::Parts(span) = self.open(id)?
            && let &[only] = self.terms.parts(span)
        {
            id = only;
        }
        Ok(id)
    }

    /// Finite terms that differ just where two terms do, if there are such.
    fn decisive_prefixes(&mut self, left: Id, right: Id) -> Result<Option<[Id; 2]>> {
        let enough = match [left, right].map(|id| self.terms.is_infinite(id)) {
            [false, false] => return Ok(Some([left, right])),
            [true, true] => self.enough_of_endless(left, right)?,
            [_, is_right_infinite] => {
                let finite = if is_right_infinite { left } else { right };
                if self.terms.is_vast(finite) { None } else { Some(self.length(finite)? + 1) }
            }
        };
        enough.map(|len| Ok([self.prefix(left, &len)?, self.prefix(right, &len)?])).transpose()
    }

    /// A length after which two infinite terms that still agree do so for ever, if one is known.
    fn enough_of_endless(&mut self, left: Id, right: Id) -> Result<Option<Int>> {
        let (first, second) = (self.ending(left)?, self.ending(right)?);
        let mut laps = Vec::new();
        for endless in [first.endless, second.endless] {
            let endless = self.unwrapped(endless)?;
            if let Opened::Repeat(lap) = self.open(endless)? {
                laps.push(lap);
            }
        }
        if laps.len() < 2 && first.endless != second.endless {
            return Ok(None);
        }
        let starts = (self.length(first.before)?, self.length(second.before)?);
        // Periodic words that agree for the sum of their periods agree for ever (Fine and Wilf).
        Ok(match laps[..] {
            [first, second] => {
                Some(starts.0.max(starts.1) + self.length(first)? + self.length(second)?)
            }
            _ => (starts.0 == starts.1).then_some(starts.0),
        })
    }

    fn finite_agreement(&mut self, [left, right]: [Id; 2]) -> Result<Agreement> {
        let mut builder = GrammarBuilder::default();
        let texts = match (builder.add(self, left)?, builder.add(self, right)?) {
            (left, right) if left == right => return Ok(Agreement::Equal),
            (Some(left), Some(right)) => [left, right],
            _ => return Ok(Agreement::Until(Int::ZERO)),
        };
        let is_opaque = builder.has_opaque_symbols;
        let mut recompression = Recompression::new(builder, &texts);
        let wholes = recompression.finish(&mut self.budget)?;
        if wholes[0] == wholes[1] {
            return Ok(Agreement::Equal);
        }
        if is_opaque {
            return Err(Error::Unsettled(Question::Difference));
        }
        recompression.symbols.measure(&mut self.budget)?;
        let starts = [(wholes[0], &Int::ZERO), (wholes[1], &Int::ZERO)];
        recompression
            .symbols
            .agreement(starts, Reading::Forward, &mut self.budget)
            .map(Agreement::Until)
    }
}
