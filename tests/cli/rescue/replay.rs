//! The files that `rescue replay` writes. `web/tests/pages` tests the page in a browser.

use super::{HOSTILE, example_map, example_plan, invalid_plan, read};
use crate::support::{Run, Scratch, parlor};

fn replay(map: &str, plan: &str, output: &str) -> Run {
    parlor(&["rescue", "replay", map, "-o", output]).stdin(plan)
}

#[test]
fn the_picture_draws_the_route_and_the_shots_to_each_kill() {
    let scratch = Scratch::new();
    replay(
        &example_map(),
        &read(&example_plan()),
        &scratch.path("a.svg"),
    )
    .answer();
    let svg = scratch.read("a.svg");
    let route = svg
        .split_once("points=\"")
        .unwrap()
        .1
        .split_once(" \"")
        .unwrap()
        .0;
    assert!(route.starts_with("1.5,1.5 1.5,2.5 ") && route.ends_with(" 27.5,3.5"));
    assert_eq!(route.split(' ').count(), 32 + 1);
    for text in [
        "Valid, score 89: 32 steps, 5 swaps, 47 shots",
        "7",
        "40",
        "Rick",
        "Route",
    ] {
        assert!(svg.contains(&format!(">{text}</text>")), "{text}");
    }
}

#[test]
fn the_picture_of_a_large_map_stays_small() {
    let scratch = Scratch::new();
    let map = scratch.write(
        "map",
        parlor(&["rescue", "gen", "--preset", "maze"]).answer(),
    );
    replay(&map, "[ ]", &scratch.path("a.svg")).exits(1);
    let svg = scratch.read("a.svg");
    assert!(svg.contains(r#"<image width="201" height="201""#) && svg.len() < 30_000);
}

#[test]
fn a_long_map_is_cut_into_strips_that_cover_it() {
    let scratch = Scratch::new();
    let map = scratch.write(
        "map",
        parlor(&["rescue", "gen", "--preset", "corridor"]).answer(),
    );
    replay(&map, "[ ]", &scratch.path("a.svg")).exits(1);
    let svg = scratch.read("a.svg");
    assert_eq!(svg.matches("<svg y=").count(), 11);
    assert!(svg.contains(r#"viewBox="370 0 37 3""#));
}

#[test]
fn an_invalid_plan_is_shown_and_is_a_no() {
    let printed = replay(&example_map(), &invalid_plan(), "-").exits(1);
    assert!(printed.stdout.starts_with("<!doctype html>"));
    assert!(
        printed
            .stdout
            .contains("Invalid, line 11: Rick walks into a live zombie")
    );
    assert!(printed.stderr.contains("<stdin>:11:1"));
}

#[test]
fn bad_input_leaves_the_old_file_whole() {
    let scratch = Scratch::new();
    let (map, out) = (&example_map(), &scratch.write("old.html", "old"));
    replay(&example_plan(), "", out).refuses(&["expected the number of rows"]);
    replay(map, &read(map), out).refuses(&["looks like a rescue map"]);
    replay(map, "", &scratch.path("a.png")).refuses(&[".html or .svg"]);
    let endless = format!("[ faca: 2 ]\n{}", "troca\n".repeat(1_000_001));
    replay(map, &endless, out)
        .memory_capped()
        .refuses(&["limit of 1000000 commands"]);
    assert_eq!(
        (scratch.names().len(), scratch.read("old.html").as_str()),
        (1, "old")
    );
}

#[test]
#[ignore = "reads maps of 100 MB"]
fn a_map_too_large_to_show_is_refused() {
    let scratch = Scratch::new();
    let map = &scratch.path("map");
    for (flags, what) in [
        ("--rows 10001 --columns 10001 --zombies 0", "cells"),
        (
            "--rows 2300 --columns 2300 --zombies 5000001 --weaknesses 1",
            "zombies",
        ),
        ("--zombies 200000 --weaknesses 76", "weaknesses"),
    ] {
        let args = ["rescue", "gen", "--preset", "final", "-o", map]
            .into_iter()
            .chain(flags.split(' '));
        parlor(&args.collect::<Vec<_>>()).answer();
        replay(map, "", "-")
            .memory_capped()
            .refuses(&[&format!("{what}, past a replay's limit")]);
    }
}

#[test]
fn hostile_names_stay_text() {
    let scratch = Scratch::new();
    let map = scratch.write("a&b'.txt", read(&example_map()).replace("faca", HOSTILE));
    for file in ["a.html", "a.svg"] {
        replay(&map, &format!("[ {HOSTILE}: 3 ]"), &scratch.path(file)).exits(1);
        let written = scratch.read(file);
        assert!(
            written.contains("a&amp;b&#39;.txt") && written.contains("img/src=x"),
            "{file}"
        );
        assert!(
            !written.contains("<img") && !written.contains('\x1B'),
            "{file}"
        );
    }
}
