//! Chooses how to build and run a submission, from the names of its files.

use std::collections::BTreeSet;
use std::env;
use std::ffi::OsStr;
use std::path::Path;

use anyhow::{bail, ensure};
use serde::Serialize;

use super::submission::{SourceFile, Submission, kind};
use super::supervise::quote;

const PYTHON: &str = if cfg!(windows) { "python" } else { "python3" };
/// The name of the compiler's output. No source file has this extension.
const EXECUTABLE: &str = if cfg!(windows) {
    "entry.exe"
} else {
    "entry.out"
};

/// Linux cannot pass an argument of 128 KiB to a shell.
const MAX_COMMAND_BYTES: usize = 100_000;

/// The shell commands that build and run a student's program.
#[derive(Debug, Serialize)]
pub(super) struct Recipe {
    pub(super) build: Option<String>,
    /// If this is `None`, we run the executable that the build made.
    pub(super) run: Option<String>,
    /// An empty program in the same language. After a failed build we build this too, to find out
    /// whether the compiler itself is broken.
    #[serde(skip)]
    pub(super) sample: Option<Sample>,
}

/// The path and the content of each file.
type Sample = &'static [(&'static str, &'static str)];

const C_SAMPLE: Sample = &[(
    "main.c",
    "#include <stdio.h>\nint main(void) { return 0; }\n",
)];
const CPP_SAMPLE: Sample = &[("main.cpp", "#include <vector>\nint main() {}\n")];
const RUST_SAMPLE: Sample = &[("main.rs", "fn main() {}\n")];
const CARGO_SAMPLE: Sample = &[
    (
        "Cargo.toml",
        "[package]\nname = \"sample\"\nversion = \"0.1.0\"\n",
    ),
    ("src/main.rs", "fn main() {}\n"),
];
const PYTHON_SAMPLE: Sample = &[("main.py", "")];

impl Recipe {
    /// Returns the recipes to try, in order, until one of them builds the submission.
    ///
    /// `custom` comes from `--build`. It replaces a Makefile. But the teacher may have meant it for
    /// another language, so the Makefile gets a chance too. That is likely if there is an `--exec`.
    pub(super) fn all(submission: &Submission, custom: Option<Self>) -> anyhow::Result<Vec<Self>> {
        ensure!(
            submission.program_files().next().is_some(),
            "it holds only documents, and no program"
        );
        Ok(match (Self::built_in(submission)?, custom) {
            (Some(make), Some(custom)) if has_makefile(submission) => {
                match custom.run.is_some() && make.sample.is_some() {
                    true => vec![make, custom],
                    false => vec![custom, make],
                }
            }
            (Some(recipe), _) | (None, Some(recipe)) => vec![recipe],
            (None, None) => vec![Self::ready_made(submission)?],
        })
    }

