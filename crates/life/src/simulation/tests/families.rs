//! Tests the families that need one byte for each cell, on every kind of grid and engine.

use fearless_simd::Level;
use proptest::prelude::*;
use rand::{Rng, SeedableRng};
use rand_chacha::ChaCha8Rng;

use super::all_rules::any_topology;
use super::*;
use crate::dense::ByteGrid;
use crate::kernel::ByteKernel;
use crate::plain::States;

pub(super) const ENGINES: [Option<Engine>; 4] = [
    None,
    Some(Engine::Dense),
    Some(Engine::Tiles),
    Some(Engine::HashLife),
];

const BUGS: &str = "R5,C0,M1,S34..58,B34..45,NM";

fn any_larger_than_life() -> impl Strategy<Value = String> {
    let shape = "[MMMNNC2BD+X*#HA3G]";
    let named = (
        prop_oneof![3 => 1..5_u32, 1 => 5..10_u32],
        shape,
        "[02-5]",
        1..30_u32,
        0..30_u32,
    );
    let named = named.prop_map(|(range, shape, states, birth, survival)| {
        let [birth, survival] = [birth, survival].map(|share| share * range * range / 12);
        format!(
            "R{range},C{states},M{},S{survival}..{},B{birth}..{},N{shape}",
            birth % 2,
            survival + range,
            birth + range,
        )
    });
    prop_oneof![
        3 => named,
        1 => "R2,C[23],S[1-3],5-6,B[2-4],7,N(@[0-9A-F]{6}|W[0-39]{25}|W([018][0-9A-F]){25})",
        1 => "R1,C4,S[1-3],5-9,B[2-4],7,NW[0-7]{9},[01][1-9A-F]{3}",
    ]
}

fn any_table() -> impl Strategy<Value = String> {
    let variables =
        "var a=\\{0,1\\}\nvar b=\\{1,2\\}\nvar c=\\{a,b\\}\nvar d=\\{c\\}\nvar e=\\{c\\}\n";
    let table = |header: &str, neighbours: usize| {
        let transitions = format!(
            "([0-2a-e],b,([0a-e],){{{}}}[0-2b]\n){{8,20}}",
            neighbours - 1
        );
        let file =
            format!("@RULE Random\n@TABLE\nn_states:(3|5|40)\n{header}\n{variables}{transitions}");
        prop::string::string_regex(&file).unwrap()
    };
    prop_oneof![
        table(
            "neighborhood:vonNeumann\nsymmetries:(none|rotate4|permute)",
            4
        ),
        table("neighborhood:Moore\nsymmetries:(rotate4reflect|permute)", 8),
    ]
}

pub(super) fn any_family() -> impl Strategy<Value = Rule> {
    let text = prop_oneof![
        "(2-?a)?[0-4]{0,3}/[1-3](3-?[aj])?/([3-9]|256)|[0-4]{0,3}/[1-3]/4[HV]",
        "(Life|B2-a/S12|B2/S34H|B13/S01V|AntiLife)(History|Super)",
        any_larger_than_life(),
        any_larger_than_life(),
        any_table(),
    ];
    text.prop_filter_map("a count is too high", |text| {
        text.parse().ok().or(Rule::from_file(text.as_bytes()).ok())
    })
}

/// Fills the grid, or a rectangle on an infinite axis, with random states. Most are low.
pub(super) fn start(rule: &Rule, topology: Topology, seed: u64) -> Pattern {
    let mut random = ChaCha8Rng::seed_from_u64(seed);
    let rows = topology.rows().unwrap_or(100..115);
    let mut cells = Vec::new();
    for x in topology.columns().unwrap_or(-9..14) {
        for y in rows.clone() {
            let most = [2, 2, 3, rule.states()][random.random_range(0..4)];
            cells.push((
                (x, y),
                random.random_range(0..most.min(rule.states())) as u8,
            ));
        }
    }
    Pattern::new(Cells::from_states(cells), rule.clone(), topology).unwrap()
}

fn states(cells: &Cells) -> States {
    cells.to_states().into_iter().collect()
}

fn plain_advance(pattern: &Pattern, generations: u64) -> States {
    (0..generations).fold(states(pattern.cells()), |cells, _| {
        plain::step_states(&cells, pattern.rule(), pattern.topology())
    })
}

/// Runs `pattern` on each engine that supports it, and returns the cells that they all give.
fn on_every_engine(pattern: &Pattern, counts: &[u64]) -> Cells {
    let options = ENGINES.map(|engine| Options::new().engine(engine));
    let supported = (options.into_iter()).filter(|it| Simulation::new(pattern, it.clone()).is_ok());
    let ends: Vec<_> = supported
        .map(|options| run(pattern, options, counts.iter().copied()).0)
        .collect();
    assert!(
        ends.len() >= 2 && ends.iter().all(|end| *end == ends[0]),
        "{}",
        pattern.spelled_rule()
    );
    ends[0].cells().clone()
}

proptest! {
    #![proptest_config(plain::seeded(200))]

    #[test]
    fn every_engine_agrees_with_the_plain_stepper(
        rule in any_family(),
        topology in any_topology(),
        counts in prop::array::uniform2(0..12_u64),
        seed: u64,
    ) {
        let fallback = [":T45,31", ":P20,70"][seed as usize % 2].parse().unwrap();
        let topology = rule.check_topology(topology).map_or(fallback, |()| topology);
        let counts = counts.map(|count| count.div_ceil(rule.range() as u64));
        let pattern = start(&rule, topology, seed);
        let expected = plain_advance(&pattern, counts.iter().sum());
        prop_assert_eq!(states(&on_every_engine(&pattern, &counts)), expected);
    }
}

