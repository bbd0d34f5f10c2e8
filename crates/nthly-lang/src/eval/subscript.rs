//! Square brackets: letters and slices of sequences, cells and windows of grids and curves.

use std::ops::Range;
use std::rc::Rc;

use nthly_core::{Int, Seq};

use super::code::Axis;
use super::limit::Change;
use super::machine::Machine;
use super::val::{Kind, Val};
use crate::{CurveWindow, Error, Result};

/// One subscript with its values.
enum Pick {
    At(Int),
    Slice(Option<Int>, Option<Int>),
}

impl Pick {
    /// The rows or columns that it takes of `len`, as Python would.
    fn range(&self, len: &Int, what: &str) -> Result<Range<Int>> {
        let from_start =
            |place: &Int| if place.is_negative() { place + len } else { place.clone() };
        match self {
            Self::At(place) => match from_start(place) {
                start if !start.is_negative() && start < *len => Ok(start.clone()..start + 1),
                _ => Err(Error::mistake(format!(
                    "{what} {} is outside a grid of {} {what}s",
                    place.abridged(),
                    len.abridged()
                ))
                .with_help("rows and columns count from 0")),
            },
            Self::Slice(start, end) => {
                let clip = |place: &Int| from_start(place).clamp(Int::ZERO, len.clone());
                let start = start.as_ref().map_or(Int::ZERO, clip);
                Ok(start.clone()..end.as_ref().map_or(len.clone(), clip).max(start))
            }
        }
    }
}

impl Machine<'_> {
    pub(super) fn subscript(&mut self, first: Axis, second: Option<Axis>) -> Result<Val> {
        let second = second.map(|axis| self.pop_pick(axis)).transpose()?;
        let (first, subject) = (self.pop_pick(first)?, self.pop());
        match (&subject, first, second) {
            (Val::Seq(..) | Val::Limit(_), Pick::At(position), None) => {
                self.recorded(Some(&subject), |machine| machine.letter_at(&subject, position))
            }
            (Val::Seq(..) | Val::Limit(_), Pick::Slice(start, end), None) => {
                self.slice(&subject, start, end)
            }
            (Val::Grid(..) | Val::Curve(_), rows, cols) => {
                let cols = cols.unwrap_or(Pick::Slice(None, None));
                self.recorded(Some(&subject), |machine| machine.pick_cells(&subject, &rows, &cols))
            }
            (Val::Seq(..) | Val::Limit(_), ..) => {
                Err(Error::mistake("a sequence takes one subscript")
                    .with_help("a slice reads `s[i:j]`, and a number has no `,` inside it"))
            }
            _ => Err(subject.is_not("a sequence or a grid", "what stands before `[`")),
        }
    }

    fn pop_pick(&mut self, axis: Axis) -> Result<Pick> {
        if axis == Axis::At {
            return Ok(Pick::At(self.pop().to_int("a position", self.engine())?));
        }
        let mut bound = |is_end: bool| match self.pop() {
            Val::None => Ok(None),
            Val::Inf if is_end => Ok(None),
            bound => bound.to_int("a bound of a slice", self.engine()).map(Some),
        };
        let end = bound(true)?;
        Ok(Pick::Slice(bound(false)?, end))
    }

    /// The sequence, or enough of a limit to hold `position`.
    pub(super) fn reaching(&mut self, subject: &Val, position: &Int) -> Result<(Seq, Kind)> {
        match subject {
            Val::Limit(limit) if !position.is_negative() => self.prefix_of(limit, &(position + 1)),
            _ => subject
                .to_seq("what is indexed", "end to count back from")
                .map(|(seq, kind)| (seq.clone(), kind)),
        }
    }

    fn letter_at(&mut self, subject: &Val, position: Int) -> Result<Val> {
        let (seq, _) = self.reaching(subject, &position)?;
        match self.engine().get(&seq, &position)? {
            Some(letter) => Ok(letter.into()),
            None => {
                Err(nthly_core::Error::OutOfRange { position, len: self.engine().len(&seq)? }
                    .into())
            }
        }
    }

    pub(super) fn slice(
        &mut self,
        subject: &Val,
        start: Option<Int>,
        end: Option<Int>,
    ) -> Result<Val> {
        let needed = match (subject, &start, &end) {
            (_, Some(back), _) | (_, _, Some(back)) if back.is_negative() => back.clone(),
            (Val::Limit(limit), _, None) => {
                return self.changed(limit, Change::Drop(start.unwrap_or_default()));
            }
            _ => end.as_ref().map_or(Int::ZERO, |end| (end - 1).max(Int::ZERO)),
        };
        let (seq, kind) = self.reaching(subject, &needed)?;
        Ok(Val::Seq(self.engine().slice(&seq, start, end)?, kind))
    }

    /// A cell, a row or column as a sequence, or a window.
    fn pick_cells(&mut self, subject: &Val, rows: &Pick, cols: &Pick) -> Result<Val> {
        let [height, width] = self.shape_of(subject, "")?;
        let (down, across) = (rows.range(&height, "row")?, cols.range(&width, "column")?);
        let is_cell = matches!((rows, cols), (Pick::At(_), Pick::At(_)));
        let window = match subject {
            Val::Grid(grid, _) if is_cell => {
                return Ok(grid.cell(&down.start, &across.start, self.engine())?.into());
            }
            Val::Grid(grid, kind) => Val::Grid(Rc::new(grid.window(down, across)), *kind),
            Val::Curve(whole) => {
                let shift = |range: Range<Int>, by: &Int| range.start + by..range.end + by;
                let (rows, cols) =
                    (shift(down, &whole.rows.start), shift(across, &whole.cols.start));
                if is_cell {
                    return Ok(whole.curve.visit(&rows.start, &cols.start, self.engine())?.into());
                }
                Val::Curve(Rc::new(CurveWindow { curve: whole.curve.clone(), rows, cols }))
            }
            _ => Val::None,
        };
        if matches!((rows, cols), (Pick::Slice(..), Pick::Slice(..))) {
            return Ok(window);
        }
        let (line, kind) = self.as_grid(&window, "")?;
        Ok(Val::Seq(self.cells_of(&line)?.into_iter().collect(), kind))
    }
}
