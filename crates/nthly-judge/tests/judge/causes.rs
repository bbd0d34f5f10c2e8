//! What counts as a cause, and what does not.

use std::rc::Rc;
use std::time::Duration;

use nthly_judge::{CauseKind, Host, Report, Run, SourceLanguage};
use nthly_text::Language;

use crate::mock::*;

const MIXED: &str = "read a: int(0, 10^6), b: int(0, 10^6); a * a + 3 * b";
const ECHO: &str = "---\ntests = ['900']\n---\nread n: int(1, 10^9); n";

fn first(report: &Report) -> Option<(CauseKind, Option<usize>, String)> {
    report.causes.first().map(|it| (it.kind, it.line, it.message.say(Language::English)))
}

#[track_caller]
fn assert_cause(report: &Report, kind: CauseKind, words: &str) {
    assert!(
        first(report).is_some_and(|it| it.0 == kind && it.2.contains(words)),
        "{:?}",
        first(report)
    );
}

fn mixed(solve: fn(i64, i64) -> i64) -> Report {
    check(MIXED, move |input| prints(solve(integers(input)[0], integers(input)[1])))
}

#[test]
fn one_relation_that_holds_on_every_test_is_a_shift() {
    assert_cause(&mixed(|a, b| a * a + 3 * b - 1), CauseKind::Shifted, "the answer - 1");
    assert_cause(&mixed(|a, b| a * a + 3 * b + 3), CauseKind::Shifted, "`b + 1` in place of `b`");
    assert_cause(&mixed(|a, b| b * b + 3 * a), CauseKind::Shifted, "`a` and `b` swapped");
}

#[test]
fn a_relation_with_an_exception_or_two_signs_is_none() {
    assert_eq!(first(&mixed(|a, b| a * a + 3 * b + i64::from(a + b > 0))), None);
    assert_eq!(first(&mixed(|a, b| a * a + 3 * b + i64::from(a < 1000))), None);
    assert_eq!(first(&mixed(|a, b| a * a + 3 * b + if b % 2 == 0 { 1 } else { -1 })), None);
}

#[test]
fn time_that_grows_is_slow_and_time_that_leaps_is_endless() {
    let timed = |seconds: fn(f64) -> f64| {
        check(ECHO, move |it| taking(seconds(integers(it)[0] as f64).min(99.0), prints(it)))
    };
    assert_cause(&timed(|n| n / 1e7), CauseKind::Slow, "grows with `n`");
    assert_cause(&timed(|n| 2_f64.powf(n) / 1e12), CauseKind::Slow, "grows with `n`");
    assert_cause(&timed(|n| if n >= 70.0 { 99.0 } else { 0.0 }), CauseKind::Endless, "tiny input");
}

/// The first cause's kind, for a right solution whose time depends on its input.
fn kind_when_timed(
    host: &MockHost,
    source: (SourceLanguage, &str),
    seconds: fn(f64) -> f64,
) -> CauseKind {
    let program = move |it: &str| taking(seconds(integers(it)[0] as f64), prints(it));
    first(&check_source(host, &problem(ECHO), source, Ok(Rc::new(program))).unwrap()).unwrap().0
}

#[test]
fn what_a_slow_start_varies_by_is_no_growth() {
    let kind = |seconds: fn(f64) -> f64| {
        let host = MockHost { start_up: Duration::from_millis(400), ..MockHost::default() };
        kind_when_timed(&host, (SourceLanguage::Kotlin, ""), seconds)
    };
    let noisy = |n| match n {
        70.0.. => 99.0,
        5.0.. => 0.09,
        _ => 0.0,
    };
    assert_eq!(kind(noisy), CauseKind::Endless);
    assert_eq!(kind(|n| n / 1e7), CauseKind::Slow);
}

#[test]
fn a_loop_that_was_seen_stuck_outranks_only_a_slight_growth() {
    let stuck = |_: &str, _| crashes("<<nthly-seen>>\tloop\t2\t9999\tlow = 1, high = 2\n");
    let kind = |seconds: fn(f64) -> f64| {
        let host = MockHost { watch: Some(stuck), ..MockHost::default() };
        kind_when_timed(&host, (SourceLanguage::Java, "a\nb"), seconds)
    };
    let noisy = |n| match n {
        1e8.. => 99.0,
        1e3.. => 0.12,
        _ => 0.03,
    };
    assert_eq!(kind(noisy), CauseKind::Endless);
    assert_eq!(kind(|n| n / 1e7), CauseKind::Slow);
}

#[test]
fn a_run_that_was_seen_to_end_is_not_endless() {
    let kind = |watch: fn(&str, i64) -> Run| {
        let host = MockHost { watch: Some(watch), ..MockHost::default() };
        let program = Rc::new(|input: &str| taking(2.1, prints(input)));
        let report = check_source(&host, &problem(ECHO), (SourceLanguage::Java, ""), Ok(program));
        first(&report.unwrap()).map(|it| it.0)
    };
    assert_eq!(kind(|input, _| prints(input)), None);
    assert_eq!(kind(|_, _| crashes("")), Some(CauseKind::Endless));
}

#[test]
fn an_endless_run_is_shown_after_one_limit_and_reported_within_three() {
    let (host, problem) = (MockHost::default(), problem(ECHO));
    let stuck =
        solution(&problem, |it| taking(if integers(it)[0] >= 70 { 99.0 } else { 0.0 }, prints(it)));
    let report = check_on(&host, &problem, &stuck, None).unwrap();
    assert_eq!(failure(&report), ("TLE", "70"));
    assert_eq!(host.shown.take(), Some(("900".into(), Duration::from_secs(2))));
    assert!(host.now() <= Duration::from_secs(5), "{:?}", host.now());
}

