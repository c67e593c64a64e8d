//! Task 4: searches the tree's nodes on several threads, and writes their chains in order.
//!
//! The calling thread queues the grids of the next few nodes before their answers are needed. So a
//! slow node delays the output, but other threads continue to search the nodes after it.

use std::collections::VecDeque;
use std::io::Write;

use super::progress::OnProgress;
use super::tree::{Node, Preorder};
use super::{CourseError, Exercise, Progress, Unfinished};
use crate::chain::{self, ChainError, Components, Finder};
use crate::{Grid, parallel};

/// The queue limit. It is high enough to keep other threads busy while one node is slow.
const MAX_QUEUED_NODES: usize = 1024;

pub(super) fn write_all(
    exercise: &Exercise,
    components: Components,
    out: &mut dyn Write,
    on_progress: OnProgress<'_>,
) -> Result<(), CourseError> {
    let mut tree = Preorder::new(&exercise.grid, exercise.generations);
    let area = exercise.grid.width() * exercise.grid.height();
    let queue_length = match parallel::threads() {
        1 => 1,
        // Limit memory: the total area of the queued grids is at most `chain::MAX_CELLS`.
        _ => (chain::MAX_CELLS / area).clamp(1, MAX_QUEUED_NODES),
    };
    let finder = Finder::new().components(components);
    let search = |grid: Grid, poll: parallel::Poll<'_>| {
        let chain = finder.longest(chain::live_cells(&grid), |_| poll());
        chain.map(|chain| chain::report(chain.as_ref()))
    };
    parallel::with_queue(search, |queue| {
        let (mut nodes, total) = (VecDeque::new(), tree.node_count());
        for done in 0..total {
            let poll = &mut || on_progress(&Progress { done, total });
            let goes_on = queue.check(poll).is_continue();
            while goes_on
                && nodes.len() < queue_length
                && let Some((node, grid)) = tree.visit()
            {
                nodes.push_back(node);
                queue.push(grid.clone());
            }
            let Some((node, lines)) = nodes.pop_front().zip(queue.pop(poll)) else {
                break;
            };
            out.write_all(lines.map_err(|error| at_node(node, error))?.as_bytes())?;
        }
        let unstarted = tree.upcoming().map(Unfinished::Node);
        unstarted.map_or(Ok(()), |node| Err(CourseError::Stopped(node)))
    })
}

fn at_node(node: Node, error: ChainError) -> CourseError {
    match error {
        ChainError::Stopped(search) => CourseError::Stopped(Unfinished::Search(node, search)),
        ChainError::TooManyCells => CourseError::TooManyCells(node),
    }
}
