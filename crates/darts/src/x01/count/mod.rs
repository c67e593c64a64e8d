//! Counts and lists checkouts.
//!
//! A checkout is a *lead-up* of any beds, and then a last dart that meets the out rule. Misses do
//! not count. The order of the lead-up does not matter, unless the caller asks for that. If there
//! is an in rule, such as double-in, the first dart must meet that rule. If order does not matter,
//! it is enough that any dart of the lead-up meets it.

mod checkouts;
mod list;
mod polynomial;
#[cfg(test)]
mod tests;

use std::ops::RangeInclusive;

use num_bigint::BigUint;

pub use self::checkouts::Checkouts;
use crate::{Bed, Error, Route, limits};

impl Checkouts {
    /// Counts the checkouts of one score.
    ///
    /// # Errors
    /// If the number of darts or `score` exceeds the [`limits`].
    pub fn count(self, score: u32) -> Result<BigUint, Error> {
        check_score(score)?;
        self.count_among(score..=score)
    }

    /// Counts the checkouts of every score below `bound`.
    ///
    /// # Errors
    /// If the number of darts or `bound` exceeds the [`limits`].
    pub fn count_below(self, bound: u32) -> Result<BigUint, Error> {
        check_score(bound)?;
        self.count_among(0..=bound.saturating_sub(1))
    }

    /// Counts the checkouts of every score.
    ///
    /// # Errors
    /// If the number of darts exceeds the [`limits`].
    pub fn count_all(self) -> Result<BigUint, Error> {
        self.count_among(0..=u32::MAX)
    }

    /// Lists the checkouts of `score` lazily, shortest first. Checkouts of equal length are ordered
    /// by their last dart, highest first.
    ///
    /// # Errors
    /// If the number of darts or `score` exceeds the [`limits`].
    pub fn list(self, score: u32) -> Result<impl Iterator<Item = Route> + use<>, Error> {
        check_score(score)?;
        let (checkouts, highest) = self.narrowed_to(score)?;
        Ok(list::routes(
            checkouts,
            if score == highest { score } else { 0 },
        ))
    }

    /// Checks that the checkouts of `score` can be counted and listed, without doing the work.
    ///
    /// # Errors
    /// If the number of darts or `score` exceeds the [`limits`].
    pub fn check(self, score: u32) -> Result<(), Error> {
        check_score(score)?;
        self.narrowed_to(score).map(drop)
    }

    fn count_among(self, scores: RangeInclusive<u32>) -> Result<BigUint, Error> {
        let (checkouts, highest) = self.narrowed_to(*scores.end())?;
        let counts = polynomial::by_score(checkouts, highest as usize);
        Ok(counts.iter().skip(*scores.start() as usize).sum())
    }

    /// Shrinks the problem, and then checks the size of its table. Each dart scores from 1 to 60.
    /// So at most `score` darts are needed, and the score is at most 60 times the number of darts.
    fn narrowed_to(self, score: u32) -> Result<(Self, u32), Error> {
        Error::check_range("the darts", self.darts, 1..=limits::MAX_COUNTED_DARTS)?;
        let darts = self.darts.min(score.max(1));
        let score = score.min(darts * Bed::MAX_POINTS);
        if darts * score > limits::MAX_COUNT_TABLE {
            return Err(Error::CountTooLarge { darts, score });
        }
        Ok((self.with_darts(darts), score))
    }
}

fn check_score(score: u32) -> Result<(), Error> {
    Error::check_range("the score", score, 0..=limits::MAX_SCORE)
}
