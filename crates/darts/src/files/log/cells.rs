//! Reads the cells of one row of a spreadsheet, once the role of each column is known.

use parlor_text::is_blank;

use super::dart::Dart;
use super::record::Attempts;
use crate::board::landing::totals;
use crate::board::spelling::ring_named;
use crate::files::column::with_role;
use crate::files::sheet::{Record, uncommented, whole_number, words};
use crate::files::source::Issue;
use crate::{Bed, Point, Ring, Role, Total, limits};

pub(crate) const DART: &str = "a dart, such as 20, T19 or 0 for a miss";

/// The ways to write "yes" in a cell.
const YES: [&str; 7] = ["1", "true", "t", "yes", "y", "x", "bust"];

/// The labels of a row that adds up the other rows.
const SUMS: [&str; 4] = ["total", "totals", "sum", "all"];

/// A dart, and its text in the file. Error messages quote that text.
pub(super) type Written<'a> = (Dart, &'a str);

#[derive(Clone, Copy)]
pub(super) struct Cells<'a, 'r> {
    pub(super) record: &'r Record<'a>,
    pub(super) roles: &'r [Role],
}

/// Removes a cell's comment, and the spaces and quotes around its text. A database's word for a
/// missing value gives an empty text.
pub(super) fn bare(cell: &str) -> &str {
    let text = uncommented(cell).trim_matches(|mark| is_blank(mark) || "\"'".contains(mark));
    let is_missing = text.eq_ignore_ascii_case("null") || text == r"\N";
    if is_missing { &text[..0] } else { text }
}

/// Returns whether `cell` has only a dash, which people write for a dart that was not thrown.
pub(super) fn is_dash(cell: &str) -> bool {
    matches!(cell.trim(), "-" | "–" | "—" | "\"-\"")
}

/// Returns whether `cell` says that there is no dart.
pub(super) fn is_no_dart(cell: &str) -> bool {
    is_dash(cell) || bare(cell).is_empty()
}

/// Reads the total of a turn: a number, or the word `bust`.
pub(super) fn total_in(word: &str) -> Option<Total> {
    let is_bust = word.eq_ignore_ascii_case("bust");
    (whole_number(word).map(Total::new)).or(is_bust.then_some(Total::BUST))
}

/// Returns whether `words` are totals of turns: all can be totals, and one cannot be a dart.
pub(super) fn are_totals<'w>(mut words: impl Iterator<Item = &'w str> + Clone) -> bool {
    let is_only_total = |word| {
        let points = total_in(word).and_then(|total| total.points);
        points.is_some_and(|points| totals(1).binary_search(&points).is_err())
    };
    words.clone().all(|word| total_in(word).is_some()) && words.any(is_only_total)
}

pub(super) fn darts_in(text: &str) -> impl Iterator<Item = Result<Written<'_>, Issue<'_>>> {
    words(uncommented(text), "").map(|word| match Dart::spelled(word) {
        Some(dart) => Ok((dart, word)),
        None => Err(Issue::expected(DART, word)),
    })
}

