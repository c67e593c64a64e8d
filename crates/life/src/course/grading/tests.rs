use std::ops::ControlFlow;

use proptest::prelude::*;

use super::bug::Bug;
use super::mutant::Printout;
use super::{Difference, Test, check, compare, suite};
use crate::chain::Components;
use crate::course::{Exercise, Task, read};

const BLINKER: &str = "1\n3 3\n1\n+++\nXXX\n+++\n";
/// The longest chain is (0,0) (0,1) (1,0) (1,1). There is also a smaller component.
const BLOCK: &str = "4\n2 5\n0\nXX++X\nXX++X\n";

fn difference(input: &str, output: &[u8]) -> Option<Difference> {
    let exercise = read(input.as_bytes()).unwrap();
    check(&exercise, Components::default(), output, |_| {
        ControlFlow::Continue(())
    })
    .unwrap()
}

#[track_caller]
fn check_explained(input: &str, output: &str, summary: &str, cause: &str) {
    let found = difference(input, output.as_bytes()).unwrap();
    assert!(found.summary.contains(summary), "{found}");
    let found_cause = found.cause.as_deref().unwrap_or_default();
    assert!(found_cause.contains(cause), "{found}");
}

/// Returns the whole output of a solution with `bug`. `Printout::of` stops at the first difference
/// from a given text. So we pass it its own previous output, until the output stops growing.
fn printout(exercise: &Exercise, bug: Option<Bug>) -> Vec<u8> {
    let mut text = Vec::new();
    loop {
        let printout = Printout::of(exercise, Components::All, bug, &text);
        if printout.is_whole || printout.text == text {
            return printout.text;
        }
        text = printout.text;
    }
}

fn exercises(tests: &[Test], task: Task) -> Vec<(Exercise, &Test)> {
    let all = tests
        .iter()
        .map(|test| (read(test.input.as_bytes()).unwrap(), test));
    all.filter(|(exercise, _)| exercise.task() == task)
        .collect()
}

#[test]
fn the_plain_solution_without_a_bug_agrees_with_the_engines() {
    let tests = suite(1, Components::default());
    for (exercise, test) in Task::ALL[..4]
        .iter()
        .flat_map(|&task| exercises(&tests, task))
    {
        let plain = Printout::of(&exercise, Components::All, None, test.answer.as_bytes());
        assert!(
            plain.is_whole && plain.text == test.answer.as_bytes(),
            "{}",
            test.name
        );
        assert_eq!(difference(&test.input, test.answer.as_bytes()), None);
    }
}

#[test]
fn every_seed_kills_every_mutant_in_each_task() {
    for (seed, components) in (0..6).zip([Components::All, Components::Largest].into_iter().cycle())
    {
        let tests = suite(seed, components);
        for task in Task::ALL {
            let exercises = exercises(&tests, task);
            // Task 4's small grids are too sparse to reveal bugs in the rules. Task 3 covers those.
            let is_fair = |bug: &Bug| {
                task != Task::Chains || !matches!(bug, Bug::WrongFate { .. } | Bug::CrowdsSurvive)
            };
            for bug in Bug::all(task).into_iter().filter(is_fair) {
                let kills = |(exercise, test): &(Exercise, &Test)| {
                    Printout::of(exercise, components, Some(bug), test.answer.as_bytes())
                        .is_wrong(test.answer.as_bytes())
                };
                assert!(
                    exercises.iter().any(kills),
                    "seed {seed}: {bug:?} survives {task:?}"
                );
            }
        }
    }
}

#[test]
fn a_seed_gives_its_own_tests_every_time() {
    let [first, again, other] = [1, 1, 2].map(|seed| suite(seed, Components::default()));
    assert_eq!(first, again);
    assert_ne!(first, other);
}

#[test]
fn a_suite_can_avoid_every_input_of_another() {
    let known = suite(1, Components::default());
    for seed in [1, 2] {
        let tests = super::suite_unlike(&known, seed, Components::default());
        assert_eq!(tests.len(), known.len());
        for test in &tests {
            let is_new = known.iter().all(|other| other.input != test.input);
            assert!(is_new, "{}", test.name);
        }
    }
}

#[test]
fn each_bug_is_named_from_its_output_on_a_soup() {
    let tests = suite(3, Components::default());
    for test in tests.iter().filter(|test| test.name.ends_with("-soup")) {
        let exercise = read(test.input.as_bytes()).unwrap();
        for bug in Bug::all(exercise.task())
            .into_iter()
            .filter(|bug| !matches!(bug, Bug::IgnoresCorner(_) | Bug::CrowdsSurvive))
        {
            if let Some(found) = difference(&test.input, &printout(&exercise, Some(bug))) {
                assert_eq!(found.cause, Some(bug.to_string()), "{}: {found}", test.name);
            }
        }
    }
}

