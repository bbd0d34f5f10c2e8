//! Random well-formed programs: small ones against a naive interpreter, and huge ones against laws.
//!
//! `ROUNDS=100000 cargo test --release -p nthly-lang --test random_programs` runs a long round.

mod grids;
mod items;
mod laws;
mod naive;
mod numbers;
mod sequences;
mod words;

use naive::{Naive, Spelling};

fn seeds(usual: u64) -> std::ops::Range<u64> {
    0..std::env::var("ROUNDS").map_or(usual, |rounds| rounds.parse().unwrap())
}

#[test]
fn small_programs_print_what_the_naive_interpreter_works_out() {
    for seed in seeds(1500) {
        let mut naive = Naive::new(seed);
        let kind = naive.kind();
        let (seq, integer, truth) = (naive.seq(kind, 4), naive.integer(4), naive.truth(3));
        let (grid, (items, _), statement) = (naive.grid(3), naive.items(2), naive.statement(1));
        let program = format!(
            "{}{}\n{}\n{}\n{}\n{}\n{}",
            naive.definitions,
            seq.source,
            integer.source,
            truth.source,
            grid.source,
            items.source,
            statement.source
        );
        let rows: Vec<_> = grid.value.iter().map(|row| Spelling::Text.printed(row)).collect();
        let expected = format!(
            "{}\n{}\n{}\n{}\n{}\n{}",
            kind.printed(&seq.value),
            integer.value,
            truth.value,
            rows.join("\n"),
            items::Item::List(items.value).printed(),
            statement.value
        );
        let printed = nthly_lang::eval(&program).unwrap_or_else(|error| {
            panic!(
                "seed {seed}: {error}, at {:?} of\n{program}",
                error.place().map(|(source, span)| &source.text()[span])
            )
        });
        assert_eq!(printed, expected, "seed {seed}:\n{program}");
    }
}

#[test]
fn least_finds_what_trying_each_value_finds() {
    for seed in seeds(1500) {
        let mut naive = Naive::new(seed);
        let search = naive.search_query();
        let program = naive.definitions + &search.source;
        assert_eq!(nthly_lang::eval(&program).unwrap(), format!("{}\n", search.value), "{program}");
    }
}
