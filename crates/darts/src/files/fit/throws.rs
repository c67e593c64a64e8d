//! Takes one player's darts from a log.

use std::collections::BTreeMap;

use parlor_text::Diagnostic;

use super::legs::LegDarts;
use crate::files::log::{
    self, Attempts, DART, Dart, LONGEST_SEQUENCE, Log, Notes, Replay, Tally, Thrown, Wanted,
};
use crate::files::source::Issue;
use crate::{Bed, Column, ReadOptions, Rules};

/// The darts that one player threw: in practice, in whole legs, or as a tally of doubles.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Throws {
    pub(super) rules: Rules,
    pub(super) content: Content,
    /// The practice darts for each target. The key is `None` if the file names no target.
    pub(in crate::files) tallies: BTreeMap<Option<Bed>, Tally>,
    /// The practice darts in file order, if none has a target. A long file is cut short.
    pub(super) sequence: Vec<Dart>,
    /// Whether the practice darts could also be legs, although there is too little evidence.
    pub(super) may_be_legs: bool,
    notes: Notes,
}

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub(super) enum Content {
    #[default]
    Practice,
    Legs(LegDarts),
    Doubles(Attempts),
}

impl Throws {
    /// Reads a list of darts, a spreadsheet, a scoring app's JSON, or matches that
    /// [`Scorer::save`](crate::Scorer::save) wrote.
    ///
    /// Darts are separated by spaces, commas or line breaks. A title or a header may come first.
    /// A bare number is a score, so 20 may be S20 or D10, and 0 is a miss.
    ///
    /// # Errors
    /// If a word is not a dart, a score is impossible, there are no darts, a column that could
    /// change the answer is not understood, or the file is over
    /// [`MAX_THROWS_BYTES`](crate::limits::MAX_THROWS_BYTES). A file with several players needs
    /// [`ReadOptions::player`].
    pub fn read(bytes: &[u8], options: impl Into<ReadOptions>) -> Result<Self, Diagnostic> {
        let options = options.into();
        let (throws, notes) =
            log::read(bytes, &options, Wanted::LegsOrPractice, |log, warnings| {
                let throws = Self::of_player(log, &options, warnings)?;
                if throws.darts() == 0 {
                    let message =
                        "expected darts that were thrown to score or at a double, found none";
                    return Err(Issue::new(log.first_word.unwrap_or_default(), message));
                }
                Ok(throws)
            })?;
        Ok(Self { notes, ..throws })
    }

    /// Returns how many darts the skill is measured from. In whole legs, set-up darts are left out.
    pub fn darts(&self) -> u64 {
        match &self.content {
            Content::Practice => self.tallies.values().flat_map(Tally::values).sum(),
            Content::Legs(legs) => legs.darts(),
            Content::Doubles(attempts) => attempts.darts,
        }
    }

    /// Returns how many legs the player threw in, or `None` if the file does not hold whole legs.
    pub fn legs(&self) -> Option<u32> {
        match &self.content {
            Content::Legs(legs) => Some(legs.count),
            Content::Practice | Content::Doubles(_) => None,
        }
    }

    /// Returns whether all the darts were thrown at doubles and only their hits are known. Such
    /// darts say nothing about the player's scoring.
    pub fn has_only_doubles(&self) -> bool {
        match &self.content {
            Content::Practice => false,
            Content::Legs(legs) => legs.has_only_doubles(),
            Content::Doubles(_) => true,
        }
    }

    /// Returns each column with its role. The list is empty if the file has no header.
    pub fn columns(&self) -> &[Column] {
        &self.notes.columns
    }

    /// Returns warnings about skipped text that might have been darts.
    pub fn warnings(&self) -> &[Diagnostic] {
        &self.notes.warnings
    }

    fn of_player<'a>(
        log: &Log<'a>,
        options: &ReadOptions,
        warnings: &mut Vec<Issue<'a>>,
    ) -> Result<Self, Issue<'a>> {
        let player = log.find_player(options.player.as_deref())?;
        let (tallies, doubles) = (&log.players[player].tallies, log.players[player].doubles);
        let with = |content| Self {
            rules: log.rules,
            content,
            ..Self::default()
        };
        if doubles.darts > 0 {
            return Ok(with(Content::Doubles(doubles)));
        }
        let mut throws = with(Content::Practice);
        if tallies.keys().all(Option::is_none) && !log.is_tally {
            let (_, sample) = Replay::of_sample(log)?;
            if !log.is_long_practice && sample.is_legs() {
                let replay = Replay::new(log)?;
                let legs = LegDarts::new(&replay, player);
                warnings.extend(replay.unfinished);
                return Ok(with(Content::Legs(legs)));
            }
            throws.may_be_legs = sample.ends_on_a_finish();
            let records = log.records().filter(|it| it.player == player);
            for record in records.take(LONGEST_SEQUENCE) {
                match record.thrown {
                    Thrown::Dart { measured, .. } => throws.sequence.extend(measured),
                    Thrown::Total(_) => return Err(log.refuse_totals(record)),
                }
            }
        }
        if let Some(dash) = log.dash {
            return Err(Issue::expected(DART, dash));
        }
        throws.tallies.clone_from(tallies);
        Ok(throws)
    }
}
