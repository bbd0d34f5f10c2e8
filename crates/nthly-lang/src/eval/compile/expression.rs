//! Compiles expressions.

use super::Compiler;
use crate::Result;
use crate::eval::code::{Axis, Op};
use crate::eval::val::Val;
use crate::syntax::Span;
use crate::syntax::ast::{Binary, Expr, ExprKind, Subscript, Suffix};

impl Compiler<'_> {
    pub(super) fn expr(&mut self, expr: &Expr) -> Result<()> {
        let op = match &expr.kind {
            ExprKind::Literal(literal) => Op::Push(literal.into()),
            ExprKind::Name(name) => return self.name(name, &expr.span),
            ExprKind::List(items) => {
                items.iter().try_for_each(|item| self.expr(item))?;
                Op::List(items.len())
            }
            ExprKind::Unary(operator, operand) => {
                self.expr(operand)?;
                Op::Unary(*operator)
            }
            ExprKind::Chain(first, rest) => return self.chain(first, rest),
            ExprKind::Postfix(operand, suffixes) => {
                self.expr(operand)?;
                return suffixes.iter().try_for_each(|(suffix, span)| self.suffix(suffix, span));
            }
            ExprKind::If { arms, otherwise } => return self.conditional(arms, otherwise),
            ExprKind::Least { name, from, condition } => {
                self.expr(from)?;
                let test = self.emit(Op::BeginLeast, &from.span) + 1;
                self.probes.push(name.text.clone());
                self.expr(condition)?;
                self.probes.pop();
                Op::TestLeast(name.text.as_str().into(), test)
            }
        };
        self.emit(op, &expr.span);
        Ok(())
    }

    fn chain(&mut self, first: &Expr, rest: &[(Binary, Span, Expr)]) -> Result<()> {
        self.expr(first)?;
        let mut exits = Vec::new();
        for (place, (operator, span, operand)) in rest.iter().enumerate() {
            match *operator {
                Binary::Otherwise => exits.push(self.emit(Op::KeepUnlessNone(0), span)),
                Binary::Or | Binary::And => {
                    exits.push(self.emit(Op::KeepIf(*operator == Binary::Or, 0), span))
                }
                Binary::Compare(_) | Binary::Arithmetic(_) => {}
            }
            self.expr(operand)?;
            match *operator {
                Binary::Arithmetic(arithmetic) => drop(self.emit(Op::Arithmetic(arithmetic), span)),
                Binary::Compare(comparison) if place + 1 == rest.len() => {
                    self.emit(Op::Compare(comparison), span);
                }
                Binary::Compare(comparison) => {
                    exits.push(self.emit(Op::CompareInChain(comparison, 0), span))
                }
                Binary::Otherwise | Binary::Or | Binary::And => {}
            }
        }
        exits.into_iter().for_each(|exit| self.land(exit));
        Ok(())
    }

    fn conditional(&mut self, arms: &[(Expr, Expr)], otherwise: &Expr) -> Result<()> {
        let mut exits = Vec::new();
        for (condition, value) in arms {
            self.expr(condition)?;
            let skip = self.emit(Op::JumpUnless(0), &condition.span);
            self.expr(value)?;
            exits.push(self.emit(Op::Jump(0), &value.span));
            self.land(skip);
        }
        self.expr(otherwise)?;
        exits.into_iter().for_each(|exit| self.land(exit));
        Ok(())
    }

    fn suffix(&mut self, suffix: &Suffix, span: &Span) -> Result<()> {
        let op = match suffix {
            Suffix::Call { arguments, named } => {
                arguments
                    .iter()
                    .chain(named.iter().map(|(_, value)| value))
                    .try_for_each(|it| self.expr(it))?;
                Op::Call(
                    arguments.len() + named.iter().len(),
                    named.as_ref().map(|(name, _)| name.text.as_str().into()),
                )
            }
            Suffix::Subscripts(subscripts) => {
                let axes = subscripts
                    .iter()
                    .map(|it| self.subscript(it, span))
                    .collect::<Result<Vec<_>>>()?;
                Op::Subscript(axes[0], axes.get(1).copied())
            }
        };
        self.emit(op, span);
        Ok(())
    }

    fn subscript(&mut self, subscript: &Subscript, span: &Span) -> Result<Axis> {
        match subscript {
            Subscript::At(position) => self.expr(position).map(|()| Axis::At),
            Subscript::Slice(start, end) => {
                for bound in [start, end] {
                    match bound {
                        Some(bound) => self.expr(bound)?,
                        None => drop(self.emit(Op::Push(Val::None), span)),
                    }
                }
                Ok(Axis::Slice)
            }
        }
    }
}
