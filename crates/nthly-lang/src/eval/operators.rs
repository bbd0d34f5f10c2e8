//! Arithmetic, joins, repeats, comparisons and truth.

use std::cmp::Ordering;
use std::rc::Rc;

use nthly_core::{Budget, Int, Seq};

use super::limit::Change;
use super::machine::Machine;
use super::val::{Kind, Val};
use crate::syntax::ast::{Arithmetic, Binary, Comparison, Unary};
use crate::{Error, Result};

/// The most letters that `<` looks at to order two sequences.
const LETTERS_ORDERED: i64 = 1 << 20;

impl Machine<'_> {
    pub(super) fn truth(&mut self, value: &Val) -> Result<bool> {
        Ok(match value {
            Val::None => false,
            Val::Bool(truth) => *truth,
            Val::Int(_) | Val::Len(_) => self.order(value, &Int::ZERO.into())?.is_ne(),
            Val::Seq(seq, _) => !seq.is_empty(),
            Val::Inf | Val::Limit(_) => true,
            _ => return Err(value.is_not("true or false", "a condition")),
        })
    }

    pub(super) fn unary(&mut self, operator: Unary, operand: &Val) -> Result<Val> {
        if operator == Unary::Not {
            return Ok(Val::Bool(!self.truth(operand)?));
        }
        let integer = operand.to_int("what follows a sign", self.engine())?;
        self.engine().budget().spend_on(&integer)?;
        Ok(if operator == Unary::Minus { -integer } else { integer }.into())
    }

    #[inline]
    pub(super) fn arithmetic(
        &mut self,
        operator: Arithmetic,
        left: Val,
        right: Val,
    ) -> Result<Val> {
        use Arithmetic::{Add, Multiply, Subtract};
        let is_integer = |value: &Val| matches!(value, Val::Int(_) | Val::Bool(_) | Val::Len(_));
        Ok(match (operator, left, right) {
            (_, Val::Int(left), Val::Int(right)) => {
                on_integers(operator, &left, &right, self.engine().budget())?.into()
            }
            (Add, Val::Len(len), Val::Int(more)) | (Add, Val::Int(more), Val::Len(len)) => {
                Val::Len(Rc::new((len.0.clone(), &len.1 + more)))
            }
            (Subtract, Val::Len(len), Val::Int(less)) => {
                Val::Len(Rc::new((len.0.clone(), &len.1 - less)))
            }
            (Add, Val::Seq(left, left_kind), Val::Seq(right, right_kind)) if left.is_finite() => {
                let kind = Kind::shared(
                    (left_kind, left.is_empty()),
                    (right_kind, right.is_empty()),
                    "join",
                )?;
                self.engine().budget().spend(6)?;
                Val::Seq(left + right, kind)
            }
            (Add, Val::Seq(start, kind), Val::Limit(limit)) if start.is_finite() => {
                self.changed(&limit, Change::Prepend(start, kind))?
            }
            (Add, Val::Seq(..) | Val::Limit(_), Val::Seq(..) | Val::Limit(_)) => {
                return Err(nthly_core::Error::Infinite { what: "end to join anything to" }.into());
            }
            (Multiply, seq @ (Val::Seq(..) | Val::Limit(_)), times)
            | (Multiply, times, seq @ (Val::Seq(..) | Val::Limit(_)))
                if is_integer(&times) || matches!(times, Val::Inf) =>
            {
                self.repeated(seq, &times)?
            }
            (_, left, right) if is_integer(&left) && is_integer(&right) => {
                let (left, right) =
                    (left.to_int("", self.engine())?, right.to_int("", self.engine())?);
                on_integers(operator, &left, &right, self.engine().budget())?.into()
            }
            (_, left, right) => return Err(mismatch(Binary::Arithmetic(operator), &left, &right)),
        })
    }

    fn repeated(&mut self, value: Val, times: &Val) -> Result<Val> {
        self.engine().budget().spend(8)?;
        let times =
            (!matches!(times, Val::Inf)).then(|| times.to_int("", self.engine())).transpose()?;
        match (value, times) {
            (Val::Seq(seq, kind), None) if seq.is_finite() => Ok(Val::Seq(seq.cycle(), kind)),
            (Val::Seq(seq, kind), Some(times)) if seq.is_finite() || times <= 1 => {
                Ok(Val::Seq(seq.repeat(times), kind))
            }
            (limit, Some(times)) if times <= 1 => {
                Ok(if times == 1 { limit } else { Val::Seq(Seq::default(), Kind::Text) })
            }
            _ => Err(nthly_core::Error::Infinite { what: "end to repeat it after" }.into()),
        }
    }

    pub(super) fn compare(
        &mut self,
        comparison: Comparison,
        left: &Val,
        right: &Val,
    ) -> Result<bool> {
        let is_number =
            |value: &Val| matches!(value, Val::Int(_) | Val::Bool(_) | Val::Len(_) | Val::Inf);
        let is_equality = matches!(comparison, Comparison::Equal | Comparison::Unequal);
        let order = match (left, right) {
            _ if is_number(left) && is_number(right) => self.order(left, right)?,
            (Val::Seq(..), Val::Seq(..)) if !is_equality => self.order(left, right)?,
            _ if is_equality => match self.equal(left, right)? {
                Some(is_equal) => return Ok(is_equal == (comparison == Comparison::Equal)),
                None => return Err(mismatch(Binary::Compare(comparison), left, right)),
            },
            _ => return Err(mismatch(Binary::Compare(comparison), left, right)),
        };
        Ok(match comparison {
            Comparison::Equal => order.is_eq(),
            Comparison::Unequal => order.is_ne(),
            Comparison::Less => order.is_lt(),
            Comparison::AtMost => order.is_le(),
            Comparison::Greater => order.is_gt(),
            Comparison::AtLeast => order.is_ge(),
        })
    }

    /// `None` if the two cannot be compared.
    fn equal(&mut self, left: &Val, right: &Val) -> Result<Option<bool>> {
        Ok(Some(match (left, right) {
            (Val::None, other) | (other, Val::None) => matches!(other, Val::None),
            (Val::Seq(left, left_kind), Val::Seq(right, right_kind)) => {
                Kind::shared(
                    (*left_kind, left.is_empty()),
                    (*right_kind, right.is_empty()),
                    "compare",
                )?;
                self.engine().equal(left, right)?
            }
            (Val::Limit(left), Val::Limit(right)) if Rc::ptr_eq(left, right) => true,
            (Val::Limit(_), Val::Limit(_) | Val::Seq(..)) | (Val::Seq(..), Val::Limit(_)) => {
                self.limits_equal(left, right)?
            }
            (Val::Grid(left, left_kind), Val::Grid(right, right_kind)) => {
                let is_empty =
                    |grid: &nthly_core::Grid| grid.rows().is_zero() || grid.cols().is_zero();
                Kind::shared(
                    (*left_kind, is_empty(left)),
                    (*right_kind, is_empty(right)),
                    "compare grids of",
                )?;
                left.equals(right, self.engine())?
            }
            (Val::Curve(_), Val::Curve(_) | Val::Grid(..)) | (Val::Grid(..), Val::Curve(_)) => {
                let (left, right) = (self.as_grid(left, "")?, self.as_grid(right, "")?);
                return self.equal(&Val::Grid(left.0, left.1), &Val::Grid(right.0, right.1));
            }
            _ => return Ok(None),
        }))
    }

    /// The order of two numbers or of two sequences. A huge length is made no more exact than it must be.
    pub(super) fn order(&mut self, left: &Val, right: &Val) -> Result<Ordering> {
        const ROLE: &str = "what is compared";
        let engine = self.engine();
        Ok(match (left, right) {
            (Val::Int(left), Val::Int(right)) => {
                engine.budget().spend_on(left)?;
                left.cmp(right)
            }
            (Val::Seq(left, left_kind), Val::Seq(right, right_kind)) => {
                Kind::shared(
                    (*left_kind, left.is_empty()),
                    (*right_kind, right.is_empty()),
                    "compare",
                )?;
                return self.order_of_sequences(left, right);
            }
            (Val::Inf, Val::Inf) => Ordering::Equal,
            (Val::Inf, Val::Int(_) | Val::Bool(_) | Val::Len(_)) => Ordering::Greater,
            (Val::Len(left), Val::Len(right)) if left.0.identity() == right.0.identity() => {
                left.1.cmp(&right.1)
            }
            (Val::Len(len), Val::Int(_) | Val::Bool(_) | Val::Len(_)) => {
                match right.to_int(ROLE, engine) {
                    Ok(other) => {
                        let other = other - &len.1;
                        engine.len_at_most(&len.0, &other + 1)?.cmp(&other)
                    }
                    // The other length is past the limit on integers, but this one may not be.
                    Err(_) => {
                        let this = left.to_int(ROLE, engine)?;
                        self.order(right, &this.into())?.reverse()
                    }
                }
            }
            (Val::Int(_) | Val::Bool(_) | Val::Len(_), Val::Len(_) | Val::Inf) => {
                self.order(right, left)?.reverse()
            }
            _ => left.to_int(ROLE, engine)?.cmp(&right.to_int(ROLE, engine)?),
        })
    }

    fn order_of_sequences(&mut self, left: &Seq, right: &Seq) -> Result<Ordering> {
        let engine = self.engine();
        for len in [64, LETTERS_ORDERED] {
            let [left, right] = [left, right].map(|seq| {
                let start = engine.slice(seq, None, Some(len.into()))?;
                engine.letters(&start)
            });
            let (left, right) = (left?, right?);
            if left != right || left.len() < len as usize {
                return Ok(left.cmp(&right));
            }
        }
        let error = || {
            Error::refusal(format!(
                "cannot order sequences that agree for their first {LETTERS_ORDERED} letters"
            ))
        };
        engine
            .equal(left, right)?
            .then_some(Ordering::Equal)
            .ok_or_else(|| error().with_help("compare later slices of them"))
    }
}

