//! Compares `parlor life run --populations` with `bgolly`, which prints the population after each step.

use std::path::Path;

use crate::golly::Algorithm::{HashLife, QuickLife};
use crate::golly::Golly;
use crate::processes::soup_file;
use crate::support::{measure, print_row, time};
use crate::{life_run, ratio, table};

pub(crate) fn beside_golly(golly: &Golly) {
    let examples = Path::new(env!("CARGO_MANIFEST_DIR")).join("examples/life");
    let (acorn, gun) = (examples.join("acorn.rle"), examples.join("gun.rle"));
    let soup = soup_file(512, "B3/S23");
    let rows = [
        ("acorn", (&*acorn, QuickLife, 100_000, 1)),
        ("acorn", (&acorn, HashLife, 10_000_000, 10_000)),
        ("Gosper's gun", (&gun, HashLife, 1_000_000, 100)),
        ("512² soup", (soup.path(), QuickLife, 10_000, 1)),
    ];
    let headings = [
        "Populations",
        "Generations",
        "Every",
        "parlor",
        "bgolly",
        "Ratio",
        "parlor MB",
        "Without the flag, MB",
    ];
    let rows = rows.map(|(name, row)| (name.to_owned(), row));
    let folder = tempfile::tempdir().expect("a temporary folder");
    for (name, (file, algorithm, generations, stride)) in table(&headings, rows) {
        let plain = measure(&mut life_run(file, generations));
        let mut command = life_run(file, generations);
        command.args(["--every", &stride.to_string(), "--populations"]);
        let ours = measure(command.arg(folder.path().join("populations.csv")));
        let (theirs, population) = golly.run_in_steps(algorithm, file, generations, stride);
        let report: serde_json::Value = serde_json::from_str(&ours.stdout).expect("a JSON report");
        assert_eq!(report["population"], population, "{name}");
        print_row(&[
            &name,
            &generations,
            &stride,
            &time(ours.wall),
            &time(theirs.wall),
            &ratio(theirs.wall, ours.wall),
            &ours.megabytes.round(),
            &plain.megabytes.round(),
        ]);
    }
}
