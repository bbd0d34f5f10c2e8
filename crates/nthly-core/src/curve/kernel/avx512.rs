//! Kernels for AVX-512 with VBMI and GFNI: Ice Lake, Zen 4 and later.

#![allow(unsafe_code)]

use std::arch::x86_64::*;

use super::batch;
use super::portable::{hilbert_steps, table};
use super::set::Kernels;

pub(super) static KERNELS: Kernels = Kernels {
    name: "AVX-512",
    is_supported: || {
        is_x86_feature_detected!("avx512f")
            && is_x86_feature_detected!("avx512bw")
            && is_x86_feature_detected!("avx512vbmi")
            && is_x86_feature_detected!("gfni")
    },
    morton_encode,
    morton_decode,
    hilbert_encode: hilbert_encode::<4>,
    hilbert_encode_short: hilbert_encode::<2>,
    hilbert_decode,
};

const fn vector(bytes: [u8; 64]) -> __m512i {
    // SAFETY: any 64 bytes are a vector.
    unsafe { std::mem::transmute(bytes) }
}

/// The matrix for `gf2p8affine` that makes bit `i` of each byte the parity of its bits `rows[i]`.
const fn matrix(rows: [u8; 8]) -> __m512i {
    vector(table!(|byte| rows[7 - byte % 8]; 64))
}

/// Reads vector `index` of `items`.
#[inline]
#[target_feature(enable = "avx512f")]
fn load<T: Copy + Into<u64>>(items: &[T], index: usize) -> __m512i {
    let lanes = 64 / size_of::<T>();
    // SAFETY: the slice is 64 bytes of integers.
    unsafe { _mm512_loadu_si512(items[index * lanes..][..lanes].as_ptr().cast()) }
}

/// Writes `vectors` at the start of `items`.
#[inline]
#[target_feature(enable = "avx512f")]
fn store<T: Copy + Into<u64>, const N: usize>(
    items: &mut [T],
    vectors: [__m512i; N],
    stream: bool,
) {
    let start: *mut __m512i = items[..size_of_val(&vectors) / size_of::<T>()].as_mut_ptr().cast();
    if stream && start.is_aligned() {
        for (index, vector) in vectors.into_iter().enumerate() {
            // SAFETY: the slice is aligned and holds `N` vectors, and `batch` fences after streaming.
            unsafe { _mm512_stream_si512(start.add(index), vector) }
        }
    } else {
        // SAFETY: the slice holds `N` vectors, and any bytes are valid integers.
        unsafe { start.cast::<[__m512i; N]>().write_unaligned(vectors) }
    }
}

/// In each byte, the bits `mask` from `chosen` and the others from `rest`.
#[inline]
#[target_feature(enable = "avx512f")]
fn select(mask: u8, chosen: __m512i, rest: __m512i) -> __m512i {
    _mm512_ternarylogic_epi32::<0xe4>(chosen, rest, _mm512_set1_epi8(mask as i8))
}

/// Makes one vector of the low nibbles of both, and one of the high. It is its own inverse.
#[inline]
#[target_feature(enable = "avx512f")]
fn exchange_nibbles(first: __m512i, second: __m512i) -> [__m512i; 2] {
    [
        select(0x0f, first, _mm512_slli_epi32::<4>(second)),
        select(0x0f, _mm512_srli_epi32::<4>(first), second),
    ]
}

#[target_feature(enable = "avx512f,avx512bw,avx512vbmi,gfni")]
fn morton_encode(xs: &[u32], ys: &[u32], keys: &mut [u64]) {
    const ZIP_BITS: __m512i = matrix([1, 16, 2, 32, 4, 64, 8, 128]);
    const ZIP_BYTES: [__m512i; 2] = [
        vector(table!(|byte| byte % 2 * 64 + byte / 2; 64)),
        vector(table!(|byte| byte % 2 * 64 + byte / 2 + 32; 64)),
    ];
    batch::encode::<16>(xs, ys, keys, |xs, ys, keys, stream| {
        let [even, odd] = exchange_nibbles(load(xs, 0), load(ys, 0));
        let zipped = |half| {
            let nibbles = _mm512_permutex2var_epi8(even, ZIP_BYTES[half], odd);
            _mm512_gf2p8affine_epi64_epi8::<0>(nibbles, ZIP_BITS)
        };
        store(keys, [zipped(0), zipped(1)], stream);
    });
}

/// The even bits and the odd bits of 16 keys.
#[inline]
#[target_feature(enable = "avx512f,avx512bw,avx512vbmi,gfni")]
fn unzip(keys: &[u64; 16]) -> [__m512i; 2] {
    const UNZIP_BITS: __m512i = matrix([1, 4, 16, 64, 2, 8, 32, 128]);
    const EVEN_BYTES: __m512i = vector(table!(|byte| 2 * byte; 64));
    const ODD_BYTES: __m512i = vector(table!(|byte| 2 * byte + 1; 64));
    let first = _mm512_gf2p8affine_epi64_epi8::<0>(load(keys, 0), UNZIP_BITS);
    let second = _mm512_gf2p8affine_epi64_epi8::<0>(load(keys, 1), UNZIP_BITS);
    let bytes = |which| _mm512_permutex2var_epi8(first, which, second);
    exchange_nibbles(bytes(EVEN_BYTES), bytes(ODD_BYTES))
}

