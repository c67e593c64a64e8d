use parlor_darts::{Rules, Scoring, Sigma, Spread};

use super::{assert_near, darts, json, number};

#[test]
fn aim_gives_the_best_point_and_its_gain() {
    let aim = json("aim --sigma 26.9");
    assert_eq!(aim["bed"], "T19");
    assert_near(&aim["expected"], 15.299, 0.001);
    assert!(number(&aim["gain_over_t20"]) > 0.1);
    assert_eq!(json("aim --sigma-x 26.9 --sigma-y 26.9"), aim);
}

#[test]
fn each_flag_of_an_elliptical_spread_reaches_the_model() {
    let [wide, high] = [8.0, 35.0].map(|millimetres| Sigma::new(millimetres).unwrap());
    let best = Scoring::new(Rules::default(), Spread::new(wide, high, -0.3).unwrap()).best();
    let aim = json("aim --sigma-x 8 --sigma-y 35 --correlation -0.3");
    assert_near(&aim["expected"], best.expected, 1e-9);
    assert_near(&aim["x"], best.point.x, 1e-9);
}

#[test]
fn an_average_stands_for_the_sigma_that_scores_it() {
    assert_near(
        &json("aim --scoring-average 55")["expected"],
        55.0 / 3.0,
        1e-3,
    );
    let sigma = &json("checkout 40 --scoring-average 55")["sigma"];
    assert_eq!(
        json("advise 9 --scoring-average 55"),
        json(&format!("advise 9 --sigma {sigma}"))
    );
}

#[test]
fn advise_says_when_a_bust_or_a_miss_is_the_intent() {
    let bust = darts("advise 3 --darts 1 --turn-start 32 --sigma 15").answer();
    assert!(bust.contains("Bust on purpose"), "{bust}");
    let miss = json("advise 2 --sigma 30");
    assert_eq!(
        (miss["bed"].as_str(), miss["intent"].as_str()),
        (Some("miss"), Some("miss"))
    );
}

#[test]
fn an_opponent_who_is_about_to_finish_calls_for_the_bull() {
    let position = "advise 50 --darts 1 --sigma 25";
    assert_ne!(json(position)["bed"], "D25");
    let advice = json(&format!("{position} --opponent 8 --opponent-sigma 5"));
    assert_eq!(advice["bed"], "D25");
    assert!(number(&advice["win_probability"]) > number(&advice["finish_chance"]));
}

#[test]
fn a_match_gives_the_same_bytes_on_any_number_of_threads() {
    let run = |threads| {
        darts("advise 41 --sigma 30 --opponent 36 --json")
            .threads(threads)
            .answer()
    };
    assert_eq!(run(1), run(3));
}

#[test]
fn advise_says_the_intent_before_the_point() {
    let text = darts("advise 2 --sigma 30").answer();
    assert!(
        text.starts_with("Go for D1. Aim a little to the outside"),
        "{text}"
    );
    assert_eq!(json("advise 2 --sigma 30")["intended_bed"], "D1");
    let set_up = json("advise 41 --sigma 15");
    assert_eq!(
        (&set_up["intended_bed"], &set_up["leaves"]),
        (&"S9".into(), &32.into())
    );
    assert_eq!(json("advise 40 --sigma 1")["bed"], "D20");
}
