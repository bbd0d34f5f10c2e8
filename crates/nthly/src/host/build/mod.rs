//! Makes a source or a command into a solution that the judge can run.

mod copy;
mod java;
mod toolchain;

use std::ffi::OsString;
use std::path::Path;
use std::sync::{Arc, OnceLock};
use std::{fs, io};

use nthly_judge::{
    Allowance, Compiled, Compiler, FunctionCall, Run, RunEnd, RunLimits, Solution, SourceCode,
    watch_files,
};
use nthly_lang::{Error, Header, Problem, Result};
use nthly_text::message;
use tempfile::TempDir;

use self::copy::SourceCopy;
pub(crate) use self::copy::{is_solution, read_solution};
pub(crate) use self::toolchain::Toolchain;
use super::command_line::{CommandLine, TOOL_LIMITS};
use super::executable::{Executable, Workplace, in_users_terms};
use super::process::raise_stack;
use super::start_up::StartUp;
use super::warm::WarmRuntimes;
use super::watch::WatchedCopy;
use super::{SystemHost, cancelled};
use crate::files::{reason, unwritable};
use crate::locale::say;

/// The largest stack that a JVM takes, or else that the linkers of macOS and 32-bit Windows do.
const MOST_STACK_MEGABYTES: u64 = if cfg!(target_os = "linux") { 1024 } else { 512 };
/// What a JVM or Node.js holds beside its heap.
const RUNTIME_MEGABYTES: u64 = 64;

/// What the user asks for. Limits that are given here are exact, with no allowance for a language.
#[derive(Clone, Copy, Default)]
pub(crate) struct BuildOptions<'a> {
    pub(crate) seconds: Option<f64>,
    pub(crate) megabytes: Option<u64>,
    pub(crate) flags: &'a [String],
}

/// Builds the solutions to one problem.
pub(crate) struct Builder<'a> {
    host: &'a SystemHost,
    header: Header,
    options: BuildOptions<'a>,
}

impl Compiler for Builder<'_> {
    type Executable = Arc<Executable>;

    async fn compile(
        &self,
        source: &SourceCode,
        call: Option<&FunctionCall>,
    ) -> Result<Compiled<Arc<Executable>>> {
        self.source(source, call)
    }
}

impl<'a> Builder<'a> {
    pub(crate) fn new(
        host: &'a SystemHost,
        problem: &Problem,
        options: BuildOptions<'a>,
    ) -> Result<Self> {
        Ok(Self::with_header(host, problem.header()?, options))
    }

    pub(crate) fn with_header(
        host: &'a SystemHost,
        header: Header,
        options: BuildOptions<'a>,
    ) -> Self {
        Self { host, header, options }
    }

    /// A program and its arguments, which run in the user's folder.
    pub(crate) fn command(&self, mut words: Vec<OsString>) -> Result<Solution<Arc<Executable>>> {
        let (folder, limits) = (temporary_folder()?, self.limits(Allowance::Native));
        raise_stack(limits.megabytes.min(MOST_STACK_MEGABYTES) << 20);
        let mut start_up = StartUp::default();
        if let Some(arguments) = toolchain::start_up_of(words[0].as_ref()) {
            let words = [words[0].clone()].into_iter().chain(arguments.iter().map(OsString::from));
            let line = CommandLine { words: words.collect(), environment: Vec::new() };
            start_up = self.start_up(line, folder.path());
        }
        if Path::new(&words[0]).file_stem().is_some_and(|name| name == "node") {
            let (name, text) = toolchain::NODE_PRELOAD;
            let preload = folder.path().join(name);
            fs::write(&preload, text).map_err(|error| unwritable(&preload, &error))?;
            words.splice(1..1, ["--require".into(), preload.into()]);
        }
        let (name, line) =
            (words[0].display().to_string(), CommandLine { words, environment: Vec::new() });
        let (workplace, aliases) = (Workplace::Current, Vec::new());
        let executable =
            Executable { line, workplace, start_up, aliases, warm: None, watch: None, folder };
        Ok(Solution { name, executable: executable.into(), limits, call: None, source: None })
    }

