//! Runs an exercise's task, and writes each part of the answer as soon as it is known.

use std::io::{self, Write};
use std::ops::ControlFlow;

use super::progress::{OnProgress, Progress};
use super::tree::Preorder;
use super::writer::{write_changes, write_grid};
use super::{CourseError, Exercise, Task, Unfinished, chains};
use crate::chain::Components;
use crate::kernel::Stepper;
use crate::{Grid, Rule};

impl Exercise {
    /// Writes the task's answer to `out`, which should be buffered.
    ///
    /// `on_progress` is called on this thread before each generation or tree node, and while task 4
    /// waits for a search.
    ///
    /// # Errors
    /// If `on_progress` stops the work, writing fails, or a grid in task 4 has too many live cells.
    pub fn answer(
        &self,
        components: Components,
        mut out: impl Write,
        mut on_progress: impl FnMut(&Progress) -> ControlFlow<()>,
    ) -> Result<(), CourseError> {
        let (out, on_progress) = (&mut out, &mut on_progress);
        match self.task {
            Task::Generations => {
                write_grid_and_gap(&self.grid, out)?;
                self.each_step(on_progress, |_, _, after| write_grid_and_gap(after, out))
            }
            Task::Changes => self.each_step(on_progress, |generation, before, after| {
                write_changes(generation, before, after, out)
            }),
            Task::Tree => self.write_tree(out, on_progress),
            Task::Chains => chains::write_all(self, components, out, on_progress),
            Task::Rewind => Ok(write_grid(&self.rewound(), out)?),
        }
    }

    fn each_step(
        &self,
        on_progress: OnProgress<'_>,
        mut write: impl FnMut(u32, &Grid, &Grid) -> io::Result<()>,
    ) -> Result<(), CourseError> {
        let mut stepper = Stepper::new(&Rule::CONWAY);
        let (mut grid, mut next) = (self.grid.clone(), self.grid.clone());
        for generation in 1..=self.generations {
            let (done, total) = (u64::from(generation - 1), self.generations.into());
            if on_progress(&Progress { done, total }).is_break() {
                return Err(CourseError::Stopped(Unfinished::Generation(generation)));
            }
            stepper.step(&grid, &mut next);
            write(generation, &grid, &next)?;
            std::mem::swap(&mut grid, &mut next);
        }
        Ok(())
    }

    fn write_tree(
        &self,
        out: &mut dyn Write,
        on_progress: OnProgress<'_>,
    ) -> Result<(), CourseError> {
        let mut tree = Preorder::new(&self.grid, self.generations);
        let total = tree.node_count();
        while let Some((node, grid)) = tree.visit() {
            let done = node.number() - 1;
            if on_progress(&Progress { done, total }).is_break() {
                return Err(CourseError::Stopped(Unfinished::Node(node)));
            }
            write_grid_and_gap(grid, out)?;
        }
        Ok(())
    }

    /// Task 5: recovers generation 0, by flipping each cell that changed an odd number of times.
    fn rewound(&self) -> Grid {
        let mut grid = self.grid.clone();
        let changes = self.net_changes.iter().flat_map(Grid::words);
        for (word, changed) in grid.words_mut().iter_mut().zip(changes) {
            *word ^= changed;
        }
        grid
    }
}

fn write_grid_and_gap(grid: &Grid, out: &mut dyn Write) -> io::Result<()> {
    write_grid(grid, out)?;
    out.write_all(b"\n")
}
