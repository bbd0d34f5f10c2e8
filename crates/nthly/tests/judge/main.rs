//! `nthly check` and `nthly gen`, run as a user would run them.

#![cfg(unix)]

mod against;
mod bench;
mod inputs;
mod languages;
mod misbehaviour;
mod shrinking;
