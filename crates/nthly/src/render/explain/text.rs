//! An explanation for a terminal.

use std::io::{self, Write};

use anstyle::Style;
use unicode_width::UnicodeWidthStr;

use super::{Block, Explanation, Row, Table};
use crate::render::words::visible;

const WIDTH: usize = 100;
const INDENT: usize = 2;
const GAP: &str = "  ";

const PLAIN: Style = Style::new();
const STRONG: Style = Style::new().bold();
const FAINT: Style = Style::new().dimmed();

/// Writes lines of at most [`WIDTH`] columns, with styles for `out` to keep or strip.
pub(crate) fn write(explanation: &Explanation, out: &mut impl Write) -> io::Result<()> {
    let mut page = Page { out, is_blank: true };
    for (text, style) in [(&explanation.title, STRONG), (&explanation.task, PLAIN)] {
        text.iter().try_for_each(|text| page.prose(text, 0, style))?;
    }
    page.gap()?;
    for section in &explanation.sections {
        let stands_apart = !section.blocks.iter().all(|it| matches!(it, Block::Figure { .. }));
        if stands_apart {
            page.gap()?;
        }
        page.code(&section.heading, 0, STRONG)?;
        for block in &section.blocks {
            match block {
                Block::Note(note) => page.prose(note, INDENT, PLAIN)?,
                Block::Sum(sum) => page.code(sum, INDENT, PLAIN)?,
                Block::Table(table) => page.table(table)?,
                Block::Figure { .. } => {}
            }
        }
        if stands_apart {
            page.gap()?;
        }
    }
    page.gap()?;
    page.answer(&explanation.answer)
}

struct Page<'a, W> {
    out: &'a mut W,
    /// Whether the last line was empty, or there is none yet.
    is_blank: bool,
}

impl<W: Write> Page<'_, W> {
    fn line(&mut self, text: &str, style: Style) -> io::Result<()> {
        self.is_blank = false;
        writeln!(self.out, "{style}{text}{style:#}")
    }

    fn gap(&mut self) -> io::Result<()> {
        if std::mem::replace(&mut self.is_blank, true) { Ok(()) } else { writeln!(self.out) }
    }

    fn prose(&mut self, text: &str, indent: usize, style: Style) -> io::Result<()> {
        self.wrapped(text, [indent; 2], style)
    }

    fn code(&mut self, text: &str, indent: usize, style: Style) -> io::Result<()> {
        self.wrapped(text, [indent, indent + 2 * INDENT], style)
    }

    fn wrapped(&mut self, text: &str, indents: [usize; 2], style: Style) -> io::Result<()> {
        let [first, later] = indents.map(|indent| " ".repeat(indent));
        let options = options(WIDTH).initial_indent(&first).subsequent_indent(&later);
        textwrap::wrap(&visible(text), options).iter().try_for_each(|line| self.line(line, style))
    }

    /// The rows of a grid go under the word, and keep their spaces.
    fn answer(&mut self, answer: &str) -> io::Result<()> {
        if answer.is_empty() {
            return self.line("answer: nothing is printed", STRONG);
        }
        if !answer.contains('\n') {
            return self.prose(&format!("answer: {answer}"), 0, STRONG);
        }
        self.line("answer:", STRONG)?;
        visible(answer).lines().try_for_each(|line| match line.width() {
            ..=WIDTH => self.line(line, PLAIN),
            _ => self.prose(line, 0, PLAIN),
        })
    }

    fn table(&mut self, table: &Table) -> io::Result<()> {
        let has_headings = table.rows.iter().any(|row| matches!(row, Row::Heading(_)));
        let indent = if has_headings { 2 * INDENT } else { INDENT };
        let titles: Vec<_> = table.columns.iter().map(|column| column.title.clone()).collect();
        let widths = widths(table, WIDTH - indent);
        let cells = |page: &mut Self, cells: &[String], style| {
            let mut lines = lay_out(cells, table, &widths).into_iter();
            lines.try_for_each(|line| page.line(&(" ".repeat(indent) + &line), style))
        };
        self.gap()?;
        cells(self, &titles, FAINT)?;
        for row in &table.rows {
            match row {
                Row::Cells(row) => cells(self, row, PLAIN)?,
                Row::Folded(row) => cells(self, row, FAINT)?,
                Row::Heading(heading) => self.code(heading, INDENT, PLAIN)?,
                Row::Remark(remark) => self.code(remark, indent, PLAIN)?,
            }
        }
        self.gap()
    }
}

/// A minus sign is no hyphen, so lines break at spaces only.
fn options<'a>(width: usize) -> textwrap::Options<'a> {
    textwrap::Options::new(width).word_splitter(textwrap::WordSplitter::NoHyphenation)
}

/// The width of each column. The widest give way until all fit `room`.
fn widths(table: &Table, room: usize) -> Vec<usize> {
    let mut widths: Vec<_> = table.columns.iter().map(|it| visible(&it.title).width()).collect();
    for row in &table.rows {
        if let Row::Cells(cells) | Row::Folded(cells) = row {
            for (width, cell) in widths.iter_mut().zip(cells) {
                *width = visible(cell).width().clamp(*width, WIDTH.max(*width));
            }
        }
    }
    let needed = widths.iter().map(|width| width + GAP.len()).sum::<usize>() - GAP.len();
    for _ in room..needed {
        widths.iter_mut().max().into_iter().for_each(|widest| *widest -= 1);
    }
    widths
}

/// The lines of one row, in which a cell that is too wide wraps within its column.
fn lay_out(cells: &[String], table: &Table, widths: &[usize]) -> Vec<String> {
    let cells: Vec<_> = cells.iter().map(|cell| visible(cell)).collect();
    let wrapped: Vec<_> = cells
        .iter()
        .zip(widths)
        .map(|(cell, &width)| textwrap::wrap(cell, options(width)))
        .collect();
    let line = |line: usize| {
        let padded =
            wrapped.iter().zip(&table.columns).zip(widths).map(|((cell, column), width)| {
                let text = cell.get(line).map_or("", |text| text);
                let padding = " ".repeat(width.saturating_sub(text.width()));
                if column.is_numeric { padding + text } else { text.to_owned() + &padding }
            });
        padded.collect::<Vec<_>>().join(GAP).trim_end().to_owned()
    };
    (0..wrapped.iter().map(Vec::len).max().unwrap_or(0)).map(line).collect()
}
