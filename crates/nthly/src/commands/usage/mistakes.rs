//! What clap found wrong, as a mistake like any other.

use std::error::Error as _;

use clap::error::{ContextKind, ContextValue, ErrorKind};
use nthly_lang::Error;
use nthly_text::{Message, message};

pub(super) fn explained(error: &clap::Error) -> Error {
    let named = |kind| match error.get(kind)? {
        ContextValue::String(one) => Some(format!("`{one}`")),
        ContextValue::Strings(all) if !all.is_empty() => Some(format!("`{}`", all.join("`, `"))),
        _ => None,
    };
    let argument = named(ContextKind::InvalidArg).unwrap_or_default();
    let value = named(ContextKind::InvalidValue).filter(|quoted| quoted != "``");
    let what = match (error.kind(), value) {
        (ErrorKind::InvalidSubcommand, _) => {
            let command = named(ContextKind::InvalidSubcommand).unwrap_or_default();
            message!(usage_unknown_command, command)
        }
        (ErrorKind::UnknownArgument, _) => message!(usage_unexpected_argument, argument),
        (ErrorKind::MissingRequiredArgument, _) => message!(usage_missing_argument, argument),
        (ErrorKind::ArgumentConflict, _) => match named(ContextKind::PriorArg) {
            Some(other) if other != argument => message!(usage_conflict, argument, other),
            _ => message!(usage_repeated_argument, argument),
        },
        (ErrorKind::InvalidUtf8, _) => message!(usage_not_text),
        (_, Some(value)) => message!(usage_wrong_value, argument, value),
        (ErrorKind::InvalidValue | ErrorKind::ValueValidation, None) => {
            message!(usage_missing_value, argument)
        }
        _ => message!(usage_wrong_call),
    };
    let nearest =
        [ContextKind::SuggestedSubcommand, ContextKind::SuggestedArg].into_iter().find_map(named);
    let is_file = named(ContextKind::InvalidSubcommand).is_some_and(|it| it.ends_with(".nth`"));
    let help = reason(error)
        .or(is_file.then(|| message!(usage_file_as_command)))
        .or(nearest.map(|nearest| message!(usage_nearest, nearest)))
        .or(named(ContextKind::ValidValue).map(|choices| message!(usage_choices, choices)));
    Error::mistake(what).with_help(help.unwrap_or_else(|| message!(usage_see_help)))
}

/// Why a value parser of ours refused the value.
fn reason(error: &clap::Error) -> Option<Message> {
    Some(error.source()?.downcast_ref::<Error>()?.message().clone())
}
