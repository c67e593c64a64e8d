//! Generates difficult input files for task 4 of the course. Benchmarks and tests use them.

use rand::{Rng, SeedableRng};
use rand_chacha::ChaCha8Rng;
use sha2::{Digest, Sha256};

/// Each kind of random grid, as (side, fraction of live cells, depth of the task's tree of grids).
pub(crate) const SOUPS: [(usize, f64, u32); 3] = [(12, 0.3, 7), (20, 0.2, 6), (16, 0.75, 0)];
pub(crate) const SOUPS_OF_A_KIND: u64 = 50;

fn file(
    rows: usize,
    columns: usize,
    depth: u32,
    mut is_alive: impl FnMut(usize, usize) -> bool,
) -> String {
    let mut text = format!("4\n{rows} {columns}\n{depth}\n");
    for row in 0..rows {
        text.extend((0..columns).map(|column| if is_alive(row, column) { 'X' } else { '+' }));
        text.push('\n');
    }
    text
}

/// Builds an input file with a square grid. Each cell is alive with probability `density`.
pub(crate) fn soup(side: usize, density: f64, depth: u32, seed: u64) -> String {
    let mut random = ChaCha8Rng::seed_from_u64(seed);
    file(side, side, depth, |_, _| random.random_bool(density))
}

/// Builds an input file with a thin, winding line of live cells. `cells` must be a multiple of 500.
pub(crate) fn snake(cells: usize) -> String {
    const BEND: usize = 500;
    file(2 * cells / BEND, BEND - 1, 0, |row, column| match row % 4 {
        1 => column == BEND - 2,
        3 => column == 0,
        _ => true,
    })
}

/// Returns `file` with its third line, the tree depth, replaced by `depth`.
pub(crate) fn with_depth(file: &str, depth: u32) -> String {
    let depth = depth.to_string();
    let mut lines: Vec<_> = file.lines().collect();
    lines[2] = &depth;
    lines.join("\n")
}

/// Returns whether the SHA-256 of `answer` is the one that `table` lists for the file
/// `data{number}.in`.
pub(crate) fn has_digest(table: &str, number: u32, answer: &[u8]) -> bool {
    let digest: String = Sha256::digest(answer)
        .iter()
        .map(|byte| format!("{byte:02x}"))
        .collect();
    table
        .lines()
        .any(|row| row.starts_with(&format!("data{number}.in")) && row.ends_with(&digest))
}
