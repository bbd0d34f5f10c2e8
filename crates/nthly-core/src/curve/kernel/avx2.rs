//! Kernels for AVX2, built on `vpshufb` as a table of 16 bytes.

#![allow(unsafe_code)]

use std::arch::x86_64::*;

use super::portable::{hilbert_steps, table};
use super::{Kernels, batch};

pub(super) static KERNELS: Kernels = Kernels {
    name: "AVX2",
    is_supported: || is_x86_feature_detected!("avx2"),
    morton_encode,
    morton_decode,
    hilbert_encode,
    hilbert_decode,
};

/// The order of 64-bit quarters that exchanges the middle two, across the lanes.
const EXCHANGE_MIDDLE: i32 = 0b11_01_10_00;

/// The same bytes in both lanes.
const fn lanes(bytes: [u8; 16]) -> __m256i {
    // SAFETY: any 32 bytes are a vector.
    unsafe { std::mem::transmute([bytes; 2]) }
}

/// Reads vector `index` of `items`.
#[inline]
#[target_feature(enable = "avx2")]
fn load<T: Copy + Into<u64>>(items: &[T], index: usize) -> __m256i {
    let len = 32 / size_of::<T>();
    // SAFETY: the slice is 32 bytes of integers.
    unsafe { _mm256_loadu_si256(items[index * len..][..len].as_ptr().cast()) }
}

/// Writes vector `index` of `items`.
#[inline]
#[target_feature(enable = "avx2")]
fn store<T: Copy + Into<u64>>(items: &mut [T], index: usize, value: __m256i, stream: bool) {
    let len = 32 / size_of::<T>();
    let target: *mut __m256i = items[index * len..][..len].as_mut_ptr().cast();
    if stream && target.is_aligned() {
        // SAFETY: the target is 32 aligned bytes of integers, and `batch` fences after streaming.
        unsafe { _mm256_stream_si256(target, value) }
    } else {
        // SAFETY: the target is 32 bytes of integers.
        unsafe { _mm256_storeu_si256(target, value) }
    }
}

/// Eight coordinates, ordered so that unpacking within the lanes gives keys in order.
#[inline]
#[target_feature(enable = "avx2")]
fn load_coordinates(coordinates: &[u32], index: usize) -> __m256i {
    _mm256_permute4x64_epi64::<EXCHANGE_MIDDLE>(load(coordinates, index))
}

#[inline]
#[target_feature(enable = "avx2")]
fn keep(mask: u8, bytes: __m256i) -> __m256i {
    _mm256_and_si256(bytes, _mm256_set1_epi8(mask as i8))
}

/// The low and the high nibble of each byte.
#[inline]
#[target_feature(enable = "avx2")]
fn nibbles(bytes: __m256i) -> [__m256i; 2] {
    [keep(0x0f, bytes), keep(0x0f, _mm256_srli_epi16::<4>(bytes))]
}

/// Exchanges the bits `mask` of each byte of `second` with those `DISTANCE` higher in `first`.
#[inline]
#[target_feature(enable = "avx2")]
fn exchange<const DISTANCE: i32>(mask: u8, first: __m256i, second: __m256i) -> [__m256i; 2] {
    let differing = keep(mask, _mm256_xor_si256(_mm256_srli_epi16::<DISTANCE>(first), second));
    [
        _mm256_xor_si256(first, _mm256_slli_epi16::<DISTANCE>(differing)),
        _mm256_xor_si256(second, differing),
    ]
}

#[inline]
#[target_feature(enable = "avx2")]
fn zip_bytes(even: __m256i, odd: __m256i) -> [__m256i; 2] {
    [_mm256_unpacklo_epi8(even, odd), _mm256_unpackhi_epi8(even, odd)]
}

#[inline]
#[target_feature(enable = "avx2")]
fn look_up_both(tables: [__m256i; 2], indices: [__m256i; 2]) -> __m256i {
    _mm256_or_si256(
        _mm256_shuffle_epi8(tables[0], indices[0]),
        _mm256_shuffle_epi8(tables[1], indices[1]),
    )
}

