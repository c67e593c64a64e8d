//! Reads the darts of one row of a throws file, once the role of each column is known.

use parlor_text::is_blank;

use super::dart::Dart;
use crate::board::spelling::ring_named;
use crate::files::column::with_role;
use crate::files::sheet::{Record, uncommented, whole_number, words};
use crate::files::source::Issue;
use crate::{Bed, Point, Role, limits};

pub(super) const DART: &str = "a dart, such as 20, T19 or 0 for a miss";

/// A dart, and its text in the file. Error messages quote that text.
pub(super) type Written<'a> = (Dart, &'a str);

#[derive(Clone, Copy)]
pub(super) struct Cells<'a, 'r> {
    pub(super) record: &'r Record<'a>,
    pub(super) roles: &'r [Role],
}

/// Removes a cell's comment, and the spaces and quotes around its text.
pub(super) fn bare(cell: &str) -> &str {
    uncommented(cell).trim_matches(|mark| is_blank(mark) || "\"'".contains(mark))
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
        cells.flat_map(|cell| darts_in(cell)).collect()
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
        let cell = self.cell(Role::Count);
        // `1.000` means 1000 in much of Europe and 1 elsewhere. It is ambiguous, so it is refused.
        let count = cell
            .filter(|cell| !cell.ends_with(".000"))
            .and_then(whole_number);
        (count.filter(|&count| count < u32::MAX))
            .ok_or_else(|| Issue::expected("a count of darts", cell.unwrap_or(self.record.text)))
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

    fn cell(self, role: Role) -> Option<&'a str> {
        self.cell_at(with_role(self.roles, role).next()?)
    }

    pub(super) fn cell_at(self, column: usize) -> Option<&'a str> {
        let cell = self.record.cells.get(column)?;
        Some(bare(cell)).filter(|cell| !cell.is_empty())
    }
}
