//! Compares Parlor's Life engines with other programs: `cargo bench --bench life [-- FILTER]`.
//!
//! Each row runs two programs alternately, and shows the best time of each. Their populations must
//! agree. If a program is missing, its table says so. These environment variables locate them:
//!
//! | Variable | Names | Default |
//! |---|---|---|
//! | `BGOLLY` | Golly's command | `bgolly` |
//! | `GOLLY_PATTERNS` | Golly's pattern collection | `/usr/share/golly/Patterns` |
//! | `GOLLY_RULES` | Golly's rule files | `/usr/share/golly/Rules` |
//! | `GOL_ENGINES` | the `gol_engines_cli` program of das67333/gol_engines | none |
//! | `LIFELIB_RUNNER` | a program that [runs lifelib](families) | none |
//! | `LIFEALG` | the `lifealgo` program of rokicki/lifealg | none |

mod families;
mod gif;
mod golly;
mod kernel;
mod large;
mod populations;
mod processes;
mod selector;
mod soup;
#[path = "../support/mod.rs"]
mod support;

use std::path::Path;
use std::process::Command;
use std::time::Duration;

use support::{is_wanted, parlor, print_headings, print_line};

fn main() {
    // Run HashLife first, while this process is small. A child's peak memory includes our own peak.
    large::beside_gol_engines();
    let golly = golly::Golly::find();
    match &golly {
        Some(golly) => {
            processes::hashlife(golly);
            populations::beside_golly(golly);
            processes::soups(golly);
            processes::non_totalistic(golly);
            families::beside_golly_and_lifelib(golly);
        }
        None => print_line("Golly's rows are left out: install `bgolly`, or name it in BGOLLY."),
    }
    selector::over_the_collection();
    kernel::beside_lifealg();
    kernel::other_rules(golly.as_ref());
    kernel::threads();
    gif::frames();
}

/// Returns the rows that match the filter. If there are any, prints the headings first.
fn table<T>(headings: &[&str], rows: impl IntoIterator<Item = (String, T)>) -> Vec<(String, T)> {
    let is_wanted = |(name, _): &(String, T)| is_wanted(name) || is_wanted(headings[0]);
    let rows: Vec<_> = rows.into_iter().filter(is_wanted).collect();
    if !rows.is_empty() {
        print_headings(headings);
    }
    rows
}

/// Builds a `parlor life run` command that uses one thread and prints its report as JSON.
fn life_run(file: &Path, generations: u64) -> Command {
    let mut command = parlor(&["life", "run", "--json", "--threads", "1", "-g"]);
    command.arg(generations.to_string()).arg(file);
    command.args(
        golly::Golly::rules()
            .iter()
            .flat_map(|rules| ["--rules", rules]),
    );
    command
}

fn ratio(slow: Duration, fast: Duration) -> String {
    match slow.div_duration_f64(fast) {
        ratio if ratio < 10.0 => format!("{ratio:.2}×"),
        ratio => format!("{ratio:.0}×"),
    }
}
