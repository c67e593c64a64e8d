//! Compares each operation with the same operation on a plain map from positions to states.

use std::collections::{BTreeMap, BTreeSet};

use num_bigint::{BigInt, BigUint};
use proptest::prelude::*;

use super::*;
use crate::pattern::{Bounds, Cells, Pattern, PatternError, Point};
use crate::plain;

type Plain = BTreeMap<(i64, i64), u8>;

/// Generates up to `most` cells in each of two squares of side `side`, with 2, 3 or 6 states.
fn patterns(side: i64, most: usize) -> impl Strategy<Value = Plain> {
    prop::sample::select(vec![1, 1, 2, 5_u8]).prop_flat_map(move |highest| {
        let cells = prop::collection::vec((0..side, 0..side, 1..=highest), 0..most);
        let clump = (-4 * side..3 * side, -4 * side..3 * side, cells);
        [clump.clone(), clump].prop_map(|clumps| {
            let placed = clumps.into_iter().flat_map(|(left, top, cells)| {
                (cells.into_iter()).map(move |(x, y, state)| ((left + x, top + y), state))
            });
            placed.collect()
        })
    })
}

/// Builds a tree that is not aligned with the axes.
fn tree(plain: &Plain) -> Cells {
    let by = plain.len() as i64;
    Cells::from_states(
        plain
            .iter()
            .map(|(&(x, y), &state)| ((x - by, y + 3 * by), state)),
    )
    .translated(&Point::new(by, -3 * by))
}

fn listed(cells: Result<Cells, PatternError>) -> Plain {
    cells.unwrap().to_states().into_iter().collect()
}

fn filtered(plain: &Plain, keep: impl Fn(&(i64, i64)) -> bool) -> Plain {
    let mut kept = plain.clone();
    kept.retain(|cell, _| keep(cell));
    kept
}

fn joined(mut one: Plain, other: Plain) -> Plain {
    one.extend(other);
    one
}

fn copies(places: &Plain, shape: &Plain) -> impl Iterator<Item = ((i64, i64), u8)> {
    (places.keys()).flat_map(|(x, y)| {
        shape
            .iter()
            .map(move |((dx, dy), &s)| ((x + dx, y + dy), s))
    })
}

fn convolved(places: &Plain, shape: &Plain) -> Plain {
    BTreeSet::from_iter(copies(places, shape))
        .into_iter()
        .collect()
}

fn square(left: i64, top: i64, side: &BigInt) -> Bounds {
    Bounds::new(
        &Point::new(left, top),
        &Point::new(left + side - 1, top + side - 1),
    )
}

