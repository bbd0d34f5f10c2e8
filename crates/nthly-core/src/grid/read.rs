//! Reading a cell or a row.

use rustc_hash::FxHashMap;

use super::node::Kind;
use super::piece::{Piece, Source};
use super::walk::Walk;
use super::{COLS, Grid, GridError, GridStep, ROWS};
use crate::event::Event;
use crate::{Budget, Engine, Error, Int, Letter, Result};

/// What remains to be written of a row.
enum Task<'g> {
    Write(Piece<'g>),
    /// Repeats the last `period` letters until there are `more` of them.
    Repeat {
        period: usize,
        more: usize,
    },
}

impl Grid {
    /// The letter at `row` and `col`, in O(depth) steps. Records a [`GridStep`] for each level.
    ///
    /// ```
    /// # use nthly_core::{Engine, Grid};
    /// let grid = Grid::from_rows([vec!['a'.into(), 'b'.into()]])?;
    /// assert_eq!(grid.cell(&0.into(), &1.into(), &mut Engine::default())?, 'b'.into());
    /// # Ok::<(), nthly_core::Error>(())
    /// ```
    pub fn cell(&self, row: &Int, col: &Int, engine: &mut Engine) -> Result<Letter> {
        self.require_row(row)?;
        let mut walk = Walk::default();
        let Some(whole) = walk.enter(self).filter(|_| !col.is_negative() && col < self.cols())
        else {
            return Err(
                GridError::ColOutside { col: col.clone(), cols: self.cols().clone() }.into()
            );
        };
        let mut piece = whole.crop(&[row.clone(), col.clone()], [&Int::ONE; 2]);
        loop {
            if let Some(letter) = piece.solid() {
                return Ok(letter.clone());
            }
            if engine.is_recording()
                && let Some(step) = describe(&piece, &walk)
            {
                piece.charge_for_keeping(&mut engine.budget)?;
                engine.emit(|| Event::Grid(step));
            }
            walk.open(&piece.clone(), &mut engine.budget, |part, _| {
                piece = part.piece;
                Ok(())
            })?;
        }
    }

    /// The letters of `row`. Take a [`window`](Self::window) first to read part of a long one.
    ///
    /// A block that occurs again in the row is copied, so this takes O(depth + columns) steps on a
    /// substitution.
    ///
    /// ```
    /// # use nthly_core::{Engine, Grid};
    /// let grid = Grid::fill(7.into(), &u64::MAX.into(), &2.into())?;
    /// assert_eq!(grid.row(&1000.into(), &mut Engine::default())?, [7.into(), 7.into()]);
    /// # Ok::<(), nthly_core::Error>(())
    /// ```
    pub fn row(&self, row: &Int, engine: &mut Engine) -> Result<Vec<Letter>> {
        self.require_row(row)?;
        let (mut walk, budget) = (Walk::default(), &mut engine.budget);
        let mut letters = allocate(to_len(self.cols()), budget)?;
        let Some(whole) = walk.enter(self) else { return Ok(letters) };
        let line = whole.crop(&[row.clone(), Int::ZERO], [&Int::ONE, self.cols()]);
        let mut tasks = vec![Task::Write(line)];
        let mut written_at = FxHashMap::default();
        while let Some(task) = tasks.pop() {
            let piece = match task {
                Task::Write(piece) => piece,
                Task::Repeat { period, more } => {
                    let (start, end) = (letters.len() - period, letters.len() + more);
                    while letters.len() < end {
                        let len = (letters.len() - start).min(end - letters.len());
                        letters.extend_from_within(start..start + len);
                    }
                    continue;
                }
            };
            let len = to_len(&piece.spans[COLS].len);
            if let Some(letter) = piece.solid() {
                letters.resize(letters.len() + len, letter.clone());
            } else if let Some(&start) = written_at.get(&piece) {
                letters.extend_from_within(start..start + len);
            } else {
                let first_task = tasks.len();
                walk.open(&piece, budget, |part, _| {
                    let period = to_len(&part.piece.spans[COLS].len);
                    let more = period * (to_len(&part.copies[COLS]) - 1);
                    tasks.push(Task::Write(part.piece));
                    tasks.extend((more > 0).then_some(Task::Repeat { period, more }));
                    Ok(())
                })?;
                tasks[first_task..].reverse();
                // A piece with one part is found again through that part.
                if tasks.len() > first_task + 1 {
                    piece.charge_for_keeping(budget)?;
                    written_at.insert(piece, letters.len());
                }
            }
        }
        Ok(letters)
    }

    /// The letter of a grid of one cell, found without recording.
    pub(super) fn only_letter(&self, engine: &mut Engine) -> Result<Letter> {
        Ok(self.row(&Int::ZERO, engine)?.swap_remove(0))
    }

    fn require_row(&self, row: &Int) -> Result<()> {
        if row.is_negative() || row >= self.rows() {
            return Err(
                GridError::RowOutside { row: row.clone(), rows: self.rows().clone() }.into()
            );
        }
        Ok(())
    }
}

/// Saturates, which leaves the refusal to [`allocate`].
fn to_len(len: &Int) -> usize {
    len.to_usize().unwrap_or(usize::MAX)
}

/// An empty vector with room for `len` items, charged as if they were written.
pub(super) fn allocate<T>(len: usize, budget: &mut Budget) -> Result<Vec<T>> {
    budget.reserve((len as u64).saturating_mul(size_of::<T>() as u64))?;
    budget.spend(len as u64 / 4)?;
    let mut items = Vec::new();
    items.try_reserve_exact(len).map_err(|_| Error::OutOfMemory { limit: isize::MAX as u64 })?;
    Ok(items)
}

/// The step that opening the single cell `piece` takes, if it makes a choice worth showing.
fn describe<'g>(piece: &Piece<'g>, walk: &Walk<'g>) -> Option<GridStep> {
    let mut place = piece.spans.each_ref().map(|span| span.start.clone());
    let mut size = piece.scale.clone();
    let mut part = [Int::ZERO; 2];
    let (letter, level) = match piece.view.source {
        Source::Letter(letter) => {
            let pending = piece.view.pending?;
            for axis in [ROWS, COLS] {
                place[axis] = place[axis].divide(&size[axis]).1;
                let part_len = size[axis].divide(&walk.blocks(pending).shape()[axis]).0;
                part[axis] = place[axis].divide(&part_len).0;
            }
            (Some(letter.clone()), pending.level)
        }
        Source::Node(node) => {
            let Kind::Join { axis, parts } = &node.0.kind else { return None };
            let cell = place[*axis].divide(&size[*axis]).0;
            part[*axis] = (parts.partition_point(|(start, _)| *start <= cell) - 1).into();
            size = [ROWS, COLS].map(|axis| &size[axis] * &node.0.size[axis]);
            (None, 0)
        }
    };
    let ([rows, cols], [row, col], [part_row, part_col]) = (size, place, part);
    Some(GridStep { letter, level, rows, cols, row, col, part_row, part_col })
}