#[target_feature(enable = "avx2")]
fn morton_encode(xs: &[u32], ys: &[u32], keys: &mut [u64]) {
    const fn spread(nibble: usize) -> usize {
        nibble & 1 | (nibble & 2) << 1 | (nibble & 4) << 2 | (nibble & 8) << 3
    }
    const SPREAD: [__m256i; 2] = [
        lanes(table!(|nibble| spread(nibble); 16)),
        lanes(table!(|nibble| spread(nibble) << 1; 16)),
    ];
    batch::encode::<16>(xs, ys, keys, |xs, ys, keys, stream| {
        for half in 0..2 {
            let (x, y) = (nibbles(load_coordinates(xs, half)), nibbles(load_coordinates(ys, half)));
            let [first, second] =
                zip_bytes(look_up_both(SPREAD, [x[0], y[0]]), look_up_both(SPREAD, [x[1], y[1]]));
            store(keys, 2 * half, first, stream);
            store(keys, 2 * half + 1, second, stream);
        }
    });
}

/// The even bits and the odd bits of eight keys.
#[inline]
#[target_feature(enable = "avx2")]
fn unzip(keys: &[u64]) -> [__m256i; 2] {
    /// Moves the even bits to the bottom of a byte, and the odd ones to its high nibble.
    const fn part(nibble: usize) -> usize {
        nibble & 1 | (nibble & 4) >> 1 | (nibble & 2) << 3 | (nibble & 8) << 2
    }
    const UNZIP_BITS: [__m256i; 2] =
        [lanes(table!(|nibble| part(nibble); 16)), lanes(table!(|nibble| part(nibble) << 2; 16))];
    const UNZIP_BYTES: __m256i = lanes(table!(|byte| byte % 8 * 2 + byte / 8; 16));
    let sorted = |half| {
        _mm256_shuffle_epi8(look_up_both(UNZIP_BITS, nibbles(load(keys, half))), UNZIP_BYTES)
    };
    let (first, second) = (sorted(0), sorted(1));
    let even = _mm256_permute4x64_epi64::<EXCHANGE_MIDDLE>(_mm256_unpacklo_epi64(first, second));
    let odd = _mm256_permute4x64_epi64::<EXCHANGE_MIDDLE>(_mm256_unpackhi_epi64(first, second));
    exchange::<4>(0x0f, even, odd)
}

/// Decodes with `finish` to turn the even and the odd bits of keys into x and y. A batch fills a
/// cache line of each output, as streaming needs.
#[inline]
#[target_feature(enable = "avx2")]
fn decode(
    keys: &[u64],
    xs: &mut [u32],
    ys: &mut [u32],
    finish: impl Fn([__m256i; 2]) -> [__m256i; 2],
) {
    batch::decode::<16>(keys, xs, ys, |keys, xs, ys, stream| {
        let (first, second) = (finish(unzip(keys)), finish(unzip(&keys[8..])));
        for (axis, output) in [xs, ys].into_iter().enumerate() {
            store(output, 0, first[axis], stream);
            store(output, 1, second[axis], stream);
        }
    });
}

#[target_feature(enable = "avx2")]
fn morton_decode(keys: &[u64], xs: &mut [u32], ys: &mut [u32]) {
    decode(keys, xs, ys, |bits| bits);
}

/// Byte 0, 1, 2 and 3 of 32 coordinates, in the order that riffling the key's bytes undoes.
#[inline]
#[target_feature(enable = "avx2")]
fn byte_planes(coordinates: &[u32]) -> [__m256i; 4] {
    const BY_PLANE: __m256i = lanes(table!(|byte| byte % 4 * 4 + byte / 4; 16));
    let sorted = |index| _mm256_shuffle_epi8(load_coordinates(coordinates, index), BY_PLANE);
    let zip =
        |left, right| [_mm256_unpacklo_epi32(left, right), _mm256_unpackhi_epi32(left, right)];
    batch::riffle(batch::riffle([sorted(0), sorted(1), sorted(2), sorted(3)], zip), zip)
}

