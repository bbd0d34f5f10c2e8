//! Bit operations on [`Int`], with Python's meaning for negative values, and the gcd.

use std::ops::{BitAnd, BitOr, BitXor};

use dashu_int::ops::Gcd;

use super::Int;

macro_rules! bitwise {
    ($($operator:ident $method:ident)*) => {$(
        impl $operator for &Int {
            type Output = Int;

            #[inline]
            fn $method(self, other: Self) -> Int {
                match (self.to_i64(), other.to_i64()) {
                    (Some(left), Some(right)) => left.$method(right).into(),
                    _ => self.combine_big(other, |left, right| left.$method(right)),
                }
            }
        }
    )*};
}

bitwise!(BitAnd bitand BitOr bitor BitXor bitxor);

impl Int {
    /// The greatest common divisor, which is never negative. That of two zeros is zero.
    ///
    /// ```
    /// assert_eq!(nthly_core::Int::from(-12).gcd(&18.into()), 6);
    /// ```
    pub fn gcd(&self, other: &Self) -> Self {
        // dashu has no answer for two zeros.
        if self.is_zero() {
            other.abs()
        } else {
            self.combine_big(other, |left, right| left.gcd(right).into())
        }
    }
}
