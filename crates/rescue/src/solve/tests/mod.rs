//! Compares the solver, and each of its methods alone, with brute force and with the naive plan.

pub(super) mod brute_force;
mod naive;

use proptest::prelude::*;
use proptest::test_runner::RngSeed;

use self::brute_force::{best_by_bursts, best_by_rules};
use super::ablation::Part;
use super::exact::BranchAndBound;
use super::fixtures::{LARGE, MapKind, SMALL, TINY, alone, read};
use super::heuristics::annealing::Annealing;
use super::heuristics::insertion::Insertion;
use super::heuristics::multi_start::{LocalSearch, MultiStart};
use super::heuristics::one_lap::OneLap;
use super::*;

pub(super) fn search_exactly(search: &mut Search) {
    let mut tree = BranchAndBound::new(search).unwrap();
    while tree.work_left().is_some() {
        assert!(search.has_effort_left(), "the map is too hard for a test");
        tree.round(Work::MAX, search);
    }
}

fn two_turns<L: LocalSearch>(search: &mut Search) {
    let mut starts = MultiStart::new(L::set_up(Work::MAX, search).unwrap(), None);
    starts.run(2_000_000, search);
    starts.run(2_000_000, search);
}

fn solve_at(effort: f64, map: &Map) -> Solution {
    Solver::new().effort(effort).solve(map).unwrap()
}

fn stats_of(solution: &Solution, method: Method) -> MethodStats {
    solution.stats()[method as usize]
}

fn on_threads<T: Send>(threads: usize, job: impl FnOnce() -> T + Send) -> T {
    let pool = rayon::ThreadPoolBuilder::new().num_threads(threads);
    pool.build().unwrap().install(job)
}

fn check_proofs(map: &Map, best: Option<Score>) {
    let solution = Solver::new().effort(0.02).solve(map).ok();
    assert_eq!(solution.as_ref().map(Solution::score), best);
    let (Some(best), Some(solution)) = (best, solution) else {
        return;
    };
    assert!(solution.is_optimal() && solution.are_tie_breaks_proven());
    assert_eq!(alone(map, search_exactly), Some((best, best.total())));
}

proptest! {
    #![proptest_config(ProptestConfig {
        cases: 60,
        rng_seed: RngSeed::Fixed(3),
        failure_persistence: None,
        ..ProptestConfig::default()
    })]

    #[test]
    fn tiny_maps_agree_with_brute_force(seed: u64) {
        let map = TINY.map(seed);
        let best = best_by_rules(&map);
        prop_assert_eq!(best_by_bursts(&map), best);
        check_proofs(&map, best);
    }

    #[test]
    fn small_maps_agree_with_a_search_of_every_queue(seed: u64) {
        let map = SMALL.map(seed);
        check_proofs(&map, best_by_bursts(&map));
    }

    #[test]
    fn no_shape_and_no_limit_gives_worse_than_the_naive_plan(
        (seed, rows, columns) in (any::<u64>(), 1..6_u32, 2..400_u32),
        (weapons, weaknesses, zombies) in (6..60_usize, 1..=6_usize, 0.3..=1.0),
    ) {
        let map = MapKind { rows, columns, weapons, weaknesses, zombies, ..LARGE }.map(seed);
        let naive = naive::total(&map).unwrap();
        for solver in [Solver::new().time_limit(Duration::ZERO), Solver::new().effort(0.0002)] {
            prop_assert!(solver.solve(&map).unwrap().score().total() <= naive);
        }
    }
}

#[test]
fn each_method_alone_closes_most_of_the_gap_on_small_maps() {
    let heuristics = [
        two_turns::<Annealing>,
        two_turns::<Insertion>,
        two_turns::<OneLap>,
    ];
    let (mut first_excess, mut excesses) = (0, [0; 3]);
    let (mut first_shortfall, mut shortfall) = (0, 0);
    for map in (0..40).map(|seed| SMALL.map(seed)) {
        let Some((first, shortest_bound)) = alone(&map, |_| {}) else {
            continue;
        };
        let best = best_by_bursts(&map).unwrap().total();
        first_excess += first.total() - best;
        for (excess, heuristic) in excesses.iter_mut().zip(heuristics) {
            *excess += alone(&map, heuristic).unwrap().0.total() - best;
        }
        first_shortfall += best - shortest_bound;
        let (_, bound) = alone(&map, |search| drop(bounds::raise(1 << 30, search))).unwrap();
        shortfall += best - bound;
    }
    // The last two heuristics get a looser limit, because they are designed for larger maps.
    assert!(
        excesses[0] < first_excess / 10 && excesses[1].max(excesses[2]) < first_excess / 2,
        "{excesses:?} of {first_excess}"
    );
    assert!(
        2 * shortfall < first_shortfall,
        "{shortfall} of {first_shortfall}"
    );
}

