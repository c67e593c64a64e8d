//! Plans how to count a large neighbourhood with few additions, by generalising the summed-area
//! table.
//!
//! Crow, "Summed-area tables for texture mapping", SIGGRAPH 1984; Heckbert, "Filtering by repeated
//! integration", SIGGRAPH 1986.
//!
//! Replace each cell by the running sum of the cells up to it, along some direction. A line of
//! equal weights in that direction is then the difference of two sums. So the weights can be
//! replaced by their differences, most of which are 0. This can be repeated in other directions:
//!
//! ```text
//! weights        summed down     and then across
//! . . . .        . - - -         + . . -
//! . 1 1 1        . . . .         . . . .
//! . 1 1 1        . . . .         . . . .
//! . 1 1 1        . + + +         - . . +
//! ```
//!
//! A square of any range needs 4 terms, and a diamond needs 8 after sums along both diagonals. A
//! circle needs about 4 for each cell of its range. We try a few sets of directions, and keep the
//! cheapest.

use super::LargerThanLife;

/// The columns to the right and the rows down, from one cell to another.
pub(super) type Offset = (i64, i64);

pub(super) const ACROSS: Offset = (1, 0);
const DOWN: Offset = (0, 1);
const DIAGONALS: [Offset; 2] = [(1, 1), (-1, 1)];

/// [`ACROSS`] can only come first, because it is computed on bytes.
const CANDIDATES: [&[Offset]; 7] = [
    &[],
    &[DOWN],
    &[ACROSS, DOWN],
    &DIAGONALS,
    &[ACROSS, DOWN, DOWN],
    &[ACROSS, DOWN, DIAGONALS[0]],
    &[ACROSS, DOWN, DIAGONALS[0], DIAGONALS[1]],
];

/// One running sum takes about as long as this many terms.
const TERMS_PER_SUM: usize = 4;

/// The differences reach at most this far outside the neighbourhood.
const BORDER: i64 = 3;

pub(super) struct Stencil {
    /// The directions of the running sums.
    pub(super) directions: &'static [Offset],
    /// A cell's count is the total of these weights times the sums at these offsets from the cell.
    pub(super) terms: Vec<(Offset, i32)>,
    /// The first terms have weight 1, and the next have weight -1. These are their numbers.
    pub(super) added: usize,
    pub(super) subtracted: usize,
}

impl Stencil {
    pub(super) fn new(rule: &LargerThanLife) -> Self {
        let half = rule.range as i64 + BORDER;
        let side = 2 * half + 1;
        let mut weights = vec![0; (side * side) as usize];
        for (x, y) in rule.places() {
            weights[((y + half) * side + x + half) as usize] = rule.weight(x, y);
        }
        let differences = |directions: &[Offset]| {
            let mut weights = weights.clone();
            for (x, y) in directions {
                let distance = (y * side + x) as usize;
                for at in distance..weights.len() {
                    weights[at - distance] -= weights[at];
                }
            }
            weights
        };
        let cost = |directions: &&[Offset]| {
            let terms = differences(directions).into_iter().filter(|&it| it != 0);
            terms.count() + TERMS_PER_SUM * directions.len()
        };
        // With weighted states, a sum across could overflow a byte.
        let is_usable =
            |directions: &&[Offset]| rule.state_weights.is_empty() || !directions.contains(&ACROSS);
        let directions = (CANDIDATES.into_iter().filter(is_usable))
            .min_by_key(cost)
            .expect("the first candidate is usable");
        let mut groups = [const { Vec::new() }; 3];
        for (at, weight) in (0..).zip(differences(directions)) {
            let group = match weight {
                0 => continue,
                1 => 0,
                -1 => 1,
                _ => 2,
            };
            groups[group].push(((at % side - half, at / side - half), weight));
        }
        Self {
            directions,
            added: groups[0].len(),
            subtracted: groups[1].len(),
            terms: groups.concat(),
        }
    }

    /// Returns the time to count one neighbourhood, measured in terms.
    pub(super) fn cost(&self) -> usize {
        self.terms.len() + TERMS_PER_SUM * self.directions.len()
    }
}
