//! `help` and `help NAME`.

use std::io::{self, Write};

use nthly_lang::{Error, Help, Result, Session};
use nthly_text::{Message, message};

use super::editor::is_in_name;
use super::request::WORDS;
use crate::locale::say;

const WIDTH: usize = 80;

/// The columns for the code in a line of the overview.
const CODE_WIDTH: usize = 35;

fn statements() -> String {
    listing([
        ("name = expr", message!(repl_binding)),
        (r#"f(0) = "a"; f(n) = f(n-1) + "b""#, message!(repl_rule)),
        (r#"expr, print(a, b, end="")"#, message!(repl_print)),
        ("s + t, s * n, s * inf, s[i:j]", message!(repl_sequences)),
        ("if c then a else b, a ?? b", message!(repl_choice)),
        ("least n from 0 where c", message!(repl_least)),
        ("bisect n from 0 where c", message!(repl_bisect)),
        ("[e for x in s if c]", message!(repl_comprehension)),
        ("read n: int(1, 50)", message!(repl_read)),
        ("repeat q as i { … }", message!(repl_repeat)),
        ("for x in s { … }, if c { … }", message!(repl_for)),
        ("require c, assert c", message!(repl_require)),
    ])
}

fn requests() -> String {
    listing([
        ("explain burger 2 7, explain s[9]", message!(repl_explain)),
        ("solve snail 2 1 5", message!(repl_solve)),
        ("draw carpet(4) -o carpet.png", message!(repl_draw)),
        ("load rules.nth", message!(repl_load)),
    ])
}

fn listing<const N: usize>(lines: [(&str, Message); N]) -> String {
    lines.map(|(code, meaning)| format!("{code:CODE_WIDTH$}{}", say(&meaning))).join("\n")
}

/// The name that `entry` asks about, which is empty for plain `help`.
pub(super) fn request(entry: &str) -> Option<&str> {
    let rest = entry.trim().strip_prefix("help").filter(|rest| !rest.starts_with(is_in_name))?;
    let bracketed = rest.strip_prefix('(').and_then(|rest| rest.strip_suffix(')'));
    Some(bracketed.unwrap_or(rest).trim()).filter(|name| name.chars().all(is_in_name))
}

pub(super) fn show(name: &str, session: &Session) -> Result<()> {
    let text = match Help::all().find(|help| help.name == name) {
        _ if name.is_empty() => overview(),
        _ if session.names().any(|own| own == name) => say(&message!(repl_own_name, name)),
        Some(help) => entry(&help),
        None if WORDS.contains(&name) => requests(),
        None if Help::keywords().contains(&name) => statements(),
        None => {
            return Err(Error::mistake(message!(repl_unknown_name, name))
                .with_help(message!(repl_unknown_name_help)));
        }
    };
    Ok(writeln!(io::stdout(), "{text}")?)
}

fn overview() -> String {
    let all: Vec<_> = Help::all().collect();
    let topic = |helps: &[Help]| {
        let names: Vec<_> = helps.iter().map(|help| help.name).collect();
        let line = format!("{}: {}", say(&helps[0].section), names.join(", "));
        textwrap::fill(&line, textwrap::Options::new(WIDTH).subsequent_indent("  "))
    };
    let topics: Vec<_> =
        all.chunk_by(|left, right| left.section == right.section).map(topic).collect();
    format!(
        "{}\n\n{}\n\n{}\n\n{}",
        statements(),
        requests(),
        topics.join("\n"),
        textwrap::fill(&say(&message!(repl_keys)), WIDTH)
    )
}

fn entry(help: &Help) -> String {
    let Help { signature, meaning, example, result, .. } = help;
    let body = format!("{}\n\n>>> {example}\n{result}", textwrap::fill(&say(meaning), WIDTH - 2));
    format!("{signature}\n{}", textwrap::indent(&body, "  "))
}
