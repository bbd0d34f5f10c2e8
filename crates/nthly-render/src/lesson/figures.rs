//! The pictures of a descent through a sequence, and of a value.

use std::ops::Range;

use nthly_core::event::{Descent, Goal};
use nthly_core::{Int, Seq};
use nthly_lang::Value;
use nthly_text::{Message, message};

use super::names::PartNames;
use super::narrator::{Narrator, WIDTH};
use super::route::{LEGS_KEPT, Leg, Route};
use super::{fold, goal};
use crate::explanation::Paragraph;
use crate::picture::bars::{self, Bar, Coverage, Segment};
use crate::picture::{Picture, fraction, sums};
use crate::words::number;

/// The most letters of a running sum that one figure shows tooth by tooth.
const TEETH: i64 = 12;

/// In a bar of more parts, those past the stop share one segment.
const ROOMY_PARTS: usize = 7;

impl Narrator<'_> {
    pub(super) fn figures(
        &mut self,
        seq: &Seq,
        names: PartNames<'_>,
        route: &Route<'_>,
    ) -> Vec<Paragraph> {
        let (goal, mut figures) = (&route.descent.goal, Vec::new());
        if let (Goal::Reach { height }, Some(letters), Some(_)) =
            (goal, &route.end.letters, route.stop)
        {
            figures = self.climb(seq, &(letters + 1), height);
        }
        if !goal::is_whole(goal) && !route.legs.is_empty() {
            let caption = match route.legs.len() {
                1 => message!(caption_bar),
                _ => message!(caption_bars),
            };
            figures.extend(self.figure(caption, |_| {
                let shown =
                    fold::pictured(&route.legs, LEGS_KEPT).map(|leg| Some(bar(leg?, names, route)));
                Ok(bars::draw(&shown.collect::<Vec<_>>(), WIDTH.into()))
            }));
        }
        figures
    }

    /// A leg's bar under that of the leg before, or the running sum up to where the leg ends.
    pub(super) fn picture_of_leg(
        &mut self,
        seq: &Seq,
        names: PartNames<'_>,
        route: &Route<'_>,
        above: Option<&Leg>,
        leg: &Leg,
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
                let shown = above.into_iter().chain([leg]).map(|leg| Some(bar(leg, names, route)));
                Ok(bars::draw(&shown.collect::<Vec<_>>(), WIDTH.into()))
            }
        })
    }

    /// The running sum of the first `letters` letters, of which the last reaches `goal`.
    fn climb(&mut self, seq: &Seq, letters: &Int, goal: &Int) -> Vec<Paragraph> {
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
    pub(super) fn portrait(&mut self, value: &Value) -> Option<Paragraph> {
        let caption = match value {
            Value::Grid(_) => message!(caption_grid),
            Value::Curve(_) => message!(caption_curve),
            _ => message!(caption_running_sum),
        };
        let is_upward = self.is_upward && matches!(value, Value::Curve(_));
        self.figure(caption, |engine| {
            let picture = Picture::of_value(value, WIDTH, engine)?;
            Ok(if is_upward { picture.upside_down() } else { picture })
        })
    }
}

fn last_teeth(end: Int) -> Range<Int> {
    (&end - TEETH).max(Int::ZERO)..end
}

fn bar(leg: &Leg, names: PartNames<'_>, route: &Route<'_>) -> Bar {
    let descent = route.descent;
    let segment = |parts: &[usize], copies: &Int, coverage| Segment {
        label: names.of_copies(parts, copies),
        len: parts
            .iter()
            .try_fold(Int::ZERO, |sum, &it| Some(sum + descent.parts[it].len.as_ref()? * copies)),
        coverage,
    };
    let passed = leg.passes.iter().map(|pass| segment(&pass.parts, &pass.copies, Coverage::Passed));
    let mut segments: Vec<_> = passed.collect();
    let repeat = leg.repeat.map(|repeat| &descent.parts[repeat]);
    let body = repeat.and_then(|repeat| repeat.body);
    if let Some(next) = leg.ahead.first().copied().or(body) {
        segments.push(segment(&[next], &Int::ONE, coverage(next, leg, route)));
    }
    let later = leg.ahead.get(1..).unwrap_or_default();
    let is_plain = |part: &usize| descent.parts[*part].letters.is_some();
    let is_crowded = segments.len() + later.len() > ROOMY_PARTS;
    let runs = later.chunk_by(|left, right| is_crowded || is_plain(left) && is_plain(right));
    segments.extend(runs.map(|parts| segment(parts, &Int::ONE, Coverage::Ahead)));
    if let Some((repeat, body)) = repeat.zip(body) {
        let used = leg.passes.first().map_or(Int::ONE, |pass| &pass.copies + 1);
        match repeat.copies.as_ref().map(|copies| copies - used) {
            Some(left) if left <= 0 => {}
            Some(left) => segments.push(segment(&[body], &left, Coverage::Ahead)),
            None => segments.push(Segment {
                label: Message::verbatim('…'),
                len: None,
                coverage: Coverage::Ahead,
            }),
        }
    }
    Bar { title: names.of_part(leg.whole), segments }
}

/// Where the stop lies in `next`, the first part of a leg that is not passed.
fn coverage(next: usize, leg: &Leg, route: &Route<'_>) -> Coverage {
    let Descent { goal, parts, .. } = route.descent;
    let share = || {
        let into = route.end.letters.as_ref()? - leg.end().letters.as_ref()?;
        Some(fraction(&into, parts[next].len.as_ref()?))
    };
    let stops_on_letter =
        matches!(goal, Goal::Letter { .. } | Goal::Find { .. } | Goal::Reach { .. });
    match route.stop {
        Some(stop) if stop == next && !stops_on_letter => Coverage::Beyond,
        stop => Coverage::Entered { stop: stop.map(|_| share().unwrap_or_default()) },
    }
}
