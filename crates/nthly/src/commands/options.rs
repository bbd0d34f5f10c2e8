//! Arguments that several commands share.

use std::mem::ManuallyDrop;
use std::path::PathBuf;

use clap::Args;
use nthly_core::{Budget, Int};
use nthly_lang::{Result, Session, Source};

use crate::{files, memory};

#[derive(Args)]
#[command(next_help_heading = "Limits")]
pub(super) struct Limits {
    /// Steps of work between two `read`s, such as 10^10 [default: 3e8, a few seconds]
    #[arg(long, global = true, value_name = "N", value_parser = amount)]
    max_steps: Option<u64>,
    /// Memory, such as 500MB or 8GB [default: 2GB]
    #[arg(long, global = true, value_name = "SIZE", value_parser = bytes)]
    max_memory: Option<u64>,
}

impl Limits {
    pub(super) fn budget(&self) -> Budget {
        Budget::default()
            .with_max_steps(self.max_steps.unwrap_or(Budget::DEFAULT_STEPS))
            .with_max_bytes(self.max_memory.unwrap_or(Budget::DEFAULT_BYTES))
            .with_gauge(memory::bytes_in_use)
    }
}

/// A program, from files and from the command line.
#[derive(Args)]
pub(super) struct Program {
    /// The program's text
    #[arg(allow_hyphen_values = true, required_unless_present = "files")]
    program: Option<String>,
    /// A file to run first; may be given several times
    #[arg(short = 'f', long = "file", value_name = "FILE")]
    files: Vec<PathBuf>,
}

impl Program {
    pub(super) fn new(program: Option<String>, files: Vec<PathBuf>) -> Self {
        Self { program, files }
    }

    pub(super) fn sources(&self) -> Result<Vec<Source>> {
        if let Some(path) = self.program.as_deref().filter(|it| is_file_name(it)) {
            let error = files::mistake(format!("`{path}` is the name of a file, not a program"));
            return Err(error.with_help(format!("run a file with `-f {path}`")));
        }
        let typed = self.program.iter().map(|text| Ok(Source::new(text)));
        self.files.iter().map(|path| files::read_source(path)).chain(typed).collect()
    }
}

fn is_file_name(program: &str) -> bool {
    program.ends_with(".nth") && !program.contains('#')
}

/// The process ends with its session, and freeing millions of nodes first would only delay that.
pub(super) fn until_exit(session: Session) -> ManuallyDrop<Session> {
    ManuallyDrop::new(session)
}

/// An integer as the language writes it, so `10^18` and `1e6` will do.
pub(super) fn integer(text: &str) -> Result<Int, String> {
    let value = nthly_lang::eval(text).map_err(|error| error.to_string())?;
    value.trim_end().parse().map_err(|_| "expected an integer, such as 1000 or 10^18".to_owned())
}

pub(super) fn amount(text: &str) -> Result<u64, String> {
    integer(text)?.to_u64().ok_or_else(|| "expected a number from 0 to 2^64 - 1".to_owned())
}

fn bytes(text: &str) -> Result<u64, String> {
    let text = text.trim();
    let (number, unit) = text.split_at(text.trim_end_matches(char::is_alphabetic).len());
    let scale: f64 = match unit.to_ascii_uppercase().trim_end_matches('B') {
        "" => 1.0,
        "K" => 1e3,
        "M" => 1e6,
        "G" => 1e9,
        "KI" => 1024.0,
        "MI" => 1024.0 * 1024.0,
        "GI" => 1024.0 * 1024.0 * 1024.0,
        _ => return Err("expected a size, such as 500MB or 8GB".to_owned()),
    };
    let fraction = number.trim().parse::<f64>().ok().filter(|it| *it >= 0.0);
    Ok((fraction.map_or_else(|| amount(number).map(|it| it as f64), Ok)? * scale) as u64)
}
