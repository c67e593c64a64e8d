//! What a reader finds in a log: darts, totals and tallies.

use std::collections::BTreeMap;

use super::dart::Dart;
use crate::{Game, Total};

/// How many times each dart was thrown.
pub(crate) type Tally = BTreeMap<Dart, u64>;

/// Darts that were thrown at doubles.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) struct Attempts {
    pub(crate) darts: u64,
    pub(crate) hits: u64,
}

#[derive(Clone, Copy, Debug)]
pub(crate) enum Thrown {
    Dart {
        /// The dart as the app scored it.
        scored: Dart,
        /// The most exact record of where it landed. `None` if it bounced out.
        measured: Option<Dart>,
    },
    Total(Total),
}

impl From<Dart> for Thrown {
    fn from(scored: Dart) -> Self {
        let measured = Some(scored);
        Self::Dart { scored, measured }
    }
}

/// What the file says about a dart's place in a turn.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Place {
    First,
    Later,
    Unknown,
}

impl Place {
    /// Returns the place of dart number `index` in a list. The list is one turn if `is_turn`.
    pub(super) fn in_list(index: usize, is_turn: bool) -> Self {
        match index {
            _ if !is_turn => Self::Unknown,
            0 => Self::First,
            _ => Self::Later,
        }
    }
}

/// One dart or total.
#[derive(Clone, Copy)]
pub(crate) struct Record<'a> {
    pub(crate) player: usize,
    pub(crate) thrown: Thrown,
    pub(super) place: Place,
    /// The player's game, if the file states it.
    pub(super) game: Option<Game>,
    /// The record's text in the file.
    pub(super) word: &'a str,
}
