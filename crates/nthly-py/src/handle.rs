//! The base of `Seq`, `Grid`, `Curve` and `Morphism`.

use std::sync::Arc;

use nthly_core::{Letter, Seq};
use nthly_lang::Value;
use nthly_render::Picture;
use nthly_text::Message;
use pyo3::intern;
use pyo3::prelude::*;

use crate::convert::{int_of, is_int, python_letter, python_value};
use crate::error::language;
use crate::programs::Printed;
use crate::replay::Replay;
use crate::workspace::Workspace;

/// A value of the language.
#[pyclass(frozen, subclass, module = "nthly._native")]
pub(crate) struct Handle {
    pub(crate) value: Value,
    /// For a rule or a limit, of which `value` is only a glimpse.
    pub(crate) replay: Option<Replay>,
    pub(crate) workspace: Arc<Workspace>,
}

#[pymethods]
impl Handle {
    #[new]
    fn new(other: &Self) -> Self {
        let Self { value, replay, workspace } = other;
        Self { value: value.clone(), replay: replay.clone(), workspace: workspace.clone() }
    }

    /// Finds a sequence's letter with no Python code on the way. All else is left to `_subscript`.
    fn __getitem__<'py>(
        this: &Bound<'py, Self>,
        key: &Bound<'py, PyAny>,
    ) -> PyResult<Bound<'py, PyAny>> {
        let (py, handle) = (this.py(), this.get());
        if let Some(seq) = handle.seq()
            && is_int(key)?
            && let Some(letter) = handle.workspace.letter(py, seq, int_of(key)?)?
        {
            return handle.item(py, &letter);
        }
        this.call_method1(intern!(py, "_subscript"), (key,))
    }

    /// What a sequence holds: `"text"`, `"integers"` or `"items"`.
    #[getter]
    fn _holds(&self) -> &'static str {
        let start = if let Value::Limit(start) = &self.value { start } else { &self.value };
        match start {
            Value::Text(_) => "text",
            Value::List(_) => "integers",
            _ => "items",
        }
    }

    #[getter]
    fn _is_finite(&self) -> bool {
        self.seq().is_some_and(Seq::is_finite)
    }

    /// Whether it is an infinite sequence that is known only as far as it has been asked for.
    #[getter]
    fn _is_limit(&self) -> bool {
        matches!(self.value, Value::Limit(_))
    }

    /// A curve's name, its order, and the first row and column of the window.
    #[getter]
    fn _window<'py>(&self, py: Python<'py>) -> PyResult<Option<(&str, usize, Bound<'py, PyAny>)>> {
        let Value::Curve(window) = &self.value else { return Ok(None) };
        let corner = [&window.rows, &window.cols].map(|it| Value::Int(it.start.clone()));
        let corner = self.part(py, &Value::Tuple(corner.into()))?;
        Ok(Some((window.curve.name(), window.curve.order(), corner)))
    }

    /// Up to `most` letters from `start` on.
    fn _read<'py>(
        &self,
        start: &Bound<'py, PyAny>,
        most: usize,
    ) -> PyResult<Vec<Bound<'py, PyAny>>> {
        let (py, start, mut letters) = (start.py(), int_of(start)?, Vec::new());
        if let Some(seq) = self.seq() {
            self.workspace
                .work(py, |engine| Ok(engine.read(seq, &start, most, &mut letters)?))?;
        }
        letters.iter().map(|letter| self.item(py, letter)).collect()
    }

    /// The value as `print` writes it.
    fn _written(&self, py: Python<'_>) -> PyResult<String> {
        self.workspace.work(py, |engine| {
            let mut printed = Printed::default();
            self.value.write(&mut printed, engine)?;
            Ok(printed.text())
        })
    }

    fn _svg(&self, py: Python<'_>, size: u16, title: &str) -> PyResult<String> {
        let (title, language) = (Message::verbatim(title), language());
        self.workspace.work(py, |engine| {
            Ok(Picture::of_value(&self.value, size, engine)?.svg(&title, language))
        })
    }
}

impl Handle {
    pub(crate) fn seq(&self) -> Option<&Seq> {
        match &self.value {
            Value::Text(seq) | Value::List(seq) => Some(seq),
            Value::Items(list) => Some(&list.seq),
            _ => None,
        }
    }

    /// What a letter of this sequence stands for.
    pub(crate) fn item<'py>(
        &self,
        py: Python<'py>,
        letter: &Letter,
    ) -> PyResult<Bound<'py, PyAny>> {
        match &self.value {
            Value::Items(list) => self.part(py, list.item(letter)),
            _ => python_letter(py, letter),
        }
    }

    /// A value that is made from this one, and is no rule or limit.
    pub(crate) fn part<'py>(&self, py: Python<'py>, value: &Value) -> PyResult<Bound<'py, PyAny>> {
        python_value(py, value, &Replay::default, &self.workspace)
    }
}
