//! The descent to a cell of a grid, a block a row.

use nthly_core::Int;
use nthly_core::event::Event as Step;
use nthly_core::grid::GridStep;
use nthly_text::message;

use super::fold::{self, Shown};
use super::narrator::Narrator;
use crate::explanation::{Passage, StepTable, TableColumn, TableRow};
use crate::words::{formula, number};

/// The blocks at each end of a long descent that stay unfolded.
const BLOCKS_KEPT: usize = 6;

impl Narrator<'_> {
    pub(super) fn grid(&mut self, steps: &[Step]) -> Vec<Passage> {
        let steps: Vec<_> = steps
            .iter()
            .filter_map(|it| if let Step::Grid(it) = it { Some(it) } else { None })
            .collect();
        if steps.is_empty() {
            return Vec::new();
        }
        let mut columns = vec![TableColumn::words(message!(column_block))];
        let titles = [message!(column_shape), message!(column_cell), message!(column_part)];
        columns.extend(titles.map(TableColumn::numbers));
        let row = |shown| match shown {
            Shown::Item(&step) => row(step),
            Shown::Gap(gap) => {
                fold::row(message!(fold_levels, count = gap.len()), columns.len(), &[])
            }
        };
        let steps = self.detail.fold(&steps, BLOCKS_KEPT).map(row).map(Into::into).collect();
        let table = fold::with_hint(StepTable { columns, steps });
        self.note_once(message!(method_cell)).into_iter().chain(table).collect()
    }
}

fn row(step: &GridStep) -> TableRow {
    let pair = |row: &Int, col: &Int| formula![number(row), ", ", number(col)];
    let block = match &step.letter {
        Some(letter) => {
            message!(block_of_letter, letter = format!("{letter:?}"), level = step.level)
        }
        None => message!(block_of_grids),
    };
    TableRow::of([
        block,
        pair(&step.rows, &step.cols),
        pair(&step.row, &step.col),
        pair(&step.part_row, &step.part_col),
    ])
}
