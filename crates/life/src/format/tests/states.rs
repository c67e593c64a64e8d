//! Tests files with more than two states, and patterns that need a rule file.

use proptest::prelude::*;

use crate::format::{Format, Reader, RuleFiles, WriteError, read};
use crate::pattern::state_tests::state_lists;
use crate::pattern::{Cells, Pattern};
use crate::plain;

const FUSE: &str = "@RULE Fuse\n\n@TABLE\nn_states:3\nneighborhood:vonNeumann\nsymmetries:rotate4\n\
                    1,2,0,1,0,2\n2,1,0,0,0,0\n";
const LIT_FUSE: &str = "x = 3, y = 1, rule = Fuse\nB2A!\n";

fn written(pattern: &Pattern, format: Format) -> String {
    let mut bytes = Vec::new();
    format.write_with_state(pattern, &mut bytes).unwrap();
    String::from_utf8(bytes).unwrap()
}

fn states(pattern: &Pattern) -> Vec<u8> {
    let cells = pattern.cells().to_states();
    cells.into_iter().map(|(_, state)| state).collect()
}

/// Returns a reader that finds `text` under any file name.
fn reader_finding(text: &'static str) -> Reader {
    let find = move |name: &str| Some((format!("rules/{name}"), Ok(text.into())));
    Reader::new().rule_files(RuleFiles::stored("rules", find))
}

#[test]
fn each_format_spells_states_as_golly_does() {
    let pattern = read(b"x = 7, y = 1, rule = /2/256\noXpAb2qAyO!").unwrap();
    assert_eq!(states(&pattern), [1, 24, 25, 49, 49, 255]);
    let mcell = "#MCell 4.20\n#GAME Generations\n#RULE /2/256\n#L AXaA.2bAjO\n";
    assert_eq!(written(&pattern, Format::MCell), mcell);
    let reading = Reader::new().read(mcell.as_bytes()).unwrap();
    assert_eq!(reading.loss_if_replaced_by(Format::MCell), None);
    assert!(written(&pattern, Format::Rle).ends_with("\nAXpA.2qAyO!\n"));

    let corner = read(b"#CXRLE Pos=0,1\nx = 2, y = 2, rule = /2/4\nAC$.B!").unwrap();
    assert_eq!(
        written(&corner, Format::Macrocell),
        "[M2] (parlor)\n#R /2/4\n1 1 3 0 2\n2 1 0 0 0\n3 2 0 0 0\n4 3 0 0 0\n5 4 0 0 0\n6 0 0 0 5\n"
    );
}

#[test]
fn in_mcell_a_state_past_the_rules_is_a_live_cell() {
    let pattern = read(b"#MCell 4.20\n#GAME Generations\n#RULE /2/3\n#L ABCbA").unwrap();
    assert_eq!(states(&pattern), [1, 2, 1, 1]);
    let other_game = b"#MCell 4.20\n#GAME Rules table\n#GOLLY WireWorld\n#RULE 1,0,0\n#L BAC";
    assert_eq!(states(&read(other_game).unwrap()), [2, 1, 3]);
}

#[test]
fn an_mcell_rule_may_follow_the_cells() {
    let pattern = read(b"#MCell 4.20\n#L ABC\n#GAME Generations\n#RULE /2/4\n").unwrap();
    assert_eq!(states(&pattern), [1, 2, 3]);
}

#[test]
fn an_mcell_file_with_coloured_cells_is_not_replaced() {
    let reading = Reader::new()
        .read(b"#MCell 4.20\n#RULE 23/3\n#L ABA")
        .unwrap();
    let loss = reading.loss_if_replaced_by(Format::MCell);
    assert_eq!(loss, Some("the colours of its cells"));
}

#[test]
fn a_rule_may_be_chosen_by_the_name_of_its_file() {
    let read_under = |rule| {
        let reader = Reader::with_rule_string(rule).unwrap();
        reader.rule_files(RuleFiles::given([FUSE])).read(b"o!")
    };
    let pattern = read_under("Fuse.rule:T9,9").unwrap().into_pattern();
    assert_eq!(pattern.spelled_rule(), "Fuse:T9,9");
    // `Seeds` is also a built-in name, which must not replace the missing file.
    let missing = read_under("Seeds.rule").unwrap_err();
    assert!(missing.message().ends_with("; Seeds.rule was not given"));
    let path = Reader::with_rule_string("rules/Fuse.rule").unwrap_err();
    assert!(path.to_string().contains("it is a path"));
}

#[test]
fn a_two_state_format_gets_the_live_cells_or_nothing() {
    let marked = read(b"x = 3, y = 1, rule = LifeHistory\nCBE!").unwrap();
    assert_eq!(written(&marked, Format::Plaintext), "O.O\n");
    assert!(Format::Plaintext.caveat(&marked).unwrap().contains("marks"));
    assert_eq!(Format::Rle.caveat(&marked), None);
    for rule in ["LifeHistory", "/2/7"] {
        let pattern: Pattern = format!("x = 2, y = 1, rule = {rule}\nAF!").parse().unwrap();
        for format in [Format::Plaintext, Format::Life106, Format::Course] {
            let mut bytes = Vec::new();
            let result = format.write(&pattern, &mut bytes);
            assert!(matches!(result, Err(WriteError::States)) && bytes.is_empty());
        }
    }
}

