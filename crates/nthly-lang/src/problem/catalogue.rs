//! The problems that come with nthly. The build script lists the files of `catalogue/`.

use super::Problem;
use crate::error::{excerpt, nearest};
use crate::source::tidy;
use crate::{Error, Result};

/// Each problem's id and other names, and its file.
const CATALOGUE: &[(&[&str], &str)] = include!(concat!(env!("OUT_DIR"), "/catalogue.rs"));

impl Problem {
    /// The whole catalogue, by id.
    ///
    /// ```
    /// # use nthly_lang::Problem;
    /// assert!(Problem::catalogue().any(|problem| problem.id() == "boj-1074"));
    /// ```
    pub fn catalogue() -> impl Iterator<Item = Self> {
        CATALOGUE.iter().map(|(names, text)| Self::new(names[0], text))
    }

    /// The catalogue's problem with this id or name, in any letter case and with any spacing.
    /// For an unknown one, the error's help gives the nearest name.
    ///
    /// ```
    /// # use nthly_lang::Problem;
    /// assert_eq!(Problem::find("MOO")?.id(), "boj-5904");
    /// # Ok::<(), nthly_lang::Error>(())
    /// ```
    pub fn find(name: &str) -> Result<Self> {
        let fold = |name: &str| -> String {
            name.chars()
                .filter(|it| !it.is_whitespace() && !"-_".contains(*it))
                .flat_map(char::to_lowercase)
                .collect()
        };
        let typed = tidy(name);
        let wanted = fold(&typed);
        let mut problems = CATALOGUE.iter();
        if let Some((names, text)) =
            problems.find(|(names, _)| names.iter().any(|name| fold(name) == wanted))
        {
            return Ok(Self::new(names[0], text));
        }
        let names = || CATALOGUE.iter().flat_map(|(names, _)| names.iter().copied());
        let containing =
            names().find(|name| wanted.chars().count() > 1 && fold(name).contains(&wanted));
        let near = nearest(&excerpt(&typed), names())
            .filter(|(slips, _)| *slips <= 1 || containing.is_none());
        let suggestion = near.map(|(_, name)| name).or(containing).unwrap_or_default();
        let error = Error::mistake(format!("there is no problem named `{}`", excerpt(&typed)));
        Err(error.with_help(format!(
            "the nearest name is `{suggestion}`, and `nthly list` shows them all"
        )))
    }
}
