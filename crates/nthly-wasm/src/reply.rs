//! What crosses to JavaScript.

use std::ops::Range;

use nthly_lang::{Error, ErrorKind};
use nthly_text::Language;
use serde_json::{Value as Json, json};
use wasm_bindgen::JsValue;

/// JSON text, or a mistake to throw.
pub type Reply = Result<String, Thrown>;

/// A mistake on its way to JavaScript.
pub struct Thrown(Error);

impl From<Error> for Thrown {
    fn from(error: Error) -> Self {
        Self(error)
    }
}

impl From<Thrown> for JsValue {
    fn from(Thrown(error): Thrown) -> Self {
        mistake(&error).to_string().into()
    }
}

pub(crate) fn mistake(error: &Error) -> Json {
    let place = error.place().map(|(source, bytes)| {
        let line = source.line_of(bytes.start);
        json!({ "source": source.name(), "line": line, "span": span(source.text(), bytes) })
    });
    json!({
        "is_of_input": error.kind() == ErrorKind::Input,
        "message": error.message(),
        "label": error.label(),
        "help": error.help(),
        "place": place,
    })
}

/// The UTF-16 units that these bytes of `text` are.
pub(crate) fn span(text: &str, bytes: Range<usize>) -> [usize; 2] {
    let start = units(&text[..bytes.start]);
    [start, start + units(&text[bytes])]
}

pub(crate) fn units(text: &str) -> usize {
    text.encode_utf16().count()
}

pub(crate) fn language(code: &str) -> Language {
    Language::of_locale(code)
}
