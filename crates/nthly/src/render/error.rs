//! Errors in rustc's layout: the message, the line, a caret and the likely fix.

use std::io::Write;

use annotate_snippets::{AnnotationKind, Group, Level, Renderer, Snippet};
use nthly_lang::Error;
use nthly_text::message;

use crate::locale::say;

/// The columns to which a long line of source is cut, around the caret.
const WIDTH: usize = 100;

/// Writes `error` to standard error, in colour where that is welcome.
pub(crate) fn report(error: &Error) {
    let [error_level, help_level] =
        [(Level::ERROR, message!(level_error)), (Level::HELP, message!(level_help))]
            .map(|(level, name)| level.with_name(say(&name)));
    let mut group = Group::with_title(error_level.primary_title(say(error.message())));
    if let Some((source, span)) = error.place() {
        let caret = AnnotationKind::Primary.span(span).label(error.label().map(say));
        group = group.element(Snippet::source(source.text()).path(source.name()).annotation(caret));
    }
    let group = group.elements(error.help().map(|help| help_level.message(say(help))));
    let text = Renderer::styled().term_width(WIDTH).render(&[group]);
    // With standard error closed, the exit status is all that can be said.
    let _ = writeln!(anstream::stderr(), "{text}");
}
