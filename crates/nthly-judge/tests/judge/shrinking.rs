//! Wrong solutions are caught, and on a smallest input.

use nthly_core::Budget;
use nthly_judge::{Judge, TestPlan};

use crate::mock::*;

/// Asserts what a solution shrinks to, if it is wrong just where `is_wrong` says.
#[track_caller]
fn assert_shrinks(reads: &str, is_wrong: fn(&str) -> bool, least: &str) {
    let report = check(&format!("{reads}\nprint(false)"), move |input| prints(is_wrong(input)));
    assert_eq!(failure(&report), ("WA", least));
}

#[test]
fn a_burger_that_counts_in_32_bits_is_caught() {
    fn eaten(level: i64, layers: i64) -> i64 {
        let half = (2 << level) - 3;
        match layers {
            ..=0 => 0,
            _ if level == 0 => 1,
            _ if layers <= half + 1 => eaten(level - 1, layers - 1),
            _ => (1 << level) + eaten(level - 1, layers - half - 2),
        }
    }
    let solve = |input: &str| eaten(integers(input)[0], integers(input)[1]);
    assert_eq!(failure(&check("burger", move |it| prints(solve(it)))), ("AC", ""));
    assert_eq!(failure(&check("burger", move |it| prints(solve(it) as u32))).0, "WA");
}

#[test]
fn a_moo_that_is_wrong_on_the_middle_of_one_level_is_caught_there() {
    fn length(level: i64) -> i64 {
        if level < 0 { 0 } else { 2 * length(level - 1) + level + 3 }
    }
    fn letter(level: i64, n: i64) -> char {
        match n - length(level - 1) {
            ..=0 => letter(level - 1, n),
            1 => 'm',
            past if past > level + 3 => letter(level - 1, past - level - 3),
            _ => 'o',
        }
    }
    for middle in [0, 9, 20, 27].map(|level| length(level - 1) + 1) {
        let solve = move |n| if n == middle { 'o' } else { letter(27, n) };
        let report = check("moo", move |input| prints(solve(integers(input)[0])));
        assert_eq!(failure(&report), ("WA", &*middle.to_string()));
    }
}

#[test]
fn a_threshold_is_found_exactly_although_a_bound_moves() {
    let reads = "read a: int(1, 10^9), v: int(a, 10^9)";
    assert_shrinks(reads, |input| integers(input)[1] >= 123_456, "1 123456");
}

#[test]
fn a_list_loses_the_items_that_do_not_matter() {
    let reads = "read n: int(1, 1000); read a: ints(n, -10^6, 10^6); read k: int(1, 99)";
    let is_wrong = |input: &str| {
        let items = integers(input.lines().nth(1).unwrap());
        items.iter().skip_while(|it| **it >= -500).any(|it| *it > 70)
    };
    assert_shrinks(reads, is_wrong, "2\n-501 71\n1");
}

#[test]
fn queries_lose_the_rounds_that_do_not_matter() {
    let problem = r#"---
examples = [{ in = "4\n5 ab\n9 ba\n777 bbcab\n3 c", out = "false" }]
---
read q: int(1, 100); repeat q { read x: int(1, 999), s: text("abc", 1, 9) }"#;
    let is_wrong =
        |input: &str| input.lines().any(|it| integers(it)[0] >= 700 && it.contains("ca"));
    assert_shrinks(problem, is_wrong, "1\n700 ca");
}

#[test]
fn a_picture_with_a_solid_quarter_is_found_and_scaled_down() {
    let reads = "read n: one_of([1, 2, 4, 8, 16, 32, 64]); read g: cells('01', n, n)";
    let is_wrong = |input: &str| {
        let rows: Vec<_> = input.lines().skip(1).collect();
        let half = rows.len() / 2;
        let is_solid = rows[half..].iter().all(|row| !row[half..].contains('0'));
        half >= 8 && is_solid && rows[0].starts_with('0')
    };
    let rows = ["\n0000000000000000", "\n0000000011111111"].map(|row| row.repeat(8));
    assert_shrinks(reads, is_wrong, &format!("16{}", rows.concat()));
}

