//! Weapons, and what they do to zombies.
//!
//! Weapon names are looked up once, when a map is read. After that, a weapon is known by its index
//! in the arsenal, and a weakness stores the damage that one shot of that weapon does.

use std::ops::Index;

/// The energy of an unhurt zombie.
pub const ENERGY: u32 = 1000;

/// The index of a weapon in its map's [`Arsenal`].
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
pub struct WeaponId(u32);

impl WeaponId {
    pub(crate) fn new(index: usize) -> Self {
        debug_assert!(u32::try_from(index).is_ok());
        Self(index as u32)
    }

    /// The index in [`Arsenal::weapons`], counted from 0.
    pub fn index(self) -> usize {
        self.0 as usize
    }
}

/// One entry of an arsenal.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Weapon {
    pub(crate) name: String,
    pub(crate) force: i64,
}

impl Weapon {
    /// The name, as the map spells it.
    pub fn name(&self) -> &str {
        &self.name
    }

    /// The weapon's strength. A shot removes force × impact energy, where the impact depends on the
    /// zombie and the weapon. A force of 0 or less does no damage.
    pub fn force(&self) -> i64 {
        self.force
    }
}

/// A map's weapons, in the order of the file. There is at least one, and no two share a name.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Arsenal {
    pub(crate) weapons: Vec<Weapon>,
}

impl Arsenal {
    /// Every weapon.
    pub fn weapons(&self) -> &[Weapon] {
        &self.weapons
    }

    /// The id of every weapon.
    pub fn ids(&self) -> impl ExactSizeIterator<Item = WeaponId> + DoubleEndedIterator + use<> {
        (0..self.weapons.len()).map(WeaponId::new)
    }

    /// Formats the weapons `ids` as one line, such as `[ faca: 10, fal: 7 ]`.
    pub(crate) fn line(&self, ids: impl Iterator<Item = WeaponId>) -> String {
        crate::list::line(ids.map(|id| (self[id].name(), self[id].force)))
    }
}

impl Index<WeaponId> for Arsenal {
    type Output = Weapon;

    /// # Panics
    /// If `id` does not belong to this arsenal.
    fn index(&self, id: WeaponId) -> &Weapon {
        &self.weapons[id.index()]
    }
}

/// A weapon that hurts one particular zombie, and how much damage it does to that zombie.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Weakness {
    weapon: WeaponId,
    damage: u16,
    shots: u16,
}

impl Weakness {
    /// Returns `None` if the weapon does no damage, that is, if `impact` or `force` is 0 or less.
    pub(crate) fn new(weapon: WeaponId, impact: i64, force: i64) -> Option<Self> {
        let damage = impact
            .max(0)
            .saturating_mul(force.max(0))
            .min(ENERGY.into()) as u16;
        (damage > 0).then(|| Self {
            weapon,
            damage,
            shots: (ENERGY as u16).div_ceil(damage),
        })
    }

    /// The weapon.
    pub fn weapon(self) -> WeaponId {
        self.weapon
    }

    /// The energy that one shot removes from the zombie: impact × force, but at most [`ENERGY`].
    pub fn damage(self) -> u32 {
        self.damage.into()
    }

    /// The number of shots that kill the zombie from full energy, from 1 to [`ENERGY`].
    pub fn shots(self) -> u32 {
        self.shots.into()
    }
}
