//! Solutions that crash, hang, flood or hog. None may stop the judge or outlive it.

use std::process::{Command, Stdio};
use std::time::Duration;
use std::{fs, thread};

use crate::bench::Bench;

const ONE_INPUT: &str = "read n: int(7, 7)\nprint(n)";
/// Starts a child that would run for minutes, and notes its id.
const WITH_CHILD: &str = "sleep 600 & echo $! >> children";

fn bench() -> Bench {
    Bench::new().with("p.nth", ONE_INPUT)
}

/// Waits for `condition`, far longer than it should take.
fn eventually(what: &str, condition: impl Fn() -> bool) {
    let pause = || thread::sleep(Duration::from_millis(20));
    assert!((0..1500).any(|_| condition() || (pause(), false).1), "{what}");
}

fn assert_children_ended(bench: &Bench) {
    let children = fs::read_to_string(bench.path("children")).unwrap();
    assert!(!children.is_empty());
    for id in children.lines() {
        eventually("the child ends", || {
            let state = Command::new("ps").args(["-o", "stat=", "-p", id]).output().unwrap().stdout;
            matches!(state.trim_ascii().first(), None | Some(b'Z'))
        });
    }
}

#[test]
fn a_crash_is_a_runtime_error_even_after_the_right_answer() {
    let report = bench().assert_fails("p.nth -- sh -c 'echo 7; echo oops >&2; exit 3'", "RE", "7");
    assert_eq!([&report["got"], &report["stderr"]], ["7", "oops"]);
    bench().assert_fails("p.nth -- sh -c 'kill -SEGV $$'", "RE", "7");
}

#[test]
fn a_hang_is_ended_with_its_child() {
    let bench = bench();
    bench.assert_fails(&format!("p.nth --seconds 1 -- sh -c '{WITH_CHILD}; wait'"), "TLE", "7");
    assert_children_ended(&bench);
}

#[test]
fn a_child_that_is_left_running_is_ended_and_not_waited_for() {
    let bench = bench();
    assert_eq!(bench.check(&format!("p.nth -- sh -c '{WITH_CHILD}; echo 7'"))["verdict"], "AC");
    assert_children_ended(&bench);
}

#[test]
fn ctrl_c_ends_the_solution_and_its_child() {
    let bench = bench();
    let line = format!("check p.nth --seconds 600 -- sh -c '{WITH_CHILD}; wait'");
    let judge = bench.command(&line).stdout(Stdio::piped()).spawn().unwrap();
    eventually("the child starts", || {
        fs::read(bench.path("children")).is_ok_and(|it| !it.is_empty())
    });
    Command::new("sh").args(["-c", &format!("kill -INT {}", judge.id())]).status().unwrap();
    let output = judge.wait_with_output().unwrap();
    assert_eq!((output.status.code(), output.stdout.len()), (Some(130), 0));
    assert_children_ended(&bench);
    bench.assert_no_temporary_files();
}

#[test]
fn endless_output_is_cut_off() {
    let report = bench().assert_fails("p.nth --seconds 600 -- yes 7", "WA", "7");
    assert!(report["got"].as_str().unwrap().len() < 2 << 20);
    let report = bench().assert_fails("p.nth --seconds 0.5 -- sh -c 'yes >&2'", "TLE", "7");
    assert!(report["stderr"].as_str().unwrap().len() <= 1 << 20);
}

#[test]
#[cfg(target_os = "linux")]
fn a_memory_hog_is_ended_even_behind_a_shell() {
    let bench = bench().with("hog.py", "import time\nhog = b'x' * 100_000_000\ntime.sleep(600)");
    for solution in ["hog.py", "-- sh -c 'python3 hog.py; true'"] {
        bench.assert_fails(&format!("p.nth --seconds 60 --megabytes 64 {solution}"), "MLE", "7");
    }
}

#[test]
fn a_solution_need_not_read_a_long_input() {
    let bench = Bench::new().with("p.nth", "read s: text('a', 10^6, 10^6)\nprint(1)");
    assert_eq!(bench.check("p.nth --tests 1 -- echo 1")["verdict"], "AC");
}

#[test]
fn spaces_and_blank_lines_at_the_end_do_not_count() {
    assert_eq!(bench().check(r"p.nth -- printf '7  \r\n\r\n\n'")["verdict"], "AC");
    bench().assert_fails(r"p.nth -- printf ' 7'", "WA", "7");
    bench().assert_fails(r"p.nth -- printf '7\377'", "WA", "7");
}

#[test]
fn the_report_shows_control_characters_and_does_not_send_them() {
    let output = bench().run(r"check p.nth -- printf '\033[2J7'");
    assert!(String::from_utf8(output.stdout).unwrap().contains(r"\u{1b}[2J7"));
}