pub(super) fn on_integers(
    operator: Arithmetic,
    left: &Int,
    right: &Int,
    budget: &mut Budget,
) -> Result<Int> {
    let mut divide = || {
        budget.spend_on_product(left, right)?;
        budget.spend_on_product(left, right)?;
        left.div_mod(right).ok_or_else(|| Error::mistake("division by zero"))
    };
    let result = match operator {
        Arithmetic::Add => left + right,
        Arithmetic::Subtract => left - right,
        Arithmetic::FloorDivide => divide()?.0,
        Arithmetic::Remainder => divide()?.1,
        Arithmetic::Divide => match divide()? {
            (quotient, remainder) if remainder.is_zero() => quotient,
            (_, remainder) => {
                return Err(Error::mistake(format!(
                    "{} / {} is not a whole number",
                    left.abridged(),
                    right.abridged()
                ))
                .with_label(format!("leaves a remainder of {}", remainder.abridged()))
                .with_help("`//` rounds down, and `ceil_div(x, y)` rounds up"));
            }
        },
        Arithmetic::Multiply => {
            budget.spend_on_product(left, right)?;
            left * right
        }
        Arithmetic::Power => {
            let power = left.pow(right)?;
            budget.spend(4)?;
            budget.spend_on_product(&power, &power)?;
            power
        }
    };
    budget.spend_on(&result)?;
    Ok(result.within_limit()?)
}

