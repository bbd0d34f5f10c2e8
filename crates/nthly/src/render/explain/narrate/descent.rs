//! A descent through a sequence, a step a row.

use nthly_core::event::{Descent, Goal};
use nthly_core::{Int, Letter, Seq};
use nthly_lang::Result;

use super::fold::{self, Shown};
use super::goal::{self, Gauge};
use super::route::{Route, Stage, Tally};
use super::{Narrator, names};
use crate::render::explain::{Block, Column, Row, Table};
use crate::render::words::number;

/// The stages at each end of a long descent that stay unfolded.
pub(super) const STAGES_KEPT: usize = 4;

/// Writes the rows of one descent.
struct Ledger<'a> {
    descent: &'a Descent,
    gauges: Vec<Gauge<'a>>,
    rows: Vec<Row>,
    /// The tally after the last row.
    tally: Tally,
}

impl Narrator<'_> {
    /// The descents that answered one question about `seq` with `value`.
    pub(super) fn descents(
        &mut self,
        seq: &Seq,
        descents: &[&Descent],
        value: &str,
    ) -> Result<Vec<Block>> {
        let Some(first) = descents.first() else { return Ok(Vec::new()) };
        if let Some(letters) = evident_letters(first) {
            return Ok(vec![Block::Sum(format!("in {}", names::literal(letters)))]);
        }
        let levels = self.levels(first);
        if levels.is_none() && matches!(first.goal, Goal::Length) && first.levels.contains(&0) {
            // An earlier table has it.
            return Ok(Vec::new());
        }
        let (mut blocks, mut totals) = (Vec::new(), Vec::new());
        blocks.extend(names::legend(first).and_then(|legend| self.note_once(legend)));
        blocks.extend(levels);
        for descent in descents {
            let route = Route::new(descent);
            blocks.extend(self.note_once(goal::method(descent)));
            blocks.extend(fold::with_hint(self.table(seq, descent, &route, value)?));
            blocks.extend(ending(descent, &route).map(Block::Note));
            blocks.extend(self.figures(seq, descent, &route));
            totals.push(names::amount(route.end.total.as_ref()));
        }
        if let [to_end, to_start] = totals.as_slice() {
            blocks
                .push(Block::Note(format!("The slice is the difference: {to_end} - {to_start}.")));
        }
        Ok(blocks)
    }

    fn table(
        &mut self,
        seq: &Seq,
        descent: &Descent,
        route: &Route<'_>,
        value: &str,
    ) -> Result<Table> {
        let gauges = goal::gauges(&descent.goal);
        let mut ledger = Ledger { descent, gauges, rows: Vec::new(), tally: Tally::START };
        let word = match &descent.goal {
            Goal::Find { pattern, .. } if pattern.len() > 1 => Some(pattern.as_slice()),
            _ => None,
        };
        if ledger.gauges.iter().any(|gauge| matches!(gauge, Gauge::Left(..))) {
            ledger.state("start".to_owned(), Tally::START);
        }
        for shown in self.detail.fold(&route.stages, STAGES_KEPT) {
            match shown {
                Shown::Item(stage) => {
                    ledger.enter(stage, word.is_none());
                    for pass in &stage.passes {
                        let part = names::of_copies(descent, pass.part, pass.copies);
                        let after = self.across_joins(&pass.after, seq, word)?;
                        let cells =
                            ledger.step(format!("{} {part}", goal::verb(&descent.goal)), after);
                        ledger.rows.push(Row::Cells(cells));
                    }
                }
                Shown::Gap(gap) => {
                    let after = self.across_joins(gap[gap.len() - 1].end(), seq, word)?;
                    let cells = ledger.step(fold::label(gap, "levels"), after);
                    ledger.rows.push(Row::Folded(cells));
                }
            }
        }
        ledger.finish(route, value);
        let gauges = ledger.gauges.iter().map(|gauge| gauge.column());
        Ok(Table {
            columns: [Column::words("step")].into_iter().chain(gauges).collect(),
            rows: ledger.rows,
        })
    }

    /// The counts of a word in the parts miss those across their joins, so the prefix is counted.
    fn across_joins(&mut self, tally: &Tally, seq: &Seq, word: Option<&[Letter]>) -> Result<Tally> {
        let Some(word) = word else { return Ok(tally.clone()) };
        self.engine.budget().refill();
        let total = tally.letters.clone().map(|letters| {
            let prefix = self.engine.slice(seq, None, Some(letters))?;
            self.engine.count(&prefix, &word.iter().cloned().collect())
        });
        Ok(Tally { total: total.transpose()?, ..tally.clone() })
    }
}

