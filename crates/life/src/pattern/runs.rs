//! Lists live cells as horizontal runs, from left to right and top to bottom.

use super::cells::Cells;
use super::leaf::{BLOCK_SIDE, Block};
use super::place::Point;

/// A horizontal run of live cells. The cells just before and just after it are dead.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Run {
    pub(crate) x: i64,
    pub(crate) y: i64,
    pub(crate) length: i64,
}

impl Cells {
    /// Visits every run by row and then column, counting from `corner`.
    ///
    /// The size limits of [`Cells::for_each_block`] apply, and `corner` must be near the cells.
    pub(crate) fn try_for_each_run<E>(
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
        nodes.sort_unstable_by_key(|&((column, row), _)| (row, column));
        for band in nodes.chunk_by(|((_, row), _), ((_, next_row), _)| row == next_row) {
            let side = BLOCK_SIDE as i64;
            let blocks: Vec<(i64, Block)> = band
                .iter()
                .map(|&((column, _), node)| (left + column * side, self.block(node)))
                .collect();
            let ((_, band_row), _) = band[0];
            for (row, y) in (0..BLOCK_SIDE).zip(top + band_row * side..) {
                let words = blocks.iter().map(|(x, block)| (*x, block[row]));
                try_for_each_in_row(y, words, &mut visit)?;
            }
        }
        Ok(())
    }
}

/// Visits the runs of one row. Each word comes with the x coordinate of its first cell.
fn try_for_each_in_row<E>(
    y: i64,
    words: impl Iterator<Item = (i64, u64)>,
    visit: &mut impl FnMut(Run) -> Result<(), E>,
) -> Result<(), E> {
    // A run may continue in the next word, so hold it until we see the next run.
    let mut held: Option<Run> = None;
    for (word_x, mut word) in words {
        while word != 0 {
            let start = word.trailing_zeros();
            let run = Run {
                x: word_x + i64::from(start),
                y,
                length: (word >> start).trailing_ones().into(),
            };
            // The addition carries through the lowest run of ones, so this clears that run.
            word &= word.wrapping_add(1 << start);
            match &mut held {
                Some(held) if held.x + held.length == run.x => held.length += run.length,
                _ => held.replace(run).map_or(Ok(()), &mut *visit)?,
            }
        }
    }
    held.map_or(Ok(()), visit)
}
