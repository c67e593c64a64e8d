//! Tells the user how a search is going: its progress, its rare finds, and whether it explodes.

use std::collections::HashSet;
use std::ops::ControlFlow;

use parlor_life::Rule;
use parlor_life::census::{Census, Code, Kind, Tally, Unsettled};
use web_time::Instant;

use super::wording::{argument, grouped, is_explosive, noun, number, totals};
use crate::life::progress;
use crate::request::{Name, Seconds};
use crate::{Deadline, Message, Observer, Warning};

/// The spaceships, and the oscillators of a period above 2, that are common in Conway's rule.
const COMMON: [&str; 6] = [
    "xq4_153",
    "xq4_6frc",
    "xq4_27dee6",
    "xq4_27deee6",
    "xp3_co9nas0san9oczgoldlo0oldlogz1047210127401",
    "xp15_4r4z4r4",
];

/// In another rule, an object is rare if this many soups did not make it.
const SOUPS_BEFORE_RARE: u64 = 1000;

pub(super) struct Watch {
    started: Instant,
    /// The soups that the census had at the start, and that it will have at the end.
    first: u64,
    goal: Option<u64>,
    deadline: Deadline,
    known: HashSet<Code>,
    has_warned: bool,
}

impl Watch {
    /// `earlier` is the census that the search adds to. Its finds are not reported again.
    pub(super) fn new(
        earlier: Option<&Census>,
        goal: Option<u64>,
        time_limit: Option<Seconds>,
    ) -> Self {
        let codes = earlier
            .iter()
            .flat_map(|census| census.findings().codes.keys());
        Self {
            started: Instant::now(),
            first: earlier.map_or(0, Census::soups),
            goal,
            deadline: Deadline::after(time_limit),
            known: codes.cloned().collect(),
            has_warned: earlier.is_some_and(is_explosive),
        }
    }

    pub(super) fn is_out_of_time(&self) -> bool {
        self.deadline.check().is_break()
    }

    /// Reports what is new in `census`. Returns `Break` if the search should stop.
    pub(super) fn report(
        &mut self,
        census: &Census,
        observer: &mut impl Observer,
    ) -> ControlFlow<()> {
        if census.findings().codes.len() > self.known.len() {
            self.announce_finds(census, observer);
        }
        if !self.has_warned && is_explosive(census) {
            self.has_warned = true;
            observer.warn(Warning::Answer(self.explosion_warning(census)));
        }
        progress::report(observer, self.deadline, || {
            let goal = (self.goal).map_or(String::new(), |goal| format!(" of {}", number(goal)));
            let (soups, rate) = (number(census.soups()), number(self.rate(census) as u64));
            let text = format!(
                "{soups}{goal} {}s, {rate} per second: {}",
                noun(census),
                totals(census)
            );
            (census.soups(), text)
        })
    }

    fn rate(&self, census: &Census) -> f64 {
        (census.soups() - self.first) as f64 / self.started.elapsed().as_secs_f64()
    }

    fn announce_finds(&mut self, census: &Census, observer: &mut impl Observer) {
        let mut finds: Vec<_> = census.findings().codes.iter().collect();
        finds.retain(|(code, _)| !self.known.contains(code));
        finds.sort_by_key(|(_, tally)| tally.samples().first());
        for (code, tally) in finds {
            self.known.insert(code.clone());
            if let Some(sample) = tally
                .samples()
                .first()
                .filter(|_| is_rare(census, code, tally))
            {
                let name = code
                    .name(census.rule_of(tally))
                    .map(|name| format!(" ({name})"));
                let (name, soup) = (name.unwrap_or_default(), argument(census, sample));
                observer.note(&format!("rare find in {soup}: {code}{name}"));
            }
        }
    }

    fn explosion_warning(&self, census: &Census) -> Message {
        let exploded = census.findings().unsettled.get(&Unsettled::Explodes);
        let warning = Message::from(format!(
            "this rule is explosive: {} of the first {} grew too large, and their objects are not counted",
            number(exploded.map_or(0, Tally::count)),
            grouped(census.soups(), noun(census)),
        ));
        let left = self
            .goal
            .map_or(0, |goal| goal.saturating_sub(census.soups()));
        match (left as f64 / self.rate(census) / 60.0).round() as u64 {
            0 => warning,
            minutes => {
                let time = format!(". The search needs about {}; ", grouped(minutes, "minute"));
                warning + time + Name("count") + " or " + Name("time_limit") + " can shorten it"
            }
        }
    }
}

/// Returns whether a code that has just been found for the first time is worth a message.
fn is_rare(census: &Census, code: &Code, tally: &Tally) -> bool {
    match code.kind() {
        Kind::StillLife => false,
        Kind::Oscillator if code.period() == Some(2) => false,
        Kind::Growth => code.as_str() != "zz_EXPLOSIVE" || *census.rule_of(tally) == Rule::CONWAY,
        Kind::Soup => true,
        _ if *census.rule_of(tally) == Rule::CONWAY => !COMMON.contains(&code.as_str()),
        _ => {
            let first = census.soup_set().only_range().and_then(|(seed, numbers)| {
                tally
                    .samples()
                    .first()?
                    .number_in(seed)?
                    .checked_sub(numbers.start)
            });
            census.rule().is_some() && first >= Some(SOUPS_BEFORE_RARE)
        }
    }
}