impl Ledger<'_> {
    /// The cells of a step that ends at `after`.
    fn step(&mut self, what: String, after: Tally) -> Vec<String> {
        let modulus = self.descent.modulus.as_ref();
        let numbers = self.gauges.iter().map(|gauge| gauge.read(&self.tally, &after, modulus));
        let cells = [what].into_iter().chain(numbers).collect();
        self.tally = after;
        cells
    }

    /// Adds a row that passes nothing.
    fn state(&mut self, what: String, tally: Tally) {
        let mut cells = self.step(what, tally);
        let changes = cells[1..].iter_mut().zip(&self.gauges).filter(|(_, it)| it.is_change());
        changes.for_each(|(cell, _)| cell.clear());
        self.rows.push(Row::Cells(cells));
    }

    /// `is_additive` is whether the totals of copies simply add up.
    fn enter(&mut self, stage: &Stage<'_>, is_additive: bool) {
        let (descent, inner) = (self.descent, &self.descent.parts[stage.inner]);
        let name =
            descent.parts[stage.whole].name.as_ref().map(|_| names::of_part(descent, stage.whole));
        let repeat = names::of_repeat(descent, inner).filter(|_| stage.parts.is_empty());
        let parts = repeat.unwrap_or_else(|| names::of_row(descent, stage.parts));
        self.rows.push(Row::Heading(match &name {
            Some(name) if *name != parts => format!("{name} = {parts}"),
            _ => format!("in {parts}"),
        }));
        if let (Goal::Cut { .. }, Some(name)) = (&descent.goal, name) {
            self.state(format!("cut {name}"), stage.start.clone());
        }
        if let Some(body) = inner.body.filter(|_| stage.parts.is_empty() && is_additive) {
            let copies = stage.passes.first().map_or(&Int::ZERO, |pass| pass.copies);
            let division =
                goal::division(&descent.goal, &descent.parts[body], &stage.start, copies);
            self.rows.extend(division.map(Row::Remark));
        }
    }

    fn finish(&mut self, route: &Route<'_>, value: &str) {
        let descent = self.descent;
        let stop = route.stop.map(|stop| (stop, names::of_part(descent, stop)));
        let (what, after) = match (&descent.goal, stop) {
            (Goal::Letter { .. }, Some((_, name))) => {
                return self.state(format!("stop at {name}"), route.end.clone());
            }
            (Goal::Find { .. }, Some((_, name))) => {
                return self.state(format!("stop at {name}"), self.tally.clone());
            }
            (Goal::Reach { .. }, Some((stop, name))) => {
                (format!("stop at {name}"), route.end.passing(descent, stop, &Int::ONE))
            }
            (Goal::Count { pattern, .. }, _) if pattern.len() > 1 => (
                "across the joins".to_owned(),
                Tally { total: value.parse().ok(), ..route.end.clone() },
            ),
            _ => return,
        };
        let cells = self.step(what, after);
        self.rows.push(Row::Cells(cells));
    }
}

/// The sequence, if it is a few letters with no structure, which a reader takes in at a glance.
fn evident_letters(descent: &Descent) -> Option<&[Letter]> {
    let is_plain = descent.levels.is_empty() && descent.parts.iter().all(|it| it.body.is_none());
    descent.parts[0].letters.as_deref().filter(|_| is_plain)
}

/// What the last row leaves unsaid.
fn ending(descent: &Descent, route: &Route<'_>) -> Option<String> {
    match (&descent.goal, route.stop) {
        (Goal::Letter { .. }, None) => Some("The sequence ends before that position.".to_owned()),
        (Goal::Find { .. } | Goal::Reach { .. }, None) => {
            Some("No part that is left gets there.".to_owned())
        }
        (Goal::Find { pattern, .. }, Some(_)) if pattern.len() > 1 => Some(format!(
            "That is the word's last letter, so it starts at {} - {}.",
            number(route.end.letters.as_ref()?),
            pattern.len() - 1
        )),
        _ => None,
    }
}
