//! Slips in the command line, and the way on from each.

mod program;

#[test]
fn a_slip_is_a_mistake_that_says_what_to_type() {
    for (arguments, advice) in [
        (&["check", "Cargo.toml", "snail"][..], "nthly check PROBLEM SOURCE"),
        (&["check", "1000", "Cargo.toml"], "--against"),
        (&["mine.nth"], "nthly eval -f FILE"),
        (&["terms", "thue_morse", "--count", "[2]"], "expected an integer"),
        (&["terms", "thue_morse", "--count", "'2'"], "expected an integer"),
    ] {
        let run = program::nthly().args(arguments).assert().code(2).stdout("");
        let said = String::from_utf8_lossy(&run.get_output().stderr);
        assert!(said.contains(advice), "{arguments:?}: {said}");
    }
}
