//! Compares each operation on cells of many states with the same operation on a plain list.

use std::collections::BTreeMap;
use std::convert::Infallible;

use proptest::prelude::*;

use super::tests::cell_lists;
use super::*;
use crate::plain;

type List = Vec<((i64, i64), u8)>;

/// Generates the cells of [`cell_lists`], with states from 1 to a random limit of at most `highest`.
pub(crate) fn state_lists(highest: u8) -> impl Strategy<Value = List> {
    let states = (1..=highest, 0..8_u8)
        .prop_flat_map(|(most, shift)| prop::collection::vec(1..=(most >> shift).max(1), 1..9));
    (cell_lists(), states).prop_map(|(cells, states)| {
        let thrice = states.into_iter().flat_map(|state| [state; 3]);
        cells.into_iter().zip(thrice.cycle()).collect()
    })
}

fn tree_of(list: &List) -> Cells {
    Cells::from_states(list.iter().copied())
}

proptest! {
    #![proptest_config(plain::seeded(64))]

    #[test]
    fn states_are_kept_mapped_and_compared(list in state_lists(255), (x, y) in (-99..99_i64, -99..99_i64)) {
        let cells = tree_of(&list);
        prop_assert_eq!(&cells.to_states(), &list);
        prop_assert_eq!(cells.highest_state(), list.iter().map(|cell| cell.1).max().unwrap_or(0));
        prop_assert_eq!(&cells.cropped(&Point::new(x - 999, y - 999), 11).unwrap().to_states(), &list);

        let mapped: List = list.iter().map(|&(cell, state)| (cell, state % 3)).filter(|cell| cell.1 > 0).collect();
        prop_assert_eq!(&cells.map_states(|state| state % 3).to_states(), &mapped);
        prop_assert_eq!(cells.count(&|state| state % 3 > 0), mapped.len().into());
        prop_assert_eq!(cells == cells.map_states(|state| state | 128), list.iter().all(|cell| cell.1 >= 128));
    }

    #[test]
    fn states_pass_through_squares_and_runs(list in state_lists(255)) {
        let cells = tree_of(&list);
        for stack in cells.stacks() {
            prop_assert_eq!(&Leaf::planes(&Leaf::states(stack))[..stack.len()], stack);
        }

        let mut runs = Vec::new();
        let Ok(()) = cells.try_for_each_run(&Point::default(), |run| {
            runs.push(run);
            Ok::<_, Infallible>(())
        });
        let rows = list.chunk_by(|&((x, y), state), &next| ((x + 1, y), state) == next);
        let expected = rows.map(|row| Run { x: row[0].0.0, y: row[0].0.1, length: row.len() as i64, state: row[0].1 });
        prop_assert_eq!(runs, expected.collect::<Vec<_>>());
    }

    #[test]
    fn an_edit_leaves_clones_and_other_cells_alone(
        list in state_lists(255), edits in prop::collection::vec((cell_lists(), prop_oneof![Just(0), any::<u8>()]), 1..4),
    ) {
        let original = tree_of(&list);
        let (mut cells, mut expected) = (original.clone(), BTreeMap::from_iter(list.clone()));
        for (places, state) in edits {
            cells.set(places.iter().map(|&(x, y)| Point::new(x, y)), state).unwrap();
            expected.extend(places.into_iter().map(|place| (place, state)));
        }
        prop_assert_eq!(cells.to_states(), Cells::from_states(expected).to_states());
        prop_assert_eq!(original.to_states(), list);
    }

    #[test]
    fn a_pixel_shows_its_lowest_state(list in state_lists(255), zoom in 0..7_u32) {
        let side = 768 >> zoom;
        let mut expected = vec![0; side * side];
        for &((x, y), state) in &list {
            let pixel = &mut expected[((y + 301) >> zoom) as usize * side + ((x + 303) >> zoom) as usize];
            *pixel = if *pixel == 0 { state } else { state.min(*pixel) };
        }
        let view = View::new(Point::new(-303, -301), zoom, side, side);
        prop_assert!(view.states(&tree_of(&list)).unwrap() == expected);
    }
}

#[test]
fn an_edit_adds_only_the_nodes_above_its_cell() {
    let mut cells = Pattern::random(512, 1).unwrap().cells().clone();
    let (before, level) = (cells.memory(), cells.level());
    cells.set([Point::new(7, 9), Point::new(8, 9)], 1).unwrap();
    let path = size_of::<Leaf>() + (level - LEAF_LEVEL) as usize * size_of::<[NodeId; 4]>();
    assert_eq!(cells.memory() - before, path);

    let far = |level: u32| [Point::default().moved(-1, 1, level)];
    cells.set(far(900), 5).unwrap();
    assert_eq!((cells.highest_state(), cells.state(&far(900)[0])), (5, 5));
    cells.set(far(900), 0).unwrap();
    assert_eq!((cells.highest_state(), cells.level()), (1, level));
    assert_eq!(cells.set(far(1025), 1), Err(PatternError::TooLargeToEdit));
}
