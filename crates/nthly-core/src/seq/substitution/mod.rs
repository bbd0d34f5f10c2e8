//! Substitutions: applying one, iterating it, and taking its limit.

mod growth;
mod limit;
mod system;

use std::collections::BTreeMap;
use std::sync::{Arc, OnceLock};

pub(crate) use self::growth::Growth;
pub(crate) use self::system::{Side, System, wrap};
use super::node::{Iterated, Kind, Size};
use super::walk::is_vast;
use crate::{Engine, Error, Int, Lack, Letter, Quantity, Result, Seq};

/// The most letters that the images of a [`System`] may hold in all, since it writes them out.
const WRITTEN_OUT: u64 = 1 << 22;

/// A substitution: an image for each of some letters. Any other letter stays as it is.
///
/// ```
/// # use nthly_core::{Engine, Morphism, Seq};
/// let fibonacci = Morphism::from_iter([('a', "ab"), ('b', "a")]);
/// let mut engine = Engine::default();
/// let word = engine.fixed_point(&fibonacci, &Seq::from("a"))?;
/// assert_eq!(engine.get(&word, 10_u64.pow(18))?, Some('a'.into()));
/// # Ok::<(), nthly_core::Error>(())
/// ```
#[derive(Clone, Debug, Default)]
pub struct Morphism(Arc<Rules>, Option<Arc<str>>);

#[derive(Debug, Default)]
struct Rules {
    images: BTreeMap<Letter, Seq>,
    /// `None` if the images are too long to write out.
    system: OnceLock<Option<Arc<System>>>,
}

impl Morphism {
    /// The image of `letter`, if it has one.
    ///
    /// ```
    /// # use nthly_core::{Morphism, Seq};
    /// let erase = Morphism::from_iter([('b', "")]);
    /// assert!(erase.image(&'b'.into()).is_some_and(Seq::is_empty));
    /// ```
    pub fn image(&self, letter: &Letter) -> Option<&Seq> {
        self.0.images.get(letter)
    }

    /// The same substitution, under a name by which [events](crate::event) refer to it, if it is
    /// applied or iterated while they are recorded. [`PartName`](crate::event::PartName) has an example.
    #[must_use]
    pub fn labelled(self, label: impl Into<Arc<str>>) -> Self {
        Self(self.0, Some(label.into()))
    }

    /// Whether one is a clone of the other.
    pub(crate) fn is(&self, other: &Self) -> bool {
        Arc::ptr_eq(&self.0, &other.0)
    }

    /// Its system, if it has been iterated.
    pub(crate) fn known_system(&self) -> Option<&Arc<System>> {
        self.0.system.get()?.as_ref()
    }
}

/// Of two images for one letter, the later counts.
impl<L: Into<Letter>, S: Into<Seq>> FromIterator<(L, S)> for Morphism {
    fn from_iter<I: IntoIterator<Item = (L, S)>>(rules: I) -> Self {
        let images = rules.into_iter().map(|(letter, image)| (letter.into(), image.into()));
        Self(Arc::new(Rules { images: images.collect(), system: OnceLock::new() }), None)
    }
}

impl Engine {
    /// Replaces each letter of `seq` by its image. An infinite image is an error.
    ///
    /// Costs one [`alphabet`](Self::alphabet).
    ///
    /// ```
    /// # use nthly_core::{Engine, Morphism, Seq};
    /// let mut engine = Engine::default();
    /// let erased = engine.apply(&Morphism::from_iter([('b', "")]), &Seq::from("abba"))?;
    /// assert_eq!(engine.len(&erased)?, 2);
    /// # Ok::<(), nthly_core::Error>(())
    /// ```
    pub fn apply(&mut self, morphism: &Morphism, seq: &Seq) -> Result<Seq> {
        self.note_label(morphism);
        self.replace_letters(seq, |letter| morphism.image(letter).cloned())
    }

