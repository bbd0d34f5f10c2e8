//! `nthly explain`.

use std::io::{BufWriter, Write};
use std::path::PathBuf;

use clap::Args;
use nthly_core::{Budget, Engine};
use nthly_lang::{Header, Output, Result, Session, Source, Value};

use super::options::{Program, until_exit};
use super::solve::feed_values;
use super::usage::{examples, help};
use crate::files::{load_problem, write_whole};
use crate::render::brief;
use crate::render::explain::narrate::{self, Detail};
use crate::render::explain::{Explanation, html, text};

/// The bytes of a program's output after which the rest is left out, unless `--all` is given.
const ANSWER_BYTES: usize = 12_000;

const EXAMPLES: [&str; 2] =
    ["nthly explain burger 2 7", "nthly explain -e 'thue_morse[1000]' --html page.html"];

#[derive(Args)]
#[command(about = help!(about_explain))]
#[command(after_help = examples(&EXAMPLES))]
#[command(override_usage = "nthly explain [OPTIONS] <PROBLEM> [VALUE]...
  nthly explain [OPTIONS] <-e PROGRAM|-f FILE>... [VALUE]...")]
pub(super) struct Explain {
    #[arg(help = help!(help_problem))]
    #[arg(allow_negative_numbers = true, required_unless_present_any = ["program", "files"])]
    problem: Option<PathBuf>,
    #[arg(value_name = "VALUE", allow_negative_numbers = true, help = help!(help_values))]
    values: Vec<String>,
    #[arg(help = help!(help_explain_program))]
    #[arg(short = 'e', long = "eval", value_name = "PROGRAM", allow_hyphen_values = true)]
    program: Option<String>,
    #[arg(short = 'f', long = "file", value_name = "FILE", help = help!(help_file))]
    files: Vec<PathBuf>,
    #[arg(long, help = help!(help_explain_all))]
    all: bool,
    #[arg(long, value_name = "FILE", help = help!(help_explain_html))]
    html: Option<PathBuf>,
    #[arg(long, help = help!(help_no_limits))]
    no_limits: bool,
}

impl Explain {
    pub(super) fn run(mut self, budget: Budget) -> Result<()> {
        let (sources, header) = self.take_subject()?;
        let session = Session::new(budget).recording();
        let mut session =
            until_exit(if self.no_limits { session.without_limits() } else { session });
        let mut answer = Answer {
            text: String::new(),
            room: if self.all { usize::MAX } else { ANSWER_BYTES },
            is_cut: false,
        };
        feed_values(&self.values, |input| session.run(&sources, input, &mut answer))?;

        let detail = Detail { is_unfolded: self.all, has_figures: self.html.is_some() };
        let events = session.take_events();
        let sections = narrate::sections(&events, detail, session.engine())?;
        let explanation = Explanation {
            title: header.title,
            task: header.task,
            sections,
            answer: answer.finish(),
        };
        if let Some(path) = &self.html {
            return write_whole(path, html::page(&explanation).as_bytes());
        }
        let mut out = BufWriter::new(anstream::stdout().lock());
        text::write(&explanation, &mut out)?;
        Ok(out.flush()?)
    }

    /// The program to run, and what there is to say about it.
    fn take_subject(&mut self) -> Result<(Vec<Source>, Header)> {
        let has_program = self.program.is_some() || !self.files.is_empty();
        if let Some(name) = self.problem.as_ref().filter(|_| !has_program) {
            let problem = load_problem(name)?;
            return Ok((vec![problem.source().clone()], problem.header()?));
        }
        // With a program there is no problem, and the first word is a value like the others.
        self.values.splice(..0, self.problem.take().map(|word| word.display().to_string()));
        let program = Program::new(self.program.take(), std::mem::take(&mut self.files));
        Ok((program.sources()?, Header::default()))
    }
}

/// What the program prints, as a terminal would show it.
struct Answer {
    text: String,
    room: usize,
    is_cut: bool,
}

impl Answer {
    fn finish(self) -> String {
        let text = self.text.strip_suffix('\n').unwrap_or(&self.text);
        if self.is_cut { format!("{text}\n⋮ (--all shows the rest)") } else { text.to_owned() }
    }
}

impl Output for Answer {
    fn print(&mut self, values: &[Value], end: &str, engine: &mut Engine) -> Result<()> {
        self.is_cut = self.text.len() > self.room;
        if !self.is_cut {
            let values = values.iter().map(|value| brief::describe(value, engine));
            self.text += &(values.collect::<Result<Vec<_>>>()?.join(" ") + end);
        }
        Ok(())
    }
}
