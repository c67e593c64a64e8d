//! Finds what becomes of any pattern, by running it one generation at a time.
//!
//! | Module | Job |
//! |---|---|
//! | [`analysis`] | runs a pattern until it repeats, dies, settles or grows |
//! | [`ash`], [`collision`], [`track`] | prove that clusters will never meet again |
//! | [`growth`], [`gun`] | find steady growth in the populations, and prove that a gun keeps growing |
//! | [`lifespan`] | finds when the cells of a settled pattern start to repeat |
//! | [`description`], [`measurement`], [`group`] | describe a periodic pattern: its objects, statistics and symmetry |
//! | [`classifier`] | finds and caches what each cluster is |
//! | [`separation`], [`canonical`] | split a cluster into objects, and give each its code |
//! | [`cycle`], [`plane`], [`dynamics`] | the phases of a cluster, a simple engine, and the rule |

mod analysis;
mod ash;
mod canonical;
mod classifier;
mod collision;
mod cycle;
mod description;
mod dynamics;
mod group;
mod growth;
mod gun;
mod lifespan;
mod measurement;
mod plane;
mod separation;
#[cfg(test)]
mod tests;
mod track;

pub(super) use self::analysis::{Analysis, Fate};
pub(super) use self::classifier::{Classifier, Cluster, Placed};
pub(super) use self::description::Description;
#[cfg(test)]
pub(super) use self::gun::find_gun;
pub(super) use self::plane::Plane;
pub(super) use self::track::Track;
