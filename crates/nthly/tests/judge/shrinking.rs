//! Wrong solutions are caught, and on a smallest input.

use std::process::Command;

use crate::bench::{Bench, solution};

#[test]
fn a_snail_that_rounds_an_integer_quotient_fails_on_3_1_4() {
    let bench = Bench::new().with("Main.java", solution("snail.java").replace("(double) ", ""));
    let report = bench.assert_fails("snail Main.java --seconds 60", "WA", "3 1 4");
    assert_eq!([&report["expected"], &report["got"]], ["2", "1"]);
    assert_eq!(report["explain"], "nthly explain snail 3 1 4");
}

#[test]
fn a_snail_that_goes_day_by_day_runs_out_of_time() {
    let source = "a, b, v = map(int, input().split())
day, height = 1, a
while height < v:
    day, height = day + 1, height + a - b
print(day)";
    let report = Bench::new().with("a.py", source).check("snail a.py --seconds 0.5");
    assert_eq!(report["verdict"], "TLE");
}

#[test]
fn a_burger_that_counts_in_32_bits_is_caught() {
    let right = solution("burger.c");
    let narrow = right.replace("typedef long long", "typedef unsigned");
    let bench = Bench::new().with("right.c", right).with("narrow.c", narrow);
    assert_eq!(bench.check("burger right.c")["verdict"], "AC");
    assert_eq!(bench.check("burger narrow.c")["verdict"], "WA");
}

#[test]
fn a_moo_that_is_wrong_on_the_middle_of_any_one_level_is_caught_there() {
    let bench = Bench::new().with("moo.c", solution("moo.c"));
    let built =
        Command::new("cc").args(["-o", "moo", "moo.c"]).current_dir(bench.path("")).status();
    assert!(built.unwrap().success());
    let mut length_below = 0;
    for level in 0..=27 {
        bench.assert_fails(&format!("moo -- ./moo {level}"), "WA", &(length_below + 1).to_string());
        length_below = 2 * length_below + level + 3;
    }
}

/// A bench with a problem, and a command for an awk program that solves it.
fn with_awk(problem: &str, program: &str) -> (Bench, &'static str) {
    (Bench::new().with("p.nth", problem).with("a.awk", program), "p.nth -- awk -f a.awk")
}

#[test]
fn a_threshold_is_found_exactly_although_a_bound_moves() {
    let problem = "read a: int(1, 10^9), v: int(a, 10^9); print(0)";
    let (bench, arguments) = with_awk(problem, "{ print ($2 >= 123456) }");
    bench.assert_fails(arguments, "WA", "1 123456");
}

#[test]
fn a_list_loses_the_items_that_do_not_matter() {
    let problem =
        "read n: int(1, 1000); read a: ints(n, -10^6, 10^6); read k: int(1, 99); print(0)";
    let program = "NR == 2 { for (i = 1; i <= NF; i++) { if ($i < -500) low = 1; if (low && $i > 70) both = 1 } }
                   END { print both + 0 }";
    let (bench, arguments) = with_awk(problem, program);
    bench.assert_fails(arguments, "WA", "2\n-501 71\n1");
}

#[test]
fn queries_lose_the_rounds_that_do_not_matter() {
    let problem = r#"---
examples = [{ in = "4\n5 ab\n9 ba\n777 bbcab\n3 c", out = "0\n0\n0\n0" }]
---
read q: int(1, 100); repeat q { read x: int(1, 999), s: text("abc", 1, 9); print(0) }"#;
    let (bench, arguments) = with_awk(problem, "NR > 1 { print ($1 >= 700 && $2 ~ /ca/) }");
    bench.assert_fails(arguments, "WA", "1\n700 ca");
}

#[test]
fn shrinking_keeps_the_verdict() {
    let program = "$1 >= 5000 { exit 1 } { print ($1 >= 1000) }";
    let (bench, arguments) = with_awk("read n: int(1, 10^6); print(0)", program);
    bench.assert_fails(arguments, "RE", "5000");
}

#[test]
fn the_command_in_the_report_is_quoted_for_a_shell() {
    let bench = Bench::new().with("my p.nth", r#"read a: text("$", 2, 2), b: text("-", 2, 2); 1"#);
    let report = bench.assert_fails("'my p.nth' -- true", "WA", "$$ --");
    assert_eq!(report["explain"], "nthly explain -- 'my p.nth' '$$' --");
}
