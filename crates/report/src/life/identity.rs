//! Writes the result of identifying a pattern, as JSON and as text.

use std::cmp::Reverse;
use std::collections::BTreeMap;
use std::io::{self, Write};

use parlor_life::census::{Apgcode, Ash, Identity, Limit};
use parlor_life::pattern::Pattern;
use serde::Serialize;

use crate::Report;
use crate::noun::counted;

/// How a pattern behaves. Keys that do not apply are null. The input pattern is generation 0.
#[derive(Debug, Default, Serialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
pub struct IdentityReport {
    kind: PatternKind,
    /// The pattern's period. For a growing pattern, the period of the changes in its population.
    period: Option<u32>,
    /// How many cells the pattern moves to the right and down in one period.
    displacement: Option<[i32; 2]>,
    /// A spaceship's speed, such as `c/4 diagonal`.
    speed: Option<String>,
    /// The pattern's code in Catagolue, the online list of Life objects. Null for a huge pattern.
    apgcode: Option<String>,
    /// The pattern's common name, if it is well known.
    name: Option<String>,
    /// The first generation from which the population repeats.
    settles_at: Option<u32>,
    /// The objects that remain after the pattern settles: the count of each, by apgcode.
    ash: Option<BTreeMap<String, u64>>,
    /// The common names of the well-known objects in `ash`, by apgcode.
    names: Option<BTreeMap<String, String>>,
    /// The number of live cells that a growing pattern gains in each period.
    gain: Option<u32>,
    /// Whether the pattern is proven to grow for ever. If false, the growth was only observed.
    proven: Option<bool>,
    /// For a growing or undecided pattern, the last generation that was computed.
    generation: Option<u32>,
    /// For an undecided pattern, the limit that was reached.
    limit: Option<IdentityLimit>,
    /// The rule, as Golly writes it.
    rule: String,
}

#[derive(Clone, Copy, Debug, Default, Serialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
#[serde(rename_all = "snake_case")]
enum PatternKind {
    StillLife,
    Oscillator,
    Spaceship,
    Dies,
    Settles,
    Grows,
    #[default]
    Undecided,
}

#[derive(Clone, Copy, Debug, Serialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
#[serde(rename_all = "snake_case")]
enum IdentityLimit {
    Generations,
    Work,
    Size,
    Stopped,
}

impl IdentityReport {
    pub(super) fn new(identity: &Identity, pattern: &Pattern) -> Self {
        let mut report = Self {
            rule: pattern.spelled_rule(),
            ..Self::default()
        };
        match identity {
            Identity::Periodic {
                motion, apgcode, ..
            } => {
                report.kind = match motion.period() {
                    _ if motion.is_spaceship() => PatternKind::Spaceship,
                    1 => PatternKind::StillLife,
                    _ => PatternKind::Oscillator,
                };
                report.period = Some(motion.period());
                report.displacement = Some(motion.displacement().into());
                report.speed = motion.speed();
                report.apgcode = apgcode.as_ref().map(Apgcode::to_string);
                report.name = apgcode.as_ref().and_then(Apgcode::name).map(String::from);
            }
            Identity::Dies { at, .. } => {
                (report.kind, report.settles_at) = (PatternKind::Dies, Some(*at));
            }
            Identity::Settles { at, ash, .. } => {
                (report.kind, report.settles_at) = (PatternKind::Settles, Some(*at));
                (report.ash, report.names) = (Some(counts(ash)), Some(names(ash.keys())));
            }
            Identity::Grows {
                period,
                gain,
                observed_to,
                is_proven,
                ..
            } => {
                report.kind = PatternKind::Grows;
                (report.period, report.gain) = (Some(*period), Some(*gain));
                (report.proven, report.generation) = (Some(*is_proven), Some(*observed_to));
            }
            Identity::Undecided {
                generation, limit, ..
            } => {
                report.generation = Some(*generation);
                report.limit = Some(match limit {
                    Limit::Generations => IdentityLimit::Generations,
                    Limit::Work => IdentityLimit::Work,
                    Limit::Size => IdentityLimit::Size,
                    _ => IdentityLimit::Stopped,
                });
            }
            _ => {}
        }
        report
    }

    /// Whether a limit was reached before there was an answer.
    pub fn is_undecided(&self) -> bool {
        self.limit.is_some()
    }

    /// Whether the pattern is undecided, and running more generations might give an answer.
    pub fn needs_more_generations(&self) -> bool {
        matches!(
            self.limit,
            Some(IdentityLimit::Generations | IdentityLimit::Work)
        )
    }

    /// Returns one line for each object that remains after the pattern settles, most common first.
    fn ash_lines(&self) -> Option<String> {
        let (mut objects, names): (Vec<_>, _) =
            (self.ash.as_ref()?.iter().collect(), self.names.as_ref()?);
        objects.sort_by_key(|&(_, count)| Reverse(count));
        let width = objects.first()?.1.to_string().len();
        let line = |(code, count): (&String, &u64)| match names.get(code) {
            Some(name) => format!("{count:>width$} {name} ({code})"),
            None => format!("{count:>width$} {code}"),
        };
        let lines: Vec<_> = objects.into_iter().map(line).collect();
        Some(lines.join("\n            "))
    }
}

pub(super) fn counts(ash: &Ash) -> BTreeMap<String, u64> {
    ash.iter()
        .map(|(code, &count)| (code.to_string(), count))
        .collect()
}

pub(super) fn names<'a>(codes: impl Iterator<Item = &'a Apgcode>) -> BTreeMap<String, String> {
    codes
        .filter_map(|code| Some((code.to_string(), code.name()?.to_owned())))
        .collect()
}

impl Report for IdentityReport {
    fn write_text(&self, out: &mut dyn Write) -> io::Result<()> {
        let kind = match self.kind {
            PatternKind::StillLife => "still life",
            PatternKind::Oscillator => "oscillator",
            PatternKind::Spaceship => "spaceship",
            PatternKind::Dies => "dies",
            PatternKind::Settles => "settles",
            PatternKind::Grows => "grows",
            PatternKind::Undecided => "undecided",
        };
        let reached = self.generation.unwrap_or_default();
        let evidence = |is_proven| match is_proven {
            true => "proven".to_owned(),
            false => format!("observed to generation {reached}, not proven"),
        };
        let limit = |limit| match limit {
            IdentityLimit::Generations => format!("generation {reached}, the limit"),
            IdentityLimit::Work => format!("generation {reached}, at the limit on work"),
            IdentityLimit::Size => format!("generation {reached}, at the limit on size"),
            IdentityLimit::Stopped => format!("generation {reached}, where it was stopped"),
        };
        let too_large = self.displacement.map(|_| "none: it is too large".into());
        let moves = self.displacement.filter(|&step| step != [0, 0]);
        let moves = moves.map(|[x, y]| format!("({x}, {y}) in each period"));
        let gains = self
            .gain
            .map(|gain| counted(gain, "cell") + " in each period");
        for (label, value) in [
            ("kind", Some(kind.to_owned())),
            ("name", self.name.clone()),
            ("apgcode", self.apgcode.clone().or(too_large)),
            ("period", self.period.map(|period| period.to_string())),
            ("speed", self.speed.clone()),
            ("moves", moves),
            ("at", self.settles_at.map(|at| format!("generation {at}"))),
            ("ash", self.ash_lines()),
            ("gains", gains),
            ("growth", self.proven.map(evidence)),
            ("reached", self.limit.map(limit)),
        ] {
            if let Some(value) = value {
                writeln!(out, "{label:<12}{value}")?;
            }
        }
        writeln!(out, "rule        {}", self.rule)
    }
}
