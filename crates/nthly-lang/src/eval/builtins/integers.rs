//! Builtins on integers and short text.

use std::cmp::Ordering;

use nthly_core::Int;

use super::{Arguments, Builtin};
use crate::error::excerpt;
use crate::eval::machine::Machine;
use crate::eval::operators::on_integers;
use crate::eval::val::{Kind, Val};
use crate::syntax::ast::Arithmetic;
use crate::{Error, Result};

pub(super) const ALL: &[Builtin] = &[
    Builtin {
        signature: "print(…, end=\"\\n\")",
        description: "A statement that prints values with a space between them, and then `end`.",
        example: ("print(1, \"a\", end=\"!\")", "1 a!"),
        run: |_, _| {
            Err(Error::mistake("`print` is a statement, and has no value")
                .with_help("put it on a line of its own"))
        },
    },
    Builtin {
        signature: "min(a, …)",
        description: "The least of several values, or of the letters of one sequence.",
        example: ("min(len(burger(10^4)), 10^18)", "1000000000000000000"),
        run: |machine, arguments| extreme(machine, arguments, Ordering::Less),
    },
    Builtin {
        signature: "max(a, …)",
        description: "The greatest of several values, or of the letters of one sequence.",
        example: ("max([3, 9, 4] * inf)", "9"),
        run: |machine, arguments| extreme(machine, arguments, Ordering::Greater),
    },
    Builtin {
        signature: "abs(n)",
        description: "n without its sign.",
        example: ("abs(-7)", "7"),
        run: |machine, arguments| Ok(arguments.int(0, machine)?.abs().into()),
    },
    Builtin {
        signature: "ceil_div(a, b)",
        description: "a divided by b, rounded up.",
        example: ("ceil_div(7, 2)", "4"),
        run: |machine, arguments| {
            let (dividend, divisor) = (arguments.int(0, machine)?, arguments.int(1, machine)?);
            Ok((-on_integers(
                Arithmetic::FloorDivide,
                &-dividend,
                &divisor,
                machine.engine().budget(),
            )?)
            .into())
        },
    },
    Builtin {
        signature: "isqrt(n)",
        description: "The square root, rounded down.",
        example: ("isqrt(10^20 - 1)", "9999999999"),
        run: |machine, arguments| {
            let value = arguments.int(0, machine)?;
            machine.engine().budget().spend_on_product(&value, &value)?;
            let root = value
                .isqrt()
                .ok_or(nthly_core::Error::Negative { what: "the argument of `isqrt`", value });
            Ok(root?.into())
        },
    },
    Builtin {
        signature: "bit_length(n)",
        description: "The number of binary digits, without the sign.",
        example: ("bit_length(8)", "4"),
        run: |machine, arguments| Ok(Int::from(arguments.int(0, machine)?.bit_len()).into()),
    },
    Builtin {
        signature: "trailing_zeros(n)",
        description: "How often 2 divides n, which is not 0.",
        example: ("trailing_zeros(24)", "3"),
        run: |machine, arguments| {
            let zeros = arguments.int(0, machine)?.trailing_zeros();
            Ok(Int::from(zeros.ok_or_else(|| Error::mistake("the trailing zeros of 0 never end"))?)
                .into())
        },
    },
    Builtin {
        signature: "popcount(n)",
        description: "The number of binary ones, without the sign.",
        example: ("popcount(23)", "4"),
        run: |machine, arguments| Ok(Int::from(arguments.int(0, machine)?.count_ones()).into()),
    },
    Builtin {
        signature: "ord(c)",
        description: "The Unicode number of a character.",
        example: ("ord(\"a\")", "97"),
        run: |machine, arguments| {
            let letter =
                arguments.convert(0, |value, role| value.to_letter(role, machine.engine()))?;
            let character = letter
                .as_char()
                .ok_or_else(|| arguments.values[0].is_not("text", &arguments.role(0)))?;
            Ok(Int::from(u32::from(character)).into())
        },
    },
    Builtin {
        signature: "chr(n)",
        description: "The character with a Unicode number.",
        example: ("chr(97)", "a"),
        run: |machine, arguments| {
            let code = arguments.int(0, machine)?;
            let character = code.to_u64().and_then(|code| char::from_u32(code.try_into().ok()?));
            let character = character.ok_or_else(|| {
                Error::mistake(format!("no character has the number {}", code.abridged()))
            })?;
            Ok(nthly_core::Letter::from(character).into())
        },
    },
    Builtin {
        signature: "str(x)",
        description: "A value as the text that `print` writes.",
        example: ("\"Case \" + str(6 * 7)", "Case 42"),
        run: |machine, arguments| match &arguments.values[0] {
            Val::Seq(_, Kind::Text) => Ok(arguments.values[0].clone()),
            Val::Seq(..) | Val::Limit(_) => machine.joined(&arguments.values[0], " "),
            Val::Grid(..) | Val::Curve(_) => {
                Err(arguments.values[0].is_not("a number or a sequence", &arguments.role(0)))
            }
            value => {
                let mut written = Vec::new();
                machine.export(value)?.write(&mut written, machine.engine())?;
                machine.engine().budget().spend(20 + written.len() as u64)?;
                Ok(Val::text(&String::from_utf8_lossy(&written)))
            }
        },
    },
    Builtin {
        signature: "int(x)",
        description: "The integer that text spells in decimal digits; 1 for `true` and 0 for `false`.",
        example: ("int(\"-42\") + 1", "-41"),
        run: |machine, arguments| {
            let Val::Seq(digits, Kind::Text) = &arguments.values[0] else {
                return Ok(arguments.int(0, machine)?.into());
            };
            let most = Int::from(2 * nthly_core::limits::DIGITS);
            if machine.engine().len_at_most(digits, &most)? == most {
                return Err(nthly_core::Error::TooManyDigits.into());
            }
            let text = arguments.text(0, machine)?;
            let integer: Int = text
                .trim()
                .parse()
                .map_err(|_| Error::mistake(format!("{:?} is not an integer", excerpt(&text))))?;
            machine.engine().budget().spend_on_product(&integer, &integer)?;
            Ok(integer.within_limit()?.into())
        },
    },
];

fn extreme(machine: &mut Machine<'_>, arguments: &Arguments<'_>, wanted: Ordering) -> Result<Val> {
    if let [_] = arguments.values {
        let alphabet = machine.engine().alphabet(arguments.seq(0, "known set of letters")?.0)?;
        let letter = if wanted == Ordering::Less { alphabet.first() } else { alphabet.last() };
        return letter
            .map(|letter| letter.clone().into())
            .ok_or_else(|| Error::mistake("the sequence is empty"));
    }
    let mut best = &arguments.values[0];
    for value in &arguments.values[1..] {
        if machine.order(value, best)? == wanted {
            best = value;
        }
    }
    Ok(best.clone())
}
