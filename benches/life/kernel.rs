//! Times the dense engine inside this process. The unit G is 10⁹ cell updates per second.

use std::ffi::OsStr;
use std::ops::ControlFlow;
use std::path::Path;
use std::process::Command;
use std::time::{Duration, Instant};
use std::{array, env};

use parlor_life::pattern::Pattern;
use parlor_life::simulation::{Engine, Options, Simulation};
use parlor_life::{Edges, Rule};

use crate::golly::{Algorithm, Golly};
use crate::soup::{save, soup};
use crate::support::{measure, print_row};
use crate::{ratio, table};

const ROUNDS: usize = 7;

/// Life rules other than Conway's: four well-known ones, and one with arbitrary neighbour counts.
const OTHER_RULES: [&str; 5] = [
    "B36/S23",
    "B3678/S34678",
    "B2/S",
    "B1357/S1357",
    "B2458/S0147",
];

/// A random square pattern on a bounded plane, and the number of generations to run it.
struct Work {
    pattern: Pattern,
    side: usize,
    generations: u64,
}

impl Work {
    /// Keep `generations` at 4,096 or fewer. A longer simulation detects cycles and skips them.
    fn new(side: usize, rule: Rule, generations: u64) -> Self {
        let pattern = Pattern::from_grid(&soup(side), rule, Edges::Dead);
        Self {
            pattern: pattern.expect("a pattern within the limits"),
            side,
            generations,
        }
    }

    /// Runs the pattern. Returns the time spent simulating, and the final population.
    fn run(&self, threads: usize) -> (Duration, String) {
        let pool = rayon::ThreadPoolBuilder::new().num_threads(threads).build();
        let options = Options::new().engine(Engine::Dense);
        pool.expect("threads").install(|| {
            let mut simulation = Simulation::new(&self.pattern, options).expect("a bounded grid");
            let start = Instant::now();
            let outcome = simulation.advance(self.generations, |_| ControlFlow::Continue(()));
            let elapsed = start.elapsed();
            outcome.expect("nothing stops the run");
            let population = simulation.pattern().cells().population();
            (elapsed, population.to_string())
        })
    }

    fn updates(&self) -> f64 {
        (self.side * self.side) as f64 * self.generations as f64
    }

    fn rate(&self, elapsed: Duration) -> String {
        format!("{:.0} G", self.updates() / elapsed.as_secs_f64() / 1e9)
    }
}

pub(crate) fn beside_lifealg() {
    let lifealg = env::var_os("LIFEALG");
    let headings = [
        "The kernel alone",
        "Generations",
        "parlor",
        "lifealg avx23",
        "Ratio",
    ];
    let rows = [(1024, 4000), (4096, 400)].map(|size| (format!("{}²", size.0), size));
    for (name, (side, generations)) in table(&headings, rows) {
        let work = Work::new(side, Rule::CONWAY, generations);
        let Some(program) = &lifealg else {
            let [ours] = best_in_turn(|| [work.run(1).0]);
            print_row(&[&name, &generations, &work.rate(ours), &"set LIFEALG", &""]);
            continue;
        };
        let file = save(&work.pattern);
        let [ours, theirs] =
            best_in_turn(|| agreed([work.run(1), run_lifealg(program, &work, file.path())]));
        let ratio = ratio(theirs, ours);
        let [ours, theirs] = [ours, theirs].map(|elapsed| work.rate(elapsed));
        print_row(&[&name, &generations, &ours, &theirs, &ratio]);
    }
}

/// Runs the `lifealg` program. Returns the simulation time it reports, and the final population.
fn run_lifealg(program: &OsStr, work: &Work, file: &Path) -> (Duration, String) {
    // lifealg keeps the first and last rows of its grid dead, so it needs two more rows.
    let (width, height, generations) = (work.side, work.side + 2, work.generations);
    let flags = format!("-w {width} -h {height} -m {generations} -i {generations} -f");
    let mut command = Command::new(program);
    let report = measure(command.args(flags.split(' ')).arg(file).arg("avx23")).stdout;
    let word_after = |label| {
        let (_, rest) = report.split_once(label).expect("lifealg's report");
        rest.split(' ').next().unwrap_or_default()
    };
    let seconds = word_after(" time ").parse().expect("a time in seconds");
    (
        Duration::from_secs_f64(seconds),
        word_after("Final pop is ").to_owned(),
    )
}

pub(crate) fn other_rules(golly: Option<&Golly>) {
    let (side, generations) = (1024, 1000);
    let title = format!("Other rules, {side}²");
    let headings = [&title, "Time against Conway's"];
    for (name, ()) in table(&headings, OTHER_RULES.map(|rule| (rule.to_owned(), ()))) {
        let rules = [name.parse().expect("a rule"), Rule::CONWAY];
        if let Some(golly) = golly {
            let brief = Work::new(side, rules[0].clone(), 20);
            let file = save(&brief.pattern);
            let (_, expected) = golly.run(Algorithm::QuickLife, file.path(), brief.generations);
            assert_eq!(brief.run(1).1, expected, "{name}");
        }
        let [work, conway] = rules.map(|rule| Work::new(side, rule, generations));
        let [this, conways] = best_in_turn(|| [work.run(1).0, conway.run(1).0]);
        print_row(&[&name, &ratio(this, conways)]);
    }
}

pub(crate) fn threads() {
    let headings = [
        "Threads",
        "One",
        "Two",
        "Speed-up",
        "Time a cell on one, against 1024²",
    ];
    for (name, side) in table(&headings, [("16384²".to_owned(), 16_384)]) {
        let large = Work::new(side, Rule::CONWAY, 256);
        let small = Work::new(1024, Rule::CONWAY, 4000);
        let [one, two, in_cache] = best_in_turn(|| {
            let [one, two] = agreed([large.run(1), large.run(2)]);
            [one, two, small.run(1).0]
        });
        let same_work_in_cache = in_cache.mul_f64(large.updates() / small.updates());
        print_row(&[
            &name,
            &large.rate(one),
            &large.rate(two),
            &ratio(one, two),
            &ratio(one, same_work_in_cache),
        ]);
    }
}

/// Checks that two runs reached the same population, and returns their times.
fn agreed([(one, population), (other, expected)]: [(Duration, String); 2]) -> [Duration; 2] {
    assert_eq!(population, expected);
    [one, other]
}

/// Calls `round` repeatedly, and returns each competitor's best time. One call times every
/// competitor, so changes in machine load affect them equally.
fn best_in_turn<const SIDES: usize>(
    mut round: impl FnMut() -> [Duration; SIDES],
) -> [Duration; SIDES] {
    (0..ROUNDS).fold([Duration::MAX; SIDES], |best, _| {
        let times = round();
        array::from_fn(|side| best[side].min(times[side]))
    })
}
