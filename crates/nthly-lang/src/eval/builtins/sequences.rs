//! Builtins that build and question sequences.

use std::rc::Rc;

use nthly_core::{Int, Letter, Morphism, Seq};

use super::{Arguments, Builtin};
use crate::eval::limit::Change;
use crate::eval::machine::Machine;
use crate::eval::val::{Kind, Val};
use crate::{Error, Result};

pub(super) const ALL: &[Builtin] = &[
    Builtin {
        signature: "len(s, mod=none)",
        description: "The number of letters. A length that is only compared may be of any size.",
        example: ("len(burger(50))", "4503599627370493"),
        run: len,
    },
    Builtin {
        signature: "count(s, p, mod=none)",
        description: "How often the letter or word p occurs, overlaps included. In a grid, p is a letter.",
        example: ("count(thue_morse[:10^18], \"11\")", "166666666666666667"),
        run: count,
    },
    Builtin {
        signature: "sum(s, mod=none)",
        description: "The sum of a list.",
        example: ("sum(range(1, 101))", "5050"),
        run: |machine, arguments| {
            let seq = list(arguments.seq(0, "sum")?)?;
            Ok(match arguments.optional_int(machine)? {
                Some(modulus) => machine.engine().sum_mod(seq, modulus)?,
                None => machine.engine().sum(seq)?,
            }
            .into())
        },
    },
    Builtin {
        signature: "get(s, i)",
        description: "`s[i]`, or `none` past the end.",
        example: ("get(\"abc\", 7) ?? \".\"", "."),
        run: |machine, arguments| {
            let position = arguments.int(1, machine)?;
            let (seq, _) = machine.reaching(&arguments.values[0], &position)?;
            Ok(machine.engine().get(&seq, position)?.into())
        },
    },
    Builtin {
        signature: "find(s, p, k=0)",
        description: "Where occurrence k (from 0) of p starts; `none` is proved absence. On a curve, `[row, col]` of visit p.",
        example: ("find(fibonacci_word, 1, 10^9)", "2618033990"),
        run: find,
    },
    Builtin {
        signature: "reach(s, h)",
        description: "The smallest n for which the first n items sum to at least h, or `none`.",
        example: ("reach([5, -1] * inf, 6)", "3"),
        run: |machine, arguments| {
            let height = arguments.int(1, machine)?;
            search(machine, arguments, |machine, seq, kind| {
                Ok(machine.engine().reach(list((seq, kind))?, &height)?)
            })
        },
    },
    Builtin {
        signature: "peak(s)",
        description: "The largest sum of a prefix, the empty one included.",
        example: ("peak([5, -1] * 3)", "13"),
        run: |machine, arguments| {
            Ok(machine.engine().peak(list(arguments.seq(0, "peak")?)?)?.into())
        },
    },
    Builtin {
        signature: "cuts(s, k)",
        description: "How many rule calls a cut after k letters goes through. A cut at a call's edge is outside it.",
        example: ("cuts(bar(3), 6)", "2"),
        run: |machine, arguments| {
            let position = arguments.int(1, machine)?;
            Ok(machine.engine().cuts(arguments.seq(0, "outermost call")?.0, position)?.into())
        },
    },
    Builtin {
        signature: "reverse(s)",
        description: "The letters from last to first.",
        example: ("reverse(\"moo\")", "oom"),
        run: |_, arguments| {
            arguments.seq(0, "reverse").and_then(|(seq, kind)| Ok(Val::Seq(seq.reverse()?, kind)))
        },
    },
    Builtin {
        signature: "range(a, b=a)",
        description: "The list a, …, b − 1. `range(n)` is `range(0, n)`.",
        example: ("range(3, 7)", "3 4 5 6"),
        run: |machine, arguments| {
            let first = arguments.int(0, machine)?;
            let (start, end) = arguments
                .optional_int(machine)?
                .map_or((Int::ZERO, first.clone()), |end| (first, end));
            Ok(Val::Seq(Seq::range(start, end), Kind::List))
        },
    },
    Builtin {
        signature: "join(s, separator=\"\")",
        description: "The letters as text, with a separator between them.",
        example: ("join(thue_morse[:8], \",\")", "0,1,1,0,1,0,0,1"),
        run: |machine, arguments| {
            let separator =
                arguments.optional.as_ref().map(|_| arguments.text(1, machine)).transpose()?;
            machine.joined(&arguments.values[0], &separator.unwrap_or_default())
        },
    },
];

fn list((seq, kind): (&Seq, Kind)) -> Result<&Seq> {
    if kind == Kind::List || seq.is_empty() {
        return Ok(seq);
    }
    Err(Error::mistake("only a list can be summed, and this is text")
        .with_help("`apply(int, s)` makes a list of digits, and `count(s, \"a\")` counts a letter"))
}