    /// Returns the recipe for the submission's language, if Parlor knows that language.
    pub(super) fn built_in(submission: &Submission) -> anyhow::Result<Option<Self>> {
        let files = &submission.files;
        let has = |name: &str| files.iter().any(|file| file.path == Path::new(name));
        let with = |extensions: &[&str]| -> Vec<&SourceFile> {
            let is_wanted =
                |extension: &OsStr| extensions.iter().any(|wanted| extension == *wanted);
            let matches = |file: &&SourceFile| file.path.extension().is_some_and(is_wanted);
            files.iter().filter(matches).collect()
        };
        let (c, cpp) = (with(&["c"]), with(&["cpp", "cc", "cxx", "C"]));
        let (rust, python) = (with(&["rs"]), with(&["py"]));
        let headers = with(&["h", "hpp"]);

        let samples = [
            (has("Cargo.toml"), CARGO_SAMPLE),
            (!cpp.is_empty(), CPP_SAMPLE),
            (!c.is_empty(), C_SAMPLE),
            (!rust.is_empty(), RUST_SAMPLE),
            (!python.is_empty(), PYTHON_SAMPLE),
        ];
        let sample = samples
            .into_iter()
            .find_map(|(fits, sample)| fits.then_some(sample));

        let build = if has_makefile(submission) {
            // `-B` rebuilds everything. A binary that was handed in may be old, or made for another
            // system.
            "make -B".to_owned()
        } else if has("Cargo.toml") {
            "cargo build --release --quiet --target-dir target".to_owned()
        } else if !cpp.is_empty() {
            compile(["CXX", "c++", "CXXFLAGS"], &[cpp, c].concat(), &headers)
        } else if !c.is_empty() {
            compile(["CC", "cc", "CFLAGS"], &c, &headers)
        } else if !rust.is_empty() {
            let main = argument(&main_file(&rust, "fn main")?.path);
            format!("rustc -O --edition 2021 --crate-name entry -o {EXECUTABLE} {main}")
        } else if !python.is_empty() {
            let main = argument(&main_file(&python, "__main__")?.path);
            return Ok(Some(Self {
                build: Some(format!("{PYTHON} -m py_compile {main}")),
                run: Some(format!("{PYTHON} {main}")),
                sample,
            }));
        } else {
            return Ok(None);
        };
        ensure!(
            build.len() <= MAX_COMMAND_BYTES,
            "it has too many source files"
        );
        Ok(Some(Self {
            build: Some(build),
            run: None,
            sample,
        }))
    }

    /// Returns the recipe for a submission that needs no build, such as a script.
    fn ready_made(submission: &Submission) -> anyhow::Result<Self> {
        let mut programs = submission.program_files().filter(|file| file.is_executable);
        let (Some(program), None) = (programs.next(), programs.next()) else {
            bail!("it is not C, C++, Rust or Python, and has no Makefile; give --build");
        };
        Ok(Self {
            build: None,
            run: Some(argument(&program.path)),
            sample: None,
        })
    }
}

fn has_makefile(submission: &Submission) -> bool {
    let mut paths = submission.files.iter().map(|file| &file.path);
    paths.any(|path| path.iter().count() == 1 && kind::is_makefile(path))
}

/// Quotes a path within the submission for the shell. The leading `./` keeps it from being read as
/// a flag, or looked up on `PATH`.
pub(super) fn argument(path: &Path) -> String {
    quote(&Path::new(".").join(path).to_string_lossy())
}

/// Returns the command that compiles C or C++. It uses the same environment variables as `make`.
fn compile(
    [variable, compiler, flags]: [&str; 3],
    sources: &[&SourceFile],
    headers: &[&SourceFile],
) -> String {
    let compiler = env::var(variable).unwrap_or_else(|_| compiler.to_owned());
    let flags = env::var(flags).unwrap_or_else(|_| "-O2".to_owned());
    let folders: BTreeSet<_> = headers
        .iter()
        .filter_map(|file| file.path.parent())
        .collect();
    let includes = folders
        .into_iter()
        .map(|folder| format!("-I{}", argument(folder)));
    let words: Vec<_> = includes
        .chain(sources.iter().map(|file| argument(&file.path)))
        .collect();
    format!("{compiler} {flags} -o {EXECUTABLE} {} -lm", words.join(" "))
}

/// Finds the file that starts the program. It is the only one of `files`, or else the only one
/// named `main`, or else the only one that contains the text `mark`.
fn main_file<'a>(files: &[&'a SourceFile], mark: &str) -> anyhow::Result<&'a SourceFile> {
    let is_main = |stem: &OsStr| stem == "main" || stem == "__main__";
    let clues: [&dyn Fn(&SourceFile) -> bool; 3] = [
        &|_| true,
        &|file| file.path.file_stem().is_some_and(is_main),
        &|file| String::from_utf8_lossy(&file.content).contains(mark),
    ];
    for clue in clues {
        if let [only] = files.iter().filter(|file| clue(file)).collect::<Vec<_>>()[..] {
            return Ok(only);
        }
    }
    bail!(
        "cannot tell which of its {} files is the program; name that one `main`",
        files.len()
    )
}
