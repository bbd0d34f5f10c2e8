//! 64-bit keys against other crates, and their errors.

use fastrand::Rng;
use nthly_core::curve::{hilbert, morton};

#[test]
fn morton_keys_equal_those_of_zorder() {
    let mut rng = Rng::with_seed(1);
    for _ in 0..10_000 {
        let (x, y) = (rng.u32(..), rng.u32(..));
        let key = zorder::index_of([x, y]);
        assert_eq!((morton::encode(x, y), morton::decode(key)), (key, (x, y)));
    }
}

#[test]
fn hilbert_keys_equal_those_of_fast_hilbert() {
    let mut rng = Rng::with_seed(2);
    for order in 1..=32 {
        for _ in 0..1000 {
            let (x, y) = (rng.u32(..) >> (32 - order), rng.u32(..) >> (32 - order));
            let key = fast_hilbert::xy2h(x, y, order as u8);
            assert_eq!(
                (hilbert::encode(order, x, y), hilbert::decode(order, key)),
                (Ok(key), Ok((x, y)))
            );
        }
    }
}

#[test]
fn mistakes_name_both_sides_and_write_nothing() {
    let (mut keys, mut xs, mut ys) = ([7; 3], [7; 3], [7; 3]);
    let errors = [
        morton::encode_all(&[0; 3], &[0; 2], &mut keys),
        morton::decode_all(&[0; 4], &mut xs, &mut ys),
        hilbert::encode_all(3, &[1, 8, 9], &[1, 2, 3], &mut keys),
        hilbert::encode_all(33, &[0; 3], &[0; 3], &mut keys),
        hilbert::decode_all(3, &[63, 0, 64], &mut xs, &mut ys),
        hilbert::encode(0, 0, 1).map(drop),
        hilbert::decode(31, 1 << 62).map(drop),
    ];
    let expected = [
        "`xs` has 3 items, but `ys` has 2",
        "`xs` has 3 items, but `keys` has 4",
        "row 2, column 8 is outside a square of side 8",
        "order 33 is past 32, the highest whose keys fit 64 bits",
        "visit 64 is outside a curve of length 64",
        "row 1, column 0 is outside a square of side 1",
        "visit 4611686018427387904 is outside a curve of length 4611686018427387904",
    ];
    assert_eq!(errors.map(|error| error.unwrap_err().to_string()), expected);
    assert_eq!((keys, xs, ys), ([7; 3], [7; 3], [7; 3]));
}
