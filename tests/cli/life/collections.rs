//! Runs the reference patterns, and compares our results on Golly's patterns with `bgolly`.

use std::ffi::OsStr;
use std::fs;
use std::path::PathBuf;
use std::process::Command;

use base64::prelude::{BASE64_STANDARD_NO_PAD, Engine};
use parlor_life::Family;
use parlor_life::format::{Reader, RuleFiles};
use parlor_life::pattern::Point;
use rand::seq::IndexedRandom;
use rand::{Rng, SeedableRng};
use rand_chacha::ChaCha8Rng;
use serde_json::{Map, Value, json};
use walkdir::WalkDir;

use super::cells_after;
use crate::support::{Scratch, example, reference};

/// Where Debian's package puts its patterns.
const GOLLY_PATTERNS: &str = "/usr/share/golly/Patterns";

pub(super) const GOLLY_RULES: &str = "/usr/share/golly/Rules/";

/// How many of Golly 3.3's files are run, and how many are refused because they use one of von
/// Neumann's rules, which have no rule file.
const RUN_AND_REFUSED: (usize, usize) = (323, 18);

fn gollys_patterns() -> impl Iterator<Item = PathBuf> {
    let entries = WalkDir::new(GOLLY_PATTERNS).into_iter();
    let paths = entries.map(|entry| entry.unwrap().into_path());
    let is_pattern = |kind: &OsStr| kind != "lua" && kind != "zip";
    paths.filter(move |path| path.is_file() && path.extension().is_some_and(is_pattern))
}

/// Runs `bgolly` on `file` until the generation number is `generation`. Returns the population.
fn bgolly(file: &str, generation: &str, flags: &[&str]) -> String {
    let mut command = Command::new("bgolly");
    let output = command
        .args(["-m", generation])
        .args(flags)
        .arg(file)
        .output()
        .expect("bgolly is installed");
    let printed = String::from_utf8_lossy(&output.stdout).replace(',', "");
    let last = printed
        .lines()
        .rev()
        .find_map(|line| line.strip_prefix(&format!("{generation}: ")));
    last.unwrap_or_else(|| panic!("{file}: {printed}"))
        .trim()
        .to_owned()
}

#[test]
fn every_reference_pattern_gives_its_expected_cells() {
    let expected = fs::read(reference("life/patterns/expected.json")).unwrap();
    let expected: Map<String, Value> = serde_json::from_slice(&expected).unwrap();
    assert_eq!(
        expected.len() + 1,
        fs::read_dir(reference("life/patterns")).unwrap().count()
    );
    for (name, case) in expected {
        let cells = cells_after(
            &reference(&format!("life/patterns/{name}")),
            &case["steps"].to_string(),
        );
        assert_eq!(json!(cells), case["cells"], "{name}");
    }
}

/// Returns a reader for files under `rule`, which puts their cells on the unbounded plane.
fn reader_under(rule: &str, rules: &str) -> Reader {
    let folder = rules.to_owned();
    let find = move |name: &str| {
        let bytes = fs::read(format!("{folder}{name}")).ok()?;
        Some((name.to_owned(), Ok(bytes)))
    };
    let (rule, _) = rule.split_once(':').unwrap_or((rule, ""));
    let reader = Reader::with_rule_string(&format!("{rule}:P0,0")).unwrap();
    reader.rule_files(RuleFiles::stored(rules, find))
}

/// Runs Parlor on `file` and `bgolly` on `twin`, a file with the same pattern. Checks that both end
/// with the same cells.
#[track_caller]
fn check_against_bgolly(file: &str, twin: &str, generations: &str, flags: &str) {
    check_with_rules(GOLLY_RULES, file, twin, generations, flags);
}

