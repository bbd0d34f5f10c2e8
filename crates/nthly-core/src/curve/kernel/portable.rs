//! Kernels for any processor, and for single points.

use super::Kernels;
use crate::curve::automaton::{FLIP_BOTH, HILBERT, TRANSPOSE};

pub(super) static KERNELS: Kernels = Kernels {
    name: "portable",
    is_supported: || true,
    morton_encode: |xs, ys, keys| encode_each(xs, ys, keys, morton_encode),
    morton_decode: |keys, xs, ys| decode_each(keys, xs, ys, morton_decode),
    hilbert_encode: |xs, ys, keys| encode_each(xs, ys, keys, hilbert_encode),
    hilbert_decode: |keys, xs, ys| decode_each(keys, xs, ys, hilbert_decode),
};

fn encode_each(xs: &[u32], ys: &[u32], keys: &mut [u64], encode: impl Fn(u32, u32) -> u64) {
    for (key, (&x, &y)) in keys.iter_mut().zip(xs.iter().zip(ys)) {
        *key = encode(x, y);
    }
}

fn decode_each(keys: &[u64], xs: &mut [u32], ys: &mut [u32], decode: impl Fn(u64) -> (u32, u32)) {
    for (&key, (x, y)) in keys.iter().zip(xs.iter_mut().zip(ys)) {
        (*x, *y) = decode(key);
    }
}

/// Exchanges of the two middle quarters of ever smaller fields, which shuffle the halves of a word
/// together: the length of a quarter, and the bits of the lower middle one.
const SHUFFLE: [(u32, u64); 5] = [
    (16, 0x0000_0000_ffff_0000),
    (8, 0x0000_ff00_0000_ff00),
    (4, 0x00f0_00f0_00f0_00f0),
    (2, 0x0c0c_0c0c_0c0c_0c0c),
    (1, 0x2222_2222_2222_2222),
];

#[inline]
fn exchange(word: u64, (distance, lower): (u32, u64)) -> u64 {
    let differing = (word ^ word >> distance) & lower;
    word ^ differing ^ differing << distance
}

#[inline]
pub(crate) fn morton_encode(x: u32, y: u32) -> u64 {
    SHUFFLE.into_iter().fold(u64::from(y) << 32 | u64::from(x), exchange)
}

#[inline]
pub(crate) fn morton_decode(key: u64) -> (u32, u32) {
    let halves = SHUFFLE.into_iter().rev().fold(key, exchange);
    (halves as u32, (halves >> 32) as u32)
}

/// Runs the Hilbert automaton for `levels` digits. `index` holds, from the top, the state, the bits
/// of x and those of y. The result holds the next state and the bits of the key.
///
/// The curve has only four states: here the low bit transposes, and the high one flips both axes.
pub(super) const fn hilbert_steps(index: usize, levels: usize) -> usize {
    let packed = (index >> (2 * levels)) as u8;
    let mut state = packed & TRANSPOSE | ((packed >> 1) * FLIP_BOTH);
    let (mut digits, mut level) = (0, levels);
    while level > 0 {
        level -= 1;
        let chosen = HILBERT.at_cell(
            state,
            (index >> level) as u8 & 1,
            (index >> (levels + level)) as u8 & 1,
        );
        (digits, state) = (digits << 2 | chosen.place as usize, chosen.next);
    }
    (state as usize & 3) << (2 * levels) | digits
}

/// An array with `$entry` at each `$index`, for constants, which cannot call closures.
macro_rules! table {
    (|$index:ident| $entry:expr; $len:expr) => {{
        let (mut table, mut $index) = ([0; $len], 0);
        while $index < $len {
            table[$index] = $entry as _;
            $index += 1;
        }
        table
    }};
}
#[cfg(target_arch = "x86_64")]
pub(super) use table;

/// Four levels a look-up take 2 KB, which leaves the first-level cache to the caller.
static FOUR_LEVELS: [u16; 1024] = table!(|index| hilbert_steps(index, 4); 1024);

#[inline]
pub(crate) fn hilbert_encode(x: u32, y: u32) -> u64 {
    let high_nibbles = x & 0xf0f0_f0f0 | y >> 4 & 0x0f0f_0f0f;
    let low_nibbles = x << 4 & 0xf0f0_f0f0 | y & 0x0f0f_0f0f;
    let (mut key, mut entry) = (0, 0);
    for shift in [24, 16, 8, 0] {
        for nibbles in [high_nibbles, low_nibbles] {
            entry = usize::from(FOUR_LEVELS[entry & 0x300 | (nibbles >> shift & 0xff) as usize]);
            key = key << 8 | entry as u64 & 0xff;
        }
    }
    key
}

/// The digits 0 and 3 transpose what follows, and 3 also flips it. So the state at every level is
/// a parity of the digits above, and needs no automaton.
#[inline]
pub(crate) fn hilbert_decode(key: u64) -> (u32, u32) {
    let (low, high) = morton_decode(key);
    let parities =
        |bits: u32| [1, 2, 4, 8, 16].into_iter().fold(bits, |bits, shift| bits ^ bits >> shift);
    let (transposed, flipped) = (parities(!(low ^ high)), parities(low & high));
    let x = high ^ flipped ^ transposed & low;
    (x, x ^ low)
}
