use super::{ReadOptions, Wanted};
use crate::{Rules, Throws};

fn read(text: &str) -> Throws {
    Throws::read(text.as_bytes(), Rules::default()).unwrap()
}

#[track_caller]
pub(super) fn check_read(text: &str, darts: &str, warnings: usize) {
    let throws = read(text);
    assert_eq!(throws.tallies, read(darts).tallies, "{text:?}");
    assert_eq!(throws.warnings().len(), warnings, "{text:?}");
}

#[track_caller]
pub(super) fn check_refused(text: &str, expected: &str) {
    let error = Throws::read(text.as_bytes(), Rules::default()).unwrap_err();
    assert!(error.to_string().starts_with(expected), "{error}");
}

#[test]
fn titles_headers_and_other_columns_are_not_darts() {
    for text in [
        "\"20\";'t19' , miss # windy\n\n5.0",
        "Practice, 25 December 2026\n20\nTreble 19\n0\n5\n",
        "Dart,Score\n1,20\n2,T19\n3,0\n4,5",
        "Score\tBed\n20\t20\n57\tT19\n0\t0\n5\t5",
        "Turn;Dart 1;Dart 2;Dart 3;Total\n1;20;T19;0;77\n2;5;;;5",
        "Turn Dart1 Dart2 Total\n1 20 T19 77\n2 0 5 5",
        "Turn,D1,D2,D3,Total\n1,20,T19,0,77\n2,5,,,5",
        ",dart\n0,20\n1,T19\n2,0\n3,5",
        "Monday, score\n20\nT19\n0\n5",
    ] {
        check_read(text, "20 T19 0 5", 0);
    }
    check_read("50 darts at the bull\n20 T19", "20 T19", 1);
    check_read("Dart,Bed,Score\n1,T19,57\n2,,20", "T19", 1);
    check_read("1. 20\n2. T19\n3. 0\n4. 5", "20 T19 0 5", 1);
}

#[test]
fn a_bed_may_stand_beside_its_points_or_in_two_columns() {
    for text in [
        "Result,Points\nS20,20\nT6,18\nmiss,0\nD25,50",
        "Pfeil,Dart,Punkte\n1,S20,20\n2,T6,18\n3,M18,0\n1,D25,50",
        "Dart 1,Dart 1 points,Dart 2,Dart 2 points\nS20,20,T6,18\nmiss,0,Bull,50",
        "segment,multiplier,score\n20,1,20\n6,3,18\n0,0,0\n25,2,50",
        "Score,Multiplier\n20,1\n18,3\n0,1\n50,2",
        "Score,Multiplier\n20,1\n6,3\n0,1\n25,2",
        "Number;Ring\n20;S\n6;treble\n7;miss\nbull;D",
        "number,bed\n20,SingleOuter\n6,Triple\n18,Outside\n25,Double",
        "Dart #,Note,Bed\n1,my #1,S20\n2,\"a, \"\"b\"\"\nc\",T6\n3,,0\n4,,Bull # at last, yes",
        "# A comment, with a comma\n#\tBed\n1\tS20\n2\tT6\n3\t0\n4\tDB",
        "| n | Bed |\n|---|---|\n| 1 | S20 |\n| 2 | T6 |\n| 3 | 0 |\n| 4 | DB |",
        "Bed,Note\nS20,threw the dart badly\nT6,\n0,\nDB,",
    ] {
        check_read(text, "S20 T6 0 D25", 0);
    }
    check_read("S20,20\nT6,18\nmiss,0\nDB,50", "S20 T6 0 D25", 1);
    check_read("bed,n\nS1,1\nS20,2", "S1 S20 S20", 0);
    check_read("Player,Bed\nAnn,S20\nann,T6", "S20 T6", 0);
    check_read("Bed,x,y\nS20,312,80\nT6,510,305", "S20 T6", 1);
}

#[test]
fn a_row_may_have_a_count_a_target_or_coordinates() {
    for name in ["count", "Times", "hits", "n"] {
        let text = format!("bed,{name}\nS20,3\nT1,0\n5,1");
        check_read(&text, "S20 S20 S20 5", 0);
    }
    let aimed = "target,bed\nT20,S20\nT20,S20\nD16,0";
    check_read("Aim;Dart 1;Dart 2\nT20;S20;S20\nD16;0;", aimed, 0);
    assert_eq!(read(aimed).tallies.len(), 2);
    let points = "x,y\n-1.5,103\n0,-7.25";
    check_read("X (mm);Y (mm)\n-1,5;103\n0;-7,25", points, 0);
    check_read(
        "Date,Bed,x,y\nMonday,T20,-1.5,103\nMonday,25,0,-7.25",
        points,
        0,
    );
}

#[test]
fn a_sheet_that_could_mean_two_things_is_refused() {
    for (text, expected) in [
        ("S20,4\nS5,2\nT1,1\nS1,2", "line 1, column 1: a column of"),
        ("Score,Points\n20,5\n1,3", "line 1, column 7: the column"),
        ("Target,Hits\nT20,12", "line 1, column 1: this is a tally"),
        ("x,y\n1,7,7,5\n2,9,1,8", "line 2, column 1: expected 2"),
        ("Score,Ring\n18,3\n20,1", "line 1, column 1: these may be"),
        ("\"Dart\n1\",Total\n20,20", "line 1, column 1: expected the"),
        ("1,2,3\nS20,S1,T20", "line 1, column 1: this line may be"),
        ("x,y\n1.2,9\n0,10\n1,11\n0,9", "line 1, column 1: no player"),
        ("x,y\n1,NaN", "line 2, column 3: expected millimetres"),
        ("bed,count\nS20,-1", "line 2, column 5: expected a count"),
        ("number,ring\n25,3", "line 2, column 1: expected a number"),
        ("Bed,Note\n20,\"oh\n5,\n1,", "line 2, column 1: a quote"),
        (
            "Note,Bed\n\"a\nb\",T25",
            "line 3, column 4: expected a dart",
        ),
        (
            "Dart 1,Multiplier 1,Dart 2,Multiplier 2\n20,1,5,3",
            "line 1, column 8: the column `Multiplier 1`",
        ),
    ] {
        check_refused(text, expected);
    }
}

