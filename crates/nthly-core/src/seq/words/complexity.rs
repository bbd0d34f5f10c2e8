//! Counts the factors of a length that is too large to write out.
//!
//! A few finite texts hold them all. Recompression parses two equal windows alike but for a margin
//! at each end, which is at most the sum of the widest symbols of the rounds so far. While margins
//! are small beside the length, the texts are still few symbols, and each repeat of that length
//! shows as equal rows of symbols. Followed to its exact ends, a repeat rules out a stretch of
//! windows as seen before. The others are the distinct ones.

use rustc_hash::FxHashMap;

use super::grammar::GrammarBuilder;
use super::recompress::Recompression;
use super::symbols::{Reading, Symbol, Symbols, take};
use crate::seq::walk::{Id, Walker};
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
