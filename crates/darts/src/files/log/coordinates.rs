//! Finds the unit of a file's `x` and `y`, and notices placeholders.

use super::cells::Cells;
use super::dart::Dart;
use super::record::Thrown;
use super::records::Log;
use crate::files::column::with_role;
use crate::files::sheet::{Header, Record};
use crate::files::source::Issue;
use crate::{Column, Point, Role, Rules, board};

/// The unit of Autodarts, in millimetres: 1 is the outer edge of the double ring.
pub(super) const BOARD_RADII: f64 = board::RADIUS;

/// Coordinates are used only if at least this share of them lie in the bed named in the same row.
const LEAST_AGREEMENT: f64 = 0.8;

/// How far a point may lie outside its row's bed, in millimetres, because of rounding.
const ROUNDING: f64 = 1.0;

/// If every point is this close to (0, 0), the coordinates are in board radii and not in mm.
const LARGEST_FRACTION: f64 = 2.0;

/// No player has a σ below this many millimetres.
const LEAST_SIGMA: f64 = 6.0;

/// Beyond this many millimetres from the centre, cameras do not see a dart.
const FARTHEST_SEEN: f64 = 2.5 * board::RADIUS;

/// Returns the unit of the x and y columns, in millimetres.
///
/// If the points do not lie in the beds named in the same rows, in any known unit, the columns are
/// skipped with a warning. If the rows name no beds and the unit is in doubt, the file is refused,
/// unless the caller has `given` the role of x.
pub(super) fn check<'a>(
    log: &mut Log<'a>,
    header: &Header<'a>,
    sample: &[Record<'a>],
    roles: &mut [Role],
    given: &[Column],
) -> Result<f64, Issue<'a>> {
    let Some(x) = with_role(roles, Role::X).next() else {
        return Ok(1.0);
    };
    let (name, plain_name) = (header.record.cells[x].trim(), &header.names[x]);
    let rows = Vec::from_iter(sample.iter().map(|record| Cells { record, roles }));
    let is_confirmed = given.iter().any(|column| column.role == Role::X);
    let mut points = rows.iter().filter_map(|cells| cells.point().ok()?);
    let is_autodarts = plain_name == "coordsx" && points.all(|at| at.radius() <= LARGEST_FRACTION);
    let unit = match [1.0, BOARD_RADII].map(|unit| match_beds(&rows, unit, log.rules)) {
        [None, _] if is_autodarts && !is_confirmed => BOARD_RADII,
        [None | Some(true), _] => 1.0,
        [_, Some(true)] => BOARD_RADII,
        _ => {
            let is_coordinate = |role: &&mut Role| matches!(role, Role::X | Role::Y);
            (roles.iter_mut().filter(is_coordinate)).for_each(|role| *role = Role::Skipped);
            let message = "x and y do not lie in the beds, so only the beds are used";
            log.warnings.push(Issue::new(name, message));
            return Ok(1.0);
        }
    };
    match doubt(&rows, unit, plain_name.contains("mm")).filter(|_| !is_confirmed) {
        Some(doubt) => Err(Issue::new(name, doubt).with_help(format!(
            "give millimetres from the bull; if these are, say so with `columns` {plain_name}=x"
        ))),
        None => Ok(unit),
    }
}

/// Converts `point` from `unit` to millimetres.
pub(super) fn scaled(Point { x, y }: Point, unit: f64) -> Point {
    let [x, y] = [x, y].map(|length| length * unit);
    Point { x, y }
}

/// Combines the two records of one dart in a row: its bed or score (`written`), and its `point`.
///
/// Boards with cameras write a placeholder such as `0,0` when they did not see the dart. So if the
/// two disagree, `written` is used. The exception is a miss whose point is on the board. That dart
/// bounced out, and says nothing about the player's accuracy.
pub(super) fn reconcile(written: Dart, point: Point, rules: Rules) -> Thrown {
    let measured = if agrees(written, point, rules) && point.radius() < FARTHEST_SEEN {
        Some(Dart::at(point))
    } else {
        (written != Dart::MISS || point.bed().is_none()).then_some(written)
    };
    let scored = written;
    Thrown::Dart { scored, measured }
}

fn agrees(written: Dart, Point { x, y }: Point, rules: Rules) -> bool {
    let steps = [0.0, -ROUNDING, ROUNDING];
    let mut near = (steps.iter()).flat_map(|dx| steps.map(|dy| (x + dx, y + dy)));
    near.any(|(x, y)| written.fits(Point { x, y }.bed(), rules))
}

/// Returns whether most points lie in the bed named in the same row. `None` if no row has both.
fn match_beds(rows: &[Cells<'_, '_>], unit: f64, rules: Rules) -> Option<bool> {
    let agreements = Vec::from_iter(rows.iter().filter_map(|cells| {
        match (&cells.beds().ok()?[..], cells.point().transpose()?) {
            ([] | [(Dart::MISS, _)], _) => None,
            (_, Ok(point)) if point == Point::default() => None,
            (&[(written, _)], Ok(point)) => Some(agrees(written, scaled(point, unit), rules)),
            _ => Some(false),
        }
    }));
    let agreed = agreements.iter().filter(|&&agrees| agrees).count();
    (!agreements.is_empty()).then_some(agreed as f64 >= LEAST_AGREEMENT * agreements.len() as f64)
}

/// Checks the coordinates in rows without a bed. If they cannot be millimetres, returns the reason.
fn doubt(rows: &[Cells<'_, '_>], unit: f64, says_mm: bool) -> Option<&'static str> {
    let bedless = rows
        .iter()
        .filter(|cells| cells.beds().is_ok_and(|beds| beds.is_empty()));
    let points =
        Vec::from_iter(bedless.filter_map(|cells| Some(scaled(cells.point().ok()??, unit))));
    let within = |most: f64| points.iter().filter(|at| at.radius() <= most).count();
    let (all, at_origin) = (points.len(), within(0.0));
    // The squared distance between two darts is 4σ² on average. A few darts can be close together
    // by luck, so the limit is lower for a short file.
    let squared = |two: &[Point]| (two[0].x - two[1].x).powi(2) + (two[0].y - two[1].y).powi(2);
    let sigma = (points.windows(2).map(squared).sum::<f64>() / (4.0 * (all as f64 - 1.0))).sqrt();
    let is_tight = sigma < LEAST_SIGMA * (1.0 - (2.0 / all as f64).sqrt());
    if all > 1 && within(LARGEST_FRACTION) == all {
        Some("x and y are so small that they look like fractions of the board, not millimetres")
    } else if 2 * within(1.5 * board::RADIUS) < all {
        Some("most of these points are far off the board, so x and y look like pixels")
    } else if all >= 10 && 2 * at_origin > within(board::WIRE_RADII[1]) {
        Some("some rows have x and y of exactly 0, which looks like a dart that was not seen")
    } else if is_tight && !says_mm && within(FARTHEST_SEEN / 10.0) == all {
        Some("no player throws darts this close together, so x and y are probably not millimetres")
    } else {
        None
    }
}
