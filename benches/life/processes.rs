//! Compares `parlor life run` with `bgolly`, as whole processes on one thread.

use std::cmp;
use std::fmt::Display;
use std::path::Path;

use parlor_life::pattern::{Cells, Pattern, Point};
use tempfile::NamedTempFile;

use crate::golly::{Algorithm, Golly};
use crate::soup::{save, soup};
use crate::support::{Measured, measure, print_line, print_row, time};
use crate::{life_run, ratio, table};

/// How many times each comparison is run. Golly takes about a minute for one round of all tables.
const ROUNDS: usize = 2;

/// Pairs (file in Golly's `HashLife` folder, `n`). Each file is run for `2^n` generations.
const HASHLIFE_PATTERNS: [(&str, u32); 5] = [
    ("metapixel-galaxy.mc.gz", 20),
    ("demonoid-c512-hashlife-friendly.mc.gz", 20),
    ("hexadecimal.mc.gz", 20),
    ("metacatacryst.mc", 32),
    ("gotts-dots.mc", 32),
];

/// Pairs (file in Golly's `Non-Totalistic` folder, `n`). Each file is run for `2^n` generations.
const NON_TOTALISTIC_PATTERNS: [(&str, u32); 5] = [
    ("pondpuffer-spaceship.rle", 14),
    ("limited-spacefiller.rle", 24),
    ("Sierpinski-builder.rle", 40),
    ("infinite-binary-ruler-generator.rle", 40),
    ("rr14gun.rle", 48),
];

pub(crate) fn hashlife(golly: &Golly) {
    let folder = Golly::patterns().join("HashLife");
    if !folder.is_dir() {
        print_line("HashLife's rows are left out: name Golly's patterns in GOLLY_PATTERNS.");
        return;
    }
    let headings = [&headings("HashLife")[..], &["parlor MB", "bgolly MB"]].concat();
    let rows = HASHLIFE_PATTERNS.map(|(file, power)| {
        let name = file.trim_end_matches(".gz").trim_end_matches(".mc");
        (name.to_owned(), (folder.join(file), power))
    });
    for (name, (file, power)) in table(&headings, rows) {
        let race = race(golly, Algorithm::HashLife, &file, 1 << power);
        let [ours, theirs] = [&race.ours, &race.theirs].map(|run| run.megabytes.round());
        race.print(&name, &format!("2^{power}"), &[&ours, &theirs]);
    }
}

pub(crate) fn soups(golly: &Golly) {
    let rows = [
        ("2000², bounded plane", (2000, "B3/S23:P2000", 1000)),
        ("2000², torus", (2000, "B3/S23:T2000", 1000)),
        ("2000², unbounded plane", (2000, "B3/S23", 2000)),
        ("200², on a torus of 16000²", (200, "B3/S23:T16000", 10_000)),
    ];
    let rows = rows.map(|(name, row)| (name.to_owned(), row));
    for (name, (side, rule, generations)) in table(&headings("50% soup, beside QuickLife"), rows) {
        race_on_soup(golly, side, rule, generations).print(&name, &generations, &[]);
    }
}

/// Compares speed under non-totalistic rules, on random squares and on Golly's pattern files.
pub(crate) fn non_totalistic(golly: &Golly) {
    let soups = ["B3/S2-i34q", "B2-a/S12"].into_iter().flat_map(|rule| {
        let rules = ["", ":T2000,2000"].map(|grid| format!("{rule}{grid}"));
        rules.map(|rule| (format!("2000² soup, {rule}"), Start::Soup(rule)))
    });
    let files = NON_TOTALISTIC_PATTERNS
        .map(|(file, power)| (format!("{file}, by HashLife"), Start::File(file, power)));
    for (name, start) in table(&headings("Non-totalistic"), soups.chain(files)) {
        match start {
            Start::Soup(rule) => race_on_soup(golly, 2000, &rule, 1000).print(&name, &1000, &[]),
            Start::File(file, power) => {
                let file = Golly::patterns().join("Non-Totalistic").join(file);
                if !file.is_file() {
                    print_row(&[&name, &"set GOLLY_PATTERNS", &"", &"", &"", &""]);
                    continue;
                }
                let race = race(golly, Algorithm::HashLife, &file, 1 << power);
                race.print(&name, &format!("2^{power}"), &[]);
            }
        }
    }
}

enum Start {
    /// A random square under this rule. The rule may end with a grid, such as `:T2000,2000`.
    Soup(String),
    /// A pattern file and an exponent `n`. The pattern runs for `2^n` generations.
    File(&'static str, u32),
}

/// The result of a comparison: the final population, and each program's fastest run.
pub(crate) struct Race {
    pub(crate) population: String,
    pub(crate) ours: Measured,
    theirs: Measured,
}

impl Race {
    /// Prints a row under [`headings`], followed by `more` columns.
    pub(crate) fn print(&self, name: &str, generations: &dyn Display, more: &[&dyn Display]) {
        let (ours, theirs) = (self.ours.wall, self.theirs.wall);
        let times = [time(ours), time(theirs), ratio(theirs, ours)].join(" | ");
        print_row(&[&[&name, generations, &self.population, &times], more].concat());
    }
}

pub(crate) fn headings(title: &str) -> [&str; 6] {
    [
        title,
        "Generations",
        "Population",
        "parlor",
        "bgolly",
        "Ratio",
    ]
}

/// Times Parlor and Golly's QuickLife on a [random square](soup_file).
fn race_on_soup(golly: &Golly, side: usize, rule: &str, generations: u64) -> Race {
    race(
        golly,
        Algorithm::QuickLife,
        soup_file(side, rule).path(),
        generations,
    )
}

/// Saves a centred random square. `rule` can end with a grid, such as `:T2000,2000`.
pub(crate) fn soup_file(side: usize, rule: &str) -> NamedTempFile {
    let corner = -(side as i64 / 2);
    let cells = Cells::from_grid(&soup(side), &Point::new(corner, corner));
    let (rule, grid) = rule.split_once(':').unwrap_or((rule, ""));
    let (rule, grid) = (rule.parse().expect("a rule"), grid.parse().expect("a grid"));
    save(&Pattern::new(cells, rule, grid).expect("the soup fits"))
}

pub(crate) fn race(golly: &Golly, algorithm: Algorithm, file: &Path, generations: u64) -> Race {
    let rounds = (0..ROUNDS).map(|_| {
        let ours = measure(&mut life_run(file, generations));
        let report: serde_json::Value = serde_json::from_str(&ours.stdout).expect("a JSON report");
        let (theirs, population) = golly.run(algorithm, file, generations);
        assert_eq!(report["population"], population, "{}", file.display());
        Race {
            population,
            ours,
            theirs,
        }
    });
    let faster = |one, other| cmp::min_by_key(one, other, |run: &Measured| run.wall);
    let best = rounds.reduce(|best, round| Race {
        ours: faster(best.ours, round.ours),
        theirs: faster(best.theirs, round.theirs),
        ..best
    });
    best.expect("at least one round")
}
