//! Judges a plan.

use std::io::{self, Write};

use parlor_rescue::{Rejection, Score};
use parlor_text::printable;
use serde::Serialize;

use super::read_map;
use crate::input::Input;
use crate::noun::counted;
use crate::{Observer, Report, Result};

/// Formats a verdict, such as `score 89: 32 steps, 5 swaps, 47 shots` or
/// `line 9: Rick has no weapon left`.
pub fn describe(verdict: Result<Score, &Rejection>) -> String {
    match verdict.map_err(Rejection::diagnostic) {
        Ok(score) => format!(
            "score {}: {}, {}, {}",
            score.total(),
            counted(score.steps(), "step"),
            counted(score.swaps(), "swap"),
            counted(score.shots(), "shot"),
        ),
        Err(fault) => format!("line {}: {}", fault.place().line(), fault.message()),
    }
}

/// A plan's score and its parts. All fields are null if there is no valid plan.
#[derive(Debug, Serialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
pub struct ScoreReport {
    /// The total. A lower score is better.
    score: Option<u64>,
    /// The steps that Rick takes.
    steps: Option<u64>,
    /// The number of times that Rick swaps his weapon.
    swaps: Option<u64>,
    /// The number of shots that Rick fires.
    shots: Option<u64>,
}

impl From<Option<Score>> for ScoreReport {
    fn from(score: Option<Score>) -> Self {
        Self {
            score: score.map(Score::total),
            steps: score.map(Score::steps),
            swaps: score.map(Score::swaps),
            shots: score.map(Score::shots),
        }
    }
}

/// The result of judging a plan: its score, or else its first invalid line and the reason.
#[derive(Debug, Serialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
pub struct VerdictReport {
    /// Whether the plan follows every rule and ends at Carl.
    valid: bool,
    #[serde(flatten)]
    score: ScoreReport,
    /// The first bad line.
    line: Option<usize>,
    /// The column of the fault in that line.
    column: Option<usize>,
    /// What is wrong with that line.
    reason: Option<String>,
    /// The original verdict from `parlor_rescue`. It is not part of the JSON.
    #[serde(skip)]
    pub verdict: Result<Score, Rejection>,
    #[serde(skip)]
    file: String,
}

/// Judges a plan. A syntax error gives the verdict "invalid", as in the contest, and not an `Err`.
pub fn check(map: &Input, plan: &Input, observer: &mut impl Observer) -> Result<VerdictReport> {
    let verdict = parlor_rescue::check(&read_map(map, observer)?, plan.bytes());
    let fault = verdict.as_ref().err().map(Rejection::diagnostic);
    Ok(VerdictReport {
        valid: verdict.is_ok(),
        score: verdict.as_ref().ok().copied().into(),
        line: fault.map(|fault| fault.place().line()),
        column: fault.map(|fault| fault.place().column()),
        reason: fault.map(|fault| fault.message().to_owned()),
        file: printable(plan.name()).into_owned(),
        verdict,
    })
}

impl Report for VerdictReport {
    fn write_text(&self, out: &mut dyn Write) -> io::Result<()> {
        let word = if self.valid { "valid" } else { "invalid" };
        writeln!(out, "{word}, {}", describe(self.verdict.as_ref().copied()))?;
        let Err(fault) = self.verdict.as_ref().map_err(Rejection::diagnostic) else {
            return Ok(());
        };
        let (file, place) = (&self.file, fault.place());
        let (line, column) = (place.line(), place.column());
        writeln!(out, "{file}:{line}:{column}: {}", place.excerpt().trim())?;
        (fault.help().iter()).try_for_each(|help| writeln!(out, "help: {help}"))
    }
}
