//! Pattern files.
//!
//! | Format | Read | Written | Keeps |
//! |---|---|---|---|
//! | RLE, with `#CXRLE` | yes | yes | cells, position, rule, generation, description |
//! | macrocell | yes | yes | cells, position, rule, generation, description |
//! | Life 1.06 | yes | yes | cells, position, rule |
//! | Life 1.05 | yes | no | cells, position, rule, description |
//! | `.cells` | yes | yes | cells, rule, description |
//! | dblife | yes | no | cells, description |
//! | `MCell` | yes | yes | cells, position, rule, generation, description |
//! | an apgcode, such as `xq4_153` | yes | no | cells |
//! | a [soup's id](crate::census::SoupId), such as `soup:k_test7` | yes | no | cells, rule |
//! | a line of a `.sss` list of spaceships | yes | no | cells, rule |
//! | the course's | yes | yes | cells, the size of a bounded plane |
//!
//! RLE, macrocell and `MCell` hold up to 256 states. The other formats hold two.
//!
//! [`read`] tells them apart by content, and unpacks any that is gzipped. A [`Reader`] also
//! gives warnings, can replace the rule of a file, and can use [`RuleFiles`].
//!
//! ```
//! use parlor_life::format::{self, Format};
//!
//! let glider = format::read(b".O\n..O\nOOO\n")?;
//! let mut rle = Vec::new();
//! Format::Rle.write(&glider, &mut rle)?;
//! assert_eq!(rle, b"x = 3, y = 3, rule = B3/S23\nbo$2bo$3o!\n");
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```

mod apgcode;
mod appendix;
mod canvas;
mod capacity;
mod code_block;
mod comments;
mod course;
mod detect;
mod drawing;
mod gzip;
mod kind;
mod life105;
mod life106;
mod limits;
mod list;
mod macrocell;
mod mcell;
mod metadata;
mod plaintext;
mod reader;
mod reading;
mod rle;
mod rule_choice;
mod rule_comment;
mod rule_files;
mod soup;
mod sss;
mod stated_rule;
mod states;
mod suffix;
#[cfg(test)]
mod tests;
mod writer;

pub use self::capacity::WriteError;
pub use self::kind::Format;
pub(crate) use self::list::{Entries, Entry};
pub use self::reader::{Reader, read};
pub use self::reading::Reading;
pub use self::rule_files::RuleFiles;
