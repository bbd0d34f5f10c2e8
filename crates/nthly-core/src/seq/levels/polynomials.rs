//! The tallies of letters that grow only polynomially, in closed form.
//!
//! From some level on, such a tally is a polynomial in the number of whole periods, for each
//! remainder. Newton's form gives it, and its sums, from a few differences. Matrices would hold
//! integers of thousands of digits for that, in every entry.

use super::growth::Growth;
use super::matrix::{CountRow, count_row, dot};
use super::ring::{Amount, Ring};
use super::system::System;
use crate::{Budget, Int, Result};

/// The most products that finding the differences may take.
const WORK: usize = 1 << 21;

pub(super) struct Polynomials {
    /// The level from which they hold.
    start: Int,
    period: usize,
    /// By remainder and by letter, the differences of order 0, 1, 2, … at the first such level.
    differences: Vec<Vec<Vec<Int>>>,
}

impl Polynomials {
    /// `weights` are the tallies at level 0. `None` if one is unknown, or the period is too long.
    pub(super) fn new(
        system: &System,
        weights: &[Amount],
        budget: &mut Budget,
    ) -> Result<Option<Self>> {
        let letters = || 0..system.len() as u32;
        let is_slow = |letter: u32| system.growth(letter) < Growth::Exponential;
        let degree = |letter| {
            if let Growth::Polynomial(degree) = system.growth(letter) { degree as usize } else { 0 }
        };
        let rows: Vec<CountRow> = letters()
            .map(|it| count_row(if is_slow(it) { system.image(it) } else { &[] }, &Ring::EXACT))
            .collect();
        let (start, orders) = (system.settled(), 1 + letters().map(degree).max().unwrap_or(0));
        let levels = WORK / (rows.iter().map(Vec::len).sum::<usize>() + rows.len());
        let period = system.slow_period();
        let Some(period) =
            period.to_usize().filter(|_| &period * orders as i64 + &start <= levels as i64)
        else {
            return Ok(None);
        };
        let mut raise = |column: &[Amount]| {
            rows.iter()
                .map(|row| dot(row, column, &Ring::EXACT, budget))
                .collect::<Result<Vec<_>>>()
        };
        let mut column = weights.to_vec();
        for _ in 0..start.to_usize().unwrap_or(0) {
            column = raise(&column)?;
        }
        let mut differences = vec![vec![Vec::new(); system.len()]; period];
        for order in 0..orders {
            let mut raised = column.clone();
            for by_letter in &mut differences {
                for letter in letters().filter(|&letter| is_slow(letter) && order <= degree(letter))
                {
                    let Some(difference) = raised[letter as usize].clone() else { return Ok(None) };
                    by_letter[letter as usize].push(difference);
                }
                raised = raise(&raised)?;
            }
            column = raised
                .into_iter()
                .zip(column)
                .map(|(later, earlier)| Some(later? - earlier?))
                .collect();
        }
        Ok(Some(Self { start, period, differences }))
    }

    pub(super) fn period(&self) -> usize {
        self.period
    }

    /// The tally of a slow `letter` at a `level` from [`System::settled`] on.
    pub(super) fn at(
        &self,
        letter: u32,
        level: &Int,
        ring: &Ring,
        budget: &mut Budget,
    ) -> Result<Amount> {
        let (laps, differences) = self.series(letter, level);
        // Where no term is negative, a partial sum past the cap settles it.
        let cap = match ring {
            Ring::Capped(bits) if !differences.iter().any(Int::is_negative) => *bits,
            _ => usize::MAX,
        };
        Ok(ring.fit(newton(differences, &laps, 0, cap, budget)?))
    }

    /// The sum of the tallies of `letter` at `count` levels a period apart, from `level` up.
    pub(super) fn sum(
        &self,
        letter: u32,
        level: &Int,
        count: &Int,
        ring: &Ring,
        budget: &mut Budget,
    ) -> Result<Amount> {
        if count.is_zero() {
            return Ok(Some(Int::ZERO));
        }
        let highest = level + (count - 1) * self.period as i64;
        if self.at(letter, &highest, ring, budget)?.is_none() {
            return Ok(None);
        }
        let (laps, differences) = self.series(letter, level);
        let mut below = |laps: &Int| newton(differences, laps, 1, usize::MAX, budget);
        Ok(ring.fit(below(&(&laps + count))? - below(&laps)?))
    }

    fn series(&self, letter: u32, level: &Int) -> (Int, &[Int]) {
        let (laps, remainder) = (level - &self.start).divide(&self.period.into());
        (laps, &self.differences[remainder.to_usize().unwrap_or(0)][letter as usize])
    }
}

/// The sum of each `differences[k]` times `laps` choose `k + shift`, or a partial sum of over `cap` bits.
fn newton(
    differences: &[Int],
    laps: &Int,
    shift: i64,
    cap: usize,
    budget: &mut Budget,
) -> Result<Int> {
    let (mut sum, mut binomial) = (Int::ZERO, Int::ONE);
    for (chosen, difference) in (shift..).zip(differences) {
        if chosen > 0 {
            budget.spend_on_product(&binomial, laps)?;
            binomial = (binomial * (laps - (chosen - 1))).divide(&chosen.into()).0;
        }
        budget.spend_on_product(&binomial, difference)?;
        budget.spend_on(&sum)?;
        sum += &(&binomial * difference);
        if sum.bit_len() > cap {
            break;
        }
    }
    Ok(sum)
}
