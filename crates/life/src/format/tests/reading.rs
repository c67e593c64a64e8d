//! Tests that valid files are read correctly.

use super::gzipped;
use crate::format::{Format, Reader, read};
use crate::plain::GLIDER;

/// One glider at one position, written in every format that can store this position.
const GLIDERS: [&str; 18] = [
    "#N Glider\n#C Café\nx = 3, y = 3, rule = B3/S23\nbo$2bo$3o!\n",
    "bo$2b\no$3\no! and a remark\n",
    "x = -1, y = -1\nbo$2bo$3o2!\n",
    "# A post\n\nAbout a glider\n```rle\nx = 3, y = 3\nbo$2bo$3o!\n```\nThanks!\n",
    "Look: [CODE]x = 3, y = 3\nbo$2bo$3o![/CODE]\n",
    "~~~~\n.O\n..O\nOOO\n~~~~\n",
    "```bo$2bo$3o!```\n",
    "!A remark\nx=3,y=3\n.A$2.A$3A!\n",
    "#R -1 -1\n#CXRLE Pos=0,0 Zoom=2\nx = 0, y = 0\nb o $ 2 b o $ o 2o $ !\n",
    "!Name: Glider\n!\n.O\n..O\nOOO\n",
    "! Glider\n.O\n2.O\n3O\n",
    "#MCell 4.20\n#GAME Life\n#RULE 23/3\n#D Glider\n#L .A$2.\n#L B$2AaC\n",
    ".*.\n..*\n***\n",
    "#Life 1.05\n#D Glider\n#N\n#P 1 0\n*\n.*\n#P 0 2\n***\n",
    "#P\n.*\n..*\n***\n",
    "#Life 1.06\n0 2\n1 0\n2,1\n1 2\n2 2\n2 2\n",
    "#C Another phase than the code's own\n XQ4_456/b3s23\n",
    "[M2] (any)\n$$$$$$$.*$\n..*$***$\n4 0 1 0 2\n",
];

#[track_caller]
fn check(file: &str, cells: &[(i64, i64)], rule: &str) {
    check_with(&Reader::new(), file, cells, rule);
}

#[track_caller]
fn check_with(reader: &Reader, file: &str, cells: &[(i64, i64)], rule: &str) {
    let pattern = reader.read(file.as_bytes()).unwrap().into_pattern();
    assert_eq!(pattern.cells().to_vec(), cells, "{file}");
    assert_eq!(pattern.spelled_rule(), rule, "{file}");
}

/// Checks that reading `file` gives `warning`, and that overwriting the file counts as unsafe.
#[track_caller]
fn check_partial(file: &str, warning: &str) {
    let reading = Reader::new().read(file.as_bytes()).unwrap();
    assert!(reading.warnings()[0].message().contains(warning), "{file}");
    assert!(reading.loss_if_replaced_by(Format::Rle).is_some());
}

#[test]
fn every_format_is_read_however_it_was_saved() {
    for file in GLIDERS {
        let utf16 = format!("\u{FEFF}{file}")
            .encode_utf16()
            .flat_map(u16::to_le_bytes)
            .collect();
        let latin1 = file.chars().map(|character| character as u8).collect();
        let respelled = [
            file.to_owned(),
            file.replace('\n', "\r\n"),
            file.replace('\n', "\r"),
            file.replace(' ', "\t"),
            file.replace(' ', "\u{A0}"),
            file.replace(',', " , ").replace('=', " = "),
            file.lines().map(|line| format!("  {line} \n")).collect(),
            file.trim_end().to_owned(),
            format!("\u{FEFF}{file}\n\n"),
        ];
        for bytes in respelled.map(String::into_bytes).into_iter().chain([
            utf16,
            latin1,
            gzipped(file.as_bytes()),
        ]) {
            let reading = Reader::new()
                .read(&bytes)
                .unwrap_or_else(|error| panic!("{file}: {error}"));
            assert_eq!(reading.warnings(), [], "{file}");
            assert_eq!(reading.into_pattern().cells().to_vec(), GLIDER, "{file}");
        }
    }
}

#[test]
fn a_history_file_keeps_its_marks() {
    for file in [
        "x = 3, y = 3, rule = LifeHistory\nBA$D.C$AEA!",
        "[M2]\n#R LifeHistory\n1 0 0 2 1\n1 4 0 1 5\n1 3 0 1 0\n2 0 0 1 0\n2 2 3 0 0\n3 0 4 0 5\n",
    ] {
        let pattern = read(file.as_bytes()).unwrap();
        assert_eq!(pattern.live_cells().to_vec(), GLIDER);
        assert_eq!(pattern.cells().population(), 7_u8.into());
    }
}

