//! Tests that untidy real-world files give the same result as clean files with the same content.

use super::gzipped;

const PATTERN: &str = "x = 3, y = 3, rule = B3/S23\nb2o$2o$bo!\n";

/// Checks that `file` gives the same result as `PATTERN`, and returns the warnings about `file`.
#[track_caller]
fn warnings_of(file: impl AsRef<[u8]>) -> String {
    let run = || life!("run -g 5 --to life106");
    let (printed, clean) = (run().stdin(file).exits(0), run().stdin(PATTERN).exits(0));
    assert_eq!(printed.stdout, clean.stdout);
    let warnings = printed.stderr.strip_suffix(&clean.stderr);
    warnings.expect("the same report").to_owned()
}

#[test]
fn rle_is_read_as_golly_reads_it() {
    for file in [
        "x = 3, y = 3, rule = B3/S23\nb2x$2x$bo!\n",
        "x = 3, y = 3, rule = B3/S23\nb2y$xo$by!\n",
        "#R-pentomino\nx = 3, y = 3, rule = B3/S23\nb2o$2o$bo!\n",
        "#R pentomino\nx = 3, y = 3\nb2o$2o$bo!\n",
        "#G 30\nx = 3, y = 3, rule = B3/S23\nb2o$2o$bo!\n",
        "x = 3, y = 3, rule = B3/S23,\nb2o$2o$bo!\n",
        "x = 3, y = 3, h = 0, v = 0, rule = B3/S23\nb2o$2o$bo!\n",
        "x = 3, y = 3, rule = B3/S23:P0,0, skip = 10 fps=5\nb2o$2o$bo!\n",
        "x = 3, y = 3, rule = B3/23\nb2o$2o$bo!\n",
        "x = -1, y = -1, rule = B3/S23\nb2o$2o$bo!\n",
        "x = 3, y = 3, rule = B3/S23\nb2o$2o$bo2!\n",
        "```\nx = 3, y = 3, rule = B3/S23\nb2o$2o$bo!\n```\n",
        "[code]x = 3, y = 3, rule = B3/S23\nb2o$2o$bo![/code]\n",
        "#C rule = 23/3\nx = 3, y = 3\nb2o$2o$bo!\n",
    ] {
        assert_eq!(warnings_of(file), "", "{file}");
    }
}

#[test]
fn other_programs_files_are_read_as_their_live_cells() {
    assert_eq!(warnings_of("! a small one\n.2O\n2O\n.O\n"), "");
    assert_eq!(
        warnings_of("#MCell 4.20\n#GAME Life\n#RULE 23/3\n#D made up\n#L .AA$AA$.A\n"),
        ""
    );
    let history = "x = 3, y = 3, rule = LifeHistory\nBCA$AE$.AD!\n";
    let listed = |file: &str| life!("run -g 5 --to life106").stdin(file).exits(0);
    for marked in [history, &history.replace("History", "Super")] {
        assert_eq!(listed(marked).stdout, listed(PATTERN).stdout);
        assert!(listed(marked).stderr.contains("keeps only the live cells"));
    }
}

#[test]
fn zeros_after_a_gzip_are_padding() {
    let packed = gzipped(PATTERN.as_bytes());
    assert_eq!(warnings_of([&packed[..], &[0; 64]].concat()), "");
    life!("run")
        .stdin([&packed[..], b"and some more text"].concat())
        .refuses(&["damaged"]);
}

#[test]
fn a_missing_end_is_forgiven_only_in_the_last_row() {
    assert!(warnings_of("x = 3, y = 3, rule = B3/S23\nb2o$2o$bo\n").contains("the `!`"));
    for file in [
        "x = 3, y = 3, rule = B3/S23\nb2o$2o\n",
        "x = 3, y = 3\nb2o$2o$\n",
        "x = 0, y = 0\nb2o$2o$bo\n",
        "b2o$2o$bo\n",
    ] {
        life!("run").stdin(file).refuses(&["the file ends here"]);
    }
}

