//! Plays the records of a log as legs, which gives the score before each dart.
//!
//! A leg ends when a player finishes, or when the file begins another section. A file may hold
//! only one player's half of each leg.

use super::dart::Dart;
use super::evidence::Evidence;
use super::record::{Record, Thrown};
use super::records::Log;
use crate::board::landing::Landing;
use crate::files::source::Issue;
use crate::{Game, ScoredTurn};

/// The starting scores that are tried if none is given. The first is by far the most common.
const STARTS: [u32; 3] = [501, 301, 701];

/// Another starting score than the first must have this much more evidence to be chosen.
const OTHER_START_PENALTY: f64 = 3.0;

/// The starting score is chosen from this many records.
pub(super) const SAMPLED_RECORDS: usize = 3_000;

pub(super) const HELP: &str = "check the file here; if the game is not 501, 301 or 701 with a double to finish, give `start`, `in` or `out`";

/// One record, and what it did.
#[derive(Clone, Copy)]
pub(crate) struct Step<'a, 'l> {
    pub(crate) record: &'l Record<'a>,
    pub(crate) game: Game,
    /// The player's score before the record, and after it.
    pub(crate) score: u32,
    pub(crate) left: u32,
    /// The record's darts at a double, or `None` if a total does not say.
    pub(crate) at_double: Option<u32>,
    /// Where a dart landed.
    pub(super) landing: Landing,
}

impl Step<'_, '_> {
    pub(super) fn is_dart_at_double(&self) -> bool {
        matches!(self.record.thrown, Thrown::Dart { .. }) && self.at_double == Some(1)
    }

    /// Adds up `value` for every landing that the step's dart can mean.
    pub(super) fn sum_over_landings(&self, value: impl Fn(Landing) -> f64) -> f64 {
        match self.record.thrown {
            Thrown::Dart {
                scored: dart @ Dart::Scored(_),
                ..
            } => dart.landings(self.game.rules()).map(value).sum(),
            _ => value(self.landing),
        }
    }
}

#[derive(Default)]
pub(crate) struct Replay<'a, 'l> {
    /// The turns of each leg.
    pub(crate) legs: Vec<Vec<ScoredTurn>>,
    pub(crate) steps: Vec<Step<'a, 'l>>,
    /// The first place where the records cannot be legs. The replay stops there.
    pub(crate) fault: Option<Issue<'a>>,
    /// A warning about the first leg of several players that has no winner, and is not the last.
    pub(crate) unfinished: Option<Issue<'a>>,
    pub(super) evidence: Evidence,
}

