//! The one function that opens a piece of a grid into its parts.
//!
//! Substitutions are not carried out. They travel with the piece, and a letter is exchanged for
//! its block only when a walk reaches it.

use rustc_hash::FxHashMap;

use super::node::{Kind, Node};
use super::piece::{NodeRef, Part, Pending, Piece, Source, Span, View};
use super::{Blocks, COLS, Grid, Pair, ROWS};
use crate::{Budget, Int, Letter, Result};

/// Takes each part of an opened piece, in reading order.
pub(super) trait Visit<'g>: FnMut(Part<'g>, &mut Budget) -> Result<()> {}
impl<'g, F: FnMut(Part<'g>, &mut Budget) -> Result<()>> Visit<'g> for F {}

/// A substitution that the walk has entered, and the state outside it.
struct Frame<'g> {
    blocks: &'g Blocks,
    outer: Option<Pending>,
    outer_scale: Pair<Int>,
    outer_depth: u64,
}

/// Interns the pending substitutions of one query, so that equal pieces compare equal.
#[derive(Default)]
pub(super) struct Walk<'g> {
    frames: Vec<Frame<'g>>,
    frame_of: FxHashMap<(usize, Option<Pending>), usize>,
}

impl<'g> Walk<'g> {
    /// The whole of `grid`, unless it is empty.
    pub(super) fn enter(&self, grid: &'g Grid) -> Option<Piece<'g>> {
        let spans = grid.0.size.clone().map(|len| Span { start: Int::ZERO, len });
        let view = self.view_of(grid, None);
        (!grid.is_empty()).then_some(Piece { view, spans, scale: [Int::ONE; 2] })
    }

    /// Visits the parts that make up `piece`. A solid piece has none.
    pub(super) fn open(
        &mut self,
        piece: &Piece<'g>,
        budget: &mut Budget,
        mut visit: impl Visit<'g>,
    ) -> Result<()> {
        let words = piece.heap_words();
        let (to_open, for_part) =
            if words == 0 { (20, 8) } else { (60 + words / 5, 14 + words / 20) };
        budget.spend(to_open)?;
        let visit = |part, budget: &mut Budget| {
            budget.spend(for_part)?;
            visit(part, budget)
        };
        match piece.view.source {
            Source::Node(NodeRef(node)) => self.open_node(node, piece, budget, visit),
            Source::Letter(letter) => self.open_letter(letter, piece, budget, visit),
        }
    }

    /// The substitution that `pending` makes next.
    pub(super) fn blocks(&self, pending: Pending) -> &'g Blocks {
        self.frames[pending.frame].blocks
    }

    fn open_node(
        &mut self,
        node: &'g Node,
        piece: &Piece<'g>,
        budget: &mut Budget,
        mut visit: impl Visit<'g>,
    ) -> Result<()> {
        let pending = piece.view.pending;
        let mut inner = piece.clone();
        match &node.kind {
            Kind::Empty => return Ok(()),
            Kind::Cells { letters, width } => {
                return self.open_cells(letters, *width, piece, budget, visit);
            }
            Kind::Join { axis, parts } => {
                return self.open_join(*axis, parts, piece, budget, visit);
            }
            Kind::Fill(letter) => inner.view = self.view(Source::Letter(letter), pending),
            Kind::Window { whole, corner } => {
                inner.view = self.view_of(whole, pending);
                for axis in [ROWS, COLS] {
                    inner.spans[axis].start +=
                        &multiply(&corner[axis], &piece.scale[axis], budget)?;
                }
            }
            Kind::Substituted { base, blocks, level, growth } => {
                let frame = self.frame(blocks, piece, budget)?;
                inner.view = self.view_of(base, Some(Pending { frame, level: *level }));
                for axis in [ROWS, COLS] {
                    inner.scale[axis] = multiply(&growth[axis], &piece.scale[axis], budget)?;
                }
            }
        }
        visit(single(inner, [Int::ZERO; 2]), budget)
    }

