//! The values that a `least` tried.

use nthly_core::Int;
use nthly_lang::Probe;

use super::Narrator;
use super::fold::{self, Shown};
use crate::render::explain::{Block, Column, Row, Table};
use crate::render::words::number;

/// The probes at each end of a phase that stay unfolded.
const PROBES_KEPT: usize = 3;

/// A probe, and where the answer lies after it.
struct Narrowing<'a> {
    probe: &'a Probe,
    /// The greatest value that has failed, and the least that has held.
    failed: Option<&'a Int>,
    held: Option<&'a Int>,
}

impl Narrator<'_> {
    pub(super) fn least(&self, name: &str, probes: &[Probe]) -> Vec<Block> {
        let (mut failed, mut held) = (None, None);
        let mut narrowings = Vec::new();
        for probe in probes {
            *(if probe.holds { &mut held } else { &mut failed }) = Some(&probe.value);
            narrowings.push(Narrowing { probe, failed, held });
        }
        let doublings = probes.iter().position(|probe| probe.holds).map_or(0, |last| last + 1);
        let (doubling, halving) = narrowings.split_at(doublings);
        let columns =
            vec![Column::numbers(name), Column::words("condition"), Column::words("the answer is")];
        let mut rows = Vec::new();
        for (heading, phase) in [
            ("double the stride until the condition holds", doubling),
            ("try the middle of what is left", halving),
        ] {
            rows.extend(phase.first().map(|_| Row::Heading(heading.to_owned())));
            rows.extend(self.detail.fold(phase, PROBES_KEPT).map(|shown| match shown {
                Shown::Item(it) => {
                    Row::Cells(vec![number(&it.probe.value), it.verdict(), it.range()])
                }
                Shown::Gap(gap) => {
                    fold::row(gap, "tries", columns.len(), &[gap[gap.len() - 1].range()])
                }
            }));
        }
        let least = held.map(|least| Block::Sum(format!("= {}", least.abridged())));
        fold::with_hint(Table { columns, rows }).chain(least).collect()
    }
}

impl Narrowing<'_> {
    fn verdict(&self) -> String {
        match &self.probe.test {
            Some(test) => format!("{test} is {}", self.probe.holds),
            None => self.probe.holds.to_string(),
        }
    }

    fn range(&self) -> String {
        match (self.failed.map(|failed| failed + 1), self.held) {
            (Some(low), Some(high)) if low != *high => {
                format!("{} to {}", number(&low), number(high))
            }
            (_, Some(high)) => number(high),
            (low, None) => format!("{} or more", number(&low.unwrap_or_default())),
        }
    }
}
