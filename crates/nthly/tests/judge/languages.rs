//! Building a source, whatever it is called and however it was saved.

use crate::bench::{Bench, file_names, solution};

#[test]
fn right_solutions_are_accepted_and_their_folder_is_untouched() {
    for extension in ["c", "cpp", "java", "js", "py", "rs"] {
        let name = format!("-달팽이 1.{extension}");
        let bench = Bench::new().with(&name, solution(&format!("snail.{extension}")));
        let report = bench.check(&format!("snail './{name}' --tests 6 --seconds 60"));
        assert_eq!((&report["verdict"], &report["passed"]), (&"AC".into(), &6.into()), "{report}");
        assert_eq!(file_names(&bench.path("")), [name]);
    }
}

#[test]
fn a_source_may_be_saved_as_windows_saves_it() {
    let source = format!("# 달팽이\n{}", solution("snail.py")).replace('\n', "\r\n");
    let with_mark = format!("\u{feff}{source}");
    let utf16: Vec<u8> = with_mark.encode_utf16().flat_map(u16::to_le_bytes).collect();
    let korean = |text: &str| encoding_rs::EUC_KR.encode(text).0.into_owned();
    let declared = korean(&format!("# coding: cp949\n{source}"));
    for bytes in [with_mark.into_bytes(), utf16, korean(&source), declared] {
        let report = Bench::new().with("a.py", bytes).check("snail a.py --tests 1");
        assert_eq!(report["verdict"], "AC", "{report}");
    }
}

#[test]
fn a_source_finds_the_files_beside_it() {
    let bench = Bench::new().with("days.py", solution("snail.py")).with("a.py", "import days");
    let bench = bench.with("days.h", solution("snail.c")).with("a.c", "#include \"days.h\"");
    for name in ["a.c", "a.py"] {
        assert_eq!(bench.check(&format!("snail {name} --tests 2"))["verdict"], "AC");
    }
    assert_eq!(file_names(&bench.path("")), ["a.c", "a.py", "days.h", "days.py"]);
}

#[test]
fn a_compile_error_names_the_users_file() {
    for name in ["slip.c", "slip.js", "slip.py"] {
        let report = Bench::new().with(name, "int main( {").check(&format!("snail {name}"));
        assert_eq!(report["verdict"], "CE");
        assert!(report["stderr"].as_str().unwrap().contains(name), "{report}");
    }
}

#[test]
fn a_missing_compiler_is_named() {
    let bench = Bench::new().with("a.kt", "fun main() {}");
    let output = bench.command("check snail a.kt").env("PATH", bench.path("")).output().unwrap();
    assert_eq!(output.status.code(), Some(2));
    assert!(
        String::from_utf8_lossy(&output.stderr).contains("cannot find `kotlinc`"),
        "{output:?}"
    );
}

#[test]
fn what_cannot_be_run_is_a_mistake_and_no_verdict() {
    let bench = Bench::new().with("a.rb", "");
    bench.assert_error("check snail a.rb", 2, "cannot tell the language of a.rb");
    bench.assert_error("check snail absent.py", 2, "cannot read absent.py");
    bench.assert_error("check snail -- ./absent", 2, "cannot run `./absent`");
    bench.assert_error("check snail a.rb --seconds 0", 2, "a positive number");
}