/// Does the same with the rule files in the folder `rules`, whose name must end with a slash.
#[track_caller]
pub(super) fn check_with_rules(
    rules: &str,
    file: &str,
    twin: &str,
    generations: &str,
    flags: &str,
) {
    let scratch = Scratch::new();
    let ours = scratch.path("ours.mc");
    let run = life!(
        "run @ -g {generations} --rules {rules} --json -o @ {flags}",
        file,
        ours
    );
    let report = run.json();
    let [rule, generation] = ["rule", "generation"].map(|key| report[key].as_str().unwrap());
    let reader = reader_under(rule, rules);
    let read = |text: String| reader.read(text.as_bytes()).unwrap().into_pattern();
    let ours = read(fs::read_to_string(ours).unwrap());
    let algorithm = match ours.rule().family() {
        // A B0 rule (birth with 0 neighbours) needs Golly's QuickLife.
        Family::TwoState if ours.rule().fills_empty_space() => "QuickLife",
        Family::TwoState => "HashLife",
        Family::Generations => "Generations",
        Family::LargerThanLife => "Larger than Life",
        _ => "RuleLoader",
    };
    // Of Golly's output, only macrocell keeps the cells' positions.
    let keeps_position = !["QuickLife", "Larger than Life"].contains(&algorithm);
    let theirs = scratch.path(if keeps_position {
        "theirs.mc"
    } else {
        "theirs.rle"
    });
    let step = if rule.contains(':') || !keeps_position {
        "1"
    } else {
        generations
    };
    bgolly(
        twin,
        generation,
        &["-a", algorithm, "-s", rules, "-i", step, "-o", &theirs],
    );
    let their_text = fs::read_to_string(theirs).unwrap();
    assert!(
        their_text.contains(&format!("{rule}\n")),
        "{file}: Golly spells {rule} otherwise"
    );
    let displacement = ours.cells().displacement_from(read(their_text).cells());
    assert!(
        displacement.is_some_and(|moved| !keeps_position || moved == Point::default()),
        "{file} under {rule}"
    );
}

#[test]
#[ignore = "needs Golly"]
fn gollys_files_give_its_cells_except_under_von_neumanns_rules() {
    let (mut run, mut refused) = (0, 0);
    for path in gollys_patterns() {
        let file = path.to_str().unwrap();
        let read = life!("run @ --rules {GOLLY_RULES}", file).output();
        let [report, said] =
            [read.stdout, read.stderr].map(|text| String::from_utf8(text).unwrap());
        if read.status.success() {
            // A generation is slow if the range is 100 or 500.
            let is_slow = ["R100,", "R500,"]
                .iter()
                .any(|range| report.contains(range));
            check_against_bgolly(file, file, if is_slow { "2" } else { "64" }, "");
            run += 1;
        } else {
            assert!(said.contains("von Neumann"), "{said}");
            refused += 1;
        }
    }
    assert_eq!((run, refused), RUN_AND_REFUSED);
}

#[test]
#[ignore = "needs Golly"]
fn bgolly_opens_what_we_write_under_every_family() {
    let scratch = Scratch::new();
    for (name, formats) in [
        ("Generations/Bloomerang.mcl", "rle mc mcl"),
        ("Larger-than-Life/ModernArt.mcl", "rle mcl"),
        ("Larger-than-Life/Bosco.mcl", "rle mcl"),
        ("WireWorld/gate-XOR.mcl", "rle mc mcl"),
        ("Life/Bounded-Grids/torus.rle", "rle mc"),
        ("Loops/Langtons-Loops.rle", "rle mc"),
        ("Self-Rep/Banks/Banks-I-demo.rle", "rle mc"),
        ("Life/Methuselahs/acorn.lif", "mcl"),
    ] {
        for format in formats.split(' ') {
            let (file, ours) = (
                format!("{GOLLY_PATTERNS}/{name}"),
                scratch.path(&format!("ours.{format}")),
            );
            life!("run @ --rules {GOLLY_RULES} -o @", file, ours).answer();
            check_against_bgolly(&file, &ours, "30", "");
        }
    }
}

