//! Programs, problem files and input, as people really save them.

mod program;

use std::fs;

use program::nthly;

const PROBLEM: &str = "---
title = \"햄버거\"
examples = [{ in = \"2 가나\", out = \"3\" }]
---
# 주석
read 층: int(1, 9), 글: text(\"가나\", 1, 5)
count(글 * 층 +
      \"가\", \"가\")
";

/// Each way to save `text`, by name.
fn variants(text: &str) -> Vec<(&'static str, Vec<u8>)> {
    let windows = format!("\u{feff}{}", text.replace('\n', "\r\n"));
    vec![
        ("clean", text.into()),
        ("CRLF", text.replace('\n', "\r\n").into()),
        ("BOM", windows.clone().into()),
        ("UTF-16LE", windows.encode_utf16().flat_map(u16::to_le_bytes).collect()),
        ("UTF-16BE", windows.encode_utf16().flat_map(u16::to_be_bytes).collect()),
        ("tabs", text.replace(' ', "\t").into()),
        ("blank lines", format!("\n \n{}\n\n", text.replace('\n', "  \n")).into()),
        ("no last line end", text.trim_end().into()),
        ("decomposed", text.replace('가', "\u{1100}\u{1161}").into()),
    ]
}

#[test]
fn every_way_to_save_a_problem_or_its_input_gives_the_same_answer() {
    let folder = tempfile::tempdir().unwrap();
    let path = folder.path().join("내 문제.nth");
    for ((name, problem), (_, input)) in variants(PROBLEM).into_iter().zip(variants("2 가나\n")) {
        fs::write(&path, problem).unwrap();
        for command in [&["solve"][..], &["eval", "-f"]] {
            let done = nthly().args(command).arg(&path).write_stdin(input.clone()).assert();
            done.append_context("variant", name).success().stdout("3\n");
        }
        nthly().arg("show").arg(&path).assert().append_context("variant", name).success();
    }
}

#[test]
fn every_way_to_save_a_program_works_on_standard_input() {
    for (name, program) in variants("가 = 6\n가 *\n 7\n") {
        nthly().write_stdin(program).assert().append_context("variant", name).stdout("42\n");
    }
}

#[test]
fn another_encoding_is_named_with_its_line() {
    let unmarked: Vec<_> = "1\n".encode_utf16().flat_map(u16::to_le_bytes).collect();
    for (bytes, line) in [(b"2\n\xc7\xd1".to_vec(), 2), (unmarked, 1)] {
        let output = nthly().args(["solve", "burger"]).write_stdin(bytes).output().unwrap();
        assert_eq!(output.status.code(), Some(2));
        assert!(
            String::from_utf8_lossy(&output.stderr)
                .contains(&format!("line {line} of standard input is not UTF-8"))
        );
    }
}

#[test]
fn bad_input_prints_no_answer_and_names_the_value() {
    for (input, message) in [
        ("2 1", "`v` is missing: it must be an integer from 2 to 1000000000"),
        ("2 1 5 7", "`7` is left over after the last value, `v`"),
        ("2 2 5", "`b` is 2, but must be an integer from 1 to 1"),
        ("2 1 1,000", "`v` is `1,000`, but must be an integer from 2"),
        ("2 \u{2212}1 5", "`b` is `\u{2212}1`, but must be"),
    ] {
        let done = nthly().args(["solve", "snail"]).write_stdin(input).assert().code(2).stdout("");
        assert!(String::from_utf8_lossy(&done.get_output().stderr).contains(message), "{input}");
    }
}

#[test]
fn a_users_problem_is_pointed_to_and_has_its_header_checked() {
    let folder = tempfile::tempdir().unwrap();
    fs::write(folder.path().join("mine.nth"), "---\nexample = []\n---\n1").unwrap();
    for (name, message) in
        [("mine", "your file is `mine.nth`"), ("mine.nth", "unknown field `example`")]
    {
        let done = nthly().current_dir(&folder).args(["solve", name]).assert().code(2);
        assert!(String::from_utf8_lossy(&done.get_output().stderr).contains(message), "{name}");
    }
}
