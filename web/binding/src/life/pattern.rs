//! Patterns on their way in and out.

use parlor_life::format::{Format, Reader};
use parlor_life::pattern::Pattern;
use parlor_report::life::census::sample_file;
use wasm_bindgen::prelude::*;

use crate::js::{self, Options, Result, Warnings, invalid};

/// A larger random pattern would be hundreds of megabytes of RLE.
const MAX_RANDOM_SIZE: usize = 10_000;

/// How a pattern is to be read.
pub(super) struct Source {
    pub(super) reader: Reader,
    pub(super) warnings: Warnings,
}

impl Source {
    pub(super) fn new(options: &mut Options) -> Result<Self> {
        Ok(Self {
            reader: options
                .parse("rule", Reader::with_rule_string)?
                .unwrap_or_default(),
            warnings: Warnings::new(options)?,
        })
    }

    pub(super) fn read(self, pattern: &JsValue) -> Result<Pattern> {
        let bytes = js::bytes("the pattern", pattern)?;
        let sample = str::from_utf8(&bytes)
            .ok()
            .map(str::trim)
            .and_then(|name| sample_file(name, &self.reader));
        let reading = self.reader.read(&sample.unwrap_or(bytes))?;
        self.warnings.send(reading.warnings())?;
        Ok(reading.into_pattern())
    }
}

pub(super) fn write(pattern: &Pattern, format: Format) -> Result<String> {
    if format.drops_rule_of(pattern) {
        let rule = pattern.spelled_rule();
        return invalid(format!("{format} does not keep the rule {rule}; RLE does"));
    }
    js::text(|out| Ok(format.write(pattern, out)?))
}

/// A square in which each cell is as likely alive as dead, as RLE.
#[wasm_bindgen(js_name = randomPattern)]
pub fn random_pattern(
    #[wasm_bindgen(unchecked_param_type = "RandomOptions")] options: JsValue,
) -> Result<String> {
    let (size, seed) = Options::read(options, |options| {
        Ok((options.require("size")?, options.get("seed")?.unwrap_or(1)))
    })?;
    if size > MAX_RANDOM_SIZE {
        return invalid(format!(
            "size must be at most {MAX_RANDOM_SIZE}, not {size}"
        ));
    }
    write(&Pattern::random(size, seed)?, Format::Rle)
}
