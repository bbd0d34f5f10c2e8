//! How each language is built and run. To add one, add a row to [`TOOLCHAINS`].

use std::env;
use std::path::Path;

use nthly_judge::{Allowance, SourceLanguage};
use nthly_lang::{Error, Result};
use nthly_text::message;

type CommandWords = &'static [&'static str];

/// The words of a command may hold these names in braces:
///
/// | Name | Stands for |
/// |---|---|
/// | `folder` | the temporary folder |
/// | `source` | the copy of the source there |
/// | `whole` | the copy, or else the whole program that was made around its function |
/// | `compiled` | that file from where the compiler runs, since one may name a folder in a code page |
/// | `home` | the folder of the original |
/// | `program` | a path for the executable |
/// | `main` | the class that has `main` |
/// | `heap_mb` | the limit on memory, less what a runtime needs beside its heap |
/// | `half_mb`, `quarter_mb` | those parts of the limit on memory |
/// | `compiler` | the tool and the variant that compiled the source |
/// | `c_language` | `c` or `c++` |
/// | `stack`, `stack_mb` | the stack to ask for: in hexadecimal bytes, and in megabytes |
/// | `stack_kb` | the part of the main thread's stack that an interpreter can count on |
/// | `modules`, `interpreter` | the last two lines that the build printed |
pub(crate) struct Toolchain {
    pub(crate) name: &'static str,
    /// The first is the one that the copy of the source gets.
    pub(crate) extensions: CommandWords,
    /// The compiler's names. The first that works is taken.
    pub(super) tools: CommandWords,
    /// What to install to get it, and from where.
    package: &'static str,
    /// An argument with which it ends well, if it is not a stub that only offers to install it.
    pub(super) version: &'static str,
    /// Arguments that are tried in turn until one compiles, such as standards.
    pub(super) variants: CommandWords,
    /// What this system needs to be like a judge's, such as a large stack from the linker.
    pub(super) for_system: CommandWords,
    /// The compiler's arguments. The user's come at `{flags}`, which an interpreter lacks.
    pub(super) build: CommandWords,
    /// The runtime and its arguments, which `run` follows.
    pub(super) runtime: CommandWords,
    pub(super) run: CommandWords,
    /// In place of `run`, what only starts the runtime.
    pub(super) start_up: CommandWords,
    /// In place of `run`, what serves one test after another.
    pub(super) warm: CommandWords,
    /// What the compiler gets too, so that it says where the watch is to look.
    pub(super) survey: CommandWords,
    /// What builds the watched copy from its files in `{folder}/watch`. Each is tried in turn.
    pub(super) watch_builds: &'static [&'static [CommandWords]],
    /// In place of `run`, what runs that copy. A language with no watch has none.
    pub(super) watch_run: CommandWords,
    /// Files for the temporary folder, with their texts.
    pub(super) helpers: &'static [(&'static str, &'static str)],
    /// A variable whose value has a name that is not yet known is left as it is.
    pub(super) environment: &'static [(&'static str, &'static str)],
    pub(super) allowance: Allowance,
    pub(crate) language: SourceLanguage,
}

const NATIVE: Toolchain = Toolchain {
    name: "",
    extensions: &[],
    tools: &[],
    package: "",
    version: "--version",
    variants: &[],
    for_system: &[],
    build: &[],
    runtime: &[],
    run: &["{program}"],
    start_up: &[],
    warm: &[],
    survey: &[],
    watch_builds: &[],
    watch_run: &[],
    helpers: &[],
    environment: &[],
    allowance: Allowance::Native,
    language: SourceLanguage::C,
};

/// The name and the text of a script that Node.js is to run before a solution.
pub(super) const NODE_PRELOAD: (&str, &str) = ("preload.cjs", include_str!("helpers/preload.cjs"));

const IS_MACOS: bool = cfg!(target_os = "macos");

