//! Splits a cluster into objects: parts that evolve alone exactly as they do together.
//!
//! Cells that touch, in one generation or in two consecutive ones, form an *island*. A *border*
//! cell is a dead cell next to several islands. Removing some islands can change the others only by
//! causing a birth at a border cell. So we colour the islands such that no colour, on its own,
//! causes such a birth. Each colour is then one part.
//!
//! ```text
//! O O . O O     Either block alone leaves the cells between them dead,
//! O O . O O     so these are two objects.
//! ```
//!
//! Some still lifes split into three or four parts but not into two, so we try 2, 3 and 4.

use std::collections::BTreeSet;

use super::cycle::Cycle;
use super::dynamics::Dynamics;
use crate::census::limits::{Limit, Poller};
use crate::census::shape::{Cell, DisjointSets, Shape, group_by_label, link_across, states};
use crate::census::symmetry::bit_of;
use crate::sort::Sort;

const MAX_COLOURS: usize = 4;

/// The step limit of one search for a colouring. If no search succeeds, the cluster is not split.
const MAX_TRIALS: usize = 1 << 16;

/// A dead cell that is next to several islands (groups of touching live cells).
#[derive(PartialEq, Eq, PartialOrd, Ord)]
struct Border {
    /// One entry for each island next to the dead cell, sorted by island number. An entry holds
    /// that number and a bit mask. The mask shows which cells of the 3 by 3 block around the dead
    /// cell belong to the island.
    islands: Vec<(usize, u16)>,
    parity: usize,
}

impl Border {
    fn gives_birth(&self, dynamics: &Dynamics, mut is_present: impl FnMut(usize) -> bool) -> bool {
        let present = self
            .islands
            .iter()
            .filter(|&&(island, _)| is_present(island));
        dynamics.tables[self.parity].get(present.map(|(_, cells)| cells).sum())
    }

    fn stays_dead(&self, dynamics: &Dynamics, colour: impl Fn(usize) -> usize) -> bool {
        let is_born_of = |one| self.gives_birth(dynamics, |other| colour(other) == colour(one));
        !self.islands.iter().any(|&(island, _)| is_born_of(island))
    }
}

/// Splits the cluster into independent parts, and returns the first phase of each part. A part may
/// split further. If the cluster cannot be split, the result is the whole cluster as one part.
pub(super) fn split(
    dynamics: &Dynamics,
    cycle: &Cycle,
    poller: &mut Poller,
) -> Result<Vec<Shape>, Limit> {
    let first = &cycle.phases[0];
    let mut sets = islands(cycle, &[Cell::default()], poller)?;
    if (0..first.len()).all(|cell| sets.find(cell) == 0) {
        return Ok(vec![first.clone()]);
    }
    let borders = borders(dynamics, cycle, &mut sets, poller)?;
    join_dependents(dynamics, &borders, &mut sets, poller)?;

    // Every island (group of touching cells) is named by the index of a cell in phase 0.
    let islands: Vec<_> = (0..first.len()).map(|cell| sets.find(cell)).collect();
    let mut parts = DisjointSets::new(first.len());
    for border in borders
        .iter()
        .filter(|border| !border.stays_dead(dynamics, |island| islands[island]))
    {
        for &(island, _) in &border.islands {
            parts.join(islands[island], islands[border.islands[0].0]);
        }
    }
    let mut colours: Vec<_> = islands.iter().map(|&island| parts.find(island)).collect();
    let is_valid = borders
        .iter()
        .all(|border| border.stays_dead(dynamics, |island| colours[island]));
    if !is_valid || colours.iter().all(|&colour| colour == 0) {
        let search = |count| colouring(dynamics, &islands, &borders, count, poller).transpose();
        let found = (2..=MAX_COLOURS).find_map(search).transpose()?;
        colours = found.unwrap_or_else(|| vec![0; first.len()]);
    }
    Ok(group_by_label(
        colours.into_iter().zip(first.iter().copied()),
    ))
}

/// Splits the cells of `cycle` into groups that are always more than two cells apart on the
/// hexagonal grid. Returns the first phase of each group.
pub(super) fn hexagonal_groups(cycle: &Cycle, poller: &mut Poller) -> Result<Vec<Shape>, Limit> {
    // Together, these three 3 by 3 blocks cover all cells within a hexagonal distance of 2.
    let mut sets = islands(cycle, &[-1, 0, 1].map(|at| Cell::new(at, at)), poller)?;
    let cells = cycle.phases[0].iter().enumerate();
    Ok(group_by_label(
        cells.map(|(index, &cell)| (sets.find(index), cell)),
    ))
}

