//! The machine's instructions.

use std::rc::Rc;

use super::read::DomainKind;
use super::rule::Clause;
use super::val::Val;
use crate::Source;
use crate::syntax::Span;
use crate::syntax::ast::{Arithmetic, Comparison, Unary};

/// The instructions of a program or of one clause.
pub(crate) struct Code {
    pub(super) ops: Vec<Op>,
    /// The source of each instruction.
    pub(super) spans: Vec<Span>,
    pub(super) source: Source,
    /// An error in the prelude is shown at the user's call.
    pub(super) is_prelude: bool,
}

/// A whole program, a piece of code for each of its sources.
pub(crate) struct Program {
    pub(super) definitions: Vec<Definition>,
    pub(super) codes: Vec<Rc<Code>>,
}

/// The clauses of one rule in one scope.
pub(super) struct Definition {
    pub(super) slot: usize,
    pub(super) rule: usize,
    pub(super) clauses: Vec<Clause>,
}

pub(super) struct Block {
    /// The slots and the rules that last for one round.
    pub(super) slots: Vec<usize>,
    pub(super) rules: Vec<(usize, usize)>,
    pub(super) counter: Option<usize>,
}

/// Whether a subscript is a position or a slice. A slice's missing bounds are `none`.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Axis {
    At,
    Slice,
}

/// A number in a jump is the place of the instruction to go on with.
pub(super) enum Op {
    Push(Val),
    Load(usize),
    /// Names the top value, whose expression has this span.
    Store(usize, Span),
    Parameter(usize),
    /// The value being tried by a `least`, counted from the innermost.
    Probe(usize),
    List(usize),
    Unary(Unary),
    Arithmetic(Arithmetic),
    Compare(Comparison),
    /// A comparison that another follows: keeps the right side, or jumps with `false`.
    CompareInChain(Comparison, usize),
    Jump(usize),
    JumpUnless(usize),
    /// Jumps, keeping the top value, if its truth is this; otherwise drops it.
    KeepIf(bool, usize),
    KeepUnlessNone(usize),
    /// The callee lies under its arguments, the last of which may have a name.
    Call(usize, Option<Box<str>>),
    Subscript(Axis, Option<Axis>),
    BeginLeast,
    /// Takes the condition's truth, and jumps back to try another value or leaves the answer.
    TestLeast(Box<str>, usize),
    Return,
    /// Prints this many values, which lie under the text to end with if this is true.
    Print(usize, bool),
    Read(usize, DomainKind),
    EndLine,
    Require,
    Assert,
    /// An `assert` of one comparison, with the span of each side.
    AssertComparison(Comparison, Box<[Span; 2]>),
    /// Starts a block, with the number of rounds on the stack if this is true.
    BeginRepeat(bool),
    /// Starts a round, or jumps out.
    NextRound(Box<Block>, usize),
}

impl Op {
    pub(super) fn may_jump(&self) -> bool {
        use Op::{CompareInChain, Jump, JumpUnless, KeepIf, KeepUnlessNone, NextRound, TestLeast};
        matches!(
            self,
            CompareInChain(..)
                | Jump(_)
                | JumpUnless(_)
                | KeepIf(..)
                | KeepUnlessNone(_)
                | TestLeast(..)
                | NextRound(..)
        )
    }
}
