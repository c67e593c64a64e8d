use proptest::prelude::*;

use super::*;
use crate::board::landing::landings;
use crate::testing::{any_rules, seeded};
use crate::{Position, Rule};

fn scorer(starts: &[u32], format: MatchFormat, first: usize) -> Scorer {
    let players = Vec::from_iter(["Ana", "Bo", "Cy"].into_iter().zip(starts.iter().copied()));
    Scorer::new(&players, Rules::default(), format, first).unwrap()
}

#[track_caller]
fn enter(scorer: &mut Scorer, entries: &str) {
    for entry in entries.split(' ') {
        scorer.enter(entry.parse().unwrap()).unwrap();
    }
}

fn try_total(start: u32, rules: Rules, entry: &str) -> Result<ScoredTurn, Error> {
    let mut leg = Leg::new(Game::new(start, rules)?, 1)?;
    leg.enter(entry.parse()?)?;
    Ok(leg.turns()[0].clone())
}

#[test]
fn players_take_turns_to_start_legs_and_sets() {
    let mut scorer = scorer(&[40, 40], MatchFormat::new(2, 2).unwrap(), 1);
    let mut starters = Vec::new();
    // Bo wins the first set 2-0, and Ana wins the next two.
    for winner in [1, 1, 0, 1, 0, 0, 0] {
        assert_eq!(scorer.winner(), None);
        starters.push(scorer.leg().player());
        let is_starter = scorer.leg().player() == winner;
        enter(&mut scorer, if is_starter { "D20" } else { "=0 D20" });
    }
    assert_eq!(starters, [1, 0, 0, 1, 0, 1, 0]);
    assert_eq!((scorer.winner(), scorer.state()), (Some(0), None));
    assert_eq!([scorer.sets_won(), scorer.legs_won()], [[2, 1], [2, 0]]);
    assert_eq!(scorer.enter(None.into()), Err(Error::MatchIsOver));

    assert_eq!(scorer.undo(), "D20".parse().ok());
    let state = scorer.state().unwrap();
    assert_eq!([state.sets, state.legs], [[1, 1], [1, 0]]);
    assert_eq!((state.thrower, state.first), (Side::First, Side::Second));
}

#[test]
fn a_match_of_every_leg_may_be_drawn() {
    let format = MatchFormat::every_leg(3).unwrap();
    for (entries, winner) in [("D20 D16 D8", None), ("D20 =0 =0 D20 D8", Some(0))] {
        let mut scorer = scorer(&[40, 32, 16], format, 0);
        enter(&mut scorer, entries);
        assert_eq!((scorer.is_over(), scorer.winner()), (true, winner));
    }
}

#[test]
fn statistics_follow_their_definitions() {
    let mut scorer = scorer(&[501, 501], MatchFormat::new(2, 1).unwrap(), 0);
    enter(&mut scorer, "=180 =26 =140 =45 T20 S20 S20 =60");
    // Ana is on 81. She busts, misses D16 twice, and then hits D8.
    enter(&mut scorer, "T20 T20 =100 T17 miss miss =41 S14 D8 =60");
    let ana = scorer.statistics(0);
    assert_eq!((ana.legs, ana.legs_won, ana.darts), (1, 1, 17));
    assert_eq!(ana.average(), Some(3.0 * 501.0 / 17.0));
    assert_eq!((ana.first_nine(), ana.doubles()), (Some(140.0), Some(0.25)));
    assert_eq!([ana.turns_100, ana.turns_140, ana.turns_180], [1, 1, 1]);
    assert_eq!((ana.highest_finish, ana.fewest_darts), (Some(30), Some(17)));
    let bo = scorer.statistics(1);
    assert_eq!((bo.legs, bo.first_nine()), (2, Some(191.0 / 4.0)));
    assert_eq!((bo.doubles(), bo.fewest_darts), (None, None));
}