#[test]
fn a_rule_that_is_not_run_is_never_passed_over_in_silence() {
    let warnings = warnings_of("#C rule = B36/S23\nx = 3, y = 3, rule = Life\nb2o$2o$bo!");
    assert!(warnings.contains("is not applied"), "{warnings}");
    assert!(warnings_of("#C also works in B36/S23\nb2o$2o$bo!").contains("give --rule"));
    assert_eq!(warnings_of("#C rule: standard\nb2o$2o$bo!"), "");
    life!("run")
        .stdin("!Rule: FooLife\nO")
        .refuses(&["give --rule"]);
    life!("run")
        .stdin("#R B45/S34L\nx = 3, y = 3\nb2o$2o$bo!")
        .refuses(&["<stdin>:1:4", "`B45/S34L`"]);
    for (rule, cause) in [
        ("Conway---", "an unknown name"),
        ("B45/S34L", "a triangular rule"),
        ("B3/S23|B36/S23", "an alternating rule"),
    ] {
        life!("run")
            .stdin(PATTERN.replace("B3/S23", rule))
            .refuses(&[cause]);
    }
    for file in [
        "!Name: Sample\n!Rule: B36/S23\nOOO\n",
        "#MCell 4.20\n#GOLLY B36/S23\n#GAME Life\n#RULE 23/3\n#L 3A\n",
    ] {
        let report = life!("run --json").stdin(file).json();
        assert_eq!(report["rule"], "B36/S23");
    }
}

#[test]
fn cells_that_are_left_out_are_warned_of() {
    for (more, warning) in [
        (
            "x = 3, y = 1, rule = B3/S23\n3o!\n",
            "more than one pattern",
        ),
        (
            "[[ RLE seed 3o! ]]\n[[ PASTE seed 0 0 ]]\n",
            "`PASTE` is not run",
        ),
        ("#C [[\n#C PASTE 3o! 9 9\n#C ]]\n", "`PASTE` is not run"),
    ] {
        assert!(warnings_of(format!("{PATTERN}{more}")).contains(warning));
    }
    assert_eq!(
        warnings_of(format!("{PATTERN}PASTE it in [[ ZOOM 4 ]]")),
        ""
    );
}

/// The expected populations come from `bgolly`, Golly's command-line program.
#[test]
fn b0_on_a_bounded_grid_runs_as_in_golly() {
    for (rule, population) in [
        ("B0123478/S01234678:T16,16", "5"),
        ("B013568/S01:T16,16", "2"),
    ] {
        let run = life!("run -g 4 --json --rule {rule}");
        assert_eq!(run.stdin("bo$2bo$3o!").json()["population"], population);
    }
}

#[test]
fn a_course_file_may_be_laid_out_in_other_ways() {
    let grid = "+++++\n++X++\n+++X+\n+XXX+\n+++++\n";
    let changes = "1 0 1 1 0 2 0 3 1\n2 1 0 2 0 2 1 3 2\n";
    let as_pattern = |file| life!("run --to rle").stdin(file).answer();
    for file in [
        format!("5\n5 5\n2\n{grid}{changes}"),
        format!("5\n5 5\n2\n{changes}{grid}"),
        format!("5 5 5 2\n{grid}{changes}"),
    ] {
        assert_eq!(
            life!("course").stdin(&file).answer(),
            "+X+++\n++X++\n+X+X+\n+++X+\n+++++\n"
        );
        assert_eq!(as_pattern(file), as_pattern(grid.to_owned()));
    }
    assert!(as_pattern(grid.to_owned()).contains("rule = B3/S23:P5,5"));
    life!("course")
        .stdin(grid)
        .refuses(&["a bare grid needs a header"]);
    life!("run")
        .stdin(format!("{grid}\n{grid}"))
        .refuses(&["<stdin>:7:1", "expected one grid"]);
}
