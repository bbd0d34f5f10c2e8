//! Any text as a program.
#![no_main]

libfuzzer_sys::fuzz_target!(|text: &str| {
    nthly_fuzz::run(&nthly_lang::Source::new(text), "3 2 5 7 1 1");
});