#[test]
fn an_mcell_pattern_is_centred_on_its_board() {
    let file = "#MCell 4.20\n#RULE 23/36\n#BOARD 21x10\n#WRAP 1\n#L A2.A3$A\n";
    check(file, &[(-1, -2), (2, -2), (-1, 1)], "B36/S23:T21,10");
}

#[test]
fn a_blank_line_is_a_row_only_in_plaintext() {
    check("\n!Name\n\n!\nO\n\n\n.O\n\n", &[(0, 0), (1, 3)], "B3/S23");
    check("!\n\nO\n", &[(0, 1)], "B3/S23");
    check("\n#Life 1.05\n\n*\n\n.*\n", &[(0, 0), (1, 1)], "B3/S23");
    check("\nx = 2, y = 2\n\no$\n\nbo!", &[(0, 0), (1, 1)], "B3/S23");
}

#[test]
fn a_rule_is_found_wherever_a_format_puts_it() {
    for tag in [
        "#R 23/36",
        "#r b36s23",
        "#R23/36",
        "#RB36/S23",
        "#Rule: B36/S23",
    ] {
        check(&format!("{tag}\no!"), &[(0, 0)], "B36/S23");
        check(&format!("#Life 1.05\n{tag}\n*"), &[(0, 0)], "B36/S23");
        check(&format!("[M2]\n{tag}\n$$$....*$"), &[(0, 0)], "B36/S23");
    }
    check(
        "#Revised in 1971\nx = 1, y = 1, RULE = life:p7\no!",
        &[(0, 0)],
        "B3/S23:P7,7",
    );
}

#[test]
fn a_box_with_no_position_is_centred_in_its_grid() {
    for (header, rule, cell) in [
        ("x = 4, y = 3", "B3/S23:T8,8", (-2, -1)),
        ("x = 0, y = 0", "B3/S23:T8,5", (-4, -2)),
        ("#CXRLE Pos=3,-4\nx = 1, y = 1", "B3/S23:T8,8", (3, -4)),
    ] {
        check(&format!("{header}, rule = {rule}\no!"), &[cell], rule);
    }
    check("4\n2 3\n99\nX++\n++x\n", &[(-1, -1), (1, 0)], "B3/S23:P3,2");
}

#[test]
fn a_chosen_rule_keeps_the_files_grid_unless_it_names_one() {
    let check = |file: &str, chosen: &str, cell, rule: &str| {
        let reader = Reader::with_rule_string(chosen).unwrap();
        check_with(&reader, file, &[cell], rule);
    };
    let on_torus = "x = 3, y = 3, rule = LifeHistory:T5,5\nA!";
    check(on_torus, "B2", (-1, -1), "B2/S:T5,5");
    check(on_torus, "B2:P9,9", (-1, -1), "B2/S:P9,9");
    check(on_torus, "B2:P0,0", (0, 0), "B2/S");
    check("O..\n...\n...\n", "B0:T3,3", (-1, -1), "B0/S:T3,3");
    check("obb$$3b!", "B0:T3,3", (-1, -1), "B0/S:T3,3");
    check("1\n1 2\n0\nX+\n", "B2", (-1, 0), "B2/S:P2,1");
}

#[test]
fn cells_past_the_header_are_kept_with_a_warning() {
    let reading = Reader::new().read(b"x = 2, y = 1\n3o$o!").unwrap();
    let warning = reading.warnings()[0].message();
    assert_eq!(
        warning,
        "the cells do not match the header: they need x = 3, y = 2"
    );
    assert_eq!(reading.into_pattern().cells().population(), 4_u8.into());
}

#[test]
fn far_cells_and_late_generations_are_exact() {
    let far = 1_000_000_000_000_000_000;
    check(
        &format!("#Life 1.06\n{far} -{far}\n-{far} 0\n"),
        &[(far, -far), (-far, 0)],
        "B3/S23",
    );
    check(
        "999999999bo999999999$o!",
        &[(999_999_999, 0), (0, 999_999_999)],
        "B3/S23",
    );

    let huge = "123456789012345678901234567890";
    let pattern = read(format!("#CXRLE Pos=-{huge},1 Gen={huge}\no!").as_bytes()).unwrap();
    assert_eq!(pattern.generation().to_string(), huge);
    assert_eq!(
        pattern.extent().unwrap().top_left().x().to_string(),
        format!("-{huge}")
    );
}

