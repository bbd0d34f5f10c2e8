//! A section for each thing that the program did.

use nthly_core::Seq;
use nthly_core::event::{EngineEvent, Goal};
use nthly_lang::analysis::Measure;
use nthly_lang::hir::{Arithmetic, Connective, Expr, ExprKind, Literal, Print, Subscript};
use nthly_lang::{Call, Event, Quote, Result, Value};
use nthly_text::{Message, message};

use super::fold::{self, Detail, Shown};
use super::narrator::Narrator;
use super::plot::{self, Scene};
use super::values::{in_columns, is_text};
use super::{proof, recurrence, substitution};
use crate::explanation::{Paragraph, Section, StepTable, TableColumn, TableRow};
use crate::words::{formula, number};

/// The sections at each end of a long run that stay unfolded.
const SECTIONS_KEPT: usize = 8;
/// The same for the values of `read`s in a row.
const READS_KEPT: usize = 10;
/// The longest sequence, and the longest side of a grid that is read, that are written out.
const LETTERS_WRITTEN: u64 = 16;
const SIDE_WRITTEN: i64 = 16;

impl Narrator<'_> {
    pub(super) fn sections(&mut self, scenes: &[Scene<'_>]) -> Result<Vec<Section>> {
        let mut sections = Vec::new();
        for shown in self.detail.fold(scenes, SECTIONS_KEPT) {
            sections.extend(match shown {
                Shown::Item(scene) => self.section(scene)?.map(|section| Section {
                    span: plot::place(&scene[0])
                        .map(|(source, span)| self.rulebook.cite(source, &span)),
                    ..section
                }),
                Shown::Gap(gap) => {
                    Some(Section::of_topic(message!(fold_steps, count = gap.len()), vec![]))
                }
            });
        }
        if sections.iter().any(|it| !it.is_code) && scenes.len() > sections.len() {
            sections.extend(self.detail.hint().map(|hint| Section::of_topic(hint, Vec::new())));
        }
        Ok(sections)
    }

    fn section(&mut self, scene: Scene<'_>) -> Result<Option<Section>> {
        let line = |heading| Section::of_code(heading, Vec::new());
        Ok(Some(match &scene[0] {
            Event::Read { .. } => self.reading(scene),
            Event::Bind { target, quote, value, held, .. } => {
                // A sequence says more as the expression that makes it, unless it is short.
                let value = held.as_ref().is_none_or(is_short).then_some(value);
                line(equation([&target.to_string(), &quote.worked()].into_iter().chain(value)))
            }
            Event::Query { quote, subject, steps, value, answer, .. } => {
                let ordinal = ordinal(quote, steps);
                let paragraphs = self.query(subject, steps, answer, ordinal.is_some())?;
                let heading = ordinal.unwrap_or_else(|| Message::verbatim(quote.with_values()));
                answered(heading, paragraphs, value)
            }
            Event::Search { quote, range, probes, value, .. } => {
                let ExprKind::Search(search) = &quote.code.kind else { return Ok(None) };
                let (name, condition) =
                    (search.variable.name(), quote.part_with_values(&search.condition));
                let heading = message!(search_heading, name = &**name, condition);
                answered(heading, self.search(name, search.method, range, probes), value)
            }
            Event::Comprehension { quote, name, rows, len, value, .. } => {
                answered(Message::verbatim(quote.with_values()), items(name, rows, *len), value)
            }
            Event::Shortcut { working, whole, .. } => {
                return Ok(self.shortcut(working, whole.as_ref()));
            }
            Event::Calls { calls, .. } => self.calls(calls),
            Event::Assert { quote, sides, .. } => assertion(quote, sides.as_ref()),
            Event::Print { quote, values, .. } => return Ok(self.printing(quote, values)),
            Event::Overflow => Section::of_topic(message!(too_many_steps), Vec::new()),
            _ => return Ok(None),
        }))
    }

    /// How a printed grid grows, or the last of the arithmetic.
    fn printing(&mut self, quote: &Quote<Print>, values: &[Value]) -> Option<Section> {
        let paragraphs: Vec<_> = values.iter().flat_map(|value| self.printed(value)).collect();
        if !paragraphs.is_empty() {
            let code =
                quote.code.values.iter().map(|it| Message::verbatim(quote.part_with_values(it)));
            return Some(Section::of_code(Message::joined(code, ", "), paragraphs));
        }
        let worked = quote.code.values.iter().zip(values).filter_map(|(code, value)| {
            let Value::Int(integer) = value else { return None };
            let code = Some(code).filter(|it| !is_evident(it, quote))?;
            Some(formula![quote.part_worked(code), " = ", number(integer)])
        });
        let worked = Vec::from_iter(worked);
        (!worked.is_empty()).then(|| Section::of_code(Message::joined(worked, "\n"), Vec::new()))
    }

    /// The values of some `read`s, and the cells of a grid among them if it is small.
    fn reading(&mut self, reads: &[Event]) -> Section {
        let (mut pieces, mut grids, mut line) = (Vec::new(), Vec::new(), Vec::new());
        for shown in Detail::default().fold(reads, READS_KEPT) {
            let Shown::Item(Event::Read { field, value, held, .. }) = shown else {
                pieces.push(Message::verbatim(", …"));
                continue;
            };
            let name = &field.symbol;
            // A loop of one name runs on, and a loop of several takes a line a round.
            if line.last() == Some(&name) {
                pieces.push(formula![", ", value]);
                continue;
            }
            let is_new_round = line.contains(&name);
            pieces.extend(
                (!line.is_empty())
                    .then(|| Message::verbatim(if is_new_round { "\n" } else { ", " })),
            );
            line.retain(|_| !is_new_round);
            line.push(name);
            pieces.push(match held {
                Some(whole @ Value::Grid(grid))
                    if *grid.rows().max(grid.cols()) <= SIDE_WRITTEN =>
                {
                    let cells = self.extra(|engine| in_columns(whole, engine));
                    grids.extend(cells.map(Message::verbatim).map(Paragraph::Formula));
                    formula![name, " (", grid.rows(), "×", grid.cols(), ")"]
                }
                _ => formula![name, " = ", value],
            });
        }
        Section::of_code(Message::joined(pieces, ""), grids)
    }

    fn query(
        &mut self,
        subject: &Value,
        steps: &[EngineEvent],
        answer: &Value,
        counts_from_one: bool,
    ) -> Result<Vec<Paragraph>> {
        let integer = if let Value::Int(integer) = answer { Some(integer) } else { None };
        let descents: Vec<_> = plot::descents(steps).collect();
        Ok(match subject {
            _ if let Some(proof) = proof::among(steps) => self.proof(proof, subject),
            Value::Curve(window) => self.curve(window, steps, integer.is_some()),
            Value::Grid(grid) => {
                let descent = self.grid(steps);
                if descent.is_empty() {
                    return Ok(descent);
                }
                [self.growth(grid), descent, Vec::from_iter(self.portrait(subject))].concat()
            }
            _ if descents.iter().all(|it| plot::follows_levels(it, &self.rulebook)) => {
                self.descents(subject, &descents, integer, counts_from_one)?
            }
            _ => Vec::new(),
        })
    }

    fn calls(&mut self, calls: &[Call]) -> Section {
        let Call { rule, text, clause, written, value, .. } = &calls[0];
        if calls.len() == 1 {
            let is_number = matches!(value, Some(Value::Int(_) | Value::Tuple(_)));
            let body = clause
                .as_ref()
                .filter(|_| is_number)
                .map(|(_, it)| [it.with_values(), it.worked()]);
            let forms = [text].into_iter().chain(body.iter().flatten()).chain([written]);
            return Section::of_code(equation(forms), Vec::new());
        }
        let mut paragraphs = Vec::new();
        if let Some(Value::Grid(grid)) = value {
            let tiling = self.tiling(grid, calls);
            if !tiling.is_empty() {
                return Section::of_code(Message::verbatim(text), tiling);
            }
        } else if value.as_ref().and_then(Value::seq).is_some() {
            let recurrence = self.rulebook.recurrence(rule, Measure::Length);
            let recurrence =
                recurrence.map(|it| recurrence::written(&it, &self.rulebook.name_of(rule)));
            paragraphs = self.recurrence_once(recurrence);
        }
        paragraphs.extend(self.call_tree(calls));
        Section::of_code(Message::verbatim(text), paragraphs)
    }

    /// What there is to say of a value that is printed whole, besides the calls that made it.
    fn printed(&mut self, value: &Value) -> Vec<Paragraph> {
        let mut paragraphs = Vec::new();
        if let Value::Grid(grid) = value {
            paragraphs = self.growth(grid);
            if !paragraphs.is_empty() {
                paragraphs.extend(self.sample_cell(grid));
            }
        } else if let Some(seq) = value.seq().filter(|seq| seq.is_finite()) {
            let traced = self.traced(|engine| Ok(engine.len(seq)?));
            for descent in traced.iter().flat_map(|(_, steps)| plot::descents(steps)) {
                if substitution::is_among_levels(descent) {
                    paragraphs = self.preparation(value, descent);
                }
            }
        }
        // A list's running sum, or a matrix in colours, would show no step.
        let is_picture = matches!(value, Value::Curve(_))
            || matches!(value, Value::Grid(grid) if is_text(grid) || !paragraphs.is_empty());
        paragraphs.extend(is_picture.then(|| self.portrait(value)).flatten());
        paragraphs
    }
}

