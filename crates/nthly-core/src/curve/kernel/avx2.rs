//! Kernels for AVX2, built on `vpshufb` as a table of 16 bytes.

#![allow(unsafe_code)]

use std::arch::x86_64::*;

use super::batch;
use super::nibble_tables::{BY_POINT, BY_STATE};
use super::portable::{even_bits, spread, table};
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

/// Writes the low lanes of two vectors, and then their high lanes. A store of one lane needs no
/// shuffle, unless it streams.
#[inline]
#[target_feature(enable = "avx2")]
fn store_by_lane(keys: &mut [u64; 8], [first, second]: [__m256i; 2], stream: bool) {
    if stream {
        let low = _mm256_permute2x128_si256::<0x20>(first, second);
        return store(keys, [low, _mm256_permute2x128_si256::<0x31>(first, second)], stream);
    }
    let lanes: *mut __m128i = keys.as_mut_ptr().cast();
    // SAFETY: the keys are four lanes long, and these stores need no alignment.
    unsafe {
        _mm256_storeu2_m128i(lanes.add(2), lanes, first);
        _mm256_storeu2_m128i(lanes.add(3), lanes.add(1), second);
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

/// Byte 0, 1, 2 and 3 of 32 points, in two vectors each. A nibble holds two levels of a point, x over
/// y: the first vector has the lower two of every four levels, and the second the upper two.
#[inline]
#[target_feature(enable = "avx2")]
fn byte_planes(xs: &[u32], ys: &[u32], by_plane: __m256i) -> [[__m256i; 4]; 2] {
    let (mut lower, mut upper) = ([_mm256_setzero_si256(); 4], [_mm256_setzero_si256(); 4]);
    for index in 0..4 {
        let sorted = |coordinates| _mm256_shuffle_epi8(load(coordinates, index), by_plane);
        [lower[index], upper[index]] = exchange::<2>(0x33, sorted(ys), sorted(xs));
    }
    let zip =
        |left, right| [_mm256_unpacklo_epi32(left, right), _mm256_unpackhi_epi32(left, right)];
    let planes = |vectors| batch::riffle(batch::riffle(vectors, zip), zip);
    [planes(lower), planes(upper)]
}

/// Takes 32 points down two levels, and returns their digits in bits 3 to 6.
#[inline]
#[target_feature(enable = "avx2")]
fn hilbert_step(states: &mut __m256i, points: __m256i) -> __m256i {
    let of_point = _mm256_shuffle_epi8(const { lanes(BY_POINT) }, points);
    *states = _mm256_shuffle_epi8(const { lanes(BY_STATE) }, _mm256_xor_si256(*states, of_point));
    _mm256_xor_si256(*states, of_point)
}

/// Takes 32 points down the eight levels of a byte plane, and returns 16 bits of each key.
#[inline]
#[target_feature(enable = "avx2")]
fn hilbert_plane(states: &mut __m256i, lower: __m256i, upper: __m256i) -> [__m256i; 2] {
    let (lower, upper) = (nibbles(lower), nibbles(upper));
    let mut key_byte = |half: usize| {
        let (first, second) =
            (hilbert_step(states, upper[half]), hilbert_step(states, lower[half]));
        let high = keep(0xf0, _mm256_add_epi8(first, first));
        _mm256_or_si256(high, keep(0x0f, _mm256_srli_epi16::<3>(second)))
    };
    let high = key_byte(1);
    zip_bytes(key_byte(0), high)
}

/// Runs the automaton on a byte for each point. Bytes are zipped as soon as they are known, which
/// frees their registers.
#[target_feature(enable = "avx2")]
fn hilbert_encode<const BYTES: usize>(xs: &[u32], ys: &[u32], keys: &mut [u64]) {
    let order = opaque(const { lanes(table!(|byte| byte % 4 * 4 + byte / 4; 16)) });
    batch::encode::<32>(xs, ys, keys, |xs, ys, keys, stream| {
        let ([lower, upper], zero) = (byte_planes(xs, ys, order), _mm256_setzero_si256());
        let mut states = zero;
        let mut half_keys = |plane: usize| {
            let high = hilbert_plane(&mut states, lower[plane + 1], upper[plane + 1]);
            let low = hilbert_plane(&mut states, lower[plane], upper[plane]);
            batch::riffle([low[0], low[1], high[0], high[1]], |low, high| {
                [_mm256_unpacklo_epi16(low, high), _mm256_unpackhi_epi16(low, high)]
            })
        };
        let high = if BYTES > 2 { half_keys(2) } else { [zero; 4] };
        let low = half_keys(0);
        for (keys, (low, high)) in keys.as_chunks_mut().0.iter_mut().zip(low.into_iter().zip(high))
        {
            let zipped = [_mm256_unpacklo_epi32(low, high), _mm256_unpackhi_epi32(low, high)];
            store_by_lane(keys, zipped, stream);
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
