//! One step of a match, and its text form.

use std::fmt;
use std::str::FromStr;

use crate::{Bed, Error, Total};

/// What a player enters: one dart, or the total of a whole turn.
///
/// | Text | Entry |
/// |---|---|
/// | `T20`, `miss` | a dart |
/// | `=60` | a total |
/// | `=bust` | a turn that was a bust |
/// | `=40/2` | a total that ended the leg with the second dart |
/// | `=20@3`, `=40/2@1` | the same, with the number of darts at a double |
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Entry {
    /// The bed that a dart hit, or `None` for a miss.
    Dart(Option<Bed>),
    /// A whole turn.
    Total(Total),
}

impl From<Option<Bed>> for Entry {
    fn from(bed: Option<Bed>) -> Self {
        Self::Dart(bed)
    }
}

impl From<Total> for Entry {
    fn from(total: Total) -> Self {
        Self::Total(total)
    }
}

impl FromStr for Entry {
    type Err = Error;

    fn from_str(text: &str) -> Result<Self, Error> {
        match text.strip_prefix('=') {
            Some(total) => (parse_total(total).map(Self::Total))
                .ok_or_else(|| Error::spelling("a total such as =60, =40/2@1 or =bust", text)),
            None if text.eq_ignore_ascii_case("miss") => Ok(Self::Dart(None)),
            None => text.parse().map(Some).map(Self::Dart),
        }
    }
}

fn parse_total(mut text: &str) -> Option<Total> {
    let mut take_suffix = |mark| match text.split_once(mark) {
        Some((before, number)) => {
            text = before;
            number.parse().ok().map(Some)
        }
        None => Some(None),
    };
    let (at_double, darts) = (take_suffix('@')?, take_suffix('/')?);
    let points = match text {
        "bust" => None,
        _ => Some(text.parse().ok()?),
    };
    Some(Total {
        points,
        darts,
        at_double,
    })
}

impl fmt::Display for Entry {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        let total = match self {
            Self::Dart(Some(bed)) => return bed.fmt(formatter),
            Self::Dart(None) => return formatter.write_str("miss"),
            Self::Total(total) => total,
        };
        match total.points {
            Some(points) => write!(formatter, "={points}")?,
            None => formatter.write_str("=bust")?,
        }
        for (mark, number) in [('/', total.darts), ('@', total.at_double)] {
            if let Some(number) = number {
                write!(formatter, "{mark}{number}")?;
            }
        }
        Ok(())
    }
}
