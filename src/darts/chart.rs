//! `parlor darts chart`.

use std::path::PathBuf;

use parlor_darts::DARTS_IN_A_TURN;
use parlor_report::darts::routes::{ChartReport, Preference, Routes, Row};
use parlor_report::darts::wording;
use parlor_report::escape;
use parlor_report::table::{Column, Table};

use super::flags::GameFlags;
use super::skill_flags::SkillFlags;
use crate::outcome::Outcome;
use crate::output::Destination;

/// Print the whole checkout chart
#[derive(Debug, clap::Args)]
#[command(after_help = "\
σ is 15 unless a skill is given.

Examples:
  parlor darts chart
  parlor darts chart --match-average 45 --prefer D16 -o chart.csv")]
pub(crate) struct Args {
    /// The darts in hand, from 1 to 3
    #[arg(long, value_name = "N", default_value_t = DARTS_IN_A_TURN)]
    darts: u32,

    #[command(flatten)]
    routes: Preference,

    /// Print a JSON object from score to route
    #[arg(long, conflicts_with = "csv")]
    json: bool,

    /// Print CSV
    #[arg(long)]
    csv: bool,

    /// Write the chart to a .csv, .json or .txt file instead
    #[arg(
        short,
        long,
        value_name = "FILE",
        default_value = "-",
        hide_default_value = true
    )]
    output: PathBuf,

    #[command(flatten)]
    skill: SkillFlags,

    #[command(flatten)]
    game: GameFlags,
}

#[derive(Clone, Copy)]
enum Format {
    Text,
    Csv,
    Json,
}

impl Args {
    fn format(&self, destination: &Destination) -> anyhow::Result<Format> {
        let by_extension = [
            ("txt", Format::Text),
            ("csv", Format::Csv),
            ("json", Format::Json),
        ];
        match (self.json, self.csv) {
            (true, _) => Ok(Format::Json),
            (_, true) => Ok(Format::Csv),
            _ => destination.format(&by_extension),
        }
    }
}

pub(crate) fn run(args: &Args) -> anyhow::Result<Outcome> {
    let destination = Destination::new(&args.output, &[])?;
    let (format, game) = (args.format(&destination)?, args.game.game()?);
    let routes = Routes::for_chart(args.routes.clone(), game, args.skill.skill(game.rules())?)?;
    let rows = routes.chart(args.darts)?;
    destination.write(|out| match format {
        Format::Text => Ok(table(&rows, &routes)?.write_text(out)?),
        Format::Csv => Ok(table(&rows, &routes)?.write_csv(out)?),
        Format::Json => Ok(writeln!(out, "{}", escape::json(&ChartReport(&rows))?)?),
    })?;
    Ok(Outcome::Answer)
}

fn table(rows: &[Row], routes: &Routes) -> anyhow::Result<Table<4>> {
    let cells = |row: &Row| {
        let score = row.position.score().to_string();
        Ok(match &row.checkout {
            Some(best) => [
                score,
                best.route.to_string(),
                wording::percent(best.chance),
                String::new(),
            ],
            None => [
                score,
                "no finish".to_owned(),
                String::new(),
                routes.set_up_text(row.position)?,
            ],
        })
    };
    let columns = [
        Column::Number("Score"),
        Column::Text("Route"),
        Column::Number("Chance"),
        Column::Text("Set-up"),
    ];
    Ok(Table::new(
        columns,
        rows.iter().map(cells).collect::<anyhow::Result<Vec<_>>>()?,
    ))
}
