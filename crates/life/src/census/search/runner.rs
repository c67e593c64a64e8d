//! Runs one soup to its end, and finds the objects that it leaves behind (its ash).
//!
//! Under Conway's rule, nearly every soup finishes its [`Evolution`] on the fast board. Any other
//! soup continues in an [`Analysis`], which is slower but handles every case. A soup of a
//! Generations rule runs there from its start.
//!
//! Conway's rule does not explode, so a large or long-lived soup in that rule is a find. It gets
//! higher limits, and HashLife [skips](skip) most of its life.

use super::evolution::{Evolution, Exit, MAX_POPULATION};
use super::round::ROUND;
use super::skip;
use super::start::Start;
use crate::Rule;
use crate::apgcode::Apgcode;
use crate::census::fate::{Analysis, Fate};
use crate::census::growth::{EXPLOSIVE, Growing};
use crate::census::limits::{Limit, Limits, Poller, unless_too_large};
use crate::census::shape::Shape;
use crate::census::tally::{Code, Unsettled};

/// A soup runs on the fast board for at most this long. It then continues in a slower analysis.
const MAX_ARENA_GENERATIONS: u32 = 1 << 16;
const MAX_ANALYSIS_GENERATIONS: u32 = 1 << 17;
const MAX_ANALYSIS_WORK: u64 = 1 << 21;

/// An analysis with this much work takes about as long as it takes to start HashLife.
const BRIEF_WORK: u64 = 1 << 13;

/// A soup that [looks settled](skip) on HashLife gets this many times the limits on size and work.
const SKIPPED_SCALE: u32 = 8;

/// A pattern from a list gets this many times a soup's work for naming its growth. The user has
/// probably chosen it because it is interesting.
const PATTERN_EFFORT: u64 = 8;

/// What became of a soup.
pub(super) enum End {
    /// It settled or died in generation `by`, or possibly earlier unless `is_exact`.
    Settled { by: u32, is_exact: bool },
    /// It did not settle. The codes name its growth.
    Unsettled(Unsettled, Vec<Code>),
}

impl End {
    /// If `fate` says that the soup settles or dies, calls `found` for each of its objects, and
    /// returns its end. The analysis began in generation `now`.
    fn if_settled(fate: &Fate, now: u32, found: &mut dyn FnMut(&Apgcode)) -> Option<Self> {
        let at = match fate {
            Fate::Dies { at } => *at,
            Fate::Settles { at, settled } => {
                settled.codes().for_each(found);
                *at
            }
            Fate::Repeats { .. } | Fate::Grows { .. } => return None,
        };
        // If `at` is 0, the soup may have settled before the analysis began.
        Some(Self::Settled {
            by: now + at,
            is_exact: at > 0 || now == 0,
        })
    }

    fn exploded() -> Self {
        Self::Unsettled(Unsettled::Explodes, vec![Code::new(EXPLOSIVE)])
    }
}

pub(super) struct Runner {
    rule: Rule,
    pub(super) evolution: Evolution,
}

impl Runner {
    pub(super) fn new(rule: &Rule) -> Self {
        Self {
            rule: rule.clone(),
            evolution: Evolution::new(rule),
        }
    }

    pub(super) fn rule(&self) -> &Rule {
        &self.rule
    }

    /// Runs a soup. If it settles, calls `found` for each of its objects. The error is always
    /// [`Limit::Cancelled`].
    pub(super) fn run(
        &mut self,
        start: &Start,
        poller: &mut Poller,
        mut found: impl FnMut(&Apgcode),
    ) -> Result<End, Limit> {
        let evolution = &mut self.evolution;
        let has_exploded = match evolution.run(start, MAX_ARENA_GENERATIONS, poller)? {
            Exit::Exploded => true,
            Exit::Unfinished => evolution.arena.population() > MAX_POPULATION * start.scale,
            Exit::Asleep if evolution.take_objects(poller, &mut found)? => {
                let by = evolution.arena.last_awake();
                return Ok(End::Settled {
                    by,
                    is_exact: false,
                });
            }
            Exit::Asleep => {
                evolution.run(start, MAX_ARENA_GENERATIONS, poller)?;
                false
            }
        };
        // A random soup that fills the board is chaos. A designed pattern may well have some order.
        if has_exploded && start.is_random && self.rule != Rule::CONWAY {
            return Ok(End::exploded());
        }
        self.analyse(start, poller, &mut found)
    }

