//! Why a run took too long, and where.

use nthly_text::{Message, message};

use super::errors::line_of_timeout;
use super::growth::Growth;
use super::watcher::WatchedRun;
use super::{Cause, CauseKind};
use crate::compare::excerpt;
use crate::host::RunEnd;
use crate::shrink::Shrunk;
use crate::watch::{Seen, Sighting};

/// A longer answer may itself take the time.
const SHORT_ANSWER: usize = 10_000;
/// A noisy runtime can look slower by less than this factor, which is no match for a loop that was seen stuck.
const CLEAR_GROWTH: u32 = 5;

pub(super) fn cause(least: &Shrunk, growth: Growth, watched: Option<&WatchedRun>) -> Option<Cause> {
    let sightings = watched.map_or(&[][..], |it| &it.sightings);
    let lasting = sightings.iter().find_map(|Sighting { line, seen }| match seen {
        Seen::Loop { rounds, stuck } => Some((*line, rounds, stuck)),
        _ => None,
    });
    let line = lasting.map(|it| it.0).or_else(|| busy_line(sightings));
    let line = line.or_else(|| line_of_timeout(&watched?.run.stderr));
    let is_stuck = lasting.is_some_and(|(.., stuck)| !stuck.is_empty());
    if let Growth::Seen { name, points: [(low, quick), (middle, slow)], failing } = &growth
        && (!is_stuck || *slow > CLEAR_GROWTH * *quick)
    {
        let [low, middle, failing] = [low, middle, failing].map(|it| excerpt(&it.to_string()));
        let [quick, slow] = [quick, slow].map(|it| it.as_millis());
        let grows = message!(cause_slow, name, low, quick, middle, slow, failing);
        let place = line.map(|_| message!(cause_time_goes_here));
        return Some(Cause::new(
            CauseKind::Slow,
            line,
            Message::joined([grows].into_iter().chain(place), " "),
        ));
    }
    let has_short_answer =
        least.failed.expected.as_ref().is_some_and(|it| it.len() <= SHORT_ANSWER);
    let was_seen_to_end = watched.is_some_and(|it| it.run.end == RunEnd::Finished);
    let is_endless = least.test.is_tiny()
        && has_short_answer
        && matches!(growth, Growth::Absent)
        && !was_seen_to_end;
    let message = match lasting {
        Some((_, rounds, stuck)) if !stuck.is_empty() => message!(cause_stuck, rounds, stuck),
        _ if !is_endless => return None,
        Some((_, rounds, _)) => message!(cause_endless_loop, rounds),
        None => message!(cause_endless),
    };
    Some(Cause::new(CauseKind::Endless, line, message))
}

/// The first line of the innermost call that was running at every sample.
fn busy_line(sightings: &[Sighting]) -> Option<usize> {
    let stacks = sightings.iter().filter_map(|it| match &it.seen {
        Seen::Stack(lines) if !lines.is_empty() => Some(lines),
        _ => None,
    });
    let stacks = Vec::from_iter(stacks);
    let shared = stacks.iter().map(|it| it.len()).min()?;
    let level = (0..shared).find(|level| stacks.iter().any(|it| it[*level] != stacks[0][*level]));
    stacks.iter().map(|it| it[level.unwrap_or(shared - 1)]).min()
}
