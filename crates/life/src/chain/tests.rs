use std::collections::BTreeSet;
use std::ops::ControlFlow;

use proptest::prelude::*;

use super::blocks::Blocks;
use super::graph::{Graph, touching_pairs};
use super::*;
use crate::plain::{seeded, soup};

/// Returns the cells marked `X` in a picture whose rows are separated by white space.
fn drawn(picture: &str) -> Vec<Cell> {
    let rows = (0..).zip(picture.split_whitespace());
    let cells = rows.flat_map(|(row, text)| {
        let marks = text.match_indices('X');
        marks.map(move |(column, _)| Cell::new(row, column as u32))
    });
    cells.collect()
}

/// Generates a sorted list of up to `most` cells from a small grid.
pub(super) fn few_cells(rows: u32, columns: u32, most: usize) -> impl Strategy<Value = Vec<Cell>> {
    let all: Vec<_> = (0..rows * columns)
        .map(|index| Cell::new(index / columns, index % columns))
        .collect();
    proptest::sample::subsequence(all, most / 2..=most)
}

fn find(finder: &Finder, cells: &[Cell]) -> Option<Vec<Cell>> {
    let chain = finder.longest(cells.iter().copied(), |_| ControlFlow::Continue(()));
    chain.unwrap().map(|chain| chain.cells().to_vec())
}

#[track_caller]
fn check(picture: &str, components: Components, expected: &str) {
    let finder = Finder::new().components(components);
    let chain = finder.longest(drawn(picture), |_| ControlFlow::Continue(()));
    assert_eq!(report(chain.unwrap().as_ref()), expected);
}

fn plain_components(cells: &[Cell]) -> Vec<Vec<Cell>> {
    let mut components: Vec<Vec<Cell>> = Vec::new();
    for &cell in cells {
        let touched = components.extract_if(.., |component| {
            component.iter().any(|&other| cell.touches(other))
        });
        let mut merged: Vec<_> = touched.flatten().chain([cell]).collect();
        merged.sort();
        components.push(merged);
    }
    components
}

/// Tries every path in dictionary order. Its only optimisation is a cache of failed states.
fn plain_path(cells: &[Cell]) -> Option<Vec<Cell>> {
    fn extend(
        cells: &[Cell],
        path: &mut Vec<Cell>,
        used: u32,
        failed: &mut BTreeSet<(u32, usize)>,
    ) -> bool {
        for (index, &cell) in cells.iter().enumerate() {
            let is_next =
                used >> index & 1 == 0 && path.last().is_none_or(|last| last.touches(cell));
            if is_next && failed.insert((used, index)) {
                path.push(cell);
                if extend(cells, path, used | 1 << index, failed) {
                    return true;
                }
                path.pop();
            }
        }
        path.len() == cells.len()
    }
    let mut path = Vec::new();
    extend(cells, &mut path, 0, &mut BTreeSet::new()).then_some(path)
}

fn brute_force(cells: &[Cell], reading: Components) -> Option<Vec<Cell>> {
    let components = plain_components(cells);
    let greatest = components.iter().map(Vec::len).max()?;
    let tried = components
        .iter()
        .filter(|component| reading == Components::All || component.len() == greatest);
    let paths = tried.filter_map(|component| plain_path(component));
    paths.min_by_key(|path| (std::cmp::Reverse(path.len()), path.clone()))
}

#[test]
fn an_empty_grid_has_no_chain_and_a_lone_cell_is_one() {
    check("...", Components::All, "-1\n");
    check("... ..X", Components::All, "0\n(1,2)\n");
}

#[test]
fn the_readings_differ_when_the_largest_component_has_no_chain() {
    let fork_and_pair = "X.X..X .X...X X.....";
    check(fork_and_pair, Components::All, "1\n(0,5) (1,5)\n");
    check(fork_and_pair, Components::Largest, "-1\n");
}

#[test]
fn a_tie_goes_to_the_smaller_path_not_the_smaller_component() {
    check(
        ".X...X X.X..X .....X",
        Components::All,
        "2\n(0,5) (1,5) (2,5)\n",
    );
}

#[test]
fn cells_may_repeat_and_lie_at_the_ends_of_the_range() {
    let cell = |up, column| Cell::new(u32::MAX - up, column);
    let [corner, beside, far] = [cell(0, u32::MAX), cell(1, u32::MAX), cell(0, 0)];
    assert_eq!(
        find(&Finder::new(), &[corner, far, beside, corner]),
        Some(vec![beside, corner])
    );
}

