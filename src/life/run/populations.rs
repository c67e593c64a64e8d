//! `--populations`: the population over time, as a table or a plot.

use std::path::{self, Path};

use anyhow::ensure;
use parlor_life::pattern::Pattern;
use parlor_report::life::figure::short_rule;
use parlor_report::life::run::Sample;

use super::picture::{self, Still};
use crate::output;

/// A function that is called with each sampled generation.
pub(super) type Visit<'a> = &'a mut dyn FnMut(&mut Sample) -> anyhow::Result<()>;

const EXTENSIONS: [(&str, Option<Still>); 3] = [
    ("csv", None),
    ("svg", Some(Still::Svg)),
    ("png", Some(Still::Png)),
];

pub(super) struct Populations {
    pub(super) file: output::Destination,
    /// The format of the plot, or `None` for a table.
    plot: Option<Still>,
}

impl Populations {
    /// Checks that `path` can be written, and is neither the `input` nor the run's other `output`.
    pub(super) fn new(path: &Path, input: &Path, output: Option<&Path>) -> anyhow::Result<Self> {
        // The files may not exist yet, so we compare their resolved paths.
        let resolved = |path: &Path| {
            let path = path::absolute(path).ok()?;
            let in_folder = || Some(path.parent()?.canonicalize().ok()?.join(path.file_name()?));
            path.canonicalize().ok().or_else(in_folder)
        };
        ensure!(
            output
                .and_then(resolved)
                .is_none_or(|output| resolved(path) != Some(output)),
            "the populations and the result cannot both be written to {}",
            path.display()
        );
        let file = output::Destination::new(path, &[input])?;
        let plot = file.format(&EXTENSIONS)?;
        Ok(Self { file, plot })
    }

    /// Calls `run` with a callback, and saves the population of each sample passed to the
    /// callback. `start` gives a plot its rule. A table is written row by row, so its rows are not kept in memory.
    pub(super) fn record(
        &self,
        start: &Pattern,
        size: usize,
        run: impl FnOnce(Visit) -> anyhow::Result<()>,
    ) -> anyhow::Result<()> {
        self.file.write(|out| match self.plot {
            None => {
                writeln!(out, "generation,population")?;
                run(&mut |sample| {
                    let (generation, population) = sample.count();
                    // A big integer is slow to format, even if its value is small.
                    Ok(
                        match (u64::try_from(generation), u64::try_from(&population)) {
                            (Ok(generation), Ok(population)) => {
                                writeln!(out, "{generation},{population}")
                            }
                            _ => writeln!(out, "{generation},{population}"),
                        }?,
                    )
                })
            }
            Some(format) => {
                let mut samples = Vec::new();
                run(&mut |sample| {
                    let (generation, population) = sample.count();
                    samples.push((generation.clone(), population));
                    Ok(())
                })?;
                picture::write_plot(&samples, &short_rule(start), size, format, out)
            }
        })
    }
}
