use super::*;
use crate::board::landing;
use crate::testing::{Arm, assert_near, ellipse, sigma};
use crate::throw::line_search;
use crate::{Bed, Point, Rules, Sigma, Thrower};

fn read(text: &str) -> Throws {
    Throws::read(text.as_bytes(), Rules::default()).unwrap()
}

fn simulate(arm: &mut Arm, target: Point, sigma: Sigma, darts: usize) -> Throws {
    let scores = (0..darts).map(|_| landing::points(arm.throw(target, sigma).bed()).to_string());
    read(&scores.collect::<Vec<_>>().join(" "))
}

fn beds_at(thrower: &mut Thrower, target: Point, darts: usize) -> String {
    String::from_iter((0..darts).map(|_| spelled(thrower.throw(target).bed())))
}

fn spelled(landing: Option<Bed>) -> String {
    landing.map_or("miss\n".to_owned(), |bed| format!("{bed}\n"))
}

#[test]
fn the_target_is_found_where_none_is_given() {
    for target in ["D25", "T20", "T19", "T17", "D20", "D8", "S20"].map(|bed| bed.parse().unwrap()) {
        for truth in [8.0, 18.0, 40.0] {
            let mut thrower = Thrower::new(sigma(truth), 3);
            let throws = read(&beds_at(&mut thrower, Point::centre_of(target), 150));
            assert_eq!(throws.likeliest_target(), Some(target), "σ {truth}");
            assert!(throws.fit(Point::centre_of(target)).unwrap().is_centred);
        }
    }
}

#[test]
fn a_thin_ellipse_is_not_taken_for_another_target() {
    for skill in [ellipse(40.0, 2.0), ellipse(2.0, 40.0), ellipse(20.0, 6.0)] {
        for target in ["T20", "D16"].map(|bed| Point::centre_of(bed.parse().unwrap())) {
            let throws = read(&beds_at(&mut Thrower::new(skill, 5), target, 600));
            assert!(throws.fit(target).unwrap().is_centred, "{skill:?} {target}");
        }
    }
}

#[test]
fn a_second_target_and_round_the_clock_are_refused() {
    let mut thrower = Thrower::new(sigma(18.0), 3);
    let mut at =
        |bed: &str, darts| beds_at(&mut thrower, Point::centre_of(bed.parse().unwrap()), darts);
    let clock = String::from_iter((1..=20).map(|number| at(&format!("S{number}"), 6)));
    let tally = "bed,n\nS20,34\nT20,8\nS1,8\nS5,8\nS19,7\nT19,1\nS3,1\nS7,1";
    for log in [clock, at("T20", 90) + &at("T19", 10), tally.to_owned()] {
        let throws = read(&log);
        let fit = throws.fit(Point::centre_of(throws.likeliest_target().unwrap()));
        assert_eq!(fit, Err(crate::Error::SeveralTargets), "{log}");
    }
}

#[test]
fn many_darts_give_the_true_sigma() {
    let mut arm = Arm::new();
    for target in [Point::default(), Point::centre_of(Bed::TREBLE_20)] {
        for truth in [5.0, 27.0, 80.0] {
            let fit = simulate(&mut arm, target, sigma(truth), 20_000)
                .fit(target)
                .unwrap();
            assert_near(fit.sigma.millimetres() / truth, 1.0, 0.02);
        }
    }
}

#[test]
fn the_interval_covers_the_true_sigma_95_times_in_100() {
    const SESSIONS: usize = 100;
    let (mut arm, bull) = (Arm::new(), Point::default());
    let mut covered = 0;
    for truth in [8.0, 27.0, 65.0].map(sigma) {
        for _ in 0..SESSIONS {
            let fit = simulate(&mut arm, bull, truth, 50).fit(bull).unwrap();
            covered += u32::from(fit.low <= truth && truth <= fit.high);
        }
    }
    assert_near(f64::from(covered) / (3 * SESSIONS) as f64, 0.95, 0.03);
}

#[test]
fn one_wild_dart_counts_for_what_the_model_says() {
    // Rayleigh log-likelihood: 1000 darts land within 6.35 mm, and one lands beyond 170 mm.
    let likelihood = |sigma: f64| {
        let exponent = |radius: f64| -radius * radius / (2.0 * sigma * sigma);
        1000.0 * (1.0 - exponent(6.35).exp()).ln() + exponent(170.0)
    };
    let fit = read(&format!("{}0", "50 ".repeat(1000)))
        .fit(Point::default())
        .unwrap();
    let expected = line_search::maximise((1.0, 20.0), 100, 1e-6, likelihood);
    assert_near(fit.sigma.millimetres(), expected, 1e-3);
}

#[test]
fn darts_that_are_all_alike_give_only_one_bound() {
    for darts in ["50 50 50", "0 0 0"] {
        assert!(!read(darts).fit(Point::default()).unwrap().is_bounded);
    }
}

#[test]
fn an_ellipse_is_found_from_beds_or_from_coordinates() {
    let mut thrower = Thrower::new(ellipse(14.0, 7.0), 1);
    let (mut beds, mut points) = ("target,bed\n".to_owned(), "target,x,y\n".to_owned());
    for target in ["T20", "T19", "D16", "D6", "D25"].repeat(4_000) {
        let dart = thrower.throw(Point::centre_of(target.parse().unwrap()));
        let bed = dart.bed().map_or("miss".to_owned(), |bed| bed.to_string());
        beds += &format!("{target},{bed}\n");
        points += &format!("{target},{dart}\n");
    }
    for throws in [read(&beds), read(&points)] {
        let fit = throws.fit_ellipse(Point::default()).unwrap();
        let circle = fit.circle;
        assert_near(fit.skill.along().millimetres(), 14.0, 0.3);
        assert_near(fit.skill.across().millimetres(), 7.0, 0.2);
        assert!(circle.is_centred && Some(fit.log_likelihood) > circle.log_likelihood);
    }
    let at_bull = read("25 50 20 3").fit_ellipse(Point::default()).unwrap();
    assert!(!at_bull.has_direction && at_bull.skill.is_round());
}

#[test]
fn darts_that_were_aimed_elsewhere_are_noticed() {
    let mut arm = Arm::new();
    let targets = ["D25", "T20", "T19"].map(|bed| Point::centre_of(bed.parse().unwrap()));
    for truth in [10.0, 25.0].map(sigma) {
        for aimed in targets {
            let throws = simulate(&mut arm, aimed, truth, 150);
            for assumed in targets {
                let is_centred = throws.fit(assumed).unwrap().is_centred;
                assert_eq!(is_centred, aimed == assumed, "{truth} {aimed} {assumed}");
            }
        }
    }
}
