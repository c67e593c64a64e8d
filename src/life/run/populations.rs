//! `--populations`: the population over time, as a table or a plot.

use std::path::{self, Path};

use anyhow::ensure;
use parlor_life::pattern::Pattern;
use parlor_report::life::figure::short_rule;

use super::picture::{self, Still};
use crate::output;

/// A function that is called with each sampled generation.
pub(super) type Visit<'a> = &'a mut dyn FnMut(&Pattern) -> anyhow::Result<()>;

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

    /// Calls `run` with a callback, and saves the population of each pattern passed to the
    /// callback. A table is written row by row, so its rows are not kept in memory.
    pub(super) fn record(
        &self,
        size: usize,
        run: impl FnOnce(Visit) -> anyhow::Result<()>,
    ) -> anyhow::Result<()> {
        self.file.write(|out| match self.plot {
            None => {
                writeln!(out, "generation,population")?;
                run(&mut |pattern: &Pattern| {
                    let population = pattern.population();
                    Ok(writeln!(out, "{},{population}", pattern.generation())?)
                })
            }
            Some(format) => {
                let (mut samples, mut rule) = (Vec::new(), None);
                run(&mut |pattern: &Pattern| {
                    rule.get_or_insert_with(|| short_rule(pattern));
                    samples.push((pattern.generation().clone(), pattern.population()));
                    Ok(())
                })?;
                picture::write_plot(&samples, &rule.unwrap_or_default(), size, format, out)
            }
        })
    }
}
