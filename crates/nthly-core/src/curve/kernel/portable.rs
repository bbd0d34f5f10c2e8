//! Kernels for any processor, and for single points.

use super::set::Kernels;
use crate::curve::automaton::{FLIP_BOTH, HILBERT, TRANSPOSE};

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

pub(super) static KERNELS: Kernels = Kernels {
    name: "portable",
    is_supported: || true,
    morton_encode: |xs, ys, keys| encode_each(xs, ys, keys, morton_encode),
    morton_decode: |keys, xs, ys| decode_each(keys, xs, ys, morton_decode),
    hilbert_encode: |xs, ys, keys| encode_each(xs, ys, keys, hilbert_encode::<4>),
    hilbert_encode_short: |xs, ys, keys| encode_each(xs, ys, keys, hilbert_encode::<2>),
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

/// Moves bit `i` to bit 2`i`. A table is no faster, and would keep loops from being vectorised.
#[inline]
pub(super) const fn spread(bits: u32) -> u64 {
    let mut word = bits as u64;
    word = (word | word << 16) & 0x0000_ffff_0000_ffff;
    word = (word | word << 8) & 0x00ff_00ff_00ff_00ff;
    word = (word | word << 4) & 0x0f0f_0f0f_0f0f_0f0f;
    word = (word | word << 2) & 0x3333_3333_3333_3333;
    (word | word << 1) & 0x5555_5555_5555_5555
}

/// Moves bit 2`i` to bit `i`, and drops the odd bits.
#[inline]
pub(super) const fn even_bits(mut word: u64) -> u32 {
    word &= 0x5555_5555_5555_5555;
    word = (word | word >> 1) & 0x3333_3333_3333_3333;
    word = (word | word >> 2) & 0x0f0f_0f0f_0f0f_0f0f;
    word = (word | word >> 4) & 0x00ff_00ff_00ff_00ff;
    word = (word | word >> 8) & 0x0000_ffff_0000_ffff;
    (word | word >> 16) as u32
}

#[inline]
pub(crate) fn morton_encode(x: u32, y: u32) -> u64 {
    spread(x) | spread(y) << 1
}

#[inline]
pub(crate) fn morton_decode(key: u64) -> (u32, u32) {
    (even_bits(key), even_bits(key >> 1))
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

/// Four levels a look-up take 2 KB, which leaves the first-level cache to the caller.
static FOUR_LEVELS: [u16; 1024] = table!(|index| hilbert_steps(index, 4); 1024);

/// The key of a point whose coordinates fit `BYTES` bytes.
#[inline]
pub(crate) fn hilbert_encode<const BYTES: usize>(x: u32, y: u32) -> u64 {
    let high_nibbles = x & 0xf0f0_f0f0 | y >> 4 & 0x0f0f_0f0f;
    let low_nibbles = x << 4 & 0xf0f0_f0f0 | y & 0x0f0f_0f0f;
    let (mut key, mut entry) = (0, 0);
    for byte in (0..BYTES).rev() {
        for nibbles in [high_nibbles, low_nibbles] {
            entry =
                usize::from(FOUR_LEVELS[entry & 0x300 | (nibbles >> (8 * byte) & 0xff) as usize]);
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
