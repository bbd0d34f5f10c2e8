//! Pictures: each kind is laid out as a list of shapes, which [`svg`] and [`png`] then render.
//!
//! Every ink is a middle tone, so one picture reads on a light page and on a dark one.

pub(crate) mod bars;
pub(crate) mod curve;
mod grid;
pub(crate) mod png;
pub(crate) mod quarters;
pub(crate) mod sums;
pub(crate) mod svg;

use nthly_core::{Engine, Int};
use nthly_lang::{Result, Value};

use crate::files::mistake;

/// The size of a label's letters.
const FONT_SIZE: f64 = 11.0;
/// The width of a column of a label, in a monospaced font.
const COLUMN_WIDTH: f64 = 0.61 * FONT_SIZE;

/// Across and down from the top left.
type Point = [f64; 2];

pub(crate) struct Picture {
    size: Point,
    /// From back to front.
    shapes: Vec<Shape>,
    /// Sentences on how the picture differs from the thing itself.
    pub(crate) remarks: Vec<String>,
}

enum Shape {
    /// A filled polygon.
    Area {
        corners: Vec<Point>,
        ink: Ink,
    },
    Line {
        points: Vec<Point>,
        width: f64,
        ink: Ink,
    },
    Ring {
        centre: Point,
        radius: f64,
        ink: Ink,
    },
    /// `at` is halfway up the letters.
    Label {
        at: Point,
        anchor: Anchor,
        text: String,
    },
    /// Pixels that are stretched over the whole picture, a row after another.
    Image {
        columns: usize,
        pixels: Vec<Ink>,
    },
}

#[derive(Clone, Copy)]
enum Anchor {
    Start,
    Middle,
    End,
}

/// Red, green, blue and opacity.
#[derive(Clone, Copy, PartialEq)]
struct Ink([u8; 4]);

impl Ink {
    const CLEAR: Self = Self([0; 4]);
    const GREY: Self = Self([0x7d, 0x85, 0x90, 0xff]);
    const BLUE: Self = Self([0x2f, 0x7f, 0xd6, 0xff]);
    const GREEN: Self = Self([0x1f, 0xa5, 0x8c, 0xff]);
    const ORANGE: Self = Self([0xe8, 0x9a, 0x1c, 0xff]);
    const RED: Self = Self([0xe0, 0x44, 0x4e, 0xff]);

    fn faded(self, opacity: f64) -> Self {
        let [red, green, blue, _] = self.0;
        Self([red, green, blue, (opacity * 255.0).round() as u8])
    }

    /// The colour that is `share` of the way from blue, through green and orange, to red.
    fn ramp(share: f64) -> Self {
        const STOPS: [Ink; 4] = [Ink::BLUE, Ink::GREEN, Ink::ORANGE, Ink::RED];
        let along = share.clamp(0.0, 1.0) * (STOPS.len() - 1) as f64;
        let stop = (along as usize).min(STOPS.len() - 2);
        Self(std::array::from_fn(|channel| {
            let [from, to] = [stop, stop + 1].map(|stop| f64::from(STOPS[stop].0[channel]));
            (from + (to - from) * (along - stop as f64)).round() as u8
        }))
    }
}

impl Picture {
    fn new(size: Point) -> Self {
        Self { size, shapes: Vec::new(), remarks: Vec::new() }
    }

    fn fill(&mut self, corner: Point, size: Point, ink: Ink) {
        self.shapes.push(Shape::Area { corners: rectangle(corner, size), ink });
    }

    fn frame(&mut self, corner: Point, size: Point, ink: Ink) {
        let mut points = rectangle(corner, size);
        points.push(corner);
        self.line(points, 1.0, ink);
    }

    fn line(&mut self, points: Vec<Point>, width: f64, ink: Ink) {
        self.shapes.push(Shape::Line { points, width, ink });
    }

    fn label(&mut self, at: Point, anchor: Anchor, text: impl Into<String>) {
        self.shapes.push(Shape::Label { at, anchor, text: text.into() });
    }
}

fn rectangle([left, top]: Point, [width, height]: Point) -> Vec<Point> {
    vec![[left, top], [left + width, top], [left + width, top + height], [left, top + height]]
}

/// A grid, a curve, or a list's running sum, at most `width` across.
pub(crate) fn of_value(value: &Value, width: f64, engine: &mut Engine) -> Result<Picture> {
    match value {
        Value::Grid(own) => grid::draw(own, width, engine),
        Value::Curve(window) => curve::draw(window, None, width, engine),
        Value::List(seq) => sums::draw_all(seq, width, engine),
        Value::Limit(start) => {
            let mut picture = of_value(start, width, engine)?;
            picture.remarks.push(sums::START_ONLY.to_owned());
            Ok(picture)
        }
        Value::Text(_) => Err(mistake("text has no running sum to draw").with_help(
            "give each letter a number, as in `apply(morphism(\"a->1,b->-1\"), s)`, or draw `grid(s)`",
        )),
        _ => Err(mistake("only a grid, a curve or a list can be drawn")
            .with_help("end the program with one, such as `carpet(4)` or `hilbert(5)`")),
    }
}

/// `part / whole`, though both may be past the range of `f64`. Nothing of nothing is 0.
pub(crate) fn fraction(part: &Int, whole: &Int) -> f64 {
    const SCALE: i64 = 1 << 40;
    (part * SCALE).div_mod(whole).map_or(0.0, |(scaled, _)| scaled.to_f64() / SCALE as f64)
}

/// Refuses a grid or a window with no cells.
fn require_cells([rows, cols]: [&Int; 2]) -> Result<()> {
    if rows.is_zero() || cols.is_zero() {
        let [rows, cols] = [rows, cols].map(Int::abridged);
        return Err(mistake(format!("a grid of {rows} by {cols} has no cells to draw")));
    }
    Ok(())
}
