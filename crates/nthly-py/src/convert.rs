//! Python's objects as the language's values, and back.

use std::sync::Arc;

use nthly_core::{Int, Letter, Seq};
use nthly_lang::{Source, Value};
use nthly_text::message;
use pyo3::exceptions::PyTypeError;
use pyo3::prelude::*;
use pyo3::sync::PyOnceLock;
use pyo3::types::{
    IntoPyDict, PyBool, PyBytes, PyDict, PyFloat, PyInt, PyList, PyRange, PyString, PyTuple, PyType,
};
use pyo3::{IntoPyObjectExt, intern};

use crate::error::{LimitError, METHOD, exception, language};
use crate::handle::Handle;
use crate::replay::Replay;
use crate::workspace::Workspace;

/// How deep lists and tuples may lie in each other. One that holds itself has no end.
const DEEPEST: usize = 64;

/// An `int`, or anything with `__index__`, such as NumPy's and Sage's integers.
pub(crate) fn int_of(object: &Bound<'_, PyAny>) -> PyResult<Int> {
    if let Ok(small) = object.extract::<i64>() {
        return Ok(small.into());
    }
    let py = object.py();
    let whole =
        py.import(intern!(py, "operator"))?.call_method1(intern!(py, "index"), (object,))?;
    let len = whole.call_method0(intern!(py, "bit_length"))?.extract::<usize>()? / 8 + 1;
    let bytes = whole.call_method(intern!(py, "to_bytes"), (len, "little"), Some(&signed(py)?))?;
    Ok(Int::from_le_bytes(bytes.cast::<PyBytes>()?.as_bytes()))
}

pub(crate) fn is_int(object: &Bound<'_, PyAny>) -> PyResult<bool> {
    Ok(object.is_instance_of::<PyInt>() || object.hasattr(intern!(object.py(), "__index__"))?)
}

fn signed(py: Python<'_>) -> PyResult<Bound<'_, PyDict>> {
    [("signed", true)].into_py_dict(py)
}

fn python_int<'py>(py: Python<'py>, int: &Int) -> PyResult<Bound<'py, PyAny>> {
    if let Some(small) = int.to_i64() {
        return small.into_bound_py_any(py);
    }
    let arguments = (PyBytes::new(py, &int.to_le_bytes()), "little");
    py.get_type::<PyInt>().call_method(intern!(py, "from_bytes"), arguments, Some(&signed(py)?))
}

pub(crate) fn python_letter<'py>(py: Python<'py>, letter: &Letter) -> PyResult<Bound<'py, PyAny>> {
    match letter.as_int() {
        Some(int) => python_int(py, int),
        None => letter.as_char().into_bound_py_any(py),
    }
}

/// What a program's arguments bring with them.
#[derive(Default)]
pub(crate) struct Operands {
    /// The steps that make the rules and limits among them.
    pub(crate) replay: Replay,
    /// That of the first value that has one.
    pub(crate) workspace: Option<Arc<Workspace>>,
}

impl Operands {
    pub(crate) fn value(&mut self, object: &Bound<'_, PyAny>, depth: usize) -> PyResult<Value> {
        let py = object.py();
        if depth > DEEPEST {
            let sentence = message!(python_nested_too_deep, limit = DEEPEST);
            return Err(LimitError::new_err(sentence.say(language())));
        }
        Ok(if let Ok(handle) = object.cast::<Handle>() {
            let Handle { value, replay, workspace } = handle.get();
            self.workspace.get_or_insert_with(|| workspace.clone());
            replay.as_ref().map_or_else(|| value.clone(), |it| self.replay.include(it))
        } else if object.is_none() {
            Value::None
        } else if let Ok(truth) = object.cast::<PyBool>() {
            Value::Bool(truth.is_true())
        } else if object.is_instance_of::<PyInt>() {
            Value::Int(int_of(object)?)
        } else if let Ok(text) = object.cast::<PyString>() {
            Value::Text(text.to_str()?.into())
        } else if object.is_instance_of::<PyTuple>() {
            Value::Tuple(self.items(object, depth)?)
        } else if object.is_instance_of::<PyList>() {
            list_of(py, self.items(object, depth)?)?
        } else if object.is_instance_of::<PyRange>() {
            let part = |name| int_of(&object.getattr(name)?);
            let range = Seq::range_by(part("start")?, part("stop")?, part("step")?);
            Value::List(range.map_err(exception)?)
        } else if object.cast::<PyFloat>().is_ok_and(|it| it.value() == f64::INFINITY) {
            Value::Symbol("inf".to_owned())
        } else if object.hasattr(intern!(py, "tolist"))? {
            self.value(&object.call_method0(intern!(py, "tolist"))?, depth + 1)?
        } else if is_int(object)? {
            Value::Int(int_of(object)?)
        } else {
            let sentence = message!(python_no_such_value, found = object.get_type().name()?);
            return Err(PyTypeError::new_err(sentence.say(language())));
        })
    }

    fn items(&mut self, object: &Bound<'_, PyAny>, depth: usize) -> PyResult<Vec<Value>> {
        object.try_iter()?.map(|item| self.value(&item?, depth + 1)).collect()
    }
}

fn list_of(py: Python<'_>, items: Vec<Value>) -> PyResult<Value> {
    let as_letter = |item: &Value| match item {
        Value::Int(int) => Some(Letter::from(int)),
        _ => None,
    };
    if let Some(letters) = items.iter().map(as_letter).collect::<Option<Vec<_>>>() {
        return Ok(Value::List(letters.into()));
    }
    let program = Source::named(METHOD, "[item for item in items]");
    let replay = Replay::default().then(program, "", vec![("items".into(), Value::Tuple(items))]);
    Workspace::default().work(py, |engine| replay.make(engine, &mut std::io::sink()))
}

/// `replay` is how the value was made, which only rules and limits need to keep.
pub(crate) fn python_value<'py>(
    py: Python<'py>,
    value: &Value,
    replay: &dyn Fn() -> Replay,
    workspace: &Arc<Workspace>,
) -> PyResult<Bound<'py, PyAny>> {
    static CLASSES: [PyOnceLock<Py<PyType>>; 4] = [const { PyOnceLock::new() }; 4];
    let (place, name) = match value {
        Value::None => return Ok(py.None().into_bound(py)),
        Value::Bool(truth) => return truth.into_bound_py_any(py),
        Value::Int(int) => return python_int(py, int),
        Value::Symbol(symbol) if symbol == "inf" => return f64::INFINITY.into_bound_py_any(py),
        Value::Tuple(items) => {
            let item = |(place, item)| python_value(py, item, &|| replay().item(place), workspace);
            let items = items.iter().enumerate().map(item).collect::<PyResult<Vec<_>>>()?;
            return Ok(PyTuple::new(py, items)?.into_any());
        }
        Value::Grid(_) => (0, "Grid"),
        Value::Curve(_) => (1, "Curve"),
        Value::Symbol(_) => (2, "Morphism"),
        _ => (3, "Seq"),
    };
    let replay = matches!(value, Value::Limit(_) | Value::Symbol(_)).then(replay);
    let handle = Handle { value: value.clone(), replay, workspace: workspace.clone() };
    let class = CLASSES[place].import(py, "nthly", name)?;
    py.get_type::<Handle>().call_method1(intern!(py, "__new__"), (class, handle))
}
