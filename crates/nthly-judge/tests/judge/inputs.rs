//! The tests that a problem gets.

use std::collections::HashSet;

use nthly_judge::TestPlan;
use nthly_lang::{Plain, Problem, Session, TextInput};

use crate::mock::{integers, problem, tests};

fn inputs(text: &str, plan: TestPlan) -> Vec<String> {
    tests(&problem(text), plan).into_iter().map(|[_, input, _]| input).collect()
}

fn inputs_of(text: &str) -> Vec<String> {
    inputs(text, TestPlan::default())
}

#[test]
fn every_catalogue_problem_accepts_its_own_inputs_and_gives_their_answers() {
    for problem in Problem::catalogue() {
        let given = problem.header().map(|it| it.examples.len() + it.tests.len()).unwrap();
        let tests = tests(&problem, TestPlan { seed: 0, tests: given + 2 });
        assert!(tests.len() > given.min(6), "{}", problem.id());
        for [_, input, answer] in tests {
            let (sources, mut output) = ([problem.source().clone()], Plain(Vec::new()));
            Session::default().run(&sources, &mut TextInput::new(&input), &mut output).unwrap();
            assert_eq!(output.0, answer.as_bytes(), "{}", problem.id());
        }
    }
}

#[test]
fn the_stages_come_in_order_and_repeat_no_input() {
    let tests = tests(&problem("burger"), TestPlan::default());
    assert_eq!(tests.iter().map(|[_, input, _]| input).collect::<HashSet<_>>().len(), 400);
    let mut stages: Vec<&str> = tests.iter().map(|[stage, ..]| stage.as_str()).collect();
    stages.dedup();
    let pass = ["small", "bound", "seam", "power", "random"];
    assert_eq!(stages, [&["example"][..], &pass, &pass].concat());
}

#[test]
fn a_seed_fixes_the_tests() {
    let [first, again, other] = [1, 1, 2].map(|seed| inputs("z", TestPlan { seed, tests: 100 }));
    assert_eq!(first, again);
    assert_ne!(first, other);
}

#[test]
fn the_headers_tests_follow_its_examples() {
    let text = "---\nexamples = [{ in = '5', out = '5' }]\ntests = [\"77777 \\r\\n\", '5']\n---\nread n; n";
    let tests = tests(&problem(text), TestPlan { seed: 0, tests: 3 });
    assert_eq!(
        tests,
        [["example", "5", "5\n"], ["given", "77777", "77777\n"], ["small", "0", "0\n"]]
    );
}

#[test]
fn the_headers_tests_are_varied_within_their_grammar() {
    let inputs = inputs_of(
        "---\ntests = ['1(2(3(4(5(6)))))']\n---
         read s: text('0123456789()', 1, 20); require count(s, '(') == count(s, ')'); 0",
    );
    assert!(inputs.iter().filter(|it| it.ends_with(")))))")).count() > 20);
}

#[test]
fn lists_have_structure_however_they_are_read() {
    for read in ["read a: ints(n, 1, 10^9)", "repeat n { read a: int(1, 10^9) }"] {
        let inputs = inputs_of(&format!("read n: int(1, 100); {read}; 0"));
        let lists: Vec<_> = inputs.iter().map(|it| integers(it).split_off(1)).collect();
        let has = |is_so: fn(&[i64], usize, usize) -> bool| {
            lists.iter().filter(|list| list.len() > 20).any(|list| {
                let kinds = list.iter().collect::<HashSet<_>>().len();
                is_so(list, kinds, list.chunk_by(i64::eq).count())
            })
        };
        assert!(
            has(|list, kinds, _| kinds == 1 && (2..10_i64.pow(9)).contains(&list[0])),
            "constant"
        );
        assert!(has(|list, kinds, _| kinds > 10 && list.is_sorted()), "ascending");
        assert!(has(|list, kinds, _| kinds > 10 && list.iter().rev().is_sorted()), "descending");
        assert!(has(|_, kinds, runs| kinds == 2 && runs > 8), "two values");
        assert!(has(|list, kinds, runs| kinds > 2 && runs < list.len() / 4), "runs");
        assert!(
            has(|list, _, runs| runs == 2
                && list[list.len() - 2..].windows(2).any(|it| it[0] != it[1])),
            "odd last"
        );
    }
}

