//! The tree of a recursion's calls, in which a repeated call is not opened again.

use nthly_lang::{Call, Value};
use nthly_text::{Message, message};

use super::fold::{self, Shown};
use super::narrator::{Narrator, WIDTH};
use super::values::is_text;
use crate::explanation::{Paragraph, StepTable, TableColumn, TableRow, TableStep};
use crate::picture::bars::{self, Bar, Coverage, Segment};
use crate::words::{clipped, formula, number};

/// The calls at each end of a long tree that stay unfolded.
const CALLS_KEPT: usize = 12;
/// The depth past which a call is indented no further.
const DEEPEST_INDENT: usize = 10;
/// The callers that a step's picture shows.
const CALLERS_PICTURED: usize = 4;
/// The columns to which a call, or the arithmetic of one, is cut.
const CODE_COLUMNS: usize = 48;

/// One line of the tree.
struct Branch {
    call: usize,
    /// The caller's line, and which of its calls this is.
    caller: Option<(usize, usize)>,
    /// The lines that lead to it from its callers.
    guide: String,
    is_repeated: bool,
}

impl Narrator<'_> {
    pub(super) fn call_tree(&mut self, calls: &[Call]) -> Vec<Paragraph> {
        let is_tree = calls.iter().any(|call| call.children.len() > 1);
        let branches = branches(calls, is_tree);
        // The arithmetic of a sequence or a grid is its calls, which the tree shows.
        let has_arithmetic = matches!(calls[0].value, Some(Value::Int(_) | Value::Tuple(_)));
        let mut columns =
            vec![TableColumn { is_tree, ..TableColumn::words(message!(column_call)) }];
        columns.extend(has_arithmetic.then(|| TableColumn::words(message!(column_arithmetic))));
        let is_sequence = calls[0].value.as_ref().and_then(Value::seq).is_some();
        columns.extend(is_sequence.then(|| TableColumn::numbers(message!(column_length))));
        columns.push(TableColumn::words(message!(column_value)));
        let mut steps = Vec::new();
        for shown in self.detail.fold(&branches, CALLS_KEPT) {
            let branch = match shown {
                Shown::Item(branch) => branch,
                Shown::Gap(gap) => {
                    steps.push(
                        fold::row(message!(fold_calls, count = gap.len()), columns.len(), &[])
                            .into(),
                    );
                    continue;
                }
            };
            let call = &calls[branch.call];
            let mut cells = vec![formula![branch.guide, heading(call, branch.is_repeated)]];
            cells.extend(has_arithmetic.then(|| arithmetic(call, branch.is_repeated)));
            cells.extend(is_sequence.then(|| self.length(call)));
            cells.push(match &call.value {
                Some(Value::Grid(grid)) if grid.rows() * grid.cols() > 25 || is_text(grid) => {
                    message!(grid_of_size, rows = number(grid.rows()), cols = number(grid.cols()))
                }
                _ => Message::verbatim(&call.written),
            });
            let picture = self
                .step_picture(|_| Ok(bars::draw(&stack(branch, &branches, calls), WIDTH.into())));
            steps.push(TableStep {
                rows: vec![TableRow::of(cells)],
                span: self.rulebook.cite_call(call),
                picture,
            });
        }
        let has_repeats =
            branches.iter().any(|it| it.is_repeated && !calls[it.call].children.is_empty());
        let mut paragraphs = Vec::from_iter(self.note_once(message!(method_calls)));
        paragraphs
            .extend(has_repeats.then(|| self.note_once(message!(method_repeated_calls))).flatten());
        paragraphs.extend(self.detail.with_hint(StepTable { columns, steps }));
        paragraphs.extend(
            calls.iter().any(|call| call.is_cut).then(|| Paragraph::Note(message!(calls_are_cut))),
        );
        paragraphs
    }

    fn length(&mut self, call: &Call) -> Message {
        let seq = call.value.as_ref().and_then(Value::seq);
        let len = seq.and_then(|seq| self.extra(|engine| Ok(engine.len(seq)?)));
        len.as_ref().map_or(Message::verbatim(""), number)
    }
}

/// The calls in the order in which they start.
fn branches(calls: &[Call], is_tree: bool) -> Vec<Branch> {
    let (mut branches, mut is_opened) = (Vec::new(), vec![false; calls.len()]);
    // Each waits with the guide of its own line, and that of the lines under it.
    let mut waiting = vec![(0, None, String::new(), String::new())];
    while let Some((call, caller, guide, under)) = waiting.pop() {
        let is_repeated = std::mem::replace(&mut is_opened[call], true);
        let children = if is_repeated { &[][..] } else { &calls[call].children[..] };
        for (place, &child) in children.iter().enumerate().rev() {
            let is_last = place + 1 == children.len();
            // A chain, or a deep tree, would otherwise run off the side.
            let is_flat = !is_tree || under.chars().count() >= 2 * DEEPEST_INDENT;
            let [own, later] = match (is_last, is_flat) {
                (_, true) => ["↳ ", ""],
                (true, _) => ["└ ", "  "],
                _ => ["├ ", "│ "],
            };
            waiting.push((
                child,
                Some((branches.len(), place)),
                under.clone() + own,
                under.clone() + later,
            ));
        }
        branches.push(Branch { call, caller, guide, is_repeated });
    }
    branches
}

fn heading(call: &Call, is_repeated: bool) -> Message {
    let text = clipped(&call.text, CODE_COLUMNS);
    if is_repeated && !call.children.is_empty() {
        message!(call_again, call = text)
    } else {
        Message::verbatim(text)
    }
}

/// The names of its block, and its last line with the answers put in.
fn arithmetic(call: &Call, is_repeated: bool) -> Message {
    let locals = call.locals.iter().map(|(name, value)| format!("{name} = {value}"));
    let last = call.clause.as_ref().filter(|_| call.locals.is_empty() && !call.children.is_empty());
    let last = last.map(|(_, quote)| quote.worked());
    let lines = locals.chain(last).filter(|_| !is_repeated);
    Message::joined(lines.map(|line| Message::verbatim(clipped(&line, CODE_COLUMNS))), "; ")
}

/// A bar for each of the nearest callers, and one for the call, each made of the calls it makes.
fn stack(branch: &Branch, branches: &[Branch], calls: &[Call]) -> Vec<Option<Bar>> {
    let bar = |call: &Call, current: Option<usize>| {
        let segment = |(place, &child): (usize, &usize)| {
            let Call { text, written, .. } = &calls[child];
            let (label, coverage) = match current {
                Some(current) if place < current => (written, Coverage::Passed),
                Some(current) if place == current => (text, Coverage::Entered { stop: None }),
                _ => (text, Coverage::Ahead),
            };
            Segment { label: Message::verbatim(label), len: None, coverage }
        };
        let mut segments: Vec<_> = call.children.iter().enumerate().map(segment).collect();
        if segments.is_empty() || branch.is_repeated && current.is_none() {
            segments = vec![Segment {
                label: Message::verbatim(&call.written),
                len: None,
                coverage: Coverage::Passed,
            }];
        }
        Some(Bar { title: Message::verbatim(&call.text), segments })
    };
    let callers = std::iter::successors(branch.caller, |(line, _)| branches[*line].caller);
    let callers = callers
        .take(CALLERS_PICTURED)
        .map(|(line, place)| bar(&calls[branches[line].call], Some(place)));
    let mut bars: Vec<_> = [bar(&calls[branch.call], None)].into_iter().chain(callers).collect();
    bars.reverse();
    bars
}
