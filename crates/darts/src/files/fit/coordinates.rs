//! Checks that a file's `x` and `y` are millimetres from the bull, and not another unit or a
//! placeholder.

use super::cells::Cells;
use super::dart::Dart;
use crate::files::column::with_role;
use crate::files::sheet::{Header, Record};
use crate::files::source::Issue;
use crate::{Point, Role, Rules, board};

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

/// Checks the x and y columns. If the points do not lie in the beds named in the same rows, the
/// columns are skipped and a warning is returned. If the rows name no beds and the points do not
/// look like millimetres, the file is refused unless `is_confirmed`.
pub(super) fn check<'a>(
    rules: Rules,
    header: &Header<'a>,
    sample: &[Record<'a>],
    roles: &mut [Role],
    is_confirmed: bool,
) -> Result<Option<Issue<'a>>, Issue<'a>> {
    let Some(x) = with_role(roles, Role::X).next() else {
        return Ok(None);
    };
    let name = header.record.cells[x].trim();
    let rows = Vec::from_iter(sample.iter().map(|record| Cells { record, roles }));
    if match_beds(&rows, rules) == Some(false) {
        let is_coordinate = |role: &&mut Role| matches!(role, Role::X | Role::Y);
        (roles.iter_mut().filter(is_coordinate)).for_each(|role| *role = Role::Skipped);
        let message = "x and y are not millimetres from the bull, so only the beds are used";
        return Ok(Some(Issue::new(name, message)));
    }
    match doubt(&rows, header.names[x].contains("mm")).filter(|_| !is_confirmed) {
        Some(doubt) => Err(Issue::new(name, doubt).with_help(format!(
            "give millimetres from the bull; if these are, say so with `columns` {}=x",
            header.names[x]
        ))),
        None => Ok(None),
    }
}

/// Combines the two records of one dart in a row: its bed or score (`written`), and its `point`.
///
/// Boards with cameras write a placeholder such as `0,0` when they did not see the dart. So if the
/// two disagree, `written` is used. The exception is a miss whose point is on the board. That dart
/// bounced out and says nothing about the player's accuracy, so the result is `None`.
pub(super) fn reconcile(written: Dart, point: Point, rules: Rules) -> Option<Dart> {
    if agrees(written, point, rules) && point.radius() < FARTHEST_SEEN {
        Some(Dart::at(point))
    } else {
        (written != Dart::MISS || point.bed().is_none()).then_some(written)
    }
}

fn agrees(written: Dart, Point { x, y }: Point, rules: Rules) -> bool {
    let steps = [0.0, -ROUNDING, ROUNDING];
    let mut near = (steps.iter()).flat_map(|dx| steps.map(|dy| (x + dx, y + dy)));
    near.any(|(x, y)| written.fits(Point { x, y }.bed(), rules))
}

/// Returns whether most points lie in the bed named in the same row. `None` if no row has both.
fn match_beds(rows: &[Cells<'_, '_>], rules: Rules) -> Option<bool> {
    let agreements = Vec::from_iter(rows.iter().filter_map(|cells| {
        match (&cells.beds().ok()?[..], cells.point().transpose()?) {
            ([] | [(Dart::MISS, _)], _) => None,
            (_, Ok(point)) if point == Point::default() => None,
            (&[(written, _)], Ok(point)) => Some(agrees(written, point, rules)),
            _ => Some(false),
        }
    }));
    let agreed = agreements.iter().filter(|&&agrees| agrees).count();
    (!agreements.is_empty()).then_some(agreed as f64 >= LEAST_AGREEMENT * agreements.len() as f64)
}

/// Checks the coordinates in rows without a bed. If they cannot be millimetres, returns the reason.
fn doubt(rows: &[Cells<'_, '_>], says_mm: bool) -> Option<&'static str> {
    let bedless = rows
        .iter()
        .filter(|cells| cells.beds().is_ok_and(|beds| beds.is_empty()));
    let points = Vec::from_iter(bedless.filter_map(|cells| cells.point().ok()?));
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
