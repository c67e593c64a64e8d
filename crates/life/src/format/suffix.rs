//! Parses the suffix that gives a rule's grid in Golly: `:T80,25`, `:K44*,36`, `:T40+3,50`,
//! `:P36,0`.

use std::str::FromStr;

use parlor_text::is_blank;

use crate::pattern::{BoundedGrid, Strip, Topology};
use crate::{Edges, Grid, RuleError};

/// Reads a rule's suffix, with or without its colon. Empty text is the unbounded plane.
impl FromStr for Topology {
    type Err = RuleError;

    fn from_str(text: &str) -> Result<Self, RuleError> {
        match text.trim() {
            "" => Ok(Self::Unbounded),
            suffix => parse(suffix.strip_prefix(':').unwrap_or(suffix))
                .map_err(|cause| RuleError::new(text, cause)),
        }
    }
}

/// Splits text such as `B3/S23:T8,8` into the text of the rule, and the grid if one is named.
pub(super) fn split_rule(text: &str) -> (&str, Result<Option<Topology>, RuleError>) {
    let Some((rule, suffix)) = text.split_once(':') else {
        return (text, Ok(None));
    };
    let topology = parse(suffix).map_err(|cause| RuleError::new(text, cause));
    (rule, topology.map(Some))
}

/// Reads what follows the colon. The error says why the grid is not supported.
fn parse(suffix: &str) -> Result<Topology, String> {
    let unsupported = |kind| {
        format!(
            "it is on {kind}, where a grid such as :P80,25, :T80,25, :T80+3,25, :T0,25, \
             :K80*,25, :C80,25 or :S80 is expected"
        )
    };
    let (edges, [across, down]) = parts(&suffix.replace(is_blank, "")).map_err(unsupported)?;
    let (width, height) = (across.length, down.length);
    let is_shifted = (across.shift, down.shift) != (0, 0);
    match (width.min(height), width.max(height), edges) {
        (0, 0, Edges::Dead | Edges::Wrapped) if !is_shifted => Ok(Topology::Unbounded),
        (0, side, Edges::Dead | Edges::Wrapped) if !is_shifted => {
            Grid::check_size(side, 1).map_err(|error| error.to_string())?;
            Ok(Topology::Strip(Strip {
                width,
                height,
                edges,
            }))
        }
        (0, ..) => Err(unsupported("an endless grid with twisted or shifted edges")),
        _ => BoundedGrid::new(width, height, edges)
            .and_then(|grid| grid.shifted((across.least_shift(edges), down.least_shift(edges))))
            .map(Topology::Bounded)
            .map_err(|error| error.to_string()),
    }
}

/// The grid's width or height, and how the two edges of this length are joined to each other.
#[derive(Clone, Copy)]
struct Side {
    length: usize,
    is_twisted: bool,
    shift: i32,
}

impl Side {
    fn parse(text: &str) -> Option<Self> {
        let (length, shift) = text.split_at(text.find(['+', '-']).unwrap_or(text.len()));
        let digits = length.strip_suffix('*');
        Some(Self {
            length: digits.unwrap_or(length).parse().ok()?,
            is_twisted: digits.is_some(),
            shift: if shift.is_empty() {
                0
            } else {
                shift.parse().ok()?
            },
        })
    }

    /// Returns the shift that Golly really applies. On twisted edges, a non-zero shift becomes 1 if
    /// `length` is even, and 0 if `length` is odd.
    fn least_shift(self, edges: Edges) -> i32 {
        let shift = self.shift % self.length as i32;
        match edges {
            Edges::Wrapped => shift,
            _ => (shift != 0 && self.length.is_multiple_of(2)).into(),
        }
    }
}

/// Parses a suffix without blanks. The error describes the unsupported grid.
fn parts(suffix: &str) -> Result<(Edges, [Side; 2]), &'static str> {
    let (letter, size) = suffix.split_at_checked(1).ok_or("an unknown grid")?;
    let (across, down) = size.split_once(',').unwrap_or((size, ""));
    let unreadable = "a grid whose size cannot be read";
    let across = Side::parse(across).ok_or(unreadable)?;
    let down = match down {
        "" => Side {
            is_twisted: false,
            shift: 0,
            ..across
        },
        _ => Side::parse(down).ok_or(unreadable)?,
    };
    let letter = letter.to_ascii_uppercase();
    let edges = match (letter.as_str(), across.is_twisted, down.is_twisted) {
        ("P", false, false) => Edges::Dead,
        ("T", false, false) => Edges::Wrapped,
        ("K", true, false) => Edges::TwistedTopAndBottom,
        ("K", false, _) => Edges::TwistedLeftAndRight,
        ("C", false, false) => Edges::TwistedBothWays,
        ("S", false, false) => Edges::Sphere,
        (_, false, false) => return Err("an unknown grid"),
        _ => return Err("a grid with a `*` that is not on one side of a Klein bottle"),
    };
    match (edges, across.shift, down.shift) {
        (_, 0, 0)
        | (Edges::Wrapped | Edges::TwistedTopAndBottom, _, 0)
        | (Edges::Wrapped | Edges::TwistedLeftAndRight, 0, _) => Ok((edges, [across, down])),
        _ => Err("a grid with a shift that is not on one side of a torus, or on a twisted side"),
    }
}
