//! The descent to a cell of a grid, a block a row.

use nthly_core::Int;
use nthly_core::event::Event as Step;
use nthly_core::grid::GridStep;

use super::Narrator;
use super::fold::{self, Shown};
use crate::render::explain::{Block, Column, Row, Table};
use crate::render::words::number;

/// The blocks at each end of a long descent that stay unfolded.
const BLOCKS_KEPT: usize = 6;

const METHOD: &str = "Go into the part of each block that holds the cell. Rows, columns and \
                      parts count from 0, at the top left.";

impl Narrator<'_> {
    pub(super) fn grid(&mut self, steps: &[Step]) -> Vec<Block> {
        let steps: Vec<_> = steps
            .iter()
            .filter_map(|it| if let Step::Grid(it) = it { Some(it) } else { None })
            .collect();
        if steps.is_empty() {
            return Vec::new();
        }
        let mut columns = vec![Column::words("block")];
        columns.extend(["rows, cols", "cell", "is in part"].map(Column::numbers));
        let row = |shown| match shown {
            Shown::Item(&step) => Row::Cells(cells(step)),
            Shown::Gap(gap) => fold::row(gap, "levels", columns.len(), &[]),
        };
        let rows = self.detail.fold(&steps, BLOCKS_KEPT).map(row).collect();
        let table = fold::with_hint(Table { columns, rows });
        self.note_once(METHOD.to_owned()).into_iter().chain(table).collect()
    }
}

fn cells(step: &GridStep) -> Vec<String> {
    let pair = |row: &Int, col: &Int| format!("{}, {}", number(row), number(col));
    let block = match &step.letter {
        Some(letter) => format!("{letter:?} at level {}", step.level),
        None => "joined grids".to_owned(),
    };
    vec![
        block,
        pair(&step.rows, &step.cols),
        pair(&step.row, &step.col),
        pair(&step.part_row, &step.part_col),
    ]
}
