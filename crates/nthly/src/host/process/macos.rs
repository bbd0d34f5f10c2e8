//! What processes use, from macOS's `libproc`.

#![allow(unsafe_code)]

use std::mem;
use std::process::ChildStdout;
use std::time::Duration;

use libc::{c_int, pid_t};
use mach2::mach_time::mach_timebase_info;

use super::ResourceUse;

pub(super) const MAXRSS_UNIT: u64 = 1;
/// The most processes of one group that are measured.
const MOST_MEMBERS: usize = 256;

pub(super) fn members(group: pid_t) -> Vec<pid_t> {
    let mut ids = [0; MOST_MEMBERS];
    // SAFETY: the buffer has the number of bytes that the call is told.
    unsafe { libc::proc_listpgrppids(group, ids.as_mut_ptr().cast(), size_of_val(&ids) as c_int) };
    ids.into_iter().filter(|id| *id > 0).collect()
}

/// Its memory is what it holds now. The peak is on record once it has ended.
pub(super) fn used_by(process: pid_t) -> Option<ResourceUse> {
    let task = task(process)?;
    let mut base = mach_timebase_info { numer: 1, denom: 1 };
    // SAFETY: the pointer is to a live value of the right type.
    unsafe { mach_timebase_info(&mut base) };
    let ticks = task.pti_total_user + task.pti_total_system;
    let cpu = Duration::from_nanos(ticks) * base.numer / base.denom;
    Some(ResourceUse { cpu, peak_bytes: task.pti_resident_size })
}

pub(super) fn is_asleep(process: pid_t) -> bool {
    task(process).is_none_or(|task| task.pti_numrunning == 0)
}

/// A pipe's size is fixed here.
pub(super) fn widen(_: &ChildStdout) {}

fn task(process: pid_t) -> Option<libc::proc_taskinfo> {
    let size = size_of::<libc::proc_taskinfo>() as c_int;
    // SAFETY: all zeros are a valid `proc_taskinfo`, and it has the size that the call is told.
    unsafe {
        let mut task: libc::proc_taskinfo = mem::zeroed();
        let written =
            libc::proc_pidinfo(process, libc::PROC_PIDTASKINFO, 0, (&raw mut task).cast(), size);
        (written == size).then_some(task)
    }
}
