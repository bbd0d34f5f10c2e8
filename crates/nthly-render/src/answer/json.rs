//! Values as JSON. Integers are strings, since most readers would round them.

use std::io::{self, Write};
use std::ops::ControlFlow;

use nthly_core::{Engine, Letter, Seq};
use nthly_lang::{Result, Value};

/// Writes a line of JSON: the one value of a `print`, or else an array of them.
pub fn write_json_line(values: &[Value], out: &mut impl Write, engine: &mut Engine) -> Result<()> {
    values.iter().try_for_each(|value| value.require_writable(engine))?;
    match values {
        [value] => write(value, out, engine)?,
        _ => write_array(values, out, engine)?,
    }
    Ok(writeln!(out)?)
}

fn write_array(values: &[Value], out: &mut impl Write, engine: &mut Engine) -> Result<()> {
    out.write_all(b"[")?;
    for (place, value) in values.iter().enumerate() {
        out.write_all(if place > 0 { b"," } else { b"" })?;
        write(value, out, engine)?;
    }
    Ok(out.write_all(b"]")?)
}

fn write(value: &Value, out: &mut impl Write, engine: &mut Engine) -> Result<()> {
    match value {
        Value::None => write!(out, "null")?,
        Value::Bool(truth) => write!(out, "{truth}")?,
        Value::Int(integer) => write!(out, "\"{integer}\"")?,
        Value::Text(seq) | Value::List(seq) => {
            write_seq(seq, matches!(value, Value::List(_)), out, engine)?;
        }
        Value::Tuple(items) => write_array(items, out, engine)?,
        Value::Items(items) => {
            let mut separator = "";
            write!(out, "[")?;
            items.for_each(engine, |item, engine| {
                write!(out, "{}", std::mem::replace(&mut separator, ","))?;
                item.require_writable(engine)?;
                write(item, out, engine)
            })?;
            write!(out, "]")?;
        }
        Value::Grid(_) | Value::Curve(_) => {
            let mut separator = "";
            write!(out, "[")?;
            value.for_each_row(engine, |row| {
                let is_list = row.first().is_some_and(|letter| letter.as_int().is_some());
                write!(out, "{}", std::mem::replace(&mut separator, ","))?;
                write_seq(&row.iter().cloned().collect(), is_list, out, &mut Engine::default())
            })?;
            write!(out, "]")?;
        }
        _ => {
            let mut text = Vec::new();
            value.write(&mut text, engine)?;
            write!(out, "{}", serde_json::Value::from(String::from_utf8_lossy(&text)))?;
        }
    }
    Ok(())
}

/// Streams text as a string, and a list as an array.
fn write_seq(seq: &Seq, is_list: bool, out: &mut impl Write, engine: &mut Engine) -> Result<()> {
    let spell = |letter: &Letter, bytes: &mut Vec<u8>| {
        let quoted = serde_json::Value::from(letter.to_string()).to_string();
        if is_list {
            bytes.extend(",".bytes().chain(quoted.bytes()));
        } else {
            bytes.extend(quoted[1..quoted.len() - 1].bytes());
        }
    };
    let [open, close] = if is_list { ["[", "]"] } else { ["\"", "\""] };
    let (mut skipped, mut written): (_, io::Result<()>) =
        (usize::from(is_list), write!(out, "{open}"));
    engine.stream(seq, spell, |chunk| {
        written = out.write_all(&chunk[std::mem::take(&mut skipped)..]);
        if written.is_ok() { ControlFlow::Continue(()) } else { ControlFlow::Break(()) }
    })?;
    written?;
    Ok(write!(out, "{close}")?)
}