/// A run that prints `answer`, and in which sites 1 and 2 overflow, on those lines.
fn overflowing(answer: i64) -> Run {
    let stderr = [1, 2]
        .map(|site| format!("<<nthly-seen>>\toverflow\t{site}\t{site}\t9 * 9\tint\n"))
        .concat();
    Run { stderr, ..prints(answer) }
}

/// The line of the cause, for a solution that prints 0 from 5 on.
fn overflow_line(watch: fn(&str, i64) -> Run) -> Option<usize> {
    let (host, problem) =
        (MockHost { watch: Some(watch), ..MockHost::default() }, problem("read n: int(1, 99); n"));
    let program = Rc::new(|input: &str| prints(capped(input)));
    first(&check_source(&host, &problem, (SourceLanguage::Java, "a\nb"), Ok(program)).unwrap())?.1
}

fn capped(input: &str) -> i64 {
    Some(integers(input)[0]).filter(|n| *n < 5).unwrap_or(0)
}

#[test]
fn an_overflow_is_a_cause_only_if_it_matters_here_and_not_where_the_solution_is_right() {
    assert_eq!(overflow_line(|input, _| overflowing(capped(input))), None);
    assert_eq!(
        overflow_line(|input, site| overflowing(if site == 2 && capped(input) == 0 {
            7
        } else {
            capped(input)
        })),
        Some(2)
    );
    assert_eq!(
        overflow_line(|input, site| overflowing(if site == 1 { 7 } else { capped(input) })),
        None
    );
    assert_eq!(
        overflow_line(|_, site| overflowing(site + 20)),
        None,
        "a run that does not repeat itself"
    );
}

#[test]
fn a_runtimes_own_error_gives_its_kind_and_line() {
    use CauseKind::*;
    use SourceLanguage::*;
    for (language, stderr, kind, line) in [
        (
            Rust,
            "thread 'main' panicked at a:2:5:\nindex out of bounds: the len is 3 but the index is 3",
            Index,
            Some(2),
        ),
        (Rust, "thread 'main' has overflowed its stack", Recursion, None),
        (
            Go,
            "panic: runtime error: index out of range [3] with length 3\n\nmain.main()\n\ta:3 +0x1d",
            Index,
            Some(3),
        ),
        (
            Kotlin,
            "Exception in thread \"main\" java.lang.NumberFormatException: For input string: \"1\"\n\tat AKt.main(a:2)",
            Input,
            Some(2),
        ),
        (
            Java,
            "Exception in thread \"main\" java.lang.NumberFormatException: For input string: \"x\"\n\tat A.main(a:2)",
            Exception,
            Some(2),
        ),
        (
            Java,
            "Exception in thread \"main\" java.lang.OutOfMemoryError: Java heap space\n\tat A.main(a:3)",
            Memory,
            Some(3),
        ),
        (
            JavaScript,
            "a:1\n^\nRangeError: Maximum call stack size exceeded\n at f (a:1:1)\n at f (a:2:1)\n at f (a:2:1)",
            Recursion,
            Some(2),
        ),
        (
            Python,
            "Traceback\n  File \"a\", line 3\n  File \"a\", line 1\nEOFError: EOF when reading a line",
            Input,
            Some(1),
        ),
    ] {
        let program = Rc::new(move |_: &str| crashes(stderr));
        let report = check_source(
            &MockHost::default(),
            &problem("read n: int(1, 1); n"),
            (language, "a\nb\nc"),
            Ok(program),
        );
        assert_eq!(first(&report.unwrap()).map(|it| (it.0, it.1)), Some((kind, line)), "{stderr}");
    }
}

#[test]
fn a_missing_entry_or_return_is_told_in_plain_words() {
    let report = |source, said: &'static str| {
        let program = Rc::new(move |_: &str| crashes(said));
        check_source(&MockHost::default(), &problem(ECHO), source, Ok(program)).unwrap()
    };
    let with_main = (SourceLanguage::Java, "class A { void main(String[] a) {} }");
    let unfound = "Caused by: java.lang.ClassNotFoundException: B";
    for (source, said, words) in [
        (
            with_main,
            "오류: 기본 메소드를 정의하십시오.\n   public static void main(String[] args)",
            "finds no",
        ),
        ((SourceLanguage::Java, "class A {}"), unfound, "finds no"),
        (with_main, unfound, "ClassNotFound"),
        (
            (SourceLanguage::Cpp, ""),
            "a:1: runtime error: execution reached the end of a function",
            "This function",
        ),
    ] {
        assert_cause(&report(source, said), CauseKind::Exception, words);
    }
}

#[test]
fn java_that_passes_is_told_if_a_judge_would_not_find_its_class() {
    let is_told = |start: &str| {
        let text = format!("{start} {{ static void main(String[] a) {{ System.in.read(); }} }}");
        let (source, echo) = ((SourceLanguage::Java, &*text), Rc::new(|it: &str| prints(it)));
        let report = check_source(&MockHost::default(), &problem(ECHO), source, Ok(echo)).unwrap();
        report.notes.iter().any(|it| it.say(Language::English).contains("`Main`"))
    };
    assert!(is_told("public class 햄버거") && is_told("package 백준; public class Main"));
    assert!(!is_told("// package a;\npublic class Main"));
}
