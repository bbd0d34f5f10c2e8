//! Sparse rows and square matrices of counts, over a [`Ring`].

use super::ring::{Amount, Ring};
use crate::{Budget, Int, Result};

/// The entries that are not zero, by column.
pub(super) type Row = Vec<(u32, Amount)>;

/// How often each letter occurs among `letters`.
pub(super) fn count_row(letters: &[u32], ring: &Ring) -> Row {
    let mut letters = letters.to_vec();
    letters.sort_unstable();
    letters.chunk_by(|a, b| a == b).map(|same| (same[0], ring.fit(same.len().into()))).collect()
}

pub(super) fn dot(
    row: &Row,
    column: &[Amount],
    ring: &Ring,
    budget: &mut Budget,
) -> Result<Amount> {
    let mut total = Some(Int::ZERO);
    for (place, count) in row {
        let value = &column[*place as usize];
        total = match count {
            Some(one) if *one == 1 => ring.add(&total, value, budget)?,
            _ => ring.add(&total, &ring.multiply(count, value, budget)?, budget)?,
        };
    }
    budget.spend(2)?;
    Ok(total)
}

/// Adds up multiples of rows. Small products stay in machine words, and are reduced once.
pub(super) struct RowSum<'a> {
    ring: &'a Ring,
    small: Vec<u128>,
    large: Vec<Amount>,
    is_touched: Vec<bool>,
    touched: Vec<u32>,
}

impl<'a> RowSum<'a> {
    /// Past this a sum moves out of its machine word, before another product can overflow it.
    const SPILL: u128 = 1 << 126;

    pub(super) fn new(columns: usize, ring: &'a Ring) -> Self {
        let (small, large) = (vec![0; columns], vec![Some(Int::ZERO); columns]);
        Self { ring, small, large, is_touched: vec![false; columns], touched: Vec::new() }
    }

    pub(super) fn add(&mut self, factor: &Amount, row: &Row, budget: &mut Budget) -> Result<()> {
        budget.spend(1 + row.len() as u64 / 4)?;
        let word = |amount: &Amount| amount.as_ref()?.to_i64().map(|count| count as u64);
        let small_factor = word(factor);
        for (column, count) in row {
            let place = *column as usize;
            if !std::mem::replace(&mut self.is_touched[place], true) {
                self.touched.push(*column);
            }
            let product = match (small_factor, word(count)) {
                (Some(factor), Some(count)) => {
                    self.small[place] += u128::from(factor) * u128::from(count);
                    if self.small[place] < Self::SPILL {
                        continue;
                    }
                    self.ring.fit(std::mem::take(&mut self.small[place]).into())
                }
                _ if self.large[place].is_none() => continue,
                _ => self.ring.multiply(factor, count, budget)?,
            };
            self.large[place] = self.ring.add(&self.large[place], &product, budget)?;
        }
        Ok(())
    }

    /// Adds `row` times `matrix`.
    pub(super) fn add_product(
        &mut self,
        row: &Row,
        matrix: &[Row],
        budget: &mut Budget,
    ) -> Result<()> {
        row.iter()
            .try_for_each(|(column, factor)| self.add(factor, &matrix[*column as usize], budget))
    }

    /// The sum so far, after which it starts again from zero.
    pub(super) fn take(&mut self, budget: &mut Budget) -> Result<Row> {
        budget.reserve(32 * self.touched.len() as u64)?;
        budget.spend(4 * self.touched.len() as u64)?;
        let mut row = Vec::with_capacity(self.touched.len());
        for column in self.touched.drain(..) {
            let place = column as usize;
            self.is_touched[place] = false;
            let large = self.large[place].replace(Int::ZERO);
            let small = self.ring.fit(std::mem::take(&mut self.small[place]).into());
            let count = self.ring.add(&large, &small, budget)?;
            if count != Some(Int::ZERO) {
                row.push((column, count));
            }
        }
        Ok(row)
    }
}
