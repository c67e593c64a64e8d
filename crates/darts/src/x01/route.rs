//! A route: the beds to throw at, in order.

use std::fmt;
use std::str::FromStr;

use crate::{Bed, Error};

/// A sequence of one or more beds to aim at. It is displayed like `T20 T20 D25`.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Route(Vec<Bed>);

impl Route {
    pub(crate) fn new(beds: Vec<Bed>) -> Self {
        debug_assert!(!beds.is_empty());
        Self(beds)
    }

    /// Returns the beds, in order.
    pub fn beds(&self) -> &[Bed] {
        &self.0
    }

    /// Returns the bed of the first dart.
    pub fn first(&self) -> Bed {
        self.0[0]
    }

    /// Returns the bed of the last dart.
    pub fn last(&self) -> Bed {
        self.0[self.0.len() - 1]
    }
}

impl FromStr for Route {
    type Err = Error;

    /// Reads one bed or more, separated by spaces or commas.
    fn from_str(text: &str) -> Result<Self, Error> {
        let words = text.split(|mark| parlor_text::is_blank(mark) || mark == ',');
        let beds = words.filter(|word| !word.is_empty()).map(str::parse);
        let beds: Vec<Bed> = beds.collect::<Result<_, _>>()?;
        if beds.is_empty() {
            return Err(Error::spelling("a route such as T20 D20", text));
        }
        Ok(Self::new(beds))
    }
}

impl fmt::Display for Route {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(formatter, "{}", self.first())?;
        self.0[1..]
            .iter()
            .try_for_each(|bed| write!(formatter, " {bed}"))
    }
}
