//! How each language is built and run. To add one, add a row to [`LANGUAGES`].

use std::path::Path;
use std::time::Duration;

use nthly_lang::{Header, Result};

use crate::files::mistake;

const DEFAULT_SECONDS: f64 = 2.0;
const DEFAULT_MEGABYTES: u64 = 256;

/// The words of a command may hold these names in braces:
///
/// | Name | Stands for |
/// |---|---|
/// | `source` | the copy of the source, in the folder where the commands run |
/// | `home` | the folder of the original |
/// | `program` | a path for the executable |
/// | `main` | the class that has `main` |
/// | `megabytes` | the limit on memory |
/// | `printed` | the last line that the build printed |
pub(super) struct Language {
    pub(super) name: &'static str,
    /// The first is the one that the copy of the source gets.
    pub(super) extensions: &'static [&'static str],
    pub(super) build: &'static [&'static str],
    pub(super) run: &'static [&'static str],
    pub(super) environment: &'static [(&'static str, &'static str)],
    pub(super) allowance: Allowance,
}

/// What judges add to a problem's limits for a language: each a factor, and then a sum.
#[derive(Clone, Copy)]
pub(super) struct Allowance {
    seconds: (f64, f64),
    megabytes: (u64, u64),
}

pub(super) const NATIVE: Allowance = Allowance { seconds: (1.0, 0.0), megabytes: (1, 0) };
const COLLECTED: Allowance = Allowance { seconds: (2.0, 1.0), megabytes: (2, 64) };
const INTERPRETED: Allowance = Allowance { seconds: (3.0, 2.0), megabytes: (2, 64) };

/// Checks the syntax, and names the interpreter itself: a version manager's shim in front of it can
/// take longer than a test.
const PYTHON_BUILD: &str = "import sys
sys.tracebacklimit = 0
compile(open(sys.argv[1], 'rb').read(), sys.argv[1], 'exec')
print(sys.executable)";

const PYTHON: &str = if cfg!(windows) { "python" } else { "python3" };

/// Without this locale, a JVM cannot name a class or a folder in Hangul.
const JVM_ENVIRONMENT: &[(&str, &str)] = &[("LC_ALL", "C.UTF-8")];

#[rustfmt::skip]
const LANGUAGES: [Language; 9] = [
    Language {
        name: "C",
        extensions: &["c"],
        build: &["gcc", "-O2", "-DONLINE_JUDGE", "-iquote", "{home}", "-o", "{program}", "{source}", "-lm"],
        run: &["{program}"],
        environment: &[],
        allowance: NATIVE,
    },
    Language {
        name: "C++",
        extensions: &["cpp", "cc", "cxx", "c++"],
        build: &["g++", "-O2", "-std=gnu++2a", "-DONLINE_JUDGE", "-iquote", "{home}", "-o", "{program}", "{source}"],
        run: &["{program}"],
        environment: &[],
        allowance: NATIVE,
    },
    Language {
        name: "Rust",
        extensions: &["rs"],
        build: &["rustc", "-O", "--edition=2021", "-o", "{program}", "{source}"],
        run: &["{program}"],
        environment: &[],
        allowance: NATIVE,
    },
    Language {
        name: "Go",
        extensions: &["go"],
        build: &["go", "build", "-o", "{program}", "{source}"],
        run: &["{program}"],
        environment: &[],
        allowance: COLLECTED,
    },
    Language {
        name: "Java",
        extensions: &["java"],
        build: &["javac", "-J-XX:-UsePerfData", "-encoding", "UTF-8", "-d", ".", "{source}"],
        run: &["java", "-XX:+UseSerialGC", "-XX:-UsePerfData", "-Xss64m", "-Xmx{megabytes}m", "-cp", ".", "{main}"],
        environment: JVM_ENVIRONMENT,
        allowance: COLLECTED,
    },
    Language {
        name: "Kotlin",
        extensions: &["kt"],
        build: &["kotlinc", "{source}", "-include-runtime", "-d", "solution.jar"],
        run: &["java", "-XX:+UseSerialGC", "-XX:-UsePerfData", "-Xss64m", "-Xmx{megabytes}m", "-jar", "solution.jar"],
        environment: JVM_ENVIRONMENT,
        allowance: COLLECTED,
    },
    Language {
        name: "Python",
        extensions: &["py"],
        build: &[PYTHON, "-c", PYTHON_BUILD, "{source}"],
        run: &["{printed}", "-B", "{source}"],
        environment: &[("PYTHONUTF8", "1"), ("PYTHONPATH", "{home}")],
        allowance: INTERPRETED,
    },
    Language {
        name: "JavaScript",
        extensions: &["js", "cjs"],
        build: &["node", "--check", "{source}"],
        run: &["node", "{source}"],
        environment: &[],
        allowance: INTERPRETED,
    },
    Language {
        name: "JavaScript",
        extensions: &["mjs"],
        build: &["node", "--check", "{source}"],
        run: &["node", "{source}"],
        environment: &[],
        allowance: INTERPRETED,
    },
];

impl Language {
    pub(super) fn of(path: &Path) -> Result<&'static Self> {
        let extension = path.extension().unwrap_or_default();
        let has_it = |it: &&Self| it.extensions.iter().any(|it| extension.eq_ignore_ascii_case(it));
        LANGUAGES.iter().find(has_it).ok_or_else(|| {
            let known = LANGUAGES.map(|it| format!(".{}", it.extensions[0])).join(" ");
            mistake(format!("cannot tell the language of {}", path.display())).with_help(format!(
                "the extensions are {known}\nany other solution runs as `nthly check PROBLEM -- COMMAND…`"
            ))
        })
    }
}

/// The limits that the user gave, which are exact, and the header's, which get an allowance.
#[derive(Clone, Copy)]
pub(crate) struct Allowed<'a> {
    pub(crate) header: &'a Header,
    pub(crate) seconds: Option<f64>,
    pub(crate) megabytes: Option<u64>,
}

impl Allowed<'_> {
    pub(super) fn time(&self, Allowance { seconds: (factor, more), .. }: Allowance) -> Duration {
        let usual = self.header.seconds.unwrap_or(DEFAULT_SECONDS) * factor + more;
        Duration::try_from_secs_f64(self.seconds.unwrap_or(usual)).unwrap_or(Duration::MAX)
    }

    pub(super) fn megabytes(&self, Allowance { megabytes: (factor, more), .. }: Allowance) -> u64 {
        let stated = self.header.megabytes.unwrap_or(DEFAULT_MEGABYTES);
        self.megabytes.unwrap_or(stated.saturating_mul(factor).saturating_add(more))
    }
}
