//! Which language is spoken, and that all help is there in both.

mod program;

use program::nthly;
use regex_lite::Regex;

fn said(arguments: &[&str], environment: &[(&str, &str)]) -> String {
    let mut command = nthly();
    command.env_clear().envs(environment.iter().copied()).args(arguments);
    let output = command.output().unwrap();
    String::from_utf8([output.stdout, output.stderr].concat()).unwrap()
}

#[test]
fn the_flag_comes_before_the_variable() {
    for (arguments, variable, start) in [
        (&["solve"][..], "ko", "오류: 필요한 인자가"),
        (&["solve"], "fr", "error: this command"),
        (&["solve", "--lang", "en"], "ko", "error: this command"),
        (&["--lang=ko", "solve", "absent.nth"], "en", "오류: 파일을 읽을 수 없습니다"),
        (&["solve", "--help", "--lang", "ko"], "en", "문제의 정답을"),
        (&["solve", "burger", "2", "7"], "ko", "4\n"),
    ] {
        let said = said(arguments, &[("NTHLY_LANG", variable)]);
        assert!(said.starts_with(start), "{arguments:?}: {said}");
    }
}

#[test]
#[cfg(target_os = "linux")]
fn the_locale_comes_last() {
    assert!(said(&["solve"], &[("LANG", "ko_KR.UTF-8")]).starts_with("오류"));
    assert!(
        said(&["solve"], &[("LANG", "ko_KR.UTF-8"), ("NTHLY_LANG", "en")]).starts_with("error")
    );
    assert!(said(&["solve"], &[("LANG", "fr_FR.UTF-8")]).starts_with("error"));
}

#[test]
fn an_unknown_language_is_a_mistake_that_names_the_two() {
    for command in ["list", "--help"] {
        let run = nthly().args([command, "--lang", "fr"]).assert().code(2).stdout("");
        assert!(String::from_utf8_lossy(&run.get_output().stderr).contains("`ko` or `en`"));
    }
}

#[test]
fn every_entry_of_every_help_page_is_in_korean() {
    let help = |command: &[&str]| said(&[command, &["--help", "--lang", "ko"]].concat(), &[]);
    let overview = help(&[]);
    let commands = Regex::new(r"(?m)^  ([a-z]+)  ").unwrap();
    let commands = commands.captures_iter(&overview).map(|found| found[1].to_owned());
    let pages: Vec<_> = commands.filter(|it| it != "help").map(|it| help(&[&it])).collect();
    assert!(pages.len() >= 10, "{overview}");
    let has_hangul = |line: &str| line.chars().any(|it| ('가'..='힣').contains(&it));
    for line in pages.iter().chain([&overview]).flat_map(|page| page.lines()) {
        assert!(
            line.trim().is_empty() || line.trim().starts_with("nthly ") || has_hangul(line),
            "{line}"
        );
    }
}
