//! The values of a fold, by term.

use super::term::Id;

/// Values by term, in pages, so that a few values among many terms take little room.
pub(crate) struct TermMemo<V>(Vec<Box<[Option<V>]>>);

impl<V> Default for TermMemo<V> {
    fn default() -> Self {
        Self(Vec::new())
    }
}

impl<V: Clone> TermMemo<V> {
    const PAGE: usize = 128;

    #[inline]
    pub(crate) fn get(&self, id: Id) -> Option<&V> {
        self.0.get(id.index() / Self::PAGE)?.get(id.index() % Self::PAGE)?.as_ref()
    }

    pub(super) fn set(&mut self, id: Id, value: Option<V>) {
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
