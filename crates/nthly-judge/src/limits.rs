//! What one run of a solution may use.

use std::time::Duration;

use nthly_lang::Header;

use crate::inputs::MOST_ANSWER_BYTES;

const DEFAULT_SECONDS: f64 = 2.0;
const DEFAULT_MEGABYTES: u64 = 256;

/// What judges add to a problem's limits for a kind of language.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Allowance {
    /// Nothing.
    Native,
    /// For a language with a garbage collector, such as Java.
    Collected,
    /// For a language such as Python.
    Interpreted,
}

/// The limits on one run.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct RunLimits {
    /// Its time, without its runtime's start-up.
    pub time: Duration,
    /// Its memory, in units of 2^20 bytes.
    pub megabytes: u64,
    /// Its output.
    pub output_bytes: u64,
}

impl RunLimits {
    /// A problem's limits, for a kind of language.
    pub fn new(header: &Header, allowance: Allowance) -> Self {
        let stated = header.seconds.unwrap_or(DEFAULT_SECONDS);
        let seconds = match allowance {
            _ if header.extra_time == Some(false) => stated,
            Allowance::Native => stated,
            Allowance::Collected => 2.0 * stated + 1.0,
            Allowance::Interpreted => 3.0 * stated + 2.0,
        };
        let megabytes = match (allowance, header.megabytes.unwrap_or(DEFAULT_MEGABYTES)) {
            (Allowance::Native, stated) => stated,
            (_, stated) => stated.saturating_mul(2).saturating_add(64),
        };
        Self { time: Duration::ZERO, megabytes, output_bytes: MOST_ANSWER_BYTES as u64 }
            .with_seconds(seconds)
    }

    /// The same with another limit on time.
    #[must_use]
    pub fn with_seconds(self, seconds: f64) -> Self {
        Self { time: Duration::try_from_secs_f64(seconds).unwrap_or(Duration::MAX), ..self }
    }
}
