//! Runs the `console` blocks of the README and the manual.
//!
//! Each page gets a scratch folder that holds `examples/`. A line that starts with `$ ` is run by
//! `sh`, and the lines after it are what it prints on both streams; `[..]` and `...` are wildcards.

use std::path::{Path, PathBuf};
use std::process::{Command, Stdio};
use std::{env, fs, iter};

use walkdir::WalkDir;

use crate::entries::has_sandbox;
use crate::support::{PARLOR, Scratch, example, project};

struct Example {
    command: String,
    expected: String,
}

fn pages() -> impl Iterator<Item = PathBuf> {
    let entries = WalkDir::new(project("docs")).into_iter();
    entries
        .map(|entry| entry.unwrap().into_path())
        .filter(|path| path.extension().is_some_and(|extension| extension == "md"))
        .chain([project("README.md").into()])
}

fn examples_in(page: &str) -> Vec<Example> {
    let mut examples: Vec<Example> = Vec::new();
    for block in page.split("```console\n").skip(1) {
        for line in block.lines().take_while(|line| *line != "```") {
            match (line.strip_prefix("$ "), examples.last_mut()) {
                (Some(command), _) => examples.push(Example {
                    command: command.to_owned(),
                    expected: String::new(),
                }),
                (None, Some(last)) if last.command.ends_with('\\') => {
                    last.command += &format!("\n{line}");
                }
                (None, Some(last)) => last.expected += &format!("{line}\n"),
                (None, None) => panic!("a console block starts with a command, not {line:?}"),
            }
        }
    }
    examples
}

fn run_in(folder: &Scratch, command: &str) -> String {
    let binary_folder = Path::new(PARLOR).parent().unwrap().to_owned();
    let inherited = env::var_os("PATH").unwrap_or_default();
    let path = iter::once(binary_folder).chain(env::split_paths(&inherited));
    let output = Command::new("sh")
        .args(["-c", &format!("exec 2>&1\n{command}")])
        .env("PATH", env::join_paths(path).unwrap())
        .env("NO_COLOR", "1")
        .current_dir(folder.path(""))
        .stdin(Stdio::null())
        .output();
    String::from_utf8(output.unwrap().stdout).unwrap()
}

#[test]
fn console_blocks_print_what_they_show() {
    let mut failures = Vec::new();
    let mut count = 0;
    for page in pages() {
        let folder = Scratch::new();
        let copy_examples = format!("cp -R '{}' examples", example("."));
        assert_eq!(run_in(&folder, &copy_examples), "");
        let examples = examples_in(&fs::read_to_string(&page).unwrap());
        let needs_sandbox = |example: &Example| example.command.contains("--entries");
        if examples.iter().any(needs_sandbox) && !has_sandbox() {
            continue;
        }
        for Example { command, expected } in examples {
            let printed = run_in(&folder, &command);
            let comparison = snapbox::Assert::new().normalize_paths(false);
            if let Err(difference) =
                comparison.try_eq(Some(&command), printed.into(), expected.into())
            {
                failures.push(format!("{}: {difference}", page.display()));
            }
            count += 1;
        }
    }
    assert!(count > 0 && failures.is_empty(), "{}", failures.join("\n"));
}

#[test]
fn links_lead_to_files() {
    for page in pages() {
        let text = fs::read_to_string(&page).unwrap();
        let targets = text
            .split("](")
            .skip(1)
            .filter_map(|link| link.split([')', '#']).next());
        for target in targets.filter(|target| !target.contains("://")) {
            let file = page.parent().unwrap().join(target);
            assert!(file.exists(), "{}: {target}", page.display());
        }
    }
}
