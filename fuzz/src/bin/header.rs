//! Any text as a problem file, and as the name of one.
#![no_main]

use nthly_lang::Problem;

libfuzzer_sys::fuzz_target!(|text: &str| {
    let problem = Problem::new("fuzzed", text);
    let name = text.lines().last().unwrap_or_default();
    let errors = [problem.header().err(), problem.body().err(), Problem::find(name).err()];
    errors.iter().flatten().for_each(nthly_fuzz::check);
});
