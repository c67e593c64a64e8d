//! A player's skill in every measure, and what they gain most by practising.

use std::io::{self, Write};

use parlor_darts::{Averages, Practice};
use serde::Serialize;

use super::options::BoardOptions;
use super::skill::{Sigmas, SkillOptions};
use super::wording::{self, percent};
use crate::request::Request;
use crate::table::{Column, Table};
use crate::{Report, Result};

/// The skill to convert.
#[derive(Debug, Request)]
pub struct ConversionOptions {
    #[option(flatten)]
    skill: SkillOptions,

    #[option(flatten)]
    board: BoardOptions,
}

/// A player's skill, as scatter (σ) and as averages. The averages are for a game of 501 that must
/// end on a double.
#[derive(Debug, Serialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
pub struct SkillReport {
    #[serde(flatten)]
    skill: Sigmas,
    /// The average points per three darts, when the player only tries to score.
    scoring_average: f64,
    /// The average points of three darts over whole legs.
    match_average: f64,
    /// The share of the darts at a double that end the leg, from 0 to 1.
    doubles: f64,
    /// How many darts a leg takes, on average.
    darts_per_leg: f64,
    /// What to practise. It is null unless the player has a separate skill at doubles.
    practice: Option<PracticeReport>,
}

/// What the player gains if their darts scatter 10% less, when scoring or at doubles.
#[derive(Debug, Serialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
struct PracticeReport {
    /// The one that gains more legs.
    #[cfg_attr(feature = "typescript", tsify(type = r#""scoring" | "doubles""#))]
    best: &'static str,
    /// The result of better scoring.
    scoring: Improvement,
    /// The result of better doubles.
    doubles: Improvement,
}

/// A player's figures after practice.
#[derive(Debug, Serialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
struct Improvement {
    /// How many more legs of every 100 the player wins, against an opponent who has their old skill.
    legs_gained: f64,
    /// The new match average.
    match_average: f64,
    /// The new share of doubles, from 0 to 1.
    doubles: f64,
}

/// Converts between σ, match average, scoring average and the share of doubles.
pub fn skill(options: &ConversionOptions) -> Result<SkillReport> {
    let rules = options.board.rules();
    let skill = options.skill.required(rules)?;
    let practice = skill.doubles().map(|_| Practice::new(rules, skill));
    let averages = practice.map_or_else(|| Averages::new(rules, skill), |practice| practice.before);
    Ok(SkillReport {
        skill: skill.into(),
        scoring_average: averages.scoring_average,
        match_average: averages.match_average,
        doubles: averages.doubles,
        darts_per_leg: averages.darts_per_leg,
        practice: practice.map(PracticeReport::from),
    })
}

impl From<Practice> for PracticeReport {
    fn from(practice: Practice) -> Self {
        let [scoring, doubles] = [practice.scoring, practice.doubles].map(|after| Improvement {
            legs_gained: after.legs_gained,
            match_average: after.match_average,
            doubles: after.doubles,
        });
        Self {
            best: if doubles.legs_gained > scoring.legs_gained {
                "doubles"
            } else {
                "scoring"
            },
            scoring,
            doubles,
        }
    }
}

impl Report for SkillReport {
    fn write_text(&self, out: &mut dyn Write) -> io::Result<()> {
        let columns = [
            "σ (mm)",
            "σ at doubles",
            "Match average",
            "Doubles",
            "Scoring average",
            "Darts per leg",
        ];
        let at_doubles = self.skill.given.doubles();
        let row = [
            wording::sigmas(self.skill.given),
            at_doubles.map_or_else(String::new, |sigma| wording::sigmas(sigma.into())),
            format!("{:.1}", self.match_average),
            at_doubles.map_or_else(String::new, |_| percent(self.doubles)),
            format!("{:.1}", self.scoring_average),
            format!("{:.1}", self.darts_per_leg),
        ];
        let table = Table::new(columns.map(Column::Number), [row]);
        table.without_empty_columns().write_text(out)?;
        (self.practice.iter()).try_for_each(|practice| practice.write_text(out))
    }
}

impl PracticeReport {
    fn write_text(&self, out: &mut dyn Write) -> io::Result<()> {
        let (best, shrink) = (self.best, 100.0 * Practice::SHRINK);
        writeln!(
            out,
            "\nPractise {best} first. With {shrink:.0}% less scatter, you would have:\n"
        )?;
        let rows = [("Scoring", &self.scoring), ("Doubles", &self.doubles)].map(|(name, after)| {
            [
                name.to_owned(),
                format!("{:.1}", after.match_average),
                percent(after.doubles),
                format!("{:.1}", after.legs_gained),
            ]
        });
        let columns = [
            Column::Text("Better at"),
            Column::Number("Match average"),
            Column::Number("Doubles"),
            Column::Number("More legs won in 100"),
        ];
        Table::new(columns, rows).write_text(out)
    }
}
