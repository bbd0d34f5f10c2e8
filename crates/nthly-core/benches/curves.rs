//! Times Z-order and Hilbert keys at each SIMD level, against other crates and against a copy.
//!
//! `cargo bench -p nthly-core --features bench-internals --bench curves`

mod timing;

use std::cell::RefCell;
use std::hint::black_box;

use nthly_core::Result;
use nthly_core::curve::{InstructionSet, hilbert, morton};

struct Buffers {
    xs: Vec<u32>,
    ys: Vec<u32>,
    keys: Vec<u64>,
}

type Work<'a> = Box<dyn FnMut() + 'a>;

/// A name, and one pass over the buffers.
type Pass<'a> = (&'a str, &'a dyn Fn(&mut Buffers));

impl Buffers {
    fn random(len: usize, order: u32) -> Self {
        let mut rng = fastrand::Rng::with_seed(1);
        let [xs, ys] = [(); 2].map(|()| (0..len).map(|_| rng.u32(..) >> (32 - order)).collect());
        Self { xs, ys, keys: (0..len).map(|_| rng.u64(..) >> (64 - 2 * order)).collect() }
    }

    #[inline(always)]
    fn encode_each(&mut self, encode: impl Fn(u32, u32) -> u64) {
        let points = self.xs.iter().zip(&self.ys);
        self.keys.iter_mut().zip(points).for_each(|(key, (&x, &y))| *key = encode(x, y));
    }

    #[inline(always)]
    fn decode_each(&mut self, decode: impl Fn(u64) -> (u32, u32)) {
        let points = self.xs.iter_mut().zip(&mut self.ys);
        self.keys.iter().zip(points).for_each(|(&key, (x, y))| (*x, *y) = decode(key));
    }
}

/// Races the `others`, of which the first is the peer, and `bulk` at each level.
fn race(
    title: &str,
    len: usize,
    order: u32,
    others: &[Pass<'_>],
    bulk: impl Fn(InstructionSet, &mut Buffers) -> Result<()>,
) {
    let (buffers, bulk) = (&RefCell::new(Buffers::random(len, order)), &bulk);
    let mut passes: Vec<(&str, Work<'_>)> = Vec::new();
    for &(name, pass) in others {
        passes.push((name, Box::new(move || pass(black_box(&mut buffers.borrow_mut())))));
    }
    for level in InstructionSet::available() {
        passes.push((
            level.name(),
            Box::new(move || bulk(level, black_box(&mut buffers.borrow_mut())).unwrap()),
        ));
    }
    let mut rivals: Vec<timing::Rival<'_>> =
        passes.iter_mut().map(|(name, pass)| (*name, &mut **pass as _)).collect();
    timing::race(&format!("{title}, {len} points of {order} bits"), len, 1, &mut rivals);
}

/// Loops of `pdep` and `pext`, with the instructions inlined.
#[cfg(target_arch = "x86_64")]
#[allow(unsafe_code)]
mod bmi2 {
    use std::arch::x86_64::{_pdep_u64, _pext_u64};

    use super::{Buffers, Pass};

    const EVEN: u64 = 0x5555_5555_5555_5555;

    #[target_feature(enable = "bmi2")]
    fn encode(buffers: &mut Buffers) {
        buffers.encode_each(|x, y| _pdep_u64(x.into(), EVEN) | _pdep_u64(y.into(), !EVEN));
    }

    #[target_feature(enable = "bmi2")]
    fn decode(buffers: &mut Buffers) {
        buffers.decode_each(|key| (_pext_u64(key, EVEN) as u32, _pext_u64(key, !EVEN) as u32));
    }

    pub(super) fn peers() -> Option<[Pass<'static>; 2]> {
        is_x86_feature_detected!("bmi2").then_some([
            // SAFETY: the processor has BMI2.
            ("pdep loop", &|buffers| unsafe { encode(buffers) }),
            // SAFETY: the processor has BMI2.
            ("pext loop", &|buffers| unsafe { decode(buffers) }),
        ])
    }
}

fn morton_encode(level: InstructionSet, buffers: &mut Buffers) -> Result<()> {
    level.morton_encode_all(&buffers.xs, &buffers.ys, &mut buffers.keys)
}

fn morton_decode(level: InstructionSet, buffers: &mut Buffers) -> Result<()> {
    level.morton_decode_all(&buffers.keys, &mut buffers.xs, &mut buffers.ys)
}

fn morton_in_cache() {
    // `black_box` keeps the compiler from turning single calls into a vector loop.
    let mut encoders: Vec<Pass<'_>> = vec![
        ("zorder, single calls", &|buffers| {
            buffers.encode_each(|x, y| black_box(zorder::index_of([x, y])))
        }),
        ("single calls", &|buffers| buffers.encode_each(|x, y| black_box(morton::encode(x, y)))),
    ];
    let mut decoders: Vec<Pass<'_>> = vec![
        ("zorder, single calls", &|buffers| {
            buffers.decode_each(|key| zorder::coord_of(black_box(key)).into())
        }),
        ("single calls", &|buffers| buffers.decode_each(|key| morton::decode(black_box(key)))),
    ];
    #[cfg(target_arch = "x86_64")]
    if let Some([pdep, pext]) = bmi2::peers() {
        encoders.insert(0, pdep);
        decoders.insert(0, pext);
    }
    race("Morton encode", 1024, 32, &encoders, morton_encode);
    race("Morton decode", 1024, 32, &decoders, morton_decode);
}

fn morton_in_memory() {
    const POINTS: usize = 16_000_000;
    let copy = RefCell::new(vec![1; POINTS]);
    let peer: Pass<'_> =
        ("copy", &|buffers| black_box(&mut *copy.borrow_mut()).copy_from_slice(&buffers.keys));
    race("Morton encode", POINTS, 32, &[peer], morton_encode);
    race("Morton decode", POINTS, 32, &[peer], morton_decode);
}

fn hilbert_in_cache(order: u32) {
    let encoders: [Pass<'_>; 2] = [
        ("fast_hilbert", &|buffers| {
            buffers.encode_each(|x, y| fast_hilbert::xy2h(x, y, order as u8))
        }),
        ("single calls", &|buffers| {
            buffers.encode_each(|x, y| hilbert::encode(order, x, y).unwrap())
        }),
    ];
    race("Hilbert encode", 1024, order, &encoders, |level, buffers| {
        level.hilbert_encode_all(order, &buffers.xs, &buffers.ys, &mut buffers.keys)
    });
    let decoders: [Pass<'_>; 2] = [
        ("fast_hilbert", &|buffers| {
            buffers.decode_each(|key| fast_hilbert::h2xy(key, order as u8))
        }),
        ("single calls", &|buffers| {
            buffers.decode_each(|key| hilbert::decode(order, key).unwrap())
        }),
    ];
    race("Hilbert decode", 1024, order, &decoders, |level, buffers| {
        level.hilbert_decode_all(order, &buffers.keys, &mut buffers.xs, &mut buffers.ys)
    });
}

fn main() {
    morton_in_cache();
    hilbert_in_cache(32);
    hilbert_in_cache(16);
    morton_in_memory();
}
