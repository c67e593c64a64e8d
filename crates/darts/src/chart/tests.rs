use super::*;
use crate::{Game, Planner, Rule, Rules, Sigma};

#[track_caller]
fn check_read(text: &str, expected: &str) {
    let entries = Chart::read(text.as_bytes()).unwrap().entries;
    let shown: Vec<_> = entries
        .iter()
        .map(|entry| format!("{}: {}", entry.score, entry.route))
        .collect();
    assert_eq!(shown.join("; "), expected, "{text:?}");
}

#[track_caller]
fn check_refused(text: &str, expected: &str) {
    let error = Chart::read(text.as_bytes()).unwrap_err();
    assert!(error.to_string().starts_with(expected), "{error}");
}

fn grade(text: &str, game: Game) -> Grade {
    let planner = Planner::new(game, Sigma::default());
    Chart::read(text.as_bytes())
        .unwrap()
        .grade(&planner, 3)
        .unwrap()
}

#[test]
fn every_way_to_write_a_chart_gives_the_same_routes() {
    for text in [
        "Score,Route\n170,T20 T20 Bull\n169,No finish\n60,20 D20",
        "170: T20, T20, DB\n169: -\n60: s20, d20",
        "501 checkout chart\n170 T20-T20-50\n169 n/a\n60 = 20 > Double 20",
        "Score;Dart 1;Dart 2;Dart 3\n170;T20;T20;D25\n60;S20;D20;",
        "Score,Route\n170,T20,T20,Bull\n60,20,D20",
        "Score,D1,D2,D3\n170,T20,T20,Bull\n60,20,D20,",
        "Score,Route,,\n170,T20,T20,Bull\n60.0,20.0,D20,",
        "Score,Darts,Route,Note\n170,3,\"T20, T20, Bull\",big fish\n60,2,20 D20,",
        "Route\tScore\nT20 T20 Bull\t170\n20 D20\t60",
        "| Score | Darts |\n|---|---|\n| 170 | T20 T20 Bull |\n| 60 | 20 D20 |",
        "Score  Route  Chance\n170  T20 T20 D25  0.1%\n169  no finish  T20\n60  S20 D20  21.0%",
        r#"{"170": ["T20", "T20", 50], "169": null, "60": "20 D20"}"#,
        "\u{A0}{\r\"170\":\u{A0}{\"route\": \"T20\tT20 DB\"},\r\"60\": [[20, \"D20\"]]}",
    ] {
        check_read(text, "170: T20 T20 D25; 60: S20 D20");
    }
    check_read("40,D20,x,x\n169,x,T20", "40: D20");
    check_read("12,D1,D2,D3", "12: D1 D2 D3");
    check_read("40: D20 or 8 D16", "40: D20; 40: S8 D16");
    check_read(r#"{"40": "D20", "40": "D19"}"#, "40: D20; 40: D19");
}

#[test]
fn what_cannot_be_read_is_refused_at_its_place() {
    check_refused("40,D20\n100,T25 D20", "line 2, column 5: expected a bed");
    check_refused("17O,T20 T20 Bull", "line 1, column 1: expected a score");
    check_refused(
        "Score,Route\n40,tops\n32,D16",
        "line 2, column 4: expected a bed",
    );
    check_refused("40,D20\n-40,D20", "line 2, column 1: expected a score");
    check_refused(
        "40,D20\n10002,D20",
        "line 2, column 1: expected a score of at most 10001",
    );
    check_refused(
        "Score,Route\n",
        "line 1, column 1: expected a score and its route",
    );
    check_refused("{\n\"40\": \"D21\"}", "line 2, column 7: expected a bed");
    check_refused(
        "{\"40\": [\"D20\" 1]}",
        "line 1, column 15: expected a route",
    );
    check_refused(
        "{\"40\": \"D20\"",
        "line 1, column 13: expected `,` or `}`, but the file ends",
    );
    check_refused(
        "Score,Route\n40,double top now\n32,D16",
        "line 2, column 4: expected a bed",
    );
    check_refused(
        "Score,Route\n170,big old fish\n32,D16",
        "line 2, column 5: expected a bed",
    );
    check_refused("80: 2 x D20", "line 1, column 7: expected each dart");
    check_refused(
        "Score,Route\n40,D20\n,20 D10",
        "line 3, column 1: expected a score",
    );
    check_refused("[[40]]", "line 1, column 1: expected a JSON object");
    check_refused(&format!("{{\"40\": {}", "[".repeat(100_000)), "line 1");
}

#[test]
fn each_kind_of_fault_is_found() {
    let game = Game::new(170, Rules::default().with_in(Rule::Double)).unwrap();
    let graded = grade("76 T18 D14\n60 T20\n8 1 1 2 D2\n170 T20 T20 50", game);
    let faults = [
        Fault::AddsUpTo(82),
        Fault::CannotFinishOn(Bed::TREBLE_20),
        Fault::TooManyDarts(4),
        Fault::CannotOpenOn(Bed::TREBLE_20),
    ];
    let verdicts: Vec<_> = graded.routes.iter().map(|route| route.verdict).collect();
    assert_eq!(verdicts, faults.map(Verdict::Wrong));
}

#[test]
fn a_route_through_the_starting_score_need_not_open_there() {
    let chart = "121 S20 T17 D25";
    let game = Game::new(101, Rules::default().with_in(Rule::Double)).unwrap();
    assert_eq!(
        grade(chart, game).routes,
        grade(chart, Game::default()).routes
    );
}

#[test]
fn a_sound_route_loses_what_its_first_dart_gives_up() {
    let graded = grade("40 D20\n40 T12 D2\n39 no finish", Game::default());
    assert_eq!(graded.routes[0].verdict, Verdict::Sound { loss: 0.0 });
    assert!(matches!(graded.routes[1].verdict, Verdict::Sound { loss } if loss > 0.1));
    assert_eq!(graded.missing.len(), 161);
    assert!(graded.missing.contains(&39) && !graded.missing.contains(&169));
}
