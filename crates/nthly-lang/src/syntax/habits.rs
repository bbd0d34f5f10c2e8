//! What people bring from other languages, and how each is said here.

use nthly_text::{Message, message};
use unicode_normalization::UnicodeNormalization;

fn write(plain: &str) -> Message {
    message!(habit_write, plain)
}

fn conditional() -> Message {
    message!(habit_conditional)
}

fn comment() -> Message {
    message!(habit_comment)
}

fn arrow() -> Message {
    message!(habit_arrow)
}

/// Longer symbols come first.
const SYMBOLS: [&str; 15] =
    ["===", "&&", "||", "<>", "->", "=>", ":=", "+=", "-=", "*=", "/*", "..", "~", "`", "."];

/// For a symbol of a byte or two, calling `memcmp` would take longer than comparing them.
pub(super) fn starts_with(rest: &[u8], symbol: &str) -> bool {
    rest.iter().copied().take(symbol.len()).eq(symbol.bytes())
}

/// The symbol of another language that `rest` starts with, and the advice for it.
pub(super) fn foreign_symbol(rest: &str) -> Option<(&'static str, Message)> {
    let symbol = match rest.as_bytes() {
        [b'!', b'=', ..] | [b'?', b'?', ..] => return None,
        [b'!', ..] => "!",
        [b'?', ..] => "?",
        _ => SYMBOLS.into_iter().find(|symbol| starts_with(rest.as_bytes(), symbol))?,
    };
    let advice = match symbol {
        "!" => write("not"),
        "?" => conditional(),
        "===" => write("=="),
        "&&" => write("and"),
        "||" => write("or"),
        "<>" => write("!="),
        ":=" => write("="),
        "~" => write("-n - 1"),
        "->" => arrow(),
        "=>" => message!(habit_fat_arrow),
        "+=" | "-=" | "*=" => message!(habit_accumulate),
        "/*" => comment(),
        ".." => message!(habit_dots),
        "`" => message!(habit_backtick),
        _ => message!(habit_method),
    };
    Some((symbol, advice))
}

/// The value that another language spells `word`.
pub(crate) fn foreign_literal(word: &str) -> Option<&'static str> {
    match word {
        "True" | "TRUE" => Some("true"),
        "False" | "FALSE" => Some("false"),
        "None" | "null" | "nil" | "NULL" => Some("none"),
        _ => None,
    }
}

/// The advice for a keyword or function of another language.
pub(crate) fn foreign_word(word: &str) -> Option<Message> {
    Some(match word {
        "def" | "fn" | "fun" | "func" | "function" | "lambda" => message!(habit_rule),
        "return" => message!(habit_return),
        "for" | "while" | "loop" | "do" => message!(habit_loop),
        "break" | "continue" => message!(habit_break),
        "elif" | "elsif" => write("else if"),
        "let" | "var" | "val" | "const" | "auto" | "long" => message!(habit_bind),
        "import" | "include" | "using" => message!(habit_import),
        "println" | "printf" | "puts" | "echo" | "cout" => write("print(x)"),
        "input" | "scanf" | "cin" | "readline" => message!(habit_read),
        "Infinity" | "infinity" | "oo" | "Inf" | "INF" => write("inf"),
        "length" | "size" | "strlen" => write("len(s)"),
        "mod" => message!(habit_mod),
        "sqrt" => message!(habit_sqrt),
        "ceil" | "floor" | "round" | "div" => message!(habit_rounding),
        "log" | "log2" => message!(habit_log),
        "map" | "filter" | "list" => write("[f(x) for x in s if c]"),
        "translate" => write("apply(f, s)"),
        "set" | "dict" => message!(habit_set),
        "sort" => write("sorted(s)"),
        "bin" => write("digits(n, 2)"),
        "reversed" => write("reverse(s)"),
        "index" | "indexOf" => message!(habit_index),
        "is" => write("x == none"),
        _ => write(foreign_literal(word)?),
    })
}

/// The advice for a token, written `found`, that cannot follow the tokens `before` it in its
/// statement. `is_used` tells whether a word stands anywhere else in the program.
pub(super) fn misplaced(
    before: &[&str],
    found: &str,
    is_used: impl Fn(&str) -> bool,
) -> Option<Message> {
    let is_number = |token: &str| token.starts_with(|it: char| it.is_ascii_digit());
    let is_word = |token: &str| token.starts_with(char::is_alphabetic);
    let is_text = |token: &str| token.starts_with(['"', '\'']);
    match (before, found) {
        ([], "//") => Some(comment()),
        ([], "*" | "/" | "^" | "%" | "??" | "and" | "or" | "&" | "|" | "@") => {
            Some(message!(habit_continuation))
        }
        ([first, ..], _) if foreign_word(first).is_some() => foreign_word(first),
        (_, "if" | "then" | "else") => Some(conditional()),
        ([key], ":") if is_number(key) || is_text(key) => Some(arrow()),
        ([.., "f"], _) if is_text(found) => Some(write(r#"str(x) + "…""#)),
        (_, "=") => Some(message!(habit_equals)),
        ([.., last], ",") if is_number(last) => Some(message!(habit_comma_after_number)),
        ([.., "//", word], _) if is_word(word) && !is_used(word) && is_word(found) => {
            Some(comment())
        }
        _ => foreign_word(found).or(foreign_word(before.last()?)),
    }
}

/// Whether the integer written `word` after the text `before` is the end of one such as `1,000`.
/// Any other, such as `1,500`, may just as well be two integers.
pub(super) fn ends_thousands(before: &str, word: &str) -> bool {
    let is_digit = |it: char| it.is_ascii_digit();
    let is_group = word.len() == 3 && word.starts_with('0') && word.chars().all(is_digit);
    is_group && before.strip_suffix(',').is_some_and(|start| start.ends_with(is_digit))
}

/// The advice for a character that is no part of the language.
pub(super) fn foreign_character(typed: char) -> Option<Message> {
    match typed {
        '→' | '↦' | '⇒' => Some(arrow()),
        _ => look_alike(typed).map(|plain| message!(habit_look_alike, plain)),
    }
}

/// The plain character that a word processor or an input method may have replaced.
fn look_alike(typed: char) -> Option<String> {
    let plain = match typed {
        '“' | '”' | '„' => "\"",
        '‘' | '’' => "'",
        '−' | '–' | '—' => "-",
        '×' | '·' => "*",
        '÷' => "/",
        '≤' => "<=",
        '≥' => ">=",
        '≠' => "!=",
        '∞' => "inf",
        _ => {
            return Some(typed.nfkc().collect())
                .filter(|it: &String| it.chars().all(|it| it.is_ascii_graphic()));
        }
    };
    Some(plain.to_owned())
}
