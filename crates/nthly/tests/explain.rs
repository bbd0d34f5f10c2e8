//! `nthly explain`, as text and as a page.

mod program;

use std::fs;

use program::nthly;
use unicode_width::UnicodeWidthStr;

/// The explanation, which must fit 100 columns and hold no control characters.
fn explain(arguments: &[&str], input: &str) -> String {
    let run = nthly().arg("explain").args(arguments).write_stdin(input).assert();
    let text = String::from_utf8(run.success().get_output().stdout.clone()).unwrap();
    for line in text.split('\n') {
        assert!(line.width() <= 100 && !line.contains(char::is_control), "{arguments:?}: {line:?}");
    }
    text
}

fn of_program(program: &str) -> String {
    explain(&["-e", program], "")
}

/// The numbers in the column of `text` that starts with a plus sign.
fn additions(text: &str) -> Vec<u64> {
    text.split_whitespace().filter_map(|word| word.strip_prefix('+')?.parse().ok()).collect()
}

#[test]
fn the_core_problems_can_be_redone_by_hand() {
    for call in [
        "burger 2 7",
        "burger 50 4321098765432109",
        "moo 11",
        "chocolate 6",
        "z 3 6 7",
        "snail 100 99 1000000000",
    ] {
        let words: Vec<_> = call.split(' ').collect();
        insta::assert_snapshot!(words.join("_"), explain(&words, ""), call);
        let korean = explain(&[&words[..], &["--lang", "ko"]].concat(), "");
        insta::assert_snapshot!(words.join("_") + "_ko", korean, call);
    }
}

