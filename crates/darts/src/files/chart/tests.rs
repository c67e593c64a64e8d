use super::*;
use crate::testing::assert_near;
use crate::{Bed, Game, Planner, Rule, Rules, Sigma};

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
        .check(&planner, 3)
        .unwrap()
}

#[test]
fn a_caption_is_not_a_second_route() {
    for text in [
        "{76: {path: ['T20', 'D8'], desc: 'T20 leaves 16'}, 32: {path: ['D16'], desc: 'D16'}}",
        "{76: {weg: ['T20', 'D8'], kurz: 'T20, D8'}, 32: {weg: ['D16'], kurz: 'D16'}}",
        "Score,Shown,Dart 1,Dart 2\n76,T20 D8,T20,D8\n32,D16,D16,",
    ] {
        check_read(text, "76: T20 D8; 32: D16");
    }
    check_read("Score,Setting,Ending\n64,D16,D16", "64: D16 D16");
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
        "170 T20 T20 Bull   169 -   60 20 D20",
        "169: no finish  170: T20 T20 D-Bull | 60: 20 D20",
        "Score,Route,,Score,Route\n170,T20 T20 Bull,,60,20 D20\n169,-,,,",
        "#,Checkout,Dart 1,Dart 2,Dart 3,Level\n1,170,T20,T20,DB,3\n2,60,20,D20,,1",
        r#"{"501": {"170": "T20 T20 DB", "60": "20 D20"}, "version": 2}"#,
        r#"[[170, "T20 T20 DB"], [60, ["20", "D20"]]]"#,
        r#"{"3": {"170": "T20 \u2192 T20 \u2192 DB"}, "2": {"60": "20 D20"}, "v": 1}"#,
        r#"[{"checkout": 170, "darts": 3, "path": "T20 T20 DB", "level": "hard"},
            {"checkout": 169, "path": null}, {"checkout": 60, "first": 20, "second": "D20"}]"#,
        r#"{"170": [{"segment": 20, "multiplier": 3}, {"label": "T20"}, {"section": 50,
            "area": "DOUBLE_BULL"}], "169": ["No checkout", "T20 T20 9"], "60": "20 D20"}"#,
        "import x from 'y'; // it's {\nfunction f(a) { const t = Object.freeze({\n\
         170: [`T20`, 'T20', 'DB'] as const, /* } */ 169: undefined, 60: '20 D20', }); }",
        "\"\"\"Charts: {1: 'D20'\n\"\"\"\nNAMES = {1: 'one'}\nOUTS = {  # don't\n\
         170: ('T20', 'T20', 'DB'),\n169: None,\n60: ('20', 'D20')}",
    ] {
        check_read(text, "170: T20 T20 D25; 60: S20 D20");
    }
    for text in [
        "40: D20 / 20 D10",
        "Score,Route,Alternative\n40,D20,20 D10",
        "Score,Option 1,Option 2\n40,D20,20 D10",
        r#"{"40": ["D20", "20, D10"]}"#,
        r#"{"40": {"primary": "D20", "alt": ["20", "D10"]}}"#,
    ] {
        check_read(text, "40: D20; 40: S20 D10");
    }
    check_read("{50: [{darts: ['DB']}, {darts: [50]}]}", "50: D25; 50: D25");
    check_read("90 Bull 20 D10\n4 D2 D2", "90: D25 S20 D10; 4: D2 D2");
    check_read("40 D20 20 D10 2 D1", "40: D20; 20: D10; 2: D1");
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
        "let outs = {\n40: 'D20',\n32: route(32) };",
        "line 3, column 5: expected a chart of plain strings",
    );
    check_refused("40\tD20\n\t10\tD5", "line 2, column 1: expected a score");
    check_refused(
        "[{score: 40, route: 'D20'},\n{route: '20 D10'}]",
        "line 2, column 1: expected a score",
    );
    check_refused(
        "{\"40\": \"D20\"",
        "line 1, column 13: expected the rest of the chart, but the file ends",
    );
    check_refused(
        "Score,Route\n40,double top now\n32,D16",
        "line 2, column 4: expected a bed",
    );
    check_refused(
        "Score,Route\n170,big old fish\n32,D16",
        "line 2, column 5: expected a bed",
    );
    check_refused(
        "{40: 'D20', l0: 'D5'}",
        "line 1, column 13: expected a score",
    );
    check_refused("80: 2 x D20", "line 1, column 7: expected each dart");
    check_refused(
        "Score,Route\n40,D20\n,20 D10",
        "line 3, column 1: expected a score",
    );
    check_refused(
        "[[40]]",
        "line 1, column 1: expected scores and their routes",
    );
    check_refused(&format!("{{\"40\": {}", "[".repeat(100_000)), "line 1");
}

#[test]
fn of_two_charts_in_one_file_the_other_is_pointed_at() {
    let text = "const MASTER = {60: 'T20', 40: 'D20'};\nconst DOUBLE = {60: '20 D20', 40: 'D20'};";
    check_read(text, "60: S20 D20; 40: D20");
    let chart = Chart::read(text.as_bytes()).unwrap();
    assert!(matches!(chart.warnings(), [other] if other.place().line() == 1));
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

#[test]
fn a_poor_route_costs_turns_by_itself_and_over_the_leg() {
    let planner = Planner::new(Game::new(101, Rules::default()).unwrap(), Sigma::default());
    let chart = Chart::read(b"41 S9 D16\n41 S15 D13\n32 T10 D1\n76 T18 D14\n170 T20 T20 DB");
    let grade = chart.unwrap().grade(&planner, 3, crate::Goal::Leg).unwrap();
    let losses: Vec<_> = grade.routes.iter().map(|route| route.loss_turns).collect();
    assert_eq!(
        [losses[0], losses[3], losses[4]],
        [Some(0.0), None, Some(0.0)]
    );
    assert_near(losses[1].unwrap(), 3.00523 - 2.722, 1e-3);
    let leg = grade.leg.unwrap();
    assert!(
        leg.best_turns < leg.our_turns && leg.our_turns + 0.05 < leg.chart_turns,
        "{leg:?}"
    );
}
