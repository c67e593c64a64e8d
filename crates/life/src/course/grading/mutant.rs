//! A *mutant*: a simple solution of the five tasks, with one bug added on purpose.

use std::fmt::Write;
use std::ops::ControlFlow::{self, Break, Continue};

use super::bug::{Bug, CourseRule, Side};
use crate::Grid;
use crate::chain::{self, Components, Finder};
use crate::course::{Exercise, Task, write_grid};
use crate::sort::Sort;

/// A buggy solution stops after processing this many cells, which takes tens of milliseconds.
const MAX_WORK: usize = 1 << 20;
/// Limits each chain search, because a bug can produce grids that are much harder to search.
const MAX_DEAD_ENDS_PER_GRID: u64 = 2000;

/// The output of a mutant (a solution with a deliberate bug). It may be incomplete.
pub(super) struct Printout {
    pub(super) text: Vec<u8>,
    /// Whether the mutant finished. It stops early at a difference, or when it reaches `MAX_WORK`.
    pub(super) is_whole: bool,
}

impl Printout {
    /// Runs a solution with `bug` until it ends, reaches `MAX_WORK`, or differs from `against`.
    pub(super) fn of(
        exercise: &Exercise,
        components: Components,
        bug: Option<Bug>,
        against: &[u8],
    ) -> Self {
        let components = match (bug, components) {
            (Some(Bug::OtherComponents), Components::All) => Components::Largest,
            (Some(Bug::OtherComponents), _) => Components::All,
            _ => components,
        };
        let mut mutant = Mutant {
            task: exercise.task(),
            bug,
            finder: Finder::new().components(components),
            against,
            text: Vec::new(),
            work: MAX_WORK,
        };
        let is_whole = mutant.answer(exercise).is_continue();
        Self {
            text: mutant.text,
            is_whole,
        }
    }

    /// Returns whether the text so far already contradicts the correct answer, `right`.
    pub(super) fn is_wrong(&self, right: &[u8]) -> bool {
        !right.starts_with(&self.text) || (self.is_whole && self.text != right)
    }
}

struct Mutant<'a> {
    task: Task,
    bug: Option<Bug>,
    finder: Finder,
    against: &'a [u8],
    text: Vec<u8>,
    work: usize,
}

