//! From a syntax tree to instructions. Names become registers, builtins are resolved, and small
//! constants are folded.

mod block;
mod call;
mod clause;
mod compiler;
mod comprehension;
mod emitter;
mod expression;
mod name;
mod program;
mod read;
mod scope;
mod search;
mod statement;

pub(crate) use self::compiler::Mode;
pub(crate) use self::program::compile;
