//! Counts the factors of a length that is too large to write out.
//!
//! A few finite texts hold them all. Recompression parses two equal windows alike but for a margin
//! at each end, which is at most the sum of the widest symbols of the rounds so far. While margins
//! are small beside the length, the texts are still few symbols, and each repeat of that length
//! shows as equal rows of symbols. Followed to its exact ends, a repeat rules out a stretch of
//! windows as seen before. The others are the distinct ones.

use rustc_hash::{FxHashMap, FxHashSet};

use super::grammar::{GrammarBuilder, GrammarItem};
use super::ladder::Ladder;
use super::recompress::Recompression;
use super::symbols::{Reading, Symbol, Symbols, take};
use crate::seq::levels::{Growth, System};
use crate::seq::walk::{Id, Opened, Walker};
use crate::{Budget, Int, Result};

/// The most symbols that the texts are written out in.
const MOST_SYMBOLS: usize = 1 << 20;

/// The most places at which one row of symbols may stand. Only a short period makes so many.
const MOST_ALIKE: usize = 1 << 10;

/// A margin is at most the length divided by this. A wider one would let many short repeats pass for
/// long ones, and a narrower one would take more symbols.
const MARGINS_PER_LENGTH: i64 = 6;

/// A text as symbols that are narrow beside the length.
struct Tiling {
    whole: Symbol,
    symbols: Vec<Symbol>,
    /// Where each starts, and then the end.
    starts: Vec<Int>,
}

impl Walker {
    /// The number of distinct factors of `len` letters, unless they do not lie in a few stretches of
    /// about that length, or a short period runs through one.
    pub(crate) fn count_long_factors(&mut self, root: Id, len: &Int) -> Result<Option<Int>> {
        let mut builder = GrammarBuilder::default();
        let Some(texts) = self.texts_with_all_factors(root, len, &mut builder)? else {
            return Ok(None);
        };
        if builder.has_opaque_symbols {
            return Ok(None);
        }
        let (mut recompression, budget) = (Recompression::new(builder, &texts), &mut self.budget);
        let wholes = recompression.finish(budget)?;
        recompression.symbols.measure(budget)?;
        let (first_wide, margin) = narrow_symbols(&recompression, len);
        let (symbols, mut tilings, mut room) = (&recompression.symbols, Vec::new(), MOST_SYMBOLS);
        for whole in wholes.into_iter().filter(|&whole| symbols.width(whole) >= len) {
            let Some(tiling) = Tiling::new(symbols, whole, first_wide, room, budget)? else {
                return Ok(None);
            };
            room -= tiling.symbols.len();
            tilings.push(tiling);
        }
        count_windows(symbols, &tilings, len, &(len - margin * 2), budget)
    }

    fn texts_with_all_factors(
        &mut self,
        root: Id,
        len: &Int,
        builder: &mut GrammarBuilder,
    ) -> Result<Option<Vec<GrammarItem>>> {
        let (mut before, mut endless) = (Vec::new(), root);
        while self.terms.is_infinite(endless) {
            if let Some(ladder) = self.ladder(endless, 0)? {
                let before = self.terms.group(before);
                return self.texts_of_tail(before, &ladder, len, builder);
            }
            match self.open(endless)? {
                Opened::Parts(span) => before.extend(self.terms.parts(span)),
                Opened::Repeat(lap) => {
                    let rest = self.prefix(endless, len)?;
                    before.extend([lap, rest]);
                }
                Opened::Letter => {}
            }
            endless = before.pop().unwrap_or(Id::EMPTY);
        }
        before.push(endless);
        let whole = self.terms.group(before);
        Ok(builder.add(self, whole)?.map(|text| vec![text]))
    }

    /// At a height where every letter is as long as a factor, a factor lies in two that are adjacent.
    fn texts_of_tail(
        &mut self,
        before: Id,
        ladder: &Ladder,
        len: &Int,
        builder: &mut GrammarBuilder,
    ) -> Result<Option<Vec<GrammarItem>>> {
        let (system, top) = (System::numbered(ladder.images.clone()), ladder.top as usize);
        let is_shed = |letter: &usize| *letter != top;
        if (0..system.len()).any(|letter| system.growth(letter as u32) != Growth::Exponential) {
            return Ok(None);
        }
        let mut rung = Vec::new();
        for &foot in &ladder.foot {
            rung.push((builder.add(self, foot)?, self.length_up_to(foot, len)?));
        }
        // The slowest exponential growth doubles once in as many levels as there are letters.
        for _ in 0..(len.bit_len() + 2).saturating_mul(system.len()) {
            if (0..rung.len()).filter(is_shed).all(|letter| rung[letter].1 >= *len) {
                let before = builder.add(self, before)?;
                let row = |[left, right]: [usize; 2]| {
                    [before.filter(|_| left == top), rung[left].0, rung[right].0]
                };
                let rows = adjacent_letters(&ladder.images).into_iter().map(row);
                return rows
                    .map(|row| builder.row(row.into_iter().flatten().collect(), &mut self.budget))
                    .collect();
            }
            let raised = ladder.images.iter().map(|image| {
                let below = image.iter().map(|&letter| &rung[letter as usize]);
                self.budget.spend(image.len() as u64 * (1 + len.heap_words()))?;
                let item = builder
                    .row(below.clone().filter_map(|(item, _)| *item).collect(), &mut self.budget)?;
                Ok((item, below.fold(Int::ZERO, |sum, (_, len)| sum + len)))
            });
            rung = raised.collect::<Result<_>>()?;
        }
        Ok(None)
    }
}

