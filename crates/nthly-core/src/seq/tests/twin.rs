//! The naive twin: builds each random definition outright, beside its graph.

use fastrand::Rng;

use crate::{Engine, Letter, Morphism, Seq};

pub(super) const LONGEST: usize = 3000;

#[derive(Clone)]
pub(super) struct Twin {
    pub(super) seq: Seq,
    pub(super) letters: Vec<i64>,
}

/// Runs `test` on many seeds, with levels skipped from 1, 2 or the usual 64 on. The variable
/// `ROUNDS` asks for another number of seeds.
pub(super) fn for_seeds(seeds: u64, test: impl Fn(&mut Rng, &mut Engine)) {
    for seed in 0..std::env::var("ROUNDS").map_or(seeds, |rounds| rounds.parse().unwrap()) {
        let mut engine = Engine::default();
        engine.walker.terms.base_level = [1, 2, 64][seed as usize % 3];
        println!("seed {seed}");
        test(&mut Rng::with_seed(seed), &mut engine);
    }
}

pub(super) fn word(rng: &mut Rng, letters: i64, lens: std::ops::RangeInclusive<usize>) -> Vec<i64> {
    (0..rng.usize(lens)).map(|_| rng.i64(0..letters) - 1).collect()
}

pub(super) fn seq(letters: &[i64]) -> Seq {
    letters.iter().copied().collect()
}

pub(super) fn spelled(engine: &mut Engine, seq: &Seq) -> Vec<i64> {
    let number = |letter: &Letter| letter.as_int().unwrap().to_i64().unwrap();
    engine.letters(seq).unwrap().iter().map(number).collect()
}

pub(super) fn occurrences(letters: &[i64], pattern: &[i64]) -> Vec<usize> {
    (0..letters.len()).filter(|&start| letters[start..].starts_with(pattern)).collect()
}

/// Images for the letters from -1 up, among them erasing, bounded and polynomial ones.
pub(super) struct RandomRules(pub(super) Vec<Vec<i64>>);

impl RandomRules {
    pub(super) fn random(rng: &mut Rng) -> Self {
        let (letters, is_triangular) = (rng.i64(1..=5), rng.bool());
        let image = |letter: i64| {
            let len = [0, 1, 1, 1, 2, 2, 2, 3, 4][rng.usize(..9)];
            let mut image = word(rng, letters, len..=len);
            if is_triangular {
                image.retain(|&other| other > letter);
                image.insert(rng.usize(..=image.len()), letter.max(rng.i64(-4..letters - 1)));
            }
            image
        };
        Self((-1..letters - 1).map(image).collect())
    }

    pub(super) fn morphism(&self) -> Morphism {
        (-1..).zip(&self.0).map(|(letter, image): (i64, _)| (letter, seq(image))).collect()
    }

    pub(super) fn apply(&self, letters: &[i64]) -> Vec<i64> {
        let mut images = Vec::new();
        for letter in letters {
            let image = self.0.get((letter + 1) as usize);
            images.extend_from_slice(image.map_or(std::slice::from_ref(letter), Vec::as_slice));
        }
        images
    }
}

impl Twin {
    pub(super) fn random(rng: &mut Rng, engine: &mut Engine) -> Self {
        let mut made =
            vec![Self::written(word(rng, 3, 1..=4)), Self::written(word(rng, 4, 0..=20))];
        for _ in 0..rng.usize(1..14) {
            let recent = made.len().saturating_sub(3)..made.len();
            let [first, second] =
                [rng.usize(recent), rng.usize(..made.len())].map(|place| made[place].clone());
            let twin = first.combined(second, rng, engine);
            if twin.letters.len() <= LONGEST {
                made.push(twin);
            }
        }
        made.pop().unwrap()
    }

    pub(super) fn written(letters: Vec<i64>) -> Self {
        Self { seq: seq(&letters), letters }
    }

    fn combined(self, other: Self, rng: &mut Rng, engine: &mut Engine) -> Self {
        let Self { seq, mut letters } = self;
        let seq = match rng.u8(..10) {
            0..=2 => {
                letters.extend(&other.letters);
                seq + other.seq
            }
            3 => {
                let times = rng.usize(..12);
                letters = letters.repeat(times);
                seq.repeat(times)
            }
            4 => {
                letters.reverse();
                seq.reverse().unwrap()
            }
            5 => {
                let len = letters.len() as i64;
                let bounds =
                    [(); 2].map(|()| (rng.u8(..3) > 0).then(|| rng.i64(-len - 2..len + 3)));
                let clip = |bound: i64| {
                    (if bound < 0 { bound + len } else { bound }).clamp(0, len) as usize
                };
                let (start, end) =
                    (bounds[0].map_or(0, clip), bounds[1].map_or(len as usize, clip));
                letters = letters[start..end.max(start)].to_vec();
                engine.slice(&seq, bounds[0].map(Into::into), bounds[1].map(Into::into)).unwrap()
            }
            6 => {
                let rules = RandomRules::random(rng);
                letters = rules.apply(&letters);
                engine.apply(&rules.morphism(), &seq).unwrap()
            }
            7 => {
                let (rules, mut level) = (RandomRules::random(rng), 0);
                for _ in 0..rng.usize(..100) {
                    let next = rules.apply(&letters);
                    if next.len() > LONGEST {
                        break;
                    }
                    (letters, level) = (next, level + 1);
                }
                engine.iterate(&rules.morphism(), &seq, level).unwrap()
            }
            8 => {
                let (start, end) = (rng.i64(-3..2), rng.i64(-1..6));
                let step = rng.usize(1..4);
                if rng.bool() {
                    letters.extend((start..end).step_by(step));
                    seq + Seq::range_by(start, end, step).unwrap()
                } else {
                    letters = (start + 1..=end).rev().step_by(step).chain(letters).collect();
                    Seq::range_by(end, start, -(step as i64)).unwrap() + seq
                }
            }
            _ => seq.labelled("call"),
        };
        Self { seq, letters }
    }
}
