//! Recompression (Jeż, 2015): parses the texts of a grammar so that equal stretches are parsed alike.
//!
//! Rounds alternate. One makes a symbol of each longest run of a symbol. The next splits the symbols
//! into two classes, and makes a symbol of each one of the first that is followed by one of the second.
//! Before either, each rule hands the symbols at its ends that might merge to the rules that use it.
//! The classes are drawn by lot, which shortens a text by a quarter on average, and has no bearing on
//! any answer. So O(log length) rounds, each linear in the grammar, leave one symbol of each text.

use rustc_hash::FxHashMap;

use super::grammar::{GrammarBuilder, GrammarItem, GrammarRules};
use super::symbols::{Symbol, SymbolRun, Symbols};
use crate::{Budget, Error, Int, Question, Result};

/// The steps and bytes that a new symbol costs.
const STEPS_PER_SYMBOL: u64 = 4;
const BYTES_PER_SYMBOL: u64 = 16;

/// What became of a rule in a round: the runs that it handed on at each end, and what lies between.
#[derive(Clone, Default)]
pub(super) struct Trimmed {
    pub(super) first: Option<SymbolRun>,
    pub(super) rest: Option<GrammarItem>,
    pub(super) last: Option<SymbolRun>,
}

pub(super) struct Recompression {
    /// The last rules are the texts, which hand nothing on.
    pub(super) rules: GrammarRules,
    pub(super) symbols: Symbols,
    /// By the rule's number before the last round.
    pub(super) trimmed: Vec<Trimmed>,
    /// The number of symbols before each round.
    pub(super) rounds: Vec<Symbol>,
    texts: usize,
    spare: GrammarRules,
    runs: FxHashMap<SymbolRun, Symbol>,
    pairs: FxHashMap<(Symbol, Symbol), Symbol>,
}

impl Recompression {
    pub(super) fn new(builder: GrammarBuilder, texts: &[GrammarItem]) -> Self {
        let GrammarBuilder { mut rules, symbols, .. } = builder;
        for &text in texts {
            rules.items.push(text);
            rules.close();
        }
        Self {
            rules,
            symbols,
            trimmed: Vec::new(),
            rounds: Vec::new(),
            texts: texts.len(),
            spare: GrammarRules::default(),
            runs: FxHashMap::default(),
            pairs: FxHashMap::default(),
        }
    }

    /// The number of the rule of a text.
    pub(super) fn text(&self, text: usize) -> usize {
        self.rules.len() - self.texts + text
    }

    /// The symbol of each text, if each is down to one.
    pub(super) fn wholes(&self) -> Option<Vec<Symbol>> {
        let whole =
            |text| if let [only] = self.rules.row(self.text(text)) { only.symbol() } else { None };
        (0..self.texts).map(whole).collect()
    }

    /// Goes on until each text is one symbol.
    pub(super) fn finish(&mut self, budget: &mut Budget) -> Result<Vec<Symbol>> {
        loop {
            match self.wholes() {
                Some(wholes) => return Ok(wholes),
                None => self.round(budget)?,
            }
        }
    }

    /// Does a round of runs or of pairs, whichever is due.
    pub(super) fn round(&mut self, budget: &mut Budget) -> Result<()> {
        if self.rounds.len().is_multiple_of(2) {
            self.merge_runs(budget)
        } else {
            self.merge_pairs(self.lot(), budget)
        }
    }

    /// Says which symbols are of the first class in the next round.
    pub(super) fn lot(&self) -> impl Fn(Symbol) -> bool + use<> {
        const GOLDEN: u64 = 0x9E37_79B9_7F4A_7C15;
        let salt = (self.rounds.len() as u64).wrapping_mul(GOLDEN);
        move |symbol| {
            let mixed = (salt ^ u64::from(symbol)).wrapping_mul(GOLDEN);
            (mixed ^ mixed >> 32).wrapping_mul(GOLDEN) >> 63 == 0
        }
    }

