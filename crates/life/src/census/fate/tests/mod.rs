//! Compares the details that `identify` gives with those found by a plain stepper.

mod many_states;

use std::collections::BTreeSet;
use std::iter;
use std::num::NonZeroU32;
use std::ops::ControlFlow::{Break, Continue};

use proptest::prelude::*;

use crate::Rule;
use crate::census::motion::common_period;
use crate::census::tests::{RULES, identity_within};
use crate::census::{
    Identity, Limit, Limits, Motion, Object, Statistics, identify, identify_with_period,
};
use crate::pattern::{Pattern, Topology};
use crate::plain::{self, Cells};

/// Returns the pattern's cells in each generation, from its first.
fn history(pattern: &Pattern, generations: u32) -> Vec<Cells> {
    let first = u64::try_from(pattern.generation()).unwrap();
    let mut history = vec![Cells::from_iter(pattern.cells().to_vec())];
    for generation in first..first + u64::from(generations) {
        let last = history.last().unwrap();
        history.push(plain::step_by_table(
            last,
            pattern.rule(),
            Topology::Unbounded,
            generation,
        ));
    }
    history
}

fn top_left(cells: &Cells) -> (i64, i64) {
    let least = |axis: fn(&(i64, i64)) -> i64| cells.iter().map(axis).min().unwrap();
    (least(|cell| cell.0), least(|cell| cell.1))
}

fn moved(cells: &Cells, (right, down): (i64, i64)) -> Cells {
    cells.iter().map(|(x, y)| (x + right, y + down)).collect()
}

fn normalised(cells: &Cells) -> Cells {
    let (left, top) = top_left(cells);
    moved(cells, (-left, -top))
}

fn size(cells: &Cells) -> [u32; 2] {
    let cells = normalised(cells);
    let side = |axis: fn(&(i64, i64)) -> i64| cells.iter().map(axis).max().unwrap() as u32 + 1;
    [side(|cell| cell.0), side(|cell| cell.1)]
}

fn orientations(cells: &Cells) -> impl Iterator<Item = Cells> {
    (0..8).map(|bits| {
        let turn = |&(x, y): &(i64, i64)| {
            let (x, y) = if bits & 4 == 0 { (x, y) } else { (y, x) };
            (
                if bits & 1 == 0 { x } else { -x },
                if bits & 2 == 0 { y } else { -y },
            )
        };
        normalised(&cells.iter().map(turn).collect())
    })
}

fn statistics_of(file: &str) -> Statistics {
    match identity_within(file, Limits::new()) {
        Identity::Periodic {
            statistics: Some(statistics),
            ..
        } => *statistics,
        other => panic!("{file}: {other:?}"),
    }
}

/// Checks each statistic against its definition.
fn check_statistics(pattern: &Pattern, motion: Motion, found: &Statistics) {
    let history = history(pattern, motion.period());
    let (phases, period) = (&history[1..], motion.period() as usize);
    let changes = history.windows(2).map(|pair| (&pair[0] ^ &pair[1]).len());
    assert_eq!(found.heat, changes.sum::<usize>() as f64 / period as f64);
    let populations = || phases.iter().map(|cells| cells.len() as u32);
    assert_eq!(Some(found.min_population), populations().min());
    assert_eq!(Some(found.max_population), populations().max());

    let ever_alive: Cells = phases.iter().flatten().copied().collect();
    let own_period = |cell| {
        let states: Vec<_> = phases.iter().map(|cells| cells.contains(cell)).collect();
        let repeats = |lag: &usize| (0..period).all(|at| states[at] == states[(at + lag) % period]);
        (1..=period).find(repeats).unwrap()
    };
    let own_periods: Vec<_> = ever_alive.iter().map(own_period).collect();
    let fraction = |least: usize| {
        let count = own_periods.iter().filter(|&&own| own >= least).count();
        (!motion.is_spaceship()).then_some(count as f64 / ever_alive.len() as f64)
    };
    assert_eq!(found.volatility, fraction(2));
    assert_eq!(found.strict_volatility, fraction(period.max(2)));
    let largest = |axis: usize| phases.iter().map(|cells| size(cells)[axis]).max().unwrap();
    let bounding_box = if motion.is_spaceship() {
        [0, 1].map(largest)
    } else {
        size(&ever_alive)
    };
    assert_eq!(found.bounding_box, bounding_box);

    for rule in found.rule_range.iter().flatten() {
        assert_eq!(rule.to_string().parse().as_ref(), Ok(rule));
        let same = Pattern::new(pattern.cells().clone(), rule.clone(), Topology::Unbounded);
        let same = same.unwrap().with_generation(pattern.generation().clone());
        assert_eq!(self::history(&same, motion.period()), history, "{rule}");
    }

    if !pattern.rule().is_isotropic() {
        return;
    }
    assert!(found.rule_range.is_some());
    let stride = 1 + usize::from(pattern.rule().has_blinking_background());
    let turned: Vec<_> = orientations(&history[0]).collect();
    let mut generations = (stride..=period).step_by(stride);
    let modulus = generations.find(|&at| turned.contains(&normalised(&history[at])));
    assert_eq!(Some(found.modulus as usize), modulus);
    let order = turned.iter().filter(|&cells| *cells == turned[0]).count();
    assert_eq!(found.symmetry[1..2], order.to_string());
}

