//! `FromStr` and `Display` for small values. Letter case does not matter when parsing.

use std::fmt;
use std::str::FromStr;

use num_bigint::BigInt;
use parlor_text::quoted;

use crate::census::Code;
use crate::chain::{Cell, Components};
use crate::course::Task;
use crate::format::Format;
use crate::pattern::{Bounds, Point};
use crate::simulation::Engine;
use crate::soup::{SYMMETRY_NAMES, SoupSymmetry};

/// The error for text that cannot be parsed as the requested value.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("expected {expected}, found {}", quoted(found))]
pub struct ParseError {
    expected: &'static str,
    found: String,
}

fn or_expected<T>(value: Option<T>, expected: &'static str, text: &str) -> Result<T, ParseError> {
    value.ok_or_else(|| ParseError {
        expected,
        found: text.to_owned(),
    })
}

/// Returns the item of `values` whose `Display` text is `text`, ignoring case.
fn printed_as<T: fmt::Display>(values: impl IntoIterator<Item = T>, text: &str) -> Option<T> {
    let is_spelled = |value: &T| value.to_string().eq_ignore_ascii_case(text.trim());
    values.into_iter().find(is_spelled)
}

/// Parses two numbers, written as `(1, 2)` or `1,2`.
fn pair<T: FromStr>(text: &str) -> Option<(T, T)> {
    let text = text.trim();
    let inside = text
        .strip_prefix('(')
        .and_then(|rest| rest.strip_suffix(')'));
    let (first, second) = inside.unwrap_or(text).split_once(',')?;
    first.trim().parse().ok().zip(second.trim().parse().ok())
}

impl FromStr for Code {
    type Err = ParseError;

    fn from_str(text: &str) -> Result<Self, ParseError> {
        or_expected(Self::read(text), "a code of a census, such as xs4_33", text)
    }
}

impl FromStr for SoupSymmetry {
    type Err = ParseError;

    fn from_str(text: &str) -> Result<Self, ParseError> {
        or_expected(printed_as(Self::all(), text), SYMMETRY_NAMES, text)
    }
}

/// Prints `(x, y)`.
impl fmt::Display for Point {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(formatter, "({}, {})", self.x(), self.y())
    }
}

impl FromStr for Point {
    type Err = ParseError;

    fn from_str(text: &str) -> Result<Self, ParseError> {
        let point = pair(text).map(|(x, y)| Self { x, y });
        or_expected(point, "x and y, such as (3, -1)", text)
    }
}

/// Parses `X,Y,WIDTH,HEIGHT`.
impl FromStr for Bounds {
    type Err = ParseError;

    fn from_str(text: &str) -> Result<Self, ParseError> {
        let numbers =
            Option::<Vec<BigInt>>::from_iter(text.split(',').map(|part| part.trim().parse().ok()));
        let Some([x, y, width, height]) = numbers.as_deref() else {
            return or_expected(
                None,
                "X,Y,WIDTH,HEIGHT in whole numbers, such as -50,-20,100,40",
                text,
            );
        };
        let (first, last) = (
            Point::new(x.clone(), y.clone()),
            Point::new(x + width - 1, y + height - 1),
        );
        let bounds = (*width.min(height) > BigInt::ZERO).then(|| Self::new(&first, &last));
        or_expected(bounds, "a width and a height of at least 1", text)
    }
}

impl FromStr for Cell {
    type Err = ParseError;

    fn from_str(text: &str) -> Result<Self, ParseError> {
        let cell = pair(text).map(|(row, column)| Self::new(row, column));
        or_expected(cell, "a row and a column, such as (3,1)", text)
    }
}

impl FromStr for Engine {
    type Err = ParseError;

    fn from_str(text: &str) -> Result<Self, ParseError> {
        let engine = printed_as([Self::Dense, Self::Tiles, Self::HashLife], text);
        or_expected(engine, "dense, tiles or hashlife", text)
    }
}

/// Prints `all` or `largest`.
impl fmt::Display for Components {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        formatter.pad(match self {
            Self::All => "all",
            Self::Largest => "largest",
        })
    }
}

impl FromStr for Components {
    type Err = ParseError;

    fn from_str(text: &str) -> Result<Self, ParseError> {
        or_expected(
            printed_as([Self::All, Self::Largest], text),
            "all or largest",
            text,
        )
    }
}

/// Prints the task's number.
impl fmt::Display for Task {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        (*self as u8 + 1).fmt(formatter)
    }
}

impl FromStr for Task {
    type Err = ParseError;

    fn from_str(text: &str) -> Result<Self, ParseError> {
        or_expected(printed_as(Self::ALL, text), "a task from 1 to 5", text)
    }
}

/// Reads `rle`, `cells`, `life106`, `mc`, `mcell` or `course`, or a format's `Display` text.
impl FromStr for Format {
    type Err = ParseError;

    fn from_str(text: &str) -> Result<Self, ParseError> {
        let format = match text.trim().to_ascii_lowercase().as_str() {
            "rle" => Some(Self::Rle),
            "cells" | "the .cells format" => Some(Self::Plaintext),
            "life106" | "life 1.06" => Some(Self::Life106),
            "mc" | "macrocell" => Some(Self::Macrocell),
            "mcell" => Some(Self::MCell),
            "course" | "the course's format" => Some(Self::Course),
            _ => None,
        };
        or_expected(format, "rle, cells, life106, mc, mcell or course", text)
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::pattern::Topology;

    #[track_caller]
    fn check<T: FromStr<Err: fmt::Debug> + fmt::Display>(spelling: &str, printed: &str) {
        for text in [spelling, printed] {
            assert_eq!(text.parse::<T>().unwrap().to_string(), printed);
        }
        assert!("(7;".parse::<T>().is_err());
    }

    #[test]
    fn each_value_reads_what_it_prints() {
        check::<Point>("3,-1", "(3, -1)");
        check::<Cell>(" (3, 1) ", "(3,1)");
        check::<Engine>("HashLife", "hashlife");
        check::<Components>("Largest", "largest");
        check::<Task>(" 5", "5");
        check::<Format>("life106", "Life 1.06");
        check::<Topology>("t8", ":T8,8");
        check::<Topology>(":P0,0", "");
        check::<Topology>("p0", "");
    }
}
