//! Writes sequences out. A short part is expanded once, and copied as a block after that.

use std::ops::{ControlFlow, Range};

use rustc_hash::FxHashMap;

use crate::seq::node::Kind;
use crate::seq::walk::{Id, Term};
use crate::{Engine, Int, Lack, Letter, Result, Seq};

/// The longest part that is kept for copying: long enough to hide the walk, and within the cache.
const BLOCK_LETTERS: u64 = 1 << 15;

/// The items that are handed over at once, which suits a pipe.
const CHUNK: usize = 1 << 16;

/// The items kept for copying, past which the store starts afresh.
const STORE_ITEMS: usize = 1 << 23;

enum Task {
    Expand(Id),
    /// This short part, which began at that place of the store, is now all there.
    Keep(Id, usize),
}

struct Stream<T, S> {
    store: Vec<T>,
    blocks: FxHashMap<Id, Range<usize>>,
    /// How many short parts are being expanded into the store, each inside the last.
    open_blocks: usize,
    chunk: Vec<T>,
    sink: S,
}

impl<T: Clone, S: FnMut(&[T]) -> ControlFlow<()>> Stream<T, S> {
    /// Sends on a stretch of the store, or adds it to the part that is being expanded.
    fn copy(&mut self, block: Range<usize>) {
        if self.open_blocks > 0 {
            self.store.extend_from_within(block);
        } else {
            self.chunk.extend_from_slice(&self.store[block]);
        }
    }

    fn target(&mut self) -> &mut Vec<T> {
        if self.open_blocks > 0 { &mut self.store } else { &mut self.chunk }
    }

    fn flush(&mut self, least: usize) -> ControlFlow<()> {
        if self.chunk.len() >= least {
            (self.sink)(&self.chunk)?;
            self.chunk.clear();
        }
        ControlFlow::Continue(())
    }
}

impl Engine {
    /// All the letters of a finite sequence, if they fit the budget.
    ///
    /// ```
    /// # use nthly_core::{Engine, Seq};
    /// assert_eq!(Engine::default().letters(&Seq::range(1, 3))?, [1.into(), 2.into()]);
    /// # Ok::<(), nthly_core::Error>(())
    /// ```
    pub fn letters(&mut self, seq: &Seq) -> Result<Vec<Letter>> {
        seq.require_finite(Lack::End)?;
        let len = self.len_at_most(seq, u64::MAX)?.to_u64().unwrap_or(u64::MAX);
        self.budget.reserve(len.saturating_mul(size_of::<Letter>() as u64))?;
        self.budget.spend(len)?;
        if let Kind::Letters(letters) = seq.bare().kind() {
            return Ok(letters.clone());
        }
        let mut letters = Vec::with_capacity(len as usize);
        let keep = |chunk: &[Letter]| {
            letters.extend_from_slice(chunk);
            ControlFlow::Continue(())
        };
        self.stream(seq, |letter, out| out.push(letter.clone()), keep)?;
        Ok(letters)
    }

    /// Hands `sink` the spelling of a finite sequence in chunks, until it breaks. `spell` appends
    /// the items for a letter, and must always give the same ones, since they are copied.
    ///
    /// The budget is charged for distinct parts and not for copies, and the memory used is bounded.
    ///
    /// ```
    /// # use std::ops::ControlFlow;
    /// # use nthly_core::{Engine, Seq};
    /// let mut bytes = 0;
    /// let spell = |letter: &_, out: &mut Vec<u8>| out.extend(format!("{letter} ").bytes());
    /// Engine::default().stream(&Seq::from([7, 10]).repeat(1000), spell, |chunk| {
    ///     bytes += chunk.len();
    ///     ControlFlow::Continue(())
    /// })?;
    /// assert_eq!(bytes, 5000);
    /// # Ok::<(), nthly_core::Error>(())
    /// ```
    pub fn stream<T: Clone>(
        &mut self,
        seq: &Seq,
        mut spell: impl FnMut(&Letter, &mut Vec<T>),
        mut sink: impl FnMut(&[T]) -> ControlFlow<()>,
    ) -> Result<()> {
        seq.require_finite(Lack::End)?;
        if let Kind::Letters(letters) = seq.bare().kind() {
            let mut chunk = Vec::new();
            let _ = letters.chunks(CHUNK).try_for_each(|letters| {
                chunk.clear();
                letters.iter().for_each(|letter| spell(letter, &mut chunk));
                sink(&chunk)
            });
            return Ok(());
        }
        let (store, chunk) = (Vec::new(), Vec::new());
        let mut stream =
            Stream { store, blocks: FxHashMap::default(), open_blocks: 0, chunk, sink };
        let (mut tasks, too_long) =
            (vec![Task::Expand(self.root(seq))], Int::from(BLOCK_LETTERS + 1));
        while let Some(task) = tasks.pop() {
            if stream.flush(CHUNK).is_break() {
                return Ok(());
            }
            let id = match task {
                Task::Expand(id) => id,
                Task::Keep(id, start) => {
                    stream.blocks.insert(id, start..stream.store.len());
                    stream.open_blocks -= 1;
                    if stream.open_blocks == 0 {
                        stream.copy(start..stream.store.len());
                    }
                    continue;
                }
            };
            if let Some(letter) = self.terms.as_letter(id) {
                spell(letter, stream.target());
            } else if let Some(block) = stream.blocks.get(&id) {
                stream.copy(block.clone());
            } else if let Term::Range { start, len } = &self.terms[id]
                && *len < too_long
            {
                let letters =
                    (0..len.to_i64().unwrap_or(0)).map(|offset| Letter::from(start + offset));
                letters.for_each(|letter| spell(&letter, stream.target()));
            } else {
                if stream.open_blocks == 0 && stream.store.len() > STORE_ITEMS {
                    stream.store.clear();
                    stream.blocks.clear();
                }
                if stream.open_blocks > 0 || self.length_up_to(id, &too_long)? < too_long {
                    tasks.push(Task::Keep(id, stream.store.len()));
                    stream.open_blocks += 1;
                }
                // Copying is free, but must still notice a cancellation.
                self.budget.spend(1)?;
                tasks.extend(self.split(id)?.into_iter().rev().map(Task::Expand));
            }
        }
        let _ = stream.flush(1);
        Ok(())
    }
}
