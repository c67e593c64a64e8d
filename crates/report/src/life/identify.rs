//! Finds out what a pattern is, or what it becomes.

use parlor_life::census::{self, Limits};

use super::figure::short;
use super::generations::count_up_to;
use super::identity::IdentityReport;
use super::pattern::PatternOptions;
use super::progress;
use crate::input::Input;
use crate::request::{Name, Request, Seconds};
use crate::{Deadline, Error, Message, Observer, Result};

/// The options of `identify`: how to read the pattern, and how long to run it.
#[derive(Debug, Request)]
pub struct IdentifyOptions {
    /// How to read the pattern
    #[option(flatten)]
    pattern: PatternOptions,

    /// Run up to this many generations, however long that takes. Without it, the limit is 1e6
    /// generations or a few seconds of work
    #[option(short = 'g', value_name = "N")]
    #[option(parse = |text| count_up_to(Limits::MAX_GENERATIONS.into(), "generations", text))]
    generations: Option<u64>,

    /// Give up after this many seconds
    #[option(value_name = "SECONDS")]
    time_limit: Option<Seconds>,
}

/// Runs a pattern until it repeats, dies, settles or grows. Stopping early gives "undecided".
pub fn identify(
    input: &Input,
    options: &IdentifyOptions,
    observer: &mut impl Observer,
) -> Result<IdentityReport> {
    let pattern = options.pattern.read(input, observer)?.into_pattern();
    let limits =
        (options.generations).map_or_else(Limits::new, |most| Limits::generations(most as u32));
    let deadline = Deadline::after(options.time_limit);
    let identity = census::identify(&pattern, limits, |generation| {
        let text = || format!("generation {}", short(&generation.into()));
        progress::report(observer, deadline, || (generation, text()))
    });
    let identity = identity.map_err(|error| {
        if !matches!(error, census::IdentifyError::Bounded(_)) {
            return Error::option(Name("rule"), Message::from(error.to_string()));
        }
        let help = Message::from(format!("{error}; to remove the grid, use ")) + Name("rule");
        Error::option(Name("rule"), help + format!(" {}:P0,0", pattern.rule()))
    })?;
    Ok(IdentityReport::new(&identity, &pattern))
}
