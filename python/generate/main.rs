//! Prints the Python types of one game's options and reports.
//!
//! `generate GAME` prints what belongs in `parlor_games/GAME/_types.py`. `.ci/run python` fails
//! if one of those files is out of date.

#![expect(clippy::print_stdout, reason = "the output is the program's purpose")]

mod options;
mod reports;
mod typescript;

use anyhow::bail;
use parlor_report::life::{census, course, identify, pattern, run, simulation};
use parlor_report::request::Request;
use parlor_report::{darts, rescue};

const HEAD: &str = r#""""Generated from `crates/report` by `python/generate`. Do not edit."""

# ruff: noqa
# fmt: off

from __future__ import annotations

from collections.abc import Sequence
from typing import Annotated, Literal, Required, TypeAlias, TypedDict

from .._report import Report
"#;

/// Declares a `TypedDict` for each of the given requests.
macro_rules! options {
    ($($request:ty),+) => {
        [$(options::declare(stringify!($request), &<$request>::fields())),+].concat()
    };
}

fn main() -> anyhow::Result<()> {
    let game = std::env::args().nth(1).unwrap_or_default();
    let options = match game.as_str() {
        "rescue" => options!(
            rescue::GenOptions,
            rescue::replay::ReplayOptions,
            rescue::SolveOptions
        ),
        "darts" => options!(
            darts::AdviseOptions,
            darts::AimOptions,
            darts::BoardOptions,
            darts::BotOptions,
            darts::ChartOptions,
            darts::CheckoutOptions,
            darts::ConversionOptions,
            darts::CountOptions,
            darts::FitOptions,
            darts::GradeOptions,
            darts::HandicapOptions,
            darts::LegOptions,
            darts::ListOptions,
            darts::LogOptions,
            darts::OddsOptions,
            darts::PairingOptions,
            darts::PositionOptions,
            darts::RouteOptions,
            darts::ScorerOptions,
            darts::StateOptions,
            darts::TotalOptions
        ),
        "life" => options!(
            census::SoupOptions,
            census::SoupSearchOptions,
            course::CourseOptions,
            course::GenOptions,
            identify::IdentifyOptions,
            pattern::RandomOptions,
            run::RunOptions,
            simulation::AdvanceOptions,
            simulation::SimulationOptions
        ),
        _ => bail!("expected rescue, darts or life"),
    };
    print!("{HEAD}{options}{}", reports::declare_all(&game)?);
    Ok(())
}
