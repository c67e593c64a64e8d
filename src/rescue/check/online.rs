//! `check` as an online judge calls it: a Kattis output validator, or a testlib checker.
//!
//! Both keep the contestant's faults apart from the judge's own. A bad plan is the contestant's;
//! a bad map, answer or argument is the judge's, and must never be reported as a wrong answer.

use std::path::{Path, PathBuf};

use anyhow::{Context, bail};
use parlor_rescue::{Map, Rejection, Score};
use parlor_text::printable;

use crate::input::{Input, Kind};
use crate::outcome::Outcome;
use crate::rescue::verdict::describe;
use crate::{escape, message, output};

const KATTIS_ACCEPTED: u8 = 42;
const KATTIS_WRONG_ANSWER: u8 = 43;

#[derive(Debug, clap::Args)]
#[group(skip)]
#[command(next_help_heading = "Online judges")]
pub(super) struct Args {
    /// Act as a Kattis output validator: exit 42 or 43, and write feedback files
    #[arg(long, group = "protocol")]
    kattis: bool,

    /// Act as a testlib checker: exit 0 (ok), 1 (wrong answer), 2 (format) or 3 (judge's fault)
    #[arg(long, group = "protocol")]
    testlib: bool,

    /// Also reject a plan that scores more than the plan in ANSWER, which is otherwise not read
    #[arg(long, requires = "protocol")]
    no_worse: bool,

    /// The judge's arguments after the second.
    #[arg(hide = true, value_name = "FILE")]
    more: Vec<PathBuf>,

    /// testlib's `-appes`, which has one dash and so arrives as `-a` with a value.
    #[arg(short = 'a', short_alias = 'A', hide = true, requires = "testlib")]
    #[arg(value_parser = ["ppes"], ignore_case = true)]
    appes: Option<String>,
}

/// What is said of a contestant's plan.
enum Ruling {
    Accepted(Score),
    WrongAnswer(String),
    WrongFormat(String),
}

impl Ruling {
    fn reason(&self) -> String {
        match self {
            Self::Accepted(score) => describe(Ok(*score)),
            Self::WrongAnswer(reason) | Self::WrongFormat(reason) => reason.clone(),
        }
    }
}

impl Args {
    /// Follows the protocol that was asked for, if any. `first` are the first two arguments.
    pub(super) fn run<'a>(
        &'a self,
        first: impl Iterator<Item = &'a Path>,
    ) -> Option<anyhow::Result<Outcome>> {
        let paths: Vec<_> = first
            .chain(self.more.iter().map(PathBuf::as_path))
            .collect();
        if self.kattis {
            Some(self.kattis(&paths))
        } else if self.testlib {
            Some(Ok(self.testlib(&paths)))
        } else {
            let extra = self.more.first()?.display();
            Some(Err(anyhow::anyhow!(
                "expected a map and a plan, but {extra} follows them"
            )))
        }
    }

    fn kattis(&self, paths: &[&Path]) -> anyhow::Result<Outcome> {
        // Whatever follows is the problem's validator flags, of which we have none.
        let &[map, answer, feedback, ..] = paths else {
            bail!("expected the arguments MAP ANSWER FEEDBACK_DIR, and the plan on standard input");
        };
        let ruling = self.rule(map, answer, Ok(Input::open(None)?))?;
        write_line(&feedback.join("judgemessage.txt"), &ruling.reason())?;
        let Ruling::Accepted(score) = ruling else {
            return Ok(Outcome::Protocol(KATTIS_WRONG_ANSWER));
        };
        // A pass-or-fail problem must not be given a score.
        if !self.no_worse {
            write_line(&feedback.join("score.txt"), &score.total().to_string())?;
        }
        Ok(Outcome::Protocol(KATTIS_ACCEPTED))
    }

    fn testlib(&self, paths: &[&Path]) -> Outcome {
        let mut report = TestlibReport::from(self.testlib_ruling(paths));
        if let [_, _, _, path] = paths {
            let text = if self.appes.is_some() {
                report.xml()
            } else {
                report.reason.clone()
            };
            if let Err(error) = write_line(path, &text) {
                report = TestlibReport::from(Err(error));
            }
        }
        message::plain(format_args!("{} {}", report.prefix, report.reason));
        Outcome::Protocol(report.exit_code)
    }

    fn testlib_ruling(&self, paths: &[&Path]) -> anyhow::Result<Ruling> {
        match *paths {
            [map, plan, answer] | [map, plan, answer, _] => {
                self.rule(map, answer, Input::open(Some(plan)))
            }
            _ => bail!("expected the arguments MAP PLAN ANSWER [REPORT [-appes]]"),
        }
    }

    /// An error is the judge's own fault. A `plan` that could not be opened is the contestant's.
    fn rule(
        &self,
        map: &Path,
        answer: &Path,
        plan: anyhow::Result<Input>,
    ) -> anyhow::Result<Ruling> {
        let map = Input::open(Some(map))?.parse(Kind::Map, Map::read)?;
        let to_match = self
            .no_worse
            .then(|| score_of_answer(&map, answer))
            .transpose()?;
        let plan = match plan {
            Ok(plan) => plan,
            Err(error) => return Ok(Ruling::WrongFormat(one_line(&error))),
        };
        Ok(match (parlor_rescue::check(&map, plan.bytes()), to_match) {
            (Ok(score), Some(total)) if score.total() > total => Ruling::WrongAnswer(format!(
                "{}; the answer scores {total}",
                describe(Ok(score))
            )),
            (Ok(score), _) => Ruling::Accepted(score),
            (Err(fault @ Rejection::Invalid(_)), _) => Ruling::WrongAnswer(describe(Err(&fault))),
            (Err(fault @ Rejection::Malformed(_)), _) => Ruling::WrongFormat(describe(Err(&fault))),
        })
    }
}

fn score_of_answer(map: &Map, path: &Path) -> anyhow::Result<u64> {
    let score = Input::open(Some(path))?.parse(Kind::Plan, |bytes| {
        parlor_rescue::check(map, bytes).map_err(|rejection| rejection.diagnostic().clone())
    });
    Ok(score.context("the answer is not a valid plan")?.total())
}

/// A ruling in testlib's terms.
struct TestlibReport {
    exit_code: u8,
    prefix: &'static str,
    xml_outcome: &'static str,
    reason: String,
}

impl From<anyhow::Result<Ruling>> for TestlibReport {
    fn from(ruling: anyhow::Result<Ruling>) -> Self {
        let (exit_code, prefix, xml_outcome) = match ruling {
            Ok(Ruling::Accepted(_)) => (0, "ok", "accepted"),
            Ok(Ruling::WrongAnswer(_)) => (1, "wrong answer", "wrong-answer"),
            Ok(Ruling::WrongFormat(_)) => (2, "wrong output format", "presentation-error"),
            Err(_) => (3, "FAIL", "fail"),
        };
        let reason = ruling.map_or_else(|error| one_line(&error), |ruling| ruling.reason());
        Self {
            exit_code,
            prefix,
            xml_outcome,
            reason,
        }
    }
}

impl TestlibReport {
    fn xml(&self) -> String {
        let (outcome, reason) = (self.xml_outcome, escape::markup(&self.reason));
        format!(
            r#"<?xml version="1.0" encoding="utf-8"?><result outcome="{outcome}">{reason}</result>"#
        )
    }
}

fn one_line(error: &anyhow::Error) -> String {
    printable(&format!("{error:#}")).into_owned()
}

fn write_line(path: &Path, text: &str) -> anyhow::Result<()> {
    output::to_path(path, |out| Ok(writeln!(out, "{text}")?))
}
