//! The map as a graph of zombies.
//!
//! Between two kills Rick only walks, so all that matters of the floor is the number of steps.
//! A *stop* is a zombie, or Rick's start, or the end of the plan. A *leg* is a shortest walk from
//! one stop to another over free floor. A *choice* is a weapon that kills a stop's zombie.
//!
//! Stops are numbered in order of progress from Rick to Carl. The exact search needs every leg.
//! The heuristics use a *one-way* network, whose legs all lead to a higher number, so that one
//! sweep over the stops finds a best route.

mod chart;

use std::ops::Range;

pub(super) use self::chart::Charter;
use super::floor::Spot;
use super::itinerary::{Itinerary, Kill};
use super::jagged::Jagged;
use crate::WeaponId;

/// The stop where every route starts.
pub(super) const START: usize = 0;

#[derive(Clone, Copy, Debug)]
pub(super) struct Leg {
    pub(super) to: u32,
    pub(super) steps: u32,
}

#[derive(Clone, Copy, Debug)]
pub(super) struct Choice {
    /// An index into [`Network::weapons`].
    pub(super) weapon: u32,
    pub(super) shots: u32,
}

/// A way to go on firing the same weapon at the next stop.
#[derive(Clone, Copy, Debug)]
pub(super) struct Sequel {
    pub(super) leg: u32,
    pub(super) choice: u32,
}

/// Legs and choices are known by their places in `legs` and `choices`.
#[derive(Clone, Debug)]
pub(super) struct Network {
    pub(super) spots: Vec<Spot>,
    /// How far along each stop is, rising from 0 at the start to 1 at the end.
    pub(super) progress: Vec<f32>,
    /// The legs out of each stop.
    pub(super) legs: Jagged<Leg>,
    /// The choices at each stop. The first and last stops have none.
    pub(super) choices: Jagged<Choice>,
    pub(super) weapons: Vec<WeaponId>,
}

impl Network {
    pub(super) fn stops(&self) -> usize {
        self.spots.len()
    }

    /// The stop where every route ends.
    pub(super) fn end(&self) -> usize {
        self.stops() - 1
    }

    /// The stops that are zombies.
    pub(super) fn zombies(&self) -> Range<usize> {
        START + 1..self.end()
    }

    /// Legs and choices together, which is what a sweep costs.
    pub(super) fn size(&self) -> usize {
        self.legs.items().len() + self.choices.items().len()
    }

    /// How many stops are less far along than `progress`. The end never is.
    pub(super) fn stops_before(&self, progress: f32) -> usize {
        self.progress
            .partition_point(|&own| own < progress)
            .min(self.end())
    }

    /// How many choices belong to those stops.
    pub(super) fn choices_before(&self, progress: f32) -> usize {
        self.choices.places(self.stops_before(progress)).start
    }

    pub(super) fn choice(&self, place: usize) -> Choice {
        self.choices.items()[place]
    }

    pub(super) fn fewest_shots(&self, stop: usize) -> u32 {
        self.choices[stop]
            .iter()
            .map(|choice| choice.shots)
            .min()
            .unwrap_or(0)
    }

    /// For each leg of a one-way network, what taking it adds to the cheapest way to the end, if
    /// swaps are free. Counting only such extras keeps the numbers small on any length of route.
    pub(super) fn leg_extras(&self) -> Vec<u64> {
        let mut costs_from = vec![0; self.stops()];
        let mut extras = vec![0; self.legs.items().len()];
        for stop in (START..self.end()).rev() {
            let cost_by = |leg: &Leg| u64::from(leg.steps) + costs_from[leg.to as usize];
            let least = self.legs[stop]
                .iter()
                .map(cost_by)
                .min()
                .expect("no stop is a dead end");
            self.legs
                .placed(stop)
                .for_each(|(place, leg)| extras[place] = cost_by(leg) - least);
            costs_from[stop] = least + u64::from(self.fewest_shots(stop));
        }
        extras
    }

    /// For each choice, its shots beyond the fewest at its stop.
    pub(super) fn choice_extras(&self) -> impl Iterator<Item = u64> {
        self.zombies().flat_map(|stop| {
            let fewest = self.fewest_shots(stop);
            self.choices[stop]
                .iter()
                .map(move |choice| u64::from(choice.shots - fewest))
        })
    }

