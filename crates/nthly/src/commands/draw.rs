//! `nthly draw`.

use std::io::Write;
use std::path::PathBuf;

use clap::Args;
use nthly_core::{Budget, Engine};
use nthly_lang::{Output, Result, Session, Value};

use super::options::{Program, until_exit};
use crate::files::{mistake, write_whole};
use crate::render::picture::{self, png, svg};
use crate::stdin::Stdin;

/// Draw a grid, a curve, or a list's running sum
#[derive(Args)]
#[command(after_help = "Example:\n  nthly draw 'carpet(40)' -o carpet.png")]
pub(super) struct Draw {
    #[command(flatten)]
    program: Program,
    /// The picture's file, which ends in .svg or .png
    #[arg(short, long, value_name = "FILE")]
    output: PathBuf,
    /// The most pixels across and down
    #[arg(long, value_name = "PIXELS", default_value_t = 800)]
    #[arg(value_parser = clap::value_parser!(u16).range(200..=4096))]
    size: u16,
}

impl Draw {
    pub(super) fn run(self, budget: Budget) -> Result<()> {
        let is_png = match self.output.extension().map(|it| it.to_ascii_lowercase()) {
            Some(extension) if extension == "png" || extension == "svg" => extension == "png",
            _ => {
                let error =
                    mistake(format!("cannot tell what to write to {}", self.output.display()));
                return Err(error.with_help("end the file's name in .svg or .png"));
            }
        };
        let (sources, mut session) = (self.program.sources()?, until_exit(Session::new(budget)));
        let mut last = Last(None);
        Stdin::feed(|input| session.run(&sources, input, &mut last))?;
        let value = last.0.ok_or_else(|| {
            mistake("the program prints nothing to draw")
                .with_help("end it with a grid, a curve or a list, such as `carpet(4)`")
        })?;

        session.engine().budget().refill();
        let picture = picture::of_value(&value, self.size.into(), session.engine())?;
        let title =
            sources.last().and_then(|it| it.text().trim().lines().last()).unwrap_or_default();
        let bytes =
            if is_png { png::bytes(&picture) } else { svg::markup(&picture, title).into_bytes() };
        write_whole(&self.output, &bytes)?;
        for remark in picture.remarks {
            // The picture is written, whether or not anyone reads this.
            let _ = writeln!(anstream::stderr(), "{remark}");
        }
        Ok(())
    }
}

/// Keeps the last value that is printed.
struct Last(Option<Value>);

impl Output for Last {
    fn print(&mut self, values: &[Value], _: &str, _: &mut Engine) -> Result<()> {
        self.0 = values.last().cloned().or(self.0.take());
        Ok(())
    }
}
