use super::{assert_near, darts, json, number};

#[test]
fn the_odds_from_the_start_of_a_match_are_the_odds_of_the_match() {
    let odds = "odds --sigma 20 --opponent-doubles 25 --start 101 --legs 2 --sets 2";
    assert_eq!(
        json(&format!("{odds} --score 101 --opponent-score 101")),
        json(odds)
    );
}

#[test]
fn a_state_gives_each_player_the_rest_of_the_chance() {
    let chance = |args: &str| {
        json(&format!(
            "odds --start 121 --legs 3 --sets 2 --darts 1 --turn-start 90 {args}"
        ))
    };
    let own = chance(
        "--sigma 18 --opponent-sigma 24 --score 50 --opponent-score 32 --won 2 --opponent-sets-won 1",
    );
    let other = chance(
        "--sigma 24 --opponent-sigma 18 --score 32 --opponent-score 50 --opponent-won 2 --sets-won 1 \
         --opponent-to-throw --opponent-first",
    );
    for key in ["win_probability", "leg_probability"] {
        assert_near(&other[key], 1.0 - number(&own[key]), 1e-9);
    }
}

#[test]
fn a_state_that_cannot_occur_is_refused() {
    for (args, cause) in [
        ("--score 40", "--opponent-score"),
        ("--darts 1", "--score"),
        ("--score 40 --opponent-score 1", "cannot have 1 left"),
        (
            "--score 40 --opponent-score 40 --turn-start 60",
            "a turn that began on 60",
        ),
        ("--legs 3 --won 3", "from 0 to 2"),
        (
            "--legs 4 --every-leg --won 2 --opponent-won 2",
            "from 0 to 3",
        ),
        ("--legs 4 --every-leg --sets 2", "cannot be used with"),
        ("--doubles 0.25", "a percentage from 1 to 95"),
        (
            "--opponent-match-average 90 --opponent-doubles 2",
            "--opponent-doubles does not fit",
        ),
    ] {
        darts(&format!("odds --sigma 20 {args}")).refuses(&[cause]);
    }
}

#[test]
fn a_rosters_handicap_is_judged_fair() {
    let format = "--start 301 --legs 4 --every-leg";
    let roster = "Name;Average;Doubles\nAnn;52,5;25\n<Bob>;45;\n";
    let table = |flags| darts(&format!("handicap {format} {flags}")).stdin(roster);
    let starts = table("--json").json()["starts"].take();
    assert_eq!(starts["Ann"]["<Bob>"], 301);
    let start = &starts["<Bob>"]["Ann"];
    assert_eq!(
        table("--csv").answer(),
        format!("Player,Ann,<Bob>\nAnn,,301\n<Bob>,{start},\n")
    );

    let players = "--match-average 52.5 --doubles 25 --opponent-match-average 45";
    let odds = json(&format!("odds {format} {players} --opponent-start {start}"));
    assert_eq!(&odds["head_start"]["start"], start);
    assert_near(&odds["win_probability_by_coin"], 0.5, 0.01);
    assert_near(&odds["draw_probability"], 0.38, 0.02);
}
