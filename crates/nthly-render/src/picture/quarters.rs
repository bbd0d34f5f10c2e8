//! The choices of a question about a curve: a square each, with the order of its parts.

use nthly_core::curve::CurveStep;
use nthly_text::{Message, message};

use super::canvas::{Anchor, CanvasPoint, Ink, Picture};
use crate::words::{formula, number};

const SQUARES_IN_A_ROW: usize = 4;
const GAP: f64 = 12.0;
/// The room for a line of text, above and below each square.
const CAPTION: f64 = 18.0;

/// `None` stands for steps that are left out.
pub(crate) fn draw(steps: &[Option<&CurveStep>], width: f64) -> Picture {
    let stride = width / steps.len().clamp(2, SQUARES_IN_A_ROW) as f64;
    let (side, rows) = (stride - GAP, steps.len().div_ceil(SQUARES_IN_A_ROW));
    let row_height = stride + 2.0 * CAPTION;
    let mut picture = Picture::new([width, rows as f64 * row_height - GAP]);
    for (place, step) in steps.iter().enumerate() {
        let left = (place % SQUARES_IN_A_ROW) as f64 * stride + 1.0;
        let top = (place / SQUARES_IN_A_ROW) as f64 * row_height + CAPTION;
        let mut caption = |down: f64, text: Message| {
            picture.label([left + side / 2.0, top + down], Anchor::Middle, stride, text);
        };
        let Some(step) = step else {
            caption(side / 2.0, Message::verbatim("…"));
            continue;
        };
        caption(
            -CAPTION / 2.0,
            message!(picture_side, side = number(&(&step.side * i64::from(step.base)))),
        );
        caption(side + CAPTION / 2.0, formula!["+", number(&step.adds)]);
        draw_square(&mut picture, step, [left, top], side);
    }
    picture
}

fn draw_square(picture: &mut Picture, step: &CurveStep, [left, top]: CanvasPoint, side: f64) {
    let (base, span) = (usize::from(step.base), side / f64::from(step.base));
    let mut path = vec![[0.0; 2]; step.places.len()];
    for (cell, &place) in step.places.iter().enumerate() {
        let [x, y] = [left + (cell % base) as f64 * span, top + (cell / base) as f64 * span];
        let ink = match place.cmp(&step.place) {
            std::cmp::Ordering::Less => Ink::BLUE.faded(0.4),
            std::cmp::Ordering::Equal => Ink::ORANGE.faded(0.45),
            std::cmp::Ordering::Greater => Ink::GREY.faded(0.1),
        };
        picture.fill([x, y], [span; 2], ink);
        picture.frame([x, y], [span; 2], Ink::GREY);
        picture.label([x + 3.0, y + 8.0], Anchor::Start, span, Message::verbatim(place));
        path[usize::from(place)] = [x + span / 2.0, y + span / 2.0];
    }
    picture.line(path, 1.5, Ink::GREY);
}
