//! `nthly draw`.

use std::io::Write;
use std::path::{Path, PathBuf};

use clap::Args;
use nthly_core::{Budget, Engine};
use nthly_lang::{Error, Output, Result, Session, Source, Value};
use nthly_render::Picture;
use nthly_text::{Message, message};

use super::options::{Program, until_exit, within};
use super::usage::{examples, help};
use crate::files::write_whole;
use crate::locale::{language, say};
use crate::stdin::Stdin;

pub(super) const DEFAULT_SIZE: u64 = 800;

#[derive(Args)]
#[command(about = help!(about_draw))]
#[command(after_help = examples(&["nthly draw 'carpet(40)' -o carpet.png"]))]
pub(super) struct Draw {
    #[command(flatten)]
    program: Program,
    #[arg(short, long, value_name = "FILE", help = help!(help_draw_output))]
    output: PathBuf,
    #[arg(long, value_name = "PIXELS", default_value_t = DEFAULT_SIZE, help = help!(help_draw_size))]
    #[arg(value_parser = within(200..=4096))]
    size: u64,
}

impl Draw {
    pub(super) fn run(self, budget: Budget) -> Result<()> {
        let mut session = until_exit(Session::new(budget));
        draw(&self.program.sources()?, &mut session, &self.output, self.size)
    }
}

/// Runs `sources`, and draws the last value that they print into the file at `path`.
pub(super) fn draw(
    sources: &[Source],
    session: &mut Session,
    path: &Path,
    size: u64,
) -> Result<()> {
    let is_png = match path.extension().map(|it| it.to_ascii_lowercase()) {
        Some(extension) if extension == "png" || extension == "svg" => extension == "png",
        _ => {
            let error = Error::mistake(message!(draw_unknown_format, name = path.display()));
            return Err(error.with_help(message!(draw_unknown_format_help)));
        }
    };
    let mut last = LastValue(None);
    Stdin::feed(|input| session.run(sources, input, &mut last))?;
    let value = last.0.ok_or_else(|| {
        Error::mistake(message!(draw_nothing)).with_help(message!(draw_nothing_help))
    })?;

    session.engine().budget().refill();
    let picture = Picture::of_value(&value, size as u16, session.engine())?;
    let title = sources.last().and_then(|it| it.text().trim().lines().last()).unwrap_or_default();
    let bytes = if is_png {
        picture.png()
    } else {
        picture.svg(&Message::verbatim(title), language()).into_bytes()
    };
    write_whole(path, &bytes)?;
    for remark in picture.remarks() {
        // The picture is written, whether or not anyone reads this.
        let _ = writeln!(anstream::stderr(), "{}", say(remark));
    }
    Ok(())
}

/// Keeps the last value that is printed.
struct LastValue(Option<Value>);

impl Output for LastValue {
    fn print(&mut self, values: &[Value], _: &str, _: &mut Engine) -> Result<()> {
        self.0 = values.last().cloned().or(self.0.take());
        Ok(())
    }
}
