//! The two names that Java's tools must be told: the file's, and the main class's.

use regex_lite::Regex;

/// Comments and literals, which are skipped whole, then the marks that matter, and words.
const TOKEN: &str = r#"(?s)//[^\n]*|/\*.*?\*/|""".*?"""|"(?:\\.|[^"\\\n])*"|'(?:\\.|[^'\\\n])*'|[{};\[,)]|\.\.\.|\.|[^\s{};"'/()<>,@\[\]=.]+"#;

const TYPE_KEYWORDS: [&str; 4] = ["class", "interface", "enum", "record"];

#[derive(Debug, Default, PartialEq, Eq)]
pub(super) struct JavaNames {
    /// The public type, after which the file must be called.
    pub(super) public: Option<String>,
    /// The full name of the class that has the entry.
    pub(super) main: Option<String>,
}

pub(super) fn names(source: &str) -> JavaNames {
    let pattern = Regex::new(TOKEN).expect("the pattern is well formed");
    let tokens = pattern.find_iter(source).map(|it| it.as_str());
    let (mut names, mut package) = (JavaNames::default(), String::new());
    // The words since the last brace or semicolon, and the type that each open brace belongs to.
    let (mut words, mut open) = (Vec::<&str>::new(), Vec::<Option<&str>>::new());
    let mut best = None;
    for token in tokens.filter(|it| !it.starts_with(['/', '"', '\''])) {
        match token {
            "{" => {
                let declared =
                    words.windows(2).find(|it| TYPE_KEYWORDS.contains(&it[0])).map(|it| it[1]);
                if open.is_empty() && words.contains(&"public") {
                    names.public = declared.map(str::to_owned);
                }
                if let Some(is_classic) = is_classic_entry(&words).filter(|_| !open.is_empty()) {
                    let class = open.iter().flatten().copied().collect::<Vec<_>>().join("$");
                    let rank =
                        Some((is_classic, names.public.as_ref() == Some(&class), class == "Main"));
                    if rank > best {
                        (best, names.main) = (rank, Some(format!("{package}{class}")));
                    }
                }
                open.push(declared);
            }
            "}" => drop(open.pop()),
            ";" if words.first() == Some(&"package") => package = words[1..].concat() + ".",
            ";" => {}
            word => {
                words.push(word);
                continue;
            }
        }
        words.clear();
    }
    names
}

/// If the words declare a method `main`, whether it is `static main(String[])`. Since Java 25, some
/// others are entries too.
fn is_classic_entry(words: &[&str]) -> Option<bool> {
    let name = words.windows(2).position(|it| it == ["void", "main"])?;
    let parameters = words[name..].split(|word| *word == ")").next()?;
    let count = |word: &str| parameters.iter().filter(|it| **it == word).count();
    let takes_texts = count("String") == 1 && count("[") + count("...") == 1 && count(",") == 0;
    Some(takes_texts && words[..name].contains(&"static"))
}

#[cfg(test)]
mod tests {
    use super::*;

    fn assert_names(source: &str, public: Option<&str>, main: &str) {
        let expected = JavaNames { public: public.map(str::to_owned), main: Some(main.to_owned()) };
        assert_eq!(names(source), expected);
    }

    #[test]
    fn comments_and_literals_declare_nothing() {
        let source = r#"// public class Old {
            package 백준 . silver; /* class Older { void main() { */
            public final class 달팽이<T> { char c = '{'; String s = "\" class X {";
                public static void main(String[] args) throws Exception {} }"#;
        assert_names(source, Some("달팽이"), "백준.silver.달팽이");
    }

    #[test]
    fn the_entry_is_the_static_main_that_takes_texts() {
        let entry =
            "class B { public static void main(final java.lang.String a[]) throws X, Y {} }";
        for helper in [
            "void main(String[] a)",
            "static void main(Scanner s)",
            "static void main(String a)",
            "static void main(String[] a, int b)",
        ] {
            assert_names(&format!("public class A {{ {helper} {{}} }} {entry}"), Some("A"), "B");
        }
    }

    #[test]
    fn main_may_be_in_any_class() {
        assert_names("class A {} class B { static void main(String... a) {} }", None, "B");
        assert_names("public class A { static class B { void main() {} } }", Some("A"), "A$B");
        assert_names(
            "class A { void main() {} } public class B { void main() {} }",
            Some("B"),
            "B",
        );
    }
}