/// Takes 32 points down two levels, and returns four bits of each key.
///
/// A state is the mask that applies it: the low nibble flips the point, and the top bit, which
/// makes `vpshufb` give zero, chooses between the plain table and the transposed one.
#[inline]
#[target_feature(enable = "avx2")]
fn hilbert_step(states: &mut __m256i, points: __m256i) -> __m256i {
    const DIGITS: [__m256i; 2] = [
        lanes(table!(|point| hilbert_steps(point, 2) & 15; 16)),
        lanes(table!(|point| hilbert_steps(16 | point, 2) & 15; 16)),
    ];
    const TURNS: __m256i = {
        let (mut turns, mut point) = ([0; 16], 0);
        while point < 16 {
            let entry = hilbert_steps(point, 2);
            turns[entry & 15] = [0, 0x80, 0x0f, 0x8f][entry >> 4];
            point += 1;
        }
        lanes(turns)
    };
    let plain = _mm256_xor_si256(points, *states);
    let digits = look_up_both(DIGITS, [plain, _mm256_xor_si256(plain, _mm256_set1_epi8(i8::MIN))]);
    *states = _mm256_xor_si256(*states, _mm256_shuffle_epi8(TURNS, digits));
    digits
}

/// Each step waits for the one before, so this many groups of 32 points advance in turn.
const GROUPS: usize = 2;

/// Runs the automaton on a byte for each point.
#[target_feature(enable = "avx2")]
fn hilbert_encode(xs: &[u32], ys: &[u32], keys: &mut [u64]) {
    batch::encode::<{ 32 * GROUPS }>(xs, ys, keys, |xs, ys, keys, stream| {
        let zero = _mm256_setzero_si256();
        let mut points = [([zero; 4], [zero; 4]); GROUPS];
        for (group, planes) in points.iter_mut().enumerate() {
            *planes = (byte_planes(&xs[32 * group..]), byte_planes(&ys[32 * group..]));
        }
        let (mut states, mut key_planes) = ([zero; GROUPS], [[zero; 8]; GROUPS]);
        for plane in (0..4).rev() {
            for (group, (x, y)) in points.iter().enumerate() {
                // Each nibble gets two bits of x over the same two of y.
                let [lower, upper] = exchange::<2>(0x33, y[plane], x[plane]);
                let (lower, upper) = (nibbles(lower), nibbles(upper));
                for half in [1, 0] {
                    let first =
                        _mm256_slli_epi16::<4>(hilbert_step(&mut states[group], upper[half]));
                    let second = hilbert_step(&mut states[group], lower[half]);
                    key_planes[group][2 * plane + half] = _mm256_or_si256(first, second);
                }
            }
        }
        let zip = |even, odd| zip_bytes(even, odd);
        for (group, planes) in key_planes.into_iter().enumerate() {
            let vectors = batch::riffle(batch::riffle(batch::riffle(planes, zip), zip), zip);
            for (index, vector) in vectors.into_iter().enumerate() {
                store(keys, 8 * group + index, vector, stream);
            }
        }
    });
}

/// The parity of each bit and all above it, in each 32-bit lane.
#[inline]
#[target_feature(enable = "avx2")]
fn parities(mut bits: __m256i) -> __m256i {
    for shift in [1, 2, 4, 8, 16] {
        bits = _mm256_xor_si256(bits, _mm256_srl_epi32(bits, _mm_cvtsi32_si128(shift)));
    }
    bits
}

/// The method of [`super::portable::hilbert_decode`].
#[target_feature(enable = "avx2")]
fn hilbert_decode(keys: &[u64], xs: &mut [u32], ys: &mut [u32]) {
    decode(keys, xs, ys, |[low, high]| {
        let transposed =
            parities(_mm256_xor_si256(_mm256_xor_si256(low, high), _mm256_set1_epi8(-1)));
        let flipped = parities(_mm256_and_si256(low, high));
        let x =
            _mm256_xor_si256(_mm256_xor_si256(high, flipped), _mm256_and_si256(transposed, low));
        [x, _mm256_xor_si256(x, low)]
    });
}
