//! Chooses the rectangle to show in a picture of a pattern. The rectangle omits cells that are far
//! from the rest, such as gliders that have flown away.
//!
//! The pattern is divided into equal squares. A rectangle, called a *frame*, starts at the median
//! position of the live cells. It grows to include each square that has live cells, nearest first.
//! Each frame is scored by its size, with a penalty for the cells outside it.

use num_bigint::BigInt;

use super::cells::Cells;
use super::leaf::LEAF_LEVEL;
use super::place::{Bounds, Point};
use crate::sort::Sort;

/// The search uses the lowest quadtree level that has at most this many nodes with live cells.
const MAX_SQUARES: usize = 1 << 14;

/// Frames smaller than this many cells across all get the same score.
const SMALLEST_FRAME: i64 = 64;

/// A frame that leaves out a fraction `s` of the cells scores `size * (1 + PENALTY * s)`; lower is
/// better. With this value, an evenly spaced line of cells, such as a gun's gliders, is kept whole.
const PENALTY: f64 = 8.0;

/// Squares within `MARGIN + side / MARGIN_DIVISOR` of the best frame are added to the frame.
const MARGIN: i64 = 3;
const MARGIN_DIVISOR: i64 = 8;

/// The whole pattern is shown, unless it is more than this many times larger than the best frame.
const LEAST_GAIN: i64 = 2;

/// Distances, in squares, are clamped to this so that they fit in an `i64`.
const FAR: i64 = 1 << 56;

/// A quadtree node with live cells. `place` is its column and row, in nodes from the tree's origin.
struct Square {
    place: [BigInt; 2],
    population: f64,
}

/// A rectangle: its first and last square on each axis, counted from the median cell's square.
#[derive(Clone, Copy)]
struct Frame([[i64; 2]; 2]);

impl Frame {
    fn around(places: impl IntoIterator<Item = [i64; 2]>) -> Self {
        places.into_iter().fold(Self([[0; 2]; 2]), Self::with)
    }

    fn with(self, place: [i64; 2]) -> Self {
        Self([0, 1].map(|axis| {
            let [first, last] = self.0[axis];
            [first.min(place[axis]), last.max(place[axis])]
        }))
    }

    fn side(self) -> i64 {
        let [[left, right], [top, bottom]] = self.0;
        (right - left).max(bottom - top) + 1
    }

    fn is_near(self, place: [i64; 2]) -> bool {
        let margin = MARGIN + self.side() / MARGIN_DIVISOR;
        (0..2).all(|axis| {
            (self.0[axis][0] - margin..=self.0[axis][1] + margin).contains(&place[axis])
        })
    }
}

impl Cells {
    /// Returns the rectangle that a picture should show. It is the [bounding box](Self::bounds),
    /// unless a few cells are very far from the rest. This is a heuristic, but it always includes
    /// most cells.
    ///
    /// ```
    /// use parlor_life::pattern::Cells;
    ///
    /// let cells: Cells = [(0, 0), (1, 0), (2, 0), (9000, 9000)].into_iter().collect();
    /// assert!(cells.action().expect("there are cells").width() < 20_u8.into());
    /// ```
    pub fn action(&self) -> Option<Bounds> {
        let bounds = self.bounds()?;
        let (level, mut squares) = self.live_squares();
        let total: f64 = squares.iter().map(|square| square.population).sum();
        let median = [0, 1].map(|axis| median(&mut squares, axis, total));
        let offset =
            |place: BigInt| i64::try_from(place.clamp((-FAR).into(), FAR.into())).expect("clamped");
        let mut squares: Vec<_> = squares
            .iter()
            .map(|square| {
                (
                    [0, 1].map(|axis| offset(&square.place[axis] - &median[axis])),
                    square.population,
                )
            })
            .collect();
        squares.order_by_key(|([x, y], _)| x.abs().max(y.abs()));
        let places = || squares.iter().map(|&(place, _)| place);

        let smallest = SMALLEST_FRAME.checked_shr(level).unwrap_or(0);
        let core = best_frame(&squares, total, smallest);
        let frame = Frame::around(places().filter(|&place| core.is_near(place)));
        if frame.side().max(smallest) * LEAST_GAIN >= Frame::around(places()).side().min(FAR) {
            return Some(bounds);
        }
        let [[left, right], [top, bottom]] = frame.0;
        let [x, y] = median.map(|place| place << level);
        let centre = Point::new(&self.origin.x + x, &self.origin.y + y);
        let first = centre.moved(left, top, level);
        let last = centre.moved(right + 1, bottom + 1, level).moved(-1, -1, 0);
        Some(Bounds {
            top_left: first.each_axis(&bounds.top_left, Ord::max),
            bottom_right: last.each_axis(&bounds.bottom_right, Ord::min),
        })
    }

