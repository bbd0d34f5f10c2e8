//! The level burger solved by hand, two ways: the baselines for `RankIndex`.
//! Pass the level through `black_box`, and draw positions uniformly from the whole burger.

use std::hint::select_unpredictable;

pub(crate) struct Burger {
    pub(crate) layers: [u64; 51],
    pub(crate) patties: [u64; 51],
}

impl Burger {
    pub(crate) fn new() -> Self {
        let (mut layers, mut patties) = ([1; 51], [1; 51]);
        for level in 1..=50 {
            layers[level] = 2 * layers[level - 1] + 3;
            patties[level] = 2 * patties[level - 1] + 1;
        }
        Self { layers, patties }
    }

    /// The loop that most accepted solutions use.
    #[inline(never)]
    pub(crate) fn usual(&self, mut level: usize, mut left: u64) -> u64 {
        let mut eaten = 0;
        while left > 0 {
            if left >= self.layers[level] {
                return eaten + self.patties[level];
            }
            left -= 1;
            level -= 1;
            if left > self.layers[level] {
                left -= self.layers[level] + 1;
                eaten += self.patties[level] + 1;
            }
        }
        eaten
    }

    /// What an expert would write: no branch that depends on the position.
    #[inline(never)]
    pub(crate) fn branch_free(&self, level: usize, left: u64) -> u64 {
        let (mut left, mut eaten) = (left as i64, 0);
        for inner in (0..level).rev() {
            left -= 1;
            let half = self.layers[inner] as i64 + 1;
            // The compiler turns a plain mask back into a branch.
            let is_past = left >= half;
            left = select_unpredictable(is_past, left - half, left);
            eaten += select_unpredictable(is_past, self.patties[inner] + 1, 0);
        }
        eaten + u64::from(left > 0)
    }
}
