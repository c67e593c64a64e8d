//! Catagolue's twenty ways to arrange the 256 random cells of a soup.
//!
//! Most of them make a *square* of 16 by 16 cells, and add copies of it in the other corners:
//!
//! ```text
//! the square, turned by 180°     the side square, upside down
//! the side square, mirrored      the square
//! ```
//!
//! The side square is the square itself for a reflection, and its transpose for a quarter turn.

use std::{array, fmt};

use sha2::{Digest, Sha256};

use crate::pattern::Leaf;

/// Sixteen cells of a row. Bit 0 of `bits` is the cell (`x`, `y`).
#[derive(Clone, Copy)]
pub(crate) struct Piece {
    pub(crate) x: i32,
    pub(crate) y: i32,
    pub(crate) bits: u16,
}

/// 16 rows, each with its left cell in the lowest bit.
type Square = [u16; 16];

/// The shape and symmetry of a search's soups. It is parsed from Catagolue's name, such as `D8_1`.
///
/// The default is `C1`: a square of 16 by 16 cells with no symmetry.
#[derive(Clone, Copy, Default, PartialEq, Eq, Hash)]
pub struct SoupSymmetry(usize);

/// The group of rotations and reflections that a soup has.
#[derive(Clone, Copy, PartialEq, Eq)]
enum Group {
    C1,
    C2,
    C4,
    D2Orthogonal,
    D2Diagonal,
    D4Orthogonal,
    D4Diagonal,
    D8,
}

/// Each symmetry's name, group, width and height. Along an odd side, the copies overlap by a cell.
const SYMMETRIES: [(&str, Group, [i32; 2]); 20] = [
    ("C1", Group::C1, [16, 16]),
    ("C2_1", Group::C2, [31, 31]),
    ("C2_2", Group::C2, [32, 31]),
    ("C2_4", Group::C2, [32, 32]),
    ("C4_1", Group::C4, [31, 31]),
    ("C4_4", Group::C4, [32, 32]),
    ("D2_+1", Group::D2Orthogonal, [16, 31]),
    ("D2_+2", Group::D2Orthogonal, [16, 32]),
    ("D2_x", Group::D2Diagonal, [16, 16]),
    ("D4_+1", Group::D4Orthogonal, [31, 31]),
    ("D4_+2", Group::D4Orthogonal, [32, 31]),
    ("D4_+4", Group::D4Orthogonal, [32, 32]),
    ("D4_x1", Group::D4Diagonal, [31, 31]),
    ("D4_x4", Group::D4Diagonal, [32, 32]),
    ("D8_1", Group::D8, [31, 31]),
    ("D8_4", Group::D8, [32, 32]),
    ("8x32", Group::C1, [32, 8]),
    ("4x64", Group::C1, [64, 4]),
    ("2x128", Group::C1, [128, 2]),
    ("1x256", Group::C1, [256, 1]),
];

/// The end of a message that starts with "expected".
pub(crate) const SYMMETRY_NAMES: &str = "one of the symmetries C1, C2_1, C2_2, C2_4, C4_1, C4_4, \
    D2_+1, D2_+2, D2_x, D4_+1, D4_+2, D4_+4, D4_x1, D4_x4, D8_1, D8_4, 8x32, 4x64, 2x128 and 1x256";

impl SoupSymmetry {
    /// Lists all twenty symmetries.
    pub fn all() -> impl Iterator<Item = Self> {
        (0..SYMMETRIES.len()).map(Self)
    }

    /// Returns Catagolue's name for the symmetry.
    pub fn name(self) -> &'static str {
        SYMMETRIES[self.0].0
    }

    /// Returns the width and height of a soup.
    pub(crate) fn size(self) -> [i32; 2] {
        SYMMETRIES[self.0].2
    }

    /// Adds the cells of the soup `name` to `pieces`, as the Catagolue website shows them.
    pub(super) fn draw(self, name: &str, pieces: &mut Vec<Piece>) {
        let (symmetry, group, [width, height]) = SYMMETRIES[self.0];
        let digest = Sha256::digest(name);
        let random: Square = array::from_fn(|row| {
            u16::from_be_bytes([digest[2 * row], digest[2 * row + 1]]).reverse_bits()
        });
        let square = match group {
            Group::D2Diagonal | Group::D4Diagonal | Group::D8 => upper_triangle_twice(&random),
            // Catagolue has this exception for the seeds of one early version of its search program.
            Group::C2 if symmetry == "C2_2" && !name.starts_with("l_") => transposed(&random),
            _ => random,
        };
        let side = match group {
            Group::C4 => transposed(&random),
            Group::D4Diagonal => upper_triangle_twice(&transposed(&random)),
            _ => square,
        };
        let (right, bottom) = (width - 16, height - 16);
        for ((row, bits), side) in (0..).zip(square).zip(side) {
            let all = [
                (right, bottom + row, bits),
                (0, 15 - row, bits.reverse_bits()),
                (right, 15 - row, side),
                (0, bottom + row, side.reverse_bits()),
            ];
            let copies: &[_] = match group {
                Group::C1 => &[(16 * row % width, 16 * row / width, bits)],
                Group::D2Diagonal => &all[..1],
                Group::C2 => &all[..2],
                Group::D2Orthogonal => &[all[0], all[2]],
                _ => &all,
            };
            pieces.extend(copies.iter().map(|&(x, y, bits)| Piece { x, y, bits }));
        }
    }
}

fn transposed(square: &Square) -> Square {
    Leaf(*square).transposed().0
}

/// Keeps the cells on and above the main diagonal, and reflects them into the other half.
fn upper_triangle_twice(square: &Square) -> Square {
    let upper = array::from_fn(|y| square[y] & u16::MAX << y);
    let lower = transposed(&upper);
    array::from_fn(|y| upper[y] | lower[y])
}

impl fmt::Display for SoupSymmetry {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        formatter.pad(self.name())
    }
}

impl fmt::Debug for SoupSymmetry {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(formatter, "SoupSymmetry({self})")
    }
}
