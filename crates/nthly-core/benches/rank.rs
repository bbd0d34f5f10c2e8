//! The rank index against loops written by hand for one problem.

mod burger;
mod timing;

use std::hint::black_box;

use burger::Burger;
use nthly_core::{Result, Seq};
use timing::race;

const POSITIONS: usize = 1 << 20;
const LEVEL: usize = 50;

/// A level's prefix count, by hand.
type Peer<'a> = (&'a str, &'a dyn Fn(u64) -> u64);

fn main() -> Result<()> {
    let (by_hand, level) = (Burger::new(), black_box(LEVEL));
    let burger = (0..LEVEL).fold(Seq::from("P"), |inner, _| {
        Seq::concat(["B".into(), inner.clone(), "P".into(), inner, "B".into()])
    });
    let usual = |position| by_hand.usual(level, position);
    let branch_free = |position| by_hand.branch_free(level, position);
    compare("burger(50)", &burger, 'P', &[("usual", &usual), ("branch_free", &branch_free)])?;

    let moo = (1..=LEVEL).fold(Seq::from("moo"), |inner, level| {
        Seq::concat([inner.clone(), "m".into(), Seq::from("o").repeat(level + 2), inner])
    });
    let lens: Vec<_> = (0..=LEVEL as u64).map(|level| (8 << level) - level - 5).collect();
    compare("moo(50)", &moo, 'm', &[("usual", &|position| moo_by_hand(&lens, position))])
}

/// The letters `m` before a position of the highest level in `lens`.
#[inline(never)]
fn moo_by_hand(lens: &[u64], mut left: u64) -> u64 {
    let mut seen = 0;
    for level in (0..lens.len() - 1).rev() {
        if left > lens[level] {
            seen += 2 << level;
            left = left.saturating_sub(lens[level + 1] - lens[level]);
        }
    }
    seen + u64::from(left > 0)
}

fn compare(name: &str, seq: &Seq, letter: char, peers: &[Peer<'_>]) -> Result<()> {
    let (index, len) = (seq.rank_index(letter)?, seq.len()?.to_u64().unwrap_or(u64::MAX));
    let mut rng = fastrand::Rng::with_seed(1);
    let positions: Vec<_> = (0..POSITIONS).map(|_| rng.u64(..=len)).collect();
    let positions = positions.as_slice();
    let mut ranks = vec![0; POSITIONS];
    index.rank_all(positions, &mut ranks)?;
    for (_, peer) in peers {
        assert!(positions.iter().zip(&ranks).all(|(&position, &rank)| peer(position) == rank));
    }

    let mut loops: Vec<_> =
        peers.iter().map(|(name, peer)| (*name, move || one_by_one(positions, peer))).collect();
    let mut singly = || one_by_one(positions, |position| index.rank(position).unwrap_or(0));
    let mut batched = || drop(black_box(index.rank_all(positions, &mut ranks)));
    let mut rivals: Vec<timing::Rival<'_>> =
        loops.iter_mut().map(|(name, work)| (*name, work as _)).collect();
    rivals.extend([("rank", &mut singly as _), ("rank_all", &mut batched as _)]);
    let kilobytes = index.size_in_bytes() / 1000;
    race(&format!("{name}, with an index of {kilobytes} KB"), POSITIONS, peers.len(), &mut rivals);
    race(
        "Building that index",
        1,
        0,
        &mut [("rank_index", &mut || drop(black_box(seq.rank_index(letter))))],
    );
    Ok(())
}

fn one_by_one(positions: &[u64], rank: impl Fn(u64) -> u64) {
    black_box(positions.iter().fold(0, |all, &position| all ^ rank(position)));
}
