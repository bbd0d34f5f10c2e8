//! Values for a terminal: a small one in full, and a huge one as its head, tail and size.

use nthly_core::{Engine, Int, Seq};
use nthly_lang::{Result, Value};
use nthly_text::{Message, abridged, message};

/// The most letters of a sequence, or digits of an integer, that are shown in full.
const LETTERS_SHOWN: i64 = 2000;
/// The letters of text at each end of a longer sequence. A list shows half as many.
const END_LETTERS: i64 = 30;
/// The most rows and columns of a grid that are shown in full, which lets `carpet(4)` through.
const SIDE_SHOWN: i64 = 100;
/// The rows and columns of a larger grid's corner. A curve shows a quarter as many.
const CORNER: i64 = 32;
/// The work that a tail or a length is worth: under a second's.
const EXTRA_STEPS: u64 = 30_000_000;

/// The values of one `print`, with spaces between them, and each cut short if it is huge.
pub fn brief(values: &[Value], engine: &mut Engine) -> Result<Message> {
    let values = values.iter().map(|value| describe(value, engine));
    Ok(Message::joined(values.collect::<Result<Vec<_>>>()?, " "))
}

fn describe(value: &Value, engine: &mut Engine) -> Result<Message> {
    match value {
        Value::Int(integer) if integer.bit_len() as i64 > LETTERS_SHOWN * 10 / 3 => {
            Ok(abridged(integer))
        }
        Value::Text(seq) => sequence(seq, &Value::Text, engine),
        Value::List(seq) => sequence(seq, &Value::List, engine),
        Value::Items(items) => {
            sequence(&items.seq, &|seq| Value::Items(items.with_seq(seq)), engine)
        }
        Value::Tuple(items) => brief(items, engine),
        Value::Limit(start) => match &**start {
            Value::List(seq) => endless(seq, &Value::List, engine),
            Value::Text(seq) => endless(seq, &Value::Text, engine),
            Value::Items(items) => {
                endless(&items.seq, &|seq| Value::Items(items.with_seq(seq)), engine)
            }
            other => describe(other, engine),
        },
        Value::Grid(grid) if *grid.rows().max(grid.cols()) > SIDE_SHOWN => {
            let corner = grid.window(Int::ZERO..CORNER.into(), Int::ZERO..CORNER.into());
            corner_of(&Value::Grid(corner), [grid.rows(), grid.cols()], engine)
        }
        Value::Curve(window) if window.shape().iter().any(|side| *side > CORNER) => {
            let mut corner = window.clone();
            for range in [&mut corner.rows, &mut corner.cols] {
                range.end = (&range.start + CORNER / 4).min(range.end.clone());
            }
            corner_of(&Value::Curve(corner), window.shape().each_ref(), engine)
        }
        _ => in_full(value, engine),
    }
}

fn in_full(value: &Value, engine: &mut Engine) -> Result<Message> {
    let mut bytes = Vec::new();
    value.write(&mut bytes, engine)?;
    Ok(Message::verbatim(String::from_utf8_lossy(&bytes)))
}

fn corner_of(corner: &Value, shape: [&Int; 2], engine: &mut Engine) -> Result<Message> {
    let [rows, cols] = shape.map(abridged);
    Ok(message!(brief_corner, corner = in_full(corner, engine)?, rows, cols))
}

fn sequence(seq: &Seq, kind: &dyn Fn(Seq) -> Value, engine: &mut Engine) -> Result<Message> {
    if !seq.is_finite() {
        return endless(seq, kind, engine);
    }
    if engine.len_at_most(seq, LETTERS_SHOWN + 1)? <= LETTERS_SHOWN {
        return in_full(&kind(seq.clone()), engine);
    }
    let head = end_of(seq, false, kind, engine)?;
    // The head is worth showing even where the tail or the length is past a limit.
    let tail = if_quick(engine, |engine| end_of(seq, true, kind, engine));
    let tail = tail.unwrap_or(Message::verbatim(""));
    Ok(match if_quick(engine, |engine| Ok(engine.len(seq)?)) {
        Some(len) => message!(brief_sequence, head, tail, len = abridged(&len)),
        None => message!(brief_unmeasured, head, tail),
    })
}

/// Works out an extra on a small budget of its own, so that giving up costs the program nothing.
fn if_quick<T>(engine: &mut Engine, extra: impl FnOnce(&mut Engine) -> Result<T>) -> Option<T> {
    let kept = engine.budget().clone();
    *engine.budget() = kept.clone().with_max_steps(kept.spent() + EXTRA_STEPS);
    let found = extra(engine).ok();
    *engine.budget() = kept;
    found
}

fn endless(seq: &Seq, kind: &dyn Fn(Seq) -> Value, engine: &mut Engine) -> Result<Message> {
    Ok(message!(brief_infinite, head = end_of(seq, false, kind, engine)?))
}

fn end_of(
    seq: &Seq,
    is_tail: bool,
    kind: &dyn Fn(Seq) -> Value,
    engine: &mut Engine,
) -> Result<Message> {
    let letters =
        if matches!(kind(seq.clone()), Value::Text(_)) { END_LETTERS } else { END_LETTERS / 2 };
    let end = if is_tail {
        engine.slice(seq, Some((-letters).into()), None)?
    } else {
        engine.slice(seq, None, Some(letters.into()))?
    };
    in_full(&kind(end), engine)
}
