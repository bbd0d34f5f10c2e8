//! Any text as the input of the catalogue's problem that its first character picks.
#![no_main]

use std::sync::LazyLock;

use nthly_lang::Problem;

static PROBLEMS: LazyLock<Vec<Problem>> = LazyLock::new(|| Problem::catalogue().collect());

libfuzzer_sys::fuzz_target!(|text: &str| {
    let mut characters = text.chars();
    let problem = &PROBLEMS[characters.next().map_or(0, |first| first as usize) % PROBLEMS.len()];
    nthly_fuzz::run(problem.source(), characters.as_str());
});
