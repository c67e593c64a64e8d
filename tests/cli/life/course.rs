//! `parlor life course`.

use std::fs;

use crate::support::resave::{self, BLANK_LINES, LOWER_CASE};
use crate::support::{Scratch, example, shared};

const COURSE: [&str; 2] = ["life", "course"];

fn sample(task: u32) -> String {
    fs::read_to_string(example(&format!("life/task{task}.in"))).unwrap()
}

#[test]
#[ignore = "needs the course's files in ../shared"]
fn every_published_file_gives_its_reference() {
    let scratch = Scratch::new();
    let data = (1..=20).map(|number| format!("data{number}"));
    for name in data.chain((1..=5).map(|number| format!("bonus{number}"))) {
        let input = shared(&format!("life/course/{name}.in"));
        let expected = fs::read_to_string(shared(&format!("life/course/{name}.ref"))).unwrap();
        assert_eq!(life!("course @ @", input, scratch.path("out")).answer(), "");
        assert!(scratch.read("out") == expected, "{name}, to a file");
        assert!(
            life!("course").stdin(fs::read(input).unwrap()).answer() == expected,
            "{name}, piped"
        );
    }
}

#[test]
fn every_task_reads_files_as_people_save_them() {
    let beginnings = [
        "+++++\n+XXX+\n+++++\n\n++X++\n",
        "1 0 1 1 0 2 0 3 1\n",
        "+++++\n+XXX+\n",
        "4\n(0,1) (1,2) (2,2)",
        "+X+++\n++X++\nXXX++\n",
    ];
    for (task, beginning) in (1..).zip(beginnings) {
        let answer = resave::check(&COURSE, &sample(task), &[BLANK_LINES, LOWER_CASE]);
        assert!(answer.starts_with(beginning), "task {task}:\n{answer}");
    }
}

#[test]
fn an_exercise_is_not_replaced_by_its_answer() {
    let scratch = Scratch::new();
    let path = scratch.write("both", "1\n1 2\n0\nx+\n");
    life!("course @ @", path, path).refuses(&["would destroy the input"]);
    assert_eq!(scratch.read("both"), "1\n1 2\n0\nx+\n");
}

#[test]
fn bad_input_is_placed_and_leaves_the_old_output_whole() {
    let scratch = Scratch::new();
    let (input, output) = (
        scratch.write("short.in", "1\n2 3\n0\n+X+\n+X\n"),
        scratch.write("out", "old"),
    );
    life!("course @ @", input, output).refuses(&["short.in:5:3", "expected a row of length 3"]);
    assert_eq!(scratch.read("out"), "old");
    assert_eq!(scratch.names(), ["out", "short.in"]);
}

#[test]
fn another_games_file_is_named() {
    life!("course @", example("rescue/example.txt")).refuses(&["looks like a rescue map"]);
    life!("course")
        .stdin("x = 3, y = 1\n3o!\n")
        .refuses(&["looks like a Life pattern"]);
}

#[test]
fn each_limit_is_refused_before_allocating() {
    for (file, message) in [
        ("1\n2000000000 2000000000\n0\n", "from 1 to 1048576"),
        ("1\n16384 16385\n0\n", "at most 268435456 cells"),
        ("1\n16384 16384\n0\n", "expected row 1 of 16384"),
        ("1\n1 1\n1000000001\nX\n", "from 0 to 1000000000"),
        (
            "2\n1 1\n99999999999999999999999\nX\n",
            "from 0 to 1000000000",
        ),
        ("3\n1 1\n200\nX\n", "the depth of the tree from 0 to 30"),
        ("4\n1 1\n31\nX\n", "the depth of the tree from 0 to 30"),
    ] {
        life!("course")
            .stdin(file)
            .memory_capped()
            .refuses(&[message]);
    }
    let crowded = "4\n1001 2000\n0\n".to_owned() + &("X".repeat(2000) + "\n").repeat(1001);
    life!("course")
        .stdin(crowded)
        .memory_capped()
        .refuses(&["node 1", "more than 2000000 live cells"]);
    life!("course --threads 1025").refuses(&["from 1 to 1024"]);
}

#[test]
fn the_answer_is_the_same_on_any_number_of_threads() {
    let deep = fs::read_to_string(example("life/soup.in"))
        .unwrap()
        .replacen("\n0\n", "\n7\n", 1);
    let on = |threads| life!("course --threads {threads}").stdin(&deep).answer();
    let alone = on("1");
    assert_eq!(
        alone.lines().filter(|line| !line.starts_with('(')).count(),
        255
    );
    assert!(on("2") == alone && on("7") == alone);
}

#[test]
fn a_time_limit_names_the_node_and_leaves_the_old_output_whole() {
    let scratch = Scratch::new();
    let output = scratch.write("out", "old");
    let endless = "4\n300 300\n30\n".to_owned() + &("X".repeat(300) + "\n").repeat(300);
    let error = life!("course - @ --time-limit 0.2", output)
        .stdin(endless)
        .exits(3)
        .stderr;
    assert!(
        error.contains("out of time: stopped") && error.contains("node"),
        "{error}"
    );
    assert_eq!(
        (scratch.read("out"), scratch.names().len()),
        ("old".to_owned(), 1)
    );
}