/// Finds groups of connected cells across all phases. The cells are numbered phase by phase. For
/// each offset, a cell connects to the live cells in the 3 by 3 block around `cell + offset`, both
/// in its own phase and in the next phase.
fn islands(cycle: &Cycle, offsets: &[Cell], poller: &mut Poller) -> Result<DisjointSets, Limit> {
    let total = cycle.cell_count();
    let (mut sets, mut start) = (DisjointSets::new(total), 0);
    for (generation, phase) in (1..).zip(&cycle.phases) {
        poller.poll(phase.len())?;
        let (next, next_start): (Shape, _) = (
            cycle.cells_after(generation).collect(),
            (start + phase.len()) % total,
        );
        for (others, others_start) in [(phase, start), (&next, next_start)] {
            let mut join = |one, other| sets.join(start + one, others_start + other);
            for &offset in offsets {
                for down in -1..=1 {
                    link_across(phase, others, offset + Cell::new(0, down), 1, &mut join);
                }
            }
        }
        start = next_start;
    }
    Ok(sets)
}

fn borders(
    dynamics: &Dynamics,
    cycle: &Cycle,
    sets: &mut DisjointSets,
    poller: &mut Poller,
) -> Result<BTreeSet<Border>, Limit> {
    let (mut borders, mut start) = (BTreeSet::new(), 0);
    for (generation, phase) in cycle.phases.iter().enumerate() {
        poller.poll(phase.len())?;
        // Dying cells do not count as neighbours.
        let (mut alive, mut index) = (Vec::new(), start);
        for (cell, state) in states(phase) {
            if state == 1 {
                alive.push((cell, sets.find(index)));
            }
            index += usize::from(state);
        }
        let mut sightings: Vec<(Cell, usize, u16)> = Vec::new();
        for offset in Cell::default().block() {
            let bit = bit_of(offset);
            sightings.extend(
                alive
                    .iter()
                    .map(|&(cell, island)| (cell - offset, island, bit)),
            );
        }
        // The list consists of nine sorted runs, which a stable sort only needs to merge.
        sightings.order();
        let blocks = sightings.chunk_by(|one, other| one.0 == other.0);
        for block in blocks.filter(|block| block[0].1 != block[block.len() - 1].1) {
            let islands = block.chunk_by(|one, other| one.1 == other.1);
            borders.insert(Border {
                islands: islands
                    .map(|cells| (cells[0].1, cells.iter().map(|cell| cell.2).sum()))
                    .collect(),
                parity: generation % dynamics.stride as usize,
            });
        }
        start += phase.len();
    }
    Ok(borders)
}

/// Merges two islands (groups of cells) if only those two are next to a dead cell, and one of them
/// alone would cause a birth there. Repeats until nothing more is merged.
fn join_dependents(
    dynamics: &Dynamics,
    borders: &BTreeSet<Border>,
    sets: &mut DisjointSets,
    poller: &mut Poller,
) -> Result<(), Limit> {
    let mut has_joined = true;
    while has_joined {
        has_joined = false;
        poller.poll(borders.len())?;
        for border in borders {
            let islands = border.islands.iter();
            let mut present: Vec<_> = islands.map(|&(island, _)| sets.find(island)).collect();
            present.order();
            present.dedup();
            if let [one, other] = present[..]
                && [one, other]
                    .iter()
                    .any(|&alone| border.gives_birth(dynamics, |island| sets.find(island) == alone))
            {
                sets.join(one, other);
                has_joined = true;
            }
        }
    }
    Ok(())
}

/// Tries to colour the islands (groups of cells), using 2 to `count` colours. The cells of a single
/// colour must not cause a birth at any of the `borders`. Returns each cell's colour.
fn colouring(
    dynamics: &Dynamics,
    islands: &[usize],
    borders: &BTreeSet<Border>,
    count: usize,
    poller: &mut Poller,
) -> Result<Option<Vec<usize>>, Limit> {
    let order: Vec<_> = (0..islands.len())
        .filter(|&cell| islands[cell] == cell)
        .collect();
    let rank = |cell: usize| order.partition_point(|&island| island < islands[cell]);
    // Each border cell is checked as soon as all the islands next to it have a colour.
    let mut due = vec![Vec::new(); order.len()];
    for border in borders {
        let ranks = border.islands.iter().map(|&(island, _)| rank(island));
        due[ranks.max().expect("a border has islands")].push(border);
    }
    // One entry for each island that has a colour: that colour, and the number of different colours
    // among the earlier islands.
    let mut stack = vec![(0, 0)];
    for _ in 0..MAX_TRIALS {
        let Some(&(colour, used)) = stack.last() else {
            break;
        };
        let due = &due[stack.len() - 1];
        poller.poll(due.len())?;
        let colour_of = |cell| stack[rank(cell)].0;
        // Colours are interchangeable, so a new colour must be the lowest unused one.
        if colour > used || colour == count {
            stack.pop();
        } else if (due.iter()).all(|border| border.stays_dead(dynamics, colour_of)) {
            let used = used.max(colour + 1);
            if stack.len() < order.len() {
                stack.push((0, used));
                continue;
            }
            if used > 1 {
                return Ok(Some((0..islands.len()).map(colour_of).collect()));
            }
        }
        if let Some((colour, _)) = stack.last_mut() {
            *colour += 1;
        }
    }
    Ok(None)
}
