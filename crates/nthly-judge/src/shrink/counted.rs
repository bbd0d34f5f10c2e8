//! Deletes items, rows or rounds together with the value that counts them.

use std::collections::HashMap;
use std::ops::Range;

use nthly_core::Int;

use crate::inputs::{ChoiceKind, Choices};

/// The later lists, grids and rounds of which there are as many as some read says.
pub(super) struct Counted {
    count: usize,
    pub(super) len: usize,
    /// The reads that have `len` items, rows or columns.
    lists: Vec<usize>,
    /// The read that starts each of `len` rounds, or else none.
    rounds: Vec<usize>,
}

impl Counted {
    pub(super) fn by(choices: &Choices, count: usize) -> Option<Self> {
        let reads = &choices.reads;
        let counter = reads.get(count).filter(|read| read.kind != ChoiceKind::Items)?;
        let len = counter.values().next()?.to_usize().filter(|len| *len > 1)?;
        let scope = (count + 1..reads.len()).take_while(|it| reads[*it].name != counter.name);
        let (mut lists, mut places) = (Vec::new(), HashMap::<&str, Vec<usize>>::new());
        for place in scope {
            let read = &reads[place];
            places.entry(&read.name).or_default().push(place);
            if read.kind == ChoiceKind::Items && read.rows_and_cols().contains(&len) {
                lists.push(place);
            }
        }
        let rounds = places.into_values().filter(|it| it.len() == len).min().unwrap_or_default();
        if !rounds.is_empty() {
            lists.retain(|list| *list < rounds[0]);
        }
        (!lists.is_empty() || !rounds.is_empty()).then_some(Self { count, len, lists, rounds })
    }

    pub(super) fn delete(&self, choices: &mut Choices, chunk: Range<usize>) {
        choices.reads[self.count].offsets[0] -= &Int::from(chunk.len());
        for list in &self.lists {
            let read = &mut choices.reads[*list];
            let [rows, cols] = read.rows_and_cols();
            let stays = |place: usize, of: usize| of != self.len || !chunk.contains(&place);
            let mut places = 0..;
            read.offsets.retain(|_| {
                places.next().is_some_and(|at| stays(at / cols, rows) && stays(at % cols, cols))
            });
            read.cols = read.cols.map(|it| if it == self.len { it - chunk.len() } else { it });
        }
        // The last rounds need no deleting: with the lower count, they are not replayed.
        if let Some(end) = self.rounds.get(chunk.end) {
            choices.reads.drain(self.rounds[chunk.start]..*end);
        }
    }
}
