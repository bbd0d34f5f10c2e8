//! Ctrl-C, for the commands that have something to keep or to clean up.

use std::sync::Arc;
use std::sync::atomic::{AtomicBool, Ordering};

use nthly_lang::Result;

use crate::files::mistake;

/// From now on Ctrl-C, a hang-up or a request to terminate sets the returned flag, and does not end
/// the process. Call it once.
pub(crate) fn catch() -> Result<Arc<AtomicBool>> {
    let flag = Arc::new(AtomicBool::new(false));
    let raised = Arc::clone(&flag);
    ctrlc::set_handler(move || raised.store(true, Ordering::Relaxed))
        .map_err(|error| mistake(format!("cannot catch Ctrl-C: {error}")))?;
    Ok(flag)
}
