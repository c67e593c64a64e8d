//! Gives each weapon name an id when it first appears. Later, links the names to the arsenal.
//!
//! To detect a name that is repeated in one list, each name stores the line where it last appeared.
//! A list is always one line, so the name is a repeat if its stored line is the current line.

use parlor_text::{Diagnostic, Line, quoted};
use rustc_hash::FxHashMap;

use super::warnings::Warnings;
use crate::limits::MAX_WEAPONS;
use crate::list::{self, Entry};
use crate::{Arsenal, Weapon, WeaponId};

/// The index of a name, in the order in which the names first appear in the file.
#[derive(Clone, Copy)]
pub(super) struct NameId(u32);

#[derive(Default)]
pub(super) struct Names<'a> {
    ids: FxHashMap<&'a str, NameId>,
    names: Vec<Name<'a>>,
}

struct Name<'a> {
    latest_line: Line<'a>,
    latest: Entry<'a>,
    weapon: Option<WeaponId>,
}

impl<'a> Names<'a> {
    /// Records a `name: value` pair on `line`. Returns `None` if that line already had the same
    /// pair.
    pub(super) fn mention(
        &mut self,
        line: Line<'a>,
        entry: Entry<'a>,
    ) -> Result<Option<NameId>, Diagnostic> {
        let Some(&id) = self.ids.get(entry.name) else {
            return self.add_name(line, entry).map(Some);
        };
        let name = &mut self.names[id.0 as usize];
        if name.latest_line.number() != line.number() {
            (name.latest_line, name.latest) = (line, entry);
            Ok(Some(id))
        } else if name.latest.value == entry.value {
            Ok(None)
        } else {
            Err(two_values(line, name.latest, entry))
        }
    }

    fn add_name(&mut self, line: Line<'a>, entry: Entry<'a>) -> Result<NameId, Diagnostic> {
        if self.names.len() == MAX_WEAPONS as usize {
            let message = format!("the map is past the limit of {MAX_WEAPONS} weapon names");
            return Err(line.error(entry.name, message));
        }
        let id = NameId(self.names.len() as u32);
        self.ids.insert(entry.name, id);
        self.names.push(Name {
            latest_line: line,
            latest: entry,
            weapon: None,
        });
        Ok(id)
    }

    pub(super) fn read_arsenal(&mut self, line: Line<'a>) -> Result<Arsenal, Diagnostic> {
        let mut weapons = Vec::new();
        list::read(line.scanner(), "a force", |entry| {
            if let Some(id) = self.mention(line, entry)? {
                self.names[id.0 as usize].weapon = Some(WeaponId::new(weapons.len()));
                weapons.push(Weapon {
                    name: entry.name.to_owned(),
                    force: entry.value,
                });
            }
            Ok::<_, Diagnostic>(())
        })?;
        if weapons.is_empty() {
            let message = "expected a weapon, but the arsenal is empty";
            let error = line.error(line.trimmed(), message);
            return Err(error.with_help("every plan needs a weapon, even if it fires none"));
        }
        Ok(Arsenal { weapons })
    }

    pub(super) fn weapon(&self, name: NameId) -> Option<WeaponId> {
        self.names[name.0 as usize].weapon
    }

    /// Warns about each weakness whose name differs from a weapon's name only in letter case.
    pub(super) fn case_mismatches(&self, arsenal: &Arsenal) -> Warnings {
        let weapons = arsenal.weapons().iter();
        let lowercase = weapons.map(|weapon| (weapon.name.to_lowercase(), weapon));
        let by_lowercase: FxHashMap<_, _> = lowercase.collect();
        let mut warnings = Warnings::default();
        for name in self.names.iter().filter(|name| name.weapon.is_none()) {
            let written = name.latest.name;
            if let Some(weapon) = by_lowercase.get(&written.to_lowercase()) {
                warnings.add(|| {
                    let (weakness, weapon) = (quoted(written), quoted(weapon.name()));
                    let message = format!(
                        "the weakness {weakness} does nothing: it differs from the weapon {weapon} in letter case"
                    );
                    name.latest_line.error(written, message)
                });
            }
        }
        warnings
    }
}

fn two_values(line: Line<'_>, first: Entry<'_>, second: Entry<'_>) -> Diagnostic {
    let (name, one, other) = (quoted(first.name), first.value, second.value);
    let message = format!("{name} has two values in one list, {one} and {other}");
    line.error(second.name, message)
        .with_related(line.place(first.name), "the first is here")
}