#[test]
fn impossible_totals_and_finishes_are_refused() {
    let rules = Rules::default();
    let refused = |range: std::ops::RangeInclusive<u32>, start: fn(u32) -> u32| {
        Vec::from_iter(range.filter(|&n| try_total(start(n), rules, &format!("={n}")).is_err()))
    };
    let totals = [163, 166, 169, 172, 173, 175, 176, 178, 179, 181];
    assert_eq!(refused(0..=181, |_| 501), totals);
    let finishes = [159, 162, 163, 165, 166, 168, 169, 171];
    assert_eq!(refused(2..=171, |score| score), finishes);
    for (start, entry) in [
        (99, "=99/2"),
        (41, "=41/1"),
        (40, "=40/0"),
        (40, "=40@0"),
        (40, "=179"),
        (100, "=100@3"),
        (501, "=60@1"),
        (501, "=60/2"),
        (182, "=bust"),
    ] {
        assert!(try_total(start, rules, entry).is_err(), "{start} {entry}");
    }
    assert!(try_total(501, rules.with_in(Rule::Double), "=180").is_err());
    assert!(try_total(180, rules.with_out(Rule::Master), "=180").is_ok());
    assert!(try_total(170, rules, "=170@0").is_ok() && try_total(170, rules, "=170@1").is_ok());
    for entry in ["=39", "=41", "=bust"] {
        let turn = try_total(40, rules, entry).unwrap();
        assert_eq!((turn.is_bust, turn.left, turn.at_double), (true, 40, None));
    }
}

#[test]
fn an_app_asks_only_what_it_cannot_know() {
    let choices = |start, points| {
        let scorer = scorer(&[start], MatchFormat::default(), 0);
        let totals = scorer.leg().choices(Total::new(points)).unwrap();
        Vec::from_iter(totals.iter().map(|&it| Entry::from(it).to_string())).join(" ")
    };
    assert_eq!(choices(501, 60), "=60");
    assert_eq!(choices(100, 80), "=80@0 =80@1 =80@2");
    assert_eq!(choices(81, 81), "=81/2@1 =81/3@0 =81/3@1 =81/3@2");
    assert_eq!(choices(156, 156), "=156/3@1");
}

#[test]
fn what_is_refused_changes_nothing() {
    let mut scorer = scorer(&[501], MatchFormat::default(), 0);
    assert_eq!(scorer.undo(), None);
    enter(&mut scorer, "T20");
    let refusal = scorer.enter(Total::new(60).into());
    assert_eq!(refusal, Err(Error::TurnIsUnderWay));
    assert_eq!(scorer.entries().len(), 1);
    let (rules, format) = (Rules::default(), MatchFormat::default());
    for (second, start, first) in [("ana", 2, 0), (" ", 2, 0), ("Bo", 1, 0), ("Bo", 2, 2)] {
        assert!(Scorer::new(&[("Ana", 2), (second, start)], rules, format, first).is_err());
    }
}

proptest! {
    #![proptest_config(seeded(300))]

    #[test]
    fn the_total_of_any_darts_scores_as_those_darts(
        rules in any_rules(),
        start in 4..200_u32,
        beds in prop::array::uniform3(prop::sample::select(Vec::from_iter(landings()))),
    ) {
        let game = Game::new(start, rules).unwrap();
        let mut by_darts = ScoredTurn::new(0, start);
        beds.into_iter().for_each(|bed| by_darts.throw(game, bed));
        let total = Total {
            points: (!by_darts.is_bust).then_some(by_darts.points),
            darts: Some(by_darts.darts.len() as u32),
            at_double: by_darts.at_double,
        };
        prop_assert_eq!(Entry::from(total).to_string().parse(), Ok(Entry::from(total)));
        let by_total = total.score(game, 0, start).unwrap();
        let counts = |turn: &ScoredTurn| (turn.left, turn.is_bust, turn.darts_counted, turn.at_double);
        prop_assert_eq!(counts(&by_total), counts(&by_darts));
        prop_assert_eq!(by_total.position(), None::<Position>);
    }
}

#[test]
fn a_total_of_zero_is_a_bust_if_three_misses_do_not_fit() {
    for (start, entry, is_bust) in [
        (43, "=0@2", true),
        (40, "=0/1@1", true),
        (40, "=0@3", false),
    ] {
        let turn = try_total(start, Rules::default(), entry).unwrap();
        assert_eq!(
            (turn.is_bust, turn.left, turn.darts_counted),
            (is_bust, start, 3)
        );
    }
    assert_eq!(
        try_total(501, Rules::default(), "=0/1"),
        Err(Error::ShortTurn)
    );
}
