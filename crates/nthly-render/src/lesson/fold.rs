//! How much an explanation shows, and folding the middle of a long list.

use nthly_text::{Message, message};

use crate::explanation::{Paragraph, RowRole, StepTable, TableRow};
use crate::picture::Picture;

/// The fewest items that are worth a fold.
const SHORTEST_GAP: usize = 4;

/// The items at each end that stay unfolded for a reader who sees one step at a time.
const STEPS_KEPT: usize = 150;

/// How much an explanation holds.
#[derive(Clone, Copy, Debug, Default)]
pub struct Detail {
    /// Whether long tables keep their middles, and a long answer its end.
    pub is_unfolded: bool,
    /// Which pictures are drawn.
    pub pictures: Pictures,
}

/// Which pictures an explanation has.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Pictures {
    /// None, as for a terminal.
    #[default]
    None,
    /// The figures of a page.
    Figures,
    /// Those, and one for each of the first 2,000 steps. Only tables of over 300 steps are folded.
    OfEachStep,
}

pub(super) enum Shown<'a, T> {
    Item(&'a T),
    /// Items that are left out. There are several.
    Gap(&'a [T]),
}

impl Detail {
    /// The table, and after it the way to see what it leaves out. Its pictures get one height, so
    /// that nothing jumps as a reader steps on.
    pub(super) fn with_hint(self, mut table: StepTable) -> impl Iterator<Item = Paragraph> + use<> {
        Picture::level(table.steps.iter_mut().flat_map(|step| &mut step.picture).collect());
        let is_folded = table.rows().any(|row| row.role == RowRole::Folded);
        let hint = self.hint().filter(|_| is_folded).map(Paragraph::Note);
        [Paragraph::Table(table)].into_iter().chain(hint)
    }

    /// A step-through has no flags to point to.
    pub(super) fn hint(self) -> Option<Message> {
        (self.pictures != Pictures::OfEachStep).then(|| message!(fold_hint))
    }

    /// The items, or only `kept` of them at each end with a gap between.
    pub(super) fn fold<T>(self, items: &[T], kept: usize) -> impl Iterator<Item = Shown<'_, T>> {
        let kept = if self.pictures == Pictures::OfEachStep { STEPS_KEPT } else { kept };
        let is_folded = !self.is_unfolded && items.len() >= 2 * kept + SHORTEST_GAP;
        let gap = if is_folded { kept..items.len() - kept } else { 0..0 };
        let [head, tail] =
            [&items[..gap.start], &items[gap.end..]].map(|it| it.iter().map(Shown::Item));
        head.chain(is_folded.then(|| Shown::Gap(&items[gap]))).chain(tail)
    }
}

/// The items that a figure shows, with `None` for a gap. However long a table is, these are few.
pub(super) fn pictured<T>(items: &[T], kept: usize) -> impl Iterator<Item = Option<&T>> {
    let item = |shown| if let Shown::Item(item) = shown { Some(item) } else { None };
    Detail::default().fold(items, kept).map(item)
}

/// A row for a gap, whose last cells are `last` and whose others are empty.
pub(super) fn row(label: Message, columns: usize, last: &[Message]) -> TableRow {
    let mut cells = vec![label];
    cells.resize(columns - last.len(), Message::verbatim(""));
    TableRow::folded([&cells, last].concat())
}
