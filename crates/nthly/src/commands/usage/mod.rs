//! Help and mistakes in the command line, in the user's language.
//!
//! A right command line needs no words, so it is parsed with none. Only one that asks for help, or
//! is wrong, is parsed again with them.

mod mistakes;

use std::env;
use std::ffi::OsString;
use std::sync::atomic::{AtomicBool, Ordering};

use clap::builder::{Resettable, StyledStr};
use clap::{Arg, Command, CommandFactory, Parser};
use nthly_lang::{Error, Result};
use nthly_text::{Message, message};

use crate::locale::{self, say};

static HAS_WORDS: AtomicBool = AtomicBool::new(false);

/// A message for clap's `about`, `help` or `after_help`, which is said only if it may be shown.
macro_rules! help {
    ($($message:tt)+) => {
        $crate::commands::usage::words(|| nthly_text::message!($($message)+))
    };
}
pub(super) use help;

pub(super) fn words(message: impl FnOnce() -> Message) -> Resettable<StyledStr> {
    HAS_WORDS.load(Ordering::Relaxed).then(|| say(&message()).into()).into()
}

/// The command line, or `None` if it asked for help or the version, which has been printed.
pub(super) fn parse<T: Parser>() -> Result<Option<T>> {
    let error = match T::try_parse() {
        Ok(parsed) => return Ok(Some(parsed)),
        Err(error) => error,
    };
    if let Some(typed) = typed_language() {
        locale::choose(typed.parse().map_err(Error::mistake)?);
    }
    if error.use_stderr() {
        return Err(mistakes::explained(&error));
    }
    described::<T>().try_get_matches().err().unwrap_or(error).print()?;
    Ok(None)
}

/// The value of `--lang`, which clap does not reach if help or a mistake comes first.
fn typed_language() -> Option<String> {
    let lossy = |word: OsString| word.to_string_lossy().into_owned();
    let mut words = env::args_os().map(lossy).take_while(|word| word != "--");
    let flag = words.find(|word| word == "--lang" || word.starts_with("--lang="))?;
    flag.strip_prefix("--lang=").map(str::to_owned).or_else(|| words.next())
}

/// Every command, with all its words.
pub(super) fn described<T: CommandFactory>() -> Command {
    HAS_WORDS.store(true, Ordering::Relaxed);
    let mut root = T::command();
    root.build();
    let root = root.mut_subcommand("help", |it| it.about(help!(about_help)));
    with_headings(root)
}

/// Replaces the words that clap itself would add.
fn with_headings(command: Command) -> Command {
    let (style, usage) = (*command.get_styles().get_usage(), say(&message!(heading_usage)));
    let template = format!(
        "{{about-with-newline}}\n{style}{usage}:{style:#}\n{{tab}}{{usage}}\n\n{{all-args}}{{after-help}}"
    );
    command
        .help_template(template)
        .subcommand_help_heading(heading(&message!(heading_commands)))
        .mut_args(worded)
        .mut_subcommands(with_headings)
}

fn worded(argument: Arg) -> Arg {
    let own = Message::verbatim(argument.get_help().cloned().unwrap_or_default());
    let help = match (argument.get_id().as_str(), argument.get_default_values()) {
        ("help", _) => message!(help_help),
        ("version", _) => message!(help_version),
        (_, [default]) if argument.get_action().takes_values() => {
            message!(help_with_default, help = own, default = default.display())
        }
        _ => own,
    };
    let title = match argument.is_positional() {
        true => message!(heading_arguments),
        false if argument.is_global_set() => message!(heading_global_options),
        false => message!(heading_options),
    };
    let takes_values = argument.get_action().takes_values();
    // Under a heading of ours, clap would sort positional arguments by name.
    let place = argument.get_index().unwrap_or(argument.get_display_order());
    argument
        .help(say(&help))
        .display_order(place)
        .long_help(None)
        .help_heading(heading(&title))
        .hide_default_value(takes_values)
        .hide_possible_values(takes_values)
}

/// clap keeps a heading for good, and the process ends once it has shown them.
fn heading(title: &Message) -> &'static str {
    say(title).leak()
}

/// Command lines to stand at the end of a help page.
pub(super) fn examples(commands: &[&str]) -> Resettable<StyledStr> {
    words(|| listed(commands))
}

pub(super) fn listed(commands: &[&str]) -> Message {
    message!(help_examples, commands = format!("  {}", commands.join("\n  ")))
}
