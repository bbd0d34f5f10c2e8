//! Runs one command within limits, and leaves none of its processes behind.
//!
//! A run is charged for the time that it computes or sleeps, and not for the time that it waits for
//! a core, so a busy machine changes no verdict.
//!
//! Its input and its messages are files, so neither can block the judge. Its output is a pipe,
//! since a file would be emptied each time that the program opens `/dev/stdout`.

#[cfg(all(unix, not(target_os = "macos")))]
mod linux;
#[cfg(target_os = "macos")]
mod macos;
#[cfg(unix)]
mod unix;
#[cfg(windows)]
mod windows;

use std::fs::{self, File};
use std::io::{self, Read, Seek, SeekFrom, Write};
use std::path::Path;
use std::process::{Command, Stdio};
use std::sync::mpsc::{self, Receiver, RecvTimeoutError};
use std::thread;
use std::time::{Duration, Instant};

use nthly_judge::{Run, RunEnd, RunLimits};

#[cfg(unix)]
pub(super) use self::unix::{ProcessTree, end_of, raise_stack};
#[cfg(windows)]
pub(super) use self::windows::{ProcessTree, end_of, raise_stack};
use super::ShouldStop;

/// The first pause between two looks at a process. Later ones grow with its age, up to the longest.
const SHORTEST_PAUSE: Duration = Duration::from_millis(1);
const LONGEST_PAUSE: Duration = Duration::from_millis(10);
/// A run that is never seen to compute or sleep ends at this many times its limit, and 10 s.
const MOST_STRETCH: u32 = 20;
/// How long the output is waited for, if a process that has left the tree still holds the pipe.
const LAST_OUTPUT_WAIT: Duration = Duration::from_secs(2);
/// How much of standard error is kept. A program may write any amount there.
const STDERR_BYTES: u64 = 1 << 20;

/// What a process and its children have used so far.
#[derive(Clone, Copy, Default)]
pub(super) struct ResourceUse {
    pub(super) cpu: Duration,
    /// The sum of each one's peak of resident memory.
    pub(super) peak_bytes: u64,
}

impl ResourceUse {
    fn max(self, other: Self) -> Self {
        Self { cpu: self.cpu.max(other.cpu), peak_bytes: self.peak_bytes.max(other.peak_bytes) }
    }

    pub(super) fn is_past_memory(self, limits: RunLimits) -> bool {
        self.peak_bytes > limits.megabytes.saturating_mul(1 << 20)
    }
}

/// One run of a command.
pub(super) struct Launch<'a> {
    pub(super) command: Command,
    pub(super) input: &'a str,
    pub(super) limits: RunLimits,
    /// Where the files of its streams are kept.
    pub(super) folder: &'a Path,
    /// A file that counts as its output, if it writes to it.
    pub(super) output_file: Option<&'a Path>,
}

impl Launch<'_> {
    /// Runs it until it ends or passes a limit. There is no result if `should_stop` says so first.
    pub(super) fn run(self, should_stop: ShouldStop) -> io::Result<Option<Run>> {
        let Self { mut command, input, limits, folder, output_file } = self;
        let mut stdin = tempfile::tempfile_in(folder)?;
        stdin.write_all(input.as_bytes())?;
        stdin.rewind()?;
        // Appending lets the file be emptied under the program without leaving a hole.
        let stderr = tempfile::Builder::new().append(true).tempfile_in(folder)?;
        let stderr = stderr.as_file();
        command.stdin(stdin).stdout(Stdio::piped()).stderr(stderr.try_clone()?);

        let (tree, _, stdout) = ProcessTree::spawn(command)?;
        let stdout = PipedOutput::new(stdout.take(limits.output_bytes + 1));
        let (start, used, asleep) = (Instant::now(), ResourceUse::default(), Duration::ZERO);
        let mut watch = Watch { tree, stdout, stderr, output_file, limits, start, used, asleep };
        let Some(end) = watch.until_end(should_stop)? else { return Ok(None) };
        watch.into_run(end).map(Some)
    }
}

/// What a thread reads from a pipe, so that it can be waited for with a deadline.
pub(super) struct PipedOutput {
    chunks: Receiver<Vec<u8>>,
    pub(super) bytes: Vec<u8>,
}

impl PipedOutput {
    pub(super) fn new(mut pipe: impl Read + Send + 'static) -> Self {
        let (sender, chunks) = mpsc::sync_channel(64);
        thread::spawn(move || {
            let mut chunk = vec![0; 1 << 16];
            while let Ok(len @ 1..) = pipe.read(&mut chunk)
                && sender.send(chunk[..len].to_vec()).is_ok()
            {}
        });
        Self { chunks, bytes: Vec::new() }
    }

