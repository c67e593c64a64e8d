use super::*;
use crate::Rule;
use crate::pattern::Point;
use crate::plain::{self, Ship};
use crate::simulation::Progress;

/// Runs `cells` to the end, and checks them against plain HashLife. Returns the methods used
/// in order, and the work as a share of plain HashLife's.
fn check(
    cells: &plain::Cells,
    method: Method,
    generations: u64,
    memory: usize,
) -> (Vec<&'static str>, f64) {
    let cells: Cells = cells.iter().copied().collect();
    let options = Options::new().memory(memory);
    let mut run = HashLifeRun::new(&cells, (&Rule::CONWAY).into(), &options);
    run.method = method;
    let (mut generation, mut on_progress) = (BigUint::ZERO, |_: &Progress| Continue(()));
    let mut request = Request::new(&mut generation, generations.into(), &mut on_progress);
    let (mut budget, mut methods) = (Budget::new(1), Vec::new());
    budget.rule_out_tiles();
    while !request.is_done() {
        let end = run.advance(&mut request, &mut budget, u64::MAX);
        assert!(matches!(end, SliceEnd::Advanced));
        methods.push(match run.method {
            Method::Plain { .. } => "plain",
            Method::Streams { longest: None, .. } => "streams",
            Method::Streams { .. } => "shorter streams",
        });
    }
    methods.dedup();

    let mut plain = HashLife::new(&cells, &Rule::CONWAY, usize::MAX);
    let flow = plain.jump(&generations.into(), |_| Continue::<()>(()));
    assert_eq!(flow, Ok(Continue(())));
    assert_eq!(run.to_cells().to_vec(), plain.to_cells().to_vec());
    (methods, run.engine.work() as f64 / plain.work() as f64)
}

#[test]
fn passing_streams_move_to_streamlife() {
    let (methods, share) = check(
        &Ship::Glider.two_way_traffic(1500, 90),
        Method::START,
        50_001,
        1 << 30,
    );
    assert_eq!(methods, ["plain", "streams"]);
    assert!(share < 0.5, "{share}");
}

#[test]
fn streams_that_meet_in_the_middle_of_a_long_jump_interrupt_it() {
    let ships = |lane, seed| Ship::Glider.stream(1200, lane, 300_000, seed);
    let cells = ships(0, 1).chain(ships(90, 2).map(|(x, y)| (-x, -y)));
    let (methods, share) = check(&cells.collect(), Method::START, 1 << 21, 1 << 30);
    assert_eq!(methods, ["plain", "streams"]);
    assert!(share < 0.5, "{share}");
}

fn streams_until(deadline: u64) -> Method {
    Method::Streams {
        plain_rate: f64::INFINITY,
        deadline,
        longest: None,
    }
}

#[test]
fn streamlife_hands_back_when_no_streams_pass_or_no_jump_fits() {
    let soup = Cells::from_grid(&plain::soup(400, 400, 0.4, 1), &Point::new(0, 0));
    let cells = soup.to_vec().into_iter().collect();
    for (deadline, memory) in [(1 << 19, 1 << 30), (u64::MAX, 3 << 20)] {
        let (methods, _) = check(&cells, streams_until(deadline), 2000, memory);
        assert_eq!(methods, ["streams", "plain"]);
    }
}

#[test]
fn streamlife_makes_shorter_jumps_in_little_memory() {
    let too_close_to_separate = Ship::Glider.two_way_traffic(500, 20);
    let (methods, _) = check(
        &too_close_to_separate,
        streams_until(u64::MAX),
        20_000,
        6 << 20,
    );
    assert_eq!(methods, ["streams", "shorter streams"]);
}
