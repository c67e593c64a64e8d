//! Finds out what a pattern is, or what it becomes.

use std::num::NonZeroU32;

use parlor_life::census::{self, Limits};

use super::figure::short;
use super::generations::count_up_to;
use super::identity::IdentityReport;
use super::pattern::PatternOptions;
use super::progress;
use crate::input::Input;
use crate::request::{Name, Request, Seconds, Value};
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

    /// Only check whether the pattern repeats after this many generations. This uses HashLife, so it
    /// suits huge patterns and long periods
    #[option(value_name = "N", conflicts(generations))]
    period: Option<NonZeroU32>,

    /// Give up after this many seconds
    #[option(value_name = "SECONDS")]
    time_limit: Option<Seconds>,
}

impl Value for NonZeroU32 {
    const TYPESCRIPT: &str = "number | bigint | string";

    fn parse(text: &str) -> Result<Self, String> {
        let count = count_up_to(u32::MAX.into(), "generations", text)?;
        Self::new(count as u32).ok_or_else(|| "expected at least 1 generation".to_owned())
    }
}

/// Runs a pattern until it repeats, dies, settles or grows. Stopping early gives "undecided".
pub fn identify(
    input: &Input,
    options: &IdentifyOptions,
    observer: &mut impl Observer,
) -> Result<IdentityReport> {
    let pattern = options.pattern.read(input, observer)?.into_pattern();
    let deadline = Deadline::after(options.time_limit);
    let on_progress = |generation: u32| {
        let text = || format!("generation {}", short(&generation.into()));
        progress::report(observer, deadline, || (generation, text()))
    };
    let describe = |identity| IdentityReport::new(&identity, &pattern);
    let report = if let Some(period) = options.period {
        let refute = || IdentityReport::without_period(period.get(), &pattern);
        census::identify_with_period(&pattern, period, on_progress)
            .map(|identity| identity.map_or_else(refute, describe))
    } else {
        let limits =
            (options.generations).map_or_else(Limits::new, |most| Limits::generations(most as u32));
        census::identify(&pattern, limits, on_progress).map(describe)
    };
    report.map_err(|error| {
        if !matches!(error, census::IdentifyError::Bounded(_)) {
            return Error::refused(error);
        }
        let help = Message::from(format!("{error}; to remove the grid, use ")) + Name("rule");
        Error::option(Name("rule"), help + format!(" {}:P0,0", pattern.rule()))
    })
}
