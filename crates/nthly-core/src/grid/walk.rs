//! The one function that opens a piece of a grid into its parts.
//!
//! Substitutions are not carried out. They travel with the piece, and a letter is exchanged for
//! its block only when a walk reaches it.

use rustc_hash::FxHashMap;

use super::cells::Cells;
use super::node::{Blocks, Grid, GridForm, GridNode};
use super::piece::{
    GridPiece, NodeRef, PendingBlocks, PieceSource, PlacedPiece, Stretch, TurnedSource,
};
use super::turn::{COLS, GridTurn, Pair, ROWS};
use crate::{Budget, Int, Letter, Result};

/// The fewest levels that are skipped at once, rather than opened one by one.
const LEAST_SKIPPED: u64 = 64;

/// Takes each part of an opened piece, in reading order.
pub(super) trait PieceVisitor<'g>:
    FnMut(PlacedPiece<'g>, &mut Budget) -> Result<()>
{
}
impl<'g, F: FnMut(PlacedPiece<'g>, &mut Budget) -> Result<()>> PieceVisitor<'g> for F {}

/// A substitution that the walk has entered, and the state outside it.
struct BlockFrame<'g> {
    blocks: &'g Blocks,
    turn: GridTurn,
    outer: Option<PendingBlocks>,
    outer_scale: Pair<Int>,
    outer_depth: u64,
}

/// Interns the pending substitutions of one query, so that equal pieces compare equal.
#[derive(Default)]
pub(super) struct GridWalk<'g> {
    frames: Vec<BlockFrame<'g>>,
    frame_of: FxHashMap<(usize, GridTurn, Option<PendingBlocks>), usize>,
}

impl<'g> GridWalk<'g> {
    /// The whole of `grid`, unless it is empty.
    pub(super) fn enter(&self, grid: &'g Grid) -> Option<GridPiece<'g>> {
        let (whole, corner) = match &grid.0.form {
            GridForm::Window { whole, corner } => (whole, corner),
            _ => (grid, &[Int::ZERO; 2]),
        };
        let spans = [ROWS, COLS]
            .map(|axis| Stretch { start: corner[axis].clone(), len: grid.0.size[axis].clone() });
        let view = self.view_of(whole, GridTurn::default(), None);
        (!grid.is_empty()).then_some(GridPiece { view, spans, scale: [Int::ONE; 2] })
    }

    /// Visits the parts that make up `piece`. A solid piece has none.
    pub(super) fn open(
        &mut self,
        piece: &GridPiece<'g>,
        budget: &mut Budget,
        mut visit: impl PieceVisitor<'g>,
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
            PieceSource::Node(NodeRef(node)) => self.open_node(node, piece, budget, visit),
            PieceSource::Letter(letter) => self.open_letter(letter, piece, budget, visit),
        }
    }

