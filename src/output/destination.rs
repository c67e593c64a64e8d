//! A path that a result will be written to, checked before the work starts.

use std::fs::{self, File};
use std::io::{self, Write};
use std::path::{Path, PathBuf};

use anyhow::{Context, bail};
use same_file::Handle;

use super::draft::Draft;
use super::{Lock, buffered, cannot_write, to_stdout};
use crate::input::is_standard_stream;

/// Linux follows this many symbolic links in a row before it reports a loop.
const MAX_LINKS: usize = 40;

/// The value of `-o`: `-`, a device, a pipe, or a file. A file is replaced atomically.
#[derive(Debug)]
pub(crate) struct Destination {
    path: PathBuf,
    sink: Sink,
}

#[derive(Debug)]
enum Sink {
    /// `-`, or the file that the shell has sent standard output to.
    Stdout,
    /// The file that the shell has sent standard error to.
    Stderr,
    /// A device, a pipe, or a file descriptor that was open when the program started, such as `/dev/fd/3`.
    Stream,
    /// A regular file. Symbolic links in the last part of the path are already resolved.
    File(PathBuf),
}

impl Destination {
    /// Checks that `path` can be written, and that it is not one of `inputs` (`-` is standard input).
    pub(crate) fn new(path: &Path, inputs: &[&Path]) -> anyhow::Result<Self> {
        let sink = Sink::of(path, inputs).with_context(|| cannot_write(path.display()))?;
        Ok(Self {
            path: path.to_owned(),
            sink,
        })
    }

    /// Whether this is `-`. Nothing else may then be printed to standard output.
    pub(crate) fn is_standard_output(&self) -> bool {
        is_standard_stream(&self.path)
    }

    /// Whether this is a regular file, and not a stream.
    pub(crate) fn is_file(&self) -> bool {
        matches!(self.sink, Sink::File(_))
    }

    /// Keeps other runs from locking this file. Returns `None` if this is not a regular file.
    pub(crate) fn lock(&self) -> anyhow::Result<Option<Lock>> {
        let Sink::File(target) = &self.sink else {
            return Ok(None);
        };
        let lock = Lock::beside(target).with_context(|| cannot_write(self.path.display()))?;
        Ok(Some(lock))
    }

    /// Looks up the path's extension in `formats`, ignoring case. If the destination is not a
    /// regular file, it needs no known extension, and the default is the first of `formats`.
    pub(crate) fn format<F: Copy>(&self, formats: &[(&str, F)]) -> anyhow::Result<F> {
        match super::format_of(&self.path, formats) {
            Err(_) if !self.is_file() => Ok(formats[0].1),
            named => named,
        }
    }

    /// Calls `write` with a writer for this destination. A file is replaced only if `write` succeeds.
    pub(crate) fn write<T>(
        &self,
        write: impl FnOnce(&mut (dyn Write + Send)) -> anyhow::Result<T>,
    ) -> anyhow::Result<T> {
        self.write_and(Draft::publish, write)
    }

    /// Like [`Self::write`], but a file is on the disk before it replaces the old one.
    pub(crate) fn write_durably<T>(
        &self,
        write: impl FnOnce(&mut (dyn Write + Send)) -> anyhow::Result<T>,
    ) -> anyhow::Result<T> {
        self.write_and(Draft::publish_durably, write)
    }

    fn write_and<T>(
        &self,
        publish: fn(Draft) -> io::Result<()>,
        write: impl FnOnce(&mut (dyn Write + Send)) -> anyhow::Result<T>,
    ) -> anyhow::Result<T> {
        let name = self.path.display();
        match &self.sink {
            Sink::Stdout => to_stdout(write),
            Sink::Stderr => buffered(io::stderr(), name, write),
            Sink::Stream => {
                let stream = File::options().append(true).open(&self.path);
                buffered(stream.with_context(|| cannot_write(&name))?, name, write)
            }
            Sink::File(target) => {
                let draft = Draft::beside(target).with_context(|| cannot_write(&name))?;
                let value = buffered(draft.file(), &name, write)?;
                publish(draft).with_context(|| cannot_write(&name))?;
                Ok(value)
            }
        }
    }
}

impl Sink {
    fn of(path: &Path, inputs: &[&Path]) -> anyhow::Result<Self> {
        if is_standard_stream(path) {
            return Ok(Self::Stdout);
        }
        match fs::metadata(path) {
            Ok(found) if found.is_dir() => bail!("it is a folder"),
            Ok(found) if !found.is_file() => return Ok(Self::Stream),
            Err(error) if error.kind() != io::ErrorKind::NotFound => return Err(error.into()),
            _ => {}
        }
        match inputs.iter().find(|input| is_same_file(input, path)) {
            Some(input) if is_standard_stream(input) => bail!(
                "that would destroy the input, which would lose all its contents; choose another file name"
            ),
            Some(input) => bail!(
                "that would destroy the input {}, which would lose all its contents; choose another file name",
                input.display()
            ),
            None => {}
        }
        // The shell may have redirected standard output or error to this file. Opening it a second
        // time would write from its start, over what the shell has written.
        if leads_to(path, Handle::stdout) {
            return Ok(Self::Stdout);
        }
        if leads_to(path, Handle::stderr) {
            return Ok(Self::Stderr);
        }
        let sink = Self::at_end_of_links(path)?;
        if let Self::File(target) = &sink {
            // Test that the folder is writable: create a temporary file, and remove it at once.
            Draft::beside(target)?;
        }
        Ok(sink)
    }

    /// Follows the symbolic links from `path`. The final target need not exist yet.
    fn at_end_of_links(path: &Path) -> anyhow::Result<Self> {
        let mut path = path.to_owned();
        for _ in 0..MAX_LINKS {
            if is_descriptor(&path) {
                File::options().append(true).open(path)?;
                return Ok(Self::Stream);
            }
            let Ok(target) = fs::read_link(&path) else {
                return Ok(Self::File(path));
            };
            path.pop();
            path.push(target);
        }
        bail!("its symbolic links form a loop")
    }
}

/// Whether `input` (`-` is standard input) and `output` are the same regular file, even via links.
fn is_same_file(input: &Path, output: &Path) -> bool {
    if is_standard_stream(input) {
        leads_to(output, Handle::stdin)
    } else {
        input.is_file() && leads_to(output, || Handle::from_path(input))
    }
}

fn leads_to(path: &Path, open: impl FnOnce() -> io::Result<Handle>) -> bool {
    // Open only a regular file. Opening a pipe would block until another process opens it too.
    path.is_file() && matches!((Handle::from_path(path), open()), (Ok(a), Ok(b)) if a == b)
}

fn is_descriptor(path: &Path) -> bool {
    let folder = path.parent().and_then(|folder| folder.canonicalize().ok());
    folder.is_some() && folder == Path::new("/dev/fd").canonicalize().ok()
}
