//! The files that `rescue replay` writes. `web/tests/pages` tests the page in a browser.

use super::{HOSTILE, example_map, example_plan, invalid_plan, preset, read};
use crate::support::{Run, Scratch, assert_contains, cli};

fn replay(map: &str, plan: &str, output: &str) -> Run {
    cli!("rescue replay @ -o @", map, output).stdin(plan)
}

/// Returns the SVG picture of a plan. The command must exit with `code`.
fn picture(map: &str, plan: &str, code: i32) -> String {
    let scratch = Scratch::new();
    replay(&scratch.write("map", map), plan, &scratch.path("a.svg")).exits(code);
    scratch.read("a.svg")
}

#[test]
fn the_picture_draws_the_route_and_the_shots_to_each_kill() {
    let svg = picture(&read(&example_map()), &read(&example_plan()), 0);
    let (_, points) = svg.split_once("points=\"").unwrap();
    let (route, _) = points.split_once(" \"").unwrap();
    assert!(route.starts_with("1.5,1.5 1.5,2.5 ") && route.ends_with(" 27.5,3.5"));
    assert_eq!(route.split(' ').count(), 32 + 1);
    let verdict = "Valid, score 89: 32 steps, 5 swaps, 47 shots";
    for text in [verdict, "7", "40", "Rick", "Route"] {
        assert!(svg.contains(&format!(">{text}</text>")), "{text}");
    }
}

#[test]
fn the_picture_of_a_large_map_stays_small() {
    let svg = picture(&preset("maze"), "[ ]", 1);
    assert!(svg.contains(r#"<image width="201" height="201""#) && svg.len() < 30_000);
}

#[test]
fn a_long_map_is_cut_into_strips_that_cover_it() {
    let svg = picture(&preset("corridor"), "[ ]", 1);
    assert_eq!(svg.matches("<svg y=").count(), 11);
    assert!(svg.contains(r#"viewBox="370 0 37 3""#));
}

#[test]
fn an_invalid_plan_is_shown_and_is_a_no() {
    let printed = replay(&example_map(), &invalid_plan(), "-").exits(1);
    assert!(printed.stdout.starts_with("<!doctype html>"));
    let verdict = "Invalid, line 11: Rick walks into a live zombie";
    assert!(printed.stdout.contains(verdict));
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
    assert_eq!(scratch.names(), ["old.html"]);
    assert_eq!(scratch.read("old.html"), "old");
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
        cli!("rescue gen --preset final -o @ {flags}", map).answer();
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
        assert_contains(&written, &["a&amp;b&#39;.txt", "img/src=x"]);
        assert!(!written.contains("<img"), "{file}");
        assert!(!written.contains('\x1B'), "{file}");
    }
}
