//! The table of levels, with their lengths and totals.

use std::collections::HashSet;

use nthly_core::event::{Descent, Goal, Part};

use super::fold::{self, Shown};
use super::{Narrator, names};
use crate::render::explain::{Block, Column, Row, Table};
use crate::render::words::{clipped, number};

/// The levels at each end of a long table that stay unfolded.
const LEVELS_KEPT: usize = 6;

/// The columns to which a pattern is cut in a column's title.
const PATTERN_COLUMNS: usize = 24;

impl Narrator<'_> {
    /// The table, unless it is empty or has been shown already.
    pub(super) fn levels(&mut self, descent: &Descent) -> Option<Block> {
        let total = title_of_total(descent);
        let has_peaks = matches!(descent.goal, Goal::Reach { .. });
        let mut columns = vec![Column::words("level"), Column::numbers("length")];
        columns.extend(total.iter().map(Column::numbers));
        columns.extend(has_peaks.then(|| Column::numbers("peak")));
        let row = |shown| match shown {
            Shown::Item(&level) => {
                let part: &Part = &descent.parts[level];
                let amounts = [&part.len, &part.total, &part.peak].map(Option::as_ref);
                let mut cells = vec![names::of_part(descent, level)];
                cells.extend(amounts.into_iter().take(columns.len() - 1).map(names::amount));
                if part.infinite {
                    cells[1..].fill(String::new());
                    cells[1] = "inf".to_owned();
                }
                Row::Cells(cells)
            }
            Shown::Gap(gap) => fold::row(gap, "levels", columns.len(), &[]),
        };
        let rows: Vec<_> = self.detail.fold(&distinct(descent), LEVELS_KEPT).map(row).collect();
        let table = Table { columns, rows };
        if table.rows.is_empty() || self.levels_shown.contains(&table) {
            return None;
        }
        self.levels_shown.push(table.clone());
        Some(Block::Table(table))
    }
}

fn title_of_total(descent: &Descent) -> Option<String> {
    let title = match &descent.goal {
        Goal::Count { pattern, .. } | Goal::Find { pattern, .. } => {
            clipped(&names::literal(pattern), PATTERN_COLUMNS)
        }
        Goal::Sum { .. } | Goal::Reach { .. } => "sum".to_owned(),
        Goal::Length if descent.modulus.is_some() => "length".to_owned(),
        _ => return None,
    };
    Some(match &descent.modulus {
        Some(modulus) => format!("{title} % {}", number(modulus)),
        None => title,
    })
}

/// The levels from the shortest up, without each reversed or substituted one whose
/// numbers are those of its original.
fn distinct(descent: &Descent) -> Vec<usize> {
    let numbers = |level: usize| {
        let part = &descent.parts[level];
        (&part.name, &part.len, &part.total, &part.peak)
    };
    let is_view = |level: usize| descent.parts[level].reversed || descent.parts[level].mapped;
    let levels = descent.levels.iter().copied();
    let viewed: HashSet<_> = levels.clone().filter(|&it| is_view(it)).map(numbers).collect();
    let originals = levels.clone().filter(|&it| !is_view(it)).map(numbers);
    let originals: HashSet<_> = originals.filter(|it| viewed.contains(it)).collect();
    let mut seen = HashSet::new();
    let mut distinct: Vec<_> = levels
        .filter(|&level| {
            let (part, own) = (&descent.parts[level], numbers(level));
            !viewed.contains(&own)
                || !(is_view(level) && originals.contains(&own))
                    && seen.insert((own, part.reversed, &part.mapping))
        })
        .collect();
    // Those too long to state come last, and keep their order.
    distinct.sort_by_key(|&level| {
        let Part { name, len, .. } = &descent.parts[level];
        (len.is_none(), len.as_ref().map(|len| (len, name.as_ref().map(String::len), name)))
    });
    distinct
}
