//! Rules. Each is stored as a truth table, together with the notation that it was written in.

mod counts;
mod hensel;
mod map;
mod names;
mod neighbourhood;
mod table;
#[cfg(test)]
mod tests;

use std::fmt;
use std::str::FromStr;

use parlor_text::{is_blank, quoted};

use self::neighbourhood::Neighbourhood;
use self::table::CENTRE;
pub(crate) use self::table::{FULL, Table};

/// The rule of a cellular automaton: how a cell's next state follows from the cells around it.
///
/// | Kind | Examples |
/// |---|---|
/// | Life-like | `B3/S23`, `23/3`, `HighLife` |
/// | isotropic non-totalistic, in Hensel's letters | `B3/S2-i34q` |
/// | hexagonal, von Neumann | `B2/S34H`, `B13/S012V` |
/// | any truth table | `MAP` and 86, 22 or 6 digits of base 64 |
/// | Wolfram's elementary rules, one row for each generation | `W22` |
///
/// A rule is made by parsing its text, and prints in Golly's canonical spelling. All of these rules
/// have two states. The type is opaque and is not `Copy`, so that it can hold larger rules later.
///
/// ```
/// use parlor_life::Rule;
///
/// let just_friends: Rule = "b2cekin_s12".parse()?;
/// assert_eq!(just_friends.to_string(), "B2-a/S12");
/// assert_eq!("Life".parse(), Ok(Rule::CONWAY));
/// # Ok::<(), parlor_life::RuleError>(())
/// ```
#[derive(Clone, PartialEq, Eq, Hash)]
pub struct Rule {
    table: Table,
    notation: Notation,
}

#[derive(Clone, Copy, PartialEq, Eq, Hash)]
enum Notation {
    Counts(Neighbourhood),
    Map(Neighbourhood),
    Wolfram(u8),
}

impl Rule {
    /// Conway's Game of Life, `B3/S23`.
    pub const CONWAY: Self = Self::life_like(1 << 3, 1 << 2 | 1 << 3);

    /// Creates a Life-like rule. Bit `n` of `birth` or of `survival` stands for `n` live
    /// neighbours.
    pub(crate) const fn life_like(birth: u16, survival: u16) -> Self {
        Self {
            table: Table::life_like(birth, survival),
            notation: Notation::Counts(Neighbourhood::Moore),
        }
    }

    /// Returns the number of states.
    pub fn states(&self) -> usize {
        2
    }

    /// Returns whether a cell in `state` counts in the population.
    pub fn is_live(&self, state: u8) -> bool {
        state != 0
    }

    /// Returns whether the rule has `B0`, so that empty space comes alive.
    pub fn fills_empty_space(&self) -> bool {
        self.table.get(0)
    }

    /// Returns whether empty space is dead in even generations and alive in odd ones.
    pub fn has_blinking_background(&self) -> bool {
        self.table.get(0) && !self.table.get(FULL)
    }

    pub(crate) fn table(&self) -> Table {
        self.table
    }

    /// Returns the tables to apply in even and in odd generations. Neither has `B0`.
    ///
    /// Under `B0`, empty space (the background) comes alive. As in Golly, a pattern stores the
    /// cells that differ from the background. So a table's input is inverted if the background is
    /// alive in this generation, and its output is inverted if the background is alive in the next.
    pub(crate) fn emulation(&self) -> [Table; 2] {
        let with_inverted_input = || Table::from_fn(|block| self.table.get(block ^ FULL));
        if self.has_blinking_background() {
            [!self.table, with_inverted_input()]
        } else if self.fills_empty_space() {
            [!with_inverted_input(); 2]
        } else {
            [self.table; 2]
        }
    }

    /// Reads a rule without blanks. The error says why the rule is not supported.
    fn parse(text: &str) -> Result<Self, String> {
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
        } else if let Some(family) = names::unsupported_family(&lower) {
            return Err(format!("it is {family}"));
        } else {
            let counts = match names::generations(&lower) {
                Some((counts, 2)) => counts,
                _ => names::counts_of(&lower).unwrap_or(&lower).to_owned(),
            };
            let (table, neighbourhood) = counts::parse(&counts).map_err(|fault| {
                if names::is_shaped_like_counts(&counts) {
                    fault
                } else {
                    UNKNOWN_NAME.to_owned()
                }
            })?;
            (table, Notation::Counts(neighbourhood))
        };
        Ok(Self { table, notation })
    }
}

const UNKNOWN_NAME: &str =
    "it is a rule table or an unknown name, where a two-state rule such as B3/S23 is expected";

impl Default for Rule {
    fn default() -> Self {
        Self::CONWAY
    }
}

impl FromStr for Rule {
    type Err = RuleError;

    /// Parses a rule, ignoring blanks. Letter case matters only in the digits of a `MAP`.
    fn from_str(text: &str) -> Result<Self, RuleError> {
        Self::parse(&text.replace(is_blank, "")).map_err(|cause| RuleError::new(text, cause))
    }
}

impl fmt::Display for Rule {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        formatter.pad(&match self.notation {
            Notation::Counts(neighbourhood) => counts::spell(&self.table, neighbourhood),
            Notation::Map(neighbourhood) => map::spell(&self.table, neighbourhood),
            Notation::Wolfram(number) => format!("W{number}"),
        })
    }
}

impl fmt::Debug for Rule {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(formatter, "Rule({self})")
    }
}

/// Why a rule, or the grid after its colon, was refused. It names the rule's family if it can.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("the rule {} is not supported: {cause}", quoted(text))]
pub struct RuleError {
    text: String,
    cause: String,
}

impl RuleError {
    pub(crate) fn new(text: &str, cause: String) -> Self {
        let text = text.trim().to_owned();
        Self { text, cause }
    }

    /// Returns whether the text was clearly meant as a rule, and is not just some words.
    pub(crate) fn is_about_a_rule(&self) -> bool {
        self.cause != UNKNOWN_NAME && !self.text.contains(is_blank)
    }
}
