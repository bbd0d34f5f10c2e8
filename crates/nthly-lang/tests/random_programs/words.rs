//! The naive interpreter's queries on words.

use std::collections::BTreeSet;

use crate::naive::{Expr, Naive, Spelling, expr};

fn replaced(letters: &[i64], old: &[i64], new: &[i64]) -> Vec<i64> {
    let (mut result, mut rest) = (Vec::new(), letters);
    while let [first, others @ ..] = rest {
        let (output, after) = rest
            .strip_prefix(old)
            .map_or((std::slice::from_ref(first), others), |after| (new, after));
        result.extend(output);
        rest = after;
    }
    result
}

impl Naive {
    /// A sequence read with a state. It may be infinite, and then its value is a prefix.
    pub(crate) fn transduced(
        &mut self,
        kind: Spelling,
        Expr { source, value }: Expr<Vec<i64>>,
    ) -> Expr<Vec<i64>> {
        match self.rng.u32(..4) {
            0 => {
                let (old, new) = (self.word(kind, 1..3), self.word(kind, 2..4));
                expr(
                    format!("replace({source}, {}, {})", old.source, new.source),
                    replaced(&value, &old.value, &new.value),
                )
            }
            1 => {
                let (name, marked) = (self.fresh_name(), kind.letter(1));
                self.define(format!(
                    "{name}(odd, c) = (odd != (c == {marked}), if odd then c else {})",
                    kind.literal(&[0, 2])
                ));
                let outputs = value.iter().scan(false, |odd, &letter| {
                    Some(if std::mem::replace(odd, *odd != (letter == 1)) {
                        vec![letter]
                    } else {
                        vec![0, 2]
                    })
                });
                expr(format!("transduce({name}, false, {source})"), outputs.flatten().collect())
            }
            2 => {
                let [first, second] = [(); 2].map(|()| self.substitution(kind, 1));
                let rules = [&second.value, &second.value, &first.value];
                let value = rules
                    .iter()
                    .fold(value, |letters, images| crate::sequences::substitute(images, &letters));
                expr(format!("apply({} * {}^2, {source})", first.source, second.source), value)
            }
            _ => expr(format!("{source}[1::2]"), value.into_iter().skip(1).step_by(2).collect()),
        }
    }

    pub(crate) fn word_query(&mut self, depth: u32) -> Expr<i64> {
        let (kind, len) = (self.kind(), self.rng.usize(1..5));
        let (Expr { source, value }, other) = (self.seq(kind, depth), self.seq(kind, depth));
        let factors: BTreeSet<_> = value.windows(len).collect();
        let (source, value) = match self.rng.u32(..5) {
            0 => (
                format!("lcp({source}, {})", other.source),
                value.iter().zip(&other.value).take_while(|(a, b)| a == b).count(),
            ),
            1 => (
                format!("period({source})"),
                (1..=value.len()).find(|p| value.starts_with(&value[*p..])).unwrap_or(0),
            ),
            2 => (
                format!("longest_run({source}, {})", kind.letter(1)),
                value.split(|it| *it != 1).map(<[_]>::len).max().unwrap(),
            ),
            3 => (format!("complexity({source}, {len})"), factors.len()),
            _ => {
                let listed: Vec<_> = factors.iter().map(|factor| kind.literal(factor)).collect();
                (format!("int(factors({source}, {len}) == [{}])", listed.join(", ")), 1)
            }
        };
        expr(source, value as i64)
    }
}
