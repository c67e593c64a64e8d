//! The neighbourhoods and symmetries of rule tables, and the diagram of one transition under them.

use super::diagram::{Builder, Node, Offset, TooLarge, UNDEFINED};

pub(super) struct Neighbourhood {
    pub(super) name: &'static str,
    /// The cells in the order of a transition: the centre, and then its neighbours clockwise.
    pub(super) inputs: &'static [Offset],
    pub(super) symmetries: &'static [(&'static str, Symmetry)],
}

#[derive(Clone, Copy)]
pub(super) enum Symmetry {
    /// The neighbours may be rotated by any multiple of one turn divided by this number.
    Rotations(usize),
    /// The neighbours may be rotated likewise, and may also be listed anticlockwise.
    Reflections(usize),
    /// The neighbours may be in any order.
    Permutations,
}

use Symmetry::{Permutations, Reflections, Rotations};

use crate::sort::Sort;

#[rustfmt::skip]
pub(super) const NEIGHBOURHOODS: [Neighbourhood; 4] = [
    Neighbourhood {
        name: "vonNeumann",
        inputs: &[(0, 0), (0, -1), (1, 0), (0, 1), (-1, 0)],
        symmetries: &[
            ("none", Rotations(1)), ("rotate4", Rotations(4)), ("rotate4reflect", Reflections(4)),
            ("reflect_horizontal", Reflections(1)), ("permute", Permutations),
        ],
    },
    Neighbourhood {
        name: "Moore",
        inputs: &[(0, 0), (0, -1), (1, -1), (1, 0), (1, 1), (0, 1), (-1, 1), (-1, 0), (-1, -1)],
        symmetries: &[
            ("none", Rotations(1)), ("rotate4", Rotations(4)), ("rotate8", Rotations(8)),
            ("rotate4reflect", Reflections(4)), ("rotate8reflect", Reflections(8)),
            ("reflect_horizontal", Reflections(1)), ("permute", Permutations),
        ],
    },
    Neighbourhood {
        name: "hexagonal",
        inputs: &[(0, 0), (0, -1), (1, 0), (1, 1), (0, 1), (-1, 0), (-1, -1)],
        symmetries: &[
            ("none", Rotations(1)), ("rotate2", Rotations(2)), ("rotate3", Rotations(3)),
            ("rotate6", Rotations(6)), ("rotate6reflect", Reflections(6)), ("permute", Permutations),
        ],
    },
    Neighbourhood {
        name: "oneDimensional",
        inputs: &[(0, 0), (-1, 0), (1, 0)],
        symmetries: &[("none", Rotations(1)), ("reflect", Rotations(2)), ("permute", Permutations)],
    },
];

impl Symmetry {
    /// Builds the diagram of the neighbours that gives `output` if some arrangement of `neighbours`
    /// matches. Each item of `neighbours` lists the states that one neighbour may have.
    pub(super) fn diagram(
        self,
        builder: &mut Builder,
        neighbours: &[&[u8]],
        output: u8,
    ) -> Result<Node, TooLarge> {
        let size = neighbours.len();
        let (turns, strides) = match self {
            Rotations(turns) => (turns, &[1][..]),
            Reflections(turns) => (turns, &[1, size - 1][..]),
            Permutations => return in_any_order(builder, neighbours, output),
        };
        let mut arrangements = Vec::new();
        for first in (0..size).step_by(size / turns) {
            for stride in strides {
                let mut node = output.into();
                for place in (0..size).rev() {
                    node = builder.branch(neighbours[(first + place * stride) % size], node)?;
                }
                arrangements.push(node);
            }
        }
        builder.overlay_all(size, &arrangements)
    }
}

/// Builds the diagram for all orders of `neighbours`, by dynamic programming over their subsets.
/// That takes at most 256 steps, where there are up to 40,320 orders.
fn in_any_order(builder: &mut Builder, neighbours: &[&[u8]], output: u8) -> Result<Node, TooLarge> {
    let mut neighbours = neighbours.to_vec();
    neighbours.order();
    let mut known = vec![UNDEFINED; 1 << neighbours.len()];
    known[0] = output.into();
    let all = known.len() - 1;
    of_subset(builder, &neighbours, all, &mut known)
}

/// Returns the diagram for the items of the sorted `neighbours` whose bits are set in `subset`.
fn of_subset(
    builder: &mut Builder,
    neighbours: &[&[u8]],
    subset: usize,
    known: &mut [Node],
) -> Result<Node, TooLarge> {
    if known[subset] != UNDEFINED {
        return Ok(known[subset]);
    }
    let mut firsts: Vec<_> = crate::grid::set_bits(subset as u64).collect();
    firsts.dedup_by_key(|first| neighbours[*first]);
    let mut node = UNDEFINED;
    for first in firsts {
        let rest = of_subset(builder, neighbours, subset ^ 1 << first, known)?;
        let branch = builder.branch(neighbours[first], rest)?;
        node = builder.overlay(subset.count_ones() as usize, node, branch)?;
    }
    known[subset] = node;
    Ok(node)
}
