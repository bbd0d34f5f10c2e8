//! Any text as a program that is coloured and explained.
#![no_main]

use nthly_lang::{Session, Source, TextInput, highlight};
use nthly_render::{Detail, Lesson, Pictures};
use nthly_text::Language;

libfuzzer_sys::fuzz_target!(|text: &str| {
    let (program, input) = text.split_once('\0').unwrap_or((text, ""));
    let source = Source::new(program);
    assert!(highlight(&source).into_iter().all(|(span, _)| source.text().get(span).is_some()));
    let detail = Detail { pictures: Pictures::Figures, ..Detail::default() };
    let mut session = Session::new(nthly_fuzz::budget());
    match Lesson::of_program(vec![source], detail).explain(&mut session, &mut TextInput::new(input))
    {
        Ok(explanation) => {
            explanation.text(Language::English);
            assert!(!explanation.html(Language::Korean).contains("<script"));
        }
        Err(error) => assert!(!nthly_render::diagnostic(&error, Language::Korean).is_empty()),
    }
});
