//! Decides whether a failure was caused by the teacher's machine or by an entry.
//!
//! A failure of the machine is an error that stops the command, so it never affects a student's
//! mark. An entry could print a false error message, so we test the machine ourselves.

use std::env;
use std::fs::{self, File};
use std::io::{self, Read};
use std::path::{Path, PathBuf};

use anyhow::{Context, bail, ensure};
use parlor_text::quoted;

use super::failure::Failure;
use super::sandbox::Sandbox;
use super::supervise::{Ending, Job, MAX_OUTPUT_BYTES};
use super::tree;

/// Compilers and runtimes that the machine should have. If any other program is missing, we blame
/// the entry, unless the teacher's own command names that program.
const COMMON_TOOLS: &[&str] = &[
    "ar", "as", "bash", "c++", "cargo", "cc", "clang", "clang++", "cmake", "dotnet", "g++", "gcc",
    "ghc", "go", "java", "javac", "ld", "lua", "make", "node", "perl", "php", "python", "python3",
    "ruby", "rustc",
];
/// Common tools that are also installed with a version number after these names, as in `gcc-9`.
const VERSIONED_TOOLS: &[&str] = &[
    "clang-", "clang++-", "g++-", "gcc-", "ghc-", "lua", "perl", "php", "python", "ruby",
];
/// The endings of the messages that a shell, `make` or `env` prints if it cannot start a program.
const CANNOT_START: &[&str] = &[
    ": not found",
    ": command not found",
    ": Command not found",
    ": No such file or directory",
    ": Permission denied",
    " is not recognized as an internal or external command,",
];
/// Parts of the messages, in lower case, that programs print if they cannot open a file.
const CANNOT_OPEN: &[&str] = &[
    "no such",
    "not found",
    "not find",
    "can't open",
    "unable to",
    "denied",
];
const DISK_COMPLAINTS: &[&str] = &["No space left on device", "Disk quota exceeded"];
/// A disk counts as full if we cannot write this many bytes to it.
const MIN_FREE_BYTES: u64 = 64 << 10;
/// How many bytes of a command's standard error we search for known error messages.
const SEARCHED_BYTES: u64 = 1 << 20;

/// Fails if the disk that holds `folder` is full, or if the system killed the job for lack of
/// memory.
pub(super) fn check_resources(
    ending: &Ending,
    stderr: &Path,
    folder: &Path,
    kills_before: u64,
) -> anyhow::Result<()> {
    let has_crashed = matches!(ending.failure, Some(Failure::Crashed { .. }));
    ensure!(
        !has_crashed || out_of_memory_kills() == kills_before,
        "this machine ran out of memory; lower --jobs or --memory"
    );
    // A compiler that fills the disk deletes its files when it fails, which frees some space. So if
    // the messages mention a full disk, we test with a large file.
    let messages = read_start(stderr, SEARCHED_BYTES);
    let complains = DISK_COMPLAINTS.iter().any(|text| messages.contains(text));
    check_room(folder, complains)
}

/// Fails if we cannot write a test file in `folder`. The file is large if `needs_much` is true.
pub(super) fn check_room(folder: &Path, needs_much: bool) -> anyhow::Result<()> {
    let needed = if needs_much {
        MAX_OUTPUT_BYTES
    } else {
        MIN_FREE_BYTES
    };
    let written = tempfile::tempfile_in(folder)
        .and_then(|mut file| io::copy(&mut io::repeat(1).take(needed), &mut file));
    written.map(drop).with_context(|| {
        let temporary = env::temp_dir();
        format!("the temporary folder {} is full", temporary.display())
    })
}

/// How many processes Linux has killed for lack of memory since boot. It is 0 on other systems.
pub(super) fn out_of_memory_kills() -> u64 {
    let counters = fs::read_to_string("/proc/vmstat").unwrap_or_default();
    let count = counters
        .lines()
        .find_map(|line| line.strip_prefix("oom_kill "));
    count.and_then(|count| count.parse().ok()).unwrap_or(0)
}