fn len(machine: &mut Machine<'_>, arguments: &Arguments<'_>) -> Result<Val> {
    if let Val::Grid(..) | Val::Curve(_) = arguments.values[0] {
        return Err(Error::mistake("a grid has no length")
            .with_help("`rows(g)` and `cols(g)` give its size"));
    }
    let (seq, _) = arguments.seq(0, "length")?;
    if let Some(modulus) = arguments.optional_int(machine)? {
        return Ok(machine.engine().len_mod(seq, modulus)?.into());
    }
    let huge = Int::from(i64::MAX);
    if seq.is_finite() && machine.engine().len_at_most(seq, &huge)? == huge {
        return Ok(Val::Len(Rc::new((seq.clone(), Int::ZERO))));
    }
    Ok(machine.engine().len(seq)?.into())
}

fn count(machine: &mut Machine<'_>, arguments: &Arguments<'_>) -> Result<Val> {
    let modulus = arguments.optional_int(machine)?;
    if let Val::Grid(..) | Val::Curve(_) = arguments.values[0] {
        let count = super::grids::count(machine, arguments)?;
        let Some(modulus) = modulus else { return Ok(count.into()) };
        return Ok(machine.engine().sum_mod(&Seq::from([count]), modulus)?.into());
    }
    let (seq, kind) = arguments.seq(0, "count")?;
    let pattern = machine.pattern(arguments, seq, kind)?;
    Ok(match modulus {
        Some(modulus) => machine.engine().count_mod(seq, &pattern, modulus)?,
        None => machine.engine().count(seq, &pattern)?,
    }
    .into())
}

fn find(machine: &mut Machine<'_>, arguments: &Arguments<'_>) -> Result<Val> {
    if let (Val::Curve(window), None) = (&arguments.values[0], &arguments.optional) {
        let visit = arguments.int(1, machine)?;
        return machine.cell_of_visit(window, &visit);
    }
    let occurrence = arguments.optional_int(machine)?.unwrap_or_default();
    search(machine, arguments, |machine, seq, kind| {
        let pattern = machine.pattern(arguments, seq, kind)?;
        Ok(machine.engine().find(seq, &pattern, &occurrence)?)
    })
}

/// Asks the first argument, or longer and longer prefixes of it if it is a limit.
fn search(
    machine: &mut Machine<'_>,
    arguments: &Arguments<'_>,
    ask: impl Fn(&mut Machine<'_>, &Seq, Kind) -> Result<Option<Int>>,
) -> Result<Val> {
    if let Val::Limit(limit) = &arguments.values[0] {
        return Ok(machine
            .search_limit(limit, |machine, (seq, kind)| ask(machine, seq, *kind))?
            .into());
    }
    let (seq, kind) = arguments.seq(0, "end")?;
    Ok(ask(machine, seq, kind)?.into())
}

impl Machine<'_> {
    /// The second argument as a pattern for `seq`. In a list, text of digits stands for those digits.
    fn pattern(&mut self, arguments: &Arguments<'_>, seq: &Seq, kind: Kind) -> Result<Seq> {
        let (pattern, own_kind) = match &arguments.values[1] {
            Val::Int(_) | Val::Bool(_) | Val::Len(_) => {
                (Seq::from([arguments.int(1, self)?]), Kind::List)
            }
            _ => arguments
                .seq(1, "end, so it cannot be a pattern")
                .map(|(pattern, kind)| (pattern.clone(), kind))?,
        };
        if own_kind == kind || seq.is_empty() || pattern.is_empty() {
            return Ok(pattern);
        }
        let digit =
            |letter: Letter| Some((letter.clone(), Seq::from([letter.as_char()?.to_digit(10)?])));
        match self.engine().alphabet(&pattern)?.into_iter().map(digit).collect::<Option<Morphism>>()
        {
            Some(digits) => Ok(self.engine().apply(&digits, &pattern)?),
            None if kind == Kind::Text => {
                Err(Error::mistake("the sequence is text, but the pattern is of integers")
                    .with_help("put the pattern in quotes, as in `\"1\"`"))
            }
            None => Err(Error::mistake(
                "the sequence is a list, but the pattern is text that is not all digits",
            )
            .with_help("give the pattern as a list, as in `[1, -1]`")),
        }
    }

    /// The letters of a sequence as text, which is no more written out than the sequence is.
    pub(super) fn joined(&mut self, value: &Val, separator: &str) -> Result<Val> {
        let after_first = Some(Int::from(separator.chars().count()));
        if let Val::Limit(limit) = value {
            let spelled = self.changed(limit, Change::Spell(separator.into()))?;
            return self.slice(&spelled, after_first, None);
        }
        let spelled = self.spelled(value.to_seq("what is joined", "end")?.0, separator)?;
        self.slice(&spelled, after_first, None)
    }

    /// Each letter as text, after `separator`.
    pub(in crate::eval) fn spelled(&mut self, seq: &Seq, separator: &str) -> Result<Val> {
        let spell =
            |letter: Letter| (letter.clone(), Seq::from(format!("{separator}{letter}").as_str()));
        let spelling = self.engine().alphabet(seq)?.into_iter().map(spell).collect();
        Ok(Val::Seq(self.engine().apply(&spelling, seq)?, Kind::Text))
    }
}