    fn source(
        &self,
        source: &SourceCode,
        call: Option<&FunctionCall>,
    ) -> Result<Compiled<Arc<Executable>>> {
        let folder = temporary_folder()?;
        let mut copy = SourceCopy::new(source, folder.path(), self.place(folder.path()), call)?;
        let toolchain = copy.toolchain;
        if !self.options.flags.is_empty() && !toolchain.takes_flags() {
            return Err(Error::mistake(message!(
                judge_no_compiler_flags,
                language = toolchain.name
            )));
        }
        let limits = self.limits(toolchain.allowance);
        let stack_megabytes = limits.megabytes.min(MOST_STACK_MEGABYTES);
        // With a larger heap, garbage alone could fill the limit.
        copy.define("{heap_mb}", limits.megabytes - RUNTIME_MEGABYTES.min(limits.megabytes / 2));
        copy.define("{half_mb}", limits.megabytes.div_ceil(2));
        copy.define("{quarter_mb}", stack_megabytes.div_ceil(4));
        copy.define("{stack_mb}", stack_megabytes);
        copy.define("{stack}", format!("{:#x}", stack_megabytes << 20));

        let compiled = self.run_compiler(source, &mut copy, folder.path())?;
        if compiled.end != RunEnd::Finished {
            let mut messages = in_users_terms(compiled.stdout + &compiled.stderr, &copy.aliases);
            if !matches!(compiled.end, RunEnd::Crashed(_)) {
                messages = format!("{}\n{messages}", say(&message!(judge_compiler_past_limits)));
            }
            return Ok(Compiled::Failed(messages));
        }
        for (name, line) in
            ["{interpreter}", "{modules}"].into_iter().zip(compiled.stdout.lines().rev())
        {
            copy.define(name, line);
        }
        copy.define("{stack_kb}", raise_stack(stack_megabytes << 20) / 1024 / 8 * 7);

        let with_runtime = |words: &[&str]| copy.command_line(&[toolchain.runtime, words], &[]);
        let start_up = match toolchain.start_up {
            [] => StartUp::default(),
            words => self.start_up(with_runtime(words), folder.path()),
        };
        let files = self.header.files.clone();
        let warm = (!toolchain.warm.is_empty() && files.is_none()).then(|| {
            WarmRuntimes::new(with_runtime(toolchain.warm), folder.path().into(), start_up.time())
        });
        let watch = (!toolchain.watch_run.is_empty()).then(|| WatchedCopy {
            folder: folder.path().join("watch"),
            files: watch_files(source, call, &copy.path, &compiled.stderr),
            builds: toolchain
                .watch_builds
                .iter()
                .map(|it| copy.command_line(it, self.options.flags))
                .collect(),
            place: self.place(folder.path()).map(Path::to_owned),
            line: with_runtime(toolchain.watch_run),
            is_built: OnceLock::new(),
        });
        let (line, workplace) = (with_runtime(toolchain.run), Workplace::Fresh(files));
        let executable =
            Executable { line, workplace, start_up, aliases: copy.aliases, warm, watch, folder };
        Ok(Compiled::Ready(executable.into(), limits))
    }

    fn limits(&self, allowance: Allowance) -> RunLimits {
        let (usual, options) = (RunLimits::new(&self.header, allowance), self.options);
        let limits = options.seconds.map_or(usual, |seconds| usual.with_seconds(seconds));
        RunLimits { megabytes: options.megabytes.unwrap_or(usual.megabytes), ..limits }
    }

    /// Where a compiler runs. The user's flags may hold paths from the current folder.
    fn place<'f>(&self, folder: &'f Path) -> Option<&'f Path> {
        self.options.flags.is_empty().then_some(folder)
    }

    /// The first run of the compiler that ends well, or else its first.
    fn run_compiler(
        &self,
        source: &SourceCode,
        copy: &mut SourceCopy,
        folder: &Path,
    ) -> Result<Run> {
        let (toolchain, flags) = (copy.toolchain, self.options.flags);
        let survey = toolchain.survey;
        for tool in toolchain.tools.chunks(1) {
            let run = |words: &[&[&str]]| {
                let words = [&[tool], words].concat();
                self.run_tool(&copy.command_line(&words, flags), folder, self.place(folder))
            };
            let build = |variant: &[&str], more: &[&str]| {
                run(&[variant, more, toolchain.for_system, toolchain.build])
            };
            let is_done = |run: &Run| run.end == RunEnd::Finished;
            let mut variants = toolchain.variants.chunks(1);
            let mut variant = variants.next().unwrap_or_default();
            let Some(mut built) = build(variant, survey)? else { continue };
            if matches!(built.end, RunEnd::Crashed(_)) {
                if run(&[&[toolchain.version]])?.filter(is_done).is_none() {
                    continue;
                }
                for other in variants {
                    let Some(run) = build(other, survey)? else { continue };
                    // An old compiler names a standard that it lacks, and says nothing of the source.
                    if is_done(&run) || variant.iter().any(|it| built.stderr.contains(it)) {
                        (variant, built) = (other, run);
                    }
                    if is_done(&built) {
                        break;
                    }
                }
                // The survey's warnings would bury the errors, or be some under -Werror.
                if !is_done(&built) && !survey.is_empty() {
                    built = build(variant, &[])?.unwrap_or(built);
                }
            }
            copy.compiler = [tool, variant].concat();
            return Ok(built);
        }
        Err(toolchain.missing(&source.name))
    }

    fn start_up(&self, line: CommandLine, folder: &Path) -> StartUp {
        StartUp::measure(line, folder, &|| self.host.is_interrupted())
    }

    /// Runs a tool in `place`, or else in the user's folder. There is no run if it is not
    /// installed.
    fn run_tool(
        &self,
        line: &CommandLine,
        folder: &Path,
        place: Option<&Path>,
    ) -> Result<Option<Run>> {
        match line.run_tool(folder, place, TOOL_LIMITS, &|| self.host.is_interrupted()) {
            Ok(run) => run.map(Some).ok_or_else(cancelled),
            Err(error) if error.kind() == io::ErrorKind::NotFound => Ok(None),
            Err(error) => Err(line.cannot_run(&error)),
        }
    }
}

fn temporary_folder() -> Result<TempDir> {
    let folder = tempfile::Builder::new().prefix("nthly-").tempdir();
    folder.map_err(|error| {
        Error::mistake(message!(judge_no_temporary_folder, reason = reason(&error)))
    })
}
