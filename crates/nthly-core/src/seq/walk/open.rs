//! The one function that opens a term into its parts.

use super::lens::Lens;
use super::term::{FAN_OUT, Id, Term, Terms};
use crate::seq::node::Kind;
use crate::{Engine, Error, Int, Lack, Letter, Result};

/// How many slices may be in the middle of opening, each inside the last, before the innermost is
/// put off. It bounds the machine stack.
const NESTED_SLICES: u32 = 32;

/// The steps that making a term costs: two hash lookups and some cache misses.
const STEPS_PER_TERM: u64 = 40;

/// A stretch of [`Terms::parts`].
#[derive(Clone, Copy, Debug, Default)]
pub(crate) struct Span {
    start: u32,
    end: u32,
}

#[derive(Clone, Copy, Debug)]
pub(crate) enum Shape {
    /// The term is a [`Term::Letter`].
    Letter,
    Parts(Span),
    /// The term is a [`Term::Repeat`] of this body.
    Repeat(Id),
}

impl Terms {
    pub(crate) fn parts(&self, span: Span) -> &[Id] {
        &self.parts[span.start as usize..span.end as usize]
    }

    /// Takes the first part off `span`.
    pub(crate) fn take_first(&self, span: &mut Span) -> Option<Id> {
        let first = *self.parts(*span).first()?;
        span.start += 1;
        Some(first)
    }

    pub(crate) fn as_letter(&self, id: Id) -> Option<&Letter> {
        if let Term::Letter(letter) = &self[id] { Some(letter) } else { None }
    }

    /// How many copies a finite repeat has.
    pub(crate) fn times(&self, id: Id) -> Option<&Int> {
        if let Term::Repeat(_, times) = &self[id] { times.as_ref() } else { None }
    }

    pub(super) fn store(&mut self, parts: Vec<Id>) -> Span {
        let parts = self.narrow(parts);
        let start = self.parts.len() as u32;
        self.parts.extend(parts);
        Span { start, end: self.parts.len() as u32 }
    }

    /// Items `start..end` of a written-out or joined node, as few enough parts.
    fn run(&mut self, node: u32, start: usize, end: usize) -> Vec<Id> {
        if end - start > FAN_OUT {
            let width = FAN_OUT.pow((end - start - 1).ilog(FAN_OUT));
            let run = |start: usize| Term::Run { node, start, end: end.min(start + width) };
            return (start..end).step_by(width).map(|start| self.intern(run(start))).collect();
        }
        match self.node(node).clone().kind() {
            Kind::Letters(letters) => {
                letters[start..end].iter().map(|it| self.letter(it)).collect()
            }
            Kind::Join(parts) => parts[start..end].iter().map(|part| self.of(part)).collect(),
            _ => Vec::new(),
        }
    }

    /// `parts` in the order, and with the letters, that `lens` shows.
    pub(super) fn all_under(&mut self, mut parts: Vec<Id>, lens: Lens) -> Vec<Id> {
        if lens.reversed {
            parts.reverse();
        }
        parts.into_iter().map(|part| self.under(part, lens)).collect()
    }
}

impl Engine {
    /// The parts of a term. They are worked out once.
    #[inline]
    pub(crate) fn open(&mut self, id: Id) -> Result<Shape> {
        match self.terms.entries[id.index()].shape {
            Some(shape) => Ok(shape),
            None => self.open_afresh(id),
        }
    }

    /// The parts of a finite term, with a repeat cut in two at a power of two, so that the halves of
    /// any two repeats of one body are the same terms. A letter has no parts.
    pub(crate) fn split(&mut self, id: Id) -> Result<Vec<Id>> {
        Ok(match self.open(id)? {
            Shape::Letter => Vec::new(),
            Shape::Parts(span) => self.terms.parts(span).to_vec(),
            Shape::Repeat(body) => {
                let times = self.terms.times(id).ok_or(Error::NotFinite(Lack::End))?;
                self.budget.spend_on(times)?;
                let most = Int::power_of_two((times - 1).bit_len() - 1);
                let rest = times - &most;
                [most, rest].map(|times| self.terms.repeat(body, Some(times))).to_vec()
            }
        })
    }

    fn open_afresh(&mut self, id: Id) -> Result<Shape> {
        let known = self.terms.len();
        let shape = match self.terms[id] {
            Term::Letter(_) => Shape::Letter,
            Term::Repeat(body, _) => Shape::Repeat(body),
            _ => {
                let parts = self.work_out_parts(id)?;
                self.budget.spend(4 * parts.len() as u64)?;
                Shape::Parts(self.terms.store(parts))
            }
        };
        self.terms.entries[id.index()].shape = Some(shape);
        let made = (self.terms.len() - known) as u64;
        self.budget.reserve(made * 160)?;
        self.budget.spend(made * STEPS_PER_TERM)?;
        Ok(shape)
    }

