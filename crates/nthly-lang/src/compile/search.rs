//! Compiles `least` and `bisect`, and chains of comparisons.
//!
//! Each comparison in the condition of a `least` is followed by a forecast of how long it will come
//! out the same. Until the first of those ends the condition takes the same path, and stays false.

use std::rc::Rc;

use super::compiler::Compiler;
use super::scope::{Meaning, Scope, ScopeKind};
use crate::code::{Axis, CallSite, Op, Operand, PrefixTotal, SearchSite, Shape, Sides};
use crate::error::Result;
use crate::source::Span;
use crate::syntax::ast::{ChainLink, Expr, ExprKind, SearchSyntax, Subscript, Suffix};
use crate::syntax::operator::{Binary, Unary};

impl Compiler<'_> {
    pub(super) fn search(&mut self, search: &SearchSyntax, span: &Span) -> Result<Operand> {
        let SearchSyntax { is_bisection, name, from, to: end, condition } = search;
        let to = self.emitter.register();
        let mark = self.emitter.top;
        let (from, end) = (self.expr(from)?, end.as_ref().map(|end| self.expr(end)).transpose()?);
        self.scopes.push(Scope::new(ScopeKind::Variables, self.depth));
        let variable = self.declare_name(name, Meaning::Value { is_constant: true })?;
        let site = SearchSite {
            is_bisection: *is_bisection,
            name: name.text.clone(),
            variable,
            from,
            end,
            to,
        };
        let begin = self.emit(Op::BeginSearch { site: Rc::new(site), exit: 0 }, span);
        let traced = (!is_bisection).then_some(name.text.as_str());
        let (condition, sides) = self.purely(|compiler| compiler.condition(condition, traced))?;
        self.emit(Op::TestSearch { condition, sides, again: begin + 1 }, span);
        self.emitter.land(begin);
        self.scopes.pop();
        self.emitter.top = mark;
        Ok(to)
    }

    /// Gives the truth, and the sides if the condition is one comparison. With a `variable`, it
    /// also narrows the search's next skip.
    fn condition(
        &mut self,
        expr: &Expr,
        variable: Option<&str>,
    ) -> Result<(Operand, Option<Sides>)> {
        let mark = self.emitter.top;
        let variable = variable.filter(|variable| expr.may_use(variable));
        let holds = match &expr.kind {
            ExprKind::Chain(first, rest) if matches!(rest[0].0, Binary::Compare(_)) => {
                return self.comparisons(first, rest, variable);
            }
            ExprKind::Chain(first, rest) if matches!(rest[0].0, Binary::And | Binary::Or) => {
                self.short_circuit(first, rest, |compiler, to, operand| {
                    let (from, _) = compiler.condition(operand, variable)?;
                    compiler.emitter.copy(to, from, &operand.span);
                    compiler.emitter.top = mark + 1;
                    Ok(())
                })?
            }
            ExprKind::Unary(Unary::Not, operand) => {
                let (operand, _) = self.condition(operand, variable)?;
                self.unary(mark, Unary::Not, operand, &expr.span)
            }
            _ => {
                if variable.is_some() {
                    self.emit(Op::Narrow(self.none), &expr.span);
                }
                self.expr(expr)?
            }
        };
        Ok((holds, None))
    }

    /// `a < b <= c`, with the sides if there are only two. They last until a register is taken.
    pub(super) fn comparisons(
        &mut self,
        first: &Expr,
        rest: &[ChainLink],
        variable: Option<&str>,
    ) -> Result<(Operand, Option<Sides>)> {
        let (to, mut exits, mut sides) = (self.emitter.register(), Vec::new(), None);
        let mark = self.emitter.top;
        let (mut left, shape) = self.traced(first, variable)?;
        let mut left_shape = Rc::new(shape);
        for (operator, span, operand) in rest {
            let Binary::Compare(relation) = *operator else { continue };
            if sides.is_some() {
                exits.push(self.emit(Op::JumpIf { truth: false, condition: to, target: 0 }, span));
            }
            let (right, shape) = self.traced(operand, variable)?;
            let (own, shapes) = (Sides { relation, left, right }, [left_shape, Rc::new(shape)]);
            self.emit(Op::Compare { relation, to, left, right }, span);
            (left, left_shape, sides) = (right, shapes[1].clone(), Some(own));
            if variable.is_some() {
                self.forecast(own, shapes, span);
            }
        }
        exits.into_iter().for_each(|exit| self.emitter.land(exit));
        self.emitter.top = mark;
        Ok((to, sides.filter(|_| rest.len() == 1)))
    }

    fn forecast(&mut self, sides: Sides, shapes: [Rc<Shape>; 2], span: &Span) {
        let horizon = match shapes.each_ref().map(|shape| &**shape) {
            [Shape::Fixed(_), Shape::Fixed(_)] => return,
            [Shape::Unknown, _] | [_, Shape::Unknown] => self.none,
            _ => self.produce(self.emitter.top, span, |to| Op::Forecast {
                to,
                sides,
                shapes: Box::new(shapes),
            }),
        };
        self.emit(Op::Narrow(horizon), span);
    }

    /// Compiles `expr`, and says how it depends on `variable`. The registers of the parts that do
    /// not depend on it stay taken, for the forecast to read.
    fn traced(&mut self, expr: &Expr, variable: Option<&str>) -> Result<(Operand, Shape)> {
        if variable.is_none_or(|variable| !expr.may_use(variable)) {
            return self.expr(expr).map(|value| (value, Shape::Fixed(value)));
        }
        Ok(match &expr.kind {
            ExprKind::Name(_) => (self.expr(expr)?, Shape::Variable),
            ExprKind::Unary(Unary::Minus, operand) => {
                let (value, shape) = self.traced(operand, variable)?;
                (
                    self.unary(self.emitter.top, Unary::Minus, value, &expr.span),
                    Shape::Negated(Box::new(shape)),
                )
            }
            ExprKind::Chain(first, rest) if matches!(rest[0].0, Binary::Arithmetic(_)) => {
                let ((mut left, first), mut links) = (self.traced(first, variable)?, Vec::new());
                for (operator, span, operand) in rest {
                    let (Binary::Arithmetic(operator), (right, shape)) =
                        (*operator, self.traced(operand, variable)?)
                    else {
                        continue;
                    };
                    left = self.arithmetic(self.emitter.top, operator, [left, right], span);
                    links.push((operator, shape));
                }
                (left, Shape::Chain(Box::new(first), links))
            }
            _ => match self.traced_call(expr, variable)? {
                Some(call) => call,
                None => (self.expr(expr)?, Shape::Unknown),
            },
        })
    }

    /// `None`, with nothing compiled, if this is no call that a forecast could see through.
    fn traced_call(
        &mut self,
        expr: &Expr,
        variable: Option<&str>,
    ) -> Result<Option<(Operand, Shape)>> {
        let Some((name, list)) =
            expr.as_call().filter(|it| it.1.named.is_empty() && Some(it.0) != variable)
        else {
            return Ok(None);
        };
        let Some(builtin) = self.builtin(name) else {
            let callee = self.name(name, &(expr.span.start..expr.span.start + name.len()))?;
            let traced = list.placed.iter().map(|it| self.traced(it, variable));
            let (arguments, shapes) = traced.collect::<Result<(Vec<_>, Vec<_>)>>()?;
            let value = self.call(
                self.emitter.top,
                callee,
                CallSite { arguments, names: Vec::new() },
                &expr.span,
            );
            return Ok(Some((value, Shape::Call(callee, shapes))));
        };
        let is_fixed = |expr: &Expr| variable.is_none_or(|variable| !expr.may_use(variable));
        let (arguments, shape) = match (name, &list.placed[..]) {
            ("ceil_div", [dividend, divisor]) => {
                let (dividend, divisor) =
                    (self.traced(dividend, variable)?, self.traced(divisor, variable)?);
                (vec![dividend.0, divisor.0], Shape::CeilDiv(Box::new([dividend.1, divisor.1])))
            }
            ("sum", [prefix, pattern @ ..]) | ("count", [prefix, pattern @ ..])
                if pattern.len() == usize::from(name == "count")
                    && pattern.iter().all(is_fixed) =>
            {
                let Some((slice, mut total)) = self.traced_prefix(prefix, variable)? else {
                    return Ok(None);
                };
                total.pattern = pattern.first().map(|pattern| self.expr(pattern)).transpose()?;
                ([slice].into_iter().chain(total.pattern).collect(), Shape::Prefix(Box::new(total)))
            }
            _ => return Ok(None),
        };
        Ok(Some((
            self.finish_builtin_call(self.emitter.top, builtin, arguments, Vec::new(), &expr.span)?,
            shape,
        )))
    }

    /// `seq[start:end]`, where only the end depends on the variable.
    fn traced_prefix(
        &mut self,
        expr: &Expr,
        variable: Option<&str>,
    ) -> Result<Option<(Operand, PrefixTotal)>> {
        let (ExprKind::Postfix(operand, suffixes), Some(name)) = (&expr.kind, variable) else {
            return Ok(None);
        };
        let Some(((Suffix::Subscripts(subscripts), span), earlier)) = suffixes.split_last() else {
            return Ok(None);
        };
        let [Subscript::Slice(bounds)] = &subscripts[..] else { return Ok(None) };
        let [start, Some(end), None] = &**bounds else { return Ok(None) };
        if operand.may_use(name)
            || earlier.iter().any(|it| it.0.may_use(name))
            || start.iter().any(|it| it.may_use(name))
        {
            return Ok(None);
        }
        let seq = self.postfix(operand, earlier)?;
        let start = start.as_ref().map_or(Ok(self.none), |start| self.expr(start))?;
        let (own_end, end) = self.traced(end, variable)?;
        let axes = Box::new((Axis::Slice([start, own_end, self.none]), None));
        let slice =
            self.produce(self.emitter.top, span, |to| Op::Subscript { to, subject: seq, axes });
        Ok(Some((slice, PrefixTotal { seq, start, end, pattern: None })))
    }
}
