//! Saving a pattern keeps its name and comments, and never replaces a file of another kind.

use crate::support::Scratch;

const DESCRIBED: &str = "#N Block\n#O Renée\n#C  .. a drawing\n#C\nx = 2, y = 2\n2o$2o! the end\n";

#[test]
fn a_pattern_advanced_in_place_keeps_its_name_author_and_comments() {
    let scratch = Scratch::new();
    let file = scratch.write("a.rle", DESCRIBED);
    life!("run @ -g 4 -o @", file, file).answer();
    assert_eq!(
        scratch.read("a.rle"),
        "#CXRLE Pos=0,0 Gen=4\n#N Block\n#O Renée\n#C  .. a drawing\n#C\n#C the end\n\
         x = 2, y = 2, rule = B3/S23\n2o$2o!\n"
    );
}

#[test]
fn cells_and_life_106_keep_their_rule_position_and_generation_in_place() {
    let scratch = Scratch::new();
    for (name, content) in [
        ("a.cells", "!Name: Glider\n!A comment\n.O\n..O\nOOO\n"),
        ("b.cells", "!Rule: B36/S23:P9,9\n.O\n..O\nOOO\n"),
        ("c.cells", "!rule = B2/S is fun\n.O\n..O\nOOO\n"),
        ("a.lif", "#Life 1.06\n#R B36/S23\n#G 7\n0 0\n1 0\n2 0\n"),
    ] {
        for rule in ["", "--rule Life", "--rule B013568/S01"] {
            let file = scratch.write(name, content);
            let expected = life!("run @ {rule} -g 12 --to rle", file).answer();
            life!("run @ {rule} -g 5 -o @", file, file).answer();
            life!("run @ -g 7 -o @", file, file).answer();
            let found = life!("run @ --to rle", file).answer();
            assert_eq!(found, expected, "{name} {rule}");
        }
    }
}

#[test]
fn the_words_pass_through_every_format_that_holds_them() {
    let convert = |file: &str, format| life!("run --to {format}").stdin(file).answer();
    for format in ["rle", "mc", "cells"] {
        assert_eq!(
            convert(&convert(DESCRIBED, format), "cells"),
            "!Name: Block\n!Author: Renée\n! .. a drawing\n!\n!the end\nOO\nOO\n"
        );
    }
    let old = "#Life 1.05\n#D A block\n#N\n#P 0 0\n**\n**\n";
    assert_eq!(convert(old, "cells"), "!A block\nOO\nOO\n");
}

#[test]
fn the_input_is_replaced_only_by_its_own_kind() {
    for (content, format, is_allowed) in [
        ("2o$2o!", "rle", true),
        ("2o$2o!", "mc", true),
        ("!Block\nOO\nOO\n", "cells", true),
        ("#Life 1.06\n0 0\n", "life106", true),
        ("1\n1 2\n0\nX+\n", "course", false),
        ("2o$2o!\nx = 3, y = 1\n3o!", "rle", false),
        ("A block:\n```\n2o$2o!\n```", "rle", false),
        ("x = 2, y = 2, fps = 5\n2o$2o!", "rle", false),
        ("2o$2o!", "cells", false),
        ("2o$2o!", "png", false),
        ("x = 2, y = 1, rule = LifeHistory\nAB!", "rle", true),
        ("!Rule: LifeHistory\nO\n", "cells", false),
        ("#MCell 4.20\n#RULE /2/3\n#L AB\n", "mcell", true),
        ("#Life 1.05\n#R 23/36\n*\n", "life106", false),
        ("#Life 1.06\n#D A cell\n0 0\n", "life106", false),
        ("4\n1 2\n3\nX+\n", "course", false),
        ("1\n1 2\n0\nX+\n", "rle", false),
    ] {
        let scratch = Scratch::new();
        let file = scratch.write("file", content);
        let run = life!("run @ -g 1 --to {format} -o @", file, file);
        if is_allowed {
            run.answer();
        } else {
            run.refuses(&["would lose", "another file name"]);
            assert_eq!(scratch.read("file"), content);
        }
    }
}

#[cfg(unix)]
#[test]
fn a_link_to_an_exercise_is_no_way_round() {
    let scratch = Scratch::new();
    let exercise = scratch.write("data.in", "4\n1 2\n3\nX+\n");
    let (soft, hard) = (scratch.path("soft.rle"), scratch.path("hard.rle"));
    std::os::unix::fs::symlink(&exercise, &soft).unwrap();
    std::fs::hard_link(&exercise, &hard).unwrap();
    for link in [soft, hard] {
        life!("run @ -o @", exercise, link).refuses(&["would destroy the input"]);
    }
}
