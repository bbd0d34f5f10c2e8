//! The instructions and registers of one clause or source, as they are made.

use crate::code::{Code, NameUse, Op, Operand, Shape};
use crate::source::{Source, Span};

#[derive(Default)]
pub(super) struct Emitter {
    pub(super) ops: Vec<Op>,
    spans: Vec<Span>,
    pub(super) names: Vec<NameUse>,
    /// The first register that is free. They are taken and given back as on a stack.
    pub(super) top: usize,
    most: usize,
    /// The rule whose clause this is.
    pub(super) rule: Option<Operand>,
    pub(super) has_branch: bool,
    pub(super) always_recurs: bool,
    /// The body's first operand, if that is `f(n-1) * k`, and the place of `n`.
    pub(super) copied: Option<(Span, usize)>,
    pub(super) locals: Vec<(String, Operand)>,
}

impl Emitter {
    pub(super) fn register(&mut self) -> Operand {
        self.top += 1;
        self.most = self.most.max(self.top);
        Operand::local(self.top - 1)
    }

    /// Gives back the registers from `mark` on, and takes one for a result that is made of them.
    pub(super) fn result(&mut self, mark: usize) -> Operand {
        self.top = mark;
        self.register()
    }

    /// Returns the instruction's place, for a jump that is aimed later.
    pub(super) fn emit(&mut self, mut op: Op, span: &Span) -> usize {
        self.has_branch |= op.forward_target().is_some();
        self.ops.push(op);
        self.spans.push(span.clone());
        self.ops.len() - 1
    }

    pub(super) fn copy(&mut self, to: Operand, from: Operand, span: &Span) {
        if to != from {
            self.emit(Op::Copy { to, from }, span);
        }
    }

    /// Aims the jump at `place` at the next instruction.
    pub(super) fn land(&mut self, place: usize) {
        let here = self.ops.len();
        if let Some(target) = self.ops[place].forward_target() {
            *target = here;
        }
    }

    /// The steps that one pass over the instructions from `start` on costs. Those that are not
    /// on machine words charge more themselves.
    pub(super) fn steps_since(&self, start: usize) -> usize {
        1 + (self.ops.len() - start) / 4
    }

    /// Drops the instructions from `start` on.
    pub(super) fn truncate(&mut self, start: usize) {
        self.ops.truncate(start);
        self.spans.truncate(start);
    }

    pub(super) fn finish(
        mut self,
        value: Operand,
        last_line: Span,
        source: &Source,
        is_prelude: bool,
    ) -> Code {
        self.emit(Op::Return(value), &last_line);
        self.names.sort_by_key(|name| name.span.start);
        Code {
            is_cheap: self.ops.len() <= 16 && self.ops.iter().all(Op::is_cheap),
            ops: self.ops,
            spans: self.spans,
            source: source.clone(),
            is_prelude,
            registers: self.most,
            has_branch: self.has_branch,
            always_recurs: self.always_recurs,
            shape: Shape::Unknown,
            names: self.names,
            last_line,
            locals: self.locals,
            definition: None,
        }
    }
}
