//! Tests `identify` on known patterns.

use std::ops::ControlFlow::{Break, Continue};

use super::*;
use crate::Rule;
use crate::pattern::{Pattern, Topology};
use crate::plain::{GLIDER, GLIDER_GUN};
use crate::simulation::tests::cells_after;

const BLOCK: [(i64, i64); 4] = [(0, 0), (1, 0), (0, 1), (1, 1)];

/// Life-like, non-totalistic and hexagonal rules, and rules in which empty space comes alive (B0).
pub(super) const RULES: [&str; 7] = [
    "B3/S23",
    "B36/S125",
    "B3678/S34678",
    "B3/S2-i34q",
    "B2/S34H",
    "B0123478/S01234678",
    "B013468/S02",
];

pub(super) fn identity_within(file: &str, limits: Limits) -> Identity {
    identify(&file.parse().unwrap(), limits, |_| Continue(())).unwrap()
}

fn spelled(ash: &Ash) -> String {
    let objects: Vec<_> = ash
        .iter()
        .map(|(code, count)| format!("{code}:{count}"))
        .collect();
    objects.join(" ")
}

#[track_caller]
fn check(file: &str, expected: &str) {
    let identity = identity_within(file, Limits::new());
    let ash = identity.ash().unwrap_or_default();
    let found = match identity {
        Identity::Periodic {
            motion, apgcode, ..
        } => {
            format!("{} {:?}", apgcode.unwrap(), motion.displacement())
        }
        Identity::Dies { at } => format!("dies {at}"),
        Identity::Settles { at, .. } => format!("settles {at} {}", spelled(&ash)),
        Identity::Grows {
            period,
            gain,
            is_proven,
            ..
        } => format!(
            "grows {gain}/{period} {}",
            if is_proven { "proven" } else { "observed" }
        ),
        Identity::BecomesPeriodic { .. } => unreachable!("the rule has two states"),
        Identity::Undecided { limit, .. } => format!("{limit:?}"),
    };
    assert_eq!(found, expected);
}

#[track_caller]
fn check_parts(code: &str, expected: &str) {
    let ash = identity_within(code, Limits::new()).ash();
    assert_eq!(spelled(&ash.unwrap()), expected);
}

pub(super) fn shape_of(cells: &[(i64, i64)]) -> shape::Shape {
    let cell = |&(x, y): &(i64, i64)| shape::Cell::new(x as i32, y as i32);
    let mut shape: Vec<_> = cells.iter().map(cell).collect();
    shape.sort_unstable();
    shape
}

#[test]
fn objects_get_their_code_and_motion() {
    check("2o$2o!", "xs4_33 (0, 0)");
    check("3o!", "xp2_7 (0, 0)");
    check("bo$2bo$3o!", "xq4_153 (1, 1)");
    check("bo2bo$o$o3bo$4o!", "xq4_6frc (-2, 0)");
    check("2bo4bo$2ob4ob2o$2bo4bo!", "xp15_4r4z4r4 (0, 0)");
}

#[test]
fn methuselahs_settle_or_die_when_they_are_known_to() {
    check(
        "b2o$2o$bo!",
        "settles 1103 xp2_7:4 xq4_153:6 xs4_33:8 xs5_253:1 xs6_356:1 xs6_696:4 xs7_2596:1",
    );
    check("6bo$2o$bo3b3o!", "dies 130");
    check("!", "dies 0");
}

#[test]
fn objects_are_split_as_far_as_their_parts_work_alone() {
    check_parts("xs8_rr", "xs4_33:2");
    check_parts("xp2_s01110szw222", "xp2_7:4");
    check_parts("xs10_32qr", "xs10_32qr:1");
    check_parts("xs6_39c", "xs6_39c:1");
    check_parts("xp30_w33z8kqrqk8zzzw33", "xp30_w33z8kqrqk8zzzw33:1");
}

#[test]
fn a_still_life_may_split_into_several_parts_and_not_into_two() {
    // The pattern is one distant cell, and a still life that splits into three parts but not two.
    let file = "o99$6b2o$2bobo2bo$bob2obo$bo4b2o$2ob2o$3b2ob2o$2o4bo$bob2obo$o2bobo$2o!";
    check(file, "settles 1 xs4_33:1 xs6_bd:2 xs8_32qk:2");
}

#[test]
fn oscillators_side_by_side_return_together() {
    let identity = identity_within("2bo4bo30b3o$2ob4ob2o$2bo4bo!", Limits::new());
    assert!(matches!(identity, Identity::Periodic { motion, .. } if motion.period() == 30));
}

#[test]
fn a_spaceship_that_will_hit_something_has_not_settled() {
    let file = |block: i32| {
        format!(
            "#Life 1.06\n1 0\n2 1\n0 2\n1 2\n2 2\n{block} 5000\n{block} 5001\n{0} 5000\n{0} 5001",
            block + 1
        )
    };
    check(&file(4980), "settles 0 xq4_153:1 xs4_33:1");
    let (Identity::Dies { at } | Identity::Settles { at, .. }) =
        identity_within(&file(5000), Limits::new())
    else {
        panic!("it settles");
    };
    assert!(at > 19_980, "{at}");
}

