use proptest::prelude::*;

use super::*;
use crate::Spread;
use crate::testing::{assert_near, ellipse, seeded, sigma};

fn best(millimetres: f64) -> Aim {
    Scoring::new(Rules::default(), sigma(millimetres)).best()
}

#[test]
fn the_best_aims_agree_with_the_reference() {
    for (millimetres, x, y, bed, expected) in [
        (5.0, -0.185, 102.884, "T20", 43.016_512),
        (15.0, -1.604, 105.229, "T20", 21.766_538),
        (26.9, -40.481, -97.977, "T19", 15.299_192),
        (40.0, -53.292, -69.298, "S7", 13.567_848),
        (64.6, -30.618, -12.693, "S8", 12.207_199),
    ] {
        let aim = best(millimetres);
        assert_eq!(aim.bed, bed.parse().ok());
        assert_near(aim.expected, expected, 1e-4);
        assert_near(aim.point.x, x, 0.2);
        assert_near(aim.point.y, y, 0.2);
    }
}

#[test]
fn the_best_aim_moves_to_treble_19_at_16_91() {
    assert_eq!(best(16.90).bed, "T20".parse().ok());
    assert_eq!(best(16.92).bed, "T19".parse().ok());
}

#[test]
fn an_average_gives_the_sigma_that_scores_it() {
    for average in [6.0, 45.0, 100.0, 180.0] {
        let sigma = Sigma::from_scoring_average(average, Rules::default()).unwrap();
        assert_near(3.0 * best(sigma.millimetres()).expected, average, 1e-3);
    }
    for average in [0.0, 5.0, 180.1, f64::NAN] {
        assert!(Sigma::from_scoring_average(average, Rules::default()).is_err());
    }
}

#[test]
fn an_ellipse_that_turns_has_a_map_and_a_best_aim_too() {
    let scoring = Scoring::new(Rules::default(), ellipse(30.0, 16.0));
    let (best, map) = (scoring.best(), scoring.heat_map());
    for step in 0..400 {
        let point = Point::polar(20.0 + 0.4 * f64::from(step), f64::from(step));
        let expected = scoring.at(point).expected;
        assert_near(map.at(point), expected, 0.3);
        assert!(expected <= best.expected);
    }
}

proptest! {
    #![proptest_config(seeded(3))]

    #[test]
    fn the_heat_map_follows_the_integral_and_no_aim_beats_the_best(
        (horizontal, vertical) in (5.0..60.0, 5.0..60.0),
        correlation in -0.8..0.8,
        fat_bull: bool,
    ) {
        let spread = Spread::new(sigma(horizontal), sigma(vertical), correlation).unwrap();
        let scoring = Scoring::new(Rules::default().with_fat_bull(fat_bull), spread);
        let (best, map) = (scoring.best(), scoring.heat_map());
        let coordinates = || (-90..=90).map(|step| f64::from(2 * step));
        let points = coordinates().flat_map(|x| coordinates().map(move |y| Point { x, y }));
        for point in points.clone().step_by(499).filter(|point| point.radius() < map.radius()) {
            assert_near(map.at(point), scoring.at(point).expected, 0.1);
        }
        let hottest = points.max_by(|one, other| map.at(*one).total_cmp(&map.at(*other)));
        prop_assert!(scoring.at(hottest.unwrap()).expected <= best.expected + 1e-6);
    }
}
