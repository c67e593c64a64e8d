//! Compares the soup search with apgsearch: `cargo bench --bench census [-- FILTER]`.
//!
//! The variables `APGSEARCH` and `APGSEARCH_B38S23` name builds of apgsearch for Conway's rule and
//! for B38/S23. They are not part of Parlor. Each must take its symmetry from the variable
//! `SYMMETRY`. The page `docs/life/performance.md` says how to make one that cannot upload.

#[path = "../support/mod.rs"]
mod support;

use std::ffi::OsStr;
use std::process::{Command, Stdio};
use std::{env, fs};

use parlor_life::Rule;
use parlor_life::census::{SoupId, SoupSymmetry};
use parlor_life::format::Format;
use support::{Measured, is_wanted, measure, parlor_line, print_headings, print_line, print_row};

const SOUPS: u32 = 30_000;

/// Both programs search this many soups of each symmetry.
const COMPARED_SOUPS: u32 = 10_000;

/// Two programs run alternately this many times. The best time of each is reported.
const TURNS: usize = 2;

fn main() {
    let tables: [(&str, fn()); 5] = [
        ("apgsearch", beside_apgsearch),
        ("patterns", patterns),
        ("threads", threads),
        ("memory", memory),
        ("rules", rules),
    ];
    for (name, table) in tables {
        if is_wanted(name) {
            table();
        }
    }
}

fn search(rule: &str, soups: u32, flags: &str) -> Measured {
    let line = format!("life soup --seed k_test --json --count {soups} {flags}");
    measure(
        parlor_line(&line)
            .args(["--rule", rule])
            .stderr(Stdio::null()),
    )
}

fn soups_per_cpu_second(rule: &str, symmetry: &str, soups: u32) -> f64 {
    let flags = format!("--threads 1 --symmetry {symmetry}");
    f64::from(soups) / search(rule, soups, &flags).cpu.as_secs_f64()
}

/// Measures the two `sides` alternately. Prints the best speed of each, and the ratio of the two.
fn compare(row: &str, sides: [&dyn Fn() -> f64; 2]) {
    let [base, ours] = (0..TURNS).fold([0.0; 2], |best, _| {
        [0, 1].map(|side| sides[side]().max(best[side]))
    });
    print_row(&[
        &row,
        &base.round(),
        &ours.round(),
        &format!("{:.2}×", ours / base),
    ]);
}

fn apgsearch_speed(program: &OsStr, rule: &str, symmetry: &str) -> f64 {
    // The first three flags turn off the upload, the checking of other hauls, and further searches.
    let flags = format!("-t 1 -v 0 -i 1 -s k_test -n {COMPARED_SOUPS}");
    let mut command = Command::new(program);
    command.args(flags.split(' ')).env("SYMMETRY", symmetry);
    let measured = measure(command.stdin(Stdio::null()).stderr(Stdio::null()));
    let settings = format!("{}/{symmetry}:", rule.to_lowercase().replace('/', ""));
    assert!(
        measured.stdout.contains(&settings),
        "it did not search {settings}"
    );
    f64::from(COMPARED_SOUPS) / measured.cpu.as_secs_f64()
}

fn beside_apgsearch() {
    for (variable, rule, symmetries) in [
        ("APGSEARCH", "B3/S23", 20),
        ("APGSEARCH_B38S23", "B38/S23", 1),
    ] {
        let Some(program) = env::var_os(variable) else {
            print_line(format_args!(
                "skipped {rule}: name a build of apgsearch in {variable}"
            ));
            continue;
        };
        print_headings(&[
            &format!("Soups a CPU second, {rule}"),
            "apgsearch",
            "Parlor",
            "Ratio",
        ]);
        for symmetry in SoupSymmetry::all().take(symmetries).map(SoupSymmetry::name) {
            let theirs = || apgsearch_speed(&program, rule, symmetry);
            let ours = || soups_per_cpu_second(rule, symmetry, COMPARED_SOUPS);
            compare(symmetry, [&theirs, &ours]);
        }
    }
}

/// Compares a search of soups with a census of the same soups in a file of RLE patterns.
fn patterns() {
    let mut list = Vec::new();
    for number in 0..SOUPS {
        let id = SoupId::new(
            &format!("k_test{number}"),
            SoupSymmetry::default(),
            Rule::CONWAY,
        );
        Format::Rle.write(&id.pattern(), &mut list).unwrap();
    }
    let file = tempfile::NamedTempFile::new().unwrap();
    fs::write(&file, list).unwrap();
    let from_file = || {
        let mut command = parlor_line("life soup --json --threads 1 --patterns");
        f64::from(SOUPS)
            / measure(command.arg(file.path()).stderr(Stdio::null()))
                .cpu
                .as_secs_f64()
    };
    print_headings(&["Soups a CPU second", "From a seed", "From a file", "Ratio"]);
    compare(
        "B3/S23",
        [&|| soups_per_cpu_second("B3/S23", "C1", SOUPS), &from_file],
    );
}

fn threads() {
    let census = search("B3/S23", SOUPS, "--threads 2").stdout;
    let rate = |threads| {
        let measured = search("B3/S23", SOUPS, &format!("--threads {threads}"));
        assert_eq!(
            measured.stdout, census,
            "the census is the same on any number of threads"
        );
        f64::from(SOUPS) / measured.wall.as_secs_f64()
    };
    print_headings(&["Soups a second", "One thread", "Two threads", "Ratio"]);
    compare("B3/S23", [&|| rate(1), &|| rate(2)]);
}

fn memory() {
    print_headings(&["Peak MB, on one thread", "30,000 soups", "300,000 soups"]);
    for symmetry in ["C1", "D8_1"] {
        let flags = format!("--threads 1 --symmetry {symmetry}");
        let [few, many] = [SOUPS, 10 * SOUPS]
            .map(|soups| format!("{:.1}", search("B3/S23", soups, &flags).megabytes));
        print_row(&[&symmetry, &few, &many]);
    }
}

fn rules() {
    print_headings(&["Rule", "Soups", "Soups a CPU second"]);
    for (rule, soups) in [
        ("HighLife", 10_000),
        ("Day & Night", 10_000),
        ("tlife", 10_000),
        ("Seeds", 1_000),
    ] {
        print_row(&[
            &rule,
            &soups,
            &soups_per_cpu_second(rule, "C1", soups).round(),
        ]);
    }
}
