//! A descent as nested bars, each of which enlarges a part of the one above.

use nthly_core::Int;
use nthly_text::{Language, Message};
use unicode_width::UnicodeWidthStr;

use super::canvas::{Anchor, COLUMN_WIDTH, Ink, Mark, Picture, fraction};

const BAR_HEIGHT: f64 = 22.0;
/// The room above a bar, for its title and the funnel from the bar before.
const HEADROOM: f64 = 26.0;
const MARGIN: f64 = 2.0;
/// The width of the shortest part, in which a letter in quotes fits.
const NARROWEST: f64 = 28.0;

pub(crate) struct Bar {
    pub(crate) title: Message,
    pub(crate) segments: Vec<Segment>,
}

pub(crate) struct Segment {
    pub(crate) label: Message,
    /// `None` is infinite or huge.
    pub(crate) len: Option<Int>,
    pub(crate) coverage: Coverage,
}

#[derive(Clone, Copy)]
pub(crate) enum Coverage {
    Passed,
    /// The stop, if there is one, is this share of the way through it.
    Entered {
        stop: Option<f64>,
    },
    /// The stop is at its left edge.
    Beyond,
    Ahead,
}

/// `None` stands for bars that are left out.
pub(crate) fn draw(bars: &[Option<Bar>], width: f64) -> Picture {
    let mut picture = Picture::new([width, 0.0]);
    let (mut top, mut entered) = (-HEADROOM / 3.0, None::<[f64; 2]>);
    for bar in bars {
        top += HEADROOM;
        let Some(bar) = bar else {
            picture.label(
                [width / 2.0, top - HEADROOM / 4.0],
                Anchor::Middle,
                width,
                Message::verbatim("⋮"),
            );
            entered = None;
            continue;
        };
        if let Some([left, right]) = entered.take() {
            let above = top - HEADROOM;
            let corners = vec![[left, above], [right, above], [width - MARGIN, top], [MARGIN, top]];
            picture.marks.push(Mark::Area { corners, ink: Ink::ORANGE.faded(0.14) });
        }
        picture.label([MARGIN, top - 8.0], Anchor::Start, width - COLUMN_WIDTH, bar.title.clone());
        let (mut left, mut stop_at) = (MARGIN, None);
        for (segment, span) in bar.segments.iter().zip(spans(bar, width - 2.0 * MARGIN)) {
            draw_segment(&mut picture, segment, [left, top], span);
            match segment.coverage {
                Coverage::Entered { stop } => {
                    entered = Some([left, left + span]);
                    stop_at = stop.map(|share| left + share * span);
                }
                Coverage::Beyond => stop_at = Some(left),
                Coverage::Passed | Coverage::Ahead => {}
            }
            left += span;
        }
        if let Some(x) = stop_at {
            picture.line(vec![[x, top - 2.0], [x, top + BAR_HEIGHT + 2.0]], 2.0, Ink::RED);
        }
        top += BAR_HEIGHT;
    }
    picture.size[1] = top + 2.0 * MARGIN;
    picture
}

fn draw_segment(picture: &mut Picture, segment: &Segment, [left, top]: [f64; 2], span: f64) {
    let ink = match segment.coverage {
        Coverage::Passed => Ink::BLUE.faded(0.4),
        Coverage::Entered { .. } => Ink::ORANGE.faded(0.45),
        Coverage::Beyond | Coverage::Ahead => Ink::GREY.faded(0.1),
    };
    picture.fill([left, top], [span, BAR_HEIGHT], ink);
    picture.frame([left, top], [span, BAR_HEIGHT], Ink::GREY);
    let centre = [left + span / 2.0, top + BAR_HEIGHT / 2.0];
    picture.label(centre, Anchor::Middle, span - MARGIN, segment.label.clone());
}

/// Each segment has room for its label, or else the longest labels are cut. The rest of `width` goes
/// by length.
fn spans(bar: &Bar, width: f64) -> Vec<f64> {
    let labelled = |it: &Segment| {
        let columns = Language::ALL.map(|language| it.label.say(language).width() as f64);
        columns.iter().map(|it| it * COLUMN_WIDTH + 3.0 * MARGIN).fold(NARROWEST, f64::max)
    };
    let needs = Vec::from_iter(bar.segments.iter().map(labelled));
    let spare = (width - needs.iter().sum::<f64>()).max(0.0);
    let widest = even_share(needs.clone(), width);
    let longest = bar.segments.iter().filter_map(|it| it.len.as_ref()).max();
    let weight =
        |it: &Segment| it.len.as_ref().zip(longest).map_or(1.0, |(len, all)| fraction(len, all));
    let weights = bar.segments.iter().map(weight).sum::<f64>().max(f64::MIN_POSITIVE);
    let span = |(it, need): (_, f64)| need.min(widest) + spare * weight(it) / weights;
    bar.segments.iter().zip(needs).map(span).collect()
}

/// What each of the greater needs gets of `width`, once the lesser ones are met.
fn even_share(mut needs: Vec<f64>, mut width: f64) -> f64 {
    needs.sort_by(f64::total_cmp);
    for (met, need) in needs.iter().enumerate() {
        let share = width / (needs.len() - met) as f64;
        if *need > share {
            return share;
        }
        width -= need;
    }
    f64::INFINITY
}
