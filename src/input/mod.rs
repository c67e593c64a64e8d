//! Reads files, folders and standard input.

mod stream;

use std::fs::File;
use std::io::{self, IsTerminal, Read};
use std::path::{Path, PathBuf};

use anyhow::{Context, ensure};
use parlor_report::input::Input;
use walkdir::{DirEntry, WalkDir};

pub(crate) use self::stream::Stream;
use crate::message;

const STDIN_NAME: &str = "<stdin>";

/// The largest input, in bytes. Reading an endless file, such as `/dev/zero`, stops at this size.
const MAX_INPUT_BYTES: u64 = 512 << 20;

/// Whether `path` is `-`, which means standard input or standard output.
pub(crate) fn is_standard_stream(path: &Path) -> bool {
    path == Path::new("-")
}

pub(crate) fn or_stdin(path: Option<&Path>) -> &Path {
    path.unwrap_or(Path::new("-"))
}

/// Lists a folder down to `depth` levels, without hidden files. `map2` comes before `map10`.
pub(crate) fn list(folder: &Path, depth: usize) -> anyhow::Result<Vec<PathBuf>> {
    let cannot_read = || format!("cannot read the folder {}", folder.display());
    folder.read_dir().with_context(cannot_read)?;
    let is_shown = |found: &DirEntry| {
        let name = found.file_name();
        !name.as_encoded_bytes().starts_with(b".") && name != "__MACOSX"
    };
    let walk = WalkDir::new(folder).min_depth(1).max_depth(depth);
    let sorted =
        walk.sort_by(|a, b| alphanumeric_sort::compare_os_str(a.file_name(), b.file_name()));
    let paths = sorted
        .into_iter()
        .filter_entry(is_shown)
        .map(|found| found.map(DirEntry::into_path));
    paths.collect::<Result<_, _>>().with_context(cannot_read)
}

/// Reads a file, or standard input if the path is missing or `-`.
pub(crate) fn open(path: Option<&Path>) -> anyhow::Result<Input> {
    let (name, bytes) = match path.filter(|path| !is_standard_stream(path)) {
        Some(path) => (path.display().to_string(), read_file(path)),
        None => (STDIN_NAME.to_owned(), read_within_limit(stdin(), 0)),
    };
    let bytes = bytes.with_context(|| format!("cannot read {name}"))?;
    Ok(Input::new(&name, bytes))
}

/// Reads two inputs, of which at most one may be standard input.
pub(crate) fn open_both(first: &Path, second: &Path) -> anyhow::Result<[Input; 2]> {
    ensure!(
        !(is_standard_stream(first) && is_standard_stream(second)),
        "the two files cannot both come from standard input"
    );
    Ok([open(Some(first))?, open(Some(second))?])
}

pub(crate) fn read_file(path: &Path) -> anyhow::Result<Vec<u8>> {
    let file = File::open(path)?;
    let length = file.metadata()?.len();
    read_within_limit(file, length)
}

fn stdin() -> io::Stdin {
    let stdin = io::stdin();
    if stdin.is_terminal() {
        message::note("reading from the keyboard; name a file to read that instead");
    }
    stdin
}

fn read_within_limit(source: impl Read, known_length: u64) -> anyhow::Result<Vec<u8>> {
    let check = |length| {
        ensure!(
            length <= MAX_INPUT_BYTES,
            "it is over the limit of {} MiB",
            MAX_INPUT_BYTES >> 20
        );
        Ok(())
    };
    check(known_length)?;
    let mut bytes = Vec::with_capacity(usize::try_from(known_length)?);
    let length = source.take(MAX_INPUT_BYTES + 1).read_to_end(&mut bytes)?;
    check(length as u64)?;
    Ok(bytes)
}
