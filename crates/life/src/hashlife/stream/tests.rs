use std::ops::ControlFlow::{Break, Continue};

use proptest::collection::vec;
use proptest::prelude::*;

use crate::Rule;
use crate::hashlife::{HashLife, OutOfMemory};
use crate::pattern::{Cells, Point};
use crate::plain::{self, Ship};

const PLENTY: usize = 1 << 30;

fn start(cells: &plain::Cells, rule: &Rule, memory: usize) -> HashLife {
    HashLife::new(&cells.iter().copied().collect::<Cells>(), rule, memory)
}

fn live_cells(engine: &HashLife) -> plain::Cells {
    engine.to_cells().to_vec().into_iter().collect()
}

fn plain_jump(engine: &mut HashLife, generations: u64) {
    let flow = engine.jump(&generations.into(), |_| Continue::<()>(()));
    assert_eq!(flow, Ok(Continue(())));
}

fn stream_jump(engine: &mut HashLife, generations: u64) {
    let flow = engine.stream_jump(&generations.into(), |_| Continue::<()>(()));
    assert_eq!(flow, Ok(Continue(())));
}

/// Two or three streams, which start beside each other or meet head-on, and perhaps some debris.
/// The gaps include collisions, near misses, and gaps that [`Lanes`](super::lanes::Lanes) hides.
fn any_scene(ships: usize) -> impl Strategy<Value = plain::Cells> {
    let gap = || prop_oneof![3 => -24..24_i64, 2 => -150..150_i64, 1 => 480..540_i64];
    let stream = (gap(), -300..400_i64, 1..=ships, any::<u64>());
    let debris = vec(
        (-200..200_i64, -200..200_i64, 2..6_usize, any::<u64>()),
        1..3,
    );
    let ship = prop_oneof![2 => Just(Ship::Glider), 1 => Just(Ship::Lightweight)];
    let parts = (ship, vec(stream, 2..4), prop::option::weighted(0.3, debris));
    (parts, any::<[bool; 2]>()).prop_map(|((ship, streams, debris), [mirror, transpose])| {
        let mut cells = plain::Cells::new();
        for (index, (lane, lead, count, seed)) in streams.into_iter().enumerate() {
            let (lane, way) = [(0, 1), (lane, -1), (2 * lane, 1)][index];
            let stream = ship.stream(count, lane, lead, seed);
            cells.extend(stream.map(|(x, y)| (way * x, way * y)));
        }
        for (left, top, side, seed) in debris.unwrap_or_default() {
            let corner = Point::new(left, top);
            cells.extend(Cells::from_grid(&plain::soup(side, side, 0.6, seed), &corner).to_vec());
        }
        let mirrored = cells
            .into_iter()
            .map(|(x, y)| (if mirror { -x } else { x }, y));
        (mirrored.map(|(x, y)| if transpose { (y, x) } else { (x, y) })).collect()
    })
}

proptest! {
    #![proptest_config(plain::seeded(12))]

    #[test]
    fn agrees_with_the_plain_stepper(cells in any_scene(3), jumps in [1..200_u64, 1..400]) {
        let mut engine = start(&cells, &Rule::CONWAY, PLENTY);
        jumps.iter().for_each(|&generations| stream_jump(&mut engine, generations));
        let expected = plain::advance_unbounded(&cells, &Rule::CONWAY, jumps.iter().sum());
        prop_assert_eq!(live_cells(&engine), expected);
    }
}

proptest! {
    #![proptest_config(plain::seeded(400))]

    #[test]
    fn agrees_with_hashlife_and_can_take_turns_with_it(
        cells in any_scene(12),
        jumps in vec((prop_oneof![1..1500_u64, (0..12_u32).prop_map(|power| 1 << power)], 0..6), 1..5),
    ) {
        let [mut engine, mut expected] = [(); 2].map(|()| start(&cells, &Rule::CONWAY, PLENTY));
        for (generations, turn) in jumps {
            match turn {
                0 => plain_jump(&mut engine, generations),
                _ => stream_jump(&mut engine, generations),
            }
            plain_jump(&mut expected, generations);
            prop_assert_eq!(live_cells(&engine), live_cells(&expected));
        }
    }
}

