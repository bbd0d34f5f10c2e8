//! The picture of a value, or of the part of it that is in view.

use std::ops::Range;

use nthly_core::{Engine, Int, Seq};
use nthly_lang::{Error, Result, Value};
use nthly_text::message;

use super::canvas::Picture;
use super::{curve, grid, strip, sums};

impl Picture {
    /// A grid, a curve, or a list's running sum, at most `width` pixels across and down.
    pub fn of_value(value: &Value, width: u16, engine: &mut Engine) -> Result<Self> {
        let across = f64::from(width.max(NARROWEST));
        match value {
            Value::Grid(whole) => grid::draw(whole, whole, across, engine),
            Value::Curve(window) => curve::draw(window, None, across, engine),
            Value::List(seq) => sums::draw_all(seq, across, engine),
            Value::Limit(start) => {
                let mut picture = Self::of_value(start, width, engine)?;
                picture.remarks.push(message!(picture_start_only));
                Ok(picture)
            }
            Value::Text(_) => {
                Err(Error::mistake(message!(picture_of_text))
                    .with_help(message!(picture_of_text_help)))
            }
            _ => Err(Error::mistake(message!(picture_of_other))
                .with_help(message!(picture_of_other_help))),
        }
    }

    /// Some rows and columns of a value, for panning and zooming. A sequence's letters are its columns.
    ///
    /// What lies outside the value is left out. Colours and sums are those of the whole.
    ///
    /// ```
    /// # use nthly_lang::{Session, Source, TextInput};
    /// # use nthly_render::Picture;
    /// let (mut session, mut printed) = (Session::default(), Vec::new());
    /// session.run(&[Source::new("carpet(40)")], &mut TextInput::default(), &mut printed)?;
    /// let view = [0.into()..9.into(), (-5).into()..27.into()];
    /// assert_eq!(Picture::of_window(&printed[0], view, 270, session.engine())?.size(), [270.0, 90.0]);
    /// # Ok::<(), nthly_lang::Error>(())
    /// ```
    pub fn of_window(
        value: &Value,
        [rows, cols]: [Range<Int>; 2],
        width: u16,
        engine: &mut Engine,
    ) -> Result<Self> {
        let across = f64::from(width.max(NARROWEST));
        match value {
            Value::Grid(whole) => grid::draw(&whole.window(rows, cols), whole, across, engine),
            Value::Curve(whole) => {
                let mut window = whole.clone();
                (window.rows, window.cols) = (within(&whole.rows, rows), within(&whole.cols, cols));
                curve::draw(&window, None, across, engine)
            }
            Value::List(seq) => {
                sums::draw(seq, stretch_of(seq, cols, engine)?, None, across, engine)
            }
            Value::Text(seq) => strip::draw(seq, stretch_of(seq, cols, engine)?, across, engine),
            Value::Limit(start) => Self::of_window(start, [rows, cols], width, engine),
            _ => Self::of_value(value, width, engine),
        }
    }
}

/// The least width in which margins and labels leave room for a drawing.
const NARROWEST: u16 = 100;

fn stretch_of(seq: &Seq, part: Range<Int>, engine: &mut Engine) -> Result<Range<Int>> {
    let len = engine.len_at_most(seq, part.end.clone().max(Int::ZERO))?;
    Ok(within(&(Int::ZERO..len), part))
}

/// `part`, which counts from the start of `whole`, cut to fit it.
fn within(whole: &Range<Int>, part: Range<Int>) -> Range<Int> {
    let start = (&whole.start + part.start).clamp(whole.start.clone(), whole.end.clone());
    start.clone()..(&whole.start + part.end).clamp(start, whole.end.clone())
}