#[test]
fn a_rule_in_a_comment_applies_if_the_file_gives_no_other() {
    for (comment, rule) in [
        ("Rule: B36/S23", "B36/S23"),
        (" rule = 23/36, by someone", "B36/S23"),
        ("Rule B36 / S23", "B36/S23"),
        ("Rule B36/S23 4 cells", "B36/S23"),
        ("Rules: Foo (B36/S23)", "B36/S23"),
        ("B36/S23", "B36/S23"),
        ("Rule: Day & Night", "B3678/S34678"),
        ("Rule: Life without Death (inkspot)", "B3/S012345678"),
        ("Rule B3/S23:T1", "B3/S23:T1,1"),
        ("Rules are for fools", "B3/S23"),
        ("Rule: move it to the left", "B3/S23"),
        ("Rule 22 makes a fractal", "B3/S23"),
        ("23/36", "B3/S23"),
        ("The rule is B36/S23", "B36/S23"),
        ("HighLife (B36/S23)", "B36/S23"),
        ("Glider, rule: B36/S23", "B36/S23"),
        ("This pattern runs in rule B36/S23", "B36/S23"),
        ("Rule: Conway Life", "B3/S23"),
        ("rule: standard", "B3/S23"),
        ("Rule: Normal", "B3/S23"),
        ("Rule: be kind", "B3/S23"),
        ("Also works in HighLife (B36/S23)", "B3/S23"),
        ("It runs in rule B36/S23 too", "B3/S23"),
        ("In rule B36/S23 it dies", "B3/S23"),
    ] {
        for file in [
            "!?\nO",
            "#C ?\nx = 1, y = 1\no!",
            "o!\n?",
            "#Life 1.06\n#D ?\n0 0",
        ] {
            check(&file.replace('?', comment), &[(0, 0)], rule);
        }
    }
    check("Rule: B36/S23\n```\no!\n```", &[(0, 0)], "B36/S23");
    check("o!\n#C Rule: B2/S\nx = 1, y = 1\no!", &[(0, 0)], "B3/S23");
}

#[test]
fn of_two_rules_gollys_is_run() {
    for (file, warnings) in [
        ("#C Rule: B2/S\nx = 1, y = 1, rule = 23/36\no!", 1),
        ("#R B2/S\nx = 1, y = 1, rule = 23/36\no!", 1),
        ("#Life 1.05\n#N\n#R 23/36\n*", 1),
        ("#MCell 4.20\n#GOLLY B36/S23\n#RULE 23/3\n#L A", 0),
    ] {
        check(file, &[(0, 0)], "B36/S23");
        let count = |reader: Reader| reader.read(file.as_bytes()).unwrap().warnings().len();
        assert_eq!(count(Reader::new()), warnings, "{file}");
        assert_eq!(count(Reader::with_rule_string("Life").unwrap()), 0);
    }
}

#[test]
fn a_second_pattern_is_warned_of_and_never_saved_over() {
    for file in [
        "o!\n#N Row\nx = 3, y = 1\n3o!",
        "o! 3o!",
        "o!\n#Life 1.06\n5 5",
        "```\no!\n```\nand\n```\nOO\n```",
        "!Name: Dot\nO\n!Name: Row\nOOO",
        "#Life 1.05\n*\n#Life 1.05\n**",
        "#Life 1.06\n0 0\n#Life 1.06\n5 5",
        "#MCell 4.20\n#L A\n#MCell 4.20\n#L 3A",
    ] {
        check(file, &[(0, 0)], "B3/S23");
        check_partial(file, "more than one");
    }
}

#[test]
fn long_runs_and_short_ones_share_their_blocks() {
    let rows = [(0, 400), (70, 200), (128, 1), (0, 400)];
    let cells: Vec<_> = (0..)
        .zip(rows)
        .flat_map(|(y, (left, length))| (left..left + length).map(move |x| (x, y)))
        .collect();
    check("400o$70b200o$128bo$400o!", &cells, "B3/S23");
}

#[test]
fn scattered_cells_keep_their_places() {
    let scatter = |seed: i64| seed.wrapping_mul(0x5851_F42D_4C95_7F2D) >> (6 + seed % 55);
    let mut cells: Vec<_> = (1..500)
        .map(|n| (scatter(2 * n), scatter(2 * n + 1)))
        .collect();
    let lines: Vec<_> = cells.iter().map(|(x, y)| format!("{x} {y}")).collect();
    cells.sort_unstable_by_key(|&(x, y)| (y, x));
    cells.dedup();
    check(
        &format!("#Life 1.06\n{}", lines.join("\n")),
        &cells,
        "B3/S23",
    );
}
