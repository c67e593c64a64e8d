//! What `--entries` accepts: folders, zip files, and the archives that students hand in.

use std::fs;
use std::io::Cursor;

use serde_json::{Value, json};
use zip::write::{SimpleFileOptions, ZipWriter};

use super::{by_name, course, grade, solution, zip};
use crate::support::{Scratch, assert_contains, project};

fn marks(scratch: &Scratch, entries: &str) -> Value {
    let flags = format!("--entries {entries} --json");
    by_name(&grade(scratch, &flags).json(), "/mark")
}

#[test]
fn a_download_reads_the_same_unpacked_and_inside_a_folder() {
    let files = [
        (
            "Jose\u{301} Sa_7_assignsubmission_file/a.zip",
            zip(&[("a", solution(1))]),
        ),
        (
            "Jose\u{301} Sa_7_assignsubmission_onlinetext/onlinetext.html",
            vec![],
        ),
        (". Wu_8_assignsubmission_file_a.sh", solution(3).into()),
        ("by-mail.sh", solution(2).into()),
        ("grades.csv", vec![]),
    ];
    let scratch = course();
    scratch.write("download.zip", zip(&files));
    let wrapped = files
        .clone()
        .map(|(name, file)| (format!("Task 1/{name}"), file));
    scratch.write("wrapped.zip", zip(&wrapped));
    for (name, content) in wrapped {
        scratch.write(&format!("unpacked/{name}"), content);
    }
    let expected = json!({ "José Sa": 100.0, ". Wu": 100.0, "by-mail": 100.0 });
    assert_eq!(marks(&scratch, "unpacked"), expected);
    scratch.write("unpacked/Task 1/download.zip", zip(&files[..2]));
    for entries in ["download.zip", "wrapped.zip", "'unpacked/Task 1'"] {
        assert_eq!(marks(&scratch, entries), expected, "{entries}");
    }
}

#[test]
fn names_that_look_like_those_of_canvas_do_not_merge_students() {
    let scratch = course();
    for names in [
        &["lab_1_3101_ana", "lab_1_3102_bia"][..],
        &["hw_2026_1_ana", "hw_2026_2_bia"],
        &["Ana_311_1_life", "Bia_311_1_life", "Dan_312_1_life"],
    ] {
        let files = names.iter().map(|name| (format!("{name}.sh"), solution(1)));
        scratch.write("class.zip", zip(&Vec::from_iter(files)));
        let marks = marks(&scratch, "class.zip");
        assert_eq!(marks.as_object().unwrap().len(), names.len(), "{marks}");
    }
    let versions = [
        ("ana_70_90_a.sh", "".into()),
        ("ana_70_91_a-1.sh", solution(1)),
    ];
    scratch.write("class.zip", zip(&versions));
    assert_eq!(marks(&scratch, "class.zip"), json!({ "ana": 100.0 }));
}

#[test]
fn names_keep_their_accents_without_the_utf8_flag() {
    let scratch = course();
    // The names are ASCII when the flag is chosen. We then put UTF-8 and code page 437 in them.
    let mut bytes = zip(&[("Jo##o.sh", solution(1)), ("Jos%.sh", solution(2))]);
    for (old, new) in [(b"Jo##o", "João".as_bytes()), (b"Jos%.", b"Jos\x82.")] {
        while let Some(at) = bytes.windows(5).position(|window| window == old) {
            bytes[at..at + 5].copy_from_slice(new);
        }
    }
    scratch.write("class.zip", bytes);
    assert_eq!(
        marks(&scratch, "class.zip"),
        json!({ "João": 100.0, "José": 100.0 })
    );
}

