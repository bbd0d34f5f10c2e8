//! The builtins' own examples, and the reference page that is made of them.

use std::fmt::Write;
use std::{env, fs};

use nthly_lang::{Help, eval};
use nthly_text::Language;

const PAGE: &str = "../../docs/reference.md";

const INTRODUCTION: &str = "# Reference

Every builtin and every name of the prelude. `help NAME` shows the same in the REPL, and
[the language](language.md) has the statements and operators. A definition of your own hides any of these.

<!-- Made from the descriptions in the source by `UPDATE_DOCS=1 cargo test -p nthly-lang --test reference`. -->
";

#[test]
fn every_example_prints_its_result() {
    for help in Help::all() {
        let printed = eval(help.example).unwrap_or_else(|error| panic!("{}: {error}", help.name));
        assert_eq!(printed.trim_end_matches('\n'), help.result, "{}", help.name);
        assert!(help.example.contains(help.name), "the example of {} does not use it", help.name);
    }
}

#[test]
fn the_reference_page_is_current() {
    let (mut page, mut topic) = (INTRODUCTION.to_owned(), String::new());
    for help in Help::all() {
        let section = help.section.say(Language::English);
        if std::mem::replace(&mut topic, section.clone()) != section {
            writeln!(
                page,
                "\n## {topic}\n\n| Name | Meaning | Example | Prints |\n|---|---|---|---|"
            )
            .unwrap();
        }
        let result: Vec<_> = help.result.lines().map(|line| format!("`{line}`")).collect();
        let cells = [
            format!("`{}`", help.signature),
            help.meaning.say(Language::English),
            format!("`{}`", help.example),
            result.join("<br>"),
        ];
        writeln!(page, "| {} |", cells.map(|cell| cell.replace('|', "\\|")).join(" | ")).unwrap();
    }
    if env::var_os("UPDATE_DOCS").is_some() {
        fs::write(PAGE, &page).unwrap();
    }
    assert!(fs::read_to_string(PAGE).unwrap() == page, "run this test with UPDATE_DOCS=1");
}
