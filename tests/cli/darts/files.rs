use std::fs;

use super::{arguments, assert_near, darts};
use crate::support::resave::{self, BLANK_LINES, LOWER_CASE, SPACED_PUNCTUATION, UPPER_CASE, Way};
use crate::support::{Run, Scratch, example, parlor, project};

const THROWS: &str = "25,S20,7\nBull,T19,0\n3,D10,SB\n";
const CHART: &str = "170,T20 T20 Bull\n169,no finish\n61,25 D18\n40,D20\n";

const TYPED: [Way; 4] = [BLANK_LINES, UPPER_CASE, LOWER_CASE, SPACED_PUNCTUATION];
const EXPORTED: [Way; 4] = [
    Way("semicolons", |text| text.replace(',', ";").into()),
    Way("tab separators", |text| text.replace(',', "\t").into()),
    Way("quotes", |text| {
        let quoted = text
            .lines()
            .map(|line| format!("\"{}\"\n", line.replace(',', "\",\"")));
        quoted.collect::<String>().into()
    }),
    Way("a title", |text| {
        format!("Müller's club night, 25 December\n\n{text}").into()
    }),
];

#[test]
fn throws_are_read_however_they_were_saved() {
    let header = Way("a header", |text| {
        format!("Dart 1,Dart 2,Dart 3\n{text}").into()
    });
    let ways = [&TYPED[..], &EXPORTED, &[header]].concat();
    let answer = resave::check(&arguments("fit --json"), THROWS, &ways);
    assert!(answer.contains(r#""darts":9"#), "{answer}");
}

#[test]
fn charts_are_read_however_they_were_saved() {
    // Keep only the best routes. A weak route would be reported with a line number, which can vary.
    let best = CHART.replace("61,25 D18\n", "");
    let header = Way("a header", |text| format!("Score,Route\n{text}").into());
    let ways = [&TYPED[..], &EXPORTED, &[header]].concat();
    let report = resave::check(&arguments("grade"), &best, &ways);
    assert!(report.starts_with("2 routes: 0 wrong"), "{report}");

    let json = "{\n \"170\": \"T20 T20 Bull\",\n \"40\": [\"D20\"]\n}\n";
    assert_eq!(resave::check(&arguments("grade"), json, &TYPED), report);
}

#[test]
fn an_error_names_the_file_the_line_and_the_cause() {
    let scratch = Scratch::new();
    let throws = scratch.write("throws.txt", "20 5 1\n19 23 7\n");
    parlor(&["darts", "fit", &throws]).refuses(&["throws.txt:2:4", "one dart can score", "23"]);
    let chart = scratch.write("chart.csv", CHART.replace("D18", "D81"));
    parlor(&["darts", "grade", &chart]).refuses(&["chart.csv:3:7", "expected a bed", "D81"]);
    darts("grade")
        .stdin(r#"{"170": ["T20", "T2"#)
        .refuses(&["the file ends here"]);
}

#[test]
fn one_kind_of_file_is_not_taken_for_the_other() {
    darts("fit").stdin(CHART).refuses(&["darts grade"]);
    darts("fit")
        .stdin("Score,Route\n40,D20\n32,D16\n")
        .refuses(&["darts grade"]);
    darts("grade")
        .stdin(fs::read(example("darts/throws.txt")).unwrap())
        .refuses(&["darts fit"]);
    darts("grade")
        .stdin("20\n5\n1\n19\n7\n")
        .refuses(&["darts fit"]);
}

#[test]
fn fit_takes_another_target() {
    let throws = "T20 S20 S1 S5 S20 T5 S20 S20";
    let [named, placed] =
        ["T11", "-103,0"].map(|aim| darts(&format!("fit --target {aim}")).stdin(throws).answer());
    assert_eq!(named, placed);
    assert_ne!(named, darts("fit --target bull").stdin(throws).answer());
}

fn case(name: &str) -> String {
    project(&format!("tests/cli/darts/cases/{name}"))
}

#[test]
fn each_kind_of_chart_reads_as_its_clean_twin() {
    let routes = |name| {
        let grade = parlor(&["darts", "grade", "--json", &case(name)]).json();
        let sound = grade["sound"].as_array().unwrap().iter();
        let mut routes: Vec<_> = sound
            .map(|route| format!("{} {}", route["score"], route["route"]))
            .collect();
        routes.sort();
        routes
    };
    for (name, twin) in [
        ("chart-in-source.ts", "chart.csv"),
        ("chart-records.json", "chart.csv"),
        ("chart-nested.json", "chart.csv"),
        ("chart-comments.json", "chart.csv"),
        ("chart-two-a-line.txt", "chart.csv"),
        ("chart-quoted-note.csv", "chart.csv"),
        ("choices-whole-routes.json", "choices.csv"),
        ("choices-lists.json", "choices.csv"),
        ("field/chart-with-captions.js", "field/chart.csv"),
    ] {
        assert_eq!(routes(name), routes(twin), "{name}");
    }
    assert_eq!(
        [routes("chart.csv").len(), routes("choices.csv").len()],
        [5, 4]
    );
    parlor(&["darts", "grade", &case("chart-empty-score.tsv")])
        .refuses(&["chart-empty-score.tsv:3:1", "expected a score"]);
}

#[test]
fn each_kind_of_throws_file_reads_as_its_clean_twin() {
    let fit = |name| parlor(&["darts", "fit", "--json", &case(name)]).json();
    for (name, twin, darts) in [
        ("throws-hash-header.csv", "throws.txt", 30),
        ("throws-quoted-note.csv", "throws.txt", 30),
        ("throws-number-and-ring.csv", "throws.txt", 30),
        ("throws-bed-and-points.csv", "throws.txt", 30),
        ("skill-tally.csv", "throws.txt", 30),
        ("misses-by-sector.txt", "misses.txt", 32),
        ("skill-decimal-commas.csv", "skill-points.csv", 20),
    ] {
        let found = fit(name);
        assert_eq!(
            (&found, &found["darts"]),
            (&fit(twin), &darts.into()),
            "{name}"
        );
    }
}

fn fit_field(name: &str, flags: &str) -> Run {
    let file = case(&format!("field/{name}"));
    parlor(
        &[
            &arguments("fit")[..],
            &[&file],
            &Vec::from_iter(flags.split_whitespace()),
        ]
        .concat(),
    )
}

#[test]
fn exports_of_apps_and_boards_read_as_their_clean_twins() {
    for (name, flags, twin) in [
        (
            "throws-unknown-columns.csv",
            "",
            "throws-unknown-columns.twin.txt",
        ),
        ("throws-short-ring-names.csv", "", "throws.txt"),
        ("throws-ring-for-each-dart.csv", "", "throws.txt"),
        ("throws-none-and-si.txt", "", "throws-none-and-si.twin.txt"),
        (
            "tally-other-heading.csv",
            "--column darts=count",
            "tally.csv",
        ),
        ("camera-bounce-outs.csv", "", "camera.csv"),
    ] {
        let found = fit_field(name, &format!("--json --target T20 {flags}")).json();
        assert_eq!(
            found,
            fit_field(twin, "--json --target T20").json(),
            "{name}"
        );
    }
}

#[test]
fn the_coordinates_of_autodarts_are_converted_to_millimetres() {
    let sigma = |name| fit_field(name, "--json --target T20").json()["sigma"].clone();
    let expected = super::number(&sigma("throws-points.csv"));
    for name in [
        "throws-board.json",
        "throws-bed-means-ring.csv",
        "throws-fractions.csv",
    ] {
        assert_near(&sigma(name), expected, 0.005);
    }
}

#[test]
fn whole_legs_and_a_tally_of_doubles_give_the_skill_at_doubles() {
    let legs = fit_field("throws-whole-legs.csv", "--json").json();
    assert_eq!(legs["legs"], 120);
    assert_near(&legs["match_average"], 60.0, 2.0);
    let tally = fit_field("tally-of-doubles.csv", "--json").json();
    assert_eq!(
        (&tally["darts"], tally["match_average"].is_null()),
        (&260.into(), true)
    );
    assert_near(&tally["doubles"], 35.0 / 260.0, 1e-9);
    fit_field("tally-of-doubles.csv", "--ellipse").refuses(&["needs practice darts"]);
}

#[test]
fn one_player_is_chosen_by_name() {
    assert_eq!(
        fit_field("two-players.csv", "--json --player ana").json()["darts"],
        60
    );
    fit_field("two-players.csv", "").refuses(&["--player: `Ana`, `Bo`"]);
    fit_field("two-players.csv", "--player Cy").refuses(&["no player `Cy`"]);
    fit_field("throws.txt", "--player Cy").refuses(&["leave out --player"]);
}

#[test]
fn a_match_that_version_1_saved_gives_its_statistics() {
    let file = case("saved-match-version-1.jsonl");
    let stats = parlor(&["darts", "stats", "--json", &file]).json();
    let [bo, ana] = [0, 1].map(|player| &stats["players"][player]);
    assert_eq!(
        (&ana["name"], &ana["legs_won"], &bo["legs_won"]),
        (&"Ana".into(), &1.into(), &1.into())
    );
    assert_near(&ana["average"], 562.0 / 4.0, 1e-9);
    assert_near(&bo["doubles"], 0.5, 0.0);
}

#[test]
fn legs_are_read_however_they_were_saved() {
    let log = "Player,Dart 1,Dart 2,Dart 3\n1,T20,T20,T20\n2,S5,miss,S1\n1,T20,T15,D8\n";
    let ways = [&TYPED[..], &EXPORTED].concat();
    let answer = resave::check(&arguments("stats --json"), log, &ways);
    assert!(answer.contains(r#""average":150.5"#), "{answer}");
    let master_out = "T20 T20 T20\nT20 S1 T20\n".repeat(3);
    assert_eq!(
        darts("stats --json --out master --start 301")
            .stdin(master_out)
            .json()["players"][0]["legs_won"],
        3
    );
    darts("stats")
        .stdin("S20\n".repeat(200))
        .refuses(&["--start, --in or --out"]);
}

#[test]
fn a_file_that_would_give_a_wrong_skill_is_refused_with_its_cause() {
    for (name, cause) in [
        ("tally-other-heading.csv", "--column darts=ROLE"),
        ("throws-leg-summary.csv", "sums up a leg"),
        ("turn-totals.csv", "totals and not darts"),
        ("two-players.csv", "a second player"),
    ] {
        fit_field(name, "").refuses(&[cause]);
        fit_field(name, "--target T20").refuses(&[cause]);
    }
    darts("fit").stdin(r#"[{"dart": 20}]"#).refuses(&["JSON"]);
    fit_field("tally.csv", "--column hits=count").refuses(&["no column `hits`"]);
}

#[test]
fn fit_chooses_the_likeliest_target_and_says_which() {
    let fit = fit_field("no-target.txt", "--json").json();
    assert_eq!(fit["assumed_target"], "T20");
    assert_near(&fit["sigma"], 18.0, 2.0);
    assert!(
        fit_field("no-target.txt", "")
            .answer()
            .contains("aimed at T20")
    );
}

#[test]
fn fit_and_grade_say_which_columns_they_took() {
    for (command, name, note) in [
        (
            "fit",
            "throws-bed-and-points.csv",
            "`Result` as darts; `Points` as points",
        ),
        (
            "grade",
            "chart-quoted-note.csv",
            "`Score` as score; `Route` as route; `Note` skipped",
        ),
    ] {
        let notes = parlor(&["darts", command, &case(name)]).exits(0).stderr;
        assert!(notes.contains(note), "{notes}");
    }
}
