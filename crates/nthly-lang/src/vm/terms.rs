//! The terms of a sequence or a rule, one after another.

use nthly_core::{Int, Lack};
use nthly_text::{abridged, message};

use super::machine::Machine;
use crate::error::{Error, Result};
use crate::operation::convert::CHECKED;
use crate::operation::describe::{noun, written};
use crate::operation::list::values_of;
use crate::operation::subscript::reaching;
use crate::value::{Object, Task};

/// The most terms that one descent starts, and then one cursor reads.
const STRETCH: u64 = 1 << 16;

/// Takes the n of some terms' first, and those terms.
pub(crate) type TermSink<'a> = &'a mut dyn FnMut(&Int, &[Int]) -> Result<()>;

impl Machine<'_> {
    /// Hands over terms of `last` as soon as they are known. Each handful has a whole budget.
    pub(crate) fn terms(
        &mut self,
        last: &Object,
        [offset, from]: [&Int; 2],
        count: u64,
        visit: TermSink<'_>,
    ) -> Result<()> {
        if from < offset {
            let [offset, from] = [offset, from].map(abridged);
            return Err(Error::mistake(message!(terms_start_later, offset, from)));
        }
        if !last.is_sequence() && !matches!(last, Object::Rule(_) | Object::Builtin(_)) {
            return Err(Error::mistake(message!(terms_of_other, found = noun(last)))
                .with_help(message!(terms_of_other_help)));
        }
        let mut done = 0;
        while done < count {
            let n = from + Int::from(done);
            self.context.engine.budget().refill();
            let values = match last.is_sequence() {
                true => {
                    self.stretch(last, &n - offset, (count - done).min(STRETCH).min(done + 1))?
                }
                false => vec![self.finish(Task::call(last.clone(), vec![n.clone().into()]))?],
            };
            let mut terms = Vec::new();
            let all = values.iter().try_for_each(|value| {
                self.term(value, &n + Int::from(terms.len())).map(|it| terms.push(it))
            });
            visit(&n, &terms)?;
            all?;
            done = if terms.is_empty() { count } else { done + terms.len() as u64 };
        }
        Ok(())
    }

    /// Up to `most` letters from `start` on. Of a limit, only as many as the first one brings.
    fn stretch(&mut self, seq: &Object, start: Int, most: u64) -> Result<Vec<Object>> {
        let task = reaching(seq, &start, self.context)?.into_object(self.context)?;
        let known = self.finish(task)?.to_sequence(self.context, CHECKED, Lack::End)?;
        let stretch = self.context.engine.slice(
            &known.seq,
            Some(start.clone()),
            Some(start + Int::from(most)),
        )?;
        values_of(&known.with_seq(stretch), self.context)
    }

    fn term(&mut self, value: &Object, n: Int) -> Result<Int> {
        let letter = value.to_letter(self.context, CHECKED);
        match letter
            .as_ref()
            .map(|it| it.as_int().cloned().or_else(|| Some(it.as_char()?.to_digit(10)?.into())))
        {
            Ok(Some(term)) => Ok(term),
            Err(error) if value.is_integer() => Err(error.clone()),
            _ => Err(Error::mistake(message!(
                term_not_integer,
                n = abridged(&n),
                term = written(value, self.context)
            ))
            .with_help(message!(term_not_integer_help))),
        }
    }
}
