//! Finds the longest chain: a path that visits every cell of a connected group of live cells once.

use std::io::{self, Write};

use parlor_life::chain::{self, Chain, ChainError, Finder};
use parlor_life::pattern::{Point, Topology};
use parlor_life::{Edges, Grid};
use serde::Serialize;

use super::course::CourseOptions;
use super::pattern::PatternOptions;
use super::progress::{self, Steps};
use crate::input::Input;
use crate::{Deadline, Error, Observer, Report, Result, Warning};

/// The longest path that visits every cell of one connected group of live cells exactly once.
#[derive(Debug, Serialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
pub struct ChainReport {
    /// The number of steps, or -1 if there is no chain.
    length: i64,
    /// The row and column of each cell, in order.
    cells: Vec<[u32; 2]>,
    /// The chain, if there is one.
    #[serde(skip)]
    pub chain: Option<Chain>,
    /// The grid that was searched: the pattern's bounded grid, or else its bounding box.
    #[serde(skip)]
    pub grid: Grid,
    /// The top left corner of `grid`. Set only if `grid` is a bounding box that is not at (0, 0).
    #[serde(skip)]
    pub corner: Option<Point>,
}

/// Finds the longest chain, or proves that there is none.
pub fn chain(
    input: &Input,
    options: &CourseOptions,
    observer: &mut impl Observer,
) -> Result<ChainReport> {
    let pattern = PatternOptions::default()
        .read(input, observer)?
        .into_pattern();
    let pattern = pattern.without_marks().unwrap_or(pattern);
    let grid = pattern.to_grid().map_err(Error::refused)?;
    if pattern.topology().edges() != Edges::Dead {
        let warning =
            "this grid's edges are joined, as on a torus, but a chain does not cross them";
        observer.warn(Warning::Answer(warning.into()));
    }
    let deadline = Deadline::after(options.time_limit);
    let finder = Finder::new().components(options.chains.component);
    let found = finder.longest(chain::live_cells(&grid), |now| {
        progress::report(observer, deadline, || {
            let (done, total) = (now.placed as u64, now.size as u64);
            let text = format!(
                "component at {}: {done} of {total} cells placed, {} dead ends",
                now.component, now.effort.dead_ends
            );
            (Steps { done, total }, text)
        })
    });
    let chain = found.map_err(|error| match error {
        ChainError::Stopped(_) => progress::stopped(deadline, error),
        _ => Error::refused(error),
    })?;

    let cells = chain.as_ref().map_or(&[][..], Chain::cells);
    let is_bounded = matches!(pattern.topology(), Topology::Bounded(_));
    let corner = pattern.extent().map(|extent| extent.top_left().clone());
    Ok(ChainReport {
        length: cells.len() as i64 - 1,
        cells: cells
            .iter()
            .map(|cell| [cell.row(), cell.column()])
            .collect(),
        corner: corner.filter(|corner| !is_bounded && *corner != Point::default()),
        chain,
        grid,
    })
}

impl Report for ChainReport {
    fn write_text(&self, out: &mut dyn Write) -> io::Result<()> {
        out.write_all(chain::report(self.chain.as_ref()).as_bytes())
    }
}
