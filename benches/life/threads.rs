//! Times HashLife on one thread and on two, as whole processes.

use std::path::Path;

use crate::golly::Golly;
use crate::support::{Measured, measure, parlor, print_row, shared, time};
use crate::{ratio, table};

/// How many times each pair of runs is made.
const ROUNDS: usize = 2;

/// Pairs (file in Golly's `HashLife` folder, `n`). Each file is run for `2^n` generations. The last
/// has few new squares at a time, and so leaves a second thread little to do.
const GOLLY_PATTERNS: [(&str, u32); 3] = [
    ("hexadecimal.mc.gz", 22),
    ("metapixel-parity64.mc.gz", 20),
    ("metacatacryst.mc", 32),
];

pub(crate) fn hashlife() {
    let gemini = shared("life/large/gemini.mc.gz").map(|file| (file, 20));
    let folder = Golly::patterns().join("HashLife");
    let others = GOLLY_PATTERNS.map(|(file, power)| (folder.join(file), power));
    let rows = (gemini.into_iter().chain(others))
        .filter(|(file, _)| file.is_file())
        .map(|row| (row.0.file_prefix().unwrap().display().to_string(), row));
    let headings = [
        "HashLife on threads",
        "Generations",
        "One",
        "Two",
        "Speed-up",
        "CPU time on two",
    ];
    for (name, (file, power)) in table(&headings, rows) {
        let rounds = [(); ROUNDS].map(|()| [1, 2].map(|threads| run(&file, power, threads)));
        let [one, two] = [0, 1].map(|side| {
            let runs = rounds.iter().map(|round| &round[side]);
            runs.min_by_key(|run| run.wall).unwrap()
        });
        assert_eq!(one.stdout, two.stdout);
        print_row(&[
            &name,
            &format!("2^{power}"),
            &time(one.wall),
            &time(two.wall),
            &ratio(one.wall, two.wall),
            &time(two.cpu),
        ]);
    }
}

fn run(file: &Path, power: u32, threads: usize) -> Measured {
    let flags = format!(
        "--engine hashlife --threads {threads} -g {}",
        1_u64 << power
    );
    measure(
        parlor(&["life", "run", "--json"])
            .args(flags.split(' '))
            .arg(file),
    )
}
