//! Integers to digits and back. Long ones are halved, since a digit at a time takes quadratic time.

use crate::{Budget, Int, Result};

/// The digits handled in a machine word: 9^19 fits an `i64`.
const CHUNK: usize = 19;

/// The lowest `len` digits of `value`, most significant first. It must have no more.
pub(super) fn split(value: &Int, base: u8, len: usize, budget: &mut Budget) -> Result<Vec<u8>> {
    budget.spend(4 + len as u64 / 2)?;
    let needed = value.bit_len().div_ceil(base.ilog2() as usize).min(len);
    let mut chunks = vec![value.clone()];
    for power in powers(base, needed, budget)?.iter().rev() {
        let mut halves = Vec::with_capacity(2 * chunks.len());
        for chunk in &chunks {
            budget.spend_on_product(chunk, power)?;
            let (high, low) = chunk.divide(power);
            halves.extend([low, high]);
        }
        chunks = halves;
    }
    let mut digits = vec![0; len];
    for (digits, chunk) in digits.rchunks_mut(CHUNK).zip(chunks) {
        let mut rest = chunk.to_u64().unwrap_or(0);
        for digit in digits.iter_mut().rev() {
            (rest, *digit) = (rest / u64::from(base), (rest % u64::from(base)) as u8);
        }
    }
    Ok(digits)
}

/// The integer with these digits, most significant first.
pub(super) fn join(digits: &[u8], base: u8, budget: &mut Budget) -> Result<Int> {
    budget.spend(4 + digits.len() as u64 / 4)?;
    let digits = &digits[digits.iter().take_while(|&&digit| digit == 0).count()..];
    let append = |sum: u64, &digit: &u8| sum * u64::from(base) + u64::from(digit);
    let mut chunks: Vec<Int> =
        digits.rchunks(CHUNK).map(|chunk| chunk.iter().fold(0, append).into()).collect();
    for power in powers(base, digits.len(), budget)? {
        let mut joined = Vec::with_capacity(chunks.len().div_ceil(2));
        for pair in chunks.chunks(2) {
            let high = pair.get(1).unwrap_or(&Int::ZERO);
            budget.spend_on_product(high, &power)?;
            joined.push(high * &power + &pair[0]);
        }
        chunks = joined;
    }
    Ok(chunks.pop().unwrap_or_default())
}

/// `base` to the powers `CHUNK`, 2 × `CHUNK`, 4 × `CHUNK` and so on, below `len`.
fn powers(base: u8, len: usize, budget: &mut Budget) -> Result<Vec<Int>> {
    let mut powers: Vec<Int> = Vec::new();
    while CHUNK << powers.len() < len {
        powers.push(match powers.last() {
            None => u64::from(base).pow(CHUNK as u32).into(),
            Some(last) => {
                budget.spend_on_product(last, last)?;
                last * last
            }
        });
    }
    Ok(powers)
}
