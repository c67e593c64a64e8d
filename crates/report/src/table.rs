//! Writes a table as aligned text, CSV or HTML, with the escaping that each format needs.

use std::io::{self, Write};
use std::iter;

use comfy_table::CellAlignment;
use comfy_table::presets::NOTHING;
use parlor_text::printable;

use crate::escape;

/// The kind of a column. The string is the column's heading.
#[derive(Clone, Copy, Debug)]
pub enum Column {
    /// Aligned left.
    Text(&'static str),
    /// Aligned right.
    Number(&'static str),
    /// A URL. In HTML it becomes a link whose text is the heading.
    Link(&'static str),
}

impl Column {
    fn heading(self) -> &'static str {
        let (Self::Text(heading) | Self::Number(heading) | Self::Link(heading)) = self;
        heading
    }

    fn html_class(self) -> &'static str {
        match self {
            Self::Text(_) => "",
            Self::Number(_) => r#" class="number""#,
            Self::Link(_) => r#" class="link""#,
        }
    }

    fn html_content(self, cell: &str) -> String {
        match self {
            Self::Link(label) if !cell.is_empty() => {
                format!(
                    r#"<a href="{}">{}</a>"#,
                    escape::markup(cell),
                    label.to_ascii_lowercase()
                )
            }
            _ => escape::markup(cell),
        }
    }
}

/// A table of text.
#[derive(Debug)]
pub struct Table {
    columns: Vec<Column>,
    /// The headings, and then each row.
    lines: Vec<Vec<String>>,
}

impl Table {
    /// Creates a table with these `columns`.
    pub fn new<const N: usize>(
        columns: [Column; N],
        rows: impl IntoIterator<Item = [String; N]>,
    ) -> Self {
        let headings = columns.map(|column| column.heading().to_owned());
        Self {
            columns: columns.into(),
            lines: iter::once(headings).chain(rows).map(Vec::from).collect(),
        }
    }

    /// Adds a column of numbers on the right. `cells` must have one item for each row.
    pub fn with_numbers(mut self, heading: String, cells: impl Iterator<Item = String>) -> Self {
        self.columns.push(Column::Number(""));
        for (line, cell) in self.lines.iter_mut().zip(iter::once(heading).chain(cells)) {
            line.push(cell);
        }
        self
    }

    /// Leaves out each column whose cells are all empty.
    pub fn without_empty_columns(mut self) -> Self {
        for column in (0..self.columns.len()).rev() {
            if self.lines[1..].iter().all(|row| row[column].is_empty()) {
                self.columns.remove(column);
                for line in &mut self.lines {
                    line.remove(column);
                }
            }
        }
        self
    }

    /// Writes the table with its columns aligned for a terminal.
    pub fn write_text(&self, out: &mut dyn Write) -> io::Result<()> {
        let mut table = comfy_table::Table::new();
        table.load_preset(NOTHING).add_rows(
            self.lines()
                .map(|cells| cells.map(printable).collect::<Vec<_>>()),
        );
        for (layout, column) in table.column_iter_mut().zip(self.columns()) {
            layout.set_padding((0, 2));
            if let Column::Number(_) = column {
                layout.set_cell_alignment(CellAlignment::Right);
            }
        }
        writeln!(out, "{}", table.trim_fmt())
    }

    /// Writes the table as CSV. Cells are escaped so that a spreadsheet cannot run them as
    /// formulas.
    pub fn write_csv(&self, out: &mut dyn Write) -> io::Result<()> {
        // Some spreadsheets split cells at `;`, so cells that contain `;` must be quoted. Setting
        // `;` as the comment character makes the `csv` crate quote them.
        let mut writer = csv::WriterBuilder::new()
            .comment(Some(b';'))
            .from_writer(out);
        for cells in self.lines() {
            writer.write_record(cells.map(escape::formula))?;
        }
        writer.flush()
    }

    /// Returns the table as an HTML `<table>` that scrolls sideways on a narrow screen.
    pub fn to_html(&self) -> String {
        let row = |tag, cells: &mut dyn Iterator<Item = String>| {
            let cell = |(content, column): (String, Column)| {
                format!("<{tag}{}>{content}</{tag}>", column.html_class())
            };
            format!(
                "<tr>{}</tr>\n",
                cells.zip(self.columns()).map(cell).collect::<String>()
            )
        };
        let head = row(
            "th",
            &mut self.lines[0].iter().map(|heading| escape::markup(heading)),
        );
        let body = self.lines().skip(1).map(|cells| {
            row(
                "td",
                &mut self
                    .columns()
                    .zip(cells)
                    .map(|(column, cell)| column.html_content(cell)),
            )
        });
        let body: String = body.collect();
        format!(
            "<div class=\"scrolls\" tabindex=\"0\"><table>\n<thead>{head}</thead><tbody>\n{body}</tbody></table></div>\n"
        )
    }

    fn columns(&self) -> impl Iterator<Item = Column> {
        self.columns.iter().copied()
    }

    fn lines(&self) -> impl Iterator<Item = impl Iterator<Item = &str>> {
        self.lines
            .iter()
            .map(|line| line.iter().map(String::as_str))
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn sample() -> Table {
        let rows = [["=<b>\x07", "7"], ["剣;\"", "1234567"]];
        Table::new(
            [Column::Text("Name"), Column::Number("Score")],
            rows.map(|row| row.map(String::from)),
        )
    }

    #[track_caller]
    fn check(write: fn(&Table, &mut dyn Write) -> io::Result<()>, expected: &str) {
        let mut out = Vec::new();
        write(&sample(), &mut out).unwrap();
        assert_eq!(String::from_utf8(out).unwrap(), expected);
    }

    #[test]
    fn text_is_aligned_by_width_on_screen() {
        check(
            Table::write_text,
            "Name         Score\n=<b>\\u{7}        7\n剣;\"       1234567\n",
        );
    }

    #[test]
    fn csv_and_html_are_escaped() {
        check(
            Table::write_csv,
            "Name,Score\n'=<b>\\u{7},7\n\"剣;\"\"\",1234567\n",
        );
        assert!(
            sample()
                .to_html()
                .contains(r#"<tr><td>=&lt;b&gt;\u{7}</td><td class="number">7</td></tr>"#)
        );
    }
}