    pub(super) fn merge_runs(&mut self, budget: &mut Budget) -> Result<()> {
        let old = self.begin_round();
        self.runs.clear();
        for rule in 0..old.len() {
            let is_text = rule + self.texts >= old.len();
            let (mut first, mut open) = (None, None::<SymbolRun>);
            let Self { rules, symbols, trimmed, runs, .. } = self;
            // Ends the open run. A rule starts with a run, since each rule in it has handed on its own.
            let mut end = |run: Option<SymbolRun>, rules: &mut GrammarRules| match run {
                None => {}
                Some(run) if !is_text && first.is_none() => first = Some(run),
                Some((symbol, copies)) if copies == 1 => {
                    rules.items.push(GrammarItem::of_symbol(symbol))
                }
                Some(run) => {
                    let symbol =
                        *runs.entry(run).or_insert_with_key(|run| symbols.run(run.clone()));
                    rules.items.push(GrammarItem::of_symbol(symbol));
                }
            };
            for item in old.row(rule) {
                let lone = item.symbol().map(|symbol| (symbol, Int::ONE));
                let inner = item.rule().map(|inner| &trimmed[inner]);
                match (&mut open, inner.map_or(&lone, |inner| &inner.first)) {
                    (Some((symbol, copies)), Some((next, more))) if symbol == next => {
                        *copies += more
                    }
                    (_, next) => end(std::mem::replace(&mut open, next.clone()), rules),
                }
                if let Some(Trimmed { rest, last: last @ Some(_), .. }) = inner {
                    end(std::mem::replace(&mut open, last.clone()), rules);
                    rules.items.extend(*rest);
                }
            }
            if is_text {
                end(open, rules);
                rules.close();
            } else {
                let (first, last) = if first.is_some() { (first, open) } else { (open, None) };
                trimmed.push(Trimmed { first, rest: rules.close_if_needed(), last });
            }
        }
        self.end_round(old, budget)
    }

    pub(super) fn merge_pairs(
        &mut self,
        is_first: impl Fn(Symbol) -> bool,
        budget: &mut Budget,
    ) -> Result<()> {
        let (old, mut row) = (self.begin_round(), Vec::new());
        self.pairs.clear();
        for rule in 0..old.len() {
            let is_text = rule + self.texts >= old.len();
            row.clear();
            for &item in old.row(rule) {
                let Some(inner) = item.rule().map(|inner| &self.trimmed[inner]) else {
                    row.push(item);
                    continue;
                };
                let handed =
                    |run: &Option<SymbolRun>| run.as_ref().map(|run| GrammarItem::of_symbol(run.0));
                row.extend(handed(&inner.first));
                row.extend(inner.rest);
                row.extend(handed(&inner.last));
            }
            let at_end = |item: Option<&GrammarItem>, class| {
                item?.symbol().filter(|&it| !is_text && is_first(it) == class)
            };
            let (first, last) = (at_end(row.first(), false), at_end(row.last(), true));
            let mut rest =
                &row[usize::from(first.is_some())..row.len() - usize::from(last.is_some())];
            while let [item, later @ ..] = rest {
                let (item, later) = match (item.symbol(), later.first().and_then(|it| it.symbol()))
                {
                    (Some(left), Some(right)) if is_first(left) && !is_first(right) => {
                        let pair = self
                            .pairs
                            .entry((left, right))
                            .or_insert_with(|| self.symbols.pair(left, right));
                        (GrammarItem::of_symbol(*pair), &later[1..])
                    }
                    _ => (*item, later),
                };
                self.rules.items.push(item);
                rest = later;
            }
            if is_text {
                self.rules.close();
            } else {
                let [first, last] = [first, last].map(|symbol| Some((symbol?, Int::ONE)));
                self.trimmed.push(Trimmed { first, rest: self.rules.close_if_needed(), last });
            }
        }
        self.end_round(old, budget)
    }

    /// Replaces each symbol by those that `spell` appends, given its rule and its place there.
    pub(super) fn respell(
        &mut self,
        mut spell: impl FnMut(&mut Symbols, (usize, usize), Symbol, &mut Vec<GrammarItem>),
        budget: &mut Budget,
    ) -> Result<()> {
        let old = self.begin_round();
        for rule in 0..old.len() {
            for (place, &item) in old.row(rule).iter().enumerate() {
                match item.symbol() {
                    Some(symbol) => {
                        spell(&mut self.symbols, (rule, place), symbol, &mut self.rules.items)
                    }
                    None => self.rules.items.push(item),
                }
            }
            self.rules.close();
        }
        self.end_round(old, budget)
    }

    /// Takes the rules out, to be made anew.
    fn begin_round(&mut self) -> GrammarRules {
        self.rounds.push(self.symbols.len());
        self.trimmed.clear();
        self.spare.clear();
        std::mem::replace(&mut self.rules, std::mem::take(&mut self.spare))
    }

    fn end_round(&mut self, old: GrammarRules, budget: &mut Budget) -> Result<()> {
        let made = u64::from(self.symbols.len() - self.rounds[self.rounds.len() - 1]);
        budget.reserve(made * BYTES_PER_SYMBOL)?;
        budget
            .spend(10 + old.len() as u64 + old.items.len() as u64 / 2 + made * STEPS_PER_SYMBOL)?;
        self.spare = old;
        // An item has 31 bits for a symbol.
        if self.symbols.len() < 1 << 30 {
            Ok(())
        } else {
            Err(Error::Unsettled(Question::HighLevel))
        }
    }
}
