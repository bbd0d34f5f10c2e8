//! The decimal numerals of a range of integers, in a row.
//!
//! They fall into a few blocks for each digit of the bounds. The numerals of a block share their
//! first digits, and run through all the last ones.

use super::extent::Extent;
use super::node::{Digits, Seq, SeqForm};
use crate::Int;

/// The most free digits of a block whose numerals a measure that is not linear may visit.
const FOLDED_PLACES: u32 = 3;

impl Seq {
    /// The integers from `start` up to but not including `end`, in decimal, with `separator`
    /// between them. Its length, letters, slices and counts of a letter cost the digits of a bound.
    ///
    /// ```
    /// # use nthly_core::Seq;
    /// assert_eq!(Seq::numerals(1, 543_212_346, "").count("1")?, 541_008_121);
    /// assert_eq!(Seq::numerals(-1, 11, ", ").len()?, "-1, 0, 1, 2, 3, 4, 5, 6, 7, 8, 9, 10".len() as i64);
    /// # Ok::<(), nthly_core::Error>(())
    /// ```
    pub fn numerals(start: impl Into<Int>, end: impl Into<Int>, separator: &str) -> Self {
        let (first, last) = (start.into(), end.into() - 1);
        if first > last {
            return Self::default();
        }
        let second = &first + 1;
        let negative = Self::from(format!("{separator}-").as_str());
        let mut parts = blocks(&negative, &(-&last).max(Int::ONE), &-&second, true);
        parts.push(Self::from(first.to_string().as_str()));
        parts.reverse();
        parts.extend(blocks(&separator.into(), &second.max(Int::ZERO), &last, false));
        Self::concat(parts)
    }
}

/// The blocks of the naturals `low..=high`, the least first, with `lead` before each numeral.
fn blocks(lead: &Seq, low: &Int, high: &Int, is_descending: bool) -> Vec<Seq> {
    if low > high {
        return Vec::new();
    }
    let [low, high] =
        [low, high].map(|bound| Vec::from_iter(bound.to_string().bytes().map(|it| it - b'0')));
    let shared = if low.len() == high.len() {
        low.iter().zip(&high).take_while(|(a, b)| a == b).count()
    } else {
        0
    };
    let digits = Vec::from_iter(('0'..='9').map(|digit| Seq::from([digit])));
    let leads = |numeral: &[u8]| {
        let mut leads = vec![lead.clone()];
        for (place, &digit) in numeral.iter().enumerate() {
            leads.push(Seq::concat([leads[place].clone(), digits[usize::from(digit)].clone()]));
        }
        leads
    };
    let (low_leads, high_leads) = (leads(&low), leads(&high));
    let mut blocks = vec![low_leads[low.len()].clone()];
    if low == high {
        return blocks;
    }
    let mut push = |lead: &Seq, start: u8, end: u8, places: usize| {
        if start < end {
            blocks.push(block(lead, Digits { start, end, places: places as u32, is_descending }));
        }
    };
    for place in (shared + 1..low.len()).rev() {
        push(&low_leads[place], low[place] + 1, 10, low.len() - 1 - place);
    }
    for len in low.len()..=high.len() {
        let start = if len == low.len() { low[shared] + 1 } else { 1 };
        let end = if len == high.len() { high[shared] } else { 10 };
        push(&low_leads[shared], start, end, len - 1 - shared);
    }
    for place in shared + 1..high.len() {
        push(&high_leads[place], 0, high[place], high.len() - 1 - place);
    }
    blocks.push(high_leads[high.len()].clone());
    blocks
}

fn block(lead: &Seq, digits: Digits) -> Seq {
    // Past 10^20 the extent saturates anyway.
    let numerals = 10_u128.pow(digits.places.min(20)) * u128::from(digits.end - digits.start);
    let numeral = lead.extent().plus(Extent::exactly(u64::from(digits.places) + 1));
    let extent = numeral.times(&numerals.into()).vast_if(digits.is_vast());
    Seq::new(SeqForm::Numerals { lead: lead.clone(), digits }, extent)
}

impl Digits {
    pub(crate) fn is_vast(self) -> bool {
        self.places > FOLDED_PLACES
    }
}
