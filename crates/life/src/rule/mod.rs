//! Rules, and their notations.
//!
//! A rule with two states that reads a 3 by 3 block is a truth table ([`two_state`]), which the
//! engines run with one bit for each cell. Every other family is one module that implements
//! [`Automaton`], and the engines run it with one byte for each cell.

mod automaton;
mod colour;
mod counts;
mod error;
mod file;
mod generations;
mod hensel;
mod history;
mod larger;
mod map;
mod names;
mod neighbourhood;
mod range;
mod table;
#[cfg(test)]
mod tests;
mod two_state;

use std::fmt;
use std::hash::{Hash, Hasher};
use std::str::FromStr;
use std::sync::{Arc, LazyLock};

use parlor_text::{Diagnostic, is_blank};

pub(crate) use self::automaton::Automaton;
pub use self::automaton::Family;
use self::error::Refusal;
pub use self::error::RuleError;
use self::file::RuleFile;
use self::generations::Generations;
use self::history::History;
use self::larger::LargerThanLife;
pub(crate) use self::table::{Block, FULL, Table};
use self::two_state::TwoState;
use crate::pattern::Topology;

/// The rule of a cellular automaton: how a cell's next state follows from the cells around it.
///
/// | Kind | Examples |
/// |---|---|
/// | Life-like | `B3/S23`, `23/3`, `HighLife` |
/// | isotropic non-totalistic, in Hensel's letters | `B3/S2-i34q`, `B2o/S2m34H` |
/// | hexagonal, von Neumann | `B2/S34H`, `B13/S012V` |
/// | any truth table | `MAP` and 86, 22 or 6 digits of base 64 |
/// | Wolfram's elementary rules, one row for each generation | `W22` |
/// | Generations | `345/2/4`, `B2/S/C3`, `Brian's Brain` |
/// | Larger than Life, HROT | `R5,C0,M1,S34..58,B34..45,NM`, `R2,C2,S5-8,B6-7,NN` |
/// | History, Super | `LifeHistory`, `B36/S23Super` |
/// | Golly's rule files | `WireWorld`, or [`Rule::from_file`] |
///
/// A rule is made by parsing its text, and prints in Golly's canonical spelling. Clones share their
/// storage.
///
/// ```
/// use parlor_life::Rule;
///
/// let just_friends: Rule = "b2cekin_s12".parse()?;
/// assert_eq!(just_friends.to_string(), "B2-a/S12");
/// assert_eq!("Life".parse(), Ok(Rule::CONWAY));
/// assert_eq!("Star Wars".parse::<Rule>()?.states(), 4);
/// # Ok::<(), parlor_life::RuleError>(())
/// ```
#[derive(Clone)]
pub struct Rule(Kind);

#[derive(Clone)]
enum Kind {
    TwoState(TwoState),
    Other(Arc<dyn Automaton>),
}

impl Rule {
    /// Conway's Game of Life, `B3/S23`.
    pub const CONWAY: Self = Self::life_like(1 << 3, 1 << 2 | 1 << 3);

    /// The size of the largest rule file that [`Self::from_file`] reads: 64 MiB.
    pub const MAX_FILE_BYTES: usize = 64 << 20;

    /// Creates a Life-like rule. Bit `n` of `birth` or of `survival` stands for `n` live
    /// neighbours.
    pub(crate) const fn life_like(birth: u16, survival: u16) -> Self {
        Self(Kind::TwoState(TwoState::life_like(birth, survival)))
    }

    fn new(automaton: impl Automaton + 'static) -> Self {
        Self(Kind::Other(Arc::new(automaton)))
    }

    /// Reads one of Golly's `.rule` files: its name, its `@TABLE` or `@TREE`, and its `@COLORS`.
    /// Any text before the `@RULE` line is ignored.
    ///
    /// ```
    /// use parlor_life::Rule;
    ///
    /// let file = "@RULE Fuse\n@TABLE\nn_states:3\nneighborhood:vonNeumann\nsymmetries:rotate4\n\
    ///             1,2,0,1,0,2\n2,1,0,0,0,0\n";
    /// let fuse = Rule::from_file(file.as_bytes())?;
    /// assert_eq!((fuse.to_string().as_str(), fuse.states()), ("Fuse", 3));
    /// # Ok::<(), parlor_life::Diagnostic>(())
    /// ```
    ///
    /// # Errors
    ///
    /// If the file is malformed or too large, or if its rule changes empty space.
    pub fn from_file(file: &[u8]) -> Result<Self, Diagnostic> {
        RuleFile::read(file).map(Self::new)
    }

