//! Formats a count with a singular or plural noun.

use std::fmt::Display;

/// Formats `count` and `noun`, such as "1 dart" or "3 darts".
pub fn counted(count: impl Display, noun: &str) -> String {
    let count = count.to_string();
    format!("{count} {noun}{}", if count == "1" { "" } else { "s" })
}
