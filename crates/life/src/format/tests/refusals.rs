//! Tests that invalid files are refused, and that each error gives the position and the cause.

use proptest::prelude::*;

use super::gzipped;
use crate::format::limits::MAX_DIGITS;
use crate::format::read;
use crate::plain;

#[track_caller]
fn check(file: impl AsRef<[u8]>, (line, column): (usize, usize), cause: &str) {
    let error = read(file.as_ref()).unwrap_err();
    assert!(error.message().contains(cause), "{error}");
    assert_eq!(
        (error.place().line(), error.place().column()),
        (line, column),
        "{error}"
    );
}

#[test]
fn a_faulty_apgcode_is_refused_at_its_fault() {
    check("xs_33", (1, 3), "expected a population or a period");
    check("xs4_", (1, 5), "expected the object's cells");
    check("xs4_33y", (1, 7), "a digit or a letter after `y`");
    check("xs4_3-3", (1, 6), "expected the end of the line");
    check("xs4_33\nxp2_7", (2, 1), "nothing after the apgcode");
    check("yl144_1_16_afb5", (1, 1), "starts with `xs`, `xp` or `xq`");
}

#[test]
fn other_rules_and_grids_are_refused_by_name() {
    for (rule, cause) in [
        ("Codd:T31,20", "Codd.rule was not given"),
        ("B3/S23:T0+1,68", "an endless grid with twisted or shifted"),
        ("B3/S23:K0,68", "an endless grid with twisted or shifted"),
        ("B3/S23:T30+7,20+1", "a shift that is not on one side"),
        ("B3/S23:K40*,20+1", "a shift that is not on one side"),
        ("B3/S23:T40*,20", "a `*`"),
        ("B3/S23:S30,20", "a sphere is as wide"),
        ("B3/S23:Q7", "an unknown grid"),
        ("B3/S23:", "an unknown grid"),
        ("B3/S23:P2,0", "outside the strip"),
        ("B3/S23:Tx,y", "size cannot be read"),
        ("B3/S23:P2,2", "outside the bounded grid"),
        ("B3/S23:P2000000000,2000000000", "too large"),
    ] {
        check(format!("x = 3, y = 1, rule = {rule}\n3o!"), (1, 22), cause);
    }
    check("[M2]\n#R W23\n", (2, 4), "`W23`");
    check("[M2]\n1 0 0 0 2\n", (2, 9), "only the states 0 to 1");
}