    /// The shape, as shown, of the blocks that `pending` puts in next.
    pub(super) fn shape(&self, pending: PendingBlocks) -> Pair<&'g Int> {
        let frame = &self.frames[pending.frame];
        frame.turn.pair(frame.blocks.shape().each_ref())
    }

    fn open_node(
        &mut self,
        node: &'g GridNode,
        piece: &GridPiece<'g>,
        budget: &mut Budget,
        mut visit: impl PieceVisitor<'g>,
    ) -> Result<()> {
        let TurnedSource { pending, turn, .. } = piece.view;
        let mut inner = piece.clone();
        match &node.form {
            GridForm::Empty => return Ok(()),
            GridForm::Cells(cells) => {
                return self.open_cells(cells, piece, budget, visit);
            }
            GridForm::Join { axis, parts } => {
                return self.open_join(
                    turn.axis(*axis),
                    &node.size[*axis],
                    parts,
                    piece,
                    budget,
                    visit,
                );
            }
            GridForm::Fill(letter) => inner.view = self.view(PieceSource::Letter(letter), pending),
            GridForm::Turned(grid, own) => {
                inner.view = self.view_of(grid, turn.after(*own), pending)
            }
            GridForm::Window { whole, corner } => {
                inner.view = self.view_of(whole, turn, pending);
                for axis in [ROWS, COLS] {
                    let own = turn.axis(axis);
                    let start = turn.start(axis, &corner[own], &node.size[own], &whole.0.size[own]);
                    inner.spans[axis].start += &multiply(&start, &piece.scale[axis], budget)?;
                }
            }
            GridForm::Substituted { base, blocks, level, growth } => {
                let frame = self.frame(blocks, piece, budget)?;
                inner.view = self.view_of(base, turn, Some(PendingBlocks { frame, level: *level }));
                for axis in [ROWS, COLS] {
                    inner.scale[axis] =
                        multiply(&growth[turn.axis(axis)], &piece.scale[axis], budget)?;
                }
            }
        }
        visit(single(inner, [Int::ZERO; 2]), budget)
    }

    fn open_cells(
        &self,
        cells: &'g Cells,
        piece: &GridPiece<'g>,
        budget: &mut Budget,
        mut visit: impl PieceVisitor<'g>,
    ) -> Result<()> {
        let [rows, cols] = tile(piece, budget)?;
        for (row, top, row_span) in rows.iter().flatten().flat_map(Tiles::each) {
            for (col, left, col_span) in cols.iter().flatten().flat_map(Tiles::each) {
                let [rows, cols] =
                    piece.view.turn.source([row..row + 1, col..col + 1], cells.size());
                let letter = &cells.letters(rows.start)[cols.start];
                let inner = GridPiece {
                    view: self.view(PieceSource::Letter(letter), piece.view.pending),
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
        whole: &Int,
        parts: &'g [(Int, Grid)],
        piece: &GridPiece<'g>,
        budget: &mut Budget,
        mut visit: impl PieceVisitor<'g>,
    ) -> Result<()> {
        let (span, scale) = (&piece.spans[axis], &piece.scale[axis]);
        let (turn, (first_cell, _)) = (piece.view.turn, divide(&span.start, scale, budget)?);
        let own_cell = turn.start(axis, &first_cell, &Int::ONE, whole);
        let first = parts.partition_point(|(start, _)| *start <= own_cell) - 1;
        let len_of = |part: &'g Grid| &part.0.size[turn.axis(axis)];
        let shown_start = turn.start(axis, &parts[first].0, len_of(&parts[first].1), whole);
        let mut start = &span.start - multiply(&shown_start, scale, budget)?;
        let mut done = Int::ZERO;
        for later in 0..parts.len() {
            let (_, part) = &parts[if turn.flips[axis] { first - later } else { first + later }];
            let available = multiply(len_of(part), scale, budget)? - &start;
            let len = available.min(&span.len - &done);
            let mut offset = [Int::ZERO; 2];
            offset[axis] = done.clone();
            done += &len;
            let mut inner =
                GridPiece { view: self.view_of(part, turn, piece.view.pending), ..piece.clone() };
            inner.spans[axis] = Stretch { start: std::mem::take(&mut start), len };
            visit(single(inner, offset), budget)?;
            if done == span.len {
                break;
            }
        }
        Ok(())
    }

    fn open_letter(
        &mut self,
        letter: &'g Letter,
        piece: &GridPiece<'g>,
        budget: &mut Budget,
        mut visit: impl PieceVisitor<'g>,
    ) -> Result<()> {
        let Some(pending) = piece.view.pending else { return Ok(()) };
        let frame = &self.frames[pending.frame];
        let Some(block) = frame.blocks.get(letter) else {
            let view = self.view(PieceSource::Letter(letter), frame.outer);
            let inner =
                GridPiece { view, spans: piece.spans.clone(), scale: frame.outer_scale.clone() };
            return visit(single(inner, [Int::ZERO; 2]), budget);
        };
        if let Some(level) = self.level_for_corner(piece, pending) {
            let inner = self.lowered(
                letter,
                piece,
                PendingBlocks { level, ..pending },
                pending.level - level,
                budget,
            )?;
            return visit(single(inner, [Int::ZERO; 2]), budget);
        }
        let level = pending.level - 1;
        let rest = if level == 0 { frame.outer } else { Some(PendingBlocks { level, ..pending }) };
        let view = self.view_of(block, frame.turn, rest);
        let mut scale = piece.scale.clone();
        for (scale, len) in scale.iter_mut().zip(self.shape(pending)) {
            *scale = divide(scale, len, budget)?.0;
        }
        let [rows, cols] = tile(piece, budget)?;
        for row in rows.iter().flatten() {
            for col in cols.iter().flatten() {
                let spans = [row.span.clone(), col.span.clone()];
                let part = PlacedPiece {
                    piece: GridPiece { view, spans, scale: scale.clone() },
                    offset: [row.offset.clone(), col.offset.clone()],
                    copies: [row.count.clone(), col.count.clone()],
                };
                visit(part, budget)?;
            }
        }
        Ok(())
    }

    /// A level far below the pending one, whose top left block is large enough to hold `piece`.
    fn level_for_corner(&self, piece: &GridPiece<'g>, pending: PendingBlocks) -> Option<u64> {
        let mut level = 1;
        let highest = pending.level.checked_sub(LEAST_SKIPPED)?;
        for (axis, len) in self.shape(pending).into_iter().enumerate() {
            let Stretch { start, len: shown } = &piece.spans[axis];
            match len.bit_len() - 1 {
                0 if start + shown > piece.scale[axis] => return None,
                0 => {}
                doublings => {
                    level = level.max((start.max(shown).bit_len() + 1).div_ceil(doublings) as u64)
                }
            }
        }
        (level <= highest).then_some(level)
    }

    /// `piece` of `letter`, as a piece of the letter that is in its corner `skipped` levels down.
    fn lowered(
        &mut self,
        mut letter: &'g Letter,
        piece: &GridPiece<'g>,
        pending: PendingBlocks,
        mut skipped: u64,
        budget: &mut Budget,
    ) -> Result<GridPiece<'g>> {
        let BlockFrame { blocks, turn, .. } = self.frames[pending.frame];
        let mut met = FxHashMap::default();
        while skipped > 0
            && let Some(block) = blocks.get(letter)
        {
            // Only blocks of astronomical size can skip levels in turn, so this nests a few times at most.
            let spans = [ROWS, COLS].map(|_| Stretch { start: Int::ZERO, len: Int::ONE });
            let mut corner =
                GridPiece { view: self.view_of(block, turn, None), spans, scale: [Int::ONE; 2] };
            letter = loop {
                match corner.solid() {
                    Some(letter) => break letter,
                    None => corner = self.open_cell(&corner, budget)?,
                }
            };
            skipped -= 1;
            if let Some(earlier) = met.insert(letter, skipped) {
                skipped %= earlier - skipped;
            }
        }
        let mut scale = self.frames[pending.frame].outer_scale.clone();
        for (scale, len) in scale.iter_mut().zip(self.shape(pending)) {
            *scale = multiply(scale, &len.pow(&pending.level.into())?, budget)?;
        }
        Ok(GridPiece {
            view: self.view(PieceSource::Letter(letter), Some(pending)),
            spans: piece.spans.clone(),
            scale,
        })
    }

    /// The one part of a single cell that is not solid.
    pub(super) fn open_cell(
        &mut self,
        cell: &GridPiece<'g>,
        budget: &mut Budget,
    ) -> Result<GridPiece<'g>> {
        let mut inner = cell.clone();
        let take: &mut dyn PieceVisitor<'g> = &mut |part: PlacedPiece<'g>, _: &mut Budget| {
            inner = part.piece;
            Ok(())
        };
        self.open(cell, budget, take)?;
        Ok(inner)
    }

    fn frame(
        &mut self,
        blocks: &'g Blocks,
        outer: &GridPiece<'g>,
        budget: &mut Budget,
    ) -> Result<usize> {
        let TurnedSource { pending, turn, .. } = outer.view;
        let frame =
            *self.frame_of.entry((blocks.address(), turn, pending)).or_insert(self.frames.len());
        if frame == self.frames.len() {
            let (outer_scale, outer_depth) = (outer.scale.clone(), self.depth(pending));
            self.frames.push(BlockFrame { blocks, turn, outer: pending, outer_scale, outer_depth });
            outer.charge_for_keeping(budget)?;
        }
        Ok(frame)
    }

    fn depth(&self, pending: Option<PendingBlocks>) -> u64 {
        pending.map_or(0, |PendingBlocks { frame, level }| {
            let frame = &self.frames[frame];
            frame.outer_depth.saturating_add(frame.blocks.depth(level))
        })
    }

    fn view_of(
        &self,
        grid: &'g Grid,
        turn: GridTurn,
        pending: Option<PendingBlocks>,
    ) -> TurnedSource<'g> {
        match &grid.0.form {
            GridForm::Fill(letter) => self.view(PieceSource::Letter(letter), pending),
            _ => TurnedSource { turn, ..self.view(PieceSource::Node(NodeRef(&grid.0)), pending) },
        }
    }

    fn view(&self, source: PieceSource<'g>, pending: Option<PendingBlocks>) -> TurnedSource<'g> {
        let own_depth = match source {
            PieceSource::Node(NodeRef(node)) => node.depth,
            PieceSource::Letter(_) => 0,
        };
        TurnedSource {
            depth: own_depth.saturating_add(self.depth(pending)),
            source,
            turn: GridTurn::default(),
            pending,
        }
    }
}

