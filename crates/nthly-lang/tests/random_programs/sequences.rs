//! The naive interpreter's sequences, which it writes out.

use std::collections::BTreeMap;

use crate::naive::{Expr, Naive, Spelling, expr};

type Word = Expr<Vec<i64>>;
pub(crate) type Images = BTreeMap<i64, Vec<i64>>;

/// The longest sequence that is built on.
const LONGEST: usize = 300;

pub(crate) fn substitute(images: &Images, letters: &[i64]) -> Vec<i64> {
    letters.iter().flat_map(|letter| images.get(letter).cloned().unwrap_or(vec![*letter])).collect()
}

/// Python's slice.
pub(crate) fn sliced<T: Clone>(items: &[T], start: i64, end: i64) -> Vec<T> {
    let len = items.len() as i64;
    let [start, end] =
        [start, end].map(|at| if at < 0 { at + len } else { at }.clamp(0, len) as usize);
    items[start..end.max(start)].to_vec()
}

impl Naive {
    pub(crate) fn word(&mut self, kind: Spelling, lens: std::ops::Range<usize>) -> Word {
        let letters: Vec<_> =
            (0..self.rng.usize(lens)).map(|_| self.rng.i64(kind.alphabet())).collect();
        expr(kind.literal(&letters), letters)
    }

    /// A rule from letters to words of at least `shortest` letters, as clauses or as pasted notation.
    pub(crate) fn substitution(&mut self, kind: Spelling, shortest: usize) -> Expr<Images> {
        let mut images: Images =
            kind.alphabet().map(|letter| (letter, self.word(kind, shortest..4).value)).collect();
        if self.rng.bool() {
            images.pop_last();
        }
        self.written(kind, images)
    }

    fn written(&mut self, kind: Spelling, images: Images) -> Expr<Images> {
        if kind == Spelling::Text && self.rng.bool() {
            let rules = images.iter().map(|(&letter, image)| {
                format!("{}->{}", kind.printed(&[letter]), kind.printed(image))
            });
            return expr(format!("morphism({:?})", rules.collect::<Vec<_>>().join(",")), images);
        }
        let name = self.fresh_name();
        for (&letter, image) in &images {
            self.define(format!("{name}({}) = {}", kind.letter(letter), kind.literal(image)));
        }
        expr(name, images)
    }

    pub(crate) fn seq(&mut self, kind: Spelling, depth: u32) -> Word {
        let Some(below) = depth.checked_sub(1) else { return self.word(kind, 0..7) };
        let Expr { source, value } = match self.rng.u32(..8) {
            0 => self.recursive(kind, false),
            1 => {
                let (Expr { source, value }, end) =
                    (self.endless(kind, below), self.rng.usize(..60));
                expr(format!("{source}[:{end}]"), value[..end].to_vec())
            }
            2 if kind == Spelling::List => {
                let (start, end) = (self.rng.i64(-3..5), self.rng.i64(-3..15));
                expr(format!("range({start}, {end})"), (start..end).collect())
            }
            3 => {
                let inner = self.seq(kind, below);
                self.transduced(kind, inner)
            }
            _ => self.changed(kind, below),
        };
        if value.len() <= LONGEST {
            expr(source, value)
        } else {
            expr(format!("{source}[:{LONGEST}]"), value[..LONGEST].to_vec())
        }
    }

    fn changed(&mut self, kind: Spelling, depth: u32) -> Word {
        let inner = self.seq(kind, depth);
        let Expr { source, value } = if self.rng.bool() { self.named(inner) } else { inner };
        let (len, times) = (value.len() as i64, self.rng.i64(-1..4));
        let (start, end) = (self.rng.i64(-len - 2..len + 2), self.rng.i64(-len - 2..len + 2));
        match self.rng.u32(..9) {
            0 => expr(format!("({source} * {times})"), value.repeat(times.max(0) as usize)),
            1 => expr(format!("reverse({source})"), value.into_iter().rev().collect()),
            2 => expr(format!("{source}[{start}:{end}]"), sliced(&value, start, end)),
            3 => expr(format!("{source}[{start}:]"), sliced(&value, start, len)),
            4 => {
                let rule = self.substitution(kind, 0);
                expr(format!("apply({}, {source})", rule.source), substitute(&rule.value, &value))
            }
            5 => {
                let (rule, level) = (self.substitution(kind, 0), self.rng.u32(..5));
                let value = (0..level).fold(value, |letters, _| substitute(&rule.value, &letters));
                expr(format!("iterate({}, {source}, {level})", rule.source), value)
            }
            6 if kind == Spelling::Text => {
                let spaced = value.iter().flat_map(|&letter| [1, letter]).skip(1).collect();
                expr(format!("join({source}, \"b\")"), spaced)
            }
            _ => {
                let other = self.seq(kind, depth);
                expr(format!("({source} + {})", other.source), [value, other.value].concat())
            }
        }
    }

