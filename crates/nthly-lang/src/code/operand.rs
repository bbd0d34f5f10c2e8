//! Names a register.

/// A register of the running call, or else one of the globals, among which the constants are.
///
/// The globals lie first in the machine's one vector, so finding either takes no branch.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Operand(u32);

const GLOBAL: u32 = 1 << 31;

impl Operand {
    pub(crate) fn local(number: usize) -> Self {
        Self(number as u32)
    }

    pub(crate) fn global(number: usize) -> Self {
        Self(number as u32 | GLOBAL)
    }

    #[inline(always)]
    pub(crate) fn is_global(self) -> bool {
        self.0 & GLOBAL != 0
    }

    /// Its place in the vector, where the running call's registers start at `base`.
    #[inline(always)]
    pub(crate) fn address(self, base: usize) -> usize {
        (self.0 & !GLOBAL) as usize + if self.is_global() { 0 } else { base }
    }
}
