use crate::testing::{Arm, assert_near, play, sigma};
use crate::{Bed, Bot, Entry, Fit, Game, Point, ReadOptions, Rules, Scorer, Skill, Throws, Total};

fn fit(log: &str) -> Fit {
    let options = ReadOptions {
        player: log.contains("Ana").then(|| "Ana".to_owned()),
        ..ReadOptions::default()
    };
    let throws = Throws::read(log.as_bytes(), options).unwrap();
    throws.fit(Point::default()).unwrap()
}

/// Returns the same match, entered as totals.
fn as_totals(by_darts: &Scorer) -> Scorer {
    let players = Vec::from_iter(by_darts.names().iter().map(|name| (name, 501)));
    let mut scorer = Scorer::new(&players, Rules::default(), by_darts.format(), 0).unwrap();
    for turn in by_darts.legs().iter().flat_map(|leg| leg.turns()) {
        let total = Total {
            points: (!turn.is_bust).then_some(turn.points),
            darts: Some(turn.darts_counted),
            at_double: turn.at_double,
        };
        scorer.enter(total.into()).unwrap();
    }
    scorer
}

/// Returns whether the intervals of `fit` hold this match average, and this share of doubles.
fn holds(fit: &Fit, average: f64, doubles: f64) -> [bool; 2] {
    let (_, [low, high]) = fit.averages(Rules::default());
    let [least, most] = fit.doubles.unwrap().rate_interval;
    [
        (low..high).contains(&average),
        (least..most).contains(&doubles),
    ]
}

fn bots(average: f64, doubles: f64) -> [Bot; 2] {
    let skill = Skill::from_averages(average, doubles, Rules::default()).unwrap();
    [1, 2].map(|seed| Bot::new(Game::default(), skill, seed))
}

#[test]
fn both_skills_are_found_from_darts_or_from_totals() {
    let scorer = play(&mut bots(52.0, 0.25), Game::default(), 40);
    for log in [scorer.save(), as_totals(&scorer).save()] {
        let fit = fit(&log);
        assert_eq!(holds(&fit, 52.0, 0.25), [true; 2]);
        assert_eq!(
            Some(fit.doubles.unwrap().rate),
            scorer.statistics(0).doubles()
        );
        assert!(fit.skill().at_doubles().sigma() < fit.low);
    }
}

#[test]
#[ignore = "plays and fits 100 legs 12 times"]
fn the_intervals_hold_both_figures_95_times_in_100() {
    const LOGS: u32 = 4;
    let players = [(30.0, 0.05), (52.0, 0.25), (95.0, 0.35)];
    let mut held = [0; 2];
    for (average, doubles) in players {
        let mut bots = bots(average, doubles);
        for log in 0..LOGS {
            let scorer = play(&mut bots[..1], Game::default(), 100);
            let scorer = if log % 4 == 0 {
                as_totals(&scorer)
            } else {
                scorer
            };
            let holds = holds(&fit(&scorer.save()), average, doubles);
            held = [0, 1].map(|figure| held[figure] + u32::from(holds[figure]));
        }
    }
    // Right intervals miss more than 2 times in 12 with a chance of 2%.
    assert!(held.iter().all(|&count| count >= 10), "{held:?}");
}

#[test]
fn a_player_who_aims_at_the_middles_of_beds_gets_their_true_sigma() {
    for (truth, has_points) in [(9.0, false), (30.0, false), (30.0, true)] {
        let (mut arm, game) = (Arm::new(), Game::default());
        let mut log = if has_points { "x,y\n" } else { "" }.to_owned();
        for _ in 0..60 {
            let mut leg = crate::Leg::new(game, 1).unwrap();
            while let Some(position) = leg.position() {
                let target = match position.score() {
                    62.. if position.darts() == 1 => "T19".to_owned(),
                    62.. => "T20".to_owned(),
                    score if game.rules().is_on_double(score) => format!("D{}", score / 2),
                    score => format!("S{}", score.saturating_sub(40).clamp(1, 20)),
                };
                let target: Bed = target.parse().unwrap();
                let dart = arm.throw(Point::centre_of(target), sigma(truth));
                leg.throw(dart.bed()).unwrap();
                let (point, bed) = (dart.to_string(), Entry::from(dart.bed()).to_string());
                log += &format!("{}\n", if has_points { point } else { bed });
            }
        }
        let fit = fit(&log);
        assert_near(fit.sigma.millimetres() / truth, 1.0, 0.08);
        assert_near(fit.doubles.unwrap().sigma.millimetres() / truth, 1.0, 0.25);
    }
}

#[test]
fn practice_is_not_taken_for_legs() {
    let mut arm = Arm::new();
    for target in ["D25", "T20", "T19", "D20", "D16"].map(|bed| bed.parse().unwrap()) {
        for darts in 20..220 {
            let truth = sigma([10.0, 20.0, 35.0, 70.0][darts % 4]);
            let throw = |_| Entry::from(arm.throw(Point::centre_of(target), truth).bed());
            let log = Vec::from_iter((0..darts).map(throw).map(|dart| dart.to_string())).join(" ");
            let throws = Throws::read(log.as_bytes(), Rules::default()).unwrap();
            assert_eq!(throws.legs(), None, "{log}");
        }
    }
}

#[test]
fn a_tally_of_doubles_gives_the_skill_at_doubles() {
    for log in [
        "Double,Attempts,Hits\nD16,90,14\nD20,110,12\nD8,60,9",
        "Target;Hit;Darts;%\n16;14;90;15,6\n20;21;170;12,4\nBull;1;30;3\nTotal;36;290;12",
        "Date,Darts at double,Doubles hit\n2026-01-02,200,26\n2026-01-09,60,9",
    ] {
        let doubles = fit(log).doubles.unwrap();
        assert_eq!((doubles.darts, doubles.rate), (260, 35.0 / 260.0), "{log}");
        assert_near(doubles.rate_interval[0], 0.0984, 1e-4);
        assert_near(doubles.rate_interval[1], 0.1815, 1e-4);
        assert_near(doubles.sigma.millimetres(), 19.0, 1.0);
    }
    assert!(!fit("Double,Attempts,Hits\nD16,9,0").is_bounded);
    for row in ["D16,9,10", "T20,9,1", "D16,0,0"] {
        let log = format!("Double,Attempts,Hits\n{row}");
        assert!(
            Throws::read(log.as_bytes(), Rules::default()).is_err(),
            "{row}"
        );
    }
}
