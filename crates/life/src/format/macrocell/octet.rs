//! The smallest node of a macrocell file: 8 by 8 cells. Four of them make one leaf of our quadtree.

use std::array;

use parlor_text::{Diagnostic, Line, is_blank, quoted};

use crate::pattern::{LEAF_LEVEL, Leaf, MAX_PLANES};

pub(super) const OCTET_LEVEL: u32 = LEAF_LEVEL - 1;
const SIDE: usize = 1 << OCTET_LEVEL;

/// Cell (x, y) is bit `x` of row `y`.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub(super) struct Octet([u8; SIDE]);

impl Octet {
    pub(super) fn read(line: Line<'_>) -> Result<Self, Diagnostic> {
        let mut rows = [0; SIDE];
        let (mut x, mut y) = (0, 0);
        for (at, mark) in line.text().char_indices() {
            match mark {
                '$' => (x, y) = (0, y + 1),
                '.' | '*' if x < SIDE && y < SIDE => {
                    rows[y] |= u8::from(mark == '*') << x;
                    x += 1;
                }
                _ if is_blank(mark) => {}
                _ => {
                    let found = &line.text()[at..at + mark.len_utf8()];
                    let message = match mark {
                        '.' | '*' => "expected at most 8 rows of at most 8 cells".to_owned(),
                        _ => format!("expected `.`, `*` or `$`, found {}", quoted(found)),
                    };
                    return Err(line.error(found, message));
                }
            }
        }
        Ok(Self(rows))
    }

    /// Appends this node's line of text. Trailing dead cells and trailing empty rows are left out.
    pub(super) fn spell(self, line: &mut Vec<u8>) {
        let height = self
            .0
            .iter()
            .rposition(|&row| row != 0)
            .map_or(0, |last| last + 1);
        for row in &self.0[..height] {
            let width = u8::BITS - row.leading_zeros();
            line.extend((0..width).map(|x| if row >> x & 1 == 1 { b'*' } else { b'.' }));
            line.push(b'$');
        }
    }

    /// Returns the bit planes of one cell.
    pub(super) fn of_state(state: u8) -> [Self; MAX_PLANES] {
        array::from_fn(|plane| Self(u64::from(state >> plane & 1).to_le_bytes()))
    }

    /// Joins four quadrants into a square of side `2^level`, which is at most 8. A square smaller
    /// than 8 by 8 is stored in the top left corner of the `Octet`.
    pub(super) fn of_quadrants(level: u32, quadrants: [Self; 4]) -> Self {
        let half = 1 << (level - 1);
        let placed = (0..4).zip(quadrants).map(|(at, Self(rows))| {
            u64::from_le_bytes(rows) << (at % 2 * half + at / 2 * half * SIDE)
        });
        Self(placed.sum::<u64>().to_le_bytes())
    }

    pub(super) fn join(quadrants: [Self; 4]) -> Leaf {
        Leaf(array::from_fn(|y| {
            let west = y / SIDE * 2;
            u16::from_le_bytes([quadrants[west].0[y % SIDE], quadrants[west + 1].0[y % SIDE]])
        }))
    }

    pub(super) fn split(leaf: &Leaf) -> [Self; 4] {
        array::from_fn(|at| {
            Self(array::from_fn(|y| {
                leaf.0[at / 2 * SIDE + y].to_le_bytes()[at % 2]
            }))
        })
    }
}
