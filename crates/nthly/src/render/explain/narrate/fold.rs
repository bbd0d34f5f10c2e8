//! Folding the middle of a long list.

use super::Detail;
use crate::render::explain::{Block, Row, Table};

/// The fewest items that are worth a fold.
const SHORTEST_GAP: usize = 4;

pub(super) enum Shown<'a, T> {
    Item(&'a T),
    /// Items that are left out. There are several.
    Gap(&'a [T]),
}

impl Detail {
    /// The items, or only `kept` of them at each end with a gap between.
    pub(super) fn fold<T>(self, items: &[T], kept: usize) -> impl Iterator<Item = Shown<'_, T>> {
        let is_folded = !self.is_unfolded && items.len() >= 2 * kept + SHORTEST_GAP;
        let gap = if is_folded { kept..items.len() - kept } else { 0..0 };
        let [head, tail] =
            [&items[..gap.start], &items[gap.end..]].map(|it| it.iter().map(Shown::Item));
        head.chain(is_folded.then(|| Shown::Gap(&items[gap]))).chain(tail)
    }
}

pub(super) fn label<T>(gap: &[T], things: &str) -> String {
    format!("⋮ {} {things}", gap.len())
}

/// A row for `gap`, whose last cells are `last` and whose others are empty.
pub(super) fn row<T>(gap: &[T], things: &str, columns: usize, last: &[String]) -> Row {
    let mut cells = vec![label(gap, things)];
    cells.resize(columns - last.len(), String::new());
    Row::Folded([&cells, last].concat())
}

/// The table, and after it the way to see what it leaves out.
pub(super) fn with_hint(table: Table) -> impl Iterator<Item = Block> {
    let is_folded = table.rows.iter().any(|row| matches!(row, Row::Folded(_)));
    let hint = is_folded.then(|| Block::Note("Each ⋮ stands for rows that --all shows.".into()));
    [Block::Table(table)].into_iter().chain(hint)
}
