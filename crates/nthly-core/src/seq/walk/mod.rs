//! The one walk: terms, the function that opens them, the fold and the descent.
//!
//! A query never looks at nodes. It sees *terms*, which the engine interns, so that equal parts
//! are measured once however they were reached. [`Engine::open`](crate::Engine::open) gives the
//! parts of any term; [`fold`] measures a term from its parts; [`descent`] skips whole parts.

pub(crate) mod descent;
pub(crate) mod fold;
mod lens;
mod levels;
mod matrix;
mod open;
mod polynomials;
mod power;
mod ring;
pub(crate) mod tally;
mod term;

pub(crate) use self::lens::Lens;
pub(crate) use self::open::Shape;
pub(crate) use self::power::is_vast;
pub(crate) use self::ring::Ring;
pub(crate) use self::term::{Id, SystemId, Term, Terms};