#[target_feature(enable = "avx512f,avx512bw,avx512vbmi,gfni")]
fn morton_decode(keys: &[u64], xs: &mut [u32], ys: &mut [u32]) {
    batch::decode(keys, xs, ys, |keys, xs, ys, stream| {
        let [x, y] = unzip(keys);
        store(xs, [x], stream);
        store(ys, [y], stream);
    });
}

/// Byte 0, 1, 2 and 3 of 64 coordinates, in the order that riffling the key's bytes undoes.
#[inline]
#[target_feature(enable = "avx512f,avx512bw,avx512vbmi")]
fn byte_planes(coordinates: &[u32]) -> [__m512i; 4] {
    const fn source(byte: usize) -> usize {
        let (lane, plane, output, key) = (byte / 16, byte / 8 % 2, byte / 2 % 4, byte % 2);
        4 * (8 * output + 2 * lane + key) + plane
    }
    const LOW: __m512i = vector(table!(|byte| source(byte); 64));
    const HIGH: __m512i = vector(table!(|byte| source(byte) + 2; 64));
    let planes = |which| {
        let first = _mm512_permutex2var_epi8(load(coordinates, 0), which, load(coordinates, 1));
        let second = _mm512_permutex2var_epi8(load(coordinates, 2), which, load(coordinates, 3));
        (_mm512_unpacklo_epi64(first, second), _mm512_unpackhi_epi64(first, second))
    };
    let (low, high) = (planes(LOW), planes(HIGH));
    [low.0, low.1, high.0, high.1]
}

/// Each look-up waits for the one before, so this many groups of 64 points advance in turn.
const GROUPS: usize = 2;

/// Runs the automaton on a byte for each point: one `vpermb` takes 64 points down two levels.
#[target_feature(enable = "avx512f,avx512bw,avx512vbmi")]
fn hilbert_encode<const BYTES: usize>(xs: &[u32], ys: &[u32], keys: &mut [u64]) {
    const TWO_LEVELS: __m512i = vector(table!(|index| hilbert_steps(index, 2); 64));
    batch::encode::<{ 64 * GROUPS }>(xs, ys, keys, |xs, ys, keys, stream| {
        let zero = _mm512_setzero_si512();
        let mut points = [([zero; 4], [zero; 4]); GROUPS];
        for (group, planes) in points.iter_mut().enumerate() {
            *planes = (byte_planes(&xs[64 * group..]), byte_planes(&ys[64 * group..]));
        }
        let (mut entries, mut key_planes) = ([zero; GROUPS], [[zero; 8]; GROUPS]);
        for plane in (0..BYTES).rev() {
            for (group, (x, y)) in points.iter().enumerate() {
                let mut step = |nibbles| {
                    entries[group] =
                        _mm512_permutexvar_epi8(select(0x0f, nibbles, entries[group]), TWO_LEVELS);
                    entries[group]
                };
                let mut key_byte =
                    |upper, lower| select(0xf0, _mm512_slli_epi32::<4>(step(upper)), step(lower));
                // Each nibble gets two bits of x over the same two of y.
                let upper = select(0xcc, x[plane], _mm512_srli_epi32::<2>(y[plane]));
                let lower = select(0xcc, _mm512_slli_epi32::<2>(x[plane]), y[plane]);
                key_planes[group][2 * plane + 1] =
                    key_byte(_mm512_srli_epi32::<4>(upper), _mm512_srli_epi32::<4>(lower));
                key_planes[group][2 * plane] = key_byte(upper, lower);
            }
        }
        let zip =
            |left, right| [_mm512_unpacklo_epi8(left, right), _mm512_unpackhi_epi8(left, right)];
        for (group, planes) in key_planes.into_iter().enumerate() {
            let vectors = batch::riffle(batch::riffle(batch::riffle(planes, zip), zip), zip);
            store(&mut keys[64 * group..], vectors, stream);
        }
    });
}

/// The parity of each bit and all above it, in each 32-bit lane.
#[inline]
#[target_feature(enable = "avx512f,avx512bw,gfni")]
fn parities(bits: __m512i) -> __m512i {
    const WITHIN_BYTE: __m512i = matrix(table!(|bit| 0xff_u8 << bit; 8));
    const OF_BYTE: __m512i = matrix([0xff; 8]);
    let within = _mm512_gf2p8affine_epi64_epi8::<0>(bits, WITHIN_BYTE);
    let next = _mm512_srli_epi32::<8>(_mm512_gf2p8affine_epi64_epi8::<0>(bits, OF_BYTE));
    let next_two = _mm512_xor_si512(next, _mm512_srli_epi32::<8>(next));
    _mm512_xor_si512(_mm512_xor_si512(within, next_two), _mm512_srli_epi32::<16>(next))
}

/// The method of [`super::portable::hilbert_decode`].
#[target_feature(enable = "avx512f,avx512bw,avx512vbmi,gfni")]
fn hilbert_decode(keys: &[u64], xs: &mut [u32], ys: &mut [u32]) {
    batch::decode(keys, xs, ys, |keys, xs, ys, stream| {
        let [low, high] = unzip(keys);
        let transposed =
            parities(_mm512_xor_si512(_mm512_xor_si512(low, high), _mm512_set1_epi8(-1)));
        let flipped = parities(_mm512_and_si512(low, high));
        let x =
            _mm512_xor_si512(_mm512_xor_si512(high, flipped), _mm512_and_si512(transposed, low));
        store(xs, [x], stream);
        store(ys, [_mm512_xor_si512(x, low)], stream);
    });
}
