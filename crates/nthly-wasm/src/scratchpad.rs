//! Runs a program, and keeps what it shows, for panning and zooming.

use std::ops::Range;

use nthly_core::{Engine, Int, Seq};
use nthly_lang::{Error, ErrorKind, Output, Problem, Result, Session, TextInput, Value};
use nthly_render::{Picture, brief};
use nthly_text::{Message, message};
use serde_json::{Value as Json, json};
use wasm_bindgen::prelude::wasm_bindgen;

use crate::problems::OWN_FILE;
use crate::reply::{self, Reply, mistake};

/// The `print`s after which a program is stopped.
const MOST_PRINTS: usize = 500;
/// How far a sequence can be panned, as a power of ten.
const FARTHEST_DIGITS: usize = 100;
/// The most letters in view that are also written out.
const LETTERS_WRITTEN: i64 = 128;

/// One run of a program, with the values that it printed.
#[wasm_bindgen]
pub struct Scratchpad {
    session: Session,
    prints: Prints,
    error: Option<Error>,
}

#[derive(Default)]
struct Prints {
    pieces: Vec<Json>,
    drawable: Vec<Value>,
}

#[wasm_bindgen]
impl Scratchpad {
    /// Runs `program` on `input`.
    #[wasm_bindgen(constructor)]
    pub fn new(program: &str, input: &str) -> Self {
        let (mut session, mut prints) = (Session::new(crate::budget()), Prints::default());
        let sources = [Problem::new(OWN_FILE, program).source().clone()];
        let error = session.run(&sources, &mut TextInput::new(input), &mut prints).err();
        Self { session, prints, error }
    }

    /// What it printed, and what stopped it.
    pub fn outcome(&self) -> String {
        let is_cut = |error: &Error| error.kind() == ErrorKind::Cancelled;
        json!({
            "printed": self.prints.pieces,
            "is_cut": self.error.as_ref().is_some_and(is_cut),
            "mistake": self.error.as_ref().filter(|it| !is_cut(it)).map(mistake),
        })
        .to_string()
    }

    /// The rows and columns of a drawable value. A sequence has only columns.
    pub fn extent(&mut self, drawable: usize) -> Reply {
        let engine = self.session.engine();
        engine.budget().refill();
        let (rows, cols) = match &self.prints.drawable[drawable] {
            Value::Grid(grid) => (Some(grid.rows().clone()), grid.cols().clone()),
            Value::Curve(window) => {
                let [rows, cols] = window.shape();
                (Some(rows), cols)
            }
            other => {
                let farthest = (0..FARTHEST_DIGITS).fold(Int::from(1), |power, _| power * 10);
                let len = letters(other).map(|seq| engine.len_at_most(seq, farthest));
                (None, len.transpose().map_err(Error::from)?.unwrap_or(Int::ZERO))
            }
        };
        Ok(json!({ "rows": rows.map(|it| it.to_string()), "cols": cols.to_string() }).to_string())
    }

    /// A picture of the part of a drawable value that is within `edges`: top, bottom, left and right.
    pub fn draw(
        &mut self,
        drawable: usize,
        edges: Vec<String>,
        width: u16,
        language: &str,
    ) -> Reply {
        let edge = |at: usize| edges[at].parse::<Int>().expect("the page writes integers");
        let (rows, cols) = (edge(0)..edge(1), edge(2)..edge(3));
        let (value, engine) = (&self.prints.drawable[drawable], self.session.engine());
        engine.budget().refill();
        let written = written(value, &cols, engine)?;
        let picture = Picture::of_window(value, [rows, cols], width, engine)?;
        let svg = picture.svg(&message!(playground_picture), reply::language(language));
        Ok(json!({ "svg": svg, "remarks": picture.remarks(), "letters": written }).to_string())
    }
}

impl Output for Prints {
    fn print(&mut self, values: &[Value], end: &str, engine: &mut Engine) -> Result<()> {
        if self.pieces.len() == MOST_PRINTS {
            return Err(nthly_core::Error::Cancelled.into());
        }
        let text = brief(values, engine)?;
        let drawable = match values {
            [value]
                if matches!(value, Value::Grid(_) | Value::Curve(_))
                    || letters(value).is_some() =>
            {
                // Only the start of a limit is at hand.
                self.drawable
                    .push(if let Value::Limit(start) = value { start } else { value }.clone());
                Some(self.drawable.len() - 1)
            }
            _ => None,
        };
        self.pieces.push(json!({ "text": text, "end": end, "drawable": drawable }));
        Ok(())
    }
}

fn letters(value: &Value) -> Option<&Seq> {
    match value {
        Value::Text(seq) | Value::List(seq) => Some(seq),
        Value::Limit(start) => letters(start),
        _ => None,
    }
}

/// The letters in view, if they are few.
fn written(value: &Value, cols: &Range<Int>, engine: &mut Engine) -> Result<Option<Message>> {
    let (seq, kind): (_, fn(Seq) -> Value) = match value {
        _ if &cols.end - &cols.start > LETTERS_WRITTEN => return Ok(None),
        Value::Text(seq) => (seq, Value::Text),
        Value::List(seq) => (seq, Value::List),
        _ => return Ok(None),
    };
    let part = engine.slice(seq, Some(cols.start.clone()), Some(cols.end.clone()))?;
    brief(&[kind(part)], engine).map(Some)
}
