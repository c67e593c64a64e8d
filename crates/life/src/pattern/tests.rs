//! Compares each operation on the quadtree with the same operation on a plain list of cells.

use std::collections::BTreeSet;
use std::convert::Infallible;

use num_bigint::BigInt;
use proptest::prelude::*;

use super::leaf::LEAF_SIDE;
use super::*;
use crate::plain;

/// Generates a few clumps of short rows, near or far apart. Cells are distinct and sorted by row.
pub(crate) fn cell_lists() -> impl Strategy<Value = Vec<(i64, i64)>> {
    let clump = (
        -300..300_i64,
        -300..300_i64,
        prop::collection::vec((0..40_i64, 0..20_i64, 1..90_i64), 1..12),
    );
    prop::collection::vec(clump, 0..4).prop_map(|clumps| {
        let mut cells = BTreeSet::new();
        for (left, top, runs) in clumps {
            for (x, y, length) in runs {
                let length = if length % 4 == 0 { length } else { length % 4 };
                cells.extend((x..x + length).map(|x| (top + y, left + x)));
            }
        }
        cells.into_iter().map(|(y, x)| (x, y)).collect()
    })
}

fn tree_of(list: &[(i64, i64)]) -> Cells {
    list.iter().copied().collect()
}

fn within(
    list: &[(i64, i64)],
    (left, top): (i64, i64),
    width: i64,
    height: i64,
) -> Vec<(i64, i64)> {
    let is_inside = |&(x, y): &(i64, i64)| {
        (left..left + width).contains(&x) && (top..top + height).contains(&y)
    };
    list.iter().copied().filter(is_inside).collect()
}

proptest! {
    #![proptest_config(plain::seeded(128))]

    #[test]
    fn a_tree_holds_counts_and_bounds_its_cells(list in cell_lists()) {
        let cells = tree_of(&list);
        prop_assert_eq!(&cells.to_vec(), &list);
        prop_assert_eq!(cells.population(), list.len().into());
        let dots = list.iter().map(|&(x, y)| Bounds { top_left: Point::new(x, y), bottom_right: Point::new(x, y) });
        prop_assert_eq!(cells.bounds(), dots.reduce(|all, dot| all.union(&dot)));
    }

    #[test]
    fn cells_are_listed_found_and_compared(list in cell_lists(), (x, y) in (-99..99_i64, -99..99_i64), at: prop::sample::Index) {
        let cells = tree_of(&list);
        let mut listed: Vec<_> = cells.iter().collect();
        listed.sort_by_key(|cell| (cell.y.clone(), cell.x.clone()));
        prop_assert_eq!(listed, list.iter().map(|&(x, y)| Point::new(x, y)).collect::<Vec<_>>());
        prop_assume!(!list.is_empty());

        let chosen = *at.get(&list);
        for near in [chosen, (chosen.0 - 1, chosen.1), (chosen.0, chosen.1 + 1), (x << 40, y)] {
            prop_assert_eq!(cells.contains(&Point::new(near.0, near.1)), list.contains(&near));
        }
        prop_assert_eq!(&cells.cropped(&Point::new(x - 999, y - 999), 11).unwrap(), &cells);
        let moved: Vec<_> = list.iter().map(|cell| (cell.0 + x, cell.1 + y)).collect();
        prop_assert_eq!(tree_of(&moved).displacement_from(&cells), Some(Point::new(x, y)));
        let mut changed = list.clone();
        at.get_mut(&mut changed).1 += 1;
        prop_assert_ne!(tree_of(&changed), cells);
    }

    #[test]
    fn an_edit_changes_only_its_cells(list in cell_lists(), edits in cell_lists(), alive: bool) {
        let pattern: Pattern = "#CXRLE Gen=3\n#N Named\nx = 0, y = 0, rule = B2/S\n!".parse().unwrap();
        let points = |list: &[(i64, i64)]| list.iter().map(|&(x, y)| Point::new(x, y)).collect::<Vec<_>>();
        let edited = pattern.with_cells_set(points(&list), true).unwrap().with_cells_set(points(&edits), alive).unwrap();
        let expected = list.iter().chain(&edits).copied().filter(|cell| alive || !edits.contains(cell));
        prop_assert_eq!(edited, pattern.advanced(expected.collect(), 3_u8.into()));
    }

    #[test]
    fn runs_are_whole_and_in_reading_order(list in cell_lists()) {
        let mut runs = Vec::new();
        let Ok(()) = tree_of(&list).try_for_each_run(&Point::default(), |run| {
            runs.push(run);
            Ok::<_, Infallible>(())
        });
        let rows = list.chunk_by(|&(x, y), &next| (x + 1, y) == next);
        let expected = rows.map(|row| Run { x: row[0].0, y: row[0].1, length: row.len() as i64, state: 1 });
        prop_assert_eq!(runs, expected.collect::<Vec<_>>());
    }

    #[test]
    fn a_grid_can_be_cut_anywhere(list in cell_lists(), corner in (-350..50_i64, -350..50_i64), width in 0..400_usize) {
        let mut grid = Grid::new(width, 333).unwrap();
        let point = Point::new(corner.0, corner.1);
        tree_of(&list).copy_into(&mut grid, &point);
        prop_assert_eq!(Cells::from_grid(&grid, &point).to_vec(), within(&list, corner, width as i64, 333));
    }

    #[test]
    fn a_square_can_be_cut_anywhere(
        list in cell_lists(), (x, y) in (-40..10_i64, -40..10_i64), unit in 1..=32_i64, level in 6..13_u32,
    ) {
        let square = tree_of(&list).cropped(&Point::new(x * unit, y * unit), level).unwrap();
        prop_assert_eq!(square.to_vec(), within(&list, (x * unit, y * unit), 1 << level, 1 << level));
    }

    #[test]
    fn a_view_counts_each_pixel(list in cell_lists(), (left, top) in (-350..50_i64, -350..50_i64), zoom in 0..9_u32) {
        let (columns, rows) = (150, 70);
        let mut expected = vec![0.0; (columns * rows) as usize];
        for (x, y) in within(&list, (left, top), columns << zoom, rows << zoom) {
            let pixel = ((y - top) >> zoom) * columns + ((x - left) >> zoom);
            expected[pixel as usize] += 0.25_f32.powi(zoom as i32);
        }
        let view = View::new(Point::new(left, top), zoom, columns as usize, rows as usize);
        prop_assert_eq!(view.densities(&tree_of(&list)).unwrap(), expected);
    }
}