/// The build of a watched copy, up to its source. Where the compiler and the linker can, they have
/// `watch.c` see arithmetic and input.
#[rustfmt::skip]
const C_WATCH: [CommandWords; 5] = [
    &["{compiler}", "-O0", "-g1", "-w", "-D_GLIBCXX_ASSERTIONS"],
    if cfg!(windows) { C_ON_WINDOWS } else { &["-fsanitize=address,bounds,shift-exponent,integer-divide-by-zero,return,vla-bound"] },
    if cfg!(windows) || cfg!(all(target_os = "linux", target_arch = "x86_64")) { &["-ftrapv"] } else { &["-fsanitize=signed-integer-overflow"] },
    if cfg!(windows) { C_WATCH_ON_WINDOWS } else if IS_MACOS { &[] } else { &["-Wl,--wrap=pow,--wrap=_ZNSirsERi,--wrap=scanf,--wrap=__isoc99_scanf,--wrap=__isoc23_scanf"] },
    &["-DONLINE_JUDGE", "-DBOJ", "-iquote", "{home}", "-idirafter", "{home}", "-idirafter", "{folder}/include", "-o", "{folder}/watch/program", "-include", "{folder}/watch/watch.h", "{folder}/watch/watch.c", "-x", "{c_language}"],
];

/// Given through `-Wp`, a sanitizer's checks are compiled, and its library, which MinGW lacks, is not linked.
#[rustfmt::skip]
const C_WATCH_ON_WINDOWS: CommandWords = &[
    "-Wp,-fsanitize=bounds,-fsanitize=shift,-fsanitize=integer-divide-by-zero,-fsanitize=return,-fsanitize=vla-bound",
    "-Wl,--wrap=pow,--wrap=_ZNSirsERi,--wrap=__mingw_vfscanf,--wrap=malloc",
];

/// There `PATH` may lead to another MinGW's libraries, and the C library lacks C99's formats and
/// POSIX's unlocked calls.
#[rustfmt::skip]
const C_ON_WINDOWS: CommandWords = &[
    "-Wl,--stack,{stack}", "-static", "-D__USE_MINGW_ANSI_STDIO=1",
    "-Dgetchar_unlocked=getchar", "-Dgetc_unlocked=getc", "-Dfread_unlocked=fread",
    "-Dputchar_unlocked=putchar", "-Dputc_unlocked=putc", "-Dfwrite_unlocked=fwrite",
];

/// `-idirafter` finds `<lib/all>` beside the source, and lets no program there hide `<queue>`.
#[rustfmt::skip]
const C: Toolchain = Toolchain {
    name: "C",
    extensions: &["c"],
    tools: &["gcc"],
    package: if cfg!(windows) { "MinGW-w64 (https://winlibs.com)" } else if IS_MACOS { "Xcode Command Line Tools (`xcode-select --install`)" } else { "GCC (Debian, Ubuntu: `apt install g++`)" },
    variants: &["-std=gnu17", "-std=gnu99", "-std=gnu2x"],
    for_system: if cfg!(windows) { C_ON_WINDOWS } else if IS_MACOS { &["-Wl,-stack_size,{stack}"] } else { &[] },
    build: &["-O2", "-DONLINE_JUDGE", "-DBOJ", "-iquote", "{home}", "-idirafter", "{home}", "-idirafter", "{folder}/include", "-o", "{program}", "{compiled}", "{flags}", "-lm"],
    survey: &["-Wconversion", "-Wno-sign-conversion"],
    watch_builds: &[
        &[C_WATCH[0], C_WATCH[1], C_WATCH[2], C_WATCH[3], C_WATCH[4], &["{folder}/watch/watched", "-xnone", "{flags}", "-lm"]],
        &[C_WATCH[0], C_WATCH[1], C_WATCH[2], C_WATCH[3], C_WATCH[4], &["{folder}/watch/plain", "-xnone", "{flags}", "-lm"]],
    ],
    watch_run: &["{folder}/watch/program"],
    environment: &[("ASAN_OPTIONS", "detect_leaks=0:handle_abort=1:max_allocation_size_mb={half_mb}")],
    ..NATIVE
};

#[rustfmt::skip]
const JVM: Toolchain = Toolchain {
    version: "-version",
    runtime: &["java", "-XX:+UseSerialGC", "-XX:-UsePerfData", "-Xss{stack_mb}m", "-Xmx{heap_mb}m", "-DONLINE_JUDGE=true", "-Dfile.encoding=UTF-8", "-Dstdout.encoding=UTF-8", "-Dstderr.encoding=UTF-8"],
    start_up: &["-version"],
    // Without this locale, a JVM cannot name a class or a folder in Hangul.
    environment: &[("LC_ALL", "C.UTF-8")],
    allowance: Allowance::Collected,
    ..NATIVE
};

