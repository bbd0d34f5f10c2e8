//! The graph behind a grid.

use std::mem;
use std::sync::Arc;

use super::{Blocks, Grid, Pair};
use crate::{Int, Letter};

pub(super) struct Node {
    pub(super) size: Pair<Int>,
    /// More than the depth of anything that this node opens into.
    pub(super) depth: u64,
    pub(super) kind: Kind,
}

/// No node has an empty part.
pub(super) enum Kind {
    Empty,
    Fill(Letter),
    /// Letters written out, a row after a row.
    Cells {
        letters: Vec<Letter>,
        width: usize,
    },
    /// Parts that follow each other along `axis`, each with its start.
    Join {
        axis: usize,
        parts: Vec<(Int, Grid)>,
    },
    Window {
        whole: Grid,
        corner: Pair<Int>,
    },
    /// `base` after `level` substitutions, which grow each of its cells to `growth`.
    Substituted {
        base: Grid,
        blocks: Blocks,
        level: u64,
        growth: Pair<Int>,
    },
}

impl Grid {
    pub(super) fn new(size: Pair<Int>, kind: Kind) -> Self {
        let kind = if size.iter().any(Int::is_zero) { Kind::Empty } else { kind };
        let below = match &kind {
            Kind::Empty | Kind::Fill(_) | Kind::Cells { .. } => 0,
            Kind::Join { parts, .. } => parts.iter().map(|part| part.1.0.depth).max().unwrap_or(0),
            Kind::Window { whole, .. } => whole.0.depth,
            Kind::Substituted { base, blocks, level, .. } => {
                base.0.depth.saturating_add(blocks.depth(*level))
            }
        };
        Self(Arc::new(Node { size, depth: below.saturating_add(1), kind }))
    }
}

impl Node {
    fn release_parts(&mut self, released: &mut Vec<Grid>) {
        match mem::replace(&mut self.kind, Kind::Empty) {
            Kind::Empty | Kind::Fill(_) | Kind::Cells { .. } => {}
            Kind::Join { parts, .. } => released.extend(parts.into_iter().map(|(_, part)| part)),
            Kind::Window { whole, .. } => released.push(whole),
            Kind::Substituted { base, blocks, .. } => {
                released.push(base);
                blocks.release(released);
            }
        }
    }
}

/// Frees the graph in a loop, since the default would recurse on its depth.
impl Drop for Node {
    fn drop(&mut self) {
        let mut released = Vec::new();
        self.release_parts(&mut released);
        while let Some(grid) = released.pop() {
            if let Some(mut node) = Arc::into_inner(grid.0) {
                node.release_parts(&mut released);
            }
        }
    }
}
