//! Kernels for AVX2, built on `vpshufb` as a table of 16 bytes.

#![allow(unsafe_code)]

use std::arch::x86_64::*;

use super::batch;
use super::portable::{even_bits, hilbert_steps, spread, table};
use super::set::Kernels;

pub(super) static KERNELS: Kernels = Kernels {
    name: "AVX2",
    is_supported: || is_x86_feature_detected!("avx2"),
    morton_encode,
    morton_decode,
    hilbert_encode: hilbert_encode::<4>,
    hilbert_encode_short: hilbert_encode::<2>,
    hilbert_decode,
};

/// The order of 64-bit quarters that exchanges the middle two, across the lanes.
const EXCHANGE_MIDDLE: i32 = 0b11_01_10_00;

/// The same bytes in both lanes.
const fn lanes(bytes: [u8; 16]) -> __m256i {
    // SAFETY: any 32 bytes are a vector.
    unsafe { std::mem::transmute([bytes; 2]) }
}

/// Hides a byte order from the compiler, which would fold it and the shuffles after it into more.
fn opaque(order: __m256i) -> __m256i {
    std::hint::black_box(order)
}

/// Reads vector `index` of `items`.
#[inline]
#[target_feature(enable = "avx2")]
fn load<T: Copy + Into<u64>>(items: &[T], index: usize) -> __m256i {
    let len = 32 / size_of::<T>();
    // SAFETY: the slice is 32 bytes of integers.
    unsafe { _mm256_loadu_si256(items[index * len..][..len].as_ptr().cast()) }
}

/// Writes `vectors` at the start of `items`.
#[inline]
#[target_feature(enable = "avx2")]
fn store<T: Copy + Into<u64>, const N: usize>(
    items: &mut [T],
    vectors: [__m256i; N],
    stream: bool,
) {
    let start: *mut __m256i = items[..size_of_val(&vectors) / size_of::<T>()].as_mut_ptr().cast();
    if stream && start.is_aligned() {
        for (index, vector) in vectors.into_iter().enumerate() {
            // SAFETY: the slice is aligned and holds `N` vectors, and `batch` fences after streaming.
            unsafe { _mm256_stream_si256(start.add(index), vector) }
        }
    } else {
        // SAFETY: the slice holds `N` vectors, and any bytes are valid integers.
        unsafe { start.cast::<[__m256i; N]>().write_unaligned(vectors) }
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
    const SPREAD: [__m256i; 2] = [
        lanes(table!(|nibble| spread(nibble as u32); 16)),
        lanes(table!(|nibble| spread(nibble as u32) << 1; 16)),
    ];
    batch::encode::<16>(xs, ys, keys, |xs, ys, keys, stream| {
        let zipped = |half| {
            let (x, y) = (nibbles(load_coordinates(xs, half)), nibbles(load_coordinates(ys, half)));
            zip_bytes(look_up_both(SPREAD, [x[0], y[0]]), look_up_both(SPREAD, [x[1], y[1]]))
        };
        let (first, second) = (zipped(0), zipped(1));
        store(keys, [first[0], first[1], second[0], second[1]], stream);
    });
}

/// The even bits and the odd bits of eight keys.
#[inline]
#[target_feature(enable = "avx2")]
fn unzip(keys: &[u64], unzip_bytes: __m256i) -> [__m256i; 2] {
    /// Moves the even bits to the bottom of a byte, and the odd ones to its high nibble.
    const fn part(nibble: usize) -> u32 {
        even_bits(nibble as u64) | even_bits(nibble as u64 >> 1) << 4
    }
    const UNZIP_BITS: [__m256i; 2] =
        [lanes(table!(|nibble| part(nibble); 16)), lanes(table!(|nibble| part(nibble) << 2; 16))];
    let sorted = |half| {
        _mm256_shuffle_epi8(look_up_both(UNZIP_BITS, nibbles(load(keys, half))), unzip_bytes)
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
    let order = opaque(const { lanes(table!(|byte| byte % 8 * 2 + byte / 8; 16)) });
    batch::decode::<16>(keys, xs, ys, |keys, xs, ys, stream| {
        let (first, second) = (finish(unzip(keys, order)), finish(unzip(&keys[8..], order)));
        store(xs, [first[0], second[0]], stream);
        store(ys, [first[1], second[1]], stream);
    });
}

#[target_feature(enable = "avx2")]
fn morton_decode(keys: &[u64], xs: &mut [u32], ys: &mut [u32]) {
    decode(keys, xs, ys, |bits| bits);
}

/// Byte 0, 1, 2 and 3 of 32 coordinates, in the order that riffling the key's bytes undoes.
#[inline]
#[target_feature(enable = "avx2")]
fn byte_planes(coordinates: &[u32], by_plane: __m256i) -> [__m256i; 4] {
    let sorted = |index| _mm256_shuffle_epi8(load_coordinates(coordinates, index), by_plane);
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
fn hilbert_encode<const BYTES: usize>(xs: &[u32], ys: &[u32], keys: &mut [u64]) {
    let order = opaque(const { lanes(table!(|byte| byte % 4 * 4 + byte / 4; 16)) });
    batch::encode::<{ 32 * GROUPS }>(xs, ys, keys, |xs, ys, keys, stream| {
        let zero = _mm256_setzero_si256();
        let mut points = [([zero; 4], [zero; 4]); GROUPS];
        for (group, planes) in points.iter_mut().enumerate() {
            *planes =
                (byte_planes(&xs[32 * group..], order), byte_planes(&ys[32 * group..], order));
        }
        let (mut states, mut key_planes) = ([zero; GROUPS], [[zero; 8]; GROUPS]);
        for plane in (0..BYTES).rev() {
            let mut digits = [[[zero; 2]; 2]; GROUPS];
            for (digits, (x, y)) in digits.iter_mut().zip(&points) {
                // Each nibble gets two bits of x over the same two of y.
                let [lower, upper] = exchange::<2>(0x33, y[plane], x[plane]);
                *digits = [nibbles(upper), nibbles(lower)];
            }
            for half in [1, 0] {
                for pair in 0..2 {
                    for (group, digits) in digits.iter().enumerate() {
                        let key = &mut key_planes[group][2 * plane + half];
                        let bits = hilbert_step(&mut states[group], digits[pair][half]);
                        *key = if pair == 0 {
                            _mm256_slli_epi16::<4>(bits)
                        } else {
                            _mm256_or_si256(*key, bits)
                        };
                    }
                }
            }
        }
        let zip = |even, odd| zip_bytes(even, odd);
        for (group, planes) in key_planes.into_iter().enumerate() {
            let vectors = batch::riffle(batch::riffle(batch::riffle(planes, zip), zip), zip);
            store(&mut keys[32 * group..], vectors, stream);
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
