//! The options of a soup search.

use parlor_life::Rule;
use parlor_life::census::{Search, SoupSet, SoupSymmetry};

use crate::life::generations::count_up_to;
use crate::request::{Request, Seconds, Value, from_str};

const DEFAULT_COUNT: u64 = 10_000;

/// Which soups to search.
#[derive(Debug, Request)]
pub struct SoupSearchOptions {
    /// Any text. A soup's name is this text followed by the soup's number. Without it, a random
    /// seed is chosen
    #[option(value_name = "TEXT")]
    pub(super) seed: Option<String>,

    /// The rule, such as B36/S23, B2-a/S12 or tlife. Without it, the rule is B3/S23
    #[option(value_name = "RULE")]
    pub(super) rule: Option<Rule>,

    /// The symmetry of the soups, by its name in Catagolue: `C1` (the default, with no symmetry),
    /// `C2_1 C2_2 C2_4 C4_1 C4_4 D2_+1 D2_+2 D2_x D4_+1 D4_+2 D4_+4 D4_x1 D4_x4 D8_1 D8_4`, or the
    /// shapes `8x32 4x64 2x128 1x256`
    #[option(value_name = "NAME")]
    pub(super) symmetry: Option<SoupSymmetry>,

    /// The number of the first soup. Without it, the search starts at 0
    #[option(value_name = "N", parse = soup_count)]
    pub(super) start: Option<u64>,

    /// Also list the objects that each soup leaves
    pub(super) each: bool,
}

from_str!(SoupSymmetry: "string");

impl Value for Rule {
    const TYPESCRIPT: &str = "string";

    fn parse(text: &str) -> Result<Self, String> {
        if text.contains(':') {
            return Err("soups run on the unbounded plane, so the rule takes no grid".to_owned());
        }
        let rule = text.parse::<Self>().map_err(|error| error.to_string())?;
        Search::check_rule(&rule)?;
        Ok(rule)
    }
}

/// How many soups to search.
#[derive(Debug, Request)]
pub struct SoupRunOptions {
    /// How many soups to search, such as 1000 or 1e6. Without it, 10000 are searched, or as many as
    /// the time limit allows if there is one
    #[option(short = 'n', value_name = "N", parse = soup_count)]
    pub(super) count: Option<u64>,

    /// Stop after this many seconds, and report the census so far
    #[option(value_name = "SECONDS")]
    pub(super) time_limit: Option<Seconds>,
}

impl SoupRunOptions {
    /// Returns the number of soups to search, or `None` if only the time limit ends the search.
    pub(super) fn soups(&self) -> Option<u64> {
        (self.count).or(self.time_limit.is_none().then_some(DEFAULT_COUNT))
    }
}

/// Which soups to search, and how many.
#[derive(Debug, Request)]
pub struct SoupOptions {
    #[option(flatten)]
    pub(super) search: SoupSearchOptions,
    #[option(flatten)]
    pub(super) run: SoupRunOptions,
}

fn soup_count(text: &str) -> Result<u64, String> {
    count_up_to(SoupSet::END, "soups", text)
}
