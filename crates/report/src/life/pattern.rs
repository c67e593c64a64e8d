//! Reads, writes and makes patterns.

use parlor_life::format::{Format, Reader, Reading};
use parlor_life::pattern::Pattern;

use crate::input::{FileFault, Input, Kind};
use crate::request::{Name, Request, Value, choices, whole_number};
use crate::{Error, Message, Observer, Result, Warning};

/// The maximum width of a random pattern. A larger one would be hundreds of megabytes as RLE.
const MAX_RANDOM_SIZE: u32 = 10_000;

/// How to read a pattern.
#[derive(Debug, Default, Request)]
pub struct PatternOptions {
    /// Use this rule instead of the file's, such as B36/S23, B2-a/S12 or Seeds. Add :P80,25 for a
    /// bounded plane, :T80,25 for a torus, or any other of Golly's grids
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
        let reader = self.rule.clone().unwrap_or_default();
        let reading = reader
            .read(input.bytes())
            .map_err(|error| name_rule_option(input.refusal(Kind::Pattern, error)))?;
        for warning in reading.warnings() {
            observer.warn(Warning::File(name_rule_option(
                input.fault(warning.clone()),
            )));
        }
        Ok(reading)
    }
}

/// If the help ends with the word `rule` in backticks, replaces that word with the option's name.
fn name_rule_option(mut fault: FileFault) -> FileFault {
    if let Some(start) = fault
        .diagnostic
        .help()
        .and_then(|help| help.strip_suffix("`rule`"))
    {
        fault.help = Some(Message::from(start) + Name("rule"));
    }
    fault
}

/// The format to write a pattern in.
#[derive(Debug, Request)]
pub struct WriteOptions {
    /// The format
    #[option(positional)]
    pub format: Format,
}

choices!(Format {
    "rle" => Format::Rle, "Run-length encoding";
    "cells" => Format::Plaintext, "The .cells format";
    "life106" => Format::Life106, "Life 1.06";
    "mc" => Format::Macrocell, "Golly's macrocell format";
    "course" => Format::Course, "The course's input";
});

/// Returns `pattern` as the text of a file. Fails if `format` cannot store the pattern's rule.
pub fn text(pattern: &Pattern, format: Format) -> Result<String> {
    if format.drops_rule_of(pattern) {
        let rule = pattern.spelled_rule();
        return Err(Error::refused(format!(
            "{format} does not keep the rule {rule}; RLE does"
        )));
    }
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
