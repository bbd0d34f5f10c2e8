//! The names that are written in the language itself.

/// Each name of the prelude and its file, which the build script lists.
pub(crate) const PRELUDE: &[(&str, &str)] = include!(concat!(env!("OUT_DIR"), "/prelude.rs"));
