//! The solver's own representations of a map and of a plan.
//!
//! The map is reduced to its useful [`floor`]. Shortest-path [`potentials`] show where the cheap
//! routes are, and the [`builder`] turns those parts into a [`graph`] of zombies. Every method
//! returns its plans as an [`itinerary`].

mod bfs;
pub(crate) mod bucket_queue;
pub(crate) mod builder;
pub(crate) mod csr;
pub(crate) mod first_plan;
pub(crate) mod floor;
pub(crate) mod graph;
pub(crate) mod itinerary;
pub(crate) mod potentials;