#[cold]
fn mismatch(operator: Binary, left: &Val, right: &Val) -> Error {
    let error = Error::mistake(format!(
        "`{}` does not work on {} and {}",
        operator.symbol(),
        left.noun(),
        right.noun()
    ));
    let either = |test: fn(&Val) -> bool| test(left) || test(right);
    let has_integer = either(|it| matches!(it, Val::Int(_)));
    let help = if either(|it| matches!(it, Val::None)) {
        "`x ?? y` gives y where x is `none`"
    } else if either(|it| matches!(it, Val::Inf)) {
        "`inf` is no number. `f(inf)` needs a base clause, and a general one that reads `f(n) = f(n-1) + …`"
    } else if either(|it| matches!(it, Val::Rule(_) | Val::Builtin(_) | Val::Morphism(_))) {
        "call the rule, as in `f(3)`"
    } else if either(|it| matches!(it, Val::Grid(..))) {
        "grids are put together with `beside` and `above`"
    } else if has_integer && either(|it| matches!(it, Val::Seq(_, Kind::Text))) {
        "a letter of a list is an integer, such as 1, and a letter of text is text, such as \"1\"; `str` and `int` convert"
    } else if has_integer && either(|it| matches!(it, Val::Seq(_, Kind::List))) {
        "`[n]` is a list of one integer, and `apply(f, s)` changes each letter"
    } else {
        return error;
    };
    error.with_help(help)
}
