//! Collects the darts and totals of a log, whatever the layout of the file.
//!
//! A reader does not know whether a file holds practice or whole legs. So each dart is stored
//! twice: in its player's tally, and in the order of the file. Once a long file proves to be
//! practice, only the tallies grow.

use std::collections::BTreeMap;
use std::collections::btree_map::Entry;

use super::ReadOptions;
use super::dart::Dart;
use super::players::Player;
use super::record::{Attempts, Place, Record, Thrown};
use super::replay::{Replay, SAMPLED_RECORDS};
use crate::files::source::Issue;
use crate::{Bed, Game, Rules, limits};

/// After this many records, a log is checked for being practice.
const RECORDS_BEFORE_CHECK: usize = 3 * SAMPLED_RECORDS;

/// In practice, the order of this many darts of each player is kept. The order shows a game of
/// round the clock. In a longer file, the beds alone show it.
pub(crate) const LONGEST_SEQUENCE: usize = 3_000;

/// What the caller accepts in a log.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) enum Wanted {
    #[default]
    Legs,
    LegsOrPractice,
}

#[derive(Default)]
pub(crate) struct Log<'a> {
    pub(crate) rules: Rules,
    /// The starting score that the caller gave.
    pub(super) start: Option<u32>,
    wanted: Wanted,
    pub(crate) players: Vec<Player<'a>>,
    /// The records, divided wherever the file says that another leg or match begins.
    pub(super) sections: Vec<Vec<Record<'a>>>,
    /// Whether the sections come from a column of legs, and not only of sets or matches.
    pub(super) sections_are_legs: bool,
    /// The game of the records that are added next, if the file states it.
    pub(super) game: Option<Game>,
    /// Whether a turn may lack the darts that missed. Cameras do not see every miss.
    pub(super) omits_misses: bool,
    /// Whether Parlor scored these legs itself, so that they need no check.
    pub(super) is_saved_match: bool,
    /// Whether the rows have counts, so that their order means nothing.
    pub(crate) is_tally: bool,
    /// Whether the log has proved to be practice, so that `sections` lacks the later records.
    pub(crate) is_long_practice: bool,
    /// The first dash in a column of darts. It may be a miss, or a dart that was not thrown.
    pub(crate) dash: Option<&'a str>,
    /// The reason why the records cannot be played as legs, if there is one.
    pub(super) not_legs: Option<Issue<'a>>,
    pub(super) warnings: Vec<Issue<'a>>,
    /// The file's first dart, total or row of a tally.
    pub(crate) first_word: Option<&'a str>,
    /// The player of the records that are added next.
    pub(super) player: usize,
    pub(super) player_by_names: BTreeMap<String, usize>,
    section: Option<usize>,
    section_by_id: BTreeMap<String, usize>,
    records: usize,
    has_bounce_out: bool,
}

impl<'a> Log<'a> {
    pub(super) fn new(options: &ReadOptions, wanted: Wanted) -> Self {
        Self {
            rules: options.rules,
            start: options.start,
            wanted,
            ..Self::default()
        }
    }

    pub(super) fn is_empty(&self) -> bool {
        self.first_word.is_none()
    }

    /// Says that the next records belong to another leg or match. A database may mix the rows of
    /// legs that were played at the same time, so records with the same `id` are put together.
    pub(super) fn begin_section(&mut self, id: Option<&str>) {
        self.section = None;
        if let Some(id) = id {
            let count = self.sections.len();
            let section = *self.section_by_id.entry(id.to_owned()).or_insert(count);
            self.sections.resize_with(count.max(section + 1), Vec::new);
            self.section = Some(section);
        }
    }

