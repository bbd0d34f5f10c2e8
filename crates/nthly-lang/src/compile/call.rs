//! Compiles calls and subscripts.

use super::compiler::Compiler;
use crate::builtins::Builtin;
use crate::code::{Axis, CallSite, Op, Operand, Reducer};
use crate::error::Result;
use crate::source::Span;
use crate::syntax::ast::{ArgumentList, Expr, ExprKind, Subscript, Suffix};
use crate::value::Signature;

impl Compiler<'_> {
    pub(super) fn postfix(
        &mut self,
        operand: &Expr,
        suffixes: &[(Suffix, Span)],
    ) -> Result<Operand> {
        let mark = self.emitter.top;
        let (mut value, suffixes) =
            match (operand.as_name().and_then(|it| self.builtin(it)), suffixes) {
                (Some(builtin), [(Suffix::Call(arguments), span), rest @ ..]) => {
                    (self.builtin_call(builtin, arguments, span)?, rest)
                }
                _ => (self.expr(operand)?, suffixes),
            };
        for (suffix, span) in suffixes {
            value = match suffix {
                Suffix::Call(list) => {
                    let arguments = self.exprs(list.values())?.into();
                    let names = list.named.iter().map(|(name, _)| name.text.clone()).collect();
                    self.call(mark, value, CallSite { arguments, names }, span)
                }
                Suffix::Subscripts(subscripts) => {
                    let axes =
                        subscripts.iter().map(|it| self.axis(it)).collect::<Result<Vec<_>>>()?;
                    let axes = Box::new((axes[0], axes.get(1).copied()));
                    self.produce(mark, span, |to| Op::Subscript { to, subject: value, axes })
                }
            };
        }
        Ok(value)
    }

    pub(super) fn call(
        &mut self,
        mark: usize,
        callee: Operand,
        site: CallSite,
        span: &Span,
    ) -> Operand {
        self.emitter.always_recurs |= self.emitter.rule == Some(callee) && !self.emitter.has_branch;
        self.produce(mark, span, |to| Op::Call { to, callee, site: Box::new(site) })
    }

    fn axis(&mut self, subscript: &Subscript) -> Result<Axis> {
        match subscript {
            Subscript::At(position) => self.expr(position).map(Axis::At),
            Subscript::Slice(bounds) => {
                let [start, end, step] = bounds
                    .each_ref()
                    .map(|it| it.as_ref().map_or(Ok(self.none), |it| self.expr(it)));
                Ok(Axis::Slice([start?, end?, step?]))
            }
        }
    }

    fn builtin_call(
        &mut self,
        builtin: &'static Builtin,
        list: &ArgumentList,
        span: &Span,
    ) -> Result<Operand> {
        let (mark, name) = (self.emitter.top, builtin.signature.name());
        let placed = match (reducer_named(name), &list.placed[..], &list.named[..]) {
            (
                Some(reducer),
                [Expr { kind: ExprKind::Comprehension(item, generators), span }],
                [],
            ) => {
                vec![self.comprehension(item, generators, Some(reducer), span)?]
            }
            _ => self.exprs(&list.placed)?.into(),
        };
        let named =
            list.named.iter().map(|(name, value)| Ok((name.text.as_str(), self.expr(value)?)));
        let named = named.collect::<Result<_>>()?;
        self.finish_builtin_call(mark, builtin, placed, named, span)
    }

    pub(super) fn finish_builtin_call(
        &mut self,
        mark: usize,
        builtin: &'static Builtin,
        placed: Vec<Operand>,
        named: Vec<(&str, Operand)>,
        span: &Span,
    ) -> Result<Operand> {
        if let (name @ ("min" | "max"), &[left, right], []) =
            (builtin.signature.name(), &placed[..], &named[..])
        {
            return Ok(self.produce(mark, span, |to| Op::Extreme {
                is_max: name == "max",
                to,
                left,
                right,
            }));
        }
        let arguments = self.arrange(&builtin.signature, placed, named, span)?.into();
        Ok(self.produce(mark, span, |to| Op::CallBuiltin { to, builtin, arguments }))
    }

    pub(super) fn arrange(
        &self,
        signature: &Signature,
        placed: Vec<Operand>,
        named: Vec<(&str, Operand)>,
        span: &Span,
    ) -> Result<Vec<Operand>> {
        let arranged =
            signature.arrange(placed, named).map_err(|it| it.at(&self.source, span.clone()))?;
        Ok(arranged.into_iter().map(|it| it.unwrap_or(self.none)).collect())
    }
}

fn reducer_named(name: &str) -> Option<Reducer> {
    Some(match name {
        "sum" => Reducer::Sum,
        "min" => Reducer::Min,
        "max" => Reducer::Max,
        "any" => Reducer::Any,
        "all" => Reducer::All,
        _ => return None,
    })
}
