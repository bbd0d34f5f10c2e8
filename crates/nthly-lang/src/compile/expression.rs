//! Compiles expressions.
//!
//! Each gives the operand that holds its value: a name's own register, a constant, or else the one
//! register that it leaves taken.

use nthly_core::Seq;

use super::compiler::Compiler;
use crate::code::{Op, Operand};
use crate::error::Result;
use crate::operation::integer::in_words;
use crate::source::Span;
use crate::syntax::ast::{ChainLink, Expr, ExprKind, Literal};
use crate::syntax::operator::{Arithmetic, Binary, Unary};
use crate::value::{Object, Sequence};

pub(super) fn value_of(literal: &Literal) -> Object {
    match literal {
        Literal::Int(integer) => integer.clone().into(),
        Literal::Text(text) => Object::text(text),
        Literal::Truth(truth) => Object::Truth(*truth),
        Literal::None => Object::None,
        Literal::Inf => Object::Inf,
    }
}

impl Compiler<'_> {
    pub(super) fn expr(&mut self, Expr { kind, span }: &Expr) -> Result<Operand> {
        let mark = self.emitter.top;
        match kind {
            ExprKind::Literal(literal) => Ok(self.constant(value_of(literal))),
            ExprKind::Name(name) => self.name(name, span),
            ExprKind::List(items) => self.list(items, span),
            ExprKind::Tuple(items) => {
                let items = self.exprs(items)?;
                Ok(self.produce(mark, span, |to| Op::Tuple { to, items }))
            }
            ExprKind::Comprehension(item, generators) => {
                self.comprehension(item, generators, None, span)
            }
            ExprKind::Unary(operator, operand) => {
                let operand = self.expr(operand)?;
                Ok(self.unary(mark, *operator, operand, span))
            }
            ExprKind::Chain(first, rest) => self.chain(first, rest, span),
            ExprKind::Postfix(operand, suffixes) => self.postfix(operand, suffixes),
            ExprKind::If { arms, otherwise } => {
                let (to, arms) =
                    (self.emitter.register(), arms.iter().map(|(test, value)| (test, value)));
                self.choose(arms, Some(&**otherwise), |compiler, value| {
                    compiler.expr_into(to, value)
                })?;
                Ok(to)
            }
            ExprKind::Search(search) => self.search(search, span),
            ExprKind::Block(body) => {
                let to = self.emitter.register();
                self.block_into(to, body).map(|()| to)
            }
            ExprKind::Branches(branches) => self.branches_value(branches, span),
            ExprKind::Repeat(repeat) => self.repeat_value(repeat),
        }
    }

    pub(super) fn exprs<'e>(
        &mut self,
        exprs: impl IntoIterator<Item = &'e Expr>,
    ) -> Result<Box<[Operand]>> {
        exprs.into_iter().map(|expr| self.expr(expr)).collect()
    }

    /// Compiles `expr` so that its value ends in `to`, the last register that was taken.
    fn expr_into(&mut self, to: Operand, expr: &Expr) -> Result<()> {
        self.emitter.top -= 1;
        let mark = self.emitter.top;
        let from = self.expr(expr)?;
        self.emitter.result(mark);
        self.emitter.copy(to, from, &expr.span);
        Ok(())
    }

    fn list(&mut self, items: &[Expr], span: &Span) -> Result<Operand> {
        let mark = self.emitter.top;
        let items = self.exprs(items)?;
        Ok(match items.iter().map(|it| self.as_small_constant(*it)).collect::<Option<Seq>>() {
            Some(integers) => self.constant(Sequence::integers(integers).into()),
            None => self.produce(mark, span, |to| Op::List { to, items }),
        })
    }

    pub(super) fn unary(
        &mut self,
        mark: usize,
        operator: Unary,
        operand: Operand,
        span: &Span,
    ) -> Operand {
        match self.as_small_constant(operand).and_then(i64::checked_neg) {
            Some(negated) if operator == Unary::Minus => self.constant(Object::Small(negated)),
            _ => self.produce(mark, span, |to| Op::Unary { operator, to, operand }),
        }
    }

    pub(super) fn arithmetic(
        &mut self,
        mark: usize,
        operator: Arithmetic,
        [left, right]: [Operand; 2],
        span: &Span,
    ) -> Operand {
        let constants = self.as_small_constant(left).zip(self.as_small_constant(right));
        match constants.and_then(|(left, right)| in_words(operator, left, right)) {
            Some(folded) => self.constant(Object::Small(folded)),
            None => self.produce(mark, span, |to| Op::Arithmetic { operator, to, left, right }),
        }
    }

    fn chain(&mut self, first: &Expr, rest: &[ChainLink], span: &Span) -> Result<Operand> {
        let mark = self.emitter.top;
        match rest {
            [(Binary::Compare(relation), span, second)] => {
                let (relation, left, right) = (*relation, self.expr(first)?, self.expr(second)?);
                Ok(self.produce(mark, span, |to| Op::Compare { relation, to, left, right }))
            }
            [(Binary::Compare(_), ..), ..] => {
                self.comparisons(first, rest, None).map(|(holds, _)| holds)
            }
            [(Binary::Arithmetic(_), ..), ..] => {
                let level = self
                    .emitter
                    .copied
                    .clone()
                    .filter(|(own, _)| own == span)
                    .map(|(_, level)| level);
                let mut left = self.expr(first)?;
                for (operator, span, operand) in rest {
                    let (Binary::Arithmetic(operator), right) = (*operator, self.expr(operand)?)
                    else {
                        continue;
                    };
                    if let Some(level) = level {
                        self.emit(Op::NoteCopies { copies: right, level }, span);
                    }
                    left = self.arithmetic(mark, operator, [left, right], span);
                }
                Ok(left)
            }
            _ => self.short_circuit(first, rest, Self::expr_into),
        }
    }

    /// A chain of `and`, `or` or `??`, whose operands `compile` puts in a register.
    pub(super) fn short_circuit(
        &mut self,
        first: &Expr,
        rest: &[ChainLink],
        mut compile: impl FnMut(&mut Self, Operand, &Expr) -> Result<()>,
    ) -> Result<Operand> {
        let (to, mut exits) = (self.emitter.register(), Vec::new());
        compile(self, to, first)?;
        for (operator, span, operand) in rest {
            let jump = match operator {
                Binary::Otherwise => Op::JumpUnlessNone { value: to, target: 0 },
                _ => Op::JumpIf { truth: *operator == Binary::Or, condition: to, target: 0 },
            };
            exits.push(self.emit(jump, span));
            compile(self, to, operand)?;
        }
        exits.into_iter().for_each(|exit| self.emitter.land(exit));
        Ok(to)
    }

    /// Compiles the branch of the first arm whose condition holds, or else `otherwise`.
    pub(super) fn choose<'e, B: 'e>(
        &mut self,
        arms: impl Iterator<Item = (&'e Expr, &'e B)>,
        otherwise: Option<&B>,
        mut branch: impl FnMut(&mut Self, &B) -> Result<()>,
    ) -> Result<()> {
        let (mark, mut exits) = (self.emitter.top, Vec::new());
        for (test, body) in arms {
            let condition = self.expr(test)?;
            let skip = self.emit(Op::JumpIf { truth: false, condition, target: 0 }, &test.span);
            self.emitter.top = mark;
            branch(self, body)?;
            exits.push(self.emit(Op::Jump { target: 0 }, &test.span));
            self.emitter.land(skip);
        }
        otherwise.into_iter().try_for_each(|body| branch(self, body))?;
        exits.into_iter().for_each(|exit| self.emitter.land(exit));
        Ok(())
    }
}
