//! Every two-state rule on the 3 by 3 block, as a truth table and the notation that spells it.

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
pub(crate) use self::table::{CENTRE, FULL, Table};
use crate::{Rule, RuleError};

/// Any rule that can be run, of which a Life-like [`Rule`] is one kind.
///
/// | Kind | Examples |
/// |---|---|
/// | Life-like | `B3/S23`, `23/3`, `HighLife` |
/// | isotropic non-totalistic, in Hensel's letters | `B3/S2-i34q` |
/// | hexagonal, von Neumann | `B2/S34H`, `B13/S012V` |
/// | any truth table | `MAP` and 86, 22 or 6 digits of base 64 |
/// | Wolfram's elementary rules, a row for each step | `W22` |
///
/// It prints in Golly's canonical spelling. Today's automata all have two states; the type is
/// opaque, and not `Copy`, so that others can follow.
///
/// ```
/// use parlor_life::{Automaton, Rule};
///
/// let just_friends: Automaton = "b2cekin_s12".parse()?;
/// assert_eq!(just_friends.to_string(), "B2-a/S12");
/// assert_eq!(just_friends.as_life_like(), None);
/// assert_eq!("Life".parse::<Automaton>()?.as_life_like(), Some(Rule::CONWAY));
/// # Ok::<(), parlor_life::AutomatonError>(())
/// ```
#[derive(Clone, PartialEq, Eq, Hash)]
pub struct Automaton {
    table: Table,
    notation: Notation,
}

#[derive(Clone, Copy, PartialEq, Eq, Hash)]
enum Notation {
    Counts(Neighbourhood),
    Map(Neighbourhood),
    Wolfram(u8),
}

impl Automaton {
    /// The same rule as a [`Rule`], if it is spelled as one.
    pub fn as_life_like(&self) -> Option<Rule> {
        let is_spelled_so = self.notation == Notation::Counts(Neighbourhood::Moore);
        life_like(&self.table).filter(|_| is_spelled_so)
    }

    /// Whether the rule has `B0`, so that empty space comes alive.
    pub fn fills_empty_space(&self) -> bool {
        self.table.get(0)
    }

    /// Whether empty space is dead in even generations and alive in odd ones.
    pub fn has_blinking_background(&self) -> bool {
        self.table.get(0) && !self.table.get(FULL)
    }

    pub(crate) fn table(&self) -> Table {
        self.table
    }

    /// Reads a rule without blanks. The error says what it is instead.
    fn parse(text: &str) -> Result<Self, String> {
        let lower = text.to_ascii_lowercase();
        let (table, notation) = if lower.starts_with("map") {
            let (table, neighbourhood) = map::parse(&text["map".len()..])
                .ok_or("a MAP rule has 86, 22 or 6 digits of base 64")?;
            (table, Notation::Map(neighbourhood))
        } else if let Some(Ok(number)) = lower.strip_prefix('w').map(str::parse::<u64>) {
            let number = u8::try_from(number).ok().filter(|number| number % 2 == 0);
            let number = number.ok_or("a Wolfram rule has an even number from 0 to 254")?;
            // Live cells stay, and each row decides the row below it.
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

/// The Life-like rule that has this table, if one has.
pub(crate) fn life_like(table: &Table) -> Option<Rule> {
    const EXAMPLES: [u16; 9] = [0, 0o001, 0o003, 0o007, 0o017, 0o057, 0o157, 0o357, 0o757];
    let example = |count: u8| EXAMPLES[usize::from(count)];
    let [birth, survival] =
        [0, CENTRE].map(|centre| (0..=8).filter(move |&count| table.get(example(count) | centre)));
    let rule = Rule::new(birth, survival).ok()?;
    (Automaton::from(rule).table == *table).then_some(rule)
}

impl From<Rule> for Automaton {
    fn from(rule: Rule) -> Self {
        let table = Table::from_fn(|block| {
            let count = Neighbourhood::Moore.live_in(block) as u8;
            if block & CENTRE == 0 {
                rule.is_born(count)
            } else {
                rule.survives(count)
            }
        });
        Self {
            table,
            notation: Notation::Counts(Neighbourhood::Moore),
        }
    }
}

/// Conway's rule.
impl Default for Automaton {
    fn default() -> Self {
        Rule::CONWAY.into()
    }
}

impl FromStr for Automaton {
    type Err = AutomatonError;

    /// Blanks do not matter, nor does letter case outside the digits of a `MAP`.
    fn from_str(text: &str) -> Result<Self, AutomatonError> {
        Self::parse(&text.replace(is_blank, "")).map_err(|cause| AutomatonError {
            text: text.trim().to_owned(),
            cause,
        })
    }
}

impl FromStr for Rule {
    type Err = RuleError;

    /// Reads `B3/S23`, `b3s23`, `S23/B3`, `23/3` (survival first), `B3/23`, `B2` (no survival) or a
    /// name such as `Life`. Letter case and blanks do not matter.
    fn from_str(text: &str) -> Result<Self, RuleError> {
        let automaton = text.parse::<Automaton>().ok();
        (automaton.as_ref().and_then(Automaton::as_life_like))
            .ok_or_else(|| RuleError::Unsupported(text.trim().to_owned()))
    }
}

impl fmt::Display for Automaton {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        formatter.pad(&match self.notation {
            Notation::Counts(neighbourhood) => counts::spell(&self.table, neighbourhood),
            Notation::Map(neighbourhood) => map::spell(&self.table, neighbourhood),
            Notation::Wolfram(number) => format!("W{number}"),
        })
    }
}

impl fmt::Debug for Automaton {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(formatter, "Automaton({self})")
    }
}

/// Why an [`Automaton`] was refused. It names the rule's family, where its spelling tells one.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("the rule {} is not supported: {cause}", quoted(text))]
pub struct AutomatonError {
    text: String,
    cause: String,
}

impl AutomatonError {
    /// Whether the text was clearly meant as a rule, and is not just some words.
    pub(crate) fn is_about_a_rule(&self) -> bool {
        self.cause != UNKNOWN_NAME && !self.text.contains(is_blank)
    }
}
