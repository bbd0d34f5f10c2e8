//! What the fuzzers share.

use nthly_core::Budget;
use nthly_lang::{Error, Session, Source, TextInput};

/// Small enough for thousands of runs a second.
pub fn budget() -> Budget {
    Budget::default().with_max_steps(100_000)
}

/// Runs a program. It may fail, but not panic, hang or point outside its source.
pub fn run(source: &Source, input: &str) {
    let mut session = Session::new(budget());
    let (sources, mut input) = (std::slice::from_ref(source), TextInput::new(input));
    if let Err(error) = session.run(sources, &mut input, &mut Vec::new()) {
        check(&error);
    }
}

/// An error must say something, and its place must be whole characters of its source.
pub fn check(error: &Error) {
    assert!(!error.to_string().is_empty());
    assert!(error.place().is_none_or(|(source, span)| source.text().get(span).is_some()));
}
