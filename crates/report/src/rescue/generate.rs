//! Makes a random map.

use std::ops::RangeInclusive;

use parlor_rescue::generate::{Generated, Layout, Preset, Recipe, Zombies};

use crate::request::{Name, Request, Value, choices};
use crate::{Error, Result};

/// The options of the map generator. `preset` sets all values, and the other options override them.
#[derive(Clone, Debug, Request)]
pub struct GenOptions {
    /// The family of maps to start from
    #[option(value_name = "NAME", default = "small")]
    pub preset: Preset,

    /// The random seed, which picks one map of the family
    #[option(value_name = "N", default = "1")]
    pub seed: u64,

    /// The height, including the outer walls
    #[option(value_name = "N", heading = "Building")]
    rows: Option<u32>,

    /// The width, including the outer walls
    #[option(value_name = "N", alias = "cols", heading = "Building")]
    columns: Option<u32>,

    /// Whether the building is one open hall or a maze
    #[option(value_name = "LAYOUT", heading = "Building")]
    layout: Option<Layout>,

    /// Make a maze, and remove this share (0 to 1) of the walls between its rooms
    #[option(value_name = "SHARE", conflicts(pillars), heading = "Building")]
    loops: Option<f64>,

    /// Make an open hall, with pillars on this share (0 to 1) of its cells
    #[option(value_name = "SHARE", heading = "Building")]
    pillars: Option<f64>,

    /// The number of zombies
    #[option(value_name = "N", conflicts(density), heading = "Zombies")]
    zombies: Option<u32>,

    /// The share (0 to 1) of the floor that zombies stand on
    #[option(value_name = "SHARE", heading = "Zombies")]
    density: Option<f64>,

    /// How many weaknesses each zombie has: a number such as 3, or a range such as 1-4
    #[option(value_name = "N[-M]", heading = "Zombies")]
    weaknesses: Option<RangeInclusive<u32>>,

    /// The highest impact of a weakness
    #[option(value_name = "N", heading = "Zombies")]
    max_impact: Option<u32>,

    /// The number of weapons
    #[option(value_name = "N", heading = "Weapons")]
    weapons: Option<u32>,

    /// The highest force of a weapon
    #[option(value_name = "N", heading = "Weapons")]
    max_force: Option<u32>,
}

choices!(Preset {
    "tiny" => Preset::Tiny, "A 7 × 13 maze and 4 weapons, small enough to solve on paper";
    "small" => Preset::Small, "A 15 × 21 maze and 7 weapons";
    "corridor" => Preset::Corridor, "One route of 400 cells, and 24 weapons";
    "maze" => Preset::Maze, "A 201 × 201 maze and 10 weapons";
    "hall" => Preset::Hall, "A 100 × 100 hall full of zombies, and 80 weapons";
    "final" => Preset::Final, "A 497 × 498 hall and 4,000 weapons, like the contest's final";
    "city" => Preset::City, "A 3001 × 3001 maze and 500 weapons";
});

choices!(Layout {
    "open" => Layout::Open, "One hall, perhaps with pillars";
    "maze" => Layout::Maze, "Corridors, perhaps with loops";
});

impl Value for RangeInclusive<u32> {
    const TYPESCRIPT: &str = "number | readonly [fewest: number, most: number]";

    fn parse(text: &str) -> Result<Self, String> {
        let (fewest, most) = text.split_once(['-', ',']).unwrap_or((text, text));
        match (fewest.parse(), most.parse()) {
            (Ok(fewest), Ok(most)) => Ok(fewest..=most),
            _ => Err("expected a number such as 3, or a range such as 1-4".to_owned()),
        }
    }
}

/// Makes a random map in which Carl can be reached. The same options always give the same map.
pub fn generate(options: &GenOptions) -> Result<Generated> {
    let mut recipe = Recipe::from(options.preset);
    recipe.rows = options.rows.unwrap_or(recipe.rows);
    recipe.columns = options.columns.unwrap_or(recipe.columns);
    recipe.layout = layout(options)?.unwrap_or(recipe.layout);
    recipe.loops = options.loops.unwrap_or(recipe.loops);
    recipe.pillars = options.pillars.unwrap_or(recipe.pillars);
    recipe.zombies = options.zombies.map_or(recipe.zombies, Zombies::Count);
    recipe.zombies = options.density.map_or(recipe.zombies, Zombies::Density);
    recipe.weaknesses = options.weaknesses.clone().unwrap_or(recipe.weaknesses);
    recipe.max_impact = options.max_impact.unwrap_or(recipe.max_impact);
    recipe.weapons = options.weapons.unwrap_or(recipe.weapons);
    recipe.max_force = options.max_force.unwrap_or(recipe.max_force);
    recipe.generate(options.seed).map_err(Error::refused)
}

/// Returns the `layout` option, or infers it: `loops` means a maze, and `pillars` an open hall.
fn layout(options: &GenOptions) -> Result<Option<Layout>> {
    let (name, implied, word) = match (options.loops, options.pillars) {
        (Some(_), _) => (Name("loops"), Layout::Maze, " maze"),
        (_, Some(_)) => (Name("pillars"), Layout::Open, " open"),
        _ => return Ok(options.layout),
    };
    if options.layout.is_some_and(|named| named != implied) {
        let message = name + " goes with " + Name("layout") + word;
        return Err(Error::option(name, message));
    }
    Ok(Some(implied))
}
