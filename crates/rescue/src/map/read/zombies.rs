//! Reads the zombies of a map, and places them on its tiles.

use std::mem;

use parlor_text::{Diagnostic, Line, Lines, Place};

use super::building::Building;
use super::names::{NameId, Names};
use super::warnings::Warnings;
use crate::limits::{MAX_WEAKNESSES, MAX_ZOMBIES};
use crate::map::PackedTile;
use crate::{Arsenal, Cell, ENERGY, Tile, Weakness, list};

/// The zombies read so far. Weapons are stored by name, because the map lists its weapons last.
#[derive(Default)]
pub(super) struct Zombies {
    pub(super) cells: Vec<Cell>,
    pub(super) in_walls: Warnings,
    /// The weaknesses of all zombies, one zombie after another.
    listed: Vec<ListedWeakness>,
    /// For each zombie, how many entries of `listed` belong to it.
    listed_counts: Vec<u32>,
}

struct ListedWeakness {
    name: NameId,
    /// The damage factor, clamped to `0..=ENERGY`, because `ENERGY` already kills in one shot.
    impact: u16,
}

impl Zombies {
    pub(super) fn read<'a>(
        lines: &mut Lines<'a>,
        building: &mut Building<'a>,
        names: &mut Names<'a>,
    ) -> Result<Self, Diagnostic> {
        let count_line = lines.expect("the number of zombies")?;
        let mut scanner = count_line.scanner();
        let count = scanner.integer("the number of zombies", 0..=MAX_ZOMBIES)?;
        scanner.finish()?;
        check_weakness_limit(lines, count)?;
        let miscounted = |line: Line<'_>, message: &str| {
            let label = format!("the number of zombies is given as {count}");
            let claim = count_line.place(count_line.trimmed());
            Err(line
                .error(line.trimmed(), message)
                .with_related(claim, label))
        };

        let zombie_lines = lines.clone();
        let mut zombies = Self::default();
        for number in 1..=count {
            let what = || format!("zombie {number} of {count}");
            let line = lines.next_filled().ok_or_else(|| lines.cut_off(&what()))?;
            if line.trimmed().starts_with('[') {
                return miscounted(line, &format!("expected {}, found the arsenal", what()));
            }
            zombies.read_zombie(line, &zombie_lines, building, names)?;
        }
        if let Some(line) = lines.clone().next_filled()
            && building.size.read_cell(&mut line.scanner()).is_ok()
        {
            return miscounted(line, "expected the arsenal, found one more zombie");
        }
        Ok(zombies)
    }

    /// Reads the zombie on `line`. `zombie_lines` has the lines of all zombies, for error messages.
    fn read_zombie<'a>(
        &mut self,
        line: Line<'a>,
        zombie_lines: &Lines<'a>,
        building: &mut Building<'a>,
        names: &mut Names<'a>,
    ) -> Result<(), Diagnostic> {
        let mut scanner = line.scanner();
        let cell = building.size.read_cell(&mut scanner)?;
        let index = building.size.index_of(cell);
        match building.tiles[index].unpack() {
            Tile::Floor if cell == building.rick => {
                let error =
                    Diagnostic::new(position(line), format!("a zombie is on Rick, at {cell}"));
                return Err(error.with_related(position(building.rick_line), "Rick starts here"));
            }
            Tile::Zombie(_) => return Err(shared_cell(line, cell, zombie_lines, building)),
            Tile::Wall => {
                self.in_walls.add(|| {
                    let message = format!("the zombie at {cell} is inside a wall, and is ignored");
                    Diagnostic::new(position(line), message)
                });
                return list::read(scanner, "an impact", |_| Ok(()));
            }
            Tile::Floor => {}
        }

        let earlier = self.listed.len();
        list::read(scanner, "an impact", |entry| {
            if let Some(name) = names.mention(line, entry)? {
                let impact = entry.value.clamp(0, ENERGY.into()) as u16;
                self.listed.push(ListedWeakness { name, impact });
            }
            Ok(())
        })?;
        building.tiles[index] = PackedTile(self.cells.len() as u32);
        self.cells.push(cell);
        self.listed_counts
            .push((self.listed.len() - earlier) as u32);
        Ok(())
    }

    /// Matches the weaknesses to the arsenal, and drops those that do no damage. Returns the index
    /// at which each zombie's weaknesses start, and the list of all of them.
    pub(super) fn take_weaknesses(
        &mut self,
        names: &Names<'_>,
        arsenal: &Arsenal,
    ) -> (Vec<u32>, Vec<Weakness>) {
        let mut listed = mem::take(&mut self.listed).into_iter();
        let mut weaknesses = Vec::with_capacity(listed.len());
        let mut starts = vec![0];
        for count in mem::take(&mut self.listed_counts) {
            let start = weaknesses.len();
            weaknesses.extend(listed.by_ref().take(count as usize).filter_map(|listed| {
                let weapon = names.weapon(listed.name)?;
                Weakness::new(weapon, listed.impact.into(), arsenal[weapon].force())
            }));
            weaknesses[start..].sort_unstable_by_key(|weakness| weakness.weapon());
            starts.push(weaknesses.len() as u32);
        }
        (starts, weaknesses)
    }
}

/// Checks the limit [`MAX_WEAKNESSES`] before any weakness is stored. The file does not state how
/// many there are, so this counts colons: each `name: value` pair has at least one.
fn check_weakness_limit(zombie_lines: &Lines<'_>, zombies: u32) -> Result<(), Diagnostic> {
    let mut allowed = MAX_WEAKNESSES as usize;
    if zombie_lines.remaining_bytes() <= allowed * "a:1,".len() {
        return Ok(());
    }
    let filled = zombie_lines.clone().filter(|line| !line.is_blank());
    for line in filled.take(zombies as usize) {
        let colons = line.text().bytes().filter(|&byte| byte == b':').count();
        allowed = allowed.checked_sub(colons).ok_or_else(|| {
            let message = format!("the map is past the limit of {MAX_WEAKNESSES} weaknesses");
            Diagnostic::new(position(line), message)
        })?;
    }
    Ok(())
}

/// Returns the location in the file of the zombie's coordinates, which are at the start of `line`.
fn position(line: Line<'_>) -> Place {
    line.place(line.scanner().take_while(|next| next != '[').trim_end())
}

/// Builds the error for two zombies on one cell. It searches the file again for the first zombie,
/// so that the reader does not have to store a line for every zombie.
fn shared_cell(
    second: Line<'_>,
    cell: Cell,
    zombie_lines: &Lines<'_>,
    building: &Building<'_>,
) -> Diagnostic {
    let stands_there = |line: &Line<'_>| {
        !line.is_blank() && building.size.read_cell(&mut line.scanner()) == Ok(cell)
    };
    let first = zombie_lines.clone().find(stands_there).unwrap_or(second);
    Diagnostic::new(position(second), format!("two zombies are at {cell}"))
        .with_related(position(first), "the first is here")
}
