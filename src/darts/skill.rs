//! `parlor darts skill`.

use parlor_report::darts::skill::SkillReport;
use parlor_report::darts::wording;
use parlor_report::table::{Column, Table};

use super::flags::BoardFlags;
use super::skill_flags::SkillFlags;
use crate::outcome::Outcome;
use crate::output;

/// Put one skill in every measure: σ, both averages, and darts a leg
#[derive(Debug, clap::Args)]
#[command(group = SkillFlags::required(), after_help = "\
The measures are for double-out 501.

Examples:
  parlor darts skill --match-average 45
  parlor darts skill --sigma-along 9.3 --sigma-across 6.9")]
pub(crate) struct Args {
    /// Print JSON
    #[arg(long)]
    json: bool,

    #[command(flatten)]
    skill: SkillFlags,

    #[command(flatten)]
    board: BoardFlags,
}

pub(crate) fn run(args: &Args) -> anyhow::Result<Outcome> {
    let rules = args.board.rules();
    let skill = args.skill.skill(rules)?;
    let averages = SkillReport::new(rules, skill);
    if args.json {
        output::json(&averages)?;
    } else {
        let columns = ["σ (mm)", "Match average", "Scoring average", "Darts a leg"];
        let row = [
            wording::sigmas(skill),
            format!("{:.1}", averages.match_average),
            format!("{:.1}", averages.scoring_average),
            format!("{:.1}", averages.darts_per_leg),
        ];
        let table = Table::new(columns.map(Column::Number), [row]);
        output::to_stdout(|out| Ok(table.write_text(out)?))?;
    }
    Ok(Outcome::Answer)
}
