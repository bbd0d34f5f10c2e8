//! Random well-formed programs: small ones against a naive interpreter, and huge ones against laws.
//!
//! `ROUNDS=100000 cargo test --release -p nthly-lang --test random_programs` runs a long round.

mod grids;
mod laws;
mod naive;
mod sequences;

use naive::{Author, Kind};

fn seeds(usual: u64) -> std::ops::Range<u64> {
    0..std::env::var("ROUNDS").map_or(usual, |rounds| rounds.parse().unwrap())
}

#[test]
fn small_programs_print_what_the_naive_interpreter_works_out() {
    for seed in seeds(1500) {
        let mut author = Author::new(seed);
        let kind = author.kind();
        let (seq, integer, truth) = (author.seq(kind, 4), author.integer(4), author.truth(3));
        let grid = author.grid(3);
        let program = format!(
            "{}{}\n{}\n{}\n{}",
            author.definitions, seq.source, integer.source, truth.source, grid.source
        );
        let rows: Vec<_> = grid.value.iter().map(|row| Kind::Text.printed(row)).collect();
        let expected = format!(
            "{}\n{}\n{}\n{}\n",
            kind.printed(&seq.value),
            integer.value,
            truth.value,
            rows.join("\n")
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
