//! Works on several tests at once, and hands them over in the order of the suite.

use std::collections::VecDeque;
use std::future::poll_fn;
use std::pin::Pin;
use std::rc::Rc;
use std::task::{Context, Poll};

use nthly_lang::Result;

use crate::inputs::{Suite, TestCase};
use crate::stage::TestStage;

/// How many tests for each run at once may wait behind a slow one.
const LOOKAHEAD: usize = 8;

enum WorkState<F: Future> {
    Waiting,
    Running(Pin<Box<F>>),
    Done(F::Output),
}

struct QueuedTest<F: Future> {
    stage: TestStage,
    test: Rc<TestCase>,
    state: WorkState<F>,
}

pub(crate) struct Schedule<'a, W, F: Future> {
    pub(crate) suite: Suite<'a>,
    work: W,
    at_once: usize,
    queue: VecDeque<QueuedTest<F>>,
    /// How the suite ended. An error waits its turn, since an earlier test may fail.
    end: Option<Result<()>>,
}

impl<'a, W: Fn(Rc<TestCase>) -> F, F: Future> Schedule<'a, W, F> {
    pub(crate) fn new(suite: Suite<'a>, at_once: usize, work: W) -> Self {
        Self { suite, work, at_once: at_once.max(1), queue: VecDeque::new(), end: None }
    }

    /// The next test, with what the work on it gave.
    pub(crate) async fn next(&mut self) -> Result<Option<(TestStage, Rc<TestCase>, F::Output)>> {
        poll_fn(|context| self.poll_front(context)).await;
        match self.queue.pop_front() {
            Some(QueuedTest { stage, test, state: WorkState::Done(result) }) => {
                Ok(Some((stage, test, result)))
            }
            _ => self.end.clone().transpose().map(|_| None),
        }
    }

    /// Stops the work in hand, to leave the host idle. It starts afresh at the next call of `next`.
    pub(crate) fn pause(&mut self) {
        for queued in &mut self.queue {
            if let WorkState::Running(_) = queued.state {
                queued.state = WorkState::Waiting;
            }
        }
    }

    /// Is ready when the first test is done, or none is left.
    fn poll_front(&mut self, context: &mut Context) -> Poll<()> {
        loop {
            let has_spare = self.advance(context);
            match self.queue.front() {
                Some(QueuedTest { state: WorkState::Done(_), .. }) => return Poll::Ready(()),
                None if self.end.is_some() => return Poll::Ready(()),
                _ => {}
            }
            if has_spare || self.end.is_some() || self.queue.len() >= LOOKAHEAD * self.at_once {
                return Poll::Pending;
            }
            match self.suite.next() {
                Ok(Some((stage, test))) => {
                    let state = WorkState::Waiting;
                    self.queue.push_back(QueuedTest { stage, test: Rc::new(test), state });
                }
                end => self.end = Some(end.map(drop)),
            }
        }
    }

    /// Starts and polls what work it can, and returns whether a test is left waiting for a turn.
    fn advance(&mut self, context: &mut Context) -> bool {
        // Tests start in order, so all that are running come before the first that is waiting.
        let mut running = 0;
        for QueuedTest { test, state, .. } in &mut self.queue {
            if let WorkState::Waiting = state {
                if running == self.at_once {
                    return true;
                }
                *state = WorkState::Running(Box::pin((self.work)(Rc::clone(test))));
            }
            if let WorkState::Running(work) = state {
                match work.as_mut().poll(context) {
                    Poll::Ready(result) => *state = WorkState::Done(result),
                    Poll::Pending => running += 1,
                }
            }
        }
        false
    }
}
