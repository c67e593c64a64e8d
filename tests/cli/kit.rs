//! Tests of `rescue kit` and `life kit`.

use std::collections::BTreeMap;
use std::fs;

use walkdir::WalkDir;

use crate::support::{Run, Scratch, assert_contains, parlor_line};

const RESCUE: &str = "rescue kit --preset tiny,small";

/// Prepares the command `line` in `folder`.
fn run(folder: &Scratch, line: &str) -> Run {
    parlor_line(line, &[]).folder(&folder.path(""))
}

/// Returns the path and the text of every file under `name`.
fn files(folder: &Scratch, name: &str) -> BTreeMap<String, String> {
    let root = folder.path(name);
    let found = WalkDir::new(&root).into_iter().map(Result::unwrap);
    let files = found.filter(|file| file.file_type().is_file()).map(|file| {
        let name = file.path().strip_prefix(&root).unwrap().to_str().unwrap();
        (name.to_owned(), fs::read_to_string(file.path()).unwrap())
    });
    files.collect()
}

#[test]
fn a_kit_says_nothing_about_the_hidden_tests() {
    for command in [RESCUE, "life kit"] {
        let folder = Scratch::new();
        run(&folder, &format!("{command} -o a --hidden a-hidden")).answer();
        run(&folder, &format!("{command} -o b --hidden b-hidden")).answer();
        let (kit, hidden) = (files(&folder, "a"), files(&folder, "a-hidden"));
        assert_eq!(kit, files(&folder, "b"));
        assert_ne!(hidden, files(&folder, "b-hidden"));
        for (name, text) in hidden.iter().filter(|(name, _)| !name.ends_with(".ref")) {
            assert!(kit.values().all(|public| public != text), "{name}");
        }
        let record: serde_json::Value = serde_json::from_str(&hidden["about/seed.json"]).unwrap();
        assert_eq!(record["version"], 1);
        let seed = record["seed"].as_str().unwrap();
        assert!(hidden.keys().all(|name| !name.contains(seed)));
        assert!(
            kit.values()
                .all(|text| !text.contains("{{") && !text.contains("<!-- if"))
        );
    }
}

#[test]
fn the_rescue_statement_is_right_about_its_example() {
    let folder = Scratch::new();
    run(&folder, &format!("{RESCUE} -o kit")).answer();
    assert_eq!(
        run(&folder, "rescue check kit/example.txt kit/example.plan").answer(),
        "valid, score 21: 6 steps, 1 swap, 13 shots\n"
    );
    let plan = folder.read("kit/example.plan");
    for (page, language) in [("index.html", "en"), ("index.pt.html", "pt-BR")] {
        let start = format!("<html lang=\"{language}\">");
        let page = folder.read(&format!("kit/{page}"));
        assert_contains(&page, &[&start, &plan, "6 + 2 × 1 + 13 = 21"]);
        assert!(!page.contains("site/"));
    }
}

#[test]
fn the_life_statement_and_tests_follow_the_rule_for_components() {
    let folder = Scratch::new();
    run(&folder, "life kit -o all").answer();
    run(&folder, "life kit -o largest --component largest").answer();
    for page in ["index.html", "index.ro.html"] {
        let read = |kit| folder.read(&format!("{kit}/{page}"));
        assert_contains(
            &read("all"),
            &[">2\n(1,4) (0,5) (1,6)\n<", ">1 1 2\n2\n3\n<"],
        );
        assert_contains(&read("largest"), &[">-1\n<", ">+XX+\n+X++\n++++\n<"]);
    }
    assert_eq!(
        folder.read("largest/tests/task4-largest-has-no-chain.ref"),
        "-1\n"
    );
    run(&folder, "life kit -o largest --hidden hidden").refuses(&["--component largest"]);
    assert_eq!(folder.names(), ["all", "largest"]);
}

