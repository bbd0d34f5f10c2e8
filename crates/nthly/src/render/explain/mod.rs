//! How an answer was found. [`narrate`] makes one [`Explanation`] of a run's events, which [`text`]
//! lays out for a terminal and [`html`] as a page.

pub(crate) mod html;
pub(crate) mod narrate;
pub(crate) mod text;

use super::picture::Picture;

pub(crate) struct Explanation {
    pub(crate) title: Option<String>,
    pub(crate) task: Option<String>,
    pub(crate) sections: Vec<Section>,
    /// What the program printed.
    pub(crate) answer: String,
}

/// One step of the program: an expression, and how it got its value.
pub(crate) struct Section {
    heading: String,
    blocks: Vec<Block>,
}

enum Block {
    /// A sentence.
    Note(String),
    /// A line of arithmetic.
    Sum(String),
    Table(Table),
    Figure {
        picture: Picture,
        caption: String,
    },
}

#[derive(Clone, PartialEq)]
struct Table {
    columns: Vec<Column>,
    rows: Vec<Row>,
}

#[derive(Clone, PartialEq)]
struct Column {
    title: String,
    is_numeric: bool,
}

#[derive(Clone, PartialEq)]
enum Row {
    /// A cell for each column.
    Cells(Vec<String>),
    /// Cells that stand for many rows.
    Folded(Vec<String>),
    /// Spans the table, and heads the rows after it.
    Heading(String),
    /// Spans the table, and gives the reason for the next row.
    Remark(String),
}

impl Section {
    fn line(heading: String) -> Self {
        Self { heading, blocks: Vec::new() }
    }
}

impl Column {
    fn words(title: impl Into<String>) -> Self {
        Self { title: title.into(), is_numeric: false }
    }

    fn numbers(title: impl Into<String>) -> Self {
        Self { title: title.into(), is_numeric: true }
    }
}