#[test]
fn nothing_overflows_in_the_largest_square() {
    let mut builder = Builder::new();
    let full = builder.leaf(Leaf([u16::MAX; LEAF_SIDE]));
    let root =
        (LEAF_LEVEL + 1..=MAX_LEVEL).fold(full, |node, level| builder.branch(level, [node; 4]));
    let cells = builder.finish(MAX_LEVEL, root, Point::new(-7, 3));

    let side = BigUint::from(1_u8) << MAX_LEVEL;
    assert_eq!(cells.population(), &side * &side);
    assert_eq!(cells.bounds().unwrap().width(), side);
    assert_eq!(cells.block_count(), u64::MAX);
    let cut = cells.cropped(&Point::new(-6, 3), MAX_LEVEL).unwrap();
    assert_eq!(cut.population(), &side * &side - &side);
    let edge = Point::new(BigInt::from(side) - 8, 100);
    assert_eq!(
        View::new(edge, 1, 2, 1).densities(&cells).unwrap(),
        [0.5, 0.0]
    );
}

#[test]
fn a_pattern_must_fit_its_world() {
    let world = BoundedGrid::new(4, 3, Edges::Wrapped).unwrap();
    let place = |cell| Pattern::new(tree_of(&[cell]), Rule::CONWAY, Topology::Bounded(world));
    assert!(place((-2, -1)).is_ok() && place((1, 1)).is_ok());
    for outside in [(-3, 0), (2, 0), (0, -2), (0, 2)] {
        assert_eq!(
            place(outside).unwrap_err(),
            PatternError::OutsideGrid(world)
        );
    }
}

/// The cells are named A, B, C and so on. Each case lists the rows of the grid with a border of one
/// cell around it, as `bgolly` fills that border.
#[test]
fn edges_are_glued_as_in_golly() {
    for (suffix, expected) in [
        ("T4+1,3", "KLIJKL DABCDA HEFGHE LIJKLI ABCDAB"),
        ("T4,3+1", "HIJKLA LABCDE DEFGHI HIJKLA LABCDE"),
        ("K4*+1,3", "LKJILK DABCDA HEFGHE LIJKLI DCBADC"),
        ("K3,4*+1", "LJKLJ IABCG FDEFD CGHIA LJKLJ IABCG"),
        ("K4,3*", "DIJKLA LABCDI HEFGHE DIJKLA LABCDI"),
        ("C4,3", "ALKJID LABCDI HEFGHE DIJKLA IDCBAL"),
        ("S3", "AADGC AABCG BDEFH CGHII GCFII"),
    ] {
        let Ok(Topology::Bounded(grid)) = suffix.parse() else {
            panic!("{suffix} is a bounded grid");
        };
        let (width, height) = (grid.width() as i64, grid.height() as i64);
        let letter = |x, y| {
            let is_inside = (0..width).contains(&x) && (0..height).contains(&y);
            let (x, y) = if is_inside {
                (x, y)
            } else {
                grid.glued_to((x, y)).unwrap()
            };
            char::from(b'A' + (y * width + x) as u8)
        };
        let rows = (-1..=height).map(|y| (-1..=width).map(|x| letter(x, y)).collect::<String>());
        assert_eq!(rows.collect::<Vec<_>>().join(" "), expected, "{suffix}");
    }
}

#[test]
fn a_view_has_limits() {
    for (zoom, columns) in [(0, View::MAX_SIDE + 1), (View::MAX_ZOOM + 1, 1)] {
        let view = View::new(Point::default(), zoom, columns, 1);
        assert_eq!(
            view.densities(&Cells::default()),
            Err(PatternError::ViewTooLarge)
        );
    }
}

#[test]
fn equal_squares_are_stored_once_among_unique_ones() {
    let twins = [(0, 0), (1 << 20, 0), (0, 1 << 20)];
    let cells: super::Cells = twins
        .into_iter()
        .chain([((1 << 20) + 5, 1 << 20)])
        .collect();
    for level in super::BLOCK_LEVEL..=20 {
        // The empty square, one square shared by three of the cells, and one for the fourth cell.
        assert_eq!(cells.branches(level).len(), 3, "level {level}");
    }
}
