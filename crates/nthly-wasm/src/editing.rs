//! What an editor of `.nth` needs: colours, help and mistakes.

use nthly_lang::{Help, Problem, Session, Source, TokenClass};
use serde_json::{Value as Json, json};
use wasm_bindgen::prelude::wasm_bindgen;

use crate::reply::{mistake, units};

/// The keywords, and the help on each name.
#[wasm_bindgen]
pub fn reference() -> String {
    let entry = |Help { name, section, signature, meaning, example, result, .. }| {
        json!({
            "name": name, "section": section, "signature": signature,
            "meaning": meaning, "example": example, "result": result,
        })
    };
    let entries: Json = Help::all().map(entry).collect();
    json!({ "keywords": Help::keywords(), "entries": entries }).to_string()
}

/// The tokens of a program, and the first mistake that needs no run.
#[wasm_bindgen]
pub fn inspect(program: &str) -> String {
    let problem = Problem::new(crate::problems::OWN_FILE, program);
    let compiled = Session::new(crate::budget()).check(std::slice::from_ref(problem.source()));
    let error = problem.header().and(compiled).err();
    json!({ "tokens": tokens(problem.source()), "mistake": error.as_ref().map(mistake) })
        .to_string()
}

/// The start, end and class of each.
pub(crate) fn tokens(source: &Source) -> Json {
    let (text, mut byte, mut unit) = (source.text(), 0, 0);
    let mut advance = |to: usize| {
        unit += units(&text[byte..to]);
        byte = to;
        unit
    };
    let tokens = nthly_lang::highlight(source).into_iter();
    tokens
        .map(|(bytes, class)| json!([advance(bytes.start), advance(bytes.end), name(class)]))
        .collect()
}

fn name(class: TokenClass) -> &'static str {
    match class {
        TokenClass::Header => "header",
        TokenClass::Comment => "comment",
        TokenClass::Keyword => "keyword",
        TokenClass::Constant => "constant",
        TokenClass::Text => "text",
        TokenClass::Rule => "rule",
        TokenClass::Name => "name",
        TokenClass::Mistake => "mistake",
        _ => "symbol",
    }
}