impl<'a, 'l> Replay<'a, 'l> {
    /// Plays the whole log. If no starting score is given, it takes the starting score that fits best.
    pub(crate) fn new(log: &'l Log<'a>) -> Result<Self, Issue<'a>> {
        if let Some(issue) = &log.not_legs {
            return Err(issue.clone());
        }
        let (games, _) = Self::of_sample(log)?;
        let replay = Self::play(log, &games, usize::MAX);
        replay.fault.clone().map_or(Ok(replay), Err)
    }

    /// Plays only the start of the log, which is enough to judge whether it holds legs. Also
    /// returns the games to try, with the best one first.
    pub(crate) fn of_sample(log: &'l Log<'a>) -> Result<(Vec<Game>, Self), Issue<'a>> {
        let starts = log.start.map_or(STARTS.to_vec(), |start| vec![start]);
        let games = starts.into_iter().map(|start| Game::new(start, log.rules));
        let games = games.collect::<Result<Vec<_>, _>>();
        let first = log.first_word.unwrap_or_default();
        let mut games = games.map_err(|error| Issue::new(first, error.to_string()))?;
        let mut best = (games.clone(), Self::play(log, &games, SAMPLED_RECORDS));
        let mut to_beat = best.1.evidence.peak + OTHER_START_PENALTY;
        for _ in 1..games.len() {
            games.rotate_left(1);
            let replay = Self::play(log, &games, SAMPLED_RECORDS);
            if replay.evidence.peak > to_beat {
                to_beat = replay.evidence.peak;
                best = (games.clone(), replay);
            }
        }
        Ok(best)
    }

    /// Returns whether the log surely holds legs, even if it also has a fault.
    pub(crate) fn is_legs(&self) -> bool {
        self.is_game_stated()
            || self.evidence.is_overwhelming()
            || self.fault.is_none() && self.legs_won() > 0 && self.evidence.is_strong()
    }

    pub(crate) fn ends_on_a_finish(&self) -> bool {
        self.fault.is_none() && self.steps.last().is_some_and(|step| step.left == 0)
    }

    fn is_game_stated(&self) -> bool {
        (self.steps.first()).is_some_and(|step| step.record.game.is_some())
    }

    fn legs_won(&self) -> usize {
        self.steps.iter().filter(|step| step.left == 0).count()
    }

    /// Plays up to `most` records, as legs of `games[0]`.
    fn play(log: &'l Log<'a>, games: &[Game], mut most: usize) -> Self {
        let (mut all, mut abandoned) = (Self::default(), Vec::new());
        for (number, records) in (1..).zip(&log.sections) {
            let records = &records[..records.len().min(most)];
            most -= records.len();
            let section = Self::play_any(log, records, games);
            let is_last = most == 0 || number == log.sections.len();
            if let Some(last) = records.last()
                && records.iter().any(|record| record.player != last.player)
                && !(section.ends_on_a_finish() || is_last || log.is_saved_match)
            {
                abandoned.push(last.word);
            }
            all.legs.extend(section.legs);
            all.steps.extend(section.steps);
            all.fault = section.fault;
            if is_last || all.fault.is_some() {
                break;
            }
        }
        all.evidence = Evidence::weigh(&all.steps);
        if let Some(step) = all.evidence.lost_at.filter(|_| !log.is_saved_match) {
            let Step { record, score, .. } = all.steps[step];
            let message = format!("from here, the throws do not fit the score, which is {score}");
            all.fault = Some(Issue::new(record.word, message).with_help(HELP));
        }
        let unfinished = |word| Issue::new(word, "this leg ends without a winner");
        all.unfinished = abandoned.first().copied().map(unfinished);
        // If most legs have no winner, a guessed starting score is probably wrong.
        let is_guess = games.len() > 1 && !all.is_game_stated();
        if is_guess && abandoned.len() > all.legs_won() && all.fault.is_none() {
            let help = "give the starting score with `start`, even if it is 501; for other rules, give `in` or `out`";
            all.fault = all.unfinished.take().map(|issue| issue.with_help(help));
        }
        all
    }

    /// Plays a section as `games[0]`. A file may mix starting scores. So if that game gives no
    /// winner, and the section is exactly one leg of another game, that game is taken.
    /// Its evidence must be higher, because a lost leg of 501 may finish 301 by chance.
    fn play_any(log: &Log<'a>, records: &'l [Record<'a>], games: &[Game]) -> Self {
        let usual = Self::play_section(log, records, games[0]);
        // One player's totals of a lost leg may add up to another starting score by chance.
        let is_checkable = |first: &Record<'_>| {
            let is_dart = matches!(first.thrown, Thrown::Dart { .. });
            is_dart || records.iter().any(|record| record.player != first.player)
        };
        if usual.ends_on_a_finish() || !records.first().is_some_and(is_checkable) {
            return usual;
        }
        let mut others = (games[1..].iter()).map(|&game| Self::play_section(log, records, game));
        let weight = |replay: &Self| Evidence::weigh(&replay.steps).total;
        let other = others.find(|other| {
            other.ends_on_a_finish()
                && other.legs.len() == 1
                && (usual.fault.is_some() || weight(other) > weight(&usual))
        });
        other.unwrap_or(usual)
    }

    fn play_section(log: &Log<'a>, records: &'l [Record<'a>], game: Game) -> Self {
        let (mut replay, mut leg) = (Self::default(), Vec::new());
        let played = (1..).zip(records).try_for_each(|(next, record)| {
            replay.add(log, &mut leg, record, &records[next..], game)
        });
        replay.fault = played.err();
        replay.legs.extend((!leg.is_empty()).then_some(leg));
        replay
    }
}