fn single(piece: GridPiece<'_>, offset: Pair<Int>) -> PlacedPiece<'_> {
    PlacedPiece { piece, offset, copies: [Int::ONE; 2] }
}

/// Adjacent cells of a source, along one axis, of which a piece takes the same span.
struct Tiles {
    first: Int,
    count: Int,
    offset: Int,
    span: Stretch,
}

impl Tiles {
    /// The index, offset and span of each cell. Only for sources that are written out, whose
    /// indices fit a `usize`.
    fn each(&self) -> impl Iterator<Item = (usize, Int, &Stretch)> {
        let [first, count] = [&self.first, &self.count].map(|value| value.to_usize().unwrap_or(0));
        (0..count).map(move |index| match index {
            0 => (first, self.offset.clone(), &self.span),
            _ => (first + index, &self.offset + &self.span.len * Int::from(index), &self.span),
        })
    }
}

/// Cuts each axis of `piece` at the cells of its source: a clipped one, whole ones, a clipped one.
fn tile(piece: &GridPiece<'_>, budget: &mut Budget) -> Result<Pair<[Option<Tiles>; 3]>> {
    let mut along = |axis: usize| -> Result<[Option<Tiles>; 3]> {
        let (Stretch { start, len }, scale) = (&piece.spans[axis], &piece.scale[axis]);
        let (mut next, skipped) = divide(start, scale, budget)?;
        let head = if skipped.is_zero() { Int::ZERO } else { (scale - &skipped).min(len.clone()) };
        let (whole, tail) = divide(&(len - &head), scale, budget)?;
        let mut take = |count: Int, offset, start, len: Int| {
            (!count.is_zero() && !len.is_zero()).then(|| {
                let first = next.clone();
                next += &count;
                Tiles { first, count, offset, span: Stretch { start, len } }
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