    /// Applies `morphism` `level` times. The level may be of any size: none is built.
    ///
    /// ```
    /// # use nthly_core::{Engine, Morphism, Seq};
    /// let swap = Morphism::from_iter([('a', "ba"), ('b', "ab")]);
    /// let mut engine = Engine::default();
    /// let odd = engine.iterate(&swap, &Seq::from("a"), 10_u64.pow(18) + 1)?;
    /// assert_eq!(engine.get(&odd, 0)?, Some('b'.into()));
    /// # Ok::<(), nthly_core::Error>(())
    /// ```
    pub fn iterate(
        &mut self,
        morphism: &Morphism,
        seed: &Seq,
        level: impl Into<Int>,
    ) -> Result<Seq> {
        let level = level.into();
        level.require_natural(Quantity::Level)?;
        if level.is_zero() {
            return Ok(seed.clone());
        }
        let Some(system) = self.system(morphism)? else {
            let levels = level.to_u64().unwrap_or(u64::MAX);
            self.budget.spend(levels.saturating_mul(100))?;
            return (0..levels).try_fold(seed.clone(), |seq, _| self.apply(morphism, &seq));
        };
        if seed.is_finite() {
            return self.iterate_finite(system, seed, level);
        }
        self.replace_letters(seed, |letter| {
            let letter = system.number(letter)?;
            Some(if system.is_dead(letter, &level) {
                Seq::default()
            } else {
                let size = Size::SOME.vast_if(is_vast(&system, letter, &level));
                Seq::new(Kind::Power { system: system.clone(), letter, level: level.clone() }, size)
            })
        })
    }

    fn iterate_finite(&mut self, system: Arc<System>, seed: &Seq, level: Int) -> Result<Seq> {
        let root = self.root(seed);
        let alphabet = self.alphabet_of(root)?;
        self.budget.spend(20 + alphabet.len() as u64)?;
        let numbers = || alphabet.iter().map(|letter| system.number(letter));
        if numbers().all(|letter| letter.is_some_and(|letter| system.is_dead(letter, &level))) {
            return Ok(Seq::default());
        }
        let is_vast =
            seed.size().vast || numbers().flatten().any(|letter| is_vast(&system, letter, &level));
        let iterated = Iterated { system, seed: seed.clone(), alphabet, level };
        Ok(Seq::new(Kind::Iterate(Box::new(iterated)), Size::SOME.vast_if(is_vast)))
    }

    fn note_label(&mut self, morphism: &Morphism) {
        if let Some(label) = morphism.1.as_ref().filter(|_| self.is_recording()) {
            self.name_morphism(morphism, label);
        }
    }

    fn system(&mut self, morphism: &Morphism) -> Result<Option<Arc<System>>> {
        self.note_label(morphism);
        if let Some(system) = morphism.0.system.get() {
            return Ok(system.clone());
        }
        let mut room = Int::from(WRITTEN_OUT);
        for image in morphism.0.images.values() {
            room -= &self.len_at_most(image, WRITTEN_OUT + 1)?;
        }
        let system = if room.is_negative() {
            None
        } else {
            let rules = morphism.0.images.iter();
            let rules = rules.map(|(letter, image)| Ok((letter.clone(), self.letters(image)?)));
            Some(Arc::new(System::new(rules.collect::<Result<_>>()?)?))
        };
        Ok(morphism.0.system.get_or_init(|| system).clone())
    }

    fn replace_letters(
        &mut self,
        seq: &Seq,
        image: impl Fn(&Letter) -> Option<Seq>,
    ) -> Result<Seq> {
        let with_image = |letter: Letter| {
            let image = image(&letter).unwrap_or_else(|| letter.clone().into());
            (letter, image)
        };
        let mut images: Vec<_> = self.alphabet(seq)?.into_iter().map(with_image).collect();
        self.budget.spend(20 + 10 * images.len() as u64)?;
        if !images.iter().all(|(_, image)| image.is_finite()) {
            return Err(Error::NotFinite(Lack::EndOfImage));
        }
        let mut of = seq.clone();
        if !seq.is_finite() && images.iter().any(|(_, image)| image.is_empty()) {
            let (settled, recurring) = self.recurring_letters(seq)?;
            if recurring.into_iter().map(with_image).all(|(_, image)| image.is_empty()) {
                of = self.slice(seq, None, Some(settled))?;
                images = self.alphabet(&of)?.into_iter().map(with_image).collect();
            }
        }
        if images.iter().all(|(_, image)| image.is_empty()) {
            return Ok(Seq::default());
        }
        let size = if !of.is_finite() || images.iter().all(|(_, it)| it.size() == Size::exactly(1))
        {
            of.size()
        } else {
            Size::SOME.vast_if(of.size().vast)
        };
        let size = size.vast_if(images.iter().any(|(_, image)| image.size().vast));
        Ok(Seq::new(Kind::Apply { of, images }, size))
    }
}
