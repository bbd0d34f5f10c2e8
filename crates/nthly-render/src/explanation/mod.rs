//! How an answer was found: one tree, which is laid out as text or as a page, or serialised.

mod html;
mod model;
mod text;

pub use model::{
    Citation, CitedSource, Explanation, Figure, Paragraph, RowRole, Section, StepTable,
    TableColumn, TableRow, TableStep,
};
