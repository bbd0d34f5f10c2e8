//! A transducer whose step is a Python function.

use nthly_core::{Progress, Transduction};
use nthly_lang::Value;
use nthly_text::message;
use pyo3::prelude::*;

use crate::error::{Mistake, language};
use crate::handle::Handle;
use crate::operands::Operands;

/// States are numbers, from 0. `step(state, letter)` gives the next, and text or integers.
#[pyfunction]
pub(crate) fn transduce<'py>(
    handle: &Handle,
    step: &Bound<'py, PyAny>,
) -> PyResult<Bound<'py, PyAny>> {
    let (py, step) = (step.py(), step.as_unbound());
    let mut transduction = Transduction::new(&handle.seq().cloned().unwrap_or_default());
    let mut writes_text = None;
    let mut take_step = |py: Python<'_>, state: u32, letter| {
        let answer = step.bind(py).call1((state, handle.item(py, &letter)?))?;
        let (next, output): (u32, Bound<'_, PyAny>) = answer.extract()?;
        match Operands::default().value(&output, 0)? {
            Value::Text(seq) | Value::List(seq) if seq.known_len() == Some(0) => Ok((next, seq)),
            Value::Text(seq) if *writes_text.get_or_insert(true) => Ok((next, seq)),
            Value::List(seq) if !*writes_text.get_or_insert(false) => Ok((next, seq)),
            _ => {
                let sentence = message!(python_step_output, found = output.repr()?);
                Err(Mistake::new_err(sentence.say(language())))
            }
        }
    };
    let seq = handle.workspace.work(py, |engine| {
        loop {
            match transduction.advance(engine)? {
                Progress::Done(seq) => return Ok(Ok(seq)),
                Progress::Needs(state, letter) => {
                    match Python::attach(|py| take_step(py, state, letter)) {
                        Ok((next, output)) => transduction.supply(next, output),
                        Err(raised) => return Ok(Err::<_, PyErr>(raised)),
                    }
                }
            }
        }
    })??;
    let is_text = writes_text.unwrap_or(matches!(handle.value, Value::Text(_)));
    handle.part(py, &if is_text { Value::Text(seq) } else { Value::List(seq) })
}
