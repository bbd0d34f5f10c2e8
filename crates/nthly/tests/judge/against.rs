//! Right answers from another program, and problems that have none to give.

use crate::bench::Bench;

const SUM: &str = r#"#include <stdio.h>
int main(void) { long long a, b; scanf("%lld %lld", &a, &b); printf("%lld\n", a + b); }"#;

fn bench() -> Bench {
    Bench::new().with("p.nth", "read a: int(0, 10^12), b: int(0, 10^12)").with("sum.c", SUM)
}

#[test]
fn read_lines_alone_stress_test_a_solution() {
    let bench = bench().with("narrow.c", SUM.replace("a + b", "(long long) (int) (a + b)"));
    assert_eq!(bench.check("p.nth sum.c --against sum.c --tests 40")["passed"], 40);
    let report = bench.assert_fails("p.nth narrow.c --against sum.c", "WA", "0 2147483648");
    assert_eq!(report["expected"], "2147483648");
    assert!(report["explain"].is_null());
    assert_eq!(bench.generate("p.nth --against sum.c --tests 1"), [["small", "0 0\n", "0\n"]]);
}

#[test]
fn read_lines_alone_accept_nothing() {
    bench().assert_error("check p.nth -- true", 2, "p.nth prints no answer");
    bench().assert_error("gen p.nth tests", 2, "--against");
}

#[test]
fn a_broken_reference_is_not_blamed_on_the_solution() {
    let bench = bench().with("slip.c", "int main( {").with("crash.c", "int main() { return 9; }");
    bench.assert_error("check p.nth sum.c --against slip.c", 2, "does not compile");
    bench.assert_error("check p.nth sum.c --against crash.c", 2, "fails on the input `0 0`");
}

#[test]
fn tests_that_the_reference_is_too_slow_for_are_skipped_and_counted() {
    let bench = bench().with("p.nth", "---\nseconds = 0.5\n---\nread a: int(0, 4), b: int(0, 0)");
    let bench = bench.with("slow.c", SUM.replace("printf", "if (a == 4) for (;;); printf"));
    let report = bench.check("p.nth sum.c --against slow.c");
    assert_eq!([&report["passed"], &report["skipped"]], [4, 1]);

    let bench = bench.with("slow.c", "int main() { for (;;); }");
    bench.assert_error("check p.nth sum.c --against slow.c", 3, "slow.c answered no test");
}

#[test]
fn tests_that_the_problem_refuses_are_skipped_and_counted() {
    let bench = Bench::new().with("p.nth", "read n: int(0, 10^18); print(2^n % 1)");
    let report = bench.check("p.nth --tests 30 -- echo 0");
    assert_eq!(report["passed"], 30);
    assert!(report["skipped"].as_u64().unwrap() > 0);
}

#[test]
fn a_problem_with_no_test_accepts_nothing() {
    let assert_error = |problem: &str, status, words| {
        Bench::new().with("p.nth", problem).assert_error("check p.nth -- true", status, words);
    };
    assert_error("read n: int(1, 9); require n > 9; n", 2, "found no input");
    assert_error("read n: int(5, 1); n", 2, "found no input");
    assert_error("read a: ints(10^12, 0, 1); 1", 3, "past the limit");
    assert_error("read n: int(1, 3); 2^10^18", 3, "digits");
}

#[test]
fn a_mistake_in_the_problem_names_the_input_that_shows_it() {
    let bench = Bench::new().with("p.nth", "read n: int(0, 9); print('aaa'[n])");
    bench.assert_error("check p.nth -- echo a", 2, "the input `3`");
    let bench = bench.with("p.nth", "---\nexamples = [{ in = '1', out = '2' }]\n---\nread n; n");
    bench.assert_error("check p.nth -- cat", 2, "example 1 of p.nth has the answer `2`");
}
