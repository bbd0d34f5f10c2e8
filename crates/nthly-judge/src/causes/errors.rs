//! What a runtime or a sanitizer said when it stopped a run.

use nthly_text::{Message, message};

use super::watcher::WatchedRun;
use super::{Cause, CauseKind};
use crate::compare::{excerpt, last_words};
use crate::host::RunEnd;
use crate::shrink::Shrunk;
use crate::source::{SourceCode, SourceLanguage, pattern};
use crate::verdict::Verdict;
use crate::watch::Seen;

/// How each runtime says what went wrong. The groups, joined, are the error.
const REPORTS: [&str; 9] = [
    r"runtime error: ((?:index|shift exponent|signed integer|division by|execution reached|variable length|stack overflow|access violation|requested allocation).*)",
    r"(Assertion '.*' failed)",
    r"throwing an instance of '(.*)'(?:\s+what\(\):\s*(.*))?",
    r"ERROR: AddressSanitizer: (requested allocation size \w+|[\w-]+)",
    r#"(?m)^(?:Exception in thread ".*?"|Caused by:) (?:[\w$]+\.)*([\w$]+)(?:: (.*))?"#,
    r"(?m)^(?:\w+\.)*(\w*Error|\w*Exception|StopIteration)(?: \[\w+\])?(?:: (.*))?$",
    r"panicked at .*:\n(.*)",
    r"(?m)^(?:panic|fatal error): (.*)",
    r"(has overflowed its stack|memory allocation of \d+ bytes failed)",
];
const KINDS: [(CauseKind, &str); 4] = [
    (
        CauseKind::Recursion,
        "StackOverflow|RecursionError|Maximum call stack|overflowed its stack|stack.overflow",
    ),
    (CauseKind::Memory, "MemoryError|bad_alloc|allocation|out.of.memory|Invalid string length"),
    (CauseKind::Overflow, "^shift exponent|^signed integer overflow"),
    (
        CauseKind::Index,
        r"OutOfBounds|IndexError|out of bounds|index out of range|out_of_range|buffer-(over|under)flow|size\(\)|empty\(\)",
    ),
];
/// How runtimes quote a text that is no number of the kind that was asked for.
const NOT_A_NUMBER: &str = r#"For input string: "(.*)"|(?:invalid literal for int.*|convert string to float): '(.*?)(?:\\n)?'|Cannot convert (.*) to a BigInt"#;
const PAST_THE_INPUT: &str = r"EOFError|NumberFormatException: (?:null|Cannot parse null)";
const MOST_CHARACTERS: usize = 200;

/// An error, with the lines of the solution that were running, the innermost first.
struct Thrown<'a> {
    error: String,
    lines: Vec<usize>,
    /// All that was said from the error on.
    trace: &'a str,
}

/// What the run's own messages show, or else those of the watched run.
pub(super) fn cause(
    source: Option<&SourceCode>,
    least: &Shrunk,
    watched: Option<&WatchedRun>,
) -> Option<Cause> {
    let (failed, input) = (&least.failed, &least.test.input);
    let has_ended = matches!(failed.run.end, RunEnd::Crashed(_) | RunEnd::OutOfMemory);
    if has_ended && source.is_some_and(|it| lacks_entry(it, &failed.run.stderr)) {
        return Some(Cause::new(CauseKind::Exception, None, message!(cause_no_entry)));
    }
    let own = has_ended.then(|| Thrown::find(&failed.run.stderr, source)).flatten();
    let seen = watched.and_then(|it| Thrown::find(&it.run.stderr, source)).filter(|it| {
        // A watch has less stack and memory to spare, and C alone carries on after a fault.
        let is_c =
            source.is_some_and(|it| matches!(it.language, SourceLanguage::C | SourceLanguage::Cpp));
        !it.lines.is_empty()
            && match it.kind(source, input) {
                CauseKind::Recursion => failed.verdict != Verdict::WrongAnswer,
                CauseKind::Memory => failed.verdict == Verdict::MemoryLimitExceeded,
                _ => is_c,
            }
    });
    let thrown = [own, seen].into_iter().flatten().min_by_key(|it| it.lines.is_empty())?;
    let kind = thrown.kind(source, input);
    let line = if kind == CauseKind::Recursion {
        thrown.commonest_line()
    } else {
        thrown.lines.first().copied()
    };
    let here = watched.iter().flat_map(|it| &it.sightings).filter(|it| Some(it.line) == line);
    let error = String::from_iter(thrown.error.chars().take(MOST_CHARACTERS));
    let detail = here.map(|it| &it.seen).find_map(|seen| detail(kind, seen));
    let message = match kind {
        CauseKind::Recursion if error.contains("maximum recursion depth") => {
            message!(cause_recursion_limit)
        }
        CauseKind::Recursion => message!(cause_recursion),
        CauseKind::Memory => {
            let what = detail.or_else(|| requested(&error)).into_iter();
            Message::joined([message!(cause_memory)].into_iter().chain(what), " ")
        }
        CauseKind::Index => detail.unwrap_or_else(|| message!(cause_index, error)),
        CauseKind::Input => thrown.misread(input),
        CauseKind::Overflow => message!(cause_overflow_reported, error),
        _ if error.starts_with("execution reached the end") => message!(cause_no_return),
        _ => message!(cause_exception, error),
    };
    Some(Cause::new(kind, line, message))
}