#[test]
fn an_exact_search_cut_short_leaves_a_true_bound_and_can_go_on() {
    let map = MapKind {
        walls: 0.0,
        ..SMALL.size(1, 60).weapons(6)
    }
    .map(1);
    let best = best_by_bursts(&map).unwrap().total();
    alone(&map, |search| {
        let mut tree = BranchAndBound::new(search).unwrap();
        let mut bounds = Vec::new();
        while tree.work_left().is_some() {
            tree.round(Work::MAX, search);
            bounds.push(search.dual_bound());
        }
        assert!(
            bounds[0] < best && bounds.ends_with(&[best]),
            "{bounds:?}, {best}"
        );
    })
    .unwrap();
}

/// Without `Part::Tightening`, the search changes direction at each level of the tree. So a
/// backward search runs just after a weapon is added to the order. Its bounds must stay valid in
/// that case.
#[test]
fn a_backward_pass_allows_for_the_refund_of_a_new_weapon() {
    let kind = LARGE
        .size(1, 16)
        .weapons(7)
        .impacts(&[4, 7, 10, 14, 20, 30]);
    for seed in 0..200 {
        let map = kind.map(seed);
        let [usual, alternating] = [Solver::new(), Solver::new().without(Part::Tightening)]
            .map(|solver| solver.solve(&map).unwrap());
        assert!(alternating.are_tie_breaks_proven(), "{seed}");
        assert_eq!(alternating.score(), usual.score(), "{seed}");
    }
}

#[test]
fn the_exact_search_starts_from_rick_beside_a_long_way_round() {
    // The search does not let Rick turn back. So after he kills the zombie below his start, his way
    // to Carl is longer than it was from the start.
    let walls = ".#######.\n".repeat(5);
    let short_way: String = (2..=8)
        .map(|column| format!("1 {column} [ {}: 1000 ]\n", ["a", "b"][column % 2]))
        .collect();
    let map = read(&format!(
        "7 9\n.........\n{walls}.........\n1 1\n1 9\n8\n{short_way}2 1 [ a: 1000 ]\n[ a: 1, b: 1 ]"
    ));
    let best = best_by_bursts(&map).unwrap();
    assert_eq!(alone(&map, search_exactly), Some((best, best.total())));
}

#[test]
#[should_panic(expected = "false bound")]
fn a_bound_above_a_known_plan_is_caught() {
    alone(&LARGE.map(1), |search| {
        search.raise_dual_bound(search.primal_bound() + 1);
    });
}

#[test]
#[should_panic(expected = "false bound")]
fn a_false_bound_is_caught_by_the_first_plan_that_beats_it() {
    alone(&LARGE.map(1), |search| {
        search.raise_dual_bound(search.primal_bound() - 1);
        two_turns::<Annealing>(search);
    });
}

#[test]
#[should_panic(expected = "false proof")]
fn a_search_that_prunes_every_plan_proves_nothing() {
    alone(&LARGE.map(1), |search| search.close(None));
}

#[test]
fn the_gains_add_up_from_the_first_plan_to_the_last() {
    let map = LARGE.map(1);
    let [first, last] = [0.0, 0.01].map(|effort| solve_at(effort, &map));
    let sum = |part: fn(&MethodStats) -> u64| last.stats().iter().map(part).sum::<u64>();
    assert_eq!(
        sum(|stats| stats.score_gain),
        first.score().total() - last.score().total()
    );
    assert_eq!(sum(|stats| stats.bound_gain), last.lower_bound());
    let of = |method| stats_of(&last, method);
    assert_eq!(of(Method::ShortestPath).bound_gain, first.lower_bound());
    assert!(of(Method::OneLap).score_gain > 0 && of(Method::Lagrangian).bound_gain > 0);
}

#[test]
fn another_seed_makes_other_choices() {
    let map = LARGE.weapons(14).map(1);
    let solver = Solver::new().effort(0.001);
    let [default, zero, one] = [solver.clone(), solver.clone().seed(0), solver.seed(1)]
        .map(|solver| solver.solve(&map).unwrap());
    assert_eq!(default, zero);
    assert!(zero.plan() != one.plan());
}

#[test]
fn wide_rounds_have_work_for_more_than_eight_threads_and_one_outcome() {
    let run = || {
        let mut stats = Vec::new();
        let outcome = alone(&LARGE.size(12, 12).map(2), |search| {
            let annealing = Annealing::set_up(Work::MAX, search).unwrap();
            let allowed = tuning::multi_start::WIDE_ROUND * annealing.full_length();
            let mut starts = MultiStart::new(annealing, None);
            search.begin(Method::Annealing);
            starts.run(allowed, search);
            stats = search.stats().to_vec();
        });
        (outcome, stats[Method::Annealing as usize])
    };
    let (outcome, stats) = on_threads(16, run);
    assert_eq!(on_threads(1, run), (outcome, stats));
    assert!(stats.work > 8 * stats.span, "{stats:?}");
}

