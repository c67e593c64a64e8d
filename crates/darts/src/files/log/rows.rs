//! Reads the rows of a spreadsheet, once the role of each column is known.

use std::collections::BTreeMap;

use super::cells::{Cells, Written, darts_in, is_dash, is_no_dart};
use super::coordinates::{reconcile, scaled};
use super::dart::Dart;
use super::names::dart_number;
use super::record::{Place, Thrown};
use super::records::Log;
use crate::files::column::with_role;
use crate::files::sheet::{Header, Sheet, whole_number};
use crate::files::source::Issue;
use crate::{DARTS_IN_A_TURN, Game, Role};

/// Adds the rows of `sheet` to `log`. `unit` is the length in millimetres of 1 in x and y.
pub(super) fn read<'a>(
    sheet: &Sheet<'a>,
    header: &Header<'a>,
    roles: &[Role],
    unit: f64,
    log: &mut Log<'a>,
) -> Result<(), Issue<'a>> {
    let is_tally = |role: &Role| matches!(role, Role::Count | Role::Hits);
    if let Some(column) = roles.iter().position(is_tally) {
        let message = "expected a log of legs, but this column makes the file a tally";
        log.is_tally = true;
        log.not_legs = Some(Issue::new(header.record.cells[column].trim(), message));
    }
    let darts = with_role(roles, Role::Darts).chain(with_role(roles, Role::Number));
    if !(darts.filter_map(|column| dart_number(&header.names[column]))).is_sorted() {
        let message =
            "in a log of legs, the columns of the darts must be in the order of the darts";
        log.not_legs = Some(Issue::new(header.record.text.trim(), message));
    }
    log.sections_are_legs =
        with_role(roles, Role::Leg).any(|at| header.names[at].starts_with("leg"));
    let mut rows = Rows::new(header, roles, unit);
    let is_all_darts = roles.iter().all(|&role| role == Role::Darts);
    let is_needed = |role: &Role| !matches!(role, Role::Skipped | Role::Leg | Role::Turn);
    let (width, first_needed) = (roles.len(), roles.iter().position(is_needed));
    for record in sheet.records() {
        let record = &record?;
        let found = record.cells.len();
        if log.dash.is_none() {
            let mut darts = with_role(roles, Role::Darts).filter_map(|at| record.cells.get(at));
            log.dash = darts.find(|cell| is_dash(cell)).map(|cell| cell.trim());
        }
        if is_all_darts {
            // Such a row may have more darts than the header has columns.
            let darts = match darts_in(record.text).collect() {
                Err(_) if found == width && record.cells.iter().any(|cell| is_no_dart(cell)) => {
                    Cells { record, roles }.beds()?
                }
                darts => darts?,
            };
            for (dart, word, place) in placed(&darts) {
                log.add(dart.into(), word, place)?;
            }
        } else if found > width || Some(found) <= first_needed {
            let message = format!("expected {width} columns, as in the header, found {found}");
            return Err(Issue::new(record.text.trim(), message));
        } else {
            rows.add(Cells { record, roles }, log)?;
        }
    }
    log.warnings.extend(rows.skipped);
    Ok(())
}

/// Gives each dart of a row its place. A row with two or three darts is one turn.
fn placed<'a>(darts: &[Written<'a>]) -> impl Iterator<Item = (Dart, &'a str, Place)> {
    let is_turn = (2..=DARTS_IN_A_TURN as usize).contains(&darts.len());
    let darts = darts.iter().enumerate();
    darts.map(move |(index, &(dart, word))| (dart, word, Place::in_list(index, is_turn)))
}

/// What one row needs to know about the rows above it.
#[derive(Default)]
struct Rows<'a> {
    unit: f64,
    /// The columns that name the player. A column of names comes before a column of ids.
    player_columns: Vec<usize>,
    /// Whether a column identifies each leg in the whole file, as a database does.
    has_leg_ids: bool,
    player: Vec<&'a str>,
    leg: Vec<&'a str>,
    turn: Option<&'a str>,
    /// The number of each player's latest turn in this leg.
    turn_numbers: BTreeMap<usize, u32>,
    /// A warning about the first row that was left out.
    skipped: Option<Issue<'a>>,
}

