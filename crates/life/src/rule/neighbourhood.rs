//! Which cells of the 3 by 3 block are a cell's neighbours.

use super::table::{Block, CENTRE, FULL};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(super) enum Neighbourhood {
    Moore,
    /// A hexagonal grid, sheared onto squares: the north-east and south-west do not count.
    Hexagonal,
    VonNeumann,
}

impl Neighbourhood {
    pub(super) const ALL: [Self; 3] = [Self::Moore, Self::Hexagonal, Self::VonNeumann];

    pub(super) fn cells(self) -> Block {
        match self {
            Self::Moore => 0o757,
            Self::Hexagonal => 0o653,
            Self::VonNeumann => 0o252,
        }
    }

    pub(super) fn size(self) -> u32 {
        self.cells().count_ones()
    }

    pub(super) fn live_in(self, block: Block) -> u32 {
        (block & self.cells()).count_ones()
    }

    pub(super) fn suffix(self) -> &'static str {
        match self {
            Self::Moore => "",
            Self::Hexagonal => "H",
            Self::VonNeumann => "V",
        }
    }

    /// Returns every state of the centre and its neighbours, in ascending order.
    pub(super) fn blocks(self) -> impl Iterator<Item = Block> {
        (0..=FULL).filter(move |block| block & !(self.cells() | CENTRE) == 0)
    }
}
