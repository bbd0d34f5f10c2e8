//! The tallies of letters that grow only polynomially, in closed form.
//!
//! From some level on, such a tally is a polynomial in the number of whole periods, for each
//! remainder. Newton's form gives it, and its sums, from a few differences. Matrices would hold
//! integers of thousands of digits for that, in every entry.

use dashu_int::IBig;
use rustc_hash::FxHashMap;

use super::growth::Growth;
use super::matrix::{CountRow, count_row, dot};
use super::ring::{Amount, Ring};
use super::system::System;
use crate::{Budget, Int, Result};

/// The most products that finding the differences may take.
const WORK: usize = 1 << 21;

/// The most sums that are kept.
const SUMS_KEPT: usize = 1 << 10;

pub(super) struct Polynomials {
    /// The level from which they hold.
    start: Int,
    period: usize,
    /// By remainder and by letter.
    series: Vec<Vec<NewtonSeries>>,
    /// By letter and level, the sum over the levels below with its remainder. The halves of a
    /// bisection share their ends.
    sums_below: FxHashMap<(u32, Int), Int>,
}

/// A tally at every period from its first level on.
struct NewtonSeries {
    /// Those of order 0, 1, 2, … at that level.
    differences: Vec<Int>,
    /// Made when first needed, for the tally and for its sums: the coefficients of the falling powers
    /// of the periods, highest first, and their common denominator.
    coefficients: [Option<(Vec<IBig>, IBig)>; 2],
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
        let of_letter = |differences| NewtonSeries { differences, coefficients: [None, None] };
        let series =
            differences.into_iter().map(|by_letter| by_letter.into_iter().map(of_letter).collect());
        Ok(Some(Self { start, period, series: series.collect(), sums_below: FxHashMap::default() }))
    }

    pub(super) fn period(&self) -> usize {
        self.period
    }

    /// The tally of a slow `letter` at a `level` from [`System::settled`] on.
    pub(super) fn at(
        &mut self,
        letter: u32,
        level: &Int,
        ring: &Ring,
        budget: &mut Budget,
    ) -> Result<Amount> {
        let (laps, series) = self.series(letter, level);
        if series.is_surely_past(ring, &laps, budget)? {
            return Ok(None);
        }
        Ok(ring.fit(series.evaluate(&laps, 0, budget)?))
    }

    /// The sum of the tallies of `letter` at `count` levels a period apart, from `level` up.
    pub(super) fn sum(
        &mut self,
        letter: u32,
        level: &Int,
        count: &Int,
        ring: &Ring,
        budget: &mut Budget,
    ) -> Result<Amount> {
        if count.is_zero() {
            return Ok(Some(Int::ZERO));
        }
        let end = level + count * self.period as i64;
        let (laps, series) = self.series(letter, &end);
        if series.is_surely_past(ring, &(laps - 1), budget)? {
            return Ok(None);
        }
        Ok(ring.fit(
            self.sum_below(letter, end, budget)? - self.sum_below(letter, level.clone(), budget)?,
        ))
    }

    fn sum_below(&mut self, letter: u32, level: Int, budget: &mut Budget) -> Result<Int> {
        let key = (letter, level);
        if let Some(sum) = self.sums_below.get(&key) {
            return budget.spend_on(sum).map(|()| sum.clone());
        }
        let (laps, series) = self.series(letter, &key.1);
        let sum = series.evaluate(&laps, 1, budget)?;
        if self.sums_below.len() == SUMS_KEPT {
            self.sums_below.clear();
        }
        self.sums_below.insert(key, sum.clone());
        Ok(sum)
    }

    fn series(&mut self, letter: u32, level: &Int) -> (Int, &mut NewtonSeries) {
        let (laps, remainder) = (level - &self.start).divide(&self.period.into());
        (laps, &mut self.series[remainder.to_usize().unwrap_or(0)][letter as usize])
    }
}

impl NewtonSeries {
    /// Whether no term of the tally after `laps` periods is negative, and one alone passes the cap.
    fn is_surely_past(&self, ring: &Ring, laps: &Int, budget: &mut Budget) -> Result<bool> {
        let Ring::Capped(cap) = *ring else { return Ok(false) };
        budget.spend(self.differences.len() as u64 / 4)?;
        // `laps` choose `k` is at least (`laps` / `k`)^`k`.
        let is_past = |(order, difference): (usize, &Int)| {
            let doublings = laps.bit_len().saturating_sub(1 + Int::from(order).bit_len());
            *laps >= order as i64
                && !difference.is_zero()
                && doublings.saturating_mul(order).saturating_add(difference.bit_len()) > cap
        };
        Ok(self.differences.iter().enumerate().any(is_past)
            && !self.differences.iter().any(Int::is_negative))
    }

    /// The sum of each `differences[k]` times `laps` choose `k + shift`, by Horner's rule.
    fn evaluate(&mut self, laps: &Int, shift: usize, budget: &mut Budget) -> Result<Int> {
        let orders = self.differences.len() + shift;
        let (coefficients, denominator) = self.coefficients[shift].get_or_insert_with(|| {
            let (mut coefficients, mut factor) = (Vec::new(), IBig::ONE);
            for order in (0..orders).rev() {
                let difference =
                    order.checked_sub(shift).map_or(&Int::ZERO, |it| &self.differences[it]);
                coefficients.push(difference.with_big(|difference| difference * &factor));
                factor *= order.max(1);
            }
            (coefficients, factor)
        });
        let (mut sum, mut factor) = (IBig::ZERO, laps.with_big(|laps| laps - orders));
        for coefficient in coefficients.iter() {
            factor += 1_u8;
            let words = size_of_val(sum.as_sign_words().1).div_ceil(8) as u64;
            budget.spend(3 + words * laps.heap_words().clamp(1, 400) / 4)?;
            sum *= &factor;
            sum += coefficient;
        }
        let (sum, denominator) = (Int::from_big(sum), Int::from_big(denominator.clone()));
        budget.spend_on_product(&sum, &denominator)?;
        Ok(sum.divide(&denominator).0)
    }
}
