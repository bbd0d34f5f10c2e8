//! What to call a term: its label, or its place in a substitution that the caller has named.

use std::iter;
use std::sync::Arc;

use crate::event::{Grown, PartName};
use crate::seq::node::Kind;
use crate::seq::substitution::{Side, System};
use crate::seq::walk::{Id, Lens, Term};
use crate::{Engine, Int, Morphism};

/// The most names that are kept, since a term's is found by trying each.
const NAMES_KEPT: usize = 64;

/// The most times that a named substitution is mirrored in the search for a term's.
const MIRRORINGS: usize = 3;

/// The latest first.
#[derive(Clone, Default)]
pub(crate) struct MorphismNames(Vec<(Arc<str>, Morphism)>);

/// A term as the caller would know it.
pub(super) struct View {
    pub(super) name: Option<PartName>,
    pub(super) reversed: bool,
    pub(super) mapped: bool,
    pub(super) mapping: Option<String>,
}

impl Engine {
    #[doc(hidden)]
    pub fn name_morphism(&mut self, morphism: &Morphism, name: &str) {
        let names = &mut self.morphism_names.0;
        names.retain(|(_, known)| !known.is(morphism));
        names.insert(0, (name.into(), morphism.clone()));
        names.truncate(NAMES_KEPT);
    }

    /// Whether the term is a call, or a letter at some level of a substitution.
    pub(super) fn is_level(&self, id: Id) -> bool {
        match &self.terms[self.terms.viewed(id).0] {
            Term::Node(node) => self.terms.node(*node).label().is_some(),
            term => matches!(term, Term::Power(_)),
        }
    }

    pub(super) fn view(&mut self, id: Id) -> View {
        let (inner, lens) = self.terms.viewed(id);
        let (name, is_mirrored) = self.name(inner).map_or((None, false), |it| (Some(it.0), it.1));
        let mapped = self
            .terms
            .images(lens)
            .iter()
            .any(|(letter, image)| self.terms.as_letter(*image) != Some(letter));
        let mapping = if mapped && name.is_some() { self.mapping(lens) } else { None };
        View { name, reversed: lens.reversed != is_mirrored, mapped, mapping }
    }

    pub(super) fn rule_of(&self, id: Id) -> Option<Arc<str>> {
        let top = match &self.terms[self.terms.viewed(id).0] {
            Term::Node(node) => {
                let node = self.terms.node(*node);
                let whole = match node.kind() {
                    Kind::Slice { of, .. } if node.label().is_none() => of,
                    _ => node,
                };
                return Some(whole.0.label.as_ref()?.rule.clone());
            }
            Term::Power(top) | Term::Tail(top) => top,
            Term::Flank(flank) => &flank.top,
            _ => return None,
        };
        Some(self.name_of_system(self.terms.system(top.system))?.0.clone())
    }

    /// The name, and whether the term is the reverse of what it names.
    fn name(&self, id: Id) -> Option<(PartName, bool)> {
        let (top, stretch) = match &self.terms[id] {
            Term::Node(node) => return self.name_of_node(*node).map(|name| (name, false)),
            Term::Power(power) => (power, None),
            Term::Tail(tail) => (tail, Some((None, &tail.level, Side::Right))),
            Term::Flank(it) => (&it.top, Some((Some(&it.top.level), &it.bottom, it.side))),
            _ => return None,
        };
        let system = self.terms.system(top.system);
        let named = self.name_of_system(system);
        let is_mirrored = named.is_some_and(|(_, is_mirrored)| is_mirrored);
        let grown = |letter: u32, level: Option<&Int>| Grown {
            rule: named.map(|(rule, _)| rule.clone()),
            letter: system.letters()[letter as usize].clone(),
            level: level.cloned(),
        };
        let name = match stretch {
            None => PartName::Level(grown(top.letter, Some(&top.level))),
            Some((high, low, side)) => PartName::Stretch {
                whole: grown(top.letter, high),
                is_after: (side == Side::Left) == is_mirrored,
                inner: grown(system.advance(top.letter, &(&top.level - low)), Some(low)),
            },
        };
        Some((name, is_mirrored))
    }

    fn name_of_node(&self, node: u32) -> Option<PartName> {
        let node = self.terms.node(node);
        match node.kind() {
            Kind::Slice { of, start, len } if node.label().is_none() => Some(PartName::Slice {
                of: of.label()?.into(),
                start: start.clone(),
                end: len.as_ref().map(|len| start + len),
            }),
            _ => node.label().map(|label| PartName::Call(label.into())),
        }
    }

    /// The name, and whether `system` is the mirror image of what it names.
    fn name_of_system(&self, system: &Arc<System>) -> Option<(&Arc<str>, bool)> {
        (0..MIRRORINGS).find_map(|mirrorings| {
            let (name, _) = self.morphism_names.0.iter().find(|(_, morphism)| {
                let mut mirrors = iter::successors(morphism.known_system(), |it| Some(it.mirror()));
                mirrors.nth(mirrorings).is_some_and(|it| Arc::ptr_eq(it, system))
            })?;
            Some((name, mirrorings % 2 == 1))
        })
    }

    /// The name of the morphism that does what `lens` does, and lists the most of its letters.
    fn mapping(&mut self, lens: Lens) -> Option<String> {
        let (images, terms) = (self.terms.images(lens).to_vec(), &mut self.terms);
        let agreeing = self.morphism_names.0.iter().filter(|(_, morphism)| {
            images.iter().all(|(letter, image)| match morphism.image(letter) {
                Some(own) => terms.of(own) == *image || terms.of_single(own.bare()) == *image,
                None => terms.as_letter(*image) == Some(letter),
            })
        });
        let unlisted =
            |it: &Morphism| images.iter().filter(|(letter, _)| it.image(letter).is_none()).count();
        agreeing.min_by_key(|(_, morphism)| unlisted(morphism)).map(|(name, _)| name.to_string())
    }
}
