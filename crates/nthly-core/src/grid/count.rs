//! Counting letters without visiting cells.

use std::collections::btree_map::Entry;
use std::collections::{BTreeMap, BTreeSet};

use super::Grid;
use super::piece::Piece;
use super::walk::{Walk, multiply};
use crate::{Budget, Engine, Int, Letter, Result};

impl Grid {
    /// How many cells hold `letter`.
    ///
    /// Each block is opened once for each way in which it is clipped, so a window of a substitution
    /// takes O(level × the cells of the blocks) steps.
    ///
    /// ```
    /// # use nthly_core::{Engine, Grid};
    /// let grid = Grid::fill('.'.into(), &1_000_000.into(), &1_000_000.into())?;
    /// assert_eq!(grid.count(&'.'.into(), &mut Engine::default())?, 1_000_000_000_000);
    /// # Ok::<(), nthly_core::Error>(())
    /// ```
    pub fn count(&self, letter: &Letter, engine: &mut Engine) -> Result<Int> {
        let mut walk = Walk::default();
        let Some(whole) = walk.enter(self) else { return Ok(Int::ZERO) };
        walk.count(whole, letter, &mut engine.budget)?.within_limit()
    }

    /// The letters that occur, in ascending order. Costs what [`count`](Self::count) does.
    ///
    /// ```
    /// # use nthly_core::{Engine, Grid};
    /// let grid = Grid::from_rows([vec![7.into(), 2.into(), 7.into()]])?;
    /// assert_eq!(grid.alphabet(&mut Engine::default())?, [2.into(), 7.into()]);
    /// # Ok::<(), nthly_core::Error>(())
    /// ```
    pub fn alphabet(&self, engine: &mut Engine) -> Result<Vec<Letter>> {
        let (mut walk, mut letters) = (Walk::default(), BTreeSet::new());
        if let Some(whole) = walk.enter(self) {
            walk.tally(whole, &mut engine.budget, |letter, _, _, _| {
                letters.insert(letter);
                Ok(())
            })?;
        }
        Ok(letters.into_iter().cloned().collect())
    }
}

impl<'g> Walk<'g> {
    pub(super) fn count(
        &mut self,
        piece: Piece<'g>,
        wanted: &Letter,
        budget: &mut Budget,
    ) -> Result<Int> {
        let mut total = Int::ZERO;
        self.tally(piece, budget, |letter, solid, times, budget| {
            if letter == wanted {
                let [rows, cols] = solid.size();
                total += &multiply(times, &multiply(rows, cols, budget)?, budget)?;
            }
            Ok(())
        })?;
        Ok(total)
    }

    /// Reports the solid pieces within `whole`, and how often each occurs.
    ///
    /// The deepest piece is opened first, when all its occurrences are known. So each is opened
    /// once, as with a memo, but is then forgotten, and memory holds about one level at a time.
    fn tally(
        &mut self,
        whole: Piece<'g>,
        budget: &mut Budget,
        mut report: impl FnMut(&'g Letter, &Piece<'g>, &Int, &mut Budget) -> Result<()>,
    ) -> Result<()> {
        if let Some(letter) = whole.solid() {
            return report(letter, &whole, &Int::ONE, budget);
        }
        let mut waiting = BTreeMap::from([(whole, Int::ONE)]);
        let mut most_waiting = 1;
        while let Some((piece, times)) = waiting.pop_last() {
            self.open(&piece, budget, |part, budget| {
                let copies = multiply(&part.copies[0], &part.copies[1], budget)?;
                let times = multiply(&times, &copies, budget)?;
                budget.spend(times.heap_words() / 6)?;
                if let Some(letter) = part.piece.solid() {
                    return report(letter, &part.piece, &times, budget);
                }
                let others = waiting.len();
                budget.spend(4 * u64::from((others + 1).ilog2()))?;
                match waiting.entry(part.piece) {
                    Entry::Occupied(mut entry) => *entry.get_mut() += &times,
                    Entry::Vacant(entry) => {
                        if others == most_waiting {
                            most_waiting += 1;
                            entry.key().charge_for_keeping(budget)?;
                        }
                        entry.insert(times);
                    }
                }
                Ok(())
            })?;
        }
        Ok(())
    }
}
