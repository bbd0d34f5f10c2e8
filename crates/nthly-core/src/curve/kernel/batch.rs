//! Feeds a vector kernel with whole batches, whatever the length of the slices.

use std::arch::x86_64::_mm_sfence;
use std::ops::Range;

/// From this many points on, input and output take 32 MB and leave any cache. Streaming stores then
/// save reading the output first. On less they would evict what the caller is about to use.
pub(super) const STREAM_FROM: usize = 1 << 21;

/// Aligning the output costs one more batch, which this many repay.
const ALIGN_FROM_BATCHES: usize = 16;

const CACHE_LINE: usize = 64;

/// `kernel` is told whether to stream its output.
#[inline(always)]
pub(super) fn encode<const N: usize>(
    xs: &[u32],
    ys: &[u32],
    keys: &mut [u64],
    kernel: impl Fn(&[u32; N], &[u32; N], &mut [u64; N], bool),
) {
    let len = keys.len();
    if len < N {
        let mut padded = [0; N];
        kernel(&pad(xs), &pad(ys), &mut padded, false);
        return keys.copy_from_slice(&padded[..len]);
    }
    for (range, stream) in stretches::<N, _>(keys) {
        let points = xs[range.clone()].as_chunks().0.iter().zip(ys[range.clone()].as_chunks().0);
        for ((xs, ys), keys) in points.zip(keys[range].as_chunks_mut().0) {
            kernel(xs, ys, keys, stream);
        }
        finish(stream);
    }
}

/// `kernel` is told whether to stream its output.
#[inline(always)]
pub(super) fn decode<const N: usize>(
    keys: &[u64],
    xs: &mut [u32],
    ys: &mut [u32],
    kernel: impl Fn(&[u64; N], &mut [u32; N], &mut [u32; N], bool),
) {
    let len = keys.len();
    if len < N {
        let (mut padded_xs, mut padded_ys) = ([0; N], [0; N]);
        kernel(&pad(keys), &mut padded_xs, &mut padded_ys, false);
        xs.copy_from_slice(&padded_xs[..len]);
        return ys.copy_from_slice(&padded_ys[..len]);
    }
    for (range, stream) in stretches::<N, _>(xs) {
        let points =
            xs[range.clone()].as_chunks_mut().0.iter_mut().zip(ys[range.clone()].as_chunks_mut().0);
        for ((xs, ys), keys) in points.zip(keys[range].as_chunks().0) {
            kernel(keys, xs, ys, stream);
        }
        finish(stream);
    }
}

/// Covers an output of at least `N` items with a head, an aligned body and a tail, and says which
/// to stream. The head and the tail are a batch or nothing, and overlap the body.
#[inline(always)]
fn stretches<const N: usize, T>(output: &[T]) -> [(Range<usize>, bool); 3] {
    let len = output.len();
    let to_next_line = output.as_ptr().addr().wrapping_neg() % CACHE_LINE / size_of::<T>();
    let start = if len >= ALIGN_FROM_BATCHES * N { to_next_line } else { 0 };
    let head = if start == 0 { 0..0 } else { 0..N };
    let tail = if (len - start).is_multiple_of(N) { 0..0 } else { len - N..len };
    [(head, false), (start..len, len >= STREAM_FROM), (tail, false)]
}

#[inline(always)]
fn pad<const N: usize, T: Copy + Default>(items: &[T]) -> [T; N] {
    let mut padded = [T::default(); N];
    padded[..items.len()].copy_from_slice(items);
    padded
}

/// Streaming stores must be fenced before their memory is touched again.
#[inline(always)]
#[allow(unsafe_code)]
fn finish(streamed: bool) {
    if streamed {
        // SAFETY: every x86-64 processor has SSE.
        unsafe { _mm_sfence() };
    }
}

/// Shuffles the first half of `vectors` into the second, element by element within each 128-bit lane.
/// Doing so log2(`N`) times turns `N` planes into records of `N` elements.
#[inline(always)]
pub(super) fn riffle<V: Copy, const N: usize>(
    vectors: [V; N],
    zip: impl Fn(V, V) -> [V; 2],
) -> [V; N] {
    let mut riffled = vectors;
    for index in 0..N / 2 {
        [riffled[2 * index], riffled[2 * index + 1]] = zip(vectors[index], vectors[index + N / 2]);
    }
    riffled
}
