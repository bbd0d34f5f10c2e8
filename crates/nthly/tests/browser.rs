//! A page of `nthly explain --html`, in a real browser.

#![cfg(unix)]

mod program;

use std::os::unix::fs::MetadataExt;
use std::path::{Path, PathBuf};
use std::time::Duration;
use std::{env, fs};

use assert_cmd::Command;
use program::nthly;

/// Markup wherever a user's text reaches the page: title, task, input, names, pictures and answer.
const PROBLEM: &str = r#"---
title = "</title><script>document.title = 'ran'</script> 햄버거"
task = "<img src=x onerror='document.body.remove()'> &amp;"
---
read tag: text("<>/abcdefghijklmnopqrstuvwxyz", 1, 99)
wrap(0, s) = s
wrap(n, s) = "</svg><script>" + wrap(n-1, s)
print(wrap(2, tag)[30], "</pre><script>")
"#;

/// `CHROMIUM`, or else the first of the usual names on `PATH`.
fn browser() -> PathBuf {
    let folders: Vec<_> = env::split_paths(&env::var_os("PATH").unwrap()).collect();
    let names = ["chromium", "chromium-browser", "google-chrome"];
    let mut paths = names.iter().flat_map(|name| folders.iter().map(move |it| it.join(name)));
    let found =
        env::var_os("CHROMIUM").map(PathBuf::from).or_else(|| paths.find(|it| it.is_file()));
    found.expect("install Chromium, or set CHROMIUM to its path")
}

/// The document as the browser has it once it is loaded. Text has its `<` escaped, and tags do not.
fn loaded(page: &Path) -> String {
    let profile = tempfile::tempdir().unwrap();
    // A new folder belongs to whoever runs the test, and Chromium has no sandbox for root.
    let is_root = profile.path().metadata().unwrap().uid() == 0;
    let run = Command::new(browser())
        .args(["--headless", "--disable-gpu", "--disable-quic", "--no-first-run", "--disable-sync"])
        .args(["--disable-background-networking", "--disable-component-update"])
        .arg(format!("--user-data-dir={}", profile.path().display()))
        .args(is_root.then_some("--no-sandbox"))
        .args(["--dump-dom", &format!("file://{}", page.display())])
        .timeout(Duration::from_secs(120))
        .assert();
    String::from_utf8(run.success().get_output().stdout.clone()).unwrap()
}

#[test]
#[ignore = "needs Chromium"]
fn a_users_markup_stays_text() {
    let folder = tempfile::tempdir().unwrap();
    fs::write(folder.path().join("hostile.nth"), PROBLEM).unwrap();
    let arguments = ["explain", "hostile.nth", "<script>", "--html", "page.html"];
    nthly().current_dir(&folder).args(arguments).assert().success();

    let document = loaded(&folder.path().join("page.html"));
    let title = "&lt;/title&gt;&lt;script&gt;document.title = 'ran'&lt;/script&gt; 햄버거";
    for text in [
        &format!("<title>{title}</title>"),
        &format!("<h1>{title}</h1>"),
        "&lt;img src=x onerror='document.body.remove()'&gt; &amp;amp;</p>",
        "tag = \"&lt;script&gt;\"</p>",
        "wrap(2, \"&lt;script&gt;\")</td>",
        "wrap(2, \"&lt;script&gt;\")</text>",
        "c &lt;/pre&gt;&lt;script&gt;</pre>",
    ] {
        assert!(document.contains(text), "{text} is not in\n{document}");
    }
    assert!(!document.contains("<script") && !document.contains("<img"), "{document}");
}
