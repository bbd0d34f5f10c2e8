//! A stretch of text as a grid to draw: each column shows the shares of the letters in its part.

use std::iter::repeat_n;
use std::ops::Range;

use nthly_core::{Engine, Grid, Int, Seq};
use nthly_lang::Result;

use super::canvas::Picture;
use super::grid;

const MOST_COLUMNS: usize = 128;

/// `stretch` is within `text`.
pub(super) fn draw(
    text: &Seq,
    stretch: Range<Int>,
    across: f64,
    engine: &mut Engine,
) -> Result<Picture> {
    let len = &stretch.end - &stretch.start;
    let cols = len.to_usize().map_or(MOST_COLUMNS, |len| len.min(MOST_COLUMNS));
    let rows = cols.div_ceil(5);
    let share = |part: &Int, of: usize, whole: &Int| {
        (part * Int::from(of)).div_mod(whole).map_or(Int::ZERO, |it| it.0)
    };
    let edge = |col: usize| &stretch.start + share(&len, col, &cols.into());
    let alphabet = engine.alphabet(text)?;
    let mut columns = Vec::new();
    for col in 0..cols {
        let (start, end, mut seen) = (edge(col), edge(col + 1), Int::ZERO);
        let (part, mut column) =
            (engine.slice(text, Some(start.clone()), Some(end.clone()))?, Vec::new());
        for letter in &alphabet {
            seen += &engine.count(&part, &Seq::from_iter([letter.clone()]))?;
            let height = share(&seen, rows, &(&end - &start)).to_usize().unwrap_or(rows);
            column.extend(repeat_n(letter.clone(), height - column.len()));
        }
        // Out of view, these keep each letter's colour the same wherever the view is.
        column.extend(alphabet.iter().cloned());
        columns.push(column);
    }
    let whole = Grid::from_rows(columns)?.transpose();
    grid::draw(
        &whole.window(Int::ZERO..rows.into(), Int::ZERO..cols.into()),
        &whole,
        across,
        engine,
    )
}
