//! Checks the ways in which people and apps write a bust, a missing dart or an unfinished leg.

use super::legs_tests::{check_refused, statistics};
use super::{Legs, ReadOptions};
use crate::testing::{Arm, sigma};
use crate::{Entry, Game, Leg, Point, Rules, Throws};

/// Ana is on 16 after these turns, and Bo is on 321.
const TO_16: [&str; 6] = [
    "Ana,60 60 60",
    "Bo,20 20 20",
    "Ana,60 60 60",
    "Bo,20 20 20",
    "Ana,60 60 5",
    "Bo,20 20 20",
];

#[test]
fn a_score_that_could_end_the_leg_is_a_bust_if_the_leg_goes_on() {
    let bust = ["Ana,16", "Bo,20 20 20", "Ana,0 8 8"];
    let next_leg = ["Bo,20 5 20", "Ana,60 20 1", "Bo,20 20 1", "Ana,20 20 20"];
    for (ending, doubles) in [
        (&bust[..], 0.25),
        (&["Ana,16"], 1.0),
        (&["Ana,16 0 0"], 1.0),
    ] {
        let legs = [[&TO_16, ending].concat(), next_leg.to_vec()];
        let unmarked = format!("Player,Darts\n{}", legs.concat().join("\n"));
        let [first, second] = [1, 2].map(|leg| legs[leg - 1].join(&format!(",{leg}\n")));
        for text in [unmarked, format!("Player,Darts,Leg\n{first},1\n{second},2")] {
            let ana = statistics(&text)[0];
            assert_eq!(
                (ana.legs, ana.legs_won, ana.doubles()),
                (2, 1, Some(doubles)),
                "{text}"
            );
        }
    }
}

#[test]
fn a_dart_that_was_not_thrown_may_be_a_dash_or_null() {
    let leg = |header, name, none| {
        let turns = [
            "T20,T20,T20",
            "T20,T20,T20",
            "T20,T20,S1",
            &format!("D10,{none},{none}"),
        ];
        statistics(&format!(
            "{header}D1,D2,D3\n{name}{}",
            turns.join(&format!("\n{name}"))
        ))
    };
    for none in ["-", "NULL"] {
        assert_eq!(leg("", "", none), leg("", "", ""));
        assert_eq!(leg("Player,", "Ana,", none), leg("", "", ""));
    }
    // In practice, nothing shows whether a dash is a miss.
    let error = Throws::read(b"D1,D2,D3\nT20,-,S1", Rules::default()).unwrap_err();
    assert!(
        error
            .to_string()
            .starts_with("line 2, column 5: expected a dart"),
        "{error}"
    );
}

#[test]
fn darts_may_be_numbered_from_zero_and_the_score_left_is_skipped() {
    let text = "Throw,Bed,To go\n0,T20,441\n1,T20,381\n2,S1,380\n0,S5,375\n1,S20,355";
    assert_eq!(statistics(text), statistics("T20 T20 S1 S5 S20"));
}

#[test]
fn a_turn_number_that_goes_back_begins_a_leg_of_a_match() {
    let player = statistics("Match id,Round,Total\n7,1,100\n7,2,140\n7,1,45\n7,2,60\n8,1,26")[0];
    assert_eq!((player.legs, player.points), (3, 371));
}

#[test]
fn legs_without_winners_are_read_if_their_start_is_known() {
    let text = "Leg,Player,Total\n1,Ana,100\n1,Bo,45\n2,Bo,60\n2,Ana,26\n3,Ana,60";
    check_refused(text, "without a winner");
    let options = ReadOptions {
        start: Some(501),
        ..ReadOptions::default()
    };
    let legs = Legs::read(text.as_bytes(), options).unwrap();
    assert_eq!(
        (legs.players()[0].1.average(), legs.warnings().len()),
        (Some(62.0), 1)
    );
    assert_eq!(legs.warnings()[0].help(), None);
}

#[test]
fn a_lost_leg_of_501_is_not_taken_for_a_won_leg_of_301() {
    let turns = "20 20 20,20 20 60,5 60 20,1 20 5,20 20 20,20 3 20,20 60 15,0 16 0,8 4 2";
    let text = format!("Leg,Darts\n1,{}", turns.replace(',', "\n1,"));
    let player = statistics(&text)[0];
    assert_eq!((player.legs_won, player.points), (0, 499));
}

#[test]
fn a_beginner_who_aims_at_the_middles_of_beds_is_not_refused() {
    let (mut arm, mut text, mut darts) = (Arm::new(), String::new(), 0);
    for _ in 0..150 {
        let mut leg = Leg::new(Game::default(), 1).unwrap();
        while let Some(position) = leg.position() {
            let target = match position.score() {
                61.. => "T20".to_owned(),
                score if Rules::default().is_on_double(score) => format!("D{}", score / 2),
                score => format!("S{}", score.saturating_sub(40).clamp(1, 20)),
            };
            let bed = arm
                .throw(Point::centre_of(target.parse().unwrap()), sigma(50.0))
                .bed();
            leg.throw(bed).unwrap();
            text += &format!("{} ", Entry::from(bed));
        }
        darts += leg.statistics(0).darts;
    }
    let player = statistics(&text)[0];
    assert_eq!((player.legs_won, player.darts), (150, darts));
}
