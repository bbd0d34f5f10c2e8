//! The pictures of an explanation's page.

use nthly_core::curve::CurveStep;
use nthly_core::event::{Descent, Goal};
use nthly_core::{Engine, Int, Seq};
use nthly_lang::{CurveWindow, Result, Value};

use super::curve::CHOICES_KEPT;
use super::descent::STAGES_KEPT;
use super::fold::Shown;
use super::route::{Route, Stage};
use super::{Detail, Narrator, goal, names};
use crate::render::explain::Block;
use crate::render::picture::bars::{self, Bar, Segment, State};
use crate::render::picture::{self, Picture, curve, fraction, quarters, sums};
use crate::render::words::number;

/// The width of a figure. Its labels are legible when it is scaled to a phone's.
const WIDTH: f64 = 400.0;

/// The most letters of a running sum that one figure shows tooth by tooth.
const TEETH: i64 = 12;

/// However long the tables are, the pictures stay folded.
const FOLDED: Detail = Detail { is_unfolded: false, has_figures: true };

impl Narrator<'_> {
    pub(super) fn figures(
        &mut self,
        seq: &Seq,
        descent: &Descent,
        route: &Route<'_>,
    ) -> Vec<Block> {
        let mut figures = Vec::new();
        if let (Goal::Reach { height }, Some(letters), Some(_)) =
            (&descent.goal, &route.end.letters, route.stop)
        {
            figures = self.climb(seq, &(letters + 1), height);
        } else if let Goal::Sum { .. } = descent.goal {
            figures.extend(self.portrait(&Value::List(seq.clone())));
        }
        if !goal::is_whole(&descent.goal) && !route.stages.is_empty() {
            let mut caption = "Blue parts are passed, and the red line is the stop.".to_owned();
            if route.stages.len() > 1 {
                caption += " Each bar enlarges the orange part of the one above.";
            }
            figures.extend(self.figure(&caption, |_| {
                let shown = FOLDED.fold(&route.stages, STAGES_KEPT).map(|shown| match shown {
                    Shown::Item(stage) => Some(bar(descent, stage, route)),
                    Shown::Gap(_) => None,
                });
                Ok(bars::draw(&shown.collect::<Vec<_>>(), WIDTH))
            }));
        }
        figures
    }

    /// The running sum of the first `letters` letters, of which the last reaches `height`.
    fn climb(&mut self, seq: &Seq, letters: &Int, height: &Int) -> Vec<Block> {
        let goal = format!("reaches {} after {} letters", number(height), number(letters));
        let views = match *letters <= 3 * TEETH {
            true => {
                vec![(Int::ZERO..letters.clone(), Some(height), format!("The running sum {goal}."))]
            }
            false => vec![
                (Int::ZERO..TEETH.into(), None, "How the running sum starts.".to_owned()),
                (letters - TEETH..letters.clone(), Some(height), format!("How it {goal}.")),
            ],
        };
        let figure = |(letters, height, caption): (_, _, String)| {
            self.figure(&caption, |engine| sums::draw(seq, letters, height, WIDTH, engine))
        };
        views.into_iter().filter_map(figure).collect()
    }

    pub(super) fn curve_figures(
        &mut self,
        window: &CurveWindow,
        steps: &[&CurveStep],
        cell: &[Int; 2],
    ) -> Vec<Block> {
        let choices =
            self.figure("Each square enlarges the orange part of the one before.", |_| {
                let shown = FOLDED.fold(steps, CHOICES_KEPT).map(|shown| match shown {
                    Shown::Item(&step) => Some(step),
                    Shown::Gap(_) => None,
                });
                Ok(quarters::draw(&shown.collect::<Vec<_>>(), WIDTH))
            });
        let path = self
            .figure("The curve's path, from blue to red, with a ring on the cell.", |engine| {
                curve::draw(window, Some(cell), WIDTH, engine)
            });
        choices.into_iter().chain(path).collect()
    }

    /// The picture that `nthly draw` makes of a value, if it has one.
    pub(super) fn portrait(&mut self, value: &Value) -> Vec<Block> {
        let caption = match value {
            Value::Grid(_) => "The grid.",
            Value::Curve(_) => "The curve's path, from blue to red.",
            _ => "The running sum.",
        };
        Vec::from_iter(self.figure(caption, |engine| picture::of_value(value, WIDTH, engine)))
    }

    fn figure(
        &mut self,
        caption: &str,
        draw: impl FnOnce(&mut Engine) -> Result<Picture>,
    ) -> Option<Block> {
        let picture = self.detail.has_figures.then(|| self.extra(draw))??;
        let caption = [caption].into_iter().chain(picture.remarks.iter().map(String::as_str));
        Some(Block::Figure { caption: caption.collect::<Vec<_>>().join(" "), picture })
    }
}

fn bar(descent: &Descent, stage: &Stage<'_>, route: &Route<'_>) -> Bar {
    let whole = &descent.parts[stage.inner];
    let segment = |part: usize, copies: &Int, state| Segment {
        label: names::of_copies(descent, part, copies),
        len: descent.parts[part].len.as_ref().map(|len| len * copies),
        state,
    };
    let passed = stage.passes.iter().map(|pass| segment(pass.part, pass.copies, State::Passed));
    let mut segments: Vec<_> = passed.collect();
    let repeat = whole.body.filter(|_| stage.parts.is_empty());
    let mut ahead = stage.parts.iter().skip(segments.len()).copied().chain(repeat);
    if let Some(next) = ahead.next() {
        let into = route
            .end
            .letters
            .as_ref()
            .zip(stage.end().letters.as_ref())
            .map(|(stop, start)| stop - start);
        let share = into
            .as_ref()
            .zip(descent.parts[next].len.as_ref())
            .map_or(0.0, |(into, len)| fraction(into, len));
        let stops_on_letter =
            matches!(descent.goal, Goal::Letter { .. } | Goal::Find { .. } | Goal::Reach { .. });
        let state = match route.stop {
            Some(stop) if stop == next && !stops_on_letter => State::Beyond,
            Some(_) => State::Entered { stop: Some(share) },
            None => State::Entered { stop: None },
        };
        segments.push(segment(next, &Int::ONE, state));
    }
    segments.extend(ahead.map(|part| segment(part, &Int::ONE, State::Ahead)));
    if let Some(body) = repeat {
        let used = stage.passes.first().map_or(Int::ONE, |pass| pass.copies + 1);
        match whole.copies.as_ref().map(|copies| copies - used) {
            Some(left) if left <= 0 => {}
            Some(left) => segments.push(segment(body, &left, State::Ahead)),
            None => {
                segments.push(Segment { label: "…".to_owned(), len: None, state: State::Ahead })
            }
        }
    }
    Bar { title: names::of_part(descent, stage.whole), segments }
}