#[test]
fn two_ships_that_meet_head_on_pass_or_collide_as_they_should_on_every_lane() {
    for ship in [Ship::Glider, Ship::Lightweight] {
        for (lane, seed) in (-20..20).flat_map(|lane| (0..16).map(move |seed| (lane, seed))) {
            let oncoming = ship.stream(1, lane, 100, seed + 16).map(|(x, y)| (-x, -y));
            // A distant block moves the corner of the tree, and so the borders between squares.
            let block =
                [(0, 0), (1, 0), (0, 1), (1, 1)].map(|(x, y)| (x - 3000 - seed as i64, y - 1000));
            let cells = ship
                .stream(1, 0, 100, seed)
                .chain(oncoming)
                .chain(block)
                .collect();
            let [mut engine, mut expected] = [(); 2].map(|()| start(&cells, &Rule::CONWAY, PLENTY));
            stream_jump(&mut engine, 32);
            stream_jump(&mut engine, 768);
            plain_jump(&mut expected, 800);
            assert_eq!(live_cells(&engine), live_cells(&expected), "{lane} {seed}");
        }
    }
}

#[test]
fn passing_streams_cost_far_less_than_by_hashlife_and_are_recognised() {
    for (ship, gap) in [
        (Ship::Glider, 90),
        (Ship::Lightweight, 72),
        (Ship::Lightweight, 48),
    ] {
        let cells = ship.two_way_traffic(1000, gap);
        let [mut engine, mut expected] = [(); 2].map(|()| start(&cells, &Rule::CONWAY, PLENTY));
        stream_jump(&mut engine, 1 << 15);
        plain_jump(&mut expected, 1 << 15);
        assert_eq!(live_cells(&engine), live_cells(&expected));
        assert!(3 * engine.work() < expected.work());
        assert!(engine.passes() > 0);
        assert!(!expected.suits_streams(0));
        assert!(expected.suits_streams(u64::MAX));
    }
}

#[test]
fn a_single_stream_is_left_to_hashlife() {
    let cells = Ship::Glider.stream(500, 0, 0, 1).collect();
    let mut engine = start(&cells, &Rule::CONWAY, PLENTY);
    plain_jump(&mut engine, 4096);
    assert!(!engine.suits_streams(u64::MAX));
}

#[test]
fn other_rules_and_deep_trees_are_left_to_hashlife() {
    let cells = Ship::Glider.two_way_traffic(30, 90);
    for (rule, generations) in [("B34/S23", 50), ("B3/S23", 1_u128 << 80)] {
        let generations = num_bigint::BigUint::from(generations);
        let [mut engine, mut expected] =
            [(); 2].map(|()| start(&cells, &rule.parse().unwrap(), PLENTY));
        let flow = engine.stream_jump(&generations, |_| Continue::<()>(()));
        assert_eq!(flow, expected.jump(&generations, |_| Continue(())));
        assert!(engine.to_cells() == expected.to_cells());
        assert_eq!(engine.work(), expected.work());
        assert!(!engine.suits_streams(u64::MAX));
    }
}

#[test]
fn a_jump_that_is_given_up_leaves_the_cells_and_can_be_made_again() {
    let cells = Ship::Glider.two_way_traffic(300, 90);
    let [mut engine, mut expected] = [(); 2].map(|()| start(&cells, &Rule::CONWAY, PLENTY));
    for (generations, allowed) in [(999, 0), (1024, 20_000), (5000, 9000)] {
        let check = |work| {
            if work > allowed {
                Break(7)
            } else {
                Continue(())
            }
        };
        assert_eq!(engine.stream_jump(&generations.into(), check), Ok(Break(7)));
        assert_eq!(live_cells(&engine), live_cells(&expected));
        stream_jump(&mut engine, generations);
        plain_jump(&mut expected, generations);
    }
    assert_eq!(live_cells(&engine), live_cells(&expected));
}

#[test]
fn memory_stays_under_the_limit_and_a_jump_that_does_not_fit_leaves_the_cells() {
    const LIMIT: usize = 4 << 20;
    let mut cells = Ship::Glider.two_way_traffic(40, 90);
    let corner = Point::new(0, 0);
    cells.extend(Cells::from_grid(&plain::soup(200, 200, 0.4, 1), &corner).to_vec());
    let [mut tight, mut roomy] = [LIMIT, PLENTY].map(|limit| start(&cells, &Rule::CONWAY, limit));
    let flow = tight.stream_jump(&4000_u32.into(), |_| Continue::<()>(()));
    assert_eq!(flow, Err(OutOfMemory));
    assert_eq!(live_cells(&tight), cells);
    for _ in 0..40 {
        assert!(tight.store.bytes() + tight.streams.bytes() <= LIMIT);
        stream_jump(&mut tight, 100);
    }
    plain_jump(&mut roomy, 4000);
    assert_eq!(live_cells(&tight), live_cells(&roomy));
}
