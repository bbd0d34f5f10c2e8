//! Statements and searches: `least`, `repeat`, `print`, `require` and `assert`.

use nthly_core::Int;

use super::code::Block;
use super::machine::Machine;
use super::val::{Kind, RuleRef, Val};
use crate::error::excerpt;
use crate::syntax::Span;
use crate::syntax::ast::Comparison;
use crate::{Error, ErrorKind, Event, Probe, Result, Value};

/// The letters of a limit that are worked out to show its start.
const LIMIT_SHOWN: i64 = 100;

/// A `least` under way: the stride doubles until the condition holds, and then a bisection follows.
pub(super) struct Search {
    pub(super) probe: Int,
    /// The least value that has not been ruled out, and the least that is known to hold.
    low: Int,
    high: Option<Int>,
    stride: Int,
    probes: Vec<Probe>,
    /// The last comparison that the condition made, where it is recorded.
    pub(super) test: Option<String>,
}

/// A `repeat` under way.
pub(super) struct Rounds {
    done: Int,
    /// `None` runs until the input ends.
    wanted: Option<Int>,
    reads_before: Option<u64>,
}

impl Machine<'_> {
    pub(super) fn pop_truth(&mut self) -> Result<bool> {
        let value = self.pop();
        self.truth(&value)
    }

    pub(super) fn begin_least(&mut self) -> Result<()> {
        let low = self.pop().to_int("the start of a search", self.engine())?;
        self.searches.push(Search {
            probe: low.clone(),
            low,
            high: None,
            stride: Int::ONE,
            probes: Vec::new(),
            test: None,
        });
        Ok(())
    }

    /// Returns whether there is another value to try. If not, the answer is on the stack.
    pub(super) fn test_least(&mut self, name: &str) -> Result<bool> {
        let holds = self.pop_truth()?;
        let Some(mut search) = self.searches.pop() else { return Ok(false) };
        if self.is_recording() {
            search.probes.push(Probe {
                value: search.probe.clone(),
                test: search.test.take(),
                holds,
            });
        }
        if holds {
            search.high = Some(search.probe.clone());
        } else {
            search.low = &search.probe + 1;
        }
        search.probe = match &search.high {
            Some(high) if *high == search.low => {
                self.stack.push(search.low.into());
                self.record(|machine| Event::Least {
                    expression: machine.with_numbers(None),
                    name: name.to_owned(),
                    probes: search.probes,
                });
                return Ok(false);
            }
            Some(high) => (&search.low + high).div_mod(&2.into()).unwrap_or_default().0,
            None => {
                let probe = (&search.probe + &search.stride).within_limit()?;
                search.stride = &search.stride * 2;
                probe
            }
        };
        (0..3).try_for_each(|_| self.engine().budget().spend_on(&search.probe))?;
        self.searches.push(search);
        Ok(true)
    }

    pub(super) fn begin_repeat(&mut self, is_counted: bool) -> Result<()> {
        let wanted = is_counted
            .then(|| self.pop().to_int("the number of rounds", self.engine()))
            .transpose()?;
        self.rounds.push(Rounds { done: Int::ZERO, wanted, reads_before: None });
        Ok(())
    }

    /// Returns whether there is another round.
    pub(super) fn next_round(&mut self, block: &Block) -> Result<bool> {
        let (reads, Some(mut rounds)) =
            (self.reads.as_ref().map_or(0, |(count, _)| *count), self.rounds.pop())
        else {
            return Ok(false);
        };
        match &rounds.wanted {
            Some(wanted) if rounds.done >= *wanted => return Ok(false),
            None if self.io.input.is_at_end() => return Ok(false),
            None if rounds.reads_before.replace(reads) == Some(reads) => {
                let error =
                    Error::mistake("this block runs until the input ends, but reads nothing");
                return Err(error.with_help(
                    "put a `read` in it, or give the number of rounds, as in `repeat 5 { … }`",
                ));
            }
            _ => rounds.done += &Int::ONE,
        }
        self.engine().budget().spend(block.slots.len() as u64)?;
        block.slots.iter().for_each(|&slot| self.state.slots[slot] = None);
        for &(slot, rule) in &block.rules {
            self.state.rules[rule].forget();
            self.state.slots[slot] =
                Some(Val::Rule(RuleRef { rule, round: self.state.rules[rule].round }));
        }
        if let Some(counter) = block.counter {
            self.state.slots[counter] = Some(rounds.done.clone().into());
        }
        self.rounds.push(rounds);
        Ok(true)
    }

    pub(super) fn print(&mut self, count: usize, has_end: bool) -> Result<()> {
        let end = has_end.then(|| self.pop().to_text("`end`", self.engine())).transpose()?;
        let values = self.pop_many(count).into_iter().map(|value| self.export(&value));
        let values = values.collect::<Result<Vec<_>>>()?;
        self.engine().budget().spend(10)?;
        self.io.output.print(&values, end.as_deref().unwrap_or("\n"), &mut self.state.engine)?;
        self.record(|machine| Event::Print { expression: machine.with_numbers(None), values });
        Ok(())
    }

    /// The value as the world outside the machine sees it.
    pub(super) fn export(&mut self, value: &Val) -> Result<Value> {
        Ok(match value {
            Val::None => Value::None,
            Val::Bool(truth) => Value::Bool(*truth),
            Val::Int(_) | Val::Len(_) => {
                let integer = value.to_int("", self.engine())?;
                self.engine().budget().spend_on_product(&integer, &integer)?;
                Value::Int(integer)
            }
            Val::Seq(seq, Kind::Text) => Value::Text(seq.clone()),
            Val::Seq(seq, Kind::List) => Value::List(seq.clone()),
            Val::Limit(limit) => {
                let (start, kind) = self.prefix_of(limit, &LIMIT_SHOWN.into())?;
                let start = self.engine().slice(&start, None, Some(LIMIT_SHOWN.into()))?;
                Value::Limit(Box::new(self.export(&Val::Seq(start, kind))?))
            }
            Val::Grid(grid, _) => Value::Grid((**grid).clone()),
            Val::Curve(window) => Value::Curve((**window).clone()),
            Val::Rule(rule) => {
                Value::Symbol(format!("<rule {}>", self.state.rules[rule.rule].name))
            }
            Val::Builtin(builtin) => Value::Symbol(format!("<rule {}>", builtin.name())),
            Val::Morphism(pasted) => Value::Symbol(format!("morphism({:?})", pasted.notation)),
            Val::Inf => Value::Symbol("inf".to_owned()),
        })
    }

    pub(super) fn require(&mut self) -> Result<()> {
        if self.pop_truth()? {
            return Ok(());
        }
        let error = Error::new(
            ErrorKind::Input,
            format!("the input must have `{}`", self.text_in_hand(None)),
        );
        Err(error.with_label(format!("this is `{}`", excerpt(&self.with_numbers(None)))))
    }

    pub(super) fn assert(&mut self) -> Result<()> {
        if !self.pop_truth()? {
            return Err(Error::mistake("this assertion is false")
                .with_label(format!("this is `{}`", excerpt(&self.with_numbers(None)))));
        }
        self.record(|machine| Event::Assert { claim: machine.text_in_hand(None), sides: None });
        Ok(())
    }

    pub(super) fn assert_comparison(
        &mut self,
        comparison: Comparison,
        spans: &[Span; 2],
    ) -> Result<()> {
        let values = self.pop_many(2);
        let sides = |machine: &mut Self| {
            [0, 1].map(|side| {
                (machine.with_numbers(Some(&spans[side])), machine.described(&values[side]))
            })
        };
        if !self.compare(comparison, &values[0], &values[1])? {
            let [(_, left), (_, right)] = sides(self);
            return Err(Error::mistake("this assertion is false")
                .with_label(format!("the left side is {left}, and the right side is {right}")));
        }
        self.record(|machine| Event::Assert {
            claim: machine.text_in_hand(None),
            sides: Some(sides(machine)),
        });
        Ok(())
    }
}
