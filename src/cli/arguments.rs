//! Reading the arguments, with help and one-line complaints in the user's language.

use std::error::Error as _;
use std::ffi::{OsStr, OsString};
use std::fmt::Display;
use std::marker::PhantomData;
use std::ops::RangeInclusive;
use std::str::FromStr;

use anyhow::{Result, bail};
use clap::builder::{PossibleValue, TypedValueParser};
use clap::error::{ContextKind, ErrorKind};
use clap::{Arg, ArgAction, Command, Parser};

use crate::base::{Language, Named};
use crate::text::{self, LABELLED, commands, excerpt, list};

/// Sets the language and parses the call. `None` when it asked for help or the version, which is then printed.
pub fn parse<Cli: Parser>(chosen: Option<Language>) -> Result<Option<Cli>> {
    let words: Vec<OsString> = std::env::args_os().map(shield_move).collect();
    // The language is needed before parsing, for the help and the complaints.
    text::set_language(language_flag(&words).or(chosen).unwrap_or_else(Language::of_locale));
    match command::<Cli>().try_get_matches_from(words).and_then(|matches| Cli::from_arg_matches(&matches)) {
        Ok(cli) => Ok(Some(cli)),
        Err(request) if !request.use_stderr() => Ok(request.print().map(|()| None)?),
        Err(error) => bail!(complaint(&error)),
    }
}

pub fn command<Cli: Parser>() -> Command {
    let flag = |name: &'static str, short, action| Arg::new(name).long(name).short(short).action(action);
    let command = (Cli::command().disable_help_flag(true).disable_version_flag(true))
        .arg(flag("help", 'h', ArgAction::Help).help(commands::HELP.get()).global(true))
        .arg(flag("version", 'V', ArgAction::Version).help(commands::VERSION.get()));
    translate(command).mut_subcommands(translate).disable_help_subcommand(true)
}

fn translate(command: Command) -> Command {
    let heading = |arg: &Arg| if arg.is_positional() { commands::ARGUMENTS.get() } else { commands::OPTIONS.get() };
    command
        .help_template(format!("{{about}}\n\n{} {{usage}}\n\n{{all-args}}", commands::USAGE))
        .subcommand_help_heading(commands::COMMANDS.get())
        .mut_args(|arg| arg.clone().help_heading(heading(&arg)).hide_possible_values(arg.get_action().takes_values()))
}

/// A WXF move such as `-R=5` is not an option. A space in front hides it from clap, and the move reader drops it.
fn shield_move(word: OsString) -> OsString {
    match word.as_encoded_bytes() {
        [b'-', _, b'+' | b'-' | b'=' | b'.', b'1'..=b'9'] if !word.as_encoded_bytes()[1].is_ascii_digit() => {
            [" ".into(), word].into_iter().collect()
        }
        _ => word,
    }
}

fn language_flag(words: &[OsString]) -> Option<Language> {
    let words: Vec<&str> = words.iter().filter_map(|word| word.to_str()).collect();
    let joined = words.iter().find_map(|word| word.strip_prefix("--lang="));
    Language::from_name(joined.or_else(|| words.windows(2).find(|pair| pair[0] == "--lang").map(|pair| pair[1]))?)
}

fn complaint(error: &clap::Error) -> String {
    let context = |kind| error.get(kind).map(|value| excerpt(&value.to_string()));
    let argument = context(ContextKind::InvalidArg).or(context(ContextKind::InvalidSubcommand)).unwrap_or_default();
    let cause = match (error.kind(), error.source(), context(ContextKind::PriorArg)) {
        (ErrorKind::ValueValidation, Some(cause), _) => {
            return LABELLED.with(&[&argument.split(' ').next().unwrap_or_default(), &cause]);
        }
        (ErrorKind::UnknownArgument | ErrorKind::InvalidSubcommand, ..) => commands::UNKNOWN.with(&[&argument]),
        (ErrorKind::MissingRequiredArgument, ..) => commands::MISSING.with(&[&argument]),
        (ErrorKind::InvalidValue, ..) => commands::NEEDS_VALUE.with(&[&argument]),
        (ErrorKind::ArgumentConflict, _, Some(prior)) if prior == argument => commands::TWICE.with(&[&argument]),
        (ErrorKind::ArgumentConflict, _, Some(prior)) => commands::CONFLICT.with(&[&argument, &prior]),
        (kind, ..) => commands::BAD_CALL.with(&[&format!("{argument} {kind}").trim()]),
    };
    match context(ContextKind::SuggestedArg).or(context(ContextKind::SuggestedSubcommand)) {
        Some(suggestion) => commands::DID_YOU_MEAN.with(&[&cause, &suggestion]),
        None => commands::SEE_HELP.with(&[&cause]),
    }
}

pub fn named<T: Named>(word: &str) -> Result<T, String> {
    let names = || list(T::ALL.iter().map(|option| option.name()));
    T::from_name(word).ok_or_else(|| commands::NOT_ONE_OF.with(&[&excerpt(word), &names()]))
}

/// The parser for a [`Named`] value, which also tells shell completions the names.
pub fn one_of<T: Named + Send + Sync>() -> impl TypedValueParser<Value = T> {
    #[derive(Clone)]
    struct OneOf<T>(PhantomData<T>);

    impl<T: Named + Send + Sync> TypedValueParser for OneOf<T> {
        type Value = T;

        fn parse_ref(&self, command: &Command, arg: Option<&Arg>, value: &OsStr) -> Result<T, clap::Error> {
            named::<T>.parse_ref(command, arg, value)
        }

        fn possible_values(&self) -> Option<Box<dyn Iterator<Item = PossibleValue> + '_>> {
            Some(Box::new(T::ALL.iter().map(|option| option.name().into())))
        }
    }
    OneOf(PhantomData)
}

pub fn within<T>(range: RangeInclusive<T>) -> impl Fn(&str) -> Result<T, String> + Clone
where
    T: FromStr + PartialOrd + Display + Clone,
{
    move |word| {
        let number = word.trim().parse().ok().filter(|number| range.contains(number));
        number.ok_or_else(|| commands::NOT_IN_RANGE.with(&[&excerpt(word), range.start(), range.end()]))
    }
}
