//! What people bring from other languages, and how each is said here.

use unicode_normalization::UnicodeNormalization;

const RULE: &str =
    "define a rule as `f(n) = …`, with a clause such as `f(0) = …` for each base case";
const LOOP: &str =
    "`repeat 5 as i { … }` runs a block, and a rule that calls itself builds a value";
const CONDITIONAL: &str = "a conditional reads `if c then a else b`";
const BITS: &str = "there are no bit operators: use `* 2^k`, `// 2^k`, `% 2^k` or `popcount`";
const PRINT: &str = "write `print(x)`, or just `x`";
const READ: &str = "input is read by a line such as `read n: int(1, 50)`";
const COMMENT: &str = "a comment starts with `#`";
const ARROW: &str =
    "a rule reads `f(n) = …`, and a substitution goes in quotes: `morphism(\"a->ab,b->a\")`";
const COMMA_AFTER_NUMBER: &str =
    "write `1_000` for 1,000, `[1, 2]` for a list, and `print(1, 2)` to print two values";
const BIND: &str = "name a value with plain `x = …`";
const ONCE: &str = "a name keeps its value: give the new one another name, or define a rule";

/// Longer symbols come first.
const SYMBOLS: [(&str, &str); 19] = [
    ("===", "write `==`"),
    ("&&", "write `and`"),
    ("||", "write `or`"),
    ("<<", BITS),
    (">>", BITS),
    ("<>", "write `!=`"),
    ("->", ARROW),
    ("=>", "write `>=` to compare; a rule reads `f(n) = …`"),
    (":=", "write `=`"),
    ("+=", ONCE),
    ("-=", ONCE),
    ("*=", ONCE),
    ("/*", COMMENT),
    ("..", "a slice reads `s[i:j]`, and a list of integers `range(a, b)`"),
    ("&", BITS),
    ("|", BITS),
    ("~", BITS),
    ("`", "text goes in `\"` or `'`"),
    (".", "there are no methods or fractions: write `count(s, \"a\")` for `s.count(\"a\")`"),
];

const WORDS: [(&[&str], &str); 22] = [
    (&["def", "fn", "fun", "func", "function", "lambda"], RULE),
    (&["return"], "a rule is one expression, as in `f(n) = n + 1`, with no `return`"),
    (&["for", "while", "loop", "do"], LOOP),
    (&["elif", "elsif"], "write `else if`"),
    (&["let", "var", "val", "const", "auto", "long"], BIND),
    (&["import", "include", "using"], "nothing needs importing; `-f FILE` runs another file first"),
    (&["println", "printf", "puts", "echo", "cout"], PRINT),
    (&["input", "scanf", "cin", "readline"], READ),
    (&["True", "TRUE"], "write `true`"),
    (&["False", "FALSE"], "write `false`"),
    (&["None", "null", "nil", "NULL"], "write `none`"),
    (&["Infinity", "infinity", "oo", "Inf", "INF"], "write `inf`"),
    (&["length", "size", "strlen"], "write `len(s)`"),
    (&["pow"], "write `a ^ b`"),
    (&["mod"], "write `a % m`; `len`, `count` and `sum` take `mod=m`"),
    (&["sqrt"], "`isqrt(n)` is the square root, rounded down"),
    (&["ceil", "floor", "round", "div"], "`a // b` rounds down, and `ceil_div(a, b)` rounds up"),
    (&["log", "log2"], "`bit_length(n) - 1` is the logarithm to base 2, rounded down"),
    (&["map", "replace", "translate"], "`apply(f, s)` replaces each letter c by `f(c)`"),
    (&["reversed"], "write `reverse(s)`"),
    (&["index", "indexOf", "in"], "`find(s, p)` is where p first occurs, or `none`"),
    (&["is"], "compare with `==`, as in `x == none`"),
];

/// The symbol of another language that `rest` starts with, and the advice for it.
pub(super) fn foreign_symbol(rest: &str) -> Option<(&'static str, &'static str)> {
    match rest.as_bytes() {
        [b'!', b'=', ..] | [b'?', b'?', ..] => None,
        [b'!', ..] => Some(("!", "write `not`")),
        [b'?', ..] => Some(("?", CONDITIONAL)),
        _ => SYMBOLS.into_iter().find(|(symbol, _)| rest.starts_with(symbol)),
    }
}

/// The advice for a keyword or function of another language.
pub(crate) fn foreign_word(word: &str) -> Option<&'static str> {
    WORDS.iter().find(|(words, _)| words.contains(&word)).map(|(_, help)| *help)
}

/// The advice for a token, written `found`, that cannot follow the tokens `before` it in its statement.
pub(super) fn misplaced(before: &[&str], found: &str) -> Option<&'static str> {
    let is_number = |token: &str| token.starts_with(|it: char| it.is_ascii_digit());
    match (before, found) {
        ([], "//") => Some(COMMENT),
        ([], "*" | "/" | "^" | "%" | "??" | "and" | "or") => {
            Some("to go on with the line above, put the operator at its end")
        }
        ([first, ..], _) if foreign_word(first).is_some() => foreign_word(first),
        (_, "if" | "then" | "else") => Some(CONDITIONAL),
        (_, "=") => Some("compare with `==`; only a name or a rule's clause can stand before `=`"),
        ([.., last], ",") if is_number(last) => Some(COMMA_AFTER_NUMBER),
        ([.., "//", _], _) if found.starts_with(char::is_alphabetic) => Some(COMMENT),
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
pub(super) fn foreign_character(typed: char) -> Option<String> {
    match typed {
        '→' | '↦' | '⇒' => Some(ARROW.to_owned()),
        _ => look_alike(typed).map(|plain| format!("type a plain `{plain}`")),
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
