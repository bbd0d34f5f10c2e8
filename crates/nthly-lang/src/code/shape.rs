//! How a value depends on the variable of a `least`, so that the search can skip what must be false.

use super::operand::Operand;
use crate::syntax::operator::Arithmetic;

pub(crate) enum Shape {
    /// It depends on it in some other way.
    Unknown,
    Variable,
    /// It does not depend on it. In a rule's shape, this may also be a parameter.
    Fixed(Operand),
    Negated(Box<Shape>),
    Chain(Box<Shape>, Vec<(Arithmetic, Shape)>),
    CeilDiv(Box<[Shape; 2]>),
    /// A call of what may turn out to be a rule with a shape of its own.
    Call(Operand, Vec<Shape>),
    Prefix(Box<PrefixTotal>),
}

/// `count(seq[start:end], pattern)`, or with no pattern `sum(seq[start:end])`.
pub(crate) struct PrefixTotal {
    pub(crate) seq: Operand,
    pub(crate) start: Operand,
    pub(crate) end: Shape,
    pub(crate) pattern: Option<Operand>,
}
