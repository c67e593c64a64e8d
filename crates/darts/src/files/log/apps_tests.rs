use super::tests::{check_read, check_refused};
use crate::{MatchFormat, Rules, Scorer};

#[test]
fn the_json_of_each_app_reads_as_its_clean_twin() {
    let twin = "bed,x,y\nT20,0,102\nS1,34,136\nmiss,0,187\nD25,,";
    let scolia = r#"{"type":"HELLO_CLIENT","payload":{"boardStatus":"Ready"}}
        {"type":"THROW_DETECTED","payload":{"sector":"T20","coordinates":[0,102],"sectorSuggestions":["S20"]}}
        {"type":"THROW_DETECTED","payload":{"sector":"S1","coordinates":[34,136],"bounceout":false}}
        {"type":"THROW_DETECTED","payload":{"sector":"None","coordinates":[0,187],"bounceout":true}}
        {"type":"TAKEOUT_FINISHED","payload":{"falseTakeout":false}}
        {"type":"THROW_DETECTED","payload":{"sector":"Bull"}}"#;
    check_read(scolia, twin, 0);
    let bounced = r#"{"type":"THROW_DETECTED","payload":{"sector":"None","bounceout":true}}"#;
    check_read(&format!("{scolia}\n{bounced}"), twin, 1);

    // A board sends its state after every event, with all the darts that are in the board.
    let [a, b, c, d] = [
        r#"{"segment":{"name":"T20","number":20,"multiplier":3},"coords":{"x":0,"y":0.6}}"#,
        r#"{"segmentName":"S1","bed":"SingleOuter","coordsX":0.2,"coordsY":0.8}"#,
        r#"{"segment":{"name":"M20","number":20,"multiplier":0},"coords":{"x":0,"y":1.1}}"#,
        r#"{"segment":{"name":"Bull","number":25,"bed":"Double","multiplier":2}}"#,
    ];
    let states: [&[&str]; 7] = [&[a], &[a], &[a, b], &[a, b, c], &[], &[d], &[d]];
    let state = |darts: &[&str]| {
        let darts = darts.join(",");
        format!(r#"{{"type":"state","data":{{"status":"Throw","throws":[{darts}]}}}}"#)
    };
    check_read(&states.map(state).join("\n"), twin, 0);
    check_read(&format!("[{a},\n{b},\n{c},\n{d}]"), twin, 0);

    let visit = r#"{"leg_id":1,"player_id":4,"first_dart":{"value":20,"multiplier":3},
        "second_dart":{"value":0,"multiplier":1},"third_dart":{"value":null,"multiplier":1}}"#;
    check_read(&format!("[{visit}]"), "T20 0", 0);
    let columns = "first_dart,first_dart_multiplier,second_dart,second_dart_multiplier";
    check_read(&format!("{columns}\n20,3,0,1\n25,2,NULL,1"), "T20 0 D25", 0);
    let flat = "bed,bouncer,coordsX,coordsY,method,multiplier,segmentName,segmentNumber";
    let rows = "Triple,false,0,0.6,Cam,3,T20,20\nOutside,false,0,1.1,Cams,0,M20,20";
    check_read(&format!("{flat}\n{rows}"), "x,y\n0,102\n0,187", 0);
}

#[test]
fn json_that_does_not_list_thrown_darts_is_refused() {
    for (text, expected) in [
        (r#"{"checkout":[{"sector":"T20"}]}"#, "1: expected darts"),
        (r#"{"throws":[{"sector":"T21"}]}"#, "22: expected a dart"),
        (r#"{"throws":[{"points":20}]}"#, "12: expected a dart with"),
        (r#"{"throws":[{"sector":"T20""#, "12: this JSON is damaged"),
        (r#"{"variant":"Cricket","games":[]}"#, "12: games other"),
        (
            r#"{"gameScores":[1],"turns":[]}"#,
            "1: this is a live state",
        ),
    ] {
        check_refused(text, &format!("line 1, column {expected}"));
    }
}

#[test]
fn a_correction_by_scolia_is_applied_or_refused() {
    let dart = |bed| format!(r#"{{"type":"THROW_DETECTED","payload":{{"sector":"{bed}"}}}}"#);
    let change = |kind| format!(r#"{{"type":"{kind}","payload":{{"throwIndex":1}}}}"#);
    let takeout = r#"{"type":"TAKEOUT_FINISHED"}"#.to_owned();
    let log = |next: String| {
        let first = [
            dart("S5"),
            dart("S1"),
            takeout.clone(),
            dart("T20"),
            dart("D3"),
        ];
        format!("{}\n{next}\n{}", first.join("\n"), dart("S20"))
    };
    check_read(&log(change("DELETE_THROW")), "S5 S1 T20 S20", 0);
    check_refused(
        &log(change("THROW_CORRECTED")),
        "line 6, column 9: a dart was corrected",
    );
    let too_late = format!("{takeout}\n{}", change("DELETE_THROW"));
    check_refused(
        &log(too_late),
        "line 7, column 9: this message does not show",
    );
}

#[test]
fn a_saved_match_without_darts_is_refused_as_such() {
    let scorer = Scorer::new(
        &[("Ana", 501)],
        Rules::default(),
        MatchFormat::new(1, 1).unwrap(),
        0,
    );
    check_refused(
        &scorer.unwrap().save(),
        "line 1, column 1: no dart has been",
    );
}
