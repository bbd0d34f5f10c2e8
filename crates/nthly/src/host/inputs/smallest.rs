//! Every input of a problem, in ascending order of [`Size`].

use std::cmp::Reverse;
use std::collections::BinaryHeap;

use nthly_core::Int;
use nthly_lang::Result;

use super::author::{Author, Outcome};
use super::case::{Case, Size};

/// How many of a case's first choices are varied. Each step would otherwise cost a long list's
/// length squared.
const VARIED: usize = 64;

/// A best-first search of a tree: a case's children each move one offset a step away from zero,
/// at or after its last that is not zero. So each case is met once, and after its parent.
pub(crate) struct Smallest {
    pending: BinaryHeap<Reverse<(Size, Vec<Int>)>>,
    has_gaps: bool,
}

impl Smallest {
    pub(crate) fn new() -> Self {
        Self { pending: [Reverse((Size::default(), Vec::new()))].into(), has_gaps: false }
    }

    /// Makes the next input, if one is left.
    pub(crate) fn next(&mut self, author: &Author) -> Result<Option<Outcome>> {
        let Some(Reverse((_, offsets))) = self.pending.pop() else { return Ok(None) };
        let outcome =
            author.make(&mut |slot| offsets.get(slot.place).cloned().unwrap_or_default())?;
        match &outcome {
            Outcome::Made(test) => self.branch(&offsets, &test.case),
            Outcome::Rejected(case) => self.branch(&offsets, case),
            Outcome::Overfull | Outcome::Refused(_) => self.has_gaps = true,
        }
        Ok(Some(outcome))
    }

    /// Whether the problem has no input but those that were made.
    pub(super) fn has_made_all(&self) -> bool {
        self.pending.is_empty() && !self.has_gaps
    }

    fn branch(&mut self, parent: &[Int], case: &Case) {
        self.has_gaps |= case.choices().nth(VARIED).is_some();
        let choices = case.choices().enumerate().take(VARIED);
        for (place, (bounds, offset)) in choices.skip(parent.len().saturating_sub(1)) {
            for moved in [offset + 1, offset - 1] {
                if moved.abs() > offset.abs() && bounds.contains(&moved) {
                    let mut child = parent.to_vec();
                    child.resize(place, Int::ZERO);
                    child.push(moved);
                    self.pending.push(Reverse((Size::of(&child), child)));
                }
            }
        }
    }
}
