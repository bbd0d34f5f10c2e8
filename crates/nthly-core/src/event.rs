//! The steps that queries take, recorded for explanations.
//!
//! An [`Engine`](crate::Engine) keeps them between [`record`](crate::Engine::record) and
//! [`take_events`](crate::Engine::take_events).

use crate::curve::CurveStep;
use crate::grid::GridStep;
use crate::{Int, Letter};

/// One step of a query.
///
/// ```
/// # use nthly_core::{Engine, curve::Curve, event::Event};
/// let engine = &mut Engine::default();
/// engine.record(true);
/// Curve::zorder(&2.into())?.visit(&3.into(), &1.into(), engine)?;
/// assert!(matches!(engine.take_events()[..], [Event::Curve(_), Event::Curve(_)]));
/// # Ok::<(), nthly_core::Error>(())
/// ```
#[derive(Clone, Debug)]
#[non_exhaustive]
pub enum Event {
    /// A whole descent through a sequence.
    Descent(Box<Descent>),
    /// A step of a query on a curve.
    Curve(CurveStep),
    /// A step of a query on a grid.
    Grid(GridStep),
}

/// The way that one query took through a sequence.
///
/// ```
/// # use nthly_core::{Engine, Seq, event::Event};
/// let half = Seq::from("##").labelled("half");
/// let engine = &mut Engine::default();
/// engine.record(true);
/// engine.get(&(half.clone() + half).labelled("bar"), 3)?;
/// let Event::Descent(descent) = &engine.take_events()[0] else { unreachable!() };
/// let names = descent.levels.iter().map(|&level| descent.parts[level].name.as_deref());
/// assert!(names.eq([Some("half"), Some("bar")]));
/// # Ok::<(), nthly_core::Error>(())
/// ```
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct Descent {
    /// What it was looking for.
    pub goal: Goal,
    /// The number modulo which totals are given, if the query had one.
    pub modulus: Option<Int>,
    /// The parts that the other fields refer to. The first is the whole sequence.
    pub parts: Vec<Part>,
    /// The calls and the levels of substitutions, each after those that it is made of. Of very
    /// many, only those near the moves.
    pub levels: Vec<usize>,
    /// Its moves, in order. Without a [`Move::Stop`], it ran off the end or proved there is no stop.
    pub moves: Vec<Move>,
}

/// What a descent was looking for.
///
/// ```
/// # use nthly_core::{Engine, Seq, event::{Event, Goal}};
/// let engine = &mut Engine::default();
/// engine.record(true);
/// engine.reach(&Seq::from([5, -1]).cycle(), 6)?;
/// let Event::Descent(descent) = &engine.take_events()[0] else { unreachable!() };
/// assert!(matches!(&descent.goal, Goal::Reach { height } if *height == 6));
/// # Ok::<(), nthly_core::Error>(())
/// ```
#[derive(Clone, Debug)]
#[non_exhaustive]
pub enum Goal {
    /// The letter at a position.
    Letter {
        /// The position, from 0.
        position: Int,
    },
    /// The number of letters.
    Length,
    /// How often a pattern occurs.
    Count {
        /// The pattern.
        pattern: Vec<Letter>,
        /// The length of the prefix that is counted, or `None` for the whole sequence.
        prefix: Option<Int>,
    },
    /// A sum of letters.
    Sum {
        /// The length of the prefix that is summed, or `None` for the whole sequence.
        prefix: Option<Int>,
    },
    /// The last letter of an occurrence of a pattern.
    Find {
        /// The pattern.
        pattern: Vec<Letter>,
        /// The number of the occurrence, from 0.
        occurrence: Int,
    },
    /// The letter at which the running sum first reaches a height.
    Reach {
        /// The height.
        height: Int,
    },
    /// The calls that a cut goes through.
    Cut {
        /// How many letters come before the cut.
        position: Int,
    },
}

/// A part of a sequence that a descent met.
///
/// ```
/// # use nthly_core::{Engine, Seq, event::Event};
/// let engine = &mut Engine::default();
/// engine.record(true);
/// engine.count(&Seq::from("moo").repeat(5), &"o".into())?;
/// let Event::Descent(descent) = &engine.take_events()[0] else { unreachable!() };
/// let whole = &descent.parts[0];
/// assert_eq!((&whole.len, &whole.total), (&Some(15.into()), &Some(10.into())));
/// # Ok::<(), nthly_core::Error>(())
/// ```
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct Part {
    /// Its label. A level of a substitution has a name such as `f^3("a")`, and a stretch of one a
    /// name such as `(f^8("a") after f^4("a"))`.
    pub name: Option<String>,
    /// Whether it is seen from last to first.
    pub reversed: bool,
    /// Whether its letters are seen through a substitution.
    pub mapped: bool,
    /// The [name](crate::Engine::name_morphism) of that substitution, if it has one.
    pub mapping: Option<String>,
    /// Its letters, if it is short and has no name.
    pub letters: Option<Vec<Letter>>,
    /// If it has no name, what it is made of, as places in [`Descent::parts`]. Only the first few
    /// layers of such parts are opened.
    pub parts: Vec<usize>,
    /// If it is a repeat, the place of its body in [`Descent::parts`].
    pub body: Option<usize>,
    /// If it is a finite repeat, the number of copies.
    pub copies: Option<Int>,
    /// Whether it goes on for ever.
    pub infinite: bool,
    /// Its length, unless that is far larger than the query needs.
    pub len: Option<Int>,
    /// Its count or sum, where the goal has one.
    pub total: Option<Int>,
    /// The largest sum of a prefix of it, where the goal is a height.
    pub peak: Option<Int>,
}

/// One move of a descent. Its numbers are places in [`Descent::parts`].
///
/// ```
/// # use nthly_core::{Engine, Seq, event::{Event, Move}};
/// let engine = &mut Engine::default();
/// engine.record(true);
/// engine.get(&Seq::from("ab").cycle(), 7)?;
/// let Event::Descent(descent) = &engine.take_events()[0] else { unreachable!() };
/// assert!(descent.moves.iter().any(|it| matches!(it, Move::Pass { copies, .. } if *copies == 3)));
/// # Ok::<(), nthly_core::Error>(())
/// ```
#[derive(Clone, Debug)]
#[non_exhaustive]
pub enum Move {
    /// The stop lies inside this part, or may.
    Enter {
        /// The part.
        part: usize,
        /// What it is made of, in order. For a repeat this is empty.
        parts: Vec<usize>,
    },
    /// The stop lies beyond these copies of a part.
    Pass {
        /// The part.
        part: usize,
        /// One, except in a repeat.
        copies: Int,
    },
    /// The stop is where this part starts.
    Stop {
        /// The part: a letter, unless the goal is a prefix or a cut.
        part: usize,
    },
}
