//! A progress bar on standard error, which appears only on a terminal, and only once work takes long.

use std::time::Duration;

use indicatif::{ProgressBar, ProgressDrawTarget, ProgressFinish, ProgressStyle};

/// Work that ends sooner than this would only make a bar flicker.
const PATIENCE: Duration = Duration::from_millis(500);

/// Clears its line when dropped. Threads may share it.
pub(crate) struct Progress(Option<ProgressBar>);

impl Progress {
    /// A bar that counts to `total` of `things`.
    pub(crate) fn new(things: &'static str, total: u64) -> Self {
        if ProgressDrawTarget::stderr().is_hidden() {
            return Self(None);
        }
        let style = ProgressStyle::with_template("{wide_bar} {pos}/{len} {msg}, {eta} left");
        let bar = ProgressBar::with_draw_target(Some(total), ProgressDrawTarget::hidden())
            .with_style(style.expect("the template is well formed"))
            .with_message(things)
            .with_finish(ProgressFinish::AndClear);
        Self(Some(bar))
    }

    pub(crate) fn advance(&self) {
        let Some(bar) = &self.0 else { return };
        if bar.is_hidden() && bar.elapsed() > PATIENCE {
            bar.set_draw_target(ProgressDrawTarget::stderr());
        }
        bar.inc(1);
    }
}
