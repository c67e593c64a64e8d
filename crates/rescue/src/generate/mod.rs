//! Makes maps from a recipe and a seed.
//!
//! Carl is always reachable. Every layout has a path of floor cells from Rick to Carl, and every
//! zombie can be hurt by some weapon of the arsenal.
//!
//! ```
//! use parlor_rescue::Map;
//! use parlor_rescue::generate::{Preset, Recipe};
//!
//! let mut recipe = Recipe::from(Preset::Small);
//! recipe.weapons = 5;
//! let map: Map = recipe.generate(7)?.to_string().parse()?;
//! assert_eq!((map.rows(), map.columns(), map.arsenal().weapons().len()), (15, 21, 5));
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```

mod dice;
mod floor_plan;
mod preset;
mod recipe;
#[cfg(test)]
mod tests;

use std::fmt;

use self::dice::Dice;
use self::floor_plan::FloorPlan;
pub use self::preset::Preset;
pub use self::recipe::{Layout, Recipe, RecipeError, Zombies};

/// A generated map. `Display` writes it in the contest's format, with the same text every time.
///
/// The zombies are generated while they are written, so only the walls are kept in memory.
#[derive(Clone, Debug)]
pub struct Generated {
    recipe: Recipe,
    floor_plan: FloorPlan,
    zombies: u32,
    dice: Dice,
}

impl Recipe {
    /// Generates the map for this recipe and `seed`. The result is the same on every platform.
    ///
    /// # Errors
    /// If a setting is out of range, the zombies do not fit, or the map could exceed a
    /// [limit](crate::limits).
    pub fn generate(&self, seed: u64) -> Result<Generated, RecipeError> {
        self.validate()?;
        let mut dice = Dice::new(seed);
        let floor_plan = FloorPlan::new(self, &mut dice);
        let zombies = self.zombies_among(floor_plan.free_cells().count() as u32)?;
        Ok(Generated {
            recipe: self.clone(),
            floor_plan,
            zombies,
            dice,
        })
    }
}

impl fmt::Display for Generated {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let mut dice = self.dice.clone();
        self.floor_plan.fmt(f)?;
        self.write_zombies(f, &mut dice)?;
        write_list(f, 0..self.recipe.weapons, self.recipe.max_force, &mut dice)
    }
}

impl Generated {
    /// Places the zombies at random and writes them. A free cell gets a zombie with probability
    /// (zombies still to place) / (free cells left). This gives exactly the requested number of
    /// zombies, and every set of cells is equally likely.
    fn write_zombies(&self, f: &mut fmt::Formatter<'_>, dice: &mut Dice) -> fmt::Result {
        writeln!(f, "{}", self.zombies)?;
        let mut weapons: Vec<u32> = (0..self.recipe.weapons).collect();
        let mut wanted = self.zombies;
        let mut left = self.floor_plan.free_cells().count() as u32;
        for cell in self.floor_plan.free_cells() {
            if dice.below(left) < wanted {
                wanted -= 1;
                write!(f, "{} {} ", cell.row + 1, cell.column + 1)?;
                let count = dice.within(self.recipe.weakness_counts());
                let weaknesses = dice.draw(&mut weapons, count).iter().copied();
                write_list(f, weaknesses, self.recipe.max_impact, dice)?;
            }
            left -= 1;
        }
        Ok(())
    }
}

fn write_list(
    f: &mut fmt::Formatter<'_>,
    weapons: impl Iterator<Item = u32>,
    max_value: u32,
    dice: &mut Dice,
) -> fmt::Result {
    let mut before = "[";
    for weapon in weapons {
        write!(f, "{before} arma{weapon}: {}", dice.within(1..=max_value))?;
        before = ",";
    }
    f.write_str(" ]\n")
}
