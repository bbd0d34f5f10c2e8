//! Says when a stage has made its tests, or has tried for long enough.

/// What a stage puts up with between two tests, in inputs that a `require` line rejects.
const PATIENCE: usize = 2000;
/// What an input that chance has made before takes of that. It may have cost a long answer.
const REPEAT_COST: usize = 50;
/// The inputs past a limit after which a stage ends. Each may have cost seconds.
const REFUSALS: usize = 2;

#[derive(Default)]
pub(super) struct StageQuota {
    left: usize,
    patience: usize,
    refusals: usize,
}

impl StageQuota {
    pub(super) fn new(tests: usize) -> Self {
        Self { left: tests, patience: PATIENCE, refusals: 0 }
    }

    pub(super) fn wants_more(&self) -> bool {
        self.left > 0 && self.patience > 0 && !self.is_past_limits()
    }

    pub(super) fn is_past_limits(&self) -> bool {
        self.refusals >= REFUSALS
    }

    pub(super) fn count_test(&mut self) {
        (self.left, self.patience) = (self.left - 1, PATIENCE);
    }

    /// Counts an input that is invalid, or that a list of inputs has twice.
    pub(super) fn count_miss(&mut self) {
        self.patience = self.patience.saturating_sub(1);
    }

    pub(super) fn count_repeat_by_chance(&mut self) {
        self.patience = self.patience.saturating_sub(REPEAT_COST);
    }

    pub(super) fn count_refusal(&mut self) {
        self.refusals += 1;
    }
}
