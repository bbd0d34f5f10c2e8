//! Ctrl-C and its kin, for the commands that have something to keep or to clean up.

use std::ffi::c_int;
use std::sync::Arc;
use std::sync::atomic::AtomicBool;

use nthly_lang::{Error, Result};
use nthly_text::message;
use signal_hook::consts::signal::*;

use crate::files::reason;

/// From now on Ctrl-C, a hang-up or a request to quit sets the returned flag, and does not end the
/// process.
pub(crate) fn catch() -> Result<Arc<AtomicBool>> {
    let flag = Arc::new(AtomicBool::new(false));
    for signal in signals() {
        signal_hook::flag::register(signal, Arc::clone(&flag)).map_err(|error| {
            Error::mistake(message!(judge_cannot_catch, reason = reason(&error)))
        })?;
    }
    Ok(flag)
}

#[cfg(windows)]
fn signals() -> impl Iterator<Item = c_int> {
    [SIGINT, SIGTERM, SIGBREAK].into_iter()
}

/// Under `nohup`, a hang-up stays ignored.
#[cfg(unix)]
#[allow(unsafe_code)]
fn signals() -> impl Iterator<Item = c_int> {
    // SAFETY: all zeros are a valid `sigaction`, and with no new action the call only writes to it.
    let hang_up = unsafe {
        let mut action: libc::sigaction = std::mem::zeroed();
        libc::sigaction(SIGHUP, std::ptr::null(), &mut action);
        action.sa_sigaction
    };
    [SIGINT, SIGTERM, SIGQUIT].into_iter().chain((hang_up != libc::SIG_IGN).then_some(SIGHUP))
}