/// Checks that `cells` consist of exactly `objects`: each object must be among the cells, at its
/// place, in some phase and orientation. Works only in isotropic rules without `B0`.
fn check_places(cells: &Cells, objects: &[Object], rule: &Rule) {
    let mut covered = Cells::new();
    for Object {
        apgcode,
        top_left,
        motion,
    } in objects
    {
        let alone = Pattern::new(apgcode.cells(rule), rule.clone(), Topology::Unbounded).unwrap();
        let corner = [top_left.x(), top_left.y()].map(|at| i64::try_from(at).unwrap());
        let phases = history(&alone, motion.period());
        let placed =
            (phases.iter().flat_map(orientations)).map(|shape| moved(&shape, corner.into()));
        let present: Vec<_> = placed.filter(|shape| shape.is_subset(cells)).collect();
        assert!(!present.is_empty(), "{apgcode} at {top_left:?}");
        covered.extend(present.into_iter().flatten());
    }
    assert_eq!(covered, *cells);
}

#[test]
fn the_statistics_of_the_reference_objects_are_those_of_a_plain_stepper() {
    let path = concat!(
        env!("CARGO_MANIFEST_DIR"),
        "/../../tests/reference/life/census/objects.tsv"
    );
    for row in std::fs::read_to_string(path).unwrap().lines().skip(1) {
        let pattern: Pattern = row.split('\t').next().unwrap().parse().unwrap();
        let identity = identify(&pattern, Limits::new(), |_| Continue(())).unwrap();
        let Identity::Periodic {
            motion,
            statistics: Some(statistics),
            ..
        } = identity
        else {
            panic!("{row}: {identity:?}");
        };
        check_statistics(&pattern, motion, &statistics);
    }
}

#[test]
fn rule_ranges_hold_only_the_transitions_that_occur() {
    for (file, expected) in [
        ("xs4_33", ["B/S3a", "B1e2-a345678/S012345678"]),
        ("xp2_3/B2/S34H", ["B2-p/SH", "B23456/S23456H"]),
        ("xp2_7", ["B3i/S2i", "B2-a345678/S01c2345678"]),
        (
            "xs4_33/B0123478/S01234678",
            ["B0/S6a7c8", "B012345-a678/S012345678"],
        ),
    ] {
        let range = statistics_of(file).rule_range.unwrap();
        assert_eq!(range.map(|rule| rule.to_string()), expected);
    }
}

#[test]
fn each_symmetry_has_catagolues_name() {
    // Each of these shapes is a still life in its rule.
    let square = [
        ("C1", "3o$o!"),
        ("C2_1", "o$5o$4bo!"),
        ("C2_2", "2o$b2o!"),
        ("C2_4", "2o3$2b2o!"),
        ("C4_1", "bo$4bo2$o$3bo!"),
        ("C4_4", "bo$3bo$o$2bo!"),
        ("D2_+1", "3o$bo!"),
        ("D2_+1", "o$2o$o!"),
        ("D2_+2", "4o$b2o!"),
        ("D2_+2", "o$obo$obo$o!"),
        ("D2_x", "2o$o!"),
        ("D4_+1", "3o!"),
        ("D4_+2", "2o!"),
        ("D4_+4", "4o$4o!"),
        ("D4_x1", "o2$2bo!"),
        ("D4_x4", "o$bo!"),
        ("D8_1", "o!"),
        ("D8_4", "2o$2o!"),
    ];
    let hexagonal = [
        ("C1", "3o$o!"),
        ("C2_1", "o$5o$4bo!"),
        ("C2_4", "4o$5b4o!"),
        ("D2_xo", "2obo!"),
        ("D2_x", "3o$b2o!"),
        ("D4_x1", "3o!"),
        ("D4_x4", "2o!"),
        ("D6_1o", "o$b2o$bo!"),
        ("D6_3", "2o$bo!"),
        ("D6_1", "o2bo3$3bo!"),
        ("D12", "o!"),
    ];
    for (rule, cases) in [("B/S012345678", &square[..]), ("B/S012345H", &hexagonal)] {
        for (name, cells) in cases {
            let file = format!("#R {rule}\n{cells}");
            assert_eq!(statistics_of(&file).symmetry, *name, "{file}");
        }
    }
}

