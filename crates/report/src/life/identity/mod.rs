//! Writes the result of identifying a pattern, as JSON and as text.

mod ash;
mod statistics;

use std::collections::BTreeMap;
use std::io::{self, Write};

use parlor_life::Rule;
use parlor_life::census::{Apgcode, Ash, Identity, Limit, Motion, has_apgcodes};
use parlor_life::pattern::Pattern;
use serde::{Serialize, Serializer};

use self::ash::IdentityAsh;
use self::statistics::IdentityStatistics;
use crate::Report;
use crate::life::map_of;
use crate::noun::counted;

/// A label in the text, and its value. A row without a value is left out.
type Row = (&'static str, Option<String>);

/// How a pattern behaves. Keys that do not apply are null. The input pattern is generation 0.
#[derive(Debug, Default, Serialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
pub struct IdentityReport {
    kind: PatternKind,
    /// The pattern's period. For a growing pattern other than a gun, the period of the changes in its
    /// population.
    period: Option<u32>,
    /// How many cells the pattern moves to the right and down in one period.
    displacement: Option<[i32; 2]>,
    /// A spaceship's speed, such as `c/4 diagonal`.
    speed: Option<String>,
    /// A spaceship's direction, such as `south-east`. North is up.
    direction: Option<String>,
    /// The pattern's code in Catagolue, the online list of Life objects. Null for a huge pattern,
    /// and in a family of rules that has no codes.
    apgcode: Option<String>,
    /// The pattern's common name, if it is well known.
    name: Option<String>,
    /// The first generation from which the population repeats.
    settles_at: Option<u32>,
    /// The first generation from which the pattern is empty, or consists only of its final objects.
    lifespan: Option<u32>,
    #[serde(flatten)]
    ash: IdentityAsh,
    #[serde(flatten)]
    statistics: IdentityStatistics,
    /// The number of live cells that a growing pattern gains in each period, on average.
    #[serde(serialize_with = "whole_if_possible")]
    gain: Option<f64>,
    /// Whether the pattern is proven to grow for ever. If false, the growth was only observed.
    proven: Option<bool>,
    /// For a pattern that grows, does not repeat or is undecided, the last generation computed.
    generation: Option<u32>,
    /// For an undecided pattern, the limit that was reached.
    limit: Option<IdentityLimit>,
    /// The rule, as Golly writes it.
    rule: String,
    #[serde(skip)]
    is_too_large: bool,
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
    DoesNotRepeat,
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
            ash: IdentityAsh::new(identity, pattern.rule()),
            rule: pattern.spelled_rule(),
            ..Self::default()
        };
        match identity {
            Identity::Periodic {
                motion,
                apgcode,
                statistics,
                ..
            } => {
                report.kind = match motion.period() {
                    _ if motion.is_spaceship() => PatternKind::Spaceship,
                    1 => PatternKind::StillLife,
                    _ => PatternKind::Oscillator,
                };
                report.set_motion(*motion);
                report.is_too_large = apgcode.is_none() && has_apgcodes(pattern);
                report.apgcode = apgcode.as_ref().map(Apgcode::to_string);
                let name = apgcode.as_ref().and_then(|code| code.name(pattern.rule()));
                report.name = name.map(String::from);
                report.statistics = statistics.as_deref().map(Into::into).unwrap_or_default();
            }
            Identity::Dies { at, .. } => {
                report.kind = PatternKind::Dies;
                (report.settles_at, report.lifespan) = (Some(*at), Some(*at));
            }
            Identity::Settles { at, lifespan, .. } => {
                report.kind = PatternKind::Settles;
                (report.settles_at, report.lifespan) = (Some(*at), Some(*lifespan));
            }
            Identity::BecomesPeriodic {
                at,
                lifespan,
                motion,
                ..
            } => {
                report.kind = PatternKind::Settles;
                (report.settles_at, report.lifespan) = (Some(*at), Some(*lifespan));
                report.set_motion(*motion);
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

    fn set_motion(&mut self, motion: Motion) {
        self.period = Some(motion.period());
        self.displacement = Some(motion.displacement().into());
        (self.speed, self.direction) = (motion.speed(), motion.direction());
    }

    /// Builds the report for a pattern that has another shape after `period` generations.
    pub(super) fn without_period(period: u32, pattern: &Pattern) -> Self {
        Self {
            kind: PatternKind::DoesNotRepeat,
            generation: Some(period),
            rule: pattern.spelled_rule(),
            ..Self::default()
        }
    }

    /// Whether the pattern does not repeat after the period that was asked for.
    pub fn lacks_the_period(&self) -> bool {
        matches!(self.kind, PatternKind::DoesNotRepeat)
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
}

/// Writes 5 and not 5.0, so that a program can read the usual gains as integers.
#[expect(clippy::ref_option, reason = "serde needs this signature")]
fn whole_if_possible<S: Serializer>(number: &Option<f64>, out: S) -> Result<S::Ok, S::Error> {
    match *number {
        Some(number) if number.fract() == 0.0 => out.serialize_u64(number as u64),
        number => number.serialize(out),
    }
}

pub(super) fn counts(ash: &Ash) -> BTreeMap<String, u64> {
    map_of(ash.iter().map(|(code, &count)| (code.to_string(), count)))
}

pub(super) fn names<'a>(
    codes: impl Iterator<Item = &'a Apgcode>,
    rule: &Rule,
) -> BTreeMap<String, String> {
    map_of(codes.filter_map(|code| Some((code.to_string(), code.name(rule)?.to_owned()))))
}

impl Report for IdentityReport {
    fn write_text(&self, out: &mut dyn Write) -> io::Result<()> {
        let reached = self.generation.unwrap_or_default();
        let kind = match self.kind {
            PatternKind::StillLife => "still life",
            PatternKind::Oscillator => "oscillator",
            PatternKind::Spaceship => "spaceship",
            PatternKind::Dies => "dies",
            PatternKind::Settles => "settles",
            PatternKind::Grows => "grows",
            PatternKind::DoesNotRepeat => &format!("does not repeat after {reached} generations"),
            PatternKind::Undecided => "undecided",
        };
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
        let too_large = self.is_too_large.then(|| "none: it is too large".into());
        let moves = self.displacement.filter(|&step| step != [0, 0]);
        let moves = moves.map(|[x, y]| format!("({x}, {y}) in each period"));
        let gains = self.gain.map(|gain| {
            let noun = if gain == 1.0 { "cell" } else { "cells" };
            format!("{gain} {noun} in each period")
        });
        let lifespan = self
            .lifespan
            .filter(|_| matches!(self.kind, PatternKind::Settles));
        let rows = [
            ("kind", Some(kind.to_owned())),
            ("name", self.name.clone()),
            ("apgcode", self.apgcode.clone().or(too_large)),
            ("period", self.period.map(|period| period.to_string())),
            ("speed", self.speed.clone()),
            ("moves", moves),
            ("direction", self.direction.clone()),
            ("at", self.settles_at.map(|at| format!("generation {at}"))),
            (
                "lifespan",
                lifespan.map(|count| counted(count, "generation")),
            ),
            ("gains", gains),
            ("growth", self.proven.map(evidence)),
            ("reached", self.limit.map(limit)),
        ];
        // The ash of a single periodic object would only repeat the rows above.
        let is_its_own_ash = self.period.is_some() && self.ash.is_one_object();
        let ash = self.ash.rows().filter(|_| !is_its_own_ash);
        let rows =
            (rows.into_iter().chain(self.statistics.rows())).chain(ash.into_iter().flatten());
        for (label, value) in rows {
            for (index, line) in value.iter().flat_map(|value| value.lines()).enumerate() {
                writeln!(out, "{:<12}{line}", if index == 0 { label } else { "" })?;
            }
        }
        writeln!(out, "rule        {}", self.rule)
    }
}