/// The pairs of letters that stand side by side at some height. No image is empty.
fn adjacent_letters(images: &[Vec<u32>]) -> Vec<[usize; 2]> {
    let mut pending =
        Vec::from_iter(images.iter().flat_map(|image| image.windows(2)).map(|it| [it[0], it[1]]));
    let (mut pairs, mut seen) = (Vec::new(), FxHashSet::default());
    while let Some(pair) = pending.pop() {
        if seen.insert(pair) {
            let [left, right] = pair.map(|letter| letter as usize);
            pairs.push([left, right]);
            pending.push([images[left][images[left].len() - 1], images[right][0]]);
        }
    }
    pairs
}

/// The first symbol of the first round that would make the margin too wide, and the margin before it.
fn narrow_symbols(
    Recompression { symbols, rounds, .. }: &Recompression,
    len: &Int,
) -> (Symbol, Int) {
    let (mut margin, mut widest) = (Int::ZERO, &Int::ONE);
    for (&first, end) in rounds.iter().zip(rounds.iter().copied().skip(1).chain([symbols.len()])) {
        widest = (first..end).map(|symbol| symbols.width(symbol)).fold(widest, Ord::max);
        let wider = &margin + widest;
        if &wider * MARGINS_PER_LENGTH > *len {
            return (first, margin);
        }
        margin = wider;
    }
    (symbols.len(), margin)
}

impl Tiling {
    /// `None` if it takes over `room` symbols.
    fn new(
        symbols: &Symbols,
        whole: Symbol,
        first_wide: Symbol,
        room: usize,
        budget: &mut Budget,
    ) -> Result<Option<Self>> {
        let mut tiling = Self { whole, symbols: Vec::new(), starts: vec![Int::ZERO] };
        let mut ahead = vec![(whole, Int::ONE)];
        while let Some((symbol, copies)) = ahead.last().cloned() {
            if copies > (room - tiling.symbols.len()) as i64 {
                return Ok(None);
            }
            if symbol < first_wide || !symbols.unfold(&mut ahead, Reading::Forward) {
                let end = &tiling.starts[tiling.symbols.len()] + symbols.width(symbol);
                budget.spend_on(&end)?;
                tiling.symbols.push(symbol);
                tiling.starts.push(end);
                take(&mut ahead, &Int::ONE);
            }
        }
        Ok(Some(tiling))
    }
}

/// Two equal windows of `len` have equal rows of symbols that are `core` wide at least.
fn count_windows(
    symbols: &Symbols,
    tilings: &[Tiling],
    len: &Int,
    core: &Int,
    budget: &mut Budget,
) -> Result<Option<Int>> {
    let mut alike: FxHashMap<&[Symbol], Vec<(usize, usize)>> = FxHashMap::default();
    let mut count = Int::ZERO;
    for (text, tiling) in tilings.iter().enumerate() {
        // The stretches of windows, by their first and their last start, that came earlier too.
        let mut repeats = Vec::new();
        for (place, start) in tiling.starts.iter().enumerate() {
            let far = start + core;
            let Some(row) =
                tiling.symbols.get(place..tiling.starts.partition_point(|it| *it < far))
            else {
                break;
            };
            let earlier = alike.entry(row).or_default();
            if earlier.len() > MOST_ALIKE {
                return Ok(None);
            }
            budget.spend(20 + (row.len() / 8 + earlier.len()) as u64)?;
            let before =
                |tiling: &Tiling, place: usize| place.checked_sub(1).map(|it| tiling.symbols[it]);
            for (other, other_place) in earlier.iter().map(|&(text, place)| (&tilings[text], place))
            {
                // A repeat that also holds the symbols before these has been followed from there.
                if place == 0 || before(tiling, place) != before(other, other_place) {
                    let spots = [(tiling.whole, start), (other.whole, &other.starts[other_place])];
                    let first = start - symbols.agreement(spots, Reading::Backward, budget)?;
                    repeats.push((
                        first,
                        start + symbols.agreement(spots, Reading::Forward, budget)? - len,
                    ));
                }
            }
            earlier.push((text, place));
        }
        repeats.sort_unstable();
        let mut next = Int::ZERO;
        for (first, last) in repeats.into_iter().filter(|(first, last)| first <= last) {
            count += &(first - &next).max(Int::ZERO);
            next = next.max(last + 1);
        }
        count += &(symbols.width(tiling.whole) - len + 1 - next);
    }
    Ok(Some(count))
}
