//! The two names that Java's tools must be told: the file's, and the main class's.

use regex_lite::Regex;

/// Comments and literals, which are skipped whole, then words and braces.
const TOKEN: &str = r#"(?s)//[^\n]*|/\*.*?\*/|""".*?"""|"(?:\\.|[^"\\\n])*"|'(?:\\.|[^'\\\n])*'|[{};]|[^\s{};"'/()<>,@\[\]=]+"#;

const TYPE_KEYWORDS: [&str; 4] = ["class", "interface", "enum", "record"];

#[derive(Debug, Default, PartialEq, Eq)]
pub(super) struct Names {
    /// The public type, after which the file must be called.
    pub(super) public: Option<String>,
    /// The full name of the class that has `main`. The public one is preferred.
    pub(super) main: Option<String>,
}

pub(super) fn names(source: &str) -> Names {
    let pattern = Regex::new(TOKEN).expect("the pattern is well formed");
    let tokens = pattern.find_iter(source).map(|it| it.as_str());
    let (mut names, mut package) = (Names::default(), String::new());
    // The words since the last brace or semicolon, and the type that each open brace belongs to.
    let (mut words, mut open) = (Vec::<&str>::new(), Vec::<Option<&str>>::new());
    for token in tokens.filter(|it| !it.starts_with(['/', '"', '\''])) {
        match token {
            "{" => {
                let declared =
                    words.windows(2).find(|it| TYPE_KEYWORDS.contains(&it[0])).map(|it| it[1]);
                if open.is_empty() && words.contains(&"public") {
                    names.public = declared.map(str::to_owned);
                }
                if words.windows(2).any(|it| it == ["void", "main"]) && !open.is_empty() {
                    let class = open.iter().flatten().copied().collect::<Vec<_>>().join("$");
                    if names.main.is_none() || names.public.as_ref() == Some(&class) {
                        names.main = Some(format!("{package}{class}"));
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

#[cfg(test)]
mod tests {
    use super::*;

    fn assert_names(source: &str, public: Option<&str>, main: &str) {
        let expected = Names { public: public.map(str::to_owned), main: Some(main.to_owned()) };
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
