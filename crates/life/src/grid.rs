//! A bit-packed rectangle of cells.
//!
//! Each row starts a new 64-bit word, and cell `x` is bit `x % 64` of the row's word `x / 64`.
//! The bits past a row's last cell are always zero, so equal grids have equal words.

use std::fmt;
use std::iter;

/// Cells in one word of a row.
pub(crate) const WORD_BITS: usize = u64::BITS as usize;

/// What lies beyond the edges of a [`Grid`].
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Edges {
    /// All cells outside the grid are dead. The grid is a bounded plane.
    Dead,
    /// Each edge is joined to the opposite edge. The grid is a torus.
    Wrapped,
    /// Opposite edges are joined, and the top joins the bottom in reverse: a Klein bottle.
    TwistedTopAndBottom,
    /// Opposite edges are joined, and the left joins the right in reverse: a Klein bottle.
    TwistedLeftAndRight,
    /// Each edge joins the opposite edge in reverse: a cross-surface, or real projective plane.
    TwistedBothWays,
    /// The top edge joins the left, and the right joins the bottom: a sphere. The grid must be
    /// square.
    Sphere,
}

/// A rectangle of live and dead cells. `x` runs right and `y` down, from 0 at the top left.
///
/// ```
/// use parlor_life::Grid;
///
/// let mut grid = Grid::new(5, 3)?;
/// grid.set(4, 1, true);
/// assert_eq!(grid.live_cells().collect::<Vec<_>>(), [(4, 1)]);
/// # Ok::<(), parlor_life::GridTooLarge>(())
/// ```
#[derive(Clone, PartialEq, Eq, Hash)]
pub struct Grid {
    width: usize,
    height: usize,
    words: Vec<u64>,
}

impl Grid {
    /// The largest width or height. Engines pad each row, so a very narrow, tall grid needs much
    /// more memory than its area suggests.
    pub const MAX_SIDE: usize = 1 << 20;

    /// The largest area, 65,536²: one copy takes 512 MiB.
    pub const MAX_CELLS: u64 = 1 << 32;

    /// Creates a grid of dead cells. Either side may be zero.
    ///
    /// # Errors
    ///
    /// If the size is past [`MAX_SIDE`](Self::MAX_SIDE) or [`MAX_CELLS`](Self::MAX_CELLS).
    pub fn new(width: usize, height: usize) -> Result<Self, GridTooLarge> {
        Self::check_size(width, height)?;
        Ok(Self {
            width,
            height,
            words: vec![0; width.div_ceil(WORD_BITS) * height],
        })
    }

    pub(crate) fn check_size(width: usize, height: usize) -> Result<(), GridTooLarge> {
        if width.max(height) > Self::MAX_SIDE || width as u64 * height as u64 > Self::MAX_CELLS {
            return Err(GridTooLarge { width, height });
        }
        Ok(())
    }

    /// Returns the number of columns.
    pub fn width(&self) -> usize {
        self.width
    }

    /// Returns the number of rows.
    pub fn height(&self) -> usize {
        self.height
    }

    /// Returns whether the cell is alive.
    ///
    /// # Panics
    ///
    /// If the cell is outside the grid.
    pub fn get(&self, x: usize, y: usize) -> bool {
        let (word, bit) = self.locate(x, y);
        self.words[word] & bit != 0
    }

    /// Makes the cell alive or dead.
    ///
    /// # Panics
    ///
    /// If the cell is outside the grid.
    pub fn set(&mut self, x: usize, y: usize, alive: bool) {
        let (word, bit) = self.locate(x, y);
        if alive {
            self.words[word] |= bit;
        } else {
            self.words[word] &= !bit;
        }
    }

    /// Returns the number of live cells.
    pub fn population(&self) -> u64 {
        let counts = self.words.iter().map(|word| u64::from(word.count_ones()));
        counts.sum()
    }

    /// Returns the live cells as `(x, y)`, row by row from the top, each row from the left.
    pub fn live_cells(&self) -> impl Iterator<Item = (usize, usize)> + '_ {
        (0..self.height).flat_map(move |y| {
            let words = self.row(y).iter().enumerate();
            words.flat_map(move |(index, &word)| {
                set_bits(word).map(move |bit| (index * WORD_BITS + bit, y))
            })
        })
    }

    pub(crate) fn words_per_row(&self) -> usize {
        self.width.div_ceil(WORD_BITS)
    }

    /// Returns a mask of the bits in a row's last word that hold cells and are not padding.
    pub(crate) fn last_word_mask(&self) -> u64 {
        u64::MAX >> (self.words_per_row() * WORD_BITS - self.width)
    }

    pub(crate) fn words(&self) -> &[u64] {
        &self.words
    }

    /// Returns all the rows. The caller must not set the bits after a row's last cell.
    pub(crate) fn words_mut(&mut self) -> &mut [u64] {
        &mut self.words
    }

    pub(crate) fn row(&self, y: usize) -> &[u64] {
        let length = self.words_per_row();
        &self.words[y * length..][..length]
    }

    /// Returns row `y`. The caller must not set the bits after the row's last cell.
    pub(crate) fn row_mut(&mut self, y: usize) -> &mut [u64] {
        let length = self.words_per_row();
        &mut self.words[y * length..][..length]
    }

    fn locate(&self, x: usize, y: usize) -> (usize, u64) {
        let Self { width, height, .. } = *self;
        assert!(
            x < width && y < height,
            "cell ({x}, {y}) is outside a grid of {width} by {height}"
        );
        let word = y * self.words_per_row() + x / WORD_BITS;
        (word, 1 << (x % WORD_BITS))
    }
}

/// Returns the positions of a word's set bits, lowest first.
pub(crate) fn set_bits(mut word: u64) -> impl Iterator<Item = usize> {
    iter::from_fn(move || {
        let lowest = (word != 0).then(|| word.trailing_zeros() as usize)?;
        word &= word - 1;
        Some(lowest)
    })
}

impl fmt::Debug for Grid {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        writeln!(formatter, "Grid {} by {}", self.width, self.height)?;
        (0..self.height).try_for_each(|y| {
            let row = (0..self.width).map(|x| if self.get(x, y) { 'O' } else { '.' });
            writeln!(formatter, "{}", row.collect::<String>())
        })
    }
}

/// The error for a size that is over the limits of a [`Grid`].
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[error(
    "a grid {width} wide and {height} high is too large: the limits are {} cells a side and {} in all",
    Grid::MAX_SIDE,
    Grid::MAX_CELLS
)]
pub struct GridTooLarge {
    width: usize,
    height: usize,
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn live_cells_come_in_row_order() {
        let cells = [(0, 0), (63, 0), (64, 0), (129, 0), (5, 2)];
        let mut grid = Grid::new(130, 3).unwrap();
        for &(x, y) in cells.iter().rev() {
            grid.set(x, y, true);
        }
        grid.set(7, 1, true);
        grid.set(7, 1, false);
        assert_eq!(grid.live_cells().collect::<Vec<_>>(), cells);
        assert_eq!(grid.population(), 5);
    }

    #[test]
    fn sizes_past_the_limits_are_refused() {
        assert!(Grid::check_size(65_536, 65_536).is_ok());
        assert!(Grid::new(65_536, 65_537).is_err());
        assert!(Grid::new(1, Grid::MAX_SIDE + 1).is_err());
        assert!(Grid::new(usize::MAX, usize::MAX).is_err());
    }
}
