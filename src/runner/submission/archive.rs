//! Unpacks zip, RAR, 7z and tar archives into memory.
//!
//! Nothing is written to the disk here, and no link is followed, so an archive cannot reach any
//! file outside itself. The sizes that an archive declares are not trusted: bytes are counted as
//! they are unpacked.

use std::cell::RefCell;
use std::collections::{BTreeMap, HashSet};
use std::io::{self, Cursor, Read, Seek, Write};
use std::path::{Path, PathBuf};
use std::rc::Rc;

use anyhow::{bail, ensure};
use flate2::read::MultiGzDecoder;
use lzma_rust2::XzReader;
use rars::ArchiveReadOptions;
use sevenz_rust2::Password;
use zip::ZipArchive;

use super::allowance::{Allowance, Refusal};
use super::{SourceFile, kind};

/// The memory that one decoder may use, in KiB.
const DECODER_KIB: u32 = 1 << 20;
/// The bits of a Unix file mode that give the kind of file, and their value for a symbolic link.
const KIND_BITS: u32 = 0o170_000;
const LINK: u32 = 0o120_000;

/// The files that have been unpacked from one archive.
pub(super) struct Unpacked<'a> {
    allowance: &'a mut Allowance,
    /// Each file's content and Unix mode. The content of a link is its target.
    members: BTreeMap<PathBuf, (Vec<u8>, u32)>,
}

/// Unpacks `archive`. Its first bytes give the format, because students rename archives.
pub(super) fn unpack(
    archive: &SourceFile,
    allowance: &mut Allowance,
) -> anyhow::Result<Vec<SourceFile>> {
    let (mut unpacked, bytes) = (Unpacked::new(allowance), &archive.content[..]);
    let stem = archive.path.file_stem().unwrap_or_default();
    let stem = &stem.to_string_lossy();
    match bytes {
        _ if is_tar(bytes) => unpacked.add_tar(bytes)?,
        [b'P', b'K', ..] => {
            let mut zip = ZipArchive::new(Cursor::new(bytes))?;
            for index in 0..zip.len() {
                let name = zip.by_index_data(index)?.name()?.into_owned();
                unpacked.add_from_zip(&mut zip, index, &name)?;
            }
        }
        [b'R', b'a', b'r', b'!', ..] => unpacked.add_rar(bytes)?,
        [b'7', b'z', ..] => unpacked.add_7z(bytes)?,
        [0x1F, 0x8B, ..] => unpacked.add_stream(stem, &mut MultiGzDecoder::new(bytes))?,
        [0xFD, b'7', b'z', b'X', b'Z', ..] => {
            unpacked.add_stream(stem, &mut XzReader::new_mem_limit(bytes, true, DECODER_KIB))?;
        }
        _ => bail!("it is not a zip, RAR, 7z, tar, gzip or xz file"),
    }
    unpacked.finish()
}

impl<'a> Unpacked<'a> {
    pub(super) fn new(allowance: &'a mut Allowance) -> Self {
        let members = BTreeMap::new();
        Self { allowance, members }
    }

    /// Adds member number `index` of `zip`, and gives it the path `name`.
    pub(super) fn add_from_zip(
        &mut self,
        zip: &mut ZipArchive<impl Read + Seek>,
        index: usize,
        name: &str,
    ) -> anyhow::Result<()> {
        // An editor's caches can be larger than the size limit, so they are not even unpacked.
        let is_clutter = |path| kind::is_clutter(path, |_| false);
        let path = inside(Path::new(""), name)?;
        if name.ends_with(['/', '\\']) || path.ancestors().any(is_clutter) {
            return Ok(());
        }
        let mut member = zip.by_index(index)?;
        self.add(name, member.unix_mode().unwrap_or(0), &mut member)
    }

    /// Adds a compressed tar archive, or else one compressed file, which is then called `name`.
    fn add_stream(&mut self, name: &str, stream: &mut dyn Read) -> anyhow::Result<()> {
        let mut trial = *self.allowance;
        let bytes = trial.read(stream)?;
        if is_tar(&bytes) {
            self.add_tar(&bytes)?;
        } else {
            self.add(name, 0, &mut &bytes[..])?;
        }
        // The same data was counted twice, so only the larger count is charged.
        *self.allowance = trial.min(*self.allowance);
        Ok(())
    }

    fn add_tar(&mut self, bytes: &[u8]) -> anyhow::Result<()> {
        for member in tar::Archive::new(bytes).entries()? {
            let mut member = member?;
            let name = String::from_utf8_lossy(&member.path_bytes()).into_owned();
            let (kind, mode) = (member.header().entry_type(), member.header().mode()?);
            let target = member.link_name_bytes().unwrap_or_default().into_owned();
            if kind.is_symlink() {
                self.add(&name, LINK, &mut &target[..])?;
            } else if kind.is_hard_link() {
                // The target of a hard link is a path from the top of the archive.
                let depth = inside(Path::new(""), &name)?.iter().skip(1).count();
                self.add(
                    &name,
                    LINK,
                    &mut "../".repeat(depth).as_bytes().chain(&*target),
                )?;
            } else if kind.is_file() || kind.is_gnu_sparse() {
                self.add(&name, mode, &mut member)?;
            }
        }
        Ok(())
    }

