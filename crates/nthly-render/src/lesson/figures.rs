//! The pictures of a descent through a sequence, and of a value.

use std::ops::Range;

use nthly_core::event::Goal;
use nthly_core::{Int, Seq};
use nthly_lang::Value;
use nthly_text::{Message, message};

use super::narrator::{Narrator, WIDTH};
use super::route::{LEGS_KEPT, Leg, Route};
use super::{fold, goal, names};
use crate::explanation::Passage;
use crate::picture::bars::{self, Bar, Coverage, Segment};
use crate::picture::{Picture, fraction, sums};
use crate::words::number;

/// The most letters of a running sum that one figure shows tooth by tooth.
const TEETH: i64 = 12;

impl Narrator<'_> {
    pub(super) fn figures(&mut self, seq: &Seq, route: &Route<'_>) -> Vec<Passage> {
        let (goal, mut figures) = (&route.descent.goal, Vec::new());
        if let (Goal::Reach { height }, Some(letters), Some(_)) =
            (goal, &route.end.letters, route.stop)
        {
            figures = self.climb(seq, &(letters + 1), height);
        } else if let Goal::Sum { .. } = goal {
            figures.extend(self.portrait(&Value::List(seq.clone())));
        }
        if !goal::is_whole(goal) && !route.legs.is_empty() {
            let caption = match route.legs.len() {
                1 => message!(caption_bar),
                _ => message!(caption_bars),
            };
            figures.extend(self.figure(caption, |_| {
                let shown =
                    fold::pictured(&route.legs, LEGS_KEPT).map(|leg| Some(bar(leg?, route)));
                Ok(bars::draw(&shown.collect::<Vec<_>>(), WIDTH.into()))
            }));
        }
        figures
    }

    /// A leg's bar under that of the leg before, or the running sum up to where the leg ends.
    pub(super) fn picture_of_leg(
        &mut self,
        seq: &Seq,
        route: &Route<'_>,
        above: Option<&Leg<'_>>,
        leg: &Leg<'_>,
    ) -> Option<Picture> {
        let is_last = route.legs.last().is_some_and(|last| std::ptr::eq(last, leg));
        self.step_picture(|engine| match (&route.descent.goal, &leg.end().letters) {
            (Goal::Reach { height }, Some(letters)) if is_last && route.stop.is_some() => {
                sums::draw(seq, last_teeth(letters + 1), Some(height), WIDTH.into(), engine)
            }
            (Goal::Reach { .. }, Some(letters)) if !letters.is_zero() => {
                sums::draw(seq, last_teeth(letters.clone()), None, WIDTH.into(), engine)
            }
            _ => {
                let shown = above.into_iter().chain([leg]).map(|leg| Some(bar(leg, route)));
                Ok(bars::draw(&shown.collect::<Vec<_>>(), WIDTH.into()))
            }
        })
    }

    /// The running sum of the first `letters` letters, of which the last reaches `goal`.
    fn climb(&mut self, seq: &Seq, letters: &Int, goal: &Int) -> Vec<Passage> {
        let arrival = message!(caption_arrival, height = number(goal), letters = number(letters));
        let views = match *letters <= 3 * TEETH {
            true => vec![(Int::ZERO..letters.clone(), Some(goal), arrival)],
            false => vec![
                (Int::ZERO..TEETH.into(), None, message!(caption_start_of_sum)),
                (last_teeth(letters.clone()), Some(goal), arrival),
            ],
        };
        let figure = |(letters, goal, caption)| {
            self.figure(caption, |engine| sums::draw(seq, letters, goal, WIDTH.into(), engine))
        };
        views.into_iter().filter_map(figure).collect()
    }

    /// The picture that `nthly draw` makes of a value, if it has one.
    pub(super) fn portrait(&mut self, value: &Value) -> Option<Passage> {
        let caption = match value {
            Value::Grid(_) => message!(caption_grid),
            Value::Curve(_) => message!(caption_curve),
            _ => message!(caption_running_sum),
        };
        self.figure(caption, |engine| Picture::of_value(value, WIDTH, engine))
    }
}

fn last_teeth(end: Int) -> Range<Int> {
    (&end - TEETH).max(Int::ZERO)..end
}

fn bar(leg: &Leg<'_>, route: &Route<'_>) -> Bar {
    let descent = route.descent;
    let whole = &descent.parts[leg.inner];
    let segment = |part: usize, copies: &Int, coverage| Segment {
        label: names::of_copies(descent, part, copies),
        len: descent.parts[part].len.as_ref().map(|len| len * copies),
        coverage,
    };
    let passed = leg.passes.iter().map(|pass| segment(pass.part, pass.copies, Coverage::Passed));
    let mut segments: Vec<_> = passed.collect();
    let repeat = whole.body.filter(|_| leg.parts.is_empty());
    let mut ahead = leg.parts.iter().skip(segments.len()).copied().chain(repeat);
    if let Some(next) = ahead.next() {
        let into = route
            .end
            .letters
            .as_ref()
            .zip(leg.end().letters.as_ref())
            .map(|(stop, start)| stop - start);
        let share = into
            .as_ref()
            .zip(descent.parts[next].len.as_ref())
            .map_or(0.0, |(into, len)| fraction(into, len));
        let stops_on_letter =
            matches!(descent.goal, Goal::Letter { .. } | Goal::Find { .. } | Goal::Reach { .. });
        let coverage = match route.stop {
            Some(stop) if stop == next && !stops_on_letter => Coverage::Beyond,
            Some(_) => Coverage::Entered { stop: Some(share) },
            None => Coverage::Entered { stop: None },
        };
        segments.push(segment(next, &Int::ONE, coverage));
    }
    segments.extend(ahead.map(|part| segment(part, &Int::ONE, Coverage::Ahead)));
    if let Some(body) = repeat {
        let used = leg.passes.first().map_or(Int::ONE, |pass| pass.copies + 1);
        match whole.copies.as_ref().map(|copies| copies - used) {
            Some(left) if left <= 0 => {}
            Some(left) => segments.push(segment(body, &left, Coverage::Ahead)),
            None => segments.push(Segment {
                label: Message::verbatim("…"),
                len: None,
                coverage: Coverage::Ahead,
            }),
        }
    }
    Bar { title: names::of_part(descent, leg.whole), segments }
}