pub(super) fn random_rule(random: &mut ChaCha8Rng) -> String {
    const LETTERS: [&str; 5] = ["", "ce", "aceikn", "aceijknqry", "aceijknqrtwyz"];
    let kind = random.random_range(0..8);
    let mut counts = |most: usize, has_letters: bool| {
        let mut text = String::new();
        for count in 0..=most {
            if random.random_bool(0.35) {
                text += &count.to_string();
                let letters = LETTERS[count.min(8 - count)].chars();
                text.extend(letters.filter(|_| has_letters && random.random()));
            }
        }
        text
    };
    match kind {
        0 => format!("B{}/S{}", counts(8, false), counts(8, false)),
        1..=3 => format!("B{}/S{}", counts(8, true), counts(8, true)),
        4 => format!("B{}/S{}H", counts(6, false), counts(6, false)),
        5 => format!("B{}/S{}V", counts(4, false), counts(4, false)),
        6 => format!("W{}", 2 * random.random_range(0..128)),
        _ => {
            let bytes: Vec<u8> = (0..*[4, 16, 64].choose(random).unwrap())
                .map(|_| random.random())
                .collect();
            format!("MAP{}", BASE64_STANDARD_NO_PAD.encode(bytes))
        }
    }
}

#[test]
#[ignore = "needs Golly"]
fn random_rules_on_every_grid_give_bgollys_cells() {
    const GRIDS: [&str; 16] = [
        "", "", ":PW,H", ":TW,H", ":TW+3,H", ":TW,H-7", ":KW*,H", ":KW,H*", ":KW*+1,H", ":KW,H*+2",
        ":CW,H", ":SH", ":TW,0", ":T0,H", ":PW,0", ":P0,H",
    ];
    let (scratch, mut random) = (Scratch::new(), ChaCha8Rng::seed_from_u64(16));
    for grid in GRIDS.repeat(25) {
        let rule = random_rule(&mut random);
        let [width, height] = [(); 2].map(|()| random.random_range(3..30_usize));
        let width = if grid == ":SH" { height } else { width };
        let grid = grid
            .replace('W', &width.to_string())
            .replace('H', &height.to_string());
        let mut row = || {
            (0..width)
                .map(|_| ['b', 'o'][usize::from(random.random::<bool>())])
                .collect::<String>()
        };
        let rows: Vec<_> = (0..height).map(|_| row()).collect();
        let text = format!(
            "x = {width}, y = {height}, rule = {rule}{grid}\n{}!\n",
            rows.join("$\n")
        );
        let file = scratch.write("soup.rle", text);
        let generations = random.random_range(1..40).to_string();
        let engine = if grid.is_empty() {
            ["tiles", "hashlife"][width % 2]
        } else {
            "auto"
        };
        check_against_bgolly(&file, &file, &generations, &format!("--engine {engine}"));
    }
}

#[test]
#[ignore = "needs Golly"]
fn bgolly_reads_back_the_same_cells_in_the_same_places() {
    let scratch = Scratch::new();
    let golly = |name| format!("{GOLLY_PATTERNS}/{name}");
    for (file, rule) in [
        (example("life/acorn.rle"), "B3/S23"),
        (example("life/gun.rle"), "B36/S23"),
        (example("life/acorn.rle"), "B3/S23:T71,40"),
        (example("life/acorn.rle"), "B34/S23:P40,71"),
        (golly("Life/Breeders/breeder.lif"), "B3/S23"),
        (golly("HashLife/jagged.mc"), "B3/S23"),
    ] {
        for name in ["ours.rle", "ours.mc"] {
            let (ours, theirs) = (scratch.path(name), scratch.path("theirs.mc"));
            life!("run @ --rule {rule} -g 300 -o @", file, ours).answer();
            // Golly continues from our file. This checks that Golly reads our rule and generation.
            for (generation, further) in [("300", "0"), ("320", "20")] {
                bgolly(&ours, generation, &["-a", "HashLife", "-o", &theirs]);
                assert_eq!(
                    cells_after(&theirs, "0"),
                    cells_after(&ours, further),
                    "{file} under {rule} as {name}"
                );
            }
        }
    }
}

#[test]
#[ignore = "needs Golly"]
fn bgolly_goes_on_from_a_b0_pattern_saved_as_rle() {
    let (scratch, acorn) = (Scratch::new(), example("life/acorn.rle"));
    let saved = scratch.path("saved.rle");
    for rule in ["B013568/S01", "B013568/S01:P30,21", "AntiLife:T30,21"] {
        for generation in ["6", "7"] {
            life!("run @ --rule {rule} -g {generation} -o @", acorn, saved).answer();
            check_against_bgolly(&saved, &saved, "5", "");
        }
    }
}
