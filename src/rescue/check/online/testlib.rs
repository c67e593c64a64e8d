//! A checker as the testlib library makes them.

use std::path::Path;

use anyhow::bail;
use parlor_text::printable;

use super::ruling::{Ruling, TestCase};
use super::write_line;
use crate::input::Input;
use crate::{escape, message};

/// The exit code. Our own errors have one too, since the usual 2 would blame the contestant.
pub(super) fn run(paths: &[&Path], no_worse: bool, is_xml: bool) -> u8 {
    let mut report = Report::from(rule(paths, no_worse));
    if let [_, _, _, path] = paths
        && let Err(error) = report.write(path, is_xml)
    {
        report = Report::from(Err(error));
    }
    message::plain(format_args!("{} {}", report.prefix, report.reason));
    report.exit_code
}

fn rule(paths: &[&Path], no_worse: bool) -> anyhow::Result<Ruling> {
    let (&[map, plan, answer] | &[map, plan, answer, _]) = paths else {
        bail!("expected the arguments MAP PLAN ANSWER [REPORT [-appes]]");
    };
    let case = TestCase::open(map, no_worse.then_some(answer))?;
    Ok(match Input::open(Some(plan)) {
        Ok(plan) => case.rule(&plan),
        // The contestant's program was to write this file.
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
    fn write(&self, path: &Path, is_xml: bool) -> anyhow::Result<()> {
        if !is_xml {
            return write_line(path, &self.reason);
        }
        let (outcome, reason) = (self.xml_outcome, escape::markup(&self.reason));
        let result = format!(r#"<result outcome="{outcome}">{reason}</result>"#);
        write_line(
            path,
            &format!(r#"<?xml version="1.0" encoding="utf-8"?>{result}"#),
        )
    }
}

fn one_line(error: &anyhow::Error) -> String {
    printable(&format!("{error:#}")).into_owned()
}
