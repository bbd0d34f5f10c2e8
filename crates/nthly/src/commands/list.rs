//! `nthly list`.

use std::io::Write;

use clap::Args;
use nthly_lang::{Problem, Result};
use unicode_width::UnicodeWidthStr;

/// List the catalogue's problems
#[derive(Args)]
#[command(after_help = "Example:\n  nthly list")]
pub(super) struct List;

impl List {
    pub(super) fn run(self) -> Result<()> {
        let mut rows = vec![["id", "title", "other names"].map(str::to_owned)];
        for problem in Problem::catalogue() {
            let header = problem.header()?;
            let title = header.title.unwrap_or_default();
            rows.push([problem.id().to_owned(), title, header.names.join(", ")]);
        }
        let widths = [0, 1].map(|at| rows.iter().map(|row| row[at].width()).max().unwrap_or(0));
        let mut out = std::io::stdout().lock();
        for row in &rows {
            let [id, title] =
                [0, 1].map(|at| row[at].clone() + &" ".repeat(widths[at] - row[at].width()));
            writeln!(out, "{}", format!("{id}  {title}  {}", row[2]).trim_end())?;
        }
        Ok(())
    }
}
