//! Copies of a solution that say what happens in them.
//!
//! A host builds and runs a copy. It reads its [`Orders`] from the variable [`WATCH_ORDERS`], and
//! writes each [`Sighting`] to standard error. What they mean is decided in `causes`.

mod c_source;
mod sighting;

use std::fmt;
use std::time::Duration;

pub(crate) use self::sighting::{Seen, Sighting};
use crate::function::{FunctionCall, quoted};
use crate::source::{SourceCode, SourceLanguage};

/// The environment variable that holds a watched run's orders.
pub const WATCH_ORDERS: &str = "NTHLY_WATCH";

/// What a watched run is to do.
#[derive(Clone, Copy)]
pub(crate) struct Orders {
    /// After this long it says where it is, and ends.
    pub(crate) time: Duration,
    pub(crate) megabytes: u64,
    pub(crate) replacement: Option<Replacement>,
}

/// Another value in place of each that wraps or is rounded at a site.
#[derive(Clone, Copy)]
pub(crate) struct Replacement {
    pub(crate) site: u32,
    /// Whether it is the nearest to the true value that the type allows, or else just another.
    pub(crate) is_nearest: bool,
}

impl fmt::Display for Orders {
    fn fmt(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        let (site, is_nearest) =
            self.replacement.map_or((-1, false), |it| (it.site.into(), it.is_nearest));
        let [time, site]: [i64; 2] = [self.time.as_millis() as i64, site];
        write!(formatter, "{time} {} {site} {}", self.megabytes, u8::from(is_nearest))
    }
}

/// The files of a watched copy, each with its name. There are none in a language that has no watch.
///
/// `file_name` is what the program's own messages call the source, and `warnings` is what a C or
/// C++ compiler said of it under `-Wconversion`.
///
/// | Language | Files |
/// |---|---|
/// | Python | `watched.py`, which is the whole program |
/// | Java | `NthlyRewriter.java`, which compiles a copy of a source with `NthlyWatch.java` |
/// | C, C++ | `watched` or, if that does not compile, `plain`, with `watch.h` included, and `watch.c` with its headers |
pub fn watch_files(
    source: &SourceCode,
    call: Option<&FunctionCall>,
    file_name: &str,
    warnings: &str,
) -> Vec<(&'static str, String)> {
    let whole = |source: &SourceCode| call.and_then(|call| call.program_around(source, file_name));
    match source.language {
        SourceLanguage::Python => {
            let (program, name) =
                whole(source).map_or((source.text.clone(), file_name), |it| (it, "<driver>"));
            let [watch, program, name, file_name] =
                [include_str!("watch.py"), &program, name, file_name].map(quoted);
            let text = format!(
                "names = {{}}; exec(compile({watch}, '<watch>', 'exec'), names); \
                 names['watch']({program}, {name}, {file_name})\n"
            );
            vec![("watched.py", text)]
        }
        SourceLanguage::Java => vec![
            ("NthlyRewriter.java", include_str!("NthlyRewriter.java").into()),
            ("NthlyWatch.java", include_str!("NthlyWatch.java").into()),
        ],
        SourceLanguage::C | SourceLanguage::Cpp => {
            let checked = SourceCode {
                text: c_source::with_checks(source, file_name, warnings),
                ..source.clone()
            };
            let named = |it| {
                whole(it).unwrap_or_else(|| format!("#line 1 {}\n{}", quoted(file_name), it.text))
            };
            let runtime =
                format!("#define SOLUTION {}\n{}", quoted(file_name), include_str!("c/watch.c"));
            vec![
                ("watched", named(&checked)),
                ("plain", named(source)),
                ("watch.h", include_str!("c/watch.h").into()),
                ("watch.c", runtime),
                ("nthly_unix.h", include_str!("c/unix.h").into()),
                ("nthly_windows.h", include_str!("c/windows.h").into()),
            ]
        }
        _ => Vec::new(),
    }
}
