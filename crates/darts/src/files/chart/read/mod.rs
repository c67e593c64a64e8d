//! Reads a chart from text, a spreadsheet, JSON or a program's source.

mod fields;
mod json;
mod line;
mod literals;
mod routes;
mod table;
mod values;

use parlor_text::Diagnostic;

use crate::files::source;
use crate::{Column, Route, limits};

/// A checkout chart, whose routes may be wrong.
///
/// ```
/// use parlor_darts::{Chart, Fault, Game, Planner, Sigma, Verdict};
///
/// let chart = Chart::read(b"Score,Route\n170,T20 T20 Bull\n76,T18 D14\n")?;
/// let grade = chart.check(&Planner::new(Game::default(), Sigma::default()), 3)?;
/// assert_eq!(grade.routes[1].verdict, Verdict::Wrong(Fault::AddsUpTo(82)));
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Chart {
    pub(super) entries: Vec<Entry>,
    columns: Vec<Column>,
    warnings: Vec<Diagnostic>,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub(super) struct Entry {
    pub(super) line: usize,
    pub(super) score: u32,
    pub(super) route: Route,
}

impl Chart {
    /// Reads scores and their routes from text, CSV, JSON, or a literal in JavaScript, TypeScript
    /// or Python source. In a route, a bare number is a single.
    ///
    /// # Errors
    /// If a word is not a valid score or bed, the file has no route, or it is over
    /// [`limits::MAX_CHART_BYTES`]. A route that does not finish its score is not an error here:
    /// [`Self::grade`] reports it.
    pub fn read(bytes: &[u8]) -> Result<Self, Diagnostic> {
        let text = source::decode(bytes, limits::MAX_CHART_BYTES)?;
        let reading = match json::read(&text)? {
            Some(reading) => reading,
            None => table::read(&text)?,
        };
        let starts: Vec<_> = text.lines().map(|line| line.text().as_ptr()).collect();
        let mut entries = Vec::new();
        for row in reading.rows {
            let line = starts.partition_point(|&start| start <= row.place.as_ptr());
            entries.extend(row.routes.into_iter().map(|beds| Entry {
                line,
                score: row.score,
                route: Route::new(beds),
            }));
        }
        if entries.is_empty() {
            return Err(text.lines().cut_off("a route"));
        }
        let warnings = reading.warnings.into_iter();
        Ok(Self {
            entries,
            columns: reading.columns,
            warnings: warnings.map(|warning| warning.in_text(&text)).collect(),
        })
    }

    /// Returns each column with its role. The list is empty if the file has no header.
    pub fn columns(&self) -> &[Column] {
        &self.columns
    }

    /// Returns warnings about skipped text that might have been a route.
    pub fn warnings(&self) -> &[Diagnostic] {
        &self.warnings
    }
}
