//! What the compiler makes and the machine runs.

mod instruction;
mod operand;
mod shape;
mod store;

pub(crate) use self::instruction::{
    Axis, CallSite, Code, ComprehensionSite, DomainKind, LocalRules, NameUse, Op, Place, ReadSite,
    Reducer, SearchSite, Sides,
};
pub(crate) use self::operand::Operand;
pub(crate) use self::shape::{PrefixTotal, Shape};
pub(crate) use self::store::{CompiledProgram, GlobalRule, Store};
