//! The fate of any pattern, found by running it a generation at a time.
//!
//! | Module | Job |
//! |---|---|
//! | [`inquiry`] | follows a pattern until it returns, dies, settles or grows |
//! | [`ash`], [`collision`], [`track`] | prove that clusters will never meet again |
//! | [`growth`], [`gun`] | find steady growth in the populations, and prove it of a gun |
//! | [`classifier`] | remembers what each cluster is |
//! | [`separation`], [`canonical`] | split a cluster into objects, and give each its code |
//! | [`cycle`], [`plane`], [`dynamics`] | the phases of a cluster, the cells in motion, and the rule |

mod ash;
mod canonical;
mod classifier;
mod collision;
mod cycle;
mod dynamics;
mod growth;
mod gun;
mod inquiry;
mod plane;
mod separation;
mod track;

pub(super) use self::classifier::{Classifier, Cluster, Placed};
#[cfg(test)]
pub(super) use self::gun::is_gun;
pub(super) use self::inquiry::Inquiry;
pub(super) use self::track::Track;
