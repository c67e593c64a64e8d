//! Runs random starting patterns (soups), and counts the objects that remain when they settle.

mod json;
mod page;
mod text;
mod wording;

use std::io::{self, Write};

use parlor_life::Rule;
use parlor_life::census::{Census, Search};
use serde::{Serialize, Serializer};
use web_time::Instant;

use self::json::CensusReport;
use self::wording::{grouped, totals};
use super::figure::short;
use super::generations::count_up_to;
use super::progress;
use crate::input::Input;
use crate::request::{Request, Seconds, Value};
use crate::{Deadline, Error, Observer, Report, Result};

const DEFAULT_COUNT: u64 = 10_000;

/// The most soups in a search. It is below `2^53`, so a JSON number holds it exactly.
const MAX_COUNT: u64 = 1_000_000_000_000_000;

/// Which soups to search.
#[derive(Debug, Request)]
pub struct SoupSearchOptions {
    /// Any text. A soup's id is this text followed by the soup's number, which starts at 0
    #[option(value_name = "TEXT")]
    seed: String,

    /// The rule, such as B36/S23, B2-a/S12 or tlife
    #[option(value_name = "RULE", default = "B3/S23")]
    rule: Rule,

    /// Also list the objects that each soup leaves
    each: bool,
}

impl Value for Rule {
    const TYPESCRIPT: &str = "string";

    fn parse(text: &str) -> Result<Self, String> {
        if text.contains(':') {
            return Err("soups run on the unbounded plane, so the rule takes no grid".to_owned());
        }
        match text.parse::<Self>() {
            Ok(rule) if rule.is_two_state_3x3() => Ok(rule),
            Ok(_) => Err("soups are searched only under two-state rules of range 1".to_owned()),
            Err(error) => Err(error.to_string()),
        }
    }
}

/// How many more soups to search.
#[derive(Debug, Request)]
pub struct SoupRunOptions {
    /// How many soups to search, such as 1000 or 1e6. Without it, 10000 are searched, or as many as
    /// the time limit allows if there is one
    #[option(short = 'n', value_name = "N")]
    #[option(parse = |text| count_up_to(MAX_COUNT, "soups", text))]
    count: Option<u64>,

    /// Stop after this many seconds, and report the census so far
    #[option(value_name = "SECONDS")]
    time_limit: Option<Seconds>,
}

/// Which soups to search, and how many.
#[derive(Debug, Request)]
pub struct SoupOptions {
    #[option(flatten)]
    search: SoupSearchOptions,
    #[option(flatten)]
    run: SoupRunOptions,
}

/// Searches soups from number 0. If it is stopped early, the result covers only the finished soups.
pub fn soup(options: &SoupOptions, observer: &mut impl Observer) -> SoupSearch {
    let mut search = SoupSearch::new(&options.search);
    search.run(&options.run, observer);
    search
}

/// A search of random patterns (soups). Each `run` adds to its counts. It is also a `Report`.
#[derive(Debug)]
pub struct SoupSearch {
    search: Search,
    /// The soup count at which the latest `run` was due to end. `None` if it had only a time limit.
    goal: Option<u64>,
    is_complete: bool,
}

impl SoupSearch {
    /// A search with no soups yet.
    pub fn new(options: &SoupSearchOptions) -> Self {
        let search = Search::new(&options.seed, options.rule.clone());
        Self::of(if options.each {
            search.keep_each()
        } else {
            search
        })
    }

    /// Continues a search from the JSON of its report.
    pub fn restore(json: &Input) -> Result<Self> {
        let census = json::read(json.bytes())
            .map_err(|error| Error::refused(format!("this is not a saved census: {error}")))?;
        Ok(Self::of(Search::resume(census)))
    }

    fn of(search: Search) -> Self {
        Self {
            search,
            goal: None,
            is_complete: true,
        }
    }

    /// Searches the next soups.
    pub fn run(&mut self, options: &SoupRunOptions, observer: &mut impl Observer) {
        let (first, started) = (self.census().soups(), Instant::now());
        let count = (options.count).or(options.time_limit.is_none().then_some(DEFAULT_COUNT));
        let (goal, deadline) = (
            count.map(|count| first + count),
            Deadline::after(options.time_limit),
        );
        let describe = |census: &Census| {
            let rate = ((census.soups() - first) as f64 / started.elapsed().as_secs_f64()) as u64;
            let [soups, rate] = [census.soups(), rate].map(|number| short(&number.into()));
            let goal = goal.map_or(String::new(), |goal| format!(" of {}", short(&goal.into())));
            format!("{soups}{goal} soups, {rate} per second: {}", totals(census))
        };
        self.search.run(count.unwrap_or(MAX_COUNT), |census| {
            progress::report(observer, deadline, || (census.soups(), describe(census)))
        });
        self.goal = goal;
        self.is_complete = goal.map_or(deadline.check().is_break(), |goal| {
            self.census().soups() == goal
        });
    }

    /// Returns a message for the user if the latest `run` stopped before it searched all its soups.
    pub fn shortfall(&self) -> Option<String> {
        let goal = grouped(self.goal.filter(|_| !self.is_complete)?, "soup");
        Some(format!(
            "stopped after {} of {goal}",
            short(&self.census().soups().into())
        ))
    }

    /// Writes the census as one HTML file, with a picture of each object.
    pub fn write_page(&self, out: &mut dyn Write) -> anyhow::Result<()> {
        page::write(self.census(), out)
    }

    fn census(&self) -> &Census {
        self.search.census()
    }
}

impl Serialize for SoupSearch {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        CensusReport::new(self.census(), self.is_complete).serialize(serializer)
    }
}

impl Report for SoupSearch {
    fn write_text(&self, out: &mut dyn Write) -> io::Result<()> {
        text::write(self.census(), out)
    }
}
