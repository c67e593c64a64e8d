//! One map, played by each entry in turn.

use std::path::Path;
use std::time::Duration;

use anyhow::Context;
use parlor_rescue::Map;
use parlor_text::{printable, quoted};

use super::attempt::Attempt;
use super::entry::{Run, Sheet};
use super::supervise::supervise;
use crate::input::{Input, Kind};
use crate::interrupt::Stop;
use crate::message;
use crate::progress::ProgressLine;
use crate::rescue::load;

/// A map's file, known to be valid. It is read again when played, as a map takes more room.
pub(super) struct Round {
    input: Input,
    is_special: bool,
}

impl Round {
    pub(super) fn open(path: &Path, is_special: bool) -> anyhow::Result<Self> {
        let input = Input::open(Some(path))?;
        load::parse(&input)?;
        Ok(Self { input, is_special })
    }

    /// Runs the entries one at a time, so that their run times can be compared.
    pub(super) fn play(&self, sheets: &mut [Sheet<'_>], timeout: Duration) -> anyhow::Result<()> {
        let map = self.input.parse(Kind::Map, Map::read)?;
        let map_name = self.input.name();
        let stop = Stop::new(None);
        for sheet in sheets {
            if self.is_special && !sheet.record().qualifies() {
                continue;
            }
            let name = quoted(&sheet.entry.name);
            let progress = ProgressLine::new();
            let ending = supervise(&sheet.entry.command, self.input.bytes(), timeout, || {
                progress.update(|| format!("{name} on {}", printable(map_name)));
                stop.check()
            });
            drop(progress);

            let attempt =
                Attempt::judge(&map, ending.with_context(|| format!("cannot run {name}"))?);
            if let Err(failure) = &attempt.result {
                message::note(format_args!("{name} failed {map_name}: {failure}"));
            }
            let run = Run {
                map: map_name.to_owned(),
                attempt,
            };
            if self.is_special {
                sheet.special = Some(run);
            } else {
                sheet.runs.push(run);
            }
        }
        Ok(())
    }
}
