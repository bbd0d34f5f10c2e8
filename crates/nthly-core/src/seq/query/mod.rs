//! The public queries. Each checks its arguments, and leaves the way to an answer to [`strategy`].

mod equal;
mod height;
mod letters;
mod limit;
mod measure;
mod pattern;
mod position;
mod shorthand;
mod strategy;
mod substitute;
mod total;
mod trace;

pub use self::measure::Measure;
