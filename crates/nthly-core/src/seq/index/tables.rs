//! The tables of an index, and the way down them.
//!
//! A *node* stands for one part, cut into pieces. It has a slot for each value of the position's top
//! bits, which holds the piece at that slot's *anchor*, just after its start. Most pieces are about
//! a slot long or longer, so a position lies in the piece of its own slot or the next, and one
//! comparison tells which. The short pieces between them are found by bisection, off the fast path.
//! A short part is a *leaf*, written out with all the others in one row.

/// The queries that go down together, so that their loads overlap. Any more would spill their state
/// from the registers.
pub(super) const BATCH: usize = 6;

/// A node: the place of its first slot, above six bits that say how far a position is shifted.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub(super) struct Link(u32);

impl Link {
    /// The row of leaves. As a node it has one piece, which leads back to it, so a query that
    /// arrives early can keep in step with its batch.
    pub(super) const LEAVES: Self = Self(63);
    /// The most slots that links can tell apart.
    pub(super) const SLOTS: usize = 1 << 26;

    pub(super) fn new(first_slot: usize, shift: u32) -> Self {
        Self((first_slot as u32) << 6 | shift)
    }

    #[inline]
    fn first_slot(self) -> usize {
        (self.0 >> 6) as usize
    }

    #[inline]
    fn slot(self, position: u64) -> usize {
        self.first_slot() + position.wrapping_shr(self.0) as usize
    }
}

#[derive(Clone, Copy, Debug)]
#[repr(align(32))]
pub(super) struct IndexPiece {
    pub(super) start: u64,
    /// The offset of its last letter.
    pub(super) last: u64,
    /// What passing to it adds to a rank.
    pub(super) rank: u64,
    /// For a leaf, where it starts in the row of leaves.
    pub(super) offset: u32,
    pub(super) child: Link,
}

impl IndexPiece {
    /// Fills a slot whose anchor lies past the end.
    pub(super) const NONE: Self =
        Self { start: u64::MAX, last: 0, rank: 0, offset: 0, child: Link::LEAVES };

    #[inline]
    fn holds(&self, position: u64) -> bool {
        position.wrapping_sub(self.start) <= self.last
    }
}

/// Where a query stands.
#[derive(Clone, Copy, Default)]
pub(super) struct IndexCursor {
    pub(super) position: u64,
    pub(super) rank: u64,
    pub(super) node: Link,
}

#[derive(Clone, Debug)]
pub(super) struct IndexTables {
    pub(super) slots: Vec<IndexPiece>,
    /// The pieces that no slot holds, by the first slot of their node, and then by start.
    pub(super) crumbs: Vec<(usize, IndexPiece)>,
    /// The whole sequence, as a piece.
    pub(super) root: IndexPiece,
    /// The number of positions covered.
    pub(super) len: u64,
}

impl IndexTables {
    pub(super) fn new() -> Self {
        let root = IndexPiece { start: 0, last: u64::MAX, rank: 0, offset: 0, child: Link::LEAVES };
        Self { slots: vec![root; 2], crumbs: Vec::new(), root, len: 0 }
    }

    pub(super) fn bytes(&self) -> usize {
        size_of_val(self.slots.as_slice()) + size_of_val(self.crumbs.as_slice())
    }

    #[inline]
    fn start(&self, position: u64) -> IndexCursor {
        IndexCursor {
            position: position + u64::from(self.root.offset),
            rank: self.root.rank,
            node: self.root.child,
        }
    }

    #[inline(always)]
    fn step(&self, cursor: IndexCursor) -> IndexCursor {
        let slot = cursor.node.slot(cursor.position);
        let mut piece =
            &self.slots[slot + usize::from(cursor.position >= self.slots[slot + 1].start)];
        if !piece.holds(cursor.position) {
            piece = self.crumb(cursor.node, cursor.position);
        }
        IndexCursor {
            position: cursor.position - piece.start + u64::from(piece.offset),
            rank: cursor.rank.wrapping_add(piece.rank),
            node: piece.child,
        }
    }

    #[cold]
    #[inline(never)]
    fn crumb(&self, node: Link, position: u64) -> &IndexPiece {
        let earlier = &self.slots[node.first_slot()..node.slot(position)];
        if let Some(piece) = earlier.last().filter(|piece| piece.holds(position)) {
            return piece;
        }
        let wanted = (node.first_slot(), position);
        &self.crumbs
            [self.crumbs.partition_point(|(node, piece)| (*node, piece.start) <= wanted) - 1]
            .1
    }

    /// Takes a covered position to its place in the row of leaves.
    #[inline]
    pub(super) fn locate(&self, position: u64) -> IndexCursor {
        let mut cursor = self.start(position);
        while cursor.node != Link::LEAVES {
            cursor = self.step(cursor);
        }
        cursor
    }

    /// [`Self::locate`] for each of `positions`, one level of all of them at a time.
    #[inline(always)]
    pub(super) fn locate_all(&self, positions: [u64; BATCH]) -> [IndexCursor; BATCH] {
        let (mut cursors, mut nodes) = ([IndexCursor::default(); BATCH], 0);
        for (cursor, position) in cursors.iter_mut().zip(positions) {
            *cursor = self.step(self.start(position));
            nodes |= cursor.node.0;
        }
        while nodes > Link::LEAVES.0 {
            nodes = 0;
            for cursor in &mut cursors {
                *cursor = self.step(*cursor);
                nodes |= cursor.node.0;
            }
        }
        cursors
    }
}