/// Fails if the job crashed because a program is not installed. This applies only to `COMMON_TOOLS`
/// and to the programs and files that are named in `job.command`.
pub(super) fn check_programs(
    ending: &Ending,
    job: &Job,
    sandbox: Option<&Sandbox>,
) -> anyhow::Result<()> {
    if !matches!(ending.failure, Some(Failure::Crashed { .. })) {
        return Ok(());
    }
    // These are a shell's exit codes for a program that it cannot run or cannot find.
    let did_not_start = cfg!(windows) || matches!(ending.exit_code, Some(126 | 127));
    let arguments = shlex::split(&job.command).unwrap_or_default();
    let arguments = arguments.iter().map(|word| word.trim_end_matches(';'));
    // A missing file such as `./main` in a student's folder is the student's mistake, not the
    // machine's. Only students' programs have an absolute `job.folder`.
    let is_named = |name: &str| {
        let is_own_file = job.folder.has_root() && name.contains('/') && !name.starts_with('/');
        let words = job
            .command
            .split([' ', '\n', ';', '&', '|', '(', '\'', '"']);
        !name.is_empty() && !is_own_file && words.chain(arguments.clone()).any(|word| word == name)
    };
    for line in read_start(&job.stderr, SEARCHED_BYTES).lines() {
        let complaint = CANNOT_START.iter().find_map(|end| line.strip_suffix(end));
        let name = complaint.and_then(|start| start.rsplit(": ").next());
        if let Some(name) = name.map(|name| name.trim_matches(['\'', '‘', '’']))
            && (is_common_tool(name) || did_not_start && is_named(name))
        {
            require(name, sandbox)?;
        }
        let lower_case = line.to_lowercase();
        if CANNOT_OPEN.iter().any(|text| lower_case.contains(text)) {
            for word in arguments.clone().filter(|word| line.contains(word)) {
                require_file(word, job, sandbox)?;
            }
        }
    }
    Ok(())
}

/// Fails if `word`, a word of `job.command`, names a file of the teacher that the job cannot read.
fn require_file(word: &str, job: &Job, sandbox: Option<&Sandbox>) -> anyhow::Result<()> {
    let path = Path::new(word);
    let is_teachers = path.has_root() || !job.folder.has_root() && word.contains(['.', '/']);
    let own_folders = [&job.own_files, Path::new("/dev"), Path::new("/proc")];
    if !is_teachers || word == "/tmp" || own_folders.iter().any(|own| path.starts_with(own)) {
        return Ok(());
    }
    // If the command names the file twice, an earlier step may have failed to create it.
    let is_missing = !path.exists() && job.command.matches(word).count() == 1;
    ensure!(!is_missing, "this machine has no file {word}");
    let is_hidden = path.exists() && sandbox.is_some_and(|sandbox| !sandbox.view.shows(path));
    ensure!(!is_hidden, "{word} is outside the sandbox; use --allow");
    Ok(())
}

/// Fails if a script starts with `#!` and the path of a common tool that this machine lacks.
pub(super) fn check_interpreter(script: &[u8], sandbox: Option<&Sandbox>) -> anyhow::Result<()> {
    let line = script
        .strip_prefix(b"#!")
        .unwrap_or_default()
        .trim_ascii_start();
    let path = line.split(|byte| b" \n".contains(byte)).next();
    match path.and_then(|path| str::from_utf8(path).ok()) {
        Some(path) if is_common_tool(path) => require(path, sandbox),
        _ => Ok(()),
    }
}

fn is_common_tool(program: &str) -> bool {
    let name = program.trim_start_matches("/usr/bin/");
    let without_version = name.trim_end_matches(|c: char| c.is_ascii_digit() || c == '.');
    COMMON_TOOLS.contains(&name) || VERSIONED_TOOLS.contains(&without_version)
}

/// Fails if a job cannot run `program`, which is a path or a name on `PATH`.
pub(super) fn require(program: &str, sandbox: Option<&Sandbox>) -> anyhow::Result<()> {
    let find = |search_path: &str| -> Vec<PathBuf> {
        let folders = env::split_paths(if program.contains('/') {
            ""
        } else {
            search_path
        });
        let paths = folders.map(|folder| folder.join(program));
        paths
            .filter(|path| {
                path.metadata()
                    .is_ok_and(|file| tree::is_executable(path, &file))
            })
            .collect()
    };
    let installed = find(&env::var("PATH").unwrap_or_default());
    let Some(sandbox) = sandbox.filter(|_| !installed.is_empty()) else {
        ensure!(
            !installed.is_empty(),
            "this machine has no program {}, or it is not executable",
            quoted(program)
        );
        return Ok(());
    };
    let inside = find(sandbox.variables.get("PATH").map_or("", |path| path));
    if !inside.iter().any(|path| sandbox.view.shows(path)) {
        bail!(
            "{} is outside the sandbox; give the folder where it is installed to --allow",
            installed[0].display()
        );
    }
    Ok(())
}

/// Returns the first `limit` bytes of a file, as text. A missing file counts as empty.
pub(super) fn read_start(path: &Path, limit: u64) -> String {
    let mut bytes = Vec::new();
    let _ = File::open(path).and_then(|file| file.take(limit).read_to_end(&mut bytes));
    String::from_utf8_lossy(&bytes).trim_end().to_owned()
}
