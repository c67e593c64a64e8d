//! `rescue gen`.

use sha2::{Digest, Sha256};

use crate::support::{Run, Scratch, cli};

fn generate(flags: &str) -> Run {
    cli!("rescue gen {flags}").memory_capped()
}

/// Generates a map, solves it from its file, and has the judge confirm the solver's score.
fn check_solvable(preset: &str) {
    let scratch = Scratch::new();
    let map = scratch.path("map");
    cli!("rescue gen --preset {preset} --seed 5 -o @", map).answer();
    let solved = cli!("rescue solve @ --time-limit 0.5 --json", map).json();
    let plan = solved["plan"].as_str().unwrap();
    let checked = cli!("rescue check @ --json", map).stdin(plan).json();
    assert!(checked["score"].is_u64(), "{preset}");
    assert_eq!(checked["score"], solved["score"], "{preset}");
}

#[test]
fn the_smaller_presets_are_solved_and_checked() {
    for preset in ["tiny", "small", "corridor", "maze", "hall"] {
        check_solvable(preset);
    }
}

#[test]
#[ignore = "solves maps of millions of cells"]
fn the_largest_presets_are_solved_and_checked() {
    for preset in ["final", "city"] {
        check_solvable(preset);
    }
}

/// Teachers publish seeds, so these maps must never change, on any platform.
#[test]
fn a_seed_always_gives_the_same_map() {
    for (flags, start) in [
        ("", "1d5562006fd4"),
        (
            "--preset corridor --seed 18446744073709551615",
            "8aadec9e6b37",
        ),
        ("--pillars 0.3 --zombies 40 --seed 2", "3a15784bdfd4"),
    ] {
        let digest = Sha256::digest(generate(flags).answer());
        let hex: String = digest.iter().map(|byte| format!("{byte:02x}")).collect();
        assert!(hex.starts_with(start), "{flags}: {hex}");
    }
}

#[test]
fn flags_override_the_preset() {
    let flags =
        "--rows 3 --columns 5 --layout open --zombies 1 --weapons 1 --max-impact 1 --max-force 1";
    let expected = "3 5\n#####\n#...#\n#####\n2 2\n2 4\n1\n2 3 [ arma0: 1 ]\n[ arma0: 1 ]\n";
    assert_eq!(generate(flags).answer(), expected);

    let map = generate("--preset tiny --density 1 --weaknesses 3").answer();
    let zombies: Vec<_> = map.lines().filter(|line| line.contains(" [")).collect();
    assert_eq!(zombies.len(), map.matches('.').count() - 2);
    assert!(zombies.iter().all(|line| line.matches(':').count() == 3));
}

#[test]
fn an_impossible_map_is_refused() {
    generate("--rows 2000000000 --columns 2000000000").refuses(&["to 200000000"]);
    generate("--rows 20000 --columns 20000").refuses(&["cells, past the limit"]);
    generate("--weapons 2000000").refuses(&["to 1000000"]);
    generate("--density 30").refuses(&["from 0 to 1"]);
    generate("--zombies 9999").refuses(&["the floor has room for"]);
    generate("--weaknesses 3-1").refuses(&["the most weaknesses from 3"]);
    generate("--layout maze --pillars 0.1").refuses(&["--pillars goes with --layout open"]);
}
