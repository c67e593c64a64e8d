//! An anytime algorithm portfolio: which methods run, for how long, and when the search ends.
//!
//! C. P. Gomes and B. Selman, "Algorithm portfolios", Artificial Intelligence 126, 2001.
//!
//! The methods are independent, and share results only through the [`Search`]. They take turns in
//! *cycles*, and a cycle's length is a fixed fraction of the work done so far. So good plans come
//! early, and no method needs to know how long the search will last. The [`primal`] methods look
//! for plans. [`shares`] divides each cycle among them, and [`patience`] stops them when they no
//! longer improve the plan. The [`dual`] methods, which raise the bound, continue while a proof
//! seems possible.

mod dual;
mod patience;
mod primal;
mod shares;

use self::dual::DualMethods;
use self::patience::Patience;
use self::primal::PrimalMethods;
use super::search::Search;
use super::tuning::portfolio as tuning;
use super::work::Work;

pub(super) fn run(search: &mut Search) {
    let kills = search.incumbent().kills().len().max(1) as Work;
    let (mut primal, mut dual) = (PrimalMethods::default(), DualMethods::default());
    let mut patience = Patience::new(search);
    while search.is_open() && !patience.has_run_out(search) {
        let cycle = (tuning::CYCLE_SHARE * patience.work() as f64) as Work;
        let cycle = cycle.max(tuning::FIRST_CYCLE_PER_KILL * kills);
        let before = search.budget.spent();
        primal.cycle(cycle.min(search.budget.left()), search);
        // Record at least `cycle` work even if no method ran. Otherwise cycles would not grow.
        patience.record(cycle.max(search.budget.spent() - before), search);
        dual.cycle(cycle, patience.work(), search);
    }
    dual.finish(search);
}
