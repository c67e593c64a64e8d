//! Computes each player's statistics from a log of legs.

use parlor_text::Diagnostic;

use super::{Notes, ReadOptions, Replay, Wanted};
use crate::files::source::Issue;
use crate::{Column, Statistics};

/// The statistics of the players in a log of legs.
///
/// ```
/// use parlor_darts::{Legs, Rules};
///
/// let log = b"Player,Total\nAna,180\nBo,45\nAna,180\nBo,60\nAna,141";
/// let legs = Legs::read(log, Rules::default())?;
/// let (name, statistics) = &legs.players()[0];
/// assert_eq!((name.as_str(), statistics.average()), ("Ana", Some(167.0)));
/// # Ok::<(), parlor_darts::Diagnostic>(())
/// ```
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Legs {
    players: Vec<(String, Statistics)>,
    notes: Notes,
}

impl Legs {
    /// Reads the darts or the totals of whole legs, in any layout that [`Throws`](crate::Throws)
    /// reads. The last leg may be unfinished.
    ///
    /// # Errors
    /// If the file cannot be read, or its darts and totals are not legs under the rules.
    pub fn read(bytes: &[u8], options: impl Into<ReadOptions>) -> Result<Self, Diagnostic> {
        let options = options.into();
        let (players, notes) = super::read(bytes, &options, Wanted::Legs, |log, warnings| {
            let replay = Replay::new(log)?;
            if replay.evidence.is_against() && !replay.is_legs() {
                let message = "expected whole legs, but these throws do not follow the score";
                let help = "if they are legs of another game, give `start`, `in` or `out`";
                let first = log.first_word.unwrap_or_default();
                return Err(Issue::new(first, message).with_help(help));
            }
            warnings.extend(replay.unfinished);
            let players = match &options.player {
                Some(name) => vec![log.find_player(Some(name))?],
                None => Vec::from_iter(0..log.players.len()),
            };
            let legs = replay.legs.iter().map(Vec::as_slice);
            let of = |player| {
                (
                    log.name(player).to_owned(),
                    Statistics::new(legs.clone(), player),
                )
            };
            Ok(players.into_iter().map(of).collect())
        })?;
        Ok(Self { players, notes })
    }

    /// Returns each player's name and statistics, in the order in which the file names them.
    pub fn players(&self) -> &[(String, Statistics)] {
        &self.players
    }

    /// Returns each column with its role. The list is empty if the file has no header.
    pub fn columns(&self) -> &[Column] {
        &self.notes.columns
    }

    /// Returns warnings about text that was skipped, and about legs that have no winner.
    pub fn warnings(&self) -> &[Diagnostic] {
        &self.notes.warnings
    }
}
