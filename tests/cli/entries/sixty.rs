//! A class of sixty students, from the course site's download to its grade sheet in one command.

use std::fs;
use std::io::Write;

use flate2::write::GzEncoder;
use serde_json::{Value, json};

use super::{SOLVE, by_name, course, grade, solution, zip};
use crate::support::{Scratch, assert_contains};

const SIZE: usize = 60;
const NAMES: [&str; 7] = [
    "Ștefan Mureșan",
    "João Conceição",
    "=1+1 Formula",
    "@SUM(A1) Formula",
    "+Plus Formula",
    "Ana Pop",
    "Ana Pop",
];
/// The students whose work is not simply right, by number.
const ESCAPES: usize = 20;
const TOO_LARGE: usize = 21;
const DAMAGED: usize = 22;
const ONLY_TEXT: usize = 23;
const ONLY_REPORT: usize = 24;
const WRONG: usize = 25;
const COPIES: [usize; 2] = [26, 27];
/// This student is only in the download, and the next one is only in the grade sheet.
const NOT_ENROLLED: usize = 58;
const ABSENT: usize = 59;

fn name(number: usize) -> String {
    (NAMES.get(number)).map_or(format!("Student N{number}"), ToString::to_string)
}

fn passes(number: usize) -> bool {
    !(ESCAPES..=WRONG).contains(&number)
}

/// Returns a tar archive of one file, and `links` hard links to it.
fn tar(path: &str, content: &[u8], links: usize) -> Vec<u8> {
    let mut tar = tar::Builder::new(Vec::new());
    let mut header = tar::Header::new_gnu();
    header.set_mode(0o644);
    header.set_size(content.len() as u64);
    tar.append_data(&mut header, path, content).unwrap();
    header.set_size(0);
    header.set_entry_type(tar::EntryType::Link);
    for link in 0..links {
        (tar.append_link(&mut header, format!("copy{link}"), path)).unwrap();
    }
    tar.into_inner().unwrap()
}

/// Returns the files that a student uploads.
fn uploads(number: usize) -> Vec<(&'static str, Vec<u8>)> {
    let own = &*solution(number);
    let other = "#!/bin/sh\nexit 1\n";
    let report = ("report.pdf", b"%PDF".to_vec());
    match number {
        ESCAPES => vec![("a.zip", zip(&[("life.sh", own), ("../escaped", own)]))],
        TOO_LARGE => vec![("a.tar", tar("zeros", &[0; 1 << 20], 256))],
        DAMAGED => vec![("a.zip", zip(&[("life.sh", own)])[..60].to_vec())],
        ONLY_TEXT => vec![],
        ONLY_REPORT => vec![report],
        WRONG => vec![("life.sh", b"#!/bin/sh\necho + > \"$2\"".into())],
        26 => vec![("life.sh", format!("#!/bin/sh\n{SOLVE}\n").into())],
        27 => vec![("mine.sh", format!("#!/bin/sh\n\n  {SOLVE} # mine").into())],
        _ => match number % 5 {
            0 => vec![("life.sh", own.into()), report],
            1 => {
                let files = [
                    ("tema/life.sh", own),
                    ("tema/cmake-build-debug/life", other),
                    ("tema/out/CMakeCache.txt", ""),
                    ("tema/out/life", other),
                    ("tema/.idea/run.sh", other),
                    ("__MACOSX/tema/._life.sh", other),
                ];
                vec![("tema.zip", zip(&files)), report]
            }
            2 => {
                let mut gzip = GzEncoder::new(Vec::new(), flate2::Compression::fast());
                (gzip.write_all(&tar("./a/life.sh", own.as_bytes(), 0))).unwrap();
                vec![("tema.tar.gz", gzip.finish().unwrap())]
            }
            3 => vec![("a.ZIP", zip(&[("b.zip", zip(&[(r"c\life.sh", own)]))]))],
            _ => vec![
                (
                    "life.sh",
                    format!("#!/bin/sh\n. ./solve.sh {number}").into(),
                ),
                ("solve.sh", SOLVE.into()),
            ],
        },
    }
}

/// Marks the download on one test. Returns the JSON, the messages and the filled sheet.
fn mark(download: &[(String, Vec<u8>)], sheet: &str) -> (Value, String, String) {
    let scratch: Scratch = course();
    fs::remove_file(scratch.path("tests/b.in")).unwrap();
    scratch.write("download.zip", zip(download));
    scratch.write("in.csv", sheet);
    let flags = "--entries download.zip --gradebook in.csv out.csv --json";
    let printed = grade(&scratch, flags).exits(0);
    assert_eq!(
        scratch.names(),
        ["download.zip", "in.csv", "out.csv", "tests"]
    );
    assert_eq!(scratch.read("in.csv"), sheet);
    let marks: Value = serde_json::from_str(&printed.stdout).unwrap();
    assert_eq!(marks["entries"].as_array().unwrap().len(), SIZE - 1);
    (marks, printed.stderr, scratch.read("out.csv"))
}

