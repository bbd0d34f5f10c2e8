//! `nthly serve`, asked as its page would ask, and as no page may.

use std::io::{BufRead, BufReader, Read, Write};
use std::net::TcpStream;
use std::os::unix::fs::PermissionsExt;
use std::process::{Child, Stdio};
use std::{env, fs};

use serde_json::{Value, json};

use crate::bench::{Bench, ONE_INPUT};
use crate::children::{
    WITH_CHILD, assert_children_ended, eventually, signal_process, wait_for_child,
};

/// It takes a shell script for C, so that no test here needs a compiler.
const GCC: &str = r#"#!/bin/sh
while [ "$1" != -o ]; do shift; done
{ echo '#!/bin/sh'; cat "$3"; } > "$2" && chmod +x "$2""#;
const BROWSER: &str = "#!/bin/sh\nfor last; do :; done; echo \"$last\" > opened";

struct Served {
    bench: Bench,
    process: Child,
    host: String,
    secret: String,
}

struct Reply {
    status: u16,
    head: String,
    body: String,
}

fn bench() -> Bench {
    let bench = Bench::new()
        .with("site/index.html", "<html lang=en>")
        .with("site/sandbox.html", "<html>")
        .with("site/service-worker.js", "")
        .with("private.json", "{}");
    [("gcc", GCC), ("xdg-open", BROWSER), ("open", BROWSER), ("go", "#!/bin/sh\nexit 1")]
        .into_iter()
        .fold(bench, |bench, (name, script)| {
            let name = format!("bin/{name}");
            let bench = bench.with(&name, script);
            fs::set_permissions(bench.path(&name), fs::Permissions::from_mode(0o755)).unwrap();
            bench
        })
}

impl Served {
    fn start() -> Self {
        Self::with(bench(), "--no-open")
    }

    fn with(bench: Bench, arguments: &str) -> Self {
        let mut command = bench.command(&format!("serve --port 0 --site site {arguments}"));
        command
            .env("PATH", format!("{}:{}", bench.path("bin").display(), env::var("PATH").unwrap()));
        command.stdout(Stdio::piped()).stderr(fs::File::create(bench.path("said")).unwrap());
        let mut process = command.spawn().unwrap();
        let first = BufReader::new(process.stdout.take().unwrap()).lines().next().unwrap().unwrap();
        let (host, secret) =
            first.strip_prefix("http://").unwrap().split_once("/#secret=").unwrap();
        assert!(host.starts_with("127.0.0.1:"), "{first}");
        Self { bench, process, host: host.into(), secret: secret.into() }
    }

    /// The headers of the page's own requests.
    fn headers(&self) -> String {
        let Self { host, secret, .. } = self;
        format!("Host: {host}\r\nOrigin: http://{host}\r\nNthly-Secret: {secret}\r\n")
    }

    fn send(&self, line: &str, headers: &str, body: &str) -> TcpStream {
        let mut stream = TcpStream::connect(&self.host).unwrap();
        let length = format!("Content-Length: {}\r\nConnection: close", body.len());
        stream
            .write_all(format!("{line} HTTP/1.1\r\n{headers}{length}\r\n\r\n{body}").as_bytes())
            .unwrap();
        stream
    }

    fn ask(&self, line: &str, headers: &str, body: &str) -> Reply {
        let mut text = String::new();
        self.send(line, headers, body).read_to_string(&mut text).unwrap();
        let (head, body) = text.split_once("\r\n\r\n").unwrap();
        assert!(!head.to_lowercase().contains("access-control"), "{head}");
        Reply { status: head[9..12].parse().unwrap(), head: head.into(), body: body.into() }
    }

    fn get(&self, path: &str) -> Reply {
        self.ask(&format!("GET {path}"), &format!("Host: {}\r\n", self.host), "")
    }

    /// An order whose solution is `script`, run in the bench's folder.
    fn order(&self, program: &str, script: &str) -> Value {
        let source = format!("cd '{}'; {script}", self.bench.path("").display());
        json!({ "id": "problem.nth", "program": program, "source": source, "extension": "c" })
    }

    fn events(&self, order: &Value) -> Vec<Value> {
        let reply = self.ask("POST /api/check", &self.headers(), &order.to_string());
        assert_eq!(reply.status, 200, "{}", reply.body);
        let lines = reply.body.lines().filter(|line| line.starts_with('{'));
        lines.map(|line| serde_json::from_str(line).unwrap()).collect()
    }

