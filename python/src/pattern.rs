//! The value inside `parlor_games.life.Pattern`.
//!
//! A script may call these methods millions of times. So a small pattern is handled on the calling
//! thread, and keeps the GIL.

use std::hash::{BuildHasher, BuildHasherDefault, DefaultHasher};

use num_bigint::{BigInt, BigUint};
use parlor_life::pattern::{self, Bounds, Cells, Orientation, PatternError, Point, Template};
use parlor_report::Error;
use parlor_report::input::Input;
use parlor_report::life::algebra::{self, ConvolveOptions, ReplaceOptions};
use parlor_report::life::pattern::{self as file, PatternOptions};
use parlor_report::life::{colours, simulation};
use parlor_report::request::{Name, Value};
use pyo3::buffer::PyBuffer;
use pyo3::marker::Ungil;
use pyo3::prelude::*;
use pyo3::types::PyByteArray;

use crate::call::{Call, File};
use crate::error::Result;
use crate::worker::run_here;

/// A quadtree or a file with more bytes than this is not small.
const SMALL_BYTES: usize = 4096;

/// `[x, y, width, height]`. The sides must be at least 1.
type Rectangle = [BigInt; 4];

#[pyclass]
pub(crate) struct Pattern(pub(crate) pattern::Pattern);

#[pymethods]
impl Pattern {
    #[new]
    fn new(file: File, call: Call) -> Result<Self> {
        let file = Input::from(file);
        let reading = if file.bytes().len() <= SMALL_BYTES {
            let options: PatternOptions = call.request()?;
            run_here(call.py(), |warnings| options.read(&file, warnings))??
        } else {
            call.run(move |options: &PatternOptions, relay| options.read(&file, relay))?
        };
        Ok(Self(reading.into_pattern()))
    }

    fn copy(&self) -> Self {
        Self(self.0.clone())
    }

    /// Returns a pattern with this one's rule, and the `cells`, which are rows of x, y and state.
    fn with_cells(&self, py: Python, cells: PyBuffer<i64>) -> Result<Self> {
        let cells = cells.to_vec(py)?;
        Ok(Self(py.detach(|| {
            algebra::from_list(&self.0, cells.as_chunks().0)
        })?))
    }

    fn filled(&self, rectangle: Rectangle, state: i64) -> Result<Self> {
        Ok(Self(self.0.with_cells(Cells::filled(
            &bounds(rectangle),
            algebra::state(state)?,
        )?)?))
    }

    fn advance_quickly(&self, generations: u64) -> Option<Self> {
        algebra::advance_quickly(&self.0, &generations.into()).map(Self)
    }

    fn advance(&self, call: Call) -> Result<Self> {
        let start = self.0.clone();
        call.run(move |options, relay| algebra::advance(&start, options, relay))
            .map(Self)
    }

    fn shift(&self, x: BigInt, y: BigInt) -> Result<Self> {
        Ok(Self(self.0.with_cells(
            self.0.cells().translated(&Point::new(x, y)),
        )?))
    }

    fn orient(&self, name: &str) -> Result<Self> {
        let refusal = |reason| Error::invalid_value(Name("orientation"), name, &reason);
        Ok(Self(
            self.0
                .oriented(Orientation::parse(name).map_err(refusal)?)?,
        ))
    }

    fn crop(&self, py: Python, rectangle: Rectangle) -> Result<Self> {
        self.derive(py, self, |cells, _| cells.within(&bounds(rectangle)))
    }

    fn union(&self, py: Python, other: &Self) -> Result<Self> {
        self.derive(py, other, Cells::union)
    }

    fn intersection(&self, py: Python, other: &Self) -> Result<Self> {
        self.derive(py, other, Cells::intersection)
    }

    fn difference(&self, py: Python, other: &Self) -> Result<Self> {
        self.derive(py, other, Cells::difference)
    }

    fn symmetric_difference(&self, py: Python, other: &Self) -> Result<Self> {
        self.derive(py, other, Cells::symmetric_difference)
    }

    fn convolve(&self, py: Python, other: &Self, exclusive: bool) -> Result<Self> {
        let convolve = || algebra::convolve(&self.0, &other.0, &ConvolveOptions { exclusive });
        Ok(Self(self.compute(py, other, convolve)?))
    }

    fn matches(&self, py: Python, live: &Self, dead: Option<&Self>) -> Result<Self> {
        let template = live.template(dead)?;
        self.derive(py, live, |cells, _| cells.matches(&template))
    }

    fn replace(&self, live: &Self, dead: Option<&Self>, new: &Self, call: Call) -> Result<Self> {
        let (template, options) = (live.template(dead)?, call.request::<ReplaceOptions>()?);
        self.derive(call.py(), new, |cells, new| {
            cells.replace(&template, new, options.orientations())
        })
    }

    fn components(&self, py: Python, halo: Option<&Self>) -> Result<Vec<Self>> {
        let split = || algebra::components(&self.0, halo.map(|halo| &halo.0));
        Ok(self
            .compute(py, self, split)?
            .into_iter()
            .map(Self)
            .collect())
    }

    fn digest(&self, py: Python) -> Result<u64> {
        Ok(self.compute(py, self, || self.0.cells().digest())?)
    }

