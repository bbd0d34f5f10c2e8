//! Sequences: the graph that holds them, the walk over it, and the queries on the walk.

pub(crate) mod index;
pub(crate) mod node;
pub(crate) mod query;
pub(crate) mod substitution;
#[cfg(test)]
mod tests;
pub(crate) mod walk;

use std::fmt;
use std::ops::Add;
use std::sync::Arc;

use self::node::{Kind, Node, Size};
use crate::{Error, Int, Label, Lack, Letter, Result};

/// A finite or infinite sequence of letters, held as its definition.
///
/// A clone is a cheap handle on the same immutable parts. The queries on this type each start
/// afresh, within the default [`Budget`](crate::Budget); an [`Engine`](crate::Engine) has more of
/// them, and keeps what it has measured from one to the next.
///
/// ```
/// # use nthly_core::Seq;
/// let bun = Seq::from("B");
/// let mut burger = Seq::from("P");
/// for _ in 0..50 {
///     burger = Seq::concat([bun.clone(), burger.clone(), Seq::from("P"), burger, bun.clone()]);
/// }
/// assert_eq!(burger.slice(0, 4_321_098_765_432_109_u64)?.count("P")?, 2_160_549_382_716_056);
/// # Ok::<(), nthly_core::Error>(())
/// ```
#[derive(Clone)]
pub struct Seq(pub(crate) Arc<Node>);

impl Seq {
    pub(crate) fn new(kind: Kind, size: Size) -> Self {
        Self(Arc::new(Node { kind, size, label: None }))
    }

    pub(crate) fn kind(&self) -> &Kind {
        &self.0.kind
    }

    pub(crate) fn size(&self) -> Size {
        self.0.size
    }

    /// A number that clones of this handle share, and no other sequence has while one is kept.
    ///
    /// ```
    /// # use nthly_core::Seq;
    /// let seq = Seq::from("ab");
    /// assert_eq!(seq.identity(), seq.clone().identity());
    /// ```
    pub fn identity(&self) -> usize {
        Arc::as_ptr(&self.0) as usize
    }

    /// The integers from `start` up to but not including `end`, none of them stored.
    ///
    /// ```
    /// # use nthly_core::Seq;
    /// assert_eq!(Seq::range(1, 1_000_000_001).sum()?, 500_000_000_500_000_000);
    /// # Ok::<(), nthly_core::Error>(())
    /// ```
    pub fn range(start: impl Into<Int>, end: impl Into<Int>) -> Self {
        let start = start.into();
        let len = end.into() - &start;
        if len <= 0 {
            return Self::default();
        }
        let size = Size::of(&len);
        Self::new(Kind::Range { start, len }, size)
    }

    /// Joins `parts` in order. Whatever follows an infinite part is never reached, and is dropped.
    ///
    /// ```
    /// # use nthly_core::Seq;
    /// assert_eq!(Seq::concat([Seq::from("ab"), Seq::from("c")]).len()?, 3);
    /// # Ok::<(), nthly_core::Error>(())
    /// ```
    pub fn concat(parts: impl IntoIterator<Item = Self>) -> Self {
        let (mut kept, mut size) = (Vec::new(), Size::exactly(0));
        for part in parts.into_iter().filter(|part| !part.is_empty()) {
            size = size.plus(part.size());
            kept.push(part);
            if size.infinite {
                break;
            }
        }
        if kept.len() > 1 {
            Self::new(Kind::Join(kept), size)
        } else {
            kept.pop().unwrap_or_default()
        }
    }

    /// `times` copies in a row; none if `times` is negative.
    ///
    /// ```
    /// # use nthly_core::Seq;
    /// assert_eq!(Seq::from("ab").repeat(u64::MAX).len()?.to_string(), "36893488147419103230");
    /// # Ok::<(), nthly_core::Error>(())
    /// ```
    #[must_use]
    pub fn repeat(&self, times: impl Into<Int>) -> Self {
        let times = times.into();
        if times <= 0 {
            Self::default()
        } else if times == 1 || self.is_empty() || !self.is_finite() {
            self.clone()
        } else {
            let size = self.size().times(&times);
            Self::new(Kind::Repeat { of: self.clone(), times: Some(times) }, size)
        }
    }

    /// Copies in a row for ever. The empty sequence stays empty.
    ///
    /// ```
    /// assert!(!nthly_core::Seq::from("ab").cycle().is_finite());
    /// ```
    #[must_use]
    pub fn cycle(&self) -> Self {
        if self.is_empty() || !self.is_finite() {
            return self.clone();
        }
        let size = Size::INFINITE.vast_if(self.size().vast);
        Self::new(Kind::Repeat { of: self.clone(), times: None }, size)
    }

