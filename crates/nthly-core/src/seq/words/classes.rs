//! Splits the symbols into two classes, so that many of the first are followed by one of the second.

use super::grammar::GrammarRules;
use super::symbols::Symbol;

/// One choice in so many is by lot alone, which merges a quarter of any text on average. The others
/// are greedy, which promises nothing, but mostly merges twice as much.
const GREEDY_CHOICES: u32 = 8;

#[derive(Default)]
pub(super) struct PairClasses {
    /// By symbol, twice the number of the choice that last gave it a class, plus one for the first.
    given: Vec<u32>,
    choices: u32,
}

impl PairClasses {
    /// Chooses anew. Of two `given` symbols, one is of the first class and one of the second.
    pub(super) fn choose(
        &mut self,
        rules: &GrammarRules,
        symbols: Symbol,
        given: Option<[Symbol; 2]>,
    ) {
        self.choices += 1;
        self.given.resize(symbols as usize, 0);
        let (second, first) = (2 * self.choices, 2 * self.choices + 1);
        if let Some([left, right]) = given {
            (self.given[left as usize], self.given[right as usize]) = (first, second);
        }
        if self.choices.is_multiple_of(GREEDY_CHOICES) {
            return;
        }
        // The earliest rules are the shortest, and so the ones that occur most.
        for pair in rules.rows().flat_map(|row| row.windows(2)) {
            if let (Some(left), Some(right)) = (pair[0].symbol(), pair[1].symbol())
                && (left != right)
                    & (self.given[left as usize] != second)
                    & (self.given[right as usize] != first)
            {
                (self.given[left as usize], self.given[right as usize]) = (first, second);
            }
        }
    }

    #[inline]
    pub(super) fn is_first(&self, symbol: Symbol) -> bool {
        const GOLDEN: u64 = 0x9E37_79B9_7F4A_7C15;
        let given = self.given[symbol as usize];
        if given / 2 == self.choices {
            return given % 2 == 1;
        }
        let mixed = (u64::from(self.choices) << 32 | u64::from(symbol)).wrapping_mul(GOLDEN);
        (mixed ^ mixed >> 32).wrapping_mul(GOLDEN) >> 63 == 0
    }
}
