use super::darts;

#[track_caller]
fn check(args: &str, parts: &[&str]) {
    darts(args).memory_capped().refuses(parts);
}

#[test]
fn a_skill_that_no_one_has_is_refused() {
    for sigma in ["0", "-3", "NaN", "inf", "300.1", "1e300"] {
        for command in [
            "aim",
            "checkout 40",
            "chart",
            "grade",
            "advise 40",
            "card -o -",
        ] {
            check(
                &format!("{command} --sigma {sigma}"),
                &["from 0.1 to 300 mm"],
            );
        }
    }
    check(
        "advise 40 --sigma 9 --opponent 40 --opponent-sigma 0",
        &["from 0.1 to 300 mm"],
    );
    check("aim", &["--sigma"]);
    check("aim --sigma-x 9", &["--sigma-y"]);
    check("aim --scoring-average 181", &["to 180"]);
    check("aim --sigma 9 --correlation 1", &["correlation"]);
    check("aim --sigma-x 1 --sigma-y 99", &["limit of 50"]);
}

#[test]
fn a_state_that_no_turn_reaches_is_refused() {
    for (state, cause) in [
        ("1", "cannot have 1 left"),
        ("0", "cannot have 0 left"),
        ("502", "--start"),
        ("500 --in double", "double-in"),
        ("40 --darts 4", "from 1 to 3"),
        ("40 --turn-start 41", "after no darts"),
        ("40 --darts 2 --turn-start 63", "after one dart"),
        ("40 --darts 1 --turn-start 39", "after two darts"),
        ("3 --start 3 --in double", "cannot be won"),
    ] {
        check(&format!("advise {state} --sigma 15"), &[cause]);
        check(&format!("checkout {state}"), &[cause]);
    }
    check("advise 40 --sigma 15 --opponent 1", &["cannot have 1 left"]);
}

#[test]
fn a_size_past_its_limit_is_refused() {
    check("count 10002", &["10001"]);
    check("count --below 4000000000", &["10001"]);
    check("list 501 --darts 4000000000", &["1001"]);
    check("count --darts 1001", &["limit of 2000000"]);
    check("advise 40 --sigma 15 --start 4000000000", &["10001"]);
    check(
        "advise 40 --sigma 15 --start 10001 --opponent 10001",
        &["2001"],
    );
    darts("fit --target 1e9,0")
        .stdin("20")
        .memory_capped()
        .refuses(&["500 mm"]);
}

#[test]
fn a_file_past_its_limit_is_refused() {
    darts("fit")
        .stdin("20 ".repeat(6 << 20))
        .memory_capped()
        .refuses(&["16 MiB"]);
    darts("grade")
        .stdin("40 D20\n".repeat(1 << 18))
        .memory_capped()
        .refuses(&["1 MiB"]);
    darts("fit")
        .stdin("title\n".repeat(21) + "20")
        .refuses(&["21:1", "expected a dart"]);
}