impl<'a> Cells<'a, '_> {
    /// Returns the row's darts, as beds or scores. Coordinates are not read here.
    pub(super) fn beds(self) -> Result<Vec<Written<'a>>, Issue<'a>> {
        if self.roles.contains(&Role::Ring) {
            let is_number = |&at: &usize| matches!(self.roles[at], Role::Number | Role::Points);
            let pairs =
                ((0..self.roles.len()).filter(is_number)).zip(with_role(self.roles, Role::Ring));
            let beds = pairs.map(|(number, ring)| self.bed_in_parts(number, ring));
            return beds.filter_map(Result::transpose).collect();
        }
        let columns = with_role(self.roles, Role::Darts);
        let cells = columns.map_while(|column| self.record.cells.get(column));
        let darts = |cell: &&'a str| {
            let cell = *cell;
            darts_in(cell).filter(move |dart| dart.is_ok() || !is_no_dart(cell))
        };
        cells.flat_map(darts).collect()
    }

    pub(super) fn point(self) -> Result<Option<Point>, Issue<'a>> {
        let length = |cell: &'a str| {
            // The row is already split into cells, so a comma here is a decimal comma.
            let number = cell.replace(',', ".").replace('−', "-").parse::<f64>();
            let is_near = |length: &f64| length.abs() <= limits::MAX_DART_RADIUS;
            number.ok().filter(is_near).ok_or_else(|| {
                let most = limits::MAX_DART_RADIUS;
                Issue::expected(&format!("millimetres from the bull, up to {most}"), cell)
            })
        };
        match [Role::X, Role::Y].map(|role| self.cell(role)) {
            [None, None] => Ok(None),
            [Some(x), Some(y)] => Ok(Some(Point {
                x: length(x)?,
                y: length(y)?,
            })),
            _ => Err(Issue::new(self.record.text, "expected both x and y")),
        }
    }

    pub(super) fn target(self) -> Result<Option<Bed>, Issue<'a>> {
        let bed = |cell: &'a str| {
            (cell.parse()).map_err(|_| Issue::expected("a target, such as T20 or Bull", cell))
        };
        self.cell(Role::Target).map(bed).transpose()
    }

    pub(super) fn count(self) -> Result<u32, Issue<'a>> {
        if !self.roles.contains(&Role::Count) {
            return Ok(1);
        }
        let missing = || Issue::expected("a count of darts", self.record.text);
        Self::number(self.cell(Role::Count).ok_or_else(missing)?)
    }

    /// Returns the row's total and its text, if the row has one.
    pub(super) fn total(self) -> Result<Option<(Total, &'a str)>, Issue<'a>> {
        let Some(word) = self.cell(Role::Total) else {
            return Ok(None);
        };
        let total = total_in(word).ok_or_else(|| Issue::expected("the total of a turn", word))?;
        let [darts, at_double] = [Role::Thrown, Role::Attempts].map(|role| self.number_in(role));
        let is_flag = |cell: &&str| YES.iter().any(|yes| cell.eq_ignore_ascii_case(yes));
        let is_bust = self.cell(Role::Bust).filter(is_flag).is_some();
        // Apps write 0 points for a bust, however many darts were thrown.
        let total = Total {
            points: total.points.filter(|_| !is_bust),
            darts: darts?.filter(|_| total.points != Some(0)),
            at_double: at_double?.or(self.roles.contains(&Role::Attempts).then_some(0)),
        };
        Ok(Some((total, word)))
    }

    /// Returns a row of a tally of doubles, or `None` if the row is for the bull or is a sum.
    pub(super) fn doubles(self) -> Result<Option<Attempts>, Issue<'a>> {
        if self.roles.contains(&Role::Target) {
            let cell = self.cell(Role::Target).unwrap_or("total");
            match cell.parse::<Bed>() {
                _ if SUMS.iter().any(|sum| cell.eq_ignore_ascii_case(sum)) => return Ok(None),
                Ok(bed) if bed.is_bull() => return Ok(None),
                Ok(bed) if bed.ring() == Ring::Double => {}
                _ if whole_number(cell).is_some_and(|number| (1..=40).contains(&number)) => {}
                _ => {
                    let help = "for another target, tally every dart in `target,bed,count`";
                    return Err(Issue::expected("a double, such as D16", cell).with_help(help));
                }
            }
        }
        let [darts, hits] = [Role::Attempts, Role::Hits].map(|role| self.number_in(role));
        let [darts, hits] = [darts?, hits?].map(|number| number.unwrap_or(0).into());
        if hits > darts {
            let message = "this row has more hits than darts";
            return Err(Issue::new(self.record.text.trim(), message));
        }
        Ok(Some(Attempts { darts, hits }))
    }

    pub(super) fn number(cell: &str) -> Result<u32, Issue<'_>> {
        // `1.000` means 1000 in much of Europe and 1 elsewhere. It is ambiguous, so it is refused.
        let number = whole_number(cell).filter(|&it| it < u32::MAX && !cell.ends_with(".000"));
        number.ok_or_else(|| Issue::expected("a count", cell))
    }

    fn number_in(self, role: Role) -> Result<Option<u32>, Issue<'a>> {
        self.cell(role).map(Self::number).transpose()
    }

    fn bed_in_parts(self, number: usize, ring: usize) -> Result<Option<Written<'a>>, Issue<'a>> {
        let (text, is_points) = (self.record.text, self.roles[number] == Role::Points);
        let (number, ring) = (self.cell_at(number), self.cell_at(ring));
        let is_miss = |cell: Option<&str>| cell.and_then(Dart::spelled) == Some(Dart::MISS);
        if is_miss(number) || is_miss(ring) {
            return Ok(Some((Dart::MISS, text)));
        }
        let (number, ring) = match (number, ring) {
            // Apps leave the multiplier at 1 for a dart that was not thrown.
            (None, None | Some("1")) => return Ok(None),
            (Some(number), Some(ring)) => (number, ring),
            _ => return Err(Issue::new(text, "expected both a number and a ring")),
        };
        let ring = ring_named(ring)
            .ok_or_else(|| Issue::expected("a ring, such as 1, D or treble", ring))?;
        let bed = match whole_number(number) {
            Some(points) if is_points && points != 50 => {
                Bed::new(ring, points / ring as u32).filter(|bed| bed.points() == points)
            }
            Some(number) => Bed::from_parts(ring, number),
            None => (number.parse().ok()).and_then(|bed: Bed| Bed::new(ring, bed.number())),
        };
        let bed = bed.ok_or_else(|| Issue::expected("a number that has this ring", number))?;
        Ok(Some((Dart::Hit(bed), number)))
    }

    pub(super) fn cell(self, role: Role) -> Option<&'a str> {
        self.cell_at(with_role(self.roles, role).next()?)
    }

    pub(super) fn cell_at(self, column: usize) -> Option<&'a str> {
        let cell = self.record.cells.get(column)?;
        Some(bare(cell)).filter(|cell| !cell.is_empty())
    }
}
