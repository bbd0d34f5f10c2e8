//! A solution's source, and what its words tell of its form.

use regex_lite::Regex;

/// The language of a source.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum SourceLanguage {
    /// C.
    C,
    /// C++.
    Cpp,
    /// Go.
    Go,
    /// Java.
    Java,
    /// JavaScript, as Node.js runs a script.
    JavaScript,
    /// JavaScript, as Node.js runs a module.
    JavaScriptModule,
    /// Kotlin.
    Kotlin,
    /// Python 3.
    Python,
    /// Rust.
    Rust,
}

/// A solution as its author wrote it.
#[derive(Clone, Debug)]
pub struct SourceCode {
    /// What messages call it, such as its path.
    pub name: String,
    /// Its text.
    pub text: String,
    /// Its language.
    pub language: SourceLanguage,
    /// Whether some of its bytes were not UTF-8, and were replaced. That harms no comment.
    pub is_malformed: bool,
}

impl SourceCode {
    /// A source that was text from the start.
    pub fn new(name: impl Into<String>, text: impl Into<String>, language: SourceLanguage) -> Self {
        Self { name: name.into(), text: text.into(), language, is_malformed: false }
    }

    /// The text of a line, from 1, without its indent.
    pub(crate) fn line(&self, number: usize) -> Option<&str> {
        self.text.lines().nth(number.checked_sub(1)?).map(str::trim)
    }

    /// Whether it is a program in Java that a judge which starts `Main` would not find.
    pub(crate) fn is_misnamed_java(&self) -> bool {
        if self.language != SourceLanguage::Java {
            return false;
        }
        let code = self.bare();
        code.is_program() && (code.has(r"\bpackage\s") || !code.has(r"\bclass\s+Main\b"))
    }

    pub(crate) fn bare(&self) -> BareCode {
        BareCode::new(&self.text, self.language)
    }
}

const PYTHON_PROSE: &str = r#"(?s)#[^\n]*|""".*?"""|'''.*?'''"#;
const C_PROSE: &str = r#"(?s)//[^\n]*|/\*.*?\*/|""".*?""""#;
const LITERAL: &str = r#""(?:\\.|[^"\\\n])*"|'(?:\\.|[^'\\\n])*'"#;
/// In Rust, a `'` may also open a lifetime.
const RUST_LITERAL: &str = r#""(?:\\.|[^"\\])*"|'(?:\\.|[^'\\\n])'"#;

/// A source with spaces in place of its comments and literals.
pub(crate) struct BareCode {
    text: String,
    language: SourceLanguage,
}

impl BareCode {
    fn new(source: &str, language: SourceLanguage) -> Self {
        let prose = if language == SourceLanguage::Python { PYTHON_PROSE } else { C_PROSE };
        let literal = if language == SourceLanguage::Rust { RUST_LITERAL } else { LITERAL };
        Self { text: source.to_owned(), language }.without(&format!("{prose}|{literal}"))
    }

    /// The same with spaces in place of these words too.
    pub(crate) fn without(self, words: &str) -> Self {
        let blank = |found: &regex_lite::Captures| " ".repeat(found[0].len());
        Self { text: pattern(words).replace_all(&self.text, blank).into_owned(), ..self }
    }

    pub(crate) fn text(&self) -> &str {
        &self.text
    }

    /// Whether it has an entry that reads the input. One that does not is someone's own tests.
    pub(crate) fn is_program(&self) -> bool {
        self.has_entry() && self.reads_input()
    }

    /// Whether it can do anything when it is run as it is.
    pub(crate) fn has_entry(&self) -> bool {
        use SourceLanguage::*;
        match self.language {
            Python | JavaScript | JavaScriptModule => self.reads_input(),
            C | Cpp | Go | Java | Kotlin | Rust => self.has(r"\bmain\s*\("),
        }
    }

    pub(crate) fn has_solution_class(&self) -> bool {
        self.has(r"\b(class|struct|impl)\s+Solution\b")
    }

    pub(crate) fn defines(&self, name: &str) -> bool {
        use SourceLanguage::*;
        let name = regex_lite::escape(name);
        match self.language {
            Python => self.has(&format!(r"\bdef\s+{name}\b|(?m:^){name}\s*=")),
            JavaScript | JavaScriptModule => self.has(&format!(r"(^|[^\w$]){name}\s*[(=]")),
            Java if !self.has_solution_class() => false,
            C | Cpp | Go | Java | Kotlin => self.has(&format!(r"\b{name}\s*\(")),
            Rust => {
                let in_snake_case = pattern("[A-Z]").replace_all(&name, "_?$0");
                self.has(&format!(r"\bfn\s+(?i:{in_snake_case})\b"))
            }
        }
    }

    /// The `source` that this is of, without its `package` statement.
    pub(crate) fn without_package(&self, source: &str) -> String {
        let statement =
            pattern(r"\bpackage\s[^;]*;").find(&self.text).map_or(0..0, |it| it.range());
        [&source[..statement.start], &source[statement.end..]].concat()
    }

    fn reads_input(&self) -> bool {
        use SourceLanguage::*;
        self.has(match self.language {
            Python => r"\b(input\s*\(|stdin\b|fileinput\b|open\s*\(|os\.read\b)",
            JavaScript | JavaScriptModule => r"\b(stdin|readFile|readFileSync|readSync|readline)\b",
            Java => r"\b(System\s*\.\s*in|FileDescriptor|File(Reader|InputStream)?)\b",
            C | Cpp => r"\b(cin|stdin|scanf|getchar\w*|gets|fread|read|ifstream)\b",
            // With no driver to call it, whatever has an entry is run.
            Go | Kotlin | Rust => "",
        })
    }

    pub(crate) fn has(&self, words: &str) -> bool {
        pattern(words).is_match(&self.text)
    }
}

pub(crate) fn pattern(text: &str) -> Regex {
    Regex::new(text).expect("the pattern is well formed")
}
