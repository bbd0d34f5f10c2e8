//! Letters and prefix counts for an array of positions.
//!
//! Each call fills a flat array and returns whether it could. If not, the Python side finds the
//! position at fault, or goes one by one.

use nthly_core::Letter;
use numpy::{PyReadonlyArray1, PyReadwriteArray1};
use pyo3::prelude::*;

use crate::handle::Handle;
use crate::letters::int_of;
use crate::workspace::{is_interrupted, released};

/// The positions between two looks for Ctrl-C.
const STRETCH: usize = 1 << 12;

/// Writes each letter, or its Unicode number.
#[pyfunction]
pub(crate) fn take(
    py: Python<'_>,
    handle: &Handle,
    positions: PyReadonlyArray1<'_, u64>,
    mut letters: PyReadwriteArray1<'_, i64>,
) -> PyResult<bool> {
    let Some(seq) = handle.seq() else { return Ok(false) };
    let (positions, letters) = (positions.as_slice()?, letters.as_slice_mut()?);
    let number = |letter: Letter| match letter.as_char() {
        Some(character) => Some(u32::from(character).into()),
        None => letter.as_int()?.to_i64(),
    };
    handle.workspace.work(py, |engine| {
        for (&position, letter) in positions.iter().zip(letters) {
            // Each position has a whole budget, but for the crumbs of those before it.
            if engine.budget().spent() > STRETCH as u64 {
                engine.budget().refill();
            }
            let Some(found) = engine.get(seq, position)?.and_then(number) else { return Ok(false) };
            *letter = found;
        }
        Ok(true)
    })
}

/// The counts of one letter in a sequence's prefixes. Boxed, since Python aligns objects less strictly.
#[pyclass(frozen, name = "RankIndex", module = "nthly._native")]
pub(crate) struct LetterRanks(Box<nthly_core::RankIndex>);

#[pymethods]
impl LetterRanks {
    /// `letter` is a character or an integer.
    #[new]
    fn new(handle: &Handle, letter: &Bound<'_, PyAny>) -> PyResult<Self> {
        let (py, seq) = (letter.py(), handle.seq().cloned().unwrap_or_default());
        let letter = match letter.extract::<char>() {
            Ok(character) => Letter::from(character),
            Err(_) => int_of(letter)?.into(),
        };
        handle.workspace.work(py, |engine| Ok(Self(engine.rank_index(&seq, letter)?.into())))
    }

    /// Writes how many stand before each position.
    fn rank(
        &self,
        py: Python<'_>,
        positions: PyReadonlyArray1<'_, u64>,
        mut ranks: PyReadwriteArray1<'_, u64>,
    ) -> PyResult<bool> {
        let (positions, ranks) = (positions.as_slice()?, ranks.as_slice_mut()?);
        let mut stretches = positions.chunks(STRETCH).zip(ranks.chunks_mut(STRETCH));
        released(py, || {
            Ok(stretches.all(|(positions, ranks)| {
                !is_interrupted() && self.0.rank_all(positions, ranks).is_ok()
            }))
        })
    }
}
