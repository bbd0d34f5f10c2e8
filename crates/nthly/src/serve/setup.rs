//! What the page is told of this machine: its languages, and the problems of a teacher's set.

use std::io::{self, Write};
use std::slice;

use nthly_core::Budget;
use nthly_judge::SourceLanguage;
use nthly_lang::{Problem, Result, Session};
use nthly_render::mistake::Mistake;
use nthly_text::message;
use serde_json::{Value, json};

use crate::host::Toolchain;
use crate::locale::{report, say};
use crate::problems::{catalogue, model_beside};

/// A problem of the set that is wrong is reported here, to whoever can mend it, and left out.
pub(super) fn json(budget: &Budget) -> String {
    let languages: Vec<_> = toolchains().map(language).collect();
    let described = Vec::from_iter(catalogue().added().map(|it| problem(&it?, budget.clone())));
    let problems =
        Vec::from_iter(described.iter().filter_map(|it| it.as_ref().map_err(report).ok()));
    if let count @ 1.. = described.len() - problems.len() {
        let _ = writeln!(io::stderr(), "{}", say(&message!(serve_left_out, count)));
    }
    json!({ "languages": languages, "problems": problems }).to_string()
}

/// Those that Solve offers. Node.js runs a script as a module if it has `import`.
pub(super) fn toolchains() -> impl Iterator<Item = &'static Toolchain> {
    Toolchain::all().filter(|it| it.language != SourceLanguage::JavaScriptModule)
}

/// What messages call a solution from the page.
pub(super) fn file_name(toolchain: &Toolchain) -> String {
    let is_on_jvm = matches!(toolchain.language, SourceLanguage::Java | SourceLanguage::Kotlin);
    format!("{}.{}", if is_on_jvm { "Main" } else { "main" }, toolchain.extensions[0])
}

fn language(toolchain: &Toolchain) -> Value {
    let missing = (!toolchain.is_on_path()).then(|| toolchain.missing(&file_name(toolchain)));
    json!({ "extension": toolchain.extensions[0], "missing": missing.as_ref().map(Mistake::of) })
}

fn problem(problem: &Problem, budget: Budget) -> Result<Value> {
    Session::new(budget).check(slice::from_ref(problem.source()))?;
    let model = |extension| Some(model_beside(problem, extension)?.map(|it| (extension, it)));
    let solutions =
        ["py", "java", "cpp"].into_iter().filter_map(model).collect::<Result<Vec<_>>>()?;
    Ok(json!({ "id": problem.id(), "program": problem.source().text(), "solutions": solutions }))
}
