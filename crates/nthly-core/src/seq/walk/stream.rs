//! Writes sequences out. A short part is expanded once, and copied as a block after that.

use std::ops::{ControlFlow, Range};

use rustc_hash::FxHashMap;

use super::numerals::digit;
use super::term::{Id, Term};
use super::walker::Walker;
use crate::seq::graph::Digits;
use crate::{Int, Letter, Result};

/// The longest part that is kept for copying: long enough to hide the walk, and within the cache.
const BLOCK_LETTERS: u64 = 1 << 15;

/// The items that are handed over at once, which suits a pipe.
pub(crate) const CHUNK: usize = 1 << 16;

/// The bytes kept for copying, past which the store starts afresh.
const STORE_BYTES: usize = 1 << 24;

/// The most free digits of a block of numerals that is generated whole.
const GENERATED_PLACES: u32 = 2;

enum StreamTask {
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

impl Walker {
    /// Appends the letters of a finite term. The caller pays for them.
    pub(crate) fn write_out(&mut self, root: Id, letters: &mut Vec<Letter>) -> Result<()> {
        let keep = |chunk: &[Letter]| {
            letters.extend_from_slice(chunk);
            ControlFlow::Continue(())
        };
        self.stream(
            root,
            &mut |letter: &Letter, out: &mut Vec<Letter>| out.push(letter.clone()),
            keep,
        )
    }

    /// The letters of a term that is short, and quicker to generate than to open.
    fn generated(&mut self, id: Id) -> Result<Option<Vec<Letter>>> {
        let (inner, lens) = self.terms.viewed(id);
        let mut letters = match &self.terms[inner] {
            _ if lens.table.is_some() => return Ok(None),
            Term::Range(range) if range.len <= BLOCK_LETTERS as i64 => {
                let places = 0..range.len.to_i64().unwrap_or(0);
                places.map(|place| range.at(&place.into()).into()).collect()
            }
            &Term::Numerals(lead, digits) if digits.places <= GENERATED_PLACES => {
                self.numerals(lead, digits)?
            }
            _ => match self.terms.as_listed(inner) {
                Some(letters) if letters.len() as u64 <= BLOCK_LETTERS => letters.to_vec(),
                _ => return Ok(None),
            },
        };
        if lens.reversed {
            letters.reverse();
        }
        Ok(Some(letters))
    }

    fn numerals(&mut self, lead: Id, digits: Digits) -> Result<Vec<Letter>> {
        let (mut lead_letters, mut letters, endings) =
            (Vec::new(), Vec::new(), 10_u32.pow(digits.places));
        self.write_out(lead, &mut lead_letters)?;
        let mut numbers =
            Vec::from_iter(u32::from(digits.start) * endings..u32::from(digits.end) * endings);
        if digits.is_descending {
            numbers.reverse();
        }
        for number in numbers {
            letters.extend_from_slice(&lead_letters);
            letters.extend(
                (0..=digits.places)
                    .rev()
                    .map(|place| digit((number / 10_u32.pow(place) % 10) as u8)),
            );
        }
        Ok(letters)
    }

    /// Hands `sink` the spelling of a finite term in chunks, until it breaks.
    pub(crate) fn stream<T: Clone>(
        &mut self,
        root: Id,
        spell: &mut impl FnMut(&Letter, &mut Vec<T>),
        sink: impl FnMut(&[T]) -> ControlFlow<()>,
    ) -> Result<()> {
        let (store, chunk) = (Vec::new(), Vec::new());
        let mut stream =
            Stream { store, blocks: FxHashMap::default(), open_blocks: 0, chunk, sink };
        let (mut tasks, too_long) = (vec![StreamTask::Expand(root)], Int::from(BLOCK_LETTERS + 1));
        while let Some(task) = tasks.pop() {
            if stream.flush(CHUNK).is_break() {
                return Ok(());
            }
            let id = match task {
                StreamTask::Expand(id) => id,
                StreamTask::Keep(id, start) => {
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
            } else {
                if stream.open_blocks == 0 && size_of_val(stream.store.as_slice()) > STORE_BYTES {
                    stream.store.clear();
                    stream.blocks.clear();
                }
                if stream.open_blocks > 0 || self.length_up_to(id, &too_long)? < too_long {
                    tasks.push(StreamTask::Keep(id, stream.store.len()));
                    stream.open_blocks += 1;
                }
                // Copying is free, but must still notice a cancellation.
                self.budget.spend(1)?;
                match self.generated(id)? {
                    Some(letters) => letters.iter().for_each(|it| spell(it, stream.target())),
                    None => tasks.extend(self.split(id)?.into_iter().rev().map(StreamTask::Expand)),
                }
            }
        }
        let _ = stream.flush(1);
        Ok(())
    }
}
