//! Finds the first wrong byte of an output, and the generation, node or cell that it belongs to.

use parlor_text::quoted;
use rustc_hash::FxHashSet;

use super::bug::CourseRule;
use super::mutant::live_neighbours;
use crate::chain::Cell;
use crate::course::tree::Preorder;
use crate::course::{Exercise, Task};
use crate::kernel::Stepper;
use crate::{Grid, Rule};

pub(super) struct Mismatch<'a> {
    pub(super) task: Task,
    pub(super) expected: &'a [u8],
    pub(super) found: &'a [u8],
    /// The index of the first byte that differs.
    pub(super) offset: usize,
    /// The line and column of that byte, both counted from 0.
    pub(super) line: usize,
    pub(super) column: usize,
    /// The generation or tree node that differs. `None` if the difference is after the answer.
    pub(super) part: Option<Part>,
}

/// The generation or node that a line of the answer belongs to.
pub(super) struct Part {
    pub(super) name: String,
    pub(super) first_line: usize,
    pub(super) grid: Grid,
    /// The previous grid, and the rule that was applied to it. `None` for the input's own grid.
    pub(super) origin: Option<(Grid, CourseRule)>,
}

impl<'a> Mismatch<'a> {
    pub(super) fn find(exercise: &Exercise, expected: &'a [u8], found: &'a [u8]) -> Option<Self> {
        let offset = (expected != found).then(|| common_length(expected, found))?;
        let (line, last) = lines(&expected[..offset]).enumerate().last()?;
        Some(Self {
            task: exercise.task(),
            expected,
            found,
            offset,
            line,
            column: last.len(),
            part: (offset < expected.len())
                .then(|| Part::at(exercise, expected, line))
                .flatten(),
        })
    }

    /// Returns the line that differs, as [expected, found].
    pub(super) fn lines(&self) -> [&'a [u8]; 2] {
        [self.expected, self.found].map(|text| lines(text).nth(self.line).unwrap_or_default())
    }

    pub(super) fn is_cut_off(&self) -> bool {
        self.offset == self.found.len()
    }

    /// Returns the cell at the difference, if it is alive in one output and dead in the other.
    fn wrong_cell(&self, part: &Part) -> Option<Cell> {
        let symbols = [self.expected, self.found].map(|text| text.get(self.offset).copied());
        let is_flipped = matches!(symbols, [Some(b'X'), Some(b'+')] | [Some(b'+'), Some(b'X')]);
        is_flipped.then(|| Cell::new((self.line - part.first_line) as u32, self.column as u32))
    }

    /// Describes in one line where the difference is, and what it is.
    pub(super) fn summary(&self) -> String {
        let Some(part) = &self.part else {
            return if self.offset < self.expected.len() {
                format!("after the answer: {}", self.contrast())
            } else {
                "the output goes on after the answer has ended".to_owned()
            };
        };
        let what = match self.task {
            _ if self.is_cut_off() => None,
            Task::Changes => self.wrong_change(part),
            Task::Chains => self.wrong_chain(part),
            _ => self.wrong_cell(part).map(|cell| {
                let state = state(self.expected[self.offset] == b'X');
                format!("cell {cell} should be {state}{}", part.reason(cell))
            }),
        };
        format!("{}: {}", part.name, what.unwrap_or_else(|| self.contrast()))
    }

    fn wrong_change(&self, part: &Part) -> Option<String> {
        let [expected, found] = self.lines().map(numbers);
        let (expected, found) = (expected?, found?);
        if found.first() != expected.first() || found.len() % 2 == 0 {
            return None;
        }
        let [right, listed] = [expected, found].map(|line| FxHashSet::from_iter(pairs(&line[1..])));
        let &cell = right.symmetric_difference(&listed).min()?;
        let fault = if right.contains(&cell) {
            "changes, and is not listed"
        } else {
            "is listed, and does not change"
        };
        Some(format!("cell {cell} {fault}{}", part.reason(cell)))
    }

    fn wrong_chain(&self, part: &Part) -> Option<String> {
        let [expected, found] = self.lines();
        if self.line == part.first_line {
            let describe = |line: &[u8]| match line {
                b"-1" => Some("-1, for no chain".to_owned()),
                _ => Some(format!(
                    "a chain of length {}",
                    str::from_utf8(line).ok()?.parse::<u32>().ok()?
                )),
            };
            let (expected, found) = (describe(expected)?, describe(found)?);
            return (expected != found).then(|| format!("expected {expected}, found {found}"));
        }
        let (right, path) = (pairs(&numbers(expected)?), pairs(&numbers(found)?));
        let index = common_length(&right, &path);
        let (right, cell) = (right.get(index)?, path.get(index)?);
        Some(format!(
            "cell {} of the chain should be {right}, not {cell}",
            index + 1
        ))
    }

