//! The keys of a header, and the place of each mistake in one.

use nthly_lang::{Comparison, Header, Problem, Result};

fn header(toml: &str) -> Result<Header> {
    Problem::new("mine.nth", &format!("# 한글\n---\n{toml}\n---\nread n; n")).header()
}

#[test]
fn the_judges_keys_are_typed() {
    let all = header(
        "seconds = 1_0\nmegabytes = 0x10\nextra_time = false\nlevel = 5\nfiles = ['a.in', 'a.out']
         function = 'f'\narguments = ['n']\ntests = ['1', '2']\n[ko]\nhints = ['가']",
    );
    let all = all.unwrap();
    assert_eq!((all.seconds, all.megabytes), (Some(10.0), Some(16)));
    assert_eq!((all.extra_time, all.level), (Some(false), Some(5)));
    assert_eq!(all.files.unwrap().output, "a.out");
    assert_eq!((all.function.unwrap(), all.arguments.unwrap()), ("f".into(), vec!["n".into()]));
    assert_eq!([all.tests, all.ko.hints].concat(), ["1", "2", "가"]);
}

#[test]
fn a_tolerance_compares_tokens() {
    for (toml, comparison) in [
        ("", Comparison::Lines),
        ("compare = 'lines'", Comparison::Lines),
        ("compare = 'tokens'", Comparison::Tokens { tolerance: None }),
        ("tolerance = 1e-6", Comparison::Tokens { tolerance: Some(1e-6) }),
        ("compare = 'tokens'\ntolerance = 1", Comparison::Tokens { tolerance: Some(1.0) }),
    ] {
        assert_eq!(header(toml).unwrap().compare, comparison, "{toml}");
    }
}

#[test]
fn a_mistake_names_its_cause_and_points_at_its_place() {
    for (toml, place, cause) in [
        ("title = 'seconds'\nseconds = 0\ntask = 'seconds'", "0", "positive number"),
        ("seconds = inf", "inf", "positive number"),
        ("seconds = '1'", "'1'", "positive number"),
        ("megabytes = 1.5", "1.5", "positive integer"),
        ("megabytes = -1", "-1", "positive integer"),
        ("level = 6", "6", "from 1 to 5"),
        ("level = 257", "257", "from 1 to 5"),
        ("extra_time = 0", "0", "`true` or `false`"),
        ("compare = 'words'", "'words'", r#""lines" or "tokens""#),
        ("compare = 'lines'\ntolerance = 0.1", "'lines'", "compares tokens"),
        ("tolerance = -0.1", "-0.1", "from 0"),
        ("tolerance = nan", "nan", "from 0"),
        ("files = ['a']", "['a']", "two files"),
        ("files = ['a', 'A']", "['a', 'A']", "two files"),
        ("files = ['../a', 'b']", "'../a'", "no folder"),
        ("files = ['a', '..']", "'..'", "no folder"),
        ("function = 'f()'", "'f()'", "a name alone"),
        ("arguments = ['n']", "['n']", "needs a `function`"),
        ("hints = 'one'", "'one'", "a list"),
        ("tests = ['1', 2]", "2", "in quotes"),
        ("examples = [{ in = '1' }]", "{ in = '1' }", "both `in` and `out`"),
        ("examples = [{ input = '1', out = '1' }]", "input", "`input`"),
        ("title = '가'\n[ko]\nseconds = 1", "seconds", "`seconds`"),
        ("ko = '가'", "'가'", "keys with values"),
    ] {
        let error = header(toml).unwrap_err();
        let (source, span) = error.place().unwrap();
        assert_eq!(&source.text()[span], place, "{toml}");
        assert!(error.to_string().contains(cause), "{toml}: {error}");
    }
}
