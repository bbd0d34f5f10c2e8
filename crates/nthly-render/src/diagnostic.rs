//! Errors in rustc's layout: the message, the line, a caret and the likely fix.

use annotate_snippets::{AnnotationKind, Group, Level, Renderer, Snippet};
use nthly_lang::Error;
use nthly_text::{Language, Message, message};

/// The columns to which a long line of source is cut, around the caret.
const WIDTH: usize = 100;

/// `error` for a terminal, with ANSI styles for the caller to keep or strip.
pub fn diagnostic(error: &Error, language: Language) -> String {
    let say = |message: &Message| message.say(language);
    let title = Level::ERROR.with_name(say(&message!(level_error)));
    let mut group = Group::with_title(title.primary_title(say(error.message())));
    if let Some((source, span)) = error.place() {
        let caret = AnnotationKind::Primary.span(span).label(error.label().map(say));
        group = group.element(Snippet::source(source.text()).path(source.name()).annotation(caret));
    }
    let help = |help| Level::HELP.with_name(say(&message!(level_help))).message(say(help));
    Renderer::styled().term_width(WIDTH).render(&[group.elements(error.help().map(help))])
}