    /// Adds the next bytes that come before `deadline`.
    pub(super) fn take_some(&mut self, deadline: Instant) -> Result<(), RecvTimeoutError> {
        let wait =
            deadline.checked_duration_since(Instant::now()).ok_or(RecvTimeoutError::Timeout)?;
        self.chunks.recv_timeout(wait).map(|chunk| self.bytes.extend(chunk))
    }

    /// Adds all that comes before `deadline`, and returns whether the pipe has closed.
    fn take_all(&mut self, deadline: Instant) -> bool {
        loop {
            if let Err(end) = self.take_some(deadline) {
                return end == RecvTimeoutError::Disconnected;
            }
        }
    }
}

struct Watch<'a> {
    tree: ProcessTree,
    stdout: PipedOutput,
    stderr: &'a File,
    output_file: Option<&'a Path>,
    limits: RunLimits,
    start: Instant,
    used: ResourceUse,
    /// For how long none of its threads was ready to run.
    asleep: Duration,
}

impl Watch<'_> {
    fn until_end(&mut self, should_stop: ShouldStop) -> io::Result<Option<RunEnd>> {
        let mut closed_at = None;
        while !should_stop() {
            if let Some(status) = self.tree.try_wait()? {
                return Ok(Some(end_of(status)));
            }
            self.used = self.used.max(self.tree.look());
            if let Some(end) = self.limit_passed() {
                return Ok(Some(end));
            }
            if self.stderr.metadata()?.len() > 16 * STDERR_BYTES {
                // Where a file that is open for appending cannot be cut, the limit on time bounds
                // it.
                let _ = self.stderr.set_len(0);
            }
            let (now, printed) = (Instant::now(), self.stdout.bytes.len());
            let pause = ((now - self.start) / 8).clamp(SHORTEST_PAUSE, LONGEST_PAUSE);
            if self.stdout.take_all(now + pause) {
                // A process most often closes its output because it is just ending.
                let closed_for = closed_at.get_or_insert_with(Instant::now).elapsed();
                thread::sleep(closed_for.clamp(SHORTEST_PAUSE / 10, pause));
            }
            if self.stdout.bytes.len() == printed && self.tree.is_asleep() {
                self.asleep += now.elapsed().min(2 * pause);
            }
        }
        Ok(None)
    }

    fn time(&self) -> Duration {
        (self.used.cpu + self.asleep).min(self.start.elapsed())
    }

    fn written_to_file(&self) -> u64 {
        self.output_file.and_then(|path| fs::metadata(path).ok()).map_or(0, |it| it.len())
    }

    fn limit_passed(&self) -> Option<RunEnd> {
        let RunLimits { time, output_bytes, .. } = self.limits;
        let stretched = self.start.elapsed().saturating_sub(Duration::from_secs(10)) / MOST_STRETCH;
        if self.used.is_past_memory(self.limits) {
            Some(RunEnd::OutOfMemory)
        } else if self.written_to_file().max(self.stdout.bytes.len() as u64) > output_bytes {
            Some(RunEnd::TooMuchOutput)
        } else {
            (self.time().max(stretched) > time).then_some(RunEnd::OutOfTime)
        }
    }

    fn into_run(mut self, end: RunEnd) -> io::Result<Run> {
        self.used = self.used.max(self.tree.finish());
        let time = self.time();
        self.stdout.take_all(Instant::now() + LAST_OUTPUT_WAIT);
        let end = self.limit_passed().unwrap_or(end);
        let stdout = match self.output_file {
            Some(path) if self.written_to_file() > 0 => {
                read(&File::open(path)?, 0, self.limits.output_bytes)?
            }
            _ => String::from_utf8_lossy(&self.stdout.bytes).into_owned(),
        };
        let stderr_start = self.stderr.metadata()?.len().saturating_sub(STDERR_BYTES);
        let stderr = read(self.stderr, stderr_start, STDERR_BYTES)?;
        let peak_bytes = Some(self.used.peak_bytes).filter(|bytes| *bytes > 0);
        Ok(Run { end, stdout, stderr, time, peak_bytes })
    }
}

fn read(mut file: &File, start: u64, most: u64) -> io::Result<String> {
    let mut bytes = Vec::new();
    file.seek(SeekFrom::Start(start))?;
    file.take(most).read_to_end(&mut bytes)?;
    Ok(String::from_utf8_lossy(&bytes).into_owned())
}