#[rustfmt::skip]
const NODE: Toolchain = Toolchain {
    name: "JavaScript",
    extensions: &["js", "cjs"],
    tools: &["node"],
    package: "Node.js (https://nodejs.org)",
    build: &["--check", "{source}"],
    runtime: &["node", "--stack-size={stack_kb}", "--max-old-space-size={heap_mb}", "--require", "{folder}/preload.cjs"],
    run: &["{whole}"],
    start_up: &["--eval", "console.log()"],
    helpers: &[NODE_PRELOAD],
    allowance: Allowance::Interpreted,
    language: SourceLanguage::JavaScript,
    ..NATIVE
};

#[rustfmt::skip]
const TOOLCHAINS: [Toolchain; 9] = [
    C,
    Toolchain {
        name: "C++",
        extensions: &["cpp", "cc", "cxx", "c++"],
        tools: &["g++"],
        variants: &["-std=gnu++2a", "-std=gnu++17", "-std=gnu++2b", "-std=gnu++11"],
        helpers: &[("include/bits/stdc++.h", include_str!("helpers/stdc++.h"))],
        language: SourceLanguage::Cpp,
        ..C
    },
    Toolchain {
        name: "Rust",
        extensions: &["rs"],
        tools: &["rustc"],
        package: "Rust (https://rustup.rs)",
        // On Windows, the linker is Microsoft's or GNU's.
        variants: if cfg!(windows) { &["-Clink-arg=/STACK:{stack}", "-Clink-arg=-Wl,--stack,{stack}"] } else { &[] },
        for_system: if IS_MACOS { &["-Clink-arg=-Wl,-stack_size,{stack}"] } else { &[] },
        build: &["-O", "--edition=2021", "--cfg", "ONLINE_JUDGE", "-o", "{program}", "{whole}", "{flags}"],
        language: SourceLanguage::Rust,
        ..NATIVE
    },
    Toolchain {
        name: "Go",
        extensions: &["go"],
        tools: &["go"],
        package: "Go (https://go.dev/dl)",
        version: "version",
        build: &["build", "-tags", "ONLINE_JUDGE", "-o", "{program}", "{flags}", "{whole}"],
        allowance: Allowance::Collected,
        language: SourceLanguage::Go,
        ..NATIVE
    },
    Toolchain {
        name: "Java",
        extensions: &["java"],
        tools: &["javac"],
        package: "JDK (https://adoptium.net)",
        build: &["-J-XX:-UsePerfData", "-J-XX:+UseSerialGC", "-J-XX:TieredStopAtLevel=1", "-J-Dfile.encoding=UTF-8", "-J-Dstderr.encoding=UTF-8", "-encoding", "UTF-8", "-cp", "{folder}", "-d", "{folder}", "{flags}", "{whole}", "{folder}/NthlyWarm.java"],
        run: &["-cp", "{folder}", "{main}"],
        start_up: &["-cp", "{folder}", "NthlyWarm"],
        warm: &["-XX:TieredStopAtLevel=1", "-Xmn8m", "-cp", "{folder}", "NthlyWarm", "{folder}", "{main}"],
        watch_builds: &[&[&["java", "-XX:-UsePerfData", "-XX:+UseSerialGC", "-XX:TieredStopAtLevel=1", "{folder}/watch/NthlyRewriter.java", "{whole}", "{folder}/watch"]]],
        // With less stack and heap, the JVM itself says which ran out, and where.
        watch_run: &["-Xss{quarter_mb}m", "-Xmx{half_mb}m", "-cp", "{folder}/watch", "{main}"],
        helpers: &[("NthlyWarm.java", include_str!("helpers/NthlyWarm.java"))],
        language: SourceLanguage::Java,
        ..JVM
    },
    Toolchain {
        name: "Kotlin",
        extensions: &["kt"],
        tools: if cfg!(windows) { &["kotlinc.bat", "kotlinc"] } else { &["kotlinc"] },
        package: "Kotlin (https://kotlinlang.org/docs/command-line.html)",
        build: &["{whole}", "-include-runtime", "-d", "{folder}/solution.jar", "{flags}"],
        run: &["-jar", "{folder}/solution.jar"],
        language: SourceLanguage::Kotlin,
        ..JVM
    },
    Toolchain {
        name: "Python",
        extensions: &["py"],
        tools: if cfg!(windows) { &["python", "py", "python3"] } else { &["python3"] },
        package: "Python 3 (https://www.python.org/downloads)",
        build: &["-E", "-X", "utf8", "{folder}/nthly_build.py", "{home}", "{source}", "{whole}", "{folder}/nthly_solution.pyc"],
        runtime: &["{interpreter}", "-B"],
        run: if cfg!(windows) || IS_MACOS { &["{folder}/nthly_deep.py", "{folder}/nthly_solution.pyc", "{stack_mb}"] } else { &["{folder}/nthly_solution.pyc"] },
        start_up: if cfg!(windows) || IS_MACOS { &["-c", "import threading"] } else { &["-c", ""] },
        warm: if cfg!(windows) { &[] } else { &["{folder}/nthly_warm.py", "{folder}/nthly_solution.pyc", "{heap_mb}"] },
        watch_run: &["{folder}/watch/watched.py"],
        helpers: &[("nthly_build.py", include_str!("helpers/build.py")), ("nthly_deep.py", include_str!("helpers/deep.py")), ("nthly_warm.py", include_str!("helpers/warm.py"))],
        // An editor may have set PYTHONUNBUFFERED, which makes each `print` slow.
        environment: &[("PYTHONUTF8", "1"), ("PYTHONUNBUFFERED", ""), ("PYTHONPATH", "{modules}")],
        allowance: Allowance::Interpreted,
        language: SourceLanguage::Python,
        ..NATIVE
    },
    NODE,
    Toolchain { extensions: &["mjs"], language: SourceLanguage::JavaScriptModule, ..NODE },
];

