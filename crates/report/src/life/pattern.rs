//! Reads, writes and makes patterns.

use parlor_life::format::{Format, Reader, Reading};
use parlor_life::pattern::Pattern;

use crate::input::{Input, Kind};
use crate::request::{Request, Value, choices, whole_number};
use crate::{Error, Observer, Result, Warning};

/// The maximum width of a random pattern. A larger one would be hundreds of megabytes as RLE.
const MAX_RANDOM_SIZE: u32 = 10_000;

/// By default, a pattern with more cells than this is written as macrocell, which is far smaller.
const MAX_CELLS_AS_RLE: u32 = 2_000_000;

/// How to read a pattern.
#[derive(Debug, Default, Request)]
pub struct PatternOptions {
    /// Use this rule instead of the file's, such as B36/S23, 345/2/4, Seeds or the name of a
    /// .rule file. Add :P80,25 for a bounded plane, :T80,25 for a torus, or any other of Golly's grids
    #[option(value_name = "RULE")]
    rule: Option<Reader>,
}

impl Value for Reader {
    const TYPESCRIPT: &str = "string";

    fn parse(text: &str) -> Result<Self, String> {
        Self::with_rule_string(text).map_err(|error| error.to_string())
    }
}

impl PatternOptions {
    /// Reads a pattern file, an apgcode, or a soup's id such as `soup:k_test7`.
    pub fn read(&self, input: &Input, observer: &mut impl Observer) -> Result<Reading> {
        let reading = input.parse(Kind::Pattern, |bytes| self.reader(input).read(bytes))?;
        input.warn(reading.warnings(), observer);
        Ok(reading)
    }

    /// Returns the reader for the patterns in `input`.
    pub(super) fn reader(&self, input: &Input) -> Reader {
        let reader = self.rule.clone().unwrap_or_default();
        reader.rule_files(input.rule_files.clone())
    }
}

/// The format to write a pattern in.
#[derive(Debug, Request)]
pub struct WriteOptions {
    /// The format. The default is RLE, or macrocell for a huge pattern
    #[option(positional)]
    format: Option<Format>,
}

choices!(Format {
    "rle" => Format::Rle, "Run-length encoding";
    "cells" => Format::Plaintext, "The .cells format";
    "life106" => Format::Life106, "Life 1.06";
    "mc" => Format::Macrocell, "Golly's macrocell format";
    "mcell" => Format::MCell, "The format of Mirek's Cellebration";
    "course" => Format::Course, "The course's input";
});

/// Returns `pattern` as the text of a file. Fails if the format cannot store the pattern's rule.
pub fn write(
    pattern: &Pattern,
    options: &WriteOptions,
    observer: &mut impl Observer,
) -> Result<String> {
    let Some(format) = options.format else {
        let is_huge = pattern.cells().population() > MAX_CELLS_AS_RLE.into();
        if is_huge && Format::Macrocell.opens_in_golly(pattern) {
            return text(pattern, Format::Macrocell);
        }
        return text(pattern, Format::Rle).or_else(|_| text(pattern, Format::Macrocell));
    };
    let caveat = format.caveat(pattern);
    if format.drops_rule_of(pattern) {
        return Err(Error::refused(caveat.unwrap_or_default()));
    }
    let file = text(pattern, format)?;
    if let Some(caveat) = caveat {
        observer.warn(Warning::Answer(caveat.into()));
    }
    Ok(file)
}

pub(super) fn text(pattern: &Pattern, format: Format) -> Result<String> {
    let mut file = Vec::new();
    format.write(pattern, &mut file).map_err(Error::refused)?;
    String::from_utf8(file).map_err(Error::refused)
}

/// Which random pattern to make.
#[derive(Debug, Request)]
pub struct RandomOptions {
    /// The number of cells along each side
    #[option(parse = |text| whole_number(text, 0..=MAX_RANDOM_SIZE))]
    size: u32,

    /// The seed for the random cells
    #[option(default = "1")]
    seed: u64,
}

/// Generates a random square pattern as RLE text. Each cell is alive with probability 1/2.
pub fn random(options: &RandomOptions) -> Result<String> {
    let pattern = Pattern::random(options.size as usize, options.seed);
    text(&pattern.map_err(Error::refused)?, Format::Rle)
}
