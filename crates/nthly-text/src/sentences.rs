//! Fills in the sentences of `locales/`.

use std::sync::LazyLock;

use fluent_bundle::concurrent::FluentBundle;
use fluent_bundle::{FluentArgs, FluentResource, FluentValue};

use crate::Language;

type Bundle = FluentBundle<FluentResource>;

static ENGLISH: LazyLock<Bundle> =
    LazyLock::new(|| bundle(Language::English, include_str!(concat!(env!("OUT_DIR"), "/en.ftl"))));
static KOREAN: LazyLock<Bundle> =
    LazyLock::new(|| bundle(Language::Korean, include_str!(concat!(env!("OUT_DIR"), "/ko.ftl"))));

fn bundle(language: Language, text: &str) -> Bundle {
    let mut bundle = Bundle::new_concurrent(language.code().parse().into_iter().collect());
    // Both languages run from left to right, and terminals show the marks that would isolate.
    bundle.set_use_isolating(false);
    let resource = FluentResource::try_new(text.to_owned()).expect("the build script parsed it");
    bundle.add_resource_overriding(resource);
    bundle
}

pub(crate) fn say(
    language: Language,
    id: &str,
    arguments: impl Iterator<Item = (&'static str, String)>,
) -> String {
    let bundle = match language {
        Language::English => &ENGLISH,
        Language::Korean => &KOREAN,
    };
    let Some(pattern) = bundle.get_message(id).and_then(|message| message.value()) else {
        return id.to_owned();
    };
    let arguments: FluentArgs<'_> = arguments.map(|(name, text)| (name, value(text))).collect();
    bundle.format_pattern(pattern, Some(&arguments), &mut Vec::new()).into_owned()
}

/// A number can pick a plural. Fluent holds it as a float, so a long one stays text, and is "other".
fn value(text: String) -> FluentValue<'static> {
    let number = text.parse::<u32>().ok().filter(|number| number.to_string() == text);
    number.map_or_else(|| text.into(), FluentValue::from)
}
