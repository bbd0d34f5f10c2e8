//! Keeps a JVM or Python running between tests, since starting one takes far longer than most tests.
//!
//! Each test gets the solution's classes loaded afresh, or a fork of the interpreter. Only a small
//! test that ends well and soon counts. The judge runs any other, and any wrong answer that it reports,
//! in a process of its own.

use std::io::Write;
use std::path::PathBuf;
use std::process::{ChildStdin, Stdio};
use std::sync::Mutex;
use std::sync::mpsc::RecvTimeoutError;
use std::time::{Duration, Instant};

use nthly_judge::{Run, RunEnd, RunLimits};

use super::ShouldStop;
use super::command_line::CommandLine;
use super::process::{PipedOutput, ProcessTree};

/// The first runs have processes of their own, so that the report has a time and a memory of those.
const COLD_RUNS: usize = 2;
/// The longest input. On a longer one, library code that is already compiled would be an advantage.
/// It also fits any pipe.
const MOST_INPUT_BYTES: usize = 4000;
/// The time of a run that counts, if a quarter of the limit is no less.
const SOON: Duration = Duration::from_millis(50);
/// How long a runtime is waited for.
const PATIENCE: Duration = Duration::from_secs(3);
/// Keeping runtimes is given up once it has lost this much more time than it has saved.
const MOST_LOSS: Duration = Duration::from_secs(2);
/// What starts each reply, as in `NthlyWarm.java` and `warm.py`. Then come the output's length and the output.
const REPLY_MARK: &[u8] = b"nthly";

pub(super) struct WarmRuntimes {
    line: CommandLine,
    folder: PathBuf,
    start_up: Duration,
    pool: Mutex<RuntimePool>,
}

#[derive(Default)]
struct RuntimePool {
    idle: Vec<WarmRuntime>,
    asked: usize,
    saved: Duration,
    lost: Duration,
}

impl WarmRuntimes {
    /// `start_up` is what a run saves by having one.
    pub(super) fn new(line: CommandLine, folder: PathBuf, start_up: Duration) -> Self {
        Self { line, folder, start_up, pool: Mutex::default() }
    }

    pub(super) fn suits(&self, input: &str) -> bool {
        let mut pool = self.pool();
        pool.asked += 1;
        pool.asked > COLD_RUNS
            && input.len() <= MOST_INPUT_BYTES
            && pool.lost < pool.saved + MOST_LOSS
    }

    pub(super) fn run(
        &self,
        input: &str,
        limits: RunLimits,
        should_stop: ShouldStop,
    ) -> Option<Run> {
        let (start, idle) = (Instant::now(), self.pool().idle.pop());
        let served = idle.or_else(|| self.start(limits, should_stop)).and_then(|mut runtime| {
            let run = runtime.serve(input, limits, should_stop)?;
            self.pool().idle.push(runtime);
            Some(run)
        });
        let run = served.filter(|run| run.time <= SOON.min(limits.time / 4));
        let mut pool = self.pool();
        match run {
            Some(_) => pool.saved += self.start_up,
            None => pool.lost += start.elapsed(),
        }
        run
    }

    fn start(&self, limits: RunLimits, should_stop: ShouldStop) -> Option<WarmRuntime> {
        let mut command = self.line.command();
        command.current_dir(&self.folder).env("TMPDIR", &self.folder);
        command.stdin(Stdio::piped()).stdout(Stdio::piped()).stderr(Stdio::null());
        let (tree, stdin, stdout) = ProcessTree::spawn(command).ok()?;
        let mut runtime = WarmRuntime { tree, stdin: stdin?, stdout: PipedOutput::new(stdout) };
        // Its first reply says that it is ready.
        runtime.reply(limits, None, should_stop).map(|_| runtime)
    }

    fn pool(&self) -> std::sync::MutexGuard<'_, RuntimePool> {
        self.pool.lock().expect("no thread panics")
    }
}

struct WarmRuntime {
    tree: ProcessTree,
    stdin: ChildStdin,
    stdout: PipedOutput,
}

impl WarmRuntime {
    /// After `None`, the runtime is of no further use.
    fn serve(&mut self, input: &str, limits: RunLimits, should_stop: ShouldStop) -> Option<Run> {
        let (before, start) = (self.tree.look().cpu, Instant::now());
        let request = [&(input.len() as u32).to_be_bytes(), input.as_bytes()].concat();
        self.stdin.write_all(&request).ok()?;
        let stdout =
            String::from_utf8_lossy(&self.reply(limits, Some(before + 4 * SOON), should_stop)?)
                .into_owned();
        let (elapsed, used) = (start.elapsed(), self.tree.look());
        let time = used.cpu.saturating_sub(before).min(elapsed);
        let run =
            Run { end: RunEnd::Finished, stdout, stderr: String::new(), time, peak_bytes: None };
        // The clock, too, must be well within the limit, since sleeping counts.
        (!used.is_past_memory(limits) && elapsed < limits.time / 2).then_some(run)
    }

    /// It is not waited for once it has used `most_cpu` in all.
    fn reply(
        &mut self,
        limits: RunLimits,
        most_cpu: Option<Duration>,
        should_stop: ShouldStop,
    ) -> Option<Vec<u8>> {
        let start = Instant::now();
        while !should_stop() && start.elapsed() < PATIENCE {
            let bytes = &mut self.stdout.bytes;
            if bytes.len() >= REPLY_MARK.len() + size_of::<u32>() {
                let (len, output) = bytes.strip_prefix(REPLY_MARK)?.split_first_chunk()?;
                if output.len() >= u32::from_be_bytes(*len) as usize {
                    let output = output.to_vec();
                    bytes.clear();
                    return Some(output);
                }
            }
            match self.stdout.take_some(Instant::now() + SOON) {
                Err(RecvTimeoutError::Disconnected) => return None,
                Err(RecvTimeoutError::Timeout) => {
                    let used = self.tree.look();
                    if used.is_past_memory(limits) || most_cpu.is_some_and(|most| used.cpu > most) {
                        return None;
                    }
                }
                Ok(()) => {}
            }
        }
        None
    }
}
