//! Hilbert and Z-order keys for flat arrays. With no order, the curve is the Z-order.
//!
//! Each call returns whether every value was in range. If not, the Python side finds the place.

use std::ops::{BitOr, Range};

use nthly_core::curve::{hilbert, morton};
use numpy::{PyReadonlyArray1, PyReadwriteArray1};
use pyo3::prelude::*;

use crate::workspace::{is_interrupted, released};

/// So many points, once narrowed to 32 bits, are still in the first cache when they are encoded.
const STRETCH: usize = 1 << 10;
/// The stretches between two looks for Ctrl-C.
const STRETCHES_PER_LOOK: usize = 1 << 8;

/// Coordinates, which a copy of the whole in 32 bits would slow by more than encoding them takes.
#[derive(FromPyObject)]
pub(crate) enum Coordinates<'py> {
    Narrow(PyReadonlyArray1<'py, u32>),
    Wide(PyReadonlyArray1<'py, u64>),
}

enum Column<'a> {
    Narrow(&'a [u32]),
    Wide(&'a [u64], Vec<u32>),
}

impl<'a> Column<'a> {
    fn of(coordinates: &'a Coordinates<'_>) -> PyResult<Self> {
        Ok(match coordinates {
            Coordinates::Narrow(array) => Self::Narrow(array.as_slice()?),
            Coordinates::Wide(array) => Self::Wide(array.as_slice()?, Vec::new()),
        })
    }

    fn get(&mut self, range: Range<usize>) -> Option<&[u32]> {
        match self {
            Self::Narrow(all) => all.get(range),
            Self::Wide(all, narrowed) => {
                let wide = all.get(range)?;
                narrowed.clear();
                narrowed.extend(wide.iter().map(|&it| it as u32));
                (wide.iter().fold(0, u64::bitor) >> 32 == 0).then_some(narrowed)
            }
        }
    }
}

fn in_stretches(
    py: Python<'_>,
    len: usize,
    mut work: impl FnMut(Range<usize>) -> bool + Send,
) -> PyResult<bool> {
    released(py, || {
        Ok((0..len).step_by(STRETCH).enumerate().all(|(done, start)| {
            let must_stop = done.is_multiple_of(STRETCHES_PER_LOOK) && is_interrupted();
            !must_stop && work(start..len.min(start + STRETCH))
        }))
    })
}

#[pyfunction]
pub(crate) fn encode(
    py: Python<'_>,
    order: Option<u32>,
    xs: Coordinates<'_>,
    ys: Coordinates<'_>,
    mut keys: PyReadwriteArray1<'_, u64>,
) -> PyResult<bool> {
    let (mut xs, mut ys, keys) = (Column::of(&xs)?, Column::of(&ys)?, keys.as_slice_mut()?);
    in_stretches(py, keys.len(), |range| {
        match (order, xs.get(range.clone()).zip(ys.get(range.clone())), &mut keys[range]) {
            (Some(order), Some((xs, ys)), keys) => hilbert::encode_all(order, xs, ys, keys).is_ok(),
            (None, Some((xs, ys)), keys) => morton::encode_all(xs, ys, keys).is_ok(),
            (_, None, _) => false,
        }
    })
}

#[pyfunction]
pub(crate) fn decode(
    py: Python<'_>,
    order: Option<u32>,
    keys: PyReadonlyArray1<'_, u64>,
    mut xs: PyReadwriteArray1<'_, u32>,
    mut ys: PyReadwriteArray1<'_, u32>,
) -> PyResult<bool> {
    let (keys, xs, ys) = (keys.as_slice()?, xs.as_slice_mut()?, ys.as_slice_mut()?);
    in_stretches(py, keys.len(), |range| {
        let (keys, xs, ys) = (&keys[range.clone()], &mut xs[range.clone()], &mut ys[range]);
        match order {
            Some(order) => hilbert::decode_all(order, keys, xs, ys).is_ok(),
            None => morton::decode_all(keys, xs, ys).is_ok(),
        }
    })
}