impl<'a> Rows<'a> {
    fn new(header: &Header<'a>, roles: &[Role], unit: f64) -> Self {
        let is_id = |&column: &usize| header.names[column].ends_with("id");
        let (ids, names): (Vec<_>, Vec<_>) = with_role(roles, Role::Player).partition(is_id);
        Self {
            unit,
            player_columns: [names, ids].concat(),
            has_leg_ids: with_role(roles, Role::Leg).any(|column| header.names[column] == "legid"),
            ..Self::default()
        }
    }

    fn add(&mut self, cells: Cells<'a, '_>, log: &mut Log<'a>) -> Result<(), Issue<'a>> {
        let row = cells.record.text.trim();
        if carry_down(&mut self.player, cells, self.player_columns.iter().copied()) {
            log.set_player(&self.player, self.player[0])?;
        }
        let place = self.find_place(cells, log);
        if let Some(start) = cells.cell(Role::Start) {
            let game = Game::new(Cells::number(start)?, log.rules);
            log.game = Some(game.map_err(|error| Issue::new(start, error.to_string()))?);
        }
        if cells.roles.contains(&Role::Hits) {
            return match cells.doubles()? {
                Some(doubles) => log.add_doubles(doubles, row),
                None => self.skip(row, "rows that are not for D1 to D20"),
            };
        }
        if let Some((total, word)) = cells.total()? {
            return log.add(Thrown::Total(total), word, Place::First);
        }
        let (darts, rules) = (cells.beds()?, log.rules);
        let point = cells.point()?.map(|at| scaled(at, self.unit));
        if darts.is_empty() && point.is_none() {
            return self.skip(row, "rows that have no dart");
        }
        let (target, count) = (cells.target()?, cells.count()?);
        let mut add = |thrown, word, place| log.add_aimed(target, count, thrown, word, place);
        match (&darts[..], point) {
            ([], Some(point)) => add(Dart::at(point).into(), row, place),
            (&[(dart, word)], None) => add(dart.into(), word, place),
            (&[(dart, word)], Some(point)) => add(reconcile(dart, point, rules), word, place),
            _ => placed(&darts).try_for_each(|(dart, word, place)| add(dart.into(), word, place)),
        }
    }

    /// Notices the start of a leg, and returns the place in its turn of a row with one dart.
    fn find_place(&mut self, cells: Cells<'a, '_>, log: &mut Log<'a>) -> Place {
        let mut is_new_leg = carry_down(&mut self.leg, cells, with_role(cells.roles, Role::Leg));
        let turn = cells.cell(Role::Turn);
        let number = turn.and_then(whole_number);
        if !log.sections_are_legs {
            // A match or a set may have several legs. A turn number that goes back shows a new leg.
            let latest = self.turn_numbers.get(&log.player).copied();
            is_new_leg |= number.is_some() && number < latest;
        }
        if is_new_leg {
            log.begin_section(self.has_leg_ids.then(|| self.leg.join("\n")).as_deref());
            self.turn_numbers.clear();
        }
        (self.turn_numbers).extend(number.map(|number| (log.player, number)));
        let is_same_turn = std::mem::replace(&mut self.turn, turn) == turn;
        match turn {
            Some(_) if is_new_leg => Place::Unknown,
            Some(_) if is_same_turn => Place::Later,
            Some(_) => Place::First,
            None => Place::Unknown,
        }
    }

    fn skip(&mut self, row: &'a str, which: &str) -> Result<(), Issue<'a>> {
        let warning = || Issue::new(row, format!("{which}, such as this one, are skipped"));
        self.skipped.get_or_insert_with(warning);
        Ok(())
    }
}

/// Copies the row's cells in `columns` to `latest`, and returns whether that changed anything. An
/// empty cell keeps the value from the row above.
fn carry_down<'a>(
    latest: &mut Vec<&'a str>,
    cells: Cells<'a, '_>,
    columns: impl Iterator<Item = usize>,
) -> bool {
    let mut is_changed = false;
    for (index, column) in columns.enumerate() {
        match (cells.cell_at(column), latest.get_mut(index)) {
            (Some(cell), Some(old)) => is_changed |= std::mem::replace(old, cell) != cell,
            (Some(cell), None) => {
                latest.push(cell);
                is_changed = true;
            }
            (None, _) => {}
        }
    }
    is_changed
}
