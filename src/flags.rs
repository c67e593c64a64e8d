//! Makes command-line flags from a `Request` (a struct of options), and reads the flags into it.
//!
//! clap only splits the command line and prints the help. The request itself checks the values, so
//! the command accepts exactly the same values as the JavaScript package.

use std::ffi::OsStr;
use std::ops::Deref;

use clap::builder::{PossibleValue, StringValueParser, TypedValueParser};
use clap::error::ErrorKind;
use clap::{Arg, ArgAction, ArgMatches, Command};
use parlor_report::request::{Arguments, Field, Request, Spelling};

/// The options of the request `R`. Add it to a command with `#[command(flatten)]`.
#[derive(Debug)]
pub(crate) struct Flags<R>(R);

impl<R> Deref for Flags<R> {
    type Target = R;

    fn deref(&self) -> &R {
        &self.0
    }
}

impl<R: Request> clap::Args for Flags<R> {
    fn augment_args(command: Command) -> Command {
        command.args(R::fields().iter().map(argument))
    }

    fn augment_args_for_update(command: Command) -> Command {
        Self::augment_args(command)
    }
}

impl<R: Request> clap::FromArgMatches for Flags<R> {
    fn from_arg_matches(matches: &ArgMatches) -> Result<Self, clap::Error> {
        let mut arguments = Arguments::new(Spelling::Flag);
        for Field { name, .. } in R::fields() {
            if let Some(items) = matches.get_many::<String>(name.0) {
                let items: Vec<_> = items.map(String::as_str).collect();
                arguments.add(name.spell(Spelling::Flag), items.join(","));
            }
        }
        arguments.into_request().map(Self).map_err(|error| {
            // This message is complete, so it needs no usage line from clap.
            let message = error.spell(Spelling::Flag) + "\n";
            clap::Error::raw(ErrorKind::ValueValidation, message)
        })
    }

    fn update_from_arg_matches(&mut self, matches: &ArgMatches) -> Result<(), clap::Error> {
        Self::from_arg_matches(matches).map(|updated| *self = updated)
    }
}

fn argument(field: &Field) -> Arg {
    let default = field.default.map(|text| format!(" [default: {text}]"));
    let mut argument = Arg::new(field.name.0)
        .help(field.help.trim_end_matches('.').to_owned() + &default.unwrap_or_default())
        .help_heading(field.heading)
        .short(field.short)
        .aliases(field.alias)
        .hide(field.is_hidden)
        .required(field.is_required)
        .value_parser(AnyText(field.choices));
    if !field.name.is_positional() {
        argument = argument.long(field.name.0.replace('_', "-"));
    }
    if field.is_switch {
        return argument.num_args(0).default_missing_value("true");
    }
    argument
        .action(if field.is_list {
            ArgAction::Append
        } else {
            ArgAction::Set
        })
        .value_name(field.value_name.unwrap_or(field.name.0))
        .allow_hyphen_values(field.hyphen_values.unwrap_or(false))
        .allow_negative_numbers(true)
}

/// A clap parser that accepts any text. It lists an option's choices for help and shell completion.
#[derive(Clone)]
struct AnyText(&'static [(&'static str, &'static str)]);

impl TypedValueParser for AnyText {
    type Value = String;

    fn parse_ref(
        &self,
        command: &Command,
        argument: Option<&Arg>,
        text: &OsStr,
    ) -> Result<String, clap::Error> {
        StringValueParser::new().parse_ref(command, argument, text)
    }

    fn possible_values(&self) -> Option<Box<dyn Iterator<Item = PossibleValue> + '_>> {
        let choice =
            |&(word, help): &(&'static str, &'static str)| PossibleValue::new(word).help(help);
        (!self.0.is_empty()).then(|| Box::new(self.0.iter().map(choice)) as _)
    }
}
