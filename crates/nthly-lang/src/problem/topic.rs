//! What a problem teaches.

use nthly_text::{Language, Message};

use super::catalogue::folded;
use crate::source::tidy;

/// The catalogue's topics, with their Korean names.
const KOREAN: [(&str, &str); 13] = [
    ("binary-search", "이분 탐색"),
    ("bits", "비트 연산"),
    ("digits", "자릿수"),
    ("divide-and-conquer", "분할 정복"),
    ("fast-powers", "빠른 거듭제곱"),
    ("grids", "격자"),
    ("math", "수학"),
    ("matrices", "행렬"),
    ("recursion", "재귀"),
    ("running-sums", "누적 합"),
    ("stacks", "스택"),
    ("strings", "문자열"),
    ("substitution", "치환"),
];

/// An item of a header's `topics`. It may be any text, and the catalogue's have Korean names.
///
/// ```
/// let topics = nthly_lang::Problem::find("snail")?.header()?.topics;
/// assert!(topics[1].is_named("Binary Search") && topics[1].is_named("이분탐색"));
/// # Ok::<(), nthly_lang::Error>(())
/// ```
#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct Topic(pub(super) String);

impl Topic {
    /// Its name, which in English is as the header has it.
    pub fn name(&self) -> Message {
        match KOREAN.iter().find(|(english, _)| *english == self.0) {
            Some(&(english, korean)) => Message::bilingual(english, korean),
            None => Message::verbatim(&self.0),
        }
    }

    /// Whether `typed` is its name in either language, in any letter case and with any spacing.
    pub fn is_named(&self, typed: &str) -> bool {
        let typed = tidy(typed);
        Language::ALL.iter().any(|&language| folded(&self.name().say(language)).eq(folded(&typed)))
    }
}