    fn work_out_parts(&mut self, id: Id) -> Result<Vec<Id>> {
        let terms = &mut self.terms;
        Ok(match terms[id].clone() {
            Term::Letter(_) | Term::Repeat(..) => vec![id],
            Term::Node(node) => return self.parts_of_node(id, node),
            Term::Run { node, start, end } => terms.run(node, start, end),
            Term::Range { start, len } => {
                self.budget.spend_on(&len)?;
                let half = Int::power_of_two((&len - 1).bit_len() - 1);
                vec![
                    terms.range(start.clone(), half.clone()),
                    terms.range(start + &half, len - half),
                ]
            }
            Term::Group(parts) => parts.into(),
            Term::Under(inner, lens) => return self.parts_under(inner, lens),
            Term::Power(power) => {
                self.budget.spend_on(&power.level)?;
                terms.parts_of_power(&power)
            }
            Term::Flank(flank) => {
                self.budget.spend_on(&flank.top.level)?;
                terms.parts_of_flank(&flank)
            }
            Term::Tail(tail) => {
                self.budget.spend_on(&tail.level.clone().within_limit()?)?;
                terms.parts_of_tail(&tail)
            }
        })
    }

    fn parts_of_node(&mut self, id: Id, node: u32) -> Result<Vec<Id>> {
        let terms = &mut self.terms;
        let only = match terms.node(node).clone().kind() {
            Kind::Letters(letters) => return Ok(terms.run(node, 0, letters.len())),
            Kind::Join(parts) => return Ok(terms.run(node, 0, parts.len())),
            Kind::Slice { of, start, len } => {
                let of = terms.of(of);
                return self.cover_nested(id, of, start, len.as_ref());
            }
            Kind::Range { start, len } => terms.range(start.clone(), len.clone()),
            Kind::Repeat { of, times } => {
                let body = terms.of(of);
                terms.repeat(body, times.clone())
            }
            Kind::Reverse(of) => {
                let of = terms.of(of);
                terms.under(of, Lens::MIRROR)
            }
            Kind::Apply { of, images } => {
                let images = images.iter().map(|(letter, image)| match image.bare() {
                    letters if letters.size().exact && letters.size().at_least == 1 => {
                        (letter.clone(), terms.of_single(letters))
                    }
                    _ => (letter.clone(), terms.of(image)),
                });
                let images = images.collect();
                let (of, table) = (terms.of(of), terms.table(images));
                terms.under(of, Lens { reversed: false, table: Some(table) })
            }
            Kind::Iterate(iterated) => {
                let images = terms.images_at_level(iterated).into();
                let (seed, table) = (terms.of(&iterated.seed), terms.table(images));
                terms.under(seed, Lens { reversed: false, table: Some(table) })
            }
            Kind::Power { system, letter, level } => {
                let system = terms.system_id(system);
                terms.power(system, *letter, level.clone())
            }
            Kind::Tail { system, letter } => {
                let system = terms.system_id(system);
                terms.tail(system, *letter, Int::ZERO)
            }
        };
        Ok(vec![only])
    }

    fn parts_under(&mut self, inner: Id, lens: Lens) -> Result<Vec<Id>> {
        if let Term::Under(innermost, first) = self.terms[inner] {
            let both = self.terms.compose(first, lens);
            return Ok(vec![self.terms.under(innermost, both)]);
        }
        Ok(match self.open(inner)? {
            Shape::Letter => vec![self.terms.under(inner, lens)],
            Shape::Parts(span) => self.terms.all_under(self.terms.parts(span).to_vec(), lens),
            Shape::Repeat(body) => {
                let (body, times) =
                    (self.terms.under(body, lens), self.terms.times(inner).cloned());
                vec![self.terms.repeat(body, times)]
            }
        })
    }

    /// Covering a slice descends, and so opens the slices below it. Past a fixed depth, the one
    /// that was reached is put off: the calls unwind, and the outermost opens it and tries again.
    fn cover_nested(
        &mut self,
        slice: Id,
        of: Id,
        start: &Int,
        len: Option<&Int>,
    ) -> Result<Vec<Id>> {
        if self.nested_slices == NESTED_SLICES {
            self.put_off = Some(slice);
            return Err(Error::Cancelled);
        }
        self.nested_slices += 1;
        let mut waiting = Vec::new();
        let parts = loop {
            let attempt = match waiting.last() {
                Some(&deeper) => self.open(deeper).map(|_| None),
                None => self.cover(of, start, len).map(Some),
            };
            match attempt {
                Ok(Some(parts)) => break Ok(parts),
                Ok(None) => drop(waiting.pop()),
                Err(error) if self.nested_slices > 1 || self.put_off.is_none() => break Err(error),
                Err(_) => waiting.extend(self.put_off.take()),
            }
        };
        self.nested_slices -= 1;
        parts
    }

    /// Whole terms that hold `len` letters of `of` from `start` on, or all from there.
    pub(crate) fn cover(&mut self, of: Id, start: &Int, len: Option<&Int>) -> Result<Vec<Id>> {
        let rest = self.skip(of, start)?.rest(&mut self.terms);
        let Some(len) = len else { return Ok(rest) };
        let rest = self.terms.group(rest);
        let trail = self.skip(rest, len)?;
        Ok(trail
            .passed()
            .map(|(part, times)| self.terms.repeat(part, Some(times.clone())))
            .collect())
    }
}

impl Terms {
    /// The term for a sequence of one letter, without its label, so that its table is a coding.
    pub(crate) fn of_single(&mut self, seq: &crate::Seq) -> Id {
        match seq.kind() {
            Kind::Letters(letters) if letters.len() == 1 => self.letter(&letters[0]),
            _ => self.of(seq),
        }
    }
}
