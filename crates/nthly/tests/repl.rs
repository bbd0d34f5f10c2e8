//! The REPL, through a pseudo-terminal.

#![cfg(unix)]

use std::path::Path;
use std::process::Command;

use rexpect::session::{Options, PtySession, spawn_with_options};

/// Only a failure waits this long.
const PATIENCE_MS: u64 = 60_000;

/// What the line editor sends once it has the terminal, and takes keys one by one.
const EDITOR_READY: &str = "\x1b[?2004h";

struct Repl(PtySession);

impl Repl {
    /// A REPL that keeps its history under `home`.
    fn start(home: &Path, arguments: &[&str]) -> Self {
        let mut command = Command::new(env!("CARGO_BIN_EXE_nthly"));
        command.env("NTHLY_LANG", "en");
        command.args(arguments).env("HOME", home).env_remove("XDG_STATE_HOME");
        command.env("TERM", "xterm").env("NO_COLOR", "1");
        let options = Options { timeout_ms: Some(PATIENCE_MS), strip_ansi_escape_codes: false };
        let mut repl = Self(spawn_with_options(command, options).unwrap());
        repl.until(EDITOR_READY);
        repl
    }

    fn until(&mut self, text: &str) -> String {
        self.0.exp_string(text).unwrap()
    }

    fn press(&mut self, keys: &str) {
        self.0.send(keys).unwrap();
        self.0.flush().unwrap();
    }

    /// Types `keys` and Enter, and returns what is printed before the next prompt.
    fn enter(&mut self, keys: &str) -> String {
        self.press(&format!("{keys}\r"));
        self.until("\x1b[?2004l");
        self.until(EDITOR_READY).trim().replace("\r\n", "\n")
    }

    fn leave(mut self) {
        self.press("\x04");
        self.0.exp_eof().unwrap();
        let status = self.0.process.wait().unwrap();
        assert!(matches!(status, rexpect::process::wait::WaitStatus::Exited(_, 0)), "{status:?}");
    }
}

#[test]
fn definitions_last_through_mistakes_and_continued_lines() {
    let home = tempfile::tempdir().unwrap();
    let mut repl = Repl::start(home.path(), &[]);
    assert_eq!(repl.enter(r#"stack(n) = stack(n-1) +"#), "");
    repl.until("... ");
    assert_eq!(repl.enter(r#""b" + stack(n-1)"#), "");
    assert_eq!(repl.enter(r#"stack(0) = "a""#), "");
    assert!(repl.enter("5 / 2").contains("not a whole number"));
    assert_eq!(repl.enter("stack(2)"), "abababa");
    let huge = repl.enter("stack(60)");
    assert!(
        huge.starts_with("abab") && huge.ends_with("aba (2305843009213693951 letters)"),
        "{huge}"
    );
    repl.leave();
}

#[test]
fn names_complete_and_have_help() {
    let home = tempfile::tempdir().unwrap();
    let mut repl = Repl::start(home.path(), &[]);
    repl.enter("quantity = 8");
    assert_eq!(repl.enter("trailing_\t(quan\t)"), "3");
    assert!(repl.enter("help find").starts_with("find(s, p, k=0)"));
    assert!(repl.enter("help").contains("thue_morse"));
    assert!(repl.enter("help nothing").contains("no name `nothing`"));
    repl.leave();
}

#[test]
fn ctrl_c_cancels_the_query_and_keeps_the_definitions() {
    let home = tempfile::tempdir().unwrap();
    let mut repl = Repl::start(home.path(), &["--max-steps", "10^18"]);
    repl.enter("kept = 6");
    repl.press("111 * 111; repeat 10^18 { idle = 0 }\r");
    repl.until("12321");
    repl.press("\x03");
    assert!(repl.until(EDITOR_READY).contains("cancelled"));
    repl.enter("[1,");
    repl.press("\x03");
    repl.until(EDITOR_READY);
    assert_eq!(repl.enter("kept * 7"), "42");
    repl.leave();
}

#[test]
fn files_load_and_values_are_explained_solved_and_drawn() {
    let home = tempfile::tempdir().unwrap();
    let [rules, broken, picture] =
        ["my rules.nth", "broken.nth", "s.svg"].map(|it| home.path().join(it));
    std::fs::write(&rules, "n = 5\nt(0) = [1]\nt(k) = t(k-1) + [-1] + t(k-1)").unwrap();
    std::fs::write(&broken, "max(1,").unwrap();
    let mut repl = Repl::start(home.path(), &[]);
    assert_eq!(repl.enter(&format!("load {}", rules.display())), "");
    assert!(repl.enter(&format!("load {}", broken.display())).starts_with("error"));
    assert_eq!(repl.enter("t(3)[n]"), "-1");
    let lesson = repl.enter("explain t(3)[n]");
    assert!(lesson.contains("+ 1, len(0) = 1") && lesson.contains("skip t(1)"), "{lesson}");
    assert_eq!(repl.enter("solve burger 2 7"), "4");
    assert!(repl.enter("explain burger 2 7").ends_with("answer: 4"));
    assert_eq!(repl.enter("n"), "5");
    assert_eq!(repl.enter(&format!("draw t(n) -o {}", picture.display())), "");
    assert!(std::fs::read_to_string(picture).unwrap().starts_with("<svg"));
    assert!(repl.enter("draw t(n)").contains("-o carpet.png"));
    repl.enter("solve = 3");
    assert_eq!(repl.enter("solve * 2"), "6");
    repl.leave();
}

#[test]
fn history_outlasts_the_session() {
    let home = tempfile::tempdir().unwrap();
    for keys in ["2^20", "\x1b[A"] {
        let mut repl = Repl::start(home.path(), &[]);
        assert_eq!(repl.enter(keys), "1048576");
        repl.leave();
    }
    assert!(home.path().join(".local/state/nthly/history").exists());
}