    /// Continues the soup from the board's current generation.
    fn analyse(
        &mut self,
        start: &Start,
        poller: &mut Poller,
        found: &mut dyn FnMut(&Apgcode),
    ) -> Result<End, Limit> {
        let (mut cells, mut now) = (self.cells(start), self.evolution.arena.generation());
        let mut limits = scaled_limits(start.scale);
        let classifier = &mut self.evolution.recogniser.classifier;
        if self.rule == Rule::CONWAY {
            let (work, higher) = (BRIEF_WORK, scaled_limits(start.scale * SKIPPED_SCALE));
            let brief = Analysis::new(classifier, &cells, false, Limits { work, ..limits });
            let fate = unless_too_large(brief.for_ash().fate(poller))?;
            if let Some(end) = fate.and_then(|fate| End::if_settled(&fate, now, found)) {
                return Ok(end);
            }
            if let Some((skipped, later)) =
                skip::until_nearly_settled(&cells, classifier.kernel(), higher, poller)?
            {
                (cells, now, limits) = (later, now + skipped, higher);
            }
        }
        let mut analysis = Analysis::new(classifier, &cells, start.is_odd, limits).for_ash();
        let fate = analysis.fate(poller);
        if let Some(end) = (fate.as_ref().ok()).and_then(|fate| End::if_settled(fate, now, found)) {
            return Ok(end);
        }
        let unless_named = match fate {
            Err(Limit::Cancelled) => return Err(Limit::Cancelled),
            Err(Limit::Size) if start.is_random && !start.fits_board() => {
                return Ok(End::exploded());
            }
            Err(Limit::Size) => End::exploded(),
            Ok(Fate::Grows { .. }) => End::Unsettled(Unsettled::Grows, Vec::new()),
            _ => End::Unsettled(Unsettled::Undecided, Vec::new()),
        };
        let (populations, last) = &analysis.into_history();
        let growing = Growing {
            first: if start.is_odd { last } else { &cells },
            last,
            populations,
            effort: if start.is_random { 1 } else { PATTERN_EFFORT },
        };
        let codes = growing.codes(&self.rule, classifier, poller)?;
        Ok(if codes.is_empty() {
            unless_named
        } else {
            End::Unsettled(Unsettled::Grows, codes)
        })
    }

    /// Returns the exact generation at which a soup settles. `by` is an upper bound on the result.
    ///
    /// The fast board does not record populations. So it runs until `lead` generations before `by`,
    /// and an `Analysis` runs the rest. If that was too late, `lead` is increased.
    pub(super) fn settles_at(
        &mut self,
        start: &Start,
        by: u32,
        poller: &mut Poller,
    ) -> Result<u32, Limit> {
        let (mut lead, limits) = (128, Limits::generations(Limits::MAX_GENERATIONS));
        loop {
            (self.evolution).run(start, by.saturating_sub(lead) / ROUND * ROUND, poller)?;
            let (cells, now) = (self.cells(start), self.evolution.arena.generation());
            let classifier = &mut self.evolution.recogniser.classifier;
            let mut analysis = Analysis::new(classifier, &cells, start.is_odd, limits).for_ash();
            match analysis.fate(poller) {
                Err(Limit::Cancelled) => return Err(Limit::Cancelled),
                Ok(Fate::Dies { at } | Fate::Settles { at, .. }) if at > 0 || now == 0 => {
                    return Ok(now + at);
                }
                // The analysis mistook a long period of growth for endless growth. Use the bound.
                _ if now == 0 => return Ok(by),
                _ => lead *= 4,
            }
        }
    }

    fn cells(&self, start: &Start) -> Shape {
        if start.fits_board() {
            self.evolution.cells()
        } else {
            start.cells()
        }
    }
}

/// Returns `scale` times the limits on size and work for the analysis of an ordinary soup.
fn scaled_limits(scale: u32) -> Limits {
    Limits {
        generations: MAX_ANALYSIS_GENERATIONS,
        work: MAX_ANALYSIS_WORK * u64::from(scale),
        population: MAX_POPULATION * scale,
    }
}
