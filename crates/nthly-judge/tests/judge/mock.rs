//! A host whose programs are closures, and whose clock is the time that they say they took.

use std::cell::Cell;
use std::future::poll_fn;
use std::rc::Rc;
use std::task::Poll;
use std::time::Duration;

use nthly_core::Budget;
use nthly_judge::*;
use nthly_lang::{Problem, Result};
use nthly_text::Language;

pub(crate) type Closure = Rc<dyn Fn(&str) -> Run>;

#[derive(Default)]
pub(crate) struct MockHost {
    pub(crate) clock: Cell<Duration>,
    /// How many runs are under way.
    pub(crate) running: Rc<Cell<usize>>,
    /// What a warm run does, if there are any.
    pub(crate) warm: Option<Closure>,
    pub(crate) has_narrow_long: bool,
    pub(crate) start_up: Duration,
    /// What a watched run does with an input and a site to replace, if there is a watch.
    pub(crate) watch: Option<fn(&str, i64) -> Run>,
    /// The input that was shown as the first to fail, and the time then.
    pub(crate) shown: Cell<Option<(String, Duration)>>,
}

/// Compiles any source to one closure, or else says what it holds.
pub(crate) struct MockCompiler(pub(crate) Result<Closure, &'static str>);

impl Compiler for MockCompiler {
    type Executable = Closure;

    async fn compile(&self, _: &SourceCode, _: Option<&FunctionCall>) -> Result<Compiled<Closure>> {
        let limits = RunLimits::new(&Default::default(), Allowance::Native);
        Ok(self
            .0
            .clone()
            .map_or_else(|it| Compiled::Failed(it.into()), |it| Compiled::Ready(it, limits)))
    }
}

pub(crate) fn check_source(
    host: &MockHost,
    problem: &Problem,
    (language, text): (SourceLanguage, &str),
    compiled: Result<Closure, &'static str>,
) -> Result<Report> {
    let judge = Judge::new(host, problem, TestPlan::default(), Budget::default(), None)?;
    pollster::block_on(
        judge.check_source(&SourceCode::new("a", text, language), &MockCompiler(compiled)),
    )
}

impl MockHost {
    pub(crate) fn with_warm(warm: impl Fn(&str) -> Run + 'static) -> Self {
        Self { warm: Some(Rc::new(warm)), ..Self::default() }
    }
}

struct UnderWay<'a>(&'a Cell<usize>);

impl Drop for UnderWay<'_> {
    fn drop(&mut self) {
        self.0.update(|it| it - 1);
    }
}

impl Host for MockHost {
    type Executable = Closure;

    async fn run(&self, program: &Closure, input: &str, limits: RunLimits) -> Result<Run> {
        self.running.update(|it| it + 1);
        let _under_way = UnderWay(&self.running);
        // Runs end out of order.
        let mut polls = 5 + input.bytes().map(usize::from).sum::<usize>() % 7;
        poll_fn(|context| {
            context.waker().wake_by_ref();
            polls -= 1;
            if polls == 0 { Poll::Ready(()) } else { Poll::Pending }
        })
        .await;
        let run = program(input);
        self.clock.update(|it| it + run.time.min(limits.time));
        Ok(if run.time > limits.time { Run { end: RunEnd::OutOfTime, ..run } } else { run })
    }

    async fn run_warm(&self, _: &Closure, input: &str, _: RunLimits) -> Option<Run> {
        self.warm.as_ref().map(|warm| warm(input))
    }

    async fn prepare_watch(&self, _: &Closure) -> bool {
        self.watch.is_some()
    }

    async fn run_watched(
        &self,
        _: &Closure,
        input: &str,
        _: RunLimits,
        orders: &str,
    ) -> Option<Run> {
        self.watch.map(|watch| watch(input, integers(orders)[2]))
    }

    fn show_failure(&self, report: &Report) {
        self.shown.set(Some((failure(report).1.to_owned(), self.now())));
    }

    fn start_up(&self, _: &Closure) -> Duration {
        self.start_up
    }

    fn now(&self) -> Duration {
        self.clock.get()
    }

    fn runs_at_once(&self) -> usize {
        3
    }

    fn long_bits(&self) -> u32 {
        if self.has_narrow_long { 32 } else { 64 }
    }
}

/// A catalogue's problem by name, or else the problem with this text.
pub(crate) fn problem(text: &str) -> Problem {
    Problem::find(text).unwrap_or_else(|_| Problem::new("p.nth", text))
}

pub(crate) fn prints(answer: impl ToString) -> Run {
    let (stdout, stderr) = (answer.to_string(), String::new());
    Run { end: RunEnd::Finished, stdout, stderr, time: Duration::ZERO, peak_bytes: None }
}

pub(crate) fn taking(seconds: f64, run: Run) -> Run {
    Run { time: Duration::from_secs_f64(seconds), ..run }
}

pub(crate) fn crashes(stderr: &str) -> Run {
    let end = RunEnd::Crashed(nthly_text::Message::verbatim("SIGSEGV"));
    Run { end, stderr: stderr.to_owned(), ..prints("") }
}

pub(crate) fn integers(input: &str) -> Vec<i64> {
    input.split_whitespace().flat_map(str::parse).collect()
}

pub(crate) fn solution(
    problem: &Problem,
    program: impl Fn(&str) -> Run + 'static,
) -> Solution<Closure> {
    let limits = RunLimits::new(&problem.header().unwrap(), Allowance::Native);
    Solution { name: "mine".into(), executable: Rc::new(program), limits, call: None, source: None }
}

pub(crate) fn check_on(
    host: &MockHost,
    problem: &Problem,
    solution: &Solution<Closure>,
    against: Option<Solution<Closure>>,
) -> Result<Report> {
    let judge = Judge::new(host, problem, TestPlan::default(), Budget::default(), against)?;
    pollster::block_on(judge.check(solution))
}

pub(crate) fn try_check(text: &str, program: impl Fn(&str) -> Run + 'static) -> Result<Report> {
    let problem = problem(text);
    check_on(&MockHost::default(), &problem, &solution(&problem, program), None)
}

pub(crate) fn check(text: &str, program: impl Fn(&str) -> Run + 'static) -> Report {
    try_check(text, program).unwrap()
}

/// The verdict's code and the counterexample's input.
pub(crate) fn failure(report: &Report) -> (&str, &str) {
    (report.verdict.code(), report.counterexample.as_ref().map_or("", |it| &it.input))
}

/// Asserts that `result` is an error, whose message or help has `words`.
#[track_caller]
pub(crate) fn assert_error<T>(result: Result<T>, words: &str) {
    let error = result.err().expect("an error");
    let said = [Some(error.message()), error.help()].into_iter().flatten();
    let said: String = said.map(|it| it.say(Language::English)).collect();
    assert!(said.contains(words), "{said}");
}

/// The stage, input and answer of each test.
pub(crate) fn tests(problem: &Problem, plan: TestPlan) -> Vec<[String; 3]> {
    let (host, mut tests) = (MockHost::default(), Vec::new());
    let judge = Judge::new(&host, problem, plan, Budget::default(), None).unwrap();
    pollster::block_on(judge.for_each_test(|test| {
        tests.push([test.stage.code(), test.input.trim_end(), test.expected].map(str::to_owned));
        Ok(())
    }))
    .unwrap();
    tests
}
