//! What a walk over a grid handles: clipped rectangles of nodes and of letters.

use std::cmp::Ordering;
use std::hash::{Hash, Hasher};
use std::ptr;

use super::Pair;
use super::node::Node;
use crate::{Budget, Int, Letter, Result};

/// A stretch of one axis.
#[derive(Clone, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub(super) struct Span {
    pub(super) start: Int,
    pub(super) len: Int,
}

/// A node, compared by its address.
#[derive(Clone, Copy)]
pub(super) struct NodeRef<'g>(pub(super) &'g Node);

#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub(super) enum Source<'g> {
    Node(NodeRef<'g>),
    /// This letter in every cell, without end.
    Letter(&'g Letter),
}

/// Substitutions still to be made: `level` by the blocks of one of the walk's frames, and then
/// those that the frame names.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub(super) struct Pending {
    pub(super) frame: usize,
    pub(super) level: u64,
}

/// What a piece is cut from: a source after its pending substitutions.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub(super) struct View<'g> {
    /// Falls each time a piece is opened. It comes first so that pieces sort by it.
    pub(super) depth: u64,
    pub(super) source: Source<'g>,
    pub(super) pending: Option<Pending>,
}

/// A rectangle of a view, never empty. Equal pieces of one walk hold equal letters.
#[derive(Clone, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub(super) struct Piece<'g> {
    pub(super) view: View<'g>,
    pub(super) spans: Pair<Span>,
    /// The size that the pending substitutions give to one cell of the source.
    pub(super) scale: Pair<Int>,
}

/// Adjacent copies of a piece, within the piece that was opened.
pub(super) struct Part<'g> {
    pub(super) piece: Piece<'g>,
    pub(super) offset: Pair<Int>,
    pub(super) copies: Pair<Int>,
}

impl<'g> Piece<'g> {
    /// The letter in every cell, if this piece has nothing left to open.
    pub(super) fn solid(&self) -> Option<&'g Letter> {
        match self.view {
            View { source: Source::Letter(letter), pending: None, .. } => Some(letter),
            _ => None,
        }
    }

    /// The rectangle of this piece at `offset` from its corner.
    pub(super) fn crop(&self, offset: &Pair<Int>, size: Pair<&Int>) -> Self {
        let spans = [0, 1].map(|axis| Span {
            start: &self.spans[axis].start + &offset[axis],
            len: size[axis].clone(),
        });
        Self { view: self.view, spans, scale: self.scale.clone() }
    }

    pub(super) fn size(&self) -> Pair<&Int> {
        self.spans.each_ref().map(|span| &span.len)
    }

    /// The words that the integers of this piece take on the heap.
    pub(super) fn heap_words(&self) -> u64 {
        let spans = self.spans.iter().flat_map(|span| [&span.start, &span.len]);
        spans.chain(&self.scale).map(Int::heap_words).sum()
    }

    /// Charges for putting this piece in a table.
    pub(super) fn charge_for_keeping(&self, budget: &mut Budget) -> Result<()> {
        let words = self.heap_words();
        budget.spend(20 + words / 6)?;
        budget.reserve(2 * size_of::<Self>() as u64 + 8 * words)
    }
}

impl PartialEq for NodeRef<'_> {
    fn eq(&self, other: &Self) -> bool {
        ptr::eq(self.0, other.0)
    }
}

impl Eq for NodeRef<'_> {}

impl Ord for NodeRef<'_> {
    fn cmp(&self, other: &Self) -> Ordering {
        ptr::from_ref(self.0).cmp(&ptr::from_ref(other.0))
    }
}

impl PartialOrd for NodeRef<'_> {
    fn partial_cmp(&self, other: &Self) -> Option<Ordering> {
        Some(self.cmp(other))
    }
}

impl Hash for NodeRef<'_> {
    fn hash<H: Hasher>(&self, hasher: &mut H) {
        ptr::hash(self.0, hasher);
    }
}