    /// Returns the lowest level that has at most [`MAX_SQUARES`] live nodes, and those nodes.
    fn live_squares(&self) -> (u32, Vec<Square>) {
        let (mut level, mut nodes) = (self.level, vec![(self.root, Point::default())]);
        while level > LEAF_LEVEL && nodes.len() * 4 <= MAX_SQUARES {
            let parts = nodes.iter().flat_map(|(node, place)| {
                let parts = (0..4).zip(self.quadrants(level, *node));
                let live = parts.filter(|(_, part)| !part.is_empty());
                live.map(|(at, part)| {
                    (
                        part,
                        Point::new(&place.x * 2 + at % 2, &place.y * 2 + at / 2),
                    )
                })
            });
            (nodes, level) = (parts.collect(), level - 1);
        }
        let leaves = self.leaves().iter().map(|leaf| leaf.population() as f64);
        let populations = self.fold_upwards(leaves.collect(), LEAF_LEVEL, level, |parts| {
            parts.into_iter().sum()
        });
        let squares = nodes.into_iter().map(|(node, Point { x, y })| Square {
            place: [x, y],
            population: populations[node.index()],
        });
        (level, squares.collect())
    }
}

/// Returns the column or row that has half of the cells on each side.
fn median(squares: &mut [Square], axis: usize, total: f64) -> BigInt {
    squares.order_by(|one, other| one.place[axis].cmp(&other.place[axis]));
    let mut passed = 0.0;
    let middle = squares.iter().find(|square| {
        passed += square.population;
        passed >= total / 2.0
    });
    middle.expect("there are cells").place[axis].clone()
}

/// Scores the bounding box of `squares[..n]` for each `n`. Returns the box with the lowest cost
/// among the boxes that hold more than half of the `total` cells.
fn best_frame(squares: &[([i64; 2], f64)], total: f64, smallest: i64) -> Frame {
    let (mut frame, mut outside) = (Frame::around([]), total);
    let scored = squares.iter().filter_map(|&(place, population)| {
        (frame, outside) = (frame.with(place), outside - population);
        let cost = frame.side().max(smallest) as f64 * (1.0 + PENALTY * outside / total);
        (outside < total / 2.0).then_some((frame, cost))
    });
    let best = scored.min_by(|(_, one), (_, other)| one.total_cmp(other));
    // No frame has a score if the population is too large for an `f64`.
    best.map_or(frame, |(frame, _)| frame)
}

#[cfg(test)]
mod tests {
    use num_bigint::BigUint;

    use super::*;
    use crate::plain::GLIDER_GUN;
    use crate::simulation::tests::cells_after as after;

    const ACORN: &str = "bo$3bo$2o2b3o!";
    const R_PENTOMINO: &str = "b2o$2o$bo!";

    #[test]
    fn escaping_gliders_are_left_out_and_all_the_ash_is_kept() {
        for (file, gliders) in [(ACORN, 13), (R_PENTOMINO, 6)] {
            for generations in [10_000_u32.into(), BigUint::from(1_u8) << 200] {
                let cells = after(file, generations);
                let action = cells.action().unwrap();
                let is_outside = |cell: &Point| Bounds::new(cell, cell).union(&action) != action;
                assert_eq!(cells.iter().filter(is_outside).count(), 5 * gliders);
                assert!(action.width().max(action.height()) < 300_u32.into());
            }
        }
    }

    #[test]
    fn a_stream_a_pair_of_equals_and_a_small_pattern_are_kept_whole() {
        for cells in [
            after(GLIDER_GUN, 3000_u32.into()),
            after(GLIDER_GUN, BigUint::from(1_u8) << 100),
            [(0, 0), (1 << 62, 5)].into_iter().collect(),
            [(0, 0), (1, 0), (2, 0), (100, 0)].into_iter().collect(),
            Cells::default(),
        ] {
            assert_eq!(cells.action(), cells.bounds());
        }
    }
}