    fn octodigest(&self, py: Python) -> Result<u64> {
        Ok(self.compute(py, self, || self.0.cells().octodigest())?)
    }

    /// Returns a hash of all that decides how the pattern behaves.
    fn behaviour_key(&self, py: Python) -> Result<u64> {
        let is_odd = self.0.generation().bit(0) && self.0.rule().has_blinking_background();
        let key = (self.digest(py)?, self.0.rule(), self.0.topology(), is_odd);
        Ok(BuildHasherDefault::<DefaultHasher>::default().hash_one(key))
    }

    fn short_motion(&self) -> Option<(u32, (BigInt, BigInt))> {
        let (period, moved) = algebra::short_motion(&self.0)?;
        Some((period, (moved.x().clone(), moved.y().clone())))
    }

    fn short_apgcode(&self) -> Option<String> {
        algebra::short_apgcode(&self.0)
    }

    fn equals(&self, py: Python, other: &Self) -> bool {
        self.compute(py, other, || self.0.cells() == other.0.cells())
    }

    fn is_empty(&self) -> bool {
        self.0.cells().is_empty()
    }

    fn population(&self) -> BigUint {
        self.0.population()
    }

    fn generation(&self) -> &BigUint {
        self.0.generation()
    }

    fn rule(&self) -> String {
        self.0.spelled_rule()
    }

    fn rule_file(&self) -> Option<&str> {
        self.0.rule().file()
    }

    fn bounding_box(&self) -> Option<Rectangle> {
        self.0.cells().bounds().map(rectangle)
    }

    /// Returns the rectangle that a picture should show.
    fn action(&self) -> Option<Rectangle> {
        self.0.action().map(rectangle)
    }

    fn state(&self, x: BigInt, y: BigInt) -> u8 {
        self.0.cells().state(&Point::new(x, y))
    }

    fn set(&mut self, x: BigInt, y: BigInt, state: i64) -> Result<()> {
        Ok(self
            .0
            .set_cells([Point::new(x, y)], algebra::state(state)?)?)
    }

    /// Returns rows of x, y and state, as 64-bit integers.
    fn cells<'py>(&self, py: Python<'py>) -> Result<Bound<'py, PyByteArray>> {
        let cells = self.compute(py, self, || algebra::list(&self.0))?;
        let bytes = cells
            .as_flattened()
            .iter()
            .flat_map(|number| number.to_ne_bytes());
        Ok(PyByteArray::new(py, &Vec::from_iter(bytes)))
    }

    /// Returns a state for each pixel of a view.
    fn states<'py>(&self, call: Call<'py>) -> Result<Bound<'py, PyByteArray>> {
        let view = pattern::View::from(&call.request::<simulation::View>()?);
        let states = call.py().detach(|| view.states(self.0.cells()))?;
        Ok(PyByteArray::new(call.py(), &states))
    }

    /// Returns the red, green and blue of each state, if the rule has its own colours.
    fn colours(&self) -> Option<Vec<u8>> {
        colours::of_rule(self.0.rule()).map(Vec::into_flattened)
    }

    fn write(&self, call: Call) -> Result<String> {
        let pattern = self.0.clone();
        call.run(move |options, relay| file::write(&pattern, options, relay))
    }

    fn bare_rle(&self, py: Python) -> Result<String> {
        Ok(self.compute(py, self, || algebra::bare_rle(&self.0))?)
    }

    /// Returns the text of a file that has everything, including any rule file.
    fn save(&self, py: Python) -> Result<String> {
        let saved = py
            .detach(|| serde_json::to_value(&self.0))
            .map_err(Error::refused)?;
        Ok(saved
            .as_str()
            .expect("a pattern is stored as text")
            .to_owned())
    }
}

impl Pattern {
    /// Runs `work` on `self` and `other`. It releases the GIL unless both are small.
    fn compute<T: Ungil>(&self, py: Python, other: &Self, work: impl FnOnce() -> T + Ungil) -> T {
        let is_small = |pattern: &Self| pattern.0.cells().memory() <= SMALL_BYTES;
        if is_small(self) && is_small(other) {
            work()
        } else {
            py.detach(work)
        }
    }

    /// Returns a pattern with this one's rule, and the cells that `operation` makes.
    fn derive(
        &self,
        py: Python,
        other: &Self,
        operation: impl FnOnce(&Cells, &Cells) -> std::result::Result<Cells, PatternError> + Send,
    ) -> Result<Self> {
        let cells = self.compute(py, other, || operation(self.0.cells(), other.0.cells()))?;
        Ok(Self(self.0.with_cells(cells)?))
    }

    fn template(&self, dead: Option<&Self>) -> Result<Template> {
        Ok(Template::new(
            self.0.cells().clone(),
            dead.map(|dead| dead.0.cells()),
        )?)
    }
}

fn bounds([x, y, width, height]: Rectangle) -> Bounds {
    let last = Point::new(&x + width - 1, &y + height - 1);
    Bounds::new(&Point::new(x, y), &last)
}

fn rectangle(bounds: Bounds) -> Rectangle {
    let corner = bounds.top_left();
    [
        corner.x().clone(),
        corner.y().clone(),
        bounds.width().into(),
        bounds.height().into(),
    ]
}
