//! What an instruction set provides.

/// The kernels for one instruction set. They take slices of equal length, work at order 32, and
/// are safe to call where `is_supported` holds.
pub(super) struct Kernels {
    #[cfg_attr(not(any(test, feature = "bench-internals")), expect(dead_code))]
    pub(super) name: &'static str,
    pub(super) is_supported: fn() -> bool,
    pub(super) morton_encode: unsafe fn(&[u32], &[u32], &mut [u64]),
    pub(super) morton_decode: unsafe fn(&[u64], &mut [u32], &mut [u32]),
    pub(super) hilbert_encode: unsafe fn(&[u32], &[u32], &mut [u64]),
    /// For coordinates that fit two bytes.
    pub(super) hilbert_encode_short: unsafe fn(&[u32], &[u32], &mut [u64]),
    pub(super) hilbert_decode: unsafe fn(&[u64], &mut [u32], &mut [u32]),
}