#[test]
fn a_moodle_download_fills_in_the_grading_worksheet() {
    let mut download = vec![("__MACOSX/._a".to_owned(), Vec::new())];
    let headings = "\u{FEFF}Identifier,\"Full name\",Status,Grade,\"Maximum grade\",\"Grade can be \
        changed\",\"Last modified (submission)\",\"Last modified (grade)\",\"Feedback comments\"\n";
    let [mut sheet, mut expected] = [headings; 2].map(str::to_owned);
    for number in 0..SIZE {
        let (name, id) = (name(number), 100 + number);
        let prefix = format!("{name}_{id}_assignsubmission");
        if number != ABSENT {
            let separator = ["/", "_/", "_"][number % 3];
            let path = |(file, content)| (format!("{prefix}_file{separator}{file}"), content);
            download.extend(uploads(number).into_iter().map(path));
            let text = format!("{prefix}_onlinetext{separator}onlinetext.html");
            download.push((text, b"<p>Hello</p>".into()));
        }
        let feedback = match number {
            ESCAPES => {
                "The program did not build: in a.zip: the path `../escaped` leads out of its folder"
            }
            TOO_LARGE => "The program did not build: in a.tar: the entry holds more than 256 MiB",
            DAMAGED => "The program did not build: cannot unpack a.zip: [..]",
            ONLY_TEXT => {
                "The program did not build: only text or a link was handed in, and no file"
            }
            ONLY_REPORT => "The program did not build: it holds only documents, and no program",
            WRONG => "Passed 0 of 1 test. Failed: a (wrong).",
            _ => "Passed 1 of 1 test.",
        };
        let row = |name: &str, mark: &str, feedback: &str| {
            format!("\"Participant {id}\",\"{name}\",Submitted,{mark},20.00,Yes,-,-,{feedback}\n")
        };
        let guard = if name.ends_with("Formula") { "'" } else { "" };
        let points = if passes(number) { "20.00" } else { "0.00" };
        if number != NOT_ENROLLED {
            sheet += &row(&name, "", "");
            expected += &match number {
                ABSENT => row(&name, "", ""),
                _ => row(
                    &format!("{guard}{name}"),
                    points,
                    &format!("\"{feedback}\""),
                ),
            };
        }
    }

    let (marks, messages, filled) = mark(&download, &sheet);
    snapbox::assert_data_eq!(filled, expected);
    assert_eq!(marks["duplicates"], json!([COPIES.map(name)]));
    let marks = by_name(&marks, "/mark");
    for name in [NAMES[0], NAMES[2], "Ana Pop (105)", "Ana Pop (106)"] {
        assert_eq!(marks[name], 100.0, "{name}");
    }
    let lists = [
        "no single row of in.csv: Student N58\n",
        "no single entry: Student N59\n",
        "for 58 of 59 students",
    ];
    assert_contains(&messages, &lists);
}

#[test]
fn a_canvas_download_fills_in_the_gradebook_export() {
    let mut download = Vec::new();
    let headings = "Student,ID,SIS User ID,SIS Login ID,Section,Life (77),Current Score\r\n\
        ,,,,,Manual Posting,\r\n    Points Possible,,,,,12.50,(read only)\r\n";
    let [mut sheet, mut expected] = [headings; 2].map(str::to_owned);
    for number in 0..SIZE {
        let (name, id) = (name(number), 100 + number);
        let short = name
            .to_lowercase()
            .replace(|c: char| !c.is_alphanumeric(), "");
        let prefix = format!("{short}{}_{id}", ["", "_LATE"][number % 2]);
        let files = uploads(number).into_iter().filter(|_| number != ABSENT);
        for (index, (file, content)) in files.enumerate() {
            // Every third student has uploaded the same names before.
            let file = file.replacen('.', if number % 3 == 0 { "-2." } else { "." }, 1);
            download.push((format!("{prefix}_{id}{index}_{file}"), content));
        }
        if number == ONLY_TEXT {
            download.push((format!("{prefix}_text.html"), b"<p>Hello</p>".into()));
        }
        // Canvas guards only a name that starts with `=`.
        let (before, after) = match name.chars().next() {
            Some('=') => [format!("=\"\"{name}\"\""), format!("=\"\"{name}\"\"")].into(),
            Some('@' | '+') => (name.clone(), format!("'{name}")),
            _ => (name.clone(), name.clone()),
        };
        let row = |name: &str, mark: &str| format!("\"{name}\",{id},00{id},s{id},A,{mark},\r\n");
        let points = if passes(number) { "12.50" } else { "0.00" };
        if number != NOT_ENROLLED {
            sheet += &row(&before, "");
            expected += &row(&after, if number == ABSENT { "" } else { points });
        }
    }

    let (marks, _, filled) = mark(&download, &sheet);
    assert_eq!(filled, expected);
    assert_eq!(marks["duplicates"], json!([["studentn26", "studentn27"]]));
    let summary = json!({
        "filled": 58,
        "entries_without_row": ["studentn58"],
        "rows_without_entry": ["Student N59"],
        "kept": [],
        "capped": [],
    });
    assert_eq!(marks["gradebook"], summary);
    let late = by_name(&marks, "/late");
    assert_eq!(
        [&late["ștefanmureșan"], &late["joãoconceição"]],
        [false, true]
    );
}
