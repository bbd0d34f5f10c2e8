//! A descent through a sequence, a part a row.

use nthly_core::event::{Descent, Goal};
use nthly_core::{Int, Letter, Seq};
use nthly_lang::{Result, Value};
use nthly_text::{Message, message};

use super::binary::digits_of_cut;
use super::fold::Shown;
use super::goal::{self, Dial};
use super::names::{self, PartNames};
use super::narrator::Narrator;
use super::route::{LEGS_KEPT, Leg, Odometer, Route, width_of_numerals};
use super::values::literal;
use crate::explanation::{Paragraph, StepTable, TableColumn, TableRow, TableStep};
use crate::words::{formula, number};

/// Writes the rows of one descent.
struct Ledger<'a> {
    names: PartNames<'a>,
    dials: Vec<Dial<'a>>,
    counts_from_one: bool,
    /// The reading after the last row.
    reading: Odometer,
}

impl Narrator<'_> {
    /// The descents that answered one question about `subject`, with `answer` if that is an integer.
    pub(super) fn descents(
        &mut self,
        subject: &Value,
        descents: &[&Descent],
        answer: Option<&Int>,
        counts_from_one: bool,
    ) -> Result<Vec<Paragraph>> {
        let Some((first, seq)) = descents.first().zip(subject.seq()) else {
            return Ok(Vec::new());
        };
        if let Some(letters) = evident_letters(first) {
            let parts = literal(letters, subject);
            return Ok(vec![Paragraph::Formula(message!(step_in, parts))]);
        }
        let mut paragraphs = self.preparation(subject, first);
        if goal::is_whole(&first.goal)
            && first.levels.contains(&0)
            && !goal::is_of_word(&first.goal)
        {
            // The last row of the levels is the answer.
            return Ok(paragraphs);
        }
        let mut totals = Vec::new();
        for descent in descents {
            let (route, names) = (Route::new(descent), PartNames { descent, subject });
            paragraphs.extend(self.note_once(goal::method(descent, counts_from_one)));
            if let (
                Goal::Count { prefix: Some(len), .. } | Goal::Sum { prefix: Some(len) },
                [_, _],
            ) = (&descent.goal, descents)
            {
                paragraphs.push(Paragraph::Note(message!(prefix_in_hand, len = number(len))));
            }
            let table = self.table(seq, names, &route, answer, counts_from_one)?;
            paragraphs.extend(self.detail.with_hint(table));
            paragraphs.extend(ending(&route).map(Paragraph::Note));
            paragraphs.extend(self.figures(seq, names, &route));
            totals.push(names::amount(route.end.total.as_ref()));
        }
        if let [to_end, to_start] = totals.as_slice() {
            paragraphs.push(Paragraph::Note(message!(slice_is_difference, to_end, to_start)));
        }
        Ok(paragraphs)
    }

    fn table(
        &mut self,
        seq: &Seq,
        names: PartNames<'_>,
        route: &Route<'_>,
        answer: Option<&Int>,
        counts_from_one: bool,
    ) -> Result<StepTable> {
        let descent = route.descent;
        let dials = goal::dials(&descent.goal, counts_from_one);
        let mut ledger = Ledger { names, dials, counts_from_one, reading: Odometer::START };
        let word = match &descent.goal {
            Goal::Find { pattern, .. } if pattern.len() > 1 => Some(pattern.as_slice()),
            _ => None,
        };
        let counts_down =
            ledger.dials.iter().any(|it| matches!(it, Dial::Left(_) | Dial::Position(..)));
        let mut rows = Vec::from_iter(
            counts_down.then(|| ledger.state(message!(step_start), Odometer::START)),
        );
        let (mut steps, mut above) = (Vec::new(), None);
        for shown in self.detail.fold(&route.legs, LEGS_KEPT) {
            let leg = match shown {
                Shown::Item(leg) => {
                    rows.extend(ledger.enter(leg, word.is_none()));
                    for pass in &leg.passes {
                        let part = names.of_copies(&pass.parts, &pass.copies);
                        let after = self.across_joins(&pass.after, seq, word)?;
                        rows.push(TableRow::of(
                            ledger.step(goal::passing(&descent.goal, part), after),
                        ));
                    }
                    leg
                }
                Shown::Gap(gap) => {
                    let last = &gap[gap.len() - 1];
                    let after = self.across_joins(last.end(), seq, word)?;
                    rows.push(TableRow::folded(
                        ledger.step(message!(fold_levels, count = gap.len()), after),
                    ));
                    above = None;
                    last
                }
            };
            let span = self.rulebook.cite_part(&descent.parts[leg.whole]);
            let picture = self.picture_of_leg(seq, names, route, above.replace(leg), leg);
            steps.push(TableStep { rows: std::mem::take(&mut rows), span, picture });
        }
        rows.extend(numeral(route, counts_from_one).map(TableRow::remark));
        rows.extend(ledger.finish(route, answer));
        match steps.last_mut() {
            Some(last) => last.rows.extend(rows),
            None => steps.push(TableStep { rows, ..TableStep::default() }),
        }
        let dials = ledger.dials.iter().map(|dial| dial.column(names));
        let columns =
            [TableColumn::words(message!(column_step))].into_iter().chain(dials).collect();
        Ok(StepTable { columns, steps })
    }

    /// The counts of a word in the parts miss those across their joins, so the prefix is counted.
    fn across_joins(
        &mut self,
        reading: &Odometer,
        seq: &Seq,
        word: Option<&[Letter]>,
    ) -> Result<Odometer> {
        let Some(word) = word else { return Ok(reading.clone()) };
        self.engine.budget().refill();
        let total = reading.letters.clone().map(|letters| {
            let prefix = self.engine.slice(seq, None, Some(letters))?;
            self.engine.count(&prefix, &word.iter().cloned().collect())
        });
        Ok(Odometer { total: total.transpose()?, ..reading.clone() })
    }
}

