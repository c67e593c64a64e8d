//! What the readers of throws and of charts share: rows of words or cells, with an optional title
//! and header above them.

mod header;
mod headings;
mod split;
mod words;

pub(crate) use self::header::Header;
pub(crate) use self::headings::{Dialect, Sheet};
pub(crate) use self::split::{Record, records};
pub(crate) use self::words::{uncommented, whole_number, words};
