//! Proves for how long a comparison in a `least` will come out as it just did.
//!
//! The answer is the first value of the variable at which it may not, or `inf` if it always will,
//! or `none` where nothing is proved.

use std::rc::Rc;

use nthly_core::{Int, Lack};

use super::estimate::{Estimate, constant};
use super::machine::Machine;
use super::polynomial::IntPolynomial;
use crate::code::{Operand, PrefixTotal, Shape, Sides};
use crate::error::Result;
use crate::operation::convert::CHECKED;

use crate::operation::list::as_integers;
use crate::operation::pattern::with_pattern;
use crate::operation::subscript::slice;
use crate::syntax::operator::{Arithmetic, Relation};
use crate::value::{Object, Task};

/// How deep rules that call rules are seen through.
const CALLS: usize = 8;

impl Machine<'_> {
    pub(super) fn forecast(
        &mut self,
        sides: Sides,
        shapes: &[Rc<Shape>; 2],
    ) -> Result<Task<Object>> {
        let Some(now) = self.searches.last().and_then(|search| search.forecast_from()) else {
            return Task::done(Object::None);
        };
        self.context.spend(40)?;
        let Sides { relation, left, right } = sides;
        match (&*shapes[0], &*shapes[1]) {
            (Shape::Prefix(prefix), Shape::Fixed(_)) => {
                return self.forecast_total(
                    prefix,
                    [left, right],
                    matches!(relation, Relation::Greater | Relation::AtMost),
                    relation,
                    now,
                );
            }
            (Shape::Fixed(_), Shape::Prefix(prefix)) => {
                return self.forecast_total(
                    prefix,
                    [right, left],
                    matches!(relation, Relation::Less | Relation::AtLeast),
                    relation,
                    now,
                );
            }
            _ => {}
        }
        let (Some(left), Some(right)) =
            (self.estimate(&shapes[0], None, 0)?, self.estimate(&shapes[1], None, 0)?)
        else {
            return Task::done(Object::None);
        };
        let budget = self.context.engine.budget();
        let gap = left.combined(Arithmetic::Subtract, &right, budget)?;
        Task::done(gap.map(|gap| gap.horizon(relation, &now, budget)).transpose()?)
    }

    /// In the shape of a rule, the local registers stand for its `arguments`.
    fn estimate(
        &mut self,
        shape: &Shape,
        arguments: Option<&[Estimate]>,
        calls: usize,
    ) -> Result<Option<Estimate>> {
        macro_rules! known {
            ($estimate:expr) => {
                match $estimate? {
                    Some(estimate) => estimate,
                    None => return Ok(None),
                }
            };
        }
        self.context.spend(4)?;
        Ok(match shape {
            Shape::Unknown | Shape::Prefix(_) => None,
            Shape::Variable => {
                Some(Estimate::exactly(IntPolynomial::new(vec![Int::ZERO, Int::ONE])))
            }
            Shape::Fixed(parameter)
                if let (Some(arguments), false) = (arguments, parameter.is_global()) =>
            {
                arguments.get(parameter.address(0)).cloned()
            }
            Shape::Fixed(value) => self.exact(*value)?.map(|it| Estimate::exactly(constant(it))),
            Shape::Negated(operand) => Some(
                known!(self.estimate(operand, arguments, calls))
                    .negated(self.context.engine.budget())?,
            ),
            Shape::Chain(first, rest) => {
                let mut left = known!(self.estimate(first, arguments, calls));
                for (operator, operand) in rest {
                    let right = known!(self.estimate(operand, arguments, calls));
                    left = known!(left.combined(*operator, &right, self.context.engine.budget()));
                }
                Some(left)
            }
            Shape::CeilDiv(operands) => {
                let dividend = known!(self.estimate(&operands[0], arguments, calls));
                let (divisor, budget) = (
                    known!(self.estimate(&operands[1], arguments, calls)),
                    self.context.engine.budget(),
                );
                Some(
                    known!(dividend.negated(budget)?.combined(
                        Arithmetic::FloorDivide,
                        &divisor,
                        budget
                    ))
                    .negated(budget)?,
                )
            }
            Shape::Call(callee, shapes) => {
                let (&Object::Rule(rule), true) = (self.get(*callee), calls < CALLS) else {
                    return Ok(None);
                };
                let [only] = &self.context.rules[rule].clauses.all[..] else { return Ok(None) };
                let body = if only.literals().count() == 0 {
                    &self.codes[only.code.0 as usize].shape
                } else {
                    return Ok(None);
                };
                let mut own = Vec::new();
                for shape in shapes {
                    own.push(known!(self.estimate(shape, arguments, calls)));
                }
                self.estimate(body, Some(&own), calls + 1)?
            }
        })
    }

    /// A register's value, if it is an integer within the limit on digits.
    fn exact(&mut self, value: Operand) -> Result<Option<Int>> {
        let ([value], context) = self.operands([value]);
        Ok(value.to_int(context, CHECKED).ok())
    }

    /// The engine finds where a prefix's count or sum first reaches the bound, or one more with
    /// `must_pass`. It looks a few times as far as the prefix goes, which a limit can always give.
    fn forecast_total(
        &mut self,
        prefix: &PrefixTotal,
        [total, bound]: [Operand; 2],
        must_pass: bool,
        relation: Relation,
        now: Int,
    ) -> Result<Task<Object>> {
        let start = if let Object::None = self.get(prefix.start) {
            Some(Int::ZERO)
        } else {
            self.exact(prefix.start)?
        };
        let end = self.estimate(&prefix.end, None, 0)?.filter(|it| it.is_exact() && it.scale == 1);
        let offset = end.and_then(|end| match end.polynomial.coefficients() {
            [offset, slope] if *slope == 1 => Some(offset.clone()),
            _ => None,
        });
        let (Some(start), Some(offset), Some(total), Some(bound)) =
            (start, offset, self.exact(total)?, self.exact(bound)?)
        else {
            return Task::done(Object::None);
        };
        let (end, seq, pattern) = (
            now + &offset,
            self.get(prefix.seq).clone(),
            prefix.pattern.map(|it| self.get(it).clone()),
        );
        let is_equality = matches!(relation, Relation::Equal | Relation::Unequal);
        let target = if must_pass || is_equality && total == bound && pattern.is_some() {
            bound + 1
        } else {
            bound
        };
        if start.is_negative()
            || end.is_negative()
            || !seq.is_sequence()
            || total >= target && pattern.is_none()
        {
            return Task::done(Object::None);
        }
        if total >= target {
            return Task::done(Object::Inf);
        }
        let far = (end.clone().max(start.clone()) * 16 + 64).within_limit()?;
        slice(&seq, Some(start.clone()), Some(far.clone()), self.context)?.map(
            self.context,
            move |context, ahead| {
                let ahead = ahead.to_sequence(context, CHECKED, Lack::End)?;
                let is_whole = context.engine.len(&ahead.seq)? < &far - &start;
                let reached = match pattern {
                    Some(pattern) => {
                        let (seq, word) = with_pattern(ahead, &pattern, context)?;
                        let found = context.engine.find(&seq, &word, target - 1)?;
                        found
                            .map(|at| context.engine.len(&word).map(|len| &start + at + len))
                            .transpose()?
                    }
                    None => {
                        let (seq, passed) =
                            (as_integers(&ahead, context, CHECKED)?, (end - &start).max(Int::ZERO));
                        let rest = context.engine.slice(&seq, Some(passed.clone()), None)?;
                        context
                            .engine
                            .reach(&rest, target - total)?
                            .map(|more| &start + passed + more)
                    }
                };
                Ok(reached
                    .or((!is_whole).then_some(far))
                    .map_or(Object::Inf, |end| (end - offset).into()))
            },
        )
    }
}
