//! Runs random starting patterns (soups), and counts the objects that remain when they settle.
//!
//! | Module | Job |
//! |---|---|
//! | `options`, `search` | what to search; starting, resuming and running a search |
//! | `patterns`, `merge` | a census of the user's own patterns; adding up censuses |
//! | `watch` | progress, rare finds and warnings during a search |
//! | `json`, `saved` | the JSON of a census, which is also its saved form; reading that form |
//! | `text`, `page`, `wording` | the census for people to read |

mod json;
mod merge;
mod options;
mod page;
mod patterns;
mod saved;
mod search;
mod text;
mod watch;
mod wording;

use std::io::{self, Write};

use parlor_life::census::Census;
use serde::{Serialize, Serializer};

use self::json::CensusReport;
pub use self::merge::merge;
pub use self::options::{SoupOptions, SoupRunOptions, SoupSearchOptions};
pub use self::patterns::{ListError, patterns};
pub use self::search::{SoupSearch, soup};
use crate::{Error, Report, Result};

/// A census as an answer. Its JSON is also the form in which a search is saved.
#[derive(Clone, Copy, Debug)]
pub struct CensusAnswer<'a> {
    census: &'a Census,
    is_complete: bool,
}

impl CensusAnswer<'_> {
    /// Writes the census as one HTML file, with a picture of each object.
    pub fn write_page(self, out: &mut dyn Write) -> anyhow::Result<()> {
        page::write(self.census, out)
    }

    /// Returns the census as a haul, the file that apgsearch writes.
    pub fn haul(self) -> Result<String> {
        self.census.to_haul().map_err(Error::refused)
    }
}

impl Serialize for CensusAnswer<'_> {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        CensusReport::new(self.census, self.is_complete).serialize(serializer)
    }
}

impl Report for CensusAnswer<'_> {
    fn write_text(&self, out: &mut dyn Write) -> io::Result<()> {
        text::write(self.census, out)
    }
}