    fn open_cells(
        &self,
        letters: &'g [Letter],
        width: usize,
        piece: &Piece<'g>,
        budget: &mut Budget,
        mut visit: impl Visit<'g>,
    ) -> Result<()> {
        let [rows, cols] = tile(piece, budget)?;
        for (row, top, row_span) in rows.iter().flatten().flat_map(Tiles::each) {
            for (col, left, col_span) in cols.iter().flatten().flat_map(Tiles::each) {
                let inner = Piece {
                    view: self
                        .view(Source::Letter(&letters[row * width + col]), piece.view.pending),
                    spans: [row_span.clone(), col_span.clone()],
                    scale: piece.scale.clone(),
                };
                visit(single(inner, [top.clone(), left]), budget)?;
            }
        }
        Ok(())
    }

    fn open_join(
        &self,
        axis: usize,
        parts: &'g [(Int, Grid)],
        piece: &Piece<'g>,
        budget: &mut Budget,
        mut visit: impl Visit<'g>,
    ) -> Result<()> {
        let (span, scale) = (&piece.spans[axis], &piece.scale[axis]);
        let (first_cell, _) = divide(&span.start, scale, budget)?;
        let first = parts.partition_point(|(start, _)| *start <= first_cell) - 1;
        let mut start = &span.start - multiply(&parts[first].0, scale, budget)?;
        let mut done = Int::ZERO;
        for (_, part) in &parts[first..] {
            let available = multiply(&part.0.size[axis], scale, budget)? - &start;
            let len = available.min(&span.len - &done);
            let mut offset = [Int::ZERO; 2];
            offset[axis] = done.clone();
            done += &len;
            let mut inner = Piece { view: self.view_of(part, piece.view.pending), ..piece.clone() };
            inner.spans[axis] = Span { start: std::mem::take(&mut start), len };
            visit(single(inner, offset), budget)?;
            if done == span.len {
                break;
            }
        }
        Ok(())
    }

    fn open_letter(
        &self,
        letter: &'g Letter,
        piece: &Piece<'g>,
        budget: &mut Budget,
        mut visit: impl Visit<'g>,
    ) -> Result<()> {
        let Some(pending) = piece.view.pending else { return Ok(()) };
        let frame = &self.frames[pending.frame];
        let Some(block) = frame.blocks.get(letter) else {
            let view = self.view(Source::Letter(letter), frame.outer);
            let inner =
                Piece { view, spans: piece.spans.clone(), scale: frame.outer_scale.clone() };
            return visit(single(inner, [Int::ZERO; 2]), budget);
        };
        let level = pending.level - 1;
        let rest = if level == 0 { frame.outer } else { Some(Pending { level, ..pending }) };
        let view = self.view_of(block, rest);
        let mut scale = piece.scale.clone();
        for (scale, len) in scale.iter_mut().zip(frame.blocks.shape()) {
            *scale = divide(scale, len, budget)?.0;
        }
        let [rows, cols] = tile(piece, budget)?;
        for row in rows.iter().flatten() {
            for col in cols.iter().flatten() {
                let spans = [row.span.clone(), col.span.clone()];
                let part = Part {
                    piece: Piece { view, spans, scale: scale.clone() },
                    offset: [row.offset.clone(), col.offset.clone()],
                    copies: [row.count.clone(), col.count.clone()],
                };
                visit(part, budget)?;
            }
        }
        Ok(())
    }

    fn frame(
        &mut self,
        blocks: &'g Blocks,
        outer: &Piece<'g>,
        budget: &mut Budget,
    ) -> Result<usize> {
        let pending = outer.view.pending;
        let frame = *self.frame_of.entry((blocks.address(), pending)).or_insert(self.frames.len());
        if frame == self.frames.len() {
            let (outer_scale, outer_depth) = (outer.scale.clone(), self.depth(pending));
            self.frames.push(Frame { blocks, outer: pending, outer_scale, outer_depth });
            outer.charge_for_keeping(budget)?;
        }
        Ok(frame)
    }

