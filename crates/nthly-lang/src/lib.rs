//! The `.nth` language.
