//! Tallies: lengths, letter counts and sums, which are linear, and so can skip levels.

use rustc_hash::FxHashMap;

use super::fold::{Fold, Memo, Monoid, Plan};
use super::lens::{Lens, TableId};
use super::levels::Levels;
use super::ring::{Amount, Ring};
use super::term::{Id, SystemId, Term};
use crate::checked::LIMIT_BITS;
use crate::seq::node::Kind;
use crate::{Budget, Engine, Error, Int, Letter, Result};

/// The widest cap at which a total keeps the value of every part. Above it they take too much room.
const WIDEST_KEPT: usize = 1 << 14;

/// Flanks below this level are opened: their parts are needed anyway, and matrices are not.
const LOWEST_MATRIX_FLANK: i64 = 4;

/// What each letter adds to a tally.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub(crate) enum Weight {
    Length,
    Count(Letter),
    Value,
}

/// A weight in a ring, and the place of its values in [`Tallies`].
#[derive(Clone)]
pub(crate) struct Tally {
    weight: Weight,
    ring: Ring,
    slot: usize,
}

#[derive(Default)]
struct Values {
    terms: Memo<Amount>,
    levels: FxHashMap<(SystemId, Option<TableId>), Levels>,
}

/// Every tally that an engine has folded.
#[derive(Default)]
pub(crate) struct Tallies {
    slots: FxHashMap<(Weight, Ring), usize>,
    values: Vec<Values>,
    wide_totals: FxHashMap<(Weight, Id), Int>,
}

impl Tallies {
    pub(crate) fn get(&mut self, weight: Weight, ring: Ring) -> Tally {
        let slot = *self.slots.entry((weight.clone(), ring.clone())).or_insert_with(|| {
            self.values.push(Values::default());
            self.values.len() - 1
        });
        Tally { weight, ring, slot }
    }

    /// A tally that is exact up to `bound` at least.
    pub(crate) fn up_to(&mut self, weight: Weight, bound: &Int) -> Tally {
        self.get(weight, Ring::Capped(Ring::cap_for(bound.bit_len())))
    }

    pub(crate) fn len(&self) -> usize {
        self.values.len()
    }

    #[inline]
    pub(crate) fn known(&self, tally: &Tally, id: Id) -> Option<&Amount> {
        self.values[tally.slot].terms.get(id)
    }
}

impl Monoid for Tally {
    type Value = Amount;

    fn empty(&self) -> Amount {
        Some(Int::ZERO)
    }

    fn letter(&self, letter: &Letter) -> Result<Amount> {
        Ok(self.ring.fit(match &self.weight {
            Weight::Length => Int::ONE,
            Weight::Count(counted) => u8::from(counted == letter).into(),
            Weight::Value => {
                letter.as_int().ok_or_else(|| Error::NotAnInteger(letter.clone()))?.clone()
            }
        }))
    }

    fn join(&self, left: &Amount, right: &Amount, budget: &mut Budget) -> Result<Amount> {
        self.ring.add(left, right, budget)
    }

    fn repeat(&self, value: &Amount, times: &Int, budget: &mut Budget) -> Result<Amount> {
        self.ring.multiply(value, &self.ring.fit(times.clone()), budget)
    }
}

impl Fold for Tally {
    type Monoid = Self;

    fn monoid(&self) -> &Self {
        self
    }

    fn memo<'a>(&'a mut self, engine: &'a mut Engine) -> &'a mut Memo<Amount> {
        &mut engine.tallies.values[self.slot].terms
    }

    fn absorbs(&self, value: &Amount) -> bool {
        value.is_none()
    }

    fn plan(&mut self, engine: &mut Engine, id: Id) -> Result<Plan<Amount>> {
        let terms = &mut engine.terms;
        if terms.is_infinite(id) {
            return Ok(Plan::Known(None));
        }
        let (inner, lens) = terms.viewed(id);
        let is_length = self.weight == Weight::Length;
        if inner != id && (lens.table.is_none() || is_length && terms.tables.keeps_lengths(lens)) {
            return Ok(Plan::Same(inner));
        }
        let system = match &terms[inner] {
            Term::Power(power) => power.system,
            Term::Flank(flank)
                if flank.bottom >= LOWEST_MATRIX_FLANK * terms.base_level
                    && (&flank.top.level - &flank.bottom).count_ones() == 1 =>
            {
                flank.top.system
            }
            _ if inner != id => return Ok(Plan::Open),
            Term::Range { start, len } => return self.of_range(start, len, &mut engine.budget),
            Term::Node(node) if is_length => return Ok(self.length_of_node(terms.node(*node))),
            &Term::Run { node, start, end } if is_length => {
                return Ok(match terms.node(node).kind() {
                    Kind::Letters(_) => Plan::Known(self.ring.fit((end - start).into())),
                    _ => Plan::Open,
                });
            }
            _ => return Ok(Plan::Open),
        };
        if engine.tallies.values[self.slot].levels.contains_key(&(system, lens.table)) {
            return self.finish(engine, id, Vec::new()).map(Plan::Known);
        }
        let letters = terms.system(system).clone();
        // The term may never reach a character, so one in a sum is only unknown, as infinity is.
        let weighed = |letter: &Letter| {
            let image = terms.image(letter, Lens { reversed: false, ..lens });
            let is_character = terms.as_letter(image).is_some_and(|it| it.as_int().is_none());
            if is_character && self.weight == Weight::Value {
                terms.repeat(image, None)
            } else {
                image
            }
        };
        Ok(Plan::From(letters.letters().iter().map(weighed).collect()))
    }