/// Java's launcher speaks the system's language, but for these words.
fn lacks_entry(source: &SourceCode, stderr: &str) -> bool {
    source.language == SourceLanguage::Java
        && (stderr.contains("public static void main(String[] args)")
            || stderr.contains("ClassNotFoundException") && !source.bare().has_entry())
}

fn detail(kind: CauseKind, seen: &Seen) -> Option<Message> {
    match (kind, seen) {
        (CauseKind::Index, Seen::Outside { position, len }) => {
            Some(message!(cause_outside, position, len))
        }
        (CauseKind::Memory, Seen::Large { name, len }) if name.is_empty() => {
            Some(message!(cause_large_array, len))
        }
        (CauseKind::Memory, Seen::Large { name, len }) => {
            Some(message!(cause_large_variable, name, len))
        }
        _ => None,
    }
}

fn requested(error: &str) -> Option<Message> {
    let bytes =
        u64::from_str_radix(error.strip_prefix("requested allocation size 0x")?, 16).ok()?;
    Some(message!(cause_large_request, megabytes = bytes >> 20))
}

/// The line at which Python's own timer found a run, inside one long operation.
pub(super) fn line_of_timeout(stderr: &str) -> Option<usize> {
    let frames = pattern(r#"File "([^<"][^"]*)", line (\d+) in"#);
    let mut frames = frames.captures_iter(stderr.split_once("Timeout (")?.1);
    frames.find(|it| !it[1].ends_with("watched.py"))?[2].parse().ok()
}

impl<'a> Thrown<'a> {
    fn find(stderr: &'a str, source: Option<&SourceCode>) -> Option<Self> {
        let (language, stderr) = (source.map(|it| it.language), last_words(stderr));
        let found = REPORTS.iter().find_map(|report| {
            let report = pattern(report);
            let mut all = report.captures_iter(stderr);
            // A sanitizer goes on after its first report. Elsewhere, what came last ended the run.
            if matches!(language, Some(SourceLanguage::C | SourceLanguage::Cpp)) {
                all.next()
            } else {
                all.last()
            }
        })?;
        let parts =
            found.iter().skip(1).flatten().map(|it| it.as_str().trim()).filter(|it| !it.is_empty());
        let start = stderr[..found.get(0)?.start()].rfind('\n').map_or(0, |it| it + 1);
        let (before, trace) = stderr.split_at(start);
        let lines = match source {
            Some(source) if source.language == SourceLanguage::Python => Vec::from_iter(
                lines_in(before.rsplit("Traceback").next()?, source).into_iter().rev(),
            ),
            Some(source) => lines_in(trace, source),
            None => Vec::new(),
        };
        Some(Self { error: Vec::from_iter(parts).join(": "), lines, trace })
    }

    fn kind(&self, source: Option<&SourceCode>, input: &str) -> CauseKind {
        let code = self.lines.first().and_then(|line| source?.line(*line)).unwrap_or_default();
        let is_in_reader = pattern(r"java\.util\.(Scanner|StringTokenizer)").is_match(self.trace);
        let is_unpacked = self.error.contains("values to unpack") && code.contains(".split(");
        let is_misread =
            self.misread_text(input).is_some() || pattern(PAST_THE_INPUT).is_match(&self.error);
        let kind = KINDS.iter().find(|(_, words)| pattern(words).is_match(&self.error));
        match kind {
            Some((kind, _)) => *kind,
            None if is_in_reader || is_unpacked || is_misread => CauseKind::Input,
            None => CauseKind::Exception,
        }
    }

    /// The part of the input that was taken for a number, and is none of that kind.
    fn misread_text(&self, input: &str) -> Option<String> {
        let found = pattern(NOT_A_NUMBER).captures(&self.error)?;
        let text = found.iter().skip(1).flatten().next()?.as_str();
        let is_part = input.lines().any(|line| line == text)
            || input.split_whitespace().any(|token| token == text);
        (is_part || text.is_empty()).then(|| text.to_owned())
    }

    fn misread(&self, input: &str) -> Message {
        let (error, text) = (&self.error, self.misread_text(input));
        let has_run_out =
            error.starts_with("NoSuchElement") || pattern(PAST_THE_INPUT).is_match(error);
        match text.as_deref() {
            Some(token) if token.parse::<i64>().is_ok() && self.trace.contains("Int") => {
                message!(cause_wide_token, token, type_name = "int", wider = "long")
            }
            Some(text) if text.contains(' ') => {
                message!(cause_whole_line, text = excerpt(text))
            }
            Some("") => message!(cause_past_input),
            _ if has_run_out && !self.trace.contains("StringTokenizer") => {
                message!(cause_past_input)
            }
            _ => message!(
                cause_input,
                error = String::from_iter(error.chars().take(MOST_CHARACTERS))
            ),
        }
    }

    fn commonest_line(&self) -> Option<usize> {
        let count = |line: &&usize| self.lines.iter().take(100).filter(|it| it == line).count();
        self.lines.iter().take(100).rev().max_by_key(count).copied()
    }
}

fn lines_in(trace: &str, source: &SourceCode) -> Vec<usize> {
    let frame = pattern(&format!(r#"{}(?:", line |:)(\d+)"#, regex_lite::escape(&source.name)));
    let (lines, last) =
        (frame.captures_iter(trace).flat_map(|it| it[1].parse()), source.text.lines().count());
    lines.filter(|line| *line <= last).collect()
}
