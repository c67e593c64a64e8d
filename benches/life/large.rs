//! Compares `parlor life run` with `gol_engines` on large engineered patterns, on one thread.
//!
//! The patterns are in `../shared`. Parlor's time is for the whole process. The peer's is the time
//! that it reports for the generations alone, without making its table or reading the file.

use std::env;
use std::ffi::OsStr;
use std::path::Path;
use std::process::Command;
use std::time::Duration;

use crate::support::{measure, print_line, print_row, shared, time};
use crate::{life_run, ratio, table};

const ROUNDS: usize = 2;

/// The size of the peer's table, in GiB. This is Parlor's default, and a larger table is slower.
const PEER_MEMORY: &str = "1";

/// A file in `life/large`, an exponent `n`, and the peer's engine. Each runs for `2^n` generations.
/// The peer needs minutes for `gemini`, so that row has none.
const PATTERNS: [(&str, u32, Option<&str>); 5] = [
    ("0hd-demonoid-p438852", 20, Some("streamlife-st")),
    ("10hd-demonoid-c12700", 20, Some("streamlife-st")),
    ("gemini", 20, None),
    ("pi", 32, Some("hashlife-st")),
    ("shieldbug", 10, Some("hashlife-st")),
];

pub(crate) fn beside_gol_engines() {
    let Some(folder) = shared("life/large") else {
        return;
    };
    let peer = env::var_os("GOL_ENGINES");
    let headings = [
        "Large patterns",
        "Generations",
        "Population",
        "parlor",
        "MB",
        "gol_engines",
        "Its engine",
        "Ratio",
    ];
    let rows = PATTERNS.map(|(name, power, engine)| (name.to_owned(), (power, engine)));
    let rows = table(&headings, rows);
    for (name, (power, engine)) in &rows {
        let file = folder.join(format!("{name}.mc.gz"));
        let peer = peer.as_deref().zip(*engine);
        let (mut runs, mut peer_times) = (Vec::new(), Vec::new());
        for _ in 0..ROUNDS {
            let run = measure(&mut life_run(&file, 1 << power));
            let report: serde_json::Value = serde_json::from_str(&run.stdout).expect("JSON");
            let population = report["population"].as_str().expect("a population");
            if let Some((program, engine)) = peer {
                let (seconds, theirs) = run_peer(program, engine, &file, *power);
                assert_eq!(population, theirs, "{name}");
                peer_times.push(seconds);
            }
            runs.push((population.to_owned(), run));
        }
        let best = runs.into_iter().min_by_key(|(_, run)| run.wall);
        let (population, ours) = best.expect("at least one round");
        let theirs = peer_times.into_iter().min();
        print_row(&[
            name,
            &format!("2^{power}"),
            &population,
            &time(ours.wall),
            &ours.megabytes.round(),
            &theirs.map(time).unwrap_or_default(),
            &peer.map_or("", |(_, engine)| engine),
            &theirs.map_or_else(String::new, |theirs| ratio(theirs, ours.wall)),
        ]);
    }
    if peer.is_none() && !rows.is_empty() {
        print_line("\nThe peer is left out: name `gol_engines_cli` in GOL_ENGINES.");
    }
}

/// Returns the time that the peer reports for `2^power` generations, and the final population.
fn run_peer(program: &OsStr, engine: &str, file: &Path, power: u32) -> (Duration, String) {
    let folder = tempfile::tempdir().expect("a temporary folder");
    let mut command = Command::new(program);
    command.args(["update", "--population", "--engine", engine]);
    command.args([
        "--mem-limit-gib",
        PEER_MEMORY,
        "--gens-log2",
        &power.to_string(),
    ]);
    command.arg("--output").arg(folder.path().join("end.mc"));
    let report = measure(command.arg(file)).stdout;
    let word_after = |label| {
        let (_, rest) = report.rsplit_once(label).expect("a complete report");
        rest.split_whitespace().next().expect("a number")
    };
    let seconds = word_after("generations in ").parse().expect("seconds");
    (
        Duration::from_secs_f64(seconds),
        word_after("Population: ").replace('_', ""),
    )
}
