//! Every problem's examples, and the five core problems against literal simulations.

use nthly_lang::{Plain, Problem, Session, TextInput};

fn solve(problem: &Problem, input: &str) -> String {
    let mut output = Plain(Vec::new());
    let result = Session::default().run(
        &[problem.source().clone()],
        &mut TextInput::new(input),
        &mut output,
    );
    result.unwrap_or_else(|error| panic!("{} on {input:?}: {error}", problem.id()));
    String::from_utf8(output.0).unwrap()
}

fn assert_solves(name: &str, cases: impl IntoIterator<Item = (String, String)>) {
    let problem = Problem::find(name).unwrap();
    for (input, answer) in cases {
        assert_eq!(solve(&problem, &input), answer + "\n", "{name} on {input}");
    }
}

#[test]
fn every_problem_has_a_task_and_answers_its_examples() {
    assert_eq!(Problem::catalogue().count(), 30);
    for problem in Problem::catalogue() {
        let header = problem.header().unwrap();
        assert!(header.title.is_some() && header.task.is_some() && header.source.is_some());
        assert!(!header.examples.is_empty(), "{} has no example", problem.id());
        for example in header.examples {
            assert_eq!(
                solve(&problem, &example.input).trim_end(),
                example.output.trim_end(),
                "{}",
                problem.id()
            );
        }
    }
}

#[test]
fn every_name_finds_its_own_problem() {
    for problem in Problem::catalogue() {
        for name in problem.header().unwrap().names.iter().map(String::as_str).chain([problem.id()])
        {
            assert_eq!(Problem::find(&name.to_uppercase()).unwrap().id(), problem.id());
        }
    }
}

#[test]
fn burger_agrees_with_eating_it() {
    let mut burger = "P".to_owned();
    for level in 1..=8 {
        burger = format!("B{burger}P{burger}B");
        let eaten = |layers: usize| burger[..layers].matches('P').count().to_string();
        assert_solves(
            "burger",
            (1..=burger.len()).map(|layers| (format!("{level} {layers}"), eaten(layers))),
        );
    }
}

#[test]
fn moo_agrees_with_writing_it_out() {
    let moo = (1..=8)
        .fold("moo".to_owned(), |moo, level| format!("{moo}m{}{moo}", "o".repeat(level + 2)));
    assert_solves(
        "moo",
        (1..).zip(moo.chars()).map(|(place, letter)| (format!("{place}"), letter.into())),
    );
}

#[test]
fn chocolate_agrees_with_breaking_the_bar() {
    let broken = |wanted: u32| {
        let (mut piece, mut left, mut breaks) = (wanted.next_power_of_two(), wanted, 0);
        while left != 0 && left != piece {
            (piece, breaks) = (piece / 2, breaks + 1);
            left -= if left > piece { piece } else { 0 };
        }
        format!("{} {breaks}", wanted.next_power_of_two())
    };
    assert_solves("chocolate", (1..=1100).map(|wanted| (wanted.to_string(), broken(wanted))));
}

#[test]
fn z_agrees_with_visiting_every_cell() {
    let mut cells = vec![(0, 0)];
    for order in 1..=5 {
        let half = 1 << (order - 1);
        let quarter =
            |(down, across)| cells.iter().map(move |(row, col)| (row + down, col + across));
        cells =
            [(0, 0), (0, half), (half, 0), (half, half)].into_iter().flat_map(quarter).collect();
        let visits = cells.iter().enumerate();
        assert_solves(
            "z",
            visits.map(|(visit, (row, col))| (format!("{order} {row} {col}"), visit.to_string())),
        );
    }
}

#[test]
fn snail_agrees_with_climbing_day_by_day() {
    for top in 2..=25 {
        for (up, down) in (2..=top).flat_map(|up| (1..up).map(move |down| (up, down))) {
            let (mut height, mut day) = (up, 1);
            while height < top {
                (height, day) = (height - down + up, day + 1);
            }
            assert_solves("snail", [(format!("{up} {down} {top}"), day.to_string())]);
        }
    }
}

#[test]
fn many_queries_at_mixed_levels_share_their_work() {
    let program = r#"
        f = morphism("a->bc,b->ca,c->ab")
        read s: text("abc", 1, 10^5)
        repeat 5000 as i { w = iterate(f, s, i % 70); x = w[min(i, len(w) - 1)] }"#;
    // Folding the seed anew for each level would take hundreds of times this.
    let mut session = Session::new(nthly_core::Budget::default().with_max_steps(20_000_000));
    let mut input = TextInput::new(&"abcab".repeat(20_000));
    session.run(&[nthly_lang::Source::new(program)], &mut input, &mut Vec::new()).unwrap();
}
