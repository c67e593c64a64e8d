//! Makes random squares with half of the cells alive. No pattern of the same area is slower.

use std::io::{BufWriter, Write};

use parlor_life::Grid;
use parlor_life::format::Format;
use parlor_life::pattern::Pattern;
use rand::{RngCore, SeedableRng};
use rand_chacha::ChaCha8Rng;
use tempfile::NamedTempFile;

/// Builds a random square grid. The seed is `side`, so every run gets the same grid.
pub(crate) fn soup(side: usize) -> Grid {
    let mut random = ChaCha8Rng::seed_from_u64(side as u64);
    let mut grid = Grid::new(side, side).expect("a size within the limits");
    let mut bytes = vec![0; side.div_ceil(8)];
    for y in 0..side {
        random.fill_bytes(&mut bytes);
        for x in 0..side {
            grid.set(x, y, bytes[x / 8] >> (x % 8) & 1 == 1);
        }
    }
    grid
}

/// Saves the pattern in a temporary RLE file, which is deleted when the result is dropped.
pub(crate) fn save(pattern: &Pattern) -> NamedTempFile {
    let file = NamedTempFile::with_suffix(".rle").expect("a temporary file");
    let mut writer = BufWriter::new(file.reopen().expect("a temporary file"));
    Format::Rle
        .write(pattern, &mut writer)
        .expect("room for the soup");
    writer.flush().expect("room for the soup");
    file
}
