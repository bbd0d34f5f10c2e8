//! What nthly says to a person, as data that becomes an English or Korean sentence at the edge.
//!
//! ```
//! use nthly_text::{Language, message};
//!
//! let mistake = message!(unknown_language, typed = "fr");
//! assert_eq!(mistake.say(Language::English), "there is no language `fr`: choose `ko` or `en`");
//! assert!(mistake.say(Language::Korean).starts_with("지원하지 않는 언어입니다"));
//! ```
//!
//! The sentences are in `locales/`, in [Fluent](https://projectfluent.org). None is parsed until
//! one is said.

mod engine;
mod language;
mod message;
mod sentences;

pub use engine::{abridged, advice};
pub use language::Language;
pub use message::{Argument, Message};

/// A type for each message, with a field for each argument, for [`message!`] to check against.
#[doc(hidden)]
#[allow(non_camel_case_types, missing_docs)]
pub mod declarations {
    include!(concat!(env!("OUT_DIR"), "/declarations.rs"));
}