/// Whether a value is written out whole.
fn is_short(value: &Value) -> bool {
    let is_short = |seq: &Seq| seq.known_len().is_some_and(|len| len <= LETTERS_WRITTEN);
    !matches!(value, Value::Grid(_) | Value::Limit(_) | Value::Rule(_))
        && value.seq().is_none_or(is_short)
}

/// Whether a printed value is left with nothing to work out, once its answers are put in.
fn is_evident(value: &Expr, quote: &Quote<Print>) -> bool {
    match &value.kind {
        ExprKind::Logic(first, rest) if matches!(rest[0].operator, Connective::Otherwise) => {
            quote.answer_of(first).is_some_and(|answer| answer != "none")
        }
        ExprKind::Unary(_, operand) => matches!(operand.kind, ExprKind::Literal(_)),
        kind => matches!(kind, ExprKind::Literal(_)) || quote.answer_of(value).is_some(),
    }
}

/// `s[k-1]` in the words of a statement that counts k from 1.
fn ordinal(quote: &Quote, steps: &[EngineEvent]) -> Option<Message> {
    let (subject, index) = match &quote.code.kind {
        ExprKind::Subscript(subject, axes) => match &axes[..] {
            [Subscript::At(index)] => (subject, index),
            _ => return None,
        },
        ExprKind::Call(callee, arguments) if matches!(callee.kind, ExprKind::Builtin("get")) => {
            (arguments.placed.first()?, arguments.placed.get(1)?)
        }
        _ => return None,
    };
    let ExprKind::Arithmetic(first, rest) = &index.kind else { return None };
    let is_one_less = matches!(&rest[..], [link] if link.operator == Arithmetic::Subtract
        && matches!(&link.operand.kind, ExprKind::Literal(Literal::Int(one)) if *one == 1));
    let Goal::Letter { position } = &plot::descents(steps).next()?.goal else { return None };
    let place = position + 1;
    (is_one_less && quote.value_of(first)? == place.to_string()).then(|| {
        message!(ordinal_heading, subject = quote.part_with_values(subject), place = number(&place))
    })
}

