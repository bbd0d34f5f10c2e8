//! A process and its children on Unix: a process group.

#![allow(unsafe_code)]

use std::os::unix::process::{CommandExt, ExitStatusExt};
use std::process::{ChildStdin, ChildStdout, Command, ExitStatus};
use std::time::Duration;
use std::{io, mem};

use libc::{c_int, pid_t};
use nthly_judge::RunEnd;
use nthly_text::{Message, message};

use super::ResourceUse;
#[cfg(not(target_os = "macos"))]
use super::linux as system;
#[cfg(target_os = "macos")]
use super::macos as system;

/// Dropping it ends all its processes.
pub(in crate::host) struct ProcessTree {
    leader: pid_t,
    members: Vec<pid_t>,
    /// What the leader used, once it has been waited for.
    reaped: Option<ResourceUse>,
    is_finished: bool,
}

impl ProcessTree {
    /// The command's output must be piped.
    pub(in crate::host) fn spawn(
        mut command: Command,
    ) -> io::Result<(Self, Option<ChildStdin>, ChildStdout)> {
        let mut child = command.process_group(0).spawn()?;
        let leader = child.id() as pid_t;
        let tree = Self { leader, members: vec![leader], reaped: None, is_finished: false };
        let stdout = child.stdout.take().ok_or(io::ErrorKind::BrokenPipe)?;
        system::widen(&stdout);
        Ok((tree, child.stdin.take(), stdout))
    }

    pub(super) fn try_wait(&mut self) -> io::Result<Option<ExitStatus>> {
        self.wait(libc::WNOHANG)
    }

    pub(in crate::host) fn look(&mut self) -> ResourceUse {
        self.members = system::members(self.leader);
        let each = self.members.iter().filter_map(|member| system::used_by(*member));
        each.fold(ResourceUse::default(), |sum, it| ResourceUse {
            cpu: sum.cpu + it.cpu,
            peak_bytes: sum.peak_bytes + it.peak_bytes,
        })
    }

    /// Whether it waits for something other than a core or a disk.
    pub(super) fn is_asleep(&mut self) -> bool {
        let all_sleep = |members: &[pid_t]| {
            !members.is_empty() && members.iter().all(|member| system::is_asleep(*member))
        };
        // A shell sleeps while a child that it has only just started runs.
        all_sleep(&self.members) && all_sleep(&system::members(self.leader))
    }

    /// Ends all that is left of it, and returns what the system has on record for it.
    pub(super) fn finish(&mut self) -> ResourceUse {
        if !mem::replace(&mut self.is_finished, true) {
            // SAFETY: the call takes no pointer. A group's id is not reused while it has a member.
            unsafe { libc::killpg(self.leader, libc::SIGKILL) };
            if self.reaped.is_none() {
                // SAFETY: likewise. This reaches a leader that has moved to another group.
                unsafe { libc::kill(self.leader, libc::SIGKILL) };
                while self.wait(0).is_err_and(|it| it.kind() == io::ErrorKind::Interrupted) {}
            }
        }
        self.reaped.unwrap_or_default()
    }

    fn wait(&mut self, flags: c_int) -> io::Result<Option<ExitStatus>> {
        // SAFETY: all zeros are a valid `rusage`.
        let (mut status, mut usage, mut own) = unsafe { (0, mem::zeroed(), mem::zeroed()) };
        // SAFETY: both pointers are to live values of the right types.
        match unsafe { libc::wait4(self.leader, &mut status, flags, &mut usage) } {
            -1 => return Err(io::Error::last_os_error()),
            0 => return Ok(None),
            _ => {}
        }
        // SAFETY: the pointer is to a live `rusage`.
        unsafe { libc::getrusage(libc::RUSAGE_SELF, &mut own) };
        // Linux starts a child's peak at its parent's, so a peak no higher than ours says nothing.
        let is_its_own = cfg!(target_os = "macos") || usage.ru_maxrss > own.ru_maxrss + OWN_SLACK;
        let peak_bytes = if is_its_own { usage.ru_maxrss as u64 * system::MAXRSS_UNIT } else { 0 };
        let time = |it: libc::timeval| Duration::new(it.tv_sec as u64, it.tv_usec as u32 * 1000);
        self.reaped =
            Some(ResourceUse { cpu: time(usage.ru_utime) + time(usage.ru_stime), peak_bytes });
        Ok(Some(ExitStatus::from_raw(status)))
    }
}

/// The kilobytes by which Linux's two readings of one peak may differ: it counts pages in batches.
const OWN_SLACK: libc::c_long = 4096;

impl Drop for ProcessTree {
    fn drop(&mut self) {
        self.finish();
    }
}

pub(in crate::host) fn end_of(status: ExitStatus) -> RunEnd {
    match (status.code(), status.signal().unwrap_or_default()) {
        (Some(0), _) => RunEnd::Finished,
        (Some(code), _) => RunEnd::Crashed(message!(judge_exit_status, code)),
        (None, number) => RunEnd::Crashed(
            signal_hook::low_level::signal_name(number)
                .map_or_else(|| message!(judge_signal, number), Message::verbatim),
        ),
    }
}

/// Lets the main thread of each later child have a stack of `bytes`, and returns how much it gets.
///
/// Children inherit the limit. Setting it in each would need a `fork`, which copies our page
/// tables.
pub(in crate::host) fn raise_stack(bytes: u64) -> u64 {
    let mut limit = libc::rlimit { rlim_cur: 0, rlim_max: 0 };
    // SAFETY: each pointer is to a live `rlimit`.
    unsafe {
        libc::getrlimit(libc::RLIMIT_STACK, &mut limit);
        limit.rlim_cur = (bytes as libc::rlim_t).min(limit.rlim_max).max(limit.rlim_cur);
        libc::setrlimit(libc::RLIMIT_STACK, &limit);
        libc::getrlimit(libc::RLIMIT_STACK, &mut limit);
    }
    limit.rlim_cur.min(bytes as libc::rlim_t) as _
}
