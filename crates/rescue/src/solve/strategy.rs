//! Which methods run, in what order, and for how long.
//!
//! 1. A short annealing finds a fair plan.
//! 2. If the weapons are many for the zombies on the route, one-lap plans get a start too.
//! 3. Prices raise the lower bound.
//! 4. The exact search runs: long if the weapons that matter are few, and otherwise for its bound.
//! 5. What is left goes to the heuristic that did better.
//!
//! Each step is skipped once the best plan meets the bound, except that the exact search still
//! tries to prove the tie-breaks. Every share is of the effort that is left at the time.

use super::anneal::Annealing;
use super::floor::Floor;
use super::ledger::{Ledger, Work};
use super::lineages::Lineages;
use super::network::Charter;
use super::one_lap::Market;
use super::survey::{PARTS, Survey};
use super::{bound, exact};

/// The zombies off the best route that the annealing may use. More would mostly slow its scouts.
const ANNEALED_ZOMBIES: usize = 2000;

/// One trial of the annealing takes at most this part of the whole effort: in its first two short
/// passes, and later.
const TRIALS_IN_SHORT_PASS: Work = 1200;
const TRIALS_IN_LONG_PASS: Work = 100;

/// One-lap plans are tried if the arsenal has a weapon for every two kills.
const KILLS_PER_WEAPON: usize = 2;

/// The exact search usually ends with this many weapons, or on a route of this many kills.
const FEW_WEAPONS: usize = 12;
const FEW_KILLS: usize = 40;

/// With more weapons than this it does not even raise the bound.
const MANY_WEAPONS: usize = 32;

const ONE_LAP_OPENING_SHARE: f64 = 0.15;
const BOUND_SHARE: f64 = 0.05;
const PROOF_SHARE: f64 = 0.8;
const EXACT_BOUND_SHARE: f64 = 0.03;
const ONE_LAP_SHARE: f64 = 0.92;
const ANNEALING_OPENING_SHARE: f64 = 0.2;

/// No heuristic gets more work than this for each kill, so that a small map is soon done with.
const MAX_WORK_PER_KILL: Work = 200_000_000;

pub(super) fn search(floor: &Floor, plain: &Survey, ledger: &mut Ledger) {
    let strategy = Strategy { floor, plain };
    strategy.anneal_briefly(ledger);
    strategy.anneal_briefly(ledger);
    let one_lap = strategy.open_one_lap(ledger);
    if ledger.is_open() {
        bound::raise(floor, plain, BOUND_SHARE, ledger);
    }
    strategy.search_exactly(ledger);
    let most_work = MAX_WORK_PER_KILL * ledger.best().kills().len() as Work;
    let is_polishing = one_lap.is_some();
    if let Some(mut lineages) = one_lap {
        lineages.run(ledger.allow(ONE_LAP_SHARE).at_most(most_work), ledger);
    }
    if let Some(mut lineages) = strategy.annealing(TRIALS_IN_LONG_PASS, !is_polishing, ledger) {
        if is_polishing {
            lineages.admit(ledger.best().clone());
        } else {
            lineages.open(
                ledger.allow(ANNEALING_OPENING_SHARE).at_most(most_work / 4),
                ledger,
            );
        }
        lineages.run(ledger.allow(1.0).at_most(most_work), ledger);
    }
}

#[derive(Clone, Copy)]
struct Strategy<'a> {
    floor: &'a Floor<'a>,
    plain: &'a Survey,
}

impl Strategy<'_> {
    /// An annealing about the best plan, with trials short enough for `trials` to fit the effort.
    fn annealing(
        self,
        trials: Work,
        afresh: bool,
        ledger: &mut Ledger,
    ) -> Option<Lineages<Annealing>> {
        let best = ledger.is_open().then(|| ledger.best().clone())?;
        let survey = self.plain;
        let origin = if afresh {
            survey.cheapest_route(self.floor)
        } else {
            best.clone()
        };
        let charter = Charter {
            floor: self.floor,
            survey,
        };
        let network = charter.one_way(&origin, ANNEALED_ZOMBIES, ledger);
        Annealing::new(
            network,
            origin,
            &best,
            self.plain.cheapest() / PARTS,
            ledger.whole_budget() / trials,
        )
        .map(Lineages::new)
    }

    /// One round of trials. The temperature goes by the best plan, so a second round is cooler.
    fn anneal_briefly(self, ledger: &mut Ledger) {
        if let Some(mut lineages) = self.annealing(TRIALS_IN_SHORT_PASS, false, ledger) {
            lineages.open(ledger.allow(1.0).at_most(1), ledger);
        }
    }

    /// The one-lap lineages, if they were worth trying and beat the annealing.
    fn open_one_lap(self, ledger: &mut Ledger) -> Option<Lineages<Market>> {
        let (weapons, kills) = (
            self.floor.map().arsenal().weapons().len(),
            ledger.best().kills().len(),
        );
        if !ledger.is_open() || weapons <= FEW_WEAPONS || weapons * KILLS_PER_WEAPON < kills {
            return None;
        }
        let annealed = ledger.best_total();
        let mut lineages = Lineages::new(Market::new(self.floor, self.plain, ledger));
        let most_work = MAX_WORK_PER_KILL / 20 * kills as Work;
        lineages.open(
            ledger.allow(ONE_LAP_OPENING_SHARE).at_most(most_work),
            ledger,
        );
        (ledger.best_total() < annealed).then_some(lineages)
    }

    fn search_exactly(self, ledger: &mut Ledger) {
        if ledger.has_effort_left()
            && !ledger.are_tie_breaks_proven()
            && let Some(mut search) = exact::Search::new(self.floor, self.plain, ledger)
        {
            let is_short = ledger.best().kills().len() <= FEW_KILLS;
            let share = match search.weapons() {
                ..=FEW_WEAPONS => PROOF_SHARE,
                ..=MANY_WEAPONS if is_short && !ledger.is_optimal() => PROOF_SHARE,
                ..=MANY_WEAPONS => EXACT_BOUND_SHARE,
                _ if is_short => EXACT_BOUND_SHARE,
                _ => return,
            };
            search.run(ledger.allow(share), ledger);
        }
    }
}