    /// The letters from last to first. An infinite sequence is an error.
    ///
    /// ```
    /// # use nthly_core::Seq;
    /// assert_eq!(Seq::from("abc").reverse()?.get(0)?, Some('c'.into()));
    /// # Ok::<(), nthly_core::Error>(())
    /// ```
    pub fn reverse(&self) -> Result<Self> {
        self.require_finite(Lack::Reverse)?;
        Ok(match self.kind() {
            Kind::Reverse(of) => of.clone(),
            _ if self.size().exact && self.size().at_least <= 1 => self.clone(),
            _ => Self::new(Kind::Reverse(self.clone()), self.size()),
        })
    }

    /// Marks the sequence as the result of a call, which explanations name and cuts count.
    ///
    /// ```
    /// assert_eq!(nthly_core::Seq::from("P").labelled("burger(0)").label(), Some("burger(0)"));
    /// ```
    #[must_use]
    pub fn labelled(mut self, label: impl Into<Label>) -> Self {
        let (label, size) = (Some(Box::new(label.into())), self.size());
        match Arc::get_mut(&mut self.0) {
            Some(node) if node.label.is_none() => node.label = label,
            _ if size.at_least == 0 => {}
            _ => self = Self(Arc::new(Node { kind: Kind::Join(vec![self]), size, label })),
        }
        self
    }

    /// The name given by [`labelled`](Self::labelled).
    ///
    /// ```
    /// # use nthly_core::Seq;
    /// assert_eq!(Seq::from("P").labelled("burger(0)").label(), Some("burger(0)"));
    /// ```
    pub fn label(&self) -> Option<&str> {
        self.0.label.as_ref().map(|label| &*label.text)
    }

    /// Whether there are no letters. Takes O(1) steps.
    ///
    /// ```
    /// # use nthly_core::Seq;
    /// assert!(Seq::from("").cycle().is_empty());
    /// ```
    pub fn is_empty(&self) -> bool {
        self.size().at_least == 0
    }

    /// Whether there is a last letter, or none at all. Takes O(1) steps.
    ///
    /// ```
    /// # use nthly_core::Seq;
    /// assert!(!Seq::from("ab").cycle().is_finite());
    /// ```
    pub fn is_finite(&self) -> bool {
        !self.size().infinite
    }

    pub(crate) fn require_finite(&self, lack: Lack) -> Result<()> {
        if self.is_finite() { Ok(()) } else { Err(Error::NotFinite(lack)) }
    }

    /// The sequence under any labels, for queries that do not look at calls.
    pub(crate) fn bare(&self) -> &Self {
        let mut seq = self;
        while let Kind::Join(parts) = seq.kind()
            && let [only] = parts.as_slice()
        {
            seq = only;
        }
        seq
    }
}

/// The empty sequence.
impl Default for Seq {
    fn default() -> Self {
        Self::new(Kind::Letters(Vec::new()), Size::exactly(0))
    }
}

/// Joins two sequences, as [`Seq::concat`] does. A chain of `+` makes one flat join.
impl Add for Seq {
    type Output = Self;

    fn add(mut self, other: Self) -> Self {
        if let Some(Node { kind: Kind::Join(parts), size, label: None }) = Arc::get_mut(&mut self.0)
            && !size.infinite
            && !other.is_empty()
        {
            *size = size.plus(other.size());
            parts.push(other);
            return self;
        }
        Self::concat([self, other])
    }
}

impl<L: Into<Letter>> FromIterator<L> for Seq {
    fn from_iter<I: IntoIterator<Item = L>>(letters: I) -> Self {
        let letters: Vec<Letter> = letters.into_iter().map(Into::into).collect();
        let size = Size::exactly(letters.len() as u64);
        Self::new(Kind::Letters(letters), size)
    }
}

impl From<&str> for Seq {
    fn from(text: &str) -> Self {
        text.chars().collect()
    }
}

impl From<Letter> for Seq {
    fn from(letter: Letter) -> Self {
        Self::from([letter])
    }
}

impl<L: Into<Letter>, const N: usize> From<[L; N]> for Seq {
    fn from(letters: [L; N]) -> Self {
        letters.into_iter().collect()
    }
}

/// Shows the label and what is known of the length, but no letters: those take a query.
impl fmt::Debug for Seq {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        let (name, size) = (self.label().unwrap_or("Seq"), self.size());
        match size {
            Size { infinite: true, .. } => write!(formatter, "<{name}, infinite>"),
            Size { exact: true, .. } => write!(formatter, "<{name}, length {}>", size.at_least),
            _ => write!(formatter, "<{name}, length {} or more>", size.at_least),
        }
    }
}
