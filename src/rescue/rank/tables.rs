//! The ranking as a table, with one row for each entry or one row for each run.

use parlor_report::table::Column::{Number, Text};
use parlor_report::table::Table;
use parlor_rescue::Score;

use super::judge::Attempt;
use super::ranking::{Ranked, Ranking};
use crate::runner::report::{TableFormat, seconds};

/// Shown in place of a number that does not exist.
pub(super) const DASH: &str = "–";

pub(super) fn entries(ranking: &Ranking<'_>, format: TableFormat) -> Table {
    let columns = [
        Number("Rank"),
        Text("Entry"),
        Number("Mark"),
        Number("Failed"),
        Number("Score"),
        Number("Steps"),
        Number("Swaps"),
        Number("Shots"),
        Number("Time"),
        Number("Special"),
        Number("Bonus"),
        Text("Note"),
    ];
    let row = |entry: &Ranked<'_>| {
        let results = entry.results;
        // If an entry solved nothing, a sum of 0 would look like the best score. Only the CSV keeps
        // the 0.
        let has_sums = entry.failed < results.runs.len() || format == TableFormat::Csv;
        let sum = |text| if has_sums { text } else { DASH.to_owned() };
        let [score, steps, swaps, shots] = parts(entry.total).map(sum);
        let special = results.special.as_ref();
        let bonus = match entry.bonus {
            None => String::new(),
            Some(0) => "0".to_owned(),
            Some(bonus) => format!("{bonus:+}"),
        };
        [
            entry.rank.to_string(),
            results.program.name.clone(),
            entry.mark.to_string(),
            entry.failed.to_string(),
            score,
            steps,
            swaps,
            shots,
            sum(seconds(entry.time)),
            special.map_or(String::new(), |run| score_or(run, "failed")),
            bonus,
            results.program.notes_with(None),
        ]
    };
    Table::new(columns, ranking.entries.iter().map(row))
}

pub(super) fn runs(ranking: &Ranking<'_>) -> Table {
    let columns = [
        Text("Entry"),
        Text("Map"),
        Text("Round"),
        Text("Result"),
        Number("Score"),
        Number("Steps"),
        Number("Swaps"),
        Number("Shots"),
        Number("Time"),
        Number("MiB"),
        Text("Reason"),
    ];
    let rows = ranking.entries.iter().flat_map(|Ranked { results, .. }| {
        let ordinary = results.runs.iter().map(|run| ("ordinary", run));
        let special = results.special.iter().map(|run| ("special", run));
        ordinary.chain(special).map(|(round, run)| {
            let [score, steps, swaps, shots] = run.details.score.map(parts).unwrap_or_default();
            [
                results.program.name.clone(),
                run.details.map.clone(),
                round.to_owned(),
                run.result.to_owned(),
                score,
                steps,
                swaps,
                shots,
                seconds(run.time.as_secs_f64()),
                run.memory.to_string(),
                run.problem().to_owned(),
            ]
        })
    });
    Table::new(columns, rows)
}

/// Returns the run's score, or the text `if_failed`.
pub(super) fn score_or(run: &Attempt, if_failed: &str) -> String {
    let score = run.details.score;
    score.map_or(if_failed.into(), |score| score.total().to_string())
}

fn parts(score: Score) -> [String; 4] {
    [score.total(), score.steps(), score.swaps(), score.shots()].map(|part| part.to_string())
}