#[test]
fn a_grid_loses_the_rows_and_columns_that_do_not_matter() {
    let reads = "read h: int(1, 40), w: int(1, 40); read g: cells('.ab', h, w)";
    let is_wrong = |input: &str| {
        let rows: Vec<_> = input.lines().skip(1).collect();
        rows.windows(2)
            .any(|it| it[0].match_indices("aba").any(|(at, _)| it[1][at..].starts_with("bb")))
    };
    assert_shrinks(reads, is_wrong, "2 3\naba\nbb.");
}

#[test]
fn a_table_shrinks_to_the_cells_that_matter() {
    let reads = "read n: int(1, 50); read g: table(n, n, -1000, 1000)";
    let is_wrong = |input: &str| {
        let rows: Vec<_> = input.lines().skip(1).map(integers).collect();
        (1..rows.len()).any(|at| rows[at][at - 1] > 500 && rows[at - 1][at] < -7)
    };
    assert_shrinks(reads, is_wrong, "2\n0 -8\n501 0");
}

#[test]
fn a_list_stays_sorted_and_distinct_as_it_shrinks() {
    let reads = "read n: int(1, 99); read a: ints(n, 1, 10^6, sorted=true, distinct=true)";
    let is_wrong = |input: &str| integers(input).get(3).is_some_and(|it| *it >= 5000);
    assert_shrinks(reads, is_wrong, "3\n1 2 5000");
}

#[test]
fn a_slow_input_shrinks_to_one_that_is_clearly_too_slow() {
    let problem = "---\nseconds = 0.1\ntests = ['900']\n---\nread n: int(1, 1000); 0";
    let report = check(problem, |input| taking(integers(input)[0] as f64 / 1024.0, prints(0)));
    assert_eq!(failure(&report), ("TLE", "205"));
}

#[test]
fn shrinking_keeps_the_verdict() {
    let report = check("read n: int(1, 10^6); print(0)", |input| match integers(input)[0] {
        5000.. => crashes(""),
        n => prints(n / 1000),
    });
    assert_eq!(failure(&report), ("RE", "5000"));
}

#[test]
fn a_failure_that_needs_a_remainder_is_bisected_too() {
    let reads = "read n: int(1, 10^5)";
    assert_shrinks(reads, |it| matches!(integers(it)[0], n @ 92.. if n % 2 == 0), "92");
    assert_shrinks(reads, |it| matches!(integers(it)[0], n @ 500.. if n % 7 == 5), "502");
}

/// What a solution that is wrong from 5000 on shrinks to, and how many runs of its own that took.
fn shrunk_with_warm_runs(warm: fn(i64) -> i64) -> (String, u64) {
    let host = MockHost::with_warm(move |input| prints(warm(integers(input)[0])));
    let problem = problem("---\ntests = ['900000']\n---\nread n: int(1, 10^6); 0");
    let cold = solution(&problem, |it| taking(0.001, prints(i64::from(integers(it)[0] >= 5000))));
    let judge = Judge::new(&host, &problem, TestPlan::default(), Budget::default(), None).unwrap();
    let report = pollster::block_on(judge.without_causes().check(&cold)).unwrap();
    (failure(&report).1.to_owned(), host.clock.get().as_millis() as u64)
}

#[test]
fn warm_runs_guide_shrinking_and_only_its_result_is_repeated() {
    assert_eq!(shrunk_with_warm_runs(|n| i64::from(n >= 5000)), ("5000".into(), 2));
}

#[test]
fn warm_runs_that_fail_in_their_own_way_change_no_counterexample() {
    assert_eq!(shrunk_with_warm_runs(|n| i64::from(n >= 7)).0, "5000");
    assert_eq!(shrunk_with_warm_runs(|_| 9).0, "5000");
}
