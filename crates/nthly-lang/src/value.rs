//! The values that a program prints, and how a judge expects them written.

use std::io::{self, Write};
use std::ops::{ControlFlow, Range};

use nthly_core::curve::Curve;
use nthly_core::{Engine, Grid, Int, Letter, Seq};

use crate::{Error, Result};

/// The most letters or cells that one value may have written out.
const LETTERS_WRITTEN: u64 = 10_000_000_000;

/// The most cells of a curve that are written out, since each takes a walk of its own.
const VISITS_WRITTEN: u64 = 1 << 22;

/// A value that a program prints.
///
/// ```
/// # use nthly_lang::{Session, Source, TextInput, Value};
/// let mut printed = Vec::new();
/// Session::default().run(&[Source::new("6 * 7")], &mut TextInput::default(), &mut printed)?;
/// assert!(matches!(&printed[0], Value::Int(answer) if *answer == 42));
/// # Ok::<(), nthly_lang::Error>(())
/// ```
#[derive(Clone, Debug)]
#[non_exhaustive]
pub enum Value {
    /// `none`.
    None,
    /// `true` or `false`.
    Bool(bool),
    /// An integer.
    Int(Int),
    /// A sequence of characters.
    Text(Seq),
    /// A sequence of integers.
    List(Seq),
    /// An infinite sequence that is only known as far as it is asked for. This is its start.
    Limit(Box<Value>),
    /// A grid of characters or of integers.
    Grid(Grid),
    /// A curve, or a window of one.
    Curve(CurveWindow),
    /// A rule or `inf`, as it is written.
    Symbol(String),
}

/// Some rows and columns of a curve's square.
///
/// ```
/// # use nthly_lang::{Session, Source, TextInput, Value};
/// let mut printed = Vec::new();
/// Session::default().run(&[Source::new("hilbert(3)[2:5, :]")], &mut TextInput::default(), &mut printed)?;
/// assert!(matches!(&printed[0], Value::Curve(window) if window.rows.start == 2));
/// # Ok::<(), nthly_lang::Error>(())
/// ```
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct CurveWindow {
    /// The whole curve.
    pub curve: Curve,
    /// The rows in the window.
    pub rows: Range<Int>,
    /// The columns in the window.
    pub cols: Range<Int>,
}

impl CurveWindow {
    /// The numbers of rows and of columns.
    ///
    /// ```
    /// # use nthly_lang::{Session, Source, TextInput, Value};
    /// let mut printed = Vec::new();
    /// Session::default().run(&[Source::new("hilbert(3)[2:5, :]")], &mut TextInput::default(), &mut printed)?;
    /// assert!(matches!(&printed[0], Value::Curve(window) if window.shape() == [3, 8]));
    /// # Ok::<(), nthly_lang::Error>(())
    /// ```
    pub fn shape(&self) -> [Int; 2] {
        [&self.rows, &self.cols].map(|range| &range.end - &range.start)
    }
}

/// Receives what a program prints.
///
/// ```
/// # use nthly_core::Engine;
/// # use nthly_lang::{Output, Plain, Value};
/// let mut output = Plain(Vec::new());
/// Output::print(&mut output, &[Value::None, Value::Bool(true)], "!", &mut Engine::default())?;
/// assert_eq!(output.0, b"none true!");
/// # Ok::<(), nthly_lang::Error>(())
/// ```
pub trait Output {
    /// Takes the values of one `print`, or the one value of a bare expression.
    fn print(&mut self, values: &[Value], end: &str, engine: &mut Engine) -> Result<()>;
}

/// Writes values in full, as a judge expects them.
///
/// ```
/// # use nthly_lang::{Plain, Session, Source, TextInput};
/// let mut output = Plain(Vec::new());
/// Session::default().run(&[Source::new("range(3)")], &mut TextInput::default(), &mut output)?;
/// assert_eq!(output.0, b"0 1 2\n");
/// # Ok::<(), nthly_lang::Error>(())
/// ```
#[derive(Debug, Default)]
pub struct Plain<W>(pub W);

impl<W: Write> Output for Plain<W> {
    fn print(&mut self, values: &[Value], end: &str, engine: &mut Engine) -> Result<()> {
        values.iter().try_for_each(|value| value.require_writable(engine))?;
        for (place, value) in values.iter().enumerate() {
            self.0.write_all(if place > 0 { b" " } else { b"" })?;
            value.write(&mut self.0, engine)?;
        }
        Ok(self.0.write_all(end.as_bytes())?)
    }
}

/// Keeps the values, for a caller that draws or inspects them.
impl Output for Vec<Value> {
    fn print(&mut self, values: &[Value], _: &str, _: &mut Engine) -> Result<()> {
        self.extend_from_slice(values);
        Ok(())
    }
}