#[test]
fn every_kind_of_archive_is_unpacked() {
    let scratch = course();
    for name in ["rar4.rar", "rar5.rar", "seven.7z", "xz.tar.xz"] {
        let bytes = fs::read(project(&format!("tests/cli/entries/archives/{name}"))).unwrap();
        scratch.write(&format!("class/cut-{name}"), &bytes[..bytes.len() / 2]);
        scratch.write(&format!("class/{name}"), bytes);
    }
    let expected = json!({
        "rar4": 100.0, "rar5": 100.0, "seven": 100.0, "xz": 100.0,
        "cut-rar4": 0.0, "cut-rar5": 0.0, "cut-seven": 0.0, "cut-xz": 0.0,
    });
    assert_eq!(marks(&scratch, "class"), expected);
}

#[test]
fn a_bad_archive_fails_only_its_student() {
    let scratch = course();
    let good = &*solution(1);
    let mut link = ZipWriter::new(Cursor::new(Vec::new()));
    let (options, answer) = (SimpleFileOptions::default(), scratch.path("tests/a.ref"));
    link.add_symlink("answer", answer, options).unwrap();
    let main = |id| solution(format!("'main({id})'"));
    let files = [
        ("absolute.zip", zip(&[(scratch.path("escaped"), good)])),
        ("drive.zip", zip(&[(r"C:\a.sh", good)])),
        ("link.zip", link.finish().unwrap().into_inner()),
        ("long.zip", zip(&[("a".repeat(300), good)])),
        ("clash.zip", zip(&[("a", good), ("a/b", good)])),
        ("outer/../../a.sh", good.into()),
        ("two/a.zip", zip(&[("a.sh", main(1))])),
        ("two/b.zip", zip(&[("a.sh", main(2))])),
        ("scripts/v1.zip", zip(&[("a.sh", solution(1))])),
        ("scripts/v2.zip", zip(&[("a.sh", solution(2))])),
        ("twice/a.sh", main(1).into()),
        ("twice/all.zip", zip(&[("p/a.sh", main(1))])),
        ("backup/a.sh", main(1).into()),
        ("backup/old.zip", zip(&[("old.sh", main(2))])),
        ("backup/damaged.zip", b"PK".into()),
        ("../nobody.sh", good.into()),
    ];
    scratch.write("class.zip", zip(&files));
    let results = grade(&scratch, "--entries class.zip --json").json();
    let mut reasons = by_name(&results, "/runs/0/reason");
    for (name, part) in [
        ("absolute", "leads out of its folder"),
        ("drive", "leads out of its folder"),
        ("link", "leads out of its folder"),
        ("outer", "leads out of its folder"),
        ("long", "no file can have the name"),
        ("clash", "no file can have the name `a/b`"),
        ("scripts", "v1.zip and v2.zip hold different programs"),
        ("two", "a.zip and b.zip hold different programs"),
    ] {
        let reason = reasons.as_object_mut().unwrap().remove(name).unwrap();
        assert_contains(reason.as_str().unwrap(), &[part]);
    }
    assert_eq!(reasons, json!({ "twice": null, "backup": null }));
    assert_eq!(scratch.names(), ["class.zip", "tests"]);
}

#[test]
fn earlier_reports_are_not_entries() {
    let scratch = course();
    for name in ["hw_2026_1_ana.sh", "hw_2026_1_bia.sh"] {
        scratch.write(&format!("class/{name}"), solution(1));
    }
    scratch.write("class/old/marks.json", "{}");
    let outputs =
        "-o class/a.html -o class/a.csv -o class/a.json -o class/a.txt -o class/old/a.txt";
    grade(
        &scratch,
        &format!("--entries class --keep class/runs {outputs}"),
    )
    .answer();
    let page = scratch.read("class/a.html");
    assert_contains(&page, &["<li>hw_2026_1_ana; hw_2026_1_bia</li>"]);
    let expected = json!({ "hw_2026_1_ana": 100.0, "hw_2026_1_bia": 100.0 });
    assert_eq!(marks(&scratch, "class"), expected);

    grade(&scratch, "--entries class/a.csv").refuses(&["not a folder or a whole zip file"]);
    grade(&scratch, "--entries class/old").refuses(&["holds no entry"]);
}