#[test]
fn the_plan_does_not_depend_on_the_threads() {
    for map in [LARGE.map(2), LARGE.weapons(14).map(2)] {
        let solve = || solve_at(0.005, &map);
        assert_eq!(on_threads(1, solve), on_threads(3, solve));
    }
}

#[test]
fn a_search_stopped_at_any_point_gives_a_plan() {
    let map = LARGE.map(3);
    let first = solve_at(0.0, &map);
    let hurried = Solver::new().time_limit(Duration::ZERO);
    assert_eq!(hurried.solve(&map).unwrap(), first);
    for last_call in [1, 2, 10, 100, 300] {
        let mut calls = 0;
        let observer = |_: Progress| {
            calls += 1;
            if calls < last_call {
                ControlFlow::Continue(())
            } else {
                ControlFlow::Break(())
            }
        };
        let stopped = Solver::new().solve_with_progress(&map, observer).unwrap();
        assert!(stopped.score() <= first.score());
        assert_eq!(calls, last_call);
    }
}

#[test]
fn the_observer_can_have_each_plan_from_the_first() {
    let (map, mut totals) = (LARGE.map(3), Vec::new());
    let observer = |progress: Progress| {
        if totals.last() != Some(&progress.score.total()) {
            assert!(judge(&map, &progress.best_plan().unwrap()).unwrap() <= progress.score);
            totals.push(progress.score.total());
        }
        ControlFlow::Continue(())
    };
    let solver = Solver::new().effort(0.005);
    let last = solver.solve_with_progress(&map, observer).unwrap();
    let first = solve_at(0.0, &map);
    assert!(totals.len() > 2 && totals[0] == first.score().total());
    assert_eq!(totals.last(), Some(&last.score().total()));
}

#[test]
fn a_search_that_gains_no_more_ends_without_a_proof() {
    let map = LARGE.size(1, 43).weapons(14).weaknesses(1).map(1);
    let solution = Solver::new().solve(&map).unwrap();
    let work: Work = solution.stats().iter().map(|stats| stats.work).sum();
    assert!(!solution.is_optimal() && work < DEFAULT_WORK / 10, "{work}");
    assert_eq!(stats_of(&solution, Method::BranchAndBound).work, 0);
}

#[test]
fn odd_maps_are_proven() {
    let check = |text: &str, steps, shots| {
        let solution = Solver::new().solve(&read(text)).unwrap();
        assert_eq!(solution.score(), Score::new(steps, 0, shots), "{text}");
        assert!(solution.are_tie_breaks_proven(), "{text}");
    };
    check("1 1\n.\n1 1\n1 1\n0\n[ a: 1 ]", 0, 0);
    check("1 3\n...\n1 1\n1 3\n0\n[ a: -1 ]", 2, 0);
    let zombie_on_carl = |lists| format!("1 2\n..\n1 1\n1 2\n1\n1 2 {lists}");
    check(&zombie_on_carl("[ a: 1 ]\n[ b: 9, a: 1 ]"), 1, 1000);
    check(
        &zombie_on_carl("[ a: 4000000000 ]\n[ a: 4000000000 ]"),
        1,
        1,
    );
    check("2 3\n...\n...\n1 1\n1 3\n1\n1 2 [ b: 9 ]\n[ a: 1 ]", 4, 0);
    // Walking around the zombie has the same total as shooting it, and wins the tie on fewer shots.
    check("2 3\n...\n...\n1 1\n1 3\n1\n1 2 [ a: 500 ]\n[ a: 1 ]", 4, 0);
}

#[test]
fn carl_may_be_out_of_reach() {
    for text in [
        "1 3\n.#.\n1 1\n1 3\n0\n[ a: 1 ]",
        "1 2\n..\n1 1\n1 2\n1\n1 2 [ b: 5 ]\n[ a: 1 ]",
    ] {
        let result = Solver::new().solve(&read(text));
        assert_eq!(result, Err(SolveError::Unreachable));
    }
}

#[test]
fn thousands_of_weapons_on_a_tiny_map_are_proven() {
    let map = SMALL.weapons(5000).weaknesses(500).map(1);
    assert!(solve_at(0.02, &map).is_optimal());
}

#[test]
fn a_route_too_costly_for_sixteen_bits_is_still_improved() {
    let map = LARGE.size(1, 20_000).map(1);
    let [first, better] = [0.0, 0.02].map(|effort| solve_at(effort, &map));
    assert!(first.score().total() <= naive::total(&map).unwrap());
    assert!(better.score().total() < first.score().total() * 99 / 100);
}

#[test]
fn a_plan_over_the_length_limit_is_refused() {
    let map = LARGE.size(1, 80_000).weapons(8000).weaknesses(1).map(1);
    let result = Solver::new()
        .effort(0.0)
        .solve_with_progress(&map, |progress| {
            assert_eq!(progress.best_plan(), None);
            ControlFlow::Continue(())
        });
    assert_eq!(result, Err(SolveError::PlanTooLong));
}
