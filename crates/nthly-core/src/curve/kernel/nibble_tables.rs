//! Two levels of the Hilbert automaton as two tables of 16 bytes, where one would take 64.
//!
//! Of a point's four bits, the two of x ^ y are the same in every state. With those fixed, a step is
//! affine in the state and in x. So any point acts as the point (x ^ y, 0) does from another state,
//! and the two states differ by a mask that depends on the point alone. With `own = BY_POINT[point]`,
//! a step is `state = BY_STATE[(state ^ own) & 15]`, and its digits are bits 3 to 6 of `state ^ own`.
//! Bit 7, which makes `vpshufb` give zero, is never set.

use super::portable::{hilbert_steps, table};

/// From bit 0 up: the mask for the state, the upper bit of x ^ y, and what the point adds to the digits,
/// of which the lowest bit is the lower bit of x ^ y.
pub(super) const BY_POINT: [u8; 16] = table!(|point| by_point(point); 16);

/// The next state in bits 0 and 1, and the upper three bits of the digits in bits 4 to 6.
pub(super) const BY_STATE: [u8; 16] = table!(|index| by_state(index); 16);

/// The next state over the digits, for the point (`difference`, 0).
const fn step_on_axis(state: usize, difference: usize) -> usize {
    hilbert_steps(state << 4 | difference << 2, 2)
}

const fn by_point(point: usize) -> usize {
    let (step, difference) = (hilbert_steps(point, 2), (point >> 2 ^ point) & 3);
    let mut mask = 0;
    while step_on_axis(mask, difference) >> 4 != step >> 4 {
        mask += 1;
    }
    let added = step & 15 ^ step_on_axis(mask, difference) & 14;
    added << 3 | (difference & 2) << 1 | mask
}

const fn by_state(index: usize) -> usize {
    let step = step_on_axis(index & 3, index >> 1 & 2 | index >> 3);
    (step & 14) << 3 | step >> 4
}