#[test]
fn each_kind_of_question_has_its_steps() {
    for (name, program) in [
        ("repeat", r#"(("ab" + "c" * 5) * 10^9)[10^6 + 1]"#),
        ("word", r#"find(burger(3), "PB", 4); count(burger(3), "PB")"#),
        ("slice", r#"count(burger(3)[4:20], "P")"#),
        ("substitution", r#"grow = morphism("a->ab,b->a"); iterate(grow, "a", 5)[9]"#),
        (
            "view",
            "flip(b) = 1 - b; t(0) = [0]; t(n) = t(n-1) + reverse(apply(flip, t(n-1))); t(3)[6]",
        ),
        ("modulus", "len(burger(4), mod=7)"),
        ("none", "reach([1, -2] * inf, 5)"),
        ("cell", "carpet(3)[13, 7]; find(peano(2), 40)"),
        ("calls", "fib(0) = 0; fib(1) = 1; fib(n) = fib(n-1) + fib(n-2); fib(5)"),
        (
            "blocks",
            r#"t(0) = grid("*"); t(n) = above(beside(t(n-1), fill(".", 2^(n-1), 2^(n-1))), beside(t(n-1), t(n-1))); t(2)"#,
        ),
        ("far_power", "3^(5^10^9) % 100"),
        ("far_term", "a(0) = 0; a(1) = 1; a(n) = (a(n-1) + 2 * a(n-2)) % 1000; a(10^4)"),
        ("far_state", "x(0) = 2; x(n) = (x(n-1)^2 + 1) % 101; x(10^18)"),
        (
            "long_sum",
            "sum(k^2 for k in range(10^18) if k % 2 == 0); sum(popcount(k) + 3^k for k in range(10^9)) % 7",
        ),
        ("numerals", "join(range(1, 1000))[250]"),
        ("comprehension", "sum(x * x for x in range(100) if x % 2 == 1)"),
        ("hangul", r#"층(0) = "패티"; 층(n) = "빵" + 층(n-1) + "빵"; count(층(2)[:4], "빵")"#),
    ] {
        insta::assert_snapshot!(name, of_program(program), program);
    }
}

#[test]
fn the_steps_add_up_to_the_answer_whether_folded_or_not() {
    let folded = explain(&["burger", "50", "4321098765432109"], "");
    let unfolded = explain(&["burger", "50", "4321098765432109", "--all"], "");
    assert!(folded.contains('⋮') && !unfolded.contains('⋮'));
    assert!((2..=50).all(|level| unfolded.contains(&format!("burger({level}) = "))));
    for text in [folded, unfolded] {
        assert_eq!(additions(&text).iter().sum::<u64>(), 2_160_549_382_716_056);
    }
}

#[test]
fn huge_questions_get_short_explanations() {
    for (program, part) in [
        ("thue_morse[10^1000]", "1000…0000 (1001 digits)"),
        (r#"f(0) = "a"; f(n) = f(n-1) + "b"; f(10^5)[0]"#, "answer: a"),
        (r#"iterate(morphism("a->ba,b->ab"), "a", 10^18 + 1)[0]"#, "answer: b"),
        ("hilbert(1000)[10^300, 5]", "988 levels"),
        ("bisect n from 0 where n * n >= 10^1000", "tries"),
        ("repeat 10^4 as i { x = moo(inf)[i] }", "too many to record"),
        ("moo(inf)", "(infinite)"),
    ] {
        let text = of_program(program);
        assert!(text.contains(part) && text.lines().count() < 250, "{text}");
    }
}

#[test]
fn a_program_takes_its_files_and_values() {
    let folder = tempfile::tempdir().unwrap();
    let file = folder.path().join("rules.nth");
    fs::write(&file, "read a, b\ns = [a, b] * inf").unwrap();
    let text = explain(&["-f", file.to_str().unwrap(), "-e", "reach(s, 6)", "-1", "5"], "");
    assert!(text.starts_with("a = -1, b = 5\n") && text.ends_with("answer: 4\n"), "{text}");
}

#[test]
fn limits_are_lifted_only_on_request() {
    nthly().args(["explain", "burger", "60", "5"]).assert().code(2).stdout("");
    assert!(explain(&["--no-limits", "burger", "60", "61"], "").ends_with("answer: 1\n"));
}

#[test]
fn control_characters_are_shown_and_not_sent() {
    assert!(of_program(r#"print("\x1b[2J" * 2)"#).ends_with("answer: \\u{1b}[2J\\u{1b}[2J\n"));
}

#[test]
fn json_is_the_same_in_every_language() {
    let [english, korean] = ["en", "ko"].map(|language| {
        let run =
            nthly().args(["explain", "burger", "2", "7", "--json", "--lang", language]).assert();
        run.success().get_output().stdout.clone()
    });
    assert_eq!(english, korean);
    let tree: serde_json::Value = serde_json::from_slice(&english).unwrap();
    assert_eq!(tree["answer"]["ko"], "4");
}

#[test]
fn a_failure_leaves_no_page() {
    let folder = tempfile::tempdir().unwrap();
    for (program, page, message) in [
        ("1", "absent/page.html", "cannot write absent/page.html"),
        ("assert 1 == 2", "page.html", "false"),
    ] {
        let mut command = nthly();
        let run =
            command.current_dir(&folder).args(["explain", "-e", program, "--html", page]).assert();
        assert!(String::from_utf8_lossy(&run.code(2).get_output().stderr).contains(message));
    }
    assert_eq!(fs::read_dir(&folder).unwrap().count(), 0);
}

#[test]
fn with_no_input_a_lesson_takes_its_own_and_says_so() {
    for input in ["", "\u{feff} \r\n"] {
        let text = explain(&["snail"], input);
        assert!(text.contains("No input was given") && text.ends_with("answer: 5\n"), "{text}");
    }
    // Cases until the input ends may be none, which would teach nothing.
    assert!(explain(&["cantor-set"], "").contains("No input was given"));
    for (arguments, input) in [(&["snail"][..], "2 1 5"), (&["snail", "2", "1", "5"], "")] {
        assert!(!explain(arguments, input).contains("No input"), "{arguments:?}");
    }
    nthly().args(["explain", "snail"]).write_stdin("2 1").assert().code(2).stdout("");
}
