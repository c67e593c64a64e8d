//! `life run --populations`.

use crate::support::{Scratch, example};

const R_PENTOMINO: &str = "b2o$2o$bo!";

fn table(file: &str, flags: &str) -> String {
    life!("run --populations - {flags}").stdin(file).answer()
}

#[test]
fn every_generation_is_listed_from_the_first_to_the_last() {
    for engine in ["auto", "tiles", "hashlife"] {
        assert_eq!(
            table(R_PENTOMINO, &format!("-g 5 --engine {engine}")),
            "generation,population\n0,5\n1,6\n2,7\n3,9\n4,8\n5,9\n"
        );
    }
    assert_eq!(table("!", ""), "generation,population\n0,0\n");
}

#[test]
fn a_stride_counts_from_the_files_generation_and_keeps_the_last() {
    let file = format!("#CXRLE Gen=7\n{R_PENTOMINO}");
    assert_eq!(
        table(&file, "-g 5 --every 2"),
        "generation,population\n7,5\n9,7\n11,8\n12,9\n"
    );
}

#[test]
fn a_long_run_is_sampled_at_a_power_of_ten() {
    let table = table("2o$2o!", "-g 100001");
    assert!(table.starts_with("generation,population\n0,4\n10,4\n"));
    assert!(table.ends_with("\n100000,4\n100001,4\n"));
}

#[test]
fn a_plot_is_written_beside_the_result() {
    let scratch = Scratch::new();
    let (plot, result) = (scratch.path("plot.svg"), scratch.path("end.rle"));
    let run = life!("run -g 3 --populations @ -o @", plot, result);
    assert!(run.stdin(R_PENTOMINO).answer().contains("population  9"));
    assert!(scratch.read("end.rle").contains("Gen=3"));

    let plot = scratch.read("plot.svg");
    let (_, points) = plot.split_once("points=\"").unwrap();
    let (points, _) = points.split_once('"').unwrap();
    let height = |point: &str| point.split_once(',').unwrap().1.parse().unwrap();
    let heights: Vec<f64> = points.split(' ').map(height).collect();
    let rises: Vec<_> = heights
        .iter()
        .map(|y| ((heights[0] - y) / (heights[0] - heights[1])).round())
        .collect();
    assert_eq!(rises, [0.0, 1.0, 2.0, 4.0]);
}

#[test]
fn empty_and_astronomic_runs_are_plotted() {
    let scratch = Scratch::new();
    let (plot, gun) = (scratch.path("plot.png"), example("life/gun.rle"));
    for (file, generations) in [(&scratch.write("empty.rle", "!"), "0"), (&gun, "2^300")] {
        life!(
            "run @ -g {generations} --every 2^298 --size 320 --populations @",
            file,
            plot
        )
        .answer();
        assert!(std::fs::read(&plot).unwrap().starts_with(b"\x89PNG"));
    }
}

#[test]
fn what_cannot_work_is_refused_before_the_run() {
    let scratch = Scratch::new();
    scratch.write("in.csv", R_PENTOMINO);
    for (flags, cause) in [
        ("--populations p.txt", ".csv or .svg or .png"),
        ("--populations in.csv", "destroy the input"),
        ("--populations a.png -o ./a.png", "cannot both"),
        ("--populations - --to rle", "cannot both"),
        ("--populations p.csv --every 0", "at least 1"),
        ("--every 2", "--populations"),
    ] {
        let run = life!("run in.csv {flags}");
        run.folder(&scratch.path("")).refuses(&[cause]);
    }
    assert_eq!(scratch.names(), ["in.csv"]);
}