#[test]
fn a_wrong_cell_is_drawn_beside_its_origin() {
    let found = difference(BLINKER, b"+++\nXXX\n+++\n\n+X+\n+X+\nXX+\n\n").unwrap();
    assert_eq!(
        found.to_string(),
        "\
wrong at line 7, generation 1: cell (2,0) should be dead; it was dead, with 2 live neighbours

    row   before Conway's rule   expected   found
      0   +++                    +X+        +X+
      1   XXX                    +X+        +X+
      2   +++                    +X+        XX+
                                            ^"
    );
}

#[test]
fn layout_is_told_from_logic() {
    let right = "+++\nXXX\n+++\n\n+X+\n+X+\n+X+\n\n";
    for (output, summary, cause) in [
        (
            right.replace("\n\n", "\n"),
            "generation 0: expected an empty line",
            "empty line after each grid",
        ),
        (
            right.trim_end().to_owned() + "\n",
            "generation 1",
            "empty line after the last grid",
        ),
        (
            right.trim_end().to_owned(),
            "found the end of the output",
            "last line break",
        ),
        (right.replace('\n', "\r\n"), r"found `\r`", "CR LF"),
        (
            right.replace("+\n", "+ \n"),
            "expected the end of the line",
            "trailing space",
        ),
        (right.replace('X', "x"), "found `xxx`", "lower-case"),
        (right.replace('X', "1"), "found `111`", "only `X` and `+`"),
        (
            format!("\u{FEFF}{right}"),
            "generation 0",
            "byte-order mark",
        ),
        (format!("{right}\n"), "goes on", "extra empty line"),
        (format!("{right}done\n"), "goes on", "extra output"),
        (right[..18].to_owned(), "generation 1", "cut off"),
        (String::new(), "generation 0", "empty"),
    ] {
        check_explained(BLINKER, &output, summary, cause);
    }
}

#[test]
fn a_wrong_chain_is_told_by_its_flaw() {
    for (output, summary, cause) in [
        (
            "3\n(0,0) (0,1) (1,1) (1,0)\n",
            "cell 3 of the chain should be (1,0), not (1,1)",
            "valid, but not the smallest",
        ),
        (
            "3\n(1,1) (1,0) (0,1) (0,0)\n",
            "cell 1 of the chain",
            "wrong end",
        ),
        (
            "1\n(0,4) (1,4)\n",
            "expected a chain of length 3, found a chain of length 1",
            "a larger component",
        ),
        (
            "2\n(0,0) (0,1) (1,0)\n",
            "node 1 (the root)",
            "3 of its component's 4 cells",
        ),
        (
            "3\n(0,0) (0,1) (0,0) (1,1)\n",
            "cell 3",
            "visits (0,0) twice",
        ),
        (
            "3\n(0,0) (0,1) (0,2) (9,9)\n",
            "cell 3",
            "(0,2), which is not alive",
        ),
        (
            "3\n(0,0) (0,1) (0,4) (1,4)\n",
            "cell 3",
            "jumps from (0,1) to (0,4)",
        ),
        (
            "3\n(0, 0) (0, 1) (1, 0) (1, 1)\n",
            "expected `0) ",
            "spaces",
        ),
        ("-1\n", "found -1, for no chain", "a chain was missed"),
    ] {
        check_explained(BLOCK, output, summary, cause);
    }
}

#[test]
fn a_reference_that_is_not_the_smallest_is_blamed() {
    let exercise = read(BLOCK.as_bytes()).unwrap();
    let [reference, output] = [
        "3\n(0,0) (0,1) (1,1) (1,0)\n",
        "3\n(0,0) (0,1) (1,0) (1,1)\n",
    ]
    .map(str::as_bytes);
    let cause = compare(&exercise, Components::default(), reference, output)
        .unwrap()
        .cause;
    assert!(cause.unwrap().contains("that file is wrong"));
}

#[test]
fn an_endless_answer_is_followed_only_as_far_as_the_output() {
    check_explained(
        "1\n1 3\n1000000000\nXXX\n",
        "XXX\n\n+X+\n\n+",
        "generation 2",
        "cut off",
    );
}

proptest! {
    #![proptest_config(crate::plain::seeded(12))]

    #[test]
    fn any_damage_to_an_output_or_a_reference_is_shown_briefly(at: prop::sample::Index, removed in 0..40_usize, inserted in "[-X+0-9(), \n\r\x1Bé]{0,6}") {
        for test in suite(1, Components::default()).iter().filter(|test| !test.name.ends_with("-long")) {
            let (exercise, right) = (read(test.input.as_bytes()).unwrap(), test.answer.as_bytes());
            let at = at.index(right.len() + 1);
            let damaged = [&right[..at], inserted.as_bytes(), &right[right.len().min(at + removed)..]].concat();
            for found in [difference(&test.input, &damaged), compare(&exercise, Components::default(), &damaged, right)] {
                prop_assert_eq!(found.is_none(), damaged == right);
                let shown = found.map(|found| found.to_string()).unwrap_or_default();
                prop_assert!(shown.lines().count() <= 60 && !shown.contains(['\x1B', '\r']), "{}", shown);
            }
        }
    }
}
