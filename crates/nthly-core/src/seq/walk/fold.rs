//! The one fold: the value of a term from the values of its parts, each worked out once.

use rustc_hash::FxHashMap;

use super::open::{Shape, Span};
use super::term::{Id, Term};
use crate::{Budget, Engine, Error, Int, Lack, Letter, Result};

/// A monoid over letters that charges for its work.
pub(crate) trait Monoid {
    type Value: Clone;

    fn empty(&self) -> Self::Value;
    fn letter(&self, letter: &Letter) -> Result<Self::Value>;
    fn join(
        &self,
        left: &Self::Value,
        right: &Self::Value,
        budget: &mut Budget,
    ) -> Result<Self::Value>;

    fn repeat(&self, value: &Self::Value, times: &Int, budget: &mut Budget) -> Result<Self::Value> {
        let mut total = self.empty();
        for place in (0..times.bit_len()).rev() {
            total = self.join(&total, &total, budget)?;
            if times.bit(place) {
                total = self.join(&total, value, budget)?;
            }
        }
        Ok(total)
    }

    /// The value of `len` consecutive integers from `start` up, or down to it, where there is a
    /// shortcut. No two parts of a range are alike, so without one it is folded letter by letter.
    fn range(&self, _start: &Int, _len: &Int, _is_reversed: bool) -> Option<Self::Value> {
        None
    }
}

/// How to get the value of one term.
pub(crate) enum Plan<V> {
    Known(V),
    /// Join the values of its parts.
    Open,
    /// Take the value of another term.
    Same(Id),
    /// Hand the values of these terms to [`Fold::finish`].
    From(Vec<Id>),
}

pub(crate) type ValueOf<F> = <<F as Fold>::Monoid as Monoid>::Value;

/// A monoid with a place for its values, and perhaps shortcuts.
pub(crate) trait Fold {
    type Monoid: Monoid;

    fn monoid(&self) -> &Self::Monoid;
    fn memo<'a>(&'a mut self, engine: &'a mut Engine) -> &'a mut Memo<ValueOf<Self>>;

    fn plan(&mut self, _: &mut Engine, _: Id) -> Result<Plan<ValueOf<Self>>> {
        Ok(Plan::Open)
    }

    fn finish(&mut self, _: &mut Engine, _: Id, _: Vec<ValueOf<Self>>) -> Result<ValueOf<Self>> {
        Ok(self.monoid().empty())
    }

    /// Whether nothing that is joined on can change `value`.
    fn absorbs(&self, _: &ValueOf<Self>) -> bool {
        false
    }
}

/// A monoid that keeps its own values, and skips no levels.
pub(crate) struct Plain<M: Monoid> {
    pub(crate) monoid: M,
    memo: Memo<M::Value>,
}

impl<M: Monoid> Plain<M> {
    pub(crate) fn new(monoid: M) -> Self {
        Self { monoid, memo: Memo::default() }
    }
}

impl<M: Monoid> Fold for Plain<M> {
    type Monoid = M;

    fn monoid(&self) -> &M {
        &self.monoid
    }

    fn memo<'a>(&'a mut self, _: &'a mut Engine) -> &'a mut Memo<M::Value> {
        &mut self.memo
    }

    fn plan(&mut self, engine: &mut Engine, id: Id) -> Result<Plan<M::Value>> {
        let (inner, lens) = engine.terms.viewed(id);
        let (Term::Range { start, len }, None) = (&engine.terms[inner], lens.table) else {
            return Ok(Plan::Open);
        };
        engine.budget.spend_on_product(start, len)?;
        Ok(self.monoid.range(start, len, lens.reversed).map_or(Plan::Open, Plan::Known))
    }
}

/// Values by term, in pages, so that a few values among many terms take little room.
pub(crate) struct Memo<V>(Vec<Box<[Option<V>]>>);

impl<V> Default for Memo<V> {
    fn default() -> Self {
        Self(Vec::new())
    }
}

impl<V: Clone> Memo<V> {
    const PAGE: usize = 128;

    #[inline]
    pub(crate) fn get(&self, id: Id) -> Option<&V> {
        self.0.get(id.index() / Self::PAGE)?.get(id.index() % Self::PAGE)?.as_ref()
    }

    fn set(&mut self, id: Id, value: Option<V>) {
        let page = id.index() / Self::PAGE;
        if self.0.len() <= page {
            self.0.resize(page + 1, Box::default());
        }
        if self.0[page].is_empty() {
            self.0[page] = vec![None; Self::PAGE].into();
        }
        self.0[page][id.index() % Self::PAGE] = value;
    }
}

/// A term that waits for the value of another.
enum Frame<V> {
    Join { id: Id, rest: Span, total: Option<V> },
    Repeat(Id),
    Same(Id),
    From { id: Id, needs: Vec<Id>, values: Vec<V> },
}

/// What the fold does next.
enum Next<V> {
    Ask(Id),
    Done(Id, V),
}

