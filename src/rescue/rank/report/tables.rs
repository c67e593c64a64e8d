//! The ranking's rows: one for each entry, or one for each run.

use parlor_report::table::Column::{Number, Text};
use parlor_report::table::Table;
use parlor_rescue::Score;

use crate::rescue::rank::attempt::Attempt;
use crate::rescue::rank::ranking::{Line, Ranking};
use crate::runner::Verdict;
use crate::runner::report::{TableFormat, mebibytes, seconds};

/// Stands for a number that there is none of.
pub(super) const DASH: &str = "–";

pub(super) fn entries(ranking: &Ranking<'_>, format: TableFormat) -> Table<12> {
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
    let row = |line @ Line {
                   standing, sheet, ..
               }: &Line<'_>| {
        // A sum of nothing would look like the best score to a reader. The CSV has always held 0.
        let has_sums = line.solved() > 0 || format == TableFormat::Csv;
        let sum = |text| if has_sums { text } else { DASH.to_owned() };
        let [score, steps, swaps, shots] = parts(standing.total.score).map(sum);
        let special = |attempt: &Attempt| {
            attempt
                .score()
                .map_or("failed".into(), |score| score.total().to_string())
        };
        let signed = |bonus| {
            if bonus == 0 {
                "0".into()
            } else {
                format!("{bonus:+}")
            }
        };
        [
            line.rank.to_string(),
            sheet.program.name().to_owned(),
            standing.mark.to_string(),
            standing.failed.to_string(),
            score,
            steps,
            swaps,
            shots,
            sum(seconds(standing.total.time)),
            sheet.special.as_ref().map(special).unwrap_or_default(),
            line.bonus().map(signed).unwrap_or_default(),
            sheet
                .program
                .failure()
                .map_or("", |_| "did not build")
                .to_owned(),
        ]
    };
    Table::new(columns, ranking.lines.iter().map(row))
}

pub(super) fn runs(ranking: &Ranking<'_>) -> Table<11> {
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
    let rows = ranking.lines.iter().flat_map(|Line { sheet, .. }| {
        let ordinary = sheet.attempts.iter().map(|attempt| ("ordinary", attempt));
        let special = sheet.special.iter().map(|attempt| ("special", attempt));
        ordinary.chain(special).map(|(round, attempt)| {
            let [score, steps, swaps, shots] = attempt.score().map(parts).unwrap_or_default();
            [
                sheet.program.name().to_owned(),
                attempt.map.clone(),
                round.to_owned(),
                attempt.key().to_owned(),
                score,
                steps,
                swaps,
                shots,
                seconds(attempt.time),
                mebibytes(attempt.peak_bytes).to_string(),
                attempt.fault().unwrap_or_default().to_owned(),
            ]
        })
    });
    Table::new(columns, rows)
}

fn parts(score: Score) -> [String; 4] {
    [score.total(), score.steps(), score.swaps(), score.shots()].map(|part| part.to_string())
}
