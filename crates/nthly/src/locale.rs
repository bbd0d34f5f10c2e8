//! The language in which this process speaks.

use std::env;
use std::io::Write;
use std::sync::OnceLock;

use nthly_lang::Error;
use nthly_text::{Language, Message};

static LANGUAGE: OnceLock<Language> = OnceLock::new();

/// Takes the language from `--lang`. Nothing has been said yet.
pub(crate) fn choose(language: Language) {
    LANGUAGE.get_or_init(|| language);
}

/// That of `--lang`, else of `NTHLY_LANG`, else of the system's locale.
pub(crate) fn language() -> Language {
    *LANGUAGE.get_or_init(|| {
        let own = env::var("NTHLY_LANG").ok().filter(|it| !it.trim().is_empty());
        Language::of_locale(&own.or_else(sys_locale::get_locale).unwrap_or_default())
    })
}

pub(crate) fn say(message: &Message) -> String {
    message.say(language())
}

/// Writes `error` to standard error, in colour where that is welcome.
pub(crate) fn report(error: &Error) {
    // With standard error closed, the exit status is all that can be said.
    let _ = writeln!(anstream::stderr(), "{}", nthly_render::diagnostic(error, language()));
}
