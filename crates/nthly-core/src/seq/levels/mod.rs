//! Substitutions with numbered letters, and the arithmetic that skips their levels.

mod growth;
mod matrix;
mod polynomials;
mod ring;
mod system;
mod tallies;

pub(crate) use self::growth::Growth;
pub(crate) use self::ring::{Amount, Ring};
pub(crate) use self::system::{Side, System, wrap};
pub(crate) use self::tallies::LevelTallies;
