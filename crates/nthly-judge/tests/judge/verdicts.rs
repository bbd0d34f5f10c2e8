//! Which verdict a run gets, and which of several failures is reported.

use std::cell::RefCell;
use std::collections::HashSet;
use std::rc::Rc;
use std::time::Duration;

use nthly_judge::{Allowance, Run, RunLimits};
use nthly_text::Language;

use crate::mock::*;

const ECHO: &str = "read n: int(1, 10^6); n";

#[test]
fn every_test_runs_however_long_that_takes() {
    let report = check(ECHO, |input| {
        let run = Run { peak_bytes: Some(integers(input)[0] as u64 * 3), ..prints(input) };
        taking(if input == "2\n" { 1.9 } else { 1.0 }, run)
    });
    let usage = report.usage.unwrap();
    assert_eq!((report.counts.done, usage.seconds, usage.megabytes), (400, 1.9, Some(3)));
}

#[test]
fn the_earliest_failure_is_reported_although_runs_end_out_of_order() {
    for first in 1..=12 {
        let report = check(ECHO, move |input| prints(integers(input)[0].min(first - 1)));
        assert_eq!(failure(&report), ("WA", &*first.to_string()));
        assert_eq!(report.counts.done as i64, first - 1);
    }
}

#[test]
fn running_out_of_time_counts_only_if_it_repeats_on_an_idle_host() {
    let (host, problem, seen) = (MockHost::default(), problem(ECHO), RefCell::new(HashSet::new()));
    let running = Rc::clone(&host.running);
    let unlucky = solution(&problem, move |input| {
        let is_slow = seen.borrow_mut().insert(input.to_owned()) || running.get() > 1;
        taking(if is_slow && input.ends_with("7\n") { 9.0 } else { 0.1 }, prints(input))
    });
    let report = check_on(&host, &problem, &unlucky, None).unwrap();
    assert_eq!((failure(&report), report.counts.done), (("AC", ""), 400));

    let slow = |input: &str| taking(if input == "7\n" { 9.0 } else { 0.0 }, prints(input));
    assert_eq!(failure(&check(ECHO, slow)), ("TLE", "7"));
}

#[test]
fn a_warm_run_can_pass_a_test_but_not_fail_it() {
    let warm = |input: &str| if input == "1\n" { prints(1) } else { crashes("stale") };
    let (host, problem) = (MockHost::with_warm(warm), problem("read n: int(1, 9); n"));
    let cold = solution(&problem, |input| if input == "1\n" { crashes("") } else { prints(input) });
    assert_eq!(check_on(&host, &problem, &cold, None).unwrap().counts.done, 9);
}

#[test]
fn a_crash_for_want_of_memory_is_no_runtime_error() {
    assert_eq!(failure(&check(ECHO, |_| crashes("java.lang.OutOfMemoryError"))), ("MLE", "1"));
    assert_eq!(failure(&check(ECHO, |_| crashes("IndexError"))), ("RE", "1"));
}

#[test]
fn the_header_says_how_outputs_are_compared() {
    let verdict = |key: &str, output: &'static str| {
        let problem = format!("---\n{key}\n---\nread n: int(1, 1); print(n, '0.25')");
        check(&problem, move |_| prints(output)).verdict.code()
    };
    assert_eq!(verdict("", "1\n0.25"), "WA");
    assert_eq!(verdict("compare = 'tokens'", "1\n0.25"), "AC");
    assert_eq!(verdict("compare = 'tokens'", "1\n0.251"), "WA");
    assert_eq!(verdict("tolerance = 1e-2", "1\n0.251"), "AC");
}

#[test]
fn a_judge_block_accepts_any_right_answer_and_nothing_else() {
    const SPLIT: &str = "read n: int(2, 9); print(1, n - 1)
                         judge { read a: int(1, n), b; require a + b == n; require 'xxxxx'[a] == 'x' }";
    let splitting =
        |write: fn(i64) -> String| check(SPLIT, move |it| prints(write(integers(it)[0])));
    assert_eq!(failure(&splitting(|n| format!("{}\n{}", n / 2, n - n / 2))), ("AC", ""));
    assert_eq!(failure(&splitting(|n| format!("1 {}", n.min(4) - 1))), ("WA", "5"));
    assert_eq!(failure(&splitting(|n| format!("{} 1", n - 1))), ("WA", "6"));
    assert_eq!(failure(&splitting(|n| format!("1 {} 0", n - 1))), ("WA", "2"));
    assert!(splitting(|_| "one".into()).counterexample.unwrap().rejection.is_some());
}

#[test]
fn a_failed_assert_in_a_judge_block_is_the_authors_mistake() {
    let problem = "read n: int(1, 9); judge { read a; assert a < 3 }";
    assert_error(try_check(problem, |it| prints(it)), "the input `3` with the output `3`");
}

#[test]
fn a_language_gets_more_time_unless_the_header_forbids_it() {
    let limits = |keys: &str| {
        let header = problem(&format!("---\nseconds = 1\nmegabytes = 8\n{keys}\n---\n0")).header();
        let limits = RunLimits::new(&header.unwrap(), Allowance::Interpreted);
        (limits.time, limits.megabytes)
    };
    assert_eq!(limits(""), (Duration::from_secs(5), 80));
    assert_eq!(limits("extra_time = false"), (Duration::from_secs(1), 80));
}

#[test]
fn a_report_is_data_in_both_languages() {
    let report = check(ECHO, |input| prints(input.replace('3', "4")));
    assert!(report.headline.say(Language::Korean).starts_with("틀렸습니다"));
    let data = serde_json::to_value(&report).unwrap();
    assert_eq!(data["verdict"], "WA");
    assert_eq!(data["headline"]["en"], "wrong answer on test 3 (small)");
    assert_eq!([&data["counterexample"]["stage"], &data["counterexample"]["got"]], ["small", "4"]);
}