impl Ledger<'_> {
    /// The cells of a step that ends at `after`.
    fn step(&mut self, what: Message, after: Odometer) -> Vec<Message> {
        let modulus = self.names.descent.modulus.as_ref();
        let numbers = self.dials.iter().map(|dial| dial.read(&self.reading, &after, modulus));
        let cells = [what].into_iter().chain(numbers).collect();
        self.reading = after;
        cells
    }

    /// A row that passes nothing.
    fn state(&mut self, what: Message, reading: Odometer) -> TableRow {
        let mut cells = self.step(what, reading);
        let changes = cells[1..].iter_mut().zip(&self.dials).filter(|(_, it)| it.is_change());
        changes.for_each(|(cell, _)| *cell = Message::verbatim(""));
        TableRow::of(cells)
    }

    /// `is_additive` is whether the totals of copies simply add up.
    fn enter(&mut self, leg: &Leg, is_additive: bool) -> Vec<TableRow> {
        let (names, descent) = (self.names, self.names.descent);
        let repeat = leg.repeat.map(|repeat| &descent.parts[repeat]);
        let is_named = descent.parts[leg.whole].known_as.is_some() && leg.parts != [leg.whole];
        let name = is_named.then(|| names.of_part(leg.whole));
        let parts =
            repeat.and_then(|it| names.of_repeat(it)).unwrap_or_else(|| names.of_row(&leg.parts));
        let mut rows = vec![TableRow::heading(match &name {
            Some(name) => formula![name, " = ", parts],
            None => message!(step_in, parts),
        })];
        if let (Goal::Cut { .. }, Some(part)) = (&descent.goal, name) {
            rows.push(self.state(message!(step_cut, part), leg.start.clone()));
        }
        if let Some(body) = repeat.and_then(|it| it.body).filter(|_| is_additive) {
            let copies = leg.passes.first().map_or(&Int::ZERO, |pass| &pass.copies);
            let division = goal::division(
                &descent.goal,
                &descent.parts[body],
                &leg.start,
                copies,
                self.counts_from_one,
            );
            rows.extend(division.map(TableRow::remark));
        }
        rows
    }

    fn finish(&mut self, route: &Route<'_>, answer: Option<&Int>) -> Option<TableRow> {
        let (names, descent) = (self.names, self.names.descent);
        let stop = route.stop.map(|at| (at, message!(step_stop, part = names.of_part(at))));
        Some(match (&descent.goal, stop) {
            (Goal::Letter { .. }, Some((_, what))) => self.state(what, route.end.clone()),
            (Goal::Find { .. }, Some((_, what))) => self.state(what, self.reading.clone()),
            (Goal::Reach { .. }, Some((at, what))) => {
                TableRow::of(self.step(what, route.end.passing(descent, at, &Int::ONE)))
            }
            (Goal::Count { pattern, .. }, _) if pattern.len() > 1 => {
                let after = Odometer { total: answer.cloned(), ..route.end.clone() };
                TableRow::of(self.step(message!(step_across_joins), after))
            }
            _ => return None,
        })
    }
}

/// The sequence, if it is a few letters with no structure, which a reader takes in at a glance.
fn evident_letters(descent: &Descent) -> Option<&[Letter]> {
    let is_plain = descent.levels.is_empty() && descent.parts.iter().all(|it| it.body.is_none());
    descent.parts[0].letters.as_deref().filter(|_| is_plain)
}

/// The division that finds a position among numbers of one width.
fn numeral(route: &Route<'_>, counts_from_one: bool) -> Option<Message> {
    let (block, Goal::Letter { position }) =
        (&route.descent.parts[route.numerals?], &route.descent.goal)
    else {
        return None;
    };
    let passed = route.legs.last().map_or(Some(&Int::ZERO), |leg| leg.end().letters.as_ref())?;
    let (first, width, position) =
        (&block.numerals.as_ref()?.start, width_of_numerals(block)?, position - passed);
    let (numbers, digit) = position.div_mod(&width)?;
    let [found, first] = [&(first + numbers), first].map(number);
    let position = goal::letters_before(&position, counts_from_one);
    Some(message!(numeral_by_division, width, first, position, found, digit))
}

/// What the last row leaves unsaid.
fn ending(route: &Route<'_>) -> Option<Message> {
    match (&route.descent.goal, route.stop) {
        (Goal::Letter { .. }, None) => Some(message!(ending_past_the_end)),
        (Goal::Find { .. } | Goal::Reach { .. }, None) => Some(message!(ending_never)),
        (Goal::Find { pattern, .. }, Some(_)) if pattern.len() > 1 => {
            let last = number(route.end.letters.as_ref()?);
            Some(message!(ending_of_word, last, before = pattern.len() - 1))
        }
        _ => digits_of_cut(route),
    }
}