proptest! {
    #![proptest_config(plain::seeded(48))]

    #[test]
    fn orientations_move_each_cell(plain in patterns(40, 60)) {
        let cells = tree(&plain);
        for (index, orientation) in Orientation::ALL.into_iter().enumerate() {
            let moved = plain.iter().map(|(&(x, y), &state)| {
                let all = [(x, y), (y, -x), (-x, -y), (-y, x), (-x, y), (x, -y), (y, x), (-y, -x)];
                (all[index], state)
            });
            let oriented = cells.oriented(orientation);
            prop_assert_eq!(oriented.octodigest(), cells.octodigest());
            prop_assert_eq!(listed(Ok(oriented)), moved.collect::<Plain>());
        }
    }

    #[test]
    fn boolean_operations_are_those_of_sets(a in patterns(30, 200), b in patterns(30, 200)) {
        let b = joined(filtered(&a, |(x, y)| (x + y) % 3 == 0), b);
        let (ours, theirs) = (tree(&a), tree(&b));
        let only = |one, other: &Plain| filtered(one, |cell| !other.contains_key(cell));
        prop_assert_eq!(listed(ours.union(&theirs)), joined(a.clone(), b.clone()));
        prop_assert_eq!(listed(ours.intersection(&theirs)), filtered(&a, |at| b.contains_key(at)));
        prop_assert_eq!(listed(ours.difference(&theirs)), only(&a, &b));
        prop_assert_eq!(listed(ours.symmetric_difference(&theirs)), joined(only(&a, &b), only(&b, &a)));
    }

    #[test]
    fn a_rectangle_crops_and_fills(
        plain in patterns(30, 300),
        (left, top) in (-130..30_i64, -130..30_i64),
        (width, height) in (1..140_i64, 1..140_i64),
    ) {
        let bounds = Bounds::new(&Point::new(left, top), &Point::new(left + width - 1, top + height - 1));
        let inside = |(x, y): &_| (left..left + width).contains(x) && (top..top + height).contains(y);
        prop_assert_eq!(listed(tree(&plain).within(&bounds)), filtered(&plain, inside));
        let filled = Cells::filled(&bounds, 5).unwrap();
        prop_assert_eq!(filled.in_state(5).population(), BigUint::from((width * height) as u64));
        prop_assert_eq!(filled.bounds(), Some(bounds));
    }

    #[test]
    fn a_convolution_is_a_union_of_copies(a in patterns(20, 30), b in patterns(10, 20)) {
        prop_assert_eq!(listed(tree(&a).convolve(&tree(&b))), convolved(&a, &b));
        let mut odd = Plain::new();
        for (cell, _) in copies(&a, &b) {
            if odd.remove(&cell).is_none() {
                odd.insert(cell, 1);
            }
        }
        prop_assert_eq!(listed(tree(&a).convolve_exclusive(&tree(&b))), odd);
    }

    #[test]
    fn matches_are_found_and_replaced(
        [noise, places] in [patterns(12, 90), patterns(12, 4)],
        [live, dead, new] in [patterns(2, 3), patterns(2, 3), patterns(3, 5)],
    ) {
        prop_assume!(!live.is_empty());
        let all = joined(noise, convolved(&places, &live));
        let &(first_x, first_y) = live.keys().next().unwrap();
        let candidates = all.keys().map(|(x, y)| ((x - first_x, y - first_y), 1)).collect();
        let found = filtered(&candidates, |(x, y)| {
            (live.keys().chain(dead.keys())).all(|at| all.get(&(x + at.0, y + at.1)) == live.get(at))
        });
        let template = Template::new(tree(&live), Some(&tree(&dead))).unwrap();
        prop_assert_eq!(&listed(tree(&all).matches(&template)), &found);
        let removed = convolved(&found, &live);
        let expected = joined(filtered(&all, |at| !removed.contains_key(at)), convolved(&found, &new));
        let replaced = tree(&all).replace(&template, &tree(&new), &[Orientation::Identity]);
        prop_assert_eq!(listed(replaced), expected);
    }

    #[test]
    fn components_are_those_of_a_flood_fill(plain in patterns(20, 150), reach in 1..3_i64) {
        let halo = Cells::filled(&square(-reach, -reach, &(2 * reach + 1).into()), 1);
        let found = tree(&plain).components(halo.as_ref().unwrap()).unwrap();
        let (halo, mut left, mut expected) = (listed(halo), plain, BTreeSet::new());
        while let Some(seed) = left.pop_first() {
            let (mut component, mut newest) = (Plain::new(), Plain::from([seed]));
            while !newest.is_empty() {
                let next = copies(&newest, &halo).filter_map(|(at, _)| left.remove_entry(&at)).collect();
                component.extend(std::mem::replace(&mut newest, next));
            }
            expected.insert(component);
        }
        prop_assert_eq!(found.len(), expected.len());
        prop_assert_eq!(BTreeSet::from_iter(found.into_iter().map(Ok).map(listed)), expected);
    }

    #[test]
    fn a_digest_depends_only_on_the_shape(a in patterns(3, 3), b in patterns(3, 3)) {
        let (ours, theirs) = (tree(&a), tree(&b));
        let is_same_shape = ours.displacement_from(&theirs).is_some();
        prop_assert_eq!(ours.digest() == theirs.digest(), is_same_shape);
        prop_assert_eq!(Cells::from_states(a).translated(&Point::new(77, -5)).digest(), ours.digest());
    }
}

#[test]
fn huge_regular_patterns_stay_small() -> Result<(), PatternError> {
    let block = Cells::filled(&square(0, 0, &2.into()), 1)?;
    let mut lattice = Cells::from_iter([(0, 0)]);
    for level in 3..103 {
        lattice = lattice.union(&lattice.translated(&Point::default().moved(1, 0, level)))?;
        lattice = lattice.union(&lattice.translated(&Point::default().moved(0, 1, level)))?;
    }
    let blocks = lattice.convolve(&block)?;
    assert_eq!(blocks.population(), BigUint::from(4_u8) << 200);
    let alone = Template::new(block, Some(&Cells::filled(&square(-1, -1, &4.into()), 1)?))?;
    assert_eq!(blocks.matches(&alone)?, lattice);
    let part = blocks.within(&square(1, 1, &(BigInt::from(1) << 90)))?;
    assert_eq!(part.population(), BigUint::from(4_u8) << 174);
    assert_eq!(
        blocks.oriented(Orientation::Rot90).digest(),
        blocks.digest()
    );
    assert!(part.memory() < 1 << 16);
    assert_eq!(
        blocks.components(&lattice),
        Err(PatternError::TooLargeToSplit)
    );
    Ok(())
}

#[test]
fn a_grid_turns_with_its_cells() {
    let on = |grid: &str, at: &str| -> Pattern {
        format!("#CXRLE Pos={at}\nx = 1, y = 1, rule = B3/S23{grid}\no!")
            .parse()
            .unwrap()
    };
    let turned = |grid| on(grid, "-4,-2").oriented(Orientation::Rot90);
    assert_eq!(turned(":T8,5"), Ok(on(":T5,8", "-2,3")));
    assert_eq!(turned(":P8,0"), Ok(on(":P0,8", "-2,3")));
    assert_eq!(turned(":K8*,5"), Err(PatternError::CannotOrient));
}

#[test]
fn many_edits_do_not_fill_the_memory() {
    let mut pattern: Pattern = "o!".parse().unwrap();
    for step in 0..5_000 {
        pattern
            .set_cells([Point::new(step % 50, 7)], step % 3 != 0)
            .unwrap();
    }
    assert_eq!(pattern.population(), 34_u8.into());
    assert!(pattern.cells().memory() < 1 << 14);
}
