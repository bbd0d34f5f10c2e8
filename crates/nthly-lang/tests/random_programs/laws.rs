//! Laws that must hold on sequences far too long to write out. A refusal breaks none of them.

use nthly_core::Budget;
use nthly_lang::{ErrorKind, Session, Source, TextInput};

use crate::naive::{Naive, Spelling};

/// Each is a claim about the list `s`, the pattern `p`, and the positions `i <= j`.
const LAWS: [&str; 11] = [
    "count(s[:j], 1) == count(s[:i], 1) + count(s[i:j], 1)",
    "sum(s[:j]) == sum(s[:i]) + sum(s[i:j])",
    "count(s[:j], p) == count(s[:min(j, i + len(p) - 1)], p) + count(s[i:j], p)",
    "count(reverse(s[i:j]), reverse(p)) == count(s[i:j], p)",
    "reverse(reverse(s[:j]))[i:i + 9] == s[:j][i:i + 9]",
    "len(s[:j]) <= i or reverse(s[:j])[len(s[:j]) - 1 - i] == s[i]",
    "sum(s[i:j], mod=1009) == sum(s[i:j]) % 1009 and count(s[i:j], p, mod=10) == count(s[i:j], p) % 10",
    "s[i:i + len(p)] != p or find(s, p, count(s[:i + len(p) - 1], p)) == i",
    "len(s[:j]) <= i or find(s, s[i], count(s[:i], s[i])) == i",
    "find(s[:j], p, count(s[:j], p)) == none",
    "sum(s[:reach(s[:j], peak(s[:j]))]) == peak(s[:j]) and reach(s[:j], peak(s[:j]) + 1) == none",
];

impl Naive {
    fn huge_list(&mut self, depth: u32) -> String {
        let (word, rule) =
            (self.word(Spelling::List, 1..5).source, self.substitution(Spelling::List, 0).source);
        let number = format!("(10^{} + {})", self.rng.u32(..25), self.rng.u32(..9));
        match self.rng.u32(..if depth == 0 { 4 } else { 9 }) {
            0 => format!("iterate({rule}, {word}, {})", self.rng.u32(30..300)),
            1 => format!("iterate({rule}, {word}, {number})"),
            2 => format!("({word} * {number})"),
            3 => self.recursive(Spelling::List, true).source.replace("inf", "60"),
            4 => format!("({} + {})", self.huge_list(depth - 1), self.huge_list(depth - 1)),
            5 => format!("{}[{number}:]", self.huge_list(depth - 1)),
            6 => format!("reverse({})", self.huge_list(depth - 1)),
            7 => format!("({} * {number})", self.huge_list(depth - 1)),
            _ => format!("apply({rule}, {})", self.huge_list(depth - 1)),
        }
    }
}

#[test]
fn huge_sequences_keep_the_laws() {
    let (mut held, mut refused) = (0, 0);
    for seed in crate::seeds(60) {
        let mut naive = Naive::new(seed);
        let (list, pattern) = (naive.huge_list(2), naive.word(Spelling::List, 1..4).source);
        let [start, more] = [(); 2].map(|()| naive.rng.u128(..) >> naive.rng.u32(50..128));
        let names = format!(
            "{}s = {list}\np = {pattern}\ni = {start}\nj = i + {more}\n",
            naive.definitions
        );
        for law in LAWS {
            let program = format!("{names}assert {law}");
            let mut session = Session::new(Budget::default().with_max_steps(3_000_000));
            match session.run(&[Source::new(&program)], &mut TextInput::default(), &mut Vec::new())
            {
                Ok(()) => held += 1,
                Err(error) if error.kind() == ErrorKind::Refusal => refused += 1,
                Err(error) => panic!("seed {seed}: {error} ({:?})\n{program}", error.label()),
            }
        }
    }
    println!("{held} held, and {refused} were refused");
    assert!(refused * 5 < held);
}
