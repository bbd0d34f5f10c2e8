//! The names that explanations give to sequences.

use std::sync::Arc;

/// The name of a sequence, and of the rule that made it. Plain text is its own rule.
///
/// ```
/// # use nthly_core::{Label, Seq};
/// let patty = Seq::from("P").labelled(Label::of_call("burger", "burger(0)"));
/// assert_eq!(patty.label(), Some("burger(0)"));
/// ```
#[derive(Clone, Debug)]
pub struct Label {
    pub(crate) rule: Arc<str>,
    pub(crate) text: Arc<str>,
}

impl Label {
    /// The label of a call of `rule`, written as `text`.
    pub fn of_call(rule: impl Into<Arc<str>>, text: impl Into<Arc<str>>) -> Self {
        Self { rule: rule.into(), text: text.into() }
    }
}

impl<T: Into<Arc<str>>> From<T> for Label {
    fn from(text: T) -> Self {
        let text = text.into();
        Self { rule: text.clone(), text }
    }
}