    fn finish(&mut self, engine: &mut Engine, id: Id, weights: Vec<Amount>) -> Result<Amount> {
        let Engine { terms, tallies, budget, .. } = engine;
        let (inner, lens) = terms.viewed(id);
        let (top, flank) = match &terms[inner] {
            Term::Flank(flank) => (&flank.top, Some(flank)),
            Term::Power(power) => (power, None),
            _ => return Ok(None),
        };
        let levels = tallies.values[self.slot].levels.entry((top.system, lens.table));
        let levels = levels.or_insert_with(|| {
            Levels::new(terms.system(top.system).clone(), self.ring.clone(), weights)
        });
        match flank {
            Some(flank) => {
                let span = (&top.level - &flank.bottom).bit_len() - 1;
                levels.flank((flank.side, top.letter, span), &flank.bottom, budget)
            }
            None => levels.power(top.letter, &top.level, budget),
        }
    }
}

impl Tally {
    fn length_of_node(&self, seq: &crate::Seq) -> Plan<Amount> {
        let size = seq.size();
        let at_least = self.ring.fit(size.at_least.into());
        match seq.kind() {
            _ if size.exact || at_least.is_none() => Plan::Known(at_least),
            Kind::Slice { len: Some(len), .. } => Plan::Known(self.ring.fit(len.clone())),
            _ => Plan::Open,
        }
    }

    fn of_range(&self, start: &Int, len: &Int, budget: &mut Budget) -> Result<Plan<Amount>> {
        budget.spend_on_product(start, len)?;
        Ok(Plan::Known(self.ring.fit(match &self.weight {
            Weight::Length => len.clone(),
            Weight::Count(letter) => {
                let is_inside = letter.as_int().is_some_and(|it| it >= start && it - start < *len);
                u8::from(is_inside).into()
            }
            Weight::Value => ((start * 2 + len - 1) * len).divide(&2.into()).0,
        })))
    }
}

impl Engine {
    /// The length of any term, or `cap` if that is less.
    pub(crate) fn length_up_to(&mut self, id: Id, cap: &Int) -> Result<Int> {
        let mut tally = self.tallies.up_to(Weight::Length, cap);
        Ok(self.fold(&mut tally, id)?.filter(|len| len < cap).unwrap_or_else(|| cap.clone()))
    }

    /// The tally of copies of finite terms, in the tally's own ring.
    pub(crate) fn add_up<'a>(
        &mut self,
        tally: &mut Tally,
        parts: impl Iterator<Item = (Id, &'a Int)>,
    ) -> Result<Amount> {
        let mut total = tally.empty();
        for (part, times) in parts {
            let mut value = self.fold(tally, part)?;
            if *times != 1 {
                value = tally.repeat(&value, times, &mut self.budget)?;
            }
            total = tally.join(&total, &value, &mut self.budget)?;
            if total.is_none() {
                break;
            }
        }
        Ok(total)
    }

    /// The exact tally of copies of finite terms, in the narrowest cap of `bits` or more that fits.
    pub(crate) fn total<'a>(
        &mut self,
        weight: &Weight,
        parts: impl Iterator<Item = (Id, &'a Int)> + Clone,
        bits: usize,
    ) -> Result<Int> {
        let mut cap = Ring::cap_for(bits);
        let widest_kept = cap.max(WIDEST_KEPT);
        loop {
            let mut tally = self.tallies.get(weight.clone(), Ring::Capped(cap));
            let total = if cap <= widest_kept {
                self.add_up(&mut tally, parts.clone())?
            } else {
                let parts =
                    parts.clone().map(|(id, times)| self.terms.repeat(id, Some(times.clone())));
                let parts = parts.collect();
                let whole = self.terms.group(parts);
                self.wide_total(&mut tally, whole)?
            };
            match total {
                Some(total) => return total.within_limit(),
                None if cap >= LIMIT_BITS => return Err(Error::TooManyDigits),
                None => cap = Ring::cap_for(cap + 1),
            }
        }
    }

    /// The exact length of a finite term.
    pub(crate) fn length(&mut self, id: Id) -> Result<Int> {
        self.total(&Weight::Length, [(id, &Int::ONE)].into_iter(), 0)
    }

    fn wide_total(&mut self, tally: &mut Tally, id: Id) -> Result<Amount> {
        let key = (tally.weight.clone(), id);
        if let Some(total) = self.tallies.wide_totals.get(&key) {
            return Ok(Some(total.clone()));
        }
        let total = self.fold_once(tally, id);
        self.tallies.values[tally.slot] = Values::default();
        if let Ok(Some(total)) = &total {
            self.tallies.wide_totals.insert(key, total.clone());
        }
        total
    }
}
