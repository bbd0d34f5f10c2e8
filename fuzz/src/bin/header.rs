//! Any text as a problem file, and as the name of one or the path of a solution.
#![no_main]

use nthly_lang::Problem;

libfuzzer_sys::fuzz_target!(|text: &str| {
    let problem = Problem::new("fuzzed", text);
    let name = text.lines().last().unwrap_or_default();
    let errors = [problem.header().err(), Problem::find(name).err(), Problem::in_path(name).err()];
    errors.iter().flatten().for_each(nthly_fuzz::check);
});
