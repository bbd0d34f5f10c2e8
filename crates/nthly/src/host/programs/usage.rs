//! What a process group uses, from Linux's `/proc`. Where there is none, it seems to use nothing.

use std::fs;
use std::path::{Path, PathBuf};
use std::time::Duration;

pub(super) struct Group {
    leader: u32,
    /// Each process's folder in `/proc`.
    members: Vec<PathBuf>,
}

impl Group {
    pub(super) fn led_by(leader: u32) -> Self {
        Self { leader, members: vec![format!("/proc/{leader}").into()] }
    }

    /// Finds the processes that the leader has started. This reads a file for every process there is.
    pub(super) fn find_members(&mut self) {
        let is_member = |process: &PathBuf| {
            let stat = fs::read_to_string(process.join("stat")).unwrap_or_default();
            // The name may hold anything. After it come the state, the parent and the group.
            let group = stat.rsplit_once(')').and_then(|(_, rest)| rest.split_whitespace().nth(2));
            group.and_then(|group| group.parse().ok()) == Some(self.leader)
        };
        self.members = entries(Path::new("/proc")).filter(is_member).collect();
    }

    /// The sum of each member's peak of resident memory.
    pub(super) fn peak_megabytes(&self) -> u64 {
        let kilobytes = |process: &PathBuf| -> Option<u64> {
            let status = fs::read_to_string(process.join("status")).ok()?;
            status.split_once("VmHWM:")?.1.split_whitespace().next()?.parse().ok()
        };
        self.members.iter().filter_map(kilobytes).sum::<u64>() / 1024
    }

    /// The longest that any of its threads has been ready to run, but had no core.
    pub(super) fn time_queued(&self) -> Duration {
        let nanoseconds = |thread: PathBuf| -> Option<u64> {
            fs::read_to_string(thread.join("schedstat")).ok()?.split(' ').nth(1)?.parse().ok()
        };
        let threads = self.members.iter().flat_map(|process| entries(&process.join("task")));
        Duration::from_nanos(threads.filter_map(nanoseconds).max().unwrap_or(0))
    }
}

fn entries(folder: &Path) -> impl Iterator<Item = PathBuf> + use<> {
    fs::read_dir(folder).into_iter().flatten().flatten().map(|entry| entry.path())
}