    fn add_7z(&mut self, bytes: &[u8]) -> anyhow::Result<()> {
        use sevenz_rust2::{ArchiveReader, Error};

        let (source, memory) = (Cursor::new(bytes), DECODER_KIB as usize);
        let mut reader = ArchiveReader::new_with_memory_limit(source, Password::empty(), memory)?;
        let mut added = Ok(());
        let read = reader.for_each_entries(|member, content| {
            if !member.is_directory {
                // 7-Zip keeps the Unix mode in the upper half of the Windows attributes.
                added = self.add(&member.name, member.windows_attributes >> 16, content);
            }
            let stop = |_| Error::from(io::Error::other("stopped"));
            added.as_ref().map(|()| true).map_err(stop)
        });
        added.and(read.map_err(Into::into))
    }

    fn add_rar(&mut self, bytes: &[u8]) -> anyhow::Result<()> {
        let archive = rars::ArchiveReader::read(bytes)?;
        let mut trial = *self.allowance;
        for member in archive.members() {
            trial.charge(member.meta.unpacked_size)?;
        }
        let options = ArchiveReadOptions::new()
            .with_max_total_output_bytes(self.allowance.bytes())
            .with_max_reader_workspace_bytes(u64::from(DECODER_KIB) << 10);
        let mut members = Vec::new();
        archive.extract_to_with_options(options, |member| {
            let buffer = SharedBuffer::default();
            if !member.is_directory {
                members.push((member.name_lossy(), buffer.clone()));
            }
            Ok(Box::new(buffer))
        })?;
        (members.iter()).try_for_each(|(name, buffer)| self.add(name, 0, &mut &*buffer.0.take()))
    }

    fn add(&mut self, name: &str, mode: u32, content: &mut dyn Read) -> anyhow::Result<()> {
        let path = inside(Path::new(""), name)?;
        ensure!(path.file_name().is_some(), "it holds a file with no name");
        let content = self.allowance.read(content)?;
        self.members.insert(path, (content, mode));
        Ok(())
    }

    /// Returns the files, without clutter. A link to another file becomes a copy of that file.
    pub(super) fn finish(self) -> anyhow::Result<Vec<SourceFile>> {
        let exists = |path: &Path| self.members.contains_key(path);
        let folders: HashSet<_> = (self.members.keys().flat_map(|path| path.ancestors())).collect();
        let is_clutter = |path: &&Path| path.parent().is_some() && kind::is_clutter(path, exists);
        let clutter: HashSet<_> = folders.into_iter().filter(is_clutter).collect();
        let mut files = Vec::new();
        for (path, mut member) in &self.members {
            if path.ancestors().any(|path| clutter.contains(path)) {
                continue;
            }
            if member.1 & KIND_BITS == LINK {
                let target = String::from_utf8_lossy(&member.0);
                let target = inside(path.parent().unwrap_or(path), &target)?;
                let linked = self.members.get(&target);
                let Some(linked) = linked.filter(|linked| linked.1 & KIND_BITS != LINK) else {
                    continue;
                };
                self.allowance.charge(linked.0.len() as u64)?;
                member = linked;
            }
            files.push(SourceFile {
                path: path.clone(),
                content: member.0.clone(),
                is_executable: member.1 & 0o111 != 0,
            });
        }
        Ok(files)
    }
}

fn is_tar(bytes: &[u8]) -> bool {
    bytes.get(257..262) == Some(b"ustar")
}

/// Follows the path `name` from `folder`, and fails if it leaves the top of the archive. Windows
/// tools separate folders with `\`.
fn inside(folder: &Path, name: &str) -> Result<PathBuf, Refusal> {
    let mut path = folder.to_owned();
    let mut escapes = name.starts_with(['/', '\\']);
    for part in name.split(['/', '\\']) {
        match part.as_bytes() {
            b"" | b"." => {}
            b".." => escapes |= !path.pop(),
            [_drive, b':', ..] => escapes = true,
            _ => path.push(part),
        }
    }
    if escapes {
        return Err(Refusal::Escapes(name.to_owned()));
    }
    Ok(path)
}

/// A buffer that we can still read after the RAR decoder has taken it.
#[derive(Clone, Default)]
struct SharedBuffer(Rc<RefCell<Vec<u8>>>);

impl Write for SharedBuffer {
    fn write(&mut self, bytes: &[u8]) -> io::Result<usize> {
        self.0.borrow_mut().write(bytes)
    }

    fn flush(&mut self) -> io::Result<()> {
        Ok(())
    }
}