/// Runtimes that a command may start with, by name without a version, and how to only start each.
const RUNTIMES: [(&str, CommandWords); 8] = [
    ("java", &["-version"]),
    ("node", &["--eval", "0"]),
    ("perl", &["-e", "0"]),
    ("php", &["-r", "0;"]),
    ("py", &["-c", "0"]),
    ("pypy", &["-c", "0"]),
    ("python", &["-c", "0"]),
    ("ruby", &["-e", "0"]),
];

impl Toolchain {
    pub(crate) fn all() -> impl Iterator<Item = &'static Self> {
        TOOLCHAINS.iter()
    }

    pub(super) fn of(path: &Path) -> Result<&'static Self> {
        let extension = path.extension().unwrap_or_default();
        let has_it = |it: &&Self| it.extensions.iter().any(|it| extension.eq_ignore_ascii_case(it));
        TOOLCHAINS.iter().find(has_it).ok_or_else(|| {
            let extensions = TOOLCHAINS.map(|it| format!(".{}", it.extensions[0])).join(" ");
            Error::mistake(message!(judge_unknown_language, file = path.display()))
                .with_help(message!(judge_unknown_language_help, extensions))
        })
    }

    pub(super) fn for_language(language: SourceLanguage) -> &'static Self {
        TOOLCHAINS.iter().find(|it| it.language == language).expect("each language has a row")
    }

    /// Whether `PATH` has its compiler. That is not run, so it may yet be a stub.
    pub(crate) fn is_on_path(&self) -> bool {
        let folders: Vec<_> = env::split_paths(&env::var_os("PATH").unwrap_or_default()).collect();
        let mut names = self
            .tools
            .iter()
            .flat_map(|it| [it.to_string(), format!("{it}{}", env::consts::EXE_SUFFIX)]);
        names.any(|name| folders.iter().any(|folder| folder.join(&name).is_file()))
    }

    /// The mistake of having none of its compilers for `file`.
    pub(crate) fn missing(&self, file: &str) -> Error {
        let (tool, language) = (self.tools[0], self.name);
        Error::mistake(message!(judge_missing_tool, tool, language, file))
            .with_help(message!(judge_missing_tool_help, package = self.package))
    }

    pub(super) fn takes_flags(&self) -> bool {
        self.build.contains(&"{flags}")
    }
}

/// The arguments with which `program` only starts, if it is a known runtime.
pub(super) fn start_up_of(program: &Path) -> Option<CommandWords> {
    let name = program.file_stem()?.to_str()?.trim_end_matches(|it: char| it.is_ascii_digit());
    RUNTIMES.iter().find(|(known, _)| *known == name).map(|(_, arguments)| *arguments)
}
