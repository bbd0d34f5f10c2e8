//! Works through a suite on all cores, with the result that one core would give.

use std::collections::BTreeMap;
use std::ops::ControlFlow;
use std::sync::atomic::{AtomicUsize, Ordering};
use std::sync::{Mutex, mpsc};
use std::thread;
use std::time::Instant;

use nthly_lang::Result;

use super::Judge;
use super::inputs::{FIRST_PASS, Stage, Suite, Test};
use crate::host::progress::Progress;

/// A test with its right answer.
pub(crate) struct Answered {
    /// Its place in the suite, from 1.
    pub(crate) number: usize,
    pub(crate) stage: Stage,
    pub(crate) test: Test,
    pub(crate) expected: String,
}

/// The tests up to the first that ended the suite, or else all.
#[derive(Clone, Copy, Default)]
pub(crate) struct Tally {
    pub(crate) done: usize,
    /// Those that had no answer within the limits.
    pub(crate) skipped: usize,
    /// Whether the deadline left some unmade.
    pub(crate) is_cut_short: bool,
}

/// Does something with a test, until the second argument says that it is no longer wanted.
/// A result ends the suite.
type Work<'a, T> = &'a (dyn Fn(Answered, &dyn Fn() -> bool) -> Result<Option<T>> + Sync);

enum Fate<T> {
    Done,
    Skipped,
    Ended(Result<T>),
}

/// Returns the result of the earliest test that has one. Later tests are stopped once it is known.
pub(super) fn first_result<T: Send>(
    judge: &Judge,
    deadline: Option<Instant>,
    work: Work<T>,
) -> Result<(Tally, Option<T>)> {
    let cores = thread::available_parallelism().map_or(1, usize::from);
    let progress = Progress::new("tests", judge.plan.tests as u64);
    let (sender, receiver) = mpsc::sync_channel::<(usize, Stage, Test)>(cores);
    let (receiver, fates) = (Mutex::new(receiver), Mutex::new(BTreeMap::new()));
    let last_wanted = AtomicUsize::new(usize::MAX);
    let is_unwanted =
        |number| judge.is_interrupted() || number > last_wanted.load(Ordering::Relaxed);

    let next = || receiver.lock().expect("no thread panics").recv().ok();
    let worker = || {
        while let Some((number, stage, mut test)) = next() {
            let should_stop = || is_unwanted(number);
            if should_stop() {
                continue;
            }
            let fate = match judge.reference.answer(&mut test, &should_stop) {
                Ok(Some(expected)) => {
                    work(Answered { number, stage, test, expected }, &should_stop)
                        .transpose()
                        .map_or(Fate::Done, Fate::Ended)
                }
                Ok(None) => Fate::Skipped,
                Err(error) => Fate::Ended(Err(error)),
            };
            if let Fate::Ended(_) = fate {
                last_wanted.fetch_min(number, Ordering::Relaxed);
            }
            fates.lock().expect("no thread panics").insert(number, fate);
            progress.advance();
        }
    };
    let mut tally = Tally::default();
    let refused = thread::scope(|scope| {
        (0..cores).for_each(|_| drop(scope.spawn(worker)));
        // The workers end when this is dropped.
        let (sender, mut number) = (sender, 0);
        Suite::make(&judge.author, judge.plan, &mut |stage, test| {
            number += 1;
            tally.is_cut_short =
                number > FIRST_PASS && deadline.is_some_and(|it| Instant::now() > it);
            let is_wanted = !tally.is_cut_short && !is_unwanted(number);
            let is_sent = is_wanted && sender.send((number, stage, test)).is_ok();
            if is_sent { ControlFlow::Continue(()) } else { ControlFlow::Break(()) }
        })
    });

    judge.require_uninterrupted()?;
    for fate in fates.into_inner().expect("no thread panics").into_values() {
        match fate {
            Fate::Done => tally.done += 1,
            Fate::Skipped => tally.skipped += 1,
            Fate::Ended(result) => return Ok((tally, Some(result?))),
        }
    }
    tally.skipped += refused?;
    if tally.done == 0 {
        return Err(judge.reference.answered_nothing());
    }
    Ok((tally, None))
}