    fn outcome(&self, order: &Value) -> Value {
        self.events(order).pop().unwrap()
    }

    /// Begins a check that would take long, and returns once its solution has a child.
    fn hang(&self) -> TcpStream {
        let order = self.order(&with_header("seconds = 10"), &format!("{WITH_CHILD}; wait"));
        let stream = self.send("POST /api/check", &self.headers(), &order.to_string());
        wait_for_child(&self.bench);
        stream
    }
}

impl Drop for Served {
    fn drop(&mut self) {
        if self.process.try_wait().unwrap().is_none() {
            signal_process(&self.process, "TERM");
            self.process.wait().unwrap();
        }
    }
}

fn with_header(header: &str) -> String {
    format!("---\n{header}\n---\n{ONE_INPUT}")
}

#[test]
fn a_check_gives_its_progress_and_then_the_report() {
    let served = Served::start();
    let events = served.events(&served.order(ONE_INPUT, "sleep 0.4; echo 7"));
    assert_eq!(events[0]["progress"]["tests"][0], 0);
    assert_eq!(events.last().unwrap()["report"]["verdict"], "AC");
    let report = &served.outcome(&served.order(ONE_INPUT, "echo 7.0"))["report"];
    assert_eq!([&report["verdict"], &report["causes"][0]["kind"]], ["WA", "format"]);
    assert!(report["headline"]["ko"].as_str().unwrap().contains("틀렸습니다"));
    served.bench.assert_no_temporary_files();
}

#[test]
fn nothing_runs_without_the_secret_or_for_another_site() {
    let served = Served::start();
    let (own, order) = (served.headers(), served.order(ONE_INPUT, "touch ran; echo 7"));
    let Served { host, secret, .. } = &served;
    let named = host.replace("127.0.0.1", "other.test");
    for headers in [
        own.replace("Nthly-Secret", "Other"),
        own.replace(secret, ""),
        own.replace(secret, &secret[1..]),
        own.replace(secret, &Served::start().secret),
        own.replace(host, &named),
        own.replace(&format!("Host: {host}"), &format!("Host: {named}")),
        own.replace(&format!("Host: {host}\r\n"), ""),
        own.replace(&format!("http://{host}"), "http://other.test"),
        own.replace(&format!("http://{host}"), "null"),
    ] {
        for (line, body) in [("POST /api/check", &*order.to_string()), ("GET /api/setup", "")] {
            assert_eq!(served.ask(line, &headers, body).status, 403, "{line}\n{headers}");
        }
    }
    assert_eq!(served.ask("GET /", &format!("Host: {named}\r\n"), "").status, 403);
    assert_eq!(served.ask("OPTIONS /api/check", &own, "").status, 404);
    // Checks take turns, so any that was let through has run by the end of this one.
    served.outcome(&served.order(ONE_INPUT, "echo 7"));
    assert!(!served.bench.path("ran").exists());
    served.outcome(&order);
    assert!(served.bench.path("ran").exists());
}

#[test]
fn a_body_has_a_limit_and_a_form() {
    let served = Served::start();
    let long = served.order(ONE_INPUT, &"#".repeat(4 << 20)).to_string();
    let reply = served.ask("POST /api/check", &served.headers(), &long);
    assert!(reply.status == 413 && reply.body.contains("over 4 MB"), "{}", reply.body);
    assert_eq!(served.ask("POST /api/check", &served.headers(), "{}").status, 400);
}

#[test]
fn a_closed_tab_leaves_no_process_and_the_next_check_goes_on() {
    let served = Served::start();
    drop(served.hang());
    assert_children_ended(&served.bench);
    assert_eq!(served.outcome(&served.order(ONE_INPUT, "echo 7"))["report"]["verdict"], "AC");
    // A TLE would have been run again.
    assert_eq!(fs::read_to_string(served.bench.path("children")).unwrap().lines().count(), 1);
    served.bench.assert_no_temporary_files();
}

#[test]
fn ctrl_c_leaves_no_process_and_gives_no_verdict() {
    let mut served = Served::start();
    let (mut stream, mut reply) = (served.hang(), Vec::new());
    signal_process(&served.process, "INT");
    assert_eq!(served.process.wait().unwrap().code(), Some(0));
    assert_children_ended(&served.bench);
    served.bench.assert_no_temporary_files();
    stream.read_to_end(&mut reply).ok();
    assert!(!String::from_utf8_lossy(&reply).contains("verdict"));
}

