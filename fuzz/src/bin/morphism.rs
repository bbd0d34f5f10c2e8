//! Any text as a pasted morphism.
#![no_main]

libfuzzer_sys::fuzz_target!(|text: &str| {
    let quoted = text.replace('\\', "\\\\").replace('"', "\\\"").replace('\n', "\\n");
    let program = format!("w = word(\"{quoted}\"); get(w, 10^9); find(w, w[2:5], 3)");
    nthly_fuzz::run(&nthly_lang::Source::new(&program), "");
});
