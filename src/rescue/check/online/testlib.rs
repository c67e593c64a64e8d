//! A checker that behaves like those written with the testlib library.

use std::path::Path;

use anyhow::{anyhow, bail};
use parlor_report::escape;
use parlor_text::printable;

use super::Args;
use super::ruling::{Ruling, TestCase};
use crate::input;
use crate::message;
use crate::outcome::Outcome;
use crate::output::Destination;

/// Returns the exit code. Our own errors give code 3, because code 2 blames the contestant.
pub(super) fn run(paths: &[&Path], args: &Args) -> u8 {
    let mut report = Report::new(rule(paths, args.no_worse));
    if let &[map, plan, answer, path] = paths {
        let text = report.file_text(args.appes.is_some());
        let file = Destination::new(path, &[map, plan, answer]);
        if let Err(error) = file.and_then(|file| file.write(|out| Ok(writeln!(out, "{text}")?))) {
            report = Report::new(Err(error));
        }
    }
    report.announce()
}

/// If the command line has `--testlib`, reports clap's usage `error` in testlib's format.
pub(crate) fn fail_on_bad_usage(error: &clap::Error) -> Option<Outcome> {
    let is_asked = std::env::args_os().any(|arg| arg == "--testlib");
    (is_asked && error.use_stderr()).then(|| {
        let message = error.to_string();
        let first_line = message.lines().next().unwrap_or_default();
        let cause = first_line.trim_start_matches("error: ");
        Outcome::Protocol(Report::new(Err(anyhow!("{cause}"))).announce())
    })
}

fn rule(paths: &[&Path], no_worse: bool) -> anyhow::Result<(Ruling, String)> {
    let (&[map, plan, answer] | &[map, plan, answer, _]) = paths else {
        bail!("expected the arguments MAP PLAN ANSWER [REPORT [-appes]]");
    };
    let case = TestCase::open(map, no_worse.then_some(answer))?;
    Ok(match input::open(Some(plan)) {
        Ok(plan) => case.rule(&plan),
        // The contestant's program should have written this file, so this is the contestant's fault.
        Err(error) => (Ruling::WrongFormat, one_line(&error)),
    })
}

/// A verdict, with the exit code and the words that testlib uses for it.
struct Report {
    exit_code: u8,
    prefix: &'static str,
    xml_outcome: &'static str,
    reason: String,
}

impl Report {
    fn new(ruling: anyhow::Result<(Ruling, String)>) -> Self {
        let (exit_code, prefix, xml_outcome) = match ruling {
            Ok((Ruling::Accepted(_), _)) => (0, "ok", "accepted"),
            Ok((Ruling::WrongAnswer, _)) => (1, "wrong answer", "wrong-answer"),
            Ok((Ruling::WrongFormat, _)) => (2, "wrong output format", "presentation-error"),
            Err(_) => (3, "FAIL", "fail"),
        };
        let reason = ruling.map_or_else(|error| one_line(&error), |(_, reason)| reason);
        Self {
            exit_code,
            prefix,
            xml_outcome,
            reason,
        }
    }

    fn announce(&self) -> u8 {
        message::plain(format_args!("{} {}", self.prefix, self.reason));
        self.exit_code
    }

    fn file_text(&self, is_xml: bool) -> String {
        if !is_xml {
            return self.reason.clone();
        }
        let (outcome, reason) = (self.xml_outcome, escape::markup(&self.reason));
        let declaration = r#"<?xml version="1.0" encoding="utf-8"?>"#;
        format!(r#"{declaration}<result outcome="{outcome}">{reason}</result>"#)
    }
}

fn one_line(error: &anyhow::Error) -> String {
    printable(&format!("{error:#}")).into_owned()
}
