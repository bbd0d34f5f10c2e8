//! How clauses match, and what a memo tells apart.

use nthly_lang::eval;

#[test]
fn equal_arguments_that_print_differently_are_different_calls() {
    assert_eq!(
        eval("f(x) = str(x); print(f(true), f(1), f(0), f(false))").unwrap(),
        "true 1 0 false\n"
    );
}

#[test]
fn a_literal_matches_whatever_equals_it() {
    let program =
        r#"f(1) = 1; f(false) = 2; f("") = 3; f(x) = 4; print(f(true), f(0), f([]), f(2))"#;
    assert_eq!(eval(program).unwrap(), "1 2 3 4\n");
}
