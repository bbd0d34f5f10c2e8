//! The judge's report, for a person and as JSON.

use clap::builder::styling::{AnsiColor, Style};
use serde_json::json;

use crate::host::text::{first_difference, tidy};
use crate::host::{Failure, Report, Stage, Tally, Verdict};
use nthly_render::visible;

/// The lines of a text that are shown, and the characters of each.
const LINES: usize = 20;
const COLUMNS: usize = 200;
/// The longest input that is offered as the arguments of a command.
const COMMAND_BYTES: usize = 2000;

const GOOD: Style = AnsiColor::Green.on_default().bold();
const BAD: Style = AnsiColor::Red.on_default().bold();
const HEADING: Style = Style::new().bold();

/// `problem` is what the user calls the problem, if its answers can be explained.
pub(crate) fn text(report: &Report, problem: Option<&str>) -> String {
    let code = verdict(report).code();
    match report {
        Report::Accepted(tally) => {
            let (tests, skipped) = (tests(tally.done), skipped(*tally));
            let more = if tally.is_cut_short { "; `--tests N` goes on for longer" } else { "" };
            format!("{GOOD}{code}{GOOD:#}: accepted on {tests}{skipped}{more}")
        }
        Report::NotCompiled(messages) => {
            format!("{BAD}{code}{BAD:#}: compile error\n\n{}", window(messages, 0, 0))
        }
        Report::Failed { tally, stage, is_shrunk, failure } => {
            let number = tally.done + tally.skipped + 1;
            let shrunk = if *is_shrunk { ", shrunk to this input" } else { "" };
            let (cause, stage) = (&failure.cause, stage_name(*stage));
            let title = format!("{BAD}{code}{BAD:#}: {cause} on test {number} ({stage}){shrunk}");
            let sections = sections(failure, problem).into_iter();
            sections.fold(title + "\n", |text, (heading, body)| {
                format!("{text}\n{HEADING}{heading}:{HEADING:#}\n{body}")
            })
        }
    }
}

pub(crate) fn json(report: &Report, problem: Option<&str>) -> String {
    let (tally, failure, stderr) = match report {
        Report::Accepted(tally) => (*tally, None, None),
        Report::NotCompiled(messages) => (Tally::default(), None, Some(messages)),
        Report::Failed { tally, failure, .. } => (*tally, Some(failure), Some(&failure.stderr)),
    };
    json!({
        "verdict": verdict(report).code(),
        "passed": tally.done,
        "skipped": tally.skipped,
        "input": failure.map(|it| tidy(&it.test.input)),
        "expected": failure.map(|it| tidy(&it.expected)),
        "got": failure.map(|it| tidy(&it.got)),
        "stderr": stderr.map(|it| tidy(it)),
        "explain": failure.and_then(|it| explain_command(problem?, &it.test.input)),
    })
    .to_string()
}

pub(crate) fn stage_name(stage: Stage) -> &'static str {
    match stage {
        Stage::Example => "example",
        Stage::Small => "small",
        Stage::Bound => "bound",
        Stage::Seam => "seam",
        Stage::Power => "power",
        Stage::Random => "random",
    }
}

pub(crate) fn tests(count: usize) -> String {
    format!("{count} test{}", if count == 1 { "" } else { "s" })
}

/// The end of a sentence about the tests that were done.
pub(crate) fn skipped(tally: Tally) -> String {
    match tally.skipped {
        0 => String::new(),
        count => format!("; skipped {count} whose right answer is past a limit"),
    }
}

fn verdict(report: &Report) -> Verdict {
    match report {
        Report::Accepted(_) => Verdict::Accepted,
        Report::NotCompiled(_) => Verdict::CompileError,
        Report::Failed { failure, .. } => failure.verdict,
    }
}

fn sections(failure: &Failure, problem: Option<&str>) -> Vec<(String, String)> {
    let Failure { test, expected, got, stderr, .. } = failure;
    let line = first_difference(expected, got).unwrap_or(0);
    let [left, right] = [expected, got].map(|text| text.lines().nth(line).unwrap_or("").chars());
    let column = left.zip(right).take_while(|(left, right)| left == right).count();
    let is_long = expected.trim_end().contains('\n') || column > COLUMNS / 2;
    let place = match failure.verdict {
        Verdict::WrongAnswer if is_long => {
            format!(" (differs in line {}, column {})", line + 1, column + 1)
        }
        _ => String::new(),
    };
    let is_cut =
        test.input.lines().enumerate().any(|(at, it)| at >= LINES || it.chars().count() > COLUMNS);
    let whole = if is_cut { " (`--json` gives all of it)" } else { "" };
    let mut sections = vec![
        (format!("input{whole}"), window(&test.input, 0, 0)),
        ("expected".to_owned(), window(expected, line, column)),
        (format!("got{place}"), window(got, line, column)),
    ];
    if !stderr.trim().is_empty() {
        sections.push(("standard error".to_owned(), both_ends(stderr)));
    }
    let command = problem.and_then(|problem| explain_command(problem, &test.input));
    sections.extend(command.map(|command| ("to see why".to_owned(), format!("  {command}"))));
    sections
}

fn explain_command(problem: &str, input: &str) -> Option<String> {
    let arguments = || [problem].into_iter().chain(input.split_whitespace());
    let looks_like_flag = |word: &str| word.starts_with('-') && word.parse::<f64>().is_err();
    let end_of_flags = arguments().any(looks_like_flag).then_some("--");
    let words = ["nthly", "explain"].into_iter().chain(end_of_flags).chain(arguments());
    (input.len() <= COMMAND_BYTES).then(|| shlex::try_join(words).ok())?
}

/// A long message has its cause at the top in some languages, and at the bottom in others.
fn both_ends(text: &str) -> String {
    let lines: Vec<&str> = text.trim_end().lines().collect();
    if lines.len() <= LINES {
        return window(text, 0, 0);
    }
    let [head, tail] = [&lines[..LINES / 2], &lines[lines.len() - LINES / 2..]];
    let [head, tail] = [head, tail].map(|lines| window(&lines.join("\n"), 0, 0));
    format!("{head}\n{}\n{tail}", left_out(lines.len() - LINES))
}

/// The part of `text` that holds a line and a column, indented.
fn window(text: &str, line: usize, column: usize) -> String {
    let text = tidy(text);
    let count = text.lines().count();
    if count == 0 {
        return "  (nothing)".to_owned();
    }
    let start_for = |place: usize, shown| if place < shown { 0 } else { place - shown / 2 };
    let (top, left) = (start_for(line, LINES).min(count - 1), start_for(column, COLUMNS));
    let shown = text.lines().skip(top).take(LINES).map(|line| {
        let cut = |is_cut| if is_cut { "…" } else { "" };
        // A solution's control characters would act on the terminal, or hide a difference.
        let part = visible(&line.chars().skip(left).take(COLUMNS).collect::<String>());
        format!("  {}{part}{}", cut(left > 0), cut(line.chars().nth(left + COLUMNS).is_some()))
    });
    let gap = |lines| (lines > 0).then(|| left_out(lines));
    let lines = gap(top).into_iter().chain(shown).chain(gap(count.saturating_sub(top + LINES)));
    lines.collect::<Vec<_>>().join("\n")
}

fn left_out(lines: usize) -> String {
    format!("  … ({lines} more)")
}
