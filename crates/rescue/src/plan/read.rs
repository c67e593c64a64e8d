//! Reads a plan, and its two kinds of line: the queue, and a command.

use std::borrow::Cow;
use std::iter;
use std::str::FromStr;

use parlor_text::{Diagnostic, Line, Text, quoted};
use rustc_hash::FxHashMap;

use crate::limits::MAX_SHOTS;
use crate::list::{self, Entry};
use crate::{Command, Direction, Map, Plan, Rejection, Violation, WeaponId};

impl Plan {
    /// Reads a plan in the contest's format, without playing it.
    ///
    /// # Errors
    /// If a line is malformed, or the queue has a weapon twice or one that is not in the arsenal.
    pub fn read(map: &Map, bytes: &[u8]) -> Result<Self, Rejection> {
        let text = Text::decode(bytes)?;
        let mut lines = text.lines();
        let queue = read_queue(lines.expect("the weapon queue")?, map)?;
        let commands = iter::from_fn(|| lines.next_filled()).map(read_command);
        Ok(Self::new(queue, commands.collect::<Result<_, _>>()?))
    }
}

impl FromStr for Command {
    type Err = Diagnostic;

    fn from_str(text: &str) -> Result<Self, Diagnostic> {
        let text = Text::decode(text.as_bytes())?;
        let mut lines = text.lines();
        let command = read_command(lines.expect("a command")?)?;
        match lines.next_filled() {
            Some(line) => Err(line.scanner().expected("only one line")),
            None => Ok(command),
        }
    }
}

/// Reads the queue, and finds each of its weapons in the map's arsenal.
pub(crate) fn read_queue(line: Line<'_>, map: &Map) -> Result<Vec<WeaponId>, Rejection> {
    let scanner = line.scanner();
    if scanner.peek() != Some('[') {
        let help = "a plan starts with its weapons, as in `[ faca: 2, pistola: 5 ]`";
        return Err(scanner.expected("the weapon queue").with_help(help).into());
    }

    let weapons = weapons_by_name(map);
    let mut mentions = FxHashMap::default();
    let mut queue = Vec::new();
    list::read(scanner, "a force", |entry| {
        let &id = weapons
            .get(entry.name.as_bytes())
            .ok_or_else(|| unknown(line, entry, map))?;
        let (weapon, value) = (&map.arsenal()[id], entry.value);
        if value != weapon.force() {
            let (name, force) = (quoted(entry.name), weapon.force());
            let message = format!("{name} has force {force} in the arsenal, not {value}");
            return Err(Rejection::Invalid(line.error(entry.name, message)));
        }
        if let Some(first) = mentions.insert(id, entry.name) {
            let message = Violation::RepeatedWeapon(weapon.name.clone()).to_string();
            let error = line.error(entry.name, message);
            let error = error.with_related(line.place(first), "the first is here");
            return Err(Rejection::Invalid(error));
        }
        queue.push(id);
        Ok(())
    })?;
    Ok(queue)
}

/// Builds a table from name bytes to weapon. It has each name in UTF-8 and in the map's encoding.
///
/// The bytes of some Latin-1 names are also valid UTF-8. A plan with such a name is decoded as
/// UTF-8, so its characters differ from those in the map. Comparing bytes still finds the weapon.
fn weapons_by_name(map: &Map) -> FxHashMap<Cow<'_, [u8]>, WeaponId> {
    let named = || map.arsenal().ids().map(|id| (map.arsenal()[id].name(), id));
    let as_in_the_map = named().map(|(name, id)| (map.encoding().reply(name), id));
    as_in_the_map
        .chain(named().map(|(name, id)| (name.as_bytes().into(), id)))
        .collect()
}

fn unknown(line: Line<'_>, entry: Entry<'_>, map: &Map) -> Rejection {
    let message = format!("the arsenal has no {}", quoted(entry.name));
    let mut error = line.error(entry.name, message);
    let lowercase = entry.name.to_lowercase();
    let mut names = map.arsenal().weapons().iter().map(|weapon| weapon.name());
    if let Some(alike) = names.find(|name| name.to_lowercase() == lowercase) {
        let alike = quoted(alike);
        error = error.with_help(format!("names are case-sensitive: did you mean {alike}?"));
    }
    Rejection::Invalid(error)
}

/// Reads a command, ignoring letter case.
pub(crate) fn read_command(line: Line<'_>) -> Result<Command, Diagnostic> {
    let mut scanner = line.scanner();
    let word = scanner.word();
    let command = if let Some(direction) = direction_named(word) {
        Command::Step(direction)
    } else if word.eq_ignore_ascii_case("troca") {
        Command::Swap
    } else if word.eq_ignore_ascii_case("descarta") {
        Command::Discard
    } else if word.eq_ignore_ascii_case("dispara") {
        let shots = scanner.integer("a number of shots", 0..=MAX_SHOTS)?;
        let before = scanner;
        let direction = direction_named(scanner.word())
            .ok_or_else(|| before.expected("cima, baixo, esquerda or direita"))?;
        Command::Fire { shots, direction }
    } else {
        return Err(line.scanner().expected("a command").with_help(
            "the commands are cima, baixo, esquerda, direita, troca, descarta and dispara",
        ));
    };
    scanner.finish()?;
    Ok(command)
}

fn direction_named(word: &str) -> Option<Direction> {
    Direction::ALL
        .into_iter()
        .find(|direction| word.eq_ignore_ascii_case(direction.word()))
}
