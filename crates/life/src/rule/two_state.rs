//! Rules with two states on the 3 by 3 block: a truth table, and the notation it was written in.

use std::fmt;

use super::error::Refusal;
use super::neighbourhood::Neighbourhood;
use super::table::{CENTRE, Table};
use super::{counts, map};

#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) struct TwoState {
    pub(super) table: Table,
    pub(super) notation: Notation,
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Notation {
    Counts(Neighbourhood),
    Map(Neighbourhood),
    Wolfram(u8),
}

impl TwoState {
    pub(super) const fn life_like(birth: u16, survival: u16) -> Self {
        Self {
            table: Table::life_like(birth, survival),
            notation: Notation::Counts(Neighbourhood::Moore),
        }
    }

    /// Reads a rule without blanks.
    pub(super) fn parse(text: &str) -> Result<Self, Refusal> {
        let lower = text.to_ascii_lowercase();
        let (table, notation) = if lower.starts_with("map") {
            let (table, neighbourhood) = map::parse(&text["map".len()..])
                .ok_or("a MAP rule has 86, 22 or 6 digits of base 64")?;
            (table, Notation::Map(neighbourhood))
        } else if let Some(Ok(number)) = lower.strip_prefix('w').map(str::parse::<u64>) {
            let number = u8::try_from(number).ok().filter(|number| number % 2 == 0);
            let number = number.ok_or("a Wolfram rule has an even number from 0 to 254")?;
            // Live cells stay alive. A dead cell's next state depends on the three cells above it.
            let table =
                Table::from_fn(|block| block & CENTRE != 0 || number >> (block >> 6) & 1 == 1);
            (table, Notation::Wolfram(number))
        } else {
            let (table, neighbourhood) = counts::parse(&lower).map_err(|fault| {
                if counts::resembles(&lower) {
                    fault.into()
                } else {
                    Refusal::UnknownName
                }
            })?;
            (table, Notation::Counts(neighbourhood))
        };
        Ok(Self { table, notation })
    }

    /// Returns what this rule's spelling means inside a Generations, History or Super rule. There
    /// Golly lists a hexagonal `MAP` by the top row first, and elsewhere by the bottom row first.
    /// Calling this twice gives the original rule.
    pub(super) fn in_other_map_order(self) -> Self {
        if self.notation != Notation::Map(Neighbourhood::Hexagonal) {
            return self;
        }
        let swapped = |block| block >> 7 | block & 0o070 | (block & 0o003) << 7;
        let table = Table::from_fn(|block| self.table.get(swapped(block)));
        Self { table, ..self }
    }

    /// Returns the neighbourhood, for a family that adds states to this rule. Fails for a Wolfram
    /// rule, to which Golly adds none.
    pub(super) fn neighbourhood(&self) -> Result<Neighbourhood, Refusal> {
        match self.notation {
            Notation::Counts(neighbourhood) | Notation::Map(neighbourhood) => Ok(neighbourhood),
            Notation::Wolfram(_) => Err("a Wolfram rule has only two states".into()),
        }
    }
}

impl fmt::Display for TwoState {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self.notation {
            Notation::Counts(neighbourhood) => {
                let [birth, survival] = counts::spell(&self.table, neighbourhood);
                write!(formatter, "B{birth}/S{survival}{}", neighbourhood.suffix())
            }
            Notation::Map(neighbourhood) => {
                formatter.write_str(&map::spell(&self.table, neighbourhood))
            }
            Notation::Wolfram(number) => write!(formatter, "W{number}"),
        }
    }
}
