//! Tests of reading maps and plans in different encodings and layouts, and of their size limits.

use super::{example_map, example_plan, read};
use crate::support::resave::{self, BLANK_LINES, SPACED_PUNCTUATION, Way, latin1};
use crate::support::{Run, Scratch, assert_contains, cli};

const SCORE: &str = "valid, score 89: 32 steps, 5 swaps, 47 shots\n";

const TIGHT_PUNCTUATION: Way = Way("no spaces about punctuation", |text| {
    let marks = [
        (": ", ":"),
        (", ", ","),
        (" [ ", "["),
        ("[ ", "["),
        (" ]", "]"),
    ];
    marks
        .iter()
        .fold(text.to_owned(), |text, (old, new)| text.replace(old, new))
        .into()
});

const CAPITAL_COMMANDS: Way = Way("commands in capitals", |text| {
    let (queue, commands) = text.split_once('\n').unwrap();
    format!("{queue}\n{}", commands.to_uppercase()).into()
});

/// Reads the file at `path`, and adds an accent to the name of a weapon that the plan uses.
fn accented(path: &str) -> String {
    read(path).replace("pistola", "pistolão")
}

fn check_map(map: impl AsRef<[u8]>) -> Run {
    cli!("rescue check - @", example_plan())
        .stdin(map)
        .memory_capped()
}

#[test]
fn a_map_reads_the_same_however_it_is_saved() {
    let scratch = Scratch::new();
    let plan = scratch.write("plan", accented(&example_plan()));
    let ways = [BLANK_LINES, SPACED_PUNCTUATION, TIGHT_PUNCTUATION];
    let (args, sample) = (["rescue", "check", "-", &plan], &accented(&example_map()));
    assert_eq!(resave::check(&args, sample, &ways), SCORE);
}

#[test]
fn a_plan_reads_the_same_however_it_is_saved() {
    let scratch = Scratch::new();
    let map = scratch.write("map", accented(&example_map()));
    let ways = [
        BLANK_LINES,
        SPACED_PUNCTUATION,
        TIGHT_PUNCTUATION,
        CAPITAL_COMMANDS,
    ];
    let (args, sample) = (["rescue", "check", &map], &accented(&example_plan()));
    assert_eq!(resave::check(&args, sample, &ways), SCORE);
}

#[test]
fn only_a_plan_for_a_latin1_map_is_not_utf8() {
    let map = "1 2\n..\n1 1\n1 2\n1\n1 2 [ facão: 50 ]\n[ facão: 10 ]\n";
    let plan = "[ facão: 10 ]\ndispara 2 direita\ndireita\n";
    for Way(name, save) in resave::ANY_FILE {
        let expected = match *name {
            "Latin-1" => latin1(plan),
            _ => plan.into(),
        };
        let printed = cli!("rescue solve").stdin(save(map)).output().stdout;
        assert_eq!(printed, expected, "{name}");
    }
}

#[test]
fn what_is_ambiguous_is_refused_with_its_cause() {
    let map = read(&example_map());
    check_map(map.replace("#...#.", "#..#.")).refuses(&["<stdin>:5:30", "too short"]);
    check_map(map.replace("\n2\n", "\n3\n")).refuses(&[
        "<stdin>:12:1",
        "<stdin>:9:1",
        "zombie 3 of 3",
    ]);
    check_map(map.replace("4 10 [", "2 5 [")).refuses(&[
        "two zombies",
        "<stdin>:11:1",
        "<stdin>:10:1",
    ]);
    check_map(&map[..map.len() - 3]).refuses(&["cut off"]);
    check_map(&map[..67]).refuses(&["expected row 3 of 5, but the file ends here"]);
    check_map("x = 3, y = 1\n3o!\n").refuses(&["looks like a Life pattern"]);
}

#[test]
fn a_warning_leaves_the_answer_alone() {
    let printed = check_map(read(&example_map()).replace("soco: 1 ]", "Soco: 1 ]")).exits(0);
    assert_eq!(printed.stdout, SCORE);
    let warning = "warning: the weakness `Soco` does nothing";
    assert_contains(&printed.stderr, &[warning]);
}

#[test]
fn limits_are_refused_within_the_memory_cap() {
    let with = |rest: &str| check_map(format!("1 2\n..\n1 1\n1 2\n{rest}"));
    check_map("2000000000 2000000000\n").refuses(&["from 1 to 200000000"]);
    check_map("20000 20000\n").refuses(&["past the limit of 200000000"]);
    with("99999999999999999999999\n").refuses(&["from 0 to 20000000"]);
    with("0\n[ a: 99999999999999999999999 ]").refuses(&["to 9223372036854775807"]);
    with(&format!("0\n[ {}: 1 ]", "a".repeat(1001))).refuses(&["limit of 1000 characters"]);
}

#[test]
fn a_claim_within_the_limits_allocates_nothing() {
    check_map("14000 14000\n").refuses(&["the file ends here"]);
    check_map("1 2\n..\n1 1\n1 2\n20000000\n").refuses(&["the file ends here"]);
}

#[test]
#[ignore = "reads a map of 200 MB"]
fn weaknesses_past_the_limit_are_refused() {
    let (zombies, names) = (557_000, ('!'..='~').filter(|name| !"[],:".contains(*name)));
    let list: String = names.map(|name| format!("{name}:1,")).collect();
    let (columns, row) = (zombies + 1, ".".repeat(zombies + 1));
    let mut map = format!("1 {columns}\n{row}\n1 {columns}\n1 1\n{zombies}\n");
    map.extend((1..=zombies).map(|column| format!("1 {column} [{list}]\n")));
    check_map(map).refuses(&["past the limit of 50000000 weaknesses"]);
}