impl Value {
    /// Refuses a value that is too large to write out.
    ///
    /// ```
    /// # use nthly_core::{Engine, Seq};
    /// # use nthly_lang::Value;
    /// assert!(Value::Text(Seq::from("ab").cycle()).require_writable(&mut Engine::default()).is_err());
    /// ```
    pub fn require_writable(&self, engine: &mut Engine) -> Result<()> {
        let (size, most, unit, part) = match self {
            Self::Text(seq) | Self::List(seq) => {
                (engine.len_at_most(seq, i64::MAX)?, LETTERS_WRITTEN, "letters", "s[:100]")
            }
            Self::Limit(_) => (u64::MAX.into(), LETTERS_WRITTEN, "letters", "s[:100]"),
            Self::Grid(grid) => {
                (grid.rows() * (grid.cols() + 1), LETTERS_WRITTEN, "cells", "g[:20, :20]")
            }
            Self::Curve(window) => {
                let [rows, cols] = window.shape();
                (rows * cols.max(Int::ONE), VISITS_WRITTEN, "cells", "c[:8, :8]")
            }
            _ => return Ok(()),
        };
        if size <= Int::from(most) {
            return Ok(());
        }
        let error =
            Error::refusal(format!("this has more than the limit of {most} {unit} for printing"));
        Err(error.with_help(format!("print a part of it, as in `{part}`")))
    }

    /// Writes the value in full, with no line end after it: text run together, a list with spaces,
    /// and a grid a row a line.
    ///
    /// ```
    /// # use nthly_core::{Engine, Seq};
    /// # use nthly_lang::Value;
    /// let mut bytes = Vec::new();
    /// Value::List(Seq::range(0, 3)).write(&mut bytes, &mut Engine::default())?;
    /// assert_eq!(bytes, b"0 1 2");
    /// # Ok::<(), nthly_lang::Error>(())
    /// ```
    pub fn write(&self, out: &mut impl Write, engine: &mut Engine) -> Result<()> {
        self.require_writable(engine)?;
        match self {
            Self::None => out.write_all(b"none")?,
            Self::Bool(truth) => write!(out, "{truth}")?,
            Self::Int(integer) => write!(out, "{integer}")?,
            Self::Symbol(symbol) => write!(out, "{symbol}")?,
            Self::Limit(start) => start.write(out, engine)?,
            Self::Text(seq) | Self::List(seq) => {
                write_seq(seq, matches!(self, Self::List(_)), out, engine)?
            }
            Self::Grid(_) | Self::Curve(_) => {
                let (mut is_first, mut line) = (true, Vec::new());
                self.for_each_row(engine, |row| {
                    line.clear();
                    row.iter().for_each(|letter| spell(letter, &mut line));
                    out.write_all(if std::mem::take(&mut is_first) { b"" } else { b"\n" })?;
                    let is_list = row.first().is_some_and(|letter| letter.as_int().is_some());
                    Ok(out.write_all(&line[usize::from(is_list)..])?)
                })?;
            }
        }
        Ok(())
    }

    /// Visits the rows of a grid or a curve, each with a whole budget. Other values have none.
    ///
    /// ```
    /// # use nthly_core::Engine;
    /// # use nthly_lang::{Session, Source, TextInput};
    /// let mut printed = Vec::new();
    /// Session::default().run(&[Source::new("carpet(1)")], &mut TextInput::default(), &mut printed)?;
    /// let mut widths = Vec::new();
    /// printed[0].for_each_row(&mut Engine::default(), |row| Ok(widths.push(row.len())))?;
    /// assert_eq!(widths, [3, 3, 3]);
    /// # Ok::<(), nthly_lang::Error>(())
    /// ```
    pub fn for_each_row(
        &self,
        engine: &mut Engine,
        mut visit: impl FnMut(&[Letter]) -> Result<()>,
    ) -> Result<()> {
        self.require_writable(engine)?;
        let each = |range: Range<Int>| {
            std::iter::successors(Some(range.start), |it| Some(it + 1))
                .take_while(move |it| *it < range.end)
        };
        match self {
            Self::Grid(grid) => each(Int::ZERO..grid.rows().clone()).try_for_each(|row| {
                engine.budget().refill();
                visit(&grid.row(&row, engine)?)
            }),
            Self::Curve(CurveWindow { curve, rows, cols }) => {
                each(rows.clone()).try_for_each(|row| {
                    let visits =
                        each(cols.clone()).map(|col| Ok(curve.visit(&row, &col, engine)?.into()));
                    visit(&visits.collect::<Result<Vec<Letter>>>()?)
                })
            }
            _ => Ok(()),
        }
    }
}

/// Appends a character as it is, and an integer after a space.
fn spell(letter: &Letter, out: &mut Vec<u8>) {
    match letter.as_char() {
        Some(character) => out.extend(character.encode_utf8(&mut [0; 4]).bytes()),
        None => drop(write!(out, " {letter}")),
    }
}

fn write_seq(seq: &Seq, is_list: bool, out: &mut impl Write, engine: &mut Engine) -> Result<()> {
    let (mut skipped, mut written): (_, io::Result<()>) = (usize::from(is_list), Ok(()));
    engine.stream(seq, spell, |chunk| {
        written = out.write_all(&chunk[std::mem::take(&mut skipped)..]);
        if written.is_ok() { ControlFlow::Continue(()) } else { ControlFlow::Break(()) }
    })?;
    Ok(written?)
}
