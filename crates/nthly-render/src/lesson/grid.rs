//! The descent to a cell of a grid, a block a row.

use nthly_core::Int;
use nthly_core::event::EngineEvent;
use nthly_core::grid::GridStep;
use nthly_text::message;

use super::fold::{self, Shown};
use super::narrator::{Narrator, WIDTH};
use crate::explanation::{Paragraph, StepTable, TableColumn, TableRow, TableStep};
use crate::picture::tiles::{self, Tile};
use crate::words::{formula, number};

/// The blocks at each end of a long descent that stay unfolded.
const BLOCKS_KEPT: usize = 6;

/// The most parts along a side of a block that are drawn.
const PARTS_DRAWN: usize = 10;

impl Narrator<'_> {
    pub(super) fn grid(&mut self, steps: &[EngineEvent]) -> Vec<Paragraph> {
        let detail = self.detail;
        let mut steps: Vec<_> = steps
            .iter()
            .filter_map(|it| if let EngineEvent::Grid(it) = it { Some(it) } else { None })
            .collect();
        // Within a letter's block, how that was joined says nothing more.
        let has_letters = steps.iter().any(|step| step.letter.is_some());
        steps.retain(|step| step.letter.is_some() == has_letters);
        if steps.is_empty() {
            return Vec::new();
        }
        let mut columns = vec![TableColumn::words(message!(column_block))];
        let titles = [message!(column_shape), message!(column_cell), message!(column_part)];
        columns.extend(titles.map(TableColumn::numbers));
        let places: Vec<_> = (0..steps.len()).collect();
        let step = |shown| match shown {
            Shown::Item(&place) => {
                let parts = parts(steps[place], steps.get(place + 1).copied());
                let picture = parts.and_then(|(parts, current)| {
                    self.step_picture(|_| Ok(tiles::draw(&parts, Some(current), WIDTH.into())))
                });
                TableStep { picture, ..row(steps[place]).into() }
            }
            Shown::Gap(gap) => {
                fold::row(message!(fold_levels, count = gap.len()), columns.len(), &[]).into()
            }
        };
        let steps = detail.fold(&places, BLOCKS_KEPT).map(step).collect();
        let table = detail.with_hint(StepTable { columns, steps });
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

/// The equal parts of a letter's block, and which holds the cell. `next` is the step into that.
fn parts(step: &GridStep, next: Option<&GridStep>) -> Option<(Vec<Tile>, usize)> {
    let (height, width) = match next {
        Some(next) if next.level + 1 == step.level => (&next.rows, &next.cols),
        _ if step.level == 1 => (&Int::ONE, &Int::ONE),
        _ => return None,
    };
    let count =
        |whole: &Int, part| whole.div_mod(part)?.0.to_usize().filter(|it| *it <= PARTS_DRAWN);
    let (rows, cols) = (count(&step.rows, height)?, count(&step.cols, width)?);
    let tile = |place: usize| Tile {
        label: formula![place / cols, ", ", place % cols],
        corner: [place / cols, place % cols].map(Int::from),
        shape: [Int::ONE; 2],
        is_call: false,
    };
    Some((
        (0..rows * cols).map(tile).collect(),
        step.part_row.to_usize()? * cols + step.part_col.to_usize()?,
    ))
}
