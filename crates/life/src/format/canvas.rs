//! Gathers the cells of a file that lists them, in any order and however far apart.

use parlor_text::{Diagnostic, Line, is_blank, quoted};
use rustc_hash::FxHashMap;

use super::limits::MAX_STRIPS;
use crate::pattern::{Builder, Cells, LEAF_LEVEL, LEAF_SIDE, Leaf, Point};

const WORD_LEVEL: u32 = u64::BITS.ilog2();
const LEAVES_IN_STRIP: usize = u64::BITS as usize / LEAF_SIDE;

/// 64 by 16 cells: a word in each row, and four leaves side by side.
type Strip = [u64; LEAF_SIDE];

/// The file's cells need more than [`MAX_STRIPS`].
#[derive(Clone, Copy, Debug)]
pub(super) struct CanvasFull;

impl CanvasFull {
    #[cold]
    pub(super) fn at(self, line: Line<'_>, part: &str) -> Diagnostic {
        let message =
            format!("the pattern is too large: the limit is {MAX_STRIPS} strips of 64 by 16 cells");
        line.error(part, message)
            .with_help("only macrocell files can hold more")
    }
}

#[derive(Default)]
pub(super) struct Canvas {
    strips: Vec<((i64, i64), Strip)>,
    indexes: FxHashMap<(i64, i64), usize>,
}

impl Canvas {
    /// Brings to life the cells of `bits`, whose lowest is the cell (x, y).
    #[inline]
    pub(super) fn paint(&mut self, x: i64, y: i64, bits: u64) -> Result<(), CanvasFull> {
        let straddling = u128::from(bits) << (x as u32 % u64::BITS);
        self.paint_word(x >> WORD_LEVEL, y, straddling as u64)?;
        self.paint_word((x >> WORD_LEVEL) + 1, y, (straddling >> u64::BITS) as u64)
    }

    /// Brings to life `length` cells from (x, y) rightwards.
    pub(super) fn paint_run(&mut self, x: i64, y: i64, length: i64) -> Result<(), CanvasFull> {
        if length >> WORD_LEVEL > MAX_STRIPS as i64 {
            return Err(CanvasFull);
        }
        (0..length)
            .step_by(u64::BITS as usize)
            .try_for_each(|done| {
                let cells = (length - done).min(u64::BITS.into()) as u32;
                self.paint(x + done, y, u64::MAX >> (u64::BITS - cells))
            })
    }

    /// Paints a line of `.` for dead and `O` or `*` for live, from (left, y). Returns its width.
    pub(super) fn paint_row(
        &mut self,
        left: i64,
        y: i64,
        line: Line<'_>,
    ) -> Result<i64, Diagnostic> {
        let (mut width, mut bits) = (0, 0);
        let word = i64::from(u64::BITS);
        for (at, mark) in line.text().char_indices() {
            let is_live = matches!(mark, 'O' | 'o' | '*');
            if !(is_live | (mark == '.')) {
                if is_blank(mark) {
                    continue;
                }
                let found = &line.text()[at..at + mark.len_utf8()];
                let message = format!(
                    "expected a cell, `.` for dead or `O` or `*` for live, found {}",
                    quoted(found)
                );
                return Err(line.error(found, message));
            }
            bits |= u64::from(is_live) << (width % word);
            width += 1;
            if width % word == 0 {
                self.paint(left + width - word, y, bits)
                    .map_err(|full| full.at(line, line.text()))?;
                bits = 0;
            }
        }
        self.paint(left + width / word * word, y, bits)
            .map_err(|full| full.at(line, line.text()))?;
        Ok(width)
    }

    /// The painted cells, with the canvas's (0, 0) at `origin`.
    pub(super) fn finish(self, origin: &Point) -> Cells {
        let mut builder = Builder::new();
        let mut leaves = Vec::with_capacity(self.strips.len());
        for ((column, row), strip) in self.strips {
            for part in 0..LEAVES_IN_STRIP {
                let node = builder.leaf(Leaf::cut(&strip, part));
                if !node.is_empty() {
                    leaves.push(((column * LEAVES_IN_STRIP as i64 + part as i64, row), node));
                }
            }
        }
        builder.assemble(LEAF_LEVEL, leaves, origin)
    }

    #[inline]
    fn paint_word(&mut self, column: i64, y: i64, bits: u64) -> Result<(), CanvasFull> {
        if bits == 0 {
            return Ok(());
        }
        let place = (column, y >> LEAF_LEVEL);
        let index = match self.indexes.get(&place) {
            Some(&index) => index,
            None => self.add_strip(place)?,
        };
        let (_, strip) = &mut self.strips[index];
        strip[y as usize % LEAF_SIDE] |= bits;
        Ok(())
    }

    fn add_strip(&mut self, place: (i64, i64)) -> Result<usize, CanvasFull> {
        let index = self.strips.len();
        if index == MAX_STRIPS {
            return Err(CanvasFull);
        }
        self.strips.push((place, Strip::default()));
        self.indexes.insert(place, index);
        Ok(index)
    }
}
