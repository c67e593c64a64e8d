//! Starts, resumes and runs a search.

use std::fmt::Display;
use std::ops::ControlFlow;
use std::time::Duration;

use parlor_life::census::{Census, Search, SoupSet};
use parlor_text::quoted;
use web_time::Instant;

use super::options::{SoupOptions, SoupRunOptions, SoupSearchOptions};
use super::watch::Watch;
use super::wording::{grouped, number};
use super::{CensusAnswer, saved};
use crate::input::Input;
use crate::request::{Name, Seconds};
use crate::{Error, Message, Observer, Result};

/// A search is saved after a tenth of its running time so far, within these bounds.
const SAVE_INTERVALS: [Duration; 2] = [Duration::from_millis(200), Duration::from_secs(10)];

/// Searches soups. If it is stopped early, the result covers only the finished soups.
pub fn soup(options: &SoupOptions, observer: &mut impl Observer) -> Result<SoupSearch> {
    let mut search = SoupSearch::open(options, None, observer)?;
    search.finish(options, observer, None)?;
    Ok(search)
}

/// A search of random patterns (soups). Each `run` adds to its counts.
#[derive(Debug)]
pub struct SoupSearch {
    search: Search,
    /// The soup count at which the latest `run` was due to end. `None` if it had only a time limit.
    goal: Option<u64>,
    is_complete: bool,
}

/// Stores a search while it runs. `Break` stops the search.
type Save<'a> = &'a mut dyn FnMut(CensusAnswer) -> ControlFlow<()>;

impl SoupSearch {
    /// A search with no soups yet.
    pub fn new(options: &SoupSearchOptions, observer: &mut impl Observer) -> Result<Self> {
        let seed = match &options.seed {
            Some(seed) => seed.clone(),
            None => random_seed(observer)?,
        };
        let search = Search::starting_at(
            &seed,
            options.start.unwrap_or_default(),
            options.symmetry.unwrap_or_default(),
            options.rule.clone().unwrap_or_default(),
        );
        let search = if options.each {
            search.keep_each()
        } else {
            search
        };
        Ok(Self::of(search.into_census(), true))
    }

    /// Continues a search from the JSON of its report.
    pub fn restore(json: &Input) -> Result<Self> {
        Ok(Self::of(saved::read(json)?, true))
    }

    /// Continues the search in `saved`, or starts one if there is none. A saved search supplies the
    /// options that are left out, and must agree with those that are given.
    pub fn open(
        options: &SoupOptions,
        saved: Option<&Input>,
        observer: &mut impl Observer,
    ) -> Result<Self> {
        let Some(file) = saved else {
            return Self::new(&options.search, observer);
        };
        let search = Self::restore(file)?;
        search.check_options(&options.search, file)?;
        let ((seed, _), soups) = (
            search.next_soup()?,
            grouped(search.census().soups(), "soup"),
        );
        let (file, seed) = (file.name(), quoted(seed));
        observer.note(&format!("{file} already has {soups} of the seed {seed}"));
        Ok(search)
    }

    pub(super) fn of(census: Census, is_complete: bool) -> Self {
        Self {
            search: Search::resume(census),
            goal: None,
            is_complete,
        }
    }

    /// Searches the next soups.
    pub fn run(&mut self, options: &SoupRunOptions, observer: &mut impl Observer) -> Result<()> {
        let goal = options.soups().map(|count| self.census().soups() + count);
        self.run_to(goal, options.time_limit, observer, None)
    }

    /// Searches until the census has as many soups in all as `options` ask for. `save` is called
    /// before the first soup, and then at intervals.
    pub fn finish(
        &mut self,
        options: &SoupOptions,
        observer: &mut impl Observer,
        save: Option<Save>,
    ) -> Result<()> {
        self.run_to(options.run.soups(), options.run.time_limit, observer, save)
    }

