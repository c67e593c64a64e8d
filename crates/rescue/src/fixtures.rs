//! Helpers for the tests of reading maps and judging plans.

/// A map with one corridor. Rick is at the left end. One zombie blocks the corridor, and a second
/// zombie stands on Carl's cell.
pub(crate) const HALLWAY: &str = "\
3 6
######
.....#
######
2 1
2 5
2
2 3 [ fal: 10, faca: 30 ]
2 5 [ fal: 100 ]
[ faca: 10, fal: 7, pena: -2 ]
";

/// Checks a table of cases. Each case is two lines: an input, and what `run` must return for it.
#[track_caller]
pub(crate) fn check_table(table: &str, run: impl Fn(&str) -> String) {
    let lines: Vec<_> = table.trim().lines().map(str::trim).collect();
    for case in lines.chunks(2) {
        assert_eq!(run(case[0]), case[1], "{}", case[0]);
    }
}