#[test]
fn the_hidden_maps_work_with_rank() {
    let folder = Scratch::new();
    run(&folder, "rescue kit --preset tiny -o kit --hidden hidden").answer();
    let rank = "rescue rank --map hidden --special hidden/special/map.txt --json --entry @";
    let entry = format!("model='{}' rescue solve", crate::support::PARLOR);
    let ranking = parlor_line(rank, &[&entry]).folder(&folder.path("")).json();
    assert_eq!(ranking["entries"][0]["mark"], 110);
    assert_eq!(ranking["entries"][0]["runs"].as_array().unwrap().len(), 2);
}

#[test]
fn a_second_run_keeps_the_hidden_tests_and_the_teachers_edits() {
    let folder = Scratch::new();
    let command = format!("{RESCUE} -o kit --hidden hidden");
    run(&folder, &command).answer();
    folder.write("kit/index.html", "Hand in by Friday.");
    folder.write("kit/maps/tiny-1.txt", "edited");
    for name in ["kit/maps/tiny-2.txt", "hidden/tiny-2.txt"] {
        fs::remove_file(folder.path(name)).unwrap();
    }
    let before = files(&folder, "");
    let notes = run(&folder, &command).exits(0).stderr;
    assert_contains(
        &notes,
        &[
            "kept your version of kit/index.html",
            "hidden already holds",
        ],
    );
    assert_eq!(files(&folder, ""), before);

    folder.write("students/index.html", "checkers");
    run(&folder, &format!("{command} --site students")).answer();
    assert_eq!(folder.read("kit/site/index.html"), "checkers");
    assert_eq!(folder.read("kit/index.html"), "Hand in by Friday.");
    assert_contains(&folder.read("kit/index.pt.html"), &["site/rescue.html"]);
}

#[test]
fn a_killed_run_is_finished_by_the_next() {
    let folder = Scratch::new();
    folder.write("hidden/.parlor-unfinished", "");
    folder.write("hidden/tiny-1.txt", "from another seed");
    run(&folder, &format!("{RESCUE} -o kit --hidden hidden")).answer();
    let hidden = files(&folder, "hidden");
    assert_eq!(hidden.len(), 6, "{:?}", hidden.keys());
    assert!(hidden["tiny-1.txt"].starts_with("7 13\n"));
}

#[test]
fn folders_that_would_leak_or_lose_something_are_refused() {
    let folder = Scratch::new();
    run(&folder, &format!("{RESCUE} -o old --hidden term/hidden")).answer();
    run(&folder, &format!("{RESCUE} -o leaky")).answer();
    folder.write("leaky/.backup/about/seed.json", "{}");
    folder.write("term/index.html", "");
    folder.write("full/index.html", "");
    folder.write("full/rescue/solver.wasm", "");
    folder.write("future/kit.json", r#"{"version": 2}"#);
    std::os::unix::fs::symlink("kit", folder.path("dangling")).unwrap();
    std::os::unix::fs::symlink("old/maps", folder.path("link")).unwrap();
    let before = (folder.names(), files(&folder, ""));
    for (flags, reason) in [
        ("-o kit --hidden kit", "is inside the kit"),
        ("-o kit --hidden new/../kit/.hidden", "is inside the kit"),
        ("-o kit --hidden dangling/hidden", "cannot follow"),
        ("-o old --hidden link/hidden", "is inside the kit"),
        ("-o kit --hidden old/hidden", "outside every kit"),
        ("-o new/kit --hidden new", "is inside --hidden"),
        ("-o term", "holds other files"),
        ("-o term/hidden", "holds other files"),
        ("-o kit --hidden full", "holds other files"),
        ("-o leaky", "would get the tests for marking"),
        ("-o kit --site term", "would get the tests for marking"),
        ("-o kit --site full", "may hold the rescue solver"),
        ("-o kit --site old/maps", "has no index.html"),
        ("-o future", "it has version 2"),
        ("-o -", "expected the name of a folder"),
    ] {
        run(&folder, &format!("{RESCUE} {flags}")).refuses(&[reason]);
    }
    run(&folder, "life kit -o kit --hidden term/hidden").refuses(&["made by `parlor rescue kit"]);
    assert_eq!((folder.names(), files(&folder, "")), before);
}
