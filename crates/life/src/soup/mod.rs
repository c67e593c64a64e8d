//! Soups: small random patterns, made in the same way as in the Catagolue database.
//!
//! A soup's *name* is a seed followed by a decimal number. The SHA-256 hash of the name gives 256
//! cells, and a [`SoupSymmetry`] says how to arrange them.

mod symmetry;

use std::fmt;

pub use self::symmetry::SoupSymmetry;
pub(crate) use self::symmetry::{Piece, SYMMETRY_NAMES};
use crate::Rule;
use crate::grid::set_bits;
use crate::pattern::{Cells, Description, Field, Pattern, Point, Topology};
use crate::rule::{FULL, Table};

/// Everything that is needed to make one soup.
///
/// It prints as the soup's id, which every [reader](crate::format) accepts in place of a file.
///
/// ```
/// use parlor_life::census::SoupId;
///
/// let id = SoupId::new("k_test0", "D8_1".parse()?, "HighLife".parse()?);
/// assert_eq!(id.to_string(), "soup:D8_1/k_test0/b36s23");
/// assert_eq!(parlor_life::format::read(id.to_string().as_bytes())?, id.pattern());
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct SoupId {
    name: String,
    symmetry: SoupSymmetry,
    rule: Rule,
}

impl SoupId {
    /// The text that every id starts with.
    pub const PREFIX: &str = "soup:";

    /// Creates the id of a soup. `name` is a seed followed by a decimal number.
    pub fn new(name: &str, symmetry: SoupSymmetry, rule: Rule) -> Self {
        Self {
            name: name.to_owned(),
            symmetry,
            rule,
        }
    }

    /// Builds the soup, with its top left corner at (0, 0).
    pub fn pattern(&self) -> Pattern {
        let mut description = Description::default();
        description.push(Field::Name, &self.title());
        let cells = self.cells_at(&Point::default());
        Pattern::new(cells, self.rule.clone(), Topology::Unbounded)
            .expect("no cell is outside the unbounded plane")
            .with_description(description)
    }

    /// Returns the name for the soup's pattern file, such as `soup k_test7`.
    pub(crate) fn title(&self) -> String {
        match self.symmetry == SoupSymmetry::default() {
            true => format!("soup {}", self.name),
            false => format!("soup {}/{}", self.symmetry, self.name),
        }
    }

    pub(crate) fn cells_at(&self, corner: &Point) -> Cells {
        let mut pieces = Vec::new();
        Layout::new(self.symmetry, &self.rule).draw(&self.name, &mut pieces);
        let cells = pieces.iter().flat_map(|&Piece { x, y, bits }| {
            set_bits(bits.into()).map(move |bit| (i64::from(x) + bit as i64, i64::from(y)))
        });
        cells.collect::<Cells>().translated(corner)
    }
}

/// Prints the shortest of `soup:NAME`, `soup:SYMMETRY/NAME` and `soup:SYMMETRY/NAME/RULE` that
/// cannot be misread.
impl fmt::Display for SoupId {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        let (prefix, name, symmetry) = (Self::PREFIX, &self.name, self.symmetry);
        if self.rule != Rule::CONWAY || name.contains('/') {
            let rule = catagolue_name(&self.rule);
            write!(formatter, "{prefix}{symmetry}/{name}/{rule}")
        } else if symmetry != SoupSymmetry::default() {
            write!(formatter, "{prefix}{symmetry}/{name}")
        } else {
            write!(formatter, "{prefix}{name}")
        }
    }
}

/// Checks that soups can be run in `rule`.
pub(crate) fn check_rule(rule: &Rule) -> Result<(), &'static str> {
    let is_supported = rule.live_rule().is_some();
    is_supported.then_some(()).ok_or(
        "a census needs a two-state or Generations rule, in which a cell has at most 8 neighbours",
    )
}

/// Spells `rule` as Catagolue does, such as `b36s23` or `g4b2s345`. A rule with no such spelling keeps its own.
pub(crate) fn catagolue_name(rule: &Rule) -> String {
    let usual = rule.to_string();
    let short = match rule.live_rule().filter(|_| rule.states() > 2) {
        Some(live_rule) => format!("g{}{live_rule}", rule.states()),
        None => usual.clone(),
    };
    let short = short.to_ascii_lowercase().replace('/', "");
    if short.parse().as_ref() == Ok(rule) {
        short
    } else {
        usual
    }
}

/// How the soups of one symmetry and rule are laid out.
///
/// The Catagolue website shows the highest bit of a row on the left. Its search library, lifelib,
/// puts that bit on the right. If the rule has mirror symmetry, both layouts leave the same
/// objects, and we follow Catagolue. Otherwise we follow lifelib.
#[derive(Clone, Copy)]
pub(crate) struct Layout {
    pub(crate) symmetry: SoupSymmetry,
    is_mirrored: bool,
}

impl Layout {
    pub(crate) fn new(symmetry: SoupSymmetry, rule: &Rule) -> Self {
        let mirrored = |block: u16| (block & 0o444) >> 2 | block & 0o222 | (block & 0o111) << 2;
        let is_lopsided =
            |table: Table| (0..=FULL).any(|block| table.get(block) != table.get(mirrored(block)));
        Self {
            symmetry,
            is_mirrored: rule
                .live_rule()
                .is_some_and(|rule| is_lopsided(rule.table())),
        }
    }

    /// Replaces `pieces` with the cells of the soup `name`.
    pub(crate) fn draw(self, name: &str, pieces: &mut Vec<Piece>) {
        pieces.clear();
        self.symmetry.draw(name, pieces);
        if self.is_mirrored {
            let [width, _] = self.symmetry.size();
            for piece in pieces {
                (piece.x, piece.bits) = (width - 16 - piece.x, piece.bits.reverse_bits());
            }
        }
    }
}