    fn depth(&self, pending: Option<Pending>) -> u64 {
        pending.map_or(0, |Pending { frame, level }| {
            let frame = &self.frames[frame];
            frame.outer_depth.saturating_add(frame.blocks.depth(level))
        })
    }

    fn view_of(&self, grid: &'g Grid, pending: Option<Pending>) -> View<'g> {
        match &grid.0.kind {
            Kind::Fill(letter) => self.view(Source::Letter(letter), pending),
            _ => self.view(Source::Node(NodeRef(&grid.0)), pending),
        }
    }

    fn view(&self, source: Source<'g>, pending: Option<Pending>) -> View<'g> {
        let own_depth = match source {
            Source::Node(NodeRef(node)) => node.depth,
            Source::Letter(_) => 0,
        };
        View { depth: own_depth.saturating_add(self.depth(pending)), source, pending }
    }
}

fn single(piece: Piece<'_>, offset: Pair<Int>) -> Part<'_> {
    Part { piece, offset, copies: [Int::ONE; 2] }
}

/// Adjacent cells of a source, along one axis, of which a piece takes the same span.
struct Tiles {
    first: Int,
    count: Int,
    offset: Int,
    span: Span,
}

impl Tiles {
    /// The index, offset and span of each cell. Only for sources that are written out, whose
    /// indices fit a `usize`.
    fn each(&self) -> impl Iterator<Item = (usize, Int, &Span)> {
        let [first, count] = [&self.first, &self.count].map(|value| value.to_usize().unwrap_or(0));
        (0..count).map(move |index| match index {
            0 => (first, self.offset.clone(), &self.span),
            _ => (first + index, &self.offset + &self.span.len * Int::from(index), &self.span),
        })
    }
}

/// Cuts each axis of `piece` at the cells of its source: a clipped one, whole ones, a clipped one.
fn tile(piece: &Piece<'_>, budget: &mut Budget) -> Result<Pair<[Option<Tiles>; 3]>> {
    let mut along = |axis: usize| -> Result<[Option<Tiles>; 3]> {
        let (Span { start, len }, scale) = (&piece.spans[axis], &piece.scale[axis]);
        let (mut next, skipped) = divide(start, scale, budget)?;
        let head = if skipped.is_zero() { Int::ZERO } else { (scale - &skipped).min(len.clone()) };
        let (whole, tail) = divide(&(len - &head), scale, budget)?;
        let mut take = |count: Int, offset, start, len: Int| {
            (!count.is_zero() && !len.is_zero()).then(|| {
                let first = next.clone();
                next += &count;
                Tiles { first, count, offset, span: Span { start, len } }
            })
        };
        Ok([
            take(Int::ONE, Int::ZERO, skipped, head.clone()),
            take(whole, head, Int::ZERO, scale.clone()),
            take(Int::ONE, len - &tail, Int::ZERO, tail),
        ])
    };
    Ok([along(ROWS)?, along(COLS)?])
}

/// Charges for a product of factors of so many words. The budget's own method would also count
/// memory, which a walk gives back at once.
fn charge_product(left: u64, right: u64, budget: &mut Budget) -> Result<()> {
    let (short, long) = (left.min(right).max(1), left.max(right));
    budget.spend(long * short.min(6 * short.isqrt()) / 6)
}

pub(super) fn multiply(left: &Int, right: &Int, budget: &mut Budget) -> Result<Int> {
    if *right == 1 {
        return Ok(left.clone());
    }
    charge_product(left.heap_words(), right.heap_words(), budget)?;
    Ok(left * right)
}

fn divide(value: &Int, divisor: &Int, budget: &mut Budget) -> Result<(Int, Int)> {
    if value < divisor {
        return Ok((Int::ZERO, value.clone()));
    }
    if value == divisor {
        return Ok((Int::ONE, Int::ZERO));
    }
    let words = divisor.heap_words();
    charge_product(value.heap_words() - words, words, budget)?;
    Ok(value.divide(divisor))
}
