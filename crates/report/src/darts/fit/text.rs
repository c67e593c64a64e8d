//! Writes a fitted skill as text.

use std::io::{self, Write};

use parlor_darts::Bed;

use super::FitReport;
use crate::Report;
use crate::darts::wording::{millimetres, percent};
use crate::noun::counted;
use crate::request::Name;
use crate::request::Spelling::Flag;
use crate::table::{self, Table};

impl FitReport {
    /// Writes the skills from whole legs or from a tally of doubles, with a row for each figure.
    fn write_two_skills(&self, out: &mut dyn Write) -> io::Result<()> {
        let row = |name: &str, [value, low, high]: [Option<f64>; 3], show: fn(f64) -> String| {
            let interval = low
                .zip(high)
                .map(|(low, high)| format!("{} to {}", show(low), show(high)));
            Some([name.to_owned(), show(value?), interval.unwrap_or_default()])
        };
        let decimal = |number| format!("{number:.1}");
        let match_average = [
            self.match_average,
            self.match_average_low,
            self.match_average_high,
        ];
        let sigma = [self.sigma, self.low, self.high].map(Some);
        let (scoring, at_doubles) = match self.average {
            Some(_) => (sigma, [self.sigma_doubles, None, None]),
            None => ([None; 3], sigma),
        };
        let rows = [
            row("Match average", match_average, decimal),
            row(
                "Doubles",
                [self.doubles, self.doubles_low, self.doubles_high],
                percent,
            ),
            row("Scoring average", [self.average, None, None], decimal),
            row("σ when scoring (mm)", scoring, decimal),
            row("σ at doubles (mm)", at_doubles, decimal),
        ];
        let columns = [
            table::Column::Text("Figure"),
            table::Column::Number("Estimate"),
            table::Column::Number("95% interval"),
        ];
        Table::new(columns, rows.into_iter().flatten()).write_text(out)?;
        let at_double = self.darts_at_double.unwrap_or(0);
        let (scoring, at_double) = (
            counted(self.darts - at_double, "dart"),
            counted(at_double, "dart"),
        );
        match self.legs.map(|legs| counted(legs, "leg")) {
            Some(legs) => writeln!(
                out,
                "\nFrom {legs}, with {scoring} to score and {at_double} at a double."
            ),
            None => writeln!(
                out,
                "\nFrom {at_double} at a double. They do not show how well you score."
            ),
        }
    }
}

impl Report for FitReport {
    fn write_text(&self, out: &mut dyn Write) -> io::Result<()> {
        let (None, Some(match_average), Some(average)) =
            (self.legs, self.match_average, self.average)
        else {
            return self.write_two_skills(out);
        };
        let columns = [
            "Darts",
            "σ (mm)",
            "95% interval",
            "Match average",
            "Scoring average",
        ];
        let row = [
            self.darts.to_string(),
            millimetres(self.sigma).to_string(),
            format!("{} to {}", millimetres(self.low), millimetres(self.high)),
            format!("{match_average:.1}"),
            format!("{average:.1}"),
        ];
        Table::new(columns.map(table::Column::Number), [row]).write_text(out)?;
        if let Some(bed) = &self.assumed_target {
            let is_bull = *bed == Bed::INNER_BULL.to_string();
            let (bed, flag) = (
                if is_bull { "the bull" } else { bed },
                Name("target").spell(Flag),
            );
            writeln!(
                out,
                "\nThe darts look aimed at {bed}. If they were not, give {flag}."
            )?;
        }
        if let Some((along, across)) = self.sigma_along.zip(self.sigma_across)
            && let Some((ellipse, circle)) = self.log_likelihood.zip(self.circle_log_likelihood)
        {
            let (along, across) = (millimetres(along), millimetres(across));
            writeln!(
                out,
                "\nAs an ellipse, σ is {along} along the ring and {across} across it. The averages are for this ellipse.\n\
                 The log-likelihood per dart is {ellipse:.4} for the ellipse, and {circle:.4} for the circle."
            )?;
        }
        Ok(())
    }
}
