//! The seams: inputs that put a queried position at and next to the joins of the definition.
//!
//! A [`Lever`] is a value of the input that moves the position of a query evenly, and is found by
//! nudging each value in turn. With it, the query is steered into each part that the engine's walks
//! have shown but not opened. Each shape of part gives its joins once: in the lowest level that has
//! it, and where it first occurs there. The middle of level k is thus tested with k as the level,
//! which catches a slip in a recursion and one outside it alike.

use std::collections::{BTreeMap, BTreeSet, HashMap};

use fastrand::Rng;
use nthly_core::Int;
use nthly_lang::Result;

use super::author::{Author, Outcome};
use super::case::{Case, Keep, Kind, Slot};
use super::layout::Layout;
use super::recipes::uniform;
use super::walk::{Level, Shape, Span, Walk, walks};

/// The values that are nudged, from the first on.
const NUDGED_READS: usize = 12;
/// The lowest values that are each tried as a level. Beyond them, growth has left 64 bits behind.
const LEVELS: i64 = 100;
/// A value is no level, or no more, after this many in a row that show no new shape.
const BARREN_LEVELS: usize = 4;
/// The work of the whole search, in levels walked. It is counted so that a seed fixes the tests.
const WORK: usize = 200_000;
/// What a run of the problem counts as, besides its levels.
const WORK_PER_RUN: usize = 100;
/// The parts at each end of a long join that give seams.
const END_PARTS: usize = 5;

/// The seams in ascending order of level, each with a rank that is lower the more it matters.
pub(super) fn find(author: &Author, layout: &Layout, rng: &mut Rng) -> Result<Vec<(u8, Case)>> {
    let mut prober = Prober { author, layout, work: 0 };
    let seed = rng.u64(..);
    let Some(top) = prober.base(seed, None)? else { return Ok(Vec::new()) };
    let levers = prober.levers(&top)?;
    let mut seams = Vec::new();
    for lever in &levers {
        let mut survey = Survey { lever, opened: HashMap::new(), seams: &mut seams };
        let others = layout.fields.iter().filter(|field| {
            field.kind == Kind::Number && levers.iter().all(|lever| *lever.name != *field.name)
        });
        for field in others {
            let mut barren = 0;
            for level in 0..LEVELS {
                let Some(base) = prober.base(seed, Some((&field.name, level)))? else { continue };
                barren = if survey.explore(&mut prober, base)? { 0 } else { barren + 1 };
                if barren == BARREN_LEVELS {
                    break;
                }
            }
        }
        survey.explore(&mut prober, top.clone())?;
    }
    Ok(seams)
}

/// A run of the problem.
#[derive(Clone)]
struct Probe {
    case: Case,
    walks: std::rc::Rc<[Walk]>,
}

struct Prober<'a> {
    author: &'a Author<'a>,
    layout: &'a Layout,
    work: usize,
}

impl Prober<'_> {
    fn run(&mut self, choose: &mut dyn FnMut(Slot) -> Int) -> Result<Option<Probe>> {
        if self.work >= WORK {
            return Ok(None);
        }
        let (outcome, events) = self.author.trace(self.layout.short_choices(), choose)?;
        let walks = walks(&events);
        self.work += WORK_PER_RUN + walks.iter().map(|walk| walk.levels.len()).sum::<usize>();
        if let Outcome::Refused(_) = outcome {
            self.work += WORK / 2;
        }
        Ok(outcome.test().map(|test| Probe { case: test.case, walks: walks.into() }))
    }

    /// An input with one query, short texts and large values that leave later ones some room.
    /// `level` gives one name its offset.
    fn base(&mut self, seed: u64, level: Option<(&str, i64)>) -> Result<Option<Probe>> {
        let (mut rng, layout) = (Rng::with_seed(seed), self.layout);
        self.run(&mut |slot| match (level, slot.kind) {
            (Some((name, level)), _) if name == slot.name => level.into(),
            (_, Kind::Count) if slot.domain.is_some() => 2.into(),
            _ if layout.is_length(slot) => {
                slot.bounds.origin.is_zero().then_some(Int::ONE).unwrap_or_default()
            }
            (_, Kind::Items) => uniform(slot.bounds, &mut rng),
            _ if slot.bounds.high <= LEVELS => slot.bounds.high.clone(),
            _ => (&slot.bounds.high * 5).div_mod(&7.into()).unwrap_or_default().0,
        })
    }

    fn with_offset(&mut self, case: &Case, read: usize, offset: Int) -> Result<Option<Probe>> {
        self.run(&mut moved(case, read, offset).replay(Keep::Offsets))
    }

    fn levers(&mut self, base: &Probe) -> Result<Vec<Lever>> {
        let mut levers = Vec::<Lever>::new();
        if base.walks.is_empty() {
            return Ok(levers);
        }
        // Of two values that move one position, the later is the one that is meant to.
        for (place, read) in base.case.reads.iter().enumerate().take(NUDGED_READS).rev() {
            let Some(offset) = read.offsets.first() else { continue };
            let step = if read.bounds.contains(&(offset + 2)) { 1 } else { -1 };
            let Some(near) = self.with_offset(&base.case, place, offset + step)? else { continue };
            let Some(far) = self.with_offset(&base.case, place, offset + 2 * step)? else {
                continue;
            };
            let runs = base.walks.iter().zip(&*near.walks).zip(&*far.walks);
            let lever = runs.enumerate().find_map(|(walk, ((base, near), far))| {
                let shift = &near.position - &base.position;
                let is_even = !shift.is_zero() && &far.position - &near.position == shift;
                let is_new = levers.iter().all(|lever| lever.walk != walk);
                (is_even && is_new).then(|| Lever {
                    name: read.name.clone(),
                    walk,
                    slope: shift * step,
                })
            });
            levers.extend(lever);
        }
        Ok(levers)
    }
}

