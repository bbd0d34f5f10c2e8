//! The shared, immutable graph behind a [`Seq`].

use std::sync::Arc;

use super::substitution::System;
use crate::{Int, Label, Letter, Seq};

pub(crate) struct Node {
    pub(crate) kind: Kind,
    pub(crate) size: Size,
    pub(crate) label: Option<Box<Label>>,
}

pub(crate) enum Kind {
    Letters(Vec<Letter>),
    Range {
        start: Int,
        len: Int,
    },
    /// No part is empty, and only the last may be infinite.
    Join(Vec<Seq>),
    /// `None` repeats for ever.
    Repeat {
        of: Seq,
        times: Option<Int>,
    },
    /// Lies wholly inside `of`. `None` runs to the end.
    Slice {
        of: Seq,
        start: Int,
        len: Option<Int>,
    },
    Reverse(Seq),
    /// `images` has exactly the letters that occur in `of`, in order.
    Apply {
        of: Seq,
        images: Vec<(Letter, Seq)>,
    },
    /// A finite seed after some substitutions. It costs the same whatever the level and the seed.
    Iterate(Box<Iterated>),
    /// A letter after `level` substitutions.
    Power {
        system: Arc<System>,
        letter: u32,
        level: Int,
    },
    /// What follows `letter` in the fixed point that it starts.
    Tail {
        system: Arc<System>,
        letter: u32,
    },
}

pub(crate) struct Iterated {
    pub(crate) system: Arc<System>,
    pub(crate) seed: Seq,
    /// Exactly the letters that occur in the seed, in order.
    pub(crate) alphabet: Arc<[Letter]>,
    pub(crate) level: Int,
}

/// What is known of a length without walking. Emptiness and finiteness always are.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Size {
    pub(crate) at_least: u64,
    pub(crate) exact: bool,
    pub(crate) infinite: bool,
    /// Holds a level so high that only linear measures can be folded over it.
    pub(crate) vast: bool,
}

impl Size {
    pub(crate) const SOME: Self = Self { exact: false, ..Self::exactly(1) };
    pub(crate) const INFINITE: Self = Self { at_least: u64::MAX, infinite: true, ..Self::SOME };

    pub(crate) const fn exactly(len: u64) -> Self {
        Self { at_least: len, exact: true, infinite: false, vast: false }
    }

    pub(crate) fn of(len: &Int) -> Self {
        len.to_u64().map_or(Self { at_least: u64::MAX, ..Self::SOME }, Self::exactly)
    }

    pub(crate) fn plus(self, other: Self) -> Self {
        let (at_least, overflow) = self.at_least.overflowing_add(other.at_least);
        Self {
            at_least: if overflow { u64::MAX } else { at_least },
            exact: self.exact && other.exact && !overflow,
            infinite: self.infinite || other.infinite,
            vast: self.vast || other.vast,
        }
    }

    pub(crate) fn times(self, times: &Int) -> Self {
        let product = times.to_u64().and_then(|times| times.checked_mul(self.at_least));
        let exact = self.exact && product.is_some();
        Self { at_least: product.unwrap_or(u64::MAX), exact, ..self }
    }

    pub(crate) fn vast_if(self, vast: bool) -> Self {
        Self { vast: self.vast || vast, ..self }
    }
}

impl Kind {
    /// Moves out the parts that nothing else holds.
    fn release(&mut self, orphans: &mut Vec<Node>) {
        let mut adopt = |part: Seq| orphans.extend(Arc::into_inner(part.0));
        match std::mem::replace(self, Self::Letters(Vec::new())) {
            Self::Join(parts) => parts.into_iter().for_each(adopt),
            Self::Repeat { of, .. } | Self::Slice { of, .. } | Self::Reverse(of) => adopt(of),
            Self::Iterate(iterated) => adopt(iterated.seed),
            Self::Apply { of, images } => {
                adopt(of);
                images.into_iter().for_each(|(_, image)| adopt(image));
            }
            Self::Letters(_) | Self::Range { .. } | Self::Power { .. } | Self::Tail { .. } => {}
        }
    }
}

/// The derived drop would recurse once per level, and overflow the stack.
impl Drop for Node {
    fn drop(&mut self) {
        let mut orphans = Vec::new();
        self.kind.release(&mut orphans);
        while let Some(mut orphan) = orphans.pop() {
            orphan.kind.release(&mut orphans);
        }
    }
}
