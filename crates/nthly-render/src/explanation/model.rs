//! The tree of an explanation.

use nthly_text::Message;
use serde::Serialize;

use crate::picture::Picture;

/// A lesson on one run of a program.
#[derive(Clone, Debug, Serialize)]
#[non_exhaustive]
pub struct Explanation {
    /// The problem's title.
    pub title: Option<Message>,
    /// The problem's statement.
    pub task: Option<Message>,
    /// The programs that are cited.
    pub sources: Vec<CitedSource>,
    /// In the order of reading.
    pub sections: Vec<Section>,
    /// What the program printed, if anything.
    pub answer: Option<Message>,
}

/// The text of a program, or of a rule of the prelude.
#[derive(Clone, Debug, PartialEq, Serialize)]
#[non_exhaustive]
pub struct CitedSource {
    /// Its file or problem, unless it was typed.
    pub name: Option<String>,
    /// All of it.
    pub text: String,
}

/// The code that a section or a step comes from.
#[derive(Clone, Copy, Debug, PartialEq, Serialize)]
#[non_exhaustive]
pub struct Citation {
    /// A place in [`Explanation::sources`].
    pub source: usize,
    /// The first byte.
    pub start: usize,
    /// The byte after the last.
    pub end: usize,
    /// The line of the first byte, from 1.
    pub line: usize,
}

/// An expression and how it got its value, or a topic such as the size of the input.
#[derive(Clone, Debug, Serialize)]
#[non_exhaustive]
pub struct Section {
    /// The expression or the topic.
    pub heading: Message,
    /// Whether the heading is code.
    pub is_code: bool,
    /// Where the expression is.
    pub span: Option<Citation>,
    /// Empty if the heading says it all.
    pub paragraphs: Vec<Paragraph>,
}

/// A piece of a section.
#[derive(Clone, Debug, Serialize)]
#[serde(rename_all = "snake_case")]
pub enum Paragraph {
    /// Sentences.
    Note(Message),
    /// Lines of code or arithmetic, whose spaces count.
    Formula(Message),
    /// Steps, or the levels that they use.
    Table(StepTable),
    /// A picture of the whole, which text leaves out.
    Figure(Figure),
}

/// A picture with its caption.
#[derive(Clone, Debug, Serialize)]
#[non_exhaustive]
pub struct Figure {
    /// The picture.
    pub picture: Picture,
    /// How to read it.
    pub caption: Message,
}

/// A table whose rows come a step at a time.
#[derive(Clone, Debug, PartialEq, Serialize)]
#[non_exhaustive]
pub struct StepTable {
    /// From left to right.
    pub columns: Vec<TableColumn>,
    /// From top to bottom.
    pub steps: Vec<TableStep>,
}

/// A column of a table.
#[derive(Clone, Debug, PartialEq, Serialize)]
#[cfg_attr(feature = "ts", derive(ts_rs::TS))]
#[non_exhaustive]
pub struct TableColumn {
    /// Its heading.
    pub title: Message,
    /// Whether it is aligned to the right.
    pub is_numeric: bool,
    /// Whether it draws a tree, whose lines would break if a cell wrapped.
    pub is_tree: bool,
}

/// What changes together when a reader steps on: some rows, a line of code and a picture.
#[derive(Clone, Debug, Default, PartialEq, Serialize)]
#[non_exhaustive]
pub struct TableStep {
    /// The rows that this step adds.
    pub rows: Vec<TableRow>,
    /// The clause that it follows. Without one, it is the section's span.
    pub span: Option<Citation>,
    /// The state of things at this step, with [`Pictures::OfEachStep`](crate::Pictures).
    pub picture: Option<Picture>,
}

/// A row of a table.
#[derive(Clone, Debug, PartialEq, Serialize)]
#[cfg_attr(feature = "ts", derive(ts_rs::TS))]
#[non_exhaustive]
pub struct TableRow {
    /// What the row is for.
    pub role: RowRole,
    /// One for each column, or one that spans them all.
    pub cells: Vec<Message>,
}

/// What a row is for.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "ts", derive(ts_rs::TS))]
#[serde(rename_all = "snake_case")]
#[non_exhaustive]
pub enum RowRole {
    /// It has a cell for each column.
    Cells,
    /// Its cells stand for many rows.
    Folded,
    /// It spans the table, and heads the rows after it.
    Heading,
    /// It spans the table, and gives the reason for the next row.
    Remark,
}

impl Section {
    pub(crate) fn of_code(heading: Message, paragraphs: Vec<Paragraph>) -> Self {
        Self { heading, is_code: true, span: None, paragraphs }
    }

    pub(crate) fn of_topic(heading: Message, paragraphs: Vec<Paragraph>) -> Self {
        Self { is_code: false, ..Self::of_code(heading, paragraphs) }
    }
}

impl StepTable {
    pub(crate) fn rows(&self) -> impl Iterator<Item = &TableRow> {
        self.steps.iter().flat_map(|step| &step.rows)
    }

    pub(crate) fn titles(&self) -> TableRow {
        TableRow::of(self.columns.iter().map(|column| column.title.clone()))
    }
}

impl TableColumn {
    pub(crate) fn words(title: Message) -> Self {
        Self { title, is_numeric: false, is_tree: false }
    }

    pub(crate) fn numbers(title: Message) -> Self {
        Self { is_numeric: true, ..Self::words(title) }
    }
}

impl TableRow {
    pub(crate) fn of(cells: impl IntoIterator<Item = Message>) -> Self {
        Self { role: RowRole::Cells, cells: cells.into_iter().collect() }
    }

    pub(crate) fn folded(cells: impl IntoIterator<Item = Message>) -> Self {
        Self { role: RowRole::Folded, ..Self::of(cells) }
    }

    pub(crate) fn heading(text: Message) -> Self {
        Self { role: RowRole::Heading, cells: vec![text] }
    }

    pub(crate) fn remark(text: Message) -> Self {
        Self { role: RowRole::Remark, cells: vec![text] }
    }

    pub(crate) fn spans_table(&self) -> bool {
        matches!(self.role, RowRole::Heading | RowRole::Remark)
    }
}

impl From<TableRow> for TableStep {
    fn from(row: TableRow) -> Self {
        Self { rows: vec![row], ..Self::default() }
    }
}