proptest! {
    #![proptest_config(plain::seeded(60))]

    #[test]
    fn the_most_basic_instruction_set_agrees(rule in any_family(), seed: u64) {
        let world = BoundedGrid::new(70, 20, Edges::Wrapped).unwrap();
        let pattern = start(&rule, Topology::Bounded(world), seed);
        let kernel = ByteKernel { level: Level::baseline(), ..ByteKernel::new(&rule).unwrap() };
        let mut grid = ByteGrid::new(pattern.cells(), kernel, world);
        grid.advance(2);
        prop_assert_eq!(states(&grid.to_cells()), plain_advance(&pattern, 2));
    }
}

#[test]
fn the_engines_agree_across_many_tiles_and_threads() {
    for rule in [
        "345/2/4",
        "LifeSuper",
        "WireWorld",
        BUGS,
        "R12,C3,M0,S60..200,B90..130,NC",
    ] {
        for grid in [":T600,270", ":P290,530", ""] {
            let cells = start(&rule.parse().unwrap(), ":P290,270".parse().unwrap(), 1);
            let pattern = Pattern::new(
                cells.cells().clone(),
                cells.rule().clone(),
                grid.parse().unwrap(),
            );
            let end = plain::on_threads(3, || on_every_engine(&pattern.unwrap(), &[21, 16]));
            assert!(!end.is_empty(), "{rule}{grid}");
        }
    }
}

#[test]
fn counts_that_need_32_bits_are_exact() {
    let rule = "R16,C0,M0,S30000..40000,B25000..33000,NG".parse().unwrap();
    let pattern = start(&rule, ":T40,33".parse().unwrap(), 2);
    let expected = plain_advance(&pattern, 1);
    assert!(!expected.is_empty() && expected.len() < 40 * 33);
    assert_eq!(states(&on_every_engine(&pattern, &[1])), expected);
}

#[test]
fn a_many_state_spaceship_flies_for_a_googol_generations() {
    let ship = Cells::from_states([((0, 0), 1), ((1, 0), 1), ((0, 1), 2), ((1, 1), 2)]);
    let pattern = Pattern::new(ship, "/2/3".parse().unwrap(), Topology::Unbounded).unwrap();
    let far = BigUint::from(10_u8).pow(100);
    let (end, _) = run(&pattern, Options::new(), [far.clone()]);
    assert_eq!(
        end.cells()
            .state(&Point::new(1, 1 - crate::BigInt::from(far))),
        2
    );
    assert_eq!(end.population(), 4_u8.into());
}

#[test]
fn hashlife_collects_garbage_among_leaves_of_bytes() {
    let pattern = start(&"345/2/4".parse().unwrap(), Topology::Unbounded, 3);
    let tight = Options::new().engine(Engine::HashLife).memory(2 << 20);
    let [tight, tiles] = [tight, Options::new().engine(Engine::Tiles)];
    assert_eq!(
        run(&pattern, tight, [400_u32]).0,
        run(&pattern, tiles, [400_u32]).0
    );
}

#[test]
fn history_and_super_keep_their_marks_and_walls() {
    let row = |states: [u8; 3]| (-1..).zip(states).map(|(x, state)| ((x, 0), state));
    for (rule, before, extra, column, after) in [
        ("LifeHistory", [1, 5, 3], ((0, 1), 4), [1, 3], [2, 5, 4]),
        ("LifeHistory", [1, 1, 1], ((0, 1), 6), [1, 6], [2, 2, 2]),
        ("LifeSuper", [9, 9, 7], ((0, 1), 8), [9, 7], [10, 9, 8]),
        ("LifeSuper", [15, 15, 3], ((0, 1), 16), [15, 15], [0, 15, 4]),
        (
            "LifeSuper",
            [15, 17, 15],
            ((5, 5), 14),
            [13, 13],
            [0, 17, 0],
        ),
        ("LifeSuper", [9, 11, 9], ((0, 1), 2), [1, 1], [10, 11, 10]),
    ] {
        let cells = Cells::from_states(row(before).chain([extra]));
        let pattern = Pattern::new(cells, rule.parse().unwrap(), Topology::Unbounded).unwrap();
        let expected = row(after).chain([((0, -1), column[0]), ((0, 1), column[1])]);
        assert_eq!(
            states(&on_every_engine(&pattern, &[1])),
            states(&Cells::from_states(expected))
        );
    }
}

#[test]
fn what_an_engine_or_a_grid_cannot_run_is_refused() {
    for (rule, grid, engine, cause) in [
        (BUGS, ":K20*,20", None, "only on the unbounded plane"),
        (BUGS, ":T0,20", None, "only on the unbounded plane"),
        (BUGS, ":T9,20", None, "at least 10"),
        (
            "R2,C0,M0,S1..2,B0..3,NM",
            "",
            None,
            "B0 needs a bounded grid",
        ),
        (
            "R2,C0,M0,S1..2,B0..3,NM",
            ":T9,9",
            Some(Engine::Tiles),
            "the dense engine can",
        ),
        (
            "R9,C0,M0,S1..2,B1..3,NM",
            "",
            Some(Engine::HashLife),
            "a range of at most 8",
        ),
        ("/2/3", ":K60000*,60000", None, "more memory"),
    ] {
        let pattern = Pattern::new(
            Cells::default(),
            rule.parse().unwrap(),
            grid.parse().unwrap(),
        );
        let error = Simulation::new(&pattern.unwrap(), Options::new().engine(engine)).unwrap_err();
        assert!(error.to_string().contains(cause), "{error}");
    }
}