fn assertion(quote: &Quote, sides: Option<&[String; 2]>) -> Section {
    let claim = &quote.code;
    let Some(((left, link), [left_value, right_value])) = claim.as_comparison().zip(sides) else {
        return Section::of_code(message!(assertion_holds, claim), Vec::new());
    };
    let side = |side, value| equation([&quote.part_worked(side), value]);
    let (left, right) = (side(left, left_value), side(&link.operand, right_value));
    let sides = [message!(assertion_left, left), message!(assertion_right, right)];
    Section::of_code(formula!["assert ", claim], sides.map(Paragraph::Formula).into())
}

/// An expression, the way to its value if there is one to show, and the value.
fn answered(heading: Message, mut paragraphs: Vec<Paragraph>, value: &str) -> Section {
    if paragraphs.is_empty() {
        return Section::of_code(formula![heading, " = ", value], paragraphs);
    }
    paragraphs.push(Paragraph::Formula(formula!["= ", value]));
    Section::of_code(heading, paragraphs)
}

/// The first items of a comprehension.
fn items(name: &str, rows: &[(String, Option<String>)], len: u64) -> Vec<Paragraph> {
    let columns = [Message::verbatim(name), message!(column_item)].map(TableColumn::words).into();
    let row = |(source, item): &(String, Option<String>)| {
        TableRow::of([
            Message::verbatim(source),
            item.as_ref().map_or_else(|| message!(item_left_out), Message::verbatim),
        ])
    };
    let rest =
        (len != rows.len() as u64).then(|| fold::row(message!(fold_items, count = len), 2, &[]));
    let steps = rows.iter().map(row).chain(rest).map(Into::into).collect();
    Vec::from_iter((!rows.is_empty()).then_some(Paragraph::Table(StepTable { columns, steps })))
}

/// Forms of one value, of which none is written twice.
fn equation<'a>(forms: impl IntoIterator<Item = &'a String>) -> Message {
    let mut forms: Vec<_> = forms.into_iter().collect();
    forms.dedup();
    Message::joined(forms.into_iter().map(Message::verbatim), " = ")
}