#[test]
fn a_column_that_could_change_the_answer_is_refused_until_it_has_a_role() {
    for (text, cause, given, darts) in [
        ("Wurf;Wurf\n20;5\n1;3", "`Wurf`", "wurf=darts", "20 5 1 3"),
        (
            "bed,darts\nS20,2\nS5,1",
            "`darts`",
            "Darts=count",
            "S20 S20 S5",
        ),
        (
            "Score,Faktor\n20,3\n5,1",
            "`Faktor`",
            "1=number,2=ring",
            "T20 S5",
        ),
        ("Wer,Bed\nAnn,S20\nBob,T6", "`Wer`", "wer=skip", "S20 T6"),
        (
            "Ann,Bob\nS20,T6\nS1,S5",
            "`Bob`",
            "ann=darts,bob=skip",
            "S20 S1",
        ),
        (
            "Player,Bed\nAnn,S20\nBob,T6",
            "second player",
            "1=skip",
            "S20 T6",
        ),
        (
            "Segment,Score\n20,60\n5,5",
            "`Score`",
            "segment=skip",
            "60 5",
        ),
        ("Round,Score\n1,60\n2,45", "totals", "score=darts", "60 45"),
        (
            "Day,Hit\n1,1\n1,0\n1,0\n1,1",
            "`Hit`",
            "hit=darts",
            "1 0 0 1",
        ),
        (
            "x,y\n0.1,0.6\n0,0.7",
            "fractions",
            "x=x",
            "x,y\n0.1,0.6\n0,0.7",
        ),
    ] {
        let error = Throws::read(text.as_bytes(), Rules::default()).unwrap_err();
        assert!(error.to_string().contains(cause), "{error}");
        let read = |text: &str, given: &str| {
            let mut options = ReadOptions::default();
            options
                .columns
                .extend(given.split(',').flat_map(str::parse));
            Throws::read(text.as_bytes(), options).unwrap().tallies
        };
        let twin = read(darts, if given == "x=x" { given } else { "" });
        assert_eq!(read(text, given), twin, "{text:?}");
    }
    for name in ["Total", "Number", "No.", "#", "Sum", "Visits", "Score"] {
        let tally = format!("Bed,{name}\nT20,12\nS20,34\nS1,9\nS5,7");
        check_refused(&tally, "line 1, column 5: the column");
    }
    check_read("Turn,Bed,Total\n1,S1,\n1,S5,\n1,T1,9", "S1 S5 T1", 0);
    check_refused("20,3\n20,1\n5,1\n1,1", "line 1, column 1: a column of");
    check_refused("x,y\n312,80\n510,305", "line 1, column 1: most of these");
    let unseen = format!("x,y\n0,0\n{}", "3,103\n".repeat(9));
    check_refused(&unseen, "line 1, column 1: some rows have");
}

#[test]
fn a_bed_wins_over_a_placeholder_for_its_point() {
    let rows = "bed,x,y\nT20,1,103\n";
    check_read(&format!("{rows}Miss,0,0\nMiss,-1,-1"), rows, 1);
    let placed = format!("{rows}S5,0,0\nMiss,999,999");
    check_read(&placed, &format!("{rows}S5,,\nMiss,,"), 0);
}

#[test]
fn what_is_no_dart_is_refused_at_its_place() {
    check_refused(
        "20\n5 23\n",
        "line 2, column 3: expected what one dart can score, found `23`",
    );
    check_refused(
        "61\n20",
        "line 1, column 1: expected what one dart can score",
    );
    check_refused("20 x 3", "line 1, column 4: expected a dart");
    check_refused("T2O\n20", "line 1, column 1: expected a dart");
    check_refused("20 five\n20", "line 1, column 4: expected a dart");
    check_refused("Monday: 20 5 1\n20", "line 1, column 1: expected a dart");
    check_refused(
        "Dart 1,Dart 2\nNaN,20\n5,5",
        "line 2, column 1: expected a dart",
    );
    check_refused("20\n#N/A\n5", "line 2, column 1: expected a dart");
    check_refused("20\n-5", "line 2, column 1: expected a dart");
    check_refused("Score\n", "line 1, column 1: expected a dart");
    check_refused(
        "Turn,Note\n1,3",
        "line 1, column 1: expected a column of darts",
    );
    check_refused(
        "Dart,Score\n1,20\n2",
        "line 3, column 1: expected 2 columns",
    );
    check_refused("", "line 1, column 1: expected a dart");
    assert!(Throws::read(b"25", Rules::default().with_fat_bull(true)).is_err());
}

#[test]
fn a_long_practice_is_counted_whole_but_is_not_stored_in_order() {
    let text = format!(
        "Player,Bed\n{}Bo,S1\nBo,S2",
        "Ana,T20\nAna,S20\n".repeat(10_000)
    );
    let counts = super::read(
        text.as_bytes(),
        &ReadOptions::default(),
        Wanted::LegsOrPractice,
        |log, _| {
            let of = |player| log.records().filter(|it| it.player == player).count();
            Ok([
                of(0),
                of(1),
                log.players[0].tallies[&None].values().sum::<u64>() as usize,
            ])
        },
    );
    assert_eq!(counts.unwrap().0, [9_000, 2, 20_000]);
}
