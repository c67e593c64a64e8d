//! Compares the automatic choice of engine with each fixed engine, on Golly's pattern collection.

use std::path::Path;
use std::time::Duration;

use walkdir::WalkDir;

use crate::golly::Golly;
use crate::support::{measure_any_exit, print_line, print_row, time};
use crate::{life_run, table};

const FOLDERS: [&str; 4] = ["Life", "Life-Like", "HashLife", "Non-Totalistic"];

/// The target: `time of --engine auto <= FACTOR * time of the fastest fixed engine + SLACK`.
const FACTOR: f64 = 1.5;
const SLACK: Duration = Duration::from_millis(50);

/// The time limit for `--engine auto`. A run that reaches it is still compared with the fixed
/// engines, so it can miss the target.
const TIME_LIMIT: Duration = Duration::from_secs(2);

/// A run that is too slow is tried up to this many times, in case the machine was busy.
const TRIES: usize = 3;

pub(crate) fn over_the_collection() {
    let headings = [
        "Automatic engine",
        "Files",
        "Given up",
        "Over the target",
        "Nearest to it, or furthest over",
    ];
    let rows = [4, 5, 6].map(|power| (format!("10^{power} generations"), 10_u64.pow(power)));
    for (name, generations) in table(&headings, rows) {
        let files = FOLDERS
            .iter()
            .flat_map(|folder| WalkDir::new(Golly::patterns().join(folder)).sort_by_file_name())
            .filter_map(|entry| entry.ok().filter(|entry| entry.file_type().is_file()));
        let races: Vec<_> = files
            .filter_map(|file| Race::best(file.path(), generations))
            .collect();
        if races.is_empty() {
            return print_line("The rows are left out: name Golly's patterns in GOLLY_PATTERNS.");
        }
        let count = |holds: fn(&&Race) -> bool| races.iter().filter(holds).count();
        let given_up = count(|race| !race.automatic.is_complete);
        let over = count(|race| race.share_of_target() > 1.0);
        let by_share =
            |one: &&Race, other: &&Race| one.share_of_target().total_cmp(&other.share_of_target());
        let worst = races.iter().max_by(by_share).and_then(Race::describe);
        let worst = worst.unwrap_or_default();
        print_row(&[&name, &races.len(), &given_up, &over, &worst]);
    }
}

#[derive(Clone, Copy)]
struct Run {
    cpu: Duration,
    is_complete: bool,
}

struct Race {
    name: String,
    automatic: Run,
    /// The fastest fixed engine and its time. `None` if no engine was faster than `--engine auto`.
    forced: Option<(&'static str, Duration)>,
}

impl Race {
    fn best(file: &Path, generations: u64) -> Option<Self> {
        let mut race = Self::new(file, generations)?;
        for _ in 1..TRIES {
            if race.share_of_target() > 1.0 {
                race = Self::new(file, generations)?;
            }
        }
        Some(race)
    }

    fn new(file: &Path, generations: u64) -> Option<Self> {
        let automatic = run(file, generations, "auto", TIME_LIMIT)?;
        let engines = ["dense", "tiles", "hashlife"].into_iter();
        let forced = engines
            .filter(|_| automatic.cpu > SLACK)
            .filter_map(|engine| {
                let run = run(file, generations, engine, automatic.cpu)?;
                run.is_complete.then_some((engine, run.cpu))
            });
        Some(Self {
            name: file.file_name()?.to_string_lossy().into_owned(),
            automatic,
            forced: forced.min_by_key(|&(_, cpu)| cpu),
        })
    }

    fn share_of_target(&self) -> f64 {
        let target = self.forced.map(|(_, cpu)| cpu.mul_f64(FACTOR) + SLACK);
        target.map_or(0.0, |target| self.automatic.cpu.div_duration_f64(target))
    }

    fn describe(&self) -> Option<String> {
        let (engine, cpu) = self.forced?;
        let (name, automatic, forced) = (&self.name, time(self.automatic.cpu), time(cpu));
        Some(format!("{name}: {automatic}, and {forced} on {engine}"))
    }
}

/// Times one run. Returns `None` if `file` is not a two-state pattern, or if `engine` does not
/// support the pattern's grid.
fn run(file: &Path, generations: u64, engine: &str, limit: Duration) -> Option<Run> {
    let (mut command, limit) = (life_run(file, generations), limit.as_secs_f64().to_string());
    command.args(["--engine", engine, "--time-limit", &limit]);
    let measured = measure_any_exit(command.stderr(std::process::Stdio::null()));
    let report: serde_json::Value = serde_json::from_str(&measured.stdout).ok()?;
    Some(Run {
        cpu: measured.cpu,
        is_complete: report["complete"] == true,
    })
}
