//! A checker that behaves like those written with the testlib library.

use std::path::Path;

use anyhow::{anyhow, bail};
use parlor_report::escape;
use parlor_text::printable;

use super::ruling::{Ruling, TestCase};
use crate::input;
use crate::message;
use crate::outcome::Outcome;
use crate::output::Destination;

/// Returns the exit code. Parlor's own errors give 3, because in testlib 2 blames the contestant.
pub(super) fn run(paths: &[&Path], no_worse: bool, is_xml: bool) -> u8 {
    let mut report = Report::from(rule(paths, no_worse));
    if let [inputs @ .., path] = paths
        && inputs.len() == 3
        && let Err(error) =
            Destination::new(path, inputs).and_then(|file| report.write(&file, is_xml))
    {
        report = Report::from(Err(error));
    }
    report.announce()
}

/// Reports a mistake in a command line that asks for testlib's protocol.
pub(crate) fn fail_on_bad_usage(error: &clap::Error) -> Option<Outcome> {
    let is_asked = std::env::args_os().any(|arg| arg == "--testlib");
    (is_asked && error.use_stderr()).then(|| {
        let message = error.to_string();
        let cause = message
            .lines()
            .next()
            .unwrap_or_default()
            .trim_start_matches("error: ");
        Outcome::Protocol(Report::from(Err(anyhow!("{cause}"))).announce())
    })
}

fn rule(paths: &[&Path], no_worse: bool) -> anyhow::Result<Ruling> {
    let (&[map, plan, answer] | &[map, plan, answer, _]) = paths else {
        bail!("expected the arguments MAP PLAN ANSWER [REPORT [-appes]]");
    };
    let case = TestCase::open(map, no_worse.then_some(answer))?;
    Ok(match input::open(Some(plan)) {
        Ok(plan) => case.rule(&plan),
        // The contestant's program should have written this file, so this is the contestant's fault.
        Err(error) => Ruling::WrongFormat(one_line(&error)),
    })
}

/// A ruling in testlib's terms.
struct Report {
    exit_code: u8,
    prefix: &'static str,
    xml_outcome: &'static str,
    reason: String,
}

impl From<anyhow::Result<Ruling>> for Report {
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

impl Report {
    /// Shows the ruling, and gives the exit code.
    fn announce(&self) -> u8 {
        message::plain(format_args!("{} {}", self.prefix, self.reason));
        self.exit_code
    }

    fn write(&self, file: &Destination, is_xml: bool) -> anyhow::Result<()> {
        let text = if is_xml {
            let (outcome, reason) = (self.xml_outcome, escape::markup(&self.reason));
            format!(
                r#"<?xml version="1.0" encoding="utf-8"?><result outcome="{outcome}">{reason}</result>"#
            )
        } else {
            self.reason.clone()
        };
        file.write(|out| Ok(writeln!(out, "{text}")?))
    }
}

fn one_line(error: &anyhow::Error) -> String {
    printable(&format!("{error:#}")).into_owned()
}