#[test]
fn few_inputs_are_all_listed_from_the_smallest_up() {
    let inputs = inputs_of("read a: int(1, 3), b: int(a, 3); 0");
    assert_eq!(inputs, ["1 1", "1 2", "2 2", "1 3", "2 3", "3 3"]);
    assert_eq!(inputs_of("read a: int(-2, 1); 0"), ["0", "1", "-1", "-2"]);
    assert_eq!(inputs_of("read a: one_of([5, 3, 8]); require a > 3; 0"), ["5", "8"]);
    assert_eq!(inputs_of("read s: text('a b', 1, 2); 0"), ["a", "b", "aa", "ab", "ba", "bb"]);
    assert_eq!(inputs_of("read n: int(2, 2), g: cells('#', n, n); 0"), ["2\n##\n##"]);
    assert_eq!(inputs_of("read n: int(1, 200); 0").len(), 200);
}

#[test]
fn sorted_and_distinct_lists_are_made_so_and_not_found_by_luck() {
    assert_eq!(
        inputs_of("read a: ints(2, 1, 3, sorted=true, distinct=true); 0"),
        ["1 2", "1 3", "2 3"]
    );
    assert_eq!(inputs_of("read a: ints(3, -1, 1, distinct=true); 0").len(), 6);
    let inputs = inputs_of("read n: int(1, 3000); read a: ints(n, 1, n, distinct=true); 0");
    let longest = inputs.iter().map(|it| integers(it).split_off(1)).filter(|it| it.len() == 3000);
    assert_eq!(Vec::from_iter(longest.map(|it| it.is_sorted())), [true, false]);
}

#[test]
fn rounds_until_the_end_of_input_vary_in_number() {
    let rounds: HashSet<_> =
        inputs_of("repeat { read n; n }").iter().map(|it| it.lines().count()).collect();
    assert_eq!(rounds, (1..=10).collect());
}

#[test]
fn only_a_few_inputs_are_of_full_length() {
    let inputs = inputs_of("read q: int(1, 20000); repeat q { read x: int(1, 10^18) }; 0");
    let longer_than = |lines| inputs.iter().filter(|it| it.lines().count() > lines).count();
    assert_eq!(longer_than(20_000), 2);
    assert!(longer_than(100) < 20);
}

#[test]
fn bounds_and_the_edges_of_machine_types_are_tried() {
    let inputs = inputs_of("read n: int(7, 10^18); 0");
    let edges =
        [24, 31, 32, 53].into_iter().flat_map(|bits| [-1, 0, 1].map(|step| (1 << bits) + step));
    for value in edges.chain([7, 10_i64.pow(18)]) {
        assert!(inputs.contains(&value.to_string()), "{value}");
    }
}

#[test]
fn each_join_of_each_level_of_moo_is_tried_with_both_neighbours() {
    let (inputs, mut below) = (inputs_of("moo"), 3);
    for level in 1..=27 {
        for join in [below + 1, below + 2, below + level + 4] {
            assert!(
                (join - 1..=join + 1).all(|it: i64| inputs.contains(&it.to_string())),
                "{join}"
            );
        }
        below = 2 * below + level + 3;
    }
}

#[test]
fn the_middle_of_each_burger_is_tried_in_the_first_pass() {
    let inputs = inputs("burger", TestPlan { seed: 0, tests: 160 });
    for level in 1..=50 {
        assert!(inputs.contains(&format!("{level} {}", (2_i64 << level) - 1)), "{level}");
    }
}

#[test]
fn seams_are_found_for_other_kinds_of_query() {
    let word = "w(0) = 'a'; w(n) = w(n-1) + 'b' + w(n-1) + 'ca' + w(n-1)\n";
    // The length of w(14), and its number of a's.
    let (len, count) = ((5 * 3_i64.pow(14) - 3) / 2, (3_i64.pow(15) - 1) / 2);
    let queries = [
        ("read i: int(0, 10^8); w(inf)[i]", len),
        ("read i: int(0, 10^8); w(17)[10^8 - i]", 100_000_000 - len),
        ("read i: int(0, 10^8); find(w(17), 'a', i)", count),
        ("read i: int(0, 3^17 - 1); carpet(17)[0, i]", 2 * 3_i64.pow(14)),
        ("read i: int(0, 9^8 - 1); find(peano(8), i)", 5 * 9_i64.pow(7)),
    ];
    for (query, seam) in queries {
        assert!(inputs_of(&format!("{word}{query}")).contains(&seam.to_string()), "{query}");
    }
}
