//! The table of levels, with their lengths and totals.

use std::collections::HashSet;

use nthly_core::event::{Descent, Goal, Part, PartName};
use nthly_text::{Message, message};

use super::fold::{self, Shown};
use super::names;
use super::narrator::Narrator;
use crate::explanation::{Passage, StepTable, TableColumn, TableRow};
use crate::words::{clipped, formula, number};

/// The levels at each end of a long table that stay unfolded.
const LEVELS_KEPT: usize = 6;

/// The columns to which a pattern is cut in a column's title.
const PATTERN_COLUMNS: usize = 24;

impl Narrator<'_> {
    /// The table, unless it is empty or has been shown already.
    pub(super) fn levels(&mut self, descent: &Descent) -> Option<Passage> {
        let total = title_of_total(descent);
        let has_peaks = matches!(descent.goal, Goal::Reach { .. });
        let mut columns = vec![
            TableColumn::words(message!(column_level)),
            TableColumn::numbers(message!(column_length)),
        ];
        columns.extend(total.map(TableColumn::numbers));
        columns.extend(has_peaks.then(|| TableColumn::numbers(message!(column_peak))));
        let row = |shown| match shown {
            Shown::Item(&level) => {
                let part: &Part = &descent.parts[level];
                let amounts = [&part.len, &part.total, &part.peak].map(Option::as_ref);
                let mut cells = vec![names::of_part(descent, level)];
                cells.extend(amounts.into_iter().take(columns.len() - 1).map(names::amount));
                if part.infinite {
                    cells[1..].fill(Message::verbatim(""));
                    cells[1] = Message::verbatim("inf");
                }
                TableRow::of(cells)
            }
            Shown::Gap(gap) => {
                fold::row(message!(fold_levels, count = gap.len()), columns.len(), &[])
            }
        };
        let steps: Vec<_> =
            self.detail.fold(&distinct(descent), LEVELS_KEPT).map(row).map(Into::into).collect();
        if steps.is_empty() { None } else { self.table_once(StepTable { columns, steps }) }
    }
}

fn title_of_total(descent: &Descent) -> Option<Message> {
    let title = match &descent.goal {
        Goal::Count { pattern, .. } | Goal::Find { pattern, .. } => {
            message!(column_count, pattern = clipped(&names::literal(pattern), PATTERN_COLUMNS))
        }
        Goal::Sum { .. } | Goal::Reach { .. } => message!(column_sum),
        Goal::Length if descent.modulus.is_some() => message!(column_length),
        _ => return None,
    };
    Some(match &descent.modulus {
        Some(modulus) => formula![title, " % ", number(modulus)],
        None => title,
    })
}

/// The levels from the shortest up, without each reversed or substituted one whose
/// numbers are those of its original.
fn distinct(descent: &Descent) -> Vec<usize> {
    let numbers = |level: usize| {
        let part = &descent.parts[level];
        (part.known_as.as_ref().map(order), &part.len, &part.total, &part.peak)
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
        let Part { known_as, len, .. } = &descent.parts[level];
        (len.is_none(), len.as_ref().map(|len| (len, known_as.as_ref().map(order))))
    });
    distinct
}

/// A key by which names come in their natural order: `f(9)` before `f(10)`.
fn order(name: &PartName) -> (usize, String) {
    let key = format!("{name:?}");
    (key.len(), key)
}