#[test]
fn guns_and_puffers_grow() {
    check(GLIDER_GUN, "grows 5/30 proven");
    check("6bo$4bob2o$4bobo$4bo$2bo$obo!", "grows 16/144 observed");
}

#[test]
fn a_gun_is_not_proven_while_something_stands_in_its_lane() {
    let gun = cells_after(GLIDER_GUN, 600_u32.into()).to_vec();
    let is_gun = |(left, top): (i64, i64)| {
        let block = BLOCK.map(|(x, y)| (left + x, top + y));
        let cells = shape_of(&[&gun[..], &block].concat());
        let mut classifier = fate::Classifier::new(&Rule::CONWAY);
        let go_on = &mut |_| Continue(());
        fate::find_gun(&mut classifier, &cells, 30, &mut limits::Poller::new(go_on))
            == Ok(Some((30, true)))
    };
    assert!(is_gun((0, 40)));
    assert!(!is_gun((1014, 1000)));
}

#[test]
fn a_limit_leaves_a_pattern_undecided() {
    let undecided = |generation, limit| Identity::Undecided { generation, limit };
    for generations in [0, 1, 1000] {
        assert_eq!(
            identity_within("b2o$2o$bo!", Limits::generations(generations)),
            undecided(generations, Limit::Generations)
        );
    }
    assert!(matches!(
        identity_within("b2o$2o$bo!", Limits::generations(1200)),
        Identity::Settles { at: 1103, .. }
    ));
    check("#Life 1.06\n0 0\n1000000000000 0", "Size");
    let stopped = identify(&GLIDER_GUN.parse().unwrap(), Limits::new(), |_| Break(()));
    assert!(matches!(
        stopped,
        Ok(Identity::Undecided {
            limit: Limit::Cancelled,
            ..
        })
    ));
}

/// Measures the work of `identify` by counting its progress reports, which are evenly spaced.
fn work_to_settle(cells: impl Iterator<Item = (i64, i64)>) -> u32 {
    let pattern = Pattern::new(cells.collect(), Rule::CONWAY, Topology::Unbounded);
    let mut reports = 0;
    let identity = identify(&pattern.unwrap(), Limits::new(), |_| {
        reports += 1;
        Continue(())
    });
    assert!(
        matches!(identity, Ok(Identity::Settles { at: 0, .. })),
        "{identity:?}"
    );
    reports
}

#[test]
fn the_work_for_a_fleet_is_in_proportion_to_its_objects() {
    // Each closure places glider and block number `at`: in two square arrays, or on two diagonals.
    let fields = |at: i64| {
        [
            (at % 64 * 16, at / 64 * 16),
            (at % 64 * 16, -99 - at / 64 * 16),
        ]
    };
    let corridor = |at: i64| [(at * -16, at * -16), (at * 16 + 9, at * 16)];
    for places in [fields, corridor] {
        let [few, many] = [2_000, 16_000].map(|count| {
            work_to_settle((0..count).map(places).flat_map(|[glider, block]| {
                let glider = GLIDER.map(|(x, y)| (x + glider.0, y + glider.1));
                glider
                    .into_iter()
                    .chain(BLOCK.map(|(x, y)| (x + block.0, y + block.1)))
            }))
        });
        assert!(many <= 10 * (few + 1), "{few} and then {many}");
    }
}

#[test]
fn the_work_limit_also_stops_the_proofs() {
    // Two distant oscillators have a common period of 30. Each phase has a very long encoding.
    let file = "2bo4bo$2ob4ob2o$2bo4bo999999$3o!";
    let limits = Limits {
        work: 1000,
        ..Limits::new()
    };
    let identity = identity_within(file, limits);
    assert!(
        matches!(identity, Identity::Periodic { apgcode: None, .. }),
        "{identity:?}"
    );
}

#[test]
fn a_hexagonal_object_has_one_code_in_all_twelve_orientations() {
    for mut cells in [
        vec![(0, 0), (1, 0)],
        vec![(0, 0), (2, 1)],
        vec![(0, 0), (1, 0), (1, 1)],
    ] {
        let mut answers = Vec::new();
        for turn in 0..12 {
            // Turn by 60° six times, and then reflect once.
            for (x, y) in &mut cells {
                (*x, *y) = if turn == 6 { (*y, *x) } else { (*x - *y, *x) };
            }
            let lines: String = cells.iter().map(|(x, y)| format!("{x} {y}\n")).collect();
            let file = format!("#Life 1.06\n#R B2/S34H\n{lines}");
            answers.push(identity_within(&file, Limits::new()).ash());
        }
        answers.dedup();
        assert_eq!(answers.len(), 1, "{answers:?}");
    }
}