#[test]
fn the_cells_may_repeat_later_than_the_population() {
    let identity = identity_within("4bo$4b2o$2ob2o$o!", Limits::new());
    assert!(matches!(
        identity,
        Identity::Settles {
            at: 7467,
            lifespan: 7468,
            ..
        }
    ));
}

#[test]
fn a_guns_period_is_that_of_its_cells() {
    // The pinwheel has period 4, and the same population in every phase.
    let [gun, pinwheel] = [plain::GLIDER_GUN, "xp4_gg0g88bbgz11078c9a7066zy033"]
        .map(|file| history(&file.parse().unwrap(), 0).remove(0));
    let cells = gun.into_iter().chain(moved(&pinwheel, (0, -20))).collect();
    let pattern = Pattern::new(cells, Rule::CONWAY, Topology::Unbounded).unwrap();
    let identity = identify(&pattern, Limits::new(), |_| Continue(())).unwrap();
    assert!(
        matches!(
            identity,
            Identity::Grows {
                period: 60,
                gain: 10.0,
                is_proven: true,
                ..
            }
        ),
        "{identity:?}"
    );
}

#[test]
fn a_period_is_checked_and_reduced() {
    let check = |file: &str, period| {
        let (pattern, period) = (file.parse().unwrap(), NonZeroU32::new(period).unwrap());
        identify_with_period(&pattern, period, |_| Continue(())).unwrap()
    };
    for (file, multiple) in [
        ("xq4_153", 1 << 30),
        ("xp15_4r4z4r4", 900),
        ("xs4_33", 7),
        ("!", 1),
    ] {
        assert_eq!(
            check(file, multiple),
            Some(identity_within(file, Limits::new()))
        );
    }
    assert_eq!(check("xq4_153", 6), None);
    assert_eq!(check("6bo$2o$bo3b3o!", 200), None);

    // These gliders are too far apart to be run one generation at a time.
    let Some(Identity::Periodic {
        motion,
        apgcode: None,
        ..
    }) = check("bo$2bo$3o900000000$bo$2bo$3o!", 12)
    else {
        panic!("it repeats");
    };
    assert_eq!((motion.period(), motion.displacement()), (4, (1, 1)));

    let soup = Pattern::random(200, 1).unwrap();
    let stopped = identify_with_period(&soup, NonZeroU32::MAX, |_| Break(()));
    assert!(matches!(
        stopped,
        Ok(Some(Identity::Undecided {
            limit: Limit::Cancelled,
            ..
        }))
    ));
}

proptest! {
    #![proptest_config(plain::seeded(300))]

    #[test]
    fn every_answer_is_true_of_the_plain_stepper(
        rule in prop_oneof![3 => prop::sample::select(&RULES[..]).prop_map(|rule| rule.parse().unwrap()), 1 => plain::any_rule()],
        start in prop::collection::btree_set((-2..3_i64, 7..12_i64), 1..16),
        first in 0..2_u64,
    ) {
        let pattern = Pattern::new(start.iter().copied().collect(), rule.clone(), Topology::Unbounded).unwrap();
        let pattern = pattern.with_generation(first.into());
        let identity = identify(&pattern, Limits::generations(64), |_| Continue(())).unwrap();
        let has_plain_places = rule.is_isotropic() && !rule.fills_empty_space();
        match identity {
            Identity::Periodic { motion, objects, statistics, .. } => {
                let (right, down) = motion.displacement();
                let end = history(&pattern, motion.period()).pop();
                prop_assert_eq!(end, Some(moved(&start, (right.into(), down.into()))));
                check_statistics(&pattern, motion, &statistics.unwrap());
                if has_plain_places {
                    check_places(&start, &objects.unwrap(), &rule);
                }
            }
            Identity::Dies { at } => {
                prop_assert_eq!(history(&pattern, at).iter().position(Cells::is_empty), Some(at as usize));
            }
            Identity::Settles { at, lifespan, objects } => {
                let period = common_period(objects.iter().map(|object| object.motion.period())).unwrap();
                let history = history(&pattern, 64 + period);
                let (at, lifespan, period) = (at as usize, lifespan as usize, period as usize);
                let last_that = |differ: fn(&Cells, &Cells) -> bool| {
                    iter::zip(&history, &history[period..]).rposition(|(now, later)| differ(now, later))
                };
                prop_assert_eq!(last_that(|now, later| now.len() != later.len()), at.checked_sub(1));
                if has_plain_places {
                    check_places(&history[lifespan], &objects, &rule);
                }
                // The ash has no spaceship, or is a single one.
                let motions: BTreeSet<_> = objects.iter().map(|object| object.motion.displacement()).collect();
                if motions == [(0, 0)].into() {
                    prop_assert_eq!(last_that(|now, later| now != later), lifespan.checked_sub(1));
                } else if objects.len() == 1 {
                    prop_assert_eq!(last_that(|now, later| normalised(now) != normalised(later)), lifespan.checked_sub(1));
                }
            }
            _ => {}
        }
    }
}
