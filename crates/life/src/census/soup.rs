//! Generates soups (random 16 by 16 patterns) in the same way as the Catagolue database does for
//! soups without symmetry, which it calls "C1".

use std::array;

use sha2::{Digest, Sha256};

use super::symmetry::Orientation;
use crate::Rule;
use crate::grid::set_bits;
use crate::pattern::{Description, Field, Pattern, Topology};

/// How a rule's soups are laid out.
///
/// The Catagolue website shows the highest bit of a row on the left. Its search library, lifelib,
/// puts that bit on the right. If the rule has mirror symmetry, both layouts leave the same
/// objects, and we follow Catagolue. Otherwise we follow lifelib.
#[derive(Clone, Copy)]
pub(super) struct Layout {
    is_mirrored: bool,
}

impl Layout {
    pub(super) fn of(rule: &Rule) -> Self {
        Self {
            is_mirrored: !Orientation::MIRROR.preserves(rule.table()),
        }
    }

    /// Returns the 16 rows of a soup, each with its left cell in the lowest bit.
    pub(super) fn rows(self, id: &str) -> [u16; 16] {
        let digest = Sha256::digest(id);
        let rows = array::from_fn(|row| u16::from_be_bytes([digest[2 * row], digest[2 * row + 1]]));
        if self.is_mirrored {
            rows
        } else {
            rows.map(u16::reverse_bits)
        }
    }
}

/// Builds the soup (random pattern) for a Catagolue `id`: a seed followed by a decimal number.
///
/// Its 16 by 16 cells are the bits of the id's SHA-256, in reading order from (0, 0). If the rule
/// has no mirror symmetry (for example, a hexagonal rule), each row is reversed, as in lifelib.
pub fn soup(id: &str, rule: &Rule) -> Pattern {
    let rows = (0..).zip(Layout::of(rule).rows(id));
    let cells = rows.flat_map(|(y, row)| set_bits(row.into()).map(move |x| (x as i64, y)));
    let mut description = Description::default();
    description.push(Field::Name, &format!("soup {id}"));
    Pattern::new(cells.collect(), rule.clone(), Topology::Unbounded)
        .expect("no cell is outside the unbounded plane")
        .with_description(description)
}
