//! Opens a block of numerals, and tallies one in closed form.

use super::store::TermStore;
use super::term::{Id, Lens, Term};
use crate::seq::graph::Digits;
use crate::seq::levels::{Amount, Ring};
use crate::{Budget, Int, Letter, Result};

pub(super) fn digit(value: u8) -> Letter {
    char::from(b'0' + value).into()
}

impl TermStore {
    pub(super) fn parts_of_numerals(&mut self, lead: Id, digits: Digits) -> Vec<Id> {
        let mut parts = Vec::new();
        for first in digits.start..digits.end {
            let first = self.letter(&digit(first));
            let lead = self.group(vec![lead, first]);
            parts.push(match digits.places.checked_sub(1) {
                Some(places) => self.intern(Term::Numerals(
                    lead,
                    Digits { known: digits.known + 1, start: 0, end: 10, places, ..digits },
                )),
                None => lead,
            });
        }
        if digits.is_descending {
            parts.reverse();
        }
        parts
    }

    /// The ten digits and then the lead, with the letters that `lens` shows.
    pub(super) fn numeral_parts(&mut self, lead: Id, lens: Lens) -> Vec<Id> {
        let mut parts: Vec<Id> = (0..10).map(|value| self.letter(&digit(value))).collect();
        parts.push(lead);
        self.all_under(parts, Lens { reversed: false, ..lens })
    }
}

/// The tally of a block, from those of its [parts](TermStore::numeral_parts).
pub(super) fn tally(
    digits: Digits,
    parts: &[Amount],
    ring: &Ring,
    budget: &mut Budget,
) -> Result<Amount> {
    // A cap is passed by ten to the power of a third of its bits.
    let places = if let Ring::Capped(bits) = ring {
        digits.places.min(*bits as u32 / 3 + 2)
    } else {
        digits.places
    };
    let endings = Int::from(10).pow(&places.into())?;
    budget.spend_on_product(&endings, &endings)?;
    let numerals = &endings * i64::from(digits.end - digits.start);
    let in_endings = (&numerals * i64::from(places)).divide(&10.into()).0;
    let mut total = ring.multiply(&parts[10], &ring.fit(numerals), budget)?;
    for (value, part) in (0..10).zip(parts) {
        let is_first = (digits.start..digits.end).contains(&value);
        let times = if is_first { &in_endings + &endings } else { in_endings.clone() };
        total = ring.add(&total, &ring.multiply(part, &ring.fit(times), budget)?, budget)?;
    }
    Ok(total)
}
