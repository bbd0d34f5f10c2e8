//! What to call a term: its label, or its place in a substitution that the caller has named.

use std::iter;
use std::sync::Arc;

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
pub(crate) struct MorphismNames(Vec<(String, Morphism)>);

/// A term as the caller would know it.
pub(super) struct View {
    pub(super) name: Option<String>,
    pub(super) reversed: bool,
    pub(super) mapped: bool,
    pub(super) mapping: Option<String>,
}

impl Engine {
    /// Gives `morphism` a name in [events](crate::event). Without one it is called `f`.
    ///
    /// ```
    /// # use nthly_core::{Engine, Morphism, Seq, event::Event};
    /// let (grow, engine) = (Morphism::from_iter([('a', "ab")]), &mut Engine::default());
    /// engine.name_morphism(&grow, "grow");
    /// let grown = engine.iterate(&grow, &Seq::from("a"), 1)?;
    /// engine.record(true);
    /// engine.get(&grown, 1)?;
    /// let Event::Descent(descent) = &engine.take_events()[0] else { unreachable!() };
    /// assert_eq!(descent.parts[descent.levels[0]].name.as_deref(), Some(r#"grow^1("a")"#));
    /// # Ok::<(), nthly_core::Error>(())
    /// ```
    pub fn name_morphism(&mut self, morphism: &Morphism, name: &str) {
        let names = &mut self.morphism_names.0;
        names.retain(|(_, known)| !known.is(morphism));
        names.insert(0, (name.to_owned(), morphism.clone()));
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

    /// The name, and whether the term is the reverse of what it names.
    fn name(&self, id: Id) -> Option<(String, bool)> {
        let (top, stretch) = match &self.terms[id] {
            Term::Node(node) => return self.name_of_node(*node).map(|name| (name, false)),
            Term::Power(power) => (power, None),
            Term::Tail(tail) => (tail, Some((None, &tail.level, Side::Right))),
            Term::Flank(it) => (&it.top, Some((Some(&it.top.level), &it.bottom, it.side))),
            _ => return None,
        };
        let system = self.terms.system(top.system);
        let (rule, is_mirrored) = self.name_of_system(system).unwrap_or(("f", false));
        let level = |letter: u32, level: Option<&Int>| match &system.letters()[letter as usize] {
            letter if level.is_some_and(Int::is_zero) => format!("{letter:?}"),
            letter => format!("{rule}^{}({letter:?})", level.map_or("inf".into(), Int::abridged)),
        };
        let Some((high, low, side)) = stretch else {
            return Some((level(top.letter, Some(&top.level)), is_mirrored));
        };
        let spine = system.advance(top.letter, &(&top.level - low));
        let side = if (side == Side::Left) != is_mirrored { "before" } else { "after" };
        let (whole, spine) = (level(top.letter, high), level(spine, Some(low)));
        Some((format!("({whole} {side} {spine})"), is_mirrored))
    }

    fn name_of_node(&self, node: u32) -> Option<String> {
        let node = self.terms.node(node);
        match node.kind() {
            Kind::Slice { of, start, len } if node.label().is_none() => {
                let end = len.as_ref().map_or(String::new(), |len| (start + len).abridged());
                Some(format!("{}[{}:{end}]", of.label()?, start.abridged()))
            }
            _ => node.label().map(str::to_owned),
        }
    }

    /// The name, and whether `system` is the mirror image of what it names.
    fn name_of_system(&self, system: &Arc<System>) -> Option<(&str, bool)> {
        (0..MIRRORINGS).find_map(|mirrorings| {
            let (name, _) = self.morphism_names.0.iter().find(|(_, morphism)| {
                let mut mirrors = iter::successors(morphism.known_system(), |it| Some(it.mirror()));
                mirrors.nth(mirrorings).is_some_and(|it| Arc::ptr_eq(it, system))
            })?;
            Some((name.as_str(), mirrorings % 2 == 1))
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
        agreeing.min_by_key(|(_, morphism)| unlisted(morphism)).map(|(name, _)| name.clone())
    }
}
