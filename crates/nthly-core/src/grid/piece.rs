//! What a walk over a grid handles: clipped rectangles of nodes and of letters.

use std::cmp::Ordering;
use std::hash::{Hash, Hasher};
use std::ptr;

use super::cells::{Cells, Rectangle};
use super::node::{GridForm, GridNode};
use super::turn::{GridTurn, Pair};
use crate::{Budget, Int, Letter, Result};

/// A stretch of one axis.
#[derive(Clone, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub(super) struct Stretch {
    pub(super) start: Int,
    pub(super) len: Int,
}

/// A node, compared by its address.
#[derive(Clone, Copy)]
pub(super) struct NodeRef<'g>(pub(super) &'g GridNode);

#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub(super) enum PieceSource<'g> {
    Node(NodeRef<'g>),
    /// This letter in every cell, without end.
    Letter(&'g Letter),
}

/// Substitutions still to be made: `level` by the blocks of one of the walk's frames, and then
/// those that the frame names.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub(super) struct PendingBlocks {
    pub(super) frame: usize,
    pub(super) level: u64,
}

/// What a piece is cut from: a source after its pending substitutions.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub(super) struct TurnedSource<'g> {
    /// Falls each time a piece is opened. It comes first so that pieces sort by it.
    pub(super) depth: u64,
    pub(super) source: PieceSource<'g>,
    /// How a node is shown. Spans and scales are as shown.
    pub(super) turn: GridTurn,
    pub(super) pending: Option<PendingBlocks>,
}

/// A rectangle of a view, never empty. Equal pieces of one walk hold equal letters.
#[derive(Clone, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub(super) struct GridPiece<'g> {
    pub(super) view: TurnedSource<'g>,
    pub(super) spans: Pair<Stretch>,
    /// The size that the pending substitutions give to one cell of the source.
    pub(super) scale: Pair<Int>,
}

/// Adjacent copies of a piece, within the piece that was opened.
pub(super) struct PlacedPiece<'g> {
    pub(super) piece: GridPiece<'g>,
    pub(super) offset: Pair<Int>,
    pub(super) copies: Pair<Int>,
}

impl<'g> GridPiece<'g> {
    /// The letter in every cell, if this piece has nothing left to open.
    pub(super) fn solid(&self) -> Option<&'g Letter> {
        match self.view {
            TurnedSource { source: PieceSource::Letter(letter), pending: None, .. } => Some(letter),
            _ => None,
        }
    }

    /// The written-out letters that this piece shows as they are, perhaps turned.
    pub(super) fn written(&self) -> Option<(&'g Cells, Rectangle)> {
        let TurnedSource { source: PieceSource::Node(node), pending: None, turn, .. } = self.view
        else {
            return None;
        };
        let GridForm::Cells(cells) = &node.0.form else { return None };
        let shown = self.spans.each_ref().map(|span| {
            let [start, len] = [&span.start, &span.len].map(|it| it.to_usize().unwrap_or(0));
            start..start + len
        });
        Some((cells, turn.source(shown, cells.size())))
    }

    /// The rectangle of this piece at `offset` from its corner.
    pub(super) fn crop(&self, offset: &Pair<Int>, size: Pair<&Int>) -> Self {
        let spans = [0, 1].map(|axis| Stretch {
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