impl Engine {
    /// The value of a finite term. Values stay in the fold's memo.
    pub(crate) fn fold<F: Fold>(&mut self, fold: &mut F, root: Id) -> Result<ValueOf<F>> {
        match fold.memo(self).get(root) {
            Some(value) => Ok(value.clone()),
            None => self.fold_afresh(fold, root, &mut FxHashMap::default()),
        }
    }

    /// As [`Self::fold`], but frees each value after its last use, for values that are large.
    pub(crate) fn fold_once<F: Fold>(&mut self, fold: &mut F, root: Id) -> Result<ValueOf<F>> {
        let (mut uses, mut pending) = (FxHashMap::default(), vec![root]);
        while let Some(id) = pending.pop() {
            self.budget.spend(4)?;
            if *uses.entry(id).and_modify(|uses| *uses += 1).or_insert(1) > 1 {
                continue;
            }
            match fold.plan(self, id)? {
                Plan::Known(_) => {}
                Plan::Same(other) => pending.push(other),
                Plan::From(needs) => pending.extend(needs),
                Plan::Open => match self.open(id)? {
                    Shape::Letter => {}
                    Shape::Parts(span) => pending.extend(self.terms.parts(span)),
                    Shape::Repeat(body) => pending.push(body),
                },
            }
        }
        self.fold_afresh(fold, root, &mut uses)
    }

    fn fold_afresh<F: Fold>(
        &mut self,
        fold: &mut F,
        root: Id,
        uses: &mut FxHashMap<Id, u32>,
    ) -> Result<ValueOf<F>> {
        let (mut stack, mut next) = (Vec::new(), Next::Ask(root));
        loop {
            self.budget.spend(2)?;
            let (id, value) = match next {
                Next::Ask(id) => match fold.memo(self).get(id) {
                    Some(value) => (id, value.clone()),
                    None => {
                        next = self.begin(fold, id, &mut stack)?;
                        continue;
                    }
                },
                Next::Done(id, value) => {
                    fold.memo(self).set(id, Some(value.clone()));
                    (id, value)
                }
            };
            if let Some(left) = uses.get_mut(&id) {
                *left = left.saturating_sub(1);
                if *left == 0 {
                    fold.memo(self).set(id, None);
                }
            }
            let Some(frame) = stack.pop() else { return Ok(value) };
            next = self.resume(fold, frame, value, &mut stack)?;
        }
    }

    fn begin<F: Fold>(
        &mut self,
        fold: &mut F,
        id: Id,
        stack: &mut Vec<Frame<ValueOf<F>>>,
    ) -> Result<Next<ValueOf<F>>> {
        let (frame, first) = match fold.plan(self, id)? {
            Plan::Known(value) => return Ok(Next::Done(id, value)),
            Plan::Same(other) => (Frame::Same(id), Some(other)),
            Plan::From(needs) => {
                let first = needs.first().copied();
                (Frame::From { id, needs, values: Vec::new() }, first)
            }
            Plan::Open => match (self.open(id)?, self.terms.as_letter(id)) {
                (_, Some(letter)) => return Ok(Next::Done(id, fold.monoid().letter(letter)?)),
                (Shape::Parts(mut rest), _) => {
                    let first = self.terms.take_first(&mut rest);
                    (Frame::Join { id, rest, total: None }, first)
                }
                (Shape::Repeat(body), _) => (Frame::Repeat(id), Some(body)),
                (Shape::Letter, _) => (Frame::Same(id), None),
            },
        };
        let Some(first) = first else { return Ok(Next::Done(id, fold.monoid().empty())) };
        stack.push(frame);
        Ok(Next::Ask(first))
    }

    fn resume<F: Fold>(
        &mut self,
        fold: &mut F,
        frame: Frame<ValueOf<F>>,
        value: ValueOf<F>,
        stack: &mut Vec<Frame<ValueOf<F>>>,
    ) -> Result<Next<ValueOf<F>>> {
        Ok(match frame {
            Frame::Same(id) => Next::Done(id, value),
            Frame::Repeat(id) => {
                let times = self.terms.times(id).ok_or(Error::NotFinite(Lack::End))?;
                Next::Done(id, fold.monoid().repeat(&value, times, &mut self.budget)?)
            }
            Frame::Join { id, mut rest, total } => {
                let total = match total {
                    Some(total) => fold.monoid().join(&total, &value, &mut self.budget)?,
                    None => value,
                };
                match self.terms.take_first(&mut rest) {
                    Some(part) if !fold.absorbs(&total) => {
                        stack.push(Frame::Join { id, rest, total: Some(total) });
                        Next::Ask(part)
                    }
                    _ => Next::Done(id, total),
                }
            }
            Frame::From { id, needs, mut values } => {
                values.push(value);
                let Some(&need) = needs.get(values.len()) else {
                    return Ok(Next::Done(id, fold.finish(self, id, values)?));
                };
                stack.push(Frame::From { id, needs, values });
                Next::Ask(need)
            }
        })
    }
}
