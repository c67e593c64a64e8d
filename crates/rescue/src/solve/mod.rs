//! Finds the cheapest plan.
