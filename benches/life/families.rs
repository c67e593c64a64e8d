//! Compares rules with many states or a large range with `bgolly` and lifelib, on one thread.
//!
//! The variable `LIFELIB_RUNNER` names a program that is not part of Parlor. Given a pattern file
//! and a number of generations, it prints the final population and the CPU seconds that lifelib
//! took to advance the pattern. It prints nothing if it cannot run the rule.

use std::env;
use std::path::Path;
use std::process::Command;
use std::time::Duration;

use crate::golly::{Algorithm, Golly};
use crate::processes::{headings, race, soup_file};
use crate::support::{measure, print_line, time};
use crate::{ratio, table};

enum Start {
    /// A random square with this side, under this rule.
    Soup(usize, &'static str),
    /// A file in Golly's collection.
    File(&'static str),
}

#[rustfmt::skip]
const ROWS: [(Algorithm, Start, u64); 12] = {
    use Algorithm::{Generations, LargerThanLife, RuleLoader};
    use Start::{File, Soup};
    [
        (Generations, Soup(512, "345/2/4"), 500),
        (Generations, Soup(512, "/2/3"), 500),
        (LargerThanLife, Soup(1000, "R5,C0,M1,S34..58,B34..45,NM:T1000,1000"), 500),
        (LargerThanLife, Soup(1000, "R5,C0,M1,S34..58,B34..45,NM"), 500),
        (LargerThanLife, Soup(1000, "R10,C0,M1,S123..212,B123..170,NM:T1000,1000"), 500),
        (LargerThanLife, Soup(1000, "R10,C0,M1,S98..168,B98..135,NC:T1000,1000"), 50),
        (LargerThanLife, File("Larger-than-Life/R100-alien-bug.rle"), 1000),
        (LargerThanLife, File("Larger-than-Life/R500-alien-bug.rle"), 30),
        (RuleLoader, File("WireWorld/primes.mc"), 1 << 20),
        (RuleLoader, File("Loops/Evoloop.rle"), 1 << 14),
        (RuleLoader, File("Turmites/LangtonsAnt_LLRR.rle"), 1 << 18),
        (RuleLoader, File("Other-Rules/HPP-demo.rle"), 128),
    ]
};

pub(crate) fn beside_golly_and_lifelib(golly: &Golly) {
    let rows = ROWS.map(|row| match row.1 {
        Start::Soup(side, rule) => (format!("{side}² soup, `{rule}`"), row),
        Start::File(file) => (file.to_owned(), row),
    });
    let headings = [&headings("Families")[..], &["lifelib", "Ratio"]].concat();
    for (name, (algorithm, start, generations)) in table(&headings, rows) {
        let soup;
        let file = match start {
            Start::Soup(side, rule) => {
                soup = soup_file(side, rule);
                soup.path().to_owned()
            }
            Start::File(file) => Golly::patterns().join(file),
        };
        if !file.is_file() {
            print_line(format!("{name} is left out: set GOLLY_PATTERNS."));
            continue;
        }
        let race = race(golly, algorithm, &file, generations);
        let lifelib = lifelib(&file, generations, &race.population);
        let [time, ratio] = lifelib.map_or_else(Default::default, |theirs| {
            [time(theirs), ratio(theirs, race.ours.wall)]
        });
        race.print(&name, &generations, &[&time, &ratio]);
    }
}

/// Returns lifelib's time, after checking that it reaches `population`.
fn lifelib(file: &Path, generations: u64, population: &str) -> Option<Duration> {
    let mut command = Command::new(env::var_os("LIFELIB_RUNNER")?);
    let printed = measure(command.arg(file).arg(generations.to_string())).stdout;
    let (reached, seconds) = printed.trim().split_once(' ')?;
    assert_eq!(reached, population, "{}", file.display());
    Some(Duration::from_secs_f64(seconds.parse().expect("seconds")))
}
