//! Guesses the cause of a wrong output: its spacing, a typical bug, or a flaw in a chain.

use std::collections::HashSet;

use super::bug::Bug;
use super::mismatch::{Mismatch, common_length, lines, numbers, pairs};
use super::mutant::{Printout, component_sizes};
use crate::Grid;
use crate::chain::{Cell, Components};
use crate::course::{Exercise, Task};

/// Returns the first explanation that fits. The more reliable checks come first.
pub(super) fn likely(
    exercise: &Exercise,
    components: Components,
    mismatch: &Mismatch<'_>,
) -> Option<String> {
    let chain = ChainLines::of(mismatch);
    (layout(mismatch).map(str::to_owned))
        .or_else(|| chain.as_ref()?.order())
        .or_else(|| planted_bug(exercise, components, mismatch))
        .or_else(|| wrong_length(mismatch).map(str::to_owned))
        .or_else(|| chain.as_ref()?.flaw())
        .or_else(|| shape(exercise, mismatch).map(str::to_owned))
}

/// Explains a difference in formatting only, such as line endings, empty lines or spaces.
fn layout(mismatch: &Mismatch<'_>) -> Option<&'static str> {
    let (expected, found) = (mismatch.expected, mismatch.found);
    let (offset, column) = (mismatch.offset, mismatch.column);
    let [right, line] = mismatch.lines();
    let unspaced = |text: &[u8]| -> Vec<u8> {
        text.iter()
            .copied()
            .filter(|byte| !b" \t".contains(byte))
            .collect()
    };
    Some(match (&expected[offset..], &found[offset..]) {
        _ if found.is_empty() => {
            "the output is empty: nothing was written, or the file was not closed"
        }
        (_, [0xEF, 0xBB, 0xBF, ..] | [0xFF, 0xFE, ..]) if offset == 0 => {
            "the file starts with a byte-order mark; write plain ASCII"
        }
        ([b'\n', ..], [b'\r', ..]) => {
            "the lines end in CR LF, as on Windows, and should end in LF alone"
        }
        ([b'\r', ..], [b'\n', ..]) => {
            "the expected file's lines end in CR LF, but the course uses LF alone; convert that file"
        }
        ([b'\n'], []) if column == 0 => "the empty line after the last grid is missing",
        ([b'\n'] | [b'\n', b'\n'], []) => "the last line break is missing",
        ([b'\n', ..], [b'X' | b'+', ..]) if column == 0 => {
            "the empty line after each grid is missing"
        }
        ([], [b'\n']) if mismatch.task == Task::Rewind => {
            "there is an extra empty line; task 5 has none after its grid"
        }
        (_, [b'\n', ..]) if column == 0 => "there is an extra empty line",
        _ if right != line && line.trim_ascii_end() == right => {
            "there is a trailing space at the end of the line"
        }
        _ if right != line && unspaced(right) == unspaced(line) => "the spaces in the line differ",
        _ if right != line && right.eq_ignore_ascii_case(line) => {
            "a live cell is printed as a lower-case `x`, and should be `X`"
        }
        _ => return None,
    })
}

/// Runs a solution with each typical bug, and describes the first bug that reproduces the student's
/// output. The shorter output must be a prefix of the longer one, and must reach the first error.
fn planted_bug(
    exercise: &Exercise,
    components: Components,
    mismatch: &Mismatch<'_>,
) -> Option<String> {
    let explains = |&bug: &Bug| {
        let Printout { text, is_whole } =
            Printout::of(exercise, components, Some(bug), mismatch.found);
        let shared = common_length(&text, mismatch.found);
        let agrees = shared == text.len().min(mismatch.found.len());
        agrees && (shared > mismatch.offset || (is_whole && text == mismatch.found))
    };
    Bug::all(mismatch.task)
        .into_iter()
        .find(explains)
        .map(|bug| bug.to_string())
}

fn wrong_length(mismatch: &Mismatch<'_>) -> Option<&'static str> {
    if mismatch.is_cut_off() {
        Some("the output is cut off: the program stopped early, or did not flush or close its file")
    } else {
        (mismatch.offset == mismatch.expected.len()).then_some(
            "there is extra output, such as debugging text, or text left from an earlier run",
        )
    }
}

/// Explains a row of a grid that has the wrong characters or the wrong length.
fn shape(exercise: &Exercise, mismatch: &Mismatch<'_>) -> Option<&'static str> {
    let [right, row] = mismatch.lines();
    let is_row = |line: &[u8]| !line.is_empty() && line.iter().all(|byte| b"X+".contains(byte));
    match row.len() {
        _ if !is_row(right) => None,
        _ if !is_row(row) => {
            Some("a row should hold only `X` and `+`; this may be debugging text, or other symbols")
        }
        length if length == right.len() => None,
        length if length == exercise.grid().height() => {
            Some("the numbers of rows and columns are swapped")
        }
        _ => Some("the rows have the wrong length; check how the input's line breaks are read"),
    }
}

/// The expected chain (`right`) and the student's chain (`path`). An empty list means "no chain".
struct ChainLines<'a> {
    grid: &'a Grid,
    right: Vec<Cell>,
    path: Vec<Cell>,
}

impl<'a> ChainLines<'a> {
    fn of(mismatch: &'a Mismatch<'_>) -> Option<Self> {
        let is_chain = mismatch.task == Task::Chains;
        let part = mismatch.part.as_ref().filter(|_| is_chain)?;
        let read = |text| {
            let mut lines = lines(text).skip(part.first_line);
            match lines.next()? {
                b"-1" => Some(Vec::new()),
                _ => Some(pairs(&numbers(lines.next()?)?)).filter(|path| !path.is_empty()),
            }
        };
        Some(Self {
            grid: &part.grid,
            right: read(mismatch.expected)?,
            path: read(mismatch.found)?,
        })
    }

    /// Explains a path that is a valid chain of the right length, but not the expected one.
    fn order(&self) -> Option<String> {
        let Self { right, path, .. } = self;
        let is_other_chain =
            path != right && path.len() == right.len() && self.why_not_a_chain().is_none();
        is_other_chain.then(|| {
            if path < right {
                "the chain is valid, and comes before the expected file's chain in dictionary order, so that file is wrong"
            } else if path.iter().rev().eq(right) {
                "the chain is valid, but not the smallest in dictionary order: it is printed from the wrong end"
            } else {
                "the chain is valid, but not the smallest in dictionary order; compare paths by row and then by column, in every component"
            }
            .to_owned()
        })
    }

    fn flaw(&self) -> Option<String> {
        let (cells, right_cells) = (self.path.len(), self.right.len());
        self.why_not_a_chain().or_else(|| {
            Some(match cells {
                _ if self.path == self.right => "the cells are right, but the length is wrong, or the line is not in the expected format",
                0 => "a chain was missed: start from every cell, allow diagonal steps, and mark a cell as unvisited again when the search backtracks",
                _ if cells < right_cells => "the chain is valid, but a larger component has a longer one",
                _ => return None,
            }
            .to_owned())
        })
    }

    /// Returns why the path is not a valid chain, or `None` if it is one.
    fn why_not_a_chain(&self) -> Option<String> {
        let place = |cell: &Cell| (cell.column() as usize, cell.row() as usize);
        let mut visited = HashSet::new();
        for (index, cell) in self.path.iter().enumerate() {
            let (x, y) = place(cell);
            if x >= self.grid.width() || y >= self.grid.height() || !self.grid.get(x, y) {
                return Some(format!(
                    "the path goes through {cell}, which is not alive here; check this node's grid with task 3"
                ));
            } else if !visited.insert(cell) {
                return Some(format!("the path visits {cell} twice"));
            } else if let Some(last) = self.path[..index].last()
                && !last.touches(*cell)
            {
                return Some(format!(
                    "the path jumps from {last} to {cell}, which are not neighbours"
                ));
            }
        }
        let size = component_sizes(self.grid, self.path.iter().map(place)).next()?;
        (size > self.path.len()).then(|| format!("the path visits {} of its component's {size} cells, but a chain must visit them all; cells that touch diagonally are in the same component", self.path.len()))
    }
}
