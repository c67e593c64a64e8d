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
use super::ledger::{Allowance, Ledger, Work};
use super::lineages::Lineages;
use super::network::Charter;
use super::one_lap::Market;
use super::{bound, exact};

/// One-lap plans are tried if the arsenal has a weapon for every two kills.
const KILLS_PER_WEAPON: usize = 2;

/// The exact search usually ends with this many weapons, or on a route of this many kills.
const FEW_WEAPONS: usize = 12;
const FEW_KILLS: usize = 40;

/// With more weapons than this it does not even raise the bound of a long route.
const MANY_WEAPONS: usize = 32;

const ONE_LAP_OPENING_SHARE: f64 = 0.2;
const BOUND_SHARE: f64 = 0.04;
const PROOF_SHARE: f64 = 0.97;
const EXACT_BOUND_SHARE: f64 = 0.03;
const ONE_LAP_SHARE: f64 = 0.88;
const ANNEALING_OPENING_SHARE: f64 = 0.25;

/// The annealing starts this many more lineages in each later round.
const NEWCOMERS: usize = 2;

/// The length of an annealing trial. It is capped by the route, so that a small map is soon done.
#[derive(Clone, Copy)]
struct Pace {
    trials_in_budget: Work,
    most_per_kill: Work,
}

const BRIEF: Pace = Pace {
    trials_in_budget: 2000,
    most_per_kill: 100_000,
};
const POLISH: Pace = Pace {
    trials_in_budget: 400,
    most_per_kill: 500_000,
};
const THOROUGH: Pace = Pace {
    trials_in_budget: 56,
    most_per_kill: 4_000_000,
};

/// Many short trials beat a few long ones, once each is this long for every kill and weapon.
const THOROUGH_PER_KILL_AND_WEAPON: Work = 6000;

/// Nor does any heuristic get more work than this for each kill.
const MAX_WORK_PER_KILL: Work = 150_000_000;

impl Pace {
    fn trial_work(self, ledger: &Ledger) -> Work {
        let by_route = self.most_per_kill * kills(ledger);
        by_route.min(ledger.whole_budget() / self.trials_in_budget)
    }
}

/// `plain` has the plain survey.
pub(super) fn search(plain: Charter, ledger: &mut Ledger) {
    // The temperature goes by the best plan, so the second pass is cooler.
    anneal_briefly(plain, ledger);
    anneal_briefly(plain, ledger);
    let one_lap = open_one_lap(plain, ledger);
    if ledger.is_open() {
        bound::raise(plain, BOUND_SHARE, ledger);
    }
    // Every point gained here prunes the exact search.
    if ledger.is_open()
        && ledger.best().queue().len() <= FEW_WEAPONS
        && let Some(annealing) = Annealing::afresh(plain, POLISH.trial_work(ledger), ledger)
    {
        Lineages::new(annealing).open_one_round(ledger);
    }
    search_exactly(plain, ledger);

    if let Some(mut lineages) = one_lap {
        lineages.open(allow(ONE_LAP_OPENING_SHARE, ledger), ledger);
        lineages.improve(0, allow(ONE_LAP_SHARE, ledger), ledger);
        polish(plain, lineages, ledger);
    } else {
        anneal_thoroughly(plain, ledger);
    }
}

fn anneal_thoroughly(plain: Charter, ledger: &mut Ledger) {
    let weapons = ledger.best().queue().len().max(1) as Work;
    let enough = THOROUGH_PER_KILL_AND_WEAPON * kills(ledger) * weapons;
    if ledger.is_open()
        && let Some(annealing) =
            Annealing::afresh(plain, THOROUGH.trial_work(ledger).min(enough), ledger)
    {
        let mut lineages = Lineages::new(annealing.with_dial(plain.survey, ledger.best()));
        lineages.open(allow(ANNEALING_OPENING_SHARE, ledger), ledger);
        lineages.improve(NEWCOMERS, allow(1.0, ledger), ledger);
    }
}

fn anneal_briefly(plain: Charter, ledger: &mut Ledger) {
    if ledger.is_open()
        && let Some(annealing) = Annealing::of_best(plain, BRIEF.trial_work(ledger), ledger)
    {
        Lineages::new(annealing).open_one_round(ledger);
    }
}

/// The one-lap lineages, if they were worth trying and beat the annealing.
fn open_one_lap(plain: Charter, ledger: &mut Ledger) -> Option<Lineages<Market>> {
    let weapons = plain.floor.map().arsenal().weapons().len();
    let kills = ledger.best().kills().len();
    if !ledger.is_open() || weapons <= FEW_WEAPONS || weapons * KILLS_PER_WEAPON < kills {
        return None;
    }
    let annealed = ledger.best_total();
    let mut lineages = Lineages::new(Market::new(plain, ledger));
    lineages.open_one_round(ledger);
    (ledger.best_total() < annealed).then_some(lineages)
}

fn search_exactly(plain: Charter, ledger: &mut Ledger) {
    if ledger.has_effort_left()
        && !ledger.are_tie_breaks_proven()
        && let Some(search) = exact::Search::new(plain, ledger)
    {
        let is_short = ledger.best().kills().len() <= FEW_KILLS;
        let weapons = search.weapons();
        let is_in_reach = is_short && weapons <= MANY_WEAPONS && !ledger.is_optimal();
        if weapons <= FEW_WEAPONS || is_in_reach {
            search.run(ledger.allow(PROOF_SHARE), ledger);
        } else if weapons <= MANY_WEAPONS || is_short {
            search.run(ledger.allow(EXACT_BOUND_SHARE), ledger);
        }
    }
}

/// Annealing finds what beliefs cannot: changes to the first lap that suit the later ones.
fn polish(plain: Charter, lineages: Lineages<Market>, ledger: &mut Ledger) {
    if ledger.is_open()
        && let Some((market, entry)) = lineages.finish()
        && let plan = entry.as_ref()
        && let Some(annealing) = Annealing::new(
            market.surroundings(&entry),
            plan.clone(),
            plain.survey,
            plan,
            POLISH.trial_work(ledger),
        )
    {
        let mut lineages = Lineages::new(annealing);
        lineages.admit(plan.clone());
        lineages.improve(0, allow(1.0, ledger), ledger);
    }
}

/// A heuristic's share of the effort that is left.
fn allow(share: f64, ledger: &Ledger) -> Allowance {
    ledger
        .allow(share)
        .at_most((share * (MAX_WORK_PER_KILL * kills(ledger)) as f64) as Work)
}

/// A plan that walks round every zombie may still be beaten by one that does not.
fn kills(ledger: &Ledger) -> Work {
    ledger.best().kills().len().max(1) as Work
}
