//! The operating system as the judge's [`Host`]: compilers, processes, signals and the terminal.

mod build;
mod command_line;
mod executable;
pub(crate) mod interrupt;
mod process;
pub(crate) mod progress;
pub(crate) mod report;
mod start_up;
mod terminal;
mod warm;
mod watch;

use std::sync::Arc;
use std::sync::atomic::{AtomicBool, Ordering};
use std::thread::{self, JoinHandle};
use std::time::{Duration, Instant};

use futures_channel::oneshot;
use nthly_core::Budget;
use nthly_judge::{Activity, Host, Report, Run, RunLimits};
use nthly_lang::{Error, ErrorKind, Result};
use nthly_text::message;

pub(crate) use self::build::{BuildOptions, Builder, Toolchain, is_solution, read_solution};
pub(crate) use self::executable::Executable;
use self::terminal::Terminal;

/// Says whether the result of some work is no longer wanted.
type ShouldStop<'a> = &'a dyn Fn() -> bool;

/// Who follows the judge's work: a terminal or a page.
pub(crate) trait Audience {
    fn show(&self, activity: Activity);

    fn show_failure(&self, failure: &Report);

    /// Takes away what was shown only while the work went on.
    fn clear(&self) {}
}

pub(crate) struct SystemHost {
    interrupt: Arc<AtomicBool>,
    start: Instant,
    audience: Box<dyn Audience>,
}

impl SystemHost {
    /// Setting `interrupt` ends any run with an error of the kind `Cancelled`.
    pub(crate) fn new(interrupt: Arc<AtomicBool>, audience: impl Audience + 'static) -> Self {
        Self { interrupt, start: Instant::now(), audience: Box::new(audience) }
    }

    /// From now on, Ctrl-C interrupts it. With `shows_failure`, the first test that fails is shown
    /// at once, on standard error.
    pub(crate) fn in_terminal(shows_failure: bool) -> Result<Self> {
        Ok(Self::new(interrupt::catch()?, Terminal::new(shows_failure)))
    }

    /// `budget`, made to heed the interrupt too.
    pub(crate) fn interruptible(&self, budget: Budget) -> Budget {
        budget.with_cancel_flag(Arc::clone(&self.interrupt))
    }

    /// Does the judge's work, and then clears the progress line.
    pub(crate) fn block_on<T>(&self, work: impl Future<Output = Result<T>>) -> Result<T> {
        let result = pollster::block_on(work);
        self.audience.clear();
        if self.is_interrupted() { Err(cancelled()) } else { result }
    }

    fn is_interrupted(&self) -> bool {
        self.interrupt.load(Ordering::Relaxed)
    }

    /// Does `work` on a thread, which is told to stop and is waited for if the future is dropped.
    async fn in_background<T: Send + 'static>(
        &self,
        work: impl FnOnce(ShouldStop) -> T + Send + 'static,
    ) -> T {
        let ((sender, receiver), interrupt) = (oneshot::channel(), Arc::clone(&self.interrupt));
        let _joined = JoinedOnDrop(Some(thread::spawn(move || {
            let result = work(&|| sender.is_canceled() || interrupt.load(Ordering::Relaxed));
            sender.send(result).ok();
        })));
        receiver.await.expect("the thread sends before it ends")
    }
}

impl Host for SystemHost {
    type Executable = Arc<Executable>;

    async fn run(
        &self,
        executable: &Arc<Executable>,
        input: &str,
        limits: RunLimits,
    ) -> Result<Run> {
        let (executable, input) = (Arc::clone(executable), input.to_owned());
        self.in_background(move |should_stop| executable.run(&input, limits, should_stop)).await
    }

    async fn run_warm(
        &self,
        executable: &Arc<Executable>,
        input: &str,
        limits: RunLimits,
    ) -> Option<Run> {
        executable.warm.as_ref().filter(|warm| warm.suits(input))?;
        let (executable, input) = (Arc::clone(executable), input.to_owned());
        let run = move |should_stop: ShouldStop| {
            executable.warm.as_ref()?.run(&input, limits, should_stop)
        };
        self.in_background(run).await
    }

    async fn prepare_watch(&self, executable: &Arc<Executable>) -> bool {
        let executable = Arc::clone(executable);
        self.in_background(move |should_stop| {
            executable.watch.as_ref().is_some_and(|it| it.build(should_stop))
        })
        .await
    }

    async fn run_watched(
        &self,
        executable: &Arc<Executable>,
        input: &str,
        limits: RunLimits,
        orders: &str,
    ) -> Option<Run> {
        let (executable, input, orders) =
            (Arc::clone(executable), input.to_owned(), orders.to_owned());
        self.in_background(move |should_stop| {
            executable.run_watched(&input, limits, &orders, should_stop)
        })
        .await
    }

    fn start_up(&self, executable: &Arc<Executable>) -> Duration {
        executable.start_up.time()
    }

    async fn measure_start_up(&self, executable: &Arc<Executable>) {
        let executable = Arc::clone(executable);
        self.in_background(move |should_stop| {
            executable.start_up.measure_again(executable.folder.path(), should_stop);
        })
        .await;
    }

    fn now(&self) -> Duration {
        self.start.elapsed()
    }

    fn runs_at_once(&self) -> usize {
        thread::available_parallelism().map_or(1, usize::from)
    }

    fn long_bits(&self) -> u32 {
        std::ffi::c_long::BITS
    }

    fn show(&self, activity: Activity) {
        self.audience.show(activity);
    }

    fn show_failure(&self, failure: &Report) {
        self.audience.show_failure(failure);
    }
}

struct JoinedOnDrop(Option<JoinHandle<()>>);

impl Drop for JoinedOnDrop {
    fn drop(&mut self) {
        self.0.take().map(JoinHandle::join);
    }
}

fn cancelled() -> Error {
    Error::new(ErrorKind::Cancelled, message!(judge_interrupted))
}
