//! Errors in rustc's layout: the message, the line, a caret and the likely fix.

use std::io::Write;

use annotate_snippets::{AnnotationKind, Group, Level, Renderer, Snippet};
use nthly_lang::Error;

/// The columns to which a long line of source is cut, around the caret.
const WIDTH: usize = 100;

/// Writes `error` to standard error, in colour where that is welcome.
pub(crate) fn report(error: &Error) {
    let say = |message: &nthly_text::Message| message.say(Default::default());
    let mut group = Group::with_title(Level::ERROR.primary_title(error.to_string()));
    if let Some((source, span)) = error.place() {
        let caret = AnnotationKind::Primary.span(span).label(error.label().map(say));
        group = group.element(Snippet::source(source.text()).path(source.name()).annotation(caret));
    }
    let group = group.elements(error.help().map(|help| Level::HELP.message(say(help))));
    let text = Renderer::styled().term_width(WIDTH).render(&[group]);
    // With standard error closed, the exit status is all that can be said.
    let _ = writeln!(anstream::stderr(), "{text}");
}
