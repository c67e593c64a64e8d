//! Lists live cells as horizontal runs, from left to right and top to bottom.

use std::array;

use super::cells::Cells;
use super::leaf::{BLOCK_SIDE, Block};
use super::place::Point;
use super::stack::MAX_PLANES;
use crate::sort::Sort;

/// A horizontal run of live cells in one state. The cells just before and after it have other states.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Run {
    pub(crate) x: i64,
    pub(crate) y: i64,
    pub(crate) length: i64,
    pub(crate) state: u8,
}

impl Cells {
    /// Visits every run by row and then column, counting from `corner`.
    ///
    /// The size limits of [`Cells::for_each_block`] apply, and `corner` must be near the cells.
    pub(crate) fn try_for_each_run<E>(
        &self,
        corner: &Point,
        visit: impl FnMut(Run) -> Result<(), E>,
    ) -> Result<(), E> {
        match self.plane_count() {
            1 => self.visit_runs::<1, E>(corner, visit),
            _ => self.visit_runs::<MAX_PLANES, E>(corner, visit),
        }
    }

    fn visit_runs<const PLANES: usize, E>(
        &self,
        corner: &Point,
        mut visit: impl FnMut(Run) -> Result<(), E>,
    ) -> Result<(), E> {
        if self.is_empty() {
            return Ok(());
        }
        let near = |offset| i64::try_from(offset).expect("the corner is near the cells");
        let (left, top) = (
            near(&self.origin.x - &corner.x),
            near(&self.origin.y - &corner.y),
        );
        let mut nodes: Vec<_> = self.block_nodes().collect();
        nodes.order_by_key(|&((column, row), _)| (row, column));
        for band in nodes.chunk_by(|((_, row), _), ((_, next_row), _)| row == next_row) {
            let side = BLOCK_SIDE as i64;
            let stack = |node| array::from_fn(|plane| self.block_plane(node, plane));
            let blocks: Vec<(i64, [Block; PLANES])> = band
                .iter()
                .map(|&((column, _), node)| (left + column * side, stack(node)))
                .collect();
            let ((_, band_row), _) = band[0];
            for (row, y) in (0..BLOCK_SIDE).zip(top + band_row * side..) {
                let words = blocks
                    .iter()
                    .map(|(x, stack)| (*x, stack.each_ref().map(|plane| plane[row])));
                try_for_each_in_row(y, words, &mut visit)?;
            }
        }
        Ok(())
    }
}

/// Visits the runs of one row. `words` has 64 cells at a time, as the x coordinate of the first
/// cell and one word from each plane.
fn try_for_each_in_row<const PLANES: usize, E>(
    y: i64,
    words: impl Iterator<Item = (i64, [u64; PLANES])>,
    visit: &mut impl FnMut(Run) -> Result<(), E>,
) -> Result<(), E> {
    // A run may continue in the next word, so hold it until we see the next run.
    let mut held: Option<Run> = None;
    for (word_x, planes) in words {
        let mut live = planes.iter().fold(0, |live, plane| live | plane);
        while live != 0 {
            let start = live.trailing_zeros();
            let (mut state, mut same) = (1, live);
            if PLANES > 1 {
                state = 0;
                for (index, plane) in planes.into_iter().enumerate() {
                    let bit = plane >> start & 1;
                    state |= (bit as u8) << index;
                    same &= if bit == 1 { plane } else { !plane };
                }
            }
            let run = Run {
                x: word_x + i64::from(start),
                y,
                length: (same >> start).trailing_ones().into(),
                state,
            };
            // The addition carries through the lowest run of ones, so this clears that run.
            live &= same.wrapping_add(1 << start) | !same;
            match &mut held {
                Some(held) if held.x + held.length == run.x && held.state == state => {
                    held.length += run.length;
                }
                _ => held.replace(run).map_or(Ok(()), &mut *visit)?,
            }
        }
    }
    held.map_or(Ok(()), visit)
}
