//! The naive interpreter. It writes each expression and works out its value in one go, on plain
//! vectors and machine integers. This file has the integers and truth values.

use fastrand::Rng;

/// An expression, and its value.
#[derive(Clone)]
pub(crate) struct Expr<T> {
    pub(crate) source: String,
    pub(crate) value: T,
}

pub(crate) fn expr<T>(source: String, value: T) -> Expr<T> {
    Expr { source, value }
}

impl<T> Expr<T> {
    pub(crate) fn in_brackets(self) -> Self {
        expr(format!("({})", self.source), self.value)
    }
}

/// A letter of text is held as its distance from `a`.
#[derive(Clone, Copy, PartialEq)]
pub(crate) enum Spelling {
    Text,
    List,
}

impl Spelling {
    pub(crate) fn printed(self, letters: &[i64]) -> String {
        match self {
            Self::Text => letters.iter().map(|&letter| char::from(b'a' + letter as u8)).collect(),
            Self::List => letters.iter().map(i64::to_string).collect::<Vec<_>>().join(" "),
        }
    }

    pub(crate) fn literal(self, letters: &[i64]) -> String {
        if self == Self::Text {
            format!("{:?}", self.printed(letters))
        } else {
            format!("{letters:?}")
        }
    }

    pub(crate) fn letter(self, letter: i64) -> String {
        if self == Self::Text { self.literal(&[letter]) } else { letter.to_string() }
    }

    pub(crate) fn alphabet(self) -> std::ops::Range<i64> {
        if self == Self::Text { 0..3 } else { -1..3 }
    }
}

pub(crate) struct Naive {
    pub(crate) rng: Rng,
    /// The lines that the expressions so far rely on.
    pub(crate) definitions: String,
    names: usize,
}

impl Naive {
    pub(crate) fn new(seed: u64) -> Self {
        Self { rng: Rng::with_seed(seed), definitions: String::new(), names: 0 }
    }

    pub(crate) fn kind(&mut self) -> Spelling {
        if self.rng.bool() { Spelling::Text } else { Spelling::List }
    }

    pub(crate) fn fresh_name(&mut self) -> String {
        self.names += 1;
        format!("v{}", self.names)
    }

    pub(crate) fn define(&mut self, line: String) {
        self.definitions += &(line + "\n");
    }

    /// The same value under a name, so that its uses share one node.
    pub(crate) fn named<T>(&mut self, given: Expr<T>) -> Expr<T> {
        let name = self.fresh_name();
        self.define(format!("{name} = {}", given.source));
        expr(name, given.value)
    }

    pub(crate) fn integer(&mut self, depth: u32) -> Expr<i64> {
        let Expr { source, value } = match if depth == 0 { 0 } else { self.rng.u32(..15) } {
            0 => {
                let value = self.rng.i64(-9..30);
                expr(format!("({value})"), value)
            }
            1 => self.arithmetic(depth - 1),
            2 => self.integer_function(depth - 1),
            3 => {
                let (test, yes, no) =
                    (self.truth(depth - 1), self.integer(depth - 1), self.integer(depth - 1));
                let value = if test.value { yes.value } else { no.value };
                expr(format!("(if {} then {} else {})", test.source, yes.source, no.source), value)
            }
            4 => self.grid_query(depth - 1),
            5 => self.item_query(depth - 1),
            6 => self.comprehension_query(depth - 1),
            7 => self.block_query(depth - 1),
            8 => self.number_query(depth - 1),
            9 => self.matrix_query(),
            10 => self.search_query(),
            11 => self.word_query(depth - 1),
            _ => self.sequence_query(depth - 1),
        };
        if value.abs() < 1 << 20 {
            expr(source, value)
        } else {
            expr(format!("({source} % 997)"), value.rem_euclid(997))
        }
    }

    fn arithmetic(&mut self, depth: u32) -> Expr<i64> {
        let (Expr { source: left, value: a }, Expr { source: right, value: b }) =
            (self.integer(depth), self.integer(depth));
        let floor = |a: i64| (a as f64 / b as f64).floor() as i64;
        match self.rng.u32(..9) {
            0 if b != 0 => expr(format!("({left} // {right})"), floor(a)),
            1 if b != 0 => expr(format!("({left} % {right})"), a - b * floor(a)),
            2 if b != 0 => expr(format!("ceil_div({left}, {right})"), -floor(-a)),
            3 if b != 0 && a % b == 0 => expr(format!("({left} / {right})"), a / b),
            4 => expr(format!("min({left}, {right})"), a.min(b)),
            5 => expr(format!("max({left}, {right})"), a.max(b)),
            6 => expr(format!("(-{left}^2 + {right} * 3)"), -(a * a) + b * 3),
            7 => expr(format!("(least d from {left} where d >= {right})"), a.max(b)),
            _ => expr(format!("({left} - {right})"), a - b),
        }
    }

    fn integer_function(&mut self, depth: u32) -> Expr<i64> {
        let Expr { source, value } = self.integer(depth);
        let size = value.unsigned_abs();
        match self.rng.u32(..7) {
            0 if value >= 0 => expr(format!("isqrt({source})"), value.isqrt()),
            1 if value != 0 => {
                expr(format!("trailing_zeros({source})"), size.trailing_zeros().into())
            }
            2 => expr(format!("bit_length({source})"), (64 - size.leading_zeros()).into()),
            3 => expr(format!("popcount({source})"), size.count_ones().into()),
            4 => expr(format!("int(str({source}))"), value),
            5 => expr(format!("ord(chr(65 + {source} % 26))"), 65 + value.rem_euclid(26)),
            _ => expr(format!("abs({source})"), value.abs()),
        }
    }

    pub(crate) fn truth(&mut self, depth: u32) -> Expr<bool> {
        let below = depth.saturating_sub(1);
        match self.rng.u32(..if depth == 0 { 1 } else { 4 }) {
            0 => {
                let [a, b, c] = [(); 3].map(|()| self.integer(below));
                expr(
                    format!("({} < {} != {})", a.source, b.source, c.source),
                    a.value < b.value && b.value != c.value,
                )
            }
            1 => {
                let [a, b, c] = [(); 3].map(|()| self.truth(below));
                expr(
                    format!("(not {} or {} and {})", a.source, b.source, c.source),
                    !a.value || b.value && c.value,
                )
            }
            _ => {
                let kind = self.kind();
                let left = self.seq(kind, below);
                let right = if self.rng.bool() {
                    self.seq(kind, below)
                } else {
                    expr(kind.literal(&left.value), left.value.clone())
                };
                if self.rng.bool() {
                    expr(
                        format!("({} == {})", left.source, right.source),
                        left.value == right.value,
                    )
                } else {
                    expr(format!("({} < {})", left.source, right.source), left.value < right.value)
                }
            }
        }
    }
}
