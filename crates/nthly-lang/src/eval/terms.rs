//! The terms of a sequence or a rule, one after another.

use nthly_core::Int;

use super::code::Program;
use super::machine::Machine;
use super::val::Val;
use crate::{Error, Result};

/// The most terms that one descent starts, and then one cursor reads.
const STRETCH: u64 = 1 << 16;

type Visit<'a> = &'a mut dyn FnMut(&Int, &str) -> Result<()>;

impl Machine<'_> {
    pub(crate) fn terms(
        &mut self,
        program: &Program,
        offset: &Int,
        from: &Int,
        count: u64,
        visit: Visit<'_>,
    ) -> Result<()> {
        let last = self.result_of(program)?;
        if from < offset {
            return Err(Error::mistake(format!(
                "the terms start at n = {offset}, so there is none at n = {from}"
            )));
        }
        match last {
            Val::Seq(..) | Val::Limit(_) => {
                self.terms_of_sequence(&last, offset, from, count, visit)
            }
            Val::Rule(_) | Val::Builtin(_) => (0..count).try_for_each(|done| {
                let n = from + Int::from(done);
                self.engine().budget().refill();
                let term = self.call(&last, vec![n.clone().into()])?;
                visit(
                    &n,
                    &term.to_letter(&format!("the term at n = {n}"), self.engine())?.to_string(),
                )
            }),
            _ => Err(Error::mistake(format!(
                "the program must end in a sequence or a rule, but ends in {}",
                last.noun()
            ))
            .with_help("end it as in `thue_morse` or `a(n) = n * n`")),
        }
    }

    fn terms_of_sequence(
        &mut self,
        seq: &Val,
        offset: &Int,
        from: &Int,
        count: u64,
        visit: Visit<'_>,
    ) -> Result<()> {
        let (mut n, mut text) = (from.clone(), String::new());
        for done in (0..count).step_by(STRETCH as usize) {
            let (start, len) = (&n - offset, STRETCH.min(count - done));
            self.engine().budget().refill();
            let stretch = self.slice(seq, Some(start.clone()), Some(start + Int::from(len)))?;
            let letters = self.state.engine.letters(stretch.to_seq("", "end")?.0)?;
            for letter in &letters {
                text.clear();
                let _ = std::fmt::Write::write_fmt(&mut text, format_args!("{letter}"));
                visit(&n, &text)?;
                n += &Int::ONE;
            }
            if (letters.len() as u64) < len {
                break;
            }
        }
        Ok(())
    }
}
