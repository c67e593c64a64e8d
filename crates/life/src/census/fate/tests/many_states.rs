//! Tests of Generations rules, and of the families in which only the motion is found.

use std::num::NonZeroU32;
use std::ops::ControlFlow::Continue;

use proptest::prelude::*;

use crate::Rule;
use crate::census::fate::Classifier;
use crate::census::fate::plane::Plane;
use crate::census::identify::to_shape;
use crate::census::shape::states;
use crate::census::tests::identity_within;
use crate::census::{Identity, Limits, Motion, identify, identify_with_period};
use crate::pattern::{Cells, Pattern, Topology};
use crate::plain::{self, States};

fn pattern(cells: &States, rule: &Rule) -> Pattern {
    let cells = Cells::from_states(cells.clone());
    Pattern::new(cells, rule.clone(), Topology::Unbounded).unwrap()
}

fn identity_of(cells: &States, rule: &Rule) -> Identity {
    identify(&pattern(cells, rule), Limits::generations(80), |_| {
        Continue(())
    })
    .unwrap()
}

fn step(cells: &States, rule: &Rule) -> States {
    plain::step_states(cells, rule, Topology::Unbounded)
}

fn motion_of(identity: &Identity) -> Option<Motion> {
    match identity {
        Identity::Periodic { motion, .. } => Some(*motion),
        _ => None,
    }
}

/// Returns a number of states, and cells in those states. Most of the cells are alive.
fn soup(state_counts: &'static [u8], side: i64) -> impl Strategy<Value = (u8, States)> {
    prop::sample::select(state_counts).prop_flat_map(move |count| {
        let state = prop_oneof![2 => Just(1), 1 => 1..count];
        let cells =
            prop::collection::btree_map((0..side, 0..side), state, 1..(side * side) as usize);
        (Just(count), cells)
    })
}

#[test]
fn generations_objects_have_lifelibs_codes() {
    for (file, code) in [
        ("#R /2/3\n2A$2B!", "xq1_03_3"),
        ("#R 345/2/4\nABC$ABC!", "xq1_11_66_22"),
        ("#R 1256/34/7\n2A$.EA$.2A!", "xp7_156_02_02"),
        ("#R 1256/34/7\n2A!", "xs2_3"),
    ] {
        for file in [
            file,
            &format!("{code}/{}", file.parse::<Pattern>().unwrap().rule()),
        ] {
            let Identity::Periodic { apgcode, .. } = identity_within(file, Limits::new()) else {
                panic!("{file} repeats");
            };
            assert_eq!(apgcode.unwrap().as_str(), code);
        }
    }
}

#[test]
fn every_family_has_a_period_and_a_displacement() {
    for (rule, cells, period, displacement) in [
        ("WireWorld", ".CBA$C3.C$.3C!", 8, (0, 0)),
        ("R2,C0,M1,S9..12,B4..4,NM", "bobo$o$$o$bobo!", 2, (-1, 0)),
        ("LifeHistory", ".C$2.A$3A.D!", 4, (1, 1)),
        ("LifeSuper", "3A5.F!", 2, (0, 0)),
    ] {
        let pattern: Pattern = format!("x = 0, y = 0, rule = {rule}\n{cells}")
            .parse()
            .unwrap();
        let found = identify(&pattern, Limits::new(), |_| Continue(())).unwrap();
        let multiple = NonZeroU32::new(period * 6).unwrap();
        let checked = identify_with_period(&pattern, multiple, |_| Continue(())).unwrap();
        assert_eq!(checked.as_ref(), Some(&found), "{rule}");
        let motion = motion_of(&found).unwrap();
        assert_eq!(
            (motion.period(), motion.displacement()),
            (period, displacement),
            "{rule}"
        );
    }
}

proptest! {
    #![proptest_config(plain::seeded(100))]

    #[test]
    fn the_plane_runs_generations_rules(
        live_rule in prop::sample::select(&["345/2", "23/3", "2-a4/2ce3", "/2"][..]),
        (count, mut cells) in soup(&[3, 4, 5, 6, 10, 255], 20),
    ) {
        let rule: Rule = format!("{live_rule}/{count}").parse().unwrap();
        let (shape, corner) = to_shape(pattern(&cells, &rule).cells(), Limits::new()).unwrap();
        let [left, top] = [corner.x(), corner.y()].map(|at| i64::try_from(at).unwrap());
        let (mut plane, mut classifier) = (Plane::new(&shape, false), Classifier::new(&rule));
        for _ in 0..12 {
            plane.step(classifier.rule());
            cells = step(&cells, &rule);
            let shape = plane.cells();
            let found = states(&shape).map(|(cell, state)| ((left + i64::from(cell.x), top + i64::from(cell.y)), state));
            prop_assert_eq!(&found.collect::<States>(), &cells);
            prop_assert_eq!(plane.population() as usize, cells.len());
        }
    }

    /// The same rule is written in two families, which `identify` treats in different ways.
    #[test]
    fn both_methods_agree(
        (counts, ranges) in prop::sample::select(&[("345/2", "S3..5,B2..2"), ("123/3", "S1..3,B3..3"), ("234/34", "S2..4,B3..4")][..]),
        (count, cells) in soup(&[3, 4, 6], 4),
    ) {
        let rule: Rule = format!("{counts}/{count}").parse().unwrap();
        let twin: Rule = format!("R1,C{count},M0,{ranges},NM").parse().unwrap();
        match (identity_of(&cells, &rule), identity_of(&cells, &twin)) {
            (Identity::Undecided { .. }, _) | (Identity::Settles { .. }, Identity::Undecided { .. }) => {}
            (Identity::Settles { at, lifespan, .. }, Identity::BecomesPeriodic { at: twins_at, lifespan: twins, motion }) => {
                prop_assert_eq!((at, lifespan), (twins_at, twins));
                let later = (0..lifespan).fold(cells, |cells, _| step(&cells, &rule));
                let Identity::Periodic { motion: found, statistics: Some(statistics), .. } = identity_of(&later, &rule) else {
                    panic!("it repeats from generation {lifespan}");
                };
                prop_assert_eq!(found, motion);
                let (mut now, mut changes) = (later, 0);
                for _ in 0..motion.period() {
                    let next = step(&now, &rule);
                    for rule in statistics.rule_range.as_ref().unwrap() {
                        prop_assert_eq!(&step(&now, rule), &next);
                    }
                    changes += now.iter().filter(|&(cell, state)| next.get(cell) != Some(state)).count();
                    changes += next.keys().filter(|cell| !now.contains_key(cell)).count();
                    now = next;
                }
                prop_assert_eq!(statistics.heat, changes as f64 / f64::from(motion.period()));
            }
            (Identity::Periodic { motion, .. }, twins) => prop_assert_eq!(Some(motion), motion_of(&twins)),
            (identity, twins) => prop_assert_eq!(identity, twins),
        }
    }
}
