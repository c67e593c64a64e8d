//! Writes results to standard output, or to a file, which is replaced atomically.

mod destination;
mod draft;
mod folder;
mod lock;
mod stored;

use std::fmt::Display;
use std::fs;
use std::io::{self, BufWriter, Write};
use std::path::Path;

use anyhow::{Context, anyhow};
use parlor_report::Report;

pub(crate) use self::destination::Destination;
pub(crate) use self::folder::{is_unused, real_path, write_file};
pub(crate) use self::lock::Lock;
pub(crate) use self::stored::Stored;

const BUFFER_BYTES: usize = 64 << 10;

pub(crate) fn line(text: impl Display) -> anyhow::Result<()> {
    to_stdout(|out| Ok(writeln!(out, "{text}")?))
}

/// Prints an operation's answer, as JSON or as text.
pub(crate) fn report(report: &impl Report, as_json: bool) -> anyhow::Result<()> {
    if as_json {
        json(report)
    } else {
        to_stdout(|out| Ok(report.write_text(out)?))
    }
}

pub(crate) fn json(value: &impl serde::Serialize) -> anyhow::Result<()> {
    to_stdout(|out| {
        parlor_report::escape::write_json(value, &mut *out)?;
        Ok(writeln!(out)?)
    })
}

/// Calls `write` with a buffered writer for standard output.
pub(crate) fn to_stdout<T>(
    write: impl FnOnce(&mut (dyn Write + Send)) -> anyhow::Result<T>,
) -> anyhow::Result<T> {
    buffered(io::stdout(), "standard output", write)
}

/// Makes a folder for results, unless it already exists.
pub(crate) fn make_folder(path: &Path) -> anyhow::Result<()> {
    fs::create_dir_all(path).with_context(|| format!("cannot make the folder {}", path.display()))
}

/// Looks up the extension of `path` in `formats`, ignoring case.
pub(crate) fn format_of<F: Copy>(path: &Path, formats: &[(&str, F)]) -> anyhow::Result<F> {
    let extension = path.extension().unwrap_or_default();
    let found = formats
        .iter()
        .find(|(name, _)| extension.eq_ignore_ascii_case(name));
    found.map(|&(_, format)| format).ok_or_else(|| {
        let names: Vec<_> = formats.iter().map(|(name, _)| format!(".{name}")).collect();
        anyhow!(
            "cannot tell the format of {}: expected a name that ends in {}",
            path.display(),
            names.join(" or ")
        )
    })
}

/// Whether the program that read our output has closed the pipe, as `head` does.
pub(crate) fn is_closed_pipe(error: &anyhow::Error) -> bool {
    error
        .downcast_ref::<io::Error>()
        .is_some_and(|error| error.kind() == io::ErrorKind::BrokenPipe)
}

/// Turns a broken-pipe error into `Ok`, so that the command continues and sets its own exit code.
pub(crate) fn despite_closed_pipe(printed: anyhow::Result<()>) -> anyhow::Result<()> {
    match printed {
        Err(error) if is_closed_pipe(&error) => Ok(()),
        other => other,
    }
}

fn cannot_write(name: impl Display) -> String {
    format!("cannot write {name}")
}

fn buffered<T>(
    destination: impl Write + Send,
    name: impl Display,
    write: impl FnOnce(&mut (dyn Write + Send)) -> anyhow::Result<T>,
) -> anyhow::Result<T> {
    let mut out = BufWriter::with_capacity(
        BUFFER_BYTES,
        Watched {
            destination,
            failure: None,
        },
    );
    let result = write(&mut out);
    let flushed = out.flush();
    let (watched, _unwritten) = out.into_parts();
    match watched.failure.map_or(flushed, Err) {
        Ok(()) => result,
        Err(failure) => Err(failure).with_context(|| cannot_write(name)),
    }
}

/// A writer that stores its first I/O error, because an encoder that calls it may hide the error.
struct Watched<W> {
    destination: W,
    failure: Option<io::Error>,
}

impl<W: Write> Write for Watched<W> {
    fn write(&mut self, bytes: &[u8]) -> io::Result<usize> {
        match self.destination.write_all(bytes) {
            Ok(()) => Ok(bytes.len()),
            Err(failure) => Err(self.failure.get_or_insert(failure).kind().into()),
        }
    }

    fn flush(&mut self) -> io::Result<()> {
        self.destination.flush()
    }
}

#[cfg(test)]
mod tests {
    use anyhow::bail;

    use super::*;

    fn to_path<T>(
        path: &Path,
        write: impl FnOnce(&mut (dyn Write + Send)) -> anyhow::Result<T>,
    ) -> anyhow::Result<T> {
        Destination::new(path, &[])?.write(write)
    }

    #[test]
    fn a_failed_write_leaves_the_old_file_and_nothing_else() {
        let folder = tempfile::tempdir().unwrap();
        let path = folder.path().join("out.txt");
        to_path(&path, |out| Ok(out.write_all(b"old")?)).unwrap();
        let failed: anyhow::Result<()> = to_path(&path, |out| {
            out.write_all(&[b'x'; 2 * BUFFER_BYTES])?;
            bail!("the solver gave up")
        });
        assert_eq!(failed.unwrap_err().to_string(), "the solver gave up");
        assert_eq!(fs::read(&path).unwrap(), b"old");
        assert_eq!(fs::read_dir(folder.path()).unwrap().count(), 1);
    }

    #[test]
    fn a_failure_that_the_writer_swallows_is_still_reported() {
        let error = buffered(&mut [0; 8][..], "a full disk", |out| {
            let _ = out.write_all(&[b'x'; 2 * BUFFER_BYTES]);
            Ok(())
        });
        assert_eq!(error.unwrap_err().to_string(), "cannot write a full disk");
    }

    #[cfg(unix)]
    #[test]
    fn a_link_and_its_targets_permissions_are_kept() {
        use std::os::unix::fs::{PermissionsExt, symlink};

        let folder = tempfile::tempdir().unwrap();
        let (link, target) = (folder.path().join("link"), folder.path().join("target"));
        symlink("target", &link).unwrap();
        to_path(&link, |out| Ok(out.write_all(b"old")?)).unwrap();
        fs::set_permissions(&target, fs::Permissions::from_mode(0o640)).unwrap();
        to_path(&link, |out| Ok(out.write_all(b"new")?)).unwrap();
        assert!(link.is_symlink());
        assert_eq!(fs::read(&target).unwrap(), b"new");
        assert_eq!(
            fs::metadata(&target).unwrap().permissions().mode() & 0o777,
            0o640
        );
    }

    #[test]
    fn the_extension_picks_the_format() {
        let formats = [("svg", 1), ("png", 2)];
        assert_eq!(format_of(Path::new("a.b.PNG"), &formats).unwrap(), 2);
        assert_eq!(
            format_of(Path::new("a.jpg"), &formats)
                .unwrap_err()
                .to_string(),
            "cannot tell the format of a.jpg: expected a name that ends in .svg or .png"
        );
    }
}
