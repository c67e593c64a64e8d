//! Where `life run` writes, and in what format.

use std::io::{BufWriter, Write};
use std::path::{Path, PathBuf};

use anyhow::{anyhow, bail};
use flate2::Compression;
use flate2::write::GzEncoder;
use parlor_life::format::{Format, Reading, WriteError};
use parlor_life::pattern::Pattern;

use super::picture::Still;
use crate::{message, output};

#[derive(Clone, Copy, Debug, PartialEq, Eq, clap::ValueEnum)]
pub(super) enum To {
    Rle,
    Cells,
    Life106,
    Mc,
    Mcell,
    Course,
    Png,
    Svg,
    Gif,
}

const EXTENSIONS: [(&str, To); 11] = [
    ("rle", To::Rle),
    ("cells", To::Cells),
    ("lif", To::Life106),
    ("life", To::Life106),
    ("life106", To::Life106),
    ("mc", To::Mc),
    ("mcl", To::Mcell),
    ("in", To::Course),
    ("png", To::Png),
    ("svg", To::Svg),
    ("gif", To::Gif),
];

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Content {
    Pattern(Format),
    Picture(Still),
    Animation,
}

impl From<To> for Content {
    fn from(to: To) -> Self {
        match to {
            To::Rle => Self::Pattern(Format::Rle),
            To::Cells => Self::Pattern(Format::Plaintext),
            To::Life106 => Self::Pattern(Format::Life106),
            To::Mc => Self::Pattern(Format::Macrocell),
            To::Mcell => Self::Pattern(Format::MCell),
            To::Course => Self::Pattern(Format::Course),
            To::Png => Self::Picture(Still::Png),
            To::Svg => Self::Picture(Still::Svg),
            To::Gif => Self::Animation,
        }
    }
}

#[derive(Debug)]
pub(super) struct Destination {
    pub(super) path: PathBuf,
    pub(super) file: output::Destination,
    pub(super) content: Content,
    is_gzipped: bool,
    /// Whether the pattern is saved over the file that it came from.
    is_in_place: bool,
}

impl Destination {
    /// Returns the destination that `-o` and `--to` name, if any. The default format is RLE.
    pub(super) fn new(path: Option<&Path>, to: Option<To>) -> anyhow::Result<Option<Self>> {
        let Some(path) = path.or(to.map(|_| Path::new("-"))) else {
            return Ok(None);
        };
        let is_gzipped = path
            .extension()
            .is_some_and(|extension| extension.eq_ignore_ascii_case("gz"));
        let unpacked = if is_gzipped {
            path.with_extension("")
        } else {
            path.to_owned()
        };
        let to = match to {
            Some(to) => to,
            None if unpacked.extension().is_none() => To::Rle,
            None => output::format_of(&unpacked, &EXTENSIONS)
                .map_err(|error| anyhow!("{error}; or name the format with --to"))?,
        };
        Ok(Some(Self {
            path: path.to_owned(),
            file: output::Destination::new(path, &[])?,
            content: to.into(),
            is_gzipped,
            is_in_place: false,
        }))
    }

    /// Refuses to replace the input file, unless the new file keeps everything that was in it.
    pub(super) fn protect_input(
        &mut self,
        input: &Path,
        reading: &Reading,
        is_cropped: bool,
    ) -> anyhow::Result<()> {
        self.is_in_place = output::Destination::new(&self.path, &[input]).is_err();
        let loss = match self.content {
            Content::Pattern(_) if is_cropped => Some("the cells outside --crop"),
            Content::Pattern(format) => reading.loss_if_replaced_by(format),
            Content::Picture(_) | Content::Animation => Some("its pattern"),
        };
        if let Some(loss) = loss.filter(|_| self.is_in_place) {
            let path = self.path.display();
            bail!(
                "cannot write {path}: that would destroy the input, which would lose {loss}; choose another file name"
            );
        }
        Ok(())
    }

    pub(super) fn write(
        &self,
        write: impl FnOnce(&mut dyn Write) -> anyhow::Result<()>,
    ) -> anyhow::Result<()> {
        self.file.write(|out| {
            if !self.is_gzipped {
                return write(out);
            }
            let mut packed = BufWriter::new(GzEncoder::new(out, Compression::default()));
            let result = write(&mut packed).and_then(|()| Ok(packed.flush()?));
            result.and_then(|()| Ok(packed.get_mut().try_finish()?))
        })
    }

    /// Writes a pattern file. Warns if `format` loses the rule or the marks, or if Golly cannot open the file.
    pub(super) fn write_pattern(
        &self,
        pattern: &Pattern,
        format: Format,
        out: &mut dyn Write,
    ) -> anyhow::Result<()> {
        let written = if self.is_in_place {
            format.write_with_state(pattern, out)
        } else {
            format.write(pattern, out)
        };
        let rule = pattern.spelled_rule();
        let suits_golly = Format::Macrocell.opens_in_golly(pattern);
        written.map_err(|error| match error {
            WriteError::TooLarge { .. } if format != Format::Macrocell && suits_golly => anyhow!(
                "the pattern is too large for {format}: {error}; write it as macrocell, with --to mc or a name that ends in .mc"
            ),
            WriteError::TooLarge { .. } if format != Format::Macrocell => anyhow!(
                "the pattern is too large for {format}: {error}; --to mc can hold it, but under {rule} only Parlor can open that file"
            ),
            _ => anyhow!("cannot write the pattern as {format}: {error}"),
        })?;
        if let Some(caveat) = format.caveat(pattern) {
            message::warning(caveat);
        }
        Ok(())
    }
}
