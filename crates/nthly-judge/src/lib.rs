//! The judge of nthly: makes a problem's tests, gives verdicts and shrinks a failing input.
