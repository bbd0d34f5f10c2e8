//! Where the dragon curve's turtle stands after 10^12 steps, by a measure of one's own.

use nthly_core::{Engine, Letter, Measure, Morphism, Result, Seq};

/// What a stretch of the walk does to a turtle that starts at the origin, facing up.
#[derive(Clone, Copy, Default)]
struct Motion {
    x: i64,
    y: i64,
    right_turns: u8,
}

/// Reads each letter as a step forward and then a turn, `L` or `R`.
struct Turtle;

impl Measure for Turtle {
    type Value = Motion;

    fn empty(&self) -> Motion {
        Motion::default()
    }

    fn letter(&self, turn: &Letter) -> Motion {
        Motion { x: 0, y: 1, right_turns: if turn.as_char() == Some('R') { 1 } else { 3 } }
    }

    fn join(&self, first: &Motion, second: &Motion) -> Motion {
        let (x, y) = (0..first.right_turns).fold((second.x, second.y), |(x, y), _| (y, -x));
        let right_turns = (first.right_turns + second.right_turns) % 4;
        Motion { x: first.x + x, y: first.y + y, right_turns }
    }
}

/// The turtle's place after `steps` steps, up to 2^60 − 1 of them.
fn place(steps: u64) -> Result<(i64, i64)> {
    let (mut engine, mut turns) = (Engine::default(), Seq::default());
    let mirror = Morphism::from_iter([('L', "R"), ('R', "L")]);
    for _ in 0..60 {
        let unfolded = engine.apply(&mirror, &turns.reverse()?)?;
        turns = turns + "R".into() + unfolded;
    }
    let Motion { x, y, .. } = turns.slice(0, steps)?.measure(&Turtle)?;
    Ok((x, y))
}

fn main() -> Result<()> {
    println!("{:?}", place(10_u64.pow(12))?);
    Ok(())
}

#[test]
fn the_measure_agrees_with_walking() {
    let (mut at, mut heading) = ((0, 0), (0, 1));
    for step in 1..=500_u64 {
        at = (at.0 + heading.0, at.1 + heading.1);
        let turns_right = (step >> step.trailing_zeros()) % 4 == 1;
        heading = if turns_right { (heading.1, -heading.0) } else { (-heading.1, heading.0) };
        assert_eq!(place(step), Ok(at));
    }
    assert_eq!(place(10_u64.pow(12)), Ok((139_776, 963_904)));
}
