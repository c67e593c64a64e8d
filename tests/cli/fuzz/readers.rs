//! The fuzz checks for each parser. Accepted input must be usable without a panic. An error must
//! point to a position that exists. The seeded tests and the `fuzz` crate both run these checks.
//!
//! Each function returns whether the input was accepted.

use std::io;
use std::ops::ControlFlow::{Break, Continue};
use std::sync::LazyLock;

use parlor_darts::{Chart, Game, Legs, Planner, ReadOptions, Roster, Rules, Scorer, Sigma, Throws};
use parlor_life::census::{Census, PatternSearch};
use parlor_life::chain::Components;
use parlor_life::course::grading;
use parlor_life::format::{Format, Reader};
use parlor_life::pattern::{Cells, Pattern, Topology};
use parlor_life::simulation::{self, Simulation};
use parlor_life::{Family, Rule, course};
use parlor_report::Report;
use parlor_report::input::Input;
use parlor_report::life::census::SoupSearch;
use parlor_rescue::{Map, Replay};
use parlor_text::Diagnostic;

/// A pattern with more cells than this is parsed but not simulated, so each test case stays quick.
const MOST_CELLS_RUN: u32 = 1 << 12;
const MOST_GENERATIONS_RUN: u32 = 3;
const MOST_RANGE_RUN: usize = 20;
const MOST_REPORTS: u32 = 4;

const EXAMPLE_MAP: &[u8] = include_bytes!("../../../examples/rescue/example.txt");

pub(crate) fn map(bytes: &[u8]) -> bool {
    accepted(Map::read(bytes)).is_some_and(|map| {
        map.warnings().iter().for_each(check_place);
        let weapon = &map.arsenal().weapons()[0];
        let stand_still = format!("[ {}: {} ]", weapon.name(), weapon.force());
        let is_valid = parlor_rescue::check(&map, stand_still.as_bytes()).is_ok();
        assert_eq!(is_valid, map.rick() == map.carl());
        true
    })
}

pub(crate) fn plan(bytes: &[u8]) -> bool {
    static MAP: LazyLock<Map> = LazyLock::new(|| Map::read(EXAMPLE_MAP).unwrap());
    let verdict = parlor_rescue::check(&MAP, bytes);
    if let Some(replay) = accepted(Replay::record(&MAP, bytes)) {
        assert_eq!(replay.verdict().ok(), verdict.as_ref().ok().copied());
    }
    accepted(verdict.map_err(|rejection| rejection.diagnostic().clone())).is_some()
}

pub(crate) fn course(bytes: &[u8]) -> bool {
    accepted(course::read(bytes)).is_some_and(|exercise| {
        let cells = exercise.grid().width() * exercise.grid().height();
        if exercise.generations() <= MOST_GENERATIONS_RUN && cells <= MOST_CELLS_RUN as usize {
            exercise
                .answer(Components::default(), &mut io::sink(), |_| Continue(()))
                .unwrap();
        }
        true
    })
}

/// The first byte picks a task. The rest is used as a student's output, and as an expected answer.
pub(crate) fn output(bytes: &[u8]) -> bool {
    let [task @ b'1'..=b'5', written @ ..] = bytes else {
        return false;
    };
    let changes = if *task == b'5' { "1 0 0\n" } else { "" };
    let file = format!("{}\n3 4\n1\nX+XX\nXX++\n+X+X\n{changes}", char::from(*task));
    let exercise = course::read(file.as_bytes()).unwrap();
    let (components, half) = (Components::default(), &written[..written.len() / 2]);
    let found = grading::check(&exercise, components, written, |_| Continue(())).unwrap();
    let reversed = grading::compare(&exercise, components, written, half);
    for difference in found.iter().chain(&reversed) {
        assert!(difference.to_string().lines().count() <= 60);
    }
    found.is_none()
}

pub(crate) fn pattern(bytes: &[u8]) -> bool {
    accepted(read_pattern(bytes)).is_some_and(|pattern| {
        let extent = pattern.extent().unwrap_or_default();
        let is_small = extent.width() * extent.height() <= MOST_CELLS_RUN.into();
        if is_small {
            check_saving_and_running(&pattern);
        }
        true
    })
}

pub(crate) fn rule(bytes: &[u8]) -> bool {
    accepted(Rule::from_file(bytes)).is_some_and(|rule| {
        let states = (0..=u8::MAX).take(rule.states()).cycle();
        let cells = Cells::from_states((0..99).map(|at| (at % 7, at / 7)).zip(states));
        // A pattern file cannot name a rule file that is called `B3S23` or `a,b=c`, for example.
        let name = rule.to_string();
        let can_be_named = Rule::file_name(&name).is_some() && !name.contains([',', '=']);
        let pattern = Pattern::new(cells, rule, Topology::Unbounded).unwrap();
        if can_be_named {
            check_saving_and_running(&pattern);
        }
        true
    })
}

