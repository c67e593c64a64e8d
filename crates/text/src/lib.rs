//! Decodes text files as people save them, and points at the place where one goes wrong.
//!
//! Every reader in Parlor starts here, so all of them accept the same encodings, line endings and
//! blanks, and all of them fail with the same [`Diagnostic`].
//!
//! ```
//! use parlor_text::Text;
//!
//! let text = Text::decode(b"\xEF\xBB\xBF 3\t40 \r\n\r\n5 x\r\n")?;
//! let mut lines = text.lines();
//!
//! let mut scanner = lines.expect("a size")?.scanner();
//! assert_eq!(scanner.integer("the number of rows", 1..=100)?, 3);
//! assert_eq!(scanner.integer("the number of columns", 1..=100)?, 40);
//!
//! let mut scanner = lines.expect("a cell")?.scanner();
//! assert_eq!(scanner.integer("a row", 1..=100)?, 5);
//! let error = scanner.integer("a column", 1..=100).unwrap_err();
//! assert_eq!(error.to_string(), "line 3, column 3: expected a column, found `x`");
//! # Ok::<(), parlor_text::Diagnostic>(())
//! ```

mod decode;
mod diagnostic;
mod lines;
mod printable;
mod scanner;

pub use decode::{Encoding, Text};
pub use diagnostic::{Diagnostic, Place};
pub use lines::{Line, Lines, is_blank};
pub use printable::{printable, quoted};
pub use scanner::Scanner;
