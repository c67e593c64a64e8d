use std::collections::BTreeMap;

use proptest::prelude::*;

use super::*;
use crate::pattern::{self, BoundedGrid, Point};
use crate::plain::{self, Cells, GLIDER};
use crate::{Edges, Grid, Rule};

fn tiles_of(cells: &Cells, rule: &Rule) -> Tiles {
    tiles_in(Topology::Unbounded, cells, rule)
}

fn tiles_in(topology: Topology, cells: &Cells, rule: &Rule) -> Tiles {
    let side = BLOCK_SIDE as i64;
    let mut blocks = BTreeMap::new();
    for (x, y) in cells {
        let block = blocks.entry((x.div_euclid(side), y.div_euclid(side)));
        block.or_insert([0; BLOCK_SIDE])[y.rem_euclid(side) as usize] |= 1 << x.rem_euclid(side);
    }
    Tiles::new(blocks, rule, topology)
}

fn cells_of(tiles: &Tiles) -> Cells {
    let cells = pattern::Cells::from_blocks(&Point::default(), tiles.to_blocks());
    cells.to_vec().into_iter().collect()
}

fn placed(grid: &Grid, (left, top): (i64, i64)) -> Cells {
    let cells = grid.live_cells();
    cells
        .map(|(x, y)| (left + x as i64, top + y as i64))
        .collect()
}

proptest! {
    #![proptest_config(plain::seeded(60))]

    #[test]
    fn agrees_with_the_plain_stepper(
        (width, height) in (0..60_usize, 0..20_usize),
        corner in (-100..100_i64, -100..100_i64),
        rule in plain::any_life_like(),
        legs in prop::array::uniform3(0..18_u64),
        seed: u64,
    ) {
        let cells = placed(&plain::soup(width, height, 0.4, seed), corner);
        let expected = plain::advance_unbounded(&cells, &rule, legs.iter().sum());
        for kernel in Kernel::best_and_baseline(&rule) {
            let mut tiles = Tiles { kernel, ..tiles_of(&cells, &rule) };
            for generations in legs {
                tiles.advance(generations);
            }
            prop_assert_eq!(&cells_of(&tiles), &expected);
        }
    }
}

proptest! {
    #![proptest_config(plain::seeded(150))]

    /// A sparse soup leaves tiles empty, so this also tests adding tiles across a torus's edge.
    #[test]
    fn bounded_grids_agree_with_the_plain_stepper(
        (width, height) in (8..160_usize, 8..110_usize),
        density in prop::sample::select(&[0.0005, 0.1, 0.4]),
        rule in plain::any_life_like(),
        edges in plain::any_edges(),
        legs in prop::array::uniform2(0..20_u64),
        seed: u64,
    ) {
        let grid = plain::soup(width, height, density, seed);
        let topology = Topology::Bounded(BoundedGrid::new(width, height, edges).unwrap());
        let mut tiles = tiles_in(topology, &placed(&grid, (0, 0)), &rule);
        for generations in legs {
            tiles.advance(generations);
        }
        let expected = plain::advance(&grid, &rule, edges, legs.iter().sum());
        prop_assert!(cells_of(&tiles) == placed(&expected, (0, 0)));
    }
}

#[test]
fn gliders_come_home_round_a_torus_of_any_side() {
    for side in 8..200 {
        let torus = BoundedGrid::new(side, side, Edges::Wrapped).unwrap();
        for (across, down) in [(1, 1), (1, -1), (-1, 1), (-1, -1)] {
            let glider = GLIDER.map(|(x, y)| (3 + across * x, 3 + down * y)).into();
            let mut tiles = tiles_in(Topology::Bounded(torus), &glider, &Rule::CONWAY);
            tiles.advance(4 * side as u64);
            assert_eq!(cells_of(&tiles), glider, "side {side}");
        }
    }
}

