//! The Rust side of `bench/python_arrays.py`. For each call that is named on a line of standard
//! input, it prints the seconds that the call takes, with the allocation of its result.

use std::hint::black_box;
use std::time::Instant;

use nthly_core::curve::{hilbert, morton};
use nthly_core::{Engine, Morphism, Seq};

const POINTS: usize = 1_000_000;
const ORDER: u32 = 16;

fn main() -> Result<(), Box<dyn std::error::Error>> {
    let mut rng = fastrand::Rng::with_seed(1);
    let mut below = |end: u64| (0..POINTS).map(|_| rng.u64(..end)).collect::<Vec<_>>();
    let (keys, positions) = (below(1 << (2 * ORDER)), below(10_u64.pow(18)));
    let (xs, ys): (Vec<_>, Vec<_>) = keys.iter().map(|&key| morton::decode(key)).unzip();
    let mut engine = Engine::default();
    let fibonacci = Morphism::from_iter([(0, Seq::from([0, 1])), (1, Seq::from([0]))]);
    let word = engine.fixed_point(&fibonacci, &Seq::from([0]))?;
    let index = engine.rank_index(&word, 1)?;

    for call in std::io::stdin().lines() {
        let (call, start) = (call?, Instant::now());
        if call.ends_with("decode") {
            let (xs, ys) = (&mut vec![0; POINTS], &mut vec![0; POINTS]);
            match call.as_str() {
                "hilbert.decode" => hilbert::decode_all(ORDER, &keys, xs, ys)?,
                _ => morton::decode_all(&keys, xs, ys)?,
            }
            black_box((xs, ys));
        } else {
            let mut answers = vec![0; POINTS];
            match call.as_str() {
                "hilbert.encode" => hilbert::encode_all(ORDER, &xs, &ys, &mut answers)?,
                "morton.encode" => morton::encode_all(&xs, &ys, &mut answers)?,
                "rank" => index.rank_all(&positions, &mut answers)?,
                "take" => {
                    engine.budget().refill();
                    for (answer, &position) in answers.iter_mut().zip(&positions) {
                        let letter = engine.get(&word, position)?;
                        *answer = letter.and_then(|it| it.as_int()?.to_u64()).unwrap_or(0);
                    }
                }
                _ => return Err(format!("there is no call `{call}`").into()),
            }
            black_box(answers);
        }
        println!("{}", start.elapsed().as_secs_f64());
    }
    Ok(())
}