fn check_saving_and_running(pattern: &Pattern) {
    check_round_trip(pattern, Format::Rle);
    check_round_trip(pattern, Format::Macrocell);
    if pattern.topology() == Topology::Unbounded {
        check_round_trip(pattern, Format::MCell);
    }
    if pattern.rule().range() > MOST_RANGE_RUN {
        return;
    }
    let Ok(mut simulation) = Simulation::new(pattern, simulation::Options::new()) else {
        // Larger than Life is not defined on every grid.
        return assert_eq!(pattern.rule().family(), Family::LargerThanLife);
    };
    simulation
        .advance(MOST_GENERATIONS_RUN, |_| Continue(()))
        .unwrap();
}

pub(crate) fn throws(bytes: &[u8]) -> bool {
    accepted(Throws::read(bytes, Rules::default())).is_some_and(|throws| {
        throws.warnings().iter().for_each(check_place);
        assert!(throws.darts() > 0);
        true
    })
}

pub(crate) fn legs(bytes: &[u8]) -> bool {
    let restored = accepted(Scorer::restore(bytes)).map(|scorer| scorer.save());
    if let Some(saved) = restored {
        assert_eq!(Scorer::restore(saved.as_bytes()).unwrap().save(), saved);
    }
    accepted(Legs::read(bytes, Rules::default())).is_some_and(|legs| {
        legs.warnings().iter().for_each(check_place);
        for (_, statistics) in legs.players() {
            assert!(statistics.legs_won <= statistics.legs);
            assert!(statistics.average() <= Some(180.0) && statistics.doubles() <= Some(1.0));
        }
        let mut options = ReadOptions::default();
        options.player = Some(legs.players()[0].0.clone());
        accepted(Throws::read(bytes, options));
        true
    })
}

pub(crate) fn chart(bytes: &[u8]) -> bool {
    static PLANNER: LazyLock<Planner> =
        LazyLock::new(|| Planner::new(Game::default(), Sigma::default()));
    accepted(Chart::read(bytes)).is_some_and(|chart| {
        chart.warnings().iter().for_each(check_place);
        chart.check(&PLANNER, 3).unwrap();
        true
    })
}

pub(crate) fn roster(bytes: &[u8]) -> bool {
    accepted(Roster::read(bytes)).is_some()
}

pub(crate) fn haul(bytes: &[u8]) -> bool {
    accepted(Census::from_haul(bytes)).is_some_and(|census| {
        if let Ok(written) = census.to_haul() {
            let read_back = Census::from_haul(written.as_bytes()).unwrap();
            assert_eq!(read_back.to_haul().unwrap(), written);
        }
        true
    })
}

/// Checks a saved soup search.
pub(crate) fn search(bytes: &[u8]) -> bool {
    let restore = |bytes: &[u8]| SoupSearch::restore(&Input::new("saved", bytes.to_vec()));
    let json = |search: &SoupSearch| parlor_report::escape::json(&search.answer()).unwrap();
    restore(bytes).is_ok_and(|search| {
        let saved = json(&search);
        assert_eq!(json(&restore(saved.as_bytes()).unwrap()), saved);
        search.answer().write_text(&mut io::sink()).unwrap();
        true
    })
}

/// Checks a list of patterns. The search is stopped if its patterns need much work.
pub(crate) fn list(bytes: &[u8]) -> bool {
    let mut reports = 0..MOST_REPORTS;
    let on_progress = |_: &Census| reports.next().map_or(Break(()), |_| Continue(()));
    let found = PatternSearch::default().run(bytes, on_progress);
    found.warnings.iter().for_each(check_place);
    accepted(found.end).is_some()
}

fn read_pattern(bytes: &[u8]) -> Result<Pattern, Diagnostic> {
    let reading = Reader::new().read(bytes)?;
    reading.warnings().iter().for_each(check_place);
    Ok(reading.into_pattern())
}

fn accepted<T>(result: Result<T, Diagnostic>) -> Option<T> {
    result.inspect_err(check_place).ok()
}

fn check_place(diagnostic: &Diagnostic) {
    let place = diagnostic.place();
    assert!(place.line() >= 1 && place.column() >= 1, "{diagnostic}");
    assert!(
        place.excerpt().get(place.highlight()).is_some(),
        "{diagnostic}"
    );
}

fn check_round_trip(pattern: &Pattern, format: Format) {
    let read_back = read_pattern(&written(pattern, format)).unwrap();
    assert_eq!(
        written(&read_back, Format::Rle),
        written(pattern, Format::Rle),
        "{format}"
    );
}

fn written(pattern: &Pattern, format: Format) -> Vec<u8> {
    let mut file = Vec::new();
    format.write(pattern, &mut file).unwrap();
    file
}