#[test]
fn the_site_is_marked_and_cannot_be_framed_kept_or_left() {
    let served = Served::start();
    let page = served.get("/");
    assert_eq!(page.body, "<html data-served lang=en>");
    assert!(page.head.contains("frame-ancestors 'none'"));
    assert!(served.get("/sandbox.html").head.contains("frame-ancestors 'self'"));
    for path in ["/service-worker.js", "/../private.json", "/%2e%2e/private.json", "/none.js"] {
        assert_eq!(served.get(path).status, 404, "{path}");
    }
}

#[test]
fn the_browser_is_opened_on_an_address_that_works_once() {
    let served = Served::with(bench(), "");
    let opened = || fs::read_to_string(served.bench.path("opened")).unwrap_or_default();
    eventually("the browser opens", || opened().ends_with('\n'));
    let path = opened().trim().replace(&format!("http://{}", served.host), "");
    assert!(!path.contains(&served.secret));
    let gives_secret = |path: &str| served.get(path).head.contains(&served.secret);
    assert_eq!(["/open/", "/open/0", &path, &path].map(gives_secret), [false, false, true, false]);
}

#[test]
fn a_missing_toolchain_says_what_to_install() {
    let served = Served::start();
    let mut order = served.order(ONE_INPUT, "");
    order["extension"] = "go".into();
    let help = &served.outcome(&order)["missing"]["help"]["en"];
    assert_eq!(help, "install Go (https://go.dev/dl), or put its folder in PATH");
}

#[test]
fn an_old_compiler_is_quoted_on_the_source_and_not_on_the_standard() {
    let old = "#!/bin/sh\ncase $1 in --version) exit;; -std=gnu17) echo unknown $1;; -std=gnu99) echo typo;; *) echo other;; esac >&2; exit 1";
    let served = Served::with(bench().with("bin/gcc", old), "--no-open");
    let report = &served.outcome(&served.order(ONE_INPUT, ""))["report"];
    assert_eq!(report["compiler_messages"], "typo");
}

#[test]
fn a_linked_problem_is_confined_and_a_teachers_is_not() {
    let wide = with_header("seconds = 99\nmegabytes = 99999");
    let own_files = with_header("files = ['data', 'answer']");
    let bench = bench().with("set/wide.nth", &wide).with("set/files.nth", &own_files);
    let bench = bench.with("set/wide.py", "print(7)").with("set/broken.nth", "1 +");
    let served = Served::with(bench, "--no-open --problems set");
    let setup = served.ask("GET /api/setup", &served.headers(), "").body;
    assert_eq!(
        serde_json::from_str::<Value>(&setup).unwrap()["problems"],
        json!([
            { "id": "files", "program": own_files, "solutions": [] },
            { "id": "wide", "program": wide, "solutions": [["py", "print(7)"]] },
        ])
    );
    let said = fs::read_to_string(served.bench.path("said")).unwrap();
    assert!(said.contains("broken.nth") && said.contains("for the mistakes above: 1"), "{said}");

    let outcome = |id: &str, program: &str| {
        let mut order = served.order(program, "echo 7");
        order["id"] = id.into();
        served.outcome(&order)
    };
    let is_capped = |id, program| outcome(id, program).to_string().contains("10 s and 1024 MB");
    assert!(
        !is_capped("wide", &wide) && is_capped("files", &wide) && is_capped("problem.nth", &wide)
    );
    assert_eq!(outcome("files", &own_files)["report"]["verdict"], "AC");
    for name in ["data", "math.py", ".in", "a.py.txt", "NUL.txt", "com1.in"] {
        let refused = outcome("problem.nth", &with_header(&format!("files = ['{name}', 'a.out']")));
        assert!(refused["mistake"]["message"]["en"].as_str().unwrap().contains(name), "{refused}");
    }
    let plain = outcome("problem.nth", &with_header("files = ['입력.txt', 'cow-code.out']"));
    assert_eq!(plain["report"]["verdict"], "AC");
}

#[test]
fn a_busy_port_and_a_missing_site_are_reported() {
    let served = Served::start();
    let port = served.host.rsplit(':').next().unwrap();
    let bench = &served.bench;
    bench.assert_error(
        &format!("serve --no-open --site site --port {port}"),
        2,
        &format!("port {port} is busy"),
    );
    bench.assert_error("serve --no-open --site bin", 2, "bin is not a built playground");
    if option_env!("NTHLY_SITE").is_none() {
        bench.assert_error("serve --no-open", 2, "--site web/dist");
    }
}