    fn contrast(&self) -> String {
        let [expected, found] =
            [self.expected, self.found].map(|text| match &text[self.offset..] {
                [] => "the end of the output".to_owned(),
                [b'\n', ..] if self.column == 0 => "an empty line".to_owned(),
                [b'\n', ..] => "the end of the line".to_owned(),
                rest => quoted(&String::from_utf8_lossy(
                    lines(&rest[..rest.len().min(SHOWN_BYTES)])
                        .next()
                        .unwrap_or_default(),
                )),
            });
        format!("expected {expected}, found {found}")
    }
}

/// The maximum number of bytes of a line that a summary quotes.
const SHOWN_BYTES: usize = 24;

impl Part {
    fn at(exercise: &Exercise, expected: &[u8], line: usize) -> Option<Self> {
        let (task, height) = (exercise.task(), exercise.grid().height());
        let (index, first_line) = match task {
            Task::Changes => (line + 1, line),
            Task::Chains => chain_at(expected, line),
            _ => (line / (height + 1), line - line % (height + 1)),
        };
        let (name, grid, origin) = match task {
            Task::Rewind => (line < height)
                .then(|| ("generation 0".to_owned(), exercise.grid().clone(), None))?,
            Task::Tree | Task::Chains => node(exercise, index)?,
            _ => generation(exercise, index)?,
        };
        Some(Self {
            name,
            first_line,
            grid,
            origin,
        })
    }

    /// Describes the previous state of `cell` and its live neighbours, for the end of a message.
    fn reason(&self, cell: Cell) -> String {
        let (x, y) = (cell.column() as usize, cell.row() as usize);
        match &self.origin {
            Some((before, _)) if x >= before.width() || y >= before.height() => {
                "; it is outside the grid".to_owned()
            }
            Some((before, _)) => {
                let count = live_neighbours(before, (x, y), None);
                let (state, plural) = (state(before.get(x, y)), if count == 1 { "" } else { "s" });
                format!("; it was {state}, with {count} live neighbour{plural}")
            }
            None => String::new(),
        }
    }
}

fn state(is_alive: bool) -> &'static str {
    if is_alive { "alive" } else { "dead" }
}

type NamedGrid = (String, Grid, Option<(Grid, CourseRule)>);

fn generation(exercise: &Exercise, index: usize) -> Option<NamedGrid> {
    (index <= exercise.generations() as usize).then_some(())?;
    let mut stepper = Stepper::new(&Rule::CONWAY);
    let (mut before, mut grid) = (exercise.grid().clone(), exercise.grid().clone());
    for _ in 0..index {
        std::mem::swap(&mut before, &mut grid);
        stepper.step(&before, &mut grid);
    }
    let origin = (index > 0).then_some((before, CourseRule::Conway));
    Some((format!("generation {index}"), grid, origin))
}

fn node(exercise: &Exercise, index: usize) -> Option<NamedGrid> {
    let mut tree = Preorder::new(exercise.grid(), exercise.generations());
    for _ in 0..index {
        tree.visit()?;
    }
    let (node, grid) = tree.visit().map(|(node, grid)| (node, grid.clone()))?;
    let origin = tree.parent(node).map(|(parent, is_right)| match is_right {
        true => (parent.clone(), CourseRule::Conway),
        false => (parent.clone(), CourseRule::B),
    });
    Some((node.to_string(), grid, origin))
}

/// Finds the answer in task 4's output that contains `line`, and returns its (index, first line).
/// Each answer has two lines, or one line if it is `-1`.
fn chain_at(expected: &[u8], line: usize) -> (usize, usize) {
    let (mut index, mut first_line) = (0, 0);
    for (number, text) in lines(expected).enumerate().take(line) {
        if number > first_line || text.starts_with(b"-") {
            (index, first_line) = (index + 1, number + 1);
        }
    }
    (index, first_line)
}

pub(super) fn common_length<T: PartialEq>(one: &[T], other: &[T]) -> usize {
    one.iter().zip(other).take_while(|(a, b)| a == b).count()
}

/// Splits at line feeds only. The course's checker compares bytes, so a `\r` stays in its line.
pub(super) fn lines(text: &[u8]) -> impl Iterator<Item = &[u8]> {
    text.split(|&byte| byte == b'\n')
}

/// Parses the numbers in a line of task 2 or 4. Returns `None` if the line contains other words.
pub(super) fn numbers(line: &[u8]) -> Option<Vec<u32>> {
    let words = str::from_utf8(line).ok()?.split([' ', '(', ',', ')', '\r']);
    words
        .filter(|word| !word.is_empty())
        .map(|word| word.parse().ok())
        .collect()
}

pub(super) fn pairs(numbers: &[u32]) -> Vec<Cell> {
    let cell = |pair: &[u32]| Cell::new(pair[0], pair[1]);
    numbers.chunks_exact(2).map(cell).collect()
}