    /// A level of a rule that calls itself, or its limit.
    pub(crate) fn recursive(&mut self, kind: Spelling, is_limit: bool) -> Word {
        let (name, base, filler) =
            (self.fresh_name(), self.word(kind, 1..4), self.word(kind, 1..3));
        let (rule, below) = (self.substitution(kind, 0), format!("{name}(n-1)"));
        let mut parts: Vec<_> = (0..self.rng.u32(1..4)).map(|_| self.rng.usize(..5)).collect();
        if is_limit {
            parts = [&[0], &parts[..], &[4]].concat();
        }
        let forms = [
            below.clone(),
            format!("reverse({below})"),
            format!("{below}[1:-1]"),
            format!("apply({}, {below})", rule.source),
            format!("{} * n", filler.source),
        ];
        let body: Vec<_> = parts.iter().map(|&part| forms[part].as_str()).collect();
        self.define(format!("{name}(0) = {}\n{name}(n) = {}", base.source, body.join(" + ")));
        let (mut letters, mut level) = (base.value, 0);
        while letters.len() < LONGEST && (is_limit || self.rng.u32(..5) > 0) {
            level += 1;
            let part = |part: &usize| match part {
                0 => letters.clone(),
                1 => letters.iter().rev().copied().collect(),
                2 => sliced(&letters, 1, -1),
                3 => substitute(&rule.value, &letters),
                _ => filler.value.repeat(level),
            };
            letters = parts.iter().flat_map(part).collect();
        }
        expr(if is_limit { format!("{name}(inf)") } else { format!("{name}({level})") }, letters)
    }

    /// An infinite sequence, whose value is its first hundred letters or more.
    pub(crate) fn endless(&mut self, kind: Spelling, depth: u32) -> Word {
        match self.rng.u32(..if depth == 0 { 3 } else { 7 }) {
            0 => self.recursive(kind, true),
            1 => {
                let body = self.word(kind, 1..6);
                expr(format!("({} * inf)", body.source), body.value.repeat(LONGEST))
            }
            2 => {
                let mut images = self.substitution(kind, 1).value;
                images.entry(0).and_modify(|image| image.insert(0, 0));
                let (rule, mut letters) = (self.written(kind, images), vec![0]);
                while letters.len() < LONGEST {
                    letters = substitute(&rule.value, &letters);
                }
                expr(format!("iterate({}, {}, inf)", rule.source, kind.literal(&[0])), letters)
            }
            3 => {
                let (start, rest) = (self.seq(kind, depth - 1), self.endless(kind, depth - 1));
                expr(
                    format!("({} + {})", start.source, rest.source),
                    [start.value, rest.value].concat(),
                )
            }
            5 => {
                let whole = self.endless(kind, 0);
                let Expr { source, value } = self.transduced(kind, whole);
                // The last letters may have been changed by those after them.
                expr(source, value[..value.len() - 4].to_vec())
            }
            4 => {
                let (whole, start) = (self.endless(kind, depth - 1), self.rng.usize(..40));
                expr(format!("{}[{start}:]", whole.source), whole.value[start..].to_vec())
            }
            _ => {
                let (whole, rule) = (self.endless(kind, depth - 1), self.substitution(kind, 1));
                expr(
                    format!("apply({}, {})", rule.source, whole.source),
                    substitute(&rule.value, &whole.value),
                )
            }
        }
    }

    pub(crate) fn sequence_query(&mut self, depth: u32) -> Expr<i64> {
        let (kind, is_endless) = (self.kind(), self.rng.u32(..4) == 0);
        let Expr { source, value } =
            if is_endless { self.endless(kind, depth) } else { self.seq(kind, depth) };
        let (pattern, small, modulus) =
            (self.word(kind, 1..4), self.rng.usize(..6), self.rng.i64(1..9));
        let starts: Vec<_> =
            (0..value.len()).filter(|&at| value[at..].starts_with(&pattern.value)).collect();
        let sums: Vec<i64> = [0]
            .into_iter()
            .chain(value.iter().scan(0, |sum, item| Some(*sum + item).inspect(|it| *sum = *it)))
            .collect();
        let (len, total, pattern) = (value.len() as i64, sums[value.len()], pattern.source);
        let or_none = |found: Option<usize>| found.map_or(-1, |at| at as i64);
        let reached = sums.iter().position(|&sum| sum >= small as i64);
        match (self.rng.u32(..10), kind) {
            (0..3, _) if !is_endless || small < starts.len() => expr(
                format!("(find({source}, {pattern}, {small}) ?? -1)"),
                or_none(starts.get(small).copied()),
            ),
            (3, Spelling::List) if !is_endless || reached.is_some() => {
                expr(format!("(reach({source}, {small}) ?? -1)"), or_none(reached))
            }
            (4, Spelling::List) if !is_endless => {
                expr(format!("peak({source})"), sums.into_iter().max().unwrap())
            }
            (5, Spelling::List) if !is_endless => expr(
                format!("(sum({source}) + sum({source}, mod={modulus}))"),
                total + total.rem_euclid(modulus),
            ),
            (6, _) if !is_endless => {
                expr(format!("(len({source}) + len({source}, mod={modulus}))"), len + len % modulus)
            }
            (7, _) if !is_endless => {
                expr(format!("count({source}, {pattern})"), starts.len() as i64)
            }
            (8, _) if !is_endless => expr(
                format!("count({source}, {pattern}, mod={modulus})"),
                starts.len() as i64 % modulus,
            ),
            _ => {
                let at = self.rng.usize(..value.len() + usize::from(!is_endless));
                let letter = value.get(at).copied().unwrap_or(9);
                match kind {
                    Spelling::List => expr(format!("(get({source}, {at}) ?? 9)"), letter),
                    Spelling::Text => {
                        expr(format!("ord(get({source}, {at}) ?? \"j\")"), 97 + letter)
                    }
                }
            }
        }
    }
}
