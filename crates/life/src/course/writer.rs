//! The course's output formats.

use std::io::{self, Write};

use crate::Grid;
use crate::grid::{WORD_BITS, set_bits};

/// A lookup table from a byte (eight cells) to the eight characters that show those cells.
const BYTE_TEXTS: [[u8; 8]; 256] = {
    let mut texts = [[b'+'; 8]; 256];
    let mut index = 0;
    while index < 256 * 8 {
        let (byte, bit) = (index / 8, index % 8);
        if byte >> bit & 1 == 1 {
            texts[byte][bit] = b'X';
        }
        index += 1;
    }
    texts
};

/// Writes `grid` with `X` for a live cell and `+` for a dead one. Every row ends with a line feed.
pub(crate) fn write_grid(grid: &Grid, out: &mut (impl Write + ?Sized)) -> io::Result<()> {
    let mut line = Vec::with_capacity(grid.words_per_row() * WORD_BITS + 1);
    for row in 0..grid.height() {
        line.clear();
        for word in grid.row(row) {
            let cells = word.to_le_bytes().map(|byte| BYTE_TEXTS[usize::from(byte)]);
            line.extend_from_slice(cells.as_flattened());
        }
        line.truncate(grid.width());
        line.push(b'\n');
        out.write_all(&line)?;
    }
    Ok(())
}

/// Writes a line of task 2: the generation, then the row and column of each cell that changed.
pub(super) fn write_changes(
    generation: u32,
    before: &Grid,
    after: &Grid,
    out: &mut dyn Write,
) -> io::Result<()> {
    let (mut row_digits, mut digits) = (itoa::Buffer::new(), itoa::Buffer::new());
    out.write_all(digits.format(generation).as_bytes())?;
    let mut text = String::new();
    for row in 0..before.height() {
        let row_text = row_digits.format(row);
        text.clear();
        for (index, (old, new)) in before.row(row).iter().zip(after.row(row)).enumerate() {
            for bit in set_bits(old ^ new) {
                text.extend([" ", row_text, " ", digits.format(index * WORD_BITS + bit)]);
            }
        }
        out.write_all(text.as_bytes())?;
    }
    out.write_all(b"\n")
}