    /// Returns `NAME`, if `text` is `NAME` or `NAME.rule` and may stand for a rule file. Look for
    /// that file before you parse `text`, so that a built-in name does not replace the user's rule.
    ///
    /// Returns `None` for a notation such as `B3S23`, for `Life`, and for their History and Super rules.
    pub fn file_name(text: &str) -> Option<&str> {
        let name = text.trim_matches(is_blank);
        let name = name.strip_suffix(".rule").unwrap_or(name);
        let plain = history::split(name).map_or(name, |(plain, _)| plain);
        let is_built_in =
            || plain.eq_ignore_ascii_case("life") || Self::from_notation(plain).is_ok();
        (file::is_name(name) && !is_built_in()).then_some(name)
    }

    /// Returns the text of the rule's file from its `@RULE` line on, or `None` for a built-in rule.
    pub fn file(&self) -> Option<&str> {
        self.automaton()?.file()
    }

    /// Returns the family whose notation the rule was written in.
    pub fn family(&self) -> Family {
        self.automaton().map_or(Family::TwoState, |it| it.family())
    }

    /// Returns the number of states, from 2 to 256. State 0 is empty space.
    pub fn states(&self) -> usize {
        self.automaton().map_or(2, |it| it.states())
    }

    /// Returns how many rows or columns away a cell's farthest neighbour may be.
    pub fn range(&self) -> usize {
        self.automaton().map_or(1, |it| it.range())
    }

    /// Returns whether a cell in `state` counts towards the population. History and Super count the
    /// live states, which are odd. Other rules count every state except 0.
    pub fn is_live(&self, state: u8) -> bool {
        match self.family() {
            Family::History | Family::Super => state % 2 == 1,
            _ => state != 0,
        }
    }

    /// Returns how many of `states` are [live](Self::is_live).
    pub(crate) fn count_live(&self, states: &[u8]) -> u64 {
        let mask = if self.is_live(2) { u8::MAX } else { 1 };
        // Sums of bytes are vectorised far better than sums of words.
        let count = |part: &[u8]| {
            part.iter()
                .map(|state| u8::from(state & mask != 0))
                .sum::<u8>()
        };
        states.chunks(128).map(count).map(u64::from).sum()
    }

    /// Returns the red, green and blue of `state`: Golly's default for the family, or the colour in
    /// the rule's file. Returns `None` if the rule has two states and no colours of its own.
    pub fn colour(&self, state: u8) -> Option<[u8; 3]> {
        self.automaton()?.colours().get(usize::from(state)).copied()
    }

    /// Returns whether this is a History or Super rule, whose even states mark dead cells.
    pub(crate) fn has_marks(&self) -> bool {
        matches!(self.family(), Family::History | Family::Super)
    }

    /// For a History or Super rule, returns the two-state rule that its live cells follow wherever
    /// there is no wall (state 6). Returns `None` for any other rule.
    pub fn without_marks(&self) -> Option<Self> {
        self.automaton()?.without_marks()
    }

    /// Returns the two-state rule on a 3 by 3 block that decides births and survivals: this rule
    /// itself, or the one that a Generations rule adds its dying states to.
    pub(crate) fn live_rule(&self) -> Option<Self> {
        if self.is_two_state_3x3() {
            return Some(self.clone());
        }
        self.automaton()?.live_rule()
    }

    /// Returns whether the rule has two states and reads only the 3 by 3 block around a cell.
    pub fn is_two_state_3x3(&self) -> bool {
        self.find_table().is_some()
    }

    /// Returns whether empty space comes alive, as it does under `B0`, so that a pattern holds the
    /// cells that differ from that background.
    pub fn fills_empty_space(&self) -> bool {
        self.find_table().is_some_and(|table| table.get(0))
    }

    /// Returns whether empty space is dead in even generations and alive in odd ones.
    pub fn has_blinking_background(&self) -> bool {
        self.find_table().is_some_and(Table::blinks)
    }

