//! The verdict on a contestant's plan, which is the same for Kattis and testlib.

use std::path::Path;

use anyhow::Context;
use parlor_report::input::{Input, Kind};
use parlor_report::rescue::check::describe;
use parlor_rescue::{Map, Rejection};

use crate::input;

pub(super) struct TestCase {
    map: Map,
    /// The highest score that is accepted. Lower scores are better.
    max_score: u64,
}

#[derive(Clone, Copy)]
pub(super) enum Ruling {
    /// The plan is accepted, with this score.
    Accepted(u64),
    WrongAnswer,
    WrongFormat,
}

impl TestCase {
    /// Reads a test. If `answer` is given, a plan must not score more than that answer. An error
    /// here is a mistake in the judge's files, not in the contestant's plan.
    pub(super) fn open(map: &Path, answer: Option<&Path>) -> anyhow::Result<Self> {
        // The map's warnings are not shown: an online judge reads all output as the verdict.
        let map = input::open(Some(map))?.parse(Kind::Map, Map::read)?;
        let mut case = Self {
            map,
            max_score: u64::MAX,
        };
        if let Some(answer) = answer {
            case.max_score = case.score_of_answer(answer)?;
        }
        Ok(case)
    }

    pub(super) fn score_of_answer(&self, path: &Path) -> anyhow::Result<u64> {
        let score = input::open(Some(path))?.parse(Kind::Plan, |bytes| {
            parlor_rescue::check(&self.map, bytes)
                .map_err(|rejection| rejection.diagnostic().clone())
        });
        Ok(score.context("the answer is not a valid plan")?.total())
    }

    /// Judges `plan`. Returns the ruling and a message that explains it.
    pub(super) fn rule(&self, plan: &Input) -> (Ruling, String) {
        let verdict = parlor_rescue::check(&self.map, plan.bytes());
        let (reason, max_score) = (describe(verdict.as_ref().copied()), self.max_score);
        match verdict {
            Ok(score) if score.total() <= max_score => (Ruling::Accepted(score.total()), reason),
            Ok(_) => (
                Ruling::WrongAnswer,
                format!("{reason}; the answer scores {max_score}"),
            ),
            Err(Rejection::Invalid(_)) => (Ruling::WrongAnswer, reason),
            Err(Rejection::Malformed(_)) => (Ruling::WrongFormat, reason),
        }
    }
}