proptest! {
    #![proptest_config(plain::seeded(12))]

    /// The run is long enough that tiles become stable and are skipped, and then gliders enter
    /// them.
    #[test]
    fn settling_soups_agree_with_the_plain_stepper(leg in 1..40_u64, seed: u64) {
        let cells = placed(&plain::soup(100, 12, 0.4, seed), (-50, -6));
        let mut tiles = tiles_of(&cells, &Rule::CONWAY);
        let legs = 400 / leg;
        for _ in 0..legs { tiles.advance(leg); }
        prop_assert_eq!(cells_of(&tiles), plain::advance_unbounded(&cells, &Rule::CONWAY, legs * leg));
    }

    /// The pattern has enough tiles for the engine to use several threads.
    #[test]
    fn threads_agree_with_the_plain_stepper(
        rule in plain::any_life_like(),
        threads in 2..5_usize,
        seed: u64,
    ) {
        const GENERATIONS: usize = 9;
        const SIDE: usize = 8 + 2 * GENERATIONS;
        let mut island = Grid::new(SIDE, SIDE).unwrap();
        for (x, y) in plain::soup(8, 8, 0.5, seed).live_cells() {
            island.set(x + GENERATIONS, y + GENERATIONS, true);
        }
        let scattered = |island: &Grid| -> Cells {
            (0..500).flat_map(|index| placed(island, (index * 49, index * -53))).collect()
        };
        let mut tiles = tiles_of(&scattered(&island), &rule);
        plain::on_threads(threads, || tiles.advance(GENERATIONS as u64));
        let expected = plain::advance(&island, &rule, Edges::Dead, GENERATIONS as u64);
        prop_assert!(cells_of(&tiles) == scattered(&expected));
    }
}

#[test]
fn blocks_and_blinkers_sleep_but_keep_their_phase() {
    let block = [(10, 10), (11, 10), (10, 11), (11, 11)];
    let cells: Cells = block.into_iter().chain([(-1, 0), (0, 0), (1, 0)]).collect();
    let mut tiles = tiles_of(&cells, &Rule::CONWAY);
    let work = tiles.advance(u64::MAX);
    assert_eq!(
        cells_of(&tiles),
        plain::advance_unbounded(&cells, &Rule::CONWAY, 1)
    );
    assert!(work <= 64, "four tiles, for two rounds of eight");
}

#[test]
fn a_glider_leaves_no_trail_of_tiles() {
    let far = -(1 << 61);
    let glider = |offset| GLIDER.map(|(x, y)| (x + offset, y + offset)).into();
    let mut tiles = tiles_of(&glider(far), &Rule::CONWAY);
    tiles.advance(400_000);
    assert_eq!(cells_of(&tiles), glider(far + 100_000));
    assert!(tiles.memory() < 500 * size_of::<Tile>());
}

fn staggered(cells: &Cells, kernel: &Kernel) -> Staggered {
    let crate::kernel::Gates::Programs(programs) = &kernel.gates else {
        unreachable!("the rule is not Life-like");
    };
    let blocks = tiles_of(cells, &Rule::CONWAY).to_blocks();
    let interpreter = crate::kernel::Interpreter::new(programs);
    Staggered::new(blocks, kernel.level, interpreter)
}

fn tlife() -> Kernel {
    Kernel::from(&"B3/S2-i34q".parse::<Rule>().unwrap())
}

#[test]
fn staggered_tiles_agree_with_windows_on_any_number_of_threads() {
    // The large soup uses several threads. The small one grows until its board is compacted.
    for (side, generations) in [(1500, 6), (200, 1500)] {
        let cells = placed(&plain::soup(side, side, 0.3, 7), (-77, -5));
        let mut windows = Tiles {
            kernel: tlife(),
            ..tiles_of(&cells, &Rule::CONWAY)
        };
        windows.advance(generations);
        for (kernel, threads) in Kernel::best_and_baseline(tlife()).iter().zip([3, 1]) {
            let mut tiles = staggered(&cells, kernel);
            plain::on_threads(threads, || tiles.advance(generations));
            assert!(
                tiles.to_blocks().eq(windows.to_blocks()),
                "{side}, {threads}"
            );
        }
    }
}

#[test]
fn staggered_tiles_sleep_on_a_still_life_and_not_on_a_glider() {
    let block = [(15, 15), (16, 15), (15, 16), (16, 16)];
    for (cells, sleeps) in [(&block[..], true), (&GLIDER, false)] {
        let mut tiles = staggered(&cells.iter().copied().collect(), &tlife());
        tiles.advance(4);
        assert_eq!(tiles.advance(100) == 0, sleeps);
    }
}