#[test]
fn a_shifted_copy_needs_no_search() {
    let finder = Finder::new();
    let square = drawn("XXX XXX XXX");
    let shift = |cell: &Cell| Cell::new(cell.row() + 7, cell.column() + 2);
    let expected: Vec<_> = find(&finder, &square).unwrap().iter().map(shift).collect();
    let again = finder.longest(square.iter().map(shift), |_| ControlFlow::Break(()));
    assert_eq!(again.unwrap().unwrap().cells(), expected);
}

#[test]
fn a_stopped_search_names_its_component_and_is_not_remembered() {
    let finder = Finder::new();
    let cells = drawn("X..... ..XXX. ..XXX.");
    let error = finder
        .longest(cells.clone(), |_| ControlFlow::Break(()))
        .unwrap_err();
    assert_eq!(
        error.to_string(),
        "the component of 6 cells that begins at (1,2) is undecided"
    );
    assert_eq!(find(&finder, &cells), brute_force(&cells, Components::All));
}

#[test]
fn endless_cells_are_refused() {
    let endless = (0..).map(|column| Cell::new(0, column));
    assert_eq!(
        Finder::new().longest(endless, |_| ControlFlow::Continue(())),
        Err(ChainError::TooManyCells)
    );
}

#[test]
fn long_thin_components_need_no_deep_stack() {
    let (line, ladder) = (1, 2);
    for rows in [line, ladder] {
        let cells: Vec<_> = (0..100_000)
            .map(|index| Cell::new(index % rows, index / rows))
            .collect();
        assert_eq!(find(&Finder::new(), &cells).unwrap().len(), cells.len());
    }
}

#[test]
fn colours_that_do_not_balance_are_refuted_by_counting() {
    // These cells touch only diagonally, so a path alternates between even and odd rows. The two
    // kinds of row have 437 and 400 cells, so no path exists. The corners are left out, because
    // four cells with only one neighbour would make the proof too easy.
    let cells = (0..41 * 41)
        .step_by(2)
        .map(|index| Cell::new(index / 41, index % 41));
    let corners = [(0, 0), (0, 40), (40, 0), (40, 40)].map(|(row, column)| Cell::new(row, column));
    let mut effort = Effort::default();
    let chain = Finder::new().longest(cells.filter(|cell| !corners.contains(cell)), |progress| {
        effort = progress.effort;
        ControlFlow::Continue(())
    });
    assert_eq!((chain, effort.guesses, effort.dead_ends), (Ok(None), 0, 1));
}

proptest! {
    #![proptest_config(seeded(1500))]

    #[test]
    fn both_readings_agree_with_brute_force(cells in prop_oneof![few_cells(4, 5, 13), few_cells(6, 7, 20)]) {
        for reading in [Components::All, Components::Largest] {
            prop_assert_eq!(find(&Finder::new().components(reading), &cells), brute_force(&cells, reading));
        }
    }

    #[test]
    fn blocks_out_of_a_row_leave_no_path(cells in few_cells(6, 7, 20)) {
        let blocks = Blocks::of(&Graph::new(cells.len(), touching_pairs(&cells)));
        let mut expected = plain_components(&cells);
        expected.sort();
        prop_assert_eq!(blocks.components.len(), expected.len());
        for (component, cells) in blocks.components.iter().zip(expected) {
            prop_assert_eq!(component.size, cells.len());
            prop_assert!(blocks.block_path(component).is_some() || plain_path(&cells).is_none());
        }
    }
}

proptest! {
    #![proptest_config(seeded(300))]

    /// These grids are too large for brute force. Instead, compare the chain with the chain of the
    /// rotated grid, and compare its last two thirds with a search of only those cells.
    #[test]
    fn large_chains_survive_a_flip_and_begin_their_own_remainders(seed: u64, density in 0.55..0.8) {
        let finder = Finder::new().components(Components::Largest);
        let cells: Vec<_> = live_cells(&soup(12, 12, density, seed)).collect();
        let flip = |cell: &Cell| Cell::new(11 - cell.column(), cell.row());
        let chain = find(&finder, &cells);
        let flipped = find(&finder, &cells.iter().map(flip).collect::<Vec<_>>());
        prop_assert_eq!(chain.as_ref().map(Vec::len), flipped.as_ref().map(Vec::len));
        if let Some(chain) = chain {
            let mut other: Vec<_> = chain.iter().map(flip).collect();
            prop_assert!(flipped.as_ref() <= Some(&other));
            other.reverse();
            prop_assert!(flipped.as_ref() <= Some(&other));
            let remainder = &chain[chain.len() / 3..];
            prop_assert!(find(&finder, remainder).is_some_and(|smallest| smallest[..] <= *remainder));
        }
    }
}
