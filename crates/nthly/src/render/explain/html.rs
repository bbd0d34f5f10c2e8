//! An explanation as one page, which loads nothing and runs nothing.

use unicode_width::UnicodeWidthStr;

use super::{Block, Explanation, Row, Section, Table};
use crate::render::picture::svg::{self, escape};

const STYLE: &str = include_str!("page.css");

/// Even if some text escaped its escaping, the browser would fetch nothing and run no script.
const POLICY: &str = "default-src 'none'; style-src 'unsafe-inline'; img-src data:";

/// The columns of a table's text that fit across a phone.
const PHONE_COLUMNS: usize = 44;

pub(crate) fn page(explanation: &Explanation) -> String {
    let title = escape(explanation.title.as_deref().unwrap_or("How the answer was found"));
    let task = explanation.task.iter().map(|task| element("p", "task", task)).collect::<String>();
    let sections: String = explanation.sections.iter().map(section).collect();
    let answer = escape(&explanation.answer);
    format!(
        r#"<!DOCTYPE html>
<html lang="en">
<head>
<meta charset="utf-8">
<meta http-equiv="Content-Security-Policy" content="{POLICY}">
<meta name="viewport" content="width=device-width, initial-scale=1">
<link rel="icon" href="data:,">
<title>{title}</title>
<style>
{STYLE}</style>
</head>
<body>
<h1>{title}</h1>
{task}{sections}<section class="answer">
<h2>answer</h2>
<pre>
{answer}</pre>
</section>
</body>
</html>
"#
    )
}

fn element(tag: &str, class: &str, text: &str) -> String {
    format!("<{tag} class=\"{class}\">{}</{tag}>\n", escape(text))
}

fn section(section: &Section) -> String {
    if section.blocks.is_empty() {
        return element("p", "code step", &section.heading);
    }
    let blocks: String = section.blocks.iter().map(block).collect();
    format!("<section>\n{}{blocks}</section>\n", element("h2", "code", &section.heading))
}

fn block(block: &Block) -> String {
    match block {
        Block::Note(note) => element("p", "note", note),
        Block::Sum(sum) => element("p", "code", sum),
        Block::Table(own) => table(own),
        Block::Figure { picture, caption } => format!(
            "<figure>\n{}<figcaption>{}</figcaption>\n</figure>\n",
            svg::markup(picture, caption),
            escape(caption)
        ),
    }
}

fn table(table: &Table) -> String {
    let cells = |tag: &str, texts: &[String]| -> String {
        let classes = table.columns.iter().map(|it| if it.is_numeric { "number" } else { "words" });
        texts.iter().zip(classes).map(|(text, class)| element(tag, class, text)).collect()
    };
    let across =
        |text: &str| format!("<td colspan=\"{}\">{}</td>", table.columns.len(), escape(text));
    let row = |row: &Row| {
        let (class, cells) = match row {
            Row::Cells(texts) => ("cells", cells("td", texts)),
            Row::Folded(texts) => ("folded", cells("td", texts)),
            Row::Heading(text) => ("heading", across(text)),
            Row::Remark(text) => ("remark", across(text)),
        };
        format!("<tr class=\"{class}\">{cells}</tr>\n")
    };
    let layout = if is_stacked(table) { "stacked" } else { "plain" };
    let titles: Vec<_> = table.columns.iter().map(|column| column.title.clone()).collect();
    format!(
        "<div class=\"scroll\" tabindex=\"0\"><table class=\"{layout}\">\n\
         <thead><tr>{}</tr></thead>\n<tbody>\n{}</tbody>\n</table></div>\n",
        cells("th", &titles),
        table.rows.iter().map(row).collect::<String>()
    )
}

/// Whether on a phone each row's name must stand above its numbers, for them to fit.
fn is_stacked(table: &Table) -> bool {
    let is_wide = |row: &Row| match row {
        Row::Cells(cells) => cells.iter().map(|cell| cell.width()).sum::<usize>() > PHONE_COLUMNS,
        _ => false,
    };
    table.columns[1..].iter().all(|column| column.is_numeric) && table.rows.iter().any(is_wide)
}
