//! The description and example of every builtin and every name of the prelude.

use crate::eval::{BUILTINS, PRELUDE};

/// What `help NAME` and the reference page say about one name.
///
/// ```
/// # use nthly_lang::Help;
/// let len = Help::all().find(|help| help.name == "len").unwrap();
/// assert_eq!(len.signature, "len(s, mod=none)");
/// ```
#[derive(Clone, Copy, Debug)]
#[non_exhaustive]
pub struct Help {
    /// The name.
    pub name: &'static str,
    /// The heading that it stands under.
    pub topic: &'static str,
    /// How it is called, such as `find(s, p, k=0)`.
    pub signature: &'static str,
    /// What it gives.
    pub description: &'static str,
    /// A program that uses it.
    pub example: &'static str,
    /// What that program prints, without the last line end.
    pub result: &'static str,
}

impl Help {
    /// Every entry, by topic.
    ///
    /// ```
    /// let find = nthly_lang::Help::all().find(|help| help.name == "find").unwrap();
    /// assert_eq!(nthly_lang::eval(find.example)?.trim_end(), find.result);
    /// # Ok::<(), nthly_lang::Error>(())
    /// ```
    pub fn all() -> impl Iterator<Item = Self> {
        let builtins = BUILTINS.iter().flat_map(|&(topic, builtins)| {
            builtins.iter().map(move |builtin| Self {
                name: builtin.name(),
                topic,
                signature: builtin.signature,
                description: builtin.description,
                example: builtin.example.0,
                result: builtin.example.1,
            })
        });
        builtins.chain(PRELUDE.iter().map(|&(name, text)| Self::of_prelude(name, text)))
    }

    /// The words that cannot be names.
    ///
    /// ```
    /// # use nthly_lang::Help;
    /// assert!(Help::keywords().contains(&"least"));
    /// ```
    pub fn keywords() -> &'static [&'static str] {
        &crate::syntax::KEYWORDS
    }

    /// A file of the prelude opens with four comments: signature, description, example and result.
    fn of_prelude(name: &'static str, text: &'static str) -> Self {
        let mut comments = text.lines().map(|line| line.trim_start_matches("# "));
        let [signature, description, example, result] =
            [(); 4].map(|()| comments.next().unwrap_or_default());
        let (example, result) = (example.trim_start_matches("> "), result);
        Self { name, topic: "The prelude", signature, description, example, result }
    }
}
