//! Each model solution is accepted, and is rejected once a bug is planted in it.

use std::fs;

use nthly_lang::Problem;
use serde_json::Value;

use crate::program::nthly;

/// Judges `source`, and gives the report.
fn check(id: &str, extension: &str, source: &str, options: &[&str]) -> Value {
    let folder = tempfile::tempdir().unwrap();
    let path = folder.path().join("Main").with_extension(extension);
    fs::write(&path, source).unwrap();
    let mut command = nthly();
    command.current_dir(&folder).args(["check", id]).arg(path).arg("--json").args(options);
    let done = command.output().unwrap();
    serde_json::from_slice(&done.stdout).unwrap_or_else(|_| panic!("{id}: {done:?}"))
}

#[test]
#[ignore = "needs Python, a JDK and g++"]
fn every_model_solution_is_accepted() {
    let mut rejected = Vec::new();
    for problem in Problem::catalogue() {
        for (extension, source) in problem.solutions() {
            let report = check(problem.id(), extension, source, &["--tests", "15"]);
            if report["verdict"] != "AC" {
                rejected.push(format!("{}.{extension}: {report}", problem.id()));
            }
        }
    }
    assert!(rejected.is_empty(), "{rejected:#?}");
}

/// A problem's id, some text of its solution in Python, and what a learner might write instead.
fn bugs() -> impl Iterator<Item = [&'static str; 3]> {
    let rows = include_str!("bugs.txt").lines().filter(|line| !line.starts_with('#'));
    rows.map(|row| Vec::from_iter(row.split('|').map(str::trim)).try_into().unwrap())
}

fn python(id: &str) -> &'static str {
    Problem::find(id).unwrap().solutions()[0].1
}

#[test]
fn every_problem_has_a_bug_with_one_place_to_go() {
    let ids = Vec::from_iter(Problem::catalogue().map(|problem| problem.id().to_owned()));
    assert_eq!(Vec::from_iter(bugs().map(|[id, ..]| id)), ids);
    for [id, right, _] in bugs() {
        assert_eq!(python(id).matches(right).count(), 1, "{id}");
    }
}

#[test]
#[ignore = "needs Python"]
fn a_default_check_catches_every_planted_bug() {
    let is_caught = |[id, right, wrong]: &[&str; 3]| {
        let report = check(id, "py", &python(id).replace(right, wrong), &[]);
        report["verdict"] == "WA" || report["verdict"] == "RE"
    };
    let missed = Vec::from_iter(bugs().filter(|bug| !is_caught(bug)));
    assert!(missed.is_empty(), "{missed:#?}");
}
