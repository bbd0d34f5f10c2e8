//! The symbols that recompression makes, and how far two places in them agree.

use crate::{Budget, Int, Result};

/// A symbol's number is above those of the symbols that it is made of.
pub(super) type Symbol = u32;

/// Copies of a symbol in a row.
pub(super) type SymbolRun = (Symbol, Int);

#[derive(Clone, Copy)]
enum Makeup {
    Letter,
    Pair(Symbol, Symbol),
    /// By its place in [`Symbols::runs`].
    Run(u32),
}

#[derive(Default)]
pub(super) struct Symbols {
    makeups: Vec<Makeup>,
    runs: Vec<SymbolRun>,
    /// The letters in each, once they are [measured](Self::measure).
    widths: Vec<Int>,
}

/// Which way two places are read.
#[derive(Clone, Copy, PartialEq)]
pub(super) enum Reading {
    Forward,
    Backward,
}

/// A place between two letters of a symbol: the symbol, and the letters before the place.
pub(super) type SymbolSpot<'a> = (Symbol, &'a Int);

impl Symbols {
    pub(super) fn len(&self) -> Symbol {
        self.makeups.len() as Symbol
    }

    pub(super) fn letter(&mut self) -> Symbol {
        self.push(Makeup::Letter)
    }

    pub(super) fn pair(&mut self, left: Symbol, right: Symbol) -> Symbol {
        self.push(Makeup::Pair(left, right))
    }

    pub(super) fn run(&mut self, run: SymbolRun) -> Symbol {
        self.runs.push(run);
        self.push(Makeup::Run(self.runs.len() as u32 - 1))
    }

    fn push(&mut self, makeup: Makeup) -> Symbol {
        self.makeups.push(makeup);
        self.len() - 1
    }

    /// `symbol` as a run of a symbol that is older than `first_new`.
    pub(super) fn as_run(&self, symbol: Symbol, first_new: Symbol) -> SymbolRun {
        match self.makeups[symbol as usize] {
            Makeup::Run(run) if symbol >= first_new => self.runs[run as usize].clone(),
            _ => (symbol, Int::ONE),
        }
    }

    /// Works out the widths. Equality and counts need none, and they take most of the room.
    pub(super) fn measure(&mut self, budget: &mut Budget) -> Result<()> {
        budget.allocate(&mut self.widths, self.makeups.len())?;
        for makeup in &self.makeups[self.widths.len()..] {
            let width = match *makeup {
                Makeup::Letter => Int::ONE,
                Makeup::Pair(left, right) => self.width(left) + self.width(right),
                Makeup::Run(run) => {
                    self.width(self.runs[run as usize].0) * &self.runs[run as usize].1
                }
            };
            budget.spend_on(&width)?;
            self.widths.push(width);
        }
        Ok(())
    }

    pub(super) fn width(&self, symbol: Symbol) -> &Int {
        &self.widths[symbol as usize]
    }

    /// Replaces one copy of the last symbol in `ahead` by its parts, the first to be read last.
    /// A letter stays, and gives `false`.
    pub(super) fn unfold(&self, ahead: &mut Vec<SymbolRun>, reading: Reading) -> bool {
        let Some(&(symbol, _)) = ahead.last() else { return false };
        match self.makeups[symbol as usize] {
            Makeup::Letter => return false,
            Makeup::Pair(left, right) => {
                take(ahead, &Int::ONE);
                let parts = if reading == Reading::Forward { [right, left] } else { [left, right] };
                ahead.extend(parts.map(|part| (part, Int::ONE)));
            }
            Makeup::Run(run) => {
                take(ahead, &Int::ONE);
                ahead.push(self.runs[run as usize].clone());
            }
        }
        true
    }

    /// For how many letters the readings from two spots agree. Takes a few steps for each round of
    /// the recompression, since equal stretches are parsed alike but for their ends.
    pub(super) fn agreement(
        &self,
        spots: [SymbolSpot<'_>; 2],
        reading: Reading,
        budget: &mut Budget,
    ) -> Result<Int> {
        let (mut left, mut right) =
            (self.ahead(spots[0], reading, budget)?, self.ahead(spots[1], reading, budget)?);
        let mut agreed = Int::ZERO;
        while let (Some(first), Some(second)) = (left.last(), right.last()) {
            budget.spend(2)?;
            if first.0 == second.0 {
                let copies = (&first.1).min(&second.1).clone();
                let width = self.width(first.0);
                agreed += &if copies == 1 { width.clone() } else { width * &copies };
                budget.spend(agreed.heap_words())?;
                take(&mut left, &copies);
                take(&mut right, &copies);
                continue;
            }
            let newer = if first.0 > second.0 { &mut left } else { &mut right };
            if !self.unfold(newer, reading) {
                break;
            }
        }
        Ok(agreed)
    }

    /// What is read from a spot on, the first last.
    fn ahead(
        &self,
        (whole, before): SymbolSpot<'_>,
        reading: Reading,
        budget: &mut Budget,
    ) -> Result<Vec<SymbolRun>> {
        let mut skipped =
            if reading == Reading::Forward { before.clone() } else { self.width(whole) - before };
        let mut ahead = vec![(whole, Int::ONE)];
        while let Some((symbol, copies)) = ahead.last().filter(|_| !skipped.is_zero()) {
            budget.spend(2 + skipped.heap_words() / 2)?;
            let width = self.width(*symbol);
            if *width > skipped {
                self.unfold(&mut ahead, reading);
            } else if *copies == 1 {
                skipped -= width;
                ahead.pop();
            } else {
                let copies = skipped.divide(width).0.min(copies.clone());
                skipped -= &(width * &copies);
                take(&mut ahead, &copies);
            }
        }
        Ok(ahead)
    }
}

/// Takes `copies` off the last run, which has as many.
#[inline]
pub(super) fn take(ahead: &mut Vec<SymbolRun>, copies: &Int) {
    if ahead.pop_if(|(_, left)| left == copies).is_none()
        && let Some((_, left)) = ahead.last_mut()
    {
        *left -= copies;
    }
}
