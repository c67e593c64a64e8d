//! Rows of text as an aligned table, CSV or HTML, escaped for each.

use std::io::{self, Write};
use std::iter;

use parlor_text::printable;
use unicode_width::UnicodeWidthStr;

use crate::escape;

/// A column, by its heading and what it holds.
#[derive(Clone, Copy, Debug)]
pub(crate) enum Column {
    /// Aligned left.
    Text(&'static str),
    /// Aligned right.
    Number(&'static str),
}

impl Column {
    fn heading(self) -> &'static str {
        let (Self::Text(heading) | Self::Number(heading)) = self;
        heading
    }

    fn html_class(self) -> &'static str {
        match self {
            Self::Text(_) => "",
            Self::Number(_) => r#" class="number""#,
        }
    }
}

/// A table of `N` columns.
#[derive(Debug)]
pub(crate) struct Table<const N: usize> {
    columns: [Column; N],
    rows: Vec<[String; N]>,
}

impl<const N: usize> Table<N> {
    pub(crate) fn new(columns: [Column; N], rows: impl IntoIterator<Item = [String; N]>) -> Self {
        Self {
            columns,
            rows: rows.into_iter().collect(),
        }
    }

    pub(crate) fn write_text(&self, out: &mut dyn Write) -> io::Result<()> {
        let lines: Vec<_> = self.lines().map(|cells| cells.map(printable)).collect();
        let widths: [usize; N] = std::array::from_fn(|column| {
            lines
                .iter()
                .map(|cells| cells[column].width())
                .max()
                .unwrap_or(0)
        });
        for cells in &lines {
            let padded =
                cells
                    .iter()
                    .zip(self.columns)
                    .zip(widths)
                    .map(|((cell, column), width)| {
                        let padding = " ".repeat(width - cell.width());
                        match column {
                            Column::Text(_) => format!("{cell}{padding}"),
                            Column::Number(_) => format!("{padding}{cell}"),
                        }
                    });
            writeln!(out, "{}", padded.collect::<Vec<_>>().join("  ").trim_end())?;
        }
        Ok(())
    }

    pub(crate) fn write_csv(&self, out: &mut dyn Write) -> io::Result<()> {
        self.lines()
            .try_for_each(|cells| writeln!(out, "{}", cells.map(escape::csv_field).join(",")))
    }

    /// A `<table>` that scrolls sideways on a narrow screen.
    pub(crate) fn to_html(&self) -> String {
        let mut rows = self.lines().enumerate().map(|(index, cells)| {
            let tag = if index == 0 { "th" } else { "td" };
            let cells = cells.iter().zip(self.columns).map(|(cell, column)| {
                format!(
                    "<{tag}{}>{}</{tag}>",
                    column.html_class(),
                    escape::markup(cell)
                )
            });
            format!("<tr>{}</tr>\n", cells.collect::<String>())
        });
        let head = rows.next().unwrap_or_default();
        let body: String = rows.collect();
        format!(
            "<div class=\"scrolls\" tabindex=\"0\"><table>\n<thead>{head}</thead><tbody>\n{body}</tbody></table></div>\n"
        )
    }

    /// The headings, then each row.
    fn lines(&self) -> impl Iterator<Item = [&str; N]> {
        let rows = self
            .rows
            .iter()
            .map(|row| row.each_ref().map(String::as_str));
        iter::once(self.columns.map(Column::heading)).chain(rows)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn sample() -> Table<2> {
        let rows = [["=<b>\x07", "7"], ["剣", "1234567"]];
        Table::new(
            [Column::Text("Name"), Column::Number("Score")],
            rows.map(|row| row.map(String::from)),
        )
    }

    #[track_caller]
    fn check(write: fn(&Table<2>, &mut dyn Write) -> io::Result<()>, expected: &str) {
        let mut out = Vec::new();
        write(&sample(), &mut out).unwrap();
        assert_eq!(String::from_utf8(out).unwrap(), expected);
    }

    #[test]
    fn text_is_aligned_by_width_on_screen() {
        check(
            Table::write_text,
            "Name         Score\n=<b>\\u{7}        7\n剣         1234567\n",
        );
    }

    #[test]
    fn csv_and_html_are_escaped() {
        check(Table::write_csv, "Name,Score\n'=<b>\\u{7},7\n剣,1234567\n");
        assert!(
            sample()
                .to_html()
                .contains(r#"<tr><td>=&lt;b&gt;\u{7}</td><td class="number">7</td></tr>"#)
        );
    }
}