impl Mutant<'_> {
    fn has(&self, bug: Bug) -> bool {
        self.bug == Some(bug)
    }

    fn answer(&mut self, exercise: &Exercise) -> ControlFlow<()> {
        let first = exercise.grid();
        let last = (exercise.generations() + u32::from(self.has(Bug::OneExtra)))
            .saturating_sub(self.has(Bug::OneShort).into());
        match self.task {
            Task::Rewind => self.print(&spelled(first)),
            Task::Generations | Task::Changes => self.generations(first, last),
            _ if self.has(Bug::BreadthFirst) => {
                (0..=last).try_for_each(|depth| self.subtree(first, 0, depth))
            }
            _ => self.subtree(first, 0, last),
        }
    }

    fn generations(&mut self, first: &Grid, last: u32) -> ControlFlow<()> {
        self.spend(first)?;
        let mut grid = first.clone();
        if self.task == Task::Generations {
            self.visit(&grid, 0)?;
        }
        for generation in 1..=last {
            let next = self.step(&grid, CourseRule::Conway)?;
            match self.task {
                Task::Changes => self.print_changes(generation, &grid, &next)?,
                _ => self.visit(&next, generation)?,
            }
            grid = next;
        }
        Continue(())
    }

    fn subtree(&mut self, grid: &Grid, depth: u32, deepest: u32) -> ControlFlow<()> {
        self.spend(grid)?;
        if depth == deepest {
            return self.visit(grid, depth);
        }
        let mut rules = [CourseRule::B, CourseRule::Conway];
        if self.has(Bug::SwappedChildren) {
            rules.reverse();
        }
        if !matches!(
            self.bug,
            Some(Bug::InOrder | Bug::PostOrder | Bug::BreadthFirst)
        ) {
            self.visit(grid, depth)?;
        }
        let left = self.step(grid, rules[0])?;
        self.subtree(&left, depth + 1, deepest)?;
        if self.has(Bug::InOrder) {
            self.visit(grid, depth)?;
        }
        let from_left = self.has(Bug::RightFromLeft);
        let right = self.step(if from_left { &left } else { grid }, rules[1])?;
        self.subtree(&right, depth + 1, deepest)?;
        if self.has(Bug::PostOrder) {
            self.visit(grid, depth)?;
        }
        Continue(())
    }

    fn step(&mut self, grid: &Grid, rule: CourseRule) -> ControlFlow<(), Grid> {
        self.spend(grid)?;
        let size = (grid.width(), grid.height());
        let mut next = grid.clone();
        for cell @ (x, y) in cells(grid) {
            if !(self.has(Bug::FrozenBorder) && Side::ALL.iter().any(|side| side.holds(cell, size)))
            {
                let source = if self.has(Bug::InPlace) { &next } else { grid };
                let neighbours = live_neighbours(source, cell, self.bug);
                next.set(x, y, self.fate(rule, grid.get(x, y), neighbours));
            }
        }
        Continue(next)
    }

    fn fate(&self, rule: CourseRule, is_alive: bool, neighbours: usize) -> bool {
        let right = rule.applied(is_alive, neighbours);
        match (self.bug, rule) {
            (Some(Bug::CrowdsSurvive), CourseRule::Conway) => right || (is_alive && neighbours > 3),
            (Some(Bug::RuleBKills), CourseRule::B) => !is_alive && neighbours == 2,
            (Some(Bug::RuleBKeepsOnlyTwo), CourseRule::B) => neighbours == 2,
            (Some(Bug::RuleBAddsToConway), CourseRule::B) => neighbours == 2 || neighbours == 3,
            _ => {
                right
                    != self.has(Bug::WrongFate {
                        rule,
                        is_alive,
                        neighbours,
                    })
            }
        }
    }

    fn visit(&mut self, grid: &Grid, generation: u32) -> ControlFlow<()> {
        match self.task {
            _ if generation == 0 && self.has(Bug::SkipsFirst) => Continue(()),
            Task::Chains => self.print_chain(grid),
            _ => self.print(&(spelled(grid) + "\n")),
        }
    }

    fn print_changes(&mut self, generation: u32, before: &Grid, after: &Grid) -> ControlFlow<()> {
        let is_listed = |&(x, y): &_| {
            before.get(x, y) != after.get(x, y) && (after.get(x, y) || !self.has(Bug::BirthsOnly))
        };
        let mut changed: Vec<_> = cells(before).filter(is_listed).collect();
        if self.has(Bug::ByColumn) {
            changed.order();
        }
        if changed.is_empty() && self.has(Bug::SkipsQuiet) {
            return Continue(());
        }
        let mut line = (generation - u32::from(self.has(Bug::NumbersFromZero))).to_string();
        for (x, y) in changed {
            let (first, second) = self.coordinates(y, x);
            let _ = write!(line, " {first} {second}");
        }
        self.print(&(line + "\n"))
    }

    fn print_chain(&mut self, grid: &Grid) -> ControlFlow<()> {
        let within_effort = |progress: &chain::Progress| {
            if progress.effort.dead_ends > MAX_DEAD_ENDS_PER_GRID {
                Break(())
            } else {
                Continue(())
            }
        };
        let chain = match self.finder.longest(chain::live_cells(grid), within_effort) {
            Ok(Some(chain)) => chain,
            Ok(None) => return self.print("-1\n"),
            Err(_) => return Break(()),
        };
        let spell = |cell: &chain::Cell| {
            let (first, second) = self.coordinates(cell.row() as usize, cell.column() as usize);
            format!("({first},{second})")
        };
        let path: Vec<_> = chain.cells().iter().map(spell).collect();
        let length = chain.length() + usize::from(self.has(Bug::LengthInCells));
        self.print(&format!("{length}\n{}\n", path.join(" ")))
    }

    fn coordinates(&self, row: usize, column: usize) -> (usize, usize) {
        match self.bug {
            Some(Bug::SwappedCoordinates) => (column, row),
            Some(Bug::CountsFromOne) => (row + 1, column + 1),
            _ => (row, column),
        }
    }

    fn print(&mut self, part: &str) -> ControlFlow<()> {
        let agrees = self.against[self.text.len()..].starts_with(part.as_bytes());
        self.text.extend(part.as_bytes());
        if agrees { Continue(()) } else { Break(()) }
    }

    fn spend(&mut self, grid: &Grid) -> ControlFlow<()> {
        let left = self.work.checked_sub(grid.width() * grid.height());
        self.work = left.unwrap_or(0);
        left.map_or(Break(()), |_| Continue(()))
    }
}

