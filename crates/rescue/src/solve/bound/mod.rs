//! A lower bound that charges for coming back to a weapon.
//!
//! Call the kills made with one weapon, without letting go of it, a *run*. In a real plan:
//!
//! - each weapon has at most one run in the first lap;
//! - each run in a later lap follows a swap past that weapon, which costs 2.
//!
//! Give every weapon a price of 0 or more. Charge a route the weapon's price for each first-lap
//! run and 2 for each later run, then refund every price once. No real plan is charged more than
//! its score, so the cheapest route under these charges is a lower bound, whatever the prices. This
//! is Lagrangian relaxation of the first rule.
//!
//! [`prices`] looks for good prices on a part of the map, and proves nothing. [`certify`] then finds
//! the cheapest route on the whole map, in whole numbers.

mod certify;
mod prices;

use super::ledger::Ledger;
use super::network::Charter;
use super::survey::PARTS;
use crate::ENERGY;

/// The zombies that prices are tuned on.
const MAX_ZOMBIES: usize = 80_000;

/// The dearest price, in points. Any cap is valid, and this one bounds the queue of [`certify`].
const MAX_PRICE: f32 = ENERGY as f32;

/// Raises the ledger's bound. Tuning the prices takes at most `share` of the effort that is left.
pub(super) fn raise(charter: Charter, share: f64, ledger: &mut Ledger) {
    let Charter {
        floor,
        survey: plain,
    } = charter;
    let network = charter.one_way(&plain.cheapest_route(floor), MAX_ZOMBIES, ledger);
    let sees_most = floor.zombies().nth(4 * MAX_ZOMBIES).is_none();
    let tuned = prices::tune(&network, sees_most, share, ledger);
    let mut prices = vec![0; floor.map().arsenal().weapons().len()];
    for (weapon, price) in network.weapons.iter().zip(tuned) {
        prices[weapon.index()] = (price * PARTS as f32).round() as u32;
    }
    if ledger.is_open() {
        certify::certify(floor, plain, &prices, ledger);
    }
}
