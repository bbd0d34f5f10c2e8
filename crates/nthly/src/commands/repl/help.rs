//! `help` and `help NAME`.

use std::io::{self, Write};

use nthly_lang::{Help, Result, Session};

use super::editor::is_in_name;
use crate::files::mistake;

const WIDTH: usize = 80;

const STATEMENTS: &str = r#"name = expr                        names a value
f(0) = "a"; f(n) = f(n-1) + "b"    the clauses of a rule
expr, print(a, b, end="")          prints values
s + t, s * n, s * inf, s[i:j]      joins, repeats and slices
if c then a else b, a ?? b         a choice; b where a is none
least n from 0 where c             the smallest n for which c holds
read n: int(1, 50)                 a line of input
repeat q as i { … }                a block that runs q times
require c, assert c                a condition on the input; a claim"#;

const KEYS: &str = "`help NAME` describes a name, and Tab completes one. A line goes on after an open \
bracket, an operator or a comma. Ctrl-C cancels a query, and Ctrl-D leaves.";

/// The name that `entry` asks about, which is empty for plain `help`.
pub(super) fn request(entry: &str) -> Option<&str> {
    let rest = entry.trim().strip_prefix("help").filter(|rest| !rest.starts_with(is_in_name))?;
    let bracketed = rest.strip_prefix('(').and_then(|rest| rest.strip_suffix(')'));
    Some(bracketed.unwrap_or(rest).trim()).filter(|name| name.chars().all(is_in_name))
}

pub(super) fn show(name: &str, session: &Session) -> Result<()> {
    let text = match Help::all().find(|help| help.name == name) {
        _ if name.is_empty() => overview(),
        _ if session.names().any(|own| own == name) => {
            format!("`{name}` is a name that you have defined.")
        }
        Some(help) => entry(&help),
        None if Help::keywords().contains(&name) => STATEMENTS.to_owned(),
        None => {
            return Err(
                mistake(format!("there is no name `{name}`")).with_help("`help` lists the names")
            );
        }
    };
    Ok(writeln!(io::stdout(), "{text}")?)
}

fn overview() -> String {
    let all: Vec<_> = Help::all().collect();
    let topic = |helps: &[Help]| {
        let names: Vec<_> = helps.iter().map(|help| help.name).collect();
        let line = format!("{}: {}", helps[0].topic, names.join(", "));
        textwrap::fill(&line, textwrap::Options::new(WIDTH).subsequent_indent("  "))
    };
    let topics: Vec<_> = all.chunk_by(|left, right| left.topic == right.topic).map(topic).collect();
    format!("{STATEMENTS}\n\n{}\n\n{}", topics.join("\n"), textwrap::fill(KEYS, WIDTH))
}

fn entry(help: &Help) -> String {
    let Help { signature, description, example, result, .. } = help;
    let body = format!("{}\n\n>>> {example}\n{result}", textwrap::fill(description, WIDTH - 2));
    format!("{signature}\n{}", textwrap::indent(&body, "  "))
}