#[test]
fn a_chosen_rule_drops_marks_but_no_other_state() {
    let read_under = |rule, file: &str| {
        Reader::with_rule_string(rule)
            .unwrap()
            .read(file.as_bytes())
    };
    let marked = "x = 3, y = 1, rule = LifeHistory\nCBE!";
    let plain = read_under("HighLife", marked).unwrap();
    assert!(plain.warnings()[0].message().contains("marks are dropped"));
    assert_eq!(plain.loss_if_replaced_by(Format::Rle), Some("its marks"));
    assert_eq!(states(&plain.into_pattern()), [1, 1]);
    assert_eq!(
        states(&read_under("LifeSuper", marked).unwrap().into_pattern()),
        [3, 2, 5]
    );
    for (file, cause) in [
        (&*marked.replace('B', "F"), "a wall"),
        ("x = 1, y = 1, rule = /2/3\nB!", "only the states 0 to 1"),
    ] {
        assert!(
            read_under("Life", file)
                .unwrap_err()
                .message()
                .contains(cause)
        );
    }
}

#[test]
fn a_rule_file_that_came_with_a_pattern_is_written_with_it() {
    let indented = format!("  {FUSE}");
    let given = Reader::new().rule_files(RuleFiles::given([indented]));
    let pattern = given
        .read(b"x = 1, y = 1, rule = Fuse\nA!")
        .unwrap()
        .into_pattern();
    for format in [
        Format::Rle,
        Format::Macrocell,
        Format::MCell,
        Format::Plaintext,
        Format::Life106,
    ] {
        let text = written(&pattern, format);
        for text in [
            text.replace('\n', "\r\n"),
            format!("Look:\n```\n{text}```\nThanks"),
            text,
        ] {
            assert_eq!(read(text.as_bytes()).unwrap(), pattern, "{text}");
        }
    }
    let stored = reader_finding(FUSE).read(LIT_FUSE.as_bytes()).unwrap();
    assert_eq!(written(&stored.into_pattern(), Format::Rle), LIT_FUSE);
}

#[test]
fn no_rule_is_run_in_anothers_place() {
    let missing = read(format!("{LIT_FUSE}{}", FUSE.replace("Fuse", "Wick")).as_bytes());
    assert!(
        missing
            .unwrap_err()
            .message()
            .contains("Fuse.rule was not given")
    );

    let misnamed = reader_finding(FUSE)
        .read(b"x = 0, y = 0, rule = Wick\n!")
        .unwrap_err();
    assert_eq!(misnamed.file(), Some("rules/Wick.rule"));

    let unused = Reader::new()
        .read(format!("o!\n{FUSE}").as_bytes())
        .unwrap();
    assert!(unused.warnings()[0].message().contains("is not used"));
    assert_eq!(
        unused.loss_if_replaced_by(Format::Rle),
        Some("its rule file")
    );

    let own_seeds = format!(
        "x = 0, y = 0, rule = Seeds\n!\n{}",
        FUSE.replace("Fuse", "Seeds")
    );
    assert_eq!(read(own_seeds.as_bytes()).unwrap().rule().states(), 3);
    for file in ["#R fuse\nA!\n", "!Rule: fuse\nO\n"] {
        let file = format!("{file}{}", FUSE.replace("Fuse", "fuse"));
        assert_eq!(read(file.as_bytes()).unwrap().spelled_rule(), "fuse");
    }
}

#[test]
fn a_fault_in_a_rule_file_is_placed_in_the_file_that_holds_it() {
    let faulty = FUSE.replace("n_states:3", "n_states:x");
    let inside = read(format!("{LIT_FUSE}{faulty}").as_bytes()).unwrap_err();
    assert_eq!((inside.file(), inside.place().line()), (None, 6));
    let reader = Reader::new().rule_files(RuleFiles::given([faulty]));
    let beside = reader.read(LIT_FUSE.as_bytes()).unwrap_err();
    assert_eq!(
        (beside.file(), beside.place().line()),
        (Some("Fuse.rule"), 4)
    );
    assert!(
        read(FUSE.as_bytes())
            .unwrap_err()
            .message()
            .contains("only a rule file")
    );
}

proptest! {
    #![proptest_config(plain::seeded(48))]

    #[test]
    fn three_formats_keep_every_state(list in state_lists(255), grid in "(|:P901,700|:T800,701)", generation in 0..2_u8) {
        let pattern = Pattern::new(Cells::from_states(list), "345/2/256".parse().unwrap(), grid.parse().unwrap());
        let pattern = pattern.unwrap().with_generation(generation.into());
        for format in [Format::Rle, Format::Macrocell, Format::MCell] {
            let text = written(&pattern, format);
            prop_assert_eq!(&read(text.as_bytes()).unwrap(), &pattern);
            prop_assert!(text.lines().all(|line| line.len() <= 73));
        }
    }
}