pub(super) fn cells(grid: &Grid) -> impl Iterator<Item = (usize, usize)> + use<> {
    let width = grid.width();
    (0..grid.height()).flat_map(move |y| (0..width).map(move |x| (x, y)))
}

pub(super) fn spelled(grid: &Grid) -> String {
    let mut text = Vec::new();
    write_grid(grid, &mut text).expect("a vector takes every write");
    String::from_utf8(text).expect("the cells are ASCII")
}

/// Returns the number of live neighbours that a program with `bug` counts for a cell.
pub(super) fn live_neighbours(grid: &Grid, (x, y): (usize, usize), bug: Option<Bug>) -> usize {
    let size = (grid.width(), grid.height());
    let (width, height) = (size.0 as isize, size.1 as isize);
    let is_seen_alive = |&(right, down): &(isize, isize)| {
        let (x, y) = (x as isize + right, y as isize + down);
        let (x, y) = match bug {
            Some(Bug::Wraps) => (x.rem_euclid(width), y.rem_euclid(height)),
            Some(Bug::RowsJoined) => (x.rem_euclid(width), y + x.div_euclid(width)),
            _ => (x, y),
        };
        let cell = (x as usize, y as usize);
        let is_ignored = match bug {
            _ if !(0..width).contains(&x) || !(0..height).contains(&y) => true,
            _ if (right, down) == (0, 0) => bug != Some(Bug::CountsItself),
            Some(Bug::NoDiagonals) => right != 0 && down != 0,
            Some(Bug::IgnoresSide(side)) => side.holds(cell, size),
            Some(Bug::IgnoresSides(sides)) => sides.iter().any(|side| side.holds(cell, size)),
            Some(Bug::IgnoresCorner(sides)) => sides.iter().all(|side| side.holds(cell, size)),
            _ => false,
        };
        !is_ignored && grid.get(cell.0, cell.1)
    };
    let offsets = (-1..=1).flat_map(|down| (-1..=1).map(move |right| (right, down)));
    offsets.filter(is_seen_alive).count()
}

/// Returns the size of the connected group at each cell of `starts`. A repeated group gives 0.
pub(super) fn component_sizes(
    grid: &Grid,
    starts: impl Iterator<Item = (usize, usize)>,
) -> impl Iterator<Item = usize> {
    let mut unvisited = grid.clone();
    starts.map(move |start| {
        let (mut stack, mut size) = (vec![start], 0);
        while let Some((x, y)) = stack.pop() {
            if x < unvisited.width() && y < unvisited.height() && unvisited.get(x, y) {
                unvisited.set(x, y, false);
                size += 1;
                stack.extend(
                    (y.saturating_sub(1)..=y + 1)
                        .flat_map(|y| (x.saturating_sub(1)..=x + 1).map(move |x| (x, y))),
                );
            }
        }
        size
    })
}