    fn run_to(
        &mut self,
        goal: Option<u64>,
        time_limit: Option<Seconds>,
        observer: &mut impl Observer,
        mut save: Option<Save>,
    ) -> Result<()> {
        let count = goal.map(|goal| goal.saturating_sub(self.census().soups()));
        let (_, next) = self.next_soup()?;
        if count.is_some_and(|count| next + count > SoupSet::END) {
            let last = SoupSet::END - 1;
            let message =
                Name("count") + &format!(" goes past the last soup, whose number is {last}");
            return Err(Error::option(Name("count"), message));
        }
        let mut watch = Watch::new(Some(self.census()), goal, time_limit);
        let started = Instant::now();
        let mut next_save = started;
        let mut step = |census: &Census| {
            watch.report(census, observer)?;
            if let Some(save) = &mut save
                && Instant::now() >= next_save
            {
                save(CensusAnswer {
                    census,
                    is_complete: false,
                })?;
                let [shortest, longest] = SAVE_INTERVALS;
                next_save = Instant::now() + (started.elapsed() / 10).clamp(shortest, longest);
            }
            ControlFlow::Continue(())
        };
        if count != Some(0) && step(self.census()).is_continue() {
            self.search.run(count.unwrap_or(SoupSet::END), step);
        }
        self.goal = goal;
        self.is_complete =
            goal.map_or(watch.is_out_of_time(), |goal| self.census().soups() >= goal);
        Ok(())
    }

    /// Returns a message for the user if the latest `run` stopped before it searched all its soups.
    pub fn shortfall(&self) -> Option<String> {
        let goal = grouped(self.goal.filter(|_| !self.is_complete)?, "soup");
        Some(format!(
            "stopped after {} of {goal}",
            number(self.census().soups())
        ))
    }

    /// Returns the census so far.
    pub fn answer(&self) -> CensusAnswer<'_> {
        CensusAnswer {
            census: self.census(),
            is_complete: self.is_complete,
        }
    }

    /// Checks that nothing is lost if this census is saved over the one in `file`.
    pub fn check_contains(&self, file: &Input) -> Result<()> {
        let (old, new) = (saved::read(file)?, self.census());
        let is_alike = (old.rule(), old.symmetry()) == (new.rule(), new.symmetry());
        let keeps_soups = old.soup_set().difference(new.soup_set()).count() == 0;
        // A haul can hold the same soups, but it has no records.
        let keeps_records = old.findings().records.iter().all(|(measure, record)| {
            (new.findings().records.get(measure)).is_some_and(|best| best.value >= record.value)
        });
        if is_alike && keeps_soups && keeps_records {
            return Ok(());
        }
        Err(Error::refused(format!(
            "{} has results that would be lost; merge that file too, or choose another file name",
            file.name()
        )))
    }

    fn census(&self) -> &Census {
        self.search.census()
    }

    fn next_soup(&self) -> Result<(&str, u64)> {
        self.search.next_soup().ok_or_else(|| {
            Error::refused("only a search of one seed, with no gap in its soups, can be continued")
        })
    }

    fn check_options(&self, options: &SoupSearchOptions, file: &Input) -> Result<()> {
        let (census, (seed, next)) = (self.census(), self.next_soup()?);
        let has_each = census.findings().each.is_some();
        check_same("seed", options.seed.as_deref(), Some(seed), file)?;
        check_same("rule", options.rule.as_ref(), census.rule(), file)?;
        check_same("symmetry", options.symmetry, census.symmetry(), file)?;
        check_same("start", options.start, Some(next - census.soups()), file)?;
        check_same("each", options.each.then_some(true), Some(has_each), file)
    }
}

fn check_same<T: PartialEq + Display>(
    name: &'static str,
    given: Option<T>,
    saved: Option<T>,
    file: &Input,
) -> Result<()> {
    match given.zip(saved) {
        Some((given, saved)) if given != saved => {
            let message = Message::from(format!("{} holds another search: its ", file.name()))
                + Name(name)
                + format!(
                    " is {saved}, and not {given}; choose another file name for a new search"
                );
            Err(Error::option(Name(name), message))
        }
        _ => Ok(()),
    }
}

/// Chooses a seed in the style of apgsearch's, and tells the user. It has no digits, so its soups
/// cannot be those of another seed.
fn random_seed(observer: &mut impl Observer) -> Result<String> {
    const LETTERS: &[u8] = b"abcdefghijkmnpqrstuvwxyzABCDEFGHJKLMNPQRSTUVWXYZ";
    let mut random = [0_u8; 12];
    getrandom::fill(&mut random)
        .map_err(|error| Error::refused(format!("cannot choose a random seed: {error}")))?;
    let letters = random.map(|byte| char::from(LETTERS[usize::from(byte) % LETTERS.len()]));
    let seed = format!("k_{}", String::from_iter(letters));
    observer.note(&format!("the seed is {seed}"));
    Ok(seed)
}
