//! A question about a curve, a choice of sub-square a row.

use nthly_core::Int;
use nthly_core::curve::CurveStep;
use nthly_core::event::Event as Step;
use nthly_lang::CurveWindow;

use super::Narrator;
use super::fold::{self, Shown};
use crate::render::explain::{Block, Column, Row, Table};
use crate::render::words::number;

/// The choices at each end of a long descent that stay unfolded.
pub(super) const CHOICES_KEPT: usize = 6;

/// What the question gave. It asked for the other.
#[derive(Clone, Copy)]
enum Given<'a> {
    Cell(&'a [Int; 2]),
    Visit(&'a Int),
}

/// A step, with the top left corner of the square that it chooses within.
struct Choice<'a> {
    step: &'a CurveStep,
    corner: [Int; 2],
}

impl Narrator<'_> {
    /// `value` is a visit number if the question gave a cell, and otherwise the cell.
    pub(super) fn curve(
        &mut self,
        window: &CurveWindow,
        steps: &[Step],
        value: &str,
    ) -> Vec<Block> {
        let steps: Vec<_> = steps
            .iter()
            .filter_map(|it| if let Step::Curve(it) = it { Some(it) } else { None })
            .collect();
        // More steps than that are those of many cells, as in a whole row.
        let Some(last) = steps.last().filter(|_| steps.len() == window.curve.order()) else {
            return Vec::new();
        };
        let mut cell = [Int::ZERO; 2];
        let choose = |&step| {
            let choice = Choice { step, corner: cell.clone() };
            cell = choice.next_corner();
            choice
        };
        let choices: Vec<_> = steps.iter().map(choose).collect();
        let given = if value == last.total.abridged() {
            Given::Cell(&cell)
        } else {
            Given::Visit(&last.total)
        };
        let part = if last.base == 2 { "quarter" } else { "ninth" };
        let mut blocks = Vec::from_iter(self.note_once(given.method(part)));
        blocks.extend(fold::with_hint(self.table_of_choices(&choices, given, part)));
        if !(window.rows.start.is_zero() && window.cols.start.is_zero()) {
            let [row, col] = [&window.rows.start, &window.cols.start].map(number);
            blocks.push(Block::Note(format!(
                "These are the whole curve's rows and columns. The window starts at {row}, {col}."
            )));
        }
        blocks.extend(self.curve_figures(window, &steps, &cell));
        blocks
    }

    fn table_of_choices(&self, choices: &[Choice<'_>], given: Given<'_>, part: &str) -> Table {
        let (titles, running_totals) = match given {
            Given::Cell(_) => (["row, col", part, "adds", "total"], 1),
            Given::Visit(_) => (["visit", part, "row", "col"], 2),
        };
        let column =
            |title| if title == part { Column::words(title) } else { Column::numbers(title) };
        let mut columns = vec![Column::numbers("side"), Column::words("order")];
        columns.extend(titles.map(column));
        let cells = |choice: &Choice<'_>| match given {
            Given::Cell(cell) => choice.towards_visit(cell),
            Given::Visit(visit) => choice.towards_cell(visit),
        };
        let row = |shown: Shown<'_, Choice<'_>>| match shown {
            Shown::Item(choice) => {
                let side = number(&(&choice.step.side * i64::from(choice.step.base)));
                Row::Cells([side, choice.order()].into_iter().chain(cells(choice)).collect())
            }
            Shown::Gap(gap) => {
                let last = cells(&gap[gap.len() - 1]);
                fold::row(gap, "levels", columns.len(), &last[last.len() - running_totals..])
            }
        };
        Table { rows: self.detail.fold(choices, CHOICES_KEPT).map(row).collect(), columns }
    }
}

impl Given<'_> {
    /// `part` is what a sub-square is called.
    fn method(self, part: &str) -> String {
        let method = match self {
            Self::Cell(_) => format!(
                "Go into the {part} that holds the cell, and add the cells of those that are \
                 visited before it."
            ),
            Self::Visit(_) => format!(
                "Divide the visit by the cells of a {part}. The quotient says which {part} holds \
                 it, and the rest is the visit within."
            ),
        };
        format!(
            "{method} The order says when each {part} is visited, from 0: a digit each, and a / \
             between rows."
        )
    }
}

impl Choice<'_> {
    fn next_corner(&self) -> [Int; 2] {
        let CurveStep { row, col, side, .. } = self.step;
        [&self.corner[0] + side * i64::from(*row), &self.corner[1] + side * i64::from(*col)]
    }

    fn order(&self) -> String {
        let row = |places: &[u8]| places.iter().map(u8::to_string).collect::<String>();
        self.step.places.chunks(self.step.base.into()).map(row).collect::<Vec<_>>().join("/")
    }

    fn name(&self) -> String {
        let CurveStep { base, row, col, .. } = *self.step;
        let pick = |words: [&'static str; 3], at: u8| words[usize::from(at * 2 / (base - 1))];
        format!(
            "{} {}",
            pick(["top", "middle", "bottom"], row),
            pick(["left", "centre", "right"], col)
        )
    }

    fn area(&self) -> String {
        number(&(&self.step.side * &self.step.side))
    }

    fn towards_visit(&self, cell: &[Int; 2]) -> [String; 4] {
        let CurveStep { place, adds, total, .. } = self.step;
        let [row, col] = [0, 1].map(|axis| number(&(&cell[axis] - &self.corner[axis])));
        let adds = format!("{place} * {} = {}", self.area(), number(adds));
        [format!("{row}, {col}"), self.name(), adds, number(total)]
    }

    fn towards_cell(&self, visit: &Int) -> [String; 4] {
        let CurveStep { place, adds, total, .. } = self.step;
        let (rest, [row, col]) = (visit - total, self.next_corner().each_ref().map(number));
        let division =
            format!("{} = {place} * {} + {}", number(&(&rest + adds)), self.area(), number(&rest));
        [division, self.name(), row, col]
    }
}
