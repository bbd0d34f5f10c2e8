//! An output that is always off in one way: by 1, or as if the input were.

use std::collections::HashSet;
use std::time::Duration;

use nthly_core::Int;
use nthly_lang::{Domain, ErrorKind, Result, TextInput};
use nthly_text::{Message, message};

use super::{Cause, CauseKind};
use crate::examiner::{Examiner, Trial, WarmTrust};
use crate::host::Host;
use crate::inputs::{NotedRead, Suite, TestMaker, TestPlan};
use crate::solution::Solution;

/// A relation must explain this many wrong outputs, and hold on this many tests of every stage.
const WRONG_OUTPUTS: usize = 5;
const FURTHER_TESTS: usize = 8;
/// The size of the suite that those are taken from.
const SUITE: usize = 48;
/// After twice that many, no test is started after this long. It is also the most that one gets.
const TIME: Duration = Duration::from_secs(2);
/// The names that may be moved or swapped, from the start of the input.
const NAMES: usize = 6;

enum Relation {
    /// Each number of the answer is moved by this much.
    Output(i64),
    /// The answer is that to an input in which each value of this name is moved.
    Moved(String, i64),
    Swapped(String, String),
}

/// A relation that no test has refuted.
struct Candidate {
    relation: Relation,
    tests: usize,
    wrong_outputs: usize,
}

pub(super) async fn cause<H: Host>(
    examiner: &Examiner<'_, H>,
    solution: &Solution<H::Executable>,
    plan: TestPlan,
) -> Result<Option<Cause>> {
    let Examiner { host, maker, trials, .. } = examiner;
    let Some(first) = trials.borrow().first().map(|it| it.input.clone()) else { return Ok(None) };
    if maker.has_judge_block {
        return Ok(None);
    }
    let deadline = host.now() + TIME;
    let mut candidates =
        Vec::from_iter(relations(&maker.reads_of(&first)?).map(|relation| Candidate {
            relation,
            tests: 0,
            wrong_outputs: 0,
        }));
    let (mut compared, mut further, mut done) = (HashSet::new(), None, 0);
    loop {
        // The latest are wrong outputs, which refute the most.
        for trial in trials.borrow().iter().rev().filter(|it| compared.insert(it.input.clone())) {
            candidates = survivors(candidates, trial, maker)?;
        }
        let is_settled = |it: &Candidate| it.wrong_outputs >= WRONG_OUTPUTS;
        if candidates.is_empty()
            || done >= 2 * FURTHER_TESTS && host.now() > deadline
            || done >= FURTHER_TESTS && candidates.iter().any(is_settled)
        {
            break;
        }
        if further.is_none() {
            let (mut suite, mut tests) =
                (Suite::new(maker, TestPlan { tests: SUITE, ..plan }), Vec::new());
            while let Some((_, test)) = suite.next()? {
                tests.extend(Trial::suits(&test.input).then_some(test));
            }
            // Every few, so that the first come from all stages.
            let mut tests = Vec::from_iter(tests.into_iter().rev().enumerate());
            tests.sort_by_key(|(place, _)| place % (SUITE / FURTHER_TESTS));
            further = Some(tests.into_iter().map(|(_, test)| test));
        }
        let Some(test) = further.iter_mut().flatten().find(|it| !compared.contains(&it.input))
        else {
            break;
        };
        examiner
            .examine(solution, &test, solution.limits.time.min(TIME), WarmTrust::Passes)
            .await?;
        done += 1;
    }
    let found = candidates.into_iter().find(|it| it.wrong_outputs >= WRONG_OUTPUTS);
    Ok(found.map(|it| Cause::new(CauseKind::Shifted, None, it.relation.said(it.tests))))
}

fn relations(reads: &[NotedRead]) -> impl Iterator<Item = Relation> + use<> {
    let mut names: Vec<(&str, bool)> = Vec::new();
    for read in reads {
        let is_single = matches!(read.domain, Domain::Int { .. });
        let is_number = is_single || matches!(read.domain, Domain::Ints { .. });
        if is_number && names.len() < NAMES && names.iter().all(|(known, _)| *known != read.name) {
            names.push((&read.name, is_single));
        }
    }
    let mut relations = vec![Relation::Output(1), Relation::Output(-1)];
    for (place, &(name, is_single)) in names.iter().enumerate() {
        relations.extend([1, -1].map(|step| Relation::Moved(name.into(), step)));
        let partners = names[..place].iter().filter(|other| is_single && other.1);
        relations.extend(partners.map(|other| Relation::Swapped(other.0.into(), name.into())));
    }
    relations.into_iter()
}

fn survivors(
    candidates: Vec<Candidate>,
    trial: &Trial,
    maker: &TestMaker,
) -> Result<Vec<Candidate>> {
    let mut left = Vec::new();
    for mut candidate in candidates {
        if let Some(predicted) = candidate.relation.predict(trial, maker)? {
            if trial
                .got
                .as_ref()
                .is_none_or(|got| !got.split_whitespace().eq(predicted.split_whitespace()))
            {
                continue;
            }
            candidate.tests += 1;
            candidate.wrong_outputs += usize::from(!trial.has_passed);
        }
        left.push(candidate);
    }
    Ok(left)
}

impl Relation {
    /// The output that it says a solution gives, unless the input that it leads to has no answer.
    fn predict(&self, trial: &Trial, maker: &TestMaker) -> Result<Option<String>> {
        let moved = |token: &str, step: i64| {
            token.parse::<Int>().map_or(token.to_owned(), |it| (it + step).to_string())
        };
        if let Self::Output(step) = self {
            return Ok(Some(
                Vec::from_iter(trial.expected.split_whitespace().map(|it| moved(it, *step)))
                    .join(" "),
            ));
        }
        let mut reads = maker.reads_of(&trial.input)?;
        let places =
            |name: &str| Vec::from_iter((0..reads.len()).filter(|it| reads[*it].name == name));
        match self {
            Self::Moved(name, step) => {
                let tokens =
                    reads.iter_mut().filter(|it| it.name == *name).flat_map(|it| &mut it.tokens);
                tokens.for_each(|token| *token = moved(token, *step));
            }
            Self::Swapped(one, other) => {
                places(one)
                    .into_iter()
                    .zip(places(other))
                    .for_each(|(one, other)| reads.swap(one, other));
            }
            Self::Output(_) => {}
        }
        let input = Vec::from_iter(reads.into_iter().flat_map(|it| it.tokens)).join(" ");
        match maker.solve(&mut TextInput::new(&input)) {
            Err(error) if error.kind() == ErrorKind::Cancelled => Err(error),
            answer => Ok(answer.ok().flatten()),
        }
    }

    fn said(&self, tests: usize) -> Message {
        match self {
            Self::Output(1) => message!(cause_one_more, tests),
            Self::Output(_) => message!(cause_one_less, tests),
            Self::Moved(name, step) => {
                message!(
                    cause_moved,
                    tests,
                    name,
                    moved = format!("{name} {} 1", if *step > 0 { '+' } else { '-' })
                )
            }
            Self::Swapped(one, other) => message!(cause_swapped, tests, one, other),
        }
    }
}
