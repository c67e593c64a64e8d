//! Lists checkouts by a depth-first search that never reaches a dead end.
//!
//! The darts before the last are the *lead-up*. If their order does not matter, they are generated
//! in the order of [`Bed::all`]. A table is computed first. For each number of remaining darts and
//! points, it holds the last bed in that order with which those darts can begin. So the search
//! enters only branches that contain a route, and the time between two routes stays short even if
//! routes are rare.

use std::cmp::Reverse;
use std::iter;
use std::sync::Arc;

use super::checkouts::Checkouts;
use crate::{Bed, Route};

pub(super) fn routes(checkouts: Checkouts, score: u32) -> impl Iterator<Item = Route> {
    let table = Arc::new(Completions::new(checkouts, score));
    let mut last_darts: Vec<Bed> = checkouts.last_darts().collect();
    last_darts.retain(|last| last.points() <= score);
    last_darts.sort_by_key(|last| Reverse(last.points()));

    let endings = (0..checkouts.darts)
        .flat_map(move |darts| iter::repeat(darts).zip(last_darts.clone()))
        .filter(move |&(darts, last)| darts > 0 || checkouts.opens(last));
    endings.flat_map(move |(darts, last)| {
        let whole = Rest {
            darts,
            points: score - last.points(),
            needs_opener: darts > 0,
        };
        Walk::new(Arc::clone(&table), whole).map(move |mut beds| {
            // Move a dart that meets the in rule (a double, under double-in) to the front. The
            // route is then legal in the printed order.
            if let Some(opener) = beds.iter().position(|&bed| checkouts.opens(bed)) {
                beds[..=opener].rotate_right(1);
            }
            beds.push(last);
            Route::new(beds)
        })
    })
}

/// The number of darts and points that the search must still choose. It excludes the final dart.
#[derive(Clone, Copy)]
struct Rest {
    darts: u32,
    points: u32,
    needs_opener: bool,
}

/// A lookup table with one entry for each [`Rest`] (remaining darts and points). Several beds can
/// begin a solution, and the entry is the last of them in [`Bed::all`]. `None` means no solution.
struct Completions {
    checkouts: Checkouts,
    beds: Vec<Bed>,
    score: u32,
    latest_first: Vec<Option<Bed>>,
}

impl Completions {
    fn new(checkouts: Checkouts, score: u32) -> Self {
        let mut table = Self {
            checkouts,
            beds: checkouts.rules.beds().collect(),
            score,
            latest_first: Vec::new(),
        };
        for darts in 0..checkouts.darts {
            for points in 0..=score {
                for needs_opener in [false, true] {
                    let latest = table.find_latest_first(Rest {
                        darts,
                        points,
                        needs_opener,
                    });
                    table.latest_first.push(latest);
                }
            }
        }
        table
    }

    fn find_latest_first(&self, rest: Rest) -> Option<Bed> {
        let mut latest_to_earliest = self.beds.iter().rev().copied();
        if rest.darts == 0 {
            // No darts remain. If no points remain either, store the last bed of all. Then the test
            // `latest >= bed` in `after` passes for every bed.
            latest_to_earliest.find(|_| rest.points == 0 && !rest.needs_opener)
        } else {
            latest_to_earliest.find(|&bed| self.after(rest, bed).is_some())
        }
    }

    fn latest_first(&self, rest: Rest) -> Option<Bed> {
        let cell = rest.darts * (self.score + 1) + rest.points;
        self.latest_first[2 * cell as usize + usize::from(rest.needs_opener)]
    }

    /// Subtracts one dart in `bed` from `rest`. Returns `None` if the remainder has no solution.
    fn after(&self, rest: Rest, bed: Bed) -> Option<Rest> {
        let next = Rest {
            darts: rest.darts - 1,
            points: rest.points.checked_sub(bed.points())?,
            needs_opener: rest.needs_opener && !self.checkouts.opens(bed),
        };
        let latest = self.latest_first(next)?;
        let can_follow = if self.checkouts.is_ordered {
            !next.needs_opener
        } else {
            latest >= bed
        };
        can_follow.then_some(next)
    }
}

/// Iterates over all lists of beds with a given number of darts and total points (a [`Rest`]).
struct Walk {
    table: Arc<Completions>,
    /// The stack of the search. Each entry has the index in `table.beds` of a chosen bed, and the
    /// darts and points that remained before that bed was chosen.
    placed: Vec<(usize, Rest)>,
    is_done: bool,
}

impl Walk {
    fn new(table: Arc<Completions>, whole: Rest) -> Self {
        let mut walk = Self {
            is_done: table.latest_first(whole).is_none(),
            placed: Vec::new(),
            table,
        };
        if !walk.is_done {
            walk.complete(whole, 0);
        }
        walk
    }

    /// Finds the first list of beds that uses exactly the darts and points of `rest`, and pushes it
    /// onto `placed`. Its first bed has index `from` or higher. Returns false if there is none.
    fn complete(&mut self, mut rest: Rest, mut from: usize) -> bool {
        while rest.darts > 0 {
            let mut beds = self.table.beds.iter().enumerate().skip(from);
            let Some((index, next)) =
                beds.find_map(|(index, &bed)| Some((index, self.table.after(rest, bed)?)))
            else {
                return false;
            };
            self.placed.push((index, rest));
            rest = next;
            from = if self.table.checkouts.is_ordered {
                0
            } else {
                index
            };
        }
        true
    }

    fn advance(&mut self) {
        while let Some((index, rest)) = self.placed.pop() {
            if self.complete(rest, index + 1) {
                return;
            }
        }
        self.is_done = true;
    }
}

impl Iterator for Walk {
    type Item = Vec<Bed>;

    fn next(&mut self) -> Option<Vec<Bed>> {
        if self.is_done {
            return None;
        }
        let mut beds = Vec::with_capacity(self.placed.len() + 1);
        beds.extend(self.placed.iter().map(|&(index, _)| self.table.beds[index]));
        self.advance();
        Some(beds)
    }
}