    /// For each weapon, the stops at which no other needs fewer shots.
    pub(super) fn wins(&self) -> Vec<usize> {
        let mut wins = vec![0; self.weapons.len()];
        for (choice, extra) in self.choices.items().iter().zip(self.choice_extras()) {
            wins[choice.weapon as usize] += usize::from(extra == 0);
        }
        wins
    }

    /// The sequels of each choice.
    pub(super) fn sequels(&self) -> Jagged<Sequel> {
        let mut sequels = Jagged::new();
        for stop in self.zombies() {
            for choice in &self.choices[stop] {
                sequels.push_row(self.legs.placed(stop).filter_map(|(place, leg)| {
                    let mut next_choices = self.choices.placed(leg.to as usize);
                    let (next, _) = next_choices.find(|(_, next)| next.weapon == choice.weapon)?;
                    Some(Sequel {
                        leg: place as u32,
                        choice: next as u32,
                    })
                }));
            }
        }
        sequels
    }

    /// The kills and last steps of a route, given as the place of each choice made.
    pub(super) fn kills(&self, route: impl IntoIterator<Item = usize>) -> (Vec<Kill>, u32) {
        let mut from = START;
        let mut steps_to = |stop: usize| {
            let leg = self.legs[from].iter().find(|leg| leg.to as usize == stop);
            from = stop;
            leg.expect("a route follows legs").steps
        };
        let kills = route.into_iter().map(|place| {
            let (stop, Choice { weapon, shots }) = (self.choices.row_of(place), self.choice(place));
            let weapon = self.weapons[weapon as usize];
            Kill {
                spot: self.spots[stop],
                steps: steps_to(stop),
                weapon,
                shots,
            }
        });
        (kills.collect(), steps_to(self.end()))
    }

    /// The places of an itinerary's choices, which the network must hold.
    pub(super) fn route_of(&self, itinerary: &Itinerary) -> Vec<usize> {
        let mut stop = START;
        let place_of = |kill: &Kill| {
            let mut stops = self.legs[stop].iter().map(|leg| leg.to as usize);
            let next = stops.find(|&next| next != self.end() && self.spots[next] == kill.spot);
            stop = next.expect("the itinerary was charted");
            let mut choices = self.choices.placed(stop);
            let is_used = |choice: &Choice| self.weapons[choice.weapon as usize] == kill.weapon;
            choices
                .find(|(_, choice)| is_used(choice))
                .expect("the itinerary was charted")
                .0
        };
        itinerary.kills().iter().map(place_of).collect()
    }

    /// The part of a one-way network that lies on routes made of kept legs and choices, if any, and
    /// the place here of each of its choices.
    pub(super) fn keeping(
        &self,
        keeps_leg: impl Fn(usize) -> bool,
        keeps_choice: impl Fn(usize) -> bool,
    ) -> Option<(Self, Vec<usize>)> {
        let legs_from = |stop| {
            self.legs
                .placed(stop)
                .filter(|&(place, _)| keeps_leg(place))
                .map(|(_, leg)| *leg)
        };
        let mut leads_on = vec![true; self.stops()];
        for stop in self.zombies().rev() {
            leads_on[stop] = self.choices.places(stop).any(&keeps_choice)
                && legs_from(stop).any(|leg| leads_on[leg.to as usize]);
        }
        let mut is_reached = vec![false; self.stops()];
        is_reached[START] = true;
        let mut numbers = vec![0; self.stops()];
        let mut kept = Vec::new();
        for stop in 0..self.stops() {
            if is_reached[stop] && leads_on[stop] {
                legs_from(stop).for_each(|leg| is_reached[leg.to as usize] = true);
                numbers[stop] = kept.len() as u32;
                kept.push(stop);
            }
        }
        let legs = kept.iter().map(|&stop| {
            let useful = legs_from(stop).filter(|leg| leads_on[leg.to as usize]);
            useful.map(|leg| Leg {
                to: numbers[leg.to as usize],
                ..leg
            })
        });
        let places_at = |&stop: &usize| {
            self.choices
                .places(stop)
                .filter(|&place| keeps_choice(place))
        };
        let choices = kept
            .iter()
            .map(|stop| places_at(stop).map(|place| self.choice(place)));
        let part = Self {
            spots: kept.iter().map(|&stop| self.spots[stop]).collect(),
            progress: kept.iter().map(|&stop| self.progress[stop]).collect(),
            legs: legs.collect(),
            choices: choices.collect(),
            weapons: self.weapons.clone(),
        };
        (kept.len() > 1).then(|| (part, kept.iter().flat_map(places_at).collect()))
    }
}
