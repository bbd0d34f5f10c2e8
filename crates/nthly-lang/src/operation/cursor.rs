//! Reads a sequence item by item, a stretch at a time.

use nthly_core::{Int, Letter};

use crate::error::Result;
use crate::value::{Context, LetterKind, Object, Sequence};

/// Stretches double from the first length to the longest, so that a loop which ends early pays for
/// little more than it read.
const FIRST_STRETCH: usize = 16;
const LONGEST_STRETCH: usize = 1 << 10;

pub(crate) struct Cursor {
    sequence: Sequence,
    /// How many letters the stretches so far have held.
    read: u64,
    /// The stretch in hand, last item first. It is of small integers if it can be.
    smalls: Vec<i64>,
    others: Vec<Object>,
}

impl Cursor {
    pub(crate) fn new(sequence: Sequence) -> Self {
        Self { sequence, read: 0, smalls: Vec::new(), others: Vec::new() }
    }

    #[inline(always)]
    pub(crate) fn next_small(&mut self) -> Option<i64> {
        self.smalls.pop()
    }

    /// How many items it has given.
    pub(crate) fn taken(&self) -> u64 {
        self.read - (self.smalls.len() + self.others.len()) as u64
    }

    /// The next item. Each costs `steps`, and room if it `is_held`, which are charged a stretch at
    /// a time. With `one_by_one`, none is left for [`Self::next_small`].
    pub(crate) fn next(
        &mut self,
        steps: usize,
        one_by_one: bool,
        is_held: bool,
        context: &mut Context,
    ) -> Result<Option<Object>> {
        if self.smalls.is_empty() && self.others.is_empty() {
            let grown = (self.read.min(LONGEST_STRETCH as u64) as usize).max(FIRST_STRETCH);
            self.read_stretch(if one_by_one { 1 } else { grown }, context)?;
            let len = self.smalls.len() + self.others.len();
            self.read += len as u64;
            context.spend(2 + steps * len)?;
            context.hold(if is_held { len } else { 0 })?;
        }
        Ok(self.others.pop().or_else(|| self.next_small().map(Object::Small)))
    }

    fn read_stretch(&mut self, most: usize, context: &mut Context) -> Result<()> {
        let Sequence { seq, kind } = self.sequence.clone();
        if let Some(letters) = seq.as_letters() {
            let rest = &letters[self.read as usize..];
            self.take(&rest[..most.min(rest.len())], context);
        } else if let Some((first, step, len)) =
            self.small_progression(most).filter(|_| kind == LetterKind::Integer)
        {
            self.smalls.extend((0..len).rev().map(|place| first + step * place));
        } else {
            let mut letters = Vec::new();
            context.engine.read(&seq, &self.read.into(), most, &mut letters)?;
            self.take(&letters, context);
        }
        Ok(())
    }

    /// The first item, the step and the length of the next stretch of a range that fits words.
    fn small_progression(&self, most: usize) -> Option<(i64, i64, i64)> {
        let (start, step, len) = self.sequence.seq.as_range()?;
        let read = Int::from(self.read);
        let (first, len) =
            ((start + &step * &read).to_i64()?, (len - read).min(most.into()).to_i64()?);
        let step = step.to_i64()?;
        first.checked_add(step.checked_mul(len)?).map(|_| (first, step, len))
    }

    fn take(&mut self, letters: &[Letter], context: &Context) {
        if self.sequence.kind == LetterKind::Integer {
            self.smalls.extend(letters.iter().rev().map_while(|it| it.as_int()?.to_i64()));
            if self.smalls.len() == letters.len() {
                return;
            }
            self.smalls.clear();
        }
        self.others.extend(letters.iter().rev().map(|it| context.value_of(it, self.sequence.kind)));
    }
}
