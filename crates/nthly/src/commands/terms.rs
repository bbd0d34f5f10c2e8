//! `nthly terms`.

use std::io::{self, BufWriter, IsTerminal, Write};

use clap::Args;
use nthly_core::{Budget, Int};
use nthly_lang::{Result, Session};

use super::options::{Program, amount, integer, until_exit};
use super::usage::{examples, help};
use crate::host::progress::ProgressLine;

#[derive(Args)]
#[command(about = help!(about_terms))]
#[command(after_help = examples(&["nthly terms 'a(n) = find(thue_morse, 1, n-1)' --offset 1 --count 20"]))]
pub(super) struct Terms {
    #[command(flatten)]
    program: Program,
    #[arg(help = help!(help_terms_offset))]
    #[arg(long, value_name = "O", default_value = "0", value_parser = integer, allow_hyphen_values = true)]
    offset: Int,
    #[arg(help = help!(help_terms_from))]
    #[arg(long, value_name = "N", value_parser = integer, allow_hyphen_values = true)]
    from: Option<Int>,
    #[arg(help = help!(help_terms_count))]
    #[arg(long, value_name = "C", default_value = "100", value_parser = amount)]
    count: u64,
}

impl Terms {
    pub(super) fn run(self, budget: Budget) -> Result<()> {
        let (sources, mut session) = (self.program.sources()?, until_exit(Session::new(budget)));
        let from = self.from.as_ref().unwrap_or(&self.offset);
        // Terms that scroll by are their own progress, and a bar would tear them.
        let is_watched = io::stdout().is_terminal();
        let progress = ProgressLine::new(nthly_text::message!(progress_terms), self.count);
        let mut out =
            BufWriter::with_capacity(if is_watched { 0 } else { 1 << 16 }, io::stdout().lock());
        session.b_file(&sources, [&self.offset, from], self.count, &mut |first, terms| {
            for (place, term) in terms.iter().enumerate() {
                if !is_watched {
                    progress.advance();
                }
                writeln!(out, "{} {term}", first + Int::from(place))?;
            }
            Ok(out.flush()?)
        })
    }
}
