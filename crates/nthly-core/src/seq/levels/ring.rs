//! The arithmetic of tallies: exact up to a cap, or modulo a number.

use crate::checked::LIMIT_BITS;
use crate::{Budget, Int, Result};

/// A tally's value. `None` is past the cap, or was on the way.
pub(crate) type Amount = Option<Int>;

#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub(crate) enum Ring {
    /// Exact while the magnitude fits this many bits.
    Capped(usize),
    Modulo(Int),
}

impl Ring {
    /// Exact up to the limit on digits.
    pub(crate) const EXACT: Self = Self::Capped(LIMIT_BITS);

    /// The narrowest cap: what fits an [`Int`] without an allocation.
    pub(crate) const WORD_BITS: usize = 63;

    /// The first cap of `bits` or more on a short ladder, so that queries share their tallies.
    pub(crate) fn cap_for(bits: usize) -> usize {
        let mut cap = Self::WORD_BITS;
        while cap < bits {
            cap = cap * 4 + 3;
        }
        cap.min(bits.max(LIMIT_BITS))
    }

    #[inline]
    pub(crate) fn fit(&self, value: Int) -> Amount {
        match self {
            Self::Capped(bits) => (value.bit_len() <= *bits).then_some(value),
            Self::Modulo(modulus) => Some(value.divide(modulus).1),
        }
    }

    #[inline]
    pub(crate) fn add(&self, left: &Amount, right: &Amount, budget: &mut Budget) -> Result<Amount> {
        let (Some(left), Some(right)) = (left, right) else { return Ok(None) };
        let sum = left + right;
        budget.spend_on(&sum)?;
        Ok(self.fit(sum))
    }

    #[inline]
    pub(crate) fn multiply(
        &self,
        left: &Amount,
        right: &Amount,
        budget: &mut Budget,
    ) -> Result<Amount> {
        match (left, right) {
            (Some(zero), _) | (_, Some(zero)) if zero.is_zero() => Ok(Some(Int::ZERO)),
            (Some(left), Some(right)) => {
                match self {
                    Self::Capped(bits) if left.bit_len() + right.bit_len() > bits + 1 => {
                        return Ok(None);
                    }
                    Self::Capped(_) => {}
                    Self::Modulo(modulus) => {
                        // The division that follows costs about two products.
                        (0..2).try_for_each(|_| budget.spend_on_product(modulus, modulus))?;
                        budget.spend_on(modulus)?;
                    }
                }
                budget.spend_on_product(left, right)?;
                Ok(self.fit(left * right))
            }
            _ => Ok(None),
        }
    }
}
