//! An explanation, with its pictures as SVG and its spans in UTF-16.

use nthly_lang::{Problem, Session, Source, TextInput};
use nthly_render::explanation::{Citation, CitedSource, Paragraph, Section, TableStep};
use nthly_render::{Detail, Explanation, Lesson, Pictures};
use nthly_text::Language;
use serde_json::{Value as Json, json};
use wasm_bindgen::prelude::wasm_bindgen;

use crate::editing::tokens;
use crate::reply::{self, Reply};

/// How a problem gets its answer for `input`, with a picture at each step, labelled in `language`.
#[wasm_bindgen]
pub fn explain(id: &str, program: &str, input: &str, language: &str) -> Reply {
    let detail = Detail { is_unfolded: false, pictures: Pictures::OfEachStep };
    let lesson = Lesson::of_problem(&Problem::new(id, program), detail)?;
    let explanation =
        lesson.explain(&mut Session::new(crate::budget()), &mut TextInput::new(input))?;
    let page = LessonPage { explanation: &explanation, language: reply::language(language) };
    let source =
        |it: &CitedSource| json!({ "text": it.text, "tokens": tokens(&Source::new(&it.text)) });
    Ok(json!({
        "sources": explanation.sources.iter().map(source).collect::<Json>(),
        "sections": explanation.sections.iter().map(|it| page.section(it)).collect::<Json>(),
    })
    .to_string())
}

struct LessonPage<'a> {
    explanation: &'a Explanation,
    language: Language,
}

impl LessonPage<'_> {
    fn section(&self, section: &Section) -> Json {
        let paragraphs = section.paragraphs.iter().map(|it| self.paragraph(it, section));
        json!({
            "heading": section.heading,
            "is_code": section.is_code,
            "citation": section.span.map(|it| self.citation(it)),
            "paragraphs": paragraphs.collect::<Json>(),
        })
    }

    fn paragraph(&self, paragraph: &Paragraph, section: &Section) -> Json {
        let step = |step: &TableStep| {
            json!({
                "rows": step.rows,
                "citation": step.span.map(|it| self.citation(it)),
                "svg": step.picture.as_ref().map(|it| it.svg(&section.heading, self.language)),
            })
        };
        match paragraph {
            Paragraph::Table(table) => {
                let steps: Json = table.steps.iter().map(step).collect();
                json!({ "table": { "columns": table.columns, "steps": steps } })
            }
            Paragraph::Figure(figure) => {
                let svg = figure.picture.svg(&figure.caption, self.language);
                json!({ "figure": { "svg": svg, "caption": figure.caption } })
            }
            words => json!(words),
        }
    }

    fn citation(&self, Citation { source, start, end, .. }: Citation) -> Json {
        let span = reply::span(&self.explanation.sources[source].text, start..end);
        json!({ "source": source, "span": span })
    }
}
