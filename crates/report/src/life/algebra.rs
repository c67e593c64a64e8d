//! Operations on a `Pattern`, which the caller keeps as a value.

use std::cell::RefCell;
use std::ops::ControlFlow;

use num_bigint::BigUint;
use parlor_life::census::{self, Identity, Limits};
use parlor_life::format::Format;
use parlor_life::pattern::{Bounds, Cells, Orientation, Pattern, PatternError, Point, Topology};
use parlor_life::simulation::{Evolver, Options, Simulation};

use super::pattern::text;
use super::simulation::go_to;
use crate::request::{Request, choices, from_str};
use crate::{Deadline, Error, Observer, Result};

/// The most cells that are listed one by one.
const MAX_LISTED_CELLS: u32 = 100_000_000;

const MAX_SHORT_PERIOD: u32 = 30;

choices!(Orientation {
    "identity" => Orientation::Identity, "No change";
    "rot90" | "rccw" => Orientation::Rot90, "A quarter turn anticlockwise";
    "rot180" | "flip" => Orientation::Rot180, "A half turn";
    "rot270" | "rcw" => Orientation::Rot270, "A quarter turn clockwise";
    "flip_x" => Orientation::FlipX, "Exchange left and right";
    "flip_y" => Orientation::FlipY, "Exchange top and bottom";
    "swap_xy" | "transpose" => Orientation::SwapXy, "Exchange x and y";
    "swap_xy_flip" => Orientation::SwapXyFlip, "Exchange x and -y";
});

from_str!(Bounds: "readonly [x: Integer, y: Integer, width: Integer, height: Integer]");

impl From<PatternError> for Error {
    fn from(error: PatternError) -> Self {
        Self::refused(error)
    }
}

/// Which part of a pattern to keep, and which way round.
#[derive(Debug, Request)]
pub struct CutOptions {
    /// Save only the cells in this rectangle
    #[option(value_name = "X,Y,WIDTH,HEIGHT", hyphen_values = true)]
    pub crop: Option<Bounds>,

    /// Rotate or reflect what is saved, after any cropping. The cell (0, 0) stays in place, or else
    /// the centre of a bounded grid
    #[option(value_name = "NAME")]
    pub orient: Option<Orientation>,
}

impl CutOptions {
    /// Crops `pattern`, and then orients it.
    pub fn apply(&self, pattern: &Pattern) -> Result<Pattern> {
        let cropped = match &self.crop {
            Some(bounds) => &pattern.with_cells(pattern.cells().within(bounds)?)?,
            None => pattern,
        };
        Ok(cropped.oriented(self.orient.unwrap_or_default())?)
    }
}

/// How to join the copies in a convolution.
#[derive(Debug, Request)]
pub struct ConvolveOptions {
    /// Keep only the cells that an odd number of copies cover
    pub exclusive: bool,
}

/// Puts a copy of `other` at each live cell of `pattern`.
pub fn convolve(pattern: &Pattern, other: &Pattern, options: &ConvolveOptions) -> Result<Pattern> {
    let convolve = if options.exclusive {
        Cells::convolve_exclusive
    } else {
        Cells::convolve
    };
    Ok(pattern.with_cells(convolve(pattern.cells(), other.cells())?)?)
}

/// Which copies to replace.
#[derive(Debug, Request)]
pub struct ReplaceOptions {
    /// Look for copies in these orientations. Without it, only the given orientation is tried
    orientations: Vec<Orientation>,
}

impl ReplaceOptions {
    /// Returns the orientations to try.
    pub fn orientations(&self) -> &[Orientation] {
        match &self.orientations[..] {
            [] => &[Orientation::Identity],
            given => given,
        }
    }
}

/// Splits `pattern` into groups of cells. Without a `halo`, cells that touch are in one group.
pub fn components(pattern: &Pattern, halo: Option<&Pattern>) -> Result<Vec<Pattern>> {
    let halo = match halo {
        Some(halo) => halo.cells(),
        None => &Cells::filled(&Bounds::new(&Point::new(-1, -1), &Point::new(1, 1)), 1)?,
    };
    let components = pattern.cells().components(halo)?.into_iter();
    components
        .map(|cells| Ok(pattern.with_cells(cells)?))
        .collect()
}

