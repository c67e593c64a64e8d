//! The numbers in a grade sheet, which have a decimal point or a decimal comma.

/// A number of points, and how the sheet writes it.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(super) struct Points {
    pub(super) value: f64,
    has_comma: bool,
    decimals: usize,
}

impl Points {
    /// Reads a number. As in Canvas's own importer, the last `.` or `,` starts the decimals, and
    /// any others separate the thousands.
    pub(super) fn read(text: &str) -> Option<Self> {
        let (whole, fraction) = text.rsplit_once(['.', ',']).unwrap_or((text, ""));
        let whole = whole.replace(['.', ',', '\u{A0}', '\u{202F}'], "");
        let number = format!("{whole}.{fraction}");
        let is_plain = number.chars().all(|c| c.is_ascii_digit() || c == '.');
        Some(Self {
            value: number.parse().ok().filter(|_| is_plain)?,
            has_comma: text.rfind(',') > text.rfind('.'),
            decimals: fraction.len(),
        })
    }

    /// Returns `value`, written in the same way as this number.
    pub(super) fn with_value(self, value: f64) -> Self {
        Self { value, ..self }
    }

    /// Returns `percent` percent of this number, written in the same way, with two decimals or more.
    pub(super) fn share(self, percent: f64) -> String {
        let text = format!("{:.*}", self.decimals.max(2), self.value * percent / 100.0);
        text.replace('.', if self.has_comma { "," } else { "." })
    }
}

/// Whether a cell holds no mark. Moodle's gradebook writes `-` for that.
pub(super) fn is_unmarked(cell: &str) -> bool {
    matches!(cell, "" | "-")
}

/// Whether two cells hold the same number.
pub(super) fn are_equal(first: &str, second: &str) -> bool {
    let value = |cell| Points::read(cell).map(|points| points.value);
    value(first).is_some() && value(first) == value(second)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_share_is_written_like_the_maximum() {
        let shares = [
            "10", "100,00", "1,000.00", "1.000,00", "0.1250", "-", "inf", "",
        ]
        .map(|text| Points::read(text).map_or("none".into(), |points| points.share(80.0)));
        assert_eq!(
            shares.join(" "),
            "8.00 80,00 800.00 800,00 0.1000 none none none"
        );
    }
}
