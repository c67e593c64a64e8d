//! Finds what becomes of any pattern, by running it one generation at a time.
//!
//! | Module | Job |
//! |---|---|
//! | [`analysis`] | runs a pattern until it repeats, dies, settles or grows |
//! | [`ash`], [`collision`], [`track`] | prove that clusters will never meet again |
//! | [`growth`], [`gun`] | find steady growth in the populations, and prove that a gun keeps growing |
//! | [`classifier`] | finds and caches what each cluster is |
//! | [`separation`], [`canonical`] | split a cluster into objects, and give each its code |
//! | [`cycle`], [`plane`], [`dynamics`] | the phases of a cluster, a simple engine, and the rule |

mod analysis;
mod ash;
mod canonical;
mod classifier;
mod collision;
mod cycle;
mod dynamics;
mod growth;
mod gun;
mod plane;
mod separation;
mod track;

pub(super) use self::analysis::Analysis;
pub(super) use self::classifier::{Classifier, Cluster, Placed};
#[cfg(test)]
pub(super) use self::gun::is_gun;
pub(super) use self::track::Track;
