//! Problems: their statements and their answers. A problem is passed as its id and its text.

use std::io::Cursor;

use nthly_lang::{ErrorKind, Plain, Problem, Result, Session, TextInput, Topic};
use nthly_text::Language;
use serde_json::{Map, Value as Json, json};
use wasm_bindgen::prelude::wasm_bindgen;

use crate::reply::Reply;

/// What messages call a user's own program, and what it is saved as.
pub(crate) const OWN_FILE: &str = "problem.nth";

/// The bytes of an answer that a page shows.
const ANSWER_BYTES: usize = 1 << 16;

/// The statement of every problem that comes with nthly.
#[wasm_bindgen]
pub fn catalogue() -> Reply {
    Ok(Problem::catalogue().map(|it| describe(&it)).collect::<Result<Json>>()?.to_string())
}

/// The statement of a user's own problem, which must compile.
#[wasm_bindgen]
pub fn statement(program: &str) -> Reply {
    let problem = Problem::new(OWN_FILE, program);
    Session::new(crate::budget()).check(std::slice::from_ref(problem.source()))?;
    Ok(describe(&problem)?.to_string())
}

/// What a problem prints for `input`, or the start of it.
#[wasm_bindgen]
pub fn solve(id: &str, program: &str, input: &str) -> Reply {
    let sources = [Problem::new(id, program).source().clone()];
    let mut output = Plain(Cursor::new(vec![0; ANSWER_BYTES].into_boxed_slice()));
    let ran = Session::new(crate::budget()).run(&sources, &mut TextInput::new(input), &mut output);
    let is_cut = match ran {
        Err(error) if matches!(error.kind(), ErrorKind::Output(_)) => true,
        ran => ran.map(|()| false)?,
    };
    let written = &output.0.get_ref()[..output.0.position() as usize];
    Ok(json!({ "text": String::from_utf8_lossy(written), "is_cut": is_cut }).to_string())
}

fn describe(problem: &Problem) -> Result<Json> {
    let header = problem.header()?;
    let wording = |language: Language| {
        let it = header.wording(language);
        let wording = json!({
            "title": it.title, "task": it.task, "input": it.input, "output": it.output,
            "hints": it.hints,
        });
        (language.code().to_owned(), wording)
    };
    let examples =
        header.examples.iter().map(|it| json!({ "input": it.input, "output": it.output }));
    Ok(json!({
        "id": problem.id(),
        "program": problem.source().text(),
        "wording": Language::ALL.map(wording).into_iter().collect::<Map<_, _>>(),
        "names": header.names,
        "source": header.source,
        "topics": header.topics.iter().map(Topic::name).collect::<Vec<_>>(),
        "level": header.level,
        "seconds": header.seconds,
        "megabytes": header.megabytes,
        "function": header.function,
        "examples": examples.collect::<Json>(),
        "solutions": problem.solutions(),
    }))
}
