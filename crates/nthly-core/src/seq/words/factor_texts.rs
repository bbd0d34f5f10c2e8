//! A few finite texts that hold all the factors of one length of a word, and no others.

use rustc_hash::FxHashSet;

use super::grammar::{GrammarBuilder, GrammarItem};
use super::ladder::Ladder;
use crate::seq::levels::{Growth, System};
use crate::seq::walk::{Id, Opened, Walker};
use crate::{Budget, Int, Result};

/// Some letters, and their number, which need not be exact once it reaches a factor's.
type Piece = (GrammarItem, Int);

/// As much of a part as a factor that reaches outside it can touch.
enum Outline {
    Empty,
    /// It is shorter than a factor.
    Short(Piece),
    /// Each end is as long as a factor, and seldom much longer.
    Long {
        head: GrammarItem,
        tail: GrammarItem,
    },
}

/// Joins outlines, and keeps what drops out of them as texts. Whole parts would do as texts too,
/// but one letter of a substitution may grow to thousands of times the length of another.
struct Outliner<'a> {
    builder: &'a mut GrammarBuilder,
    len: &'a Int,
    texts: Vec<GrammarItem>,
}

impl Walker {
    /// `None` if the word has letters that grow slowly.
    pub(super) fn texts_with_all_factors(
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

    /// At a height where every letter is as long as a factor, a factor lies inside one, or where two meet.
    fn texts_of_tail(
        &mut self,
        before: Id,
        ladder: &Ladder,
        len: &Int,
        builder: &mut GrammarBuilder,
    ) -> Result<Option<Vec<GrammarItem>>> {
        let (system, top) = (System::numbered(ladder.images.clone()), ladder.top as usize);
        if (0..system.len()).any(|letter| system.growth(letter as u32) != Growth::Exponential) {
            return Ok(None);
        }
        let mut feet = ladder.foot.clone();
        feet[top] = self.terms.group(vec![before, feet[top]]);
        let mut rung = Vec::new();
        for foot in feet {
            rung.push(match (builder.add(self, foot)?, self.length_up_to(foot, len)?) {
                (None, _) => Outline::Empty,
                (Some(item), letters) if letters < *len => Outline::Short((item, letters)),
                (Some(item), _) => Outline::Long { head: item, tail: item },
            });
        }
        let mut outliner = Outliner { builder, len, texts: Vec::new() };
        // The slowest exponential growth doubles once in as many levels as there are letters.
        for _ in 0..(len.bit_len() + 2).saturating_mul(system.len()) {
            if let Some(ends) = rung.iter().map(Outline::ends).collect::<Option<Vec<_>>>() {
                let Outliner { builder, mut texts, .. } = outliner;
                texts.push(ends[top].0);
                for [left, right] in adjacent_letters(&ladder.images) {
                    texts.extend(builder.row(vec![ends[left].1, ends[right].0], &mut self.budget)?);
                }
                let mut seen = FxHashSet::default();
                texts.retain(|&text| seen.insert(text));
                return Ok(Some(texts));
            }
            let raised = ladder.images.iter().map(|image| {
                self.budget.spend(image.len() as u64 * (1 + len.heap_words()))?;
                outliner.join(image.iter().map(|&letter| &rung[letter as usize]), &mut self.budget)
            });
            rung = raised.collect::<Result<_>>()?;
        }
        Ok(None)
    }
}

impl Outline {
    fn ends(&self) -> Option<(GrammarItem, GrammarItem)> {
        match *self {
            Self::Long { head, tail } => Some((head, tail)),
            _ => None,
        }
    }
}

impl Outliner<'_> {
    fn join<'a>(
        &mut self,
        parts: impl Iterator<Item = &'a Outline>,
        budget: &mut Budget,
    ) -> Result<Outline> {
        // The middle of each long part ends a stretch.
        let (mut earlier, mut last) = (Vec::new(), Vec::new());
        for part in parts {
            match *part {
                Outline::Empty => {}
                Outline::Short(ref piece) => last.push(piece.clone()),
                Outline::Long { head, tail } => {
                    last.push((head, self.len.clone()));
                    earlier.push(std::mem::replace(&mut last, vec![(tail, self.len.clone())]));
                }
            }
        }
        let first = earlier.first().unwrap_or(&last);
        let (in_head, in_tail) = (self.reaching(first.iter()), self.reaching(last.iter().rev()));
        let head = self.row(&first[..in_head], budget)?;
        let tail = self.row(&last[last.len() - in_tail..], budget)?;
        let (Some(head), Some(tail)) = (head, tail) else { return Ok(Outline::Empty) };
        let letters = first.iter().fold(Int::ZERO, |sum, (_, letters)| sum + letters);
        if letters < *self.len {
            return Ok(Outline::Short((head, letters)));
        }
        for stretch in earlier.iter().chain([&last]) {
            let text = self.row(stretch, budget)?;
            self.texts.extend(text.filter(|&text| text != head && text != tail));
        }
        Ok(Outline::Long { head, tail })
    }

    /// How many of `pieces` it takes to be as long as a factor, or else all.
    fn reaching<'a>(&self, pieces: impl Iterator<Item = &'a Piece>) -> usize {
        let starts = pieces
            .scan(Int::ZERO, |end, (_, letters)| Some(std::mem::replace(end, &*end + letters)));
        starts.take_while(|start| start < self.len).count()
    }

    fn row(&mut self, pieces: &[Piece], budget: &mut Budget) -> Result<Option<GrammarItem>> {
        self.builder.row(pieces.iter().map(|(item, _)| *item).collect(), budget)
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
