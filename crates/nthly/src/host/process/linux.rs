//! What processes use, from Linux's `/proc`.

#![allow(unsafe_code)]

use std::fs;
use std::process::ChildStdout;
use std::time::Duration;

use libc::pid_t;

use super::ResourceUse;

pub(super) const MAXRSS_UNIT: u64 = 1024;
/// The unit of times in `/proc`.
const TICK: Duration = Duration::from_millis(10);

pub(super) fn members(group: pid_t) -> Vec<pid_t> {
    // SAFETY: the call takes no pointer.
    ids_in("/proc").filter(|id| unsafe { libc::getpgid(*id) } == group).collect()
}

/// Its time includes that of the children that it has waited for.
pub(super) fn used_by(process: pid_t) -> Option<ResourceUse> {
    let stat = stat(&format!("/proc/{process}"))?;
    let ticks = stat.split(' ').skip(11).take(4).flat_map(str::parse::<u32>).sum::<u32>();
    let kilobytes = || -> Option<u64> {
        let status = fs::read(format!("/proc/{process}/status")).ok()?;
        String::from_utf8_lossy(&status)
            .split_once("VmHWM:")?
            .1
            .split_whitespace()
            .next()?
            .parse()
            .ok()
    };
    Some(ResourceUse { cpu: TICK * ticks, peak_bytes: kilobytes().unwrap_or(0) * 1024 })
}

/// Whether none of its threads is running, ready to run, or waiting for a disk.
pub(super) fn is_asleep(process: pid_t) -> bool {
    let threads = format!("/proc/{process}/task");
    let mut stats = ids_in(&threads).filter_map(|thread| stat(&format!("{threads}/{thread}")));
    stats.all(|stat| !stat.starts_with(['R', 'D']))
}

/// With a larger pipe, a program seldom has to wait for us to read.
pub(super) fn widen(_pipe: &ChildStdout) {
    #[cfg(target_os = "linux")]
    // SAFETY: the descriptor is open, and the call takes no pointer.
    unsafe {
        libc::fcntl(std::os::fd::AsRawFd::as_raw_fd(_pipe), libc::F_SETPIPE_SZ, 1 << 20)
    };
}

/// The fields of a `stat` file from the state on. The name before them may hold anything.
fn stat(folder: &str) -> Option<String> {
    let bytes = fs::read(format!("{folder}/stat")).ok()?;
    Some(String::from_utf8_lossy(&bytes).rsplit_once(") ")?.1.to_owned())
}

fn ids_in(folder: &str) -> impl Iterator<Item = pid_t> + use<> {
    let entries = fs::read_dir(folder).into_iter().flatten().flatten();
    entries.filter_map(|entry| entry.file_name().to_str()?.parse().ok())
}