fn moved(case: &Case, read: usize, offset: Int) -> Case {
    let mut case = case.clone();
    case.reads[read].offsets[0] = offset;
    case
}

/// A name whose first value moves the position of a walk by `slope` for each step.
struct Lever {
    name: std::sync::Arc<str>,
    walk: usize,
    slope: Int,
}

/// A lever in one input.
struct Grip<'a> {
    lever: &'a Lever,
    case: &'a Case,
    read: usize,
    position: &'a Int,
}

impl Grip<'_> {
    /// The offset that puts the walk at `position`, or next to it. It may be out of bounds.
    fn offset_for(&self, position: &Int) -> Int {
        let steps = (position - self.position).div_mod(&self.lever.slope).unwrap_or_default().0;
        steps + &self.case.reads[self.read].offsets[0]
    }

    fn reaches(&self, position: &Int) -> bool {
        self.case.reads[self.read].bounds.contains(&self.offset_for(position))
    }
}

/// The search along one lever.
struct Survey<'a> {
    lever: &'a Lever,
    /// The shapes that have been seen, and where. Those of earlier inputs are at `None`.
    opened: HashMap<Shape, Option<Int>>,
    seams: &'a mut Vec<(u8, Case)>,
}

impl Survey<'_> {
    /// Adds the seams of the new shapes in `base`, and returns whether it has any.
    fn explore(&mut self, prober: &mut Prober, base: Probe) -> Result<bool> {
        let (lever, case) = (self.lever, &base.case);
        let read = case.reads.iter().position(|it| it.name == lever.name && !it.offsets.is_empty());
        let Some((read, walk)) = read.zip(base.walks.get(lever.walk)) else { return Ok(false) };
        let grip = Grip { lever, case, read, position: &walk.position };
        let bounds = &case.reads[read].bounds;

        let mut letters = BTreeMap::<Shape, Vec<(u8, Int)>>::new();
        let mut unopened = Vec::<Span>::new();
        let mut ends = vec![bounds.low.clone(), bounds.high.clone()];
        let mut probe = Some(base.clone());
        loop {
            let walk = probe.as_ref().and_then(|probe| probe.walks.get(lever.walk));
            for level in walk.iter().flat_map(|walk| &walk.levels) {
                if level.parts.len() > 1 && self.open(&level.whole) {
                    letters.insert(level.whole.shape.clone(), letters_at_joins(level));
                    let is_worth_opening = |part: &&Span| {
                        part.shape.1.as_ref().is_none_or(|len| *len > 2)
                            && grip.reaches(&(&part.start + 1))
                    };
                    unopened.extend(end_parts(level).filter(is_worth_opening).cloned());
                }
            }
            // The earliest part first, so that no shape is opened in a later place for nothing.
            unopened.retain(|part| self.is_new(part));
            unopened.sort_by(|left, right| right.start.cmp(&left.start));
            let offset = match (ends.pop(), unopened.last()) {
                (Some(end), _) => end,
                (None, Some(_)) if prober.work < WORK => {
                    let Span { start, end, .. } = unopened.pop().expect("it has a last");
                    grip.offset_for(&end.map_or(&start + 1, |end| end - 2))
                }
                _ => break,
            };
            probe = prober.with_offset(case, read, offset)?;
        }
        self.opened.values_mut().for_each(|start| *start = None);

        let ranked: BTreeSet<(Int, u8)> =
            letters.into_values().flatten().map(|(rank, position)| (position, rank)).collect();
        let mut ranked: Vec<_> = ranked.into_iter().filter(|(at, _)| grip.reaches(at)).collect();
        ranked.dedup_by(|later, earlier| later.0 == earlier.0);
        let cases = ranked.iter().map(|(at, rank)| (*rank, moved(case, read, grip.offset_for(at))));
        self.seams.extend(cases);
        Ok(!ranked.is_empty())
    }

    /// Whether the shape has not been seen, or only later in this input.
    fn is_new(&self, span: &Span) -> bool {
        self.opened
            .get(&span.shape)
            .is_none_or(|seen| seen.as_ref().is_some_and(|at| span.start < *at))
    }

    fn open(&mut self, span: &Span) -> bool {
        let is_new = self.is_new(span);
        if is_new {
            self.opened.insert(span.shape.clone(), Some(span.start.clone()));
        }
        is_new
    }
}

fn end_parts(level: &Level) -> impl Iterator<Item = &Span> {
    let (head, rest) = level.parts.split_at(level.parts.len().min(END_PARTS));
    head.iter().chain(&rest[rest.len().saturating_sub(END_PARTS)..])
}

/// The letter at each join and both its neighbours, by rank: at a join within the level, before
/// one, at the level's own ends, and after a join.
fn letters_at_joins(level: &Level) -> Vec<(u8, Int)> {
    let Span { start, end, .. } = &level.whole;
    let joins = end_parts(level).map(|part| &part.start).chain(end);
    let around = |join: &Int| {
        let is_at_edge = join - start <= 1 || end.as_ref().is_some_and(|end| end - join <= 1);
        let [at, before] = if is_at_edge { [2, 2] } else { [0, 1] };
        [(at, join.clone()), (before, join - 1), (3, join + 1)]
    };
    joins.flat_map(around).collect()
}
