use std::ops::ControlFlow::{Break, Continue};

use proptest::prelude::*;

use super::*;
use crate::kernel::Kernel;
use crate::pattern::Point;
use crate::plain::GLIDER;
use crate::{Rule, plain};

const PLENTY: usize = 1 << 30;

fn soup(side: usize, seed: u64) -> Cells {
    Cells::from_grid(&plain::soup(side, side, 0.4, seed), &Point::new(-5, 3))
}

fn jump(engine: &mut HashLife, generations: impl Into<BigUint>) {
    let flow = engine.jump(&generations.into(), |_| Continue::<()>(()));
    assert_eq!(flow, Ok(Continue(())));
}

fn live_cells(engine: &HashLife) -> plain::Cells {
    engine.to_cells().to_vec().into_iter().collect()
}

proptest! {
    #![proptest_config(plain::seeded(30))]

    #[test]
    fn agrees_with_the_plain_stepper_on_every_instruction_set(
        rule in plain::any_life_like(),
        side in 0..30_usize,
        seed: u64,
        jumps in prop::array::uniform2(1..20_u64),
    ) {
        let start = soup(side, seed);
        let expected = start.to_vec().into_iter().collect();
        let expected = plain::advance_unbounded(&expected, &rule, jumps.iter().sum());
        for kernel in Kernel::best_and_baseline(&rule) {
            let mut engine = HashLife::new(&start, kernel, PLENTY);
            jumps.iter().for_each(|&generations| jump(&mut engine, generations));
            prop_assert_eq!(&live_cells(&engine), &expected);
        }
    }
}

#[test]
fn the_padding_holds_a_pattern_that_grows_at_the_speed_of_light() {
    let rule: Rule = "B12345678/S012345678".parse().unwrap();
    let corners: Cells = [(0, 0), (63, 63)].into_iter().collect();
    for generations in [1, 31, 32, 33, 63, 64, 65, 127, 128, 129, 1 << 40] {
        let mut engine = HashLife::new(&corners, &rule, PLENTY);
        jump(&mut engine, generations as u64);
        let bounds = engine.to_cells().bounds().unwrap();
        assert_eq!(bounds.top_left(), &Point::new(-generations, -generations));
        assert_eq!(
            bounds.bottom_right(),
            &Point::new(63_i64 + generations, 63 + generations)
        );
    }
}

#[test]
fn a_deep_tree_needs_no_deep_stack() {
    let run = || {
        let distance = BigUint::from(3_u8).pow(2000);
        let mut engine = HashLife::new(&GLIDER.into_iter().collect(), &Rule::CONWAY, PLENTY);
        jump(&mut engine, &distance * 4_u8);
        let cells = engine.to_cells();
        assert_eq!(cells.population(), 5_u8.into());
        assert_eq!(
            cells.bounds().unwrap().top_left(),
            &Point::new(distance.clone(), distance)
        );
    };
    let thread = std::thread::Builder::new().stack_size(128 << 10).spawn(run);
    thread.unwrap().join().unwrap();
}

#[test]
fn collections_keep_to_the_limit_and_change_no_cell() {
    const LIMIT: usize = 3 << 20;
    let [mut roomy, mut tight] =
        [PLENTY, LIMIT].map(|limit| HashLife::new(&soup(400, 1), &Rule::CONWAY, limit));
    for generations in [1000_u32, 77, 77, 1024] {
        jump(&mut roomy, generations);
        jump(&mut tight, generations);
        assert_eq!(live_cells(&tight), live_cells(&roomy));
        assert!(tight.store.bytes() <= LIMIT);
    }
    assert!(roomy.store.bytes() > 3 * LIMIT);
}

#[test]
fn a_jump_that_is_given_up_leaves_the_cells_and_can_be_made_again() {
    let [mut whole, mut broken] =
        [PLENTY, 3 << 20].map(|limit| HashLife::new(&soup(400, 2), &Rule::CONWAY, limit));
    let start = live_cells(&whole);
    for (generations, allowed) in [(999_u32, 0), (1024, 150_000), (999, 20_000)] {
        let check = |work| {
            if work > allowed {
                Break(())
            } else {
                Continue(())
            }
        };
        assert_eq!(broken.jump(&generations.into(), check), Ok(Break(())));
        assert_eq!(live_cells(&broken), start);
    }
    jump(&mut whole, 999_u32);
    jump(&mut broken, 999_u32);
    assert_eq!(live_cells(&broken), live_cells(&whole));
}

#[test]
fn too_little_memory_leaves_the_cells() {
    let mut engine = HashLife::new(&soup(600, 3), &Rule::CONWAY, 300 << 10);
    let start = live_cells(&engine);
    assert_eq!(
        engine.jump(&500_u32.into(), |_| Continue::<()>(())),
        Err(OutOfMemory)
    );
    assert_eq!(live_cells(&engine), start);
}

#[test]
fn a_jump_that_was_made_before_costs_nothing() {
    let blinker = [(0, 0), (1, 0), (2, 0)].into_iter().collect();
    let mut engine = HashLife::new(&blinker, &Rule::CONWAY, PLENTY);
    jump(&mut engine, 1_000_006_u32);
    let work = engine.work();
    jump(&mut engine, 1_000_006_u32);
    assert_eq!(engine.work(), work);
}
