//! Finds a shape's symmetry group, and gives it Catagolue's name.
//!
//! A name starts with `C` and the number of rotations if the shape has no mirror. Otherwise it
//! starts with `D` and the number of rotations and reflections. `+` means horizontal or vertical
//! mirrors, and `x` means diagonal ones. The last digit says where the centre is: `1` in a cell,
//! `2` between two cells, `4` between four, and on the hexagonal grid `3` between three.
//!
//! Only the orientations that leave the rule unchanged count. Such a symmetry is never lost, so all
//! phases of a periodic pattern have the same group.

use crate::census::shape::{Cell, Shape};
use crate::census::symmetry::{Orientation, Symmetry};
use crate::sort::Sort;

const RIGHT: Cell = Cell::new(1, 0);
const DOWN: Cell = Cell::new(0, 1);

/// Returns whether `one` equals `other` in some orientation and position.
pub(super) fn are_congruent(symmetry: &Symmetry, one: &[Cell], other: &[Cell]) -> bool {
    let mut orientations = symmetry.orientations.iter();
    one.len() == other.len() && orientations.any(|&turn| maps_onto(turn, one, other))
}

/// Names the symmetry group of `cells`, which must not be empty.
pub(super) fn name(symmetry: &Symmetry, cells: &[Cell]) -> &'static str {
    let orientations = symmetry.orientations.iter();
    let (mirrors, rotations): (Vec<Orientation>, Vec<_>) = orientations
        .filter(|&&turn| maps_onto(turn, cells, cells))
        .partition(|&&turn| is_reflection(turn));
    // Every mirror and every centre of rotation passes through the average of the cells.
    let is_between_cells = |coordinate: fn(&Cell) -> i32| {
        let sum: i64 = cells.iter().map(|cell| i64::from(coordinate(cell))).sum();
        sum % cells.len() as i64 != 0
    };
    let between = [
        is_between_cells(|cell| cell.x),
        is_between_cells(|cell| cell.y),
    ];
    let name = match symmetry.is_hexagonal {
        true => hexagonal_name,
        false => square_name,
    };
    name(rotations.len(), mirrors.first().copied(), between)
}

/// `between` says whether the centre lies between two columns, and whether between two rows.
fn square_name(rotations: usize, mirror: Option<Orientation>, between: [bool; 2]) -> &'static str {
    let centre = usize::from(between[0]) + usize::from(between[1]);
    match (rotations, mirror.map(|mirror| mirror.apply(RIGHT).x)) {
        (1, None) => "C1",
        (1, Some(0)) => "D2_x",
        (1, Some(x)) => ["D2_+1", "D2_+2"][usize::from(between[usize::from(x == 1)])],
        (2, None) => ["C2_1", "C2_2", "C2_4"][centre],
        (2, Some(0)) => ["D4_x1", "D4_x4"][centre / 2],
        (2, Some(_)) => ["D4_+1", "D4_+2", "D4_+4"][centre],
        (_, None) => ["C4_1", "C4_4"][centre / 2],
        (_, Some(_)) => ["D8_1", "D8_4"][centre / 2],
    }
}

/// In these names, `o` means that a mirror runs along a line of neighbouring cells.
fn hexagonal_name(
    rotations: usize,
    mirror: Option<Orientation>,
    between: [bool; 2],
) -> &'static str {
    let centre = usize::from(between[0] || between[1]);
    let is_along_cells =
        |mirror: Orientation| [RIGHT, DOWN, RIGHT + DOWN].map(|way| mirror.apply(way) == way);
    match (
        rotations,
        mirror.map(|it| is_along_cells(it).contains(&true)),
    ) {
        (1, None) => "C1",
        (1, Some(false)) => "D2_x",
        (1, Some(true)) => "D2_xo",
        (2, None) => ["C2_1", "C2_4"][centre],
        (2, Some(_)) => ["D4_x1", "D4_x4"][centre],
        (3, None) => ["C3_1", "C3_3"][centre],
        (3, Some(false)) => ["D6_1", "D6_3"][centre],
        (3, Some(true)) => "D6_1o",
        (_, None) => "C6",
        (_, Some(_)) => "D12",
    }
}

fn is_reflection(turn: Orientation) -> bool {
    let [right, down] = [RIGHT, DOWN].map(|way| turn.apply(way));
    right.x * down.y < right.y * down.x
}

/// Returns whether `turn` and some translation move `from` onto `to`, which has as many cells.
fn maps_onto(turn: Orientation, from: &[Cell], to: &[Cell]) -> bool {
    let mut turned: Shape = from.iter().map(|&cell| turn.apply(cell)).collect();
    let offset = to[0] - *turned.iter().min().expect("the shape has cells");
    // Most orientations already fail on a few cells, and then nothing needs to be sorted.
    let mut samples = turned.iter().step_by(turned.len().div_ceil(64));
    samples.all(|&cell| to.binary_search(&(cell + offset)).is_ok()) && {
        turned.order();
        turned
            .iter()
            .map(|&cell| cell + offset)
            .eq(to.iter().copied())
    }
}
