//! The course: `list`, `show`, and the model solutions.

mod list;
#[path = "../program/mod.rs"]
mod program;
mod show;
mod solutions;

/// What the program prints when it succeeds.
fn printed(arguments: &[&str]) -> String {
    let done = program::nthly().args(arguments).assert().success();
    String::from_utf8(done.get_output().stdout.clone()).unwrap()
}

/// What the program says of a mistake, after printing nothing.
fn mistake(arguments: &[&str]) -> String {
    let done = program::nthly().args(arguments).assert().code(2).stdout("");
    String::from_utf8(done.get_output().stderr.clone()).unwrap()
}