    /// Returns the truth table. Panics unless the rule [has one](Self::is_two_state_3x3), so that
    /// code for two states can never run a different rule.
    pub(crate) fn table(&self) -> Table {
        self.find_table()
            .expect("the caller has checked `Rule::is_two_state_3x3`")
    }

    /// Returns the [tables for even and odd generations](Table::emulation). Panics as
    /// [`Self::table`] does.
    pub(crate) fn emulation(&self) -> [Table; 2] {
        self.table().emulation()
    }

    /// Checks that the rule is defined on `topology`.
    pub(crate) fn check_topology(&self, topology: Topology) -> Result<(), RuleError> {
        let checked = self
            .automaton()
            .map_or(Ok(()), |it| it.check_topology(topology));
        checked.map_err(|cause| RuleError::new(&format!("{self}{topology}"), cause))
    }

    /// Returns the rule's implementation, or `None` if the rule is only a truth table.
    pub(crate) fn automaton(&self) -> Option<&Arc<dyn Automaton>> {
        match &self.0 {
            Kind::TwoState(_) => None,
            Kind::Other(automaton) => Some(automaton),
        }
    }

    fn find_table(&self) -> Option<Table> {
        match &self.0 {
            Kind::TwoState(rule) => Some(rule.table),
            Kind::Other(automaton) => automaton.table(),
        }
    }

    /// Reads a rule in any notation, or the name of a rule.
    fn parse(text: &str) -> Result<Self, Refusal> {
        static WIREWORLD: LazyLock<Rule> = LazyLock::new(|| Rule::new(RuleFile::wireworld()));
        if text.replace(is_blank, "").eq_ignore_ascii_case("wireworld") {
            return Ok(WIREWORLD.clone());
        }
        Self::from_notation(text).or_else(|refusal| match names::rule_called(text)? {
            Some(notation) => Self::from_notation(notation),
            None => Err(refusal),
        })
    }

    fn from_notation(text: &str) -> Result<Self, Refusal> {
        if let Some((plain, family)) = history::split(text) {
            return Ok(Self::new(History::new(&Self::parse(plain)?, family)?));
        }
        let text = text.replace(is_blank, "");
        if let Some(family) = names::unsupported_family(&text.to_ascii_lowercase()) {
            return Err(family);
        }
        if let Some(rule) = LargerThanLife::parse(&text) {
            return Ok(Self::new(rule?));
        }
        let Some((plain, states)) = generations::split(&text) else {
            return Ok(Self(Kind::TwoState(TwoState::parse(&text)?)));
        };
        let alive = TwoState::parse(&plain)?.in_other_map_order();
        Ok(match states {
            2 => Self(Kind::TwoState(alive)),
            _ => Self::new(Generations::new(alive, states)?),
        })
    }
}

impl Default for Rule {
    fn default() -> Self {
        Self::CONWAY
    }
}

/// Rules are equal if they have the same spelling, and the same file or none.
impl PartialEq for Rule {
    fn eq(&self, other: &Self) -> bool {
        match (&self.0, &other.0) {
            (Kind::TwoState(one), Kind::TwoState(other)) => one == other,
            (Kind::Other(one), Kind::Other(other)) => {
                Arc::ptr_eq(one, other)
                    || one.to_string() == other.to_string() && one.file() == other.file()
            }
            _ => false,
        }
    }
}

impl Eq for Rule {}

impl Hash for Rule {
    fn hash<H: Hasher>(&self, state: &mut H) {
        (self.find_table(), self.states(), self.range()).hash(state);
    }
}

impl FromStr for Rule {
    type Err = RuleError;

    /// Parses a rule, ignoring blanks. Letter case matters only in the digits of a `MAP`, and
    /// between a few names that differ in nothing else.
    fn from_str(text: &str) -> Result<Self, RuleError> {
        Self::parse(text.trim_matches(is_blank)).map_err(|refusal| RuleError::new(text, refusal))
    }
}

impl fmt::Display for Rule {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        formatter.pad(&match &self.0 {
            Kind::TwoState(rule) => rule.to_string(),
            Kind::Other(automaton) => automaton.to_string(),
        })
    }
}

impl fmt::Debug for Rule {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(formatter, "Rule({self})")
    }
}
