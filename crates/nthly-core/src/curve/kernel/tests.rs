//! Every level that this processor has, against the automaton.

use fastrand::Rng;

use super::InstructionSet;
use crate::Engine;
use crate::curve::Curve;

/// Random points, and their keys.
struct Sample {
    xs: Vec<u32>,
    ys: Vec<u32>,
    keys: Vec<u64>,
}

impl Sample {
    fn new(order: u32, len: usize, mut key_of: impl FnMut(u32, u32) -> u64) -> Self {
        let (mut rng, last) = (Rng::with_seed(order.into()), ((1_u64 << order) - 1) as u32);
        let mut coordinate = |_| match rng.u8(..16) {
            0 => 0,
            1 => last,
            _ => rng.u32(..=last),
        };
        let [xs, ys]: [Vec<u32>; 2] = [(); 2].map(|()| (0..len).map(&mut coordinate).collect());
        let keys = xs.iter().zip(&ys).map(|(&x, &y)| key_of(x, y)).collect();
        Self { xs, ys, keys }
    }

    /// Checks both directions on the first `len` points: Hilbert's of the order given, or Morton's.
    /// The outputs start `skew` items into buffers whose other items must stay as they are.
    fn check(&self, hilbert_order: Option<u32>, len: usize, skew: usize) {
        let (xs, ys, keys) = (&self.xs[..len], &self.ys[..len], &self.keys[..len]);
        for level in InstructionSet::available() {
            let (mut new_keys, mut new_xs, mut new_ys) =
                (vec![7; len + 64], vec![7; len + 64], vec![7; len + 64]);
            let keys_out = &mut new_keys[skew..][..len];
            let (xs_out, ys_out) = (&mut new_xs[skew..][..len], &mut new_ys[2 * skew..][..len]);
            if let Some(order) = hilbert_order {
                level.hilbert_encode_all(order, xs, ys, keys_out).unwrap();
                level.hilbert_decode_all(order, keys, xs_out, ys_out).unwrap();
            } else {
                level.morton_encode_all(xs, ys, keys_out).unwrap();
                level.morton_decode_all(keys, xs_out, ys_out).unwrap();
            }
            let case = format!("{}, order {hilbert_order:?}, {len} points", level.name());
            assert!(holds_only(&new_keys, skew, keys), "encoding: {case}");
            assert!(
                holds_only(&new_xs, skew, xs) && holds_only(&new_ys, 2 * skew, ys),
                "decoding: {case}"
            );
        }
    }
}

fn holds_only<T: PartialEq + From<u8>>(buffer: &[T], start: usize, expected: &[T]) -> bool {
    let mut around = buffer[..start].iter().chain(&buffer[start + expected.len()..]);
    buffer[start..].starts_with(expected) && around.all(|item| *item == 7.into())
}

#[test]
fn every_level_agrees_with_the_automaton() {
    let engine = &mut Engine::default();
    for order in 0..=32 {
        let curves =
            [(Curve::zorder(&order.into()), None), (Curve::hilbert(&order.into()), Some(order))];
        for (curve, hilbert_order) in curves {
            let curve = curve.unwrap();
            let visit = |x: u32, y: u32| {
                curve.visit(&y.into(), &x.into(), engine).unwrap().to_u64().unwrap()
            };
            let sample = Sample::new(order, 4200, visit);
            for (index, len) in (0..=300).chain([1024, 2048, 4099, 4200]).enumerate() {
                sample.check(hilbert_order, len, (index + order as usize) % 17);
            }
        }
    }
}

#[test]
#[cfg(target_arch = "x86_64")]
fn streamed_outputs_agree_with_single_calls() {
    use crate::curve::{hilbert, morton};

    let len = super::batch::STREAM_FROM + 37;
    Sample::new(32, len, morton::encode).check(None, len, 3);
    Sample::new(31, len, |x, y| hilbert::encode(31, x, y).unwrap()).check(Some(31), len, 16);
}
