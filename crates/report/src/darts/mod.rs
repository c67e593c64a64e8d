//! The darts operations.

mod advice;
mod aim;
pub mod card;
mod chart;
mod checkout;
mod conversion;
mod count;
mod fit;
mod grade;
mod handicap;
pub mod heat;
mod live;
mod log;
mod odds;
mod options;
mod play;
mod scorer;
mod skill;
mod stats;
mod strategy;
mod wording;

pub use self::advice::{AdviceReport, AdviseOptions, advise};
pub use self::aim::{AimOptions, AimReport, aim, heat_map};
pub use self::chart::{ChartOptions, ChartReport, chart};
pub use self::checkout::{CheckoutOptions, CheckoutReport, checkout};
pub use self::conversion::{ConversionOptions, SkillReport, skill};
pub use self::count::{CountOptions, CountReport, ListOptions, ListReport, count, list};
pub use self::fit::{FitOptions, FitReport, fit};
pub use self::grade::{GradeOptions, GradeReport, grade};
pub use self::handicap::{HandicapOptions, HandicapReport, handicap};
pub use self::live::{Chances, LiveOdds, PairingOptions, StateOptions};
pub use self::log::LogOptions;
pub use self::odds::{OddsOptions, OddsReport, odds};
pub use self::options::{BoardOptions, PositionOptions, RouteOptions, ScoreOptions};
pub use self::play::{Bot, BotOptions, BotTurn, Leg, LegOptions, score_leg};
pub use self::scorer::{
    DartOptions, Scorer, ScorerOptions, ScorerState, TotalChoice, TotalOptions,
};
pub use self::stats::{StatsReport, stats};
pub use self::strategy::Strategy;
use crate::request::Name;
use crate::{Error, Message};

impl From<parlor_darts::Error> for Error {
    fn from(error: parlor_darts::Error) -> Self {
        let text = Message::from(error.to_string());
        let (start, darts) = (Name("start"), Name("darts"));
        match error {
            parlor_darts::Error::AboveStart { .. } => {
                Self::option(start, text + "; give a higher one with " + start)
            }
            parlor_darts::Error::UnreachablePosition(_) => Self::option(
                darts,
                text + "; " + darts + " is how many darts are still to be thrown",
            ),
            parlor_darts::Error::Cancelled => Self::LimitReached(text),
            _ => Self::Refused(text),
        }
    }
}
