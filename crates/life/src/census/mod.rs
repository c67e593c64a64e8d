//! Identifies patterns, and counts the objects that random starting patterns (soups) leave behind.
//!
//! The codes, the soups and the way that objects are separated follow Adam P. Goucher's apgsearch
//! and Catagolue, so results can be looked up and compared there.
//!
//! [`identify()`] runs one pattern until it knows what becomes of it:
//!
//! ```
//! use std::ops::ControlFlow;
//!
//! use parlor_life::census::{self, Identity, Limits};
//!
//! let r_pentomino = "b2o$2o$bo!".parse()?;
//! let identity = census::identify(&r_pentomino, Limits::new(), |_| ControlFlow::Continue(()))?;
//! assert!(matches!(identity, Identity::Settles { lifespan: 1103, .. }));
//! assert_eq!(identity.ash().expect("it settles")["xq4_153"], 6);
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```
//!
//! A [`Search`] runs soups, and adds their objects to a [`Census`]:
//!
//! ```
//! use std::ops::ControlFlow;
//!
//! use parlor_life::Rule;
//! use parlor_life::census::Search;
//!
//! let mut search = Search::new("k_test", Rule::CONWAY);
//! search.run(100, |_census| ControlFlow::Continue(()));
//! let (commonest, _) = search.census().objects()[0];
//! assert_eq!(commonest.name(&Rule::CONWAY), Some("block"));
//! ```

mod fate;
mod growth;
mod identify;
mod identity;
mod jumper;
mod limits;
mod motion;
mod period;
mod prepared;
mod search;
mod shape;
mod speeds;
mod statistics;
mod symmetry;
mod tally;
#[cfg(test)]
mod tests;

pub use self::identify::{IdentifyError, has_apgcodes, identify, identify_with_period};
pub use self::identity::{Ash, Identity, Object};
pub use self::limits::{Limit, Limits};
pub use self::motion::Motion;
pub use self::search::{PatternCensus, PatternSearch, Search};
pub use self::statistics::Statistics;
pub use self::tally::{
    Census, Code, Findings, HaulError, Kind, Measure, MergeError, Record, Remains, Sample, SoupSet,
    Tally, Unsettled,
};
pub use crate::apgcode::Apgcode;
pub use crate::soup::{SoupId, SoupSymmetry};
