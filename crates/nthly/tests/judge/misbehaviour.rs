//! Solutions that crash, hang, flood or hog. None may stop the judge or outlive it.

use std::fs::Permissions;
use std::os::unix::fs::{PermissionsExt, symlink};
use std::process::{Child, Command, Stdio};
use std::{env, fs};

use crate::bench::{Bench, ONE_INPUT};
use crate::children::{WITH_CHILD, assert_children_ended, signal_process, wait_for_child};

fn bench() -> Bench {
    Bench::new().with("p.nth", ONE_INPUT)
}

#[test]
fn a_crash_is_a_runtime_error_even_after_the_right_answer() {
    let report = bench().assert_fails("p.nth -- sh -c 'echo 7; echo oops >&2; exit 3'", "RE", "7");
    assert_eq!([&report["got"], &report["stderr"]], ["7", "oops"]);
    bench().assert_fails("p.nth -- sh -c 'kill -SEGV $$'", "RE", "7");
}

#[test]
fn a_runtime_that_has_become_slow_to_start_is_no_slow_solution() {
    // A shell named `python` runs `0` to start, and that is slow once the solution has been run.
    let verdict = |solution: &str| {
        let bench = bench().with("bin/0", "[ ! -e busy ] || sleep 1.5");
        fs::set_permissions(bench.path("bin/0"), Permissions::from_mode(0o755)).unwrap();
        symlink("/bin/sh", bench.path("python")).unwrap();
        let path = format!("{}:{}", bench.path("bin").display(), env::var("PATH").unwrap());
        let line = format!("check p.nth --seconds 0.7 -- ./python -c 'touch busy; 0; {solution}'");
        bench.command(&line).env("PATH", path).output().unwrap().stdout
    };
    assert!(verdict("echo 7").starts_with(b"AC"));
    assert!(verdict("sleep 9; echo 7").starts_with(b"TLE"));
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

/// Starts `judge`, and signals it once its solution has started a child.
fn signalled(bench: &Bench, mut judge: Command, signal: &str) -> Child {
    let judge = judge.stdin(Stdio::null()).stdout(Stdio::piped()).spawn().unwrap();
    wait_for_child(bench);
    signal_process(&judge, signal);
    judge
}

#[test]
fn a_signal_to_quit_ends_the_solution_and_its_child() {
    for signal in ["INT", "QUIT", "TERM"] {
        let bench = bench();
        let line = format!("check p.nth --seconds 600 -- sh -c '{WITH_CHILD}; wait'");
        let output = signalled(&bench, bench.command(&line), signal).wait_with_output().unwrap();
        assert_eq!((output.status.code(), output.stdout.len()), (Some(130), 0));
        assert_children_ended(&bench);
        bench.assert_no_temporary_files();
    }
}

#[test]
fn an_ignored_hang_up_stays_ignored() {
    let (bench, mut judge) = (bench(), Command::new("nohup"));
    let solution = format!("{WITH_CHILD}; until [ -e go ]; do sleep 0.05; done; echo 7");
    judge.args([env!("CARGO_BIN_EXE_nthly"), "check", "p.nth", "--seconds", "600", "--"]);
    judge.args(["sh", "-c", &solution]).current_dir(bench.path(""));
    let mut judge = signalled(&bench, judge, "HUP");
    fs::write(bench.path("go"), "").unwrap();
    assert_eq!(judge.wait().unwrap().code(), Some(0));
}

#[test]
fn standard_output_may_be_opened_twice() {
    let bench = Bench::new().with("p.nth", "read n: int(7, 7); 1; 2");
    bench.assert_accepted("p.nth -- sh -c 'echo 1 > /dev/stdout; echo 2 > /dev/stdout'");
}

#[test]
fn endless_output_is_cut_off() {
    let report = bench().assert_fails("p.nth --seconds 600 -- yes 7", "WA", "7");
    assert!(report["got"].as_str().unwrap().len() < 2 << 20);
    let report = bench().assert_fails("p.nth --seconds 0.5 -- sh -c 'yes >&2'", "TLE", "7");
    assert!(report["stderr"].as_str().unwrap().len() <= 1 << 20);
}

#[test]
fn a_memory_hog_is_caught_even_if_it_is_a_brief_child() {
    let hog = "dd if=/dev/zero of=/dev/null bs=100000000 count=1";
    let arguments =
        |megabytes| format!("p.nth --seconds 60 --megabytes {megabytes} -- sh -c '{hog}; echo 7'");
    bench().assert_fails(&arguments(64), "MLE", "7");
    let megabytes = bench().assert_accepted(&arguments(128))["megabytes"].as_u64().unwrap();
    assert!((95..110).contains(&megabytes), "{megabytes}");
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