/// Lists the cells whose state is not 0, by row and then column, as `[x, y, state]`.
pub fn list(pattern: &Pattern) -> Result<Vec<[i64; 3]>> {
    if pattern.cells().population() > MAX_LISTED_CELLS.into() {
        return Err(Error::refused(format!(
            "the pattern has too many cells to list; the limit is {MAX_LISTED_CELLS}"
        )));
    }
    let small = |(cell, state): (Point, u8)| {
        Some([
            cell.x().try_into().ok()?,
            cell.y().try_into().ok()?,
            state.into(),
        ])
    };
    let mut cells = Option::<Vec<_>>::from_iter(pattern.cells().states().map(small))
        .ok_or_else(|| Error::refused("a cell is too far from (0, 0) for a 64-bit coordinate"))?;
    cells.sort_unstable_by_key(|&[x, y, _]| (y, x));
    Ok(cells)
}

/// Returns a pattern with the rule of `like`, and `cells` that are given as `[x, y, state]`.
pub fn from_list(like: &Pattern, cells: &[[i64; 3]]) -> Result<Pattern> {
    let cells = cells
        .iter()
        .map(|&[x, y, number]| Ok(((x, y), state(number)?)));
    Ok(like.with_cells(Cells::from_states(cells.collect::<Result<Vec<_>>>()?))?)
}

/// Checks that `number` can be a cell's state.
pub fn state(number: i64) -> Result<u8> {
    let refusal = |_| Error::refused(format!("expected a state from 0 to 255, found {number}"));
    number.try_into().map_err(refusal)
}

/// Returns RLE with only the cells and the rule. It also has the position and the generation if
/// they affect how the pattern behaves.
pub fn bare_rle(pattern: &Pattern) -> Result<String> {
    let (cells, rule) = (pattern.cells(), pattern.rule());
    if pattern.topology() != Topology::Unbounded || rule.has_blinking_background() {
        return text(pattern, Format::Rle);
    }
    let corner = cells.bounds().unwrap_or_default().top_left().clone();
    let cells = cells.translated(&Point::new(-corner.x(), -corner.y()));
    text(
        &Pattern::new(cells, rule.clone(), Topology::Unbounded)?,
        Format::Rle,
    )
}

/// Returns `pattern` advanced by `generations`, if that takes at most a few milliseconds. Each
/// thread remembers its results for later calls.
pub fn advance_quickly(pattern: &Pattern, generations: &BigUint) -> Option<Pattern> {
    thread_local!(static EVOLVER: RefCell<Evolver> = RefCell::default());
    EVOLVER.with_borrow_mut(|evolver| evolver.try_advance(pattern, generations))
}

/// Returns the period and the displacement of a small pattern that repeats within a few generations.
/// This is several times as fast as identifying the pattern.
pub fn short_motion(pattern: &Pattern) -> Option<(u32, Point)> {
    let (mut later, population) = (pattern.clone(), pattern.population());
    for period in 1..=MAX_SHORT_PERIOD {
        later = advance_quickly(&later, &1_u8.into())?;
        if later.population() == population
            && let Some(displacement) = later.cells().displacement_from(pattern.cells())
        {
            return Some((period, displacement));
        }
    }
    None
}

/// Returns the apgcode of a pattern for which [`short_motion`] succeeds, if its rule has apgcodes.
pub fn short_apgcode(pattern: &Pattern) -> Option<String> {
    match census::identify(pattern, Limits::new(), |_| ControlFlow::Continue(())) {
        Ok(Identity::Periodic { apgcode, .. }) => Some(apgcode?.to_string()),
        _ => None,
    }
}

/// How far to advance a pattern.
#[derive(Debug, Request)]
pub struct StepOptions {
    /// The number of generations
    #[option(positional)]
    pub generations: BigUint,
}

/// Returns `pattern` advanced by any number of generations. It is an error to stop it early.
pub fn advance(
    pattern: &Pattern,
    options: &StepOptions,
    observer: &mut impl Observer,
) -> Result<Pattern> {
    let mut simulation = Simulation::new(pattern, Options::new())?;
    let (last, deadline) = (
        pattern.generation() + &options.generations,
        Deadline::after(None),
    );
    let _ = go_to(&mut simulation, &last, &last, deadline, observer)?;
    match simulation.generation() {
        reached if *reached == last => Ok(simulation.pattern()),
        reached => Err(super::progress::stopped(
            deadline,
            format_args!("generation {reached} was reached"),
        )),
    }
}
