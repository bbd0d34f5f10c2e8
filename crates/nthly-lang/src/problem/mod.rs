//! Problem files, and the catalogue of them.

mod catalogue;

use serde::Deserialize;

use crate::syntax::header_span;
use crate::{Error, Result, Source};

/// A program that reads a problem's input and prints its answer, with an optional header.
///
/// ```
/// let snail = nthly_lang::Problem::find("snail")?;
/// assert_eq!(snail.id(), "boj-2869");
/// assert_eq!(snail.header()?.examples[0].input, "2 1 5");
/// # Ok::<(), nthly_lang::Error>(())
/// ```
#[derive(Clone, Debug)]
pub struct Problem {
    id: String,
    source: Source,
}

/// The TOML between the two `---` lines that open a problem file. Every key is optional.
///
/// ```
/// # use nthly_lang::Problem;
/// assert_eq!(Problem::find("snail")?.header()?.megabytes, Some(128));
/// # Ok::<(), nthly_lang::Error>(())
/// ```
#[derive(Clone, Debug, Default, Deserialize)]
#[serde(default, deny_unknown_fields)]
#[non_exhaustive]
pub struct Header {
    /// A short title.
    pub title: Option<String>,
    /// Other names by which the catalogue finds it.
    pub names: Vec<String>,
    /// Where the problem was set.
    pub source: Option<String>,
    /// What is asked.
    pub task: Option<String>,
    /// A solution's limit on time, which is positive.
    pub seconds: Option<f64>,
    /// A solution's limit on memory, which is positive.
    pub megabytes: Option<u64>,
    /// Inputs with their answers.
    pub examples: Vec<Example>,
}

/// An input and its answer.
///
/// ```
/// # use nthly_lang::Problem;
/// assert_eq!(Problem::find("snail")?.header()?.examples[0].output, "4");
/// # Ok::<(), nthly_lang::Error>(())
/// ```
#[derive(Clone, Debug, Deserialize)]
#[serde(deny_unknown_fields)]
#[non_exhaustive]
pub struct Example {
    /// The key `in`.
    #[serde(rename = "in")]
    pub input: String,
    /// The key `out`.
    #[serde(rename = "out")]
    pub output: String,
}

impl Problem {
    /// A user's own problem. `id` is what commands call it, such as its path.
    ///
    /// ```
    /// # use nthly_lang::Problem;
    /// assert_eq!(Problem::new("mine.nth", "read n; n * n").id(), "mine.nth");
    /// ```
    pub fn new(id: impl Into<String>, text: &str) -> Self {
        let id = id.into();
        Self { source: Source::named(&id, text), id }
    }

    /// The catalogue's id, or the one that was given.
    ///
    /// ```
    /// # use nthly_lang::Problem;
    /// assert_eq!(Problem::find("z")?.id(), "boj-1074");
    /// # Ok::<(), nthly_lang::Error>(())
    /// ```
    pub fn id(&self) -> &str {
        &self.id
    }

    /// The whole file, which a [`Session`](crate::Session) runs.
    ///
    /// ```
    /// # use nthly_lang::Problem;
    /// assert!(Problem::find("z")?.source().text().contains("zorder(n)"));
    /// # Ok::<(), nthly_lang::Error>(())
    /// ```
    pub fn source(&self) -> &Source {
        &self.source
    }

    /// The program: the file without its header.
    ///
    /// ```
    /// # use nthly_lang::Problem;
    /// let problem = Problem::new("mine.nth", "---\nseconds = 1\n---\n6 * 7");
    /// assert_eq!(problem.body()?, "6 * 7");
    /// # Ok::<(), nthly_lang::Error>(())
    /// ```
    pub fn body(&self) -> Result<&str> {
        Ok(&self.source.text()[header_span(&self.source)?.map_or(0, |(_, start)| start)..])
    }

    /// Parses the header. Running a problem does not, so that it starts at once.
    ///
    /// ```
    /// # use nthly_lang::Problem;
    /// let problem = Problem::new("mine.nth", "---\nseconds = 1\n---\n6 * 7");
    /// assert_eq!(problem.header()?.seconds, Some(1.0));
    /// # Ok::<(), nthly_lang::Error>(())
    /// ```
    pub fn header(&self) -> Result<Header> {
        let Some((span, _)) = header_span(&self.source)? else { return Ok(Header::default()) };
        let text = &self.source.text()[span.clone()];
        let mistake = |message: &str, within: std::ops::Range<usize>| {
            let error = Error::mistake(format!("in the header: {}", message.trim_end()));
            let [start, end] =
                [within.start, within.end].map(|at| span.start + text.floor_char_boundary(at));
            error.at(&self.source, start..end)
        };
        let header: Header = toml::from_str(text)
            .map_err(|error| mistake(error.message(), error.span().unwrap_or(0..0)))?;
        let is_positive = |limit: f64| limit > 0.0 && limit.is_finite();
        for (key, limit) in
            [("seconds", header.seconds), ("megabytes", header.megabytes.map(|it| it as f64))]
        {
            if !limit.is_none_or(is_positive) {
                let start = text.rfind(key).unwrap_or(0);
                return Err(mistake(
                    &format!("`{key}` must be a positive number"),
                    start..start + key.len(),
                ));
            }
        }
        Ok(header)
    }
}
