//! Takes the inputs that a stage comes up with, drops repeats, and says when the stage is over.

use std::collections::HashSet;
use std::ops::ControlFlow;

use nthly_lang::{Error, ErrorKind, Result};

use super::author::{MOST_CHOICES, Outcome, Test};
use super::suite::Stage;
use crate::files::mistake;

/// What a stage puts up with between two tests, in inputs that a `require` line rejects.
const PATIENCE: usize = 2000;
/// What an input that was made before takes of that. It may have cost a long answer.
const REPEAT_COST: usize = 50;
/// The inputs past a limit after which a stage ends. Each may have cost seconds.
const REFUSALS: usize = 2;

/// Takes each test as it is made, and may end the suite.
pub(super) type Take<'a> = &'a mut dyn FnMut(Stage, Test) -> ControlFlow<()>;

pub(super) struct Intake<'a> {
    take: Take<'a>,
    is_closed: bool,
    seen: HashSet<u64>,
    refusals: Vec<Error>,
    turn: Turn,
}

/// How the stage in hand is doing.
struct Turn {
    stage: Stage,
    left: usize,
    patience: usize,
    refusals: usize,
}

impl<'a> Intake<'a> {
    pub(super) fn new(take: Take<'a>) -> Self {
        let turn = Turn { stage: Stage::Example, left: 0, patience: 0, refusals: 0 };
        Self { take, is_closed: false, seen: HashSet::new(), refusals: Vec::new(), turn }
    }

    /// How many more tests it takes to have `total`.
    pub(super) fn short_of(&self, total: usize) -> usize {
        if self.is_closed { 0 } else { total.saturating_sub(self.seen.len()) }
    }

    /// Starts a stage of at most `tests`.
    pub(super) fn begin(&mut self, stage: Stage, tests: usize) {
        self.turn = Turn { stage, left: tests, patience: PATIENCE, refusals: 0 };
    }

    pub(super) fn wants_more(&self) -> bool {
        !self.is_closed && self.turn.left > 0 && self.turn.patience > 0 && !self.is_past_limits()
    }

    pub(super) fn is_past_limits(&self) -> bool {
        self.turn.refusals >= REFUSALS
    }

    /// Hands on the test, if it is one and is new, and returns whether it was.
    pub(super) fn offer(&mut self, outcome: Outcome) -> bool {
        let turn = &mut self.turn;
        let refusal = match outcome {
            Outcome::Made(test) if self.seen.insert(test.digest()) => {
                (turn.left, turn.patience) = (turn.left - 1, PATIENCE);
                self.is_closed = (self.take)(turn.stage, test).is_break();
                return true;
            }
            Outcome::Made(_) | Outcome::Rejected(_) => {
                // Only chance can go on repeating itself. The other stages have a list to finish.
                let is_looping = turn.stage == Stage::Random && matches!(outcome, Outcome::Made(_));
                turn.patience =
                    turn.patience.saturating_sub(if is_looping { REPEAT_COST } else { 1 });
                return false;
            }
            Outcome::Overfull => Error::new(
                ErrorKind::Refusal,
                format!("the input is past the limit of {MOST_CHOICES} integers and letters"),
            ),
            Outcome::Refused(error) => error,
        };
        turn.refusals += 1;
        self.refusals.push(refusal);
        false
    }

    /// How many inputs were past a limit. It is an error if there was not one test.
    pub(super) fn finish(mut self, problem: &str) -> Result<usize> {
        if !self.seen.is_empty() {
            return Ok(self.refusals.len());
        }
        Err(self.refusals.pop().unwrap_or_else(|| {
            mistake(format!("found no input that {problem} accepts"))
                .with_help("check its bounds, and state what you can in them and not in `require`")
        }))
    }
}