    /// Adds a dart that has no target in the file, or a total.
    pub(super) fn add(
        &mut self,
        thrown: Thrown,
        word: &'a str,
        place: Place,
    ) -> Result<(), Issue<'a>> {
        self.add_aimed(None, 1, thrown, word, place)
    }

    /// Adds a dart that was thrown `count` times at `target`.
    pub(super) fn add_aimed(
        &mut self,
        target: Option<Bed>,
        count: u32,
        thrown: Thrown,
        word: &'a str,
        place: Place,
    ) -> Result<(), Issue<'a>> {
        match thrown {
            Thrown::Total(_) => _ = self.thrower(word)?,
            Thrown::Dart { measured: None, .. } => self.note_bounce_out(word)?,
            Thrown::Dart {
                measured: Some(dart),
                ..
            } => self.tally(target, dart, count, word)?,
        }
        if self.records == RECORDS_BEFORE_CHECK && self.wanted == Wanted::LegsOrPractice {
            self.is_long_practice = Replay::of_sample(self).is_ok_and(|(_, it)| !it.is_legs());
        }
        self.records += 1;
        if let Some(player) = self.players.get_mut(self.player) {
            player.records += 1;
            if self.is_long_practice && player.records > LONGEST_SEQUENCE {
                return Ok(());
            }
        }
        if self.records > limits::MAX_LEG_ENTRIES {
            let most = limits::MAX_LEG_ENTRIES;
            let message = || format!("the file is over the limit of {most} darts for whole legs");
            (self.not_legs).get_or_insert_with(|| Issue::new(word, message()));
            return Ok(());
        }
        let section = *self.section.get_or_insert_with(|| {
            self.sections.push(Vec::new());
            self.sections.len() - 1
        });
        self.sections[section].push(Record {
            player: self.player,
            thrown,
            place,
            game: self.game,
            word,
        });
        Ok(())
    }

    /// Adds a row of a tally of doubles.
    pub(super) fn add_doubles(&mut self, row: Attempts, word: &'a str) -> Result<(), Issue<'a>> {
        if row.darts > 0 {
            let doubles = &mut self.thrower(word)?.doubles;
            doubles.darts += row.darts;
            doubles.hits += row.hits;
        }
        Ok(())
    }

    pub(crate) fn records(&self) -> impl Iterator<Item = &Record<'a>> {
        self.sections.iter().flatten()
    }

    /// Returns the error for totals that do not form legs. `first` is the first total.
    pub(crate) fn refuse_totals(&self, first: &Record<'a>) -> Issue<'a> {
        let mut darts = self.records().filter_map(|record| match record.thrown {
            Thrown::Total(total) => Some((Dart::Scored(total.points?), record.word)),
            Thrown::Dart { .. } => None,
        });
        let message = "these are totals and not darts, and they do not form whole legs";
        match darts.find(|(dart, _)| !dart.is_possible(self.rules)) {
            Some((dart, word)) => no_dart(dart, word),
            None => Issue::new(first.word, message)
                .with_help("if they are single darts, say so with `columns` NAME=darts"),
        }
    }

    /// Returns the player who threw the record at `word`.
    fn thrower(&mut self, word: &'a str) -> Result<&mut Player<'a>, Issue<'a>> {
        self.first_word.get_or_insert(word);
        if self.players.is_empty() {
            self.set_player(&[], word)?;
        }
        Ok(&mut self.players[self.player])
    }

    fn tally(
        &mut self,
        target: Option<Bed>,
        dart: Dart,
        count: u32,
        word: &'a str,
    ) -> Result<(), Issue<'a>> {
        let rules = self.rules;
        let check = || (dart.is_possible(rules).then_some(())).ok_or_else(|| no_dart(dart, word));
        if count == 0 {
            return check();
        }
        let tally = self.thrower(word)?.tallies.entry(target).or_default();
        let sum = tally.entry(dart);
        if let Entry::Vacant(_) = sum {
            check()?;
        }
        *sum.or_default() += u64::from(count);
        Ok(())
    }

    fn note_bounce_out(&mut self, word: &'a str) -> Result<(), Issue<'a>> {
        self.thrower(word)?;
        if !std::mem::replace(&mut self.has_bounce_out, true) {
            let message = "darts that bounced out, such as this one, score nothing and are left out of a skill";
            self.warnings.push(Issue::new(word, message));
        }
        Ok(())
    }
}

fn no_dart(dart: Dart, word: &str) -> Issue<'_> {
    Issue::expected("what one dart can score", word).with_help(match dart {
        Dart::Scored(25) => "a fat bull scores 50 on both rings",
        _ => {
            "list each dart by itself; if these are totals and not darts, they must form whole legs"
        }
    })
}