#[test]
fn malformed_files_name_their_fault() {
    check("", (1, 1), "the file is empty");
    check(
        "Dear diary",
        (1, 1),
        "expected the start of a pattern, found `Dear`",
    );
    check("0 1\n1 2\n", (1, 1), "found only numbers");
    check("010\n111\n", (1, 1), "found only numbers");
    check("7\n1 1\n0\nX\n", (1, 1), "a task from 1 to 5");
    check("x = 3\n3o!", (1, 6), "expected `y`");
    check("x = 3, y = 1\n2oB!", (2, 3), "found `B`");
    check("x = 3, y = 1\noxA!", (2, 2), "found `xA`");
    check("x = 3, y = 1, B36/S23\no!", (1, 15), "expected `rule =`");
    check("XX+\nX+\n", (2, 3), "a row of length 3");
    check("x = 3, y = 1\no0o!", (2, 2), "expected a run length from 1");
    check("x = 3, y = 1\no1 2o!", (2, 4), "found `2`");
    check("Look:\n[code]bo$\n2z![/code]", (3, 2), "found `z`");
    check("Look: [code]bz![/code]", (1, 14), "found `z`");
    check("x = 1, y = 1\nz!\n```\no!\n```", (2, 1), "found `z`");
    check("!Rule: FooLife\nO", (1, 8), "an unknown name");
    check("!Rule: Moon Wars\nO", (1, 8), "Moon Wars");
    check("#C rule = B45/S34L\no!", (1, 11), "a triangular rule");
    check("#CXRLE Gen=-1\no!", (1, 12), "a generation of 0 or more");
    check("#CXRLE Pos=1.5,2\no!", (1, 13), "expected `,`");
    check("!Name\n.O.\n.Ö.\n", (3, 2), "found `Ö`");
    check(
        " O\n  O\nOOO\n",
        (2, 1),
        "whether the blanks in these rows are dead cells",
    );
    check(
        "#Life 1.06\n1 2 3\n",
        (2, 5),
        "expected the end of the line",
    );
    check("[M2]\n*********$\n", (2, 9), "at most 8 cells");
    check(
        "[M2]\n*$\n5 1 0 0 0\n",
        (3, 3),
        "expected a node of level 4, but node 1 has level 3",
    );
    check("[M2]\n*$\n4 1 2 0 0\n", (3, 5), "node 2 refers to itself");
    check("[M2]\n*$\n4 1 0 7 0\n", (3, 7), "node 7 is not defined yet");
    check(
        "x = 1, y = 1, rule = LifeHistory\nAG!",
        (2, 2),
        "states 0 to 6",
    );
    check("!\n2O0\n", (2, 3), "a count from 1");
    check(
        "#MCell 4.20\n#GAME Vote for Life\n",
        (2, 7),
        "`Vote for Life` is not supported",
    );
    check(
        "#MCell 4.20\n#GAME Rules table\n#RULE 23/3\n#L A",
        (2, 7),
        "a `#GOLLY` line",
    );
    check(b"PK\x03\x04", (1, 1), "a zip archive");
}

#[test]
fn a_file_that_is_cut_off_says_so() {
    check(
        "x = 3, y = 3\nbo$2bo$3",
        (2, 9),
        "the `!` that ends them, but the file ends here",
    );
    check("#Life 1.06\n1 2\n3", (3, 2), "expected a y coordinate");
    check("[M2]\n*$\n4 1 0 0 0\n**$\n", (4, 4), "expected a root node");
    check(&gzipped(b"bo$2bo$3o!")[..20], (1, 1), "cut off");
}

#[test]
fn each_limit_is_enforced() {
    check(
        "x = 2000000000, y = 2000000000\no!",
        (1, 5),
        "a width from 0 to 1000000000",
    );
    check(
        "o$12345678901234567890123o!",
        (1, 3),
        "a run length from 1 to 1000000000",
    );
    check(
        "1000000000b2o!",
        (1, 12),
        "the limit is 1000000000 cells a side",
    );
    check("#R /2/256\n5000000yO!", (2, 8), "fewer with more than two");
    check("1000000000o!", (1, 11), "blocks of 64 by 64 cells");
    check(
        format!("#R B{}\no!", "3".repeat(2000)),
        (1, 4),
        "a rule of at most 2000 characters",
    );

    check(
        "#Life 1.06\n1000000000000000001 0\n",
        (2, 1),
        "an x coordinate from",
    );
    check(
        format!("[M2]\n#G {}\n", "9".repeat(MAX_DIGITS + 1)),
        (2, 4),
        "at most 305 digits",
    );
    check("[M2]\n1025 0 0 0 0\n", (2, 1), "level from 1 to 1024");
}

proptest! {
    #![proptest_config(plain::seeded(4000))]

    #[test]
    fn no_text_makes_a_reader_panic(
        start in "(|x = 3, y = 3\n|\\[M2\\]\n|#Life 1.0[56]\n|#CXRLE |!\n|#MCell\n#L |\\[code\\]|```|!Rule|#R LifeHistory:)",
        rest in "([0-9]{1,2}|[bo$!.*OACKT+ é\n,=:-]|#[PRG] |Pos=|```|4 1 0 1 0\n){0,24}",
    ) {
        if let Ok(pattern) = read((start + &rest).as_bytes()) {
            prop_assert_eq!(pattern.cells().bounds().is_none(), pattern.cells().is_empty());
        }
    }
}
