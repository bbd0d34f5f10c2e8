//! Runs one command within limits, and leaves none of its processes behind.
//!
//! Its three streams are files. A pipe would block the judge on a program that reads nothing, or
//! that leaves a child holding the other end.

use std::fs::File;
use std::io::{self, Read, Seek, SeekFrom, Write};
use std::path::Path;
use std::process::{Command, ExitStatus};
use std::thread;
use std::time::{Duration, Instant};

use process_wrap::std::{ChildWrapper, CommandWrap};

use super::usage::Group;

/// The first pause between two looks at a process. Later ones grow with its age, up to the longest.
const SHORTEST_PAUSE: Duration = Duration::from_micros(500);
const LONGEST_PAUSE: Duration = Duration::from_millis(4);
/// The time between two searches for a group's members.
const CENSUS_PERIOD: Duration = Duration::from_millis(100);
/// A busy machine stretches the limit on time by no more than this factor.
const MOST_STRETCH: u32 = 4;
/// How much of standard error is kept. A program may write any amount there.
const STDERR_BYTES: u64 = 1 << 20;

#[derive(Clone, Copy)]
pub(crate) struct Limits {
    pub(crate) time: Duration,
    pub(crate) megabytes: u64,
    pub(crate) output_bytes: u64,
}

#[derive(Clone, Copy, Debug)]
pub(crate) enum Ending {
    Exited(ExitStatus),
    OutOfTime,
    OutOfMemory,
    TooMuchOutput,
    /// The caller no longer wanted the result.
    Stopped,
}

pub(crate) struct Run {
    pub(crate) ending: Ending,
    pub(crate) stdout: String,
    pub(crate) stderr: String,
    pub(crate) time: Duration,
}

/// Runs `command` on `input` until it ends, passes a limit, or `should_stop` says so.
/// The files of its streams are in `folder`.
pub(super) fn run(
    mut command: Command,
    input: &str,
    limits: Limits,
    folder: &Path,
    should_stop: &dyn Fn() -> bool,
) -> io::Result<Run> {
    let mut stdin = tempfile::tempfile_in(folder)?;
    stdin.write_all(input.as_bytes())?;
    stdin.rewind()?;
    let stdout = tempfile::tempfile_in(folder)?;
    // Appending lets the file be emptied under the program without leaving a hole.
    let stderr = tempfile::Builder::new().append(true).tempfile_in(folder)?;
    let stderr = stderr.as_file();
    command.stdin(stdin).stdout(stdout.try_clone()?).stderr(stderr.try_clone()?);

    let mut command = CommandWrap::from(command);
    #[cfg(unix)]
    command.wrap(process_wrap::std::ProcessGroup::leader());
    #[cfg(windows)]
    command.wrap(process_wrap::std::JobObject);
    let (mut child, start) = (command.spawn()?, Instant::now());
    let ending = watch(&mut *child, limits, [&stdout, stderr], should_stop);
    let time = start.elapsed();
    // This also ends what a finished program has left running. It fails if there is nothing.
    let _ = child.start_kill();
    child.wait()?;

    let is_cut = stdout.metadata()?.len() > limits.output_bytes;
    let ending = match ending? {
        Ending::Exited(_) if is_cut => Ending::TooMuchOutput,
        ending => ending,
    };
    let stderr_start = stderr.metadata()?.len().saturating_sub(STDERR_BYTES);
    let stderr = read(stderr, stderr_start, STDERR_BYTES)?;
    Ok(Run { ending, stdout: read(&stdout, 0, limits.output_bytes)?, stderr, time })
}

fn watch(
    child: &mut dyn ChildWrapper,
    limits: Limits,
    [stdout, stderr]: [&File; 2],
    should_stop: &dyn Fn() -> bool,
) -> io::Result<Ending> {
    let (start, mut group) = (Instant::now(), Group::led_by(child.id()));
    let mut next_census = CENSUS_PERIOD;
    loop {
        if let Some(status) = child.try_wait()? {
            return Ok(Ending::Exited(status));
        }
        let age = start.elapsed();
        if age >= next_census {
            group.find_members();
            next_census = age + CENSUS_PERIOD;
        }
        if should_stop() {
            return Ok(Ending::Stopped);
        }
        if group.peak_megabytes() > limits.megabytes {
            return Ok(Ending::OutOfMemory);
        }
        if stdout.metadata()?.len() > limits.output_bytes {
            return Ok(Ending::TooMuchOutput);
        }
        // Waiting for a core is not the program's fault, least of all while tests share them.
        if age > limits.time
            && (age / MOST_STRETCH).max(age.saturating_sub(group.time_queued())) > limits.time
        {
            return Ok(Ending::OutOfTime);
        }
        if stderr.metadata()?.len() > 16 * STDERR_BYTES {
            // Where a file that is open for appending cannot be cut, the limit on time bounds it.
            let _ = stderr.set_len(0);
        }
        thread::sleep((age / 8).clamp(SHORTEST_PAUSE, LONGEST_PAUSE));
    }
}

fn read(mut file: &File, start: u64, most: u64) -> io::Result<String> {
    let mut bytes = Vec::new();
    file.seek(SeekFrom::Start(start))?;
    file.take(most).read_to_end(&mut bytes)?;
    Ok(String::from_utf8_lossy(&bytes).into_owned())
}
