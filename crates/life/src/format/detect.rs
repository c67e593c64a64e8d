//! Detects a file's format from a line that names it, or else from the first non-comment line.

use parlor_text::{Diagnostic, Line, Lines, is_blank};

use super::comments::after_tag;
use super::{soup, sss};
use crate::course::is_row;

/// The formats that can be read.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Syntax {
    Rle,
    Macrocell,
    Life105,
    Life106,
    /// The `.cells` format, and dblife, which is `.cells` with repeat counts.
    Plaintext,
    MCell,
    Course,
    Apgcode,
    Soup,
    Sss,
}

pub(super) fn detect(mut lines: Lines<'_>) -> Result<Syntax, Diagnostic> {
    // Comments can hint at the format. `if_only_rows` is the format to return if only rows of cells
    // follow the comments. `if_empty` is the format to return if nothing follows them.
    let mut if_only_rows = Syntax::Plaintext;
    let mut if_empty = Syntax::Rle;
    while let Some(line) = lines.next() {
        if let Some(syntax) = signature(line) {
            return Ok(syntax);
        }
        match line.scanner().peek() {
            None => {}
            Some('!') => if_empty = Syntax::Plaintext,
            Some('#')
                if ["#P", "#R"]
                    .iter()
                    .any(|tag| after_tag(line, tag).is_some()) =>
            {
                if_only_rows = Syntax::Life105;
            }
            Some('#') => {}
            Some(_) if is_dblife_row(line, if_empty == Syntax::Plaintext) => {
                return Ok(Syntax::Plaintext);
            }
            Some(_) => return by_first_line(line, lines, if_only_rows),
        }
    }
    Ok(if_empty)
}

/// Returns whether `line` is dblife and not RLE, which also has repeat counts. A dblife row
/// contains `O`, or has only dead cells and comes after a `!` comment.
fn is_dblife_row(line: Line<'_>, is_under_comment: bool) -> bool {
    let row = line.trimmed();
    row.chars()
        .all(|mark| matches!(mark, '0'..='9' | '.' | 'O') || is_blank(mark))
        && row.contains(|mark: char| mark.is_ascii_digit())
        && (row.contains('O') || is_under_comment && row.ends_with('.'))
}

pub(super) fn is_rle_header(line: Line<'_>) -> bool {
    let mut scanner = line.scanner();
    scanner.eat("x") && scanner.eat("=")
}

/// Returns whether `text` is an RLE header, or the last line of an RLE pattern's cell data.
pub(super) fn looks_like_rle(text: &str) -> bool {
    let text = text.replace(is_blank, "");
    let is_in_runs = |mark| matches!(mark, '0'..='9' | 'b' | 'o' | '$');
    let is_runs = |runs: &str| {
        runs.chars().all(is_in_runs) && runs.contains('o') && !runs.chars().all(char::is_alphabetic)
    };
    text.starts_with("x=") && text.contains("y=") || text.strip_suffix('!').is_some_and(is_runs)
}

/// Returns whether `line` looks like an apgcode. Codes that hold no cells, such as `yl…`, also
/// count, so that the reader can give a helpful error for them.
pub(super) fn is_apgcode(line: Line<'_>) -> bool {
    let starts = ["xs", "xp", "xq", "yl", "ov_", "zz_"];
    starts.iter().any(|start| line.scanner().eat(start)) && line.text().contains('_')
}

pub(super) fn signature(line: Line<'_>) -> Option<Syntax> {
    let mut scanner = line.scanner();
    if scanner.eat("[") && scanner.eat("M2") {
        return Some(Syntax::Macrocell);
    }
    if line.scanner().eat("#MCell") {
        return Some(Syntax::MCell);
    }
    let mut scanner = line.scanner();
    if !(scanner.eat("#") && scanner.eat("Life")) {
        return None;
    }
    [("1.05", Syntax::Life105), ("1.06", Syntax::Life106)]
        .into_iter()
        .find_map(|(version, syntax)| scanner.eat(version).then_some(syntax))
}

fn by_first_line(
    line: Line<'_>,
    rest: Lines<'_>,
    if_only_rows: Syntax,
) -> Result<Syntax, Diagnostic> {
    let marks = || {
        line.text()
            .chars()
            .filter(|&character| !is_blank(character))
    };
    if is_rle_header(line) {
        Ok(Syntax::Rle)
    } else if is_apgcode(line) {
        Ok(Syntax::Apgcode)
    } else if soup::is_id(line) {
        Ok(Syntax::Soup)
    } else if sss::is_ship(line) {
        Ok(Syntax::Sss)
    } else if is_row(line) {
        Ok(Syntax::Course)
    } else if marks().all(|mark| mark.is_ascii_digit()) {
        by_first_numbers(line, rest)
    } else if marks()
        .next()
        .is_some_and(|mark| "0123456789bo.AO*$".contains(mark))
    {
        let has_runs = marks().any(|mark| matches!(mark, '0'..='9' | 'b' | '$' | '!'));
        Ok(if has_runs { Syntax::Rle } else { if_only_rows })
    } else {
        let formats = "Life patterns are read as RLE, macrocell, .cells, Life 1.05, Life 1.06, dblife, MCell, .sss, an apgcode, a soup's id or the course's format";
        Err(line
            .scanner()
            .expected("the start of a pattern")
            .with_help(formats))
    }
}

/// Detects the format of a file that starts with a number. It is a course file if the number has
/// one digit (the task), or if rows of `X` and `+` follow. Anything else is an error.
fn by_first_numbers(line: Line<'_>, mut rest: Lines<'_>) -> Result<Syntax, Diagnostic> {
    if line.trimmed().len() == 1 || rest.any(is_row) {
        return Ok(Syntax::Course);
    }
    let help = "a list of coordinates needs the first line `#Life 1.06`, and a drawing needs `.` and `O` for its cells";
    Err(line
        .error(
            line.trimmed(),
            "expected the start of a pattern, found only numbers",
        )
        .with_help(help))
}
