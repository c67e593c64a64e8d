//! What a plane's last step did, tile by tile. The statistics are made from this.

use super::tile::{Rows, SIDE, columns, xor};
use super::{ORIGIN, Plane};
use crate::census::shape::{Cell, corners};
use crate::grid::set_bits;
use crate::kernel::Lanes;
use crate::rule::Block;

/// Reverses three bits. A row has its left cell in the lowest bit, and a [`Block`] in the highest.
const REVERSED: [Block; 8] = [0, 4, 2, 6, 1, 5, 3, 7];

impl Plane {
    /// Returns the places of the tiles that the last step computed.
    pub(in crate::census::fate) fn stepped(&self) -> impl Iterator<Item = Cell> {
        (self.stepped.iter()).map(|&index| self.tiles.slot(index).place)
    }

    /// Returns the cells of a tile that differ from the generation before.
    pub(in crate::census::fate) fn changes(&self, place: Cell) -> Rows {
        self.phase(place, 0).differences(self.phase(place, 1))
    }

    /// Returns the cells of a tile that differ from those in `other`.
    pub(in crate::census::fate) fn differences(&self, other: &Self, place: Cell) -> Rows {
        (self.phase(place, self.parity)).differences(other.phase(place, other.parity))
    }

    /// Visits each 3 by 3 block of live cells that the last step applied the rule to. Skips empty
    /// blocks, and those around a dying cell.
    pub(in crate::census::fate) fn for_each_input(&self, mut visit: impl FnMut(Block)) {
        let mut line = [Lanes::default(); SIDE + 2];
        for indices in self.stepped.chunks(Lanes::WORDS) {
            self.gather(indices, self.parity ^ 1, &mut line);
            for (word, &index) in indices.iter().enumerate() {
                let before = &self.tiles.slot(index).tile.phases[self.parity ^ 1];
                for (y, dying) in xor(&before.cells, before.alive()).into_iter().enumerate() {
                    let rows = [0, 1, 2].map(|down| line[y + down].0[word]);
                    let any = rows[0] | rows[1] | rows[2];
                    for x in set_bits((any | any >> 1 | any >> 2) & u64::from(!dying)) {
                        let cells = rows.map(|row| REVERSED[(row >> x & 7) as usize]);
                        visit(cells[0] << 6 | cells[1] << 3 | cells[2]);
                    }
                }
            }
        }
    }

    /// Returns the top left and bottom right corners of the live cells. There must be some.
    pub(in crate::census::fate) fn corners(&self) -> [Cell; 2] {
        let mut extremes = Vec::new();
        for (place, tile) in self.tiles.iter() {
            if tile.phases[self.parity].population > 0 {
                let rows = &tile.phases[self.parity].cells;
                let columns = columns(rows);
                let used = (0..)
                    .zip(rows)
                    .fold(0, |all, (y, &row)| all | u32::from(row != 0) << y);
                let ends = [u32::trailing_zeros, u32::ilog2];
                let corner = ORIGIN + place * SIDE as i32;
                extremes.extend(
                    ends.map(|end| corner + Cell::new(end(columns) as i32, end(used) as i32)),
                );
            }
        }
        corners(&extremes)
    }
}
